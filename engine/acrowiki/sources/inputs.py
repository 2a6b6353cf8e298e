"""The files that a run reads: found, fingerprinted, checked, and cut into pieces."""

import sys
import uuid
from collections.abc import Generator, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from acrowiki.documents.folders import files_in, printable
from acrowiki.documents.formats import PLAIN_SUFFIX, PLAIN_TEXT, format_by_suffix
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath, unreadable
from acrowiki.io.fingerprint import Fingerprint, fingerprint
from acrowiki.io.locations import bundled
from acrowiki.monitor import Monitor
from acrowiki.sources import pieces
from acrowiki.sources.article import Article, Tally
from acrowiki.sources.dump import check_is_whole
from acrowiki.sources.formats import cut_source, inner_suffix, open_source
from acrowiki.sources.pages import PageReader, cut_pages
from acrowiki.sources.pieces import Piece, changed_error
from acrowiki.sources.source import OpenSource, SourceFile
from acrowiki.sources.wrong_files import DumpError, has_a_dump_s_name

Patterns = str | Sequence[str]


@dataclass(frozen=True)
class Input:
    """One file or pipe that a run reads."""

    label: str
    path: Path | None
    """None for standard input."""
    size: int | None
    """None for a pipe, which can be read only once."""
    fingerprint: str
    """The published hash, if there is one."""
    seen: Fingerprint | None = None
    """The file as this run found it. None for a pipe, and for a part that is still to be downloaded."""
    is_download: bool = False
    """True for a part of one of Wikimedia's dumps, which is checked as it is downloaded."""
    title: str | None = None
    """As in `SourceFile`. Likewise the next."""
    may_be_skipped: bool = False

    @property
    def is_awaited(self) -> bool:
        return self.is_download and self.seen is None

    @property
    def is_sample(self) -> bool:
        return self.path is not None and self.path.parent == bundled("pipelines", "samples").resolve()


def require_unchanged(entry: Input) -> None:
    """One `stat`, since it runs for every piece. The worker that read the piece has compared the file's ends."""
    if entry.path and entry.seen:
        try:
            status = entry.path.stat()
        except OSError as error:
            raise unreadable(entry.label, error) from None
        if (status.st_size, status.st_mtime_ns) != (entry.seen.size, entry.seen.time):
            raise changed_error(entry.label)


def find_inputs(paths: Sequence[StrPath], lang: str, monitor: Monitor, exclude: Patterns = ()) -> list[Input]:
    """Each is a file, a folder, `-` or `sample`. A file named twice is given once."""
    found: dict[object, Input] = {}
    for given in paths:
        if str(given) == "-":
            found["-"] = Input("standard input", None, None, f"pipe:{uuid.uuid4().hex}")
            continue
        named = _sample(lang) if given == "sample" else Path(given).expanduser()
        is_folder = named.is_dir()
        for path in files_in(named, exclude, monitor, _has_reader) if is_folder else [named]:
            try:
                status = path.stat()
                entry = _input(path)
            except OSError as error:
                raise unreadable(printable(path), error) from None
            if is_folder:
                title = printable(path.relative_to(named).as_posix())
                entry = replace(entry, title=title, may_be_skipped=not has_a_dump_s_name(path.name))
            found.setdefault((status.st_dev, status.st_ino) if status.st_ino else entry.path, entry)
    return list(found.values())


def _has_reader(path: Path) -> bool:
    """Tell whether a file in a folder is a source. Dumps and data files may have any name, but plain text may not."""
    suffix = inner_suffix(path.name)
    if suffix == PLAIN_SUFFIX or format_by_suffix(suffix):
        return True
    try:
        with path.open("rb") as file:
            return open_source(file, path.name, path).source.format != PLAIN_TEXT
    except (AcrowikiError, OSError):  # it is reported when it is read
        return True


def _input(path: Path) -> Input:
    if not path.is_file():
        return Input(printable(path), path, None, f"pipe:{uuid.uuid4().hex}")
    seen = fingerprint(path)
    return Input(printable(path), path.resolve(), seen.size, str(seen), seen, title=printable(path.name))


def _sample(lang: str) -> Path:
    path = bundled("pipelines", "samples", f"{lang}.xml")
    if not path.is_file():
        raise AcrowikiError(
            f"There is no sample dump for {lang!r}, only for "
            f"{', '.join(sorted(sample.stem for sample in path.parent.glob('*.xml')))}. "
            "Name a source with --dump (DUMP= for make)."
        )
    return path


@contextmanager
def open_input(entry: Input) -> Iterator[OpenSource]:
    with _open(entry) as file:
        opened = open_source(file, entry.label, None if entry.size is None else entry.path)
        may_be_skipped = entry.may_be_skipped and opened.source.site is None
        source = replace(opened.source, title=entry.title, may_be_skipped=may_be_skipped)
        try:
            yield replace(opened, source=source, size=entry.size or 0)
        except AcrowikiError as error:
            raise (DumpError(str(error)) if source.site else error) from None


def may_pass_over(entry: Input, error: AcrowikiError) -> bool:
    return entry.may_be_skipped and not isinstance(error, DumpError)


def _open(entry: Input) -> AbstractContextManager[BinaryIO]:
    if entry.path is None:
        return nullcontext(sys.stdin.buffer)
    try:
        return entry.path.open("rb")
    except OSError as error:
        raise unreadable(entry.label, error) from None


def check_input(entry: Input, peek: bool = False) -> Article | None:
    """Refuse a file that is plainly wrong, before the work on any other starts.

    With `peek`, give the first article of a dump, if one is near its start.
    """
    if entry.size is None:
        return None
    try:
        with open_input(entry) as opened:
            first = _first_article(opened) if peek else None
            if opened.source.can_be_split:
                check_is_whole(opened.source, opened.file, entry.size)
            return first
    except AcrowikiError as error:
        if may_pass_over(entry, error):  # it is reported when it is cut
            return None
        raise


def _first_article(opened: OpenSource) -> Article | None:
    site = opened.source.site
    if not site:
        return None
    reader = PageReader(site, opened.source.label)
    return next(reader.read(cut_pages(islice(opened.blocks, 2), site), Tally()), None)


def cut_input(entry: Input, lang: str, monitor: Monitor, following: int = 0) -> Generator[Piece, None, None]:
    """The pieces of an input that has been checked. `following` is the size of the inputs after it."""
    count = 0
    left = entry.size or 0
    try:
        with open_input(entry) as opened:
            source = _mind_language(opened.source, lang, monitor)
            if source.format == PLAIN_TEXT and inner_suffix(entry.label) not in ("", PLAIN_SUFFIX):
                monitor.warning(
                    f"{entry.label}: there is no reader for its format, so it is read as plain text, with any markup "
                    "or code. Convert it to Markdown, or name it .txt if it is plain text."
                )
            for piece in cut_source(replace(opened, source=source, following=following)):
                count += 1
                left -= piece.weight
                yield replace(piece, seen=entry.seen)
    except AcrowikiError as error:
        if not may_pass_over(entry, error):
            raise
        yield Piece(SourceFile(entry.label, entry.path, PLAIN_TEXT), count, left, refusal=str(error))


def _mind_language(source: SourceFile, lang: str, monitor: Monitor) -> SourceFile:
    if not source.site or source.site.may_be_in(lang):
        return source
    monitor.warning(
        f"{source.label}: its header names the language {source.site.lang!r}, not {lang!r}. Headers can be wrong, "
        f"so it is read as {lang!r}, and its rows get no url. If the header is right, use --lang {source.site.lang}."
    )
    return replace(source, site=replace(source.site, base=None))


def total_size(inputs: Sequence[Input]) -> int | None:
    """None if one of them is a pipe."""
    if any(entry.size is None for entry in inputs):
        return None
    return sum(entry.size or 0 for entry in inputs)


def workers_for(inputs: Sequence[Input], workers: int) -> int:
    """Starting processes for a small input takes longer than reading it."""
    size = total_size(inputs)
    if size is not None and size <= pieces.SMALLEST:
        return 1
    return workers
