"""The model `general`, and the config of that name, with a tiny language model in place of the real one."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import acrowiki
import tiny
from acrowiki.languages.vocabulary import is_english
from acrowiki.models.evidence import own_answers
from acrowiki.models.evidence.weights import shipped_weights
from runs import Recorder, write_json, write_text

from ..lexical.test_lexical import FIELDS, WITHOUT_TORCH, article, memo, weak_data

BANK, RADIO = "The CB raised its rates on loans.", "The trucks have a CB radio and aerial."
GLOSSARY = {"CB": ["citizens band", "central bank"]}


@pytest.fixture
def general(taught):
    def expand(text, glossary=None, **options):
        dictionaries = write_json("terms.json", glossary) if glossary else ()
        return acrowiki.expand("general", text, dictionaries=dictionaries, language_model=taught, **options)

    return expand


def test_with_nothing_else_it_writes_a_long_form_and_marks_it(general, taught, command):
    (found,) = general(BANK)
    assert (found.long_form, found.source, found.had_examples) == ("central bank", "general", None)
    result = command("expand", "general", RADIO, "--language-model", taught)
    assert "CB [citizens band, " in result.stdout
    assert "%, general]" in result.stdout
    assert "With no --dictionary" not in result.stderr


def test_an_invented_acronym_is_not_known_and_never_published(general, taught, command):
    (found,) = general("The ZQXV raised its rates.")
    assert (found.long_form, found.source) == (None, "general")
    words = "expand", "general", "The ZQXV met.", "--language-model", taught
    assert "ZQXV [don't know]" in command(*words).stdout
    assert command(*words, "--first-use", "--html", "--min-confidence", 0).stdout == "The ZQXV met.\n"


def test_a_dictionary_comes_first(general):
    answers = [general(text, GLOSSARY)[0] for text in (BANK, RADIO)]
    assert [(own.long_form, own.source) for own in answers] == [("central bank", "model"), ("citizens band", "model")]
    assert general(BANK, {"CB": ["Central Banks"]})[0].long_form == "Central Banks"


def test_where_no_listed_meaning_fits_it_writes_its_own(general):
    (found,) = general(BANK, {"CB": ["citizens band", "cold box"]})
    assert (found.long_form, found.source) == ("central bank", "general")


def test_an_only_meaning_is_not_sure_where_it_is_sure_of_another(general):
    (found,) = general(BANK, {"CB": ["citizens band"]})
    assert found.long_form == "central bank" or found.confidence < 0.5


def test_a_language_model_that_cannot_be_read_is_not_blamed_on_the_documents(refused):
    write_text("docs/memo.md", BANK)
    message = refused("expand", "general", "--file", "docs", "--out", "site", "--language-model", "docs")
    assert message.startswith("docs: no language model can be read here, since there is no config.json.")


def test_definitions_pins_and_ignored_acronyms_still_hold(general):
    found = general("The code book (CB) is new. The CB has an HR and a PT.", pin="HR=home run", ignore="PT")
    assert [(own.long_form, own.source) for own in found] == [("code book", "document")] * 2 + [("home run", "pin")]


def test_a_phrase_of_the_document_is_a_candidate(general, monkeypatch):
    monkeypatch.setattr(own_answers, "_A_MERE_GUESS", 0)  # the tiny model knows none of these words
    padding = "And so on. " * 60
    found = general(f"{padding}{'The Harbour Safety Board met again. ' * 3}{padding}Then the HSB came.")
    assert found[0].long_form == "Harbour Safety Board"


def test_an_english_meaning_is_never_sure_in_another_language(general, monkeypatch):
    assert general(BANK)[0].confidence > 0.5
    monkeypatch.setattr(own_answers, "is_english", lambda text: text != BANK)
    assert general(BANK)[0].confidence == 0.5


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Our CEO asked HR about the new Kubernetes cluster.", True),
        ("CEO", True),
        ("Le CA progresse cette année.", False),
        ("De raad van bestuur heeft het CEO verslag goedgekeurd.", False),
        ("assemblée générale", False),
        ("Installer le client VPN sur Windows.", False),
        ("The patient had an MRI in a clinic at La Jolla.", True),
    ],
)
def test_english_is_told_from_other_languages(text, expected):
    assert is_english(text) == expected


def test_predict_chooses_among_candidates_or_writes_its_own(taught):
    rows = write_json("rows.json", [{"sentence": text, "acronym": "CB"} for text in (BANK, RADIO)])
    expected = ["central bank", "citizens band"]
    listed = acrowiki.predict("general", rows, dictionaries=write_json("terms.json", GLOSSARY), language_model=taught)
    assert [row.label for row in listed] == expected
    assert [row.label for row in acrowiki.predict("general", rows, language_model=taught)] == expected
    alone = write_json("alone.json", [{"sentence": RADIO, "acronym": "CB"}])
    (again,) = acrowiki.predict("general", alone, dictionaries="terms.json", language_model=taught)
    assert again.scores == listed[1].scores


def test_a_dictionary_s_counts_are_a_prior(taught):
    rows = write_json("rows.json", [{"sentence": BANK, "acronym": "CB"}])
    counted = write_json("counted.json", {"CB": [["citizens band", 1e12], ["central bank", 1]]})
    options = {"dictionaries": counted, "language_model": taught}
    labels = [acrowiki.predict("general", rows, counts=counts, **options)[0].label for counts in (True, False)]
    assert labels == ["citizens band", "central bank"]


def test_audit_and_spacy_use_it(taught):
    import spacy

    (finding,) = acrowiki.audit(write_text("memo.md", BANK), model="general", language_model=taught).findings
    assert (finding.kind, 'probably means "central bank"' in finding.message) == ("unknown", True)
    nlp = spacy.blank("en")
    nlp.add_pipe("acrowiki", config={"model": "general", "language_model": str(taught)})
    assert [(span._.long_form, span._.source) for span in nlp(BANK)._.abbreviations] == [("central bank", "general")]


def test_progress_is_shown_and_a_folder_named_general_does_no_harm(taught):
    write_text("general/memo.md", f"{BANK} Ask HR.")
    expander = acrowiki.Expander("general", language_model=taught, monitor=(monitor := Recorder()))
    assert len(expander.write("general", "site")) == 1
    assert monitor.steps[:3] == [(0, 2), (1, 2), (2, 2)]


def test_without_torch_it_says_what_to_install():
    ended = subprocess.run(
        [sys.executable, "-c", WITHOUT_TORCH, "expand", "general", "A CB."], capture_output=True, encoding="utf-8"
    )
    assert (ended.returncode, ended.stdout) == (1, "")
    assert "A language model needs the package torch" in ended.stderr
    assert "pip install '.[train]'" in ended.stderr


def test_the_config_joins_it_with_profiles_and_the_model_stands_alone(taught):
    weak = weak_data("weak", [article(form, number) for form in FIELDS for number in range(6)])
    settings = {"language_model": str(taught), "calibration": 32}
    trained = acrowiki.train(weak=weak, config="general", settings=settings, out="model")
    assert trained.manifest["held_out"]["questions"] == 32
    fitted = json.loads(Path("model/weights.json").read_bytes())["join"]["document"]
    assert fitted["as_answer"] != shipped_weights("general_with_profiles")["document"]["as_answer"]
    assert not any(str(taught).encode() in path.read_bytes() for path in Path("model").rglob("*") if path.is_file())
    assert "language model" in Path("model/README.md").read_text(encoding="utf-8")
    moved = Path("model").rename("elsewhere")
    for form in "solar cell", "stem cell":  # the language model has never heard of either
        assert acrowiki.expand(moved, memo(form, "SC"))[0].long_form == form
    later = acrowiki.train(init=moved, labeled=tiny.write_task("task", tiny.rows(1)), valid=0.3, out="later").folder
    assert (later / "language-model" / "config.json").is_file()


def test_weak_data_joins_it_with_no_training(general):
    weak = weak_data("weak", [article(form, number) for form in FIELDS for number in range(3)])
    found = general(memo("stem cell", "SC"), weak=weak)[0]
    assert (found.long_form, found.had_examples) == ("stem cell", True)


def test_an_encoder_is_not_its_language_model(refused):
    labeled = tiny.write_task("task", tiny.rows(1))
    message = refused("train", "--labeled", labeled, "--config=general", "--encoder=gpt2", "--out=model")
    assert "--set language_model=NAME" in message
