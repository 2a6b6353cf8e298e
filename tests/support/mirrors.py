"""A small dump in parts for the loopback server to publish, and short ways to fetch and scan it."""

from pathlib import Path

import acrowiki
import dumps
from long_runs import pages
from runs import Recorder, Run

PAGES = [pages(15, first) for first in (100, 200, 300)]
PARTS = [dumps.multistream(part) for part in PAGES]
STREAMS = [dumps.one_stream(part) for part in PAGES]
OTHER = [dumps.multistream(pages(4, 900))]
HALF = f"bytes={len(PARTS[0]) // 2}-"


def download(date=None, **options):
    return acrowiki.download_dump(lang="en", date=date, **options)


def contents(folder):
    return [path.read_bytes() for path in sorted(folder.glob("[!.]*"))]


def weak(source="latest", **options):
    options = {"dictionaries": "terms.json", "workers": 1, "monitor": Recorder()} | options
    return Run(acrowiki.build_weak_data(lang="en", dumps=source, **options).folder, options["monitor"])


def local(**options):
    return weak(dumps.write(Path("all.xml"), [page for part in PAGES for page in part]), **options)


def parts_asked_for(server):
    return [path for path, _ in server.requests if path.endswith(".bz2")]
