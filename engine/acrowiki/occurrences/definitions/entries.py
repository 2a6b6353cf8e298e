"""Definitions that are laid out as a glossary's are: "TO: Telemetry Output", either way round, or a row of a table.

Most lines of that shape define nothing, so the long form must fill its side, up to where a description starts.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from acrowiki.acronyms.shape import Acronym, Definition, Known, Shape, read_acronym
from acrowiki.acronyms.spelling import Grade, Listed
from acrowiki.languages.folding import fold
from acrowiki.occurrences.definitions.long_forms import QUOTES, LongFormFinder

_CELL = re.compile(r"[^\t]+")
_BULLET = re.compile(r"\s*(?:(?:[-*+•▪◦#]+|\d+(?:\.\d+)*[.)]|\d+(?:\.\d+)+)\s+)?")
_SEPARATOR = re.compile(r"(?=[:=—–]|\s[-=–\s])(?:[:=][*_]*\s|\s(?:--?|=)\s|—|\s–|–\s|\s{3}|(?<=[A-Z])[:=–](?=[^\W\d]))")
_MARKS_OF_A_SEPARATOR = (":", "=", "—", "–", " -", "\u00a0-", "   ")
_ITEM = re.compile(r"(?:^|(?<=[;:.] ))([^\s,;:=]{2,20})(?:,| ?[:=]) (?=([^;]{1,200}))")
_LATER_ITEM = re.compile(r"; [^\s,;:=]{2,20}(?:,| ?[:=]) ")
_DESCRIPTION = re.compile(r"[.,;:](?:\s|\Z)|\s[(\[]|\s--?\s|\s–|—|\s{3}|\Z")
_LOWER_CASE_WORD = re.compile(r" (?=[a-zà-ÿ])")
_LONGEST_LONG_FORM = 150
_MOST_COMMAS = 4


class _Field(NamedTuple):
    """A cell of a row, or one side of a separator."""

    text: str
    start: int


class EntryReader:
    """Reads each line of a block as an entry."""

    def __init__(self, listed: Listed, long_forms: LongFormFinder) -> None:
        self._callouts = frozenset(map(fold, listed("callouts")))
        self._articles = tuple(f"{article} " for article in listed("articles"))
        self._long_forms = long_forms

    def find(self, text: str, known: Known) -> Iterator[Definition]:
        if _is_prose(text):
            return
        start = 0
        for number, line in enumerate(text.split("\n")):
            bullet = _BULLET.match(line)
            skipped = bullet.end() if bullet else 0
            whole = _Field(line[skipped:], start + skipped)
            start += len(line) + 1
            if "\t" in whole.text:
                yield from self._in_row(whole, known)
            elif definition := self._in_line(whole, known, starts_afresh=not number or bool(skipped)):
                yield definition
        if _LATER_ITEM.search(text):
            yield from self._in_legend(text, known)

    def _in_row(self, row: _Field, known: Known) -> Iterator[Definition]:
        """An acronym's long form is in the next cell, the one before, or else the one after the next."""
        cells = [_trimmed(cell[0], row.start + cell.start()) for cell in _CELL.finditer(row.text)]
        for number, cell in enumerate(cells):
            if acronym := self._acronym(cell, known):
                neighbours = [cells[other] for other in (number + 1, number - 1, number + 2) if 0 <= other < len(cells)]
                found = (self._pair(acronym, cell.start, other.text, known) for other in neighbours)
                definition = next(filter(None, found), None)
            else:
                definition = self._in_line(cell, known, starts_afresh=True)
            if definition:
                yield definition

    def _in_line(self, line: _Field, known: Known, starts_afresh: bool) -> Definition | None:
        """Unless it `starts_afresh`, the line may be the end of a wrapped sentence, and so of a longer name."""
        separator = _SEPARATOR.search(line.text, 0, _LONGEST_LONG_FORM)
        if not separator:
            return self._without_separator(line, known)
        left = _trimmed(line.text[: separator.start()], line.start)
        right = _trimmed(line.text[separator.end() :], line.start + separator.end())
        if acronym := self._acronym(left, known):
            return self._pair(acronym, left.start, right.text, known)
        end = _DESCRIPTION.search(right.text)
        right = _trimmed(right.text[: end.start() if end else None], right.start)
        acronym = self._acronym(right, known)
        if starts_afresh and acronym and self._long_forms.is_whole(acronym, left.text, known, Grade.STRICT):
            return self._long_forms.definition(acronym, left.text, right.start, known)
        return None

    def _without_separator(self, line: _Field, known: Known) -> Definition | None:
        """A row that has lost its columns, as in a PDF: "TO Telemetry Output"."""
        written, _, long_form = line.text.partition(" ")
        if not written.isupper() or len(long_form) > _LONGEST_LONG_FORM or long_form.isupper():
            return None
        acronym = self._acronym(_Field(written, line.start), known)
        if not acronym or not self._long_forms.is_name(long_form):
            return None
        if not self._long_forms.is_whole(acronym, long_form.strip(), known, Grade.STRICT):
            return None
        return self._long_forms.definition(acronym, long_form, line.start, known)

    def _in_legend(self, text: str, known: Known) -> list[Definition]:
        """As under a table: "HR, heart rate; BP, blood pressure". One item alone is no legend."""
        found = []
        for item in _ITEM.finditer(text):
            acronym = self._acronym(_Field(item[1], item.start(1)), known)
            if acronym and (definition := self._pair(acronym, item.start(1), item[2], known)):
                found.append(definition)
        return found if len(found) > 1 else []

    def _acronym(self, field: _Field, known: Known) -> Acronym | None:
        written = field.text.removesuffix(":")
        if fold(written) in self._callouts:
            return None
        acronym = read_acronym(written, known)
        if acronym and acronym.shape < Shape.MIXED and written not in known:
            return None  # a word, as in "Type: typed entry"
        return acronym

    def _pair(self, acronym: Acronym, start: int, text: str, known: Known) -> Definition | None:
        for long_form, has_plain_end in self._openings(text[: _LONGEST_LONG_FORM + 1]):
            is_loose = has_plain_end and (acronym.shape >= Shape.CAPITALS or self._long_forms.is_name(long_form))
            grade = Grade.LOOSE if is_loose else Grade.STRICT
            if long_form and self._long_forms.is_whole(acronym, long_form, known, grade):
                return self._long_forms.definition(acronym, long_form, start, known)
        return None

    def _openings(self, text: str) -> Iterator[tuple[str, bool]]:
        """What could be the long form at the start of the text, and whether its end is plain enough for a loose fit."""
        if text.lower().startswith(self._articles):
            yield from self._openings(text.partition(" ")[2])
        for number, end in enumerate(islice(_DESCRIPTION.finditer(text), _MOST_COMMAS + 1)):
            yield text[: end.start()].strip(QUOTES), not number
        for end in _LOWER_CASE_WORD.finditer(text):  # "Telemetry Output sends the packets"
            name = text[: end.start()].strip(QUOTES)
            if not self._long_forms.is_name(name):
                return
            if " " in name:
                yield name, False


def _is_prose(text: str) -> bool:
    """A quick test that rules out most paragraphs."""
    if "\t" in text or "\n" in text or _LATER_ITEM.search(text):
        return False
    opening = text[:_LONGEST_LONG_FORM]
    if any(mark in opening for mark in _MARKS_OF_A_SEPARATOR):
        return False
    return len(text) > _LONGEST_LONG_FORM or not any(map(str.isupper, text.split(maxsplit=2)[:2]))


def _trimmed(text: str, start: int) -> _Field:
    return _Field(text.strip(QUOTES), start + len(text) - len(text.lstrip(QUOTES)))
