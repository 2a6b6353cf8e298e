"""Poolings: how the states of a sequence's tokens become one candidate's features, or its logit.

To add one, write a function and give it an entry in POOLINGS. See docs/extending.md.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto
from typing import NamedTuple

from acrowiki.models.encoder.lazy_torch import torch

_SUM_SCALE = 0.25
"""A mean hides one wrong token in a long candidate, and a sum does not. Scaled so, the two start alike in size."""


class Reads(Flag):
    """The tokens whose states a pooling reads. Speed-ups leave the states of the others unfinished."""

    FIRST = auto()
    SPAN = auto()
    ANY = auto()


class Candidates(NamedTuple):
    """What a pooling is given. Each tensor has a row for each candidate, and a column for each token."""

    states: torch.Tensor
    """The encoder's last states, with a third dimension of its hidden size."""
    span: torch.Tensor
    """True for the candidate's own tokens."""
    tokens: torch.Tensor
    """True for all but padding."""


@dataclass(frozen=True)
class Pooling:
    """One way to read a candidate off the encoder's states."""

    features: Callable[[Candidates], torch.Tensor] | None
    """A row for each candidate, which the head turns into a logit."""
    width: int = 1
    """Of that row, as a multiple of the hidden size."""
    reads: Reads = Reads.ANY
    from_token_scores: Callable[[torch.Tensor, torch.Tensor], torch.Tensor] | None = None
    """A linear head can score each token first. This makes logits of those scores and of `span`."""
    token_scores: int = 1
    """How many the head gives each token."""


def first_token(candidates: Candidates) -> torch.Tensor:
    return candidates.states[:, 0]


def span_mean(candidates: Candidates) -> torch.Tensor:
    span = candidates.span
    return (candidates.states * span[:, :, None]).sum(1) / span.sum(1, keepdim=True)


def first_and_span(candidates: Candidates) -> torch.Tensor:
    """Li's equation 4."""
    return torch.cat([first_token(candidates), span_mean(candidates)], 1)


def mean_score(scores: torch.Tensor, span: torch.Tensor) -> torch.Tensor:
    shares = scores[:, :, 0] / span.sum(1, keepdim=True)
    return (shares * span).sum(1)


def mean_and_sum_of_scores(scores: torch.Tensor, span: torch.Tensor) -> torch.Tensor:
    shares = scores[:, :, 0] / span.sum(1, keepdim=True) + _SUM_SCALE * scores[:, :, 1]
    return (shares * span).sum(1)


POOLINGS = {
    "first": Pooling(first_token, reads=Reads.FIRST),
    "span": Pooling(span_mean, reads=Reads.SPAN, from_token_scores=mean_score),
    "span+sum": Pooling(None, reads=Reads.SPAN, from_token_scores=mean_and_sum_of_scores, token_scores=2),
    "joined": Pooling(first_and_span, width=2, reads=Reads.FIRST | Reads.SPAN),
}
