"""The laptop's microphone, with a phone's audio in its place wherever that has come in time."""

import numpy as np

from voice_referee.audio.frames import SAMPLE_RATE, Frame, Samples, StepPowers, power, silence
from voice_referee.audio.own_sound import WithoutOwnSound
from voice_referee.audio.phone.balance import Balance
from voice_referee.audio.phone.feed import PhoneFeed
from voice_referee.audio.phone.track import PhoneTrack, stretch_of
from voice_referee.audio.source import Source
from voice_referee.audio.tone_filter import FRAME, filtered

# All in samples.
STEP = SAMPLE_RATE // 50
PATIENCE, GIVEN_UP = SAMPLE_RATE // 2, SAMPLE_RATE
"""How long the laptop's audio waits for the phone's, and how far behind a phone is no longer waited for."""
LOST_AFTER, BACK_AFTER = 3 * SAMPLE_RATE // 2, SAMPLE_RATE // 2
KEPT = 3 * SAMPLE_RATE

FADE = np.linspace(0, 1, STEP, dtype=np.float32)


class WithPhone:
    """Wraps a live source and keeps its sample count, so no word is heard twice and no time is lost.

    While no phone is wanted, frames pass untouched and at once.
    """

    def __init__(self, source: Source, feed: PhoneFeed, own_sound: WithoutOwnSound | None = None) -> None:
        self._source = source
        self._feed = feed
        self._own_sound = own_sound
        self._phone: str | None = None
        self._track: PhoneTrack | None = None
        self._balance = Balance()
        # Positions count samples from the start of the source. `_laptop` ends at `_count`.
        self._laptop = silence(0)
        self._count = self._given = self._last_heard = self._last_missed = 0
        self._present: bool | None = None
        self._share = 0.0
        """The phone's part in the last sample given."""

    def read(self) -> Frame | None:
        while frame := self._source.read():
            self._take(frame)
            if ready := self._release(frame.captured, at_end=False):
                return ready
        return self._release(None, at_end=True)

    def close(self) -> None:
        self._source.close()
        self._track = None  # soxr complains on standard error of a resampler that lives until Python exits.

    def _take(self, frame: Frame) -> None:
        self._laptop = np.concatenate([self._laptop[-(self._count - self._given + KEPT) :], frame.samples])
        self._count += len(frame.samples)
        if (wanted := self._feed.wanted) != self._phone:
            self._phone, self._track, self._present = wanted, None, None
            self._last_heard = self._last_missed = self._given
        for packet in self._feed.take():
            if wanted is None:
                continue
            if not (track := self._track) or track.stream != packet.stream:
                track = self._track = PhoneTrack(packet)
                self._balance = Balance()
            since = 0.0 if frame.captured is None else packet.arrived - frame.captured
            track.add(packet, self._count + round(since * SAMPLE_RATE))
        if track := self._track:
            track.search(self._from_laptop)

    def _release(self, captured: float | None, *, at_end: bool) -> Frame | None:
        parts: list[Samples] = []
        powers: list[StepPowers] = []
        while self._phone is not None and (end := self._given + STEP) <= self._count:
            if not at_end and self._must_wait(end):
                break
            parts.append(self._step(self._given, end, powers))
            self._given = end
        if (self._phone is None or at_end) and self._given < self._count:
            parts.append(self._from_laptop(self._given, self._count))
            self._given, self._share = self._count, 0.0
        if not parts:
            return None
        held_back = (self._count - self._given) / SAMPLE_RATE
        return Frame(np.concatenate(parts), captured and captured - held_back, tuple(powers))

    def _must_wait(self, end: int) -> bool:
        """Only for a phone that is keeping up. One that has dropped out delays nothing further."""
        if not (track := self._track):
            return False
        margin = FRAME if self._own_sound and self._own_sound.tones(end - STEP, end) else 0
        behind = PATIENCE if self._present is False else GIVEN_UP
        return self._count - behind < track.end < end + margin and end > self._count - PATIENCE

    def _step(self, start: int, end: int, powers: list[StepPowers]) -> Samples:
        laptop, phone, balance = self._from_laptop(start, end), self._from_phone(start, end), self._balance
        self._note(end, is_there=phone is not None)
        # Only at the laptop is the referee's echo cancelled, so its lines never come through the phone.
        is_speaking = self._own_sound is not None and self._own_sound.is_speaking(start, end)
        if phone is None and not is_speaking:
            powers.append(StepPowers(end / SAMPLE_RATE, None, power(laptop)))
        # Zeros come from a muted phone, and from one that cuts its pauses out.
        if is_speaking or phone is None or not phone.any():
            self._share = 0.0
            return laptop
        powers.append(StepPowers(end / SAMPLE_RATE, power(phone), power(laptop)))
        balance.follow(power(phone), power(laptop))
        before, self._share = self._share, float(not balance.prefers_laptop)
        share = before + (self._share - before) * FADE
        near = np.clip(phone * balance.amplification, -1, 1)
        return np.asarray(share * near + (1 - share) * laptop, np.float32)

    def _from_phone(self, start: int, end: int) -> Samples | None:
        if not (track := self._track):
            return None
        if self._last_missed == start or self._balance.is_pause:
            track.settle()
        if np.isnan(track.between(start, end)).any():
            return None
        tones = self._own_sound.tones(start, end) if self._own_sound else ()
        return filtered(lambda *span: np.nan_to_num(track.between(*span)), start, end, tones)

    def _note(self, end: int, *, is_there: bool) -> None:
        if is_there:
            self._last_heard = end
        else:
            self._last_missed = end
        has_lasted = end - self._last_missed >= BACK_AFTER or end - self._last_heard >= LOST_AFTER
        if self._phone and has_lasted and is_there != self._present:
            self._present = is_there
            self._feed.on_change(self._phone, is_there)

    def _from_laptop(self, start: int, end: int) -> Samples:
        return stretch_of(self._laptop, self._count, start, end, 0.0)
