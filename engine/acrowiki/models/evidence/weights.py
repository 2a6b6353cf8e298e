"""Features, and the few weights that turn them into logits: fitting those, and the ones that are shipped."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from acrowiki.evaluation.confidence import softmax
from acrowiki.io.files import read_bundled_toml

SHIPPED_FILE = Path(__file__).with_name("weights.toml")
LENGTHS = SENTENCE, DOCUMENT = "sentence", "document"
_HALFWAY = 60
"""A text of so many words takes the mean of the weights for a sentence and for a document."""
_MOST_STEPS = 100
_LONGEST_STEP = 1
_CLOSE_ENOUGH = 1e-4

Weights = Mapping[str, Mapping[str, float]]
"""For each of the two LENGTHS, the weight of each feature."""


class Features(NamedTuple):
    """What a text says of one acronym."""

    names: tuple[str, ...]
    table: NDArray[np.float64]
    """A column for each name. A row for each candidate, and a last one for "none of these"."""
    offsets: NDArray[np.float64]
    """A part of each row's logit that has no weight."""
    words: int
    """The text's length."""

    def only(self, places: Sequence[int]) -> "Features":
        """Keep these candidates, and "none of these"."""
        rows = [*places, len(self.table) - 1]
        return self._replace(table=self.table[rows], offsets=self.offsets[rows])

    def column(self, name: str) -> NDArray[np.float64]:
        return self.table[:, self.names.index(name)]

    def logits(self, weights: Weights) -> NDArray[np.float64]:
        """Give each row's sum. A feature that has no weight counts for nothing."""
        logits: NDArray[np.float64] = _by_length(self) @ _in_order(weights, self.names) + self.offsets
        return logits


class Case(NamedTuple):
    """A question with its answer, to fit weights on."""

    features: Features
    right: frozenset[int]
    """The rows that are right: a meaning with its twins, or the last row, for "none of these"."""
    weight: float = 1


def _by_length(features: Features) -> NDArray[np.float64]:
    """Repeat the columns for each length. A longer text moves smoothly from a sentence's weights to a document's."""
    as_document = features.words**2 / (features.words**2 + _HALFWAY**2)
    return np.hstack([(1 - as_document) * features.table, as_document * features.table])


def _in_order(weights: Weights, names: Sequence[str]) -> NDArray[np.float64]:
    return np.array([weights[length].get(name, 0) for length in LENGTHS for name in names], float)


@cache
def shipped_weights(*tables: str) -> Weights:
    """Read some tables of weights.toml, each laid over the last."""
    shipped = read_bundled_toml(SHIPPED_FILE)
    return laid_over(*(shipped[table] for table in tables))


def laid_over(*layers: Weights) -> Weights:
    return {length: {name: own for layer in layers for name, own in layer[length].items()} for length in LENGTHS}


def fit_weights(
    cases: Sequence[Case], prior: Weights, pull: float, free: Collection[str] | None = None, tie: float = 0
) -> Weights:
    """Find the weights under which the right answers are likeliest. Only the `free` ones change, and are given.

    `pull` holds them near the `prior`, so few cases move them little. `tie` makes both lengths move alike.
    """
    names = [name for name in prior[DOCUMENT] if free is None or name in free]
    weights = _in_order(prior, names)
    if cases:
        fixed = laid_over(prior, dict.fromkeys(LENGTHS, dict.fromkeys(names, 0)))
        reduced = [case._replace(features=_with_only(case.features, names, fixed)) for case in cases]
        stiffness = np.kron([[pull + tie, -tie], [-tie, pull + tie]], np.eye(len(names)))
        weights = _newton(reduced, weights, stiffness)
    rows = weights.round(3).reshape(len(LENGTHS), -1).tolist()
    return {length: dict(zip(names, row, strict=True)) for length, row in zip(LENGTHS, rows, strict=True)}


def _with_only(features: Features, names: Sequence[str], fixed: Weights) -> Features:
    """Move all other features into the offsets."""
    columns = [features.names.index(name) for name in names]
    return Features(tuple(names), features.table[:, columns], features.logits(fixed), features.words)


def _newton(cases: Sequence[Case], prior: NDArray[np.float64], stiffness: NDArray[np.floating]) -> NDArray[np.float64]:
    """Fit weights by Newton's method, for a softmax over each case's rows."""
    sizes = [len(case.features.table) for case in cases]
    starts = np.cumsum([0, *sizes[:-1]])
    table = np.concatenate([_by_length(case.features) for case in cases])
    offsets = np.concatenate([case.features.offsets for case in cases])
    is_right = np.array([row in case.right for case in cases for row in range(len(case.features.table))])
    importance = np.repeat([case.weight for case in cases], sizes)

    weights = prior
    for _ in range(_MOST_STEPS):
        logits = table @ weights + offsets
        shares = softmax(logits, sizes)
        wanted = softmax(np.where(is_right, logits, -np.inf), sizes)
        slope = table.T @ (importance * (shares - wanted)) + stiffness @ (weights - prior)
        centred = table - np.repeat(np.add.reduceat(table * shares[:, None], starts), sizes, axis=0)
        curvature = (centred.T * importance * shares) @ centred + stiffness
        step = np.linalg.solve(curvature, slope)
        length = float(np.abs(step).max())
        weights = weights - step / max(length / _LONGEST_STEP, 1)
        if length < _CLOSE_ENOUGH:
            break
    return weights
