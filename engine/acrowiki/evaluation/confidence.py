"""From logits to an answer, and to confidence in it: a softmax with a learned temperature, in which twins add up."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from acrowiki.datasets.example import Example
from acrowiki.datasets.meanings import same_meaning

_TEMPERATURES = np.geomspace(0.1, 20, 400)
_PULL = 2
"""Toward a temperature of 1, so that a few rows that all came out right do not make a model certain."""
_BINS = 10


class ChosenMeaning(NamedTuple):
    """The meaning that a model chose for an acronym."""

    place: int
    """Of its likeliest spelling among the candidates."""
    confidence: float


def best_candidate(candidates: Sequence[str], logits: Sequence[float]) -> str:
    """The highest score wins. Of two that tie, the shorter does, in any order."""
    return min(zip(candidates, logits, strict=True), key=lambda pair: (-pair[1], len(pair[0]), pair[0]))[0]


def softmax(logits: ArrayLike, sizes: Sequence[int] = ()) -> NDArray[np.float64]:
    """Shares that add up to 1 along the last axis. With `sizes`, they do so in each group of so many."""
    values = np.asarray(logits, float)
    sizes = sizes or values.shape[-1:]
    starts = np.cumsum([0, *sizes[:-1]])
    odds = np.exp(values - np.maximum.reduceat(values, starts, -1).repeat(sizes, -1))
    shares: NDArray[np.float64] = odds / np.add.reduceat(odds, starts, -1).repeat(sizes, -1)
    return shares


def likeliest_meaning(candidates: tuple[str, ...], logits: Sequence[float], temperature: float) -> ChosenMeaning:
    """A further logit, after those of the candidates, stands for "none of these". It only takes confidence away."""
    shares = softmax(np.array(logits) / temperature).tolist()
    places = range(len(candidates))
    totals = [math.fsum(shares[twin] for twin in same_meaning(candidates, place)) for place in places]
    best = min(places, key=lambda n: (-totals[n], -logits[n], len(candidates[n]), candidates[n]))
    return ChosenMeaning(best, min(totals[best], 1))


def fit_temperature(examples: Sequence[Example], logits: Sequence[Sequence[float]]) -> float:
    """The one under which the right meanings are likeliest."""
    losses = _PULL * np.log(_TEMPERATURES) ** 2
    for example, own in zip(examples, logits, strict=True):
        right = same_meaning(example.candidates, example.right)
        shares = softmax(np.array(own) / _TEMPERATURES[:, None])
        losses -= np.log(shares[:, sorted(right)].sum(1) + 1e-12)
    return round(float(_TEMPERATURES[losses.argmin()]), 3)


def calibration_error(confidences: Sequence[float], rights: Sequence[bool]) -> float:
    """The expected calibration error: in ten bins of equal width, the gap between confidence and accuracy."""
    bins = np.minimum(np.array(confidences) * _BINS, _BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, np.array(confidences) - np.array(rights))).sum() / len(bins))
