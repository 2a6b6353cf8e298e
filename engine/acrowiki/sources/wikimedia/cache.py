"""Wikimedia's dumps in the cache. Nothing here uses the network.

A dump lies in `dumps/WIKI/DATE/`. Beside its parts, `.dump.json` lists them as they were published,
and `.checked/` has a receipt for each: the hash that it passed, and its fingerprint at that moment.
"""

import datetime
import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import write_json, write_text
from acrowiki.io.fingerprint import fingerprint
from acrowiki.io.locations import cache_folder

DATE = re.compile(r"[0-9]{8}|[0-9]{4}-[0-9]{2}-[0-9]{2}")
"""The legacy dumps are dated in the first way, and the Content File Exports in the second."""
_LISTING = ".dump.json"


@dataclass(frozen=True)
class DumpPart:
    """One file of a dump."""

    name: str
    size: int | None
    digest: str | None
    """The published hash, as `algorithm:hex`."""


@dataclass(frozen=True)
class Dump:
    """One wiki's dump of one date."""

    wiki: str
    date: str
    parts: tuple[DumpPart, ...]
    url: str | None = field(default=None, compare=False)
    """The folder on the server, if the dump was just found there."""
    why_no_url: str = field(default="It changed during this run: run the same command again.", compare=False)

    @property
    def name(self) -> str:
        return f"{self.wiki}-{self.date}"

    @property
    def folder(self) -> Path:
        return wiki_folder(self.wiki) / self.date

    def describe(self) -> str:
        sizes = [part.size for part in self.parts]
        size = as_size(sum(filter(None, sizes)))
        if not any(sizes):
            size = "size not published"
        elif None in sizes:
            size = f"at least {size}"
        files = "1 file" if len(sizes) == 1 else f"{len(sizes):,} files"
        return f"{self.name} ({files}, {size})"

    def holds(self, part: DumpPart) -> bool:
        """Whether the part is here, and has not changed since it was checked."""
        try:
            return self._receipt(part).read_bytes() == self._attest(part).encode("ascii")
        except OSError:
            return False

    @property
    def is_downloaded(self) -> bool:
        return all(map(self.holds, self.parts))

    def mark_checked(self, part: DumpPart) -> None:
        write_text(self._receipt(part), self._attest(part))

    def _receipt(self, part: DumpPart) -> Path:
        return self.folder / ".checked" / part.name

    def _attest(self, part: DumpPart) -> str:
        return f"{part.digest} {fingerprint(self.folder / part.name)}"


def as_size(size: int) -> str:
    if size >= 1e9:
        return f"{size / 1e9:,.1f} GB"
    if size >= 1e6:
        return f"{size / 1e6:,.1f} MB"
    return f"{size / 1e3:,.1f} kB"


def wiki_folder(wiki: str) -> Path:
    return cache_folder() / "dumps" / wiki


def spellings(date: str) -> list[str]:
    """A date as it was given, and then as the other layout writes it."""
    with suppress(ValueError):
        if DATE.fullmatch(date):
            dashed = datetime.date.fromisoformat(date).isoformat()
            return [date, dashed.replace("-", "") if date == dashed else dashed]
    raise AcrowikiError(f"{date!r} is not a date. Write one as 20260801 or 2026-08-01, or ask for latest.")


def recency(date: str) -> tuple[str, bool]:
    """Of two dumps of one day, the legacy one is preferred: it leaves out the talk and user pages."""
    return date.replace("-", ""), "-" not in date


def save_listing(dump: Dump, path: Path | None = None) -> None:
    parts = list(map(asdict, dump.parts))
    write_json(path or dump.folder / _LISTING, {"wiki": dump.wiki, "date": dump.date, "parts": parts})


def load_listing(path: Path) -> Dump | None:
    """None for one that is absent or damaged, since the server can give it again."""
    try:
        saved = json.loads(path.read_bytes())
        dump = Dump(saved["wiki"], saved["date"], tuple(DumpPart(**part) for part in saved["parts"]))
        return dump if dump.parts and DATE.fullmatch(dump.date) else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def cached_dumps(wiki: str) -> list[Dump]:
    """Those whose download has at least begun, newest first."""
    dumps = (load_listing(path) for path in wiki_folder(wiki).glob(f"*/{_LISTING}"))
    return sorted(filter(None, dumps), key=lambda dump: recency(dump.date), reverse=True)


def newest_downloaded(wiki: str) -> Dump | None:
    return next((dump for dump in cached_dumps(wiki) if dump.is_downloaded), None)
