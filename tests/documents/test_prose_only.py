"""Which words of a document are read, and which take additions."""

import re
import time
import tomllib
from pathlib import Path

import pytest

from acrowiki.documents.markdown import read_markdown
from acrowiki.documents.opening import DocumentFile, open_document
from acrowiki.documents.prose import Prose
from places import CASES_FOLDER

CASES = tomllib.loads((CASES_FOLDER / "markup.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("suffix", "kind"), [(suffix, kind) for suffix in CASES for kind in CASES[suffix]])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["LF", "CRLF"])
def test_only_prose_is_read_and_only_free_prose_takes_additions(suffix, kind, line_end):
    text = CASES[suffix][kind].replace("\n", line_end)
    path = Path(f"a.{suffix}")
    path.write_bytes(text.encode())
    with open_document(DocumentFile(path)) as document:
        (part,) = document.parts()
    prose = Prose(part, is_text=True)
    read = []
    for use in re.finditer("FREE|FIXED|CODE", prose.without_code()):
        place = prose.place_of(*use.span())
        read.append((use[0], place.start, place.takes_additions))
    assert read == [(use[0], use.start(), use[0] == "FREE") for use in re.finditer("FREE|FIXED", text)]


def test_a_formula_stays_in_its_sentence_and_a_statement_does_not():
    (block,) = read_markdown("The {% if a %}tide{% endif %} is $a_1 * b_2$ or `{{ c }}`.")
    assert block.text == "The tide is $a_1 * b_2$ or {{ c }}."


@pytest.mark.parametrize("opening", ["{% a ", "{{ a ", "{# a ", "<% a ", "\\[ a ", "<A b={ ", "\\code\n\n"])
def test_marks_that_are_never_closed_hide_nothing_and_cost_little(opening):
    start = time.process_time()
    blocks = read_markdown(opening * 1000 + "\n\nAfter")
    assert blocks[-1].text == "After"
    assert time.process_time() - start < 2
