"""The parts of one of Wikimedia's dumps as inputs, downloaded while the scan reads those that are here."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from acrowiki.io.fingerprint import fingerprint
from acrowiki.monitor import Monitor
from acrowiki.sources.inputs import Input
from acrowiki.sources.pieces import changed_error
from acrowiki.sources.wikimedia.cache import Dump, DumpPart
from acrowiki.sources.wikimedia.dates import keep_date
from acrowiki.weak.choice import ChosenSources

if TYPE_CHECKING:
    from acrowiki.sources.wikimedia.download import Download


class DumpSupplier:
    """Brings a scan the parts of the chosen dump, if there is one."""

    def __init__(self, sources: ChosenSources, monitor: Monitor) -> None:
        self._sources = sources
        self._monitor = monitor
        self._parts: dict[str, DumpPart] = {}
        """By their input's label."""
        self._download: Download | None = None
        self._arrived: set[DumpPart] = set()

    def inputs(self) -> list[Input]:
        """A part with no published size or hash has no fingerprint until it is here, so this waits for it."""
        dump = self._sources.dump
        if not dump:
            return []
        absent = [part for part in dump.parts if not dump.holds(part)]
        if not all(part.size and part.digest for part in absent):
            with self._downloading(absent) as download:
                while len(download.poll()) < len(absent):
                    time.sleep(0.05)
        inputs = [_input_of_part(dump, part) for part in dump.parts]
        self._parts = {entry.label: part for entry, part in zip(inputs, dump.parts, strict=True)}
        return inputs

    @contextmanager
    def fetching(self, awaited: Sequence[Input]) -> Iterator[None]:
        if not awaited:
            self._sources.begin()
            yield
            return
        with self._downloading([self._parts[entry.label] for entry in awaited]) as download:
            self._download = download
            try:
                yield
            finally:
                self._download = None

    def poll(self) -> None:
        if self._download:
            self._arrived = self._download.poll()

    def arrived(self, awaited: Input) -> Input | None:
        part = self._parts[awaited.label]
        if part not in self._arrived:
            return None
        assert self._sources.dump
        entry = _input_of_part(self._sources.dump, part)
        if entry.is_awaited:
            raise changed_error(entry.label)
        return entry

    @contextmanager
    def _downloading(self, parts: Sequence[DumpPart]) -> Iterator["Download"]:
        from acrowiki.sources.wikimedia.download import Download  # only a download needs httpx

        dump = self._sources.dump
        assert dump
        with closing(Download(dump, parts, self._monitor)) as download:
            self._sources.begin()  # only now, so that a run that could not start does not hold `latest` back
            if self._sources.is_latest:
                keep_date(dump)
            yield download


def _input_of_part(dump: Dump, part: DumpPart) -> Input:
    """The part need not be downloaded yet if its size and hash are published."""
    path = (dump.folder / part.name).resolve()
    if dump.holds(part):
        seen = fingerprint(path)
        return Input(str(path), path, seen.size, part.digest or str(seen), seen, is_download=True)
    if not (part.size and part.digest):
        raise changed_error(str(path))
    return Input(str(path), path, part.size, part.digest, seen=None, is_download=True)
