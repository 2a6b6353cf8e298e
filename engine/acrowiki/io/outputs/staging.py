"""Replacing a folder's content only on success.

New content is built in `.work/next/`. Once that holds a manifest it is whole, and moving it into place
can be finished by any later command. The manifest leaves first and arrives last.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from acrowiki.io.files import unwritable

WORK = ".work"


def flush_to_disk(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def staging(folder: Path, manifest: str) -> Iterator[Path]:
    """Give an empty folder to fill, manifest last. Its content then takes the place of `folder`'s."""
    staged = folder / WORK / "next"
    shutil.rmtree(staged, ignore_errors=True)
    try:
        staged.mkdir()
        yield staged
        for path in filter(Path.is_file, staged.rglob("*")):
            flush_to_disk(path)
    except BaseException as error:
        (staged / manifest).unlink(missing_ok=True)
        shutil.rmtree(staged, ignore_errors=True)
        if isinstance(error, OSError):
            raise unwritable(staged, error) from None
        raise
    try:
        move_into_place(folder, manifest)
    except KeyboardInterrupt:
        move_into_place(folder, manifest)
        raise


def is_staged(folder: Path, manifest: str) -> bool:
    return (folder / WORK / "next" / manifest).is_file()


def move_into_place(folder: Path, manifest: str) -> None:
    """Move what is staged, if that is whole."""
    if not is_staged(folder, manifest):
        return
    staged = folder / WORK / "next"
    old = folder / WORK / "old"
    try:
        (folder / manifest).unlink(missing_ok=True)
        for path in sorted(staged.iterdir(), key=lambda path: path.name == manifest):
            if (folder / path.name).is_dir():
                shutil.rmtree(old, ignore_errors=True)
                (folder / path.name).rename(old)
            path.replace(folder / path.name)
    except OSError as error:
        raise unwritable(folder, error) from None
    for spent in staged, old:
        shutil.rmtree(spent, ignore_errors=True)
