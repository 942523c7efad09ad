"""Transcribing one window of audio into timed words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voice_referee.hearing.whisper.alignment import token_spans
from voice_referee.hearing.whisper.model import Decoder, Matrix
from voice_referee.hearing.whisper.progress import Progress, is_spoken

# Words are invented if "[noise]" was this likely instead, and their mean log-probability is this low.
NOISE_CAPTION, INVENTED = 0.25, -2.0
SENTENCE_WORDS = 3
"""From so many on, the language says how likely "[noise]" must be. A lone answer often sounds like one."""
PART_OF_A_CHARACTER = "\N{REPLACEMENT CHARACTER}"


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
class WindowTranscript:
    """The words after the forced ones, timed from the start of the window."""

    words: list[TokenWord]
    tokens: list[int]
    scores: Matrix
    """Row i holds the log-probabilities from which token i was chosen."""
    stem: int
    """How many tokens the decoder holds before the first free one."""
    music_sign: float
    """The chance that Whisper would open with the sign that it sets lyrics between."""


def transcribe(
    decoder: Decoder,
    seconds: float,
    voice_ends: float,
    prompt: str = "",
    forced: Sequence[int] = (),
    draft: Sequence[int] = (),
) -> WindowTranscript:
    """Decode greedily after the `forced` tokens. A `draft` is checked in one step, as far as it holds."""
    opening, unprompted = decoder.model.opening(prompt), decoder.model.opening("")
    stem = len(opening) + len(forced)
    ahead, attention = decoder.feed([*opening, *forced, *draft], scored=len(draft) + 1, beside=unprompted)
    # What Whisper would write first if nothing prompted it tells what kind of sound it hears.
    caption = np.exp(ahead[-1])
    progress = Progress(decoder.model, seconds, voice_ends)
    for known, listening in zip(forced, attention[len(opening) - 1 :], strict=False):
        progress.add(known, listening)
    attention, draft, scores = attention[stem - 1 :], list(draft), [ahead[0]]
    while (token := progress.choose(ahead[0], attention[0])) is not None:
        progress.add(token, attention[0])
        if draft and draft[0] == token:
            draft, ahead, attention = draft[1:], ahead[1:], attention[1:]
        else:
            decoder.rewind(len(opening) + len(progress.tokens) - 1)
            draft, (ahead, attention) = [], decoder.feed([token])
        scores.append(ahead[0])
    tokens = progress.tokens[len(forced) :]
    spans = token_spans(np.array([*progress.attention, attention[0]]), seconds)[len(forced) :]
    words = _words(decoder, tokens, scores, spans)
    habits = decoder.model.habits
    noise_caption = habits.noise_caption if len(words) >= SENTENCE_WORDS else NOISE_CAPTION
    sounds_like_noise = not forced and caption[decoder.model.unspoken].sum() > noise_caption
    if sounds_like_noise and sum(word.log_probability - INVENTED for word in words) < 0:
        words = []
    if unsaid := habits.in_credits([word.text for word in words]):
        words = [word for at, word in enumerate(words) if at not in unsaid]
    music_sign = float(caption[decoder.model.music_signs].sum())
    return WindowTranscript(words, tokens, np.array(scores), stem, music_sign)


def _words(
    decoder: Decoder, tokens: list[int], scores: list[Matrix], spans: list[tuple[float, float]]
) -> list[TokenWord]:
    pieces = [decoder.model.text([token]) for token in tokens]
    firsts = [index for index, piece in enumerate(pieces) if piece.startswith(" ")]
    words = []
    for first, after in zip(firsts, [*firsts[1:], len(tokens)], strict=False):
        text = decoder.model.text(tokens[first:after]).replace(PART_OF_A_CHARACTER, "").strip()
        # A letter beyond ASCII may come as several tokens, each with some of its bytes.
        is_split = any(letter.isalpha() and letter not in "".join(pieces[first:after]) for letter in text)
        if spoken := [
            index
            for index in range(first, after)
            if is_spoken(pieces[index]) or (is_split and PART_OF_A_CHARACTER in pieces[index])
        ]:
            score = float(sum(scores[index][tokens[index]] for index in spoken))
            start, end = spans[spoken[0]][0], spans[spoken[-1]][1]
            words.append(TokenWord(text, tuple(tokens[first:after]), first, start, end, score))
    return words
