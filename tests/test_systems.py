"""SimCLAD's fine-tuning, hdBERT, BERT-MT and ensembles."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from safetensors.torch import load_file

import acrowiki
import tiny
from acrowiki.examples.example import Example
from acrowiki.model.config import load_config
from acrowiki.model.scorer import Scorer
from acrowiki.model.units import Units
from runs import Recorder, interrupted, write_json

PLAIN = {"negatives": "all", "adaptation_epochs": 0, "adversarial": 0, "pseudo_labels": "none"}
TECHNIQUES = {"negatives": 1, "adaptation_epochs": 1, "adversarial": 1, "pseudo_labels": 0.34}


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
    settings = {"epochs": 14, "dropout": 0, "format": "substituted", "pooling": "joined"}
    settings |= {"second_encoder": str(encoder("xlm-roberta"))} if config == "hdbert" else {}
    model = train(settings, config=config, encoder=encoder("bert"), labeled=tiny.write_task("task", tiny.rows(30)))
    acrowiki.predict(model, unseen := tiny.write_task("task", tiny.rows(10, 1), name="new.json"), out="output.json")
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
    example = Example("1", "own", "HR", "heart rate", tuple(tiny.DICTIONARY["HR"]), "The HR fell.", 4, 6)
    units = Units(Scorer(config.encoder, config, is_trained=False).inputs([example]), 1, 0, config)
    epochs = {frozenset(unit.forms[0] for unit in units.draw(np.random.default_rng(seed))) for seed in range(12)}
    assert epochs == {frozenset({"heart rate", rival}) for rival in ("home run", "human resources")}


@pytest.mark.parametrize("step", [1, 5])
def test_bert_mt_resumes_in_any_phase(bert_mt, step):
    """Its first phase has three steps, so the fifth is one of fine-tuning."""
    bert_mt(TECHNIQUES, out="unbroken")
    interrupted(bert_mt, step, TECHNIQUES)
    bert_mt(TECHNIQUES, monitor=(monitor := Recorder()))
    assert any(notice.startswith("Resuming") for notice in monitor.notices)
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
