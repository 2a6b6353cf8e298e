"""Telling an acronym from an ordinary word that has the same letters."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import islice

from acrowiki.acronyms.shape import looks_like_an_acronym
from acrowiki.acronyms.spelling import abbreviates, spells
from acrowiki.languages.folding import fold, without_accents
from acrowiki.languages.read import of_any_language
from acrowiki.languages.vocabulary import is_word, language_of
from acrowiki.languages.words import WORD, plain_words

ALSO_WORDS = frozenset({"US", "IT", "WHO"})
"""In capitals, these are acronyms far more often than words."""
_VOWEL = re.compile("[aeiouy]")
_ENDINGS = "s", "es", "d", "ed", "ing"
_SHORTEST_LONG_WORD = 7
_SHORTEST_LISTED_WORD = 6
_LONGEST_WITHOUT_A_CHECK = 4
_SHORTEST_IN_A_COMPOUND = 4
_WORDS_THAT_SHOW_A_LANGUAGE = 60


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
    """Whether any language lists it as a small, everyday or emphasised word."""
    if word.isupper() and word.lower() in listed_words("also_acronyms"):
        return False
    return fold(word) in _common_words()


def is_long_word(word: str) -> bool:
    """Whether it is long, and has the vowels of a word: "INTRODUCTION", but not "CCSDS"."""
    return len(word) >= _SHORTEST_LONG_WORD and can_be_spoken(word)


def can_be_spoken(word: str) -> bool:
    """Whether it has only letters, and a quarter of them are vowels."""
    letters = without_accents(word.lower())
    return letters.isalpha() and 4 * len(_VOWEL.findall(letters)) >= len(letters)


def is_ordinary(acronym: str, long_forms: Sequence[str]) -> bool:
    """Whether a dictionary's entry will mostly be something else in a text: "s", "In", "e.g.", "Log" for "logarithm".

    One that can be spoken is kept if it stands for several words and is no word itself, as "Unesco" does.
    """
    bare = acronym.strip(". ")
    if len(bare) < 2 or not any(map(str.isalpha, bare)):
        return True
    if looks_like_an_acronym(acronym):
        return False
    if is_common(bare) or bare in listed_words("latin"):
        return True
    if not acronym.isalpha() or not _VOWEL.search(without_accents(acronym.lower())):
        return False
    phrases = [words for words in map(plain_words, long_forms) if len(words) > 1]
    is_cut_short = any(fold(form).startswith(fold(acronym)) for form in long_forms)
    if len(acronym) < 3 or is_cut_short or not phrases:
        return True
    return is_word(without_accents(fold(acronym)), language_of(phrases[0]))


@lru_cache(maxsize=1 << 10)
def is_spelt_by_any(word: str, long_forms: tuple[str, ...]) -> bool:
    """Whether a listed word is made of a phrase's initials, as "WAS" is of "wave alert system".

    For one of the `short` words it is enough that the long form has its letters: "ALT" for "altitude".
    """
    if word.lower() in listed_words("short"):
        return any(abbreviates(word, form) for form in long_forms)
    return any(" " in form.strip() and spells(word, form) for form in long_forms)


def is_a_person(acronym: str, long_form: str) -> bool:
    """Whether two letters only happen to be the initials of a name beside them, as in "the PM (Priya Mehta)"."""
    words = plain_words(long_form)
    if len(acronym) != 2 or len(words) != 2 or not long_form.istitle():
        return False
    language = language_of(words)
    return not any(is_word(word, language) for word in words)


class TextWords:
    """The ordinary words of one text, and of its language."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _words(self) -> dict[str, None]:
        return dict.fromkeys(WORD.findall(self._text))

    @cached_property
    def language(self) -> str:
        in_lower_case = (without_accents(word) for word in self._words if word.isalpha() and word.islower())
        return language_of(tuple(islice(in_lower_case, _WORDS_THAT_SHOW_A_LANGUAGE)))

    def has(self, word: str) -> bool:
        """Whether what has an acronym's shape is one of those words, in capitals."""
        if word in ALSO_WORDS or word.lower() in listed_words("also_acronyms"):
            return False
        if is_common(word) or is_emphasis(word) or word in of_any_language("definitions", "callouts"):
            return True
        if len(word) <= _LONGEST_WITHOUT_A_CHECK or not word.isupper():
            return False
        if word.lower() in self._words or word.capitalize() in self._words:
            return True
        if is_long_word(word):
            return self._is_made_of_words(without_accents(fold(word)))
        return len(word) >= _SHORTEST_LISTED_WORD and self.is_in_the_language(word)

    def is_in_the_language(self, word: str) -> bool:
        """Whether the word list of the text's language has it. Many short acronyms are there too."""
        is_no_plural = word.endswith("SS")  # `is_word` would read "FINESS" as one of "fines"
        return not is_no_plural and is_word(without_accents(fold(word)), self.language)

    def _is_made_of_words(self, letters: str) -> bool:
        """Whether it is one word, as "QUORUMS" is, or two, as the "FILEPATH" of a program."""
        cuts = range(_SHORTEST_IN_A_COMPOUND, len(letters) - _SHORTEST_IN_A_COMPOUND + 1)
        readings = [[letters], *([letters[:cut], letters[cut:]] for cut in cuts)]
        languages = self.language, "en"
        return any(all(is_word(word, language) for word in words) for language in languages for words in readings)
