"""HTML as browsers read it, Markdown of any depth or with no name, and where `expand` writes in them."""

import io
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import acrowiki
from acrowiki.cli.main import acrowiki as commands
from acrowiki.documents.blocks import Role
from acrowiki.documents.formats import DOCUMENT_FORMATS, format_of_text
from acrowiki.documents.html import read_html
from acrowiki.documents.markdown import read_markdown
from acrowiki.documents.rst import read_rst
from acrowiki.io.decoding import encoding_of
from runs import write_text

MET = "The HSB met at the quay."
SPELT_OUT = "The Harbour Safety Board (HSB) met at the quay."


@pytest.fixture
def expand():
    write_text("terms.csv", "acronym,long_form\nHSB,Harbour Safety Board\nEC,École €\n")

    def run(*arguments, stdin=None):
        words = ["expand", "rule/first", "--dictionary", "terms.csv", "--first-use", *arguments]
        result = CliRunner().invoke(commands, words, input=stdin, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


def texts(blocks):
    return [" ".join(block.text.replace("\t", " | ").split()) for block in blocks]


PAGES = {
    "a paragraph ends at the next": ("<p hidden>Old<p>New", ["New"]),
    "an item ends at the next": ("<ul><li hidden>Old<li>New</ul>After", ["New", "After"]),
    "a cell ends at the next": ("<table><tr><td hidden>Old<td>One<td>Two<tr><td>Three</table>", ["One | Two", "Three"]),
    "a term ends at its definition": ("<dl><dt hidden>Old<dd>New</dl>", ["New"]),
    "ruby ends at its parent": ("<p><ruby>Quay<rt>key</ruby> side", ["Quay side"]),
    "the head ends at the first words": ("<head><title>Name</title>Words", ["Words"]),
    "misnested tags": ("<b>One <p>two</b> three</p>", ["One", "two three"]),
    "an end tag with no start": ("<p>One</span> two</> three", ["One two three"]),
    "XHTML's empty elements": ('<script src="a.js"/><title/><div hidden=""/><p>Words', ["Words"]),
    "a script that writes tags": ('<script>a = "<p>1,2</p>"</script><p>Words', ["Words"]),
    "entities": ("<p>R&amp;D &copy 2 < 3 &unknown;", ["R&D © 2 < 3 &unknown;"]),
    "thousands of open elements": ("<div>" * 3000 + "<script>code</script>Words", ["Words"]),
}


@pytest.mark.parametrize(("page", "blocks"), PAGES.values(), ids=PAGES)
def test_a_page_is_read_as_a_browser_shows_it(page, blocks):
    assert texts(read_html(page)) == blocks


SOUP = (
    "<p> </p> <b> </b> <i> </i> <li> <table> </table> <tr> <td> </td> <a\thref='>'> </a> <br/> <!--x--> </> <h1> </h1> "
    "<div> </div> &amp; &lt é 𝒜 1, < \r\n \n \r"
).split(" ")


@pytest.mark.parametrize("read", [read_html, lambda text: read_markdown(f"<div>{text}")], ids=["HTML", "Markdown"])
@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(SOUP), max_size=30))
def test_in_any_soup_of_tags_each_word_is_read_once_and_knows_its_place(read, marks):
    text = "".join(f"{mark} w{number}w " for number, mark in enumerate(marks))
    shift = 0 if read is read_html else len("<div>")
    places = {}
    for block in read(text):
        for run in block.runs:
            own = block.text[run.start : run.end]
            for word in own.split():
                if word.startswith("w"):
                    assert word not in places
                    places[word] = run.source_start + own.index(word) - shift
    assert places == {f"w{number}w": text.index(f"w{number}w") for number in range(len(marks))}


@pytest.mark.parametrize("name", ["a.html", "a.md"])
def test_words_are_added_in_place_among_misnested_tags(expand, name):
    page = f"<p hidden>The HSB left.\r\n<p>𝒜 &amp; <b>b<i>c</b></i>.\r\n<table><tr><td>{MET}</table>\r\n"
    Path(name).write_bytes(page.encode())
    expand("--file", name, "--out", "out")
    assert Path("out", name).read_bytes() == page.replace(MET, SPELT_OUT).encode()


def test_a_table_that_blank_lines_cut_keeps_its_cells_in_markdown():
    assert texts(read_markdown("<table>\n\n<tr><td>One<td>Two\n\n</table>")) == ["One | Two"]


LABELS = [
    ("iso-8859-1", "cp1252", "’€"),
    ("us-ascii", "cp1252", "é’"),
    ("iso-8859-1", "utf-8", "é’"),
    ("utf-8", "cp1252", "é’"),
    ("utf-16", "utf-8", "é’"),
    ("iso-8859-2", "utf-16", "Łódź"),
    ("iso-8859-9", "cp1254", "ş€"),
    ("Shift_JIS", "cp932", "①港"),
    ("euc-jp", "euc_jp", "港"),
    ("iso-2022-jp", "iso2022_jp", "港"),
    ("gb2312", "gb18030", "镕𠀀"),
    ("euc-kr", "cp949", "똠"),
    ("macintosh", "mac_roman", "é’"),
]


@pytest.mark.parametrize("head", ['<meta charset="{}">', '<?xml version="1.0" encoding="{}"?>'])
@pytest.mark.parametrize(("label", "codec", "signs"), LABELS)
def test_a_page_is_read_and_written_back_in_the_encoding_that_browsers_use(expand, head, label, codec, signs):
    page = f"{head.format(label)}<p>{MET} The sign says {signs} in red."
    Path("a.html").write_bytes(page.encode(codec))
    assert f"The sign says {signs} in red." in [
        found.sentence for found in acrowiki.read_sentences("a.html", lang="en")
    ]
    expand("--file", "a.html", "--out", "out")
    assert Path("out/a.html").read_bytes() == page.replace(MET, SPELT_OUT).encode(codec)


def test_a_letter_that_a_page_s_encoding_lacks_is_added_as_an_entity(expand):
    Path("a.html").write_bytes(b"<!-- <meta charset=utf-8> --><meta charset=sjis><p>The EC met.")
    expand("--file", "a.html", "--out", "out")
    assert Path("out/a.html").read_bytes().endswith(b"The &#201;cole &#8364; (EC) met.")


@pytest.mark.parametrize(
    ("content", "label"),
    [
        ("a\né é é".encode() + b"\xe9", None),
        (b"\xef\xbb\xbfa\n\xe9", None),
        (b"a\nGr\x81n", None),
        ("a\nb".encode("utf-16")[:-1] + b"\xd8", None),
        (b"a\n\x82", "Shift_JIS"),
    ],
    ids=["mixed", "marked as UTF-8", "not Windows-1252", "cut UTF-16", "not as labelled"],
)
def test_bytes_that_would_be_misread_are_refused_with_their_line(content, label):
    with pytest.raises(acrowiki.AcrowikiError, match=r"a\.txt, line 2: .*Save it again as UTF-8"):
        encoding_of(io.BytesIO(content), "a.txt", label)


DEEP = {
    "list": lambda depth: "".join(f"{'  ' * level}- w{level}\n" for level in range(depth)),
    "numbered list": lambda depth: "".join(f"{'   ' * level}1. w{level}\n" for level in range(depth)),
    "quotes": lambda depth: "".join(f"{'> ' * (level + 1)}w{level}\n" for level in range(depth)),
    "notes": lambda depth: "".join(
        f'{"    " * level}!!! note ""\n{"    " * level}    w{level}\n\n' for level in range(depth)
    ),
}


@pytest.mark.parametrize("shape", DEEP)
@pytest.mark.parametrize("depth", [50, 130])
def test_nothing_is_lost_in_or_after_deep_nesting(shape, depth):
    words = " ".join(texts(read_markdown(f"{DEEP[shape](depth)}\nAfter\n"))).split()
    assert [word for word in words if word[0] in "wA"] == [*(f"w{level}" for level in range(depth)), "After"]


def test_a_deep_list_takes_additions_and_a_glossary_goes_on_after_one(expand):
    text = DEEP["list"](60).replace("w59", MET)
    write_text("a.md", text)
    assert expand("--file", "a.md") == text.replace(MET, SPELT_OUT)
    write_text("terms.md", f"{DEEP['list'](60)}\n- **IFO**: Inland Ferry Office\n")
    (answer,) = acrowiki.expand("rule/first", "The IFO met.", dictionaries="terms.md")
    assert answer.long_form == "Inland Ferry Office"


MARKDOWN = {
    "front matter": f"---\nowner: HSB\n---\n\n{MET}\n",
    "TOML front matter": f'+++\nowner = "HSB"\n+++\n\n{MET}\n',
    "indented code": f"# Plan\n\n    run HSB now\n\n{MET}\n",
    "tildes": f"~~~\nrun HSB now\n~~~\n\n{MET}\n",
    "a comment": f"<!-- ask the HSB first -->\n\n{MET}\n",
    "a link's target": f"See [the plan][HSB].\n\n[HSB]: plan.html\n\n{MET}\n",
    "a late fence": "Some words stand here.\n\n" * 1500 + f"```\nrun HSB now\n```\n\n{MET}\n",
}


@pytest.mark.parametrize("text", MARKDOWN.values(), ids=MARKDOWN)
def test_markdown_with_no_name_is_read_as_its_file_is(expand, text):
    write_text("a.md", text)
    write_text("README", text)
    expected = text.replace(MET, SPELT_OUT)
    assert expand("--file", "a.md") == expand("--file", "README") == expected
    assert expand(stdin=text) == expand(stdin=text.encode("utf-16")) == expand("--", text) == expected


def test_piped_markdown_gives_the_sentences_of_its_file(monkeypatch):
    text = f"---\nabout: This is the front matter.\n---\n\n{MET}\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8"))
    assert [found.sentence for found in acrowiki.read_sentences("-", lang="en", workers=1)] == [MET]


@pytest.mark.parametrize(
    "text",
    [f"    {MET}\n", f"---\n{MET}\n---\n", f"- {MET}\n- #1 in 2*3\n", f"Plan\n~~~~\n{MET}", "He said `no' and `yes'."],
)
def test_plain_text_s_own_punctuation_is_no_sign_of_markdown(text):
    assert format_of_text([text]) == "text"


def test_a_text_with_headings_that_is_too_large_for_markdown_is_streamed(expand, monkeypatch, refused):
    monkeypatch.setitem(DOCUMENT_FORMATS, "markdown", replace(DOCUMENT_FORMATS["markdown"], largest=20))
    assert expand(stdin=f"# Plan\n\n{MET}\n") == f"# Plan\n\n{SPELT_OUT}\n"
    assert "Split the document" in refused("expand", "rule/first", "--dictionary=terms.csv", "--", MARKDOWN["tildes"])


@pytest.mark.parametrize(
    "item", ["- w{}\n\n", "#. w{}\n\n", ".. note::\n\n   w{}\n\n", "w{}\n", "``A. B`` *C. D* w{}. "]
)
def test_long_restructuredtext_keeps_each_word_in_its_place(item):
    text = "".join(map(item.format, range(700)))
    places = []
    for block in read_rst(text):
        assert "`" not in block.text
        assert "*" not in block.text
        places += [
            text[run.source_start : run.source_end] for run in block.runs if "w" in block.text[run.start : run.end]
        ]
    assert [place.strip(". ") for place in places if place.strip(". ")] == [f"w{number}" for number in range(700)]


def test_a_default_role_holds_for_its_own_file_alone():
    read_rst(".. default-role:: emphasis\n\nAn `HSB` here.\n")
    (block,) = read_rst("An `HSB` here.\n")
    assert block.runs[1].role is Role.CODE


@pytest.mark.parametrize(
    "table",
    [
        "+---+---+\n" + "| a | b |\n+---+---+\n" * 120,
        "=== ===\n" + "a   b\n\n" * 120 + "=== ===\n",
        ".. list-table::\n\n" + "   * - a\n     - b\n\n" * 120,
    ],
    ids=["grid", "simple", "list"],
)
def test_a_long_table_of_restructuredtext_keeps_its_rows(table):
    assert texts(read_rst(f"{table}\nAfter\n")) == [*["a | b"] * 120, "After"]


@pytest.mark.parametrize(("name", "megabytes"), [("a.md", 8), ("a.mdx", 8), ("a.rst", 4), ("a.html", 16)])
def test_a_document_over_its_limit_is_refused(refused, name, megabytes):
    Path(name).write_bytes(b"a" * ((megabytes << 20) + 1))
    assert f"{name}: it is over {megabytes} MB. Split the document." in refused("audit", name)
