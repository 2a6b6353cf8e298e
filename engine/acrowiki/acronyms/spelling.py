"""How well a glossary's text spells the acronym beside it, in a language that is not known."""

from functools import cache, lru_cache

from acrowiki.acronyms.initials import Initials
from acrowiki.languages.folding import bare_letters
from acrowiki.languages.read import of_any_language

_LONGEST_NAME = 200
_LONGEST_ACRONYM = 24


@cache
def initials() -> Initials:
    return Initials(of_any_language("definitions", "small_words"), of_any_language("definitions", "roots"))


@lru_cache(maxsize=1 << 12)
def spells(acronym: str, text: str) -> bool:
    """Strictly, word by word. An acronym does not spell itself."""
    if len(text) > _LONGEST_NAME or len(acronym) > _LONGEST_ACRONYM or bare_letters(acronym) == bare_letters(text):
        return False
    return initials().spells(acronym, text)


def abbreviates(acronym: str, text: str) -> bool:
    """Whether the acronym's letters stand anywhere in the text, in order."""
    letters = iter(bare_letters(text))
    return all(letter in letters for letter in bare_letters(acronym) if letter.isalpha())
