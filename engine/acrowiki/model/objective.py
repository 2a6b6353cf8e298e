"""What the training loop learns: a module that gives the loss of a batch. Here also is the usual one, fine-tuning."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch

from acrowiki.examples.evidence import Evidence
from acrowiki.model import losses
from acrowiki.model.batches import Batches
from acrowiki.model.config import Config
from acrowiki.model.inputs import Batch, Inputs
from acrowiki.model.scorer import Scorer
from acrowiki.model.units import Unit


class Objective(torch.nn.Module):
    """Called with some units, it gives their summed loss. `inputs` ends with the `valid` rows for validation."""

    def __init__(self, config: Config, inputs: Inputs, batches: Batches, valid: int) -> None:
        super().__init__()
        self.config, self.inputs, self.batches = config, inputs, batches
        self.valid = range(len(inputs.examples) - valid, len(inputs.examples))

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def weights_of(self, units: Sequence[Unit]) -> torch.Tensor:
        return torch.tensor([float(unit.weight) for unit in units], device=self.device)

    def new_layers(self) -> list[torch.nn.Module]:
        """Those that learn at `head_learning_rate`."""
        return []

    def logits(self, number: int) -> list[float]:
        """Of an example's candidates, for validation."""
        return []


class FineTuning(Objective):
    def __init__(
        self, scorer: Scorer, config: Config, inputs: Inputs, batches: Batches, valid: int, evidence: Evidence
    ) -> None:
        super().__init__(config, inputs, batches, valid)
        self.scorer, self._evidence, self.projection = scorer, evidence, None
        if self.config.loss == "contrastive":  # Li's equation 5. Only training reads it.
            size = scorer.encoder.config.hidden_size
            layers = (
                torch.nn.Linear(scorer.width, size, bias=False),
                torch.nn.ReLU(),
                torch.nn.Linear(size, size, bias=False),
            )
            self.projection = torch.nn.Sequential(*layers)

    def new_layers(self) -> list[torch.nn.Module]:
        return [self.scorer.head, *filter(None, [self.projection])]

    def logits(self, number: int) -> list[float]:
        return self.scorer.score(self.inputs, number, self._evidence)

    def forward(self, units: Sequence[Unit]) -> torch.Tensor:
        batch = self.inputs.batch(self.batches.sequences(units), self.device)
        if not self.config.adversarial:
            return self._loss(units, batch)
        # The fast gradient method: the same batch again, with its embeddings moved the way that hurts most.
        size = self.scorer.encoder.config.hidden_size
        nudge = torch.zeros(*batch.ids.shape, size, device=self.device, requires_grad=True)
        with _added_to_embeddings(self.scorer.encoder, nudge):
            loss = self._loss(units, batch)
        (slope,) = torch.autograd.grad(loss, nudge, retain_graph=True)
        nudge = self.config.adversarial * torch.nn.functional.normalize(slope.flatten(1)).view_as(slope)
        with _added_to_embeddings(self.scorer.encoder, nudge):
            return (loss + self._loss(units, batch)) / 2

    def _loss(self, units: Sequence[Unit], batch: Batch) -> torch.Tensor:
        config, sizes, weights = self.config, [len(unit.forms) for unit in units], self.weights_of(units)
        if self.projection:
            logits, features = self.scorer(batch, with_features=True)
            with torch.autocast(self.device.type, enabled=False):
                return losses.contrastive_fine_tuning(
                    logits, self.projection(features), sizes, config.temperature, config.contrastive_weight, weights
                )
        logits = self.scorer(batch)
        if config.loss == "softmax":
            return losses.softmax(logits, sizes, weights)
        return losses.binary(logits, logits.new_tensor([unit.forms[0] == unit.right for unit in units]), weights)


@contextmanager
def _added_to_embeddings(encoder: Any, nudge: torch.Tensor) -> Iterator[None]:
    with encoder.get_input_embeddings().register_forward_hook(lambda _, __, embedded: embedded + nudge):
        yield
