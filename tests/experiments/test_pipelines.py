"""`acrowiki run`, and the shipped pipelines."""

import json
import os
import time
from pathlib import Path
from statistics import mean, stdev

import pytest

import acrowiki
import tiny
from acrowiki.datasets.trained_on import MODEL
from acrowiki.experiments import launch, systems, weak_data
from acrowiki.experiments.launch import train_in_processes
from acrowiki.io.locations import bundled
from runs import write_json
from tests.experiments.conftest import PIPELINE

SHIPPED = {
    "demo": 1,
    "did-w-help": 5,
    "did-w-help-t5": 2,
    "few-labels": 8,
    "in-field": 2,
    "simclad": 8,
    "table4": 10,
    "table5": 5,
    "table7": 6,
}
TESTED_ELSEWHERE = {"gladis", "table3", "teach-causal", "causal-and-cpu"}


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
    assert steps_written_since(before) == {"weak/en", "models/L+W_2", "predictions/L+W_2"}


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
        ("seeds=0,x", "seeds is '0,x', but must be a whole number of at least 0, or a list of such. Correct it there."),
        ("limit=true", 'limit is True, but must be a whole number of at least 1, or "none". Correct it there.'),
        ("valid=1", 'valid is 1, but must be a file, a fraction or "none"'),
        ("published={f2=1}", "system L, published: there is no setting 'f2'"),
        ("pretrain={epochs=0}", "system L, pretrain: epochs is 0"),
    ],
)
def test_a_mistake_is_reported_before_any_step(refused, run_words, change, cause):
    assert cause in refused(*run_words, "--set", change)
    assert not Path("runs/mine").exists()


def test_a_misspelt_key_in_the_file_is_placed(refused, run_words):
    Path("study/mine.toml").write_text(PIPELINE.replace("ns = 2", "nss = 2"), encoding="utf-8")
    assert "mine.toml, [systems.L+W_2]: there is no setting 'nss'. Did you mean 'ns'?" in refused(*run_words)


def results():
    return json.loads(Path("runs/mine/results.json").read_text(encoding="utf-8"))


def steps_written_since(before):
    return {"/".join(path.split("/")[2:4]) for path, when in written().items() if before.get(path) != when}


def as_if_other_code_trained(model):
    manifest = Path(model, MODEL.manifest)
    write_json(manifest, json.loads(manifest.read_text(encoding="utf-8")) | {"code": "other"})


def test_steps_of_other_code_are_reported_and_force_redoes_only_those(command, run_words, monkeypatch):
    words = *run_words, "--set", "seeds=0"
    assert "--force" not in command(*words).output
    as_if_other_code_trained("runs/mine/models/L/seed-0")
    monkeypatch.setattr(weak_data, "code_stamp", lambda module: "edited")
    monkeypatch.setattr(systems, "code_stamp", lambda module: "edited")
    before = written()
    outdated = ["weak/en", "models/L/seed-0", "predictions/L/seed-0/dev.json", "predictions/L+W_2/seed-0/dev.json"]
    for _ in range(2):  # keeping a step does not make it current
        kept = command(*words)
        assert results()["by_other_code"] == outdated
    assert written() == before
    assert f"other code made {', '.join(outdated)}. Add --force" in kept.stdout
    assert "was built by other code than today's, and is used as it is. Add --force" in kept.stderr
    assert "already built" not in kept.stderr
    assert "already predicted" not in kept.stderr

    assert "--force" not in command(*words, "--force").stdout
    assert results()["by_other_code"] == []
    assert steps_written_since(before) == {"weak/en", "models/L", "predictions/L", "predictions/L+W_2"}
    before = written()
    command(*words, "--force")
    assert written() == before


def test_steps_noted_with_no_stamp_are_redone_and_their_model_is_kept(command, run_words):
    words = *run_words, "--set", "seeds=0", "--set", "only=L+W_2"
    command(*words)
    record = Path("runs/mine/.work/steps.json")
    write_json(record, dict.fromkeys(json.loads(record.read_text(encoding="utf-8")), "a digest alone"))
    before = written()
    command(*words)
    assert results()["by_other_code"] == []
    assert steps_written_since(before) - {"weak/en"} == {"predictions/L+W_2"}


@pytest.mark.parametrize("config", ["lexical", "study/own.toml"])
def test_a_model_of_another_config_is_replaced_only_with_force(command, refused, run_words, config):
    own = Path("study/own.toml")
    own.write_text('base = "paper"\n', encoding="utf-8")
    words = *run_words, "--set", "seeds=0", "--set", "only=L"
    command(*words, "--set", f"config={own}")
    before = written()
    own.write_text('base = "lexical"\n', encoding="utf-8")
    words += "--set", f"config={config}", "--set", "encoder=none"
    assert "add --force to replace it, and lose the model" in refused(*words)
    assert written() == before
    command(*words, "--force")
    assert MODEL.read_manifest(Path("runs/mine/models/L/seed-0"))["settings"]["base"] == "lexical"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to catch")
def test_several_processes_save_when_stopped_and_resume_with_force(command, run_words, capfd, monkeypatch):
    words = *run_words, "--set=seeds=0", "--set=only=L+W_2", "--set=epochs=10", "--force"

    def interrupt_in_training(workers):
        while not list(Path("runs/mine").glob("models/*/*/.work/run-*/last-*")):
            assert all(worker.poll() is None for worker in workers)
            time.sleep(0.005)
        raise KeyboardInterrupt  # a real SIGINT is ignored where the tests run in the background

    monkeypatch.setattr(launch, "_wait_for_success", interrupt_in_training)
    assert command(*words, "--set=processes=2").exit_code != 0
    said = capfd.readouterr().err
    assert "2 processes" in said
    assert "Interrupted." in said  # by the process that saves
    assert "Resuming from the checkpoint" in command(*words).stderr
    assert results()["systems"][0]["runs"][0]["training"]["steps"] == 50


def test_a_pipeline_goes_on_when_its_processes_have_succeeded(command, run_words):
    """With no encoder, they start without torch."""
    changes = "processes=2", "seeds=0", "only=L+W_2", "config=lexical", "encoder=none"
    command(*run_words, *(f"--set={change}" for change in changes))
    assert results()["systems"][0]["counts"]["weak"] == 14


def test_a_process_that_fails_is_reported():
    with pytest.raises(acrowiki.AcrowikiError, match="model: training failed"):
        train_in_processes("train", 2, {"out": "model", "labeled": ["gone.json"]})


TWO_DICTIONARIES = """
train.model = "rule/first"
evaluate.dev = "dev.json"
systems.banks = { dictionaries = ["banks.json"] }
systems.radios = { dictionaries = ["radios.json"], against = "banks" }
systems.both = { ensemble = ["banks", "radios"], weights = [1, 2] }
"""


@pytest.fixture
def two_dictionaries():
    write_json("banks.json", {"CB": ["central bank", "citizens band"]})
    write_json("radios.json", {"CB": ["citizens band", "central bank"]})
    write_json("dev.json", [{"sentence": f"The CB lent {n}.", "acronym": "CB", "label": "central bank"} for n in "123"])
    Path("mine.toml").write_text(TWO_DICTIONARIES, encoding="utf-8")


def accuracies():
    return {system["name"]: system["runs"][0]["pooled"]["accuracy"] for system in results()["systems"]}


def test_each_system_is_scored_with_its_own_dictionary(command, two_dictionaries):
    assert "different candidates" not in command("run", "mine.toml").stdout
    assert accuracies() == {"banks": 1, "radios": 0, "both": 0}
    command("run", "mine.toml", "--set", "systems.both.weights=2,1")
    assert accuracies() == {"banks": 1, "radios": 0, "both": 1}


def test_systems_with_other_candidates_are_compared_but_not_averaged(command, refused, two_dictionaries):
    write_json("radios.json", {"CB": ["citizens band", "central bank", "code book"]})
    assert "averages banks and radios, but they have different candidates for 3 rows" in refused("run", "mine.toml")
    assert "different candidates in 3 rows" in command("run", "mine.toml", "--set", "only=radios").stdout
    accuracy = results()["comparisons"][0]["accuracy"]
    assert (accuracy["base"], accuracy["system"]) == (1, 0)


def test_a_label_that_a_systems_dictionary_lacks_is_not_taken_from_anothers(refused, two_dictionaries):
    write_json("radios.json", {"CB": ["citizens band", "code book"]})
    assert "'central bank' is not in the dictionary radios" in refused("run", "mine.toml", "--set", "only=radios")


def test_a_system_that_names_no_dictionary_takes_that_of_its_model_or_weak_data(command, encoder, two_dictionaries):
    write_json("radios.json", {"CB": ["citizens band", "central bank", "code book"]})
    tiny.write_dump("dump.xml", 1)
    text = f"""
    weak.en = {{ lang = "en", dumps = ["dump.xml"], dictionaries = ["radios.json"] }}
    train = {{ config = "paper", max_steps = 0, encoder = '{encoder()}' }}
    evaluate.dev = "dev.json"
    systems.L = {{ labeled = ["dev.json"], dictionaries = ["banks.json"] }}
    systems.counted = {{ model = "rule/frequent", weak = ["en"] }}
    systems.again = {{ model = "L" }}
    """
    Path("mine.toml").write_text(text, encoding="utf-8")
    command("run", "mine.toml", "--set", "device=cpu")
    for system, candidates in ("L", 2), ("counted", 3), ("again", 2):
        rows = json.loads(Path("runs/mine/predictions", system, "seed-0/dev.json").read_text(encoding="utf-8"))
        assert len(rows[0]["scores"]) == candidates


@pytest.mark.parametrize("name", sorted({path.stem for path in bundled("pipelines").glob("*.toml")} - TESTED_ELSEWHERE))
def test_every_shipped_pipeline_runs_when_shrunk(command, encoder, home, name):
    """The cache holds a stand-in for SDU-22, with a dictionary of its own in each category."""
    for category in "english/legal", "english/scientific", "french", "spanish":
        for split in "train", "dev":
            dictionary = tiny.DICTIONARY | {"XX": [category, "other"], "AI": ["artificial intelligence", "avian flu"]}
            dictionary["IA"] = ["intelligence artificielle", "insémination artificielle"]
            tiny.write_task(home / "sdu22" / category, tiny.rows(1), dictionary, f"{split}.json")
    changes = [f"encoder={encoder('bert' if name == 'simclad' else 't5')}", "max_steps=1", "seeds=0", "limit=2"]
    changes += [f"systems.hdBERT.second_encoder={encoder('roberta')}" if name == "simclad" else "weak.dumps=sample"]
    result = command("run", name, *(f"--set={change}" for change in changes))
    assert result.exit_code == 0, result.stderr
    entries = json.loads(Path("runs", name, "results.json").read_text(encoding="utf-8"))["systems"]
    assert len(entries) == SHIPPED[name]
    for system in entries:
        assert system["name"] in result.stdout
        assert system["name"] in ("rule", "ensemble") or system["runs"][0]["training"]["steps"] == 1
        assert system["uses_weak"] == ("W" in system["name"] or system["name"].endswith("xlarge") * (name == "table7"))
    assert name != "did-w-help" or all(line in result.stdout for line in ("L+W_10 against L: ", "W_10 against rule: "))
    assert name != "table5" or all(figure in result.stdout for figure in ("17,254", "40.6%", "21.6%"))
