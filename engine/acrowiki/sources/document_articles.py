"""A document as a source: one piece, and one article."""

from collections.abc import Iterator

from acrowiki.documents.blocks import Block
from acrowiki.documents.readers import Reader, read_document
from acrowiki.errors import AcrowikiError
from acrowiki.sources.article import MAX_PAGE, Article, Tally
from acrowiki.sources.pieces import Piece, hand_over
from acrowiki.sources.source import OpenSource


def too_large(label: str, largest: int) -> AcrowikiError:
    return AcrowikiError(f"{label}: it is over {largest >> 20:,} MB. Split the document.")


def _whole_content(opened: OpenSource, largest: int) -> bytes:
    content = bytearray()
    for block in opened.blocks:
        content += block
        if len(content) > largest:
            raise too_large(opened.source.label, largest)
    return bytes(content)


def cut_document(opened: OpenSource, largest: int) -> Iterator[Piece]:
    return hand_over(opened, [_whole_content(opened, largest)])


def read_articles(piece: Piece, tally: Tally, reader: Reader) -> Iterator[Article]:
    """One, unless the document is longer than any page may be."""
    assert piece.data is not None
    blocks = read_document(reader, piece.data, piece.source.label).blocks
    if not blocks:
        tally.pages["empty"] += 1
    for own in _shares(blocks):
        tally.pages["articles"] += 1
        text = "\n".join(block.text for block in own)
        yield Article(text, title=piece.source.title, is_document=True, blocks=own)


def _shares(blocks: list[Block]) -> Iterator[list[Block]]:
    share: list[Block] = []
    length = 0
    for block in blocks:
        if share and length + len(block.text) > MAX_PAGE:
            yield share
            share = []
            length = 0
        share.append(block)
        length += len(block.text)
    if share:
        yield share
