"""Grouping a stream, for work whose fixed cost many small items can share."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def in_batches(items: Iterable[Item], size_of: Callable[[Item], int], size: int) -> Iterator[list[Item]]:
    """A batch ends with the item that brings it to `size`. None is empty."""
    batch = []
    held = 0
    for item in items:
        batch.append(item)
        held += size_of(item)
        if held >= size:
            yield batch
            batch = []
            held = 0
    if batch:
        yield batch
