"""PDFs with numbered lines or columns, and the tables that look like them."""

import textwrap
from itertools import zip_longest
from pathlib import Path

import pytest

import acrowiki
from acrowiki.documents.blocks import Kind
from acrowiki.documents.pdf import lines as pdf_lines
from acrowiki.documents.pdf.reader import read_pdf
from office import line, lines, pdf

SENTENCES = [
    "The Harbour Safety Board shall inspect every ferry that carries more than 12 people across the bay in winter.",
    "Each owner must keep a record of the repairs that were made to the hull, and show it to any officer who asks.",
    "A pilot who has served for 5 years may take a ship through the northern channel without a second licence.",
    "The fees that are collected under this section go to the upkeep of the lamps, the buoys and the outer wall.",
    "No person may moor a barge at the public steps for longer than is needed to land its goods and its crew.",
    "The board shall report to the council once a year on the state of the quays and on the money that it holds.",
    "Any dispute about a toll is heard by three members, of whom one must have sailed as master of a vessel.",
    "This act takes effect on the first day of the month that follows its printing in the official gazette.",
]
TEXT = " ".join(SENTENCES)


def sentences(*pages):
    Path("a.pdf").write_bytes(pdf(*pages))
    return [found.sentence for found in acrowiki.read_sentences(Path("a.pdf"), lang="en", workers=1)]


def blocks(*pages):
    return [(block.kind, block.text) for block in read_pdf(pdf(*pages))]


def in_turns(*columns):
    return [drawn for row in zip_longest(*columns) for drawn in row if drawn]


def column(texts, x, top=680, step=14, **options):
    return [line(text, top - step * number, x, **options) for number, text in enumerate(texts)]


ORDERS = {
    "before each line": in_turns,
    "after each line": lambda numbers, texts: in_turns(texts, numbers),
    "all first": lambda numbers, texts: numbers + texts,
    "all last": lambda numbers, texts: texts + numbers,
}


def numbered(texts, x=40, every=1, first=1, order=in_turns, step=14):
    counts = enumerate(range(first, first + len(texts)))
    numbers = [line(str(count), 680 - step * place, x) * (count % every == 0) for place, count in counts]
    return order(numbers, column(texts, 72, step=step))


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("every", [1, 5])
@pytest.mark.parametrize("x", [30, 55, 400], ids=["far left", "near left", "right"])
def test_line_numbers_are_no_part_of_the_text(x, every, order):
    assert sentences(numbered(textwrap.wrap(TEXT, 60), x, every, order=ORDERS[order])) == SENTENCES


@pytest.mark.parametrize("every", [1, 5])
@pytest.mark.parametrize("turn", [2, 6, 13])
@pytest.mark.parametrize("counts_on", [True, False])
def test_a_short_page_loses_its_line_numbers_too(every, turn, counts_on):
    texts = textwrap.wrap(TEXT, 60)
    first = numbered(texts[:turn], 55, every, step=26)
    second = numbered(texts[turn:], 55, every, first=1 + turn * counts_on, step=26)
    assert sentences(first, second) == SENTENCES


def test_a_bill_s_unnumbered_title_may_reach_across_the_numbers():
    title = "To provide for the safety of ferries, and for other purposes."
    assert sentences([line(title, 715, x=50), *numbered(textwrap.wrap(TEXT, 60), 55)]) == [title, *SENTENCES]


def test_numbered_lines_may_each_be_a_sentence():
    short = ["The board met on Monday.", "It set the tolls for the year.", "Nobody spoke against the new lamps."]
    assert sentences(numbered(short, 58)) == short


def test_a_number_that_starts_a_line_of_the_text_stays():
    texts = [
        "The board counted the boats and found that",
        "1 of them had sunk in the storm, and that",
        "2 more leaked.",
    ]
    assert sentences(column(texts, 72)) == [" ".join(texts)]


def columns(count, width, gutter, **options):
    """Of Courier, whose letters are 6 points wide at this size."""
    texts = textwrap.wrap(TEXT, width)
    height = -(-len(texts) // count)
    return [
        column(texts[number * height :][:height], 50 + number * (6 * width + gutter), size=10, font="code", **options)
        for number in range(count)
    ]


@pytest.mark.parametrize("gutter", [10, 30])
@pytest.mark.parametrize(("count", "width"), [(2, 40), (3, 25)])
def test_columns_that_are_drawn_row_by_row_are_read_downwards(count, width, gutter):
    assert sentences(in_turns(*columns(count, width, gutter))) == SENTENCES


def test_columns_may_be_drawn_from_the_right_and_out_of_level():
    left, _ = columns(2, 40, 20)
    _, right = columns(2, 40, 20, top=673)
    assert sentences(in_turns(right, left)) == SENTENCES


@pytest.mark.parametrize("height", [1, 2, 5])
def test_the_last_column_may_be_short(height):
    texts = textwrap.wrap(TEXT, 40)
    assert sentences(in_turns(column(texts[:-height], 72), column(texts[-height:], 330))) == SENTENCES


def test_a_column_s_lines_may_all_start_with_capitals():
    names = ["The Harbour Safety Board met the", "Inland Ferry Office and the old", "Port Authority of Orvale in May."]
    names += ["The ropes were checked at noon.", "The lamps were lit at dusk."]
    right = column(textwrap.wrap(" ".join(SENTENCES[:2]), 45), 330)
    assert sentences(in_turns(column(names, 72), right)) == [" ".join(names[:3]), *names[3:], *SENTENCES[:2]]


def test_columns_keep_their_place_between_a_title_and_a_table():
    title = line("Ferries", 700, x=270, size=16, font="bold")
    wide = "This closing line is set across the whole of the page, below all of the columns, and so it is read last."
    table = line("North", 380), line("It floods.", 380, x=330)
    assert blocks([title, *in_turns(*columns(3, 25, 20)), line(wide, 420), *table]) == [
        (Kind.HEADING, "Ferries"),
        (Kind.PROSE, TEXT),
        (Kind.PROSE, wide),
        (Kind.ROW, "North\tIt floods."),
    ]


def test_each_column_may_have_its_line_numbers():
    left, right = columns(2, 36, 50)
    counts = [str(count) for count in range(1, len(left) + len(right) + 1)]
    numbers = column(counts[: len(left)], 25), column(counts[len(left) :], 295)
    assert sentences(in_turns(numbers[0], left, numbers[1], right)) == SENTENCES


def test_a_narrow_justified_column_keeps_its_widely_spaced_lines():
    texts = textwrap.wrap(TEXT, 26)
    spacings = [6 * (26 - len(text)) / text.count(" ") for text in texts[:-1]] + [0]
    drawn = column(texts, 72, size=10, font="code")
    assert sentences([f"{spacing} Tw {own}" for spacing, own in zip(spacings, drawn, strict=True)]) == SENTENCES


TABLES = {
    "terms": [["HSB", "the board that keeps ships safe"], ["IFO", "the office for ferries on rivers."]] * 2,
    "phrases": [["depth at low tide", "measured at the outer wall"], ["height of the lamp", "taken from the deck"]] * 2,
    "sentences": [["The north quay floods.", "It is shut in spring."], ["The lamp is lit.", "It burns oil."]] * 2,
    "questions": [["who keeps the lamp", "The keeper does it."], ["who pays for the oil", "The board pays."]] * 2,
    "numbered": [["No.", "Duty"], *([str(count), "The keeper must light the lamp."] for count in range(1, 6))],
    "numbered names": [["1", "Harbour Safety Board"], ["2", "Inland Ferry Office"], ["3", "Night Officer"]],
    "years": [[str(year), "The board built one more quay."] for year in range(2019, 2024)],
    "amounts": [["The toll for a barge is low.", str(amount)] for amount in (5, 10, 15, 20)],
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_stays_a_table(name):
    left, right = zip(*TABLES[name], strict=True)
    assert blocks(in_turns(column(left, 72), column(right, 300))) == [
        (Kind.ROW, "\t".join(row)) for row in TABLES[name]
    ]


@pytest.mark.parametrize("firsts", [["1", "2", "3"], ["at first light", "at high tide", "at low tide"]])
def test_a_table_in_lower_case_may_stand_close_between_sentences(firsts):
    duties = ["check all the ropes", "light the outer lamp", "close the north gate"]
    page = [
        line("These are the duties.", 704),
        *in_turns(column(firsts, 72), column(duties, 200)),
        line("Ask us.", 628),
    ]
    rows = [text for kind, text in blocks(page) if kind is Kind.ROW]
    assert rows == [f"{first}\t{duty}" for first, duty in zip(firsts, duties, strict=True)]


@pytest.mark.parametrize("by_line", [True, False], ids=["line by line", "cell by cell"])
def test_a_table_whose_cells_wrap_stays_a_table(by_line):
    rows = list(zip(SENTENCES[:4], SENTENCES[4:], strict=True))
    page = []
    for number, row in enumerate(rows):
        left, right = (
            column(textwrap.wrap(text, 40), x, 680 - 56 * number) for text, x in zip(row, (72, 330), strict=True)
        )
        page += in_turns(left, right) if by_line else left + right
    assert blocks(page) == [(Kind.ROW, "\t".join(row)) for row in rows]


def test_a_page_s_number_may_stand_well_above_the_edge():
    first = [
        lines("The board has signed a contract for all", "the quays in Orvale and for", y=190),
        line("1", 130, 300),
    ]
    assert sentences(first, [line("those of the outer bay.", 660), line("2", 130, 300)]) == [
        "The board has signed a contract for all the quays in Orvale and for those of the outer bay."
    ]


def test_the_limit_counts_the_text_of_all_pages(monkeypatch):
    monkeypatch.setattr(pdf_lines, "MOST_CHARACTERS", 150)
    page = [line(SENTENCES[0], 600, size=8), "0 0 1 1 re f\n" * 100]
    assert sentences(page) == SENTENCES[:1]
    with pytest.raises(acrowiki.AcrowikiError, match=r"a\.pdf: its text is over 150 characters\. Split the document"):
        sentences(page, page)
