"""`dictionary mine`, and the meanings that `weak-data` misses in a dictionary."""

import json
from pathlib import Path

import pytest

import acrowiki
import dumps
from acrowiki.dictionary.read import read_candidates
from acrowiki.monitor import Monitor
from runs import write_text

TEXTS = [
    "The '''central bank''' ({{IPA|x}}) met. The [[Bank|central bank]] ([[CB]]) met. Each Central Bank (CB) did.",
    "All central banks (CBs) met. A radio uses the citizens band (CB).",
    "A central bank (CB) met.<ref>The code book (CB).</ref> The heart rate (HR) rose.",
]


def test_mining_merges_twins_and_counts_articles(command):
    dumps.write(Path("dump.xml"), dumps.pages(*TEXTS))
    printed = command("dictionary", "mine", "dump.xml", "--lang", "en", "--out", "terms.csv").stdout
    assert "2 (1 with several long forms)" in printed
    assert Path("terms.csv").read_text(encoding="utf-8-sig").splitlines() == [
        "acronym,long_form,articles,file",
        "CB,central bank,3,dump.xml: Page 1",
        "CB,citizens band,1,dump.xml: Page 2",
        "HR,heart rate,1,dump.xml: Page 3",
    ]
    assert acrowiki.build_weak_data(lang="en", dumps="dump.xml", dictionaries="terms.csv", out="out").rows

    def mined(**options):
        return json.loads(acrowiki.mine_dictionary("dump.xml", lang="en", out="a.json", **options).path.read_bytes())

    assert mined(min_count=2) == {"CB": ["central bank"]}
    assert mined(only="HR, XY") == {"HR": ["heart rate"]}


def test_workers_change_nothing(small_pieces):
    dumps.write(Path("dump.bz2"), dumps.pages(*TEXTS * 20), "multistream")
    one, two = (acrowiki.mine_dictionary("dump.bz2", lang="en", out=f"{n}.csv", workers=n).path for n in (1, 2))
    assert one.read_bytes() == two.read_bytes()
    assert b"CB,central bank,60," in one.read_bytes()


def test_headings_and_lists_of_plain_text_are_mined_and_bad_options_are_refused(refused):
    write_text("docs/a.md", "Terms\n\n- **Service Level Agreement** (SLA)\n")
    assert acrowiki.mine_dictionary("docs", lang="en", out="terms.json").long_forms == 1
    words = "dictionary", "mine", "docs", "--lang", "en", "--out"
    assert "a lower --min-count" in refused(*words, "terms.json", "--min-count", "2")
    assert json.loads(Path("terms.json").read_bytes()) == {"SLA": ["Service Level Agreement"]}
    assert "at least 1" in refused(*words, "terms.json", "--min-count", "0")
    assert "no format" in refused(*words, "terms")
    assert "one of the inputs" in refused(*words, "docs/a.md")


def sheet(name):
    return Path(name).read_text(encoding="utf-8-sig").splitlines()[1:]


def test_headings_lists_tables_and_declarations_are_mined_with_their_file():
    write_text("docs/a.md", "# Tide Watch Unit (TWU)\n\n- **TG**: Tide Gauge\n\n*[LKU]: Lock Keepers Union\n")
    write_text("docs/more/b.md", "| Term | Short |\n|---|---|\n| Ferry Pier | FP |\n| Tide gauges | TGs |\n")
    write_text("docs/c.html", '<p>The <abbr title="Canal Trust">CT</abbr> met.</p>')
    acrowiki.mine_dictionary("docs", lang="en", out="terms.csv")
    assert sheet("terms.csv") == [
        "CT,Canal Trust,1,c.html",
        "FP,Ferry Pier,1,more/b.md",
        "LKU,Lock Keepers Union,1,a.md",
        "TG,Tide Gauge,2,a.md",
        "TWU,Tide Watch Unit,1,a.md",
    ]


@pytest.fixture
def team():
    write_text("own.csv", "acronym,long_form\nSB,Sensor Board\nSB,side band\nOMS,World Health Organization\nAA,=a a\n")
    write_text("docs/a.md", "The Software Bus (SB) feeds both sensor boards (SBs).\n\nOMS: World Health Organization\n")
    write_text("docs/b.md", "The Software Bus (SB) and the Canal Trust (CT) wait. The Sensor Board is hot.\n")


@pytest.mark.usefixtures("team")
@pytest.mark.parametrize("name", ["all.csv", "all.xlsx", "all.json"])
def test_merging_keeps_every_entry_and_adds_only_new_meanings(command, name):
    for _ in range(2):  # the result may be replaced
        printed = command("dictionary", "mine", "docs", "--lang", "en", "--merge", "own.csv", "--out", name).stdout
    assert "2 that the dictionary lacked\n  SB = Software Bus (a.md)\n  CT = Canal Trust (b.md)" in printed
    assert list(read_candidates(Path(name), Monitor()).items()) == [
        ("SB", ("Sensor Board", "side band", "Software Bus")),
        ("OMS", ("World Health Organization",)),
        ("AA", ("=a a",)),
        ("CT", ("Canal Trust",)),
    ]


@pytest.mark.usefixtures("team")
def test_merging_may_add_nothing_and_never_replaces_the_dictionary(refused):
    mined = acrowiki.mine_dictionary("docs", lang="en", merge="own.csv", out="all.csv", min_count=3)
    assert (mined.added, mined.long_forms) == (0, 4)
    assert sheet("all.csv")[:3] == ["SB,Sensor Board,1,a.md", "SB,side band,0,", "OMS,World Health Organization,1,a.md"]
    words = "dictionary", "mine", "docs", "--lang", "en", "--out", "all.csv", "--merge"
    assert "one of the inputs" in refused(*words, "terms=all.csv")
    assert acrowiki.mine_dictionary("docs", lang="en", merge="starter", out="all.csv").long_forms > 4


@pytest.mark.usefixtures("team")
def test_weak_data_names_the_meanings_that_the_dictionary_lacks_and_the_command_that_adds_them(command):
    words = "weak-data", "--lang", "en", "--dump", "docs", "--dictionary"
    for out, workers in [("one", "1"), ("one", "1"), ("two", "2")]:  # the second run samples the saved scan
        printed = command(*words, "own.csv", "--out", out, "--workers", workers).stdout
        assert json.loads(Path(out, "manifest.json").read_bytes())["diagnostics"]["unlisted_meanings"] == [
            {"acronym": "SB", "long_form": "Software Bus", "articles": 2, "file": "a.md", "acronym_is_listed": True},
            {"acronym": "CT", "long_form": "Canal Trust", "articles": 1, "file": "b.md", "acronym_is_listed": False},
        ]
        assert "the dictionary lacks: 2\n  SB = Software Bus (a.md)" in printed
    command(*printed.partition("To add them: acrowiki ")[2].splitlines()[0].split())
    assert "lacks" not in command(*words, "glossary.csv", "--out", "three").stdout


def test_weak_data_looks_for_no_unlisted_meanings_in_a_dump():
    dumps.write(Path("dump.xml"), dumps.pages(*TEXTS))
    own = write_text("own.csv", "CB,central bank\nPT,part time")
    data = acrowiki.build_weak_data(lang="en", dumps="dump.xml", dictionaries=own, out="out")
    assert data.manifest["diagnostics"]["unlisted_meanings"] == []
