"""The losses of fine-tuning. Each is a sum over the items of a batch.

To add one, write a function and give it an entry in LOSSES. See docs/extending.md. Song's equations are those of the
paper in docs/pipelines.md, and Li's those of docs/models.md.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from acrowiki.evaluation.confidence import softmax
from acrowiki.models.config import Config
from acrowiki.models.encoder.lazy_torch import torch


class Scored(NamedTuple):
    """What a loss is given. An item is an example: its right candidate, and then some wrong ones."""

    logits: torch.Tensor
    """Of every candidate, item after item."""
    labels: torch.Tensor
    """For each of those: 1 if it is right, else 0."""
    sizes: Sequence[int]
    """Each item's number of candidates."""
    weights: torch.Tensor
    """One for each item."""
    projected: torch.Tensor | None = None
    """Each candidate's features after Li's equation 5, for a loss that `projects`."""

    def table(self) -> torch.Tensor:
        """The logits with a row for each item. The right one comes first, and -infinity fills a short row."""
        rows = list(torch.split(self.logits, list(self.sizes)))
        return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-math.inf)


def sigmoids(logits: Sequence[float]) -> NDArray[np.float64]:
    return softmax([[logit, 0] for logit in logits])[:, 0]


@dataclass(frozen=True)
class Loss:
    """One way to learn from scored candidates."""

    compute: Callable[[Scored, Config], torch.Tensor]
    scores: Callable[[Sequence[float]], NDArray[np.float64]] = softmax
    """From an example's logits to the scores that `predict` gives."""
    takes_pairs: bool = False
    """Whether an item is one candidate, right or wrong, rather than a whole example."""
    right_alone: bool = False
    """Whether an item has no wrong candidates. That needs logits which are log likelihoods."""
    projects: bool = False
    compares_examples: bool = False
    """Whether one item's loss depends on the others. Then splitting a batch into parts changes what is learned."""


def binary(scored: Scored, config: Config) -> torch.Tensor:
    """Song's equation 3."""
    functional = torch.nn.functional
    return functional.binary_cross_entropy_with_logits(scored.logits, scored.labels, scored.weights, reduction="sum")


def cross_entropy(scored: Scored, config: Config) -> torch.Tensor:
    """Of a softmax over an example's candidates."""
    table = scored.table()
    return ((table.logsumexp(1) - table[:, 0]) * scored.weights).sum()


def likelihood(scored: Scored, config: Config) -> torch.Tensor:
    """The negative log likelihood of the right candidate, as in a language model's own training."""
    return -(scored.logits * scored.weights).sum()


def two_sided(scored: Scored, config: Config) -> torch.Tensor:
    """The classification term of Li's equation 6: half the right candidate's loss, and half the wrong ones' mean."""
    softplus = torch.nn.functional.softplus
    items = torch.split(scored.logits, list(scored.sizes))
    sides = [softplus(-logits[0]) + softplus(logits[1:]).mean() for logits in items]
    return (torch.stack(sides) * scored.weights).sum() / 2


def pair_contrast(scored: Scored, config: Config) -> torch.Tensor:
    """The contrastive term of Li's equation 6: among all other pairs, each right one should pick the right ones."""
    assert scored.projected is not None
    items = len(scored.sizes)
    rights = scored.labels.argsort(descending=True, stable=True)[:items]
    directions = torch.nn.functional.normalize(scored.projected)
    is_self = rights[:, None] == torch.arange(len(directions), device=directions.device)
    likeness = directions[rights] @ directions.T / config.temperature
    log_shares = likeness.masked_fill(is_self, -math.inf).log_softmax(1).masked_fill(is_self, 0)
    of_other_rights = log_shares[:, rights].sum(1) / max(items - 1, 1)
    return -(of_other_rights * scored.weights).sum()


def contrastive(scored: Scored, config: Config) -> torch.Tensor:
    """Li's equation 6, where `contrastive_weight` is lambda."""
    share = config.contrastive_weight
    return (1 - share) * two_sided(scored, config) + share * pair_contrast(scored, config)


LOSSES = {
    "binary": Loss(binary, scores=sigmoids, takes_pairs=True),
    "softmax": Loss(cross_entropy),
    "likelihood": Loss(likelihood, right_alone=True),
    "contrastive": Loss(contrastive, scores=sigmoids, projects=True, compares_examples=True),
}
