"""`audit`: read the documents in parallel, and let a model suggest what the undefined acronyms mean."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from acrowiki.audit.findings import UNDEFINED, AuditFinding, Auditor
from acrowiki.dictionary.choose import joined_dictionary, load_dictionaries
from acrowiki.documents.opening import DocumentFile, find_documents, open_document
from acrowiki.expand.pins_and_ignored import read_ignored
from acrowiki.io.files import StrPath, as_list
from acrowiki.monitor import Monitor
from acrowiki.occurrences.survey import Surveyor
from acrowiki.runtime.parallel.pool import choose_workers, run_locally
from acrowiki.sources import pieces
from acrowiki.sources.article import Tally

if TYPE_CHECKING:
    from acrowiki.expand.answering import Answerer

_SURE_ENOUGH = 0.5


@dataclass(frozen=True)
class Audit:
    """What `audit` found."""

    documents: int
    """That were read."""
    findings: Sequence[AuditFinding]
    """By file and line."""
    unlisted: Mapping[str, int]
    """The acronyms that the dictionary lacks, with their uses. The most used come first."""


def audit(
    paths: StrPath | Sequence[StrPath],
    *,
    dictionaries: StrPath | Sequence[StrPath] = (),
    model: StrPath | None = None,
    ignore: StrPath | Sequence[StrPath] = (),
    exclude: str | Sequence[str] = (),
    workers: int | None = None,
    monitor: Monitor | None = None,
) -> Audit:
    """Check how documents use acronyms. The arguments are the options of `acrowiki audit`."""
    monitor = monitor or Monitor()
    ignored = read_ignored(ignore)
    files = find_documents(as_list(paths), [exclude] if isinstance(exclude, str) else exclude, monitor)
    suggester = None
    if model is None:
        dictionary = joined_dictionary(load_dictionaries(as_list(dictionaries), None, monitor), monitor)
    else:
        from acrowiki.expand.answering import Answerer

        answerer = Answerer(model, as_list(dictionaries), [], None, monitor)
        dictionary = answerer.dictionary
        suggester = partial(_with_suggestions, answerer, Surveyor(dictionary.candidates, ignored))
    findings: list[AuditFinding] = []
    unlisted = Counter[str]()
    tally = Tally()
    build = partial(Auditor, dictionary.candidates, ignored)
    with closing(run_locally(build, files, _workers_for(files, workers), monitor, in_order=True)) as results:
        for file, found in results:
            if found.refusal:
                tally.bad_files[str(file.name)] = found.refusal
            findings += suggester(file, found.findings) if suggester else found.findings
            unlisted.update(found.unlisted)
    tally.warn(monitor)
    by_uses = dict(sorted(unlisted.items(), key=lambda pair: (-pair[1], pair[0])))
    return Audit(len(files) - len(tally.bad_files), findings, by_uses)


def _workers_for(files: Sequence[DocumentFile], asked: int | None) -> int:
    """Starting processes for a few files takes longer than reading them, and only this one can read a pipe."""
    workers = choose_workers(asked)
    paths = [file.path for file in files if file.path and file.path.is_file()]
    if len(paths) < len(files) or sum(path.stat().st_size for path in paths) <= pieces.SMALLEST:
        return 1
    return min(workers, len(files))


def _with_suggestions(
    answerer: "Answerer", surveyor: Surveyor, file: DocumentFile, findings: Sequence[AuditFinding]
) -> Iterator[AuditFinding]:
    suggestions: dict[str, str] = {}
    if file.path and any(finding.kind == UNDEFINED for finding in findings):
        with open_document(file) as document:
            for part in answerer.answer(surveyor.survey(document), {}):
                for _, answer in part.answers:
                    if answer.long_form and answer.confidence >= _SURE_ENOUGH:
                        guess = f'It probably means "{" ".join(answer.long_form.split())}" ({answer.confidence:.0%}).'
                        suggestions.setdefault(answer.acronym, guess)
    for finding in findings:
        if finding.kind == UNDEFINED and finding.acronym in suggestions:
            yield replace(finding, message=f"{finding.acronym} is never defined. {suggestions[finding.acronym]}")
        else:
            yield finding
