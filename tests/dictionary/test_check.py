"""`dictionary check`, and its cleaned copy."""

import json
import random
from pathlib import Path

import openpyxl
import pytest

import acrowiki
from acrowiki.acronyms import twins
from acrowiki.acronyms.long_forms import LongForms
from acrowiki.acronyms.twin_index import group_twins
from acrowiki.dictionary.read import read_candidates
from acrowiki.io.locations import cache_folder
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
        ("PNB", ["produit nationa brut", "produit national brut"], "typo", 0, None),
        ("RD", ["<b>research</b> &amp; design"], "stray characters", 0, ["research & design"]),
        ("FH", ["filter holder(s"], "stray characters", 0, ["filter holder"]),
        ("CB", ["Cen- tral Bank", "Central Bank"], "twin", 0, ["Central Bank"]),
        ("CB", ["CENTRAL BANK", "central bank"], "twin", 0, ["central bank"]),
        ("WH", ["World Helth", "World Health"], "typo", 0, None),
        ("CP", ["Conseil du port Comité des pêches", "Comité des pêches"], "run together", 0, None),
        ("HB", ["Harbour Board Hydrographic Bureau"], "run together", 0, None),
        ("TB", ["Tide Board (meets in May)"], "remark", 0, ["Tide Board"]),
        ("TB", ["Tide Board - sets the tables"], "remark", 0, ["Tide Board"]),
        ("TB", ["Tide Board. It meets in May (or June)"], "remark", 0, ["Tide Board"]),
        ("TB", ["TB: Tide Board"], "remark", 0, ["Tide Board"]),
        ("TBT", ["Tide Board Table (aka: TT)"], "remark", 0, ["Tide Board Table"]),
        ("TB", ["Tide Board (or Tug Berth)"], "remark", 0, None),
        ("TB", ["Tide Board (or Bureau)"], "remark", 0, None),
        ("TC", ["Telecommand - Console Two"], "remark", 0, None),
        ("TD", ["TIDE (tables in daily editions)"], "remark", 0, None),
        ("TB", ["Tide Board (TB) Annex"], "remark", 0, None),
        ("TBX", ["Tide Board (meets in May)"], "remark", 0, None),
        ("TB", ["Tide Board ??"], "stray characters", 0, None),
        ("UP", ["United Port", "United Ports"], "twin", 1, None),
        ("HP", ["Harbor Plan", "Harbour Plan"], "twin", 1, None),
        ("In", ["inlet"], "everyday acronym", 0, None),
        ("s", ["second"], "everyday acronym", 0, None),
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
    assert cleaned == SOUND | {acronym: kept or forms}
    assert findings(cleaned)[1] == cleaned


@pytest.mark.parametrize(
    ("acronym", "long_form"),
    [
        ("TB-N", "Tide Board - North"),
        ("TBN", "Tide Board (North)"),
        ("FPA", "Ferry Pilots of America"),
        ("SV", 'Six 12" Valves'),
        ("LRT", "law&regulation; tolls"),
        ("TC", "Tug Corp."),
        ("SA*", "Signal Alpha*"),
        ("TBS", "Tide Board Staff and friends"),
    ],
)
def test_a_right_entry_stays_as_it_is(acronym, long_form):
    entries = {f"A{letter}": [f"American {letter}x"] for letter in "BCDEFG"} | {acronym: [long_form]}
    assert findings(entries)[1] == entries


def test_changes_come_first_and_the_rest_is_summed_up(command):
    entries = {f"Q{number}": ["misplaced"] for number in range(100)} | {"TB": ["Tide Board (meets in May)"]}
    arguments = "dictionary", "check", write_json("terms.json", entries), "--fix", "clean.csv"
    short = command(*arguments).stdout
    assert short.index("Tide Board") < short.index("letters: 100")
    assert short.count("misplaced") == 3
    assert "--all" in short
    assert command(*arguments, "--all").stdout.count("misplaced") == 100


def misspelt_forms(count, rng):
    words = "tide tides board boards harbour harbor pilot policy policies canal canaux lock 12 13 C++ C é".split()
    forms = [rng.choice(" -").join(rng.choices(words, k=rng.randint(1, 3))) for _ in range(count)]
    for form in forms[: count // 2]:
        cut = rng.randrange(len(form))
        forms.append(form[:cut] + rng.choice(["", "x", form[cut : cut + 2][::-1]]) + form[cut + rng.randint(0, 2) :])
    return forms


@pytest.mark.parametrize("seed", range(3))
def test_twins_are_grouped_as_comparing_every_pair_would(seed):
    forms = misspelt_forms(150, random.Random(seed))
    groups = []
    for position, form in enumerate(forms):
        near = {n for n in range(position) if twins.are_twins(form, forms[n]) or twins.are_twins(forms[n], form)}
        joined = {position}.union(*(group for group in groups if group & near))
        groups = [group for group in groups if not group & near] + [joined]
    assert group_twins(forms) == sorted(map(sorted, groups))


@pytest.mark.parametrize("count", [10, 150])
def test_twins_are_looked_up_as_comparing_every_pair_would(count):
    rng = random.Random(count)
    forms = LongForms(dict.fromkeys(misspelt_forms(count, rng)))
    for form in forms:
        assert forms.twins_of(form) == [other for other in forms if other != form and twins.are_twins(form, other)]
    for written in [*forms, *misspelt_forms(100, rng)]:
        near = [form for form in forms if twins.are_twins(form, written)]
        assert forms.nearest_twin(written) == (near[twins.nearest_spelling(written, near)] if near else None)
        assert forms.has_twin(written) == any(twins.are_twins(written, form) for form in forms)


def test_words_that_may_both_be_right_are_kept():
    entries = {
        "EP": ["Employee Portal", "Employer Portal"],
        "LO": ["Loan Officer", "Loan Office"],
        "CL": ["C++ lab", "C# lab"],
    }
    assert findings(entries) == ([], entries)


def test_incomplete_rows_are_all_named_and_left_out_of_the_copy():
    path = write_text("terms.csv", "acronym,long_form\nHR,\nCB,central bank\n,part time\n")
    assert [row.place[-6:] for row in acrowiki.check_dictionary(path).findings] == ["line 2", "line 4"]
    assert [row.kind for row in acrowiki.check_dictionary(path, fix="clean.json").findings] == ["incomplete"] * 2
    assert json.loads(Path("clean.json").read_bytes()) == {"CB": ["central bank"]}


def test_a_cut_word_is_known_by_the_rest_of_the_dictionary():
    entries = {f"{letter}O": [f"{letter}x Organization"] for letter in "ABCD"} | {"PO": ["Port Organizatio"]}
    found, cleaned = findings(entries)
    assert (found, cleaned) == ([("typo", "Port Organizatio")], entries)


def test_of_twins_the_wording_that_the_dictionary_rarely_has_is_questioned():
    usual = {f"{letter}NU": [f"{letter}x des Nations Unies"] for letter in "ABCD"}
    both = {"ONU": ["Organisation des Nations Unie", "Organisation des Nations Unies"]}
    assert findings(usual | both) == ([("twin", both["ONU"][0])], usual | both)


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
    assert "line 2" in refused("dictionary", "check", write_text("bad.csv", "acronym,long_form\nHR,"))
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
