"""`acrowiki run`, and the shipped pipelines."""

import json
from pathlib import Path
from statistics import mean, stdev

import pytest

import acrowiki
import tiny
from acrowiki.locations import bundled

SHIPPED = {"demo": 1, "did-w-help": 5, "few-labels": 8, "simclad": 8, "table4": 10, "table5": 5, "table7": 6}
PIPELINE = """
seeds = [0, 1]

[weak.en]
lang = "en"
dumps = ["dump.xml"]
dictionaries = ["task/diction.json"]
ns = 3

[train]
labeled = ["task/train.json"]
config = "paper"
epochs = 1
learning_rate = 3e-3

[systems.L]

[systems."L+W_2"]
weak = ["en"]
ns = 2
published = { f1 = 50.5, weak_rows = 1234 }

[evaluate]
dev = "task/dev.json"
"""


@pytest.fixture
def run_words(encoder):
    """The pipeline lies in a folder of its own, since its paths start from there."""
    tiny.write_task("study/task", tiny.rows(2))
    tiny.write_task("study/task", tiny.rows(3, seed=1), name="dev.json")
    tiny.write_dump("study/dump.xml", 4)
    Path("study/mine.toml").write_text(PIPELINE, encoding="utf-8")
    return "run", "study/mine.toml", "--set", f"encoder={encoder()}", "--set", "device=cpu"


def written():
    files = (path for path in Path("runs/mine").glob("*/*/**/*") if path.is_file() and ".work" not in path.parts)
    return {path.as_posix(): path.stat().st_mtime_ns for path in files}


def test_the_table_gives_the_mean_and_deviation_of_what_evaluate_gives(command, run_words):
    lines = command(*run_words).stdout.splitlines()
    outputs = [f"runs/mine/predictions/L+W_2/seed-{seed}/dev.json" for seed in (0, 1)]
    scores = [100 * acrowiki.evaluate([("study/task/dev.json", output)]).f1 for output in outputs]
    row, counts = (line.split() for line in lines if line.startswith("L+W_2"))
    assert (row[1:4], row[-1]) == ([f"{mean(scores):.2f}", "±", f"{stdev(scores):.2f}"], "50.50")
    assert counts == ["L+W_2", "14", "14", "1,234", "0.0%"]


def test_finished_steps_are_skipped_and_changed_ones_are_not(command, run_words):
    first, before = command(*run_words, "--set", "seeds=0"), written()
    assert (command(*run_words, "--set", "seeds=[0]").stdout.split("\n\n")[1:], written()) == (
        first.stdout.split("\n\n")[1:],
        before,
    )
    tiny.write_dump("study/dump.xml", 4, seed=5)
    command(*run_words, "--set", "seeds=0")
    changed = {"/".join(path.split("/")[2:4]) for path, time in written().items() if before.get(path) != time}
    assert changed == {"weak/en", "models/L+W_2", "predictions/L+W_2"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("epoch=1", "Did you mean 'epochs'?"),
        ("train.batch_size=0", "batch_size is 0"),
        ("systems.M.ns=1", "there is no step 'M'"),
        ("only=L+W2", "Did you mean 'L+W_2'?"),
        ("weak.en.recipe=pure", "no recipe 'pure'"),
        ("systems.L+W_2.ns=9", "asks for W_9"),
        ("systems.L+W_2.weak=fr", "no earlier step 'fr'"),
        ("systems.L+W_2.encoder=study", "does not hold a whole encoder"),
        ("evaluate.dev=gone.json", "gone.json: no such file"),
        ("evaluate.../dev=dev.json", "names a folder"),
        ("weak.dumps=gone.xml", "[weak.en]: gone.xml: no such file"),
        ("seeds=[]", "seeds is empty"),
    ],
)
def test_a_mistake_is_reported_before_any_step(refused, run_words, change, cause):
    assert cause in refused(*run_words, "--set", change)
    assert not Path("runs/mine").exists()


def test_a_misspelt_key_in_the_file_is_placed(refused, run_words):
    Path("study/mine.toml").write_text(PIPELINE.replace("ns = 2", "nss = 2"), encoding="utf-8")
    assert "mine.toml, [systems.L+W_2]: there is no setting 'nss'. Did you mean 'ns'?" in refused(*run_words)


def test_a_pipeline_trains_in_several_processes(command, run_words):
    command(*run_words, "--set", "processes=2", "--set", "seeds=0", "--set", "only=L+W_2", "--set", "max_steps=none")
    (system,) = json.loads(Path("runs/mine/results.json").read_text(encoding="utf-8"))["systems"]
    assert system["runs"][0]["training"]["device"].endswith("2 processes")


@pytest.mark.parametrize("name", sorted(path.stem for path in bundled("pipelines").glob("*.toml")))
def test_every_shipped_pipeline_runs_when_shrunk(command, encoder, home, name):
    """The cache holds a stand-in for SDU-22, with a dictionary of its own in each category."""
    for category in "english/legal", "english/scientific", "french", "spanish":
        for split in "train", "dev":
            dictionary = tiny.DICTIONARY | {"XX": [category, "other"], "AI": ["artificial intelligence", "avian flu"]}
            tiny.write_task(home / "sdu22" / category, tiny.rows(1), dictionary, f"{split}.json")
    changes = [f"encoder={encoder('bert' if name == 'simclad' else 't5')}", "max_steps=1", "seeds=0", "limit=2"]
    changes += [f"systems.hdBERT.second_encoder={encoder('roberta')}" if name == "simclad" else "weak.dumps=sample"]
    result = command("run", name, *(f"--set={change}" for change in changes))
    assert result.exit_code == 0, result.stderr
    systems = json.loads(Path("runs", name, "results.json").read_text(encoding="utf-8"))["systems"]
    assert len(systems) == SHIPPED[name]
    for system in systems:
        assert system["name"] in result.stdout
        assert system["name"] in ("rule", "ensemble") or system["runs"][0]["training"]["steps"] == 1
        assert system["uses_weak"] == ("W" in system["name"] or system["name"].endswith("xlarge") * (name == "table7"))
    assert name != "did-w-help" or all(line in result.stdout for line in ("L+W_10 against L: ", "W_10 against rule: "))
    assert name != "table5" or all(figure in result.stdout for figure in ("17,254", "40.6%", "21.6%"))
