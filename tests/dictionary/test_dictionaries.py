"""Reading and naming dictionaries."""

from collections import defaultdict
from pathlib import Path

import pytest

import acrowiki
from runs import write_json, write_text

TEXT = "The central bank agreed."
BANK = {"CB": ["central bank"]}
ENTRIES = {"BE": ["bureau d'études"], "CB": ["control board", "central bank"], "RD": ["roads, docks"]}


def entries(run):
    found = defaultdict(list)
    for entry in sorted(run.long_forms, key=lambda entry: entry["position"]):
        found[entry["acronym"]].append(entry["long_form"])
    return found


def names(run):
    return [dictionary["name"] for dictionary in run.manifest["dictionaries"]]


CSV = 'CB,control board\nBE,bureau d\'études\nCB,central bank\nRD,"roads, docks"\n'
TSV = "CB\tcontrol board\nBE\tbureau d'études\nCB\tcentral bank\nRD\troads, docks\n"
FILES = {
    "json": (
        "terms.json",
        '{"CB": ["control board", "central bank"], "RD": ["roads, docks"], "BE": ["bureau d\'\\u00e9tudes"]}',
    ),
    "csv": ("terms.csv", f"acronym,long_form\n{CSV}"),
    "csv with no header": ("terms.csv", CSV),
    "csv with CRLF": ("terms.csv", f"acronym,long_form\n{CSV}".replace("\n", "\r\n")),
    "csv with a repeated row": ("terms.csv", f"acronym,long_form\n{CSV}CB,control board\n"),
    "tsv": ("terms.tsv", f"acronym\tlong_form\n{TSV}"),
    "tsv with no header": ("terms.tsv", TSV),
}


@pytest.mark.parametrize(("name", "content"), FILES.values(), ids=FILES)
def test_each_format_gives_the_same_entries(build, name, content):
    run = build(TEXT, write_text(name, content))
    assert entries(run) == ENTRIES
    assert run.column("dictionary", "long_form", "candidates") == [("terms", "central bank", ENTRIES["CB"])]


def test_json_strings_are_kept_exactly(build):
    run = build(TEXT, {"CB": [" Central  bank ", "control board "]})
    assert run.column("long_form", "candidates") == [(" Central  bank ", [" Central  bank ", "control board "])]


def test_cells_are_trimmed(build):
    run = build(TEXT, write_text("terms.csv", "acronym,long_form\n CB , central bank \n"))
    assert run.column("acronym", "long_form") == [("CB", "central bank")]


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        (["law/terms.json"], ["terms"]),
        (["mine=law/terms.json"], ["mine"]),
        (["law/diction.json"], ["law/diction"]),
        (["law/diction.json", "trade/diction.json"], ["law/diction", "trade/diction"]),
        (["law/terms.json", "trade/terms.json"], ["law/terms", "trade/terms"]),
        (["law/terms.json", "other=trade/terms.json"], ["other", "terms"]),
        (["terms=law/diction.json", "trade/terms.json"], ["terms", "trade/terms"]),
        (["law/terms.json", "trade/../law/terms.json"], ["terms"]),
        (["year=2024/terms.json"], ["terms"]),
    ],
)
def test_a_dictionary_is_named_by_its_stem_and_by_its_folder_where_needed(build, choices, expected):
    for folder in "law", "trade", "year=2024":
        for name in "terms.json", "diction.json":
            write_json(Path(folder, name), BANK)
    run = build(TEXT, choices)
    assert names(run) == run.column("dictionary") == expected


def test_two_dictionaries_cannot_be_given_one_name(build):
    for name in "a.json", "b.json":
        write_json(name, BANK)
    with pytest.raises(acrowiki.AcrowikiError, match=r"b\.json.*'same'"):
        build(TEXT, ["same=a.json", "same=b.json"])


def test_a_starter_dictionary_can_stand_beside_a_file(build):
    assert names(build(TEXT, [write_json("terms.json", BANK), "starter/fr"])) == ["starter/fr", "terms"]


MALFORMED = {
    "cut JSON": ("bad.json", '{\n"CB": ["central bank",', "line 2"),
    "a list": ("bad.json", '["central bank"]', "cannot tell"),
    "labelled examples": ("bad.json", '[{"sentence": "A CB.", "acronym": "CB", "label": "central bank"}]', "examples"),
    "a number": ("bad.json", '{"CB": [3]}', "'CB'"),
    "no long forms": ("bad.json", '{"CB": []}', "'CB'"),
    "no acronym": ("bad.json", '{"": ["central bank"]}', "no acronym"),
    "a lone surrogate": ("bad.json", '{"CB": ["central \\ud800"]}', "'CB'"),
    "empty object": ("bad.json", "{}", "no entries"),
    "empty JSON": ("bad.json", "", "no entries"),
    "empty CSV": ("bad.csv", "", "no entries"),
    "only a header": ("bad.csv", "acronym,long_form\n", "no entries"),
    "one column": ("bad.csv", "CB\nHB\n", "one column"),
    "a missing cell": ("bad.csv", "acronym,long_form\nHB,\n", "line 2"),
    "a cell too many": ("bad.csv", "acronym,long_form\nRD,ships, sails\n", "line 2"),
    "a missing acronym": ("bad.tsv", "acronym\tlong_form\n\tcentral bank\n", "no acronym"),
    "binary": ("bad.csv", "\x01\x02\x03\0\0\0", "binary"),
}


@pytest.mark.parametrize(("name", "content", "cause"), MALFORMED.values(), ids=MALFORMED)
def test_a_malformed_dictionary_is_refused_by_name_and_cause(refused, weak_data, name, content, cause):
    message = refused(*weak_data(dictionary=write_text(name, content)))
    assert name in message
    assert cause in message
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ("absent.csv", ["absent.csv", "no such file"]),
        ("mine=absent.csv", ["absent.csv", "no such file"]),
        ("starter/xx", ["'xx'", "de, en, es, fr, it"]),
        ("sdu22/medical", ["'medical'", "sdu22/legal"]),
        ("sdu22", ["acrowiki download sdu22"]),
    ],
)
def test_a_dictionary_that_is_not_there_is_refused(refused, weak_data, choice, words):
    message = refused(*weak_data(dictionary=choice))
    assert all(word in message for word in words), message
