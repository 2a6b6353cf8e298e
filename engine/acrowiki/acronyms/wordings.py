"""Wordings: long forms of one acronym that seem to name one thing, though a word or two differ."""

from functools import lru_cache

from acrowiki.acronyms.glossary_text import remark_cuts, without_brackets
from acrowiki.acronyms.twins import are_twins, spelling_of, whole_words
from acrowiki.acronyms.typos import are_one_word, differ_by_a_prefix, is_label
from acrowiki.languages.read import of_any_language

_ROOT = 5
"""The letters at the start of a word that stand for its root."""


def are_wordings(first: str, second: str, by_half: bool = False) -> bool:
    """Whether two long forms of one acronym seem to be wordings of one meaning: twins, or alike in most words.

    "Harbour Safety Board" and "Harbor Safety Body" are. Another numeral, letter or prefix makes another meaning.
    This is a sign and no proof: the American Bar Association and the American Bicycle Association pass too.
    `by_half`, one word of two is enough, as in "Software Bus" and "Software Bug".
    """
    if are_twins(first, second):
        return True
    if spelling_of(first).signs != spelling_of(second).signs:
        return False
    words, others = _telling_words(first), _telling_words(second)
    only_first, only_second = _unmatched(words, others), _unmatched(others, words)
    if any(map(is_label, only_first)) and any(map(is_label, only_second)):
        return False
    if any(differ_by_a_prefix(word, other) for word in only_first for other in only_second):
        return False
    shared = min(len(words) - len(only_first), len(others) - len(only_second))
    return 2 * shared + by_half > max(len(words), len(others))


def are_variants(first: str, second: str) -> bool:
    """Whether an editor would take two long forms of one acronym for the same name.

    They may differ as twins do, in small words, by a remark on one of them, or by an acronym that the other spells out.
    """
    for own, other in (first, second), (second, first):
        names = {own, without_brackets(own), *(name for name, _ in remark_cuts(own))}
        for name in names:
            if are_twins(name, other) or _are_twins_but_for_small_words(name, other):
                return True
    return False


def _are_twins_but_for_small_words(first: str, second: str) -> bool:
    if spelling_of(first).signs != spelling_of(second).signs:
        return False
    return are_twins(_bare_name(first, second), _bare_name(second, first))


def _bare_name(long_form: str, other: str) -> str:
    """Give its words but the small ones, with "os" for "operating system" if the other long form has "OS"."""
    words = list(_telling_words(long_form))
    for acronym in (word.lower() for word in other.split() if word.isupper() and word.isalpha()):
        start = "".join(word[0] for word in words).find(acronym)
        if len(acronym) > 1 and start >= 0 and acronym not in words:
            words[start : start + len(acronym)] = [acronym]
    return " ".join(words)


def have_the_same_words(first: str, second: str) -> bool:
    """Whether only small words differ, as in "Data and Safety Board" and "Data Safety Board"."""
    return _telling_words(first) == _telling_words(second) and spelling_of(first).signs == spelling_of(second).signs


def have_the_same_roots(first: str, second: str) -> bool:
    """Whether their words differ only toward their ends, as in "computed tomography" and "computer tomography"."""
    words, others = _telling_words(first), _telling_words(second)
    if len(words) != len(others) or len(words) < 2 or spelling_of(first).signs != spelling_of(second).signs:
        return False
    return all(
        word == other or (word[:_ROOT] == other[:_ROOT] and not is_label(word))
        for word, other in zip(words, others, strict=True)
    )


def only_adds_words(first: str, second: str) -> bool:
    """Whether one has all the words of the other: "mean arterial blood pressure" and "mean arterial pressure"."""
    shorter, longer = sorted((_telling_words(first), _telling_words(second)), key=len)
    if not 1 < len(shorter) < len(longer):
        return False
    return not _unmatched(shorter, longer) and not any(map(is_label, _unmatched(longer, shorter)))


def _unmatched(words: tuple[str, ...], others: tuple[str, ...]) -> list[str]:
    """The words that the other long form lacks.

    Where both have as many, a word must be in its own place: a Mass Memory Unit is no Memory Management Unit.
    """
    if len(words) == len(others):
        pairs = zip(words, others, strict=True)
        return [word for word, other in pairs if not are_one_word(word, other, words, others)]
    return [word for word in words if not any(are_one_word(word, other, words, others) for other in others)]


@lru_cache(maxsize=1 << 12)
def _telling_words(long_form: str) -> tuple[str, ...]:
    """Its words but the small ones. A single letter stays, as in "hepatitis A"."""
    small_words = of_any_language("definitions", "small_words")
    return tuple(word for word in whole_words(long_form) if len(word) == 1 or word not in small_words)
