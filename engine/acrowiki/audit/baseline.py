"""The baseline: a file of the findings that a team knows of, so that only new ones count.

An entry is a file, an acronym and a kind. It has no line, so it holds while the text around it changes. Its path is
taken from the baseline's own folder, with forward slashes, so it holds from any working folder and on any system.
"""

import json
import os
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from acrowiki.audit.auditor import AuditFinding
from acrowiki.audit.findings.table import UNDEFINED, UNKNOWN
from acrowiki.documents.folders import printable
from acrowiki.documents.opening import DocumentFile
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath, parse_json, read_text, write_text
from acrowiki.io.outputs.overwriting import check_writable, refusal
from acrowiki.io.text_layout import shell_command

_FORMAT = "acrowiki-baseline"
_VERSION = 1
_OPTION = "--write-baseline"


class _Entry(NamedTuple):
    """One known finding. A document that has it twice has two entries."""

    file: str
    acronym: str
    kind: str

    def whatever_is_listed(self) -> "_Entry":
        """Give one entry for `undefined` and `unknown`, so that a glossary may grow without making new findings."""
        if self.kind == UNKNOWN:
            return self._replace(kind=UNDEFINED)
        return self


class Baseline:
    """The known findings in one file."""

    def __init__(self, path: Path, entries: Sequence[_Entry]) -> None:
        self._path = path
        self._folder = path.parent.resolve()
        self._entries = entries
        self._known = Counter(entry.whatever_is_listed() for entry in entries)

    @classmethod
    def read(cls, given: StrPath) -> "Baseline":
        """Read a baseline that must exist."""
        path = Path(given).expanduser()
        if not path.exists():
            command = shell_command(_OPTION, str(path))
            raise AcrowikiError(f"{path}: there is no such baseline. Check the path, or make it with {command}.")
        return cls(path, _read_entries(path))

    @classmethod
    def to_write(cls, given: StrPath, inputs: Iterable[Path], force: bool) -> "Baseline":
        """Open a baseline that may be new. A file of another kind is refused here, before any work."""
        path = Path(given).expanduser()
        check_writable([path], inputs, _OPTION)
        if not path.exists() or not path.stat().st_size:
            return cls(path, [])
        try:
            return cls(path, _read_entries(path))
        except AcrowikiError:
            if not force:
                raise refusal(path, "this is not a baseline that can be read", option=_OPTION) from None
            return cls(path, [])

    def new_among(self, file: DocumentFile, findings: Iterable[AuditFinding]) -> list[AuditFinding]:
        """Give those of a document's findings that it lacks."""
        name = self._name_of(file)
        met = Counter[_Entry]()
        new = []
        for finding in findings:
            entry = _Entry(name, _tidy(finding.acronym), finding.kind).whatever_is_listed()
            met[entry] += 1
            if met[entry] > self._known[entry]:
                new.append(finding)
        return new

    def write(self, audited: Mapping[DocumentFile, Iterable[AuditFinding]], kinds: Collection[str]) -> None:
        """Replace the entries of these documents and kinds. Others stay, unless their file is gone."""
        by_name = {self._name_of(file): findings for file, findings in audited.items()}
        entries = [_Entry(name, own.acronym, own.kind) for name, findings in by_name.items() for own in findings]
        for entry in self._entries:
            is_replaced = entry.file in by_name and entry.kind in kinds
            if not is_replaced and self._is_there(entry.file):
                entries.append(entry)
        lines = ",".join(f"\n  {json.dumps(entry._asdict(), ensure_ascii=False)}" for entry in sorted(entries))
        write_text(self._path, f'{{"format": "{_FORMAT}", "format_version": {_VERSION}, "findings": [{lines}\n]}}\n')

    def _name_of(self, file: DocumentFile) -> str:
        if file.path is None:
            return "-"
        path = os.path.realpath(file.path)
        with suppress(ValueError):  # on another drive of Windows
            path = os.path.relpath(path, self._folder)
        return _tidy(printable(Path(path).as_posix()))

    def _is_there(self, name: str) -> bool:
        spellings = (unicodedata.normalize(form, name).encode("utf-8") for form in ("NFC", "NFD"))
        return any(os.path.lexists(self._folder / os.fsdecode(spelling)) for spelling in spellings)


def _tidy(text: str) -> str:
    """Join accents to their letters, from which macOS may give them apart, and drop stray spaces."""
    return unicodedata.normalize("NFC", text).strip()


def _read_entries(path: Path) -> list[_Entry]:
    content = parse_json(read_text(path), path)
    if not isinstance(content, dict) or content.get("format") != _FORMAT:
        raise AcrowikiError(f"{path}: this is not a baseline. Name a file that {_OPTION} wrote.")
    if content.get("format_version") != _VERSION:
        raise AcrowikiError(
            f"{path}: the baseline has format_version {content.get('format_version')!r}, and this acrowiki reads "
            f"{_VERSION}. Upgrade acrowiki, or write it again with {_OPTION} and --force."
        )
    try:
        return [_Entry(*(_tidy(str(row[field])) for field in _Entry._fields)) for row in content["findings"]]
    except (KeyError, TypeError):
        raise AcrowikiError(
            f'{path}: "findings" must be a list, and each must have "file", "acronym" and "kind". '
            f"Correct it there, or write it again with {_OPTION} and --force."
        ) from None
