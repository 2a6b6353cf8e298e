"""The steps that every byte of a dump passes through."""

import bz2
import io
import os
import random
import tracemalloc
from xml.sax.saxutils import escape

import pytest

from acrowiki import AcrowikiError
from acrowiki.sources.bzip2 import read_blocks
from acrowiki.sources.escapes import unescape_all


@pytest.fixture(params=["descriptor", "standard library"])
def decoder(request, monkeypatch):
    if request.param != "descriptor":
        monkeypatch.delattr(os, "memfd_create", raising=False)


def blocks(content):
    return read_blocks(io.BytesIO(content), 0, len(content), "dump")


def test_no_block_stays_in_memory(decoder):
    content = bz2.compress(random.Random(0).randbytes(5_000)) * 200
    assert sum(map(len, blocks(content))) == 1_000_000
    tracemalloc.start()
    try:
        assert sum(map(len, blocks(content))) == 1_000_000
        assert tracemalloc.get_traced_memory()[0] < 20_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("damaged", [0, 3, 7])
def test_either_decoder_finds_and_places_damage(decoder, damaged):
    stream = bz2.compress(random.Random(0).randbytes(5_000))
    content = bytearray(stream * 8)
    content[damaged * len(stream) + 2_000] ^= 1
    with pytest.raises(AcrowikiError, match=f"at byte {damaged * len(stream) + 4:,} fails its check"):
        list(blocks(bytes(content)))


def test_blocks_that_start_inside_a_byte_are_read_whole(decoder):
    text = random.Random(0).randbytes(1_500_000)
    assert b"".join(blocks(bz2.compress(text, 1))) == text


@pytest.mark.parametrize("length", [0, 1, 50, 20_000])
def test_escapes_are_undone_once(length):
    parts = ["<", ">", '"', "&", "&lt;", "&amp;", "lt;", "é", "𝒜", "a", " ", "\n", "\t"]
    texts = ["".join(random.Random(seed).choices(parts, k=length)) for seed in range(10)]
    assert unescape_all([escape(text, {'"': "&quot;"}).encode("utf-8") for text in texts]) == texts


@pytest.mark.parametrize("length", [10, 40_000])
@pytest.mark.parametrize("odd", [b"&", b"&lt", b"&apos;", b"&#233;", b"&quot", b"&&lt;", b"\r", b"\0", b"\xff"])
def test_anything_unusual_is_left_to_the_xml_parser(odd, length):
    texts = [odd + b" " * length, b"a &lt; b", b" " * length + odd]
    assert unescape_all(texts) == [None, "a < b", None]
