"""Questions whose answers are known with no labelling: real uses, in articles that are held out of the profiles.

Each article is held out in turn, with the sentences that spell the answer out hidden. To teach "none of these", some
questions are asked with their meaning taken out of the dictionary. To teach that a meaning needs no rows to be right,
some are asked with all its rows forgotten. A labelled row is also asked with all labels of its acronym forgotten,
since a model meets acronyms that nobody labelled.
"""

import heapq
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from acrowiki.datasets.example import Example
from acrowiki.datasets.meanings import same_meaning
from acrowiki.models.evidence.weights import Case, Features
from acrowiki.models.lexical.features import FeatureMaker, HeldOut
from acrowiki.models.lexical.readings import Excerpt, read_example
from acrowiki.models.lexical.views import Reading

_MOST_QUESTIONS = 2000
_HIDDEN_WEIGHT = 0.05
_FORGOTTEN_WEIGHT = 0.05
_FORGOTTEN_ONE_IN = 4
"""These need features of their own, so only some are asked, each with more weight."""
_MOST_UNLISTED = 0.3
"""Against the listed questions. In a small corpus most meanings stand in one article alone, and that says little."""


class Question(NamedTuple):
    """What one article means by an acronym."""

    rows: Sequence[Example]
    """Its uses there."""
    reading: Reading
    is_whole_article: bool

    @property
    def example(self) -> Example:
        return self.rows[0]

    @property
    def rivals(self) -> list[int]:
        twins = same_meaning(self.example.candidates, self.example.right)
        return [place for place in range(len(self.example.candidates)) if place not in twins]


class Asked(NamedTuple):
    """A question, with what the other articles say to it."""

    question: Question
    features: Features
    is_listed: bool
    """False where no other article defines the meaning. A glossary that was mined from those would lack it."""


def shuffled_place(text: str) -> int:
    """For an order that is the same in every run."""
    return zlib.crc32(text.encode("utf-8"))


def rows_to_ask(examples: Sequence[Example]) -> list[Example]:
    """Keep the labelled rows, and those of the articles that `questions_of` may reach."""
    with_uses = dict.fromkeys(row.article for row in examples if row.article and not row.is_swapped)
    articles = {"", *heapq.nsmallest(_MOST_QUESTIONS, with_uses, key=shuffled_place)}
    return [row for row in examples if row.article in articles]


def questions_of(examples: Sequence[Example], with_swapped: bool = False) -> Iterator[Question]:
    """An article asks about each acronym twice: as a whole, and by one sentence. A row of L asks once."""
    by_article = defaultdict[str, list[Example]](list)
    for example in examples:
        by_article[example.origin].append(example)
    count = 0
    for article in sorted(by_article, key=shuffled_place):
        uses = defaultdict[tuple[str, str | None], list[Example]](list)
        for row in by_article[article]:
            if with_swapped or not row.is_swapped:
                uses[row.acronym, row.long_form].append(row)
        if uses and by_article[article][0].article:
            yield from _of_article(by_article[article], list(uses.values()))
        else:
            yield from (Question(rows[:1], read_example(rows[0]), False) for rows in uses.values())
        count += len(uses)
        if count >= _MOST_QUESTIONS:
            return


def _of_article(examples: Sequence[Example], uses: list[list[Example]]) -> Iterator[Question]:
    excerpt = Excerpt(examples)
    for rows in uses:
        first = rows[0]
        twins = same_meaning(first.candidates, first.right)
        reading = excerpt.without_definition(rows, [first.candidates[twin] for twin in twins])
        if reading.uses.count:
            yield Question(rows, reading, True)
            yield Question(rows[:1], read_example(replace(first, context="")), False)


def ask(maker: FeatureMaker, question: Question, is_in_profiles: bool = True) -> Asked:
    example = question.example
    if not is_in_profiles:
        return Asked(question, maker.features(example.acronym, example.candidates, question.reading), True)
    features = _held_out_features(maker, question)
    defining = maker.commonness(example.acronym, example.candidates, question.example.right).defining
    return Asked(question, features, defining > 1 or example.is_swapped or not example.article)


def ask_as_new_acronyms(maker: FeatureMaker, questions: Sequence[Question], examples: Sequence[Example]) -> list[Asked]:
    """Ask the labelled questions, each with every labelled row of its acronym left out of the profiles."""
    origins = defaultdict[str, set[str]](set)
    for example in examples:
        if not example.article:
            origins[example.acronym].add(example.origin)
    labelled = {acronym: frozenset(own) for acronym, own in origins.items()}
    return [
        Asked(question, _held_out_features(maker, question, labelled=labelled[question.example.acronym]), True)
        for question in questions
        if not question.example.article
    ]


def _held_out_features(
    maker: FeatureMaker, question: Question, forgets_meaning: bool = False, labelled: frozenset[str] = frozenset()
) -> Features:
    example = question.example
    held_out = HeldOut(example.origin, question.example.right, not example.is_swapped, forgets_meaning, labelled)
    return maker.features(example.acronym, example.candidates, question.reading, held_out)


def listed_case(asked: Asked, weight: float = 1) -> Case:
    return Case(asked.features, same_meaning(asked.question.example.candidates, asked.question.example.right), weight)


def hidden_case(asked: Asked, weight: float = _HIDDEN_WEIGHT) -> Case:
    rivals = asked.question.rivals
    return Case(asked.features.only(rivals), frozenset({len(rivals)}), weight)


def cases_of(maker: FeatureMaker, questions: Sequence[Asked]) -> list[tuple[str, Case]]:
    """Each with its article."""
    listed = sum(asked.is_listed for asked in questions)
    unlisted_weight = min(_MOST_UNLISTED * listed / max(len(questions) - listed, 1), 1)
    cases = []
    for asked in questions:
        question = asked.question
        own = [listed_case(asked)] if asked.is_listed else []
        if question.rivals:
            own.append(hidden_case(asked, _HIDDEN_WEIGHT if asked.is_listed else unlisted_weight))
        if asked.is_listed and shuffled_place(question.example.sentence) % _FORGOTTEN_ONE_IN == 0:
            forgotten = asked._replace(features=_held_out_features(maker, question, forgets_meaning=True))
            own.append(listed_case(forgotten, _FORGOTTEN_WEIGHT * _FORGOTTEN_ONE_IN))
        cases += [(question.example.origin, _among_possible_answers(case)) for case in own]
    return cases


def _among_possible_answers(case: Case) -> Case:
    """A frequent meaning with no rows is never asked about. As a rival, it would teach that common means wrong."""
    is_never_asked = case.features.column("frequent_without_rows")[:-1]
    places = [place for place, never in enumerate(is_never_asked) if not never or place in case.right]
    rows = [*places, len(is_never_asked)]
    return Case(case.features.only(places), frozenset(map(rows.index, case.right)), case.weight)
