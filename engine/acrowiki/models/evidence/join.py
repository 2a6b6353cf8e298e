"""The one sum: all the evidence for an acronym as one table of features. See docs/models.md."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from acrowiki.evaluation.confidence import softmax
from acrowiki.models.evidence.dictionary_fit import FIT_FEATURES, fit_columns
from acrowiki.models.evidence.doubt import Doubt
from acrowiki.models.evidence.weights import Features, Weights
from acrowiki.models.general.features import LANGUAGE_MODEL_FEATURES
from acrowiki.models.lexical.features import FeatureMaker

# listed_count is how common the dictionary says that a meaning is. mentions is how often the document has a phrase that
# `general` proposes.
JOINED = "profiles", "none", "listed_count", "mentions", "encoder", *FIT_FEATURES, *LANGUAGE_MODEL_FEATURES
Columns = Mapping[str, ArrayLike]
"""Some of those. One whose name starts with "none" is a number, and any other has one for each candidate."""
_LOWEST_SHARE = np.exp(-20)
_MERGED_TWIN = -1000
"""It must never be chosen, whatever the profiles say."""


class Joiner:
    """Joins the profiles' logits with what the dictionary, the document and a network say."""

    def __init__(self, maker: FeatureMaker, profile_weights: Weights) -> None:
        self.maker = maker
        self.profile_weights = profile_weights

    def of_profiles(self, doubt: Doubt) -> Features:
        return self.maker.features(doubt.acronym, doubt.candidates, doubt.reading)

    def joined(self, doubt: Doubt, of_profiles: Features, of_network: Columns) -> Features:
        logits = of_profiles.logits(self.profile_weights)
        mentions = [doubt.phrases.get(form, 0) for form in doubt.candidates]
        columns: dict[str, ArrayLike] = {"none": 1, "mentions": np.log1p(mentions)}
        if doubt.counts:
            columns["listed_count"] = np.log((np.array(doubt.counts) + 1) / (np.mean(doubt.counts) + 1))
        likeness = self.maker.likeness_to_corpus(doubt.reading)
        of_dictionary = fit_columns(doubt, of_profiles, logits, likeness, self.maker.agreement)
        table = np.zeros((len(logits), len(JOINED)))
        table[:, JOINED.index("profiles")] = logits - of_profiles.offsets
        for name, values in {**columns, **of_dictionary, **of_network}.items():
            rows = slice(-1, None) if name.startswith("none") else slice(-1)
            table[rows, JOINED.index(name)] = values
        return Features(JOINED, table, of_profiles.offsets, of_profiles.words)


def encoder_columns(logits: Sequence[Sequence[float]]) -> Columns:
    """Give the mean of an encoder's log shares, over the uses that it read.

    So it chooses among the candidates, and leaves it to the other features whether any is right.
    """
    log_shares = np.log(np.maximum(softmax(logits), _LOWEST_SHARE)).mean(0)
    log_shares[np.isinf(logits[0])] = _MERGED_TWIN
    return {"encoder": log_shares - log_shares.max()}
