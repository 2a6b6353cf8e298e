"""Encoders of other families, known and unknown, and the speed-ups that each gets."""

import json
import os
from pathlib import Path

import pytest
import torch
import transformers

import acrowiki
import tiny
from acrowiki.models.config_files import load_config
from acrowiki.models.encoder.hardware import Hardware
from acrowiki.models.encoder.network.scorer import Scorer
from acrowiki.models.encoder.speedups import only_used_embeddings, speed_up_scorer, speed_up_training
from tests.models.test_configs import CPU, example

NEWER = ["deberta-v2", "modernbert", "distilbert", "camembert"]


def scores(model):
    return [score for row in acrowiki.predict(model, "task/train.json") for score in row.scores.values()]


@pytest.mark.parametrize("family", [*NEWER, "electra", "albert"])
def test_it_learns_a_seeded_task(train, encoder, family):
    """By the encoder alone, since profiles would answer it whatever that learned."""
    settings = {"epochs": 6, "trained_layers": "all", "evidence": 0, "calibration": 0, "batch_size": 8}
    if family not in NEWER:  # with a layer more after the embeddings, they are unsteady at the usual rate
        settings |= {"learning_rate": 1e-3, "epochs": 10 if family == "albert" else 20}
    train(
        settings, config="cpu", encoder=encoder(family), labeled=tiny.write_task("task", tiny.rows(24, 0, ["CB", "PT"]))
    )
    unseen = tiny.write_task("task", tiny.rows(10, 1, ["CB", "PT"]), name="dev.json")
    acrowiki.predict("model", unseen, out="output.json")
    assert acrowiki.evaluate([(unseen, "output.json")]).accuracy >= 0.9  # chance is 0.5


@pytest.mark.parametrize("family", [*NEWER, "electra"])
def test_layers_are_cut_frozen_and_checkpointed(train, encoder, family):
    options = {"config": "gpu", "encoder": encoder(family)}
    train({"max_steps": 0}, out="untrained", **options)
    train({"max_steps": 2, "trained_layers": 1, "gradient_checkpointing": True}, **options)
    before, after = tiny.weights("untrained"), tiny.weights("model")
    moved = {name for name in before if not torch.equal(before[name], after[name])} - {"weight", "bias"}
    assert moved
    assert all(".1." in name for name in moved)
    train({"max_steps": 1, "layers": 1}, out="cut", **options)
    assert not [name for name in tiny.weights("cut") if ".1." in name]
    assert len(scores("cut")) == 102


@pytest.mark.parametrize("family", ["t5", "bert", *NEWER])
@pytest.mark.parametrize("pooling", ["first", "joined"])
def test_the_speedups_change_no_score(train, encoder, family, pooling):
    settings = {"max_steps": 3, "dropout": 0, "pooling": pooling}
    on, off = (train(settings | {"speedups": on}, encoder=encoder(family), out=str(on)) for on in (True, False))
    assert scores(on) == pytest.approx(scores(off), abs=1e-4)


@pytest.mark.parametrize(
    ("family", "speedups", "is_patched"), [("bert", True, True), ("bert", False, False), ("electra", True, False)]
)
@pytest.mark.parametrize("pooling", ["first", "span"])
def test_an_unknown_family_or_the_switch_leaves_the_encoder_as_it_is(encoder, family, speedups, is_patched, pooling):
    config = load_config("paper", {"speedups": speedups, "pooling": pooling})
    scorer = Scorer(str(encoder(family)), config, is_trained=False)

    def make_up():
        parts = [(type(own), set(vars(own)), len(own._forward_hooks)) for own in scorer.modules()]
        return parts, scorer.encoder.config._attn_implementation

    before = make_up()
    speed_up_scorer(scorer, CPU)
    speed_up_training(scorer.encoder, config, Hardware(CPU, bf16=True))
    with only_used_embeddings(scorer, scorer.inputs([example("bus")])):
        assert (make_up() != before) == is_patched


@pytest.mark.parametrize("family", ["distilbert", "modernbert", "camembert"])
def test_it_can_be_pretrained(encoder, family):
    options = {"labeled": tiny.write_task("task", tiny.rows(2)), "settings": tiny.FAST, "device": "cpu"}
    pretrained = acrowiki.pretrain(encoder=encoder(family), out="encoder", **options)
    assert acrowiki.train(encoder=pretrained.folder, config="simclad", out="model", **options).manifest["files"]


@pytest.mark.parametrize(
    ("family", "words", "advice"),
    [
        ("deberta-v2", ["--set=format=masked"], "cannot read the masked format. Use --set format=substituted"),
        ("albert", [], "no separate layers, so some cannot be frozen. Add --set trained_layers=all"),
        ("albert", ["--set=trained_layers=all", "--set=gradient_checkpointing=true"], "no gradient checkpointing"),
        ("electra", ["--set=adaptation_epochs=1"], "cannot pre-train"),
    ],
)
def test_a_setting_that_it_cannot_honour_gets_a_message(refused, encoder, family, words, advice):
    data = "--labeled", tiny.write_task("task", tiny.rows(1)), "--out", "model"
    assert advice in refused("train", *data, "--config=cpu", "--encoder", encoder(family), *words)


@pytest.mark.parametrize("kind", ["gpt2", "bart"])
def test_a_model_that_writes_text_is_refused(refused, kind):
    transformers.AutoConfig.for_model(kind).save_pretrained("writer")
    data = "--labeled", tiny.write_task("task", tiny.rows(1)), "--out", "model"
    assert "is made to write text" in refused("train", *data, "--encoder", "writer")


@pytest.mark.parametrize(("words", "read"), [(["Bank", "bank"], "Bank"), (["bank"], "bank")])
def test_a_bare_vocabulary_keeps_its_case_if_it_has_any(words, read):
    folder = tiny.save_encoder("bert", "bare")
    for path in folder.glob("tokenizer*"):
        path.unlink()
    marks = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    (folder / "vocab.txt").write_text("\n".join([*marks, *words, *"abcdefgh"]), encoding="utf-8")
    (tokenizer,) = Scorer("bare", load_config("paper", {}), is_trained=False).tokenizers
    assert tokenizer.hf_tokenizer.convert_ids_to_tokens(tokenizer.encode(["Bank"])[0]) == [read]


def test_loading_fetches_no_kernel_and_no_second_copy(encoder, monkeypatch):
    monkeypatch.delenv("DISABLE_SAFETENSORS_CONVERSION", raising=False)
    asked = []
    monkeypatch.setattr(transformers.PreTrainedModel, "set_use_kernels", lambda _, use, *__, **___: asked.append(use))
    Scorer(str(encoder("bert")), load_config("paper", {}), is_trained=False)
    assert (asked, os.environ["DISABLE_SAFETENSORS_CONVERSION"]) == ([False], "1")


def test_dropout_is_set_in_every_family(train, encoder):
    for family, name in ("distilbert", "attention_dropout"), ("modernbert", "mlp_dropout"), ("t5", "dropout_rate"):
        train({"max_steps": 0, "dropout": 0.25}, encoder=encoder(family))
        assert json.loads(Path("model/config.json").read_bytes())[name] == 0.25
