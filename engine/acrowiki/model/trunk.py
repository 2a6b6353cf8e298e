"""The states of an encoder's frozen layers, remembered from one model to the next.

The systems of a pipeline often share those layers, and predict the same rows. Scores stay the same to the last bit.
"""

import hashlib
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import torch

from acrowiki.model.families import layers_of

_MOST_BYTES = 2 << 30


def _hash(tensors: Iterable[Any], start: bytes = b"") -> bytes:
    digest = hashlib.sha256(start)
    for tensor in tensors:
        if isinstance(tensor, torch.Tensor):
            digest.update(str(tensor.shape).encode("ascii"))
            digest.update(tensor.detach().contiguous().flatten().view(torch.uint8).numpy().data)
    return digest.digest()


class Trunk:
    def __init__(self) -> None:
        self._weights, self._bytes, self._states = b"", 0, dict[bytes, torch.Tensor]()

    def serve(self, encoder: Any, trained_layers: int) -> None:
        """For an encoder of the BERT family on the CPU, in evaluation mode. Other frozen layers are forgotten."""
        if hasattr(encoder.encoder, "block") or not (frozen := list(layers_of(encoder))[:-trained_layers]):
            return
        weights = _hash(weight for layer in frozen for weight in layer.parameters())
        if weights != self._weights:
            self._weights, self._bytes, self._states = weights, 0, {}
        frozen[0].forward = partial(self._run, weights, [layer.forward for layer in frozen])
        for layer in frozen[1:]:
            layer.forward = lambda states, *_, **__: states

    def _run(
        self, weights: bytes, layers: list[Callable[..., torch.Tensor]], states: torch.Tensor, *given: Any, **named: Any
    ) -> torch.Tensor:
        key = _hash([states, *given, *named.values()], weights)
        if key in self._states:
            return self._states[key]
        for layer in layers:
            states = layer(states, *given, **named)
        if self._bytes < _MOST_BYTES:
            self._states[key], self._bytes = states, self._bytes + states.nbytes
        return states
