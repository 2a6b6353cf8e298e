"""Reading small files as people save them, and writing files that are whole or absent."""

import codecs
import io
import json
import os
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import webencodings

from acrowiki.errors import AcrowikiError

StrPath: TypeAlias = str | os.PathLike[str]
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_AS_IN_BROWSERS = {"gbk": "gb18030", "utf-16le": "utf-8", "utf-16be": "utf-8"}
"""Where Python's codec would not serve. A label that can be read as ASCII does not stand in UTF-16."""
_XML_ENCODING = re.compile(rb"<\?xml[^>]*encoding=[\"']([\w.-]+)")
_PARTIAL = re.compile(r"(?P<target>.+)\.(?P<process>[1-9][0-9]{0,8})\.partial", re.DOTALL)


def as_list(given: StrPath | Sequence[StrPath]) -> list[StrPath]:
    return [given] if isinstance(given, str | os.PathLike) else list(given)


class Decoded(NamedTuple):
    """A file's text, with the encoding in which it can be saved again."""

    text: str
    encoding: str


def decode(content: bytes, place: object) -> str:
    return decoded(content, place).text


def decoded(content: bytes, place: object, label: str | None = None, first_line: int = 1) -> Decoded:
    """Bytes as text: UTF-8, UTF-16, Windows-1252, or the encoding that an HTML page's `label` names."""
    from bs4.dammit import UnicodeDammit

    if not content.removeprefix(codecs.BOM_UTF8):
        return Decoded("", "utf-8")
    named = named_encoding(content, place, label)
    allowed = [named, "cp1252" if named == "utf-8" else "utf-8"]  # a page saved again keeps its old label
    if named == "cp1252" and not content.isascii():  # it takes nearly any bytes, so it comes last
        allowed.reverse()
    result = UnicodeDammit(content, allowed)
    text = result.unicode_markup or ""
    encoding = result.original_encoding
    if encoding not in allowed or result.contains_replacement_characters or _is_garbled(content, encoding):
        line = content.decode(named, errors="replace").partition("\ufffd")[0].count("\n") + first_line
        raise AcrowikiError(
            f"{place}, line {line}: this is a binary file, or the text is damaged or mixes encodings. "
            "Save it again as UTF-8."
        )
    if "\0" in text:
        raise AcrowikiError(f"{place}: this is a binary file, not text. Check that it is the file you meant.")
    return Decoded(text, encoding)


def _is_garbled(content: bytes, encoding: str) -> bool:
    """Whether it was read as Windows-1252, which takes nearly any bytes, though it is marked as UTF-8 or mostly is."""
    if encoding != "cp1252" or content.isascii():
        return False
    text = content.decode("utf-8", errors="replace")
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    return content.startswith(codecs.BOM_UTF8) or text.count("\ufffd") * 2 <= beyond_ascii


def byte_order_mark(head: bytes) -> bytes:
    return next((mark for mark in _MARKS if head.startswith(mark)), b"")


def named_encoding(head: bytes, place: object, label: str | None = None) -> str:
    """The codec that a file's first bytes show, or else that browsers use for its label, or else UTF-8."""
    if mark := byte_order_mark(head):
        return _MARKS[mark]
    shown = json.detect_encoding(head)  # by its zero bytes, in any text
    if shown != "utf-8" or not label:
        return shown
    labelled = webencodings.lookup(label)
    if not labelled or labelled.name in ("replacement", "x-user-defined"):  # these two stand for no text
        raise AcrowikiError(f"{place}: its encoding, {label}, is not known. Save it again as UTF-8.")
    return _AS_IN_BROWSERS.get(labelled.name, labelled.codec_info.name)


def xml_encoding(head: bytes) -> str | None:
    """The label in an XML declaration."""
    declared = _XML_ENCODING.match(head)
    return declared[1].decode("ascii") if declared else None


def as_utf8(blocks: Iterable[bytes], encoding: str, place: object) -> Iterator[bytes]:
    """A stream in a known encoding, as UTF-8."""
    try:
        for text in codecs.iterdecode(blocks, encoding):
            yield text.encode("utf-8")
    except UnicodeError as error:
        raise AcrowikiError(
            f"{place}: this is a binary file, or damaged {encoding} ({error}). Save it again as UTF-8."
        ) from None


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise unreadable(path, error) from None


def unreadable(path: object, error: OSError) -> AcrowikiError:
    if isinstance(error, FileNotFoundError):
        return AcrowikiError(f"{path}: no such file. Check the path.")
    return AcrowikiError(f"{path}: cannot be read ({error.strerror or error}). Check the path and its rights.")


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def parse_json(text: str, path: Path) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise AcrowikiError(
            f"{path}, line {error.lineno}, column {error.colno}: not valid JSON ({error.msg}). "
            "Correct it there, or get the file again if it was cut."
        ) from None
    except (RecursionError, ValueError):
        raise AcrowikiError(
            f"{path}: the JSON is nested too deeply, or holds too long a number. Check that it is the right file."
        ) from None


def read_json(path: Path) -> Any:
    """A file that acrowiki wrote, and so UTF-8."""
    return parse_json(read_bytes(path).decode("utf-8-sig", errors="replace"), path)


def read_bundled_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path).replace("\r\n", "\n").replace("\r", "\n"))
    except tomllib.TOMLDecodeError as error:
        raise AcrowikiError(f"{path}: not valid TOML: {error}. Correct it there.") from None


@contextmanager
def writing(path: Path, is_cleared: bool = False) -> Iterator[io.TextIOWrapper]:
    """Write UTF-8 beside `path`, then move it into place.

    Whoever writes many files calls `clear_partial_files` once for them all, and says `is_cleared`.
    """
    if not is_cleared:
        clear_partial_files([path])
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("w", encoding="utf-8", newline="\n") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        if partial.is_file():
            partial.unlink()


def clear_partial_files(targets: Iterable[Path]) -> None:
    """Delete what killed runs left while they were `writing` these files."""
    names_by_folder: defaultdict[Path, set[str]] = defaultdict(set)
    for target in targets:
        names_by_folder[target.parent].add(target.name)
    for folder, names in names_by_folder.items():
        with suppress(OSError):
            for path in folder.glob("*.partial"):
                named = _PARTIAL.fullmatch(path.name)
                if named and named["target"] in names:
                    _delete_unless_in_use(path, int(named["process"]))


def _delete_unless_in_use(partial: Path, process: int) -> None:
    with suppress(OSError):  # Windows refuses to delete a file that is open
        if os.name == "nt" or not _is_running(process):
            partial.unlink()


def _is_running(process: int) -> bool:
    """Not for Windows, where the signal 0 is Ctrl-C."""
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


def write_text(path: Path, text: str) -> None:
    with writing(path) as file:
        file.write(text)


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, ensure_ascii=False, indent=2) + "\n")


def unwritable(path: object, error: Exception) -> AcrowikiError:
    cause = getattr(error, "strerror", None) or error
    return AcrowikiError(
        f"{path}: cannot be written ({cause}). Check the path, its rights and the free space, "
        "then run the same command again."
    )
