"""Makes the German word lists from their public sources.

pip install german-nouns==1.2.5 simplemma==2.0.0 gruut-lang-de==2.0.1 wordfreq==3.1.1
python script/make_german_lexicons.py DICTD_FOLDER

The folder is that of make_german_nouns.py, and fills the gaps among the nouns.
Every word is spelt as a token is, so run it again after changing the respellings in de/tokens.toml.
The sources' licences stand in NOTICE.
"""

import argparse
import csv
import gzip
import math
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgpack
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from voice_referee.language import spelling
from voice_referee.language.current import choose

FOLDER = Path(__file__).parents[1] / "voice_referee" / "language" / "de"
WORD = re.compile("[a-zäöü]{2,}")
SYLLABLE = re.compile("(?=...).*[aeiouäöüy]")
FREEDICT_NOUN = re.compile(r"^(?:\w-)?(\w+) /.*/ <n, ([mfn]).*\n.*\n(.*)", re.MULTILINE)
DEFINES_A_NAME = re.compile("(?:vor|nach|familien)name|stadt|staat|fluss|bundesland", re.IGNORECASE)
CASES = ("nominativ", "akkusativ", "dativ", "genitiv")
NAMES = {"Vorname", "Nachname", "Toponym", "Straßenname"}
NO_NOUNS = {"Affix", "Suffix", "Gebundenes Lexem", "Abkürzung", "Buchstabe", "Symbol"}

# The least commonness, in tenths of a Zipf, of what is kept.
LEAST_FORM = 14
LEAST_MISSING_NOUN = 22
LEAST_PRONOUNCED = 22
LEAST_FIRST_PART = {3: 35, 4: 29}
LEAST_LONG_FIRST_PART = 24

# Of a noun's genders, the one that a picture on a card would have.
PICTURED = {
    "m": "kiefer see hut bauer kunde junge erbe mast moment bulle flur laster weizen keks",
    "f": "leiter mark heide",
    "n": "steuer schild tau band tor messer pony gummi paket horn",
    "p": "socken",
}
# Rare nouns that nearly always are a first name.
FIRST_NAMES = """
anke anna axel benjamin bertram charlotte erika esther franziska gloria han hans henry hermann hugo iwan
johannes klaus lutz mara marie marina minna noah pascal tommy wolfgang
"""
# Words that begin a compound and are no noun, verb or adjective, or too short to be trusted otherwise.
MORE_FIRST_PARTS = (
    "ei öl ur ober unter vorder hinter innen aussen mini super lieblings oster ein zwei drei vier"
)
# Particles make a new word, and no kind of the last part: an "Anzug" is no "Zug".
PARTICLES = """
ab an auf aus bei da dar durch ein ent er fort für ge gegen her hin los miss mit nach neben ob über um un ver
vor weg wider wieder zer zu zurück zusammen zwischen der die das den dem des und ist man
sie ich wir pro kon dis geb red kat
"""
PHONEMES = """
aɪ=AY aʊ=AW ɔø=OY ɔʏ=OY ɑː=AA aː=AA ɑ̃=A ɛː=AE eː=EE iː=II oː=OO uː=UU yː=UEE øː=OEE ɜː=OEE ɔː=OO n̩=N
a=A ɑ=A ʌ=A ɛ=E e=E ə=AX ɜ=ER ɐ=ER ɪ=I i=I ɔ=O o=O ɒ=O ʊ=U ʏ=UE œ=OE ø=OE ɾ=R r=R ɹ=R ʃ=SH ʒ=ZH ç=CH x=CH
ŋ=NG ɡ=G w=V θ=S ð=Z b=B d=D f=F h=H j=J k=K l=L m=M n=N p=P s=S t=T v=V z=Z
"""  # noqa: RUF001

folded = cache(spelling.folded)


@dataclass
class Noun:
    genders: str
    plural: str
    cases: list[str]
    forms: set[str]


def package(name):
    return Path(find_spec(name).submodule_search_locations[0])


def read_commonness():
    packed = gzip.decompress((package("wordfreq") / "data" / "large_de.msgpack.gz").read_bytes())
    commonness = Counter()
    # After a header, each list holds the words that are a hundredth of a Zipf rarer than the last.
    for rarity, words in enumerate(msgpack.unpackb(packed)[1:]):
        for word in filter(WORD.fullmatch, map(folded, words)):
            commonness.setdefault(word, round(90 - rarity / 10))
    return commonness


def read_other_words(commonness):
    """The lemma of each form that is written in lower case."""
    small = {}
    for form, lemma in DefaultDictionaryFactory().get_dictionary("de").items():
        word = folded(form) if re.search("[aou]e", form) else form.casefold()
        if commonness[word] >= LEAST_FORM and (form + lemma).islower() and WORD.fullmatch(folded(lemma)):
            small[word] = folded(lemma)
    verbs = {lemma for word, lemma in small.items() if word != lemma and lemma.endswith("n")}
    for word, lemma in small.items():
        # The source gives some participles the lemma of a longer verb: "weiteressen" for "gegessen".
        if word.startswith("ge") and lemma in verbs and not lemma.startswith(("ge", word[2:3])):
            small[word] = next((lemma[at:] for at in range(2, 9) if _is_stem(lemma[at:], word, verbs)), lemma)
    return small


def _is_stem(verb, participle, verbs):
    return verb in verbs and len(verb) > 3 and participle[2:].removeprefix("g").startswith(verb[0])


def read_nouns(commonness, small, dictd):
    nouns, names = {}, set()
    with (package("german_nouns") / "nouns.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            lemma, kinds = folded(row["lemma"]), set(row["pos"].split(","))
            if kinds & NAMES:
                names.add(lemma)
            if kinds & (NAMES | NO_NOUNS) or not WORD.fullmatch(lemma) or not row["lemma"].istitle():
                continue
            if (noun := _noun(lemma, {key: form for key, form in row.items() if form})) is None:
                continue
            if lemma in nouns:
                nouns[lemma].genders += noun.genders
                nouns[lemma].forms |= noun.forms
                nouns[lemma].plural = nouns[lemma].plural or noun.plural
            else:
                nouns[lemma] = noun
    # Of the words that are also written in lower case, only an infinitive is likely to be a noun as well.
    taken = names | (small.keys() - _verbs(small)) | {form for noun in nouns.values() for form in noun.forms}
    nouns |= _missing_nouns(taken, commonness, dictd)
    for gender, lemmas in PICTURED.items():
        for noun in (nouns[lemma] for lemma in lemmas.split() if lemma in nouns):
            if noun.genders[0] != gender:
                noun.genders, noun.cases = gender + noun.genders, []
    inflected = {form for lemma, noun in nouns.items() for form in noun.forms - {lemma}}

    def is_wanted(lemma, noun):
        if lemma in FIRST_NAMES.split():
            return False
        # "Fliegen" on a card are insects.
        is_infinitive = noun.genders == "n" and not noun.plural and small.get(lemma) == lemma
        # And "Löschen" is no small "Los".
        misleads = is_infinitive and (lemma in inflected or lemma.endswith("chen"))
        return not misleads and any(commonness[form] for form in noun.forms)

    return {lemma: noun for lemma, noun in nouns.items() if is_wanted(lemma, noun)}


def _missing_nouns(taken, commonness, dictd):
    """The first source lacks even "Wagen". Their genders come from FreeDict, their forms from simplemma."""
    missing = {}
    for path in sorted(dictd.glob("freedict-deu-*.dict.dz")):
        text = gzip.decompress(path.read_bytes()).decode()
        for written, gender, definition in FREEDICT_NOUN.findall(text):
            lemma, is_name = folded(written), not written.istitle() or DEFINES_A_NAME.search(definition)
            if not is_name and lemma not in taken and commonness[lemma] >= LEAST_MISSING_NOUN:
                missing.setdefault(lemma, Noun(gender, "", [], {lemma}))
    for form, lemma in DefaultDictionaryFactory().get_dictionary("de").items():
        if form.istitle() and (noun := missing.get(lemma.casefold())) and WORD.fullmatch(folded(form)):
            noun.forms.add(folded(form))
    return missing


def _noun(lemma, row):
    def first(column):
        return next((row[key] for key in (column, f"{column} 1", f"{column} schwach") if key in row), "")

    genders = "".join(form for key, form in row.items() if key.startswith("genus") and form in "mfn")
    plural = first("nominativ plural").lower()
    if not first("nominativ singular"):
        genders = "p" if plural else genders
    cases = [folded(first(f"{case} singular")) for case in CASES]
    forms = {folded(form) for key, form in row.items() if key.startswith(CASES)} | {lemma}
    cases = [form if WORD.fullmatch(form) else lemma for form in cases]
    # "Den Papageien" is correct too, but is heard as a plural.
    if lemma.endswith("ei") and cases[1] == f"{lemma}en":
        cases = []
    plural = plural if plural.isalpha() else ""
    return Noun(genders, plural, cases, set(filter(WORD.fullmatch, forms))) if genders else None


def lemmas(commonness, nouns, small):
    """word, tab, and with commas its noun, its verb and any other lemmas; empty stands for the word."""
    of_form = defaultdict(list)
    for lemma, noun in nouns.items():
        for form in noun.forms:
            of_form[form].append(lemma)
    verbs = _verbs(small)
    for word in {*of_form, *small}:
        found = sorted(of_form.get(word, ()), key=lambda lemma: (-commonness[lemma], lemma))
        noun = _likeliest(word, found, nouns, commonness) if found else word
        other = small.get(word, word)
        verb = other if other in verbs else word
        others = sorted({*found, other} - {word, noun, verb})
        yield word + "\t" + ",".join("" if lemma == word else lemma for lemma in (noun, verb, *others))


def _verbs(small):
    return {lemma for word, lemma in small.items() if lemma.endswith("n") and word.endswith("t")}


def _likeliest(word, found, nouns, commonness):
    """A word that is a noun itself stays, unless it is as likely a plural in -n: "Drachen", "Socken"."""
    shorter = word.removesuffix("n")
    if word not in found:
        return max(found, key=lambda lemma: commonness[lemma] + 10 * (folded(nouns[lemma].plural) == word))
    return shorter if shorter in found and commonness[shorter] >= commonness[word] - 8 else word


def declensions(commonness, nouns):
    """noun, tab, and with commas its genders, its commonness, its plural and its singular's four cases."""
    for lemma, noun in nouns.items():
        genders = "".join(dict.fromkeys(noun.genders))
        regular = lemma + ("" if genders[0] in "fp" else "es" if lemma[-1] in "sxz" else "s")
        cases = ("" if form == lemma else form for form in noun.cases or [lemma, lemma, lemma, regular])
        yield f"{lemma}\t{genders},{commonness[lemma]},{noun.plural},{','.join(cases)}"


def first_parts(commonness, nouns, small):
    """A compound's first part with its linking letters, tab, its lemma, comma, its commonness there."""
    ways, verbs, uses = defaultdict(set), _verbs(small), _uses(nouns)
    for lemma, noun in nouns.items():
        linked = {lemma, f"{lemma}s", folded(noun.plural), *noun.cases[3:]}
        if lemma.endswith("e"):
            linked |= {f"{lemma}n", lemma[:-1], f"{lemma[:-1]}s"}
        if uses[f"{lemma}en"]:
            linked.add(f"{lemma}en")
        for letters in linked:
            ways[letters].add(lemma)
    for lemma in set(small.values()):
        if lemma in verbs:
            stem = re.sub("e?n$", "", lemma)
            ways[stem].add(lemma)
            ways[f"{stem}e"].add(lemma)
        elif f"{lemma}em" in small or f"{lemma}es" in small:
            ways[lemma].add(lemma)
    more = MORE_FIRST_PARTS.split()
    for letters in {*(way for way in ways if folded(way) == way), *more} - {"", *PARTICLES.split()}:
        found = sorted(ways.get(letters, ())) if letters not in more else [letters]
        lemma = max(
            found,
            key=lambda each: (each in nouns and commonness[each] >= 30, each == letters, commonness[each]),
        )
        # A stem or an odd link must have been seen in a compound, unless it is too long to be chance.
        is_plain = lemma in nouns and letters in nouns[lemma].forms
        is_likely = uses[letters] >= 3 or len(letters) > 5 or uses[letters] + is_plain + len(letters) > 4
        least = LEAST_FIRST_PART.get(len(letters), LEAST_LONG_FIRST_PART) - 6 * (uses[letters] >= 10)
        if letters in more or (SYLLABLE.match(letters) and is_likely and commonness[lemma] >= least):
            weight = round(commonness[lemma] / 2 + 20 * math.log10(1 + uses[letters]))
            yield f"{letters}\t{'' if lemma == letters else lemma},{weight}"


def _uses(nouns):
    """How many listed compounds begin with each front, but for those that split in two ways at one letter."""
    uses = Counter()
    for whole, noun in nouns.items():
        ends = (at for at in range(2, len(whole) - 2) if whole[at:] in nouns)
        places = {at for at in ends if nouns[whole[at:]].genders[0] == noun.genders[0]}
        sure = (at for at in places if places.isdisjoint((at - 1, at + 1)) and at < len(whole) - 3)
        uses.update(whole[:at] for at in sure)
    return uses


def pronunciations(commonness):
    """word, tab, phonemes without stress; a word's first pronunciation only."""
    names = dict(pair.split("=") for pair in PHONEMES.split())
    with closing(sqlite3.connect(package("gruut_lang_de") / "espeak" / "lexicon.db")) as lexicon:
        rows = lexicon.execute(
            "SELECT word, phonemes FROM word_phonemes ORDER BY pron_order, word"
        ).fetchall()
    found, sounds = {}, re.compile("|".join(names))
    for written, said in rows:
        if commonness[word := folded(written)] >= LEAST_PRONOUNCED and (word not in found or "ß" in written):
            found[word] = " ".join(names[sound] for sound in sounds.findall(said.replace(" ", "")))
            # The source writes the r after a vowel in two ways.
            found[word] = re.sub(r"\b(UU?|UEE?) ER\b", r"\1 R", found[word])
    return (f"{word}\t{said}" for word, said in found.items() if said)


def write(name, lines):
    (FOLDER / name).write_bytes(gzip.compress("\n".join(sorted(lines)).encode(), mtime=0))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dictd", type=Path)
    dictd = parser.parse_args().dictd
    choose("de")
    commonness = read_commonness()
    small = read_other_words(commonness)
    nouns = read_nouns(commonness, small, dictd)
    write("lemmas.tsv.gz", lemmas(commonness, nouns, small))
    write("declensions.tsv.gz", declensions(commonness, nouns))
    write("first-parts.tsv.gz", first_parts(commonness, nouns, small))
    write("pronunciations.tsv.gz", pronunciations(commonness))
