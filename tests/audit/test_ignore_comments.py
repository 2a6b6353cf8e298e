"""Comments that make `audit` and `expand` pass over acronyms in one file."""

import json

import pytest

import acrowiki
from runs import write_json, write_text

TEXT = "The HSB met the IFO."
TERMS = {"HSB": ["Harbour Safety Board"], "IFO": ["Inland Ferry Office"]}


def notebook(*cells):
    listed = [{"cell_type": kind, "metadata": {}, "source": text.splitlines(keepends=True)} for kind, text in cells]
    return json.dumps({"cells": listed, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}, indent=1)


COMMENTS = [
    ("a.tex", f"% acrowiki-ignore: HSB\n\\documentclass{{article}}\n\\begin{{document}}\n{TEXT}\n\\end{{document}}"),
    ("a.tex", f"\\section{{Minutes}}%% acrowiki-ignore: HSB\n{TEXT}"),
    ("a.ipynb", notebook(("markdown", "<!-- acrowiki-ignore: ZQM,\nHSB -->\n"), ("markdown", TEXT))),
    ("a.ipynb", notebook(("markdown", f"% acrowiki-ignore: HSB\n\n{TEXT}"))),
    ("a.md", f"<!-- acrowiki-ignore: HSB, ZQM -->\n{TEXT}"),
    ("a.md", f"{TEXT} <!--acrowiki-ignore: ZQM HSBs -- agreed with the IFO-->\r\n"),
    ("a.md", f"<!--\nacrowiki-ignore: ZQM,\n  HSB\n-->\n\n{TEXT}"),
    ("a.md", f"% acrowiki-ignore: HSB, ZQM\n\n{TEXT}"),
    ("a.mdx", f"{{/* acrowiki-ignore: HSB */}}\n\n{TEXT}"),
    ("a.rst", f".. acrowiki-ignore: HSB\n.. _minutes:\n\nMinutes\n=======\n\n{TEXT}"),
    ("a.html", f"<html><head><!-- acrowiki-ignore: HSB --></head><body><main><p>{TEXT}</main>"),
]
SHOWN_AS_CODE = [
    ("a.tex", f"\\begin{{verbatim}}\n% acrowiki-ignore: HSB\n\\end{{verbatim}}\n{TEXT}"),
    ("a.ipynb", notebook(("code", "<!-- acrowiki-ignore: HSB -->"), ("markdown", TEXT))),
    ("a.md", f"```html\n<!-- acrowiki-ignore: HSB -->\n```\n\n{TEXT}"),
    ("a.md", f"{TEXT}\n\n    <!-- acrowiki-ignore: HSB -->\n"),
    ("a.md", f"{TEXT} Write `<!-- acrowiki-ignore: HSB -->`."),
    ("a.rst", f"{TEXT} Write::\n\n   .. acrowiki-ignore: HSB\n"),
    ("a.html", f"<p>{TEXT}</p><pre>&lt;!-- acrowiki-ignore: HSB --&gt;</pre>"),
]


def audited_and_expanded(name, text):
    terms = write_json("terms.json", TERMS)
    write_text(name, text)
    audited = [own.acronym for own in acrowiki.audit(name, dictionaries=terms).findings]
    expanded = [own.acronym for own in acrowiki.expand("rule/first", file=name, dictionaries=terms)]
    return audited, expanded


@pytest.mark.parametrize(("name", "text"), COMMENTS)
def test_a_comment_silences_its_acronyms(name, text):
    assert audited_and_expanded(name, text) == (["IFO"], ["IFO"])


@pytest.mark.parametrize(("name", "text"), SHOWN_AS_CODE)
def test_one_that_is_shown_as_code_does_not(name, text):
    assert audited_and_expanded(name, text) == (["HSB", "IFO"], ["HSB", "IFO"])


def test_it_holds_for_its_own_file_and_hides_the_parts_of_a_name():
    write_text("a.md", "<!-- acrowiki-ignore: TCP/IP, RT, PCR -->\n\nThe RT-PCR goes by TCP/IP.")
    write_text("b.md", "The PCR is done.")
    assert [(own.file, own.acronym) for own in acrowiki.audit(["a.md", "b.md"]).findings] == [("b.md", "PCR")]
