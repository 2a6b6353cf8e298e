"""The shared task's metric, with accuracy beside it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum
from statistics import fmean, harmonic_mean
from typing import NamedTuple

from acrowiki.acronyms.twins import are_twins


class LabelPair(NamedTuple):
    """The right long form of one row, and the one that was predicted."""

    dictionary: str
    gold: str
    predicted: str


@dataclass(frozen=True)
class Scores:
    """Each is from 0 to 1. Precision and recall are averages over the gold long forms, and F1 comes from those two."""

    rows: int
    precision: float
    recall: float
    f1: float
    accuracy: float
    twin_accuracy: float
    """With a twin of the gold long form counted as right."""


def form_scores(answers: Sequence[LabelPair]) -> dict[tuple[str, str], tuple[float, float]]:
    """The precision and recall of each gold long form, by its dictionary and its exact string. One that is never
    predicted has precision 1, as in the task."""
    gold = Counter((answer.dictionary, answer.gold) for answer in answers)
    predicted = Counter((answer.dictionary, answer.predicted) for answer in answers)
    right = Counter((answer.dictionary, answer.gold) for answer in answers if answer.gold == answer.predicted)
    return {form: (right[form] / predicted[form] if predicted[form] else 1, right[form] / gold[form]) for form in gold}


def mean_f1(answers: Sequence[LabelPair]) -> float:
    """GLADIS's macro F1: the mean of each gold long form's own F1."""
    return fmean(harmonic_mean(pair) for pair in form_scores(answers).values())


def score(answers: Sequence[LabelPair]) -> Scores:
    precision, recall = (fsum(column) / len(column) for column in zip(*form_scores(answers).values(), strict=True))
    near = sum(answer.gold == answer.predicted or are_twins(answer.gold, answer.predicted) for answer in answers)
    return Scores(
        len(answers),
        precision,
        recall,
        2 * precision * recall / (precision + recall) if recall else 0.0,
        sum(answer.gold == answer.predicted for answer in answers) / len(answers),
        near / len(answers),
    )
