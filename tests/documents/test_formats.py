"""A new document format takes one module and one entry."""

import re
import sys
from pathlib import Path

import pytest

import acrowiki
from acrowiki.documents.blocks import BlockWriter, Kind
from acrowiki.documents.formats import DOCUMENT_FORMATS, DocumentFormat
from acrowiki.documents.notations import MarkupNotation
from acrowiki.documents.opening import DocumentFile, is_text_file, open_document
from acrowiki.runtime.code_stamp import _imported

TEX = "% The QZX is in a comment.\nThe harbour dues are paid to the HSB today.\n"


def read_tex(text):
    writer = BlockWriter()
    for line in re.finditer(r"^[^%\n].*", text, re.MULTILINE):
        writer.start(Kind.PROSE)
        writer.add(line[0], source=line.start())
    return writer.finish()


def read_reversed(content):
    return read_tex(content[4:][::-1].decode("utf-8"))


class TexNotation(MarkupNotation):
    def escape(self, words):
        return words.replace("&", r"\&")


@pytest.fixture(autouse=True)
def new_formats(monkeypatch):
    monkeypatch.setitem(sys.modules, "new_readers", sys.modules[__name__])
    tex = DocumentFormat("TeX", "new_readers:read_tex", (".typ",), largest=1000, notation=TexNotation)
    backward = DocumentFormat("REV", "new_readers:read_reversed", (), largest=1000, is_text=False, signature=b"REV\0")
    monkeypatch.setitem(DOCUMENT_FORMATS, "typ", tex)
    monkeypatch.setitem(DOCUMENT_FORMATS, "rev", backward)
    Path("papers").mkdir()
    Path("papers/a.typ").write_bytes(TEX.encode("utf-16"))
    Path("papers/b.bin").write_bytes(b"REV\0" + TEX.encode("utf-8")[::-1])


def test_a_folder_gives_the_sentences_of_the_new_formats():
    found = acrowiki.read_sentences("papers", lang="en", workers=1)
    assert [(row.title, row.sentence) for row in found] == [
        ("a.typ", "The harbour dues are paid to the HSB today."),
        ("b.bin", "The harbour dues are paid to the HSB today."),
    ]


def test_the_entry_says_how_a_document_comes_back():
    assert is_text_file(Path("papers/a.typ"))
    assert not is_text_file(Path("papers/b.bin"))
    with open_document(DocumentFile(Path("papers/a.typ"))) as document:
        assert [part.text for part in document.parts()] == [TEX]
        assert document.notation(TEX).escape("Health & Safety") == r"Health \& Safety"


def test_a_reader_that_is_loaded_by_name_counts_as_code_that_did_the_work():
    assert "acrowiki.documents.rst" in _imported(b'reader="acrowiki.documents.rst:read_rst",')
