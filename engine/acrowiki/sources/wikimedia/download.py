"""Downloading the parts of a dump in the background, so that the finished ones can be read meanwhile."""

import shutil
import threading
from collections import deque
from collections.abc import Iterable
from functools import partial
from pathlib import Path

import filelock

from acrowiki.errors import AcrowikiError
from acrowiki.io.download import CONNECTIONS, Fetcher, RemoteFile, is_intact, partial_path
from acrowiki.io.files import unwritable
from acrowiki.monitor import Monitor
from acrowiki.sources.dump import check_is_whole
from acrowiki.sources.formats import open_source
from acrowiki.sources.wikimedia.cache import Dump, DumpPart, as_size, save_listing
from acrowiki.sources.wikimedia.catalogue import MIRRORS, WIKIMEDIA

_MOST_SPARE = 1 << 30
"""A download must leave a tenth of its size free, or this much."""
_WORTH_A_MIRROR = 1 << 30


class Download:
    """Brings `parts` into the cache, in order. A file that is there already is checked, not fetched.

    Call `poll` often: it starts the work, reports progress and raises what went wrong.
    """

    def __init__(self, dump: Dump, parts: Iterable[DumpPart], monitor: Monitor) -> None:
        self._dump = dump
        self._monitor = monitor
        self._waiting = deque(parts)
        self._held = {part: _bytes_held(dump.folder / part.name) for part in self._waiting}
        self._finished: set[DumpPart] = set()
        self._errors: list[BaseException] = []
        self._threads: list[threading.Thread] = []
        # One lock for the whole cache: the limit on connections is for the machine, not for each run.
        self._lock = filelock.FileLock(dump.folder.parent.parent / ".lock", thread_local=False)
        self._has_waited = False
        self._is_reported = False
        absent = [part for part in self._held if not (dump.folder / part.name).exists()]
        self._task = "Downloading" if absent else "Checking"
        self._check_room(absent)
        self._fetcher = Fetcher(monitor)

    def _check_room(self, absent: list[DumpPart]) -> None:
        dump = self._dump
        needed = sum(max((part.size or 0) - held, 0) for part, held in self._held.items())
        try:
            dump.folder.mkdir(parents=True, exist_ok=True)
            free = shutil.disk_usage(dump.folder).free
        except OSError as error:
            raise unwritable(dump.folder, error) from None
        if free < (wanted := needed + min(needed // 10, _MOST_SPARE)):
            raise AcrowikiError(
                f"{dump.folder}: {dump.name} needs {as_size(wanted)} of free space, and the disk has "
                f"{as_size(free)}. Make room, or set ACROWIKI_HOME to a folder on a larger disk."
            )
        if absent and not dump.url:
            raise _not_on_offer(dump, absent[0])
        if absent:
            size = as_size(needed)
            if unknown := sum(part.size is None for part in absent):
                size += f", and {unknown:,} files of unknown size,"
            self._monitor.notice(f"Download:   {size} into {dump.folder} ({as_size(free)} free)")
        if needed >= _WORTH_A_MIRROR and str(dump.url).startswith(f"{WIKIMEDIA}/"):
            self._monitor.notice(
                f"Wikimedia limits the speed of its own server. --mirror {next(iter(MIRRORS))} may be faster, and "
                "keeps what has arrived."
            )
        if unhashed := sum(part.digest is None for part in absent):
            self._monitor.warning(
                f"No hash is published for {unhashed:,} of the files of {dump.name}. They are checked by their "
                "size and their ending now, and by bzip2's own checksums as they are read."
            )
        save_listing(dump)

    def poll(self) -> set[DumpPart]:
        """The parts that are whole and checked."""
        if not self._threads:
            self._start()
        if self._errors:
            raise self._errors[0]
        finished = set(self._finished)
        done = sum(self._held.values())
        sizes = [part.size for part in self._held]
        total = None if None in sizes else sum(filter(None, sizes))
        if len(finished) < len(self._held):
            self._monitor.progress(self._task, min(done, total - 1) if total else done, total, "bytes")
        elif not self._is_reported:
            self._is_reported = True
            self._lock.release()
            self._monitor.progress(self._task, done, done, "bytes")
        return finished

    def close(self) -> None:
        """What has arrived stays for the next run. A thread that waits on a silent server writes no more."""
        self._waiting.clear()
        self._fetcher.close()
        for thread in self._threads:
            thread.join(0.5)
        self._lock.release(force=True)

    def _start(self) -> None:
        try:
            self._lock.acquire(blocking=False)
        except filelock.Timeout:
            if not self._has_waited:
                self._monitor.notice("Another acrowiki run is downloading into this cache. Waiting for it to end.")
            self._has_waited = True
            return
        except OSError as error:
            raise unwritable(self._lock.lock_file, error) from None
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(CONNECTIONS)]
        for thread in self._threads:
            thread.start()

    def _work(self) -> None:
        while not self._errors:
            try:
                part = self._waiting.popleft()
            except IndexError:
                return
            try:
                self._bring(part)
            except OSError as error:
                self._errors.append(unwritable(self._dump.folder / part.name, error))
            except BaseException as error:
                self._errors.append(error)

    def _bring(self, part: DumpPart) -> None:
        dump = self._dump
        path = self._dump.folder / part.name
        remote = RemoteFile(f"{dump.url}/{part.name}", part.size, part.digest)
        if path.exists() and not is_intact(path, remote):
            if not dump.url:
                raise _not_on_offer(dump, part)
            self._monitor.warning(f"{path}: not the published size and hash, so it is downloaded again.")
            path.unlink()
        if not path.exists():
            self._fetcher.download(remote, path, partial(self._held.__setitem__, part))
        try:
            _check_is_dump(path, remote.url if dump.url else str(path))
        except AcrowikiError:
            path.unlink()  # or the next run would find it here, and never ask the server again
            raise
        if not dump.holds(part):
            dump.mark_checked(part)
        self._held[part] = path.stat().st_size
        self._finished.add(part)


def _check_is_dump(path: Path, label: str) -> None:
    """Refuse a download that is not a whole dump: a right hash says only that it is what the server has."""
    with path.open("rb") as file:
        source = open_source(file, label, path).source
        if not source.can_be_split:
            raise AcrowikiError(f"{label}: this is not a MediaWiki dump. Try another server with --mirror.")
        check_is_whole(source, file, path.stat().st_size)


def _not_on_offer(dump: Dump, part: DumpPart) -> AcrowikiError:
    return AcrowikiError(f"{dump.folder / part.name}: missing or damaged, and cannot be downloaded. {dump.why_no_url}")


def _bytes_held(path: Path) -> int:
    for candidate in path, partial_path(path):
        try:
            return candidate.stat().st_size
        except OSError:
            continue
    return 0
