"""Encoder families: what acrowiki knows of each, and running an encoder.

A family with no entry in FAMILIES is PLAIN: it runs as transformers runs it, with no patches.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Flag, auto
from typing import Any

import torch

from acrowiki.errors import AcrowikiError
from acrowiki.models.encoder.network.batch import TokenBatch

_UNREAD = -1e9
_SPARE_POSITIONS = 8
"""A format may leave a gap, so a token's position can pass the length of its sequence by this much."""


class Speedup(Flag):
    """The patches of speedups.py that a family can declare safe. Two more need a function: see Family."""

    NONE = 0
    USED_EMBEDDINGS = auto()
    ONEDNN = auto()
    BULK_DROPOUT = auto()
    EAGER_ATTENTION = auto()
    READY_MASKS = auto()


@dataclass(frozen=True)
class Family:
    """What is known of the encoders of one `model_type`. A feature that needs a missing part is refused or skipped."""

    encoder_class: str | None = None
    """Its name in transformers, where that is not what AutoModel gives."""
    is_t5: bool = False
    """Whether a config's [t5] table applies."""
    encode_at_positions: Callable[[Any, TokenBatch], torch.Tensor] | None = None
    """For the masked format: run it with the batch's own positions and attention."""
    word_head: Callable[[Any], Any] | None = None
    """For pre-training: the head of a model for masked words."""
    word_head_parts: Callable[[Any], tuple[Any, Any]] | None = None
    """For the masked format: that head's dense layer and its norm."""
    speedups: Speedup = Speedup.NONE
    feed_forward: Callable[[Any], tuple[Any, str]] | None = None
    """A layer's method that treats each token alone, as its owner and its name."""
    keep_only_first: Callable[[Any], object] | None = None
    """Make the last layer drop all states but the first, once its attention has run."""


def additive_mask(attention: torch.Tensor) -> torch.Tensor:
    """In the shape that attention adds to its scores: sequence, head, reader, and token read."""
    readable = attention.view(len(attention), 1, -1, attention.shape[-1])
    return torch.where(readable, 0.0, _UNREAD)


def _bert_at_positions(encoder: Any, batch: TokenBatch) -> torch.Tensor:
    assert batch.positions is not None and batch.attention is not None
    first = getattr(encoder.embeddings, "padding_idx", -1) + 1  # RoBERTa counts from after its padding token
    given = {"attention_mask": additive_mask(batch.attention), "position_ids": batch.positions + first}
    states: torch.Tensor = encoder(**_arguments(encoder, batch) | given).last_hidden_state
    return states


def _t5_at_positions(encoder: Any, batch: TokenBatch) -> torch.Tensor:
    """T5 takes no positions, so its layers are run here, with the bias that these would give."""
    assert batch.positions is not None and batch.attention is not None
    stack = encoder.encoder
    places = batch.ids.shape[1] + _SPARE_POSITIONS
    table = stack.block[0].layer[0].SelfAttention.compute_bias(places, places)[0]
    by_distance = table[:, batch.positions[:, :, None], batch.positions[:, None]].transpose(0, 1)
    bias = additive_mask(batch.attention) + by_distance
    states: torch.Tensor = stack.dropout(stack.embed_tokens(batch.ids))
    for layer in stack.block:
        states = layer(states, None, bias)[0]
    last: torch.Tensor = stack.dropout(stack.final_layer_norm(states))
    return last


def _bert_keep_only_first(layer: Any) -> object:
    return layer.attention.register_forward_hook(lambda _, __, found: (found[0][:, :1], *found[1:]))


def _t5_keep_only_first(layer: Any) -> object:
    return layer.layer[-1].register_forward_pre_hook(lambda _, given: (given[0][:, :1],))


def _distilbert_word_head(model: Any) -> torch.nn.Module:
    return torch.nn.Sequential(model.vocab_transform, model.activation, model.vocab_layer_norm, model.vocab_projector)


_ALL = ~Speedup.NONE
PLAIN = Family()
_T5 = Family(
    encoder_class="T5EncoderModel",
    is_t5=True,
    encode_at_positions=_t5_at_positions,
    speedups=_ALL,
    feed_forward=lambda layer: (layer.layer[-1], "forward"),
    keep_only_first=_t5_keep_only_first,
)
_BERT = Family(
    encode_at_positions=_bert_at_positions,
    word_head=lambda model: model.cls.predictions,
    word_head_parts=lambda head: (head.transform.dense, head.transform.LayerNorm),
    speedups=_ALL,
    feed_forward=lambda layer: (layer, "feed_forward_chunk"),
    keep_only_first=_bert_keep_only_first,
)
_ROBERTA = replace(
    _BERT,
    word_head=lambda model: model.lm_head,
    word_head_parts=lambda head: (head.dense, head.layer_norm),
)
_CAUSAL = Family(speedups=Speedup.ONEDNN | Speedup.EAGER_ATTENTION)
FAMILIES = {
    "t5": _T5,
    "mt5": replace(_T5, encoder_class="MT5EncoderModel"),
    "umt5": Family(encoder_class="UMT5EncoderModel", is_t5=True),
    "bert": _BERT,
    "roberta": _ROBERTA,
    "xlm-roberta": _ROBERTA,
    "camembert": _ROBERTA,
    "distilbert": Family(
        word_head=_distilbert_word_head,
        speedups=_ALL & ~Speedup.BULK_DROPOUT,
        feed_forward=lambda layer: (layer.ffn, "forward"),
    ),
    "deberta-v2": Family(speedups=Speedup.USED_EMBEDDINGS | Speedup.ONEDNN),  # DeBERTa-v3 has this type too
    "modernbert": Family(
        word_head=lambda model: torch.nn.Sequential(model.head, model.decoder),
        speedups=Speedup.USED_EMBEDDINGS | Speedup.ONEDNN,
        feed_forward=lambda layer: (layer.mlp, "forward"),
    ),
    "llama": _CAUSAL,  # SmolLM2 has this type too
    "gpt2": _CAUSAL,
}


def family_of(hf_config: Any) -> Family:
    return FAMILIES.get(hf_config.model_type, PLAIN)


def layers_of(encoder: Any) -> list[Any]:
    """From the bottom. Empty for an encoder that keeps no list of them, as where they share their weights."""
    count = getattr(encoder.config, "num_hidden_layers", None)
    lists = (module for module in encoder.modules() if isinstance(module, torch.nn.ModuleList))
    return next((list(layers) for layers in lists if len(layers) == count), [])


def freeze(encoder: Any, trained_layers: int) -> None:
    """Leave only so many layers, from the top, to be trained."""
    layers = layers_of(encoder)
    if not layers:
        raise AcrowikiError(
            f"An encoder of the type {encoder.config.model_type!r} has no separate layers, so some cannot be frozen. "
            "Add --set trained_layers=all."
        )
    encoder.requires_grad_(False)
    for layer in layers[-trained_layers:]:
        layer.requires_grad_(True)


def _arguments(encoder: Any, batch: TokenBatch) -> dict[str, Any]:
    given = {"input_ids": batch.ids, "attention_mask": batch.attention}
    if getattr(encoder.config, "type_vocab_size", 1) == 2:
        given["token_type_ids"] = batch.segments
    return given


def encode(encoder: Any, batch: TokenBatch) -> torch.Tensor:
    """The last layer's states, in 32 bits even under autocast."""
    at_positions = family_of(encoder.config).encode_at_positions
    if batch.positions is not None and at_positions:
        return at_positions(encoder, batch).float()
    states: torch.Tensor = encoder(**_arguments(encoder, batch)).last_hidden_state
    return states.float()
