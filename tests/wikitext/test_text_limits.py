"""Hostile wikitext: what fuzzing found, and a small seeded fuzzer.

Nothing here is timed. The large pages are of a size that would take many minutes if time were not linear.
"""

import random
import re
from pathlib import Path

import pytest

import acrowiki
import dumps

AFTER = "Le quai est long."
LARGE_PAGES = {
    "addresses in nested links": "Le " + "[[http://a " * 50 + "mot]",
    "nested links of both kinds": "Le " + "[[a|[[//b " * 25 + "mot]",
    "open links": "Le " + "[[a|" * 100_000,
    "open external links": "Le " + "[mailto:a b " * 50_000,
    "open pictures": "Le " + "[[Fichier:a|" * 50_000,
    "half-closed refs": "Le " + "<ref/a>" * 100_000,
    "half-closed formulas": "Le " + "<math/ >" * 100_000,
    "open refs": "Le " + "<ref>" * 100_000,
    "open parentheses": "Le " + "({{API|a}} " * 30_000,
    "open quotations": "Le " + "« a. A " * 30_000,
    "apostrophes": "Le " + "''' '' " * 50_000,
    "digits in a number": "Le {{unité|" + "1 " * 200_000 + "²²}}",
}
PIECES = [
    *(
        "{{",
        "}}",
        "[[",
        "]]",
        "[",
        "]",
        "|",
        "=",
        "\n",
        "\n\n",
        "\n{|",
        "\n|}",
        "\n==a==\n",
        "''",
        "'''",
        '"',
        "«",
        "»",
    ),
    *("(", ")", ". ", ":", "<", ">", "<ref>", "</ref>", "<!--", "-->", "<nowiki>", "</nowiki>", "<br>", "<sup>", "&"),
    *("&nbsp;", "&#91;", "&#1;", "&#xD800;", "\u200b", "\u0301", "İ", "[//a ", "[[Fichier:", "[[en:", "[[a|", "{{a}}"),
    *("{{,}}", "({{API|a}})", "{{citation|", "{{date|", "{{unité|", "{{nobr|", "{{5}}", "1", "[[x|]]", "[//a b]"),
]


def read(*texts):
    dump = dumps.write(Path("dump.xml"), dumps.pages(*texts), lang="fr")
    return list(acrowiki.read_sentences(dump, lang="fr", workers=1))


def soup(seed, pages):
    """Sentences with a long form in them, and random markup around it and between its words."""
    rng = random.Random(seed)

    def markup():
        return "".join(rng.choices(PIECES, k=rng.choice([0, 0, 1, 1, 2, 4])))

    return [f"Le {markup()} grand{markup()} {markup()}port {markup()} ouvre en {n}." for n in range(pages)]


@pytest.mark.parametrize("name", LARGE_PAGES)
def test_repeated_markup_costs_only_its_paragraph(name):
    assert [row.sentence for row in read(f"{LARGE_PAGES[name]}\n\n{AFTER}")] == [AFTER]


@pytest.mark.parametrize("heading", ["[[a]] " * 20_000, "{{nobr|" + "a " * 100_000 + "}}"], ids=["links", "template"])
def test_a_huge_heading_is_left_out(heading):
    rows = read(f"=={heading}==\n" + f"{AFTER} " * 5_000 + f"\n== Le {{{{s-|XX}}}} ==\n{AFTER}")
    assert [row.section for row in rows] == [None] * 5_000 + ["Le XXe siècle"]


@pytest.mark.parametrize(("depth", "kept"), [(40, True), (41, False)])
def test_the_limit_on_nesting(depth, kept):
    rows = read("Le " + "{{nobr|" * depth + "port" + "}}" * depth + " est ouvert.", AFTER)
    assert [row.sentence for row in rows] == ["Le port est ouvert."] * kept + [AFTER]


def test_a_long_form_is_found_among_thousands_of_distinct_letters(build):
    syllables = "".join(map(chr, range(0xAC00, 0xD7A4)))
    run = build(f"{syllables * 20}\n\nLe 항구 도시 est ouvert.", {"HD": ["항구 도시"]}, lang="fr")
    assert run.column("sentence") == ["Le HD est ouvert."]


def test_the_prefilter_reads_spaces_before_an_aside_as_the_renderer_does(build):
    run = build("Le grand \u200b({{API|a}})port est ouvert.", {"GP": ["grandport"]}, lang="fr")
    assert run.column("sentence") == ["Le GP est ouvert."]


def test_an_address_that_runs_into_its_label_loses_its_sentence():
    assert [row.sentence for row in read(f'Le [//a"grand port"] est ouvert.\n\n{AFTER}')] == [AFTER]


@pytest.mark.parametrize("seed", range(2))
def test_random_markup_leaves_no_markup(seed):
    rows = read(*soup(seed, 4_000))
    assert len(rows) > 400
    leftovers = re.compile(r"[{}|\x00-\x1f\ud800-\udfff]|\[\[|\]\]|''|</?ref|<!--|&#?\w+;|  ")
    assert [row.sentence for row in rows if leftovers.search(row.sentence)] == []


def test_the_prefilter_misses_nothing_in_random_markup(build):
    dump = dumps.write(Path("dump.xml"), dumps.pages(*soup(2, 4_000)), lang="fr")
    dictionary = {"GP": ["grand port", "port ouvre", "le grand"]}
    fast, slow = (
        build(dump, dictionary, lang="fr", ns=10_000, max_occurrences=10_000, prefilter=prefilter)
        for prefilter in (True, False)
    )
    assert len(slow.rows) > 400
    assert (fast.rows, fast.long_forms) == (slow.rows, slow.long_forms)
