"""What a user learns of a dictionary's entries, and what stays out of their rows."""

import json
import shlex
from pathlib import Path

import pytest

import acrowiki
import dumps
from runs import Run, write_json, write_text


def test_the_view_says_how_closely_an_entry_spells_its_acronym(build):
    run = build("The central bank met today.", {"CB": ["central bank", "money lender"]})
    rows = acrowiki.query(run.folder, "SELECT spelling FROM long_forms ORDER BY position")
    assert rows["spelling"].to_pylist() == ["strict", "none"]
    run = build("The central bank met today.", {"PB": ["placebo"]})
    assert acrowiki.query(run.folder, "SELECT spelling FROM long_forms").to_pylist() == [{"spelling": "loose"}]


@pytest.mark.parametrize("source", ["fr.jsonl", "fr.xml"])
def test_a_link_s_language_mark_stays_out_of_french_rows(source):
    text = "Le port de Lambert\u00a0(en) dépend de la banque centrale (de) du pays. Il est voisin de Durban (en)."
    write_text("fr.jsonl", json.dumps({"text": text}))
    dumps.write(Path("fr.xml"), dumps.pages(text), lang="fr")
    terms = write_json("terms.json", {"BC": ["banque centrale"]})
    [row] = Run(acrowiki.build_weak_data(lang="fr", dumps=source, dictionaries=terms, out="out").folder).rows
    assert row["sentence"] == "Le port de Lambert dépend de la BC du pays."
    assert "Durban." in row["context"]


@pytest.mark.parametrize(("lang", "cause"), [("pl", "no rules for 'pl'"), ("en", "never spells the others out")])
def test_the_summary_says_why_little_of_the_dictionary_was_found(command, lang, cause):
    write_text("a.txt", "Wczoraj bank centralny podniósł stopy. Nikt nie słuchał banku światowego.\n")
    write_json("terms.json", {"BC": ["bank centralny"], "BŚ": ["bank światowy"], "UE": ["Unia Europejska"]})
    printed = command("weak-data", "--lang", lang, "--dump", "a.txt", "--dictionary", "terms.json").stdout
    assert "1 of the dictionary's 3 long forms (33%)" in printed
    assert "One candidate  1 of them (100%)" in printed
    assert cause in " ".join(printed.split())


def test_the_next_steps_lead_from_mine_to_a_model(command):
    text = "The central bank (CB) sets the rates.\n\nThe CB also prints all of our money.\n"
    write_text("a.jsonl", json.dumps({"text": text}))
    printed = command("dictionary", "mine", "a.jsonl", "--lang", "en", "--out", "found.csv").stdout
    assert "--ns 50 --max-occurrences none --rules swap,defined" in printed
    for _ in "weak-data", "train":
        printed = command(*shlex.split(printed.rpartition("Next: acrowiki")[2], posix=False)).stdout
    assert "Next: acrowiki expand" in printed
