"""Makes de/nouns.tsv.gz, in the format that make_lexicons.py describes, from the German Wiktionary.

python script/make_german_nouns.py DICTD_FOLDER

The folder holds FreeDict's `freedict-deu-*.dict.dz` for the five languages below (Debian's
dict-freedict-deu-fra and so on, edition 2022.11.18), which give each German sense's definition.
Senses are synonyms if they translate alike, and a kind of the first noun of their definition.
Run make_german_lexicons.py first. The licence stands in NOTICE.
"""

import argparse
import gzip
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from voice_referee.language.current import FOLDER, choose
from voice_referee.language.entries import listed_lemmas, listed_noun, listed_nouns
from voice_referee.language.folders import language_data
from voice_referee.language.forms import heads
from voice_referee.language.spelling import folded
from voice_referee.language.tokens import tokenise

LANGUAGES = ("fra", "swe", "spa", "pol", "rus")
HEADWORD = re.compile(r"^(.+?) /[^\n]*/(?: <([^>\n]*)>)?$", re.MULTILINE)
LEAST_COMMONNESS = 15
MOST_SENSES = 4
GLOSS_WORDS = 12

# Definitions lead up to these, and then go round in circles.
THINGS = """
gegenstand ding objekt gerät werkzeug instrument maschine vorrichtung apparat waffe behälter behältnis
gefäss fahrzeug schiff gebäude bauwerk zimmer möbel möbelstück kleidung kleidungsstück kopfbedeckung schmuck
spielzeug tier lebewesen säugetier vogel fisch insekt pflanze baum strauch frucht pilz gemüse obst speise
lebensmittel nahrungsmittel gebäck getränk körperteil material substanz flüssigkeit metall gestein stein
mineral gewässer himmelskörper gewebe stab platte gestell bauteil landmasse insel berg lichtquelle
leuchtmittel musikinstrument belag tuch schuh haus wagen boot blume seil
"""
PERSONS = "person mensch mann frau kind"
NEITHER = """
zeit zeitraum zeitabschnitt tag zustand gefühl handlung tätigkeit vorgang ereignis eigenschaft fähigkeit
wort bereich raum ort stelle gebiet bewegung fortbewegung einheit masseinheit system mittel einrichtung
organisation verhalten aussage text möglichkeit situation verfahren weise erscheinung schimpfwort grösse
wert zahl
"""
# "Eine Art Hut" is a hat, and "ein Teil des Schiffs" no ship.
LEAD_ON = """
art arten gattung familie ordnung unterfamilie vertreter sorte form bezeichnung name begriff oberbegriff
sammelbegriff sammelbezeichnung kurzform typ stück regel allgemeinen sinne plural
"""
LEAD_NOWHERE = ("teil", "gruppe", "menge", "gesamtheit")
SOMEBODY = ("jemand", "wer", "derjenige")
BEFORE_AN_ATTRIBUTE = """
aus mit in im an am auf von vom zu zum zur für durch bei beim als über unter nach ohne um vor zwischen gegen
dem den des einem einen einer eines
"""
JOINING = (",", "und", "oder", "der", "bzw")


@dataclass(eq=False)
class Sense:
    word: str
    gloss: str
    places: list[int] = field(default_factory=list)
    translations: dict[str, list[str]] = field(default_factory=dict)
    share: int = 0


def read_senses(folder):
    found = defaultdict(dict)
    for language in LANGUAGES:
        text = gzip.decompress((folder / f"freedict-deu-{language}.dict.dz").read_bytes()).decode()
        _, *fields = HEADWORD.split(text)
        seen = Counter()
        for written, kind, body in zip(fields[::3], fields[1::3], fields[2::3], strict=True):
            noun = listed_noun(word := folded(written))
            if (kind or "").partition(",")[0] == "n" and noun and noun.commonness >= LEAST_COMMONNESS:
                for translations, definition in _definitions(body):
                    gloss = _plain(definition)
                    sense = found[word].setdefault(gloss, Sense(word, gloss))
                    sense.places.append(seen[word])
                    sense.translations[language] = translations
                    seen[word] += 1
    return {word: _ranked(word, senses.values()) for word, senses in found.items()}


def _definitions(body):
    translations = None
    for line in body.strip("\n").splitlines():
        if translations is None or re.match(r"\d+\. ", line):
            translations = re.sub(r"^\d+\. | \d+\.$", "", line).split(", ")
        elif not re.fullmatch(r" ?\d+\.", line) and len(_plain(line)) > 2:
            yield translations, line


def _plain(definition):
    """Without brackets, quotation marks and labels such as "Zoologie:"."""
    text = re.sub(r"\s*(?:\([^)]*\)|\[[^]]*\])|[„“\t]", "", definition)
    return re.sub(r"^(?:[^:]{1,45}: )+", "", text).partition(";")[0].strip()


def _ranked(word, senses):
    """No source counts uses. A sense is usual if it is listed early, and translated often."""
    weights = {sense: len(sense.places) / (1 + sum(sense.places) / len(sense.places)) for sense in senses}
    ranked = sorted(weights, key=weights.get, reverse=True)[:MOST_SENSES]
    total = sum(weights[sense] for sense in ranked)
    for sense in ranked:
        sense.share = round(_as_noun(word) * weights[sense] / total)
    return ranked


def _as_noun(word):
    """A guess at the percentage of its uses as a noun."""
    if not tokenise(word)[0].is_content:
        return 5
    _, verb, *_ = listed_lemmas(word)
    is_adjective = all(listed_lemmas(word + ending) for ending in ("e", "em", "er"))
    is_infinitive = word.endswith("en") and listed_lemmas(f"{word[:-2]}t")[1:2] == [word]
    return 30 if is_adjective or is_infinitive else 75 if verb != word else 100


def synonyms(senses):
    """Groups, each led by its commonest word, which every other must translate like."""
    groups, leaders = {}, defaultdict(list)
    every = (sense for each in senses.values() for sense in each)
    for sense in sorted(every, key=lambda sense: (-listed_noun(sense.word).commonness, sense.word)):
        keys = [(language, word) for language, words in sense.translations.items() for word in words[:2]]
        alike = dict.fromkeys((leader, key[0]) for key in keys for leader in leaders[key])
        votes = Counter(leader for leader, _ in alike)
        for leader, count in votes.most_common():
            both = len(sense.translations.keys() & leader.translations.keys())
            if count >= 2 and 2 * count > both and all(each.word != sense.word for each in groups[leader]):
                groups[leader].append(sense)
                break
        else:
            groups[sense] = [sense]
            for key in keys:
                leaders[key].append(sense)
    return list(groups.values())


def kind_of(sense, senses):
    """The definition's first noun that is in no attribute, as "Holz" is in "aus Holz gebautes Boot"."""
    words = re.findall(r"\w+|,", sense.gloss)
    if words and words[0].lower() in SOMEBODY:
        return "person"
    in_attribute = is_led_on = False
    for word, following in pairwise([*words, ","]):
        if word.lower() in BEFORE_AN_ATTRIBUTE.split():
            in_attribute = not is_led_on
        elif word.istitle() and in_attribute:
            in_attribute = following in JOINING or following.istitle()
        elif word.istitle() and (nouns := _nouns_in(folded(word), senses)):
            if nouns[0] in LEAD_NOWHERE:
                return None
            is_led_on = nouns[0] in LEAD_ON.split()
            if not is_led_on:
                return next((noun for noun in nouns if noun in senses and noun != sense.word), None)
    return None


def _nouns_in(word, senses):
    """Here a long word is nearly always a compound, even if its first part is unknown."""
    ends = (word[at:] for at in range(3, len(word) - 3) if word[at:] in senses)
    return [*listed_nouns(word), *heads(word), *ends]


def lines(senses):
    kinds, groups = language_data("nouns.toml"), synonyms(senses)
    yield f"{kinds['thing']}=100\t\t"
    yield f"{kinds['not_a_thing']}=100\t\t"
    numbers = {sense: number for number, group in enumerate(groups, 2) for sense in group}
    parents = defaultdict(list)
    for root, words in enumerate((THINGS, PERSONS)):
        for word in senses.keys() & words.split():
            parents[numbers[senses[word][0]]] = [root]
    tops = {*parents, *(numbers[senses[word][0]] for word in senses.keys() & NEITHER.split())}
    for number, group in enumerate(groups, 2):
        first, own = group[0], [sense.word for sense in group]
        last_parts = [head for head in heads(first.word) if head in senses and first is senses[first.word][0]]
        defined_as = next(
            (kind for each in group if (kind := kind_of(each, senses)) not in (None, *own)), None
        )
        for kind in filter(None, (defined_as, *last_parts[:1])):
            parent = numbers[senses[kind][0]]
            if (
                number not in tops
                and parent not in parents[number]
                and not _leads_to(parent, number, parents)
            ):
                parents[number].append(parent)
        words = ",".join(f"{sense.word}={sense.share}" for sense in group)
        gloss = " ".join(first.gloss.split()[:GLOSS_WORDS])
        yield f"{words}\t{','.join(map(str, parents[number]))}\t{gloss}"


def _leads_to(start, end, parents):
    return start == end or any(_leads_to(parent, end, parents) for parent in parents[start])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dictd", type=Path)
    choose("de")
    table = "\n".join(lines(read_senses(parser.parse_args().dictd)))
    (FOLDER / "de" / "nouns.tsv.gz").write_bytes(gzip.compress(table.encode(), mtime=0))
