"""`expand` on real documents: what is an acronym, pins, many files, and output that can be published."""

import json
import random
import re
import shlex
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import docutils.core
import docutils.nodes
import lxml.html
import pytest
from markdown_it import MarkdownIt

import acrowiki
import office
from runs import write_json, write_text

TERMS = {
    "SB": ["Software Bus"],
    "PR": ["pull request", "public relations"],
    "US": ["United States"],
    "IT": ["information technology"],
    "WHO": ["World Health Organization"],
    "AS": ["aortic stenosis"],
    "H-QA": ["hardware quality assurance"],
    "QA": ["quality assurance"],
    "R&D": ["research & <development> | *more*"],
    "Unesco": ["United Nations Educational, Scientific and Cultural Organization"],
    "ppm": ["parts per million"],
    **{word: ["Some Thing"] for word in ("In", "is", "s", "A", "I", "ll", "NOT", "NOTE", "e.g.", "FATAL", "OF")},
    "Log": ["logarithm"],
}


@pytest.fixture
def expander():
    def make(**options):
        return acrowiki.Expander("rule/first", dictionaries=write_json("terms.json", TERMS), **options)

    return make


@pytest.fixture
def expand(command):
    def run(*words):
        result = command("expand", "rule/first", "--dictionary", write_json("terms.json", TERMS), *words)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return run


@pytest.mark.parametrize(
    ("text", "acronyms"),
    [
        ("In short, it is NASA's code, e.g. a Log. I think we'll do A or B.", ""),
        ("NOTE: do NOT send a FATAL event.", ""),
        ("The US and the WHO fund IT for AS patients, at 5 ppm, says Unesco.", "US WHO IT AS ppm Unesco"),
        ("WHAT IT IS FOR\n\nIt is for the SB.", "SB"),
        ("It is sold AS IS AND WITH NO PROMISE to the US.", "US"),
        ("See SB.md, docs/SB/a, ./SB, Fw::SB, SB_SIZE, SB(), REQ-SB-001 and me@SB.org.", ""),
        ("The SB/PR pair, the SB's size, two SBs, an SB-like bus.", "SB PR SB SB SB"),
        ("The H‑QA team.", "H-QA"),
        ("Our Ferry Line Office (FLO) is new. Ask the FLO.", "FLO FLO"),
    ],
)
def test_what_is_an_acronym(expander, text, acronyms):
    assert [found.acronym for found in expander().expand(text)] == acronyms.split()


def test_markup_hides_no_definition_and_adds_no_use(expander):
    text = "---\nslug: QA\n---\n# THE QA PLAN\n\nThe Sensor Board ([SB](QA.md)) is `QA`.\n\n<img class='QA'> An SB.\n"
    found = list(expander().expand(file=write_text("a.md", text)))
    assert [(own.long_form, own.line, text[own.start : own.end]) for own in found] == [
        ("Sensor Board", 6, "SB"),
        ("Sensor Board", 8, "SB"),
    ]


def test_a_pin_gives_way_only_to_the_document(expander):
    pinned = expander(pin=["PR=public relations", "XY=Extra Yield"], ignore="SB, US")
    answers = [(own.long_form, own.source) for own in pinned.expand("The SB has PR and XY in the US.")]
    assert answers == [("public relations", "pin"), ("Extra Yield", "pin")]
    assert {own.long_form for own in pinned.expand("A pull request (PR) is a PR.")} == {"pull request"}


def test_pins_and_ignored_acronyms_in_files(expand, refused):
    Path("ignore.txt").write_bytes("# well known\r\nUS\r\n\r\nIT  # ours\r\n".encode("utf-8-sig"))
    write_text("pins.csv", "acronym,long_form\nPR,public relations\n")
    assert expand("US IT, PR", "--ignore", "ignore.txt", "--pin", "pins.csv") == "US IT, PR [public relations]\n"
    assert "no such file" in refused("expand", "rule/first", "PR", "--ignore", "absent.txt")
    assert "ACRONYM=LONG_FORM" in refused("expand", "rule/first", "PR", "--pin", "PR")
    assert "fixes one meaning" in refused("expand", "rule/first", "PR", "--pin", "terms.json")


def test_first_use_spells_out_once_and_then_changes_nothing(expand):
    write_text("a.md", "# The SB\n\n[SB](a.md) and the SB. PR is an SB.\n\nOur quality assurance (QA) is QA.")
    once = expand("--file", "a.md", "--first-use", "--min-confidence", 0.5)
    assert once.startswith("# The SB\n\n[SB](a.md) and the Software Bus (SB). Pull request (PR) is an SB.\n")
    assert once.endswith("Our quality assurance (QA) is QA.")
    assert expand("--file", write_text("b.md", once), "--first-use") == once


def test_html_keeps_the_glossary_s_text_and_plain_text_as_text(expand):
    assert expand("1 < 2 in R&D", "--html") == (
        '1 &lt; 2 in <abbr title="research &amp; &lt;development&gt; | *more*">R&amp;D</abbr>\n'
    )
    marked = expand("--file", write_text("a.md", "| a |\n|---|\n| in R&D |\n"), "--html")
    (abbr,) = lxml.html.fromstring(MarkdownIt().enable("table").render(marked)).iter("abbr")
    assert (abbr.get("title"), abbr.text) == (TERMS["R&D"][0], "R&D")


def test_a_path_is_not_taken_for_the_text(command, expand):
    result = command("expand", "rule/first", write_text("memo.md", "An SB."))
    assert (result.exit_code, result.stdout, "--file" in result.stderr) == (2, "", True)
    Path("SB").mkdir()
    assert expand("SB") == "SB [Software Bus]\n"


def test_several_files_give_their_lines_pages_and_paragraphs(expand):
    write_text("a.rst", "Title\n=====\n\nAn SB.\n")
    Path("b.docx").write_bytes(office.word("One.", "The SB."))
    turning = [office.line("It is a long sentence that runs on to", 140)], [office.line("the SB here.", 700)]
    Path("c.pdf").write_bytes(office.pdf(*turning))
    rows = map(json.loads, expand("--file", "a.rst", "--file", "b.docx", "--file", "c.pdf", "--json").splitlines())
    assert [(row["file"], row["line"], row["page"], row["paragraph"]) for row in rows] == [
        ("a.rst", 4, None, None),
        ("b.docx", 3, None, 2),
        ("c.pdf", 1, 2, 1),
    ]


def test_threads_and_a_batch_give_the_answers_of_single_calls(build):
    documents = [
        write_text("1.txt", "The central bank lent money."),
        write_text("2.txt", "The citizens band has radios."),
    ]
    weak = build(documents, {"CB": ["central bank", "citizens band"]})
    model = acrowiki.train(weak=weak.folder, config="lexical", out="model").folder
    texts = ["The CB lent money.", "The CB has radios.", "A code book (CB) is a CB."] * 20
    expected = [acrowiki.expand(model, text) for text in texts[:3]] * 20
    assert len({answers[0].long_form for answers in expected}) == 3
    shared = acrowiki.Expander(model)
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(lambda text: list(shared.expand(text)), texts)) == expected
    assert shared.expand_many(texts) == expected


def markdown_facts(text):
    return html_facts(MarkdownIt().enable("table").render(text))


def html_facts(text):
    """Every element but <abbr>, with its attributes, and the words of links, code and headings."""
    kept = "a", "code", "pre", "script", "h1", "h2", "nav"
    page = lxml.html.fromstring(f"<div>{text}</div>")
    elements = (own for own in page.iter("*") if own.tag != "abbr")
    return [(own.tag, dict(own.attrib), own.text_content() if own.tag in kept else "") for own in elements]


def rst_facts(text):
    kept = docutils.nodes.reference, docutils.nodes.literal, docutils.nodes.literal_block, docutils.nodes.title
    tree = docutils.core.publish_doctree(text, settings_overrides={"report_level": 5})
    elements = tree.findall(docutils.nodes.Element)
    return [(own.tagname, own.get("refuri"), own.astext() if isinstance(own, kept) else "") for own in elements]


PLAIN = ["the SB is", "two SBs,", "é😀", "a PR", "(SB)", "SB's", "SB-like", "and", "in R&D", "SB(x)", "the\nSB"]
FORMATS = {
    "a.md": (
        [
            *PLAIN,
            "`SB`",
            "[SB](SB.md 'SB')",
            "![SB](SB.png)",
            "[SB]",
            "**SB**",
            "<b id='SB'>SB</b>",
            "\\*SB",
            "&amp;SB",
        ],
        [
            "{}",
            "# SB {}",
            "- {}",
            "> {}",
            "1. {}",
            "```\n{}\n```",
            "    SB",
            "| a | b |\n|---|---|\n| SB | SB \\| PR |",
        ],
        "\n[SB]: SB.md\n[Software Bus]: bus.md\n",
        markdown_facts,
    ),
    "a.html": (
        [*PLAIN, "<code>SB</code>", "<a href='SB'>SB</a>", "<img alt='SB'>", "<b>SB</b>", "R&amp;D", "<!-- SB -->"],
        ["<p>{}</p>", "<h2>{}</h2>", "<ul><li>{}</ul>", "<pre>{}</pre>", "<script>SB</script>", "<nav>{}</nav>"],
        "",
        html_facts,
    ),
    "a.rst": (
        [*PLAIN[:-1], "``SB``", "`SB <SB.html>`__", "SB_", "*SB*", "\\*SB"],
        ["{}", "SB\n==", "- {}", ".. note:: {}", "So::\n\n    {}", "===  ===\nSB   PR\n===  ===", ".. SB\n\nOk."],
        "\n.. _SB: SB.html\n",
        rst_facts,
    ),
}
ESCAPED_TERM = r"[Rr]esearch &[^()\]]*?more(?:\\?\*|&#42;)"
LONG_FORM = rf"(?:[Ss]oftware [Bb]us(?:es)?|[Pp]ull request|{ESCAPED_TERM})"
OPEN, CLOSE = r"(?:\(|\\?\[)", r"(?:\)|\\?\])"
ADDITIONS = {
    "": (rf" \\?\[{LONG_FORM}(?:, 50%)?\\?\]", ""),
    "first_use": (
        rf"{LONG_FORM}(?:'s)? {OPEN}(SB'?s?|PR|R&(?:amp;)?D){CLOSE}| {OPEN}(?:SB: )?{LONG_FORM}{CLOSE}",
        r"\1",
    ),
    "html": (rf'<abbr title="[^"]*">(.*?)</abbr>|(?:\\ )?:abbr:`(\S+) \({LONG_FORM}\)`(?:\\ )?', r"\1\2"),
}


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("style", ADDITIONS)
def test_nothing_but_prose_changes(expander, name, style):
    words, blocks, ending, facts = FORMATS[name]
    expand = expander(min_confidence=0)
    changed = 0
    for seed in range(30):
        rng = random.Random(seed)
        filled = (block.format(" and then we saw ".join(rng.choices(words, k=6))) for block in rng.choices(blocks, k=8))
        text = ("\n\n".join(filled) + "\n" + ending).replace("\n", rng.choice(["\n", "\r\n"]))
        Path(name).write_bytes(text.encode("utf-8"))
        (written,) = expand.write(name, "out", **({style: True} if style else {}))
        result = written.read_bytes().decode("utf-8")
        assert re.sub(*ADDITIONS[style], result) == text
        if (name, style) != ("a.rst", "html"):  # that role is Sphinx's
            assert facts(result) == facts(text)
        changed += result != text
    assert changed > 22


def test_a_prefixed_or_quoted_use_leaves_the_long_form_to_the_next(expander):
    text = 'A non-SB link, named "SB" too, joins the SB here.'
    assert "".join(expander().annotate(text, first_use=True)) == text.replace("the SB", "the Software Bus (SB)")


@pytest.mark.parametrize("style", ["--first-use", "--html"])
def test_a_guess_is_not_published_but_named_with_a_pin_to_paste(command, style):
    terms = write_json(
        "terms.json", {"SB": ["Software Bus"], "PM": ["port's master", "project manager", "past midday"]}
    )
    words = "expand", "rule/first", "The SB calls the PM.", "--dictionary", terms
    result = command(*words, style)
    assert "Software Bus" in result.stdout
    assert "master" not in result.stdout
    assert "33%" in result.stderr
    pin = shlex.split(result.stderr[result.stderr.index("--pin") :])
    for told in command(*words, style, *pin), command(*words, style, "--min-confidence", 0):
        assert "master" in told.stdout
        assert told.stderr == ""
    for showing_all in command(*words), command(*words, "--json", "--first-use"):
        assert "master" in showing_all.stdout


def test_python_publishes_no_guess_either(expander):
    assert "".join(expander().annotate("Open a PR.", first_use=True)) == "Open a PR."
    (written,) = expander().write(write_text("a.md", "Open a PR."), "out", html=True)
    assert written.read_text(encoding="utf-8") == "Open a PR."
    assert "pull request" in "".join(expander(min_confidence=0.5).annotate("Open a PR.", first_use=True))


@pytest.mark.parametrize(
    "words", ["expand rule/first --file a.docx", "expand rule/first --file . --out out", "audit ."]
)
def test_a_document_that_is_read_only_in_part_is_named(command, words):
    body = office.paragraph(office.run("All is well.")) + '<w:altChunk r:id="r0"/>'
    annex = {"links": [("aFChunk", "annex.html")], "files": [("word/annex.html", "<p>The SB is here.")]}
    Path("a.docx").write_bytes(office.package(body, **annex))
    assert re.search(r"a\.docx: .*embedded files", command(*words.split()).stderr)
