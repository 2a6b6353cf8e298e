"""Files in the formats of GLADIS and SciAD, and dictionaries with counts."""

import json
from pathlib import Path

import pytest

import acrowiki
from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.read import read_questions
from acrowiki.datasets.trained_on import read_trained_on
from acrowiki.dictionary.choose import joined_dictionary, load_dictionaries
from runs import Recorder, write_json, write_text

BOARD, BOLT = "Harbour Safety Board", "high-strength bolt"
COUNTED = {"HSB": [[BOLT, 2], [BOARD, 3], [BOLT, 2]], "Hsb": [[BOLT, 0.5]]}


def gladis_row(tokens, label=BOARD, **changes):
    return {"index": 7, "short_term": "HSB", "long_term": label, "type": "uad", "tokens": tokens.split()} | changes


def write_gladis(*rows, path="port_valid.json", dictionary="port_dict.json"):
    write_json(dictionary, COUNTED)
    write_text(path, "".join(json.dumps(row) + "\n" for row in rows))
    return path


def questions(path):
    return read_questions(Path(path), DictionarySet(), [], acrowiki.Monitor())


@pytest.mark.parametrize(
    ("tokens", "before", "after"),
    [
        ("in may , the __ABB__ ( a board ) met .", "in may, the ", " (a board) met."),
        ("The HSBs and the HSB 's chair did n't .", "The HSBs and the ", "'s chair didn't."),
        ('A " non - HSB " view : 5 % of $ 3 [ sic ] ?', 'A "non-', '" view: 5% of $3 [sic]?'),
        ("The `` HSB -led '' ships ' crews and / or -3", 'The "', "-led\" ships' crews and/or -3"),
        ("Two pre-HSB rules", "Two pre-", " rules"),
        ("hsb , __ABB__ and __ABB__", "hsb, ", " and HSB"),
    ],
)
def test_tokens_become_a_natural_sentence(tokens, before, after):
    [row] = questions(write_gladis(gladis_row(tokens)))
    assert (row.id, row.sentence, row.start, row.end) == (7, f"{before}HSB{after}", len(before), len(before) + 3)


@pytest.mark.parametrize("position", [3, "3"])
def test_sciad_gives_the_position(position):
    write_json("diction.json", {"HSB": [BOARD, BOLT]})
    rows = [{"acronym": position, "expansion": BOLT, "id": "DEV-1", "tokens": ["HSB", "(", "one", "HSB", ")"]}]
    [row] = questions(write_json("dev.json", rows))
    assert (row.id, row.sentence, row.start, row.counts) == ("DEV-1", "HSB (one HSB)", 9, ())
    answers = write_json("answers.json", [{"id": "DEV-1", "prediction": BOLT}])
    assert acrowiki.evaluate([("dev.json", answers)]).accuracy == 1


def test_the_dictionary_is_found_in_the_folders_of_gladis():
    path = write_gladis(gladis_row("HSB"), path="test_set/port_test.json", dictionary="dict/port_dict.json")
    [row] = questions(path)
    assert (row.candidates, row.counts) == ((BOLT, BOARD), (4, 3))


def test_repeated_ids_and_an_unlisted_label(command):
    """Such a row is scored, as wrong, and is not trained on."""
    path = write_gladis(gladis_row("An HSB broke", BOLT), gladis_row("The HSB met"), gladis_row("HSB", "hot air"))
    command("predict", "rule/frequent", path, "--out", "out.json")
    assert acrowiki.evaluate([(path, "out.json")]).accuracy == pytest.approx(1 / 3)
    monitor = Recorder()
    acrowiki.train(labeled=[path], config="lexical", valid="none", out="model", monitor=monitor)
    assert any("1 of 3 rows are left out" in warning and "line 3" in warning for warning in monitor.warnings)
    assert read_trained_on(Path("model")).dictionaries[0].counts["HSB"] == {BOLT: 4, BOARD: 3}


def test_counts_can_be_ignored(refused):
    path = write_gladis(gladis_row("HSB"))
    assert acrowiki.predict("rule/frequent", path)[0].scores == {BOLT: 4 / 7, BOARD: 3 / 7}
    assert "nothing to count" in refused("predict", "rule/frequent", path, "--no-counts", "--out", "out.json")
    assert "port_dict.json" in refused("predict", "rule/first", path, "--out", "port_dict.json", "--force")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (gladis_row("HSB") | {"tokens": "The HSB"}, "its tokens are not a JSON list"),
        (gladis_row("HSB") | {"tokens": ["HSB", 3]}, "its tokens are not a JSON list"),
        (gladis_row("No such word"), "is not in its sentence"),
        (gladis_row("HSB", short_term=0), "its acronym is 0"),
        ({"tokens": ["HSB"]}, "its acronym is missing"),
        ({"tokens": ["HSB"], "acronym": 1}, "one of its 1 tokens"),
        ({"tokens": ["HSB"], "acronym": -1}, "its acronym is -1"),
    ],
)
def test_a_bad_row_is_named(row, cause):
    with pytest.raises(acrowiki.AcrowikiError, match=f"port_valid.json, line 2.*{cause}"):
        questions(write_gladis(gladis_row("HSB", index=1), row))


@pytest.mark.parametrize(
    ("cell", "count"), [("1200.0", 1200), ("1,200", 1200), ("1.200", 1200), ("1 200", 1200), ("2,5", 0), ("-3", 0)]
)
def test_a_count_in_a_sheet_is_a_whole_number_or_gets_a_warning(cell, count):
    monitor = Recorder()
    sheet = write_text("sheet.csv", f"acronym;long_form;count\nHSB;{BOARD};{cell}\nHSB;{BOLT};1\n")
    assert load_dictionaries([sheet], None, monitor)[0].counts_of("HSB") == (count, 1)
    assert any("line 2 (HSB): Its count is not" in warning for warning in monitor.warnings) == (not count)


def test_counts_of_several_formats_are_joined():
    sheet = write_text("sheet.csv", f"acronym,long_form,Count\nHSB,{BOARD},10\nHSB,hot soup bowl,many\n")
    pairs = write_text("pairs.yaml", f"HSB:\n  - [{BOARD}, 100]\n")
    mined = write_text("mined.csv", f"acronym,long_form,articles\nHSB,{BOLT},1000\n")
    monitor = acrowiki.Monitor()
    loaded = load_dictionaries([write_json("a.json", COUNTED), sheet, pairs, mined], None, monitor)
    joined = joined_dictionary(loaded, monitor)
    assert joined.counts == {"HSB": {BOLT: 4, BOARD: 113}, "Hsb": {BOLT: 0.5}}
    assert joined.counts_of("HSB") == (4, 113, 0)
