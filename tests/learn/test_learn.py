"""`learn`: from a source to a model in one command."""

import json
import random
import shlex
import shutil
from importlib import import_module
from pathlib import Path

import pytest

import acrowiki
import dumps
from runs import Recorder, Run, snapshot, write_text

TOPICS = {
    "Software Bus": "message pipe packet queue routing task subscriber command",
    "Sensor Board": "solder voltage wire resistor copper heat connector circuit",
}
FRENCH = "La banque centrale (BC) fixe les taux pour toute la zone. La BC publie ensuite un rapport sur les prix."


def texts(count=6):
    chance = random.Random(0)
    for long_form, words in TOPICS.items():
        for _ in range(count):
            first, second, third, *rest = chance.sample(words.split(), 6)
            yield (
                f"The {long_form} (SB) has a {first} and a {second}.\n\n"
                f"We check the {third} of the SB with a {' and a '.join(rest)}.\n"
            )


def write_documents(folder="docs", count=6):
    for number, text in enumerate(texts(count)):
        write_text(f"{folder}/{number}.md", text)


def answer(text, model="model"):
    return [found.long_form for found in acrowiki.expand(model, text)]


def test_a_folder_gives_a_model_its_accuracy_and_data_to_query(command):
    write_documents(count=20)
    printed = command("learn", "docs", "--out", "my models/team").stdout
    assert "Held out    The profiles are right in 100.0%" in printed
    assert answer("The SB has a loose wire near the resistor.", "my models/team") == ["Sensor Board"]
    rules = acrowiki.query("my models/team-data", "SELECT DISTINCT rule FROM examples")
    assert "defined" in rules["rule"].to_pylist()
    assert command(*shlex.split(printed.rpartition("or: acrowiki")[2])).exit_code == 0
    assert not any(b"We check the" in path.read_bytes() for path in Path("my models/team").rglob("*") if path.is_file())


def test_a_glossary_is_merged_into_one_dictionary():
    write_documents()
    write_text("terms.md", "*[SB]: software bus\n*[SB]: South Bank\n*[Ovni]: unidentified flying object\n")
    model = acrowiki.learn("docs", dictionaries="terms.md", out="model")
    listed = [(entry["dictionary"], entry["long_form"]) for entry in Run(model.data.folder).long_forms]
    expected = "Sensor Board", "South Bank", "software bus", "unidentified flying object"
    assert sorted(listed) == [("mined", long_form) for long_form in expected]
    assert model.accuracy is None


@pytest.mark.parametrize(("source", "rules", "threshold"), [("a.jsonl", 2, None), ("a.xml", 3, 1000), ("in", 3, 1000)])
def test_the_settings_and_the_language_suit_the_source(source, rules, threshold):
    write_text("a.jsonl", json.dumps({"text": FRENCH}))
    for path in "a.xml", "in/frwiki-20260101-pages-articles.xml":
        Path(path).parent.mkdir(exist_ok=True)
        dumps.write(Path(path), dumps.pages(FRENCH), lang="fr")
    settings = acrowiki.learn(source, out="model").data.manifest["settings"]
    assert (settings["lang"], len(settings["rules"]), settings["max_occurrences"]) == ("fr", rules, threshold)


def test_latest_is_downloaded(server):
    server.publish_legacy("20260801", [dumps.multistream(dumps.pages(*texts()))])
    model = acrowiki.learn("latest", lang="en", mirror=server.url, out="model")
    assert "link" in model.data.manifest["settings"]["rules"]
    assert answer("Each packet waits in the queue of the SB.") == ["Software Bus"]


def test_an_interrupted_run_goes_on_and_a_finished_one_reads_nothing():
    class Stopper(Recorder):
        def progress(self, task, *_):
            if task == "Scanning":
                raise KeyboardInterrupt

    write_documents()
    with pytest.raises(KeyboardInterrupt):
        acrowiki.learn("docs", out="docs/model", monitor=Stopper())
    resumed, again = Recorder(), Recorder()
    acrowiki.learn("docs", out="docs/model", monitor=resumed)
    acrowiki.learn("docs", out="docs/model", monitor=again)
    assert "mined before" in " ".join(resumed.notices)
    assert "already trained" in " ".join(again.notices)
    assert not again.steps


def test_training_takes_fewer_examples_of_each_meaning_if_all_are_too_many(monkeypatch):
    monkeypatch.setattr(import_module("acrowiki.learn.run"), "MOST_EXAMPLES", 7)
    write_documents()
    model = acrowiki.learn("docs", out="model")
    assert (model.manifest["data"]["ns"], model.manifest["data"]["counts"]["mined"]["weak"]) == (3, 6)


@pytest.mark.parametrize("has_data", [True, False])
def test_a_model_of_another_source_is_replaced_only_by_force(refused, has_data):
    write_documents()
    write_text("other/bank.md", "The central bank (CB) sets the rates.\n\nThe CB also prints all of our money.\n")
    acrowiki.learn("docs", out="model")
    before = snapshot("model")
    if not has_data:
        shutil.rmtree("model-data")
    assert "--force" in refused("learn", "other", "--out", "model")
    assert snapshot("model") == before
    acrowiki.learn("other", out="model", force=True)
    assert answer("The CB and the SB met.") == ["central bank"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("docs --out docs", "has no record of"),
        ("docs --out model --config lexicl", "lexicl"),
        ("latest --out model", "--lang fr"),
        ("- --out model --lang en", "can be read only once"),
        ("dutch.txt --out model", "--lang nl"),
    ],
)
def test_a_mistake_is_reported_before_any_work(refused, words, message):
    write_documents()
    write_text("dutch.txt", "De centrale bank (CB) bepaalt de rente en houdt toezicht op de banken van het land.\n")
    assert message in refused("learn", *words.split())
    assert sorted(path.name for path in Path().iterdir()) == ["docs", "dutch.txt"]


def test_a_source_without_examples_gives_no_model(refused):
    write_text("docs/a.md", "Nothing is spelt out in this document.\n")
    write_text("terms.csv", "acronym,long_form\nSB,Software Bus\n")
    assert "no sentence" in refused("learn", "docs", "--dictionary", "terms.csv", "--out", "model")
    assert not Path("model").exists()


def test_the_settings_file_holds_and_a_folder_named_none_is_no_encoder(command):
    write_documents()
    write_text("docs/drafts/a.md", "The Quay Tax Office (QTO) is new. Ask the QTO.")
    write_text("acrowiki.toml", 'lang = "en"\nexclude = ["drafts"]\n')
    Path("none").mkdir()
    assert command("learn", "docs", "--out", "model").exit_code == 0
    assert answer("The QTO says that the SB has a loose wire.") == ["Sensor Board"]
