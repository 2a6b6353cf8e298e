"""The batches of each epoch."""

from collections.abc import Sequence

import numpy as np

from acrowiki.errors import AcrowikiError
from acrowiki.model.config import Config
from acrowiki.model.inputs import Inputs, Tokens
from acrowiki.model.units import Sentences, Unit, Units

_SORTED_TOGETHER = 100
"""Batches. Within so many, units are grouped by length, so that little is padded."""


class Batches:
    def __init__(self, inputs: Inputs, units: Units | Sentences, config: Config, seed: int) -> None:
        self._inputs, self._units, self._config, self._seed = inputs, units, config, seed
        self._size = len(self._units.draw(np.random.default_rng(0)))
        if not self._size:
            raise AcrowikiError(
                "No training example has a negative: its other candidates are twins or, for W, have no rows. Give "
                "examples of at least two meanings, or use --set twins=apart --set weak_negatives=all."
            )
        self.in_an_epoch = -(-self._size // config.batch_size)

    def epoch(self, number: int) -> list[list[Unit]]:
        chance, size = np.random.default_rng([self._seed, number]), self._config.batch_size
        units, batches = self._units.draw(chance), []
        units = (units * -(-self._size // len(units)))[: self._size]  # borrowed pairs vary a little in number
        for start in range(0, len(units), size * _SORTED_TOGETHER):
            pool = sorted(units[start : start + size * _SORTED_TOGETHER], key=self._length)
            own = [pool[first : first + size] for first in range(0, len(pool), size)]
            batches += [own[place] for place in chance.permutation(len(own))]
        return batches

    def _length(self, unit: Unit) -> int:
        return max(len(tokens.ids) for tokens in self.sequences([unit]) or [self._inputs.sentence(unit.example)])

    def sequences(self, units: Sequence[Unit]) -> list[Tokens]:
        return [tokens for unit in units for tokens in self._inputs.tokens(unit.example, unit.forms)]
