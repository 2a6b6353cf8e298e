"""The rules `link` and `defined`."""

from pathlib import Path

import pytest

import dumps

TERMS = {"CB": ["central bank", "citizens band"], "OMS": ["World Health Organization"]}


def labels(run):
    return run.column("rule", "long_form", "sentence")


def test_a_link_is_labelled_by_its_target(build):
    text = (
        "The [[central_bank (Orvale)|''CB'']] has no [[Citizens band|CB]] radio.\n\n"
        "Both [[Central bank|CBs]] met. The [[code book|CB]] is old. The [[Central bank#Staff|CB]] struck. "
        "A [[CB]] is here. The [[central bank|CB]]-led talks end.<ref>The [[central bank|CB]] said so.</ref>"
    )
    run = build(text, TERMS, rules="link")
    assert run.column("long_form", "sentence", "start") == [
        ("central bank", "Both CBs met.", 5),
        ("central bank", "The CB has no CB radio.", 4),
        ("citizens band", "The CB has no CB radio.", 14),
    ]
    assert all((row["original"], row["surface"], row["rule"]) == (row["sentence"], "CB", "link") for row in run.rows)
    assert not build(text, TERMS).rows


@pytest.mark.parametrize(
    ("definition", "is_labelled"),
    [
        ("The central bank (CB) opened.", True),
        ("The CB (central bank) opened.", True),
        ("The '''[[central bank]]''' ('''CB'''; {{IPA|x}}) opened.", True),
        ("The central bank (CB) opened. All Central Banks (CBs) did.", True),
        ("The central bank opened.", False),
        ("The central bank (CB) opened. The citizens band (CB) is old.", False),
        ("The central bank (CB) opened.\n\nIts code book (CB) is old.", False),
        ("The central bank (CB) opened. It has a [[Code book|CB]].", False),
    ],
)
def test_an_article_that_gives_one_meaning_labels_its_uses(build, definition, is_labelled):
    text = f"Then the CB rose.\n\n{definition}\n\n== Later ==\nThe CB fell. The CBC and ECB did not."
    expected = [("defined", "central bank", "The CB fell."), ("defined", "central bank", "Then the CB rose.")]
    assert labels(build(text, TERMS, rules="defined")) == expected * is_labelled


def test_a_listed_long_form_need_not_spell_its_acronym_and_plain_text_serves(build):
    Path("a.txt").write_text("The World Health Organization (OMS) met.\nThe OMS then left.", encoding="utf-8")
    assert labels(build(["a.txt"], TERMS, rules="link,defined")) == [
        ("defined", "World Health Organization", "The OMS then left.")
    ]


@pytest.mark.parametrize(
    "definition", ["# The central bank (CB)", "- **CB**: central bank", "| a | b |\n|-|-|\n| central bank | CB |"]
)
def test_a_heading_an_item_or_a_row_of_a_document_defines_too(build, definition):
    Path("a.md").write_text(f"{definition}\n\nThe CB then left.\n", encoding="utf-8")
    assert labels(build(["a.md"], TERMS, rules="defined")) == [("defined", "central bank", "The CB then left.")]


def test_uses_share_the_cap_and_do_not_count_toward_the_threshold(build):
    text = "The central bank (CB) opened. " + " ".join(f"The [[central bank|CB]] met {n} times." for n in range(9))
    run = build(text, TERMS, rules="swap,link,defined", max_occurrences=2, ns=20)
    assert run.column("rule") == ["link"] * 9 + ["swap"]
    assert (run.account("central bank"), run.long_forms[0]["uses"]) == (("kept", 10, 10), 9)
    assert build(text, TERMS, rules="swap,link", ns=4).column("rank") == [1, 2, 3, 4]
    assert build(text, TERMS, rules="link", max_occurrences=1).account("central bank") == ("frequent", 1, 0)
    assert build(text, TERMS, rules="link").manifest["drops"] == {"swap_off": 1}


def test_the_clean_recipe_drops_a_use_beside_its_answer(build):
    text = "The [[central bank|CB]] is the central bank here. The [[central bank|CB]] met again today."
    run = build(text, TERMS, rules="link", recipe="clean")
    assert (run.column("sentence"), run.manifest["drops"]["answer_left"]) == (["The CB met again today."], 1)


def test_the_prefilter_and_workers_change_no_row(build, small_pieces):
    texts = [
        f"The {form} (CB) opened in {n}.\n\nThe CB met {n} times.\n\nA [[World Health Organization|OMS]] of {n} came."
        for n, form in enumerate(["central bank"] * 30 + ["citizens band"] * 5)
    ]
    dump, options = [dumps.write(Path("d.bz2"), dumps.pages(*texts), "multistream")], {"max_occurrences": 20, "ns": 50}
    first, *others = (
        build(dump, TERMS, rules="swap,link,defined", **options, **change)
        for change in ({}, {"prefilter": False}, {"workers": 2})
    )
    assert first.column("rule") == ["defined"] * 5 + ["link"] * 35 + ["swap"] * 5
    assert all((run.rows, run.long_forms) == (first.rows, first.long_forms) for run in others)
