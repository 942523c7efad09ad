"""Numbers as they are said, written and misheard."""

from collections.abc import Iterator, Sequence

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SMALL = {word: value for value, word in enumerate(_SMALL.split())}
TENS = {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
SPELLINGS = {value: word for word, value in (SMALL | TENS).items()}
PLURALS = {word + ("es" if word == "six" else "s"): value for word, value in SMALL.items()}
HOMOPHONES = {"nought": 0, "nil": 0, "won": 1, "to": 2, "too": 2, "for": 4, "fore": 4, "ate": 8, "nein": 9}
MOST_DIGITS = 9


def spelt_out(run: str) -> list[str]:
    """Digits below a hundred as words, so that "21" and "twenty-one" are the same tokens."""
    if not (_is_digits(run) and len(run) <= 2):
        return [run]
    value = int(run)
    parts = [value] if value in SPELLINGS else [value - value % 10, value % 10]
    return [SPELLINGS[part] for part in parts]


def numbers_in(texts: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """The start, end and value of each number that is plainly said."""
    start = 0
    while start < len(texts):
        text, following = texts[start], "".join(texts[start + 1 : start + 2])
        length, value = 1, None
        if text in TENS and 0 < SMALL.get(following, 0) < 10:
            length, value = 2, TENS[text] + SMALL[following]
        elif text in SMALL and following == "hundred":
            length, value = 2, SMALL[text] * 100
        elif _is_digits(text):
            value = int(text)
        else:
            value = (SMALL | TENS | {"hundred": 100}).get(text)
        if value is not None:
            yield start, start + length, value
        start += length


def _is_digits(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS
