"""Which strings are words of a language, by pyspellchecker's lists. Each list is loaded when it is first needed."""

import re
import unicodedata
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache, lru_cache

LANGUAGES = "en", "fr", "es", "it", "de"
"""In the order in which they are tried. German's list is the slowest to load."""
_NEARLY_ALL = 0.85
_ACCENTS = re.compile("[\u0300-\u036f]")


@cache
def _word_hashes(language: str) -> Sequence[int]:
    """The sorted hashes of a language's words, without accents. They take a tenth of the memory of a set."""
    from spellchecker import SpellChecker

    lines = "\n".join(SpellChecker(language=language))
    words = _ACCENTS.sub("", unicodedata.normalize("NFD", lines.casefold())).split()
    return array("q", sorted(map(hash, words)))


@lru_cache(maxsize=1 << 14)
def is_word(word: str, language: str) -> bool:
    """Whether the language has the word, which is given in lower case and without accents. The lists lack plurals."""
    hashes = _word_hashes(language)
    keys = hash(word), hash(word.removesuffix("s"))
    return any(bisect_left(hashes, key) < bisect_right(hashes, key) for key in keys)


def language_of(*texts: tuple[str, ...]) -> str:
    """The first language that has nearly all the words of one of the texts, or else the one that has most of them all.

    A word counts by its length, since short ones belong to many languages.
    """
    totals = dict.fromkeys(LANGUAGES, 0.0)
    for language in LANGUAGES:
        for words in texts:
            share = _share_known(words, language)
            if share >= _NEARLY_ALL:
                return language
            totals[language] += share
    return max(totals, key=totals.__getitem__)


@lru_cache(maxsize=1 << 14)
def _share_known(words: tuple[str, ...], language: str) -> float:
    if not words:
        return 1
    return sum(len(word) for word in words if is_word(word, language)) / sum(map(len, words))
