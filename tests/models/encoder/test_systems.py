"""SimCLAD's fine-tuning, hdBERT, BERT-MT and ensembles."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

import acrowiki
import tiny
from acrowiki.datasets.example import Example
from acrowiki.models.config_files import load_config
from acrowiki.models.encoder.network.scorer import Scorer
from acrowiki.models.encoder.training.batches import Batches
from acrowiki.models.encoder.training.finetuning import FineTuning
from acrowiki.models.encoder.training.sampling import CandidateSampler
from runs import Interrupter, Recorder, interrupted, write_json

PLAIN = {"negatives": "all", "adaptation_epochs": 0, "adversarial": 0, "pseudo_labels": "none"}
TECHNIQUES = {"negatives": 1, "adaptation_epochs": 1, "adversarial": 1, "pseudo_labels": 0.34}
HEART_RATE = Example("1", "own", "HR", "heart rate", tuple(tiny.DICTIONARY["HR"]), "The HR fell.", 4, 6)


def unlabelled(seed=2):
    return [{name: value for name, value in row.items() if name != "label"} for row in tiny.rows(3, seed)]


def manifest(model):
    return json.loads(Path(model, "model.json").read_text(encoding="utf-8"))


@pytest.fixture
def bert_mt(train, encoder):
    tiny.write_task("task", unlabelled(), name="test.json")
    return lambda settings, **options: train(settings, config="bert-mt", encoder=encoder("bert"), **options)


@pytest.mark.parametrize("config", ["simclad", "hdbert"])
def test_it_learns_a_seeded_task(train, encoder, config):
    """In the format, pooling and loss that the config ships with."""
    settings = {"epochs": 20, "dropout": 0, "head_learning_rate": 3e-3}
    settings |= {"second_encoder": str(encoder("xlm-roberta"))} if config == "hdbert" else {}
    acronyms = tiny.TOPICS if config == "hdbert" else ["CB", "PT"]  # a binary loss needs more steps
    labeled = tiny.write_task("task", tiny.rows(30, 0, acronyms))
    model = train(settings, config=config, encoder=encoder("bert"), labeled=labeled)
    unseen = tiny.write_task("task", tiny.rows(10, 1, acronyms), name="new.json")
    acrowiki.predict(model, unseen, out="output.json")
    assert acrowiki.evaluate([(unseen, "output.json")]).accuracy > 0.85


def test_lambda_changes_what_simclad_learns(train, encoder):
    for share in 0, 0.5:
        train({"contrastive_weight": share}, config="simclad", encoder=encoder("bert"), out=f"model-{share}")
    assert tiny.distance("model-0", "model-0.5") > 1e-3


def test_hdbert_trains_both_encoders_and_keeps_them(train, encoder):
    second = shutil.copytree(encoder("roberta"), "second")
    model = train({"second_encoder": second}, config="hdbert", encoder=encoder("bert"))
    name = "encoder.layer.0.output.dense.weight"
    for start, prefix, end in (encoder("bert"), "bert", model), (Path(second), "roberta", model / "second-encoder"):
        before, after = load_file(start / "model.safetensors"), load_file(end / "model.safetensors")
        assert 0 < (before[f"{prefix}.{name}"] - after[name]).abs().max() < 0.1
    shutil.rmtree(second)
    assert len(acrowiki.predict(model, "task/train.json")) == 42
    assert tiny.distance(model, train(init=model, out="second-stage")) > 0


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_each_technique_of_bert_mt_changes_training(bert_mt, technique):
    plain, again = bert_mt(PLAIN, out="plain"), bert_mt(PLAIN, out="again")
    assert tiny.distance(plain, again) == 0
    assert tiny.distance(plain, bert_mt(PLAIN | {technique: TECHNIQUES[technique]})) > 1e-4


def test_dynamic_negatives_are_drawn_anew_for_each_epoch(encoder):
    config = load_config("bert-mt", {"encoder": str(encoder("bert")), "negatives": 1})
    items = CandidateSampler(Scorer(config.encoder, config, is_trained=False).inputs([HEART_RATE]), 1, 0, config)
    epochs = {frozenset(item.forms[0] for item in items.draw(np.random.default_rng(seed))) for seed in range(12)}
    assert epochs == {frozenset({"heart rate", rival}) for rival in ("home run", "human resources")}


def test_the_adversarial_nudge_raises_the_loss(encoder):
    def loss(adversarial):
        config = load_config("bert-mt", {"adversarial": adversarial})
        torch.manual_seed(0)
        scorer = Scorer(str(encoder("bert")), config, is_trained=False)
        inputs = scorer.inputs([HEART_RATE])
        batches = Batches(inputs, CandidateSampler(inputs, 1, 0, config), config.batch_size, 0)
        return FineTuning(scorer, config, batches, 0).eval()(next(batches.from_step(0))).item()

    assert loss(0) < loss(0.01) < loss(0.03)


class PhaseInterrupter(Interrupter):
    """Counts the steps of one phase, which is known by the notice before it."""

    def __init__(self, notice):
        super().__init__(1)
        self.awaited = notice

    def progress(self, *arguments):
        if any(notice.startswith(self.awaited) for notice in self.notices):
            super().progress(*arguments)


@pytest.mark.parametrize(
    ("notice", "resumed"), [("Task-adaptive", "2 (adaptation)"), ("Fine-tuning", "2"), ("Pseudo", "2 (pseudo-labels)")]
)
def test_bert_mt_resumes_in_any_phase(bert_mt, notice, resumed):
    settings = TECHNIQUES | {"batch_size": 8}
    bert_mt(settings, out="unbroken")
    with pytest.raises(KeyboardInterrupt):
        bert_mt(settings, monitor=PhaseInterrupter(notice))
    bert_mt(settings, monitor=(monitor := Recorder()))
    assert f"Resuming from the checkpoint of step {resumed}." in monitor.notices
    assert tiny.distance("model", "unbroken") == 0


def test_the_contrastive_loss_never_resumes_in_other_parts(train, encoder):
    options = {"config": "simclad", "encoder": encoder("bert")}
    train({"accumulation": 2}, out="unbroken", **options)
    interrupted(train, 1, **options)
    train({"accumulation": 2}, monitor=(monitor := Recorder()), **options)
    assert "starts afresh" in monitor.warnings[0]
    assert tiny.distance("model", "unbroken") == 0


def test_pseudo_labels_never_come_from_dev(bert_mt):
    settings = PLAIN | {"pseudo_labels": 0.01}
    dev = tiny.write_task("task", tiny.rows(3, seed=2)[:5], name="dev.json")  # the first rows of test.json
    assert manifest(bert_mt(settings))["training"]["pseudo_labels"] == 21 - 5
    with pytest.raises(acrowiki.AcrowikiError, match=r"dev\.json: this is a dev set"):
        bert_mt(settings, unlabeled=dev)


def test_pseudo_labels_do_not_read_a_file_s_own(bert_mt):
    settings = PLAIN | {"pseudo_labels": 0.01}
    labelled = tiny.write_task("task", tiny.rows(3, seed=2), name="more.json")
    assert tiny.distance(bert_mt(settings), bert_mt(settings, unlabeled=labelled, out="other")) == 0


def test_an_ensemble_averages_probabilities_by_their_weights(train, encoder, command):
    models = train(out="first"), train(config="simclad", encoder=encoder("bert"), out="second")
    first, second = (acrowiki.predict(model, "task/train.json") for model in models)
    command("predict", *models, "task/train.json", "--weights", "3,1", "--scores", "--out", "output.json")
    rows = json.loads(Path("output.json").read_text(encoding="utf-8"))
    for row, ours, theirs in zip(rows, first, second, strict=True):
        expected = {form: 0.75 * ours.scores[form] + 0.25 * theirs.scores[form] for form in ours.scores}
        assert (row["scores"], row["label"]) == (pytest.approx(expected), max(expected, key=expected.get))


@pytest.mark.parametrize(
    ("weights", "cause"),
    [("1,2,3", "weights (3) is not that of the models (2)"), ("0,0", "not all of them 0"), ("1,x", "not a list")],
)
def test_wrong_weights_are_refused(refused, weights, cause):
    write_json("rows.json", [{"sentence": "A CB.", "acronym": "CB", "candidates": tiny.DICTIONARY["CB"]}])
    assert cause in refused(
        "predict", "rule/first", "rule/overlap", "rows.json", "--weights", weights, "--out", "o.json"
    )
