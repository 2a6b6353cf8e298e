"""W as evidence: how much a sentence is like W's sentences for each candidate. It needs no model and no training.

A sentence's likeness to a candidate's rows is measured against its likeness to all rows of their dictionary, so
that text far from Wikipedia does not count against whatever W covers. docs/models.md gives the method.
"""

import math
import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from acrowiki.dictionary.folding import fold
from acrowiki.examples.example import Example
from acrowiki.examples.meanings import Meanings

_WORD = re.compile(r"[^\W\d_]{2,}")
_STEM = 5
_REACH = 1000
"""Characters on each side of the acronym."""
_DOUBT = 2
"""Rows of no opinion that each candidate is given, so that one row says less than ten."""
_EVEN = 0.8
"""The likeness that counts for nothing. With less, a rival that W covers gains on a right answer that it lacks."""


def _terms(example: Example) -> list[str]:
    """The starts of its words, and the two words that touch the acronym."""
    before = fold(example.sentence[max(example.start - _REACH, 0) : example.start])
    after = fold(example.sentence[example.end : example.end + _REACH])
    terms = {word[:_STEM] for word in _WORD.findall(f"{before} {after}")}
    return sorted({*terms, *(f"<{word}" for word in before.split()[-1:]), *(f">{word}" for word in after.split()[:1])})


class _Rows:
    """Those of one dictionary, as TF-IDF vectors."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self.meanings, holders = Meanings(examples), defaultdict[str, list[int]](list)
        for number, example in enumerate(examples):
            for term in _terms(example):
                holders[term].append(number)
        self._terms = {
            term: (np.array(rows), math.log((len(examples) + 1) / len(rows)) ** 2) for term, rows in holders.items()
        }
        squares = np.full(len(examples), 1e-12)
        for rows, weight in self._terms.values():
            squares[rows] += weight
        self._lengths = np.sqrt(squares)

    def likeness(self, example: Example) -> NDArray[np.float64]:
        """To each row, in deviations from the mean."""
        products = np.zeros(len(self._lengths))
        for rows, weight in filter(None, map(self._terms.get, _terms(example))):
            products[rows] += weight
        products /= self._lengths
        return (products - float(products.mean())) / max(float(products.std()), 1e-9)


class Evidence:
    def __init__(self, weak: Sequence[Example]) -> None:
        groups = defaultdict[str, list[Example]](list)
        for example in sorted(weak, key=lambda example: (example.dictionary, example.sentence, example.start)):
            groups[example.dictionary].append(example)
        self._rows = {name: _Rows(examples) for name, examples in groups.items()}

    def scores(self, example: Example) -> list[float]:
        """For each candidate, a term to add to its logit: 0 for one with no rows."""
        own, candidates = self._rows.get(example.dictionary), example.candidates
        if not own or not any(own.meanings.covered(candidates)):  # such as a later edition of the glossary
            own = max(self._rows.values(), key=lambda rows: sum(rows.meanings.covered(candidates)), default=None)
        if not own or not any(found := own.meanings.rows(candidates)) or not (likeness := own.likeness(example)).any():
            return [0.0] * len(candidates)
        return [
            math.asinh(likeness[rows].sum() / math.sqrt(len(rows) + _DOUBT)) - _EVEN if rows else 0.0 for rows in found
        ]
