"""The shared task's metric, against cases worked out by hand."""

import json
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

import acrowiki
import tiny
from runs import write_json


def pair(folder, gold, predicted, dictionary=None):
    rows = [{"ID": str(n), "sentence": "An X.", "acronym": "X", "label": label} for n, label in enumerate(gold, 1)]
    answers = [{"ID": str(n), "label": label} for n, label in enumerate(predicted, 1)]
    return tiny.write_task(folder, rows, dictionary, "dev.json"), write_json(f"{folder}/output.json", answers[::-1])


@pytest.mark.parametrize(
    ("gold", "predicted", "precision", "recall", "f1", "accuracy"),
    [
        ("aab", "aab", 1, 1, 1, 1),
        ("ab", "ba", 0, 0, 0, 0),
        # b is never predicted, so its precision is 1: (3/4 + 1) / 2. Recall is (1 + 0) / 2.
        ("aaab", "aaaa", 7 / 8, 1 / 2, 7 / 11, 3 / 4),
        # z is no gold long form, so it has no term. Precision (1 + 1/2 + 1) / 3, recall (1/3 + 1 + 1/2) / 3.
        ("aaabcc", "abzbcz", 5 / 6, 11 / 18, 55 / 78, 1 / 2),
        ("aa", "zz", 1, 0, 0, 0),
    ],
)
def test_the_official_metric(gold, predicted, precision, recall, f1, accuracy):
    found = acrowiki.evaluate([pair("one", gold, predicted)])
    assert (found.precision, found.recall, found.f1, found.accuracy) == pytest.approx((precision, recall, f1, accuracy))


def test_labels_are_exact_strings_but_twins_have_their_own_accuracy():
    gold = ["central bank", "central bank", "central bank", "citizens band"]
    found = acrowiki.evaluate([pair("one", gold, ["central bank ", "Central Banks", "central bank", "central bank"])])
    assert (found.accuracy, found.twin_accuracy) == (1 / 4, 3 / 4)


def test_pooling_keeps_dictionaries_and_their_ids_apart(command):
    first = pair("one", "aaa", "aaa", {"X": ["a", "b"]})
    second = pair("two", "ac", "cc", {"X": ["a", "c"]})
    found = json.loads(command("evaluate", *first, *second, "--json").stdout)
    # Three long forms: one/a (1, 1), two/a (1, 0) and two/c (1/2, 1).
    assert [found[key] for key in ("precision", "recall", "accuracy")] == pytest.approx([5 / 6, 2 / 3, 4 / 5])
    assert [entry["accuracy"] for entry in found["files"]] == [1, 0.5]
    lines = command("evaluate", *first, *second).stdout.splitlines()
    assert lines[-1].split() == ["All", "5", "83.33", "66.67", "74.07", "80.00", "80.00"]


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ([{"ID": "1", "label": "a"}], "have no prediction: 2"),
        ([], "have no prediction: 1, 2"),
        ([{"ID": n, "label": "a"} for n in ("1", "2", 2)], "row 3 (ID 2): this ID is repeated"),
        ([{"ID": n, "label": "a"} for n in (1, 2, 7)], "dev.json: 7"),
        ([{"ID": 1, "label": "a"}, {"ID": 2}], "row 2 (ID 2): its label is missing"),
        ([{"label": "a"}, {"label": "b"}], "row 1: the prediction has no ID"),
        (["a", "b"], "row 1: not an object"),
    ],
)
def test_predictions_that_do_not_match_are_refused(refused, answers, cause):
    gold, output = pair("one", "ab", "ab")
    message = refused("evaluate", gold, write_json(output, answers))
    assert cause in message
    assert "output.json" in message


def test_gold_files_that_cannot_be_scored(refused):
    gold, output = pair("one", "ab", "ab")
    assert "has no partner" in refused("evaluate", gold, output, gold)
    assert "no row has a label" in refused("evaluate", write_json("test.json", [{"ID": 1}, {"ID": 2}]), output)
    assert "is repeated" in refused("evaluate", write_json("twice.json", [{"ID": 1, "label": "a"}] * 2), output)


def test_seen_acronyms_are_keyed_by_dictionary_and_need_no_torch(train):
    train(labeled=tiny.write_task("task", tiny.rows(2, acronyms=["CB"])))
    rows = tiny.rows(1)
    output = write_json("output.json", [row | {"label": "central bank"} for row in rows])
    other = [{"ID": row["ID"], "acronym": "CB", "label": "control board"} for row in rows]
    files = [tiny.write_task("task", rows, name="dev.json"), output]
    files += [tiny.write_task("other", other, {"CB": ["control board", "central bank"]}), output]
    script = "import sys; sys.modules['torch'] = None; from acrowiki.cli.main import main; main()"
    command = [sys.executable, "-c", script, "evaluate", *map(str, files), "--model", "model", "--json"]
    found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (found["seen"]["rows"], found["seen"]["accuracy"]) == (2, 0.5)
    assert (found["unseen"]["rows"], found["unseen"]["accuracy"]) == (12, 0)
    assert found["files"][1]["seen"] is None


def test_a_sheet_with_both_columns_is_scored_on_its_predictions(command):
    write_json("diction.json", {"X": ["a ", "b"]})
    Path("both.csv").write_text("ID,acronym,label,prediction\n1,X,b,c\n2,X,b,b\n", encoding="utf-8")
    result = command("evaluate", "both.csv", "both.csv", "--json")
    assert json.loads(result.stdout)["accuracy"] == 0.5
    assert "1 of its labels are not candidates" in result.stderr


def test_a_trimmed_gold_cell_means_the_dictionarys_spelling():
    write_json("diction.json", {"X": ["a ", "b"]})
    Path("gold.csv").write_text("ID,acronym,label\n1,X,a \n", encoding="utf-8")
    assert acrowiki.evaluate([("gold.csv", write_json("output.json", [{"ID": 1, "label": "a "}]))]).accuracy == 1


@pytest.fixture
def mistaken():
    """A gold file and its predictions, with three wrong rows in five."""
    cases = [
        ("007", "HR", 'Ça, "HR";\r\nencore\r.', "heart rate", "home run"),
        ("2", "CB", "=CB(1)", "central bank", "Central Banks"),
        ("3", "CB", "A CB.", "central bank", "central bank"),
        ("4", "PT", "A PT.", "public transport", "public transport"),
        ("5", "CB", "The CB.", "citizens band", "central bank"),
    ]
    rows = [dict(zip(["ID", "acronym", "sentence", "label", "prediction"], case, strict=True)) for case in cases]
    return tiny.write_task("task", rows, name="dev.json"), write_json("output.json", rows)


@pytest.mark.parametrize("suffix", [".csv", ".json", ".jsonl", ".parquet"])
def test_duckdb_opens_the_wrong_rows(mistaken, suffix):
    acrowiki.evaluate([mistaken], errors=f"errors{suffix}")
    table = duckdb.sql(f"from 'errors{suffix}'")
    assert table.columns == ["file", "id", "acronym", "sentence", "label", "answer", "twins"]
    gold = str(mistaken[0])
    formula = "'=CB(1)" if suffix == ".csv" else "=CB(1)"
    assert table.fetchall() == [
        (gold, "007", "HR", 'Ça, "HR";\r\nencore\r.', "heart rate", "home run", False),
        (gold, "2", "CB", formula, "central bank", "Central Banks", True),
        (gold, "5", "CB", "The CB.", "citizens band", "central bank", False),
    ]
    acrowiki.evaluate([pair("right", "ab", "ab")], errors=f"errors{suffix}")
    assert duckdb.sql(f"from 'errors{suffix}'").fetchall() == []


def test_the_worst_acronyms_are_named_and_json_stays_as_it_is(command, mistaken):
    lines = command("evaluate", *mistaken, "--errors", "errors.csv").stdout.splitlines()
    assert [" ".join(line.split()) for line in lines[4:]] == [
        "CB 2 3 central bank -> Central Banks",
        "HR 1 1 heart rate -> home run",
        "",
        "Wrong rows: 3 of 5, written to errors.csv",
    ]
    with_errors = command("evaluate", *mistaken, "--json", "--errors", "errors.csv")
    assert with_errors.stdout == command("evaluate", *mistaken, "--json").stdout
    assert "worst_acronyms" not in json.loads(with_errors.stdout)
    assert "heart rate -> home run" in with_errors.stderr


def test_errors_need_no_sentences_and_never_replace_an_input(refused, mistaken):
    for path in *mistaken, Path("task/diction.json"):
        before = path.read_bytes()
        assert "one of the inputs" in refused("evaluate", *mistaken, "--errors", path)
        assert path.read_bytes() == before
    assert "ends in .csv, .json" in refused("evaluate", *mistaken, "--errors", "errors.txt")
    bare = write_json("gold.json", [{"ID": 1, "label": "a"}]), write_json("answers.json", [{"ID": 1, "label": "b"}])
    assert acrowiki.evaluate([bare], errors="errors.parquet").worst_acronyms == ()
    assert duckdb.sql("select id, sentence, answer from 'errors.parquet'").fetchall() == [("1", None, "b")]
