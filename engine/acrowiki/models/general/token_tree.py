"""Running a causal model on texts that share their starts. Each shared token is read once."""

import inspect
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from transformers import DynamicCache

Ids = tuple[int, ...]
_ROOT = -1


class TokenTree:
    """The tokens that a model has read, with their keys and values. A token sees only those on its own path."""

    def __init__(self, network: Any) -> None:
        self._network = network
        self._cache = DynamicCache()
        is_renamed = "cache" in inspect.signature(network.forward).parameters  # in the course of transformers 5
        self._cache_argument = "cache" if is_renamed else "past_key_values"
        self._tokens: list[int] = []
        self._parents: list[int] = []
        self._children: dict[tuple[int, int], int] = {}

    def keep_only(self, text: Ids) -> None:
        """Forget all but the start that the first text read has in common with this one."""
        kept = 0
        while kept < len(text) and self._children.get((kept - 1, text[kept])) == kept:
            kept += 1
        if kept < len(self._tokens):
            self._cache.crop(kept - len(self._tokens))
        del self._tokens[kept:], self._parents[kept:]
        self._children = {(node - 1, token): node for node, token in enumerate(self._tokens)}

    def likelihoods(self, pairs: Sequence[tuple[Ids, Ids]]) -> tuple[list[float], torch.Tensor]:
        """For pairs of a text and its continuation, give each continuation's log likelihood, in one pass.

        With those come the log probabilities of all tokens after the first text.
        """
        steps = [[(text + rest[:count], token) for count, token in enumerate(rest)] for text, rest in pairs]
        texts = dict.fromkeys([pairs[0][0], *(text for own in steps for text, _ in own)])
        after = dict(zip(texts, self.after(list(texts)), strict=True))
        return [sum(float(after[text][token]) for text, token in own) for own in steps], after[pairs[0][0]]

    @torch.inference_mode()
    def after(self, texts: Sequence[Ids]) -> torch.Tensor:
        """Give the log probability of each next token, with a row for each text. It takes one pass."""
        first_new = len(self._tokens)
        ends = [self._add(text, first_new) for text in texts]
        sees = self._visible(first_new)
        device = self._network.device
        mask = torch.zeros(sees.shape, dtype=self._network.dtype).masked_fill_(~sees, -torch.inf)
        logits = self._network(
            input_ids=torch.tensor([self._tokens[first_new:]], device=device),
            position_ids=(sees.sum(1) - 1)[None].to(device),
            attention_mask=mask[None, None].to(device),
            **{self._cache_argument: self._cache},
            use_cache=True,
            logits_to_keep=torch.tensor(ends, device=device) - first_new,
        ).logits[0]
        return torch.log_softmax(logits, 1, dtype=torch.float32).cpu()

    def _add(self, text: Ids, first_new: int) -> int:
        """Give the node of a text's last token. One of an earlier pass is added again, since its logits are gone."""
        node = _ROOT
        for count, token in enumerate(text, 1):
            child = self._children.get((node, token))
            if child is None or (count == len(text) and child < first_new):
                child = len(self._tokens)
                self._children.setdefault((node, token), child)
                self._tokens.append(token)
                self._parents.append(node)
            node = child
        return node

    def _visible(self, first_new: int) -> torch.Tensor:
        """Mark, for each new node, itself and its ancestors."""
        sees = np.zeros((len(self._tokens) - first_new, len(self._tokens)), bool)
        for row, node in enumerate(range(first_new, len(self._tokens))):
            sees[row, node] = True
            node = self._parents[node]
            if node >= first_new:
                sees[row] |= sees[node - first_new]
                continue
            while node != _ROOT:
                sees[row, node] = True
                node = self._parents[node]
        return torch.from_numpy(sees)
