"""The difference between two systems, with a paired bootstrap interval over acronyms.

Rows of one acronym are right or wrong together, so acronyms are drawn, not rows. Both systems, with all their
seeds, are scored on the same draw. The interval is for the mean over these seeds, and says nothing of others.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from acrowiki.evaluation.metrics import LabelPair, form_scores

_DRAWS = 2000
_ENDS = 2.5, 97.5
Runs = Sequence[Sequence[LabelPair]]
"""A system's answers to the same rows, for each seed."""


@dataclass(frozen=True)
class Difference:
    base: float
    system: float
    low: float
    high: float
    """95% of the draws gave a difference from `low` to `high`."""
    seeds: list[float]
    """The difference for each seed."""


def _sums(answers: Sequence[LabelPair], groups: Sequence[int]) -> NDArray[np.float64]:
    """For each acronym: its rows, the right ones, its gold long forms, and their precisions and recalls added up."""
    sums, forms = np.zeros((max(groups) + 1, 5)), form_scores(answers)
    gold = Counter((answer.dictionary, answer.gold) for answer in answers)
    for answer, group in zip(answers, groups, strict=True):
        share = 1 / gold[form := (answer.dictionary, answer.gold)]  # two acronyms may list one long form
        sums[group] += 1, answer.gold == answer.predicted, share, share * forms[form][0], share * forms[form][1]
    return sums


def differences(base: Runs, system: Runs, acronyms: Sequence[Hashable]) -> dict[str, Difference]:
    """For `f1` and `accuracy`. `acronyms` holds that of each row."""
    numbers = {acronym: number for number, acronym in enumerate(dict.fromkeys(acronyms))}
    groups, size = [numbers[acronym] for acronym in acronyms], len(numbers)
    draws = np.vstack([np.ones(size), np.random.default_rng(0).multinomial(size, [1 / size] * size, _DRAWS)])

    def scores(runs: Runs) -> dict[str, NDArray[np.float64]]:
        """By draw and seed. The first draw is the rows as they are."""
        rows, right, forms, precision, recall = np.array([draws @ _sums(run, groups) for run in runs]).T
        f1 = 2 * precision * recall / np.maximum(precision + recall, 1e-12) / forms
        return {"f1": f1, "accuracy": right / rows}

    before, found = scores(base), {}
    for name, after in scores(system).items():
        gains = after - before[name]
        low, high = np.percentile(gains[1:].mean(1), _ENDS).tolist()
        found[name] = Difference(float(before[name][0].mean()), float(after[0].mean()), low, high, gains[0].tolist())
    return found
