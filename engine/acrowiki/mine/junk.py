"""The mined meanings that would harm a model, and are left out where nobody reads the dictionary before training."""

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


def _is_a_wording(meaning: Meaning, rivals: Sequence[Meaning]) -> bool:
    return any(_rewords(meaning, other) for other in rivals)


def _fits_by_chance(meaning: Meaning, rivals: Sequence[Meaning]) -> bool:
    """A single word does even without a rival: "Toulouse (TSE)" would make every mention of the city an example."""
    is_doubtful = meaning.long_form.isalpha() or any(map(_is_sure, rivals))
    return is_doubtful and not _is_sure(meaning)


def _is_sure(meaning: Meaning) -> bool:
    return meaning.articles > 1 or spells(meaning.acronym, meaning.long_form)


_REASONS: dict[str, Callable[[Meaning, Sequence[Meaning]], bool]] = {
    "another wording of a commoner meaning": _is_a_wording,
    "a loose spelling that one article gives": _fits_by_chance,
}


def find_junk(meanings: Sequence[Meaning], listed: Collection[str]) -> Iterator[Junk]:
    """Among the meanings of one acronym. Those that a glossary has `listed` are never junk."""
    kept = [meaning for meaning in meanings if meaning.long_form in listed]
    mined = [meaning for meaning in meanings if meaning.long_form not in listed]
    if len(mined) > 1:
        mined.sort(key=_best_first)
    for meaning in mined:
        rivals = [other for other in kept[:_MOST_COMPARED] if other.articles >= meaning.articles]
        reasons = (reason for reason, holds in _REASONS.items() if holds(meaning, rivals))
        if reason := next(reasons, None):
            yield Junk(meaning, reason)
        else:
            kept.append(meaning)


def _best_first(meaning: Meaning) -> tuple[int, bool]:
    return -meaning.articles, not spells(meaning.acronym, meaning.long_form)
