"""The stems of a text, as profiles count them."""

import re
import sys
from itertools import chain

from acrowiki.languages.folding import fold_letters, without_accents

_STEM = 6
"""Letters. Cutting every word here joins its forms well enough, in any language."""
_CHUNKS_KEPT = 1 << 18
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[^\w\s]")


def _term(word: str) -> str:
    """The key under which a token is counted. Saved models hold these keys, so they can never change."""
    if word.isdecimal():
        return "0"
    if len(word) > 3:
        word = word.removesuffix("s")
    return without_accents(word)[:_STEM]


class _StemsOfChunks(dict[str, tuple[str, ...]]):
    """A cache for the texts between two spaces, most of which come again and again. It is quicker than `lru_cache`."""

    def __missing__(self, chunk: str) -> tuple[str, ...]:
        if len(self) >= _CHUNKS_KEPT:
            self.clear()
        tokens = _TOKEN.findall(fold_letters(chunk))
        found = tuple(sys.intern(_term(token)) for token in tokens if len(token) > 1 and not token.isdecimal())
        self[chunk] = found
        return found


_stems_of_chunk = _StemsOfChunks().__getitem__


def stems(text: str) -> list[str]:
    return list(chain.from_iterable(map(_stems_of_chunk, text.split())))


def tokens(text: str) -> list[str]:
    """With numbers and punctuation, which tell "the SD of" from "(SD = 0.3)"."""
    return list(map(_term, _TOKEN.findall(fold_letters(text))))
