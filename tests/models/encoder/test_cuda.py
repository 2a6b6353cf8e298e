"""The CUDA path. These run wherever torch finds a GPU, and are skipped elsewhere."""

import json
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
import torch

import acrowiki
import tiny
from runs import interrupted
from tests.models.encoder.test_training_runs import TORCHRUN

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA device")


@pytest.mark.parametrize("family", ["t5", "bert"])
def test_cuda_is_chosen_and_learns_and_its_model_runs_on_the_cpu(train, encoder, family):
    settings = {"epochs": 8, "precision": "auto", "format": "substituted", "pooling": "span", "loss": "softmax"}
    train(settings, labeled=tiny.write_task("task", tiny.rows(30)), encoder=encoder(family), device=None)
    device = json.loads(Path("model/model.json").read_text(encoding="utf-8"))["training"]["device"]
    assert device.startswith("cuda")
    assert ("bf16" in device) == torch.cuda.is_bf16_supported(including_emulation=False)
    unseen = tiny.write_task("task", tiny.rows(10, seed=1), name="dev.json")
    on_gpu, on_cpu = (acrowiki.predict("model", unseen, device=name, out=f"{name}.json") for name in ("cuda", "cpu"))
    assert [row.scores for row in on_gpu] == [pytest.approx(row.scores, abs=1e-3) for row in on_cpu]
    assert acrowiki.evaluate([(unseen, "cuda.json")]).accuracy >= 0.9


def scores(model, device):
    return [score for row in acrowiki.predict(model, "task/train.json", device=device) for score in row.scores.values()]


@pytest.mark.parametrize("family", ["xlm-roberta", "camembert", "distilbert", "deberta-v2", "modernbert", "electra"])
def test_each_family_learns_and_scores_as_on_the_cpu(train, encoder, family):
    settings = {"epochs": 8, "trained_layers": "all", "precision": "auto"}
    train(
        settings, config="cpu", encoder=encoder(family), labeled=tiny.write_task("task", tiny.rows(40)), device="cuda"
    )
    unseen = tiny.write_task("task", tiny.rows(10, seed=1), name="dev.json")
    acrowiki.predict("model", unseen, device="cuda", out="output.json")
    assert acrowiki.evaluate([(unseen, "output.json")]).accuracy >= 0.9  # chance is 0.43
    assert scores("model", "cuda") == pytest.approx(scores("model", "cpu"), abs=1e-3)


@pytest.mark.parametrize("family", ["t5", "bert"])
@pytest.mark.parametrize("form", ["pair", "substituted", "masked"])
def test_full_batches_give_the_scores_of_the_cpu(train, encoder, family, form):
    """The rows fill several batches, and more than one round of them."""
    labeled = tiny.write_task("task", tiny.rows(80))
    train({"max_steps": 30, "format": form, "pooling": "span"}, encoder=encoder(family), labeled=labeled)
    assert scores("model", "cuda") == pytest.approx(scores("model", "cpu"), abs=1e-3)


@pytest.mark.parametrize("family", ["t5", "bert", "distilbert"])
def test_the_speedups_change_no_score(train, encoder, family):
    for speedups in True, False:
        settings = {"max_steps": 3, "dropout": 0, "speedups": speedups}
        train(settings, encoder=encoder(family), device="cuda", out=f"speedups-{speedups}")
    assert scores("speedups-True", "cuda") == pytest.approx(scores("speedups-False", "cuda"), abs=1e-3)


class WatchesTheThirdStep(acrowiki.Monitor):
    """Has torch warn of each wait for the device in that step. The first ones also set things up."""

    def progress(self, task, done, total, unit, detail=""):
        torch.cuda.set_sync_debug_mode("warn" if (task, done) == ("Training", 2) else "default")


@pytest.mark.parametrize(("config", "family"), [("gpu", "xlm-roberta"), ("paper", "t5")])
def test_a_step_waits_for_the_device_once(train, encoder, config, family):
    options = {"config": config, "encoder": encoder(family), "labeled": tiny.write_task("task", tiny.rows(20))}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            train({"max_steps": 4, "precision": "auto"}, device="cuda", monitor=WatchesTheThirdStep(), **options)
        finally:
            torch.cuda.set_sync_debug_mode("default")
    waits = [f"{own.filename}:{own.lineno}" for own in caught if "called a synchronizing" in str(own.message)]
    assert len(waits) == 1, waits


@pytest.mark.parametrize("config", ["simclad", "hdbert", "bert-mt"])
def test_the_other_systems_train(train, encoder, config):
    settings = {"precision": "auto"}
    if config == "hdbert":
        settings["second_encoder"] = str(encoder("roberta"))
    train(settings, config=config, encoder=encoder("bert"), device="cuda")
    assert scores("model", "cuda") == pytest.approx(scores("model", "cpu"), abs=1e-3)


def test_a_run_resumes_on_cuda(train):
    settings = {"epochs": 2, "accumulation": 2, "gradient_checkpointing": True}
    train(settings, out="unbroken", device="cuda")
    interrupted(train, 3, settings, device="cuda")
    train(settings, device="cuda")
    assert tiny.distance("model", "unbroken") < 1e-3  # some CUDA kernels add in a varying order


def test_running_out_of_cuda_memory_names_the_settings(train, monkeypatch):
    monkeypatch.setattr(
        "acrowiki.models.encoder.network.scorer.Scorer.forward", lambda *_: torch.empty(1 << 42, device="cuda")
    )
    with pytest.raises(acrowiki.AcrowikiError, match="accumulation=2"):
        train(device="cuda")


@pytest.mark.skipif(torch.cuda.device_count() < 2, reason="fewer than two CUDA devices")
@pytest.mark.parametrize("fsdp", [False, True])
def test_two_gpus_match_one(train, encoder, fsdp):
    train({"accumulation": 2}, out="one", device="cuda")
    changes = [f"--set={name}={value}" for name, value in (tiny.FAST | {"fsdp": fsdp}).items()]
    words = "train", "--device=cuda", "--config=paper", "--labeled=task/train.json", f"--encoder={encoder()}"
    subprocess.run([sys.executable, *TORCHRUN, "-m", "acrowiki", *words, "--out=model", *changes], check=True)
    assert tiny.distance("model", "one") < 1e-3
