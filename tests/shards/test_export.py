"""`export`."""

import csv
import json
from pathlib import Path

import pytest

import acrowiki
import dumps
from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.read import read_labelled
from runs import Recorder, write_json, write_text

TERMS = {"CB": ["central bank", "citizens band"], "HR": ["heart rate"]}
TEXT = '@Zoé 😀 said "CB, no" to the central bank. Her heart rate rose {} times.'


@pytest.fixture
def weak(build):
    return build([dumps.write(Path("dump.xml"), dumps.pages(*map(TEXT.format, range(10))))], TERMS)


@pytest.mark.parametrize(("to", "file"), [("sdu", "out/train.json"), ("jsonl", "out"), ("csv", "out")])
def test_each_format_reads_back_as_the_same_examples(command, weak, to, file):
    assert "20 rows" in command("export", weak.folder, "--to", to, "--out", "out").stdout
    rows = read_labelled(Path(file), DictionarySet(), [], Recorder())
    assert [(row.id, row.sentence, row.start, row.long_form, list(row.candidates)) for row in rows] == [
        (row["id"], row["sentence"], row["start"], row["long_form"], row["candidates"]) for row in weak.rows
    ]


def test_the_files_themselves(weak):
    for to, out in ("sdu", "task/all.json"), ("jsonl", "all.jsonl"), ("csv", "all.csv"):
        acrowiki.export(weak.folder, to=to, out=out)
    assert json.loads(Path("task/diction.json").read_bytes()) == TERMS
    assert set(json.loads(Path("task/all.json").read_bytes())[-1]) == {"sentence", "acronym", "label", "ID", "context"}
    assert list(map(json.loads, Path("all.jsonl").read_bytes().splitlines())) == weak.rows
    sheet = Path("all.csv").read_text(encoding="utf-8")
    assert sheet.startswith("\ufeffid,")
    assert next(csv.DictReader(sheet.splitlines()))["sentence"].startswith("'@Zoé")


def test_a_split_shares_no_document_though_plain_text_names_none(build):
    for number in range(10):
        write_text(f"docs/{number}.txt", f"The central bank met in {number}. The heart rate rose in {number}.")
    acrowiki.export(build(["docs"], TERMS).folder, to="sdu", out="task", split=0.3)
    train, dev = (
        [row["sentence"][-2] for row in json.loads(Path(f"task/{part}.json").read_bytes())] for part in ("train", "dev")
    )
    assert (len(train), len(dev)) == (14, 6)
    assert set(train).isdisjoint(dev)


def test_each_dictionary_gets_a_folder_of_the_task(build):
    names = [write_json("a.json", {"CB": ["central bank"]}), write_json("b.json", {"CB": ["code book"]})]
    written = acrowiki.export(build("The central bank has a code book.", names).folder, to="sdu", out="task")
    assert written.rows == {Path("task/a/train.json"): 1, Path("task/b/train.json"): 1}
    assert json.loads(Path("task/b/diction.json").read_bytes()) == {"CB": ["code book"]}


def test_what_is_refused(refused, build, weak):
    words = "export", weak.folder, "--to"
    assert "between 0 and 1" in refused(*words, "csv", "--out", "a.csv", "--split", "10")
    assert "one of the inputs" in refused(*words, "sdu", "--out", weak.folder / "manifest.json")
    write_json("task/diction.json", {"XY": ["mine"]})
    assert "not the dictionary of these rows" in refused(*words, "sdu", "--out", "task")
    assert [path.name for path in Path("task").iterdir()] == ["diction.json"]
    single = build(TEXT, TERMS).folder
    assert "one article" in refused("export", single, "--to", "csv", "--out", "a.csv", "--split", "0.5")


def test_an_old_dev_set_and_a_wrong_ending_are_pointed_out(command, refused, weak):
    command("export", weak.folder, "--to", "csv", "--out", "task", "--split", 0.3)
    assert "dev.csv is from an earlier export" in command("export", weak.folder, "--to", "csv", "--out", "task").stderr
    assert "writes .csv files" in refused("export", weak.folder, "--to", "csv", "--out", "rows.xlsx")
    assert list(acrowiki.export(weak.folder, to="csv", out="new/").rows) == [Path("new/train.csv")]


def test_a_label_with_an_outer_space_scores_the_same_from_csv(build):
    acrowiki.export(build("The central bank met.", {"CB": ["central bank "]}).folder, to="csv", out="rows.csv")
    acrowiki.predict("rule/first", "rows.csv", out="output.json")
    assert acrowiki.evaluate([("rows.csv", "output.json")]).accuracy == 1
