"""Running an encoder of the T5 family or of the BERT family."""

from typing import Any

import torch

from acrowiki.model.inputs import Batch

_UNREAD = -1e9


def layers_of(encoder: Any) -> Any:
    return encoder.encoder.block if hasattr(encoder.encoder, "block") else encoder.encoder.layer


def freeze(encoder: Any, trained_layers: int) -> None:
    """Leave only so many layers, from the top, to be trained."""
    encoder.requires_grad_(False)
    for layer in layers_of(encoder)[-trained_layers:]:
        layer.requires_grad_(True)


def encode(encoder: Any, batch: Batch) -> Any:
    """The last layer's states."""
    given: dict[str, Any] = {"input_ids": batch.ids, "attention_mask": batch.mask}
    if getattr(encoder.config, "type_vocab_size", 1) > 1:
        given["token_type_ids"] = batch.segments
    if batch.positions is not None and batch.mask is not None:
        bias = torch.where(batch.mask, 0.0, _UNREAD)[:, None]
        if hasattr(encoder.encoder, "block"):
            return _encode_t5(encoder.encoder, batch.ids, batch.positions, bias)
        first = getattr(encoder.embeddings, "padding_idx", -1) + 1  # RoBERTa counts from after its padding token
        given |= {"attention_mask": bias, "position_ids": batch.positions + first}
    return encoder(**given).last_hidden_state


def _encode_t5(stack: Any, ids: torch.Tensor, positions: torch.Tensor, bias: torch.Tensor) -> Any:
    """T5 takes no positions, so its layers are run here, with the bias that these would give."""
    places = int(positions.max()) + 1
    table = stack.block[0].layer[0].SelfAttention.compute_bias(places, places)[0]
    bias = bias + table[:, positions[:, :, None], positions[:, None]].transpose(0, 1)
    states = stack.dropout(stack.embed_tokens(ids))
    for layer in stack.block:
        states = layer(states, None, bias)[0]
    return stack.dropout(stack.final_layer_norm(states))
