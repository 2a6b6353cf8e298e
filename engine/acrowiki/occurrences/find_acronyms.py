"""Finding acronyms in running text: those of a list."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from acrowiki.languages.folding import is_mark
from acrowiki.languages.words import WORD

_HYPHENS_AND_SPACES = re.compile("[‐‑\u00a0\u202f]")
_ENDINGS = "", "s"
"""A listed "CPs" comes before the plural of "CP"."""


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


def _spellings(acronym: str, ending: str) -> set[str]:
    plain = plain_joints(acronym.strip())
    return {unicodedata.normalize(form, plain) + ending for form in ("NFC", "NFD")}


def _first_word(spelling: str) -> tuple[int, str]:
    """Give its start and its letters."""
    first = WORD.search(spelling)
    return (first.start(), first[0]) if first else (0, "")


def by_first_word(acronyms: Iterable[str]) -> dict[str, list[str]]:
    """Index acronyms by the first word of each way to write them."""
    index: dict[str, list[str]] = {}
    for acronym in acronyms:
        for word in {_first_word(spelling)[1] for ending in _ENDINGS for spelling in _spellings(acronym, ending)}:
            index.setdefault(word, []).append(acronym)
    return index


class Spotter:
    """Case counts. An acronym is a whole word, and here a hyphen ends one, as in "UN-backed"."""

    def __init__(self, acronyms: Iterable[str], indexed: Mapping[str, Sequence[str]] | None = None) -> None:
        """`indexed` has further acronyms, `by_first_word`. Only the words of a text are looked up in it."""
        self._own = by_first_word(acronyms)
        self._indexed = indexed or {}
        self._is_empty = not self._own and not self._indexed
        self._met: dict[str, dict[tuple[int, int], dict[str, str]]] = {}

    def _spellings_with(self, word: str) -> dict[tuple[int, int], dict[str, str]]:
        """Give each spelling with that first word its acronym, by how far before the word it starts and its length."""
        if word not in self._met:
            acronyms = [*self._indexed.get(word, ()), *self._own.get(word, ())]
            found: dict[tuple[int, int], dict[str, str]] = {}
            for ending, acronym in product(_ENDINGS, acronyms):
                for spelling in _spellings(acronym, ending):
                    lead, first = _first_word(spelling)
                    if first == word:
                        found.setdefault((lead, len(spelling)), {}).setdefault(spelling, acronym)
            if not found:
                return found
            self._met[word] = found
        return self._met[word]

    def as_listed(self, written: str) -> str:
        """Give the acronym that is written so, or else the same text."""
        lead, word = _first_word(written)
        return self._spellings_with(word).get((lead, len(written)), {}).get(written, written)

    def spots(self, text: str) -> Iterator[Spot]:
        """They may overlap. `text` has plain joints."""
        if self._is_empty:
            return
        for word in WORD.finditer(text):
            letters = word[0]
            if letters not in self._own and letters not in self._indexed:
                continue
            for (lead, length), acronyms in self._spellings_with(letters).items():
                start = word.start() - lead
                end = start + length
                acronym = acronyms.get(text[start:end])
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
