"""Finding the phrases of a text whose initials are an acronym, though nothing there says so."""

import re
from collections import Counter

from acrowiki.acronyms.ordinary_words import is_common
from acrowiki.acronyms.spelling import Grade, spells
from acrowiki.languages.read import of_any_language

_FEWEST_LETTERS = 3
"""Any text has phrases with the initials of a shorter acronym."""


def phrases_spelling(acronym: str, text: str) -> Counter[str]:
    """Count the mentions of each, as it is written."""
    if len(acronym) < _FEWEST_LETTERS or not acronym.isalpha():
        return Counter()
    small_word = "|".join(map(re.escape, of_any_language("definitions", "small_words")))
    between = rf"(?:-|[ \n](?:(?:{small_word})[ \n]){{0,2}})"
    words = between.join(rf"{letter}[^\W\d_]{{2,}}" for letter in acronym)
    phrases = (" ".join(found.split()) for found in re.findall(rf"(?<![\w-]){words}\b", text, re.IGNORECASE))
    return Counter(phrase for phrase in phrases if _could_be_a_name(phrase) and spells(acronym, phrase, Grade.INITIALS))


def _could_be_a_name(phrase: str) -> bool:
    first, *_, last = re.split("[ -]", phrase)
    return last.istitle() or not (is_common(first) or is_common(last))
