"""Finding acronyms in running text: those of a list."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from acrowiki.languages.folding import is_mark
from acrowiki.languages.words import WORD

_HYPHENS_AND_SPACES = re.compile("[‐‑\u00a0\u202f]")


class Spot(NamedTuple):
    acronym: str
    """As the dictionary spells it."""
    start: int
    end: int
    """After the s of a plural."""


def plain_joints(text: str) -> str:
    """With plain hyphens and spaces. Every character keeps its place."""
    if text.isascii():
        return text
    return _HYPHENS_AND_SPACES.sub(lambda found: " " if found[0].isspace() else "-", text)


class Spotter:
    """Case counts. An acronym is a whole word, and here a hyphen ends one, as in "UN-backed"."""

    def __init__(self, acronyms: Iterable[str]) -> None:
        acronyms = list(acronyms)
        self.spellings: dict[str, str] = {}
        """The acronym of each way to write one."""
        for ending in "", "s":  # a listed "CPs" comes before the plural of "CP"
            for acronym in acronyms:
                for form in "NFC", "NFD":
                    spelling = unicodedata.normalize(form, plain_joints(acronym.strip()))
                    self.spellings.setdefault(spelling + ending, acronym)
        self._by_first_word: dict[str, set[tuple[int, int]]] = {}
        """How far before that word a spelling starts, and how long it is."""
        for spelling in self.spellings:
            if first := WORD.search(spelling):
                self._by_first_word.setdefault(first[0], set()).add((first.start(), len(spelling)))

    def spots(self, text: str) -> Iterator[Spot]:
        """They may overlap. `text` has plain joints."""
        if not self.spellings:
            return
        for word in WORD.finditer(text):
            for lead, length in self._by_first_word.get(word[0], ()):
                start = word.start() - lead
                end = start + length
                acronym = self.spellings.get(text[start:end])
                following = text[end : end + 1] or " "
                if acronym and end <= len(text) and not (following.isalnum() or is_mark(following)):
                    yield Spot(acronym, start, end)


def without_overlaps(spots: Iterable[Spot]) -> Iterator[Spot]:
    """Of two that overlap, the earlier wins, and then the longer."""
    end = 0
    for spot in sorted(spots, key=lambda spot: (spot.start, -spot.end)):
        if spot.start >= end:
            end = spot.end
            yield spot
