"""A MediaWiki XML dump: checking that it is whole, cutting it into pieces, and reading one."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

from acrowiki.sources import bzip2, pieces
from acrowiki.sources.article import Article, Tally
from acrowiki.sources.compression import BLOCK
from acrowiki.sources.pages import PageReader, check_ending, cut_pages
from acrowiki.sources.pieces import Piece
from acrowiki.sources.source import OpenSource, SourceFile

_TAIL = 1 << 16
"""Bytes at the end of a dump in which its closing tag is looked for."""
_XML_FOR_BZIP2 = 4
"""A piece of plain XML has this many times the bytes of a piece of bzip2."""


def check_is_whole(source: SourceFile, file: BinaryIO, size: int) -> None:
    """Look at the end of a file that can be split, so that a cut one is refused before any work."""
    assert source.site
    if source.compression:
        tail = bzip2.read_tail(file, size, source.label)
    else:
        file.seek(max(size - _TAIL, 0))
        tail = file.read()
    check_ending(tail, source.site, source.label)


def cut_dump(opened: OpenSource) -> Iterator[Piece]:
    if opened.source.can_be_split:
        return _stretches(opened)
    return pieces.hand_over(opened, _page_batches(opened))


def _stretches(opened: OpenSource) -> Iterator[Piece]:
    """Pieces start small, so that workers soon learn what the others found, and end small, to finish together."""
    source = opened.source
    scale = 1 if source.compression else _XML_FOR_BZIP2
    smallest = pieces.SMALLEST * scale
    largest = pieces.LARGEST * scale
    start = 0
    number = 0
    while start < opened.size:
        left_in_the_run = opened.size + opened.following - start
        end = start + max(min(start // 4, left_in_the_run // 10, largest), smallest)
        if end + smallest // 2 >= opened.size:
            end = opened.size
        elif source.compression:
            end = bzip2.next_stream(opened.file, end)
        yield Piece(source, number, end - start, start, end)
        start = end
        number += 1


def _page_batches(opened: OpenSource) -> Iterator[bytes]:
    site = opened.source.site
    assert site

    def checked() -> Iterator[bytes]:
        tail = b""
        for block in opened.blocks:
            tail = tail[-_TAIL:] + block[-_TAIL:]
            yield block
        check_ending(tail, site, opened.source.label)

    batch = bytearray()
    for page in cut_pages(checked(), site):
        batch += page
        if len(batch) >= pieces.HANDED_OVER:
            yield bytes(batch)
            batch.clear()
    yield bytes(batch)


def read_dump(piece: Piece, tally: Tally) -> Iterator[Article]:
    source = piece.source
    if piece.data is not None:
        yield from _read_pages([piece.data], piece, tally)
        return
    assert source.path
    read_blocks = bzip2.read_blocks if source.compression else _plain_blocks
    with source.path.open("rb") as file:
        yield from _read_pages(read_blocks(file, piece.start, piece.end, source.label), piece, tally)


def _plain_blocks(file: BinaryIO, start: int, end: int, label: str) -> Iterator[bytes | None]:
    """The stretch, then None, then what follows it, in which its last page ends."""
    file.seek(start)
    while start < end:
        block = file.read(min(BLOCK, end - start))
        if not block:
            raise pieces.changed_error(label)
        start += len(block)
        yield block
    yield None
    yield from iter(lambda: file.read(1 << 16), b"")


def _read_pages(blocks: Iterable[bytes | None], piece: Piece, tally: Tally) -> Iterator[Article]:
    source = piece.source
    assert source.site
    reader = PageReader(source.site, source.label, piece.keeps_redirects)
    return reader.read(cut_pages(blocks, source.site), tally)
