"""The context of a row, and the counts of articles in the table of long forms."""

import json
import random
import sqlite3
import unicodedata
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

import acrowiki
import dumps
from runs import Run, write_json, write_text

TERMS = {"CB": ["central bank", "control board"], "RT": ["river trust"], "SG": ["survey guild"]}
FILLERS = ["paid its staff", "kept long records of the tides", "met", "wrote to the mayor of a town near the coast"]


def documents(*texts, titles=None, name="documents.jsonl"):
    titles = titles or [f"Paper {number}" for number in range(len(texts))]
    lines = (json.dumps({"title": title, "text": text}) + "\n" for title, text in zip(titles, texts, strict=True))
    return write_text(name, "".join(lines))


def lines_of(run, sentence):
    (row,) = (row for row in run.rows if row["sentence"] == sentence)
    return row["context"].split("\n")


@cache
def generate(seed):
    """Articles as wikitext, each with its sentences as a reader sees them. No two sentences are the same."""
    rng = random.Random(seed)
    articles = []
    for page in range(1, 31):
        wikitext = ""
        sentences = []
        for number in range(rng.choice([1, 4, 15, 25, 90])):
            subject = rng.choice(["harbour"] * 9 + ["central bank"] * 3 + ["control board", "river trust"])
            written = rng.choice(["{}", "{}", "[[{}]]", "[[A page elsewhere|{}]]", "''{}''", "{}<ref>A note.</ref>"])
            frame = f"In {page}-{number} the {{}} {rng.choice(FILLERS)}."
            sentences.append(frame.format(subject))
            gap = rng.choice([" ", " ", " ", "\n", "\n\n", "\n== Later ==\n", "\n* An item\n", "\n{{Box}}\n"])
            wikitext += frame.format(written.format(subject)) + gap
        articles.append((wikitext, sentences))
    return articles


def plain_context(title, sentences, original):
    place = sentences.index(original)
    earlier = " ".join(sentences[:place]).split()
    later = " ".join(sentences[place + 1 :]).split()

    def fitting(words, most):
        return max(count for count in range(len(words) + 1) if len(" ".join(words[:count])) <= most)

    start = len(earlier) - fitting(earlier[::-1], 500)
    opening = earlier[: fitting(earlier[:start], 250)]
    return "\n".join([title, " ".join(opening), " ".join(earlier[start:]), " ".join(later[: fitting(later, 500)])])


@pytest.mark.parametrize("source", ["wikitext", "paragraphs", "one line"])
def test_a_context_is_the_plain_prose_around_its_sentence(build, source):
    articles = generate(0)
    if source == "wikitext":
        path = dumps.write(Path("dump.xml"), dumps.pages(*(wikitext for wikitext, _ in articles)))
    elif source == "paragraphs":
        path = documents(*("\n\n".join(sentences) for _, sentences in articles))
    else:  # a closing parenthesis ends no passage, so each article is one
        articles = [(None, [text.replace(".", " (too).") for text in sentences]) for _, sentences in articles]
        path = documents(*(" ".join(sentences) for _, sentences in articles))
    run = build(path, TERMS, ns=40)
    assert len(run.rows) == 120
    for row in run.rows:
        (sentences,) = (sentences for _, sentences in articles if row["original"] in sentences)
        assert row["context"] == plain_context(row["title"], sentences, row["original"])


def test_workers_the_prefilter_and_sampling_again_change_no_context(build, small_pieces):
    articles = generate(1)
    dump = dumps.write(Path("dump.xml"), dumps.pages(*(wikitext for wikitext, _ in articles)))
    options = {"recipe": "clean", "max_occurrences": 100, "rules": "swap,defined", "ns": 3}
    plain = build(dump, TERMS, prefilter=False, **options)
    assert plain.account("central bank")[0] == "frequent"
    assert len(plain.rows) == 6
    fewer = build(dump, TERMS, workers=2, out="out", **options | {"ns": 1})
    assert fewer.rows == [row for row in plain.rows if row["rank"] == 1]
    again = build(dump, TERMS, out="out", **options)
    assert any("sampling again" in notice for notice in again.monitor.notices)
    assert (again.rows, again.long_forms) == (plain.rows, plain.long_forms)


def test_two_articles_that_differ_only_around_the_sentence_give_one_context_in_any_order(build):
    texts = [f"In May the central bank lent. It was {weather} then." for weather in ("wet", "dry")]
    first = build(documents(*texts, titles=["Same"] * 2), TERMS, recipe="clean")
    second = build(documents(*reversed(texts), titles=["Same"] * 2), TERMS, recipe="clean")
    assert len(first.rows) == 1
    assert first.rows == second.rows


@pytest.mark.parametrize(
    ("written", "masked"),
    [
        ("Its Central Banks met.", "Its CB met."),
        ("A CENTRAL-BANK rule holds.", "A CB rule holds."),
        ("The centralbank is old.", "The CB is old."),
        ("The céntral bänk is old.", "The CB is old."),
        (unicodedata.normalize("NFD", "The céntral bank is old."), "The CB is old."),
        ("The central bank (CB) is old.", "The CB is old."),
        ("The CBs (central banks) are old.", "The CB are old."),
        ("The centrall bank is a twin.", "The CB is a twin."),
        ("It rained, central banking grew, and we left.", "It rained, and we left."),
        ("The control board is another meaning.", "The control board is another meaning."),
    ],
)
def test_a_clean_context_spells_out_neither_the_long_form_nor_a_twin(build, written, masked):
    source = documents(f"{written}\n\nIn May the central bank lent.\n\n{written}", titles=["On central banks"])
    terms = {"CB": ["central bank", "centrall bank", "control board"]}
    sentence = "In May the CB lent."
    assert lines_of(build(source, terms, recipe="clean"), sentence) == ["On CB", "", masked, masked]
    assert lines_of(build(source, terms), sentence) == ["On central banks", "", written, written]


def test_a_long_form_that_the_lines_make_together_is_dropped(build):
    source = documents("Bank staff left. It rained.\n\nIn May the central bank lent.", titles=["Grand Central"])
    run = build(source, TERMS, recipe="clean")
    assert lines_of(run, "In May the CB lent.") == ["Grand Central", "", "It rained.", ""]


def test_a_real_use_has_a_context_without_its_definition(build):
    text = "The [[central bank]] (CB) is old.\n\nIn May the CB lent. It rained."
    run = build(text, TERMS, recipe="clean", rules="defined")
    assert lines_of(run, "In May the CB lent.")[1:] == ["", "The CB is old.", "It rained."]


def test_markup_left_open_and_line_ends_stay_out_of_a_context(build):
    run = build("It was wet | cold}} then.\n\nThe central bank lent.\n\nIt was [[open to all.\n\nIt shut.", TERMS)
    assert lines_of(run, "The CB lent.")[2:] == ["It was wet then.", "It was It shut."]
    run = build(documents("The central bank lent.", titles=["Two\nlines\u2028here"]), TERMS)
    assert lines_of(run, "The CB lent.") == ["Two lines here", "", "", ""]


@pytest.mark.parametrize("options", [{}, {"recipe": "clean"}, {"rules": "defined"}, {"prefilter": False}], ids=str)
def test_articles_are_counted_once_each_whatever_becomes_of_their_mentions(build, options):
    source = documents(
        "The central bank (CB) lent. The central bank (CB) saved.",
        "The CB (central bank) lent to the control board (the CBO).",
        "The Royal Central Bank lent (to a CB).",
        "The river trust (RT) met. " * 6,
    )
    run = build(source, TERMS, max_occurrences=6, **options)
    assert {entry["long_form"]: (entry["articles"], entry["defining_articles"]) for entry in run.long_forms} == {
        "central bank": (3, 2),
        "control board": (1, 0),
        "river trust": (None, None),
        "survey guild": (0, 0),
    }


def test_the_saved_scan_keeps_no_text_for_a_frequent_long_form(build, small_pieces):
    texts = [f"The central bank lent {dumps.noise(number, 600)}." for number in range(40)]
    run = build(documents(*texts, "The river trust met."), TERMS, max_occurrences=30)
    (saved,) = (run.folder / ".work").glob("scan-*.sqlite")
    with closing(sqlite3.connect(saved)) as database:
        assert database.execute("SELECT count(*) FROM excerpts").fetchone() == (1,)


def test_damaged_text_in_the_saved_scan_is_reported(build):
    options = {
        "lang": "en",
        "dumps": documents("The river trust met today."),
        "dictionaries": write_json("t.json", TERMS),
    }
    folder = acrowiki.build_weak_data(out="out", **options).folder
    (saved,) = (folder / ".work").glob("scan-*.sqlite")
    with closing(sqlite3.connect(saved)) as database, database:
        database.execute("UPDATE excerpts SET excerpt = x'00'")
    with pytest.raises(acrowiki.AcrowikiError, match="the saved work is damaged"):
        acrowiki.build_weak_data(out="out", seed=1, **options)
    assert Run(folder).column("sentence") == ["The RT met today."]
