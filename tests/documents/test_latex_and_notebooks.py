"""LaTeX and Jupyter notebooks: only their prose is read, and added words are escaped."""

import json
import tomllib
from pathlib import Path

import pytest

import acrowiki
from places import CASES_FOLDER
from runs import Recorder, write_text

CASES = tomllib.loads((CASES_FOLDER / "latex_and_notebooks.toml").read_text(encoding="utf-8"))
NAMES = {"latex": "a.tex", "notebook": "a.ipynb"}
PINS = {"SB": "Software Bus", "R&D": 'R_1 & "D" 5% \\'}


def annotated(name, text, monitor=None, **options):
    Path(name).write_bytes(text.encode("utf-8"))
    return "".join(acrowiki.Expander("rule/first", pin=PINS, monitor=monitor).annotate(file=name, **options))


def notebook(source):
    return json.dumps({"cells": [{"cell_type": "markdown", "source": source}]}, indent=1)


def sentences(name, text):
    return [
        (row.section, row.sentence) for row in acrowiki.read_sentences(write_text(name, text), lang="en", workers=1)
    ]


@pytest.mark.parametrize(("format_name", "kind"), [(name, kind) for name in CASES for kind in CASES[name]])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_prose_takes_words(format_name, kind, line_end):
    text = CASES[format_name][kind].replace("\n", line_end)
    result = annotated(NAMES[format_name], text.replace("<SB>", "SB"))
    assert result == text.replace("<SB>", "SB [Software Bus]")


def test_latex_gives_whole_sentences():
    text = (
        "\\section{Caf\\'es}\\label{a}\nThe caf\\'e\\footnote{It is a small one.} sells tea \\&~cake % and more\n"
        "  to \\emph{all}~\\cite{b}. It costs $x$ a cup. We like \\LaTeX\\ a lot.\n"
    )
    assert sentences("a.tex", text) == [("Cafés", "The café sells tea & cake to all."), ("Cafés", "It is a small one.")]


@pytest.mark.parametrize(
    "rows",
    [
        r"\begin{tabular}{ll} \textbf{FLO} & Ferry Line Office \\ \hline TB & Toll Booth \\ \end{tabular}",
        r"\begin{description} \item[FLO] Ferry Line Office \item[TB] Toll Booth \end{description}",
    ],
)
def test_a_latex_table_or_list_defines_acronyms(rows):
    found = acrowiki.expand("rule/first", file=write_text("a.tex", f"Ask the FLO at the TB.\n{rows}"))
    assert [use.long_form for use in found[:2]] == ["Ferry Line Office", "Toll Booth"]


def test_words_are_escaped_for_latex():
    assert annotated("a.tex", r"Our R\&D.") == r"Our R\&D [R\_1 \& ''D'' 5\% \textbackslash{}]."


def test_a_confidence_starts_no_comment_in_latex():
    terms = write_text("terms.json", '{"PR": ["pull request", "public relations"]}')
    expander = acrowiki.Expander("rule/first", dictionaries=terms)
    assert "".join(expander.annotate(file=write_text("a.tex", "A PR."))) == r"A PR [pull request, 50\%]."


@pytest.mark.parametrize("more", [[], ["--out", "out"]])
def test_html_leaves_latex_as_it_is_and_says_so(command, more):
    path = write_text("a.tex", "The SB.")
    result = command("expand", "rule/first", "--pin", "SB=Software Bus", "--file", path, "--html", *more)
    assert (result.exit_code, "--html marks nothing in a.tex" in result.stderr) == (0, True)
    assert (Path("out/a.tex").read_text(encoding="utf-8") if more else result.stdout) == "The SB."


@pytest.mark.parametrize("fault", ["$ x", "{", "}", r"\mine{", r"\begin{mine}", r"\end{a}", r"\emph{", r"\begin"])
def test_broken_latex_is_read_with_a_warning_and_takes_no_words(fault):
    text = f"The SB.\n{fault} SB"
    assert annotated("a.tex", text, monitor := Recorder()) == text
    assert "a.tex: its LaTeX cannot be followed at line 2" in monitor.warnings[0]
    assert acrowiki.expand("rule/first", file="a.tex", pin=PINS)[0].line == 1


@pytest.mark.parametrize("options", [{}, {"first_use": True}, {"html": True}])
def test_a_notebook_s_cell_changes_as_markdown_does(options):
    text = 'Our "R&D" is R&D, and\nthe SB[1].'
    assert annotated("a.ipynb", notebook(text), **options) == notebook(annotated("a.md", text, **options))


def test_a_notebook_is_a_source_and_its_uses_point_into_the_file():
    text = notebook(["# Café\n", "The café has an SB now."])
    assert sentences("a.ipynb", text) == [("Café", "The café has an SB now.")]
    (use,) = acrowiki.expand("rule/first", file="a.ipynb", pin=PINS)
    assert (use.line, use.start) == (7, text.index("SB"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"cells":\n[', "line 2"), ("[]", "no list of cells"), (notebook([1]), "cell 1"), ("[" * 5000, "too deeply")],
    ids=["cut", "other JSON", "no text", "deep"],
)
def test_a_broken_notebook_is_refused_with_the_cause(text, cause):
    with pytest.raises(acrowiki.AcrowikiError, match=rf"a\.ipynb: .*{cause}"):
        annotated("a.ipynb", text)
