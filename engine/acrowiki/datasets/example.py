"""An example, and where its acronym stands."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import blake2b

BY_TEXT = "~"
"""Ends the name of an article that is no page of a wiki. Such a name may be a hash of its text."""


@dataclass(frozen=True, slots=True)
class Example:
    """A sentence with an acronym, its place, its candidates and the right one."""

    id: str | int
    """As the file gave it, so that a submission repeats it."""
    dictionary: str
    acronym: str
    long_form: str | None
    """None in a file with no labels."""
    candidates: tuple[str, ...]
    sentence: str
    start: int
    end: int
    article: str = ""
    """Shared by the weak examples that came from one article."""
    context: str = field(default="", repr=False, compare=False)
    """Text of the same article. See docs/shards.md."""
    is_swapped: bool = field(default=False, repr=False)
    """Whether its author wrote the long form, and a rule put the acronym in."""
    counts: tuple[float, ...] = field(default=(), repr=False, compare=False)
    """How common each candidate is, by the dictionary. Empty where that gives no count for the acronym."""

    @property
    def origin(self) -> str:
        """Its article. A labelled row counts as an article of its own."""
        return self.article or blake2b(self.sentence.encode("utf-8", "replace"), digest_size=6).hexdigest() + BY_TEXT

    @property
    def right(self) -> int:
        """The place of its long form among the candidates."""
        return self.candidates.index(self.long_form or "")


def distinct(examples: Iterable[Example]) -> list[Example]:
    return list({(row.dictionary, row.long_form, row.sentence, row.start): row for row in examples}.values())


def find_acronym(sentence: str, acronym: str) -> int | None:
    """Its first place as a whole word; else at the start of a word (`SVMs`); else anywhere."""
    first = sentence.find(acronym)
    if first < 0 or sentence.find(acronym, first + 1) < 0:
        return first if first >= 0 else None
    word = rf"(?<!\w){re.escape(acronym)}"
    found = re.search(rf"{word}(?!\w)", sentence) or re.search(word, sentence)
    return found.start() if found else first
