"""The files of a folder that may hold articles. The others are named, and never end a run."""

import os
import re
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from acrowiki.documents.formats import format_by_suffix, format_of_path
from acrowiki.errors import AcrowikiError
from acrowiki.monitor import Monitor

_OTHER_KINDS = {
    "images, sound or video": "avi avif bmp drawio eps flac gif heic ico jpeg jpg m4a mkv mov mp3 mp4 ogg png psd svg "
    "tif tiff wav webm webp",
    "code, settings or data of another kind": "bat bib c cc cfg class cmake conf cpp cs css dll exe go h hpp ini "
    "java js jsx lock log map o php ps1 py pyc rb rs scss sh so sql toml ts tsx ttf woff woff2 yaml yml",
    "spreadsheets or slides": "csv key ods odp ppt pptx tsv xls xlsm xlsx",
    "in a format that is not read; save them as DOCX or PDF": "doc epub odt pages rtf",
    "archives; unpack them": "7z jar rar tar tgz whl zip",
}
_KIND_OF_SUFFIX = {f".{suffix}": kind for kind, suffixes in _OTHER_KINDS.items() for suffix in suffixes.split()}
_NO_PROSE = re.compile(
    r"(?i:multistream-index\d*\.txt|^(md5|sha\d+)sums|-(md5|sha1)sums|-rss\.xml$|^dumpstatus|^dataset_info|^_success$"
    r"|^thumbs\.db$|^desktop\.ini$|^~\$|^(make|docker|gem|jenkins|proc)file$|^(codeowners|cname)$"
    r"|^(requirements|constraints|(un)?licen[cs]e|copying|copyright).*\.txt$|[-_.](requirements|constraints)\.txt$"
    r"|^(cmakelists|cmakecache|conanfile|runtime|apt|robots|humans|ads|spelling_wordlist)\.txt$)"
    r"|^((UN)?LICEN[CS]E|COPYING|COPYRIGHT|NOTICE|PATENTS|AUTHORS)([-.]|$)"
)
"""Names that programs or custom have fixed. The last are in capitals, since license.md may be a page about licences."""
_INSTALLED = "node_modules", "__pycache__"
_UNFINISHED = ".partial", ".crdownload"


def printable(path: str | os.PathLike[str]) -> str:
    """A file's name need not be UTF-8, and then cannot be printed or stored as it is."""
    return os.fspath(path).encode("utf-8", errors="surrogateescape").decode("utf-8", errors="replace")


def _is_document(path: Path) -> bool:
    return format_of_path(path, is_in_a_folder=True) is not None


def files_in(
    folder: Path, exclude: str | Sequence[str], monitor: Monitor, has_reader: Callable[[Path], bool] = _is_document
) -> list[Path]:
    """List the files to read, by path. Hidden files, excluded ones and programs' own folders go without a word."""
    if isinstance(exclude, str):
        exclude = [exclude]
    files = []
    passed_over = defaultdict[str, list[str]](list)
    for path, fault in _walk(folder, folder, exclude, set()):
        if cause := fault or _why_not(path, has_reader):
            passed_over[cause].append(printable(path.relative_to(folder).as_posix()))
        else:
            files.append(path)
        if path.suffix in _UNFINISHED:
            monitor.warning(f"{printable(path)} is an unfinished download, so articles may be missing.")
    if passed_over:
        count = sum(map(len, passed_over.values()))
        lists = [_listed(cause, names) for cause, names in passed_over.items()]
        monitor.notice("\n".join([f"{printable(folder)}: passed over {count:,} of the files.", *lists]))
    if not files:
        advice = "Check the path, and --exclude." if exclude else "Check the path."
        raise AcrowikiError(f"{printable(folder)}: the folder holds no text file, document or dump. {advice}")
    return files


def _listed(cause: str, names: Sequence[str]) -> str:
    text = f"{len(names):,} {cause}: {', '.join(names)}"
    return textwrap.fill(
        text, 120, initial_indent="  ", subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )


def _walk(folder: Path, top: Path, exclude: Sequence[str], seen: set[Path]) -> Iterator[tuple[Path, str]]:
    """Each file, and each subfolder that cannot be listed, with the cause. Links are followed, but not in a circle."""
    if folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        yield folder, f"that cannot be opened ({error.strerror})"
        return
    if is_made_by_a_program(folder, {entry.name for entry in entries}):
        return
    for entry in entries:
        path = Path(entry)
        if entry.name.startswith(".") or is_excluded(PurePosixPath(path.relative_to(top).as_posix()), exclude):
            continue
        if os.path.isdir(path):  # noqa: PTH112 (pathlib raises for a link that may not be followed)
            yield from _walk(path, top, exclude, seen)
        else:
            yield path, ""


def is_made_by_a_program(folder: Path, names: set[str]) -> bool:
    """Tell by the names in it whether a folder holds weak data, a model or installed packages."""
    is_weak_data = "shards" in names and bool(names & {"manifest.json", "long_forms.parquet"})
    is_model = names >= {"model.json", "metrics.jsonl"}
    return is_weak_data or is_model or "pyvenv.cfg" in names or folder.name in _INSTALLED


def is_excluded(path: PurePosixPath, patterns: Sequence[str]) -> bool:
    """A pattern matches the path in the folder, or any end of it. `*` also crosses a slash."""
    ends = ["/".join(path.parts[first:]) for first in range(len(path.parts))]
    for pattern in patterns:
        pattern = pattern.replace("\\", "/").removeprefix("./").removeprefix("**/").rstrip("/")
        if any(fnmatchcase(end, pattern) or fnmatchcase(end, pattern.replace("/**/", "/")) for end in ends):
            return True
    return False


def why_not_read(path: Path) -> str | None:
    """Give the cause for passing over a file that a tool has named among others, or None if it is a document."""
    return _why_not(path, lambda named: format_of_path(named) is not None)


def _why_not(path: Path, has_reader: Callable[[Path], bool]) -> str | None:
    if path.suffix in _UNFINISHED:
        return "unfinished"
    if _NO_PROSE.search(path.name):
        return "licences, indexes, checksums or files of other programs"
    kind = _KIND_OF_SUFFIX.get(path.suffix.lower())
    if kind and not format_by_suffix(path.suffix):
        return kind
    try:
        size = path.stat().st_size
    except OSError as error:
        return f"that cannot be opened ({error.strerror})"
    if not path.is_file():
        return "pipes or devices"
    if not os.access(path, os.R_OK):
        return "that cannot be opened (no right to read them)"
    if not size:
        return "empty"
    if not has_reader(path):
        return "in a format with no reader (only prose in a .txt file is plain text)"
    return None
