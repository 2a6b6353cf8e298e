"""A damaged folder of weak data is never read as if it were whole, and the advice for it works."""

import json
import random
import shutil
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import acrowiki
from places import RELEASES
from runs import Recorder, Run, snapshot, write_json, write_text

SHARD = "shards/part-00000.parquet"
TABLE = "long_forms.parquet"
FORMAT_1 = RELEASES / "414e794" / "shards"
QUERY = "query", "out", "SELECT count(*) FROM examples"
AGAIN = "run the same weak-data command again"


@pytest.fixture
def made(command, weak_data):
    assert command(*weak_data()).exit_code == 0
    return Run("out")


def flip(path, place, bit=0):
    content = bytearray(Path(path).read_bytes())
    content[place] ^= 1 << bit
    Path(path).write_bytes(content)


def flip_where_no_reader_looks(path):
    flip(path, Path(path).read_bytes().rindex(b"parquet-cpp"))


@pytest.mark.parametrize("name", [SHARD, TABLE])
def test_every_flipped_bit_is_noticed(made, name):
    path = made.folder / name
    rng = random.Random(0)
    for _ in range(60):
        where = rng.randrange(path.stat().st_size), rng.randrange(8)
        flip(path, *where)
        with pytest.raises(acrowiki.AcrowikiError, match=f"{path.name}: .*damaged"):
            acrowiki.query("out", "SELECT * FROM pairs")
        flip(path, *where)
    assert acrowiki.query("out", "SELECT * FROM examples").to_pylist() == made.rows


@pytest.mark.parametrize("name", [SHARD, TABLE])
@pytest.mark.parametrize(
    "words",
    [
        "export out --to jsonl --out rows.jsonl",
        "report out",
        "train --weak out --config lexical --out other",
        "train --weak out --config lexical --out model",
        "predict model rows.csv --weak out --out answers.json",
        "predict model out --out answers.json",
        "expand model CB --weak out",
    ],
)
def test_each_command_checks_what_it_reads(command, refused, made, name, words):
    acrowiki.export("out", to="csv", out="rows.csv")
    acrowiki.train(weak="out", config="lexical", out="model")
    assert command(*words.split()).exit_code == 0
    flip_where_no_reader_looks(made.folder / name)
    assert Path(name).name in refused(*words.split())


def test_the_baseline_checks_the_table_whose_counts_it_reads(refused, made):
    flip_where_no_reader_looks(made.folder / TABLE)
    rows = write_text("rows.csv", "sentence,acronym\nThe CB lent.,CB\n")
    assert TABLE in refused(
        "predict", "rule/frequent", rows, "--weak", "out", "--dictionary", "terms.json", "--out", "a"
    )


def test_a_shard_that_is_read_alone_is_checked_by_its_pages(refused, made):
    alone = shutil.copy(made.folder / SHARD, "alone.parquet")
    column = pq.read_metadata(alone).row_group(0).column(pq.read_schema(alone).names.index("page_id"))
    flip(alone, column.dictionary_page_offset + column.total_compressed_size - 2)
    assert "checksum" in refused("predict", "rule/first", alone, "--dictionary", "terms.json", "--out", "a.json")


def test_weak_data_mends_a_damaged_shard(command, weak_data, made):
    flip(made.folder / SHARD, 0)
    assert command(*weak_data()).exit_code == 0
    assert acrowiki.query("out", "SELECT * FROM examples").to_pylist() == made.rows


@pytest.mark.parametrize(
    "harm",
    [
        lambda folder: flip_where_no_reader_looks(folder / SHARD),
        lambda folder: flip_where_no_reader_looks(folder / TABLE),
        lambda folder: (folder / "manifest.json").unlink(),
    ],
    ids=["shard", "table", "manifest"],
)
def test_a_pipeline_builds_damaged_weak_data_again(made, harm):
    acrowiki.export("out", to="sdu", out="task")
    pipeline = write_text(
        "rule.toml",
        '[weak.en]\nlang = "en"\ndumps = ["dump.xml"]\ndictionaries = ["terms.json"]\nrecipe = "paper"\n'
        '[systems.frequent]\nmodel = "rule/frequent"\nweak = ["en"]\n[evaluate]\ndev = "task/train.json"\n',
    )
    folder = acrowiki.run_pipeline(pipeline).folder / "weak" / "en"
    whole = snapshot(folder)
    monitor = Recorder()
    acrowiki.run_pipeline(pipeline, monitor=monitor)
    assert any("already built" in notice for notice in monitor.notices)
    harm(folder)
    acrowiki.run_pipeline(pipeline)
    assert snapshot(folder) == whole


def changed(change):
    def harm(path):
        manifest = json.loads(path.read_bytes())
        change(manifest)
        write_json(path, manifest)

    return harm


HARMS = {
    "missing": Path.unlink,
    "cut": lambda path: path.write_bytes(path.read_bytes()[:200]),
    "not valid JSON": lambda path: path.write_bytes(bytes(500)),
    "lacks format": lambda path: path.write_bytes(b"{}"),
    "format_version": changed(lambda manifest: manifest.pop("format_version")),
    "lacks shards": changed(lambda manifest: manifest.pop("shards")),
    "lacks settings.ns": changed(lambda manifest: manifest["settings"].pop("ns")),
    "counts is of the wrong type": changed(lambda manifest: manifest.update(counts=None)),
    "list of shards": changed(lambda manifest: manifest["shards"].clear()),
    "do not add up": changed(lambda manifest: manifest["counts"].update(rows=3)),
    "hashes": changed(lambda manifest: manifest["files"].pop(SHARD)),
}


@pytest.mark.parametrize("keeps_work", [True, False])
@pytest.mark.parametrize("fault", HARMS)
def test_the_advice_for_a_damaged_manifest_works(command, refused, weak_data, made, fault, keeps_work):
    write_text("out/notes.txt", "Mine.")
    whole = snapshot("out")
    HARMS[fault](Path("out/manifest.json"))
    if not keeps_work:
        shutil.rmtree("out/.work")
    message = refused(*QUERY)
    assert all(words in message for words in ("manifest.json", fault, AGAIN)), message
    assert command(*weak_data()).exit_code == 0
    assert snapshot("out") == whole


def test_a_copy_that_was_cut_short_is_made_again(command, refused, weak_data, made):
    Path("out/manifest.json").unlink()
    Path("out/README.md").unlink()
    Path("out", SHARD).write_bytes(Path("out", SHARD).read_bytes()[:100])
    assert AGAIN in refused(*QUERY)
    assert command(*weak_data()).exit_code == 0
    assert Run("out").rows == made.rows


def test_format_1_with_no_manifest_is_made_again(command, weak_data):
    (shutil.copytree(FORMAT_1, Path("out")) / "manifest.json").unlink()
    assert command(*weak_data()).exit_code == 0
    assert Run("out").manifest["format_version"] == 3


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("README.md", lambda path: write_text(path, "# My data, after acrowiki's")),
        ("manifest.json", lambda path: write_json(path, {"mine": True})),
        ("shards/notes.txt", lambda path: write_text(path, "Mine.")),
        (SHARD, lambda path: pq.write_table(pa.table({"mine": [1]}), path)),
        (TABLE, lambda path: pq.write_table(pa.table({"mine": [1]}), path)),
    ],
)
def test_with_no_manifest_the_files_of_others_are_still_safe(refused, weak_data, made, name, write):
    shutil.rmtree("out/.work")
    Path("out/manifest.json").unlink()
    write(Path("out", name))
    before = snapshot("out")
    assert "with --force, and lose" in refused(*QUERY)
    assert name in refused(*weak_data())
    assert snapshot("out") == before
    assert not Path("out/.work").exists()


def test_a_folder_that_only_has_the_same_names_is_left_alone(refused, weak_data):
    write_text("out/manifest.json", '{"format": "tiles", "form')
    write_text("out/README.md", "# Tiles")
    write_text(Path("out", SHARD), "PAR1")
    write_text(Path("out", TABLE), "PAR1")
    before = snapshot("out")
    assert "nothing was written" in refused(*weak_data())
    assert snapshot("out") == before


def test_weak_data_among_documents_is_no_document_without_its_manifest(command, weak_data):
    write_text("docs/bank.txt", "The central bank lent.")
    words = weak_data("--out", "docs/weak", dump="docs")
    command(*words)
    Path("docs/weak/manifest.json").unlink()
    assert command(*words).exit_code == 0
    assert [entry["name"] for entry in Run("docs/weak").manifest["inputs"]] == ["bank.txt"]


def without_each_key(value):
    """Copies that each lack one key, at any depth."""
    if isinstance(value, list) and value:
        yield from ([first, *value[1:]] for first in without_each_key(value[0]))
    elif isinstance(value, dict):
        for key, own in value.items():
            yield {other: value[other] for other in value if other != key}
            yield from (value | {key: lacking} for lacking in without_each_key(own))


@pytest.mark.parametrize("version", [1, 2])
def test_no_missing_key_gives_a_traceback(made, version):
    folder = shutil.copytree(FORMAT_1, Path("old")) if version == 1 else made.folder
    messages = []
    for manifest in without_each_key(Run(folder).manifest):
        write_json(folder / "manifest.json", manifest)
        try:
            acrowiki.export(folder, to="csv", out="rows.csv")
            acrowiki.write_report(folder)
            acrowiki.train(weak=folder, config="lexical", out="model")
        except acrowiki.AcrowikiError as error:
            messages.append(str(error))
    assert messages
    assert all("manifest.json: damaged" in message for message in messages), messages


def test_a_model_with_a_cut_manifest_is_to_be_trained_again_with_force(refused, made):
    acrowiki.train(weak="out", config="lexical", out="model")
    HARMS["cut"](Path("model/model.json"))
    assert "with --force, and lose the model" in refused("expand", "model", "CB")
