"""Labelled files, W_k and validation splits."""

import csv
import json
from pathlib import Path

import pytest

import acrowiki
import tiny
from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.mixture import read_mixture
from runs import Recorder, write_json

ROW = {"ID": "7", "sentence": "The CB met.", "acronym": "CB", "label": "central bank"}


def mix(labeled=(), weak=(), ns=None, dictionaries=(), valid=None):
    return read_mixture(labeled, weak, ns, dictionaries, valid, DictionarySet(), Recorder())


@pytest.fixture
def weak(build):
    return lambda ns=4, **options: build([tiny.write_dump("dump.xml", 5)], tiny.DICTIONARY, ns=ns, **options).folder


def write_sheet(path, rows, encoding="utf-8", **dialect):
    with Path(path).open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows([list(rows[0]), *(row.values() for row in rows)])
    return path


def test_every_format_gives_the_same_examples():
    rows = [*tiny.rows(2), {**ROW, "ID": "x", "sentence": 'Déjà, "the CB"; met.'}]
    expected = mix([tiny.write_task(".", rows)]).labeled
    Path("rows.jsonl").write_text("\r\n".join(map(json.dumps, rows)) + "\r\n\r\n", encoding="utf-8-sig")
    renamed = [dict(zip(["id", "Text", "Acronym", "Long form"], row.values(), strict=True)) for row in rows]
    files = "rows.jsonl", write_sheet("a.csv", rows), write_sheet("b.csv", renamed, "cp1252", delimiter=";")
    for path in *files, write_sheet("c.txt", rows, "utf-16", delimiter="\t"):
        assert mix([path]).labeled == expected
    assert expected[-1].candidates == ("central bank", "citizens band")


@pytest.mark.parametrize(
    ("sentence", "start"), [("The ECB and the CB met.", 16), ("The ECB and two CBs.", 16), ("The ECB met.", 5)]
)
def test_the_acronym_is_found_as_a_word_where_it_is_one(sentence, start):
    (example,) = mix([tiny.write_task(".", [ROW | {"sentence": sentence}])]).labeled
    assert (example.start, example.end) == (start, start + 2)


def test_a_given_start_is_used():
    assert mix([tiny.write_task(".", [ROW | {"sentence": "CB or CB", "start": 6}])]).labeled[0].start == 6


def test_shards_and_their_queries_are_labelled_data(weak, command):
    folder = weak()
    Path("rows.csv").write_text(command("query", folder, "FROM examples", "--format", "csv").stdout, encoding="utf-8")
    found = [
        [(row.id, row.long_form, row.candidates, row.sentence, row.start) for row in mix([path]).labeled]
        for path in (folder, "rows.csv", folder / "shards" / "part-00000.parquet")
    ]
    assert len(found[0]) == 28
    assert found[0] == found[1] == found[2]


def test_w_k_is_what_a_folder_built_with_k_holds(weak):
    assert mix(weak=[weak(4)], ns=2).weak == mix(weak=[weak(2)]).weak
    assert len(mix(weak=[weak(4), weak(2)]).weak) == 28
    with pytest.raises(acrowiki.AcrowikiError, match=r"built with --ns 4.*--ns 5"):
        mix(weak=[weak(4)], ns=5)


def test_an_encoder_trains_only_on_rows_that_offer_a_choice_and_profiles_on_all(build, train):
    data = build([tiny.write_dump("dump.xml", 5)], tiny.DICTIONARY | {"PT": ["public transport"]}, ns=2)
    monitor = Recorder()
    model = train({"evidence": "profiles"}, weak=data.folder, monitor=monitor)
    assert "2 weak examples have a single candidate" in " ".join(monitor.notices)
    manifest = json.loads((model / "model.json").read_text(encoding="utf-8"))
    assert manifest["data"]["counts"]["terms"]["weak"] == 10
    more = write_json("more.json", {"PT": ["physical therapy", "public transport"]})
    [found] = acrowiki.expand(model, "The PT has a bus, a tram and a fare.", dictionaries=more)
    assert (found.long_form, found.had_examples) == ("public transport", True)


def test_the_table_counts_each_dictionary_and_unifies_copies_of_one(weak):
    english = tiny.write_task("english", tiny.rows(3, acronyms=["CB"]))
    dictionary = {"CB": ["carte bancaire", "code-barres"], "BM": ["Banque mondiale", "bain-marie"]}
    french = tiny.write_task("french", [ROW | {"label": "carte bancaire"}], dictionary)
    mixture = mix([english, french], [weak()], ns=2)
    assert [line.split() for line in mixture.table().splitlines()[1:]] == [
        ["terms", "6", "14", "3", "0.0%"],
        ["french/diction", "1", "0", "2", "50.0%"],
        ["(total)", "7", "14", "5", "20.0%"],
    ]
    assert mixture.labeled[-1].candidates == ("carte bancaire", "code-barres")


def test_a_file_takes_the_one_dictionary_that_holds_its_labels():
    path = tiny.write_task("task", [ROW], None)
    right, wrong = write_json("right.json", tiny.DICTIONARY), write_json("wrong.json", {"CB": ["code-barres", "x"]})
    assert mix([path], dictionaries=[wrong, right]).labeled[0].dictionary == "right"
    with pytest.raises(acrowiki.AcrowikiError, match="also and right, which list different"):
        mix([path], dictionaries=[right, write_json("also.json", {"CB": ["central bank", "cowboy"]})])
    with pytest.raises(acrowiki.AcrowikiError, match="no dictionary"):
        mix([path])


def test_validation_holds_out_acronyms_of_l_and_w_keeps_them(weak):
    mixture = mix([tiny.write_task("task", tiny.rows(5))], [weak()], valid=0.3)
    held = {row.acronym for row in mixture.valid}
    assert len(held) == 1
    assert held.isdisjoint(row.acronym for row in mixture.labeled)
    assert held <= {row.acronym for row in mixture.weak}
    assert (len(mixture.labeled) + len(mixture.valid), len(mixture.weak)) == (35, 28)


def test_with_no_l_validation_holds_out_articles(build):
    texts = [f"The central bank has {n} floors. The heart rate was {n}." for n in range(10)]
    dump = tiny.dumps.write(Path("dump.xml"), tiny.dumps.pages(*texts))
    mixture = mix(weak=[build([dump], tiny.DICTIONARY).folder], valid="0.2")
    numbers = [{"".join(filter(str.isdigit, row.sentence)) for row in rows} for rows in (mixture.weak, mixture.valid)]
    assert (len(mixture.weak), len(mixture.valid), len(numbers[1])) == (16, 4, 2)
    assert numbers[0].isdisjoint(numbers[1])


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        ([], [], "The training set is empty"),
        ([ROW, ROW | {"label": "cowboy"}], [], "row 2 (ID 7): the label 'cowboy' is not in the dictionary"),
        ([ROW | {"acronym": "ZZ"}], [], "row 1 (ID 7): the acronym 'ZZ' is not in the dictionary"),
        ([ROW | {"sentence": "It met."}], [], "row 1 (ID 7): the acronym 'CB' is not in its sentence"),
        ([ROW | {"start": 1}], [], "is not at its start, 1"),
        ([ROW | {"sentence": 3}], [], "its sentence is 3, not text"),
        ([ROW | {"label": None}], [], "no row has a label"),
        ([ROW], ["--valid", "0.1"], "has only one"),
        ([ROW], ["--valid", "10"], "between 0 and 1"),
        ([ROW], ["--valid", "dev.json"], "dev.json: no such file"),
        ([ROW], ["--ns", "3"], "none was given"),
        ([ROW], ["--weak", "task"], "not a folder of weak data"),
        ([ROW], ["--labeled", "sdu22/french"], "acrowiki download sdu22"),
        ([ROW], ["--set", "learning_rte=1"], "Did you mean 'learning_rate'?"),
        ([ROW], ["--set", "dropout=high"], "dropout is 'high', but must be a number"),
        ([ROW], ["--set", "epochs"], "is not KEY=VALUE"),
        ([ROW], ["--epochs", "0"], "--epochs: epochs is 0"),
        ([ROW], ["--config", "papr"], "Did you mean 'paper'?"),
        ([ROW], ["--config", "mine.toml"], "mine.toml: there is no setting 'epoch'"),
        ([ROW], ["--init", "task"], "task: not a trained model"),
    ],
)
def test_bad_input_is_refused_before_the_encoder_is_looked_for(refused, rows, options, cause):
    Path("mine.toml").write_text("epoch = 3", encoding="utf-8")
    words = "--labeled", tiny.write_task("task", rows), "--encoder", "task", "--out", "model"
    assert cause in refused("train", *words, *options)
    assert not Path("model").exists()
