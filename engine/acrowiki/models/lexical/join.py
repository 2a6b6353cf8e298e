"""Joining an encoder's scores with those of profiles, by three weights that are fitted on held-out rows."""

from collections.abc import Mapping, Sequence

import numpy as np

from acrowiki.datasets.example import Example
from acrowiki.evaluation.confidence import softmax
from acrowiki.models.lexical.features import FEATURES, FeatureMaker, Features
from acrowiki.models.lexical.questions import Asked, ask, hidden_case, listed_case, questions_of
from acrowiki.models.lexical.weights import Case, Weights, fit_weights, logits_of, shipped_weights

JOINED = "encoder", "profiles", "none"
_PULL = 20
_FEWEST_REAL_USES = 20
_LOWEST_SHARE = np.exp(-20)
"""In place of the 0 of a merged twin."""


def joined(of_profiles: Features, weights: Weights, encoder_logits: Sequence[Sequence[float]]) -> Features:
    """`encoder_logits` has a row for each use that the encoder read.

    The encoder gives the mean of its log shares. So it chooses among the candidates, and leaves it to the profiles
    whether any is right.
    """
    log_shares = np.log(np.maximum(softmax(encoder_logits), _LOWEST_SHARE)).mean(0)
    table = np.zeros((len(of_profiles.table), len(JOINED)))
    table[:-1, 0] = log_shares - log_shares.max()
    table[:, 1] = logits_of(of_profiles, weights, FEATURES)
    table[-1, 2] = 1
    return Features(of_profiles.length, table, np.zeros(len(table)))


def fit_join(
    maker: FeatureMaker,
    weights: Weights,
    held_out: Mapping[Example, Sequence[float]],
    in_profiles: Sequence[Example],
) -> Weights:
    """`held_out` gives the encoder's logits for rows that it has not trained on. Those of W are among the rows
    `in_profiles`, and their articles are left out when they are asked about."""
    articles = {row.origin for row in held_out}
    known = [row for row in in_profiles if row.origin in articles]
    known_articles = {row.origin for row in known}
    rows = [*known, *(row for row in held_out if row.origin not in known_articles)]
    with_swapped = sum(not row.is_swapped for row in held_out) < _FEWEST_REAL_USES
    cases = []
    for question in questions_of(rows, with_swapped):
        logits = np.array([held_out[row] for row in question.rows if row in held_out])
        if not logits.size:
            continue
        asked = ask(maker, question, question.example.origin in known_articles)
        if asked.is_listed:
            cases.append(listed_case(asked._replace(features=joined(asked.features, weights, logits.tolist()))))
        if question.rivals:
            cases.append(_without_its_meaning(asked, weights, logits[:, question.rivals].tolist()))
    return fit_weights(cases, shipped_weights("join"), JOINED, _PULL)


def _without_its_meaning(asked: Asked, weights: Weights, logits: Sequence[Sequence[float]]) -> Case:
    case = hidden_case(asked) if asked.is_listed else hidden_case(asked, weight=1)
    return case._replace(features=joined(case.features, weights, logits))
