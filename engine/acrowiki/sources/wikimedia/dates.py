"""From `latest` or a date to one of Wikimedia's dumps, and `download_dump`.

httpx is imported only once the server is needed, so a dump in the cache starts as fast as any file.
"""

import time
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from acrowiki.errors import AcrowikiError
from acrowiki.languages.read import check_code
from acrowiki.monitor import Monitor
from acrowiki.sources.wiki_names import wiki_of
from acrowiki.sources.wikimedia.cache import (
    Dump,
    cached_dumps,
    load_listing,
    newest_downloaded,
    recency,
    save_listing,
    spellings,
    wiki_folder,
)

LATEST = "latest"


def download_dump(
    *, lang: str, date: str | None = None, mirror: str | None = None, monitor: Monitor | None = None
) -> Path:
    """Put the articles of a language's Wikipedia in the cache, check every file's hash, and return their folder.

    `date` is written 20260801 or 2026-08-01. With none, the newest complete dump is taken, unless an
    earlier call left another unfinished. `mirror` is the URL or name of a copy of Wikimedia's server.
    """
    from acrowiki.sources.wikimedia.download import Download

    monitor = monitor or Monitor()
    check_code(lang)
    is_latest = date in (None, LATEST)
    if is_latest:
        dump = latest_dump(wiki_of(lang), mirror, monitor)
    else:
        dump = dated_dump(wiki_of(lang), str(date), mirror, monitor, refresh=True)
    monitor.notice(f"Source:     {dump.describe()}")
    with closing(Download(dump, dump.parts, monitor)) as download:
        if is_latest:
            keep_date(dump)
        while len(download.poll()) < len(dump.parts):
            time.sleep(0.05)
    release_date(dump)
    return dump.folder


def keep_date(dump: Dump) -> None:
    """Until this dump is downloaded, it is what `latest` means."""
    save_listing(dump, _kept_date(dump.wiki))


def _kept_date(wiki: str) -> Path:
    return wiki_folder(wiki) / ".latest.json"


def release_date(dump: Dump) -> None:
    kept = load_listing(_kept_date(dump.wiki))
    if kept and kept.date == dump.date:
        with suppress(OSError):
            _kept_date(dump.wiki).unlink()


def dated_dump(
    wiki: str, date: str, mirror: str | None, monitor: Monitor, scanned: Sequence[Dump] = (), refresh: bool = False
) -> Dump:
    """The cache is tried first, unless `refresh`. `scanned` can be sampled again even when their files are gone."""
    dates = spellings(date)
    cached = [dump for spelling in dates for dump in cached_dumps(wiki) if dump.date == spelling]
    if not refresh and (whole := next((dump for dump in cached if dump.is_downloaded), None)):
        return whole
    try:
        return _ask_server(wiki, dates, mirror, monitor)
    except AcrowikiError as error:
        here = [dump for dump in cached if all((dump.folder / part.name).is_file() for part in dump.parts)]
        known = here or [dump for dump in scanned if dump.date in dates]
        if not known:
            raise
        monitor.notice(f"The server cannot give {known[0].name}, so what is already here is used.")
        return replace(known[0], why_no_url=str(error))


def latest_dump(wiki: str, mirror: str | None, monitor: Monitor, unfinished: Dump | None = None) -> Dump:
    """The newest complete dump. An unfinished run, or else an unfinished download, keeps its date."""
    from acrowiki.sources.wikimedia.catalogue import NoSuchDump

    kept = load_listing(_kept_date(wiki))
    whole = newest_downloaded(wiki)
    if kept and (not kept.folder.is_dir() or (whole and recency(whole.date) >= recency(kept.date))):
        release_date(kept)
        kept = None
    if unfinished := unfinished or kept:
        try:
            dump = unfinished if unfinished.is_downloaded else _ask_server(wiki, [unfinished.date], mirror, monitor)
        except NoSuchDump as error:
            newest = _ask_server(wiki, [], mirror, monitor)
            monitor.warning(
                f"{unfinished.name} was left unfinished, and is no longer on offer, so {newest.name} takes its "
                f"place. {unfinished.folder} can be deleted. ({str(error).partition('. ')[0]}.)"
            )
            release_date(unfinished)
            return newest
        monitor.notice(f"Going on with {dump.name}, the latest when this work began. Name a date for another.")
        return dump
    return _ask_server(wiki, [], mirror, monitor)


def latest_or_known_dump(
    wiki: str, mirror: str | None, monitor: Monitor, unfinished: Dump | None, scanned: Sequence[Dump]
) -> Dump:
    """With no network, the newest dump that was downloaded or scanned before stands in for the latest."""
    from acrowiki.io.download import Unreachable

    try:
        return latest_dump(wiki, mirror, monitor, unfinished)
    except Unreachable as error:
        known = [*(dump for dump in cached_dumps(wiki) if dump.is_downloaded), *scanned]
        if unfinished or not known:
            raise
        dump = max(known, key=lambda dump: recency(dump.date))
        monitor.warning(f"The server cannot be reached, so there may be a dump newer than {dump.name}, which is used.")
        return replace(dump, why_no_url=str(error))


def _ask_server(wiki: str, dates: Sequence[str], mirror: str | None, monitor: Monitor) -> Dump:
    from acrowiki.io.download import Fetcher
    from acrowiki.sources.wikimedia.catalogue import Catalogue

    with closing(Fetcher(monitor)) as fetcher:
        catalogue = Catalogue(wiki, mirror, fetcher, monitor)
        return catalogue.dated(*dates) if dates else catalogue.latest()
