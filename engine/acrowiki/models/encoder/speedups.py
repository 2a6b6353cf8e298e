"""Every patch of torch or transformers. Each makes a step cheaper, and leaves what it computes as it is.

A patch applies only where the encoder's family and the pooling declare it safe, and none applies with the setting
`speedups = false`.
"""

import os
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, cast

import numpy as np
import torch
from torch.nn import functional

from acrowiki.models.config import Config
from acrowiki.models.encoder.hardware import Hardware
from acrowiki.models.encoder.network.batch import TokenBatch
from acrowiki.models.encoder.network.encoders import Speedup, additive_mask, family_of, layers_of
from acrowiki.models.encoder.network.inputs import Inputs
from acrowiki.models.encoder.network.poolings import Reads
from acrowiki.models.encoder.network.scorer import Scorer

_MOST_EXAMPLES_FOR_USED_EMBEDDINGS = 60_000
"""More would use most of the table, and would all have to be tokenized before the first step."""


def _is_safe(speedup: Speedup, encoder: Any, config: Config) -> bool:
    return config.speedups and speedup in family_of(encoder.config).speedups


def speed_up_scorer(scorer: Scorer, device: torch.device) -> None:
    """The patches for both training and prediction. They last as long as the scorer."""
    if not scorer.config.speedups:
        return
    for encoder in scorer.encoders():
        if device.type == "cpu" and _is_safe(Speedup.ONEDNN, encoder, scorer.config):
            _predict_with_onednn(encoder)
        if device.type != "cpu" and _is_safe(Speedup.READY_MASKS, encoder, scorer.config):
            encoder.register_forward_pre_hook(_with_ready_mask, with_kwargs=True)
        keep_only_first = family_of(encoder.config).keep_only_first
        if scorer.pooling.reads == Reads.FIRST and keep_only_first:
            keep_only_first(layers_of(encoder)[-1])
    if device.type == "cpu" and Reads.SPAN in scorer.pooling.reads and Reads.ANY not in scorer.pooling.reads:
        _skip_unread_tokens(scorer)


def speed_up_training(encoder: Any, config: Config, hardware: Hardware) -> None:
    if hardware.device.type == "cpu" and _is_safe(Speedup.BULK_DROPOUT, encoder, config):
        _use_bulk_dropout(encoder)
    if hardware.device.type == "cpu" and hardware.bf16 and _is_safe(Speedup.EAGER_ATTENTION, encoder, config):
        encoder.set_attn_implementation("eager")  # the fused kernel's backward pass takes several times as long


def speed_up_prediction(scorer: Scorer, hardware: Hardware) -> None:
    """For a scorer that will not be trained again."""
    speed_up_scorer(scorer, hardware.device)
    for encoder in scorer.encoders():
        if hardware.bf16 and _is_safe(Speedup.ONEDNN, encoder, scorer.config):
            for layer in _linear_layers(encoder):
                layer.bfloat16()  # autocast would else convert these weights for every row


def keep_few_kernels() -> None:
    """oneDNN keeps one for each of 1,024 shapes, so memory would grow with the rows. It reads these on first use."""
    for name in "ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY":
        os.environ.setdefault(name, "32")


class _UsedRows(torch.nn.Module):
    """An embedding table with only some of its rows. Any other token is an error."""

    def __init__(self, table: torch.Tensor, used: torch.Tensor) -> None:
        super().__init__()
        self.weight = torch.nn.Parameter(table[used])
        row_of = torch.full((len(table),), len(used))
        row_of[used] = torch.arange(len(used))
        self.row_of: torch.Tensor
        self.register_buffer("row_of", row_of, persistent=False)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return functional.embedding(self.row_of[ids], self.weight)


@contextmanager
def only_used_embeddings(scorer: Scorer, inputs: Inputs) -> Iterator[None]:
    """Train only the embeddings of the tokens in these inputs, for a scorer that is on the CPU on entry.

    Adam never moves a weight whose gradient has always been zero, yet it spends a step on each, and keeps
    two more copies. The table is half of t5-small or mBERT, and two thirds of XLM-R.
    """
    is_worth_it = not scorer.config.trained_layers and len(inputs.examples) <= _MOST_EXAMPLES_FOR_USED_EMBEDDINGS
    with ExitStack() as stack:
        for encoder, own in zip(scorer.encoders(), filter(None, (inputs, inputs.partner)), strict=True):
            if is_worth_it and _is_safe(Speedup.USED_EMBEDDINGS, encoder, scorer.config):
                stack.enter_context(_only_rows(encoder, own.vocabulary()))
        yield


@contextmanager
def _only_rows(encoder: Any, tokens: Collection[int]) -> Iterator[None]:
    whole = encoder.get_input_embeddings()
    used = torch.tensor(sorted(tokens))
    rows = _UsedRows(whole.weight.detach(), used)
    encoder.set_input_embeddings(rows)
    yield
    whole.weight.data[used] = rows.weight.detach().cpu()
    encoder.set_input_embeddings(whole)


class _BulkDropout(torch.nn.Module):
    """On the CPU, torch draws its masks one number at a time. This takes 16 random bits for each, in bulk."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self._below = round(share * (1 << 16))

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        if not self.training or not self._below:
            return states
        # The seed is torch's, so that gradient checkpointing draws the same mask when it runs a layer again.
        seed = int(torch.randint(1 << 62, ()))
        draws = np.random.SFC64(seed).random_raw(-(-states.numel() // 4)).view(np.uint16)
        kept = torch.from_numpy(draws[: states.numel()] >= self._below).view(states.shape)
        scale = (1 << 16) / ((1 << 16) - self._below)
        return states * kept.view(torch.uint8).to(states.dtype).mul_(scale)


def _use_bulk_dropout(encoder: torch.nn.Module) -> None:
    for parent in list(encoder.modules()):
        dropout = getattr(parent, "dropout", None)
        is_attention = hasattr(parent, "query")  # it reads its module's `p`, and keeps torch's own
        if isinstance(dropout, torch.nn.Dropout) and not is_attention:
            parent.dropout = _BulkDropout(dropout.p)


def _linear_layers(encoder: torch.nn.Module) -> list[torch.nn.Linear]:
    return [layer for layer in encoder.modules() if isinstance(layer, torch.nn.Linear)]


def _linear_in_onednn(layer: torch.nn.Linear, states: torch.Tensor) -> torch.Tensor:
    if torch.is_grad_enabled() or torch.is_autocast_enabled("cpu"):
        return functional.linear(states, layer.weight, layer.bias)
    return functional.linear(states.to_mkldnn(), layer.weight, layer.bias).to_dense()


def _predict_with_onednn(encoder: torch.nn.Module) -> None:
    """torch multiplies in 32 bits with MKL, which leaves AMD's AVX-512 unused. oneDNN uses it."""
    if torch.backends.cpu.get_cpu_capability() == "AVX512" and cast(Any, torch.backends.mkldnn).is_available():
        for layer in _linear_layers(encoder):
            cast(Any, layer).forward = partial(_linear_in_onednn, layer)


def _with_ready_mask(_: object, given: tuple[Any, ...], named: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """transformers would wait for the device, to learn whether a mask hides anything. The batch already knows."""
    mask = named["attention_mask"]
    if mask is not None and mask.dim() == 2:
        named["attention_mask"] = additive_mask(mask)
    return given, named


def _skip_unread_tokens(scorer: Scorer) -> None:
    """No feed-forward layer runs on padding, and the last runs only on the spans, the first token and the mask.

    It is for the CPU, since a GPU would wait to learn how many tokens those are.
    """
    feed_forward = family_of(scorer.encoder.config).feed_forward
    if not feed_forward:
        return
    places: dict[str, torch.Tensor] = {}  # they outlast the forward pass, which checkpointing runs again

    def note_places(_: object, given: tuple[TokenBatch]) -> None:
        (batch,) = given
        read = torch.zeros_like(batch.ids).index_add_(0, batch.rows, batch.spans.long())
        read[:, 0] = 1
        read[torch.arange(len(read)), batch.slots] = 1
        places["read"] = read.flatten().nonzero()[:, 0]
        places["unpadded"] = batch.tokens.flatten().nonzero()[:, 0]

    def run_on(which: str, run: Callable[[torch.Tensor], torch.Tensor], states: torch.Tensor) -> torch.Tensor:
        flat = states.flatten(0, 1)
        found = run(flat.index_select(0, places[which])[None])[0]
        return flat.to(found.dtype).index_copy(0, places[which], found).view(states.shape)

    scorer.register_forward_pre_hook(note_places)
    layers = layers_of(scorer.encoder)
    for layer in layers:
        owner, method = feed_forward(layer)
        which = "read" if layer is layers[-1] else "unpadded"
        setattr(owner, method, partial(run_on, which, getattr(owner, method)))
