"""torch, imported on first use. The tables of poolings and losses take it from here, since settings are checked
against them before torch is needed, and where it is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Any

from acrowiki.errors import AcrowikiError

if TYPE_CHECKING:
    import torch as torch
else:

    class _DeferredTorch:
        """Stands in for the module."""

        def __getattr__(self, name: str) -> Any:
            return getattr(import_module("torch"), name)

    torch = _DeferredTorch()


@contextmanager
def needing_torch(needer: str = "A model with an encoder") -> Iterator[None]:
    """Around the import of a module that needs the `train` extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise AcrowikiError(
            f"{needer} needs the package {error.name}, which is not installed. Install acrowiki's train extra: in its "
            "checkout, run pip install '.[train]' or make install. A model from train --config lexical needs none."
        ) from None
