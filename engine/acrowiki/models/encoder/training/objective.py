"""What the training loop learns: a module that gives the loss of a batch."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import torch

from acrowiki.models.config import Config
from acrowiki.models.encoder.hardware import to_device
from acrowiki.models.encoder.training.batches import Batches
from acrowiki.models.encoder.training.sampling import TrainingItem


class Objective(torch.nn.Module):
    """Called with some items, it gives their summed loss. Its inputs end with the `valid` rows for validation."""

    def __init__(self, config: Config, batches: Batches, valid: int) -> None:
        super().__init__()
        self.config = config
        self.batches = batches
        self.inputs = batches.inputs
        self.valid = range(len(self.inputs.examples) - valid, len(self.inputs.examples))

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def tensor(self, values: Iterable[float]) -> torch.Tensor:
        return to_device(torch.tensor(list(values), dtype=torch.float32), self.device)

    def weights_of(self, items: Sequence[TrainingItem]) -> torch.Tensor:
        return self.tensor(item.weight for item in items)

    def encoders(self) -> list[Any]:
        """Those that learn."""
        return []

    def new_layers(self) -> list[torch.nn.Module]:
        """Those that learn at `head_learning_rate`."""
        return []

    def logits(self, numbers: Sequence[int]) -> Iterator[list[float]]:
        """Of the candidates of these examples, for validation."""
        return iter(())
