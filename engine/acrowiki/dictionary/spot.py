"""Finding a dictionary's acronyms in running text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from acrowiki.dictionary.folding import is_mark

_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f])*+")
_NOT_PROSE = re.compile(
    r"""(?:https?://|www\.)\S++
    | (?<![\w.+-])[\w.+-]++@[\w-]++\.[\w.-]++
    | (?<![^\W_])[^\W_]++(?:_++[^\W_]++)++   # PR_TEMPLATE
    | \]\([^()\s]{1,500}+\)                  # a Markdown link's target
    | ```\w[^`]*+```                         # with no language, a fence may be the one that closes
    | (?<![\w`])`[^`\r\n]++`""",
    re.VERBOSE,
)


class Spot(NamedTuple):
    acronym: str
    """As the dictionary spells it."""
    start: int
    end: int
    """After the s of a plural."""


class Spotter:
    """Case counts. An acronym is a whole word, and here a hyphen ends one, as in "UN-backed"."""

    def __init__(self, acronyms: Iterable[str]) -> None:
        spellings: dict[str, str] = {}
        for ending in "", "s":  # a listed "CPs" comes before the plural of "CP"
            for acronym in acronyms:
                for form in "NFC", "NFD":
                    spellings.setdefault(unicodedata.normalize(form, acronym.strip()) + ending, acronym)
        self._spellings = frozenset(spellings)
        self._by_first_word: dict[str, list[tuple[str, int, str]]] = {}
        for spelling, acronym in sorted(spellings.items(), key=lambda pair: -len(pair[0])):
            first = _WORD.search(spelling)
            is_word = acronym.istitle() and len(acronym) < 3 and spelling != acronym  # "As" and "Is" are no plurals
            if first and not is_word:
                self._by_first_word.setdefault(first[0], []).append((spelling, first.start(), acronym))

    def spots(self, text: str) -> Iterator[Spot]:
        """Of two that overlap, the earlier wins, and then the longer."""
        text = _NOT_PROSE.sub(lambda found: found[0] if found[0] in self._spellings else " " * len(found[0]), text)
        end = 0
        for word in _WORD.finditer(text):
            for spelling, lead, acronym in self._by_first_word.get(word[0], ()):
                start = word.start() - lead
                following = text[start + len(spelling) : start + len(spelling) + 1] or " "
                if (
                    start >= end
                    and text.startswith(spelling, start)
                    and not (following.isalnum() or is_mark(following))
                ):
                    end = start + len(spelling)
                    yield Spot(acronym, start, end)
                    break
