"""`weak-data` on one of Wikimedia's dumps: `latest`, a date, and the default source."""

import hashlib
import os
import shutil
import signal
import socket
import subprocess
import threading
from pathlib import Path

import pytest

import acrowiki
from acrowiki.io import download as fetch
from acrowiki.sources.wikimedia import catalogue
from long_runs import ACROWIKI_IN_SMALL_PIECES, TERMS, Meddler, Stopped, outcome, wait_until
from mirrors import HALF, OTHER, PARTS, STREAMS, download, local, weak
from runs import Run, write_json


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch, server):
    monkeypatch.setattr(catalogue, "WIKIMEDIA", server.url)
    monkeypatch.setattr(fetch, "FIRST_WAIT", 0.001)
    write_json("terms.json", TERMS)


@pytest.fixture
def nobody():
    """An address at which nothing listens."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unused.getsockname()[1]}"


@pytest.mark.parametrize("layout", ["legacy", "export"])
def test_latest_gives_the_rows_of_its_pages_under_its_name_and_hashes(server, layout):
    if layout == "legacy":
        date, kind, parts = "20260801", "sha1", PARTS
    else:
        date, kind, parts = "2026-08-01", "sha256", STREAMS
    getattr(server, f"publish_{layout}")(date, parts)
    run = weak()
    assert run.folder == Path("data", "en", f"enwiki-{date}")
    assert run.rows
    assert outcome(run) == outcome(local())
    assert [entry["fingerprint"] for entry in run.manifest["inputs"]] == [
        f"{kind}:{hashlib.new(kind, part).hexdigest()}" for part in parts
    ]


@pytest.mark.parametrize("workers", [1, 2])
def test_finished_parts_are_scanned_while_another_downloads(server, small_pieces, workers):
    gate = server.gate(server.publish_legacy("20260801", PARTS)[0])
    rescue = threading.Timer(60, gate.set)  # only stops a failing test from hanging
    rescue.start()
    was_held = []
    run = weak(workers=workers, monitor=Meddler(0.6, lambda: (was_held.append(not gate.is_set()), gate.set())))
    rescue.cancel()
    assert was_held == [True]
    assert outcome(run) == outcome(local())


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_a_download_stopped_on_a_silent_server_goes_on_by_range_and_keeps_its_date(server, home, name):
    path, *_ = server.publish_legacy("20260801", PARTS)
    server.gate(path)
    words = ["weak-data", "--lang", "en", "--dump", "latest", "--mirror", server.url, "--dictionary", "terms.json"]
    with subprocess.Popen([*ACROWIKI_IN_SMALL_PIECES, *words, "--workers", "1"], stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: any(f.stat().st_size for f in home.rglob(f"{Path(path).name}.partial")))
        finally:
            process.send_signal(getattr(signal, name))
    assert process.returncode == (130 if name == "SIGTERM" else -signal.SIGKILL)
    server.publish_legacy("20260820", OTHER)
    weak()
    assert server.ranges(path) == [None, HALF]
    assert outcome(Run("data/en/enwiki-20260801")) == outcome(local())
    assert weak().folder.name == "enwiki-20260820"


def test_an_unfinished_download_of_latest_keeps_its_date(refused, server):
    server.faults[server.publish_legacy("20260801", PARTS)[-1]] = [403]
    refused("download", "dump", "--lang", "en")
    server.publish_legacy("20260820", OTHER)
    assert [download().name, download().name] == ["20260801", "20260820"]


@pytest.mark.parametrize("out", [None, "out"])
def test_an_unfinished_scan_of_latest_keeps_its_date(server, out):
    server.publish_legacy("20260801", PARTS)
    download()
    with pytest.raises(Stopped):
        weak(out=out, monitor=Meddler(0.3))
    server.publish_legacy("20260820", OTHER)
    assert [weak(out=out).manifest["counts"]["articles"] for _ in range(2)] == [45, 4]


def test_an_unfinished_latest_that_has_gone_gives_way(server):
    server.faults[server.publish_legacy("20260801", PARTS)[-1]] = [403]
    with pytest.raises(acrowiki.AcrowikiError, match="403"):
        weak(out="out")
    server.files.clear()
    server.publish_legacy("20260820", OTHER)
    run = weak(out="out")
    assert run.manifest["counts"]["articles"] == 4
    assert "enwiki-20260801 was left unfinished" in run.monitor.warnings[0]


def test_a_dump_that_is_published_again_is_not_mixed_with_the_first(server):
    server.publish_legacy("20260801", [PARTS[0], OTHER[0]])
    weak(out="out")
    server.publish_legacy("20260801", PARTS)
    assert outcome(weak(out="out")) == outcome(local())


@pytest.mark.parametrize("source", ["latest", "20260801", "2026-08-01"])
@pytest.mark.parametrize("has_cache", [True, False])
def test_a_new_sample_needs_no_network_and_not_even_the_dump(server, home, nobody, source, has_cache):
    server.publish_legacy("20260801", PARTS)
    weak()
    if not has_cache:
        shutil.rmtree(home / "dumps")
    run = weak(source, ns=3, seed=5, mirror=nobody)
    assert not run.monitor.steps
    assert outcome(run) == outcome(local(ns=3, seed=5))
    assert any("newer" in warning for warning in run.monitor.warnings) == (source == "latest")
    if not has_cache:
        with pytest.raises(acrowiki.AcrowikiError, match=f"cannot be downloaded. {nobody}"):
            weak(source, recipe="paper", mirror=nobody)


def test_with_no_network_and_no_dump_the_address_is_named(refused, nobody):
    assert nobody in refused("weak-data", "--lang", "en", "--dump", "latest", "--mirror", nobody)


def test_the_default_source_is_the_newest_whole_download_else_the_sample(server):
    assert weak(()).folder == Path("data", "en", "sample")
    server.publish_legacy("20260701", OTHER)
    server.publish_export("2026-08-01", STREAMS)
    server.faults[server.publish_legacy("20260820", PARTS)[-1]] = [403]
    download("20260701"), download("2026-08-01")
    with pytest.raises(acrowiki.AcrowikiError):
        download("20260820")
    server.requests.clear()
    run = weak(())
    assert run.folder == Path("data", "en", "enwiki-2026-08-01")
    assert "--dump latest" in run.monitor.notices[0]
    assert outcome(run) == outcome(local())
    assert not [path for path, _ in server.requests if "20260820" not in path]


def test_a_dump_is_read_once_and_never_beside_its_own_pages(refused, server):
    server.publish_legacy("20260801", PARTS)
    folder = download()
    assert outcome(weak(["20260801", "2026-08-01", folder])) == outcome(weak(folder)) == outcome(local())
    with pytest.raises(acrowiki.AcrowikiError, match=r"all\.xml and .*multistream\d.* both hold page"):
        weak(["20260801", "all.xml"])
    assert "same pages" in refused("weak-data", "--lang", "en", "--dump", "latest", "--dump", "20260701")
