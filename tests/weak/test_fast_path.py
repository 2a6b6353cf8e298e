"""The prefilter, retirement, pieces and workers change no row: generated dumps, against two plain passes."""

import random
import re
import unicodedata
from collections import Counter
from functools import cache
from itertools import chain, permutations
from pathlib import Path
from typing import NamedTuple

import pytest

import dumps
import two_passes
from acrowiki.sentences import batches
from acrowiki.sources import pages

WORDS = [
    *("harbour", "board", "central", "bank", "fund", "union", "river", "trust", "survey", "guild"),
    *("société", "straße", "d'état", "sea-lane", "İzmir", "банк", "𐐨𐐩𐐪𐐫"),
]
# Each takes a long form cut in two between words (a, b), or inside its first word (c, d).
MARKUP = {
    "none": "<a> <b>",
    "link around": "[[<a> <b>]]",
    "link over the start": "[[<a>]] <b>",
    "piped link over the end": "<a> [[Some target|<b>]]",
    "two links": "[[One|<a>]] [[Two#part|<b>]]",
    "link inside a word": "[[Target|<c>]]<d>",
    "link to another wiki": "<a> [[:fr:Cible|<b>]]",
    "external link": "<a> [https://example.org/a?b=c <b>]",
    "bold": "'''<a>''' <b>",
    "italics inside a word": "''<c>''<d>",
    "bold link": "<a> '''''[[Target|<b>]]'''''",
    "tag": '<a> <span class="x"><b></span>',
    "nbsp": "<a>&nbsp;<b>",
    "numeric entity": "<a>&#160;<b>",
    "soft hyphen": "<c>&shy;<d>",
    "line end": "<a>\n<b>",
    "ref": "<a><ref>See {{cite book|title=Notes}}, page 4.</ref> <b>",
    "ref over paragraphs": "<a><ref>One note.\n\nAnother note.</ref> <b>",
    "named ref": '<a><ref name="n" /> <b>',
    "comment": "<a> <!-- check this --><b>",
    "comment inside a word": "<c><!-- sic\n\n--><d>",
    "category": "<a> [[Category:Ports]]<b>",
    "silent template": "<a>{{citation needed|date=May 2020}} <b>",
    "silent template over lines": "<a>{{efn|A note\n|name={{lang|fr|x}}}} <b>",
    "template that shows a space": "<a>{{nbsp}}<b>",
    "argument": "{{lang|en|<a> <b>}}",
    "argument over the end": "<a> {{nowrap|<b>}}",
    "named argument": "{{lang|en|2=<a>}} <b>",
    "nested arguments": "{{nowrap|{{lang|en|[[Target|<a>]]}}}} <b>",
    "aside": "<a> ({{IPA|xyz}}; once called Orvale) <b>",
    "aside two deep": "<a> (once (as {{IPA|xyz}}) Orvale) <b>",
}
NOT_PROSE = [
    "{{Infobox port\n|owner=<s>\n\n<s>\n}}",
    "{|\n|-\n|\n<s>\n\n<s>\n|}",
    "[[File:Port.jpg|thumb|<s>]]",
    "<!--\n\n<s>\n\n-->",
    "It was built early.<ref>\n\n<s>\n\n</ref>",
    "* <s>",
]


class Case(NamedTuple):
    dictionary: dict
    pages: list
    threshold: int
    planted: dict
    """By the number in a sentence: its markup, and the long form that was written through it."""
    counts: Counter
    rows: list


def write_through(markup, text):
    a, _, b = text.partition(" ")
    parts = {"a": a, "b": b, "c": text[:3], "d": text[3:]}
    return re.sub("<([abcd])>", lambda slot: parts[slot[1]], MARKUP[markup])


def respell(text, rng):
    return rng.choice(
        [
            *[text] * 3,
            text.upper(),
            text.replace("'", "’").replace("-", "\u2011"),
            unicodedata.normalize("NFD", text),
        ]
    )


@cache
def generate(seed):
    rng, planted = random.Random(seed), {}
    forms = rng.sample([" ".join(pair) for pair in permutations(WORDS, 2)], 150)
    forms += list({f"{form} {rng.choice(WORDS)}": None for form in rng.sample(forms, 50)})
    common = [*forms[:3], *forms[-2:]]
    dictionary = {f"A{n}": forms[n : n + 5] for n in range(0, len(forms), 4)}  # some are under two acronyms
    dictionary["ONE"] = ["records", *rng.sample(WORDS, 3)]

    def sentence():
        markup, form = rng.choice(list(MARKUP)), rng.choice(common if rng.random() < 0.2 else forms)
        planted[number := len(planted) + 1000] = markup, form
        extra = rng.choice([*[""] * 12, f" {rng.choice(WORDS)}", "s", "-led", " {{unknown template}}"])
        verb = rng.choice(["kept records", "paid staff", "paid staff"])
        return f"In {number} the {write_through(markup, respell(form, rng))}{extra} {verb}."

    def block():
        if rng.random() < 0.15:
            return rng.choice(NOT_PROSE).replace("<s>", f"The {rng.choice(forms)} is not in prose.")
        if rng.random() < 0.1:
            return rng.choice(["== History ==", "=== Early [[trade]] ==="])
        return " ".join(sentence() for _ in range(rng.choice([1, 1, 1, 2])))

    def text():
        blocks = [block() for _ in range(rng.randint(1, 14))]
        ending = rng.choice(["", "", f"\n== References ==\n{sentence()}"])
        return "\n\n".join([dumps.noise(rng.random(), 4_000), *blocks]) + ending

    def page(page_id):
        history = [dumps.revision(page_id * 10 + n, text(), year=2020 + n) for n in (0, 1)]
        kinds = [{"namespace": 1}, {"redirect": "Elsewhere"}, {"revisions": history}, *[{}] * 17]
        return dumps.page(page_id, text(), **rng.choice(kinds))

    pages, threshold = [page(page_id) for page_id in range(1, 81)], rng.randint(5, 7)
    counts, rows = two_passes.weak_data(dumps.plain(pages), "en", dictionary, threshold)
    return Case(dictionary, pages, threshold, planted, counts, rows)


def assert_agrees(run, case, ns):
    def tally(rows):
        return Counter(tuple(row[name] for name in case.rows[0]) for row in rows)

    if ns >= case.threshold:
        assert tally(run.rows) == tally(case.rows)
    assert not tally(run.rows) - tally(case.rows)
    kept = Counter(run.column("acronym", "long_form"))
    for entry in run.long_forms:
        count = case.counts[two_passes.fold(entry["long_form"])]
        if count >= case.threshold:
            expected = "frequent", case.threshold, 0
        else:
            expected = "kept" if count else "unseen", count, min(count, ns)
            assert entry["kept"] + entry["over_cap"] + entry["dropped"] == count
        assert (entry["status"], entry["occurrences"], entry["kept"]) == expected, entry["long_form"]
        assert kept[entry["acronym"], entry["long_form"]] == entry["kept"]
    assert {entry["status"] for entry in run.long_forms} == {"kept", "frequent", "unseen"}


@pytest.mark.parametrize("seed", range(5))
def test_the_fast_path_gives_the_rows_of_two_plain_passes(build, seed):
    case = generate(seed)
    dump = dumps.write(Path("dump.xml"), case.pages)
    run = build(dump, case.dictionary, max_occurrences=case.threshold, ns=10)
    assert_agrees(run, case, ns=10)
    planted = ((case.planted[int(row["original"].split()[1])], row["long_form"]) for row in run.rows)
    assert {markup for (markup, form), label in planted if form == label} == set(MARKUP)


@pytest.mark.parametrize("seed", range(2))
def test_the_prefilter_changes_no_row(build, seed):
    case = generate(seed)
    dump = dumps.write(Path("dump.xml"), case.pages)
    fast, slow = (
        build(dump, case.dictionary, max_occurrences=case.threshold, ns=2, prefilter=prefilter)
        for prefilter in (True, False)
    )
    assert_agrees(slow, case, ns=2)
    assert (fast.rows, fast.long_forms) == (slow.rows, slow.long_forms)


@pytest.mark.parametrize("seed", range(2))
def test_with_no_threshold_only_the_picked_forms_are_matched_and_no_row_changes(build, seed):
    case = generate(seed)
    counts, rows = two_passes.weak_data(dumps.plain(case.pages), "en", case.dictionary, 1000)
    run = build(dumps.write(Path("dump.xml"), case.pages), case.dictionary, max_occurrences=None, ns=1000)
    assert Counter(tuple(row[name] for name in rows[0]) for row in run.rows) == Counter(
        tuple(row.values()) for row in rows
    )
    assert all(entry["occurrences"] == counts[two_passes.fold(entry["long_form"])] for entry in run.long_forms)


@pytest.mark.parametrize("size", [1, 12_000])
def test_the_size_of_batches_changes_no_row(build, monkeypatch, size):
    monkeypatch.setattr(batches, "_CHARACTERS_AT_ONCE", size)
    monkeypatch.setattr(pages, "_BYTES_AT_ONCE", size)
    case = generate(0)
    with_no_prose = [dumps.page(900 + number, "* Only a list.") for number in range(len(case.pages))]
    dump = dumps.write(Path("dump.xml"), list(chain(*zip(with_no_prose, case.pages, strict=True))))
    assert_agrees(build(dump, case.dictionary, max_occurrences=case.threshold, ns=10), case, ns=10)


@pytest.mark.parametrize(
    ("layout", "seed"),
    [("plain", 0), ("one stream", 1), ("multistream", 2), ("streams cut mid-page", 3), ("gzip", 4)],
)
def test_pieces_and_workers_change_no_row(build, small_pieces, layout, seed):
    case = generate(seed)
    assert len(dumps.plain(case.pages)) > 300_000  # so one stream has several blocks
    # Progress through gzip moves a megabyte at a time, and it is how the pieces and workers are seen here.
    filler = [dumps.page(999, dumps.noise(0, 1_500_000))] if layout == "gzip" else []
    dump = dumps.write(Path("dump"), case.pages + filler, layout)
    run = build(dump, case.dictionary, max_occurrences=case.threshold, ns=10, workers=2)
    assert run.monitor.workers
    assert len(run.monitor.steps) > 10
    assert not any(worker.is_running() for worker in run.monitor.workers)
    assert_agrees(run, case, ns=10)


@pytest.mark.parametrize("markup", MARKUP)
def test_a_lone_mention_is_found_through_markup(build, markup):
    run = build(f"The {write_through(markup, 'harbour board')} met today.", {"HB": ["harbour board"]})
    assert run.column("sentence") == ["The HB met today."]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("It (is old.\n{{Infobox}}\nThe central (said {{IPA|x}}) bank lends to farmers. It has a) one river.", 1),
        ("It has a ledger]]central bank (CB) now. The CB raised its rates in autumn.", 0),
    ],
)
def test_stray_brackets_give_the_same_rows_with_no_prefilter(build, text, rows):
    fast, slow = (
        build(text, {"CB": ["central bank"]}, rules="swap,defined", prefilter=prefilter) for prefilter in (True, False)
    )
    assert fast.rows == slow.rows
    assert len(fast.rows) == rows


def test_rare_forms_are_still_found_after_others_are_retired(build):
    """Thousands of hits on a frequent form are what makes the prefilter shed it."""
    flood = "The harbour is deep.\n\n" * 300
    texts = [f"{flood}The harbour board met {n} times. The river trust paid {n} men." for n in range(12)]
    dictionary = {"H": ["harbour"], "HB": ["harbour board"], "RT": ["river trust"]}
    run = build(dumps.write(Path("dump.xml"), dumps.pages(*texts)), dictionary, max_occurrences=13, ns=20)
    assert run.column("acronym", "page_id") == [(name, n) for name in ("HB", "RT") for n in range(1, 13)]


def test_forms_that_look_alike_to_the_prefilter_are_retired_apart(build):
    flood = "The cote est is long.\n\n" * 3 + "The harbour is deep.\n\n" * 1500
    texts = [flood, flood, "The côte est is wet.\n\nThe cote-est is dry."]
    dictionary = {"CE": ["cote est", "côte est", "cote-est"], "H": ["harbour"]}
    run = build(dumps.write(Path("dump.xml"), dumps.pages(*texts)), dictionary, max_occurrences=3)
    assert run.column("long_form") == ["cote-est", "côte est"]
