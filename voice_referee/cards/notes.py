"""What reading a deck's file has left out, or had to guess."""

_LONGEST_QUOTE = 60


class Notes:
    def __init__(self) -> None:
        self._notes: dict[str, tuple[bool, int]] = {}

    def add(self, line: int, text: str, *, minor: bool = False) -> None:
        """The same words are noted once, for their first line."""
        self._notes.setdefault(text, (minor, line))

    def skip(self, line: int, kind: str, text: str) -> None:
        self.add(line, f"skipped the {kind} {quoted(text)}", minor=kind == "comment")

    def lines(self) -> list[str]:
        """Comments come last, so that a shortened list keeps what may be a surprise."""
        ordered = sorted(self._notes.items(), key=lambda note: note[1])
        return [f"line {line}: {text}" for text, (_, line) in ordered]


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}…"'
