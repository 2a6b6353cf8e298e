"""Telling two spellings of one word from two words. The words are in lower case, and without accents."""

import re
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from acrowiki.languages.read import by_name, of_any_language, of_language
from acrowiki.languages.vocabulary import LANGUAGES, is_word, language_of
from acrowiki.languages.words import singular

_LABEL = re.compile(r"\w|[ivx]+[a-e]?|\w*\d\w*")
"""A letter, a Roman numeral or a code, as in "hepatitis B", "factor VIIIa" and "vitamin B12"."""
_VOWEL = re.compile("[aeiouy]")
_LONGEST_ENDING = 3
_SHORTEST_WITH_A_LOST_LETTER = 4
_SHORTEST_WITH_A_CHANGED_LETTER = 5


def is_label(word: str) -> bool:
    return _LABEL.fullmatch(word) is not None


def differ_by_a_prefix(word: str, other: str) -> bool:
    """As "prenatal" and "postnatal" do."""
    return any(root.startswith("-") for root in _roots(word) & _roots(other))


@lru_cache(maxsize=1 << 15)
def plain_word(word: str) -> str:
    """The word without its regional spelling, and without an ending that is a plural's in any language."""
    if is_label(word):
        return word
    for regional, plain in _regional_spellings():
        word = regional.sub(plain, word)
    return singular(word)


@cache
def _regional_spellings() -> list[tuple[re.Pattern[str], str]]:
    regional = by_name(of_any_language("words", "regional"))
    return [(re.compile(pattern), plain[0]) for pattern, plain in regional.items()]


def are_one_word(word: str, other: str, *long_forms: tuple[str, ...]) -> bool:
    """Whether two strings differ only by an inflection or a typo. The words of `long_forms` show their language."""
    if plain_word(word) == plain_word(other):
        return True
    short, long = sorted((word, other), key=lambda own: (len(own), own))
    small_words = of_any_language("definitions", "small_words")
    if short in small_words and long in small_words:
        return len(short) < len(long)  # "de" and "del", but not "in" and "on"
    if not short or is_label(short) or is_label(long) or _roots(short) & _roots(long):
        return False
    language = language_of(*long_forms)
    return _is_inflected(short, long, language) or _is_mistyped(short, long, language)


@lru_cache(maxsize=1 << 14)
def _roots(word: str) -> frozenset[str]:
    """What is left without a prefix or a suffix. Two words that share a root differ by one: "prenatal", "pronatal"."""
    prefixes = " ".join(of_any_language("words", "prefixes")).split()
    suffixes = " ".join(of_any_language("words", "suffixes")).split()
    return frozenset(
        [f"-{word.removeprefix(prefix)}" for prefix in prefixes if word.startswith(prefix)]
        + [f"{word.removesuffix(suffix)}-" for suffix in suffixes if word.endswith(suffix)]
    )


def _is_inflected(word: str, other: str, language: str) -> bool:
    return bool(_forms(word, language) & {other, singular(other)} or _forms(other, language) & {word, singular(word)})


@lru_cache(maxsize=1 << 14)
def _forms(word: str, language: str) -> frozenset[str]:
    """What the language's inflections make of the word, and of its singular."""
    return frozenset(
        form.removesuffix(ending) + other_ending
        for ending, other_endings in by_name(of_language(language, "words", "inflections")).items()
        for other_ending in other_endings
        for form in (word, singular(word))
        if form.endswith(ending)
    )


@lru_cache(maxsize=1 << 14)
def _is_known(word: str, language: str) -> bool:
    """Whether it is a word. The lists lack most British spellings."""
    return is_word(word, language) or is_word(plain_word(word), language)


@lru_cache(maxsize=1 << 14)
def outline_of(words: tuple[str, ...]) -> tuple[str, ...]:
    """The words, with the letters of each rare one hidden, up to its ending.

    Two long forms with one outline differ only inside rare words, where no typo counts but a swap.
    """
    outline = []
    for word in words:
        if any(_is_known(word, language) for language in LANGUAGES):
            outline.append(word)
        else:
            outline.append(word[-_LONGEST_ENDING:].rjust(len(word), "?"))
    return tuple(outline)


def _is_mistyped(short: str, long: str, language: str) -> bool:
    """Whether one is a typo of the other. A typo is no word, and so "police" is no typo of "policy"."""
    is_short_known = _is_known(short, language)
    is_long_known = _is_known(long, language)
    if is_short_known and is_long_known:
        return False
    if long.removeprefix(short) in ("e", "es"):  # an inflection, if we mistook the language
        return True
    if OSA.distance(short, long) > 1:  # one may be a plural as well
        short, long = sorted((plain_word(short), plain_word(long)), key=len)
    if OSA.distance(short, long) > 1 or len(long) < _SHORTEST_WITH_A_LOST_LETTER:
        return False
    if len(short) == len(long):
        is_swap = sorted(short) == sorted(long)
        # Another consonant often makes a word that the lists lack: "cytokine" and "cytosine".
        has_another_vowel = short[:2] == long[:2] and _VOWEL.sub("a", short) == _VOWEL.sub("a", long)
        is_misspelt = has_another_vowel and (is_short_known or is_long_known)
        return len(long) >= _SHORTEST_WITH_A_CHANGED_LETTER and (is_swap or is_misspelt)
    if any(short[: place + 1] + short[place:] == long for place in range(len(short))):  # a letter is doubled
        return True
    if short in (long[1:], long[:-1]):  # "nited" is a word cut short, but "avirulent" is a new one
        return is_long_known
    return is_short_known or is_long_known  # two rare words, as "linoleate" and "linolenate", may both be right
