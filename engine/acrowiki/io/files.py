"""Reading small files as people save them, and writing files that are whole or absent."""

import io
import json
import os
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias

from acrowiki.errors import AcrowikiError
from acrowiki.io.decoding import decode

StrPath: TypeAlias = str | os.PathLike[str]
_PARTIAL = re.compile(r"(?P<target>.+)\.(?P<process>[1-9][0-9]{0,8})\.partial", re.DOTALL)


def as_list(given: StrPath | Sequence[StrPath]) -> list[StrPath]:
    return [given] if isinstance(given, str | os.PathLike) else list(given)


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
