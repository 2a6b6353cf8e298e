"""`audit`: read the documents in parallel, and let a model suggest what the undefined acronyms mean."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from acrowiki.audit.auditor import AuditFinding, Auditor
from acrowiki.audit.baseline import Baseline
from acrowiki.audit.findings.table import NEVER_DEFINED, chosen_kinds
from acrowiki.audit.findings.undefined import suggestion
from acrowiki.dictionary.choose import joined_dictionary, load_dictionaries
from acrowiki.documents.excluding import is_left_out
from acrowiki.documents.opening import DocumentFile, find_documents
from acrowiki.errors import AcrowikiError
from acrowiki.expand.pins_and_ignored import read_ignored
from acrowiki.io.files import StrPath, as_list
from acrowiki.monitor import Monitor
from acrowiki.runtime.parallel.pool import choose_workers, run_locally
from acrowiki.sources import pieces
from acrowiki.sources.article import Tally

if TYPE_CHECKING:
    from acrowiki.expand.expander import Expander

_SURE_ENOUGH_TO_SUGGEST = 0.5


@dataclass(frozen=True)
class Audit:
    """What `audit` found."""

    documents: int
    """That were read."""
    findings: Sequence[AuditFinding]
    """By file and line. Those of the baseline are left out."""
    unlisted: Mapping[str, int]
    """The acronyms that the dictionary lacks, with their uses. The most used come first.

    With a baseline or a choice of kinds, it has only the acronyms of the findings.
    """
    unreadable: Sequence[str] = ()
    """The files that could not be read, and so were not checked."""
    known: int = 0
    """How many findings the baseline holds back."""


def audit(
    paths: StrPath | Sequence[StrPath],
    *,
    dictionaries: StrPath | Sequence[StrPath] = (),
    model: StrPath | None = None,
    language_model: StrPath | None = None,
    ignore: StrPath | Sequence[StrPath] = (),
    exclude: str | Sequence[str] = (),
    kinds: str | Sequence[str] = (),
    baseline: StrPath | None = None,
    write_baseline: StrPath | None = None,
    force: bool = False,
    workers: int | None = None,
    monitor: Monitor | None = None,
) -> Audit:
    """Check how documents use acronyms. The arguments are the options of `acrowiki audit`."""
    monitor = monitor or Monitor()
    ignored = read_ignored(ignore)
    wanted = chosen_kinds(kinds)
    files = _files_to_audit(as_list(paths), [exclude] if isinstance(exclude, str) else exclude, monitor)
    known = None
    if write_baseline is not None:
        inputs = [*as_list(dictionaries), *as_list(ignore), *(file.path for file in files if file.path)]
        known = Baseline.to_write(write_baseline, map(Path, filter(os.path.isfile, inputs)), force)
    elif baseline is not None:
        known = Baseline.read(baseline)
    expander = None
    if model is None:
        if language_model is not None:
            raise AcrowikiError("--language-model is for --model general. Add that, or leave it out.")
        dictionary = joined_dictionary(load_dictionaries(as_list(dictionaries), None, monitor), monitor)
    else:
        from acrowiki.expand.expander import Expander

        expander = Expander(
            model,
            dictionaries=dictionaries,
            ignore=ignore,
            min_confidence=_SURE_ENOUGH_TO_SUGGEST,
            language_model=language_model,
            monitor=monitor,
        )
        dictionary = expander.dictionary
    audited: dict[DocumentFile, list[AuditFinding]] = {}
    unlisted = Counter[str]()
    tally = Tally()
    build = partial(Auditor, dictionary.candidates, ignored)
    with closing(run_locally(build, files, _workers_for(files, workers), monitor, in_order=True)) as results:
        for file, found in results:
            if found.unread:
                monitor.warning(found.unread)
            if found.refusal:
                tally.bad_files[str(file.name)] = found.refusal
            else:
                audited[file] = [finding for finding in found.findings if finding.kind in wanted]
            unlisted.update(found.unlisted)
    tally.warn(monitor)
    findings = []
    if known and write_baseline is not None:
        known.write(audited, wanted)
    else:
        findings = _to_report(audited, known, expander)
    if known or kinds:
        unlisted = Counter({own.acronym: unlisted[own.acronym] for own in findings if own.acronym in unlisted})
    by_uses = dict(sorted(unlisted.items(), key=lambda pair: (-pair[1], pair[0])))
    held_back = sum(map(len, audited.values())) - len(findings)
    return Audit(len(audited), findings, by_uses, list(tally.bad_files), held_back)


def _to_report(
    audited: Mapping[DocumentFile, list[AuditFinding]], known: Baseline | None, expander: "Expander | None"
) -> list[AuditFinding]:
    """Give the findings that the baseline lacks, with the model's suggestions."""
    reported = []
    for file, findings in audited.items():
        if known:
            findings = known.new_among(file, findings)
        if expander:
            _add_suggestions(expander, file, findings)
        reported += findings
    return reported


def _files_to_audit(paths: Sequence[StrPath], exclude: Sequence[str], monitor: Monitor) -> list[DocumentFile]:
    """List the documents. `exclude` holds for named files too, since pre-commit names each file that changed."""
    found = find_documents(paths, exclude, monitor)
    files = [file for file in found if not is_left_out(file, exclude)]
    if not files:
        monitor.notice("Every document is excluded, so none was audited.")
    return files


def _workers_for(files: Sequence[DocumentFile], asked: int | None) -> int:
    """Choose how many processes read. A few files are read sooner by this one, which alone can read a pipe."""
    workers = choose_workers(asked)
    paths = [file.path for file in files if file.path and file.path.is_file()]
    if len(paths) < len(files) or sum(path.stat().st_size for path in paths) <= pieces.SMALLEST:
        return 1
    return min(workers, len(files))


def _add_suggestions(expander: "Expander", file: DocumentFile, findings: list[AuditFinding]) -> None:
    """Say what each undefined acronym probably means, where the model is sure enough. A pipe cannot be read again."""
    if not (file.path and file.path.is_file() and any(finding.kind in NEVER_DEFINED for finding in findings)):
        return
    messages: dict[str, str] = {}
    for answer in expander.expand(file=file.path.absolute()):
        if answer.long_form:
            messages.setdefault(answer.acronym, suggestion(answer.acronym, answer.long_form, answer.confidence))
    for number, finding in enumerate(findings):
        if finding.kind in NEVER_DEFINED and finding.acronym in messages:
            findings[number] = replace(finding, message=messages[finding.acronym])
