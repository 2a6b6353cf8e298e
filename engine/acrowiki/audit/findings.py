"""The findings of one document. A worker builds an `Auditor`, and calls it with each of its files."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from acrowiki.acronyms.twin_index import TwinIndex
from acrowiki.documents.blocks import Kind
from acrowiki.documents.opening import DocumentFile, open_document
from acrowiki.errors import AcrowikiError
from acrowiki.occurrences.survey import Candidates, Defined, Survey, Surveyor, Use

UNDEFINED = "undefined"
_MEANINGS_SHOWN = 3


@dataclass(frozen=True)
class AuditFinding:
    """docs/audit.md lists the kinds."""

    file: str
    line: int
    """In a PDF, the page. In a Word file, the paragraph."""
    acronym: str
    kind: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.kind}: {self.message}"


class DocumentAudit(NamedTuple):
    findings: list[AuditFinding]
    unlisted: Counter[str]
    """The uses of each acronym that the dictionary lacks."""
    refusal: str | None = None


class Auditor:
    def __init__(self, candidates: Candidates, ignored: Collection[str]) -> None:
        self._candidates = candidates
        self._surveyor = Surveyor(candidates, ignored, finds_unknown=True)

    def __call__(self, file: DocumentFile) -> DocumentAudit:
        uses: dict[str, list[Use]] = {}
        try:
            with open_document(file) as document:
                survey = self._surveyor.survey(document)
                for part in survey.parts():
                    for use in part.uses:
                        uses.setdefault(use.spot.acronym, []).append(use)
        except AcrowikiError as error:
            if not file.is_in_a_folder:
                raise
            return DocumentAudit([], Counter(), str(error))
        findings = [
            AuditFinding(file.name or "-", _line(use), acronym, kind, message)
            for acronym, own in uses.items()
            for use, kind, message in self._faults(acronym, own, survey)
        ]
        unlisted = Counter({acronym: len(own) for acronym, own in uses.items() if acronym not in self._candidates})
        return DocumentAudit(sorted(findings, key=lambda finding: finding.line), unlisted)

    def _faults(self, acronym: str, uses: list[Use], survey: Survey) -> Iterator[tuple[Use, str, str]]:
        """Each with the use that shows it."""
        first = survey.first_definitions.get(acronym)
        if not first:
            yield self._never_defined(acronym, uses)
            return
        if first.acronym != acronym:  # another spelling, under which the definition is judged
            return
        defining = [use for use in uses if use.defines]
        holds_throughout = first.kind in (Kind.ROW, Kind.DECLARATION)  # a table of acronyms may stand at the end
        in_prose = next((use for use in uses if use.kind is not Kind.HEADING or use.defines), uses[0])
        if defining and not in_prose.defines and not holds_throughout:
            yield in_prose, "defined late", f"{acronym} is used here, but not defined until {_where(defining[0])}."
        definitions = [(use, use.defines) for use in defining if use.defines]
        if first.kind is Kind.DECLARATION or not definitions:  # it has no place of its own
            definitions.insert(0, (uses[0], first))
        yield from self._faults_of_definitions(acronym, definitions)

    def _faults_of_definitions(
        self, acronym: str, definitions: list[tuple[Use, Defined]]
    ) -> Iterator[tuple[Use, str, str]]:
        meanings = _Meanings()
        first_use, first = definitions[0]
        for use, defined in definitions:
            if meanings.has(defined.long_form):
                continue
            if defined.long_form != first.long_form:
                earlier = f'"{first.long_form}" at {_where(first_use)}'
                yield use, "conflict", f'{acronym} is "{defined.long_form}" here, but {earlier}.'
            if self._candidates and not defined.is_listed:
                yield use, "not as listed", f'{acronym} is defined as "{defined.long_form}". {self._listed(acronym)}'
            meanings.add(defined.long_form)

    def _never_defined(self, acronym: str, uses: list[Use]) -> tuple[Use, str, str]:
        use = next((use for use in uses if use.kind is not Kind.HEADING), uses[0])
        if acronym in self._candidates:
            return use, UNDEFINED, f"{acronym} is never defined. {self._listed(acronym)}"
        if self._candidates:
            return use, "unknown", f"{acronym} is never defined, and is not in the dictionary."
        return use, "unknown", f"{acronym} is never defined."

    def _listed(self, acronym: str) -> str:
        forms = self._candidates.get(acronym)
        if not forms:
            return "The dictionary lacks it."
        shown = ", ".join(f'"{" ".join(form.split())}"' for form in forms[:_MEANINGS_SHOWN])
        if more := len(forms[_MEANINGS_SHOWN:]):
            shown += f" and {more:,} more"
        return f"The dictionary has {shown}."


class _Meanings:
    """The meanings given to one acronym. Twins are one, and so are "Clean Air Act" and "Clean Air Act of 1963"."""

    def __init__(self) -> None:
        self._whole = TwinIndex()
        self._openings = TwinIndex()

    def add(self, long_form: str) -> None:
        self._whole.add(long_form)
        for opening in _openings(long_form):
            self._openings.add(opening)

    def has(self, long_form: str) -> bool:
        if self._whole.twins(long_form) or (" " in long_form and self._openings.twins(long_form)):
            return True
        return any(self._whole.twins(opening) for opening in _openings(long_form))


def _openings(long_form: str) -> list[str]:
    """Its first two words, its first three, and so on, short of the whole."""
    words = long_form.split()
    return [" ".join(words[:count]) for count in range(2, len(words))]


def _line(use: Use) -> int:
    return use.place.page or use.place.paragraph or use.place.line


def _where(use: Use) -> str:
    if use.place.page:
        return f"page {use.place.page}"
    if use.place.paragraph:
        return f"paragraph {use.place.paragraph}"
    return f"line {use.place.line}"
