"""The model: an encoder, and a linear layer that scores one candidate (equation 2, before the sigmoid)."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from acrowiki.examples.evidence import Evidence
from acrowiki.examples.example import Example
from acrowiki.model.config import Config
from acrowiki.model.encoder import load_encoder, quietly
from acrowiki.model.families import encode, layers_of
from acrowiki.model.inputs import Batch, Inputs
from acrowiki.model.likelihood import Likelihood
from acrowiki.model.tokens import Speller

_HEAD = "head.safetensors"
_SCORED_TOGETHER = 64
_SUM_SCALE = 0.25
"""A mean hides one wrong token in a long candidate, and a sum does not. Scaled so, the two start alike in size."""


class Scorer(torch.nn.Module):
    def __init__(self, source: str, config: Config, is_trained: bool) -> None:
        """`source` is a model folder if `is_trained`, and else what --encoder takes."""
        super().__init__()
        self.config = config
        saved = load_file(Path(source, _HEAD)) if is_trained else None
        wants_likelihood = config.format == "masked" and not is_trained
        self.encoder, self.tokenizer, self.likelihood = load_encoder(source, config, is_trained, wants_likelihood)
        self._speller = Speller(self.tokenizer)
        self.head = torch.nn.Linear(self.encoder.config.hidden_size, 1 + (config.pooling == "span+sum"))
        if saved:
            self.head.load_state_dict({name: saved.pop(name) for name in ("weight", "bias")})
            self.likelihood = Likelihood(self.encoder.config, saved) if saved and config.format == "masked" else None
        elif self.likelihood:  # so that training starts from the likelihood alone
            torch.nn.init.zeros_(self.head.weight)
            torch.nn.init.zeros_(self.head.bias)

    def inputs(self, examples: Sequence[Example]) -> Inputs:
        return Inputs(examples, self._speller, self.config, masks=bool(self.likelihood))

    def freeze(self) -> None:
        """Leave only the `trained_layers` and the head to be trained."""
        if self.config.trained_layers:
            self.encoder.requires_grad_(False)
            for layer in layers_of(self.encoder)[-self.config.trained_layers :]:
                layer.requires_grad_(True)

    def forward(self, batch: Batch) -> torch.Tensor:
        """A logit for each candidate, in 32 bits even under autocast."""
        states = encode(self.encoder, batch).float()
        with torch.autocast(states.device.type, enabled=False):
            if self.config.pooling == "first":
                return cast(torch.Tensor, self.head(states[:, 0])[:, 0])
            each, *summed = self.head(states).unbind(2)
            if self.likelihood:
                masks = states[torch.arange(len(states), device=states.device), batch.slots]
                each = each + self.likelihood(masks, batch.ids, self.encoder.get_input_embeddings()(batch.ids))
            each = each[batch.rows] / batch.spans.sum(1, keepdim=True)
            each = each + _SUM_SCALE * summed[0][batch.rows] if summed else each
            return cast(torch.Tensor, (each * batch.spans).sum(1))

    @torch.no_grad()
    def score(self, inputs: Inputs, number: int, evidence: Evidence) -> list[float]:
        """The logit of each candidate, in evaluation mode. Of merged twins, all but one have minus infinity.

        A batch's shape changes the rounding, so an example is never batched with another, and its candidates
        are put in a fixed order. Its scores then depend on nothing else, to the last bit.
        """
        example, spellings = inputs.examples[number], inputs.spellings(number)
        readings = {form: inputs.reading(number, form) for form in spellings.values()}
        distinct = {reading: form for form, reading in readings.items()}  # those that read the same must tie
        forms, logits = list(distinct.values()), list[float]()
        for start in range(0, len(forms), _SCORED_TOGETHER):
            sequences = inputs.tokens(number, forms[start : start + _SCORED_TOGETHER])
            logits += self(inputs.batch(sequences, self.head.weight.device)).tolist()
        own = dict(zip(distinct, logits, strict=True))
        return [
            own[readings[form]] + self.config.evidence * support if spellings[form] == form else -math.inf
            for form, support in zip(example.candidates, evidence.scores(example), strict=True)
        ]

    def probabilities(self, logits: Sequence[float]) -> list[float]:
        values = torch.tensor(logits, dtype=torch.float64)
        return (values.sigmoid() if self.config.loss == "binary" else values.softmax(0)).tolist()

    def save(self, folder: Path) -> None:
        try:
            with quietly():
                self.encoder.save_pretrained(folder)
                self.tokenizer.save_pretrained(folder)
            save_file(
                self.head.state_dict() | (self.likelihood.state_dict() if self.likelihood else {}), folder / _HEAD
            )
        except SafetensorError as error:
            raise OSError(str(error)) from None
