"""Bounded storage where no threshold gives it: each long form keeps only a reserve of its mentions and uses.

The reserve is a uniform sample that does not depend on `--seed`, which then chooses within it. So a new
seed needs no new scan. A larger N_s adds whole tiers of POOL mentions, so W_k stays inside every larger W.
"""

from collections.abc import Sequence
from typing import NamedTuple

from acrowiki.weak.scan.frequent import split_sample
from acrowiki.weak.scan.sample import POOL, UsableMention, distinct_wordings, priority

_SEED = 0


def reserve_size(ns: int) -> int:
    tiers = (ns + POOL - 1) // POOL
    return tiers * POOL


def draw_reserve(mentions: Sequence[UsableMention], size: int) -> tuple[list[UsableMention], int]:
    """The mentions that stay, in their order, and how many are let go."""
    ordered = distinct_wordings(mentions, _SEED)
    return ordered[:size], sum(usable.copies for usable in ordered[size:])


class Shrunk(NamedTuple):
    """What stays of an entry's mentions, once they have grown to twice its reserve."""

    kept: list[UsableMention]
    left_out: int
    last_place: bytes | None
    """The place that a mention must beat, if the reserve is full."""


def shrink(mentions: Sequence[UsableMention], size: int, may_retire: bool) -> Shrunk:
    """Keep the reserve, and also the sample that the long form will need if it turns out to be frequent."""
    sample: list[UsableMention] = []
    if may_retire:
        sample, mentions = split_sample(mentions)
    reserve, left_out = draw_reserve(mentions, size)
    last_place = place_of(reserve[-1].wording) if len(reserve) == size else None
    return Shrunk(reserve + sample, left_out, last_place)


def place_of(wording: bytes) -> bytes:
    """A mention placed after the last of a full reserve can never enter it."""
    return priority(wording, _SEED)
