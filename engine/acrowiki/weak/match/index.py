"""The entries of the dictionaries, numbered, and grouped by the folded form that is searched for."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from acrowiki.acronyms.long_forms import LongForms
from acrowiki.acronyms.twins import nearest_spelling
from acrowiki.languages.folding import fold
from acrowiki.runtime.garbage_collection import without_collections

Candidates: TypeAlias = Mapping[str, tuple[str, ...]]
"""All that a scan needs of a dictionary: the long forms of each acronym."""
_ACRONYMS_REMEMBERED = 1 << 12
_FORMS_REMEMBERED = 1 << 14


class IndexEntry(NamedTuple):
    """One long form of one acronym in one dictionary."""

    dictionary: int
    acronym: str
    long_form: str
    form: int | None
    """None for an entry that is never matched: it has no letter, or equals its acronym."""


class Form(NamedTuple):
    """A folded long form in one dictionary. The threshold applies to this."""

    dictionary: int
    folded: str
    entries: tuple[int, ...]
    """Its spellings, under every acronym that lists it."""


class Index:
    """The numbered entries and forms. Parent and workers build the same one, and speak in its numbers."""

    def __init__(self, dictionaries: Sequence[Candidates]) -> None:
        self._dictionaries = dictionaries
        self.entries: list[IndexEntry] = []
        self.forms: list[Form] = []
        self._first_entries: dict[tuple[int, str], int] = {}
        self.long_forms = lru_cache(maxsize=_ACRONYMS_REMEMBERED)(self._long_forms)
        """Those of one dictionary's acronym."""
        self.spellings = lru_cache(maxsize=_FORMS_REMEMBERED)(self._spellings)
        """The entries of one form, by acronym."""
        with without_collections():
            for number, dictionary in enumerate(dictionaries):
                self._add(number, dictionary)

    def _add(self, number: int, dictionary: Candidates) -> None:
        known: dict[str, int] = {}
        for acronym in sorted(dictionary):
            self._first_entries[number, acronym] = len(self.entries)
            folded_acronym = fold(acronym)
            for long_form in dictionary[acronym]:
                folded = fold(long_form)
                if folded == long_form:
                    folded = long_form  # one copy in memory
                form = None
                if folded != folded_acronym and any(map(str.isalpha, folded)):
                    form = known.setdefault(folded, len(self.forms))
                    if form == len(self.forms):
                        self.forms.append(Form(number, folded, (len(self.entries),)))
                    else:
                        self.forms[form] = Form(number, folded, (*self.forms[form].entries, len(self.entries)))
                self.entries.append(IndexEntry(number, acronym, long_form, form))

    def _long_forms(self, dictionary: int, acronym: str) -> LongForms:
        return LongForms(self._dictionaries[dictionary].get(acronym, ()))

    def _spellings(self, form: int) -> dict[str, list[int]]:
        by_acronym: dict[str, list[int]] = {}
        for entry in self.forms[form].entries:
            by_acronym.setdefault(self.entries[entry].acronym, []).append(entry)
        return by_acronym

    def candidates(self, entry: IndexEntry) -> LongForms:
        return self.long_forms(entry.dictionary, entry.acronym)

    def entry_of(self, dictionary: int, acronym: str, long_form: str) -> int:
        return self._first_entries[dictionary, acronym] + self.long_forms(dictionary, acronym).positions[long_form]

    def nearest_entry(self, form: int, acronym: str, written: str) -> int:
        """Of the acronym's spellings of this form, the one nearest to what the article wrote."""
        twins = self.spellings(form)[acronym]
        if len(twins) == 1:
            return twins[0]
        dictionary, folded, _ = self.forms[form]
        if written in self.long_forms(dictionary, acronym).positions and fold(written) == folded:
            return self.entry_of(dictionary, acronym, written)
        return twins[nearest_spelling(written, [self.entries[twin].long_form for twin in twins])]
