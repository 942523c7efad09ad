"""When each token was said, from where the decoder listened while choosing it."""

import numpy as np

from voice_referee.hearing.whisper.model import FRAME_SECONDS, Matrix

# A token before a pause is given the pause too, so its span is cut this long after its attention has faded.
LINGER_SECONDS = 0.25
# The decoder turns to the next token this long before a word's last sound.
LEAD_SECONDS = 0.15


def token_spans(attention: Matrix, seconds: float) -> list[tuple[float, float]]:
    """Start and end of each row's token: the best path that gives every frame to one token, in order."""
    frames = max(1, round(seconds / FRAME_SECONDS))
    heard = attention[:, :frames]
    # Compared across tokens, so that frames on which every token rests count for none.
    share = heard / (heard.sum(axis=0) + 0.02)
    gathered = np.pad(share.cumsum(axis=1), ((0, 0), (1, 0)))
    best = gathered[0]
    openings = []
    for row in gathered[1:]:
        openings.append(best - row)
        best = np.maximum.accumulate(openings[-1]) + row
    bounds = [frames]
    for opening in reversed(openings):
        bounds.append(int(opening[: bounds[-1] + 1].argmax()))
    bounds = [0, *reversed(bounds)]
    spans = []
    for row, first, after in zip(heard, bounds, bounds[1:], strict=False):
        mass = row[first:after].cumsum()
        rises, fades = np.searchsorted(mass, mass[-1] * np.array([0.15, 0.7])) if len(mass) else (0, 0)
        start = max(first * FRAME_SECONDS, (first + rises) * FRAME_SECONDS - LINGER_SECONDS)
        end = min(after * FRAME_SECONDS, (first + fades) * FRAME_SECONDS + LINGER_SECONDS)
        spans.append((min(float(start) + LEAD_SECONDS, seconds), min(float(end) + LEAD_SECONDS, seconds)))
    return spans
