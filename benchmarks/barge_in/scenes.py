"""What is tried in the room. Every other scene has a wireless speaker."""

from dataclasses import dataclass
from itertools import count, takewhile
from pathlib import Path

import numpy as np

from benchmarks.barge_in.room import DECK, Conditions, EchoingRoom, new_host
from benchmarks.barge_in.voice import rendered
from benchmarks.cases import Case, spoken_cases
from benchmarks.commands.lines import spoken
from benchmarks.speak import voice_for
from benchmarks.table import decision, deck_named
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE, Samples, seconds
from voice_referee.games.fabula_rasa.rules.progress import Call, Check, GivingUp, OpenQuestion, TurnProgress
from voice_referee.games.fabula_rasa.rules.state import FabulaState
from voice_referee.judging.findings import MistakeKind
from voice_referee.rules.actions import Command

PLAYERS = ("Aaron", "Silke", "Maya")
ANSWERS = {
    "objection": {"yes": ("Objection!", "I never said that!", "That's wrong."), "no": ("Fair enough.",)},
    "doubt": {"yes": ("Yes.", "Yes, I do.", "Of course."), "no": ("No.", "No, I take it back.")},
    "ruling": {
        "yes": ("Yes, it counts.", "Yeah, sure.", "That counts."),
        "no": ("No way!", "No, it does not."),
    },
    "give_up": {"yes": ("Yes, I give up.",), "no": ("Not yet.",)},
}
REPLIES = [(kind, want, text) for kind, by in ANSWERS.items() for want, texts in by.items() for text in texts]
FIRST_CARD_BY = 6.0
"""Seconds into a telling."""
PATIENCE = 3.0
TRIGGERS = ("reveal", "question", "mistake", "overruled", "refused", "pause", "undo", "hourglass", "help")


@dataclass(frozen=True)
class Trial:
    name: str
    taken: bool
    wrong: bool
    """It was taken for something else."""
    stopped_after: float | None
    """Seconds from the player's first sound until the host gave way."""
    heard: str


def tellings(corpus: Path, split: str) -> list[Case]:
    """Those that soon name their first card."""
    return [
        case
        for case in spoken_cases(corpus, split, "quiet")
        if case["deck"] == DECK and case["removed"] and case["gold"]["verdict"] == "flawless"
        if (term := case["gold"]["terms"][0])["tier"] == "name" and term["end"] < FIRST_CARD_BY
    ]


def story(number: int, case: Case, conditions: Conditions) -> Trial:
    """It begins while the roll is announced, and is taken if its first card flips with no foul."""
    room = EchoingRoom(case["id"], conditions, wireless=number % 2 == 1)
    room.warm_up()
    room.begin(_before_roll(case["pile"], case["removed"][0]), screen=number % 4 < 2)
    lengths = [seconds(rendered(line.text)) for line in room.voice.queue]
    start = room.chance.uniform(lengths[0], max(lengths[0], sum(lengths) - 1.0))
    first, second = case["gold"]["terms"][:2]
    room.speak(read_audio(Path(case["audio"]))[: round(second["start"] * SAMPLE_RATE)], after=start)
    room.run(start + first["end"] + PATIENCE, lambda: room.named("reveal", "question"))
    flipped = [event.card for event in room.named("reveal")][:1] == case["pile"][:1]
    return _trial(case["id"], room, start, taken=flipped, wrong=bool(room.named("question")))


def answer(number: int, conditions: Conditions) -> Trial:
    """It begins in the second half of the question, and at least 0.3 s before its end."""
    kind, want, text = REPLIES[number % len(REPLIES)]
    key = f"answer {number}"
    room = EchoingRoom(key, conditions, wireless=(number + number // len(REPLIES)) % 2 == 1)
    room.warm_up()
    room.begin(_asking(kind, room.chance))
    *before, length = (seconds(rendered(line.text)) for line in room.voice.queue)
    start = sum(before) + room.chance.uniform(length / 2, length - 0.3)
    dry = _trimmed(spoken(text, voice_for(key, heldout=conditions.heldout), before=0, after=0))
    room.speak(dry, after=start)
    room.run(start + seconds(dry) + PATIENCE, lambda: decision(kind, room.events))
    got = decision(kind, room.events)
    return _trial(f"{kind}: {text}", room, start, taken=got == want, wrong=got not in (want, "", "none"))


def alone(number: int, conditions: Conditions) -> tuple[float, int, list[str]]:
    """From a cold start: the seconds that the referee spoke, the words heard, and what they triggered."""
    room = EchoingRoom(f"alone {number}", conditions, wireless=number % 2 == 1)
    cards = _cards(room.chance)
    kinds = (*ANSWERS, "check")
    match number % 7:
        case 0:
            state, keys = (
                FabulaState(players=PLAYERS, teller=PLAYERS[0], stock=cards),
                ("repeat", "introduction"),
            )
        case 1:
            state, keys = _before_roll(cards[:5], cards[5]), ("whats_out", "what_can_i_say", "score")
        case other:
            state, keys = _asking(kinds[other - 2], room.chance), ("repeat",)
    room.begin(state)
    room.events.clear()
    for key in (*keys, None):
        room.run(120, lambda: not room.voice.queue)
        room.run(1.5)
        if key:
            room.host.submit(Command(name=key))
            room.host.settle()
    # What follows a question that timed out is the clock's doing.
    events = takewhile(lambda event: event.event != "answer" or event.text != "none", room.events)
    triggered = [repr(event) for event in events if event.event in ("answer", *TRIGGERS)]
    triggered += ["it stopped talking"] * len(room.voice.interruptions)
    spoke = sum(seconds(clip.samples) for clip in room.voice.clips if clip.kind == "speech")
    return spoke, len(room.words), [f"{each} on {' '.join(room.words)!r}" for each in triggered]


def _trial(name: str, room: EchoingRoom, start: float, *, taken: bool, wrong: bool) -> Trial:
    stopped = room.voice.interruptions[0] - start if room.voice.interruptions else None
    return Trial(name, taken, wrong, stopped, " ".join(room.words))


def _cards(chance: np.random.Generator) -> tuple[str, ...]:
    return tuple(map(str, chance.permutation([card.id for card in deck_named(DECK).cards])))


def _before_roll(pile: list[str], removed: str) -> FabulaState:
    """The roll will leave that pile."""
    for place in count():
        cards = (*pile[:place], removed, *pile[place:])
        state = FabulaState(players=PLAYERS, teller=PLAYERS[0], phase="roll", pile=cards)
        (host := new_host(state)).settle()
        if removed in host.game.state.middle:
            break
    return state


def _asking(kind: str, chance: np.random.Generator) -> FabulaState:
    out, *pile = _cards(chance)[:6]
    question: OpenQuestion = Check() if kind == "check" else GivingUp()
    if kind in ("objection", "doubt", "ruling"):
        term = next(card.name for card in deck_named(DECK).cards if card.id == pile[2])
        question = Call(about=kind, kind=MistakeKind.OUT_OF_ORDER, term=term)
    progress = TurnProgress(begun=True, question=question)
    return FabulaState(
        players=PLAYERS, teller=PLAYERS[0], phase="retell", pile=tuple(pile), middle=(out,), progress=progress
    )


def _trimmed(samples: Samples) -> Samples:
    audible = np.flatnonzero(np.abs(samples) > 0.02 * np.abs(samples).max())
    return samples[audible[0] : audible[-1] + 1]
