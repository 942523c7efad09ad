"""Fits the chance that a card was told although neither hearing found it.

The judge hears the tuning tellings, and is told the truth at each such gap, so that it goes on to the next.
"""

import tempfile
from pathlib import Path
from unittest import mock

import numpy as np
from rich.progress import track
from scipy.optimize import minimize_scalar
from sklearn.linear_model import LogisticRegression

from benchmarks import real
from benchmarks.cases import spoken_cases
from benchmarks.measures import told_terms
from benchmarks.rooms import in_room
from voice_referee.api import Referee
from voice_referee.audio.files import read_audio, write_audio
from voice_referee.judging.ordered.hidden import Gap
from voice_referee.language.current import language
from voice_referee.language.folders import language_data

LOUD_CROWD_DB = 8
FEW_GAPS = 70
"""Fewer than ten for each weight move only the constant."""
USUAL_SHIFT = 2.0


def gaps(referee, case, path):
    """Each gap up to the labelled mistake, and whether its card was told."""
    told, seen = [term["card"] for term in told_terms(case)], {}

    def truth(gap):
        seen[gap.trace.card] = gap
        return float(gap.trace.card in told)

    with mock.patch.object(Gap, "chance", truth):
        referee.judge_recording(path, case["pile"], case["removed"])
    return [(seen[card].features(), card in told) for card in case["pile"][: len(told) + 1] if card in seen]


def shifted(found, weights):
    odds = np.array([sum(weights[name] * value for name, value in each.items()) for each, _ in found])
    signs = np.array([1 if was_told else -1 for _, was_told in found])

    def loss(shift):
        return np.logaddexp(0, -signs * (odds + shift)).sum() + (shift / USUAL_SHIFT) ** 2 / 2

    return weights | {"constant": weights["constant"] + minimize_scalar(loss).x}


def fitted(found):
    if len(found) < FEW_GAPS:
        return shifted(found, language_data("hearing.toml")["hidden_card"])
    rows = [list(features.values())[1:] for features, _ in found]
    model = LogisticRegression(C=3, max_iter=1000).fit(rows, [was_told for _, was_told in found])
    return dict(zip(found[0][0], [*model.intercept_, *model.coef_[0]], strict=True))


def main(corpus, shared):
    referee, found = Referee(language=language()), []
    for case in track(spoken_cases(corpus, "tuning", "table"), "table"):
        found += gaps(referee, case, case["audio"])
    with tempfile.TemporaryDirectory() as folder:
        loud = Path(folder, "loud.flac")
        for case in track(spoken_cases(corpus, "tuning", "quiet"), "quiet and loud"):
            dry = read_audio(case["audio"])
            write_audio(loud, in_room(dry, "table", shared, key=f"hard{case['id']}", below=LOUD_CROWD_DB))
            found += gaps(referee, case, case["audio"]) + gaps(referee, case, loud)
    for case in track(real.real_cases("tuning", shared, corpus) if real.rule() else [], "real"):
        found += gaps(referee, case, case["audio"])
    print("[hidden_card]", *(f"{name} = {weight:.2f}" for name, weight in fitted(found).items()), sep="\n")
