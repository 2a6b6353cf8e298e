"""`download dump`, against a server that has both of Wikimedia's layouts and misbehaves."""

import bz2
import json
import os
import shutil
import subprocess
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import dumps
from acrowiki.io import download as fetch
from acrowiki.sources.wikimedia import catalogue
from long_runs import ACROWIKI_IN_SMALL_PIECES, TERMS, outcome, wait_until
from mirrors import HALF, OTHER, PAGES, PARTS, STREAMS, contents, download, local, parts_asked_for, weak
from runs import Recorder, write_json
from server import EXPORTS


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch, server):
    monkeypatch.setattr(catalogue, "WIKIMEDIA", server.url)
    monkeypatch.setattr(fetch, "FIRST_WAIT", 0.001)
    write_json("terms.json", TERMS)


def edit_status(server, date, change):
    status = json.loads(server.files[path := f"enwiki/{date}/dumpstatus.json"])
    change(status["jobs"])
    server.files[path] = json.dumps(status).encode("utf-8")


def test_the_command_states_the_size_and_fetches_the_parts_alone(command, server, home):
    paths = server.publish_legacy("20260801", PARTS)
    result = command("download", "dump", "--lang", "en", "--mirror", server.url)
    folder = home / "dumps" / "enwiki" / "20260801"
    assert (result.exit_code, result.stdout) == (0, f"{folder}\n")
    assert contents(folder) == PARTS
    assert sorted(parts_asked_for(server)) == paths
    assert f"3 files, {sum(map(len, PARTS)) / 1000:.1f} kB" in result.stderr.partition("Downloading")[0]
    assert "--dump 20260801" in result.stderr


@pytest.mark.parametrize("knows_head", [True, False])
def test_an_export_is_downloaded_and_its_size_is_asked_of_the_server(server, knows_head):
    server.knows_head = knows_head
    server.publish_export("2026-08-01", STREAMS)
    assert contents(download(monitor=(monitor := Recorder()))) == STREAMS
    assert f"{sum(map(len, STREAMS)) / 1000:.1f} kB" in " ".join(monitor.notices)


@pytest.mark.parametrize(
    ("legacy", "export", "chosen"),
    [("20260820", "2026-08-01", 0), ("20260720", "2026-08-01", 1), ("20260801", "2026-08-01", 0)],
)
def test_latest_is_the_newest_of_both_layouts(server, legacy, export, chosen):
    server.publish_legacy("20260101", OTHER)
    server.publish_legacy(legacy, PARTS)
    server.publish_export(export, STREAMS)
    assert download().name == (legacy, export)[chosen]


def test_latest_passes_over_every_run_that_is_not_complete(server):
    server.publish_legacy("20260101", PARTS)
    for day, status in enumerate(["in-progress", "waiting", "failed", "skipped"], 2):
        server.publish_legacy(f"2026010{day}", OTHER, status=status)
    server.publish_export("2026-02-01", OTHER, is_complete=False)
    del server.files[server.publish_legacy("20260301", PARTS)[-1]]
    del server.files[server.publish_export("2026-03-02", PARTS)[-1]]
    server.publish_legacy("20260401", OTHER)
    edit_status(server, "20260401", lambda jobs: [job.pop("files", None) for job in jobs.values()])
    server.files["enwiki/20260501/dumpstatus.json"] = b'{"jobs": {"articlesmu'
    server.files["enwiki/20260502/dumpstatus.json"] = b'{"jobs": ["articlesmultistreamdump"]}'
    server.files[f"{EXPORTS}enwiki/2026-06-01/xml/bzip2/SHA256SUMS"] = b"<html>Sign in</html>"
    folder = download(monitor=(monitor := Recorder()))
    assert (folder.name, contents(folder)) == ("20260101", PARTS)
    assert sum(notice.startswith("Passing over") for notice in monitor.notices) == 11


def test_with_no_complete_run_each_is_explained(refused, server):
    server.publish_legacy("20260801", PARTS, status="in-progress")
    message = refused("download", "dump", "--lang", "en")
    assert "20260801" in message
    assert "in-progress" in message


@pytest.mark.parametrize("job", ["articlesdump", "articlesmultistreamdumprecombine"])
def test_another_job_serves_where_there_are_no_multistream_parts(server, job):
    server.publish_legacy("20260801", PARTS[:1], job=job)
    assert contents(download()) == PARTS[:1]


def test_the_combined_file_serves_on_a_mirror_that_has_no_parts(server):
    del server.files[server.publish_legacy("20260801", PARTS, facts=())[0]]
    server.files["enwiki/20260801/enwiki-20260801-pages-articles-multistream.xml.bz2"] = OTHER[0]
    assert contents(download()) == OTHER


@pytest.mark.parametrize(
    ("layout", "root"),
    [
        ("legacy", ""),
        ("legacy", "dumps/"),
        ("export", EXPORTS),
        ("export", "mediawiki_content_current/"),
        ("export", ""),
    ],
)
@pytest.mark.parametrize("date", [None, "20260801", "2026-08-01"])
def test_a_mirror_can_have_its_own_roots_and_a_date_either_spelling(server, layout, root, date):
    if layout == "legacy":
        server.publish_legacy("20260801", OTHER, root=f"pub/wm/{root}")
    else:
        server.publish_export("2026-08-01", OTHER, root=f"pub/wm/{root}")
    assert contents(download(date, mirror=f"{server.url}/pub/wm/")) == OTHER
    assert all(path.startswith("pub/wm/") for path, _ in server.requests)


def test_a_date_needs_no_listing_and_its_spelling_chooses_the_layout(server):
    server.lists_folders = False
    server.publish_legacy("20260801", PARTS)
    server.publish_export("2026-08-01", STREAMS)
    assert (contents(download("20260801")), contents(download("2026-08-01"))) == (PARTS, STREAMS)


def test_a_date_that_has_gone_lists_those_that_exist(refused, server):
    server.publish_legacy("20260801", PARTS)
    server.publish_legacy("20260820", PARTS, status="waiting")
    server.publish_export("2026-07-01", STREAMS)
    for words in ["download", "dump", "--date"], ["weak-data", "--dump"]:
        message = refused(*words, "20250101", "--lang", "en")
        assert "20250101" in message
        assert "20260820 (not complete), 20260801, 2026-07-01." in message
    assert "waiting" in refused("download", "dump", "--lang", "en", "--date", "20260820")
    assert not Path("data").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--date", "20261345"], "not a date"),
        (["--date", "../x"], "not a date"),
        (["--lang", "de"], "no dumps of dewiki"),
        (["--lang", "french"], "not a language code"),
        (["--mirror", "my-mirror"], "http or https"),
    ],
)
def test_a_bad_request_says_why(refused, server, options, cause):
    server.publish_legacy("20260801", PARTS)
    assert cause in refused("download", "dump", "--lang", "en", *options)


def test_a_listed_name_cannot_leave_the_cache(refused, server, home):
    server.files["enwiki/2026-08-01/xml/bzip2/SHA256SUMS"] = f"{'0' * 64}  ../../../x.xml.bz2\n".encode()
    assert "not the name of a dump" in refused("download", "dump", "--lang", "en")
    assert not parts_asked_for(server)


def test_a_disk_that_is_too_small_is_found_before_any_download(refused, server, monkeypatch):
    server.publish_legacy("20260801", PARTS)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(sum(map(len, PARTS)) - 1))
    for words in ["download", "dump"], ["weak-data", "--dump", "latest"]:
        message = refused(*words, "--lang", "en")
        assert "free space" in message
        assert "ACROWIKI_HOME" in message
    assert not parts_asked_for(server)
    assert not list(Path("data", "en").glob("*"))


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits")
def test_a_disk_that_fills_is_reported_and_the_download_goes_on(server):
    import resource

    (path,) = server.publish_legacy("20260801", PARTS[:1])
    result = subprocess.run(
        [*ACROWIKI_IN_SMALL_PIECES, "download", "dump", "--lang", "en", "--mirror", server.url],
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert ".partial: cannot be written" in result.stderr
    assert contents(download()) == PARTS[:1]
    assert server.ranges(path) == [None, "bytes=2000-"]


@pytest.mark.parametrize(
    ("faults", "ranges"),
    [
        (["cut"], [None, HALF]),
        (["cut", 503, 429], [None, HALF, HALF, HALF]),
        (["cut", "no range"], [None, HALF]),
        (["cut", "wrong range"], [None, HALF, None]),
        (["garbled"], [None, None]),
    ],
    ids=str,
)
def test_a_download_recovers(server, faults, ranges):
    path, *_ = server.publish_legacy("20260801", PARTS)
    server.faults[path] = list(faults)
    assert contents(download()) == PARTS
    assert server.ranges(path) == ranges


def test_a_connection_that_keeps_dropping_is_followed_while_it_brings_bytes(server):
    path, *_ = server.publish_legacy("20260801", PARTS)
    server.faults[path] = ["cut"] * (fetch.ATTEMPTS + 2)
    assert contents(download()) == PARTS


@pytest.mark.parametrize("status", [429, 503])
def test_retry_after_is_obeyed(server, status):
    (path,) = server.publish_legacy("20260801", OTHER)
    server.faults[path] = [(status, "0.3")]
    assert contents(download()) == OTHER
    first, second = server.times[path]
    assert second - first >= 0.3


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(403, "HTTP 403"), ((429, "86400"), "24.0 hours"), ((503, "Fri, 01 Jan 2100 00:00:00 GMT"), "hours")],
)
@pytest.mark.parametrize("target", ["listing", "status", "part"])
def test_a_refusal_is_not_asked_again(refused, server, fault, cause, target):
    (part,) = server.publish_legacy("20260801", OTHER)
    path = {"listing": "enwiki/", "status": "enwiki/20260801/dumpstatus.json", "part": part}[target]
    server.faults[path] = [fault] * 5
    assert cause in refused("download", "dump", "--lang", "en")
    assert len(server.ranges(path)) == 1


@pytest.mark.parametrize("facts", [("size", "sha1"), ("md5",), "export"], ids=str)
def test_a_file_with_the_wrong_hash_is_refused_and_not_kept(refused, server, home, facts):
    if facts == "export":
        (path,) = server.publish_export("2026-08-01", OTHER)
    else:
        (path,) = server.publish_legacy("20260801", OTHER, facts=facts)
    server.files[path] = OTHER[0][:-20] + bytes(20)
    message = refused("weak-data", "--lang", "en", "--dump", "latest", "--out", "out")
    assert path in message
    assert "hash" in message
    assert not list(home.rglob("*.bz2*"))
    assert not Path("out", "manifest.json").exists()


@pytest.mark.parametrize("facts", [(), ("size",), ("sha1",)], ids=str)
def test_a_dump_with_no_sizes_or_no_hashes_gives_the_same_rows(server, facts):
    server.gives_lengths = False
    server.publish_legacy("20260801", PARTS, facts=facts)
    run = weak()
    assert outcome(run) == outcome(local())
    assert any("No hash" in warning for warning in run.monitor.warnings) == ("sha1" not in facts)
    assert "scanned before" in weak(ns=1).monitor.notices[-1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<html>Sign in to this network</html>", "HTML"),
        (b"".join(dumps.streams(PAGES[0])[:-1]), "cut short"),
        (bz2.compress(b"1:10:Title"), "dump"),
    ],
    ids=["error page", "cut between streams", "something else"],
)
def test_what_is_not_a_whole_dump_never_stays_in_the_cache(refused, server, home, content, cause):
    (path,) = server.publish_legacy("20260801", [content], facts=())
    message = refused("download", "dump", "--lang", "en")
    assert path in message
    assert cause in message
    assert not list(home.rglob("*.bz2"))


def test_only_a_missing_or_damaged_part_is_fetched_again(server):
    paths = server.publish_legacy("20260801", PARTS)
    first, second, _ = sorted(download().glob("*.bz2"))
    first.unlink()
    second.write_bytes(PARTS[1][::-1])
    server.requests.clear()
    assert outcome(weak("20260801")) == outcome(local())
    assert sorted(parts_asked_for(server)) == paths[:2]


def test_two_runs_together_keep_to_two_connections(server):
    paths = server.publish_legacy("20260801", PARTS * 2)
    gates = [server.gate(path) for path in paths]
    with ThreadPoolExecutor() as threads:
        first = threads.submit(download)
        wait_until(lambda: server.connections == 2)
        second = threads.submit(download, monitor=(monitor := Recorder()))
        wait_until(lambda: any("Waiting" in notice for notice in monitor.notices))
        assert parts_asked_for(server) in (paths[:2], paths[1::-1])
        for gate in gates:
            gate.set()
        assert contents(first.result()) == contents(second.result()) == PARTS * 2
    assert sorted(parts_asked_for(server)) == paths
