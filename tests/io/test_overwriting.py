"""The rule for outputs: a command replaces only what it wrote itself, and what nobody has edited since."""

import json
import os
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import acrowiki
import tiny
from acrowiki.io.outputs.overwriting import RECORD, WrittenFiles
from places import RELEASES
from runs import write_json, write_text

RELEASED = RELEASES / "414e794"
DEFINING = "The Quay Traffic Office (QTO) opened in May, and the QTO hired a clerk.\n"
NOTES = (
    "Last autumn the Quay Traffic Office closed the north gate for a week.\n\n"
    "Every morning the Lock Keepers Union sends a boat to the mouth of the river.\n"
)
EXPAND = "expand", "rule/first", "--dictionary", "terms.csv", "--first-use"
MINE = "dictionary", "mine", "defining.md", "--lang", "en", "--out", "mined.csv"
FIX = "dictionary", "check", "terms.csv", "--fix", "mined.csv"


@pytest.fixture(autouse=True)
def team_files(home):
    write_text("terms.csv", "acronym,long_form\nQTO,Quay Traffic Office\nLKU,Lock Keepers Union\n")
    write_text("defining.md", DEFINING)
    write_text("docs/memo.md", "The QTO met.\n")
    write_text("notes/a.md", NOTES)
    write_text("other/notes/a.md", NOTES.replace("north", "south"))


def snapshot(folder="."):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


@pytest.fixture
def succeeds(command):
    def run(*words):
        result = command(*words)
        assert result.exit_code == 0, result.stderr
        return result

    return run


@pytest.fixture
def protected(refused, succeeds):
    """Run a command that must change nothing and name --force, and then work with it. Give the message."""

    def run(*words):
        before = snapshot()
        message = refused(*words)
        assert snapshot() == before
        assert "--force" in message
        succeeds(*words, "--force")
        succeeds(*words)
        return message

    return run


def append(path, text="A line of my own.\n"):
    with Path(path).open("a", encoding="utf-8") as file:
        file.write(text)


def clone(monkeypatch, home):
    """Go on in a copy of the working folder, as git would make it: with new times and no work in progress."""
    copy = home / "deeper" / "clone"
    shutil.copytree(".", copy, ignore=shutil.ignore_patterns(".work"), copy_function=shutil.copyfile)
    monkeypatch.chdir(copy)


def weak(*options, dump="notes", out="data"):
    return "weak-data", "--lang", "en", "--dictionary", "terms.csv", "--dump", dump, "--out", out, *options


def lexical(*options, data="data"):
    return "train", "--weak", data, "--config", "lexical", "--out", "model", *options


def test_expand_keeps_a_file_written_by_hand_and_writes_no_other(protected):
    write_text("docs/a-first.md", "The LKU met.\n")
    write_text("memo.md", "By hand.\n")
    assert "memo.md" in protected(*EXPAND, "--file", "docs", "--out", ".")


def test_expand_keeps_its_own_output_once_that_is_edited(succeeds, protected):
    succeeds(*EXPAND, "--file", "docs", "--out", "site")
    append("site/memo.md")
    assert "edited" in protected(*EXPAND, "--file", "docs", "--out", "site")


def test_expand_refreshes_in_a_clone_with_other_line_ends_and_changed_inputs(succeeds, monkeypatch, home):
    succeeds(*EXPAND, "--file", "docs", "--out", "site")
    clone(monkeypatch, home)
    for path in Path("site").iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    write_text("docs/memo.md", "The LKU met.\n")
    succeeds(*EXPAND, "--file", "docs", "--out", "site")
    assert "Lock Keepers Union" in Path("site/memo.md").read_text(encoding="utf-8")
    assert len(Path("site", RECORD).read_text(encoding="utf-8").splitlines()) == 2


@pytest.mark.parametrize("option", ["--dictionary", "--pin", "--ignore"])
def test_expand_never_replaces_a_list_that_it_reads(refused, option):
    write_text("memo.md", "- LKU: Lock Keepers Union\n")
    assert "one of the inputs" in refused(*EXPAND, option, "memo.md", "--file", "docs", "--out", ".", "--force")


def test_expand_never_replaces_the_card_of_its_model(succeeds, refused):
    succeeds(*weak())
    succeeds(*lexical())
    write_text("docs/README.md", "The QTO met.\n")
    assert "one of the inputs" in refused("expand", "model", "--file", "docs", "--out", "model", "--force")


def test_a_run_that_was_cut_short_leaves_nothing_that_the_next_refuses():
    target = Path("site/a.txt")
    for text in "first", "second":
        written = WrittenFiles(Path("site"), "expand")
        written.check([target], [], force=False)
        with written.writing(target) as file:
            file.write(text)
        append(Path("site", RECORD), '{"file": "b')
    assert target.read_text(encoding="utf-8") == "second"


@pytest.mark.parametrize("words", [MINE, FIX], ids=["mine", "fix"])
def test_a_dictionary_replaces_only_its_own_unedited_file(words, succeeds, protected):
    write_text("mined.csv", "name,desk\nClerk,4\n")
    assert "no record" in protected(*words)
    append("defining.md")
    succeeds(*words)
    append("mined.csv", "TB,Tide Board,,\n")
    assert "edited" in protected(*words)


def test_a_mined_dictionary_is_refreshed_inside_its_own_source(succeeds):
    write_text("docs/defining.md", DEFINING)
    for _ in range(2):
        succeeds("dictionary", "mine", "docs", "--lang", "en", "--out", "docs/mined.json")


def test_one_command_does_not_replace_the_dictionary_of_another(succeeds, protected):
    succeeds(*MINE)
    protected(*FIX)


@pytest.mark.parametrize(
    "words",
    [
        ("report", "data", "--out", "mine.html"),
        ("export", "data", "--to", "csv", "--out", "mine.csv"),
        ("export", "data", "--to", "jsonl", "--out", "mine.jsonl"),
        ("export", "data", "--to", "sdu", "--out", "mine.json"),
        ("predict", "rule/first", "task/train.json", "--out", "mine.json"),
        ("evaluate", "task/train.json", "task/train.json", "--errors", "mine.csv"),
    ],
    ids=lambda words: f"{words[0]} {words[-1]}",
)
def test_a_file_of_another_kind_is_kept(words, succeeds, protected):
    succeeds(*weak())
    tiny.write_task("task", tiny.rows(1))
    write_json(words[-1], [{"ID": "1", "sentence": "The QTO met.", "acronym": "QTO", "label": "Quay Traffic Office"}])
    assert words[-1] in protected(*words)


def test_an_export_is_refreshed_after_its_dictionary_changed(succeeds):
    for _ in range(2):
        succeeds(*weak())
        succeeds("export", "data", "--to", "sdu", "--out", "task")
        append("terms.csv", "TB,Tide Board\n")
    assert "TB" in json.loads(Path("task/diction.json").read_bytes())


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("weak-data", "--lang", "en", "--out", "data"), "made from notes"),
        (weak(dump="other/notes"), "made from notes"),
        (weak(dump="notes/a.md"), "made from notes"),
        (weak("--lang", "fr"), "language en"),
    ],
    ids=["dump forgotten", "another folder of that name", "a part of the folder", "language"],
)
def test_weak_data_of_another_origin_is_kept(words, cause, succeeds, protected):
    succeeds(*weak())
    assert cause in protected(*words)


def test_weak_data_is_refreshed_with_other_settings_and_added_sources(succeeds, protected):
    succeeds(*weak(dump="notes/a.md"))
    succeeds(*weak("--ns", 1, "--seed", 4, "--dictionary", "starter"))
    succeeds(*weak(dump=Path("notes").resolve()))
    succeeds(*weak("--dump", "other"))
    assert "other" in protected(*weak())


def test_folders_are_refreshed_in_a_clone(succeeds, monkeypatch, home):
    succeeds(*weak())
    succeeds(*lexical())
    clone(monkeypatch, home)
    for path in [*Path().rglob("*.json"), *Path().rglob("README.md")]:
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    succeeds("expand", "model", "The QTO met.")
    append("notes/a.md", "\nOn Friday the Quay Traffic Office opened the gate again for all boats.\n")
    succeeds(*weak())
    succeeds(*lexical())
    assert json.loads(Path("model/model.json").read_bytes())["data"]["sources"][0]["rows"] == 3


def test_an_unfinished_scan_is_kept(succeeds, protected):
    succeeds(*weak())
    for path in Path("data").iterdir():
        if path.name != ".work":
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    assert "saved scan" in protected(*weak(dump="other"))


@pytest.mark.parametrize("name", ["README.md", "mined.csv", "shards/mine.txt"])
def test_edited_weak_data_is_kept(name, succeeds, protected):
    words = weak("--dictionary", "mined", dump="defining.md")
    succeeds(*words)
    append(Path("data", name))
    assert Path(name).name in protected(*words)


def test_a_table_that_was_written_anew_is_kept(succeeds, protected):
    succeeds(*weak())
    pq.write_table(pq.read_table("data/shards/part-00000.parquet").slice(1), "data/shards/part-00000.parquet")
    assert "part-00000.parquet" in protected(*weak())


def test_an_edited_mined_dictionary_may_serve_its_own_folder(succeeds):
    succeeds(*weak("--dictionary", "mined", dump="defining.md"))
    append("data/mined.csv", "TB,Tide Board,,\n")
    succeeds(*weak("--dictionary", "own=data/mined.csv", dump="defining.md"))
    assert "Tide Board" in Path("data/mined.csv").read_text(encoding="utf-8")


def without_origin(manifest_path):
    """As the last release wrote it."""
    manifest = json.loads(manifest_path.read_bytes())
    del manifest["origin"], manifest["notes"], manifest["sizes"]
    write_json(manifest_path, manifest)


def test_weak_data_that_records_no_origin_is_known_by_its_files(succeeds, protected):
    succeeds(*weak())
    without_origin(Path("data/manifest.json"))
    succeeds(*weak("--ns", 1))
    without_origin(Path("data/manifest.json"))
    assert "a.md" in protected(*weak(dump="defining.md"))
    without_origin(Path("data/manifest.json"))
    later = Path("data/manifest.json").stat().st_mtime + 60
    os.utime("data/README.md", (later, later))
    assert "README.md" in protected(*weak(dump="defining.md"))


def test_a_model_of_other_data_is_kept(succeeds, protected):
    succeeds(*weak())
    succeeds(*weak(dump="other", out="other/data"))
    succeeds(*lexical())
    succeeds(*lexical("--seed", 1, "--ns", 1))
    succeeds(*lexical("--weak", "other/data"))
    assert "lose the model" in protected(*lexical(data="other/data"))


def test_a_model_of_another_config_is_kept(succeeds, protected):
    succeeds(*weak())
    shutil.copytree(RELEASED / "cpu", "model")
    assert "config cpu, not lexical" in protected(*lexical())
    assert not Path("model/model.safetensors").exists()
    write_text("mine.toml", 'base = "lexical"\nlabeled_rows = 5\n')
    assert "config lexical, not mine.toml" in protected(*lexical("--config", "mine.toml"))


def test_an_edited_card_is_kept(succeeds, protected):
    succeeds(*weak())
    succeeds(*lexical())
    append("model/README.md")
    assert "already trained" in succeeds(*lexical()).stderr
    assert "README.md" in protected(*lexical("--seed", 1))


def test_a_model_names_no_folder_of_the_user(train, encoder, succeeds):
    place = Path("private-client").resolve()
    shutil.copytree(encoder(), place / "encoder")
    shutil.copy("terms.csv", write_text(place / "dictionary.csv", ""))
    succeeds(*weak("--dictionary", place / "dictionary.csv", out=place / "data"))
    labeled = tiny.write_task(place / "task", tiny.rows(2))
    train(labeled=labeled, weak=place / "data", encoder=place / "encoder", out=place / "first")
    train(labeled=labeled, init=place / "first")
    for path in [*Path("model").iterdir(), *(place / "first").iterdir()]:
        assert path.is_dir() or b"private-client" not in path.read_bytes(), path


def keys_of(value):
    for key, inner in value.items():
        yield (key,)
        if isinstance(inner, dict):
            yield from ((key, *path) for path in keys_of(inner))


def test_no_missing_key_of_a_model_gives_a_traceback(succeeds, command):
    succeeds(*weak())
    succeeds(*lexical())
    whole = Path("model/model.json").read_bytes()
    for *parents, key in keys_of(json.loads(whole)):
        manifest = inner = json.loads(whole)
        for parent in parents:
            inner = inner[parent]
        del inner[key]
        write_json("model/model.json", manifest)
        for words in ("expand", "model", "The QTO met."), lexical():
            result = command(*words)
            assert result.exit_code == 0 or "model" in result.stderr.partition("Error: ")[2], key
        succeeds(*lexical("--force"))


def test_python_takes_force():
    write_text("mined.csv", "name,desk\n")
    with pytest.raises(acrowiki.AcrowikiError, match="--force"):
        acrowiki.mine_dictionary("defining.md", lang="en", out="mined.csv")
    assert acrowiki.mine_dictionary("defining.md", lang="en", out="mined.csv", force=True).long_forms == 1
