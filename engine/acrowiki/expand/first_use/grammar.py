"""Whether a long form can take its acronym's place, with no change to the words around it."""

import re
from functools import cache

from acrowiki.expand.first_use.neighbours import Neighbours
from acrowiki.expand.first_use.wording import has_a_lone_capital, names_an_institution
from acrowiki.languages import english
from acrowiki.languages.folding import fold
from acrowiki.languages.read import by_name, of_language
from acrowiki.languages.vocabulary import is_small_word, language_of
from acrowiki.languages.words import WORD, plain_words, stem

_ENGLISH_ARTICLES = "a", "an", "the"


def can_take_its_place(long_form: str, use: Neighbours, is_plural: bool, language: str) -> bool:
    """Tell whether the sentence is surely still right. `is_plural` says that the acronym has a plural's s."""
    if use.follows_a_name or _has_word(long_form, use.word_before):
        return False
    if language == "en":
        return _fits_in_english(long_form, use, is_plural)
    if is_plural or language_of(plain_words(long_form)) != language:
        return False
    has_its_case = long_form[0].islower() or names_an_institution(long_form, language)
    return has_its_case and _agrees_with_the_word_before(long_form, use, language)


def says_its_noun_twice(long_form: str, use: Neighbours) -> bool:
    """Whether the long form's last word follows the acronym, as in "PIN number"."""
    return _has_word(long_form.rpartition(" ")[2], use.word_after)


def _has_word(phrase: str, word: str) -> bool:
    stems = set(map(stem, plain_words(phrase)))
    return not is_small_word(word) and any(stem(own) in stems for own in plain_words(word))


def has_indefinite_article(use: Neighbours) -> bool:
    """Whether "a" or "an" belongs to the acronym itself, and not to a later noun."""
    return use.word_before in ("a", "an") and use.ends_its_phrase


def _fits_in_english(long_form: str, use: Neighbours, is_plural: bool) -> bool:
    if not english.is_a_noun_phrase(long_form) or english.is_plural(long_form) != is_plural:
        return False
    if has_a_lone_capital(long_form) and not use.starts_a_sentence:  # it may be a name's, or only the glossary's
        return False
    if use.word_before in ("a", "an"):
        return use.word_before == english.indefinite_article(long_form)
    if is_plural or _agrees_with_the_word_before(long_form, use, "en") or _follows_an_adjective(use):
        return True
    is_after_a_joiner = english.is_a_joiner(use.word_before) and use.word_before != "to"  # "to QA it" is a verb
    if long_form[0].isupper():  # "NASA built" needs no article, but the name in full does, unless it qualifies a noun
        return use.is_before_a_name or (is_after_a_joiner and not use.ends_its_phrase)
    return use.starts_a_sentence or is_after_a_joiner


def _follows_an_adjective(use: Neighbours) -> bool:
    """As in "the new HSB"."""
    words = use.words_before
    return len(words) == 2 and words[0].lower() in _ENGLISH_ARTICLES and words[1].islower()


def _agrees_with_the_word_before(long_form: str, use: Neighbours, language: str) -> bool:
    first_word = WORD.match(long_form)
    pattern = _agreements(language).get(use.word_before)
    return bool(first_word and pattern and pattern.fullmatch(fold(first_word[0])))


@cache
def _agreements(language: str) -> dict[str, re.Pattern[str]]:
    """For each word that a long form may follow, what the long form's first word must look like."""
    patterns = by_name(of_language(language, "words", "agreements"))
    return {word: re.compile("|".join(own)) for words, own in patterns.items() for word in words.split()}
