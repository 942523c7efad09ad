"""Clarity against the share of words really heard right: python -m benchmarks.clarity

`advised` counts the tellings after which the referee gives advice, if all of a condition are one game's
turns in a row and it forgets each time that it has advised. `cause` is how many of the poor ones name the
condition's cause.
"""

import argparse
from collections.abc import Sequence

import numpy as np
from scipy.optimize import least_squares
from scipy.special import expit

from benchmarks.cases import SPLITS, add_folder_options
from benchmarks.clarity.takes import CONDITIONS, READ, HeardTelling, takes
from voice_referee.hearing.clarity import POOR, ClarityGauge, Conditions
from voice_referee.hearing.words import Heard
from voice_referee.host.advice import HearingAdvice
from voice_referee.language.folders import language_data, language_file

WEIGHTS = "clarity.toml"
LEAST_WORDS = 15
"""A few words out of a whole telling say nothing of the rest."""
SHRINKING = 0.015
PLAYERS = 4


def gauged(telling: HeardTelling) -> tuple[Conditions | None, list[Heard]]:
    gauge = ClarityGauge(fitted=True)
    passes = [
        gauge.rate(telling.samples[place * READ : (place + 1) * READ], heard)
        for place, heard in enumerate(telling.passes)
    ]
    return gauge.conditions, passes


def fit(tellings: Sequence[HeardTelling]) -> None:
    """No flaw may raise the clarity."""
    rows = [(each, telling.right) for telling in tellings if (each := gauged(telling)[0])]
    rows = [(each, right) for each, right in rows if each.words >= LEAST_WORDS]
    text = "# Written by `python -m benchmarks.clarity --fit`. Each flaw is taken off the best log-odds.\n"
    for part, left_out in (("sound", {"doubt"}), ("words", set())):
        names = [name for name in rows[0][0].flaws if name not in left_out]
        flaws = np.array([[1, *(-each.flaws[name] for name in names)] for each, _ in rows])
        weights = _weights(flaws, np.array([right for _, right in rows]))
        text += f"\n[{part}]\n"
        text += "".join(
            f"{name} = {each:.2f}\n" for name, each in zip(["best", *names], weights, strict=True)
        )
    language_file(WEIGHTS).write_text(text, encoding="utf-8")
    language_data.cache_clear()


def _weights(flaws: np.ndarray, right: np.ndarray) -> np.ndarray:
    def errors(weights: np.ndarray) -> np.ndarray:
        return np.append(expit(flaws @ weights) - right, SHRINKING * weights[1:])

    return least_squares(errors, np.ones(flaws.shape[1]), bounds=(0, np.inf)).x


def advised(turns: Sequence[Sequence[Heard]]) -> int:
    advice, count = HearingAdvice(), 0
    for turn, passes in enumerate(turns):
        for heard in passes:
            advice.hear(heard, is_story=True)
        count += advice.after_story(str(turn % PLAYERS)) is not None
        advice._given.clear()
    return count


def report(tellings: Sequence[HeardTelling]) -> None:
    print(
        f"{'condition':<13}{'tellings':>9}{'right':>7}{'clarity':>9}{'error':>7}{'poor':>6}{'cause':>7}{'advised':>9}"
    )
    pairs = []
    for condition, cause in CONDITIONS.items():
        turns = [(each.right, *gauged(each)) for each in tellings if each.condition == condition]
        rated = [(right, passes[-1]) for right, conditions, passes in turns if conditions]
        both = np.array([(right, last.clarity) for right, last in rated])
        poor = [last.hindrance for _, last in rated if last.clarity < POOR]
        print(
            f"{condition:<13}{len(rated):>9}{both[:, 0].mean():>7.2f}{both[:, 1].mean():>9.2f}"
            f"{np.abs(np.diff(both)).mean():>7.2f}{len(poor):>6}{poor.count(cause) if cause else '':>7}"
            f"{advised([passes for _, _, passes in turns]):>9}"
        )
        pairs += both.tolist()
    error, correlation = np.abs(np.diff(pairs)).mean(), np.corrcoef(np.transpose(pairs))[0, 1]
    print(f"mean error {error:.3f}, correlation {correlation:.2f}")
    print(f"{len(tellings) - len(pairs)} of {len(tellings)} tellings gave no word, and so no clarity")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=SPLITS, default="tuning")
    parser.add_argument("--each", type=int, default=7, help="tellings for each condition")
    parser.add_argument("--afresh", action="store_true", help="hear them again, after a change to the engine")
    parser.add_argument("--fit", action="store_true", help=f"write {WEIGHTS} first")
    add_folder_options(parser)
    args = parser.parse_args()
    if args.fit and args.split != "tuning":
        parser.error("only the tuning split may be fitted on")
    tellings = list(takes(args.corpus, args.shared, args.split, args.each, afresh=args.afresh))
    if args.fit:
        fit(tellings)
    report(tellings)


if __name__ == "__main__":
    main()
