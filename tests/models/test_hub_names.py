"""Where a command takes a model's folder, it takes a name on the Hugging Face Hub."""

import json
from pathlib import Path

import pytest

import acrowiki
import tiny
from model_hub import files_of
from runs import write_text

TEXT = "The CB raised its rates on loans of money."
PIPELINE = """
evaluate.dev = "task/train.json"
systems.theirs = { model = "team/tiny" }
systems.further = { init = "team/tiny", labeled = ["task/train.json"] }
"""


@pytest.fixture
def shared(model_hub):
    acrowiki.train(labeled=tiny.write_task("task", tiny.rows(6)), config="lexical", out="models/mine")
    model_hub.files = files_of(Path("models/mine"))
    acrowiki.predict("models/mine", "task/train.json", out="output.json")
    write_text("memo.txt", TEXT)
    return model_hub


@pytest.mark.parametrize(
    "words",
    [
        ("predict", "MODEL", "task/train.json", "--out", "again.json"),
        ("expand", "MODEL", TEXT),
        ("audit", "memo.txt", "--model", "MODEL"),
        ("evaluate", "task/train.json", "output.json", "--model", "MODEL"),
    ],
    ids=lambda words: words[0],
)
def test_it_is_downloaded_once_and_answers_as_its_folder_does(shared, command, words):
    def run(model):
        return command(*(model if word == "MODEL" else word for word in words))

    expected, first = run("models/mine"), run("team/tiny")
    assert (first.exit_code, first.stdout) == (expected.exit_code, expected.stdout)
    assert "Downloading the model team/tiny (0 MB)" in first.stderr
    shared.asked.clear()
    assert (run("team/tiny").output, shared.asked) == (expected.output, [])


def test_a_model_with_encoders_keeps_its_folders(model_hub, train, encoder):
    model = train({"second_encoder": str(encoder("roberta")), "max_steps": 1}, config="hdbert", encoder=encoder("bert"))
    model_hub.files = files_of(model)
    assert acrowiki.predict("team/tiny", "task/train.json") == acrowiki.predict(model, "task/train.json")


def test_training_and_pipelines_start_from_it(shared, command):
    write_text("mine.toml", PIPELINE)
    assert "team/tiny" in command("run", "mine.toml", "--dry-run").stdout.partition("Download")[2]
    assert shared.asked == []
    assert command("run", "mine.toml").stderr.count("Downloading the model team/tiny") == 1
    systems = json.loads(Path("runs/mine/results.json").read_text(encoding="utf-8"))["systems"]
    assert all(system["runs"][0]["pooled"]["accuracy"] > 0.9 for system in systems)
    later = acrowiki.train(init="team/tiny", labeled="task/train.json", out="later")
    assert later.manifest["first_stage"]["base"] == "lexical"


@pytest.mark.parametrize("name", ["models/nine", "modles/mine", "task/tiny", "./team/tiny", "a/team/tiny", "tiny"])
def test_what_looks_like_a_path_is_not_sent_to_the_hub(shared, refused, name):
    assert "no such folder" in refused("expand", name, TEXT)
    assert shared.asked == []


def test_a_name_that_is_no_model_of_ours_downloads_nothing(shared, refused):
    assert "is not a folder, and cannot be downloaded" in refused("expand", "team/other", TEXT)
    del shared.files["model.json"]
    assert "that repository has no model.json" in refused("expand", "team/tiny", TEXT)
    assert not [asked for asked in shared.asked if "/resolve/" in asked]
