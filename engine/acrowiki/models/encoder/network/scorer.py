"""The model: an encoder or two, and a head that scores one candidate (Song's equation 2, before the sigmoid).

A causal language model takes the encoder's place, and has no head of ours.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from acrowiki.datasets.example import Example
from acrowiki.models.config import Config
from acrowiki.models.config_checks import scores_tokens
from acrowiki.models.encoder.network.batch import TokenBatch
from acrowiki.models.encoder.network.causal import log_likelihoods
from acrowiki.models.encoder.network.encoders import encode, freeze
from acrowiki.models.encoder.network.formats import FORMATS
from acrowiki.models.encoder.network.inputs import Inputs
from acrowiki.models.encoder.network.likelihood import Likelihood
from acrowiki.models.encoder.network.loading import load_encoder, save_encoder
from acrowiki.models.encoder.network.poolings import POOLINGS, Candidates
from acrowiki.models.encoder.network.prompt_inputs import PromptInputs
from acrowiki.models.encoder.network.tokens import LosslessTokenizer, PlainTokenizer

_HEAD_FILE = "head.safetensors"
_SECOND_FOLDER = "second-encoder"


class Output(NamedTuple):
    """What the scorer gives for the candidates of a batch, in 32 bits even under autocast."""

    logits: torch.Tensor
    features: torch.Tensor | None
    """What the head read. None where it scores each token."""


class Scorer(torch.nn.Module):
    """Gives each candidate of a batch a logit."""

    def __init__(self, source: str, config: Config, is_trained: bool) -> None:
        """`source` is a model folder if `is_trained`, and else what --encoder takes."""
        super().__init__()
        self.config = config
        self.pooling = POOLINGS[config.pooling]
        self._is_causal = FORMATS[config.format].is_causal
        is_masked = FORMATS[config.format].masks_acronym
        first = load_encoder(source, config, is_trained, wants_likelihood=is_masked and not is_trained)
        self.encoder = first.encoder
        self.likelihood = first.likelihood
        wrap = PlainTokenizer if self._is_causal else LosslessTokenizer
        self.tokenizers = [wrap(first.hf_tokenizer)]
        self.second_encoder = None
        if config.second_encoder:
            second_source = str(Path(source, _SECOND_FOLDER)) if is_trained else config.second_encoder
            second = load_encoder(second_source, config, is_trained, wants_likelihood=False)
            self.second_encoder = second.encoder
            self.tokenizers.append(LosslessTokenizer(second.hf_tokenizer))
        self.width = self.pooling.width * sum(encoder.config.hidden_size for encoder in self.encoders())
        """Of a candidate's features."""
        self.head = self._new_head()
        if is_trained and not self._is_causal:
            saved = load_file(Path(source, _HEAD_FILE))
            self.head.load_state_dict({name: saved.pop(name) for name in self.head.state_dict()})
            if saved and is_masked:
                self.likelihood = Likelihood(self.encoder.config, saved)
        elif self.likelihood:  # so that training starts from the likelihood alone
            for weight in self.head.parameters():
                torch.nn.init.zeros_(weight)

    def _new_head(self) -> torch.nn.Module:
        if self._is_causal:
            return torch.nn.Identity()
        if self.config.head == "linear":
            return torch.nn.Linear(self.width, self.pooling.token_scores)
        first = max(self.width // 4, 16)
        second = max(self.width // 16, 16)
        return torch.nn.Sequential(
            torch.nn.Linear(self.width, first),
            torch.nn.ReLU(),
            torch.nn.Linear(first, second),
            torch.nn.ReLU(),
            torch.nn.Linear(second, 1),
        )

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def encoders(self) -> list[Any]:
        return [encoder for encoder in (self.encoder, self.second_encoder) if encoder is not None]

    def inputs(self, examples: Sequence[Example]) -> Inputs:
        if self._is_causal:
            return PromptInputs(examples, self.tokenizers[0], self.config)
        partner = None
        if self.second_encoder is not None:
            partner = Inputs(examples, self.tokenizers[1], self.config)
        has_mask = bool(self.likelihood) or not FORMATS[self.config.format].masks_acronym
        return Inputs(examples, self.tokenizers[0], self.config, has_mask, partner)

    def freeze(self) -> None:
        """Leave only the `trained_layers` and the head to be trained."""
        if self.config.trained_layers:
            for encoder in self.encoders():
                freeze(encoder, self.config.trained_layers)

    def forward(self, batch: TokenBatch) -> Output:
        if self._is_causal:
            return Output(log_likelihoods(self.encoder, batch), None)
        batches = [batch, batch.partner] if batch.partner else [batch]
        states = [encode(encoder, own) for encoder, own in zip(self.encoders(), batches, strict=True)]
        with torch.autocast(batch.ids.device.type, enabled=False):
            if scores_tokens(self.config):
                return Output(self._from_tokens(states[0], batch), None)
            features = torch.cat([self._pooled(*pair) for pair in zip(states, batches, strict=True)], 1)
            return Output(self.head(features)[:, 0], features)

    def _pooled(self, states: torch.Tensor, batch: TokenBatch) -> torch.Tensor:
        assert self.pooling.features
        return self.pooling.features(Candidates(states[batch.rows], batch.spans, batch.tokens[batch.rows]))

    def _from_tokens(self, states: torch.Tensor, batch: TokenBatch) -> torch.Tensor:
        """The likelihood adds to each token's first score."""
        assert self.pooling.from_token_scores
        scores = self.head(states)
        if self.likelihood:
            at_masks = states[torch.arange(len(states), device=states.device), batch.slots]
            likelihoods = self.likelihood(at_masks, batch.ids, self.encoder.get_input_embeddings()(batch.ids))
            scores = torch.cat([scores[:, :, :1] + likelihoods[:, :, None], scores[:, :, 1:]], 2)
        return self.pooling.from_token_scores(scores[batch.rows], batch.spans)

    def save(self, folder: Path) -> None:
        places = folder, folder / _SECOND_FOLDER
        for encoder, tokenizer, place in zip(self.encoders(), self.tokenizers, places, strict=False):
            save_encoder(encoder, tokenizer.hf_tokenizer, place)
        if self._is_causal:
            return
        weights = self.head.state_dict()
        if self.likelihood:
            weights |= self.likelihood.state_dict()
        try:
            save_file(weights, folder / _HEAD_FILE)
        except SafetensorError as error:
            raise OSError(str(error)) from None
