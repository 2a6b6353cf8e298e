"""The stems of a text, as profiles count them."""

import re
from functools import lru_cache
from itertools import chain

from acrowiki.languages.folding import fold_letters, without_accents

_STEM = 6
"""Letters. Cutting every word here joins its forms well enough, in any language."""
_WORD = re.compile(r"[^\W\d_]{2,}")
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[^\w\s]")


def _stem(word: str) -> str:
    if word.isdecimal():
        return "0"
    if len(word) > 3:
        word = word.removesuffix("s")
    return without_accents(word)[:_STEM]


@lru_cache(maxsize=1 << 17)
def _stems_of_chunk(chunk: str) -> tuple[str, ...]:
    """Of the text between two spaces. Most such chunks come again and again."""
    return tuple(map(_stem, _WORD.findall(fold_letters(chunk))))


def stems(text: str) -> list[str]:
    return list(chain.from_iterable(map(_stems_of_chunk, text.split())))


def tokens(text: str) -> list[str]:
    """With numbers and punctuation, which tell "the SD of" from "(SD = 0.3)"."""
    return list(map(_stem, _TOKEN.findall(fold_letters(text))))
