"""Trains the scorer's networks. A term is a bag of places, and it is enough that one of them scores high."""

import numpy as np
from scipy.special import expit

NETWORKS, HIDDEN = 3, 16
STEPS, TERMS_A_STEP, NEGATIVES_A_STEP = 1200, 96, 384
RATE, DECAY = 0.01, 0.01
SHARPNESS = 3
"""A bag's logit is a soft maximum of its places'. The higher this is, the nearer to the maximum."""
LEAST_HARDNESS = 0.005


def network(terms, term_weight, negatives):
    """Several small networks side by side, as the four arrays of one. `negatives` are rows with a weight."""
    random = np.random.default_rng(0)
    places = np.concatenate(terms)
    mean, spread = places.mean(axis=0), places.std(axis=0) + 0.05
    bags = [(term - mean) / spread for term in terms]
    rows = (np.concatenate([rows for rows, _ in negatives]) - mean) / spread
    weights = np.concatenate([np.full(len(rows), weight) for rows, weight in negatives])
    weights = weights / (term_weight * len(terms))
    # Most negatives are easy. A rough first network says which are worth drawing more often.
    rough = _train(bags, rows, weights, weights, STEPS // 3, random)
    hardness = expit(_forward(rough, rows)[1]) + LEAST_HARDNESS
    trained = [_train(bags, rows, weights, weights * hardness, STEPS, random) for _ in range(NETWORKS)]
    first, biases, outputs, output_bias = zip(*trained, strict=True)
    first = np.hstack(first) / spread[:, None]
    return [
        first,
        np.concatenate(biases) - mean @ first,
        np.concatenate(outputs) / NETWORKS,
        np.mean(output_bias, axis=0),
    ]


def _forward(layers, rows):
    hidden = np.maximum(rows @ layers[0] + layers[1], 0)
    return hidden, np.clip(hidden @ layers[2] + layers[3], -25, 25)


def _train(bags, rows, weights, attention, steps, random):
    """Adam on the log loss. Negatives are drawn in proportion to `attention`, and weighed to undo that."""
    width, chances = rows.shape[1], attention / attention.sum()
    layers = [
        random.normal(0, width**-0.5, (width, HIDDEN)),
        np.zeros(HIDDEN),
        random.normal(0, 0.2, HIDDEN),
        np.full(1, -3.0),
    ]
    speeds, scales = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for step, drawn in enumerate(random.choice(len(rows), (steps, NEGATIVES_A_STEP), p=chances)):
        batch = [bags[index] for index in random.integers(len(bags), size=TERMS_A_STEP)]
        inputs = np.concatenate([*batch, rows[drawn]])
        hidden, logits = _forward(layers, inputs)
        of_terms = _bag_slopes(logits[: -len(drawn)], np.array([len(bag) for bag in batch]))
        of_negatives = expit(logits[-len(drawn) :]) * weights[drawn] / chances[drawn]
        slopes = np.concatenate([of_terms / len(batch), of_negatives / len(drawn)])
        inner = np.outer(slopes, layers[2]) * (hidden > 0)
        gradients = (
            inputs.T @ inner + DECAY * layers[0],
            inner.sum(axis=0),
            hidden.T @ slopes + DECAY * layers[2],
            slopes.sum(),
        )
        for layer, speed, scale, gradient in zip(layers, speeds, scales, gradients, strict=True):
            speed += 0.1 * (gradient - speed)
            scale += 0.01 * (gradient**2 - scale)
            layer -= RATE * (1 - step / steps) * speed / (np.sqrt(scale) + 1e-8)
    return layers


def _bag_slopes(logits, sizes):
    """How the loss of each bag changes with the logit of each of its places."""
    shares = np.exp(SHARPNESS * logits)
    totals = np.add.reduceat(shares, np.cumsum(sizes) - sizes)
    return -shares / np.repeat(totals * (1 + totals ** (1 / SHARPNESS)), sizes)
