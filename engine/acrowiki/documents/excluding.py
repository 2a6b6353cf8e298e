"""`--exclude` by a document's whole path, which the walk through a folder does not see."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from acrowiki.documents.folders import is_excluded
from acrowiki.documents.opening import DocumentFile


def is_left_out(file: DocumentFile, patterns: Sequence[str]) -> bool:
    """Tell whether a pattern matches the document, or a folder on the way to it from the working folder.

    An absolute pattern, such as the settings give, is matched with the absolute path.
    """
    if file.path is None:
        return False
    path = Path(os.path.abspath(file.path))  # noqa: PTH100 (a link keeps its own name)
    absolute = [_without_root(Path(pattern)).as_posix() for pattern in patterns if Path(pattern).is_absolute()]
    if _lies_in(_without_root(path), absolute):
        return True
    if file.is_in_a_folder:  # the walk has matched bare names, and the folder itself was asked for
        patterns = [pattern for pattern in patterns if len(Path(pattern).parts) > 1]
    with suppress(ValueError):  # on another drive of Windows
        path = Path(os.path.relpath(path))
    return _lies_in(_without_root(path), patterns)


def _without_root(path: Path) -> PurePosixPath:
    return PurePosixPath(*(part for part in path.parts if part not in (path.anchor, os.pardir)))


def _lies_in(path: PurePosixPath, patterns: Sequence[str]) -> bool:
    return any(is_excluded(own, patterns) for own in (path, *path.parents))
