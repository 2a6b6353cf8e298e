"""Audit one document: find its acronyms, and look at each for every kind of finding."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from acrowiki.audit.audited_acronym import AuditedAcronym, number_of
from acrowiki.audit.findings.table import FINDING_KINDS
from acrowiki.documents.blocks import Kind, Unreadable
from acrowiki.documents.folders import why_not_read
from acrowiki.documents.formats import PLAIN_TEXT, format_of_path
from acrowiki.documents.opening import DocumentFile, open_document
from acrowiki.documents.prose import Prose
from acrowiki.errors import AcrowikiError
from acrowiki.expand.ignore_comments import heeding_comments
from acrowiki.io.files import read_bytes
from acrowiki.occurrences.survey import AcronymUse, Survey, Surveyor

_AFTER_AN_ENTRY = tuple(":=-–—")


@dataclass(frozen=True)
class AuditFinding:
    """One fault in how a document uses an acronym. docs/audit.md lists the kinds."""

    file: str
    line: int
    """In a PDF, the page. In a Word file, the paragraph."""
    column: int
    """From 1, in characters. In a PDF or Word file, it counts in the line that `expand` prints."""
    acronym: str
    kind: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.kind}: {self.message}"


class DocumentAudit(NamedTuple):
    """What was found in one document, or why it could not be read."""

    findings: list[AuditFinding]
    unlisted: Counter[str]
    """The uses of each acronym that the dictionary lacks."""
    unread: str | None = None
    """A warning, if a part of the document could not be read."""
    refusal: str | None = None


class Auditor:
    """Audits documents against one dictionary. A worker builds it once, and calls it with each of its files."""

    def __init__(self, dictionary: Mapping[str, tuple[str, ...]], ignored: Collection[str]) -> None:
        self._dictionary = dictionary
        self._surveyor = Surveyor(dictionary, ignored, finds_unknown=True)

    def __call__(self, file: DocumentFile) -> DocumentAudit:
        if cause := _why_passed_over(file):
            return DocumentAudit(
                [], Counter(), refusal=f"{file.name}: not audited, like all files of this kind: {cause}."
            )
        by_name: dict[str, list[AcronymUse]] = {}
        columns: dict[int, int] = {}
        with_entries = set[str]()
        try:
            with open_document(file) as document:
                survey = heeding_comments(Survey(document, self._surveyor))
                for prose, use, column in _uses_with_columns(survey):
                    by_name.setdefault(use.spot.acronym, []).append(use)
                    columns[use.place.start] = column
                    if _is_an_entry(prose, use):
                        with_entries.add(use.spot.acronym)
        except AcrowikiError as error:
            if not file.is_in_a_folder and not _is_a_scan(file):
                raise
            return DocumentAudit([], Counter(), refusal=str(error))
        findings = []
        for name, uses in by_name.items():
            first = survey.first_definitions.get(name)
            acronym = AuditedAcronym(name, uses, first, self._dictionary, name in with_entries)
            for kind, find in FINDING_KINDS.items():
                for use, message in find(acronym):
                    place = number_of(use), columns[use.place.start]
                    findings.append((use.place.start, AuditFinding(file.name or "-", *place, name, kind, message)))
        findings.sort(key=itemgetter(0))
        unlisted = Counter({name: len(uses) for name, uses in by_name.items() if name not in self._dictionary})
        return DocumentAudit([finding for _, finding in findings], unlisted, document.unread)


def _why_passed_over(file: DocumentFile) -> str | None:
    """Pass over a named file as a folder's would be, since pre-commit names whatever changed. Plain text is read."""
    path = file.path
    if file.is_in_a_folder or not (path and path.is_file() and os.access(path, os.R_OK) and path.stat().st_size):
        return None
    if format_of_path(path) == PLAIN_TEXT:
        return None
    return why_not_read(path)


def _is_a_scan(file: DocumentFile) -> bool:
    """Tell whether a refused file is a PDF whose pages can be read, and so was refused only for having no text."""
    if not (file.path and file.path.is_file() and format_of_path(file.path) == "pdf"):
        return False
    from acrowiki.documents.pdf.lines import read_lines

    try:
        read_lines(read_bytes(file.path))
    except Unreadable:
        return False
    return True


def _is_an_entry(prose: Prose, use: AcronymUse) -> bool:
    """Tell whether a use is defined in a table's row, or opens a list's item as in "HSB: Harbour Safety Board"."""
    if not use.defines or use.kind not in (Kind.ROW, Kind.ITEM):
        return False
    item = prose.block_at(use.spot.start).text
    after = item.removeprefix(prose.text[use.spot.start : use.spot.end])
    return use.kind is Kind.ROW or (after != item and after.lstrip().startswith(_AFTER_AN_ENTRY))


def _uses_with_columns(survey: Survey) -> Iterator[tuple[Prose, AcronymUse, int]]:
    """Give each use with its column. A long line of plain text may have begun in an earlier part."""
    open_line = 0
    for prose, uses in survey.parts():
        for use in uses:
            line_start = prose.line_start(use.place.start) or open_line
            yield prose, use, use.place.start - line_start + 1
        open_line = prose.line_start(prose.part.offset + len(prose.part.text)) or open_line
