"""What a dictionary that nobody reads must not hold."""

import pytest

import acrowiki
from acrowiki.mine import selection
from acrowiki.mine.junk import find_junk
from acrowiki.occurrences.definitions.counts import Meaning
from runs import Recorder, Run, write_text


@pytest.mark.parametrize(
    ("acronym", "commonest", "articles", "other", "is_junk"),
    [
        ("RCT", "randomized controlled trial", 3, "randomized clinical trial", True),
        ("CT", "computed tomography", 3, "computer tomography", True),
        ("MAP", "mean arterial pressure", 1, "mean arterial blood pressure", True),
        ("SEM", "scanning electron microscope", 1, "scanning electron microscopy", True),
        ("DSB", "Data and Safety Board", 1, "Data Safety Board", True),
        ("SP", "state police", 1, "state policy", False),
        ("ES", "effect size", 1, "endless", True),
        ("MAP", "mean arterial pressure", 2, "mean airway pressure", False),
        ("HR", "heart rate", 90, "hazard ratio", False),
        ("DL", "data link", 90, "downlink", False),
        ("ABA", "American Bar Association", 90, "American Bicycle Association", False),
    ],
)
def test_a_meaning_that_one_article_gives(acronym, commonest, articles, other, is_junk):
    meanings = [Meaning(acronym, commonest, articles, ""), Meaning(acronym, other, 1, "")]
    assert [junk.meaning.long_form for junk in find_junk(meanings, listed=())] == [other] * is_junk
    assert not list(find_junk(meanings, listed=[other, commonest]))


def test_a_listed_meaning_that_no_article_defines_displaces_none():
    meanings = [Meaning("EID", "engine idle delay", 0, ""), Meaning("EID", "Event id", 1, "")]
    assert not list(find_junk(meanings, listed=["engine idle delay"]))


@pytest.mark.parametrize(("long_form", "articles", "count"), [("placebo", 1, 1), ("placebo", 2, 0), ("playback", 1, 0)])
def test_one_word_that_fits_loosely_needs_two_articles(long_form, articles, count):
    assert len(list(find_junk([Meaning("PB", long_form, articles, "")], listed=()))) == count


def test_junk_gives_no_rows_and_mine_still_lists_it():
    for number, long_form in enumerate([*["computed tomography"] * 3, "computer tomography"]):
        write_text(f"docs/{number}.md", f"We used {long_form} (CT) on the patients of the ward.\n")
    monitor = Recorder()
    data = acrowiki.build_weak_data(lang="en", dumps="docs", dictionaries="mined", out="out", monitor=monitor)
    assert [entry["long_form"] for entry in Run(data.folder).long_forms] == ["computed tomography"]
    assert "such as CT = computer tomography" in " ".join(monitor.notices)
    assert acrowiki.mine_dictionary("docs", lang="en", out="all.csv").long_forms == 2


def test_of_too_many_meanings_the_listed_the_commonest_and_the_ambiguous_stay(monkeypatch):
    monkeypatch.setattr(selection, "MOST_MINED", 3)
    rows = (
        ("AB", "air base", 1),
        ("CB", "city bus", 1),
        ("CB", "coal barge", 1),
        ("DB", "dry box", 0),
        ("EB", "elm bark", 2),
    )
    meanings = [Meaning(*row, "") for row in rows]
    monitor = Recorder()
    assert selection.select_for_training(meanings, {"DB": ["dry box"]}, monitor) == meanings[1:]
    assert monitor.notices == ["Left out:   1 as too rare to be among the 3 commonest, such as AB = air base"]
