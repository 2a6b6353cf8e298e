"""Pre-training's objectives: masked words alone, and SimCLAD's, in which a student learns from a frozen teacher."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch

from acrowiki.examples.example import Example
from acrowiki.examples.neighbours import neighbours
from acrowiki.model import losses
from acrowiki.model.batches import Batches
from acrowiki.model.config import Config
from acrowiki.model.encoder import MaskedModel
from acrowiki.model.families import encode, freeze
from acrowiki.model.inputs import Batch, Inputs, Tokens
from acrowiki.model.objective import Objective
from acrowiki.model.tokens import Speller
from acrowiki.model.units import Sentences, Unit, Units

_HIDDEN, _MASKED, _REPLACED = 0.15, 0.8, 0.1
"""BERT's shares: of tokens to predict; and of those, the ones that become a mask, and a random token."""


class MaskedWords(Objective):
    """Task-adaptive pre-training: BERT's own loss, on the sentences as they are. It reads no label."""

    def __init__(self, model: MaskedModel, config: Config, inputs: Inputs, batches: Batches, valid: int = 0) -> None:
        super().__init__(config, inputs, batches, valid)
        self.student, self.head, self._tokenizer = model.whole.base_model, model.word_head, model.tokenizer
        if config.trained_layers:
            model.whole.requires_grad_(False)
            freeze(self.student, config.trained_layers)
            for weight in self.head.parameters():  # but not the embeddings that it shares, nor its bias for each
                weight.requires_grad_(weight.shape[0] != self.student.config.vocab_size)
        if pooler := getattr(self.student, "pooler", None):
            pooler.requires_grad_(False)

    @classmethod
    def on(cls, model: MaskedModel, config: Config, examples: Sequence[Example], seed: int) -> "MaskedWords":
        inputs = Inputs(examples, Speller(model.tokenizer), replace(config, format="substituted"))
        return cls(model, config, inputs, Batches(inputs, Sentences(len(examples)), config, seed))

    def forward(self, units: Sequence[Unit]) -> torch.Tensor:
        batch = self.inputs.batch([self.inputs.sentence(unit.example) for unit in units], self.device)
        return self._read_masked(batch, torch.zeros_like(batch.spans), self.weights_of(units))[1]

    def _read_masked(
        self, batch: Batch, kept: torch.Tensor, weights: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Hide tokens, but none that is `kept`, and at least one in a row. Give the states and the MLM loss."""
        ids, marks = batch.ids, torch.tensor(self._tokenizer.all_special_ids, device=self.device)
        chances = torch.rand(ids.shape, device=self.device).masked_fill(kept | torch.isin(ids, marks), 1)
        hidden = (chances < 1) & ((chances < _HIDDEN) | (chances == chances.amin(1, keepdim=True)))
        fates, others = torch.rand(ids.shape, device=self.device), torch.randint_like(ids, self._tokenizer.vocab_size)
        shown = torch.where(fates < _MASKED + _REPLACED, others, ids).masked_fill(
            fates < _MASKED, self._tokenizer.mask_token_id
        )
        states = encode(self.student, batch._replace(ids=torch.where(hidden, shown, ids)))
        logits = self.head(states[hidden]).float()
        return states.float(), losses.masked_words(logits, ids[hidden], hidden.nonzero()[:, 0], weights)


class PhraseContrast(MaskedWords):
    """Li's equation 3. `examples` holds those of L and W, whose `sizes` are given, and then those for validation."""

    def __init__(
        self, model: MaskedModel, config: Config, examples: Sequence[Example], sizes: tuple[int, int], seed: int
    ) -> None:
        speller = Speller(model.tokenizer)
        inputs = Inputs(examples, speller, config)
        batches = Batches(inputs, Units(inputs, *sizes, config), config, seed)
        super().__init__(model, config, inputs, batches, len(examples) - sum(sizes))
        self.teacher = copy.deepcopy(self.student).requires_grad_(False).eval()
        found = {number: pair for number in range(sum(sizes)) if (pair := neighbours(examples[number]))}
        self.pairs = {
            number: [tokens[: config.window // 2] for tokens in speller.encode(pair)]
            for number, pair in (found.items() if model.sentence_head and len(found) > 1 else ())
        }
        """For NSP: the tokens of two sentences that follow each other, for the examples that have such."""
        self._paired = list(self.pairs)
        self.sentence_head: Any = None
        if self.pairs:
            self.sentence_head = torch.nn.Sequential(self.student.pooler, model.sentence_head).requires_grad_(True)

    def train(self, mode: bool = True) -> "PhraseContrast":
        super().train(mode)
        self.teacher.eval()
        return self

    @torch.no_grad()
    def _phrases(self, sequences: Sequence[Tokens]) -> torch.Tensor:
        batch = self.inputs.batch(sequences, self.device)
        states = encode(self.teacher, batch).float()
        phrases: torch.Tensor = (states * batch.spans[:, :, None]).sum(1) / batch.spans.sum(1, keepdim=True)
        return phrases

    def _with_masks(self, numbers: Sequence[int]) -> Batch:
        mask = (self._tokenizer.mask_token_id,)
        return self.inputs.batch([self.inputs.sentence(number, mask) for number in numbers], self.device)

    def forward(self, units: Sequence[Unit]) -> torch.Tensor:
        batch, weights = self._with_masks([unit.example for unit in units]), self.weights_of(units)
        states, loss = self._read_masked(batch, batch.spans, weights)
        phrases, sizes = self._phrases(self.batches.sequences(units)), [len(unit.forms) for unit in units]
        loss = loss + losses.phrase_contrastive(states[batch.spans], phrases, sizes, self.config.temperature, weights)
        return loss + self._next_sentence_loss(units) if self.pairs else loss

    def _next_sentence_loss(self, units: Sequence[Unit]) -> torch.Tensor:
        """Half of the time, the second sentence is another example's."""
        if not (units := [unit for unit in units if unit.example in self.pairs]):
            # Under torchrun, every weight that is trained needs a gradient in every step.
            return 0 * torch.stack([weight.sum() for weight in self.sentence_head.parameters()]).sum()
        follows, others = torch.rand(len(units)) < 0.5, torch.randint(len(self._paired) - 1, (len(units),)).tolist()
        sequences = []
        for unit, is_next, other in zip(units, follows.tolist(), others, strict=True):
            stranger = self._paired[other] if self._paired[other] != unit.example else self._paired[-1]
            second = self.pairs[unit.example if is_next else stranger][1]
            sequences.append(self.inputs.two_sentences(self.pairs[unit.example][0], second))
        logits = self.sentence_head(encode(self.student, self.inputs.batch(sequences, self.device))).float()
        return losses.next_sentence(logits, follows.to(self.device), self.weights_of(units))

    @torch.no_grad()
    def logits(self, number: int) -> list[float]:
        batch, candidates = self._with_masks([number]), self.inputs.examples[number].candidates
        mask, phrases = (
            encode(self.student, batch).float()[batch.spans],
            self._phrases(self.inputs.tokens(number, candidates)),
        )
        return losses.phrase_logits(mask, phrases, [len(candidates)], self.config.temperature).tolist()
