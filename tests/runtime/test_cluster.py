"""`--scheduler`, with Dask's own scheduler and worker processes on the loopback interface."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

import acrowiki
import dumps
from acrowiki.runtime.parallel import cluster
from long_runs import TERMS, THRESHOLD, Meddler, outcome, pages, wait_until
from runs import Recorder, Run, snapshot, write_json, write_text

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.usefixtures("small_pieces")
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Dask:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        file = folder / "scheduler.json"
        self.scheduler = self._start("dask_scheduler", "--port", "0", "--scheduler-file", file)
        wait_until(lambda: file.is_file() and file.read_bytes().rstrip().endswith(b"}"))
        self.address = json.loads(file.read_bytes())["address"]
        self.client = distributed.Client(self.address, set_as_default=False)

    def _start(self, program, *words, code=None):
        command = [sys.executable, "-m", f"distributed.cli.{program}", *LOOPBACK, *map(str, words)]
        environment = os.environ | ({"PYTHONPATH": str(code)} if code else {})
        self.processes.append(subprocess.Popen(command, cwd=self.folder, env=environment, stderr=subprocess.DEVNULL))
        return self.processes[-1]

    def add_workers(self, count, *words, code=None):
        before = len(self.client.nthreads())
        words = [self.address, "--no-nanny", "--nthreads", 1, "--local-directory", self.folder, *words]
        started = [self._start("dask_worker", *words, code=code) for _ in range(count)]
        wait_until(lambda: len(self.client.nthreads()) == before + count)
        return started

    def remove_workers(self):
        for process in self.processes[1:]:
            process.kill()
        wait_until(lambda: not self.client.nthreads())

    def close(self):
        self.client.close()
        for process in self.processes:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def shared_scheduler(tmp_path_factory):
    with closing(Dask(tmp_path_factory.mktemp("dask"))) as dask:
        yield dask


@pytest.fixture
def empty(shared_scheduler):
    shared_scheduler.remove_workers()
    yield shared_scheduler
    shared_scheduler.remove_workers()


@pytest.fixture
def dask(shared_scheduler):
    """With two workers."""
    shared_scheduler.add_workers(2 - len(shared_scheduler.client.nthreads()))
    return shared_scheduler


@pytest.fixture(autouse=True)
def dump(monkeypatch):
    monkeypatch.setattr(cluster, "_RECOUNT_AFTER", 0.05)
    write_json("terms.json", TERMS)
    return dumps.write(Path("dump.xml.bz2"), pages(), "multistream")


def make(dask=None, monitor=None, **options):
    options = {"dumps": "dump.xml.bz2", "dictionaries": "terms.json", "max_occurrences": THRESHOLD} | options
    options |= {"scheduler": dask.address, "out": "out"} if dask else {"workers": 1, "out": "local"}
    monitor = monitor or Recorder()
    return Run(acrowiki.build_weak_data(lang="en", monitor=monitor, **options).folder, monitor)


def tasks_run(dask):
    return dask.client.run(lambda dask_worker: dask_worker.state.executed_count)


@pytest.mark.parametrize("layout", ["multistream", "one stream", "gzip"])
def test_two_workers_give_the_rows_of_the_local_pool(dask, command, dump, layout):
    dumps.write(dump, pages(), layout)
    before = tasks_run(dask)
    words = f"weak-data --lang en --dump {dump} --dictionary terms.json --max-occurrences {THRESHOLD} --out out"
    result = command(*words.split(), "--scheduler", dask.address)
    assert (result.exit_code, "2 workers" in result.stderr, "Warning" in result.stderr) == (0, True, False)
    assert all(count > before[worker] for worker, count in tasks_run(dask).items())
    make()
    assert snapshot("out") == snapshot("local")


def test_retired_long_forms_reach_the_workers(dask, dump):
    """No piece holds enough mentions to retire a form by itself. An unknown template shows what was rendered."""
    dumps.write(
        dump, dumps.pages(*["The harbour shut. The harbour is {{mystery}} deep." + dumps.noise(0, 400)] * 400), "plain"
    )
    run = make(dask, max_occurrences=15)
    assert run.account("harbour") == ("frequent", 15, 0)
    assert 15 <= run.manifest["diagnostics"]["unknown_templates"]["mystery"] < 240  # of 400: the sample takes some


def test_a_download_is_scanned_on_the_cluster(dask, server):
    server.publish_export("2026-08-01", [dumps.one_stream(pages(75, first)) for first in (1, 76)])
    assert outcome(make(dask, dumps="latest", mirror=server.url)) == outcome(make())


def test_an_error_in_the_input_reads_as_it_does_locally(dask):
    write_text("bad.jsonl", '{"text": "One."}\n{"text": \n')
    with pytest.raises(acrowiki.AcrowikiError, match=r"^bad\.jsonl, line 2: not valid JSON"):
        make(dask, dumps="bad.jsonl")


def test_workers_can_all_die_and_a_new_one_join(dask):
    def replace_workers():
        dask.remove_workers()
        dask.add_workers(1, "--nthreads", 2)

    run = make(dask, Meddler(0.3, replace_workers))
    dask.remove_workers()
    assert sum("has gone" in warning for warning in run.monitor.warnings) == 2
    assert sum("--nthreads 1" in warning for warning in run.monitor.warnings) == 1
    assert outcome(run) == outcome(make())


@pytest.mark.parametrize("there", [None, "another.bz2"])
def test_a_worker_that_does_not_find_the_same_file_is_named(empty, dump, there):
    """This worker is shown another disk, on which the dump's path is absent or holds another dump."""
    dumps.write(Path("another.bz2"), pages(first=500), "multistream")
    elsewhere = str(Path(there or "absent").resolve())
    preload = f"""
import pathlib
def redirected(path, *words, real=pathlib.Path.open, **options):
    return real(pathlib.Path({elsewhere!r}) if path.name == {dump.name!r} else path, *words, **options)
pathlib.Path.open = redirected
"""
    empty.add_workers(1, "--preload", write_text("other_disk.py", preload).resolve())
    with pytest.raises(acrowiki.AcrowikiError, match=r"(?s)worker tcp://127\.0\.0\.1.*dump\.xml\.bz2.*same path"):
        make(empty)


@pytest.mark.parametrize("kind", ["other code", "no acrowiki"])
def test_a_worker_with_another_acrowiki_is_refused(empty, kind):
    if kind == "other code":
        shutil.copytree(Path(acrowiki.__file__).parent, "code/acrowiki")
        edited = Path("code/acrowiki/weak/rules/drops.py")
        edited.write_bytes(edited.read_bytes() + b"RULE = 1\n")
    else:
        write_text("code/acrowiki/__init__.py", "raise ImportError('No module named acrowiki')")
    empty.add_workers(1, code=Path("code").resolve())
    with pytest.raises(acrowiki.AcrowikiError, match=r"worker tcp://.* has (no )?acrowiki.*same version"):
        make(empty)


def test_a_scheduler_with_no_workers_is_given_up(empty, monkeypatch):
    monkeypatch.setattr(cluster, "WAIT_FOR_WORKERS", 0.2)
    with pytest.raises(acrowiki.AcrowikiError, match=f"no workers.*dask worker {empty.address}"):
        make(empty, monitor := Recorder())
    assert "Waiting" in monitor.warnings[0]


def test_when_the_scheduler_dies_the_local_pool_can_finish_the_run(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_WITHIN", 1.0)
    with ExitStack() as stack:
        dask = stack.enter_context(closing(Dask(tmp_path)))
        dask.add_workers(1)
        dask.client.close()
        with pytest.raises(acrowiki.AcrowikiError, match="scheduler has stopped answering"):
            make(dask, Meddler(0.4, dask.scheduler.kill))
    expected = make()
    shutil.rmtree("local")
    Path("out").rename("local")
    run = make()
    assert any(notice.startswith("Resuming") for notice in run.monitor.notices)
    assert outcome(run) == outcome(expected)


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{}", "nonsense://127.0.0.1:{}", "127.0.0.1:port", ""])
def test_an_address_with_no_scheduler_is_named(refused, weak_data, monkeypatch, address):
    monkeypatch.setattr(cluster, "CONNECT_WITHIN", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = address.format(unused.getsockname()[1])
        assert f"{address}: no Dask scheduler answers" in refused(*weak_data("--scheduler", address))
    assert not Path("out").exists()


def test_without_the_extra_the_message_says_how_to_get_it(refused, weak_data, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert ".[dask]" in refused(*weak_data("--scheduler", "tcp://127.0.0.1:1"))
