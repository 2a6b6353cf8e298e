"""The losses, as functions of tensors. Each is a sum over examples, whose right candidate comes first.

Song's equations are those of the paper in docs/paper.md, and Li's those of docs/simclad.md.
"""

from collections.abc import Sequence

import torch
from torch.nn import functional


def _by_example(logits: torch.Tensor, sizes: Sequence[int]) -> list[torch.Tensor]:
    return list(torch.split(logits, list(sizes)))


def binary(logits: torch.Tensor, labels: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    """Song's equation 3. Here each pair is an example."""
    return functional.binary_cross_entropy_with_logits(logits, labels, weights, reduction="sum")


def softmax(logits: torch.Tensor, sizes: Sequence[int], weights: torch.Tensor) -> torch.Tensor:
    """`sizes` gives each example's number of candidates."""
    rows = torch.nn.utils.rnn.pad_sequence(_by_example(logits, sizes), batch_first=True, padding_value=-torch.inf)
    return ((rows.logsumexp(1) - rows[:, 0]) * weights).sum()


def phrase_logits(masks: torch.Tensor, phrases: torch.Tensor, sizes: Sequence[int], temperature: float) -> torch.Tensor:
    """The cosine of the student's state at each mask to the teacher's for each candidate, over the temperature."""
    own = masks.repeat_interleave(torch.tensor(sizes, device=masks.device), 0)
    return functional.cosine_similarity(own, phrases) / temperature


def phrase_contrastive(
    masks: torch.Tensor, phrases: torch.Tensor, sizes: Sequence[int], temperature: float, weights: torch.Tensor
) -> torch.Tensor:
    """Li's equation 2."""
    return softmax(phrase_logits(masks, phrases, sizes, temperature), sizes, weights)


def masked_words(logits: torch.Tensor, words: torch.Tensor, rows: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    """MLM: for each example, the mean over its hidden tokens. `rows` gives each token's example."""
    each = functional.cross_entropy(logits, words, reduction="none")
    return (each * weights[rows] / torch.bincount(rows)[rows]).sum()


def next_sentence(logits: torch.Tensor, follows: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    """NSP. The first logit of BERT's head says that the second sentence follows."""
    return (functional.cross_entropy(logits, (~follows).long(), reduction="none") * weights).sum()


def two_sided(logits: torch.Tensor, sizes: Sequence[int], weights: torch.Tensor) -> torch.Tensor:
    """The classification term of Li's equation 6: half the right candidate's loss, and half the wrong ones' mean."""
    sides = [functional.softplus(-own[0]) + functional.softplus(own[1:]).mean() for own in _by_example(logits, sizes)]
    return (torch.stack(sides) * weights).sum() / 2


def pair_contrastive(
    projected: torch.Tensor, sizes: Sequence[int], temperature: float, weights: torch.Tensor
) -> torch.Tensor:
    """The contrastive term of Li's equation 6: among all other pairs, each right one should pick the right ones."""
    anchors = torch.tensor([0, *sizes[:-1]], device=projected.device).cumsum(0)
    unit = functional.normalize(projected)
    is_self = anchors[:, None] == torch.arange(len(unit), device=unit.device)
    chances = (unit[anchors] @ unit.T / temperature).masked_fill(is_self, -torch.inf).log_softmax(1)
    rights = chances.masked_fill(is_self, 0)[:, anchors].sum(1) / max(len(sizes) - 1, 1)
    return -(rights * weights).sum()


def contrastive_fine_tuning(
    logits: torch.Tensor,
    projected: torch.Tensor,
    sizes: Sequence[int],
    temperature: float,
    share: float,
    weights: torch.Tensor,
) -> torch.Tensor:
    """Li's equation 6, where `share` is lambda."""
    contrast = pair_contrastive(projected, sizes, temperature, weights)
    return (1 - share) * two_sided(logits, sizes, weights) + share * contrast
