"""What each epoch learns from: which examples, in what order, and against which negatives.

The draw depends only on its generator, so a run can resume anywhere. A short run reads few of the items that are
drawn, so an item's negatives are looked up only when it is read.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress, groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from acrowiki.acronyms.twins import are_twins
from acrowiki.datasets.meanings import covered, labels_of
from acrowiki.models.config import Config
from acrowiki.models.encoder.network.inputs import Inputs
from acrowiki.models.encoder.training.losses import LOSSES
from acrowiki.runtime.garbage_collection import without_collections

_BORROWED = 3
"""With `negatives = "all"`, a row of W is topped up to so many."""
_TRIES = 4
"""Draws from a pool for each negative that is wanted."""

_Places = NDArray[np.int64]
"""A question's random numbers: an order of its rivals if those are too many, else a row of places for each pool."""


class TrainingItem(NamedTuple):
    """What one term of the loss covers: an example with its negatives, or one candidate for a loss that takes pairs."""

    example: int
    forms: tuple[str, ...]
    right: str
    weight: float
    group: int | None = None
    """Neighbours with the same number belong in one batch."""


class _Question(NamedTuple):
    """An example, and where its negatives come from."""

    example: int
    right: str
    rivals: list[str]
    pools: tuple[list[str], ...]
    """For a row of W with too few rivals: labels of other rows to borrow, the best pool first."""
    wanted: int
    weight: float

    def shape(self) -> tuple[int, ...]:
        """Of its places."""
        if len(self.rivals) > self.wanted:
            return (len(self.rivals),)
        return len(self.pools), _TRIES * self.wanted


class SentenceSampler(NamedTuple):
    """Gives every example once, with no candidates."""

    size: int

    def draw(self, rng: np.random.Generator) -> Iterator[TrainingItem]:
        return iter([TrainingItem(number, (), "", 1) for number in rng.permutation(self.size).tolist()])


class CandidateSampler:
    """Gives every example that has something to teach, with negatives that are drawn anew each time."""

    def __init__(self, inputs: Inputs, labeled: int, weak: int, config: Config) -> None:
        """`inputs` starts with so many examples of L, and then of W."""
        self._inputs = inputs
        self._config = config
        self._takes_pairs = LOSSES[config.loss].takes_pairs
        self._right_alone = LOSSES[config.loss].right_alone
        self._could_borrow: dict[tuple[str, tuple[str, ...], str], bool] = {}
        with without_collections():
            self._questions = list(filter(self._teaches, self._ask(labeled, weak)))
        self.size = len(self._questions)
        """The items of an epoch. Borrowed pairs vary a little in number, so for those it is the count of one draw."""
        if self._takes_pairs and any(question.pools for question in self._questions):
            self.size = sum(1 for _ in self.draw(np.random.default_rng(0)))
        elif self._takes_pairs:
            self.size += sum(min(len(question.rivals), question.wanted) for question in self._questions)

    def _ask(self, labeled: int, weak: int) -> list[_Question]:
        config = self._config
        examples = self._inputs.examples
        is_covered_only = config.weak_negatives == "covered"
        in_weak = labels_of(examples[labeled : labeled + weak])
        pools_by_key = defaultdict[tuple[str, ...], list[str]](list)
        known: dict[tuple[tuple[str, ...], str | None, bool], tuple[str, list[str]]] = {}
        questions = []
        for number, example in enumerate(examples[: labeled + weak]):
            weight = config.weak_weight if 0 < labeled <= number else 1
            if self._right_alone:
                right = self._inputs.spellings(number)[example.long_form or ""]
                questions.append(_Question(number, right, [], (), 0, weight))
                continue
            borrows = is_covered_only and number >= labeled
            if (key := (example.candidates, example.long_form, borrows)) not in known:
                right = self._inputs.spellings(number)[example.long_form or ""]
                known[key] = right, self._rivals(number, right, in_weak if borrows else None)
            right, rivals = known[key]
            pools: tuple[list[str], ...] = ()
            wanted = len(rivals)
            if borrows:
                # What follows the same word, such as "la", cannot be told from the right one by its gender or number.
                before = example.sentence[max(example.start - 30, 0) : example.start].lower().split()[-1:]
                pools = pools_by_key[example.dictionary, "".join(before)], pools_by_key[example.dictionary,]
                for pool in pools:
                    pool.append(right)
                wanted = max(wanted, _BORROWED)
            questions.append(_Question(number, right, rivals, pools, config.negatives or wanted, weight))
        return questions

    def _rivals(self, number: int, right: str, only_among: frozenset[str] | None) -> list[str]:
        spellings = self._inputs.spellings(number)
        allowed = set(spellings.values())
        if only_among is not None:
            candidates = self._inputs.examples[number].candidates
            allowed = {spellings[form] for form in compress(candidates, covered(candidates, only_among))}
        return [form for form in dict.fromkeys(spellings.values()) if form != right and form in allowed]

    def _teaches(self, question: _Question) -> bool:
        if not question.weight:
            return False
        if question.rivals or self._takes_pairs or self._right_alone:
            return True
        if not question.pools:
            return False
        example = self._inputs.examples[question.example]
        if (key := (example.dictionary, example.candidates, question.right)) not in self._could_borrow:
            self._could_borrow[key] = any(self._can_borrow(question, form) for form in question.pools[-1])
        return self._could_borrow[key]

    def _can_borrow(self, question: _Question, form: str) -> bool:
        return form not in self._inputs.spellings(question.example) and not are_twins(form, question.right)

    def _draw_places(self, rng: np.random.Generator) -> list[_Places]:
        """Neighbours of one shape share a call, which gives the numbers that a call for each would give."""
        places: list[_Places] = []
        for shape, group in groupby(self._questions, _Question.shape):
            alike = list(group)
            if len(shape) == 1:
                places.extend(rng.permuted(np.tile(np.arange(shape[0]), (len(alike), 1)), axis=1))
            else:
                sizes = np.array([len(pool) for question in alike for pool in question.pools], dtype=np.int64)
                places.extend(rng.integers(sizes.reshape(len(alike), shape[0], 1), size=(len(alike), *shape)))
        return places

    def _forms(self, question: _Question, places: _Places) -> tuple[str, ...]:
        """The right one, and then the negatives."""
        if len(question.rivals) > question.wanted:
            return question.right, *(question.rivals[place] for place in places[: question.wanted])
        negatives = list(question.rivals)
        for pool, own_places in zip(question.pools, places, strict=True):
            for place in own_places.tolist():
                form = pool[place]
                if len(negatives) < question.wanted and form not in negatives and self._can_borrow(question, form):
                    negatives.append(form)
        return question.right, *negatives

    def draw(self, rng: np.random.Generator) -> Iterator[TrainingItem]:
        """It has drawn all its random numbers when it returns."""
        places = self._draw_places(rng)
        if self._config.crossed:
            groups = [self._crossed(couple, places) for couple in self._couples(rng)]
            return (item for place in self._order([group[0] for group in groups], rng) for item in groups[place])
        if not self._takes_pairs:
            return (self._item(number, places[number]) for number in self._order(self._questions, rng))
        items = (self._item(number, own) for number, own in enumerate(places))
        pairs = [pair for item in items for pair in _as_pairs(item)]
        return (pairs[place] for place in self._order(pairs, rng))

    def _item(self, number: int, places: _Places) -> TrainingItem:
        question = self._questions[number]
        return TrainingItem(question.example, self._forms(question, places), question.right, question.weight)

    def _couples(self, rng: np.random.Generator) -> list[tuple[int, ...]]:
        """The questions in twos, where each one's right form is a rival of the other. The rest stand alone."""
        waiting = defaultdict[tuple[str, str, str], list[int]](list)
        couples: list[tuple[int, ...]] = []
        for number in rng.permutation(len(self._questions)).tolist():
            question = self._questions[number]
            example = self._inputs.examples[question.example]
            for rival in question.rivals:
                others = waiting.get((example.dictionary, example.acronym, rival))
                if others and question.right in self._questions[others[-1]].rivals:
                    couples.append((others.pop(), number))
                    break
            else:
                waiting[example.dictionary, example.acronym, question.right].append(number)
        return couples + [(number,) for alone in waiting.values() for number in alone]

    def _crossed(self, couple: tuple[int, ...], places: Sequence[_Places]) -> list[TrainingItem]:
        """Each of two sentences with both of their meanings.

        Every sentence and every long form is then right as often as wrong, so what either says alone cancels in the
        gradient. That leaves how they fit together, which is faint in an encoder that has not yet learned to look.
        """
        items = []
        for number, other in zip(couple, reversed(couple), strict=True):
            item = self._item(number, places[number])
            forms = tuple(dict.fromkeys([item.right, self._questions[other].right, *item.forms]))
            items.append(item._replace(forms=forms[: len(item.forms)], group=couple[0]))
        if self._takes_pairs:
            return [pair for item in items for pair in _as_pairs(item)]
        return items

    def _order(self, items: Sequence[_Question | TrainingItem], rng: np.random.Generator) -> list[int]:
        """A random one. If it is `balanced`, every meaning has its first item before any has its second."""
        order = rng.permutation(len(items))
        if self._config.balanced:
            examples = self._inputs.examples
            numbers: dict[tuple[str, str], int] = {}
            meanings = [
                numbers.setdefault((examples[own.example].dictionary, own.right), len(numbers)) for own in items
            ]
            order = order[np.argsort(_turns(np.array(meanings)[order]), kind="stable")]
        places: list[int] = order.tolist()
        return places


def _as_pairs(item: TrainingItem) -> list[TrainingItem]:
    return [TrainingItem(item.example, (form,), item.right, item.weight, item.group) for form in item.forms]


def _turns(values: NDArray[np.int64]) -> NDArray[np.int64]:
    """For each value, how often it has come before."""
    by_value = np.argsort(values, kind="stable")
    ascending = values[by_value]
    turns = np.empty_like(values)
    turns[by_value] = np.arange(len(values)) - np.searchsorted(ascending, ascending)
    return turns
