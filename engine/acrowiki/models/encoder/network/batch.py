"""Token sequences as padded tensors on the device."""

from collections.abc import Sequence
from typing import NamedTuple

import torch

from acrowiki.models.encoder.hardware import to_device
from acrowiki.models.encoder.network.formats import Tokens


class TokenBatch(NamedTuple):
    """What one encoder reads in one pass. Tensors have a row for each sequence, unless they say otherwise."""

    ids: torch.Tensor
    tokens: torch.Tensor
    """True for all but padding."""
    attention: torch.Tensor | None
    """The tokens that may be read, or where candidates share a sequence, those that each token may read. None
    where all may, which lets attention take its fastest path."""
    segments: torch.Tensor
    positions: torch.Tensor | None
    slots: torch.Tensor
    rows: torch.Tensor
    """For each candidate, its sequence."""
    spans: torch.Tensor
    """For each candidate, True for its tokens there."""
    partner: "TokenBatch | None" = None
    """The same for a second encoder."""


def make_batch(sequences: Sequence[Tokens], padding: int, device: torch.device) -> TokenBatch:
    """All its numbers go to the device in one copy, which nothing waits for."""
    width = max(len(sequence.ids) for sequence in sequences)
    has_positions = bool(sequences[0].positions)
    numbers: list[int] = []
    for sequence in sequences:
        gap = width - len(sequence.ids)
        numbers += len(sequence.ids), sequence.second_segment, sequence.slot, *sequence.ids, *[padding] * gap
        if has_positions:
            numbers += *sequence.positions, *[0] * gap
    for_sequences = len(numbers)
    for row, sequence in enumerate(sequences):
        for start, end in sequence.spans:
            numbers += row, start, end
    copied = to_device(torch.tensor(numbers), device)
    table = copied[:for_sequences].view(len(sequences), -1)
    lengths, second_segments, slots = table[:, :3].T
    rows, starts, ends = copied[for_sequences:].view(-1, 3).T

    ids = table[:, 3 : 3 + width].contiguous()
    places = torch.arange(width, device=device)
    tokens = places < lengths[:, None]
    spans = (places >= starts[:, None]) & (places < ends[:, None])
    segments = (places >= second_segments[:, None]).long()
    if not has_positions:
        is_padded = any(len(sequence.ids) < width for sequence in sequences)
        return TokenBatch(ids, tokens, tokens if is_padded else None, segments, None, slots, rows, spans)

    # The sentence reads itself, and a candidate reads the sentence and itself.
    owners = torch.zeros_like(ids).index_add_(0, rows, spans * starts[:, None])
    attention = tokens[:, None] & ((owners[:, None] == 0) | (owners[:, None] == owners[:, :, None]))
    return TokenBatch(ids, tokens, attention, segments, table[:, 3 + width :], slots, rows, spans)
