"""Choosing whole groups of rows to hold out.

The choice is by a hash with no seed, so that runs with different seeds are compared on the same rows.
"""

from collections.abc import Mapping
from hashlib import blake2b


def choose_held(sizes: Mapping[str, int], rows: float) -> set[str]:
    """Groups that have about so many rows together. Of two or more, it takes at least one and leaves at least one."""
    order = sorted(sizes, key=lambda group: blake2b(group.encode("utf-8")).digest())
    held = set[str]()
    for group in order:
        if sizes[group] < 2 * rows and len(held) < len(order) - 1:
            held.add(group)
            rows -= sizes[group]
    return held or {min(order, key=sizes.__getitem__)}
