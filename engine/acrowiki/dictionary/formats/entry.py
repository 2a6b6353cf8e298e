"""The entries that every reader gives, and how messages name them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from acrowiki.acronyms.glossary_text import explains_a_word

UNREAD = "It cannot be read as an acronym with its long form, and is left out."
NO_ACRONYM = "It seems to explain a word, not to spell out an acronym, and is left out."


class DictionaryEntry(NamedTuple):
    """One long form as a file lists it. An entry that lacks its acronym or its long form is left out."""

    place: str
    acronym: str
    long_form: str
    flaw: str = ""
    """What was sloppy about the row, and what was done about it."""
    frequency: float | None = None
    """The count that the file gives for this long form."""


def as_count(text: str) -> float | None:
    """None for anything but a finite number of at least 0."""
    try:
        number = float(text)
    except ValueError:
        return None
    return number if 0 <= number < math.inf else None


def without_words(entries: Sequence[DictionaryEntry]) -> list[DictionaryEntry]:
    """Give a flaw to each row that explains a word. An acronym with one sound long form keeps them all."""
    acronyms = set()
    for entry in entries:
        if entry.acronym not in acronyms and entry.long_form and not explains_a_word(entry.acronym, entry.long_form):
            acronyms.add(entry.acronym)
    return [
        entry._replace(long_form="", flaw=NO_ACRONYM) if entry.long_form and entry.acronym not in acronyms else entry
        for entry in entries
    ]


def within_file(place: str) -> str:
    """The last part of a place, such as "line 3"."""
    return place.rpartition(", ")[2]
