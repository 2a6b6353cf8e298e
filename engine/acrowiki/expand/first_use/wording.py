"""A glossary's long form, as it is to stand in a sentence: without remarks, and with the capitals of running text."""

import re
from collections.abc import Callable

from acrowiki.acronyms.glossary_text import remark_cuts, without_brackets
from acrowiki.acronyms.spelling import abbreviates, spells
from acrowiki.languages import english
from acrowiki.languages.folding import plain_spaces
from acrowiki.languages.read import of_any_language, of_language
from acrowiki.languages.vocabulary import is_small_word, is_word
from acrowiki.languages.words import WORD, plain_words

_PREFIX = re.compile(r"\b(?:Anti|Co|Inter|Multi|Non|Pre|Re|Semi|Sub)-")
_LAST_FULL_STOP = re.compile(r"(?<=[^\W\d_]{5})\.$")
_OPENING_ARTICLE = re.compile(r"^(?:[Tt]he|[Aa]n?) ")


def without_remarks(long_form: str, acronym: str) -> str:
    """Give the shortest start of a glossary's text that spells the acronym, or else all before its first remark."""
    text = plain_spaces(long_form).strip()
    unbracketed = without_brackets(text)
    names = [*(name for name, _ in remark_cuts(unbracketed)), unbracketed]
    fitting = (name for fits in (spells, abbreviates) for name in names if fits(acronym, name))
    name = _LAST_FULL_STOP.sub("", next(fitting, names[0]) or text)
    without_article = _OPENING_ARTICLE.sub("", name)
    if abbreviates(acronym, without_article):
        return without_article
    return name


def in_running_text(long_form: str, text: str, language: str, is_counted: bool) -> str:
    """Take away the capitals that only a glossary has. A name keeps its own.

    `text` is the document, with plain spaces. `is_counted` says that it has the acronym as a common noun: "an SLA".
    """
    if long_form.isupper() and " " in long_form:
        long_form = _without_shouting(long_form, language)
    if _stands_after_a_word(long_form, text):
        return long_form
    in_lower_case = _each_word(long_form, _without_its_capital)
    if any(word != word.lower() and not word.isupper() for word in WORD.findall(in_lower_case)):  # "JavaScript"
        return long_form
    if in_lower_case in text or _is_well_known(in_lower_case) or _is_a_common_noun(long_form, language, is_counted):
        return in_lower_case
    return long_form


def _is_well_known(long_form: str) -> bool:
    """Whether the language files list it in just this spelling, as they do "operating system"."""
    return any(f"= {long_form};" in entries for entries in of_any_language("words", "well_known"))


def _stands_after_a_word(phrase: str, text: str) -> bool:
    places = (found.start() for found in re.finditer(re.escape(f" {phrase}"), text))
    return any(text[place - 1 : place].isalpha() for place in places)


def _is_a_common_noun(long_form: str, language: str, is_counted: bool) -> bool:
    if language == "en":
        words = WORD.findall(_PREFIX.sub("", long_form))
        capitalised = [word for word in words if word.istitle() and not is_small_word(word)]
        return (is_counted or has_a_lone_capital(long_form)) and all(map(english.is_a_common_word, capitalised))
    if not _institutions(language) or not has_a_lone_capital(long_form):
        return False
    return is_word(plain_words(long_form)[0], language) and not names_an_institution(long_form, language)


def has_a_lone_capital(long_form: str) -> bool:
    """Whether it starts as a sentence does, as "Service level agreement"."""
    first, *others = WORD.findall(long_form) or [""]
    return first.istitle() and bool(others) and not any(word.istitle() for word in others)


def names_an_institution(long_form: str, language: str) -> bool:
    return long_form.partition(" ")[0].lower() in _institutions(language)


def _institutions(language: str) -> list[str]:
    return " ".join(of_language(language, "words", "institutions")).split()


def _each_word(text: str, change: Callable[[str], str]) -> str:
    return WORD.sub(lambda word: change(word[0]), text)


def _without_its_capital(word: str) -> str:
    if word.istitle() and len(word) > 1:
        return word.lower()
    return word


def _without_shouting(long_form: str, language: str) -> str:
    if _institutions(language):
        return long_form.capitalize()
    return _each_word(long_form, lambda word: _as_in_a_title(word, language))


def _as_in_a_title(word: str, language: str) -> str:
    if is_small_word(word):
        return word.lower()
    if is_word("".join(plain_words(word)), language):
        return word.capitalize()
    return word
