"""The batches of each epoch."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

import numpy as np

from acrowiki.errors import AcrowikiError
from acrowiki.models.encoder.network.formats import Tokens
from acrowiki.models.encoder.network.inputs import Inputs
from acrowiki.models.encoder.training.sampling import CandidateSampler, SentenceSampler, TrainingItem

_SORTED_TOGETHER = 100
"""Batches. Within so many, items are grouped by length, so that little is padded."""


class Batches:
    """Cuts a sampler's items into batches. Sentences are tokenized only as their batches come near."""

    def __init__(self, inputs: Inputs, sampler: CandidateSampler | SentenceSampler, size: int, seed: int) -> None:
        if not sampler.size:
            raise AcrowikiError(
                "No training example has a negative: its other candidates are twins or have no weak rows. Give "
                "examples of at least two meanings, or use --set twins=apart --set weak_negatives=all."
            )
        self.inputs = inputs
        self._sampler = sampler
        self._size = size
        self._seed = seed
        self.in_an_epoch = -(-sampler.size // size)

    def from_step(self, step: int) -> Iterator[list[TrainingItem]]:
        """Without end."""
        epoch, skipped = divmod(step, self.in_an_epoch)
        while True:
            yield from self._epoch(epoch, skipped)
            epoch += 1
            skipped = 0

    def _epoch(self, number: int, skipped: int) -> Iterator[list[TrainingItem]]:
        rng = np.random.default_rng([self._seed, number])
        items = islice(cycle(self._sampler.draw(rng)), self._sampler.size)  # a draw may come out a little short
        while pool := list(islice(items, self._size * _SORTED_TOGETHER)):
            starts = rng.permutation(-(-len(pool) // self._size)) * self._size
            if skipped < len(starts):
                self.inputs.prepare(item.example for item in pool)
                pool = self._by_length(pool)
                yield from (pool[start : start + self._size] for start in starts[skipped:])
            skipped = max(skipped - len(starts), 0)

    def _by_length(self, pool: list[TrainingItem]) -> list[TrainingItem]:
        """A group stays together. Those of one size are neighbours, so that few lie across two batches."""
        groups: list[list[TrainingItem]] = []
        for item in pool:
            if groups and item.group is not None and item.group == groups[-1][0].group:
                groups[-1].append(item)
            else:
                groups.append([item])
        groups.sort(key=lambda group: (-len(group), max(map(self._length, group))))
        return [item for group in groups for item in group]

    def _length(self, item: TrainingItem) -> int:
        sequences = self.sequences([item]) or [self.inputs.sentence(item.example)]
        return max(len(sequence.ids) for sequence in sequences)

    def sequences(self, items: Sequence[TrainingItem]) -> list[Tokens]:
        return [sequence for item in items for sequence in self.inputs.sequences(item.example, item.forms)]
