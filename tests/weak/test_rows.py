"""Which rows the paper's recipe gives: matching, the threshold, labels, sampling and the accounts."""

import os
import shutil
import unicodedata
from pathlib import Path

import pytest

import acrowiki
import dumps
from acrowiki.weak.scan.sample import POOL
from runs import write_json

BANK = {"CB": ["central bank"]}


def nfd(text):
    return unicodedata.normalize("NFD", text)


def mentions(long_form, number, first=0):
    """Wikitext with that many mentions, each in a paragraph of its own."""
    return "".join(f"The {long_form} made report {n}.\n\n" for n in range(first, first + number))


def spread(long_form, number, in_a_page):
    """Pages with that many mentions in all."""
    return dumps.pages(*(mentions(long_form, min(in_a_page, number - n), n) for n in range(0, number, in_a_page)))


def test_a_row_holds_the_swap_and_where_it_came_from(build):
    text = "The port is old.\n== Trade ==\nIt grew. The [[Bank|Central Bank]] lent it money. It shrank."
    dump = dumps.write(Path("dump.xml"), [dumps.page(7, text, title="Port of Orvale")])
    (row,) = build(dump, {"CB": ["control board", "central bank"]}).rows
    assert row.pop("id")
    assert row == {
        "lang": "en",
        "dictionary": "terms",
        "acronym": "CB",
        "long_form": "central bank",
        "candidates": ["control board", "central bank"],
        "sentence": "The CB lent it money.",
        "start": 4,
        "end": 6,
        "original": "The Central Bank lent it money.",
        "surface": "Central Bank",
        "rule": "swap",
        "rank": 1,
        "page_id": 7,
        "revision_id": 70,
        "title": "Port of Orvale",
        "section": "Trade",
        "url": "https://en.wiki.example/wiki/Port_of_Orvale",
        "context": "Port of Orvale\n\nThe port is old. It grew.\nIt shrank.",
    }


@pytest.mark.parametrize(
    ("original", "swapped"),
    [
        ("Central bank rates rose.", "CB rates rose."),
        ("They left the central bank.", "They left the CB."),
        ("The lender (central bank) agreed.", "The lender (CB) agreed."),
        ("The central bank's rate rose.", "The CB's rate rose."),
        ("The central bank’s rate rose.", "The CB’s rate rose."),
        ("They wrote l'central bank there.", "They wrote l'CB there."),
        ("The lender - central bank - agreed.", "The lender - CB - agreed."),
        ("The lender—central bank—agreed.", "The lender—CB—agreed."),
    ],
)
def test_a_whole_word_is_a_mention(build, original, swapped):
    assert build(original, BANK).column("original", "sentence") == [(original, swapped)]


@pytest.mark.parametrize(
    "words",
    [
        "central banks",
        "decentral bank",
        "central bank2",
        "central banké",
        "écentral bank",
        "central bank\u0332",
        "central bank-backed",
        "non-central bank",
        "non\u2011central bank",
        "central-bank",
        "[[central bank]]s",
    ],
)
def test_part_of_a_word_is_not_a_mention(build, words):
    run = build(f"The {words} and the fund agreed.", BANK | {"F": ["fund"]})
    assert run.column("acronym") == ["F"]
    assert run.account("central bank") == ("unseen", 0, 0)


def test_a_mention_stays_within_one_sentence(build):
    run = build("The town is central. Bank rates are low.", BANK | {"BR": ["bank rates"]})
    assert run.column("sentence") == ["BR are low."]


def test_each_mention_in_a_sentence_gives_its_own_row(build):
    run = build("One central bank sued another central bank.", BANK)
    assert run.column("sentence") == ["One CB sued another central bank.", "One central bank sued another CB."]
    assert len(set(run.column("id"))) == 2


@pytest.mark.parametrize(
    ("sentence", "long_forms", "winners"),
    [
        ("The world bank group met.", ["bank", "world bank", "world bank group"], ["world bank group"]),
        ("The red cross society met.", ["red cross", "cross society"], ["cross society"]),
        ("The red oak inn closed.", ["oak inn", "red oak"], ["red oak"]),
        ("The world bank met.", ["bank", "world bank group"], ["bank"]),
        ("The world bank groups met.", ["world bank", "world bank group"], ["world bank"]),
        ("The world bank met a bank.", ["bank", "world bank"], ["bank", "world bank"]),
        (
            "The old mill road authority met.",
            ["old mill", "mill road", "road authority"],
            ["old mill", "road authority"],
        ),
    ],
    ids=["inside", "longer", "earlier", "false start", "not whole", "apart", "a loser beats nothing"],
)
def test_where_mentions_overlap_the_longer_wins_then_the_earlier(build, sentence, long_forms, winners):
    run = build(sentence, {f"A{number}": [long_form] for number, long_form in enumerate(long_forms)})
    assert run.column("surface") == winners
    assert sum(entry["occurrences"] for entry in run.long_forms) == len(winners)


def test_a_form_that_overlaps_itself_is_mentioned_once(build):
    assert build("They sang bora bora bora there.", {"BB": ["bora bora"]}).column("sentence") == [
        "They sang BB bora there."
    ]


def test_a_frequent_form_still_hides_the_shorter_one_inside_it(build):
    text = mentions("central bank", 10) + "The bank is shut."
    run = build(text, BANK | {"B": ["bank"]}, max_occurrences=3)
    assert run.column("sentence") == ["The B is shut."]
    assert run.account("bank") == ("kept", 1, 1)


FOLDED = {
    "case": ("central bank", "CENTRAL Bank"),
    "case beyond ASCII": ("école normale", "ÉCOLE NORMALE"),
    "curly apostrophe in the text": ("agence d'urbanisme", "agence d’urbanisme"),
    "curly apostrophe in the dictionary": ("agence d’urbanisme", "agence d'urbanisme"),
    "no-break hyphen": ("sous-marin nucléaire", "sous\u2011marin nucléaire"),
    "hyphen in the dictionary": ("sous\u2010marin nucléaire", "sous-marin nucléaire"),
    "spaces in the dictionary": (" central\u00a0 bank ", "central bank"),
    "sharp s in the text": ("GROSSE STRASSE", "große Straße"),
    "sharp s in the dictionary": ("große Straße", "GROSSE STRASSE"),
    "dotted capital I": ("İzmir limanı", "İZMIR limanı"),
    "final sigma": ("οδός αθηνάς", "ΟΔΌΣ ΑΘΗΝΆΣ"),
    "ligature": ("field office", "ﬁeld ofﬁce"),
    "decomposed text": ("société financée", nfd("société financée")),
    "decomposed dictionary": (nfd("société financée"), "société financée"),
    "decomposed Hangul": ("한국 은행", nfd("한국 은행")),
    "astral letters": ("𐐨𐐩 council", "𐐀𐐁 council"),
}


@pytest.mark.parametrize(("long_form", "surface"), FOLDED.values(), ids=FOLDED)
def test_matching_folds_spelling_and_offsets_stay_right(build, long_form, surface):
    leads = ["The", "In Straße Weiß the", "In İİİ the", nfd("Éléonore Déré and the"), "The 😀 𝒳 sign of the"]
    run = build("\n\n".join(f"{lead} {surface} met in Gießen." for lead in leads), {"XY": [long_form]})
    normal = {unicodedata.normalize("NFC", row["sentence"]) for row in run.rows}
    assert normal == {unicodedata.normalize("NFC", f"{lead} XY met in Gießen.") for lead in leads}
    for row in run.rows:
        assert row["long_form"] == long_form
        assert nfd(row["surface"]) == nfd(surface)
        assert row["sentence"][: row["start"]] + row["surface"] + row["sentence"][row["end"] :] == row["original"]


@pytest.mark.parametrize("space", ["&nbsp;", "\u00a0", "\u202f", "\u2009", "  ", "\n"])
def test_any_space_joins_the_words_of_a_mention(build, space):
    assert build(f"The central{space}bank agreed.", BANK).column("sentence") == ["The CB agreed."]


@pytest.mark.parametrize(
    ("long_form", "other"), [("côte est", "cote est"), ("cote est", "côte est"), ("𐐨 council", "𐐩 council")]
)
def test_other_letters_are_not_folded_together(build, long_form, other):
    run = build(f"The {other} lost. The {long_form} won.", {"XY": [long_form]})
    assert run.column("sentence") == ["The XY won."]


def test_words_that_a_template_supplies_are_never_part_of_a_mention(build):
    text = (
        "Le port date du {{s-|XX}}.\n\nLe quai date du XXe siècle.\n\n"
        "Le {{s-|XIX}} voit naître la {{lang|fr|banque centrale}}."
    )
    run = build(text, {"S": ["siècle"], "BC": ["banque centrale"]}, lang="fr")
    assert run.column("sentence") == ["Le XIXe siècle voit naître la BC.", "Le quai date du XXe S."]
    assert run.account("siècle") == ("kept", 1, 1)


def test_a_longer_form_with_a_supplied_word_is_not_a_mention(build):
    run = build("Au {{s-|XX}} naissant, le port ferme.", {"SN": ["siècle naissant"], "P": ["port"]}, lang="fr")
    assert run.column("acronym") == ["P"]


def test_an_entry_with_no_letter_or_equal_to_its_acronym_is_never_matched(build):
    candidates = ["1949", "-", "CB", "cb", "central bank"]
    run = build("In 1949 the CB - a central bank - opened.", {"CB": candidates})
    assert run.column("long_form", "candidates") == [("central bank", candidates)]
    assert [run.account(entry) for entry in candidates[:-1]] == [("unseen", 0, 0)] * 4


@pytest.mark.parametrize("prefilter", [True, False])
def test_a_dictionary_with_nothing_to_match_gives_no_rows(build, prefilter):
    run = build("In 1949 the CB opened.", {"CB": ["CB", "1949"]}, prefilter=prefilter)
    assert (run.rows, run.manifest["counts"]["articles"]) == ([], 1)


def test_a_form_equal_to_one_acronym_is_still_matched_for_another(build):
    run = build("The radar was new.", {"RADAR": ["radar"], "RDR": ["radar"]})
    assert run.column("acronym") == ["RDR"]


@pytest.mark.parametrize("workers", [1, 2])
def test_999_mentions_are_kept_and_1000_are_frequent(build, small_pieces, workers):
    texts = [mentions("central bank", 27, n) + mentions("control board", 27, n) for n in range(0, 999, 27)]
    dump = dumps.write(Path("dump.xml"), dumps.pages(*texts, "The CONTROL BOARD closed."))
    run = build(dump, {"CB": ["central bank", "control board"]}, workers=workers)
    assert run.account("central bank") == ("kept", 999, 10)
    assert run.account("control board") == ("frequent", 1000, 0)
    assert run.column("long_form") == ["central bank"] * 10


def test_a_frequent_form_reports_the_threshold(build):
    assert build(mentions("central bank", 50), BANK, max_occurrences=4).account("central bank") == (
        "frequent",
        4,
        0,
    )


def test_the_threshold_counts_the_whole_input(build):
    parts = [dumps.write(Path(f"part-{n}.xml"), dumps.pages(mentions("central bank", 2), first=n)) for n in (1, 2)]
    assert build(parts, BANK, max_occurrences=4).account("central bank") == ("frequent", 4, 0)
    assert build(parts, BANK, max_occurrences=5).account("central bank") == ("kept", 4, 4)


def test_the_threshold_counts_only_prose(build):
    text = (
        "{{Infobox|owner=The central bank owns it.}}\n[[File:a.jpg|thumb|The central bank is here.]]\n"
        "The central bank agreed.<ref>The central bank said so.</ref><!-- The central bank is hidden. -->\n"
        "See the [[central bank|lender]] too.\n{|\n|The central bank is in a cell.\n|}"
    )
    assert build(text, BANK, max_occurrences=2).account("central bank") == ("kept", 1, 1)


def test_twins_share_one_count(build):
    text = mentions("central bank", 2) + mentions("Central Bank", 2)
    run = build(text, {"CB": ["central bank", "Central Bank"]}, max_occurrences=4)
    assert [entry["status"] for entry in run.long_forms] == ["frequent", "frequent"]


def test_a_mention_counts_once_however_many_acronyms_list_its_form(build):
    dictionary = {"CB": ["central bank", "control board"], "CBK": ["Central Bank"]}
    run = build(mentions("central bank", 1), dictionary, max_occurrences=2)
    assert run.column("sentence", "long_form", "candidates") == [
        ("The CB made report 0.", "central bank", ["central bank", "control board"]),
        ("The CBK made report 0.", "Central Bank", ["Central Bank"]),
    ]
    assert len(set(run.column("id"))) == 2


def test_none_keeps_every_form_with_the_sample_that_a_high_threshold_gives(build, small_pieces):
    total = 2 * POOL + 500
    in_one_page = dumps.write(Path("one.xml"), spread("central bank", total, total))
    in_many_pages = dumps.write(Path("many.xml"), spread("central bank", total, 50))
    for dump, workers in (in_one_page, 1), (in_many_pages, 2):
        run = build(dump, BANK, max_occurrences=None, workers=workers)
        assert run.account("central bank") == ("kept", total, 10)
        assert run.long_forms[0]["over_cap"] == total - 10
        assert run.rows == build(dump, BANK, max_occurrences=total + 1).rows


def test_none_gives_more_rows_than_the_pool_when_asked(build):
    dump = dumps.write(Path("dump.xml"), spread("central bank", 2 * POOL + 500, 50))
    few = build(dump, BANK, max_occurrences=None, out="out")
    many = build(dump, BANK, max_occurrences=None, out="out", ns=POOL + 100)
    assert many.account("central bank") == ("kept", 2 * POOL + 500, POOL + 100)
    assert many.rows[:10] == few.rows
    assert many.rows == build(dump, BANK, max_occurrences=10 * POOL, ns=POOL + 100).rows


@pytest.mark.parametrize(
    ("surface", "twins", "label"),
    [
        ("Central Bank", ["central bank", "Central Bank"], "Central Bank"),
        ("central bank", ["Central Bank", "central bank"], "central bank"),
        ("CENTRAL BANk", ["central bank", "CENTRAL BANK"], "CENTRAL BANK"),
        ("Central bank", ["central bank", "Central Bank"], "central bank"),
        ("Central bank", ["Central Bank", "central bank"], "Central Bank"),
        ("central banks", ["central bank", "central banks"], "central banks"),
    ],
    ids=["exact", "exact again", "nearest", "first", "first again", "plural"],
)
def test_a_mention_is_labelled_with_one_twin(build, surface, twins, label):
    assert build(f"The {surface} agreed.", {"CB": twins}).column("long_form") == [label]


def test_each_long_form_keeps_at_most_ns_rows(build):
    numbers = {"central bank": 7, "Central Bank": 4, "control board": 3, "citizens band": 2}
    text = "".join(mentions(long_form, number) for long_form, number in numbers.items())
    run = build(text, {"CB": list(numbers)}, ns=3)
    assert run.column("long_form", "rank") == sorted(
        (long_form, rank) for long_form, number in numbers.items() for rank in range(1, min(number, 3) + 1)
    )


def test_a_repeated_sentence_gives_a_row_each_time(build):
    text = "The central bank agreed. The central bank agreed.\n\nThe central bank agreed."
    run = build(dumps.write(Path("dump.xml"), dumps.pages(text, text)), BANK)
    assert run.column("page_id") == [1, 1, 1, 2, 2, 2]
    assert len(set(run.column("id"))) == 6


def test_each_dictionary_gives_the_rows_that_it_would_give_alone(build):
    text = mentions("world bank group", 3) + mentions("world bank", 2) + mentions("central bank", 4)
    dump = dumps.write(Path("dump.xml"), dumps.pages(text))
    long = write_json("long.json", {"WBG": ["world bank group"], "WB": ["world bank"]} | BANK)
    short = write_json("short.json", {"WB": ["world bank", "west bay"]} | BANK)
    options = {"ns": 3, "max_occurrences": 5}
    alone = [build(dump, path, **options) for path in (long, short)]
    assert [run.account("world bank") for run in alone] == [("kept", 2, 2), ("frequent", 5, 0)]
    for paths in [long, short], [short, long]:
        together = build(dump, paths, **options)
        assert together.rows == alone[0].rows + alone[1].rows
        assert together.long_forms == alone[0].long_forms + alone[1].long_forms
        assert len(set(together.column("id"))) == len(together.rows) == 11


PAGES = dumps.pages(
    *(
        mentions("central bank", 2, 2 * n) + mentions("control board", n % 2, n) + mentions("harbour", 3)
        for n in range(40)
    )
)
TERMS = {"CB": ["central bank", "control board", "citizens band"], "H": ["harbour"]}


@pytest.fixture
def dump():
    return dumps.write(Path("dump.xml"), PAGES)


@pytest.fixture
def expected(build, dump):
    run = build(dump, TERMS, max_occurrences=100)
    assert [entry["status"] for entry in run.long_forms] == ["kept", "kept", "unseen", "frequent"]
    return run


def assert_same(run, expected):
    assert run.rows == expected.rows
    assert run.long_forms == expected.long_forms
    assert run.manifest["counts"] == expected.manifest["counts"]


@pytest.mark.parametrize("workers", [1, 2, 3])
def test_rows_do_not_depend_on_workers(build, dump, expected, small_pieces, workers):
    run = build(dump, TERMS, max_occurrences=100, workers=workers)
    assert bool(run.monitor.workers) == (workers > 1)
    assert_same(run, expected)


@pytest.mark.parametrize("layout", dumps.LAYOUTS)
def test_rows_do_not_depend_on_compression_or_the_name_of_a_file(build, expected, layout):
    other = dumps.write(Path("elsewhere", "pages.xml-p1p40"), PAGES, layout)
    os.utime(other, (1_000_000_000, 1_000_000_000))
    assert_same(build(other, TERMS, max_occurrences=100), expected)


def test_rows_do_not_depend_on_the_order_of_files_or_pages(build, expected):
    first = dumps.write(Path("a.xml"), PAGES[:15][::-1])
    second = dumps.write(Path("b.bz2"), PAGES[15:], "multistream")
    for parts in [first, second], [second, first]:
        assert_same(build(parts, TERMS, max_occurrences=100), expected)


def test_a_file_named_twice_is_read_once(build, dump, expected):
    Path("folder").mkdir()
    names = [dump, dump, dump.resolve(), Path("folder", "..", dump)]
    assert_same(build(names, TERMS, max_occurrences=100), expected)


def test_a_copy_of_a_dump_is_refused(build, dump):
    with pytest.raises(acrowiki.AcrowikiError) as error:
        build([dump, shutil.copy2(dump, "copy.xml")], TERMS)
    assert "dump.xml" in str(error.value)
    assert "copy.xml" in str(error.value)


@pytest.mark.parametrize("threshold", [1000, None])
def test_a_smaller_sample_is_inside_a_larger_one(build, dump, threshold):
    largest = build(dump, TERMS, ns=10, max_occurrences=threshold).rows
    assert len(largest) == 30
    for k in 1, 5:
        rows = build(dump, TERMS, ns=k, max_occurrences=threshold).rows
        assert rows == [row for row in largest if row["rank"] <= k]


def test_the_seed_chooses_the_sample_and_an_example_keeps_its_id(build, dump):
    first, second = (build(dump, BANK, ns=50, seed=seed) for seed in (0, 1))
    ids, other_ids = dict(first.column("sentence", "id")), dict(second.column("sentence", "id"))
    assert 0 < len(ids.keys() & other_ids.keys()) < 50
    assert all(ids[sentence] == other_ids[sentence] for sentence in ids.keys() & other_ids.keys())


def test_the_sample_is_drawn_from_the_whole_input(build):
    run = build(dumps.write(Path("dump.xml"), spread("central bank", 400, 100)), BANK, ns=100)
    drawn = run.column("page_id")
    assert all(10 <= drawn.count(page_id) <= 40 for page_id in (1, 2, 3, 4))  # 25 ± 4 standard deviations


def test_every_mention_under_the_threshold_is_accounted_for(expected):
    sql = "SELECT long_form, status, occurrences, kept, over_cap, dropped FROM long_forms ORDER BY long_form"
    assert [tuple(entry.values()) for entry in acrowiki.query(expected.folder, sql).to_pylist()] == [
        ("central bank", "kept", 80, 10, 70, 0),
        ("citizens band", "unseen", 0, 0, 0, 0),
        ("control board", "kept", 20, 10, 10, 0),
        ("harbour", "frequent", 100, 0, 0, 0),
    ]
