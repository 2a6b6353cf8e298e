"""Which dumps a server offers, in either of Wikimedia's layouts.

    legacy   WIKI/20260801/dumpstatus.json          the state, files, sizes and hashes of each job
    export   WIKI/2026-08-01/xml/bzip2/SHA256SUMS   appears only once the export is complete

A file is always asked for beside the list that names it: the addresses within `dumpstatus.json` are
relative to Wikimedia's own root, which a mirror need not share.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.io.download import Fetcher, NotFound, Refused
from acrowiki.io.http_client import CONTACT, contact
from acrowiki.monitor import Monitor
from acrowiki.sources.wikimedia.cache import DATE, Dump, DumpPart, cached_dumps, recency, spellings

WIKIMEDIA = "https://dumps.wikimedia.org"
MIRRORS = {"accum": "https://mirror.accum.se/mirror/wikimedia.org"}
"""Those that --mirror knows by name."""
_LEGACY_ROOTS = ("", "/dumps")
_EXPORT_ROOTS = ("/other/mediawiki_content_current", "/mediawiki_content_current", "")
_JOBS = (
    ("articlesmultistreamdump", "articlesmultistreamdumprecombine"),
    ("articlesdump", "articlesdumprecombine"),
)
"""All four hold the same pages. The first of a pair has them in parts, and the second in one file."""
_LINK = re.compile(rf"""href=["']?(?:[^"'\s>]*/)?({DATE.pattern})/?["'\s>]""", re.IGNORECASE)
_PART = re.compile(r"\w[\w.-]*\.xml[\w.-]*\.bz2", re.ASCII)  # never a path, so it cannot leave the cache
_SUM = re.compile(r"([0-9a-fA-F]{64})\s+\*?(?:\./)?(\S+)")


class NoSuchDump(AcrowikiError):
    """The server answers, but has no complete dump of that date."""


class _Incomplete(Exception):
    """A run that cannot be used. The message says why."""


class Catalogue:
    """The dumps of one wiki on one server."""

    def __init__(self, wiki: str, mirror: str | None, fetcher: Fetcher, monitor: Monitor) -> None:
        self._wiki = wiki
        self._fetcher = fetcher
        self._monitor = monitor
        self._root = _address(mirror).rstrip("/").removesuffix(f"/{wiki}")
        self._has_served = False
        if self._root == WIKIMEDIA and not contact():
            monitor.notice(f"Wikimedia asks who is downloading: set {CONTACT} to your e-mail address or a URL.")

    def latest(self) -> Dump:
        """The newest complete run."""
        passed_over = []
        for date, folder in self._runs.items():
            try:
                return self._with_sizes(self._versions(folder, date, is_guess=False))
            except _Incomplete as cause:
                passed_over.append(f"{date} ({cause})")
                self._monitor.notice(f"Passing over {self._wiki}-{date}: {cause}.")
        if not passed_over:
            raise self._nothing_here()
        raise NoSuchDump(
            f"{self._root}: no dump of {self._wiki} is complete: {'; '.join(passed_over)}. "
            "Try again later, or name another server with --mirror."
        )

    def dated(self, *dates: str) -> Dump:
        """The first of these that is complete. A server that lists no folders can still give it."""
        cause = ""
        for date in dates:
            for root in _EXPORT_ROOTS if "-" in date else _LEGACY_ROOTS:
                try:
                    if versions := self._versions(f"{self._root}{root}/{self._wiki}", date):
                        return self._with_sizes(versions)
                except _Incomplete as error:
                    cause = str(error)
                    break
        if not cause:
            is_listed = any(date in self._runs for date in dates)
            cause = "it has not finished" if is_listed else "it is not there, since only the last few runs are kept"
        if not self._runs and not self._has_served:
            raise self._nothing_here()
        others = [date for date in self._runs if date not in dates]
        if others:
            advice = f"The dates there are {', '.join(map(self._with_state, others))}. Name one of them, or latest."
        else:
            advice = "No other date is listed there. Try again later, or name another server with --mirror."
        raise NoSuchDump(f"{self._root}: cannot give {self._wiki} of {dates[0]}: {cause}. {advice}")

    def _with_state(self, date: str) -> str:
        with suppress(_Incomplete):
            if self._versions(self._runs[date], date):
                return date
        return f"{date} (not complete)"

    def _nothing_here(self) -> NoSuchDump:
        return NoSuchDump(
            f"{self._root}: found no dumps of {self._wiki} there. Check --lang, and that --mirror is the address "
            f"of the folder that holds {self._wiki}/ or other/."
        )

    def _text(self, url: str, is_guess: bool = True) -> str | None:
        try:
            text = self._fetcher.text(url)
        except NotFound:
            return None
        except Refused:
            if is_guess and self._has_served:  # so we are not blocked: some servers say 403 for what they lack
                return None
            raise
        self._has_served = True
        return text

    @cached_property
    def _runs(self) -> dict[str, str]:
        """Each listed date, newest first, with the address of the folder that lists it."""
        runs: dict[str, str] = {}
        for root in dict.fromkeys(_LEGACY_ROOTS + _EXPORT_ROOTS):
            if any(("-" in date) == (root not in _LEGACY_ROOTS) for date in runs):
                continue  # that layout has been found
            folder = f"{self._root}{root}/{self._wiki}"
            runs = dict.fromkeys(filter(_is_date, _LINK.findall(self._text(f"{folder}/") or "")), folder) | runs
        return {date: runs[date] for date in sorted(runs, key=recency, reverse=True)}

    def _versions(self, folder: str, date: str, is_guess: bool = True) -> list[Dump]:
        """The sets of files that each hold the run's articles, best first. There are none if it has no list."""
        if "-" in date:
            url = f"{folder}/{date}/xml/bzip2"
            listing = "SHA256SUMS"
            read_versions = _export_parts
        else:
            url = f"{folder}/{date}"
            listing = "dumpstatus.json"
            read_versions = _legacy_parts
        text = self._text(f"{url}/{listing}", is_guess)
        if text is None:
            return []
        return [Dump(self._wiki, date, tuple(sorted(parts, key=_natural_order)), url) for parts in read_versions(text)]

    def _with_sizes(self, versions: list[Dump]) -> Dump:
        """The first whose files are all there: a mirror can have a list days before what it names."""
        causes = []
        for dump in versions:
            cached = next((other for other in cached_dumps(self._wiki) if other.date == dump.date), None)
            held = {(part.name, part.digest): part for part in cached.parts if cached.holds(part)} if cached else {}
            parts = []
            for part in dump.parts:
                try:
                    parts.append(held.get((part.name, part.digest)) or self._with_size(dump, part))
                except NotFound:
                    causes.append(f"{part.name} is listed, but is not on the server")
                    break
            else:
                return replace(dump, parts=tuple(parts))
        raise _Incomplete(causes[0] if causes else "it has no list of files yet")

    def _with_size(self, dump: Dump, part: DumpPart) -> DumpPart:
        return replace(part, size=self._fetcher.size(f"{dump.url}/{part.name}", part.size))


def _address(mirror: str | None) -> str:
    if not mirror:
        return WIKIMEDIA
    if "://" in mirror:
        return mirror
    if mirror not in MIRRORS:
        raise AcrowikiError(f"--mirror is {mirror!r}. Give an http or https URL, or a name: {', '.join(MIRRORS)}.")
    return MIRRORS[mirror]


def _is_date(text: str) -> bool:
    try:
        return bool(spellings(text))
    except AcrowikiError:
        return False


def _natural_order(part: DumpPart) -> list[tuple[int, str]]:
    return [(int(word), "") if word.isdigit() else (0, word) for word in re.split(r"([0-9]+)", part.name)]


def _is_part(name: str) -> bool:
    if not name.endswith(".bz2") or "-index" in name:
        return False
    if not _PART.fullmatch(name):
        raise _Incomplete(f"it lists {name!r}, which is not the name of a dump")
    return True


def _export_parts(text: str) -> list[list[DumpPart]]:
    sums = [_SUM.fullmatch(line.strip()) for line in text.splitlines() if line.strip()]
    digests = {line[2]: f"sha256:{line[1].lower()}" for line in sums if line and _is_part(line[2])}
    if not digests or None in sums:  # a line that was passed over could be a part
        raise _Incomplete("its SHA256SUMS is not a list of dumps and hashes")
    return [[DumpPart(name, None, digest) for name, digest in digests.items()]]


def _legacy_parts(text: str) -> list[list[DumpPart]]:
    try:
        jobs = json.loads(text)["jobs"]
        for pair in _JOBS:
            ran = [jobs[name] for name in pair if name in jobs and jobs[name]["status"] != "skipped"]
            if not ran:
                continue
            versions = [list(_job_parts(job)) for job in ran if job["status"] == "done"]
            if not versions:
                raise _Incomplete(f"the status of its articles is {ran[0]['status']}")
            if any(versions):
                return list(filter(None, versions))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise _Incomplete("its dumpstatus.json cannot be read") from None
    raise _Incomplete("it lists no files of articles")


def _job_parts(job: Any) -> Iterator[DumpPart]:
    for name, facts in (job.get("files") or {}).items():
        if _is_part(name):
            facts = facts or {}
            digests = (
                f"{algorithm}:{facts[algorithm].lower()}"
                for algorithm, length in (("sha1", 40), ("md5", 32))
                if re.fullmatch(f"[0-9a-fA-F]{{{length}}}", str(facts.get(algorithm)))
            )
            size = str(facts.get("size"))
            yield DumpPart(name, int(size) or None if size.isdigit() else None, next(digests, None))
