"""Pieces of work, and the ways to cut them. A file is always cut alike, so a later run can skip the finished ones.

Workers read their own stretches of a plain or bzip2 dump, and their own row groups of Parquet. Any
other input has one reader, which hands the workers its content.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import unreadable
from acrowiki.io.fingerprint import Fingerprint, fingerprint
from acrowiki.runtime.parallel.pool import OutOfReach
from acrowiki.sources.article import MAX_PAGE
from acrowiki.sources.source import OpenSource, SourceFile

SMALLEST = 1 << 19
LARGEST = 1 << 24
"""The least and the most bytes of bzip2 in a piece."""
HANDED_OVER = 1 << 22
"""Bytes of content in a piece from the one reader."""
_LONGEST_RECORD = 32 * MAX_PAGE
_PLAIN_ARTICLE = 1 << 18
_LONGEST_PLAIN_ARTICLE = MAX_PAGE // 2
_BREAKS_IN_PLAIN_TEXT = (rb"\n\r?\n", rb"[.!?]\r?\n", rb"[\r\n]", rb"\. ", rb" ")
"""The best first."""


@dataclass(frozen=True)
class Piece:
    """A share of one source, which a worker reads alone."""

    source: SourceFile
    number: int
    weight: int
    """Its share of the file's bytes, for progress."""
    start: int = 0
    """A byte offset; a row group of Parquet; or the number of the first line in `data`."""
    end: int = 0
    data: bytes | None = field(default=None, repr=False)
    """None where the worker reads the file itself."""
    seen: Fingerprint | None = None
    """The file as it was when it was cut."""
    refusal: str | None = None
    """Why the rest of a file that may be skipped could not be cut. It is saved and reported like any finding."""
    keeps_redirects: bool = False
    """Whether a dump's redirects are read, and not just counted."""

    def __str__(self) -> str:
        return f"piece {self.number + 1} of {self.source.label}"


def cut_row_groups(opened: OpenSource, groups: int) -> Iterator[Piece]:
    size = opened.size or 1
    step = max(groups * HANDED_OVER // size, 1)
    for number, start in enumerate(range(0, groups, step)):
        end = min(start + step, groups)
        weight = size * end // groups - size * start // groups
        yield Piece(opened.source, number, weight, start, end)


def cut_records(opened: OpenSource, record_end: bytes) -> Iterator[Piece]:
    """For a format whose articles each end in a match of this pattern."""
    return hand_over(opened, _batches(opened, [record_end], HANDED_OVER, _LONGEST_RECORD, HANDED_OVER))


def cut_plain_text(opened: OpenSource) -> Iterator[Piece]:
    """Each piece is one article. All the text within reach is read first, so that its best break is found."""
    reach = _LONGEST_PLAIN_ARTICLE
    return hand_over(opened, _batches(opened, _BREAKS_IN_PLAIN_TEXT, _PLAIN_ARTICLE, reach, read_first=reach))


def hand_over(opened: OpenSource, batches: Iterable[bytes]) -> Iterator[Piece]:
    """Pieces that carry their content."""
    counted = 0
    line = 1
    for number, data in enumerate(batches):
        yield Piece(opened.source, number, opened.raw.position - counted, line, data=data)
        counted = opened.raw.position
        line += data.count(b"\n")


def _batches(opened: OpenSource, ends: Sequence[bytes], size: int, reach: int, read_first: int) -> Iterator[bytes]:
    """The content, cut at the first of `ends` that matches between `size` and `reach` bytes on.

    Where the cuts fall depends on the content alone, not on its blocks.
    """
    patterns = [re.compile(end) for end in ends]
    held = bytearray()
    for block in opened.blocks:
        held += block
        while len(held) >= read_first:
            found = next(filter(None, (pattern.search(held, size, reach) for pattern in patterns)), None)
            if not found:
                if len(held) < reach:
                    break
                raise AcrowikiError(f"{opened.source.label}: no line ends within {reach:,} bytes. Check the file.")
            cut = found.end()
            yield bytes(held[:cut])
            del held[:cut]
    if held.strip():
        yield bytes(held)


def require_as_seen(piece: Piece, path: Path) -> None:
    """On another machine, the same path can name another file, or none."""
    try:
        if piece.seen and not piece.seen.has_same_content(fingerprint(path)):
            raise OutOfReach(str(changed_error(str(path))))
    except OSError as error:
        raise OutOfReach(str(unreadable(path, error))) from None


def changed_error(label: str) -> AcrowikiError:
    return AcrowikiError(f"{label}: the file has changed since this run began. Run again once it is whole.")
