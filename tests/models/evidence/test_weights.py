"""Features and their weights, worked out by hand."""

import math

import numpy as np
import pytest

from acrowiki.models.evidence.weights import LENGTHS, Case, Features, fit_weights


def marking_the_first_row(words):
    return Features(("x", "y"), np.array([[1.0, 1.0], [0.0, 0.0]]), np.zeros(2), words)


def test_fitting_by_hand():
    """A feature that marks the right row 3 times in 4 gets the weight ln 3, unless the prior holds it."""
    features = marking_the_first_row(100_000)
    cases = [Case(features, frozenset({0}), 3), Case(features, frozenset({1}))]
    prior = {key: {"x": 5} for key in LENGTHS}
    weights = [fit_weights(cases, prior, pull)["document"]["x"] for pull in (1e-6, 1e6)]
    assert weights == pytest.approx([math.log(3), 5], abs=1e-3)


def test_a_fixed_weight_counts_and_a_tie_moves_both_lengths():
    features = marking_the_first_row(100_000)
    cases = [Case(features, frozenset({0}), 3), Case(features, frozenset({1}))]
    fitted = fit_weights(cases, {key: {"x": 0, "y": 2} for key in LENGTHS}, 1e-6, free=["x"], tie=100)
    assert fitted == {key: {"x": pytest.approx(math.log(3) - 2, abs=0.001)} for key in LENGTHS}


def test_no_word_of_a_text_switches_the_weights():
    weights = {"sentence": {"x": 0}, "document": {"x": 1}}
    logits = [marking_the_first_row(words).logits(weights)[0] for words in range(2000)]
    assert (logits[0], logits[60], logits[-1]) == pytest.approx((0, 0.5, 1), abs=1e-3)
    assert 0 < np.diff(logits).min() < np.diff(logits).max() < 0.02
