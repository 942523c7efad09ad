"""How far into the audio a transcript has got, which tells when Whisper stops too soon or repeats itself."""

import numpy as np

from voice_referee.hearing.whisper.model import FRAME_SECONDS, Matrix, WhisperModel

MOST_TOKENS_A_SECOND = 9
UNHEARD_SECONDS = 1.0
"""Whisper likes to stop at a full stop. It may not while this much speech is left."""
LEAST_LOG_PROBABILITY_TO_GO_ON = -6
JUMP_BACK_SECONDS = 0.8
SAME_SOUND = 0.8
"""Equal tokens whose attention is this alike are one sound heard twice."""


def is_spoken(piece: str) -> bool:
    return any(character.isalnum() for character in piece)


class Progress:
    def __init__(self, model: WhisperModel, seconds: float, voice_ends: float) -> None:
        self.tokens: list[int] = []
        self.attention: list[Matrix] = []
        self._model = model
        self._pieces: list[str] = []
        # On the silence after the audio, attention only rests.
        self._frames = max(5, round(seconds / FRAME_SECONDS))
        self._most_tokens = 4 + seconds * MOST_TOKENS_A_SECOND
        self._voice_ends = voice_ends
        self._reached = 0.0

    def add(self, token: int, attention: Matrix) -> None:
        self.tokens.append(token)
        self.attention.append(attention)
        self._pieces.append(self._piece(token))
        if is_spoken(self._pieces[-1]):
            # One stray glance ahead must not count as having got there.
            self._reached = min(max(self._reached, self._focus(attention)), self._reached + 1.5)

    def choose(self, scores: Matrix, attention: Matrix) -> int | None:
        """The next token, or None at the end of the transcript."""
        end = self._model.end_token
        scores[self._model.unspoken] = -np.inf
        left = self._voice_ends - self._reached
        if len(self.tokens) >= self._most_tokens:
            return None
        best = int(scores[: end + 1].argmax())
        if best != end and not self._is_heard_twice(best, attention):
            if self._model.habits.finishes_words and self._is_in_a_word(best):
                return best
            jumps_back = self._focus(attention) < self._reached - JUMP_BACK_SECONDS
            return None if jumps_back and left < 0.4 and is_spoken(self._piece(best)) else best
        if left <= UNHEARD_SECONDS or not self.tokens:
            return None
        other = int(np.where(np.arange(end) == best, -np.inf, scores[:end]).argmax())
        is_fresh = is_spoken(self._piece(other)) and not self._is_heard_twice(other, attention)
        return other if is_fresh and scores[other] >= LEAST_LOG_PROBABILITY_TO_GO_ON else None

    def _piece(self, token: int) -> str:
        return self._model.text([token]).casefold()

    def _is_in_a_word(self, token: int) -> bool:
        return self._piece(token)[:1].isalpha() and bool(self._pieces) and self._pieces[-1][-1:].isalpha()

    def _focus(self, attention: Matrix) -> float:
        return float(np.convolve(attention[: self._frames], np.ones(5), "same").argmax()) * FRAME_SECONDS

    def _is_heard_twice(self, token: int, attention: Matrix) -> bool:
        piece, here = self._piece(token), attention[: self._frames]
        if not (piece.startswith(" ") and is_spoken(piece)):
            return False
        before = [
            row[: self._frames] for row, old in zip(self.attention, self._pieces, strict=True) if old == piece
        ]
        return any(
            here @ row > SAME_SOUND * np.linalg.norm(here) * np.linalg.norm(row)
            or abs(self._focus(here) - self._focus(row)) < self._model.habits.same_moment
            for row in before
        )
