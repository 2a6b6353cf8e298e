"""Bytes become the text that was saved, or are refused."""

import codecs
import io
from pathlib import Path

import pytest

from acrowiki import AcrowikiError
from acrowiki.documents.opening import DocumentFile, open_document
from acrowiki.io.decoding import decode, encoding_of

TEXTS = ["EC,École", "it’s 5 €", "5 °C, 2 µm", "Un «\xa0café\xa0» à emporter", "`<meta charset=latin1>` é", "a", ""]
SAVED = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (b"", "utf-16-le"),
    (b"", "utf-16-be"),
    (b"", "cp1252"),
]


@pytest.mark.parametrize(("mark", "codec"), SAVED)
def test_short_texts_are_read_as_they_were_saved(mark, codec):
    assert [decode(mark + text.encode(codec), "a") for text in TEXTS] == TEXTS


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html", "a"])
@pytest.mark.parametrize(("mark", "codec"), SAVED)
def test_a_document_is_saved_again_byte_for_byte(mark, codec, name):
    text = "The café’s dues are 5 €.\r\n"
    Path(name).write_bytes(mark + text.encode(codec))
    with open_document(DocumentFile(Path(name))) as document:
        assert [part.text for _ in range(2) for part in document.parts()] == [text, text]
        assert document.mark + text.encode(document.encoding) == Path(name).read_bytes()


def test_a_long_file_is_judged_by_all_of_it():
    filler = b"a line\n" * 50_000
    assert encoding_of(io.BytesIO(filler + b"caf\xe9\n"), "a") == "cp1252"
    assert encoding_of(io.BytesIO(b"a" + "é".encode() * 200_000), "a") == "utf-8"
    with pytest.raises(AcrowikiError, match=r"a, line 50002: .* mixes encodings"):
        decode("café\n".encode() + filler + b"\xe9 \xe9 \xe9 \xe9\n", "a")
