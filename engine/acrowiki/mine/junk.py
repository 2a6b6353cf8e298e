"""The mined meanings that would harm a model, and are left out where nobody reads the dictionary before training.

Each takes answers from a right meaning of its acronym. So an acronym's commonest meaning always stays.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from acrowiki.acronyms.spelling import spells
from acrowiki.acronyms.wordings import are_wordings, have_the_same_roots, have_the_same_words, only_adds_words
from acrowiki.occurrences.definitions.counts import Meaning

_FAR_COMMONER = 3
"""The factor. Wordings that are about equally common may well be two meanings."""
_MOST_COMPARED = 100
"""Of an acronym's meanings, the listed and the commonest. In a Wikipedia, it may have thousands."""


class Junk(NamedTuple):
    """A meaning that is left out."""

    meaning: Meaning
    reason: str


def _rewords(meaning: Meaning, other: Meaning) -> bool:
    own, others = meaning.long_form, other.long_form
    if own[0].isupper() and others[0].isupper():  # names: the American Bicycle and Bar Associations are two
        return have_the_same_words(own, others)
    if _FAR_COMMONER * meaning.articles <= other.articles:
        return are_wordings(own, others) or have_the_same_roots(own, others) or only_adds_words(own, others)
    return only_adds_words(own, others) or (have_the_same_roots(own, others) and are_wordings(own, others))


def _fits_by_chance(meaning: Meaning, other: Meaning) -> bool:
    """As "exercise (ES)" does, where another article has "effect size (ES)"."""
    if meaning.articles > 1 or spells(meaning.acronym, meaning.long_form):
        return False
    return other.articles > 1 or spells(other.acronym, other.long_form)


_REASONS: dict[str, Callable[[Meaning, Meaning], bool]] = {
    "another wording of a commoner meaning": _rewords,
    "a loose spelling that one article gives": _fits_by_chance,
}


def find_junk(meanings: Sequence[Meaning], listed: Collection[str]) -> Iterator[Junk]:
    """Among the meanings of one acronym. Those that a glossary has `listed` are never junk."""
    if len(meanings) < 2:  # as most are
        return
    kept = [meaning for meaning in meanings if meaning.long_form in listed]
    mined = [meaning for meaning in meanings if meaning.long_form not in listed]
    for meaning in sorted(mined, key=_best_first):
        rivals = [other for other in kept[:_MOST_COMPARED] if other.articles >= meaning.articles]
        reasons = (reason for reason, holds in _REASONS.items() if any(holds(meaning, other) for other in rivals))
        if reason := next(reasons, None):
            yield Junk(meaning, reason)
        else:
            kept.append(meaning)


def _best_first(meaning: Meaning) -> tuple[int, bool]:
    return -meaning.articles, not spells(meaning.acronym, meaning.long_form)
