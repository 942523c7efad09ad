"""Mixes another player's voice into a spoken telling, as loud as the storyteller's."""

import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.cases import Case
from benchmarks.commands.lines import spoken
from benchmarks.dining_rooms import ROOMS_A_SPLIT, at_a_phone, dining_room
from benchmarks.lines import players_say
from benchmarks.measures import offending_term
from benchmarks.rooms import PARTY_BELOW_SPEECH_DB, PEAK, crowd, echoed, in_room, loudness
from benchmarks.speak import PITCHES, Voice
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE, Samples, seconds

KINDS = ("name", "remark", "name", "remark", "laugh")
PLACES = OVER_SPEECH, IN_A_PAUSE, IN_A_SENTENCE = "over speech", "in a pause", "breaking in"
# By whether they are held out.
LAUGHS = {False: ("Ha ha ha ha!", "Hee hee hee!"), True: ("Ah ha ha ha ha!", "Ho ho ho!")}
WOMEN = {False: ("ljspeech",), True: ("kristin", "cori")}
MAN = "john"
ANOTHER_THROAT = 1.12
"""Where one model speaks for both players, their pitch and formants differ by this factor or more."""
STEP = SAMPLE_RATE // 50
SHORTEST_PAUSE = 0.2
AROUND_A_HECKLE = (0.05, 0.5)
FIRST_HECKLE = 1.0


@dataclass(frozen=True)
class Heckle:
    kind: str
    text: str
    card: str
    """Empty for a laugh."""
    place: str
    same_sex: bool
    start: float
    end: float


@dataclass(frozen=True)
class HeckledTelling:
    case: Case
    """Its terms' times allow for the pauses that were lengthened."""
    samples: Samples
    """In the room `phone`, a row for the laptop and one for the storyteller's phone."""
    heckles: list[Heckle]


def heckled(
    case: Case,
    number: int,
    room: str,
    shared: Path,
    *,
    heldout: bool = False,
    count: int = 1,
    breaks_in: bool = False,
) -> HeckledTelling:
    """`case` is a quiet one. Successive `number`s go through all kinds of heckle and heckler.

    A heckle lies over the speech or in a pause. If it `breaks_in`, the story stops for it beside a term.
    """
    chance = np.random.default_rng(zlib.crc32(case["id"].encode()))
    story, terms = read_audio(case["audio"]), [dict(term) for term in case["gold"]["terms"]]
    same_sex = number % 2 == 0
    voice = _heckler(case["voice"], same_sex, chance, heldout)
    # Nothing after the verdict is heard.
    last = offending_term(case) or (None if case["gold"]["mistake"] else terms[-1])
    until = last["start"] if last else seconds(story) - 1
    edges = np.linspace(FIRST_HECKLE, max(until, 2 * FIRST_HECKLE), count + 1)
    others, heckles, added = np.zeros_like(story), [], 0.0
    for turn in range(count):
        kind, (early, late) = KINDS[(number + turn) % len(KINDS)], edges[turn : turn + 2] + added
        pauses = [at for at in _pauses(story) if early <= at <= late] if (number // 2 + turn) % 2 else []
        if breaks_in:
            beside = [term[edge] for term in terms for edge in ("start", "end")]
            pauses = [at for at in beside if early <= at <= late]
        at = float(chance.choice(pauses) if pauses else chance.uniform(early, late))
        told = {term["card"] for term in terms if term["end"] <= at and term["card"] in case["pile"]}
        ahead = [card for card in case["pile"] if card not in told] or case["pile"]
        cards = case["removed"] if case["removed"] and chance.random() < 1 / 3 else ahead
        card = "" if kind == "laugh" else str(chance.choice(cards))
        text = _line(kind, card.replace("-", " "), chance, heldout)
        line = spoken(text, voice, before=0, after=0)
        line = line * _level(story) / _level(line)
        if pauses:
            before, after = chance.uniform(*AROUND_A_HECKLE, 2)
            wait = np.zeros(len(line) + round((before + after) * SAMPLE_RATE), np.float32)
            story, others = (np.insert(each, round(at * SAMPLE_RATE), wait) for each in (story, others))
            for term in (term for term in terms if term["start"] >= at):
                term |= {edge: term[edge] + seconds(wait) for edge in ("start", "end")}
            at, added = at + before, added + seconds(wait)
        stretch = others[round(at * SAMPLE_RATE) :][: len(line)]
        stretch += line[: len(stretch)]
        place = OVER_SPEECH if not pauses else IN_A_SENTENCE if breaks_in else IN_A_PAUSE
        heckles.append(Heckle(kind, text, card, place, same_sex, at, at + seconds(line)))
    samples = in_one_room(story, others, room, shared, case["id"], heldout=heldout)
    return HeckledTelling(case | {"gold": case["gold"] | {"terms": terms}}, samples, heckles)


def in_one_room(
    story: Samples, others: Samples, room: str, shared: Path, key: str, *, heldout: bool = False
) -> Samples:
    """At the `table` the two sit in different seats, and are equally loud at the laptop."""
    if room not in ("table", "phone"):
        return in_room(story + others, room, shared, key=key, heldout=heldout)
    chance = np.random.default_rng(zlib.crc32(key.encode()))
    microphones = [dining_room(number := int(chance.integers(ROOMS_A_SPLIT)), heldout=heldout)]
    seats = chance.permutation(len(microphones[0].seats))[:2]
    if room == "phone":
        microphones.append(at_a_phone(number, int(seats[0]), heldout=heldout))
    told, called = (
        np.array([echoed(voice, each.seats[seat]) for each in microphones])
        for voice, seat in zip((story, others), seats, strict=True)
    )
    if others.any():
        called *= loudness(told[0]) / loudness(story) * loudness(others) / loudness(called[0])
    noise = crowd(microphones, len(story), shared, chance, heldout=heldout)
    mixed = told + called + noise * loudness(told[0]) * 10 ** (-PARTY_BELOW_SPEECH_DB / 20)
    return (mixed * PEAK / np.abs(mixed).max(axis=1, keepdims=True)).astype(np.float32).squeeze()


def _heckler(teller: str, same_sex: bool, chance: np.random.Generator, heldout: bool) -> Voice:
    own_model, _, own_pitch, *_ = teller.split()
    models = (MAN,) if (own_model == MAN) == same_sex else WOMEN[heldout]
    voices = [
        Voice(model, pitch)
        for model in models
        for pitch in PITCHES[heldout]
        if model != own_model or abs(np.log(pitch / float(own_pitch))) >= np.log(ANOTHER_THROAT)
    ]
    return voices[chance.integers(len(voices))]


def _line(kind: str, name: str, chance: np.random.Generator, heldout: bool) -> str:
    if kind == "name":
        return f"{name.capitalize()}!"
    remarks = players_say()["remarks"]["heldout" if heldout else "tuning"]
    return str(chance.choice(LAUGHS[heldout] if kind == "laugh" else remarks)).format(name)


def _levels(samples: Samples) -> Samples:
    return np.sqrt(np.square(samples[: len(samples) // STEP * STEP]).reshape(-1, STEP).mean(axis=1))


def _level(samples: Samples) -> float:
    """The loudness while a voice sounds."""
    levels = _levels(samples)
    return loudness(levels[levels > 0.1 * levels.max()])


def _pauses(story: Samples) -> list[float]:
    """The middle of each."""
    levels = _levels(story)
    sounding = np.flatnonzero(levels > 0.03 * levels.max()) * STEP / SAMPLE_RATE
    return ((sounding[1:] + sounding[:-1]) / 2)[np.diff(sounding) > SHORTEST_PAUSE].tolist()
