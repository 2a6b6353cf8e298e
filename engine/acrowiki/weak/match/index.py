"""The entries of the dictionaries, numbered, and grouped by the folded form that is searched for."""

from array import array
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from acrowiki.acronyms.long_forms import LongForms
from acrowiki.acronyms.twins import nearest_spelling
from acrowiki.languages.folding import fold

Candidates: TypeAlias = Mapping[str, tuple[str, ...]]
"""All that a scan needs of a dictionary: the long forms of each acronym."""
_ACRONYMS_REMEMBERED = 1 << 12
_FORMS_REMEMBERED = 1 << 14
_NO_FORM = -1


class IndexEntry(NamedTuple):
    """One long form of one acronym in one dictionary."""

    dictionary: int
    acronym: str
    long_form: str


class Index:
    """The numbered entries and forms. Parent and workers build the same one, and speak in its numbers.

    A form is a folded long form in one dictionary, and the threshold applies to it. Every process holds the index,
    so it is kept in columns, with no object for each entry.
    """

    def __init__(self, dictionaries: Sequence[Candidates]) -> None:
        self._dictionaries = dictionaries
        self._owners: list[tuple[int, str]] = []
        """The dictionary and acronym of each entry. They are in order."""
        self._written: list[str] = []
        """The long form of each entry."""
        self._forms = array("i")
        """Of each entry."""
        self.folded: list[str] = []
        """The text of each form."""
        self._first_entries = array("i")
        """Of each form."""
        self._later_entries: dict[int, list[int]] = {}
        """Of the few forms that have several."""
        self.long_forms = lru_cache(maxsize=_ACRONYMS_REMEMBERED)(self._long_forms)
        """Those of one dictionary's acronym."""
        self.spellings = lru_cache(maxsize=_FORMS_REMEMBERED)(self._spellings)
        """The entries of one form, by acronym."""
        for number, dictionary in enumerate(dictionaries):
            self._add(number, dictionary)

    def _add(self, number: int, dictionary: Candidates) -> None:
        known: dict[str, int] = {}
        for acronym in sorted(dictionary):
            owner = number, acronym
            folded_acronym = fold(acronym)
            for long_form in dictionary[acronym]:
                folded = fold(long_form)
                if folded == long_form:
                    folded = long_form  # one copy in memory
                if folded == folded_acronym or not any(map(str.isalpha, folded)):
                    form = _NO_FORM
                elif folded in known:
                    form = known[folded]
                    self._later_entries.setdefault(form, []).append(len(self))
                else:
                    form = known[folded] = len(self.folded)
                    self.folded.append(folded)
                    self._first_entries.append(len(self))
                self._owners.append(owner)
                self._written.append(long_form)
                self._forms.append(form)

    def __len__(self) -> int:
        """The number of entries."""
        return len(self._written)

    def entry(self, number: int) -> IndexEntry:
        return IndexEntry(*self._owners[number], self._written[number])

    def form_of(self, entry: int) -> int | None:
        """None for an entry that is never matched: it has no letter, or equals its acronym."""
        form = self._forms[entry]
        return None if form == _NO_FORM else form

    def entries_of(self, form: int) -> list[int]:
        """Its spellings, under every acronym that lists it."""
        return [self._first_entries[form], *self._later_entries.get(form, ())]

    def dictionary_of(self, form: int) -> int:
        return self.entry(self._first_entries[form]).dictionary

    def _long_forms(self, dictionary: int, acronym: str) -> LongForms:
        return LongForms(self._dictionaries[dictionary].get(acronym, ()))

    def _spellings(self, form: int) -> dict[str, list[int]]:
        by_acronym: dict[str, list[int]] = {}
        for entry in self.entries_of(form):
            by_acronym.setdefault(self.entry(entry).acronym, []).append(entry)
        return by_acronym

    def candidates(self, entry: IndexEntry) -> LongForms:
        return self.long_forms(entry.dictionary, entry.acronym)

    def entry_of(self, dictionary: int, acronym: str, long_form: str) -> int:
        first = bisect_left(self._owners, (dictionary, acronym))
        return first + self.long_forms(dictionary, acronym).positions[long_form]

    def nearest_entry(self, form: int, acronym: str, written: str) -> int:
        """Of the acronym's spellings of this form, the one nearest to what the article wrote."""
        twins = self.spellings(form)[acronym]
        if len(twins) == 1:
            return twins[0]
        dictionary = self.dictionary_of(form)
        if written in self.long_forms(dictionary, acronym).positions and fold(written) == self.folded[form]:
            return self.entry_of(dictionary, acronym, written)
        return twins[nearest_spelling(written, [self._written[twin] for twin in twins])]
