"""Word documents as they are really saved."""

import random
from pathlib import Path

import pytest

import acrowiki
from acrowiki.documents.blocks import Role, Unreadable
from acrowiki.documents.word import reader as docx
from office import STRICT, TRANSITIONAL, package, paragraph, run

OPENS = "The dock opens at six."
BODY = paragraph(run(OPENS))
HIDDEN = "<w:vanish/>"
CAPITALS = "<w:caps/>"


def sentences(content):
    Path("a.docx").write_bytes(content)
    return [found.sentence for found in acrowiki.read_sentences(Path("a.docx"), lang="en", workers=1)]


def texts(content):
    return [block.text for block in docx.read_docx(content)]


def style(name, properties="", based_on=None, kind="paragraph", default=0):
    base = f'<w:basedOn w:val="{based_on}"/>' if based_on else ""
    inner = f'<w:name w:val="{name}"/>{base}<w:rPr>{properties}</w:rPr>'
    return f'<w:style w:type="{kind}" w:styleId="{name}" w:default="{default}">{inner}</w:style>'


def note(number, text):
    return f'<w:footnote w:id="{number}">{paragraph(run(text))}</w:footnote>'


def math(name, *parts):
    return f"<m:{name}>{''.join(parts)}</m:{name}>"


def typed(name, text):
    return math(name, math("r", math("t", text)))


@pytest.mark.parametrize("namespaces", [TRANSITIONAL, STRICT], ids=["transitional", "strict"])
def test_both_kinds_of_open_xml_are_read(namespaces):
    cells = "".join(f"<w:tc>{paragraph(run(text))}</w:tc>" for text in ("North", "It floods."))
    body = (
        paragraph(run("A secret."), style="Secret")
        + paragraph(run("It is "), typed("oMath", "n"), run(" deep."))
        + f"<w:tbl><w:tr>{cells}</w:tr><w:tr>{cells}</w:tr></w:tbl>"
    )
    content = package(body, namespaces, styles=style("Secret", HIDDEN), footnotes=note(1, "A note."))
    assert texts(content) == ["It is n deep.", "North\tIt floods.", "North\tIt floods.", "A note."]


@pytest.mark.parametrize("kind", ["hyperlink", "image", "styles", "footnotes"])
@pytest.mark.parametrize("target", ["#_top", "NULL", "../NULL", "media/gone.png", ""])
def test_a_link_may_lead_nowhere(kind, target):
    assert sentences(package(BODY, links=[(kind, target)])) == [OPENS]


@pytest.mark.parametrize("target", ["/word/footnotes.xml", "../word/FootNotes.xml", "foot%6Eotes.xml"])
def test_a_part_is_read_once_however_its_name_is_spelt(target):
    notes = f'<w:footnotes xmlns:w="{TRANSITIONAL["w"]}">{note(1, "A note.")}</w:footnotes>'
    content = package(BODY, links=[("footnotes", target)] * 2, files=[("word/footnotes.xml", notes)])
    assert texts(content) == [OPENS, "A note."]


def test_the_xml_parser_s_own_limits_refuse_nothing():
    picture = f'<w:r><w:pict data="{"A" * 11_000_000}"/></w:r>'
    assert sentences(package(paragraph(picture, run(OPENS)))) == [OPENS]


def test_the_limit_counts_the_text_s_parts_and_no_picture(monkeypatch):
    monkeypatch.setattr(docx, "LARGEST_UNPACKED", 5000)
    assert sentences(package(BODY, files=[("word/media/a.bmp", bytes(50_000))])) == [OPENS]
    assert texts(package(BODY * 25)) == [OPENS] * 25
    with pytest.raises(acrowiki.AcrowikiError, match=r"a\.docx: it unpacks to over .* Split the document"):
        sentences(package(BODY * 25, footnotes=note(1, OPENS) * 25))


def test_the_text_has_a_limit_of_its_own(monkeypatch):
    monkeypatch.setattr(docx, "MOST_CHARACTERS", 2 * len(OPENS))
    assert texts(package(BODY * 2)) == [OPENS] * 2
    with pytest.raises(acrowiki.AcrowikiError, match=r"a\.docx: its text is over 44 characters\. Split the document"):
        sentences(package(BODY * 3))


EQUATIONS = {
    "(a+b)/2": math("f", typed("num", "a+b"), typed("den", "2")),
    "x_i^2": math("sSubSup", typed("e", "x"), typed("sub", "i"), typed("sup", "2")),
    "√n": math("rad", math("deg"), typed("e", "n")),
    "³√(n-1)": math("rad", typed("deg", "3"), typed("e", "n-1")),
    "[0,1)": math("d", math("dPr", '<m:begChr m:val="["/><m:sepChr m:val=","/>'), typed("e", "0"), typed("e", "1")),
    "∑_(i=1)^n x": math(
        "nary", math("naryPr", '<m:chr m:val="∑"/>'), typed("sub", "i=1"), typed("sup", "n"), typed("e", "x")
    ),
    "log p": math("func", typed("fName", "log"), typed("e", "p")),
    "y": f"<w:del>{typed('e', 'x')}</w:del><m:r><w:rPr>{HIDDEN}</w:rPr><m:t>z</m:t></m:r>{typed('e', 'y')}",
}


@pytest.mark.parametrize("text", EQUATIONS)
def test_an_equation_stays_in_its_sentence(text):
    body = paragraph(run("The toll for each boat is "), math("oMath", EQUATIONS[text]), run(" in the spring."))
    assert sentences(package(body)) == [f"The toll for each boat is {text} in the spring."]


@pytest.mark.parametrize(
    ("inner", "text"),
    [
        (math("oMathPara", typed("oMath", "a=b")), "a=b"),
        (run(" ") + '<w:r><w:object><o:OLEObject ProgID="Equation.3"/></w:object></w:r>' + run(" "), "[…]"),
        (run(" ") + '<w:r><w:sym w:font="Symbol" w:char="F061"/></w:r>' + run(" "), "α"),
    ],
)
def test_other_mathematics_leaves_no_hole(inner, text):
    body = paragraph(run("The board holds that"), inner, run("is the fair toll."))
    assert sentences(package(body)) == [f"The board holds that {text} is the fair toll."]


def test_the_letters_of_an_equation_are_no_acronym():
    (block,) = docx.read_docx(package(paragraph(run("The side "), typed("oMath", "AB"), run(" is long."))))
    assert [block.text[own.start : own.end] for own in block.runs if own.role is Role.CODE] == ["AB"]


@pytest.mark.parametrize(("toggle", "when_on"), [("vanish", []), ("caps", ["NATO"]), ("smallCaps", ["NATO"])])
@pytest.mark.parametrize(
    ("paragraph_style", "run_style", "own_value", "is_on"),
    [
        (None, None, None, False),
        (None, None, "true", True),
        ("On", None, None, True),
        ("Grandchild", None, None, True),
        ("OffAgain", None, None, False),
        ("On", None, "0", False),
        (None, "Mark", None, True),
        (None, "MarkChild", None, True),
        (None, "Mark", "false", False),
        ("On", "Mark", None, False),
        ("On", "Mark", "1", True),
        ("Circle", None, None, False),
        ("Missing", "Missing", None, False),
    ],
)
def test_styles_hide_text_and_show_capitals(toggle, when_on, paragraph_style, run_style, own_value, is_on):
    styles = [
        style("Grandchild", based_on="Child"),
        style("On", f"<w:{toggle}/>"),
        style("Child", based_on="On"),
        style("OffAgain", f'<w:{toggle} w:val="0"/>', based_on="Child"),
        style("Mark", f"<w:{toggle}/>", kind="character"),
        style("MarkChild", based_on="Mark", kind="character"),
        style("Circle", based_on="Circle"),
    ]
    properties = f'<w:rStyle w:val="{run_style}"/>' if run_style else ""
    if own_value:
        properties += f'<w:{toggle} w:val="{own_value}"/>'
    content = package(paragraph(run("nato", properties), style=paragraph_style), styles="".join(styles))
    assert texts(content) == (when_on if is_on else ["nato"])


@pytest.mark.parametrize(
    "styles",
    [
        style("Normal", CAPITALS, default=1),
        f"<w:docDefaults><w:rPrDefault><w:rPr>{CAPITALS}</w:rPr></w:rPrDefault></w:docDefaults>",
    ],
)
def test_a_document_s_defaults_hold_where_no_style_is_named(styles):
    assert texts(package(BODY, styles=styles)) == [OPENS.upper()]


def test_a_name_in_small_capitals_is_no_acronym():
    assert texts(package(paragraph(run("S", "<w:smallCaps/>"), run("mith", "<w:smallCaps/>")))) == ["Smith"]


def test_a_note_is_hidden_with_its_mark():
    marks = (
        f'<w:r><w:rPr>{HIDDEN}</w:rPr><w:footnoteReference w:id="1"/></w:r><w:r><w:footnoteReference w:id="2"/></w:r>'
    )
    content = package(paragraph(run(OPENS), marks), footnotes=note(1, "A secret.") + note(2, "A note."))
    assert texts(content) == [OPENS, "A note."]


def test_a_text_box_is_read_once_with_its_table():
    cells = "".join(f"<w:tc>{paragraph(run(text))}</w:tc>" for text in ("North", "It floods."))
    box = f"<w:txbxContent>{paragraph(run('A box.'))}<w:tbl><w:tr>{cells}</w:tr></w:tbl></w:txbxContent>"
    copies = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    both = f"<w:r><mc:AlternateContent>{copies}</mc:AlternateContent></w:r>"
    content = package(paragraph(run("The dock "), both, run("opens at six.")) + BODY)
    assert texts(content) == [OPENS, "A box.", "North\tIt floods.", OPENS]


def test_damage_anywhere_is_refused_or_harmless():
    content = package(BODY, styles=style("On", CAPITALS), footnotes=note(1, "A note."))
    rng = random.Random(0)
    refused = 0
    for _ in range(300):
        damaged = bytearray(content)
        damaged[rng.randrange(len(content))] ^= 1 << rng.randrange(8)
        try:
            assert texts(bytes(damaged))[0] == OPENS
        except Unreadable:
            refused += 1
    assert refused > 100
