"""The usual objective: teach a scorer to choose the right candidate."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch

from acrowiki.models.config import Config
from acrowiki.models.encoder.network.batch import TokenBatch
from acrowiki.models.encoder.network.scorer import Output, Scorer
from acrowiki.models.encoder.network.scoring import score_examples
from acrowiki.models.encoder.training.batches import Batches
from acrowiki.models.encoder.training.guidance import Guide
from acrowiki.models.encoder.training.losses import LOSSES, Scored
from acrowiki.models.encoder.training.objective import Objective
from acrowiki.models.encoder.training.sampling import TrainingItem


class FineTuning(Objective):
    """A scorer with its loss."""

    def __init__(self, scorer: Scorer, config: Config, batches: Batches, valid: int) -> None:
        super().__init__(config, batches, valid)
        self.scorer = scorer
        self._loss = LOSSES[config.loss]
        self.guide = Guide(scorer.encoder) if config.guided else None
        self.projection = None
        if self._loss.projects:  # Li's equation 5. Only training reads it.
            size = scorer.encoder.config.hidden_size
            self.projection = torch.nn.Sequential(
                torch.nn.Linear(scorer.width, size, bias=False),
                torch.nn.ReLU(),
                torch.nn.Linear(size, size, bias=False),
            )

    def encoders(self) -> list[Any]:
        return self.scorer.encoders()

    def new_layers(self) -> list[torch.nn.Module]:
        return [layer for layer in (self.scorer.head, self.projection, self.guide) if layer is not None]

    def logits(self, numbers: Sequence[int]) -> Iterator[list[float]]:
        return score_examples(self.scorer, self.inputs, numbers)

    def forward(self, items: Sequence[TrainingItem]) -> torch.Tensor:
        batch = self.inputs.batch(self.batches.sequences(items), self.device)
        if not self.config.adversarial:
            return self._loss_of(items, batch)
        # The fast gradient method: the same batch again, with its embeddings moved the way that hurts most.
        size = self.scorer.encoder.get_input_embeddings().weight.shape[1]
        nudge = torch.zeros(*batch.ids.shape, size, device=self.device, requires_grad=True)
        loss = self._nudged_loss_of(items, batch, nudge)
        (slope,) = torch.autograd.grad(loss, nudge, retain_graph=True)
        uphill = torch.nn.functional.normalize(slope.flatten(1)).view_as(slope)
        return (loss + self._nudged_loss_of(items, batch, self.config.adversarial * uphill)) / 2

    def _nudged_loss_of(self, items: Sequence[TrainingItem], batch: TokenBatch, nudge: torch.Tensor) -> torch.Tensor:
        embeddings = self.scorer.encoder.get_input_embeddings()
        with embeddings.register_forward_hook(lambda _, __, embedded: embedded + nudge):
            return self._loss_of(items, batch)

    def _loss_of(self, items: Sequence[TrainingItem], batch: TokenBatch) -> torch.Tensor:
        if self.guide is None:
            return self._loss_of_output(items, self.scorer(batch))
        output, guide_logits = self.guide.run_beside(self.scorer, batch)
        return self._loss_of_output(items, output) + self._loss_of_output(items, output._replace(logits=guide_logits))

    def _loss_of_output(self, items: Sequence[TrainingItem], output: Output) -> torch.Tensor:
        labels = self.tensor(form == item.right for item in items for form in item.forms)
        scored = Scored(output.logits, labels, [len(item.forms) for item in items], self.weights_of(items))
        with torch.autocast(self.device.type, enabled=False):
            if self.projection is not None:
                scored = scored._replace(projected=self.projection(output.features))
            return self._loss.compute(scored, self.config)
