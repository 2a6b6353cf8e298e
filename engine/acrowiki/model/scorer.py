"""The model: an encoder or two, and a head that scores one candidate (Song's equation 2, before the sigmoid)."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, cast

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from acrowiki.examples.evidence import Evidence
from acrowiki.examples.example import Example
from acrowiki.model.config import Config
from acrowiki.model.encoder import load_encoder, save_encoder
from acrowiki.model.families import encode, freeze
from acrowiki.model.inputs import Batch, Inputs
from acrowiki.model.likelihood import Likelihood
from acrowiki.model.tokens import Speller

_HEAD, _SECOND = "head.safetensors", "second-encoder"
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
        self._spellers, self.second_encoder = [Speller(self.tokenizer)], None
        if config.second_encoder:
            second = str(Path(source, _SECOND)) if is_trained else config.second_encoder
            self.second_encoder, tokenizer, _ = load_encoder(second, config, is_trained, wants_likelihood=False)
            self._spellers.append(Speller(tokenizer))
        self.width = sum(encoder.config.hidden_size for encoder in self.encoders()) * (1 + (config.pooling == "joined"))
        """Of a candidate's features."""
        self.head = _head(self.width, config)
        if saved:
            self.head.load_state_dict({name: saved.pop(name) for name in self.head.state_dict()})
            self.likelihood = Likelihood(self.encoder.config, saved) if saved and config.format == "masked" else None
        elif self.likelihood:  # so that training starts from the likelihood alone
            for weight in self.head.parameters():
                torch.nn.init.zeros_(weight)

    def encoders(self) -> list[Any]:
        return [self.encoder, *([] if self.second_encoder is None else [self.second_encoder])]

    def inputs(self, examples: Sequence[Example]) -> Inputs:
        partner = Inputs(examples, self._spellers[1], self.config) if self._spellers[1:] else None
        return Inputs(examples, self._spellers[0], self.config, bool(self.likelihood), partner)

    def freeze(self) -> None:
        """Leave only the `trained_layers` and the head to be trained."""
        for encoder in self.encoders():
            if self.config.trained_layers:
                freeze(encoder, self.config.trained_layers)

    def forward(self, batch: Batch, with_features: bool = False) -> Any:
        """A logit for each candidate, in 32 bits even under autocast; and on request the features that gave it."""
        batches = [batch, *filter(None, [batch.partner])]
        states = [encode(encoder, own).float() for encoder, own in zip(self.encoders(), batches, strict=True)]
        with torch.autocast(batch.ids.device.type, enabled=False):
            if self.config.scores_tokens:
                return self._from_tokens(states[0], batch)
            features = torch.cat(
                [part for pair in zip(states, batches, strict=True) for part in self._pooled(*pair)], 1
            )
            logits = self.head(features)[:, 0]
            return (logits, features) if with_features else logits

    def _pooled(self, states: torch.Tensor, batch: Batch) -> Iterator[torch.Tensor]:
        """`joined` is Li's equation 4."""
        if self.config.pooling != "span":
            yield states[batch.rows, 0]
        if self.config.pooling != "first":
            yield (states[batch.rows] * batch.spans[:, :, None]).sum(1) / batch.spans.sum(1, keepdim=True)

    def _from_tokens(self, states: torch.Tensor, batch: Batch) -> torch.Tensor:
        """A linear head can score each token before the pooling, where the likelihood joins in."""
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
        readings = {form: inputs.readings(number, form) for form in spellings.values()}
        distinct = {reading: form for form, reading in readings.items()}  # those that read the same must tie
        forms, logits = list(distinct.values()), list[float]()
        for start in range(0, len(forms), _SCORED_TOGETHER):
            sequences = inputs.tokens(number, forms[start : start + _SCORED_TOGETHER])
            logits += self(inputs.batch(sequences, self.encoder.device)).tolist()
        own = dict(zip(distinct, logits, strict=True))
        return [
            own[readings[form]] + self.config.evidence * support if spellings[form] == form else -math.inf
            for form, support in zip(example.candidates, evidence.scores(example), strict=True)
        ]

    def probabilities(self, logits: Sequence[float]) -> list[float]:
        values = torch.tensor(logits, dtype=torch.float64)
        return (values.softmax(0) if self.config.loss == "softmax" else values.sigmoid()).tolist()

    def save(self, folder: Path) -> None:
        for encoder, speller, place in zip(self.encoders(), self._spellers, (folder, folder / _SECOND), strict=False):
            save_encoder(encoder, speller.tokenizer, place)
        try:
            save_file(
                self.head.state_dict() | (self.likelihood.state_dict() if self.likelihood else {}), folder / _HEAD
            )
        except SafetensorError as error:
            raise OSError(str(error)) from None


def _head(width: int, config: Config) -> torch.nn.Module:
    if config.head == "linear":
        return torch.nn.Linear(width, 1 + (config.pooling == "span+sum"))
    first, second = max(width // 4, 16), max(width // 16, 16)
    layers = torch.nn.Linear(width, first), torch.nn.ReLU(), torch.nn.Linear(first, second), torch.nn.ReLU()
    return torch.nn.Sequential(*layers, torch.nn.Linear(second, 1))
