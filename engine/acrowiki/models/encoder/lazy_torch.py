"""torch, imported on first use. The tables of poolings and losses take it from here, since settings are checked
against them before torch is needed, and where it is not installed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import torch as torch
else:

    class _DeferredTorch:
        """Stands in for the module."""

        def __getattr__(self, name: str) -> Any:
            return getattr(import_module("torch"), name)

    torch = _DeferredTorch()
