"""An edit to the code that a scan runs costs the saved scan, and an edit to other code does not."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import acrowiki
from acrowiki.runtime import code_stamp as stamp
from acrowiki.weak import build as weak_build
from acrowiki.weak.scan.key import SCAN_MODULES

PACKAGE = Path(acrowiki.__file__).parent
NOT_RUN_BY_A_SCAN = """
    cli/weak_data.py cli/weak_data_summary.py dictionary/check.py dictionary/read.py io/download.py mine/run.py
    models/train.py report/write.py shards/card.py sources/wikimedia/cache.py sources/wikimedia/catalogue.py
    sources/wikimedia/download.py sentences/run.py weak/build.py weak/contexts.py weak/downloads.py weak/masking.py
    weak/publish.py weak/ranking.py
""".split()


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(PACKAGE, tmp_path / "code" / "acrowiki")


def edit(path):
    path.write_bytes(path.read_bytes() + b"\nEDITED = True\n")


def test_only_an_edit_to_the_scan_costs_it(copy, weak_data):
    def reuses_the_scan():
        command = [sys.executable, "-m", "acrowiki", *weak_data()]
        environment = os.environ | {"PYTHONPATH": str(copy.parent)}
        result = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=True)
        return "scanned before" in result.stderr

    assert not reuses_the_scan()
    for name in NOT_RUN_BY_A_SCAN:
        edit(copy / name)
    assert reuses_the_scan()
    edit(copy / "weak/rules/drops.py")
    assert not reuses_the_scan()


def test_the_stamp_covers_every_file_that_a_scan_is_seen_to_run(copy, build, monkeypatch):
    seen = set()
    scan = weak_build.scan

    def watched(*arguments):
        sys.setprofile(lambda frame, *_: seen.add(frame.f_code.co_filename))
        try:
            scan(*arguments)
        finally:
            sys.setprofile(None)

    monkeypatch.setattr(weak_build, "scan", watched)
    text = "The central bank (CB) has {{convert|4|m|ft}} of shelves. Then the [[central bank|CB]] met again."
    for recipe in "clean", "paper":
        build(text, {"CB": ["central bank"]}, recipe=recipe, rules="swap,link,defined")
    files = {Path(name).relative_to(PACKAGE).as_posix() for name in seen if Path(name).is_relative_to(PACKAGE)}
    assert {"weak/rules/link.py", "weak/rules/paper.py", "sources/dump.py", "weak/scan/store.py"} <= files
    files -= {"weak/downloads.py", "weak/choice.py"}  # the scan calls these to wait for files, which have fingerprints

    monkeypatch.setattr(stamp, "_ROOT", copy.parent)
    fresh_stamp = stamp.code_stamp.__wrapped__
    before = fresh_stamp(*SCAN_MODULES)
    for name in sorted({*files, "runtime/parallel/worker.py", "runtime/parallel/remote.py"}):
        edit(copy / name)
        after = fresh_stamp(*SCAN_MODULES)
        assert after != before, name
        before = after
