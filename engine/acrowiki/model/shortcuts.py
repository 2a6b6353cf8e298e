"""Ways to make a step cheaper that leave what it computes as it is."""

import os
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, cast

import numpy as np
import torch
from torch.nn import functional
from transformers import PreTrainedModel

from acrowiki.model.families import layers_of
from acrowiki.model.inputs import Batch, Inputs


class _UsedRows(torch.nn.Module):
    def __init__(self, table: torch.Tensor, used: torch.Tensor) -> None:
        super().__init__()
        self.weight = torch.nn.Parameter(table[used])
        row_of = torch.zeros(len(table), dtype=torch.long).index_put_((used,), torch.arange(len(used)))
        self.row_of: torch.Tensor
        self.register_buffer("row_of", row_of, persistent=False)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return functional.embedding(self.row_of[ids], self.weight)


@contextmanager
def only_used_embeddings(scorer: Any, inputs: Inputs) -> Iterator[None]:
    """Train only the embeddings of the tokens in these inputs, for a scorer that is on the CPU on entry.

    Adam never moves a weight whose gradient has always been zero, yet it spends a step on each, and keeps
    two more copies. The table is half of t5-small or mBERT, and two thirds of XLM-R.
    """
    with ExitStack() as stack:
        for encoder, own in zip(scorer.encoders(), filter(None, (inputs, inputs.partner)), strict=True):
            stack.enter_context(_only_rows(encoder, own.vocabulary()))
        yield


@contextmanager
def _only_rows(encoder: Any, tokens: Collection[int]) -> Iterator[None]:
    whole, used = encoder.get_input_embeddings(), torch.tensor(sorted(tokens))
    encoder.set_input_embeddings(rows := _UsedRows(whole.weight.detach(), used))
    yield
    whole.weight.data[used] = rows.weight.detach().cpu()
    encoder.set_input_embeddings(whole)


class _Dropout(torch.nn.Module):
    def __init__(self, share: float) -> None:
        super().__init__()
        self._below = round(share * (1 << 16))

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        if not self.training or not self._below:
            return states
        # The seed is torch's, so that gradient checkpointing draws the same mask when it runs a layer again.
        bits = np.random.SFC64(int(torch.randint(1 << 62, ()))).random_raw(-(-states.numel() // 4))
        kept = torch.from_numpy(bits.view(np.uint16)[: states.numel()] >= self._below).view(states.shape)
        return states * (kept.view(torch.uint8).to(states.dtype).mul_((1 << 16) / ((1 << 16) - self._below)))


def use_fast_cpu_dropout(model: torch.nn.Module) -> None:
    """On the CPU, torch draws its masks one number at a time. This takes 16 random bits for each, in bulk."""
    for parent in list(model.modules()):
        for name, child in parent.named_children():
            if isinstance(child, torch.nn.Dropout) and name == "dropout" and not hasattr(parent, "query"):
                setattr(parent, name, _Dropout(child.p))  # attention reads its module's `p`, and keeps torch's own


def use_plain_attention(model: torch.nn.Module) -> None:
    """For training in bf16 on the CPU, where the fused kernel's backward pass takes several times as long."""
    for module in model.modules():
        if isinstance(module, PreTrainedModel):
            module.set_attn_implementation("eager")


def _linear(layer: torch.nn.Linear, states: torch.Tensor) -> torch.Tensor:
    if torch.is_grad_enabled() or torch.is_autocast_enabled("cpu"):
        return functional.linear(states, layer.weight, layer.bias)
    return functional.linear(states.to_mkldnn(), layer.weight, layer.bias).to_dense()


def predict_with_onednn(encoder: torch.nn.Module) -> None:
    """torch multiplies in 32 bits with MKL, which leaves AMD's AVX-512 unused. oneDNN uses it."""
    if torch.backends.cpu.get_cpu_capability() == "AVX512" and cast(Any, torch.backends.mkldnn).is_available():
        for layer in encoder.modules():
            if isinstance(layer, torch.nn.Linear):
                cast(Any, layer).forward = partial(_linear, layer)


def keep_few_kernels() -> None:
    """oneDNN keeps one for each of 1,024 shapes, so memory would grow with the rows. It reads these on first use."""
    for name in "ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY":
        os.environ.setdefault(name, "32")


def multiply_in_bf16(encoder: torch.nn.Module) -> None:
    """For prediction under autocast, which would else convert these weights for every row."""
    for layer in encoder.modules():
        if isinstance(layer, torch.nn.Linear):
            layer.bfloat16()


def take_shortcuts(scorer: Any, device: torch.device) -> None:
    """Those that suit its pooling and the device, for as long as the scorer lives."""
    for encoder in scorer.encoders() if device.type == "cpu" else ():
        predict_with_onednn(encoder)
    if scorer.config.pooling == "first":
        for encoder in scorer.encoders():
            skip_unread_states(encoder)
    elif device.type == "cpu":
        skip_unread_tokens(scorer)


def skip_unread_states(encoder: Any) -> None:
    """For a model that reads only the first token's state: the last feed-forward layer runs on that alone."""
    if hasattr(encoder.encoder, "block"):
        encoder.encoder.block[-1].layer[-1].register_forward_pre_hook(lambda _, given: (given[0][:, :1],))
    else:
        encoder.encoder.layer[-1].attention.register_forward_hook(lambda _, __, found: (found[0][:, :1], *found[1:]))


def skip_unread_tokens(scorer: Any) -> None:
    """For a model that reads spans: no feed-forward layer runs on padding, and the last runs on the spans alone.

    It is for the CPU, since a GPU would wait to learn how many tokens those are.
    """
    places: dict[bool, torch.Tensor] = {}  # they outlast the forward pass, which checkpointing runs again

    def note(_: object, given: tuple[Batch]) -> None:
        (batch,) = given
        read = torch.zeros_like(batch.ids).index_add_(0, batch.rows, batch.spans.long())
        read[torch.arange(len(read)), batch.slots] = read[:, 0] = 1
        whole = torch.ones_like(read) if batch.mask is None else batch.mask.view(len(read), -1, read.shape[1]).any(1)
        places[False], places[True] = (chosen.flatten().nonzero()[:, 0] for chosen in (whole, read))

    def narrowed(run: Callable[[torch.Tensor], torch.Tensor], is_last: bool, states: torch.Tensor) -> torch.Tensor:
        flat = states.flatten(0, 1)
        found = run(flat.index_select(0, places[is_last]))
        return flat.to(found.dtype).index_copy(0, places[is_last], found).view(states.shape)

    scorer.register_forward_pre_hook(note)
    for layer in (layers := layers_of(scorer.encoder)):
        owner, name = (layer.layer[-1], "forward") if hasattr(layer, "layer") else (layer, "feed_forward_chunk")
        setattr(owner, name, partial(narrowed, getattr(owner, name), layer is layers[-1]))
