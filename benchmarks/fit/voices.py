"""Fits `hearing.voices.likeness` on real people, and checks it on others."""

import json
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.dining_rooms import SEATS, dining_room
from benchmarks.rooms import PARTY_BELOW_SPEECH_DB, crowd, echoed, loudness
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE
from voice_referee.hearing.voices import likeness
from voice_referee.hearing.voices.prints import SLOT_SECONDS
from voice_referee.hearing.voices.snippets import snippet_of

SLOT = round(SLOT_SECONDS * SAMPLE_RATE)
TERM_SECONDS = (0.25, 0.7)
ROOMS = 5
LONGEST_SECONDS = 12
GAIN_SPREAD_DB = 2.0
VOICE_AXES = 80
MEETING_WEIGHT = 8
"""They are few, but nothing else is free talk through one microphone."""
MIXED_EVERY = 3


def main(shared: Path) -> None:
    chance = np.random.default_rng(0)
    people = shared / "people"
    readers, meetings = _speakers(people / "readers"), _meetings(people / "meetings")
    german = _speakers(people / "german")
    groups = [german[at : at + SEATS] for at in range(0, len(german), SEATS)]
    half = len(readers) // 2
    # Nobody is in both halves.
    fitted_meetings, checked_meetings = meetings[:5] + meetings[11:12], meetings[5:11] + meetings[12:]
    tables = [
        _table(group, far, shared, chance) for group in groups + 4 * [readers[:half]] for far in (False, True)
    ]
    talk = [_snipped(each, chance) for each in fitted_meetings]
    space = _space(tables + talk)
    rows, same, _ = _trials(tables + MEETING_WEIGHT * talk, space, chance)
    model = LogisticRegression(C=10, fit_intercept=False, class_weight="balanced", max_iter=1000)
    weights = model.fit(rows, same).coef_[0]
    np.savez(likeness.FITTED, weights=weights, **asdict(space))
    checks = {
        "readers, near": [_table(readers[half:], False, shared, chance) for _ in range(2)],
        "readers, across the table": [_table(readers[half:], True, shared, chance) for _ in range(4)],
        "meetings": [_snipped(each, chance) for each in checked_meetings],
    }
    for name, checked in checks.items():
        rows, same, mixed = _trials(checked, space, chance)
        right = (rows @ weights > 0) == same
        kinds = {"own voice": same, "another": ~same & ~mixed, "both at once": mixed}
        print(name, *(f"{kind} {right[of].mean():.0%} of {of.sum()}" for kind, of in kinds.items()), sep="; ")


def _speakers(folder):
    """Each speaker's speech, without its pauses."""
    index = folder / "index.jsonl"
    named = {each["audio"]: each["speaker"] for each in _lines(index)} if index.exists() else {}
    clips = defaultdict(list)
    for path in sorted(folder.glob("*.opus")):
        clips[named.get(path.name, path.name.split("-")[0])].append(path)
    return [np.concatenate([_trimmed(read_audio(path)) for path in own[:5]]) for own in clips.values()]


def _meetings(folder):
    """For each meeting, what each speaker says while nobody else does."""
    meetings = []
    for meeting in _lines(folder / "index.jsonl"):
        samples = read_audio(folder / meeting["audio"])
        talking = defaultdict(lambda length=samples.size: np.zeros(length, bool))
        for start, end, speaker in meeting["turns"]:
            talking[speaker][round(start * SAMPLE_RATE) : round(end * SAMPLE_RATE)] = True
        alone = (samples[own & (sum(talking.values()) == 1)] for own in talking.values())
        meetings.append(
            [_trimmed(each)[: LONGEST_SECONDS * SAMPLE_RATE] for each in alone if len(each) > SLOT]
        )
    return meetings


def _lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def _trimmed(samples):
    frames = samples[: len(samples) // 320 * 320].reshape(-1, 320)
    levels = np.sqrt(np.square(frames).mean(axis=1))
    return frames[np.convolve(levels > 0.4 * levels.mean(), np.ones(7), "same") > 0].ravel()


def _table(speakers, far, shared, chance):
    room = dining_room(int(chance.integers(ROOMS)), heldout=False)
    length = LONGEST_SECONDS * SAMPLE_RATE
    noise = (
        crowd([room], length, shared, chance, heldout=False)[0] * 10 ** (-PARTY_BELOW_SPEECH_DB / 20) * far
    )
    voices = []
    for seat, speech in enumerate(speakers):
        speech = speech[chance.integers(max(1, len(speech) - length)) :][:length]
        speech = echoed(speech, room.seats[seat % SEATS]) if far else speech
        voices.append(speech / loudness(speech) * 10 ** (chance.normal(0, GAIN_SPREAD_DB) / 20))
    return _snipped(voices, chance, noise)


def _snipped(voices, chance, noise=None):
    """For each voice: its slots, a term around each slot's middle, and some with the next voice over it."""

    def heard(samples):
        if noise is not None:
            samples = samples + noise[chance.integers(len(noise) - len(samples)) :][: len(samples)]
        return snippet_of(samples)

    table = []
    for speech, other in zip(voices, voices[1:] + voices[:1], strict=True):
        slots, terms, mixed = {}, {}, {}
        for slot in range(len(speech) // SLOT):
            slots[slot] = heard(speech[slot * SLOT :][:SLOT])
            length = round(chance.uniform(*TERM_SECONDS) * SAMPLE_RATE)
            term = speech[max(0, slot * SLOT + (SLOT - length) // 2) :][:length]
            terms[slot] = heard(term)
            if slot % MIXED_EVERY == 0 and other is not speech and len(other) > length:
                mixed[slot] = heard(term + other[chance.integers(len(other) - length) :][: len(term)])
        table.append([{at: each for at, each in kind.items() if each} for kind in (slots, terms, mixed)])
    return table


def _space(tables):
    voices = [[*slots.values(), *terms.values()] for table in tables for slots, terms, _ in table if slots]

    def spread(part):
        own = [np.array([getattr(each, part) for each in snippets]) for snippets in voices]
        sizes, axes = np.linalg.eigh(np.cov(np.concatenate([each - each.mean(axis=0) for each in own]).T))
        return sizes[::-1], axes[:, ::-1]

    (sizes, axes), (colour_sizes, colour_axes) = spread("voice"), spread("colour")
    parts = (
        np.mean([each.voice for snippets in voices for each in snippets], axis=0),
        axes[:, :VOICE_AXES],
        1 - np.sqrt(sizes[VOICE_AXES] / sizes[:VOICE_AXES]),
        colour_axes / np.sqrt(colour_sizes),
    )
    return likeness.Space(*(part.astype(np.float32) for part in parts))


def _trials(tables, space, chance):
    """Comparisons, whether each is of the same voice alone, and whether it is of two at once."""
    trials = []
    for table in tables:
        for own in table:
            slots, terms, mixed = own
            others = [term for other in table if other is not own for term in other[1].values()]
            for slot, term in terms.items():
                known = [each for at, each in slots.items() if abs(at - slot) > 1]
                if len(known) < likeness.FEWEST_SNIPPETS:
                    continue
                known = known[: chance.integers(likeness.FEWEST_SNIPPETS, 2 * len(known))]
                other = others[chance.integers(len(others))] if others else None
                for snippet in filter(None, (term, other, mixed.get(slot))):
                    [row] = likeness.comparisons([snippet], known, space)
                    trials.append((row, snippet is term, snippet is mixed.get(slot)))
    return map(np.array, zip(*trials, strict=True))
