"""One document's wording of a listed meaning does not replace the glossary's in other documents."""

import pytest

import acrowiki
from acrowiki.acronyms.wordings import are_wordings
from runs import Recorder, write_text

BOARD = "Harbour Safety Board"


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (BOARD, "Harbour Security Board", True),
        (BOARD, "Harbor Safety Body", True),
        (BOARD, "Harbour Saftey Body", True),
        ("harbour board", "Harbor Boards", True),
        ("standard error of the mean", "standard error mean", True),
        ("angiotensin receptor blocker", "angiotensin II receptor blocker", True),
        ("Software Bus", "Sensor Bus", False),
        ("Bank of the East", "Board of the Estate", False),
        ("Mass Memory Unit", "Memory Management Unit", False),
        ("angiotensin I", "angiotensin II", False),
        ("angiotensin I receptor", "angiotensin II receptor", False),
        ("hepatitis A virus", "hepatitis B virus", False),
        ("prenatal care unit", "postnatal care unit", False),
        ("C++ standard library", "C# standard library", False),
    ],
)
def test_wordings_share_most_words(first, second, expected):
    assert are_wordings(first, second) == are_wordings(second, first) == expected


def write_documents(*long_forms):
    write_text("own.csv", f"acronym,long_form\nHSB,{BOARD}\n")
    for number, long_form in enumerate(long_forms):
        text = f"The {long_form} (HSB) inspects berth {number} each spring.\n\nThe HSB also checks all of the cranes.\n"
        write_text(f"docs/{number}.md", text)


@pytest.mark.parametrize("slip", ["Harbour Security Board", "Harbour Saftey Board", "harbor safety board"])
@pytest.mark.parametrize("dictionaries", [["merged.csv"], ["own.csv", "mined"]])
def test_other_documents_get_the_glossarys_wording(slip, dictionaries):
    write_documents(slip)
    acrowiki.mine_dictionary("docs", lang="en", merge="own.csv", out="merged.csv")
    monitor = Recorder()
    data = acrowiki.build_weak_data(
        lang="en", dumps="docs", dictionaries=dictionaries, rules=["swap", "defined"], out="weak", monitor=monitor
    )
    assert not data.manifest["diagnostics"]["unlisted_meanings"]
    is_named = any(f"HSB = {slip} (0.md)" in warning for warning in monitor.warnings)
    assert is_named == ("mined" in dictionaries and "Security" in slip)
    write_text("more/tide.md", "The tide gauge (TG) stands on the pier.\n\nThe TG is read twice a day by pilots.\n")
    acrowiki.build_weak_data(lang="en", dumps="more", dictionaries="mined", out="more-weak")
    acrowiki.train(weak=["weak", "more-weak"], config="lexical", out="model")
    [found] = acrowiki.Expander("model").expand("The HSB inspects the cranes.")
    assert found.long_form == BOARD


def test_mine_names_a_slip_and_adds_another_meaning(command):
    write_documents("Harbor Safety Body", "high strength bolt")
    printed = command("dictionary", "mine", "docs", "--lang", "en", "--merge", "own.csv", "--out", "all.csv").stdout
    assert "1 that the dictionary lacked\n  HSB = high strength bolt (1.md)\nLeft out       1 " in printed
    assert f"  HSB = Harbor Safety Body (0.md), listed as {BOARD}\n" in printed


@pytest.mark.parametrize(("listed", "reworded", "added"), [(0, 2, 1), (1, 1, 0), (2, 2, 1), (3, 2, 0)])
def test_a_wording_is_added_if_several_documents_give_it_and_no_fewer_than_the_listed_one(listed, reworded, added):
    write_documents(*[BOARD] * listed, *["Harbour Security Board"] * reworded)
    mined = acrowiki.mine_dictionary("docs", lang="en", merge="own.csv", out="all.csv")
    assert (mined.added, len(mined.slips)) == (added, 1 - added)
