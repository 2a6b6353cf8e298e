"""Runs that are interrupted, killed, repeated, or shared between processes."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import acrowiki
import tiny
from acrowiki.models.encoder.network.tokens import LosslessTokenizer
from acrowiki.models.encoder.training.checkpoints import Checkpoints
from runs import Recorder, interrupted

_PATHS = [str(Path(tiny.__file__).parent), *filter(None, [os.environ.get("PYTHONPATH")])]
WITH_SUPPORT = os.environ | {"OMP_NUM_THREADS": "1", "PYTHONPATH": os.pathsep.join(_PATHS)}
TORCHRUN = "-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1", "--nproc-per-node=2"


@pytest.mark.parametrize("valid", [None, 0.3])
def test_an_interrupted_run_ends_with_the_weights_of_an_unbroken_one(train, refused, valid):
    train({"epochs": 3}, out="unbroken", valid=valid)
    for step in 2, 4, 9:
        interrupted(train, step, {"epochs": 3}, valid=valid)
    assert "has not finished" in refused("predict", "model", "task/train.json", "--out", "output.json")
    train({"epochs": 3}, valid=valid, monitor=(monitor := Recorder()))
    assert {f"Resuming from the checkpoint of step {step}." for step in (9, 10)} & set(monitor.notices)
    assert tiny.distance("model", "unbroken") == 0
    steps = [line["step"] for line in tiny.metrics("model")]
    assert steps == sorted(set(steps))
    assert not list(Path("model/.work").glob("run-*"))


def test_a_killed_run_does_too(train, monkeypatch):
    """A kill leaves the folder as it is at that moment. The worst are those in the middle of a checkpoint."""
    commit = Checkpoints.commit

    def copy_and_commit(self, state):
        if state.step == 5:
            shutil.copytree("model", "killed", ignore=shutil.ignore_patterns("*.lock"))
        commit(self, state)

    with monkeypatch.context() as patched:
        patched.setattr(Checkpoints, "commit", copy_and_commit)
        train({"checkpoint_seconds": 0})
    (unnamed,) = Path("killed").glob(".work/run-*/last-5.*")
    unnamed.write_bytes(unnamed.read_bytes()[:100])
    train(out="killed", monitor=(monitor := Recorder()))
    assert "Resuming from the checkpoint of step 4." in monitor.notices
    assert tiny.distance("killed", "model") == 0


@pytest.mark.parametrize("pattern", ["last-*", "checkpoint.json"])
def test_a_damaged_checkpoint_is_named_and_left(train, pattern):
    interrupted(train, 2)
    (path,) = Path("model/.work").glob(f"run-*/{pattern}")
    path.write_bytes(path.read_bytes()[:-2] + b"??")
    with pytest.raises(acrowiki.AcrowikiError, match=f"{path.name}: the checkpoint is damaged.*delete"):
        train()
    assert path.exists()


def test_other_settings_or_data_never_resume_a_checkpoint(train):
    train(seed=1, out="unbroken")
    interrupted(train, 2)
    train(seed=1, monitor=(monitor := Recorder()))
    assert "starts afresh" in monitor.warnings[0]
    assert tiny.distance("model", "unbroken") == 0


def test_the_checkpoint_of_another_run_goes_only_when_that_is_asked(train):
    interrupted(train, 2)
    interrupted(train, 2, seed=2)
    train(seed=1)
    train(monitor=(monitor := Recorder()))
    assert "Resuming from the checkpoint of step 3." in monitor.notices
    assert len(list(Path("model/.work").glob("run-*"))) == 1
    train(force=True)
    assert not list(Path("model/.work").glob("run-*"))


@pytest.fixture
def edit_the_code(monkeypatch):
    return lambda: monkeypatch.setattr("acrowiki.models.folder.code_stamp", lambda *_: "edited")


def said(train, **options):
    train(monitor=(monitor := Recorder()), **options)
    return "\n".join(monitor.notices), "\n".join(monitor.warnings)


def test_a_model_of_other_code_is_named_and_kept_until_it_is_forced(train, edit_the_code):
    written = (train() / "model.json").read_bytes()
    assert "already trained" in said(train)[0]
    edit_the_code()
    notices, warnings = said(train)
    assert ("already trained" in notices, "other code" in warnings, "--force" in warnings) == (False, True, True)
    assert Path("model/model.json").read_bytes() == written
    assert "Schedule" in said(train, force=True)[0]
    assert "already trained" in said(train)[0]


def test_a_checkpoint_of_other_code_resumes_but_never_passes_for_current(train, edit_the_code):
    interrupted(train, 2)
    interrupted(train, 2, out="forced")
    edit_the_code()
    interrupted(train, 4)
    notices, warnings = said(train)
    assert ("Resuming" in notices, "other code" in warnings) == (True, True)
    assert "other code" in said(train)[1]
    interrupted(train, 1, out="forced", force=True)
    assert "Resuming from the checkpoint of step 2." in said(train, out="forced", force=True)[0]
    assert "already trained" in said(train, out="forced")[0]


def test_a_short_run_tokenizes_little_more_than_it_reads(train, monkeypatch):
    texts, encode = [], LosslessTokenizer.encode
    monkeypatch.setattr(LosslessTokenizer, "encode", lambda self, own: texts.extend(own) or encode(self, own))
    settings = {"max_steps": 2, "batch_size": 2, "evidence": 0}  # profiles use no tokenizer
    train(settings, config="cpu", labeled=tiny.write_task("task", tiny.rows(400)))
    assert len(texts) < 2800  # a sentence is three texts, and there are 2,800


def test_a_finished_model_is_kept_until_another_succeeds(train):
    def content():
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in Path("model").glob("[!.]*")}

    train()
    before = content()
    train()
    interrupted(train, 2, seed=1)
    assert content() == before
    with pytest.raises(acrowiki.AcrowikiError, match="diverged"):
        train({"learning_rate": 1e30})
    assert content() == before
    train(seed=1)
    assert content()[Path("model/head.safetensors")][0] != before[Path("model/head.safetensors")][0]


def test_a_folder_with_other_files_is_not_overwritten(train):
    with pytest.raises(acrowiki.AcrowikiError, match=r"has no record of \(diction.json, train.json\)"):
        train(out="task")


def test_accumulation_and_gradient_checkpointing_change_nothing(train):
    train({"dropout": 0}, out="whole")
    train({"dropout": 0, "accumulation": 3}, out="parts")
    assert tiny.distance("whole", "parts") < 1e-4
    train(out="kept")
    train({"gradient_checkpointing": True}, out="recomputed")
    assert tiny.distance("kept", "recomputed") < 1e-6
    assert tiny.distance("kept", "whole") > 1e-3


def test_two_processes_match_one_whether_each_holds_the_model_or_a_part(train, encoder):
    """The last batch of each epoch holds one pair, so one process has nothing of its own to do in it."""
    files = {
        "labeled": str(tiny.write_task("task", tiny.rows(11, acronyms=["HR"])[:27])),
        "valid": str(tiny.write_task("task", tiny.rows(1, 3), name="v.json")),
    }
    tiny.write_task("task", tiny.rows(1, 4), name="test.json")  # for pseudo-labels
    settings = {"epochs": 2, "clipping": 0.5}
    in_two_parts = settings | {"accumulation": 2}
    train(in_two_parts, out="one", **files)
    train(settings | {"accumulation": 4, "pseudo_labels": 0.34}, out="one-in-four", **files)
    for out in "whole-resumed", "split-resumed":
        interrupted(train, 1, in_two_parts, out=out, **files)

    options = files | {"encoder": str(encoder()), "config": "paper", "device": "cpu"}
    words = [f"--{name}={value}" for name, value in options.items()]
    words += [f"--set={name}={value}" for name, value in (tiny.FAST | settings).items()]
    script = Path(__file__).with_name("two_processes.py"), json.dumps(options | {"settings": tiny.FAST | settings})
    command = [sys.executable, *TORCHRUN, *script, "train", "--out=whole-resumed", *words]
    ended = subprocess.run(command, env=WITH_SUPPORT, capture_output=True, encoding="utf-8")
    assert ended.returncode == 0, ended.stderr
    assert (ended.stderr.count("2 processes"), ended.stderr.count("Resuming"), ended.stdout.count("Next:")) == (1, 1, 1)
    train(in_two_parts, out="split-stopped", monitor=(monitor := Recorder()), **files)
    assert "Resuming from the checkpoint of step 3." in monitor.notices

    theirs = tiny.metrics("one")[-1]
    for model in "whole-resumed", "split-resumed", "split-stopped":
        assert tiny.distance(model, "one") < 1e-4
        ours = tiny.metrics(model)[-1]
        assert (ours["step"], ours["loss"], ours["valid"]) == (12, pytest.approx(theirs["loss"]), theirs["valid"])
    assert tiny.metrics("split")[-1]["phase"] == "pseudo-labels"
    assert tiny.distance("split", "one-in-four") < 1e-4
    assert len(acrowiki.predict("split", files["valid"])) == 7


def test_bf16_trains_close_to_fp32(train):
    train({"max_steps": 2}, out="fp32")
    train({"max_steps": 2, "precision": "bf16"})
    assert tiny.metrics("model")[-1]["loss"] == pytest.approx(tiny.metrics("fp32")[-1]["loss"], abs=0.03)
    assert tiny.distance("model", "fp32") > 0
