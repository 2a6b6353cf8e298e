"""Which strings are words of a language, by pyspellchecker's lists. Each list is loaded when it is first needed."""

import gzip
import pkgutil
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

from acrowiki.languages.folding import without_accents
from acrowiki.languages.read import of_any_language, of_language
from acrowiki.languages.words import WORD

LANGUAGES = "en", "fr", "es", "it", "de"
_NEARLY_ALL = 0.85
_TELLING_WORDS = 300
_MOST = 0.7
"""Of the letters of a text's commonest words, those in listed words. The rest are names and terms."""
_HALF = 0.5
"""A few lines may hold far more names and terms."""
_PLAIN = [without_accents(chr(code)).lower() for code in range(256)]
"""Each character of Latin-1, in lower case and without its accent."""
_TO_PLAIN_LETTERS = bytes(ord(plain) if plain.isascii() else code for code, plain in enumerate(_PLAIN))
_WITHOUT_A_PLAIN_LETTER = bytes(code for code, plain in enumerate(_PLAIN) if not plain.isascii())


@cache
def _word_list(language: str) -> bytes:
    """A language's words without accents, in order, each between two line ends.

    The package's own class takes five times as long to load a list, and twenty times the memory to hold it.
    """
    counts = gzip.decompress(pkgutil.get_data("spellchecker", f"resources/{language}.json.gz") or b"").decode("utf-8")
    latin = counts.replace("ß", "ss").replace("œ", "oe").encode("latin-1", errors="ignore")
    words = latin.translate(_TO_PLAIN_LETTERS, _WITHOUT_A_PLAIN_LETTER).split(b'"')[1::2]
    return b"\n".join([b"", *sorted(words), b""])


def _is_listed(word: bytes, words: bytes) -> bool:
    def word_at(place: int) -> bytes:
        return words[words.rfind(b"\n", 0, place + 1) + 1 : words.find(b"\n", place + 1)]

    return word_at(bisect_left(range(len(words) - 2), word, key=word_at)) == word


@lru_cache(maxsize=1 << 14)
def is_word(word: str, language: str) -> bool:
    """Whether the language has the word, which is given in lower case and without accents. The lists lack plurals."""
    key = word.replace("œ", "oe").encode("utf-8")
    return any(_is_listed(form, _word_list(language)) for form in {key, key.removesuffix(b"s")})


def has_form(word: str, language: str) -> bool:
    """Whether the language's list has the word in just this form. That of English has plurals."""
    return _is_listed(word.encode("utf-8"), _word_list(language))


def language_of(*texts: tuple[str, ...]) -> str:
    """A language that has nearly all the words of one of the texts, or else the one that has most of them all.

    The languages whose small words stand in the texts are tried first, so that one list is mostly enough.
    A word counts by its length, since short ones belong to many languages.
    """
    all_words = {word for words in texts for word in words}
    totals = dict.fromkeys(LANGUAGES, 0.0)
    for language in sorted(LANGUAGES, key=lambda language: -len(all_words & _small_words(language))):
        for words in texts:
            share = _share_known(words, language)
            if share >= _NEARLY_ALL:
                return language
            totals[language] += share
    return max(totals, key=totals.__getitem__)


def language_of_prose(words: Sequence[str]) -> str | None:
    """The language of running text, given as folded words without accents. None if it is none of `LANGUAGES`."""
    commonest = tuple(word for word, _ in Counter(filter(str.isalpha, words)).most_common(_TELLING_WORDS))
    language = language_of(commonest)
    return language if commonest and _share_known(commonest, language) > _MOST else None


def is_english(text: str) -> bool:
    """Whether a few words are English: it has most of them, and no other language has more of their small words."""
    words = tuple(without_accents(word.lower()) for word in WORD.findall(text) if word.isalpha() and not word.isupper())
    small = {language: sum(word in _small_words(language) for word in words) for language in LANGUAGES}
    if small["en"] + sum(word in ("of", "the", "and", "for") for word in words) < max(small.values()):
        return False
    return not words or (language_of(words) == "en" and _share_known(words, "en") > _HALF)


def is_small_word(word: str) -> bool:
    """Whether it is an article, a preposition or a conjunction of any language."""
    return word.lower().rstrip("'") in _all_small_words()


@cache
def _all_small_words() -> frozenset[str]:
    return frozenset(word.rstrip("'") for word in of_any_language("definitions", "small_words"))


@cache
def _small_words(language: str) -> frozenset[str]:
    return frozenset(word.rstrip("'") for word in of_language(language, "definitions", "small_words"))


@lru_cache(maxsize=1 << 14)
def _share_known(words: tuple[str, ...], language: str) -> float:
    if not words:
        return 1
    return sum(len(word) for word in words if is_word(word, language)) / sum(map(len, words))
