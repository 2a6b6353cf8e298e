"""The views of a text that profiles compare: the terms of all of it, and those around the uses of one acronym."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from acrowiki.models.lexical.words import stems, tokens

_NEAR = 200
"""Characters on each side of a use."""

Terms = Counter[str]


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
        left = tokens(" ".join(before.rsplit(maxsplit=2)[-2:]))[-2:]
        right = tokens(" ".join(after.split(maxsplit=2)[:2]))[:2]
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
