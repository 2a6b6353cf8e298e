"""A file whose format is known. `formats.open_source` makes these."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from acrowiki.sources.compression import Rewound
from acrowiki.sources.site import Site


@dataclass(frozen=True)
class SourceFile:
    """All that a worker must know of a file to read a piece of it."""

    label: str
    """The name that the user gave, for messages."""
    path: Path | None
    """None for standard input."""
    format: str
    """The name of its `SourceFormat`."""
    compression: str | None = None
    encoding: str = "utf-8"
    site: Site | None = None
    """The header of a dump. Any other source has none, and holds no wikitext."""
    title: str | None = None
    """For the rows of a document: its path in the folder that was named, or else its name."""
    may_be_skipped: bool = False
    """Whether a fault in it is only reported, as for any file of a folder but a dump."""

    @property
    def can_be_split(self) -> bool:
        """Whether it is a dump of which workers can read their own stretches."""
        is_plain_dump = self.site is not None and self.encoding == "utf-8"
        return self.path is not None and is_plain_dump and self.compression in (None, "bzip2")


@dataclass(frozen=True)
class OpenSource:
    """A source that is ready to be cut into pieces."""

    source: SourceFile
    blocks: Iterator[bytes]
    """The content from its start, decompressed. It is in UTF-8, unless it is a document with markup."""
    raw: Rewound
    """What `blocks` reads from. It counts the bytes taken so far."""
    file: BinaryIO
    size: int = 0
    """Of the file. It is 0 for a pipe."""
    following: int = 0
    """The size of the inputs that the run reads after this one."""
