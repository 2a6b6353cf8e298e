"""The few weights that turn features into logits: fitting them, and those that are shipped."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from acrowiki.evaluation.confidence import softmax
from acrowiki.io.files import read_bundled_toml
from acrowiki.models.lexical.features import Features

SHIPPED_FILE = Path(__file__).with_name("weights.toml")
_MOST_STEPS = 100
_LONGEST_STEP = 1
_CLOSE_ENOUGH = 1e-4

Weights = Mapping[str, Mapping[str, float]]
"""For each length of text, the weight of each feature."""


class Case(NamedTuple):
    """A question with its answer, to fit weights on."""

    features: Features
    right: frozenset[int]
    """The rows that are right: a meaning with its twins, or the last row, for "none of these"."""
    weight: float = 1


def shipped_weights(kind: str) -> Weights:
    """`kind` is "profiles" or "join"."""
    weights: Weights = read_bundled_toml(SHIPPED_FILE)[kind]
    return weights


def logits_of(features: Features, weights: Weights, names: Sequence[str]) -> NDArray[np.float64]:
    """A feature that a model has no weight for counts for nothing."""
    own = [weights[features.length].get(name, 0) for name in names]
    logits: NDArray[np.float64] = features.table @ own + features.offsets
    return logits


def fit_weights(cases: Sequence[Case], prior: Weights, names: Sequence[str], pull: float) -> Weights:
    """Those under which the right answers are likeliest. `pull` holds them near the `prior`, so few cases move them
    little."""
    fitted = {}
    for length, own_prior in prior.items():
        weights = np.array([own_prior.get(name, 0) for name in names], float)
        if own := [case for case in cases if case.features.length == length]:
            weights = _newton(own, weights, pull)
        by_name = dict(zip(names, weights.round(3).tolist(), strict=True))
        fitted[length] = {name: by_name[name] for name in own_prior}
    return fitted


def _newton(cases: Sequence[Case], prior: NDArray[np.float64], pull: float) -> NDArray[np.float64]:
    """Fit weights by Newton's method, for a softmax over each case's rows."""
    sizes = [len(case.features.table) for case in cases]
    starts = np.cumsum([0, *sizes[:-1]])
    table = np.concatenate([case.features.table for case in cases])
    offsets = np.concatenate([case.features.offsets for case in cases])
    is_right = np.array([row in case.right for case in cases for row in range(len(case.features.table))])
    importance = np.repeat([case.weight for case in cases], sizes)

    weights = prior
    for _ in range(_MOST_STEPS):
        logits = table @ weights + offsets
        shares = softmax(logits, sizes)
        wanted = softmax(np.where(is_right, logits, -np.inf), sizes)
        slope = table.T @ (importance * (shares - wanted)) + pull * (weights - prior)
        centred = table - np.repeat(np.add.reduceat(table * shares[:, None], starts), sizes, axis=0)
        curvature = (centred.T * importance * shares) @ centred + pull * np.eye(len(prior))
        step = np.linalg.solve(curvature, slope)
        length = float(np.abs(step).max())
        weights = weights - step / max(length / _LONGEST_STEP, 1)
        if length < _CLOSE_ENOUGH:
            break
    return weights
