"""`dictionary check`, and its cleaned copy."""

import json
from pathlib import Path

import openpyxl
import pytest

import acrowiki
from acrowiki.dictionary.read import read_candidates
from acrowiki.locations import cache_folder
from runs import Recorder, write_json, write_text

SOUND = {
    "WHO": ["World Health Organization"],
    "OTAN": ["Organisation du traité de l'Atlantique nord"],
    "UNDP": ["Programme des Nations unies pour le développement"],
    "DNA": ["deoxyribonucleic acid"],
    "ACP": ["African, Caribbean and Pacific Group of States"],
    "CO2": ["carbon dioxide"],
    "PT": ["public transport", "physical therapy", "Portugal"],
    "AI": ["Acme Inc."],
}


def findings(entries):
    found = acrowiki.check_dictionary(write_json("terms.json", entries), fix="clean.json").findings
    return [(row.kind, row.long_form) for row in found], json.loads(Path("clean.json").read_bytes())


def test_a_sound_dictionary_has_no_finding():
    assert findings(SOUND) == ([], SOUND)


@pytest.mark.parametrize(
    ("acronym", "forms", "kind", "flagged", "kept"),
    [
        ("CB", ["central bank", "central bank"], "duplicate", 1, ["central bank"]),
        ("CB", ["central bank", "Central Banks"], "twin", 1, ["central bank"]),
        ("TN", ["taux net", "taux  net"], "stray characters", 1, ["taux net"]),
        ("PNB", ["produit national bru", "produit national brut"], "typo", 0, ["produit national brut"]),
        ("RD", ["<b>research</b> &amp; design"], "stray characters", 0, ["research & design"]),
        ("FH", ["filter holder(s"], "stray characters", 0, ["filter holder"]),
        ("CB", ["Cen- tral Bank", "Central Bank"], "twin", 0, ["Central Bank"]),
        ("CB", ["CENTRAL BANK", "central bank"], "twin", 0, ["central bank"]),
        ("WH", ["World Helth", "World Health"], "typo", 0, ["World Health"]),
        ("CP", ["Conseil du port Comité des pêches", "Comité des pêches"], "run together", 0, None),
        ("HB", ["Harbour Board Hydrographic Bureau"], "run together", 0, ["Harbour Board", "Hydrographic Bureau"]),
        ("CS", ["Cold Start; Code Style"], "run together", 0, ["Cold Start", "Code Style"]),
        ("CS", ["cold start or code style", "cat show"], "run together", 0, ["cold start", "code style", "cat show"]),
        ("AD", ["and", "active directory"], "everyday word", 0, ["and", "active directory"]),
        ("BM", ["Fonds monétaire international"], "letters", 0, ["Fonds monétaire international"]),
        ("CB", ["central bank (", "code book"], "stray characters", 0, ["central bank", "code book"]),
        ("CB", ["code\u200b book;"], "stray characters", 0, ["code book"]),
        ("CE", ["comitÃ© d'entreprise"], "stray characters", 0, ["comité d'entreprise"]),
        ("MT", ["Metro Train", "Metro Train2"], "stray characters", 1, ["Metro Train"]),
        ("CB", ["cb", "code book"], "never matched", 0, ["code book"]),
    ],
)
def test_each_kind_is_found_and_mended_where_that_is_safe(acronym, forms, kind, flagged, kept):
    found, cleaned = findings(SOUND | {acronym: forms})
    assert found == [(kind, forms[flagged])]
    assert cleaned == SOUND | {acronym: kept or ["Conseil du port", "Comité des pêches"]}
    assert {kind for kind, _ in findings(cleaned)[0]} <= {"letters", "everyday word"}


def test_words_that_may_both_be_right_are_kept():
    entries = {"EP": ["Employee Portal", "Employer Portal"], "LO": ["Loan Officer", "Loan Office"], "C": ["C++", "C#"]}
    assert findings(entries) == ([("twin", "Employer Portal"), ("twin", "Loan Office")], entries)


def test_incomplete_rows_are_all_named_and_left_out_of_the_copy(refused):
    path = write_text("terms.csv", "acronym,long_form\nHR,\nCB,central bank\n,part time\n")
    assert "(also incomplete: line 4)" in refused("dictionary", "check", path)
    assert [row.kind for row in acrowiki.check_dictionary(path, fix="clean.json").findings] == ["incomplete"] * 2
    assert json.loads(Path("clean.json").read_bytes()) == {"CB": ["central bank"]}


def test_a_cut_word_is_known_by_the_rest_of_the_dictionary():
    entries = {f"{letter}O": [f"{letter}x Organization"] for letter in "ABCD"} | {"PO": ["Port Organizatio"]}
    found, cleaned = findings(entries)
    assert (found, cleaned["PO"]) == ([("typo", "Port Organizatio")], ["Port Organization"])


def test_of_twins_the_wording_that_the_dictionary_often_has_stays():
    usual = {f"{letter}NU": [f"{letter}x des Nations Unies"] for letter in "ABCD"}
    twins = {"ONU": ["Organisation des Nations Unie", "Organisation des Nations Unies"]}
    assert findings(usual | twins) == ([("twin", twins["ONU"][0])], usual | {"ONU": twins["ONU"][1:]})


@pytest.mark.parametrize("choice", ["sdu22", "sdu22/french"])
def test_the_command_that_is_suggested_works(command, choice):
    for folder in "english/legal", "english/scientific", "french", "spanish":
        (path := cache_folder() / "sdu22" / folder).mkdir(parents=True)
        write_json(path / "diction.json", {"CB": ["central bank", "Central Bank"]})
    suggested = command("dictionary", "check", choice).stdout.rpartition(": acrowiki ")[2]
    assert command(*suggested.split()).exit_code == 0
    assert read_candidates(Path("cleaned.csv"), Recorder()) == {"CB": ("central bank",)}


def test_findings_name_their_line_and_only_an_unusable_file_fails(command, refused):
    content = "acronym;long_form\r\nCB;central bank\r\n\r\nCB;Central Bank\r\nCB;central bank\r\n"
    result = command("dictionary", "check", write_text("terms.csv", content))
    assert result.exit_code == 0
    assert (
        "terms.csv, line 4: twin: CB = 'Central Bank'. It is another spelling of 'central bank' (line 2)"
        in result.stdout
    )
    assert "terms.csv, line 5: duplicate" in result.stdout
    assert "one of the inputs" in refused("dictionary", "check", "terms.csv", "--fix", "./terms.csv")
    assert ".csv" in refused("dictionary", "check", "terms.csv", "--fix", "clean.doc")
    assert Path("terms.csv").read_bytes() == content.encode()
    assert "line 2" in refused("dictionary", "check", write_text("bad.csv", "CB,central bank\nHR,\nPT,part time"))
    assert "own acronym" in refused("dictionary", "check", write_json("none.json", {"CB": ["cb"]}))


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "json"])
def test_the_copy_reads_back_and_holds_no_formula(suffix):
    entries = {"=SUM": ['sum, of "it"'], "-SH": ["sulfhydryl"], "É": ["école"], "NA": ["+not available"]}
    acrowiki.check_dictionary(write_json("terms.json", entries), fix=(path := Path(f"clean.{suffix}")))
    assert read_candidates(path, Recorder()) == {acronym: tuple(forms) for acronym, forms in entries.items()}
    if suffix == "xlsx":
        assert {cell.data_type for row in openpyxl.load_workbook(path).active for cell in row} == {"s"}
    elif suffix != "json":
        assert "\n'=SUM" in path.read_text(encoding="utf-8")
