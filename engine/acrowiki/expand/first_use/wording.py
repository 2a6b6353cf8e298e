"""A glossary's long form, as it is to stand in a sentence: without remarks, and with the capitals of running text."""

import re
from collections.abc import Callable

from acrowiki.acronyms.glossary_text import remark_cuts
from acrowiki.acronyms.spelling import abbreviates, spells
from acrowiki.languages import english
from acrowiki.languages.folding import plain_spaces
from acrowiki.languages.vocabulary import is_small_word, is_word
from acrowiki.languages.words import WORD, plain_words

_IN_BRACKETS = re.compile(r" \([^()]*\)| \[[^\[\]]*\]")
_LAST_FULL_STOP = re.compile(r"(?<=[^\W\d_]{5})\.$")
_OPENING_ARTICLE = re.compile(r"^(?:[Tt]he|[Aa]n?) ")


def without_remarks(long_form: str, acronym: str) -> str:
    """Give the shortest start of a glossary's text that spells the acronym, or else all before its first remark."""
    text = plain_spaces(long_form).strip()
    unbracketed = _IN_BRACKETS.sub("", text)
    names = [*(name for name, _ in remark_cuts(unbracketed)), unbracketed]
    fitting = (name for fits in (spells, abbreviates) for name in names if fits(acronym, name))
    name = _LAST_FULL_STOP.sub("", next(fitting, names[0]) or text)
    without_article = _OPENING_ARTICLE.sub("", name)
    if abbreviates(acronym, without_article):
        return without_article
    return name


def in_running_text(long_form: str, text: str, language: str | None, is_counted: bool) -> str:
    """Take away the capitals that only a glossary has. A name keeps its own.

    `text` is the document, and `is_counted` says that it uses the acronym as a common noun: "an SLA", "two SLAs".
    """
    if long_form.isupper() and " " in long_form:
        long_form = _each_word(long_form, lambda word: _as_in_a_title(word, language))
    in_lower_case = _each_word(long_form, _without_its_capital)
    if in_lower_case in plain_spaces(text):
        return in_lower_case
    if language != "en":  # French and others capitalise only the first word of a name too
        return long_form
    if is_counted or has_a_lone_capital(long_form):
        capitalised = [word for word in WORD.findall(long_form) if word.istitle() and not is_small_word(word)]
        if all(map(english.is_a_common_word, capitalised)):
            return in_lower_case
    return long_form


def has_a_lone_capital(long_form: str) -> bool:
    """Whether it starts as a sentence does, as "Service level agreement"."""
    first, *others = WORD.findall(long_form) or [""]
    return first.istitle() and bool(others) and not any(word.istitle() for word in others)


def _each_word(text: str, change: Callable[[str], str]) -> str:
    return WORD.sub(lambda word: change(word[0]), text)


def _without_its_capital(word: str) -> str:
    if word.istitle() and len(word) > 1:
        return word.lower()
    return word


def _as_in_a_title(word: str, language: str | None) -> str:
    if is_small_word(word):
        return word.lower()
    if is_word("".join(plain_words(word)), language or "en"):
        return word.capitalize()
    return word
