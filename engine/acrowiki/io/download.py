"""Downloading a file: resumed by range, checked against its hash, and patient with a busy server."""

import hashlib
import os
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from pathlib import Path
from typing import TypeVar

import httpx
from socksio import SOCKSError

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import unwritable
from acrowiki.io.http_client import CONTACT, contact, open_client, proxy_settings
from acrowiki.monitor import Monitor

ATTEMPTS = 7
"""Failures in a row, with no new bytes between them, after which a request is given up."""
FIRST_WAIT = 1.0
CONNECTIONS = 2
"""Wikimedia allows three from one address."""
_LONGEST_WAIT = 3600.0
_LONGEST_TEXT = 1 << 26
_BUSY = {408, 429, 500, 502, 503, 504}
_Result = TypeVar("_Result")


class NotFound(AcrowikiError):
    """The server has no such file."""


class Refused(AcrowikiError):
    """The server will not give the file, and asking again would not help."""


class Unreachable(AcrowikiError):
    """The server gave no answer, or stayed busy."""


@dataclass(frozen=True)
class RemoteFile:
    """A file on a server, with what is published about it."""

    url: str
    size: int | None = None
    digest: str | None = None
    """The published hash, as `algorithm:hex`."""


class _TryAgain(Exception):
    """A failure that may pass. `wait` is the pause that the server asked for, in seconds."""

    def __init__(self, cause: str, wait: float = 0.0) -> None:
        super().__init__(cause)
        self.wait = wait


def file_digest(path: Path, algorithm: str) -> str:
    with path.open("rb") as file:
        return f"{algorithm}:{hashlib.file_digest(file, algorithm).hexdigest()}"


def partial_path(path: Path) -> Path:
    return path.with_name(path.name + ".partial")


class Fetcher:
    """An HTTP client that threads can share. `close` stops their downloads."""

    def __init__(self, monitor: Monitor) -> None:
        self._monitor = monitor
        self._closed = threading.Event()
        self._has_answered = False
        self._busy_until = 0.0
        self._client = open_client(CONNECTIONS)

    def close(self) -> None:
        self._closed.set()
        self._client.close()

    def text(self, url: str) -> str:
        def attempt() -> str:
            with self._request("GET", url) as response:
                content = bytearray()
                for block in response.iter_bytes():
                    content += block
                    if len(content) > _LONGEST_TEXT:
                        raise AcrowikiError(f"{url}: far too large for a list of files. Check --mirror.")
                return content.decode("utf-8-sig", errors="replace")

        return self._retry(url, attempt)

    def size(self, url: str, published: int | None = None) -> int | None:
        """The published size, or else the server's. Raises NotFound for a file that is not there."""

        def attempt() -> int | None:
            with suppress(NotFound), self._request("HEAD", url) as response:
                if size := published or _whole_size(response):
                    return size
            with self._request("GET", url, {"Range": "bytes=0-0"}) as response:  # not every server knows HEAD
                return published or _whole_size(response)

        return self._retry(url, attempt)

    def download(self, remote: RemoteFile, path: Path, on_size: Callable[[int], None] | None = None) -> None:
        """Fetch `remote`. `path` appears only when it is whole and checked. `on_size` hears the bytes held."""
        partial = partial_path(path)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            for _ in range(2):  # bytes kept from an earlier try may be the damaged ones
                partial.touch()
                self._retry(remote.url, lambda: self._append(remote, partial, on_size), lambda: partial.stat().st_size)
                if is_intact(partial, remote):
                    with partial.open("rb+") as file:
                        os.fsync(file.fileno())
                    partial.replace(path)
                    return
                partial.unlink()
        except OSError as error:
            raise unwritable(partial, error) from None
        raise AcrowikiError(
            f"{remote.url}: downloaded twice, and neither copy has the published size and hash "
            f"({remote.digest or 'no hash'}). The server's copy is damaged: try another with --mirror."
        )

    def _append(self, remote: RemoteFile, partial: Path, on_size: Callable[[int], None] | None) -> None:
        held = partial.stat().st_size
        if remote.size is not None and held >= remote.size:
            return
        with self._request("GET", remote.url, {"Range": f"bytes={held}-"} if held else {}) as response:
            self._stop_if_closed()
            if response.status_code == 416:  # nothing lies beyond what is held
                return
            if response.status_code != 206:
                held = 0
            elif not response.headers.get("Content-Range", "").startswith(f"bytes {held}-"):
                partial.write_bytes(b"")
                raise _TryAgain("the server sent another range than the one asked for")
            with partial.open("ab" if held else "wb") as file:
                for block in response.iter_bytes():
                    self._stop_if_closed()
                    held += file.write(block)
                    file.flush()
                    if on_size:
                        on_size(held)
                    if remote.size is not None and held > remote.size:
                        return
        if remote.size is not None and held < remote.size:
            raise _TryAgain(f"the answer ended after {held:,} of {remote.size:,} bytes")

    def _stop_if_closed(self) -> None:
        if self._closed.is_set():
            raise _TryAgain("stopped")

    @contextmanager
    def _request(self, method: str, url: str, headers: dict[str, str] | None = None) -> Iterator[httpx.Response]:
        self._closed.wait(max(self._busy_until - time.monotonic(), 0))  # what one thread was told holds for all
        self._stop_if_closed()
        try:
            with self._client.stream(method, url, headers=headers) as response:
                status, self._has_answered = response.status_code, True
                if status in _BUSY:
                    wait = _seconds(response.headers.get("Retry-After", ""))
                    if wait > _LONGEST_WAIT:
                        raise Unreachable(
                            f"{url}: the server is busy (HTTP {status}), and asks for {wait / 3600:.1f} hours of "
                            "rest. Run the same command then, or name another source with --mirror."
                        )
                    self._busy_until = max(self._busy_until, time.monotonic() + wait)
                    raise _TryAgain(f"HTTP {status}", wait)
                if status in (404, 410):
                    raise NotFound(f"{url}: not found (HTTP {status}). Check the address, or try --mirror.")
                if status >= 400 and status != 416 and (method, status) not in (("HEAD", 405), ("HEAD", 501)):
                    raise _refused(url, status)
                yield response
        except (httpx.UnsupportedProtocol, httpx.InvalidURL, httpx.TooManyRedirects, UnicodeError) as error:
            raise AcrowikiError(f"{url}: not a usable address ({error}). Give an http or https URL.") from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, SOCKSError) as error:
            raise _no_connection(error) from None
        except httpx.RequestError as error:
            raise _TryAgain(str(error) or type(error).__name__) from None

    def _retry(self, url: str, attempt: Callable[[], _Result], held: Callable[[], int] = int) -> _Result:
        failures, most = 0, held()
        while True:
            try:
                return attempt()
            except (_TryAgain, ConnectionError) as error:
                failures = 1 if held() > most else failures + 1
                most = max(most, held())
                # A server that never answered is most likely a wrong address, or no network at all.
                never_answered = isinstance(error, ConnectionError) and not self._has_answered
                wait = max(getattr(error, "wait", 0), FIRST_WAIT * 2 ** (failures - 1))
                if failures < (2 if never_answered else ATTEMPTS) and not self._closed.is_set():
                    self._monitor.notice(f"{url}: {error}. Trying again in {wait:.0f} s.")
                    if not self._closed.wait(wait):
                        continue
                raise Unreachable(
                    f"{url}: could not be downloaded ({error}). Check the connection and run the same "
                    "command again, which keeps what has arrived, or name another source with --mirror."
                ) from None


def _refused(url: str, status: int) -> Refused:
    advice = "Try another with --mirror."
    if status == 403 and not contact():
        advice = f"It may want to know who asks: set {CONTACT} to your e-mail address, or try another with --mirror."
    return Refused(f"{url}: the server refused the request (HTTP {status}). {advice}")


def _no_connection(error: Exception) -> ConnectionError:
    if settings := proxy_settings():
        return ConnectionError(f"{error}; a proxy is set in {' and '.join(settings)}")
    return ConnectionError(str(error))


def _whole_size(response: httpx.Response) -> int | None:
    header = {200: "Content-Length", 206: "Content-Range"}.get(response.status_code)
    size = re.search(r"(?:^|/)([0-9]+)$", response.headers.get(header, "")) if header else None
    return int(size[1]) or None if size else None


def is_intact(path: Path, remote: RemoteFile) -> bool:
    if remote.size is not None and path.stat().st_size != remote.size:
        return False
    return remote.digest is None or file_digest(path, remote.digest.partition(":")[0]) == remote.digest


def _seconds(retry_after: str) -> float:
    """A Retry-After header is a number of seconds or a date."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after.strip()):
        return float(retry_after)
    try:
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    except ValueError:
        return 0.0
