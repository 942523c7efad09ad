"""Fitted weights over named features."""

import math
from collections.abc import Mapping


def logistic(weights: Mapping[str, float], features: Mapping[str, float]) -> float:
    return (1 + math.tanh(sum(weights[name] * value for name, value in features.items()) / 2)) / 2
