"""Audit one document: find its acronyms, and look at each for every kind of finding."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from acrowiki.audit.audited_acronym import AuditedAcronym, number_of
from acrowiki.audit.findings.table import FINDING_KINDS
from acrowiki.documents.opening import DocumentFile, open_document
from acrowiki.errors import AcrowikiError
from acrowiki.occurrences.survey import AcronymUse, Survey, Surveyor


@dataclass(frozen=True)
class AuditFinding:
    """One fault in how a document uses an acronym. docs/audit.md lists the kinds."""

    file: str
    line: int
    """In a PDF, the page. In a Word file, the paragraph."""
    acronym: str
    kind: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.kind}: {self.message}"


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
        by_name: dict[str, list[AcronymUse]] = {}
        try:
            with open_document(file) as document:
                survey = Survey(document, self._surveyor)
                for _, uses in survey.parts():
                    for use in uses:
                        by_name.setdefault(use.spot.acronym, []).append(use)
        except AcrowikiError as error:
            if not file.is_in_a_folder:
                raise
            return DocumentAudit([], Counter(), refusal=str(error))
        findings = []
        for name, uses in by_name.items():
            acronym = AuditedAcronym(name, uses, survey.first_definitions.get(name), self._dictionary)
            findings += _findings(acronym, file.name or "-")
        unlisted = Counter({name: len(uses) for name, uses in by_name.items() if name not in self._dictionary})
        return DocumentAudit(sorted(findings, key=lambda finding: finding.line), unlisted, document.unread)


def _findings(acronym: AuditedAcronym, file: str) -> list[AuditFinding]:
    """Give one acronym's findings of every kind, in the document's order."""
    faults = [(use, kind, message) for kind, find in FINDING_KINDS.items() for use, message in find(acronym)]
    faults.sort(key=lambda fault: fault[0].place.start)
    return [AuditFinding(file, number_of(use), acronym.name, kind, message) for use, kind, message in faults]
