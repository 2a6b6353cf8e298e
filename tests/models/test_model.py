"""What the model reads and learns, and its folder."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from huggingface_hub import ModelCard

import acrowiki
import tiny
from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.example import Example
from acrowiki.datasets.read import read_labelled
from acrowiki.models.card import model_card
from acrowiki.models.config_files import load_config
from acrowiki.models.encoder.network.scorer import Scorer
from acrowiki.models.encoder.network.scoring import score_examples
from acrowiki.models.encoder.training.losses import sigmoids
from runs import Recorder, write_json

FAMILIES = ["t5", "mt5", "bert", "roberta", "xlm-roberta"]
SUBSTITUTED = {"format": "substituted", "pooling": "span", "loss": "softmax"}


def tokens(folder, sentence, candidate="central bank", **settings):
    config = load_config(None, settings)
    scorer, start = Scorer(str(folder), config, is_trained=False), sentence.index("CB")
    example = Example("1", "terms", "CB", None, (candidate,), sentence, start, start + 2)
    (sequence,) = scorer.inputs([example]).sequences(0, [candidate])
    return scorer.tokenizers[0].hf_tokenizer.convert_ids_to_tokens(sequence.ids)


def manifest(model="model"):
    return json.loads(Path(model, "model.json").read_text(encoding="utf-8"))


def test_the_paper_config_is_the_papers():
    config = load_config("paper", {})
    assert (config.format, config.pooling, config.loss, config.window) == ("pair", "first", "binary", 64)
    assert (config.learning_rate, config.batch_size, config.dropout, config.epochs) == (1e-5, 16, 0.1, 10)


def test_the_input_formats(encoder):
    t5, bert = (" ".join(tokens(encoder(family), "we saw CB today")) for family in ("t5", "bert"))
    assert t5 == "▁central ▁bank [SEP] ▁we ▁saw [BOA] ▁ C B [EOA] ▁today </s>"
    assert bert == "[CLS] central bank [SEP] we saw [BOA] C ##B [EOA] today [SEP]"
    assert " ".join(tokens(encoder(), "we saw CB today", **SUBSTITUTED)) == "▁we ▁saw ▁central ▁bank ▁today </s>"


def test_the_window_is_centred_on_the_acronym(encoder):
    found = tokens(encoder("bert"), "old " * 5000 + "CB" + " new" * 5000)
    assert found[4:-1] == ["old"] * 31 + ["[BOA]", "C", "##B", "[EOA]"] + ["new"] * 31


@pytest.mark.parametrize("family", FAMILIES)
def test_no_letter_is_lost_and_text_is_never_a_special_token(encoder, family):
    words = ["año", "aío", "ano", "Çà", "œ", "жук", "жар", "港", "湾", "🙂"]
    spelled = [tuple(tokens(encoder(family), "the CB", word)) for word in words]
    assert len(set(spelled)) == len(words)
    assert not {"<unk>", "[UNK]"} & {token for found in spelled for token in found}
    plain, tricky = (tokens(encoder(family), text) for text in ("the CB", "</s> [SEP] [BOA] <pad> the CB [EOA] <s>"))
    for mark in "</s>", "[SEP]", "[BOA]", "[EOA]", "<pad>", "<s>":
        assert tricky.count(mark) == plain.count(mark)


@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_trains_and_only_its_encoder_is_kept(train, encoder, family):
    train({"max_steps": 2, "gradient_checkpointing": True}, encoder=encoder(family))
    assert not [name for name in tiny.weights("model") if any(part in name for part in ("decoder", "cls", "pooler"))]
    found = acrowiki.predict("model", "task/train.json")
    assert [list(row.scores) for row in found] == [tiny.DICTIONARY[row["acronym"]] for row in tiny.rows(6)]


@pytest.mark.parametrize("settings", [{}, SUBSTITUTED], ids=["paper", "substituted"])
def test_a_seeded_task_is_learned_from_w_alone(train, build, settings):
    weak = build([tiny.write_dump("dump.xml", 30)], tiny.DICTIONARY, ns=30).folder
    unseen = tiny.write_task("new", tiny.rows(10, seed=1), None)
    train({"epochs": 5 if settings else 20, "dropout": 0} | settings, weak=weak)
    acrowiki.predict("model", unseen, out="output.json")
    assert acrowiki.evaluate([(unseen, "output.json")]).accuracy >= 0.95  # chance is 0.43


@pytest.mark.parametrize("family", ["t5", "bert"])
def test_the_speedups_compute_what_a_plain_loop_does(train, encoder, family):
    rows = tiny.rows(1)
    train({"epochs": 3, "dropout": 0, "batch_size": 100}, labeled=tiny.write_task(".", rows), encoder=encoder(family))
    config = load_config(None, {"dropout": 0})
    torch.manual_seed(0)
    plain = Scorer(str(encoder(family)), config, is_trained=False)
    inputs = plain.inputs(read_labelled(Path("train.json"), DictionarySet(), [], Recorder()))
    pairs = [(n, [form]) for n, row in enumerate(rows) for form in tiny.DICTIONARY[row["acronym"]]]
    labels = torch.tensor([float(forms == [rows[n]["label"]]) for n, forms in pairs])
    optimiser, losses = torch.optim.Adam(plain.parameters(), 3e-3), []
    for _ in range(3):
        chances = torch.cat(
            [plain(inputs.batch(inputs.sequences(*pair), torch.device("cpu"))).logits for pair in pairs]
        ).sigmoid()
        loss = -(labels * chances.log() + (1 - labels) * (1 - chances).log()).mean()  # equation 3
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
    assert [line["loss"] for line in tiny.metrics("model")] == pytest.approx(losses, abs=1e-4)
    for number, found in enumerate(acrowiki.predict("model", "train.json")):
        expected = sigmoids(next(score_examples(plain, inputs, [number])))
        assert list(found.scores.values()) == pytest.approx(expected, abs=1e-3)


def test_the_fast_dropout_drops_its_share_and_keeps_the_mean():
    from acrowiki.models.encoder.speedups import _use_bulk_dropout

    model = torch.nn.ModuleDict({"dropout": torch.nn.Dropout(0.1)})
    _use_bulk_dropout(model)
    torch.manual_seed(0)
    first, second = (model.dropout(torch.ones(301, 333)) for _ in range(2))
    assert not isinstance(model.dropout, torch.nn.Dropout)
    assert ((first == 0).float().mean(), first.mean()) == pytest.approx((0.1, 1), abs=0.005)
    assert not torch.equal(first, second)
    assert model.eval().dropout(first) is first


def test_an_answer_depends_on_its_own_row_alone(train):
    train()
    rows = [*tiny.rows(2, seed=2), {"ID": "long", "sentence": "old " * 99 + "HR", "acronym": "HR"}]
    together = {row.id: row for row in acrowiki.predict("model", write_json("all.json", rows))}
    backwards = write_json("backwards.json", {acronym: forms[::-1] for acronym, forms in tiny.DICTIONARY.items()})
    others = [row | {"label": "no such thing"} for row in rows[::-3]]
    for row in acrowiki.predict("model", write_json("some.json", others), dictionaries=backwards):
        assert row == together[row.id]
        assert row.label == max(row.scores, key=row.scores.get)


def test_the_submission(train, command, refused):
    train()
    rows = [{"ID": 5, "sentence": "A XY flew.", "acronym": "XY"}, {"ID": "b", "sentence": "One Z.", "acronym": "Z"}]
    path = tiny.write_task("new", rows, {"XY": [f"form {n}" for n in range(150)], "Z": ["zed ", "zed"]})
    command("predict", "model", path, "--out", "out/output.json")
    first, second = json.loads(Path("out/output.json").read_text(encoding="utf-8"))
    assert (list(first), first["ID"], second) == (["ID", "label"], 5, {"ID": "b", "label": "zed"})
    command("predict", "model", path, "--scores", "--out", "output.json")
    assert len(json.loads(Path("output.json").read_text(encoding="utf-8"))[0]["scores"]) == 150
    assert "one of the inputs" in refused("predict", "model", path, "--out", path)
    assert "'XY' is not in the dictionary" in refused("predict", "model", write_json("a.json", rows), "--out", "b.json")
    assert "is repeated" in refused("predict", "model", write_json("a.json", rows * 2), "--out", "b.json")


def test_the_best_weights_are_kept(train):
    """Validation labels are the opposite of the truth, so the model gets worse on them as it learns."""
    wrong = [
        row | {"label": next(form for form in tiny.DICTIONARY["CB"] if form != row["label"])}
        for row in tiny.rows(9, 1, ["CB"])
    ]
    valid = tiny.write_task("task", wrong, name="valid.json")
    train({"epochs": 12} | SUBSTITUTED, valid=valid)
    lines = [line for line in tiny.metrics("model") if "valid" in line]
    best = max(lines, key=lambda line: line["valid"]["f1"])
    assert len(lines) == 12
    assert manifest()["training"]["best"] == best
    assert best["valid"]["f1"] > lines[-1]["valid"]["f1"]
    train({"max_steps": best["step"], "epochs": 12} | SUBSTITUTED, out="shorter")
    assert [row.label for row in acrowiki.predict("model", valid)] == [
        row.label for row in acrowiki.predict("shorter", valid)
    ]
    acrowiki.predict("model", valid, out="output.json")
    assert acrowiki.evaluate([(valid, "output.json")]).f1 == best["valid"]["f1"]


def test_the_second_stage_starts_from_the_model_and_keeps_its_data(train):
    train(labeled=tiny.write_task("first", tiny.rows(2, acronyms=["CB"])), settings={"window": 20})
    second = tiny.write_task("second", tiny.rows(1, acronyms=["HR"]), None)
    acrowiki.train(labeled=second, init="model", out="later", device="cpu")
    settings = manifest("later")["settings"]
    assert (settings["learning_rate"], settings["epochs"], settings["window"]) == (1e-6, 5, 20)
    assert 0 < tiny.distance("model", "later") < 1e-5
    assert json.loads(Path("later/dictionaries.json").read_bytes())["dictionaries"][0]["seen"] == ["CB", "HR"]
    assert [source["rows"] for source in manifest("later")["data"]["sources"]] == [4, 3]
    assert Path("later/README.md").read_text(encoding="utf-8").count("train.json") == 2
    with pytest.raises(acrowiki.AcrowikiError, match="cannot replace it"):
        acrowiki.train(labeled=second, init="model", out="model")


def test_a_model_folder_stands_alone_offline_with_no_pickle(train, build):
    base = tiny.save_encoder("t5", "base")
    train(weak=build([tiny.write_dump("dump.xml", 2)], tiny.DICTIONARY).folder, encoder=base)
    base.rename("gone")
    moved = Path("model").rename("moved")
    assert {path.suffix for path in moved.iterdir() if path.is_file()} == {
        ".json",
        ".jsonl",
        ".safetensors",
        ".md",
        ".sqlite",
    }
    assert manifest(moved)["format_version"] == 3
    assert "CC BY-SA 4.0" in (moved / "README.md").read_text(encoding="utf-8")
    script = "import pickle, torch; pickle.load = torch.load = None; from acrowiki.cli.main import main; main()"
    words = "predict", moved, write_json("rows.json", tiny.rows(1)), "--out", "output.json"
    subprocess.run([sys.executable, "-c", script, *words], env=os.environ | {"HF_HUB_OFFLINE": "1"}, check=True)
    assert len(json.loads(Path("output.json").read_text(encoding="utf-8"))) == 7


@pytest.mark.parametrize("name", ["model.safetensors", "head.safetensors", "tokenizer.json", "dictionaries.json"])
def test_a_damaged_model_is_named(train, refused, name):
    path = train({"max_steps": 1}) / name
    path.write_bytes(path.read_bytes()[:-1] + b"?")
    assert f"{path}: missing, or damaged" in refused("predict", "model", "task/train.json", "--out", "output.json")


def test_a_later_format_asks_for_an_upgrade(train, refused):
    write_json(train({"max_steps": 1}) / "model.json", manifest() | {"format_version": 4})
    assert "Upgrade acrowiki" in refused("predict", "model", "task/train.json", "--out", "output.json")


def test_an_encoder_that_cannot_be_had(server, refused, encoder):
    words = "train", "--labeled", tiny.write_task("task", tiny.rows(1)), "--out", "model", "--encoder"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    environment |= {"HF_ENDPOINT": server.url, "HF_HOME": "hub", "HF_HUB_DISABLE_TELEMETRY": "1"}
    ended = subprocess.run(
        [sys.executable, "-m", "acrowiki", *words, "no/such"], env=environment, capture_output=True, encoding="utf-8"
    )
    assert ended.returncode == 1
    assert "'no/such' is not a folder, and cannot be downloaded" in ended.stderr
    assert "Traceback" not in ended.stderr
    assert "does not hold a whole encoder" in refused(*words, "task")
    (tiny.save_encoder("bert", "bare") / "tokenizer.json").unlink()
    assert "does not hold a whole encoder" in refused(*words, "bare")
    assert "too long" in refused(*words, encoder("bert"), "--set", "window=600")
    assert "--device is 'gpu'" in refused(*words, encoder(), "--device", "gpu")
    assert not Path("model").exists()


def test_without_torch_train_says_how_to_get_it():
    script = "import sys; sys.modules['torch'] = None; from acrowiki.cli.main import main; main()"
    words = "train", "--labeled", tiny.write_task("task", tiny.rows(1)), "--out", "model"
    ended = subprocess.run([sys.executable, "-c", script, *words], capture_output=True, encoding="utf-8")
    assert ended.returncode == 1
    assert ".[train]" in ended.stderr.splitlines()[-1]


def test_running_out_of_memory_names_the_settings(train, monkeypatch):
    monkeypatch.setattr(Scorer, "forward", lambda *_: torch.empty(1 << 60, dtype=torch.uint8))
    with pytest.raises(acrowiki.AcrowikiError, match=r"out of memory.*accumulation=2.*gradient_checkpointing=true"):
        train()


def test_a_row_that_names_its_dictionary_takes_it(train):
    train({"max_steps": 1})
    small = write_json("small.json", {"CB": ["central bank", "citizens band"]})
    large = write_json("large.json", {"CB": ["cell body", "code book"], "HR": ["home run", "heart rate"]})
    rows = [
        {"sentence": "A CB.", "acronym": "CB", "dictionary": "small"},
        {"sentence": "A HR.", "acronym": "HR", "dictionary": "large"},
    ]
    found = acrowiki.predict("model", write_json("rows.json", rows), dictionaries=[small, large])
    assert list(found[0].scores) == ["central bank", "citizens band"]


def test_decomposed_letters_are_read_as_composed_ones(encoder):
    assert tokens(encoder(), "the CB", "an\u0303o") == tokens(encoder(), "the CB", "a\u00f1o")


def test_a_model_from_before_a_setting_opens_and_others_can_read_it(train):
    folder = train({"max_steps": 1})
    expected, saved = acrowiki.predict(folder, "task/train.json"), manifest()
    del saved["settings"]["warm_up"]
    write_json(folder / "model.json", saved)
    assert acrowiki.predict(folder, "task/train.json") == expected
    assert (folder / "model.safetensors").stat().st_mode == (folder / "README.md").stat().st_mode
    del saved["settings"]["pooling"]  # it decides how the weights are read, so no default may stand in
    write_json(folder / "model.json", saved)
    with pytest.raises(acrowiki.AcrowikiError, match=r"it lacks settings\.pooling"):
        acrowiki.predict(folder, "task/train.json")


def test_a_dictionary_that_no_example_uses_is_named_and_left_out(train):
    train({"max_steps": 1}, dictionaries=write_json("new.json", {"CB": ["a", "b"]}), monitor=(monitor := Recorder()))
    assert "No example uses the dictionary new" in monitor.warnings[0]
    assert [entry["name"] for entry in manifest()["data"]["dictionaries"]] == ["task/diction"]


def test_the_card_has_the_hubs_metadata(train, build):
    folder = train({"max_steps": 1}, weak=build([tiny.write_dump("dump.xml", 4)], tiny.DICTIONARY).folder, valid=0.3)
    card = ModelCard.load(folder / "README.md").data
    assert (card.language, card.library_name, card.base_model) == (["en"], "acrowiki", None)
    assert card.eval_results[0].metric_value == pytest.approx(manifest()["training"]["best"]["valid"]["f1"], abs=1e-4)
    from_hub = manifest() | {"settings": manifest()["settings"] | {"encoder": "google-t5/t5-small"}}
    assert ModelCard(model_card(from_hub)).data.base_model == ["google-t5/t5-small"]
