"""Telling whether a file is still the one that was seen before, without reading all of it."""

import hashlib
import os
from pathlib import Path
from typing import NamedTuple

_END = 1 << 16


class Fingerprint(NamedTuple):
    """What a file looked like at one moment."""

    size: int
    time: int
    ends: str
    """A hash of the file's two ends."""

    def __str__(self) -> str:
        return f"{self.size}:{self.time}:{self.ends}"

    def has_same_content(self, other: "Fingerprint") -> bool:
        """A copy on another machine has a time of its own."""
        return (self.size, self.ends) == (other.size, other.ends)


def fingerprint(path: Path) -> Fingerprint:
    with path.open("rb") as file:
        status = os.fstat(file.fileno())
        ends = file.read(_END)
        file.seek(max(status.st_size - _END, 0))
        return Fingerprint(status.st_size, status.st_mtime_ns, hashlib.sha256(ends + file.read(_END)).hexdigest()[:32])
