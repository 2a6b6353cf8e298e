"""What each epoch learns from: which examples, in what order, and against which negatives.

A unit is what one term of the loss covers: one pair for the binary loss, and an example with its negatives for
the softmax. The draw depends only on its generator, so a run can resume anywhere.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from acrowiki.dictionary.twins import are_twins
from acrowiki.examples.meanings import Meanings
from acrowiki.model.config import Config
from acrowiki.model.inputs import Inputs

_BORROWED = 3
"""With `negatives = "all"`, a row of W is topped up to so many."""
_TRIES = 4


class Unit(NamedTuple):
    example: int
    forms: tuple[str, ...]
    right: str
    weight: float


class _Choice(NamedTuple):
    example: int
    right: str
    rivals: list[str]
    lenders: tuple[list[str], ...]
    """Labels of other rows of W, best first, for one with too few rivals."""
    wanted: int
    weight: float


class Sentences(NamedTuple):
    """Every example once, with no candidates."""

    examples: int

    def draw(self, chance: np.random.Generator) -> list[Unit]:
        return [Unit(number, (), "", 1) for number in chance.permutation(self.examples).tolist()]


class Units:
    def __init__(self, inputs: Inputs, labeled: int, weak: int, config: Config) -> None:
        """`inputs` starts with so many examples of L, and then of W."""
        self._inputs, self._config, examples = inputs, config, inputs.examples
        is_covered_only = config.weak_negatives == "covered"
        meanings = Meanings(examples[labeled : labeled + weak] if is_covered_only else ())
        rights = [inputs.spellings(number)[examples[number].long_form or ""] for number in range(labeled + weak)]
        pools, lenders = defaultdict[tuple[str, ...], list[str]](list), dict[int, tuple[list[str], ...]]()
        for number in range(labeled, labeled + weak) if is_covered_only else ():
            example = examples[number]
            # What follows the same word, such as "la", cannot be told from the right one by its gender or number.
            before = "".join(example.sentence[max(example.start - 30, 0) : example.start].lower().split()[-1:])
            lenders[number] = pools[example.dictionary, before], pools[example.dictionary,]
            for pool in lenders[number]:
                pool.append(rights[number])
        self._choices: list[_Choice] = []
        for number, right in enumerate(rights):
            spellings, weight = inputs.spellings(number), config.weak_weight if labeled and number >= labeled else 1
            candidates, allowed = examples[number].candidates, set(spellings.values())
            if number in lenders:
                covered = meanings.covered(candidates)
                allowed = {spellings[form] for form, has_rows in zip(candidates, covered, strict=True) if has_rows}
            rivals = [form for form in dict.fromkeys(spellings.values()) if form != right and form in allowed]
            most = config.negatives or max(len(rivals), _BORROWED * (number in lenders))
            choice = _Choice(number, right, rivals, lenders.get(number, ()), most, weight)
            if weight and (rivals or config.loss == "binary" or self._can_borrow(choice)):
                self._choices.append(choice)

    def _fits(self, choice: _Choice, form: str) -> bool:
        return form not in self._inputs.spellings(choice.example) and not are_twins(form, choice.right)

    def _can_borrow(self, choice: _Choice) -> bool:
        return bool(choice.lenders) and any(self._fits(choice, form) for form in choice.lenders[-1])

    def _negatives(self, choice: _Choice, chance: np.random.Generator) -> list[str]:
        if len(choice.rivals) > choice.wanted:
            return [choice.rivals[place] for place in chance.permutation(len(choice.rivals))[: choice.wanted]]
        found = list(choice.rivals)
        for pool in choice.lenders:
            for place in chance.integers(len(pool), size=_TRIES * choice.wanted).tolist():
                if len(found) < choice.wanted and pool[place] not in found and self._fits(choice, pool[place]):
                    found.append(pool[place])
        return found

    def draw(self, chance: np.random.Generator) -> list[Unit]:
        units = []
        for choice in self._choices:
            forms = (choice.right, *self._negatives(choice, chance))
            groups = [(form,) for form in forms] if self._config.loss == "binary" else [forms]
            units += [Unit(choice.example, group, choice.right, choice.weight) for group in groups]
        units = [units[place] for place in chance.permutation(len(units))]
        if not self._config.balanced:
            return units
        seen, turns = Counter[tuple[str, str]](), []
        for unit in units:
            seen[meaning := (self._inputs.examples[unit.example].dictionary, unit.right)] += 1
            turns.append(seen[meaning])
        return [units[place] for place in np.argsort(turns, kind="stable")]
