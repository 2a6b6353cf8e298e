"""`pretrain`: the teacher, the student, and the folder that it writes."""

import json
from pathlib import Path

import pytest
import torch
import transformers
from safetensors.torch import load_file

import acrowiki
import tiny
from acrowiki.models.encoder.training.pretraining import PhraseContrast
from runs import Recorder, interrupted


@pytest.fixture
def pretrain(encoder):
    def run(settings=None, family="bert", **options):
        if "labeled" not in options and "weak" not in options:
            options["labeled"] = tiny.write_task("task", tiny.rows(6))
        options = {"out": "encoder", "device": "cpu", "encoder": encoder(family)} | options
        return acrowiki.pretrain(settings=tiny.FAST | (settings or {}), **options)

    return run


@pytest.fixture
def objectives(monkeypatch):
    """Each that is made, with a copy of its teacher's first weights."""
    made, make = [], PhraseContrast.__init__

    def noting(self, *arguments):
        make(self, *arguments)
        made.append((self, {name: weight.clone() for name, weight in self.teacher.state_dict().items()}))

    monkeypatch.setattr(PhraseContrast, "__init__", noting)
    return made


def two_sentence_rows():
    return [row | {"sentence": f"We saw the new doctor. {row['sentence']}"} for row in tiny.rows(4)]


def test_the_teacher_never_changes_and_the_student_does(pretrain, objectives, encoder):
    pretrain({"epochs": 2})
    ((objective, first),) = objectives
    teacher, student = objective.teacher.state_dict(), objective.student.state_dict()
    assert all(torch.equal(teacher[name], weight) for name, weight in first.items())
    assert not any(module.training for module in objective.teacher.modules())
    name = "encoder.layer.0.output.dense.weight"
    assert torch.equal(teacher[name], load_file(encoder("bert") / "model.safetensors")[f"bert.{name}"])
    assert not torch.equal(student[name], teacher[name])
    assert torch.equal(student[name], load_file("encoder/model.safetensors")[f"bert.{name}"])


def test_the_student_learns_to_pick_the_right_phrase(pretrain):
    """In sentences that it has not seen. Chance is 43%."""
    data = {"labeled": tiny.write_task("task", tiny.rows(40))}
    data["valid"] = tiny.write_task("task", tiny.rows(10, seed=1), name="held.json")
    before = pretrain({"max_steps": 1, "learning_rate": 1e-9}, **data).manifest["training"]["best"]
    after = pretrain({"epochs": 8, "dropout": 0}, **data).manifest["training"]["best"]
    assert before["valid"]["accuracy"] < 0.65
    assert after["valid"]["accuracy"] > 0.9


@pytest.mark.parametrize("family", ["bert", "roberta", "xlm-roberta"])
def test_train_takes_the_folder_as_its_encoder(pretrain, train, family):
    folder = pretrain(family=family).folder
    model = train({"max_steps": 0}, config="simclad", encoder=folder)
    name = "encoder.layer.1.output.dense.weight"
    (theirs,) = (weight for key, weight in load_file(folder / "model.safetensors").items() if key.endswith(name))
    assert torch.equal(tiny.weights(model)[name], theirs)
    assert json.loads((folder / "encoder.json").read_text(encoding="utf-8"))["format_version"] == 1


def test_it_reads_weak_data_alone_or_with_labels(pretrain, build):
    weak = build(tiny.write_dump("dump.xml", 3), tiny.DICTIONARY).folder
    alone, both = pretrain(weak=weak), pretrain(weak=weak, labeled=tiny.write_task("task", tiny.rows(6)), out="both")
    assert [run.manifest["training"]["steps"] for run in (alone, both)] == [2, 4]  # of 21 rows, and of 63


def test_nsp_needs_the_head_and_neighbouring_sentences(pretrain, encoder):
    torch.manual_seed(0)
    transformers.BertForPreTraining.from_pretrained(encoder("bert")).save_pretrained("whole")
    transformers.AutoTokenizer.from_pretrained(encoder("bert")).save_pretrained("whole")
    paired, name = tiny.write_task("paired", two_sentence_rows()), "cls.seq_relationship.weight"
    for options, rows, said in (
        ({"labeled": paired}, 0, "the encoder has no such head"),
        ({"encoder": "whole"}, 0, "the rows hold no neighbouring sentences"),
        ({"encoder": "whole", "labeled": paired}, 28, "NSP for the 28 rows"),
    ):
        run = pretrain(**options, force=True, monitor=(monitor := Recorder()))
        assert (run.manifest["next_sentence_rows"], said in "".join(monitor.notices)) == (rows, True)
        if "encoder" in options:
            heads = (load_file(Path(folder, "model.safetensors"))[name] for folder in ("whole", "encoder"))
            assert torch.equal(*heads) == (not rows)


def test_it_resumes_to_the_same_weights(pretrain):
    pretrain({"epochs": 3}, out="unbroken")
    interrupted(pretrain, 4, {"epochs": 3})
    pretrain({"epochs": 3}, monitor=(monitor := Recorder()))
    assert any(notice.startswith("Resuming") for notice in monitor.notices)
    assert Path("encoder/model.safetensors").read_bytes() == Path("unbroken/model.safetensors").read_bytes()


@pytest.mark.parametrize("words", [["pretrain"], ["train", "--config", "bert-mt"]])
def test_an_encoder_with_no_mask_token_is_refused(refused, encoder, words):
    labeled = tiny.write_task("task", tiny.rows(2))
    assert "has no mask token" in refused(*words, "--labeled", labeled, "--encoder", encoder("t5"), "--out", "out")


def test_an_encoder_is_not_yet_a_model(pretrain, refused):
    pretrain()
    assert "--encoder" in refused("predict", "encoder", "task/train.json", "--out", "output.json")
