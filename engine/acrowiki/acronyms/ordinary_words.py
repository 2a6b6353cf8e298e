"""Telling an acronym from an ordinary word, a file's name or an identifier that has the same letters."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from acrowiki.acronyms.spelling import abbreviates, spells
from acrowiki.languages.folding import fold, without_accents
from acrowiki.languages.read import of_any_language
from acrowiki.languages.vocabulary import is_word, language_of

ALSO_WORDS = frozenset({"US", "IT", "WHO"})
"""In capitals, these are acronyms far more often than words."""
_VOWEL = re.compile("[aeiouy]")
_LETTERS = re.compile(r"[^\W\d_]+")
_ENDINGS = "s", "es", "d", "ed", "ing"
_SHORTEST_LONG_WORD = 7


@cache
def _common_words() -> frozenset[str]:
    lists = [of_any_language("definitions", name) for name in ("small_words", "everyday")]
    return (
        frozenset(fold(word) for words in lists for word in words) | listed_words("emphasised") | listed_words("short")
    )


@cache
def listed_words(name: str) -> frozenset[str]:
    """One of the lists under [words], in lower case, from all the languages."""
    return frozenset(" ".join(of_any_language("words", name)).lower().split())


def is_emphasis(word: str) -> bool:
    """Whether it is a word in capitals that is seldom an acronym, as "NOT" and "FATAL" are. "US" and "WHO" are not."""
    if not word.isupper():
        return False
    word = word.lower()
    stems = {word, *(word.removesuffix(ending) for ending in _ENDINGS if len(word) - len(ending) > 3)}
    return bool(stems & listed_words("emphasised") or stems & listed_words("short"))


def is_common(word: str) -> bool:
    if word.isupper() and word.lower() in listed_words("also_acronyms"):
        return False
    return fold(word) in _common_words()


def is_long_word(word: str) -> bool:
    """Whether it is long, and has the vowels of a word: "INTRODUCTION", but not "CCSDS"."""
    letters = without_accents(word.lower())
    return (
        len(letters) >= _SHORTEST_LONG_WORD and letters.isalpha() and 4 * len(_VOWEL.findall(letters)) >= len(letters)
    )


def is_ordinary(acronym: str, long_forms: Sequence[str]) -> bool:
    """Whether a dictionary's entry will mostly be something else in a text: "s", "In", "e.g.", "Log" for "logarithm".

    One that can be spoken is kept if it stands for several words and is no word itself, as "Unesco" does.
    """
    letters = _LETTERS.findall(acronym)
    bare = acronym.strip(". ")
    if len(bare) < 2 or not letters:
        return True
    if sum(map(str.isupper, acronym)) > 1:
        return False
    if is_common(bare) or bare in listed_words("latin"):
        return True
    if letters != [acronym] or not _VOWEL.search(without_accents(acronym.lower())):
        return False
    phrases = [form for form in long_forms if len(_LETTERS.findall(form)) > 1]
    if len(acronym) < 3 or not phrases:
        return True
    language = language_of(tuple(_LETTERS.findall(without_accents(fold(phrases[0])))))
    return is_word(without_accents(fold(acronym)), language)


@lru_cache(maxsize=1 << 10)
def is_spelt_by_any(word: str, long_forms: tuple[str, ...]) -> bool:
    """Whether a listed word is made of a phrase's initials, as "WAS" is of "wave alert system".

    For one of the `short` words it is enough that the long form has its letters: "ALT" for "altitude".
    """
    if word.lower() in listed_words("short"):
        return any(abbreviates(word, form) for form in long_forms)
    return any(" " in form.strip() and spells(word, form) for form in long_forms)
