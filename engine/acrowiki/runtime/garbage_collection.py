"""Holding the garbage collector back, for work that makes very many small objects with no cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


@contextmanager
def with_rare_collections() -> Iterator[None]:
    """Python's own threshold has it walk a large dictionary, or a piece's findings, again and again."""
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@contextmanager
def without_collections() -> Iterator[None]:
    """Rows hold no cycles, yet the garbage collector would walk all of them again each time they grew by a quarter."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
