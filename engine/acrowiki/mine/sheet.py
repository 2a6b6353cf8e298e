"""The rows that `mine` writes, made one acronym at a time so that memory stays flat."""

import sqlite3
from collections.abc import Iterator
from itertools import chain

from acrowiki.occurrences.definitions.counts import (
    Meaning,
    Slip,
    as_slip,
    commonest_first,
    defined_acronyms,
    meanings_of,
)
from acrowiki.occurrences.definitions.finder import Known

COLUMNS = list(Meaning._fields)
_EXAMPLES = 5


class Sheet:
    """Every listed entry, each acronym's new meanings after its listed ones, and last the new acronyms.

    A slip is left out: as a meaning with examples, it would replace the listed wording in other documents.
    """

    def __init__(self, database: sqlite3.Connection, listed: Known, min_count: int, only_defined: bool = False) -> None:
        """With `only_defined`, a listed entry is left out unless an article gives it, in some wording."""
        self._database = database
        self._listed = listed
        self._min_count = min_count
        self._only_defined = only_defined
        # These are complete once `rows` has been read to its end.
        self.acronyms = 0
        self.long_forms = 0
        self.ambiguous = 0
        self.added = 0
        self.commonest_added: list[Meaning] = []
        self.slips: list[Slip] = []

    def rows(self) -> Iterator[Meaning]:
        unlisted = (acronym for acronym in defined_acronyms(self._database) if acronym not in self._listed)
        for acronym in chain(self._listed, unlisted):
            listed = self._listed.get(acronym, ())
            meanings = meanings_of(self._database, acronym, listed)
            kept, new = meanings[: len(listed)], meanings[len(listed) :]
            new = [meaning for meaning in new if meaning.articles >= self._min_count]
            slips = {meaning: slip for meaning in new if (slip := as_slip(meaning, kept))}
            self.slips += slips.values()
            if self._only_defined:
                reworded = {slip.listed for slip in slips.values()}
                kept = [meaning for meaning in kept if meaning.articles or meaning.long_form in reworded]
            added = [meaning for meaning in new if meaning not in slips]
            kept += added
            if kept:
                self._count(kept, added)
                yield from kept

    def _count(self, kept: list[Meaning], added: list[Meaning]) -> None:
        self.acronyms += 1
        self.long_forms += len(kept)
        if len(kept) > 1:
            self.ambiguous += 1
        self.added += len(added)
        self.commonest_added = commonest_first(self.commonest_added + added)[:_EXAMPLES]
