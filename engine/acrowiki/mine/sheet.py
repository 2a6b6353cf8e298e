"""The rows that `mine` writes, made one acronym at a time so that memory stays flat."""

import sqlite3
from collections.abc import Iterator
from itertools import chain

from acrowiki.occurrences.definitions.counts import Meaning, commonest_first, defined_acronyms, meanings_of
from acrowiki.occurrences.definitions.finder import Known

COLUMNS = list(Meaning._fields)
_EXAMPLES = 5


class Sheet:
    """Every listed entry, each acronym's new meanings after its listed ones, and last the new acronyms."""

    def __init__(self, database: sqlite3.Connection, listed: Known, min_count: int) -> None:
        self._database = database
        self._listed = listed
        self._min_count = min_count
        # These are complete once `rows` has been read to its end.
        self.acronyms = 0
        self.long_forms = 0
        self.ambiguous = 0
        self.added = 0
        self.commonest_added: list[Meaning] = []

    def rows(self) -> Iterator[Meaning]:
        unlisted = (acronym for acronym in defined_acronyms(self._database) if acronym not in self._listed)
        for acronym in chain(self._listed, unlisted):
            listed = self._listed.get(acronym, ())
            meanings = meanings_of(self._database, acronym, listed)
            added = [meaning for meaning in meanings[len(listed) :] if meaning.articles >= self._min_count]
            if kept := meanings[: len(listed)] + added:
                self._count(kept, added)
                yield from kept

    def _count(self, kept: list[Meaning], added: list[Meaning]) -> None:
        self.acronyms += 1
        self.long_forms += len(kept)
        if len(kept) > 1:
            self.ambiguous += 1
        self.added += len(added)
        self.commonest_added = commonest_first(self.commonest_added + added)[:_EXAMPLES]
