"""A run that is stopped in any way goes on to the same rows, and saved work is never mixed with other work."""

import json
import os
import random
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import product
from pathlib import Path

import psutil
import pytest

import acrowiki
import dumps
from acrowiki.weak.scan.sample import POOL
from long_runs import (
    ACROWIKI_IN_SMALL_PIECES,
    TERMS,
    THRESHOLD,
    Meddler,
    Stopped,
    has_ended,
    outcome,
    pages,
    wait_until,
)
from runs import Recorder, Run, snapshot, write_json, write_text

pytestmark = pytest.mark.usefixtures("small_pieces")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")
WORDS = f"weak-data --lang en --dump dump.xml.bz2 --dictionary terms.json --max-occurrences {THRESHOLD}".split()

# Sends itself a signal a moment after a share of the scan is done: while it saves a piece, or between two.
SIGNALLED = """
import os, signal, sys, threading
from acrowiki.cli.console import Console
from acrowiki.cli.main import main
from acrowiki.sources import pieces
import psutil

pieces.SMALLEST = 1000
number, share, delay = map(float, [sys.argv.pop(1) for _ in range(3)])
timer = threading.Timer(delay, os.kill, [os.getpid(), int(number)])
signal.signal(signal.SIGINT, signal.default_int_handler)

def progress(self, task, done, total, unit):
    if done >= share * total and not timer.ident:
        print(*(child.pid for child in psutil.Process().children()), flush=True)
        timer.start()
    if done == total:
        threading.Event().wait()

Console.progress = progress
main()
"""


@pytest.fixture(autouse=True)
def dump():
    write_json("terms.json", TERMS)
    return dumps.write(Path("dump.xml.bz2"), pages(), "multistream")


def make(out="out", monitor=None, **options):
    options = {"dumps": "dump.xml.bz2", "dictionaries": "terms.json", "max_occurrences": THRESHOLD} | options
    monitor = monitor or Recorder()
    return Run(
        acrowiki.build_weak_data(**{"lang": "en", "workers": 1} | options, out=out, monitor=monitor).folder, monitor
    )


def stop(share=0.5, **options):
    with pytest.raises(Stopped):
        make(monitor=Meddler(share), **options)


def has_resumed(run):
    return any(notice.startswith("Resuming") for notice in run.monitor.notices)


def test_the_source_retires_some_forms_and_keeps_others():
    run = make()
    assert [run.account(form)[0] for form in ("harbour", "central bank", "control board")] == [
        *["frequent"] * 2,
        "kept",
    ]
    assert len(set(run.monitor.steps)) > 15


@posix_only
@pytest.mark.parametrize(("name", "seed"), [("SIGKILL", 1), ("SIGINT", 2)])
def test_a_run_killed_at_three_random_moments_gives_the_same_rows(name, seed):
    rng, resumed = random.Random(seed), []
    for share in sorted(rng.uniform(0.1, 0.8) for _ in range(3)):
        moment = [int(getattr(signal, name)), share, rng.uniform(0, 0.004)]
        words = [sys.executable, "-c", SIGNALLED, *map(str, moment), *WORDS, "--out", "out", "--workers", "2"]
        result = subprocess.run(words, capture_output=True, encoding="utf-8", timeout=120)
        assert result.returncode == (130 if name == "SIGINT" else -signal.SIGKILL), result.stderr
        assert "Traceback" not in result.stderr
        assert snapshot("out") == {}
        resumed += re.findall(r"Resuming: (\d+)", result.stderr)
        for pid in filter(psutil.pid_exists, map(int, result.stdout.split())):
            wait_until(lambda pid=pid: not psutil.pid_exists(pid) or has_ended(psutil.Process(pid)))
    run, whole = make(), make("whole")
    assert len(resumed) == 2
    assert has_resumed(run)
    assert (run.rows, run.long_forms, run.manifest) == (whole.rows, whole.long_forms, whole.manifest)


@pytest.mark.parametrize("layout", ["plain", "one stream", "multistream", "gzip"])
def test_only_unfinished_pieces_are_scanned_again(layout):
    parts = [dumps.write(Path(f"part-{first}"), pages(50, first), layout) for first in (1, 51, 101)]
    stop(0.6, dumps=parts)
    run = make(dumps=parts[::-1])
    done, total = run.monitor.steps[0]
    assert done >= 0.6 * total
    assert outcome(run) == outcome(make("whole"))


@pytest.mark.parametrize(
    "change",
    [
        {"max_occurrences": 500},
        {"max_occurrences": None},
        {"recipe": "paper"},
        {"lang": "simple"},
        {"language_file": "mine.toml"},
        "dictionary",
        "dump",
    ],
    ids=str,
)
def test_a_changed_setting_or_input_is_never_mixed_in(dump, change):
    stop()
    write_text("mine.toml", "# nothing yet\n")
    if change == "dictionary":
        write_json("terms.json", {"B": ["bank"]} | TERMS)
    elif change == "dump":
        dumps.write(dump, pages(first=500), "multistream")
    options = {} if isinstance(change, str) else change
    run = make(**options, force="lang" in options)
    assert not has_resumed(run)
    assert outcome(run) == outcome(make("whole", **options))
    assert len(list(Path("out", ".work").glob("scan-*"))) == 1


@pytest.mark.parametrize("threshold", [THRESHOLD, None])
def test_a_new_ns_or_seed_goes_on_from_an_unfinished_scan(threshold):
    stop(max_occurrences=threshold)
    run = make(ns=3, seed=4, max_occurrences=threshold)
    assert has_resumed(run)
    assert outcome(run) == outcome(make("whole", ns=3, seed=4, max_occurrences=threshold))


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("harm", ["replaced", "touched", "deleted"])
def test_a_file_that_changes_while_it_is_read_is_refused(dump, harm, workers):
    act = {
        "replaced": lambda: dumps.write(dump, pages(first=500), "multistream"),
        "touched": lambda: os.utime(dump, (1, 1)),
        "deleted": dump.unlink,
    }[harm]
    if harm == "deleted" and os.name == "nt":
        pytest.skip("Windows cannot delete an open file")
    with pytest.raises(acrowiki.AcrowikiError, match=r"dump\.xml\.bz2: (the file has changed|no such file)"):
        make(monitor=Meddler(0.3, act), workers=workers)
    assert snapshot("out") == {}


def test_a_new_ns_or_seed_does_not_read_the_dump(dump):
    dumps.write(dump, [*pages(75), dumps.page(999, dumps.noise(0, 300_000)), *pages(75, 76)], "plain")
    make()
    expected = make("whole", ns=25, seed=9)
    before, content = dump.stat(), dump.read_bytes()
    dump.write_bytes(content[: 1 << 16] + bytes(len(content) - (2 << 16)) + content[-1 << 16 :])
    os.utime(dump, ns=(before.st_atime_ns, before.st_mtime_ns))  # only a reader could tell
    assert outcome(make(ns=25, seed=9)) == outcome(expected)


def test_workers_that_die_cost_only_their_pieces():
    children = psutil.Process().children()
    monitor = Meddler(0.3, lambda: [worker.kill() for worker in monitor.workers - set(children)])
    run = make(workers=2, monitor=monitor)
    assert len(monitor.workers - set(children)) > 2
    assert outcome(run) == outcome(make("whole"))
    assert psutil.Process().children() == children


def test_a_piece_that_kills_every_worker_is_named(monkeypatch):
    write_text("fatal/sitecustomize.py", "import os; os._exit(9)")
    monkeypatch.setenv("PYTHONPATH", str(Path("fatal").resolve()))
    with pytest.raises(acrowiki.AcrowikiError, match=r"piece \d+ of dump\.xml\.bz2: 3 workers in a row died"):
        make(workers=2)


@posix_only
@pytest.mark.parametrize("room", [20_000, 800_000], ids=["at the start", "midway"])
def test_a_full_disk_is_reported_and_the_run_goes_on_from_there(room):
    import resource

    make(recipe="paper")
    before = snapshot("out")
    result = subprocess.run(
        [*ACROWIKI_IN_SMALL_PIECES, *WORDS, "--out", "out", "--workers", "1"],
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert result.returncode == 1
    assert re.search("Error: out.*free space", result.stderr)
    assert "Traceback" not in result.stderr
    assert snapshot("out") == before
    run = make()
    assert has_resumed(run) == (room > 20_000)
    assert outcome(run) == outcome(make("whole"))


def test_a_second_run_into_the_folder_is_refused_and_does_no_harm():
    def intrude():
        with pytest.raises(acrowiki.AcrowikiError, match="another acrowiki run"):
            make(recipe="paper")

    run = make(monitor=Meddler(0.5, intrude))
    assert run.monitor.has_acted
    assert outcome(run) == outcome(make("whole"))


def test_saved_work_that_is_damaged_says_what_to_delete_and_deleting_it_is_safe():
    stop()
    (saved,) = Path("out", ".work").glob("scan-*")
    saved.write_bytes(b"not a database" * 100)
    with pytest.raises(acrowiki.AcrowikiError, match=r"damaged.*Delete out.\.work"):
        make()
    shutil.rmtree("out/.work")
    assert outcome(make()) == outcome(make("whole"))


@pytest.mark.parametrize("recipe", ["paper", "clean"])
def test_with_no_threshold_storage_is_bounded_and_a_new_seed_needs_no_scan(dump, recipe):
    names = ["".join(letters) for letters in product("bcdfgklmnpqrstvwxz", repeat=3)][: 5 * POOL]
    texts = [" ".join(f"The harbour took in the ship {name} that year." for name in names[n::100]) for n in range(100)]
    dumps.write(dump, dumps.pages(*texts), "plain")
    options = {"max_occurrences": None, "recipe": recipe}
    stop(**options)
    first = make(**options)
    assert first.account("harbour") == ("kept", 5 * POOL, 10)
    with closing(sqlite3.connect(*Path("out", ".work").glob("scan-*"))) as saved:
        assert saved.execute("SELECT count(*) FROM usable").fetchone()[0] <= 2 * POOL
    again = make(seed=3, ns=20, **options)
    assert not again.monitor.steps
    assert again.rows[:10] != first.rows
    assert outcome(again) == outcome(make("whole", seed=3, ns=20, **options))
    larger = make(seed=3, ns=POOL + 1, **options)
    assert larger.account("harbour") == ("kept", 5 * POOL, POOL + 1)
    assert larger.rows[:20] == again.rows


def test_a_page_deep_in_two_files_is_refused_each_time(dump):
    other = dumps.write(Path("other.xml"), [*pages(40, 500), *pages(1, 140), *pages(40, 600)])
    for _ in range(2):
        with pytest.raises(acrowiki.AcrowikiError, match=r"both hold page 140 \(Page 140\)") as error:
            make(dumps=[dump, other])
        assert all(name in str(error.value) for name in ("dump.xml.bz2", "other.xml"))


def test_parts_beside_their_combined_file_are_refused_before_any_work(dump):
    with pytest.raises(acrowiki.AcrowikiError, match=r"both hold page 1 \("):
        make(dumps=[dump, dumps.write(Path("part1.xml"), pages(20))], monitor=(monitor := Recorder()))
    assert not monitor.steps


def test_files_that_each_count_from_one_are_not_the_same_pages():
    files = []
    for name in "minutes", "letters":
        lines = [{"id": n % 3, "title": f"{name} {n % 3}", "text": f"The harbour got {n} {name}."} for n in range(4)]
        files.append(write_text(f"{name}.jsonl", "\n".join(map(json.dumps, lines))))
    assert make(dumps=files, recipe="paper").account("harbour") == ("kept", 8, 8)


def test_extracted_text_that_repeats_a_page_of_a_dump_gets_a_warning(dump):
    text = write_text("text.jsonl", json.dumps({"id": 140, "title": "Page 140", "text": "The harbour is deep."}))
    make(dumps=[dump, text], monitor=(monitor := Recorder()))
    assert monitor.warnings[0].startswith("1 of the pages stand both in a dump and in extracted text")
