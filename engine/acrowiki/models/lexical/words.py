"""Text as counted terms: those of a whole document, and those around the uses of one acronym."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from acrowiki.languages.folding import fold_letters, without_accents

_STEM = 6
"""Letters. Cutting every word here joins its forms well enough, in any language."""
_NEAR = 200
"""Characters on each side of a use."""
_WORD = re.compile(r"[^\W\d_]{2,}")
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[^\w\s]")

Terms = Counter[str]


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


def _tokens(text: str) -> list[str]:
    """With numbers and punctuation, which tell "the SD of" from "(SD = 0.3)"."""
    return list(map(_stem, _TOKEN.findall(fold_letters(text))))


@dataclass
class Uses:
    """What stands around the uses of one acronym."""

    count: int = 0
    near: Terms = field(default_factory=Terms)
    beside: Terms = field(default_factory=Terms)
    """The token on each side, and the pair of tokens there, marked with their side."""

    def add(self, text: str, start: int, end: int) -> None:
        before = text[max(start - _NEAR, 0) : start]
        after = text[end : end + _NEAR]
        left = _tokens(" ".join(before.rsplit(maxsplit=2)[-2:]))[-2:]
        right = _tokens(" ".join(after.split(maxsplit=2)[:2]))[:2]
        self.count += 1
        self.near.update(stems(f"{before} {after}"))
        self.beside.update(["<" + "".join(left[-1:]), "<<" + " ".join(left)])
        self.beside.update([">" + "".join(right[:1]), ">>" + " ".join(right)])


class Reading(NamedTuple):
    """All that profiles read of a text, for one acronym."""

    whole: Terms
    uses: Uses

    def views(self) -> dict[str, Terms]:
        return dict(zip(VIEWS, (self.whole, self.uses.near, self.uses.beside), strict=True))


VIEWS = "whole", "near", "beside"
"""The ways to look at a text. Each has a vocabulary of its own."""
LEARNED_VIEWS = "whole", "near"
"""`beside` shows which word follows which, so it is never stored. Models of format 2 have it, and answer by it."""
