"""What a finished folder holds, and querying it."""

import csv
import io
import json
import os
from pathlib import Path

import duckdb
import pyarrow.parquet as pq
import pytest

import acrowiki
import dumps
from acrowiki.shards import schema
from runs import Run, write_text

TERMS = {"CB": ["central bank", "control board", "citizens band"], "H": ["harbour"]}
PAGES = [
    dumps.page(1, "The central bank lent. The central bank saved. The central bank shut."),
    dumps.page(2, 'The control board, in Zürich, said "no".'),
    dumps.page(3, "The harbour is deep. " * 4),
    dumps.page(4, "#REDIRECT [[Page 1]]", redirect="Page 1"),
]
COLUMNS = {
    **dict.fromkeys(["id", "lang", "dictionary", "acronym", "long_form"], "VARCHAR"),
    "candidates": "VARCHAR[]",
    "sentence": "VARCHAR",
    **dict.fromkeys(["start", "end"], "INTEGER"),
    **dict.fromkeys(["original", "surface", "rule"], "VARCHAR"),
    "rank": "INTEGER",
    **dict.fromkeys(["page_id", "revision_id"], "BIGINT"),
    **dict.fromkeys(["title", "section", "url", "context"], "VARCHAR"),
}


@pytest.fixture
def make(build):
    dump = dumps.write(Path("ports.xml"), PAGES)
    return lambda terms=TERMS, **options: build(dump, terms, **{"ns": 2, "max_occurrences": 4} | options)


@pytest.fixture
def run(make):
    return make(out="out")


def select(folder, sql):
    return [tuple(row.values()) for row in acrowiki.query(folder, sql).to_pylist()]


@pytest.mark.parametrize(("terms", "rows"), [(TERMS, 3), ({"X": ["nowhere"]}, 0)], ids=["rows", "no rows"])
def test_plain_duckdb_reads_the_same_columns_whatever_the_rows(make, terms, rows):
    make(terms, out="out")
    with duckdb.connect() as connection:
        shards = connection.sql("SELECT * FROM 'out/shards/*.parquet'")
        assert list(zip(shards.columns, map(str, shards.types), strict=True)) == list(COLUMNS.items())
        assert len(shards.fetchall()) == rows
    assert select("out", "SELECT count(*) FROM pairs") == [(3 * rows,)]


def test_pandas_reads_the_shards(run):
    pandas = pytest.importorskip("pandas")
    assert list(pandas.read_parquet(run.folder / "shards")["id"]) == [row["id"] for row in run.rows]


def test_shards_are_compressed_with_zstd(run):
    (shard,) = (run.folder / "shards").iterdir()
    group = pq.read_metadata(shard).row_group(0)
    assert {group.column(number).compression for number in range(group.num_columns)} == {"ZSTD"}


def test_many_rows_are_spread_over_shards_in_the_same_order(make, monkeypatch):
    whole = make(ns=10, max_occurrences=None)
    monkeypatch.setattr(schema, "ROWS_IN_A_GROUP", 2)
    monkeypatch.setattr(schema, "GROUPS_IN_A_SHARD", 2)
    split = make(ns=10, max_occurrences=None, out="out")
    assert [shard["rows"] for shard in split.manifest["shards"]] == [4, 4]
    assert split.rows == whole.rows == acrowiki.query("out", "SELECT * FROM examples").to_pylist()
    assert len(make(ns=1, max_occurrences=None, out="out").rows) == 3  # and no shard of the larger run stays


def test_the_manifest_gives_settings_inputs_and_counts(run):
    manifest = run.manifest
    assert manifest["format_version"] == 3
    settings = {"lang": "en", "ns": 2, "max_occurrences": 4, "recipe": "paper", "rules": ["swap"], "seed": 0}
    assert manifest["settings"].items() >= settings.items()
    assert [(entry["name"], entry["bytes"]) for entry in manifest["inputs"]] == [
        ("ports.xml", Path("ports.xml").stat().st_size)
    ]
    assert manifest["counts"].items() >= {"articles": 3, "redirects": 1, "rows": 3, "over_cap": 1}.items()
    assert manifest["counts"]["long_forms"] == {"kept": 2, "frequent": 1, "all dropped": 0, "unseen": 1}
    assert manifest["drops"] == {}
    assert [(run.folder / shard["file"]).stat().st_size for shard in manifest["shards"]] == [
        shard["bytes"] for shard in manifest["shards"]
    ]


def test_a_changed_input_has_a_new_fingerprint_and_new_rows(make, run):
    dump = Path("ports.xml")
    before = dump.stat()
    dump.write_bytes(dump.read_bytes().replace(b"said", b"sang"))
    os.utime(dump, ns=(before.st_atime_ns, before.st_mtime_ns))
    again = make(out="out")
    assert again.manifest["inputs"][0]["fingerprint"] != run.manifest["inputs"][0]["fingerprint"]
    assert 'The CB, in Zürich, sang "no".' in again.column("sentence")


@pytest.mark.parametrize(
    "change", [{"ns": 1}, {"ns": 3}, {"seed": 6}, {"max_occurrences": 5}, {"terms": {"B": ["bank"]}}], ids=str
)
def test_an_existing_folder_becomes_what_a_new_one_would_be(make, run, change):
    again, new = make(out="out", **change), make(**change)
    assert again.rows != run.rows
    del again.manifest["origin"], new.manifest["origin"]  # it depends on the folder's place
    assert (again.rows, again.long_forms, again.manifest) == (new.rows, new.long_forms, new.manifest)


def test_unknown_templates_stand_under_diagnostics(build):
    run = build("The central bank is {{mystery|3}} wide. The central bank is old.", TERMS)
    assert run.manifest["diagnostics"]["unknown_templates"] == {"mystery": 1}
    assert run.account("central bank") == ("kept", 1, 1)


def test_the_data_card_gives_the_source_and_the_licences(run):
    card = (run.folder / "README.md").read_text(encoding="utf-8")
    for words in "ports.xml", "CC BY-SA 4.0", "text was changed", "`terms`: licence not known":
        assert words in card
    assert "data_files: shards/*.parquet" in card.split("---")[1]


def test_the_examples_view_is_the_shards(run):
    assert acrowiki.query(run.folder, "SELECT * FROM examples").to_pylist() == run.rows


def test_the_pairs_view_has_one_row_for_each_candidate(run):
    assert sorted(select(run.folder, "SELECT id, sentence, candidate, label FROM pairs")) == sorted(
        (row["id"], row["sentence"], candidate, int(candidate == row["long_form"]))
        for row in run.rows
        for candidate in TERMS["CB"]
    )


def test_pairs_do_not_multiply_across_dictionaries(make):
    paths = [write_text(f"{name}.json", json.dumps(TERMS)) for name in ("a", "b")]
    sql = "SELECT dictionary, count(*), sum(label) FROM pairs GROUP BY ALL ORDER BY ALL"
    assert select(make(paths).folder, sql) == [("a", 9, 3), ("b", 9, 3)]


def test_the_long_forms_view_has_every_entry(run):
    sql = "SELECT dictionary, acronym, long_form, occurrences, kept, status FROM long_forms ORDER BY ALL"
    assert select(run.folder, sql) == [
        ("terms", "CB", "central bank", 3, 2, "kept"),
        ("terms", "CB", "citizens band", 0, 0, "unseen"),
        ("terms", "CB", "control board", 1, 1, "kept"),
        ("terms", "H", "harbour", 4, 0, "frequent"),
    ]


BOARD = "SELECT sentence, page_id, section, candidates FROM examples WHERE long_form = 'control board'"
SENTENCE = 'The CB, in Zürich, said "no".'


def test_query_prints_json(command, run):
    assert json.loads(command("query", "out", BOARD, "--format", "json").stdout) == [
        {"sentence": SENTENCE, "page_id": 2, "section": None, "candidates": TERMS["CB"]}
    ]
    sums = command("query", "out", "SELECT sum(kept) AS kept FROM long_forms", "--format", "json")
    assert json.loads(sums.stdout) == [{"kept": 3}]
    assert json.loads(command("query", "out", f"{BOARD} AND false", "--format", "json").stdout) == []


def test_query_prints_csv(command, run):
    assert list(csv.reader(io.StringIO(command("query", "out", BOARD, "--format", "csv").stdout))) == [
        ["sentence", "page_id", "section", "candidates"],
        [SENTENCE, "2", "", json.dumps(TERMS["CB"])],
    ]


def test_query_prints_a_table_by_default(command, run):
    heading, *_, row = command("query", "out", BOARD).stdout.splitlines()
    assert heading.split() == ["sentence", "page_id", "section", "candidates"]
    assert row.startswith(SENTENCE)
    assert row.index("2") == heading.index("page_id")


@pytest.mark.parametrize("view", ["examples", "pairs", "long_forms"])
@pytest.mark.parametrize("layout", ["table", "csv", "json"])
def test_every_column_of_every_view_can_be_printed(command, run, view, layout):
    result = command("query", "out", f"SELECT * FROM {view}", "--format", layout)
    assert result.exit_code == 0
    assert "control board" in result.stdout


@pytest.mark.parametrize("layout", ["table", "csv", "json"])
def test_rows_are_printed_as_they_come_and_a_late_fault_is_an_error(command, run, layout):
    sql = "SELECT repeat('x', 200), if(range < 200000, range, error('too far')) FROM range(300000)"
    result = command("query", "out", sql, "--format", layout)
    assert result.exit_code == 1
    assert "too far" in result.stderr
    assert len(result.stdout.splitlines()) > 2000
    assert not result.stdout.endswith("]\n")


@pytest.mark.parametrize("rows", [0, 1000, 1001, 5000])
def test_a_table_of_any_length_has_each_row_once(command, run, rows):
    lines = command("query", "out", f"SELECT range AS n FROM range({rows})").stdout.split()
    assert [lines[0], *lines[2:]] == ["n", *map(str, range(rows))]


def test_a_statement_with_no_result_is_carried_out(command, run):
    assert json.loads(command("query", "out", "SET threads = 1", "--format", "json").stdout) == []
    assert command("query", "out", "COPY examples TO 'rows.parquet'").exit_code == 0
    assert pq.read_table("rows.parquet").to_pylist() == run.rows


NOT_ON_WINDOWS = pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")


@pytest.mark.parametrize(
    "name",
    [
        "my data",
        "l'été",
        "out[1]",
        "{a,b} 100% $HOME",
        "lang=xx",
        *(pytest.param(name, marks=NOT_ON_WINDOWS) for name in ('the "best"', "out*", "out?")),
    ],
)
def test_a_folder_can_have_any_name(make, name):
    make({"B": ["bank"]}, out="out1")  # which the name would match as a pattern
    make(out=name)
    assert select(name, "SELECT lang, acronym, count(*) FROM examples GROUP BY ALL") == [("en", "CB", 3)]
    assert select(name, "SELECT count(*) FROM long_forms") == [(4,)]


def test_a_folder_can_be_moved_without_its_inputs_or_its_work(run):
    Path("out", ".work").rename("old work")
    Path("out").rename("moved")
    Path("ports.xml").unlink()
    assert acrowiki.query("moved", "SELECT * FROM examples").to_pylist() == run.rows == Run("moved").rows


@pytest.mark.parametrize(
    ("folder", "sql", "words"),
    [
        ("absent", "SELECT 1", ["absent", "no such folder"]),
        (".", "SELECT 1", ["not a folder of weak data", "out"]),
        ("out", "SELECT * FROM nowhere", ["nowhere", "examples, pairs and long_forms"]),
        ("out", "SELEKT 1", ["SELEKT"]),
        ("out", " ", ["empty"]),
    ],
)
def test_a_bad_query_says_why(refused, run, folder, sql, words):
    message = refused("query", folder, sql)
    assert all(word in message for word in words), message


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"PAR1")], ids=["lost", "cut"])
def test_a_shard_that_was_harmed_is_named(refused, run, harm):
    (shard,) = (run.folder / "shards").iterdir()
    harm(shard)
    assert shard.name in refused("query", "out", "SELECT count(*) FROM examples")


def test_a_folder_with_nothing_but_saved_work_is_not_finished(refused, run):
    Path("unfinished").mkdir()
    (run.folder / ".work").rename("unfinished/.work")
    assert "not finished" in refused("query", "unfinished", "SELECT count(*) FROM examples")


def test_a_newer_format_is_neither_read_nor_replaced(make, refused, run):
    write_text(run.folder / "manifest.json", json.dumps(run.manifest | {"format_version": 4}))
    assert "Upgrade acrowiki" in refused("query", "out", "SELECT 1")
    with pytest.raises(acrowiki.AcrowikiError, match="version 4"):
        make(out="out")
