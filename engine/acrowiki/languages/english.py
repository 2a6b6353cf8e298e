"""English inflection, by the library inflect. It takes a second to import, so that waits until it is needed."""

import re
from functools import cache, lru_cache
from typing import Any

from acrowiki.languages.read import of_language
from acrowiki.languages.vocabulary import has_form
from acrowiki.languages.words import WORD

_SINGULAR_ENDINGS = "ss", "us", "is", "as", "ics"
_REGULAR_ENDINGS = "s", "es", "d", "ed", "ing", "ly", "ally"
_DERIVED_ENDINGS = "ing", "ed", "al", "ive", "ous", "ble", "tion", "ity"
_ENDINGS_OF_ADJECTIVES = "lable", "ible", "ous", "ined", "ated", "ally", "tely"
_FROM_A_NAME = re.compile(r"(?:[iec]an|ese|ish)$")
"""As in "Gaussian" and "Japanese"."""


@cache
def _inflector() -> Any:
    import inflect

    return inflect.engine()


def indefinite_article(phrase: str) -> str:
    """Give "a" or "an", by the phrase's first sound."""
    article: str = _inflector().a(phrase).partition(" ")[0]
    return article


def is_a_joiner(word: str) -> bool:
    """Whether it is a preposition or a conjunction."""
    return word.lower() in {"of", "for", "and", *of_language("en", "definitions", "small_words")} - {"a", "an"}


def _head(phrase: str) -> re.Match[str] | None:
    """Find the word that takes the plural: the last, or the last before a preposition, as in "point of contact"."""
    head = None
    for word in WORD.finditer(phrase):
        is_a_preposition = is_a_joiner(word[0]) and word[0].lower() not in ("and", "or")
        if head and is_a_preposition and f" {word[0]} " in phrase:  # not so in "end-to-end test"
            break
        head = word
    return head


def is_a_noun_phrase(phrase: str) -> bool:
    """Tell "test facility" from "generally available", "to be determined" and "looks good to me"."""
    words = WORD.findall(phrase.lower())
    head = _head(phrase)
    if not head or is_a_joiner(words[0]) or head[0].endswith(_ENDINGS_OF_ADJECTIVES):
        return False
    return _listed("not_in_a_noun_phrase").isdisjoint(words)


def _listed(name: str) -> set[str]:
    return set(" ".join(of_language("en", "words", name)).split())


def is_plural(phrase: str) -> bool:
    head = _head(phrase)
    return head is not None and head[0].endswith("s") and not head[0].endswith(_SINGULAR_ENDINGS)


@lru_cache(maxsize=1 << 10)
def plural(phrase: str) -> str | None:
    """Give the plural of a noun phrase. None if it has none, or that would be wrong: two PDFs are no formats."""
    if is_plural(phrase):
        return phrase
    head = _head(phrase)
    if not head or not is_a_noun_phrase(phrase) or head[0].lower() in _listed("uncounted"):
        return None
    inflected: str = _inflector().plural_noun(head[0].lower())
    if not has_form(inflected, "en"):
        return None
    return phrase[: head.start() + 1] + inflected[1:] + phrase[head.end() :]


def is_a_common_word(word: str) -> bool:
    """Tell a word that is written in lower case from a name, which the word list has too. Names take no endings."""
    word = word.lower()
    if _FROM_A_NAME.search(word) or not has_form(word, "en"):
        return False
    if word.endswith(_DERIVED_ENDINGS):
        return True
    stems = word, word.removesuffix("e"), re.sub(r"y$", "ie", word)
    return any(has_form(stem + ending, "en") for stem in stems for ending in _REGULAR_ENDINGS)
