"""The one rule for outputs: a command replaces only what it wrote itself, and what nobody has edited since.

Each check runs before anything is written. `--force` overrules all of them, except that an input is never replaced.

- A file that people go on to edit, such as a dictionary or a document, is known by its hash: see `WrittenFiles`.
- A file that they only read, such as predictions, may replace any file of its kind: see `check_same_kind`.
- A folder's manifest holds the hashes of its files, and its `Origin`.
"""

import csv
import hashlib
import json
import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from pathlib import Path
from typing import NamedTuple

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import clear_partial_files, unreadable, unwritable, write_text, writing
from acrowiki.io.text_layout import few_of

RECORD = ".acrowiki-written.jsonl"
_RECORD_HEADER = {"format": "acrowiki-written", "format_version": 1}
_HEAD = 1 << 20
"""Bytes, enough for a file's first record."""


def refusal(path: object, cause: str, lost: str = "it", option: str = "--out") -> AcrowikiError:
    """The error for an output that the rule protects. `lost` is what `--force` would replace."""
    return AcrowikiError(
        f"{path}: {cause}, so nothing was written. Choose another {option}, or add --force to replace {lost}."
    )


def hash_of_text(path: Path) -> str:
    """A SHA-256 that holds when git changes the file's line ends."""
    digest = hashlib.sha256()
    try:
        with path.open("rb") as file:
            for line in file:
                digest.update(line.replace(b"\r\n", b"\n"))
    except OSError as error:
        raise unreadable(path, error) from None
    return digest.hexdigest()


def check_writable(targets: Iterable[Path], inputs: Iterable[Path], option: str = "--out") -> None:
    """Refuse what not even `--force` allows: an input, a folder, or a place that cannot be written."""
    protected = {_identity(path) for path in inputs if path.exists()}
    for target in targets:
        if target.exists() and not target.is_file():
            raise AcrowikiError(f"{target}: this is a folder or a device, where a file is to go. Change {option}.")
        if target.exists() and _identity(target) in protected:
            raise AcrowikiError(f"{target}: this is one of the inputs, and would be lost. Change {option}.")
        nearest = next(parent for parent in target.absolute().parents if parent.exists())
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            raise AcrowikiError(
                f"{target}: cannot be written, since {nearest} is no folder with that right. Change {option}."
            )


def _identity(path: Path) -> object:
    """The same for each name of a file, where the file system numbers its files."""
    status = path.stat()
    if status.st_ino:
        return status.st_dev, status.st_ino
    return path.resolve()


def _holds_something(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def check_same_kind(target: Path, is_same: Callable[[Path], bool], kind: str, option: str = "--out") -> None:
    """Refuse to replace a file of another kind. `kind` is for the message, such as "a file of predictions"."""
    if _holds_something(target) and not is_same(target):
        raise refusal(target, f"this is not {kind}", option=option)


def head_of(path: Path) -> str:
    """The start of a file that acrowiki may have written, and so in UTF-8."""
    try:
        with path.open("rb") as file:
            return file.read(_HEAD).decode("utf-8-sig", errors="replace")
    except OSError as error:
        raise unreadable(path, error) from None


def has_fields(path: Path, required: Collection[str], optional: Collection[str] = ()) -> bool:
    """Whether a table's first row has these fields and no others. It is JSON, JSON Lines, CSV or Parquet."""
    head = head_of(path).lstrip()
    if head.rstrip() == "[]":
        return True
    try:
        fields = set(_fields(path, head))
    except (ValueError, TypeError, csv.Error):
        return False
    return fields - set(optional) == set(required)


def _fields(path: Path, head: str) -> Iterable[str]:
    if head.startswith("PAR1"):
        import pyarrow.parquet as pq

        return list(pq.read_schema(path).names)
    if head.startswith(("[", "{")):
        first_row, _ = json.JSONDecoder().raw_decode(head.removeprefix("[").lstrip())
        return dict(first_row)
    return next(csv.reader(head.splitlines()), [])


class _Written(NamedTuple):
    """One line of a folder's record."""

    file: str
    command: str
    sha256: str


class WrittenFiles:
    """The files that one command writes into a folder, where other files may lie.

    A hidden record in that folder has the hash of each, so it goes wherever the folder is copied or committed. A hash
    is added before its file moves into place, so a run that is killed leaves no file that the next would refuse.
    """

    def __init__(self, folder: Path, command: str, option: str = "--out") -> None:
        self._folder = folder
        self._command = command
        self._option = option
        self._record = folder / RECORD

    def check(self, targets: Collection[Path], inputs: Iterable[Path], force: bool) -> None:
        """Call it once, before any work."""
        check_writable(targets, inputs, self._option)
        if not force:
            self._refuse_others(list(filter(_holds_something, targets)))
        clear_partial_files(targets)

    def has_written(self, target: Path) -> bool:
        """Whether the command wrote this file at some time."""
        return any((written.file, written.command) == (self._name(target), self._command) for written in self._read())

    def _refuse_others(self, existing: Sequence[Path]) -> None:
        hashes: defaultdict[str, set[str]] = defaultdict(set)
        for written in self._read():
            if written.command == self._command:
                hashes[written.file].add(written.sha256)
        others = [path for path in existing if hash_of_text(path) not in hashes[self._name(path)]]
        if not others:
            return
        first, *more = others
        cause = f"there is no record that {self._command} wrote this file"
        if hashes[self._name(first)]:
            cause = f"this file was edited after {self._command} wrote it"
        raise refusal(first, cause, few_of(["it", *map(str, more)]), self._option)

    @contextmanager
    def writing(self, target: Path) -> Iterator[TextIOWrapper]:
        """Write one of the targets, whole or not at all."""
        with writing(target, is_cleared=True) as file:
            yield file
            file.flush()
            self._append(_Written(self._name(target), self._command, hash_of_text(Path(file.name))))

    def finish(self) -> None:
        """Keep only the last line about each file that is still there, so that the record does not grow."""
        latest = {written.file: written for written in self._read()}
        kept = [written._asdict() for name, written in sorted(latest.items()) if (self._folder / name).is_file()]
        if kept:
            write_text(self._record, "".join(json.dumps(line) + "\n" for line in [_RECORD_HEADER, *kept]))

    def _name(self, target: Path) -> str:
        return target.relative_to(self._folder).as_posix()

    def _append(self, written: _Written) -> None:
        try:
            with self._record.open("a", encoding="utf-8", newline="\n") as record:
                record.write(f"\n{json.dumps(written._asdict())}\n")  # a killed run may have left half a line
        except OSError as error:
            raise unwritable(self._record, error) from None

    def _read(self) -> Iterator[_Written]:
        """A line that cannot be read vouches for nothing, so its file stays protected."""
        with suppress(OSError), self._record.open("rb") as record:
            for line in record:
                with suppress(ValueError, TypeError):
                    yield _Written(*(str(value) for value in _Written(**json.loads(line))))
