"""What a word is, and what is left of it without its ending. Both hold for any language that has spaces."""

import re
from functools import lru_cache

from acrowiki.languages.folding import fold, without_accents

WORD = re.compile(r"[^\W_]++(?:[\u0300-\u036f]++[^\W_]*+)*+")
"""Letters and digits, with their accents. A hyphen or an apostrophe ends a word."""
_PLURAL = re.compile(r"(?<=\w\w)(?:(?P<y>ies?)|(?<!e)(?P<al>aux)|(?:(?<=[sxz])|(?<=[cs]h))es?|(?<!s)s|(?<=u)x)$")


def plain_words(text: str) -> tuple[str, ...]:
    """The words of a text, in lower case and without accents."""
    return tuple(WORD.findall(without_accents(fold(text))))


@lru_cache(maxsize=1 << 14)
def singular(word: str) -> str:
    """A plain word without an ending that is a plural's in any language: "cities" gives "city"."""
    return _PLURAL.sub(lambda ending: ending.lastgroup or "", word)


@lru_cache(maxsize=1 << 14)
def stem(word: str) -> str:
    """The singular without a last e, which may be an inflection too. "plan" and "planes" have one stem."""
    word = singular(word)
    return word.removesuffix("e") if len(word) > 2 else word
