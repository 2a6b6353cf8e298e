"""`expand`, its confidence, and the guide that leads to it."""

import io
import json
import math
import re
import tracemalloc
from pathlib import Path

import pytest
from click.testing import CliRunner

import acrowiki
import tiny
from acrowiki.cli.main import acrowiki as commands
from acrowiki.datasets.example import Example
from acrowiki.datasets.split import spare
from acrowiki.documents.streaming import parts
from acrowiki.evaluation.confidence import calibration_error, fit_temperature, likeliest_meaning
from runs import Recorder, write_json, write_text

LEARNS = tiny.FAST | {"epochs": 6, "trained_layers": "all", "evidence": 0}
"""With no profiles, so that each sentence is judged alone. test_lexical.py has the others."""


@pytest.fixture(scope="module")
def model(encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("expand")
    labeled = tiny.write_task(folder / "task", tiny.rows(40), tiny.DICTIONARY | {"UN": ["United Nations"]})
    options = {"config": "cpu", "encoder": encoder("bert"), "settings": LEARNS, "device": "cpu"}
    return acrowiki.train(labeled=labeled, out=folder / "model", **options).folder


def answers(model, text, **options):
    return [(text[row.start : row.end], row.long_form, row.source) for row in acrowiki.expand(model, text, **options)]


def test_each_acronym_gets_the_long_form_of_its_own_sentence(model):
    text = "😀 Then the CB money loans came. Then trucks radio CB came.\n\nUNs, a UN-led ECB, cb, CBC, www.a.org/UN"
    assert answers(model, text) == [
        ("CB", "central bank", "model"),
        ("CB", "citizens band", "model"),
        ("UNs", "United Nations", "dictionary"),
        ("UN", "United Nations", "dictionary"),
    ]
    assert answers(model, "") == answers(model, "Nothing here.") == []


def test_a_definition_comes_first_and_holds_until_the_next(model):
    text = "Then CB money loans came. The Citizens Bands (CBs) are old. " + "So on. " * 5000
    text += "A CB. Our code book (CB) is new. A CB."
    assert [row[1:] for row in answers(model, text, min_confidence=1)] == [
        *[("citizens band", "document")] * 3,
        *[("code book", "document")] * 2,
    ]


def test_two_letters_that_are_not_listed_hold_only_from_their_definition(model):
    text = "Then CB money loans came.\n\nThanks, Carl Berg (CB)"
    assert [row[1] for row in answers(model, text)] == ["central bank", "Carl Berg"]


def test_code_and_link_targets_are_left_alone(model):
    assert answers(model, "UN_LIST, `UN=1`, [it](docs/UN.md)\n```sh\nexport UN\n```\n") == []
    assert len(answers(model, "_UN_, [UN](a.md)")) == 2


def test_words_that_end_differently_are_two_meanings(model):
    terms = write_json("new.json", {"EP": ["Employee Portal", "Employer Portal"]})
    (found,) = acrowiki.expand(model, "The EP came.", dictionaries=terms)
    assert (found.source, found.confidence < 1) == ("model", True)


def test_weak_data_adds_its_dictionary_to_that_of_a_model_with_profiles(model, build, refused):
    own = build("The United Nations met.", {"UN": ["United Nations"]}).folder
    with_profiles = acrowiki.train(weak=own, config="lexical", out="lexical").folder
    weak = build("The code book came.", {"CB": ["code book"]}).folder
    assert [row[0] for row in answers(with_profiles, "The UN and a CB.")] == ["UN"]
    assert [row[0] for row in answers(with_profiles, "The UN and a CB.", weak=weak)] == ["UN", "CB"]
    assert "does not read --weak" in refused("expand", model, "A CB.", "--weak", weak)


def test_doubt_a_new_glossary_and_the_mark_for_no_example(model, command):
    text = "Then the CB money loans came."
    (sure,) = acrowiki.expand(model, text)
    assert 0.5 < sure.confidence < 1
    assert sure.had_examples
    assert command("expand", model, text, "--min-confidence", 1).stdout == text.replace("CB", "CB [don't know]") + "\n"
    write_json("new.json", {"CB": ["cold beer", "code book"]})
    printed = command("expand", model, text, "--dictionary", "new.json").stdout
    assert re.fullmatch(r"Then the CB \[co\w+ b\w+, \d+%, no example\] money loans came.\n", printed)
    assert command("expand", model, "A code book (CB) is a CB.").stdout == "A code book (CB) is a CB [code book].\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_and_standard_input_as_people_save_them(model, command, encoding):
    content = "Été à l’UN.\r\nLes UNs.\r\n".encode(encoding)
    Path("a.txt").write_bytes(content)
    piped = CliRunner().invoke(commands, ["expand", str(model)], input=content)
    assert piped.stdout_bytes == "Été à l’UN [United Nations].\r\nLes UNs [United Nations].\r\n".encode()
    rows = list(map(json.loads, command("expand", model, "--file", "a.txt", "--json").stdout.splitlines()))
    assert [(row["acronym"], row["start"], row["end"]) for row in rows] == [("UN", 8, 10), ("UN", 17, 20)]


def test_what_is_refused(model, refused):
    Path("a.docx").write_bytes(b"PK\x03\x04")
    Path("mixed.txt").write_bytes("é é é\n".encode() + "é".encode("cp1252") + b" UN")
    assert "damaged" in refused("expand", model, "--file", "a.docx")
    assert "mixed.txt, line 2" in refused("expand", model, "--file", "mixed.txt")
    assert "no such file" in refused("expand", model, "--file", "absent.txt")
    assert "either" in refused("expand", model, "A CB.", "--file", "mixed.txt")
    assert "write 0.8" in refused("expand", model, "A CB.", "--min-confidence", 80)


@pytest.mark.parametrize("unit", ["The UN met.\r\n\r\n", "The UN met here. ", "the UN ", "UN,", "x"])
def test_parts_are_bounded_and_cut_no_word(unit):
    text = unit * (70_000 // len(unit))
    found = list(parts(io.StringIO(text, newline="")))
    assert "".join(part for _, part in found) == text
    assert all(len(part) <= 20_000 and text.startswith(part, offset) for offset, part in found)
    assert sum(part.count("UN") for _, part in found) == text.count("UN")


def test_memory_does_not_grow_with_the_document(model):
    expander, peaks = acrowiki.Expander(model), []
    for lines in 100, 1000:
        path = write_text("a.txt", f"The UN met{' again' * 70}. " * lines)
        tracemalloc.start()
        assert sum(1 for _ in expander.expand(file=path)) == lines
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] - peaks[0] < 200_000  # the second file is 390,000 bytes longer


def example(right, candidates=("old", "new"), acronym="CB", article="", sentence="CB"):
    return Example("1", "terms", acronym, right, candidates, sentence, 0, 2, article)


def test_confidence_by_hand():
    # A model that is always sure by 4 logits, and right 3 times in 4, needs 4 / T = ln 3.
    rows = [example("old")] * 3000 + [example("new")] * 1000
    assert fit_temperature(rows, [[4, 0]] * 4000) == pytest.approx(4 / math.log(3), rel=0.02)
    logits = [2 * math.log(share) for share in (4, 3.5, 2.5)]
    assert likeliest_meaning(("code book", "central bank", "Central Banks"), logits, 2) == (1, pytest.approx(0.6))
    assert calibration_error([0.95, 0.95, 0.55, 0.55], [True, False, True, True]) == pytest.approx(0.45)


def test_rows_for_calibration_are_held_out(model, train):
    manifest = json.loads(Path(model, "model.json").read_bytes())
    assert (manifest["calibration"]["rows"], manifest["data"]["counts"]["(total)"]["labeled"]) == (28, 252)
    rest, held = spare([example("old", acronym=f"A{n // 2}", sentence=f"CB {n}") for n in range(600)], 20)
    assert len(held) == 20
    assert {row.acronym for row in rest}.isdisjoint(row.acronym for row in held)
    rest, held = spare([example(f"form {min(n, 90)}", article=str(n // 2), sentence=f"CB {n}") for n in range(400)], 40)
    assert held
    assert len({row.long_form for row in rest}) == 91
    acrowiki.expand(train({"max_steps": 1}), "A CB.", monitor=(monitor := Recorder()))
    assert "not calibrated" in monitor.warnings[0]


def test_a_glossary_of_single_long_forms_trains_and_expands(train, build):
    weak = build("The central bank met. Her heart rate rose.", {"CB": ["central bank"], "HR": ["heart rate"]}).folder
    assert answers(train(config="cpu", weak=weak), "An HR.") == [("HR", "heart rate", "dictionary")]
