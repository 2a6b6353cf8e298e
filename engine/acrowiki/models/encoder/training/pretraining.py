"""Pre-training's objectives: masked words alone, and SimCLAD's, in which a student learns from a frozen teacher.

The teacher reads the sentence with each candidate in the acronym's place, and the student's output should be nearest to
the right one's. That comes from the label, though Li et al. call this step unsupervised. Masked language modelling on
the other tokens is added, and next-sentence prediction for rows of two sentences. Validation reports how often the
student is right.
"""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch.nn import functional

from acrowiki.datasets.example import Example
from acrowiki.datasets.neighbours import neighbours
from acrowiki.models.config import Config
from acrowiki.models.encoder.hardware import to_device
from acrowiki.models.encoder.network.batch import TokenBatch
from acrowiki.models.encoder.network.encoders import encode, freeze
from acrowiki.models.encoder.network.formats import Tokens
from acrowiki.models.encoder.network.inputs import Inputs
from acrowiki.models.encoder.network.loading import MaskedModel
from acrowiki.models.encoder.network.poolings import Candidates, span_mean
from acrowiki.models.encoder.network.tokens import LosslessTokenizer
from acrowiki.models.encoder.training.batches import Batches
from acrowiki.models.encoder.training.losses import Scored, cross_entropy
from acrowiki.models.encoder.training.objective import Objective
from acrowiki.models.encoder.training.sampling import CandidateSampler, SentenceSampler, TrainingItem

# BERT's shares: of the tokens to predict; and of those, the ones that become a mask, and a random token.
_HIDDEN = 0.15
_MASKED = 0.8
_REPLACED = 0.1


def masked_word_loss(
    logits: torch.Tensor, words: torch.Tensor, rows: torch.Tensor, weights: torch.Tensor
) -> torch.Tensor:
    """MLM: for each example, the mean over its hidden tokens. `rows` gives each token's example."""
    each = functional.cross_entropy(logits, words, reduction="none")
    return (each * weights[rows] / torch.bincount(rows)[rows]).sum()


def next_sentence_loss(logits: torch.Tensor, follows: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    """NSP. The first logit of BERT's head says that the second sentence follows."""
    return (functional.cross_entropy(logits, (~follows).long(), reduction="none") * weights).sum()


def phrase_logits(masks: torch.Tensor, phrases: torch.Tensor, sizes: Sequence[int], temperature: float) -> torch.Tensor:
    """The cosine of the student's state at each mask to the teacher's for each candidate, over the temperature."""
    rows = torch.arange(len(sizes)).repeat_interleave(torch.tensor(sizes))
    return functional.cosine_similarity(masks[to_device(rows, masks.device)], phrases) / temperature


class MaskedWords(Objective):
    """Task-adaptive pre-training: BERT's own loss, on the sentences as they are. It reads no label."""

    def __init__(self, model: MaskedModel, config: Config, batches: Batches, valid: int = 0) -> None:
        super().__init__(config, batches, valid)
        self.student = model.whole.base_model
        self.head = model.word_head
        self._hf_tokenizer = model.hf_tokenizer
        if config.trained_layers:
            model.whole.requires_grad_(False)
            freeze(self.student, config.trained_layers)
            for weight in self.head.parameters():  # but not the embeddings that it shares, nor its bias for each
                weight.requires_grad_(weight.shape[0] != self.student.config.vocab_size)
        if pooler := getattr(self.student, "pooler", None):
            pooler.requires_grad_(False)

    @classmethod
    def on(cls, model: MaskedModel, config: Config, examples: Sequence[Example], seed: int) -> "MaskedWords":
        inputs = Inputs(examples, LosslessTokenizer(model.hf_tokenizer), replace(config, format="substituted"))
        return cls(model, config, Batches(inputs, SentenceSampler(len(examples)), config.batch_size, seed))

    def encoders(self) -> list[Any]:
        return [self.student]

    def forward(self, items: Sequence[TrainingItem]) -> torch.Tensor:
        batch = self.inputs.batch([self.inputs.sentence(item.example) for item in items], self.device)
        _, loss = self._read_masked(batch, torch.zeros_like(batch.spans), self.weights_of(items))
        return loss

    def _read_masked(
        self, batch: TokenBatch, kept: torch.Tensor, weights: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Hide tokens, but none that is `kept`, and at least one in a row. Give the states and the MLM loss."""
        ids = batch.ids
        special = to_device(torch.tensor(self._hf_tokenizer.all_special_ids), self.device)
        draws = torch.rand(ids.shape, device=self.device).masked_fill(kept | torch.isin(ids, special), 1)
        hidden = (draws < 1) & ((draws < _HIDDEN) | (draws == draws.amin(1, keepdim=True)))
        fates = torch.rand(ids.shape, device=self.device)
        shown = torch.where(fates < _MASKED + _REPLACED, torch.randint_like(ids, self._hf_tokenizer.vocab_size), ids)
        shown = shown.masked_fill(fates < _MASKED, self._hf_tokenizer.mask_token_id)
        states = encode(self.student, batch._replace(ids=torch.where(hidden, shown, ids)))
        rows, places = hidden.nonzero().T
        logits = self.head(states[rows, places]).float()
        return states, masked_word_loss(logits, ids[rows, places], rows, weights)


class PhraseContrast(MaskedWords):
    """Li's equation 3. `examples` holds so many of L, then of W, and then those for validation."""

    def __init__(
        self, model: MaskedModel, config: Config, examples: Sequence[Example], labeled: int, weak: int, seed: int
    ) -> None:
        tokenizer = LosslessTokenizer(model.hf_tokenizer)
        inputs = Inputs(examples, tokenizer, config)
        batches = Batches(inputs, CandidateSampler(inputs, labeled, weak, config), config.batch_size, seed)
        super().__init__(model, config, batches, len(examples) - labeled - weak)
        self.teacher = copy.deepcopy(self.student).requires_grad_(False).eval()
        self.pairs: dict[int, list[list[int]]] = {}
        """For NSP: the tokens of two sentences that follow each other, for the examples that have such."""
        self.sentence_head: Any = None
        texts = {number: pair for number in range(labeled + weak) if (pair := neighbours(examples[number]))}
        if model.sentence_head and len(texts) > 1:
            for number, pair in texts.items():
                self.pairs[number] = [tokens[: config.window // 2] for tokens in tokenizer.encode(pair)]
            self.sentence_head = torch.nn.Sequential(self.student.pooler, model.sentence_head).requires_grad_(True)
        self._paired = list(self.pairs)

    def train(self, mode: bool = True) -> "PhraseContrast":
        super().train(mode)
        self.teacher.eval()
        return self

    @torch.no_grad()
    def _phrases(self, sequences: Sequence[Tokens]) -> torch.Tensor:
        batch = self.inputs.batch(sequences, self.device)
        return span_mean(Candidates(encode(self.teacher, batch), batch.spans, batch.tokens))

    def _with_masks(self, numbers: Sequence[int]) -> TokenBatch:
        mask = (self._hf_tokenizer.mask_token_id,)
        return self.inputs.batch([self.inputs.sentence(number, mask) for number in numbers], self.device)

    def forward(self, items: Sequence[TrainingItem]) -> torch.Tensor:
        batch = self._with_masks([item.example for item in items])
        weights = self.weights_of(items)
        states, loss = self._read_masked(batch, batch.spans, weights)
        sizes = [len(item.forms) for item in items]
        phrases = self._phrases(self.batches.sequences(items))
        logits = phrase_logits(states[batch.spans], phrases, sizes, self.config.temperature)
        labels = self.tensor(form == item.right for item in items for form in item.forms)
        loss = loss + cross_entropy(Scored(logits, labels, sizes, weights), self.config)  # Li's equation 2
        if self.pairs:
            loss = loss + self._next_sentence_loss([item for item in items if item.example in self.pairs])
        return loss

    def _next_sentence_loss(self, items: Sequence[TrainingItem]) -> torch.Tensor:
        """Half of the time, the second sentence is another example's."""
        if not items:  # under torchrun, every weight that is trained needs a gradient in every step
            return 0 * torch.stack([weight.sum() for weight in self.sentence_head.parameters()]).sum()
        follows = torch.rand(len(items)) < 0.5
        others = torch.randint(len(self._paired) - 1, (len(items),)).tolist()
        sequences = []
        for item, is_next, other in zip(items, follows.tolist(), others, strict=True):
            first, second = self.pairs[item.example]
            if not is_next:
                stranger = self._paired[other] if self._paired[other] != item.example else self._paired[-1]
                second = self.pairs[stranger][1]
            sequences.append(self.inputs.two_sentences(first, second))
        logits = self.sentence_head(encode(self.student, self.inputs.batch(sequences, self.device))).float()
        return next_sentence_loss(logits, to_device(follows, self.device), self.weights_of(items))

    def logits(self, numbers: Sequence[int]) -> Iterator[list[float]]:
        for start in range(0, len(numbers), self.config.batch_size):
            yield from self._batch_logits(numbers[start : start + self.config.batch_size])

    @torch.no_grad()
    def _batch_logits(self, numbers: Sequence[int]) -> list[list[float]]:
        batch = self._with_masks(numbers)
        asked = [self.inputs.sequences(number, self.inputs.examples[number].candidates) for number in numbers]
        sizes = [len(sequences) for sequences in asked]
        phrases = self._phrases([sequence for sequences in asked for sequence in sequences])
        logits = phrase_logits(encode(self.student, batch)[batch.spans], phrases, sizes, self.config.temperature)
        return [own.tolist() for own in torch.split(logits.cpu(), sizes)]
