"""The GPU benchmark, shrunk. No figure is judged, since those depend on the machine."""

import os
import subprocess
import sys
from importlib import import_module
from unittest.mock import Mock

import huggingface_hub
import pytest
import torch

from places import ROOT

BENCHMARKS = ROOT / "benchmarks"


@pytest.fixture
def gpu(monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS)
    return import_module("gpu")


def test_shrunk_it_runs_offline_and_prints_its_rows(gpu, monkeypatch, capsys):
    """The CUDA tests that it starts first are part of this suite, so here they are only asked for."""
    started = []
    passed = subprocess.CompletedProcess([], 0)
    monkeypatch.setattr(
        gpu, "subprocess", Mock(run=lambda command, cwd, **_: started.append(cwd / command[-1]) or passed)
    )
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setattr(sys, "argv", ["gpu.py", "--shrunk", "--examples=16"])
    gpu.main()
    printed = capsys.readouterr().out
    assert [path.is_file() for path in started] == [True]
    rows = [line.strip("| ").split(" | ") for line in printed.splitlines() if "(shrunk)" in line]
    models = "XLM-R large (shrunk), `gpu`", "t5-3b (shrunk), `paper`"
    tasks = "training, fp32", "prediction, fp32"
    assert [row[:2] for row in rows] == [[model, task] for model in models for task in tasks]
    assert all(float(rate) > 0 for row in rows for rate in row[2:4])


def test_a_side_that_runs_out_of_memory_says_so_and_leaves_the_other(gpu):
    def too_large():
        raise torch.OutOfMemoryError

    cpu = torch.device("cpu")
    assert gpu.compare(too_large, lambda: 2.0, 10, 1, cpu) == ["out of memory", "5.0", "-", "out of memory", "-"]
    assert gpu.compare(lambda: 2.0, too_large, 10, 1, cpu) == ["5.0", "out of memory", "-", "-", "out of memory"]


def test_with_no_cuda_it_says_what_to_do(gpu, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", os.environ.get("CUDA_VISIBLE_DEVICES", "0"))
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(sys, "argv", ["gpu.py"])
    with pytest.raises(SystemExit, match=r"finds no CUDA device.*ARGS=--shrunk"):
        gpu.main()
