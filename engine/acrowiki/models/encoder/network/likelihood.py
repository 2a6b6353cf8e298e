"""A masked model's own head, which says how likely each token is at the mask. It is never trained."""

from collections.abc import Mapping
from typing import Any

import torch
from transformers.activations import ACT2FN

from acrowiki.models.encoder.network.encoders import family_of

_SCALE = 0.3
"""Its logits are far surer than they are right, for a candidate of several words."""


class Likelihood(torch.nn.Module):
    """The head, with its output layer read only for the tokens of the batch."""

    def __init__(self, hf_config: Any, weights: Mapping[str, torch.Tensor]) -> None:
        super().__init__()
        self.dense = torch.nn.Linear(hf_config.hidden_size, hf_config.hidden_size)
        self.activation = ACT2FN[hf_config.hidden_act]
        self.norm = torch.nn.LayerNorm(hf_config.hidden_size, hf_config.layer_norm_eps)
        self.priors = torch.nn.Parameter(torch.empty(hf_config.vocab_size))
        self.load_state_dict(weights)
        self.requires_grad_(False)

    def forward(self, masks: torch.Tensor, ids: torch.Tensor, embeddings: torch.Tensor) -> torch.Tensor:
        """The logit of each token of each sequence, at that sequence's mask."""
        wanted: torch.Tensor = self.norm(self.activation(self.dense(masks)))
        return _SCALE * ((embeddings * wanted[:, None]).sum(2) + self.priors[ids])


def take_likelihood(model: Any) -> Likelihood:
    """From a model of transformers, after tokens have been added to its encoder."""
    family = family_of(model.config)
    assert family.word_head and family.word_head_parts
    head = family.word_head(model)
    dense, norm = family.word_head_parts(head)
    priors = torch.nn.functional.pad(head.bias.detach(), (0, model.config.vocab_size - len(head.bias)))
    weights = dense.state_dict(prefix="dense.") | norm.state_dict(prefix="norm.")
    return Likelihood(model.config, weights | {"priors": priors})
