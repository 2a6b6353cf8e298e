"""The views of a text that profiles compare: the terms of all of it, and those around the uses of one acronym."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from acrowiki.models.general.passages import Passages
from acrowiki.models.lexical.words import stems, tokens

_NEAR = 200
"""Characters on each side of a use."""
_CLOSE = 4
"""Words on each side."""

Terms = Counter[str]


@dataclass
class Uses:
    """What stands around the uses of one acronym."""

    passages: Passages = field(default_factory=Passages)
    count: int = 0
    near: Terms = field(default_factory=Terms)
    close: Terms = field(default_factory=Terms)
    beside: Terms = field(default_factory=Terms)
    """The token on each side, and the pair of tokens there, marked with their side."""

    def add(self, text: str, start: int, end: int, offset: int = 0) -> None:
        """Take in a use at this place of a text, which itself starts at `offset` in the document."""
        self.passages.add(text, start, end, offset)
        before = text[max(start - _NEAR, 0) : start]
        after = text[end : end + _NEAR]
        words_before = before.split()[-_CLOSE:]
        words_after = after.split()[:_CLOSE]
        left = tokens(" ".join(words_before[-2:]))[-2:]
        right = tokens(" ".join(words_after[:2]))[:2]
        self.count += 1
        self.near.update(stems(f"{before} {after}"))
        self.close.update(stems(" ".join(words_before + words_after)))
        self.beside.update(["<" + "".join(left[-1:]), "<<" + " ".join(left)])
        self.beside.update([">" + "".join(right[:1]), ">>" + " ".join(right)])


class Reading(NamedTuple):
    """All that profiles and a language model read of a text, for one acronym."""

    whole: Terms
    uses: Uses

    def views(self) -> dict[str, Terms]:
        return dict(zip(VIEWS, (self.whole, self.uses.near, self.uses.close, self.uses.beside), strict=True))


VIEWS = {"whole": "whole", "near": "near", "close": "near", "beside": "beside"}
"""The ways to look at a text, each with the stored bags that it is compared with.

Bags of `close` words would show where a word stood, so that view has none of its own. `beside` shows which word
follows which, so only models of format 2 have its bags.
"""
LEARNED_VIEWS = "whole", "near"
"""Those whose bags are stored."""
