"""Transcribing one window of audio into timed words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voice_referee.hearing.whisper.alignment import token_spans
from voice_referee.hearing.whisper.model import FRAME_SECONDS, Decoder, Matrix

MOST_TOKENS_A_SECOND = 9
# Attention this far behind where it has been means that Whisper has begun to repeat itself.
JUMP_BACK_SECONDS = 0.8
# Whisper likes to stop at a full stop. It may not while this much speech is left.
UNHEARD_SECONDS = 1.0
LEAST_LOG_PROBABILITY_TO_GO_ON = -6
# Words are invented if Whisper would this likely have written "[noise]", and their mean log-probability is this low.
NOISE_CAPTION, INVENTED = 0.25, -2.0


@dataclass(frozen=True)
class TokenWord:
    text: str
    tokens: tuple[int, ...]
    first: int
    """The place of its first token among the free tokens of the transcript."""
    start: float
    end: float
    log_probability: float


@dataclass(frozen=True)
class Transcript:
    """The words after the forced ones, timed from the start of the window."""

    words: list[TokenWord]
    tokens: list[int]
    scores: Matrix
    """Row i holds the log-probabilities from which token i was chosen."""
    stem: int
    """How many tokens the decoder holds before the first free one."""


def transcribe(
    decoder: Decoder,
    seconds: float,
    voice_ends: float,
    prompt: str = "",
    forced: Sequence[int] = (),
    draft: Sequence[int] = (),
) -> Transcript:
    """Decode greedily after the `forced` tokens. A `draft` is checked in one step and kept as far as it holds."""
    model = decoder.model
    opening = model.opening(prompt)
    stem = len(opening) + len(forced)
    ahead, ahead_attention = decoder.feed([*opening, *forced, *draft], scored=len(draft) + 1)
    attention = list(ahead_attention[len(opening) - 1 : stem - 1])
    ahead_attention, draft = ahead_attention[stem - 1 :], list(draft)
    sounds_like_noise = not forced and np.exp(ahead[0][model.unspoken]).sum() > NOISE_CAPTION
    tokens: list[int] = []
    scores = []
    reached = float(np.median([_focus(row, seconds) for row in attention[-3:]])) if attention else 0.0
    while True:
        row, listening = ahead[0], ahead_attention[0]
        scores.append(row)
        attention.append(listening)
        row[model.unspoken] = -np.inf
        token = int(row[: model.end_token + 1].argmax())
        focus = _focus(listening, seconds)
        speech_is_left = voice_ends - reached > UNHEARD_SECONDS
        if token == model.end_token and (forced or tokens) and speech_is_left:
            token = int(row[: model.end_token].argmax())
            if row[token] < LEAST_LOG_PROBABILITY_TO_GO_ON or not _is_spoken(model.text([token])):
                break
        spoken = _is_spoken(model.text([token]))
        so_far = [*forced, *tokens, token]
        jumps_back = spoken and focus < reached - JUMP_BACK_SECONDS
        repeats = jumps_back and (voice_ends - reached < 0.4 or _ends_as_before(so_far))
        too_long = len(so_far) > 4 + seconds * MOST_TOKENS_A_SECOND
        if token == model.end_token or repeats or too_long or _stutters(so_far):
            break
        tokens.append(token)
        if spoken:
            reached = min(max(reached, focus), reached + 1.0)
        if draft and draft[0] == token:
            draft, ahead, ahead_attention = draft[1:], ahead[1:], ahead_attention[1:]
        else:
            decoder.rewind(stem + len(tokens) - 1)
            draft = []
            ahead, ahead_attention = decoder.feed([token])
    spans = token_spans(np.array(attention), seconds)[len(forced) :]
    words = _words(decoder, tokens, scores, spans)
    if sounds_like_noise and sum(word.log_probability - INVENTED for word in words) < 0:
        words = []
    return Transcript(words, tokens, np.array(scores), stem)


def _focus(attention: Matrix, seconds: float) -> float:
    """Where in the audio a token listens most. Attention on the silence after it is only resting."""
    heard = attention[: max(5, round(seconds / FRAME_SECONDS))]
    return float(np.convolve(heard, np.ones(5), "same").argmax()) * FRAME_SECONDS


def _is_spoken(piece: str) -> bool:
    return any(character.isalnum() for character in piece)


def _ends_as_before(tokens: list[int]) -> bool:
    return any(tokens[place : place + 2] == tokens[-2:] for place in range(len(tokens) - 2))


def _stutters(tokens: list[int]) -> bool:
    return any(tokens[-size:] * 4 == tokens[-4 * size :] for size in range(1, 6))


def _words(
    decoder: Decoder, tokens: list[int], scores: list[Matrix], spans: list[tuple[float, float]]
) -> list[TokenWord]:
    pieces = [decoder.model.text([token]) for token in tokens]
    firsts = [index for index, piece in enumerate(pieces) if piece.startswith(" ")]
    words = []
    for first, after in zip(firsts, [*firsts[1:], len(tokens)], strict=False):
        if spoken := [index for index in range(first, after) if _is_spoken(pieces[index])]:
            score = float(sum(scores[index][tokens[index]] for index in spoken))
            text = decoder.model.text(tokens[first:after]).strip()
            start, end = spans[spoken[0]][0], spans[spoken[-1]][1]
            words.append(TokenWord(text, tuple(tokens[first:after]), first, start, end, score))
    return words
