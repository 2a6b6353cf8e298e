"""A document as a source: one piece, and one article."""

from collections.abc import Iterator

from acrowiki.documents.formats import check_size, parse_document
from acrowiki.runtime.batching import in_batches
from acrowiki.sources.article import MAX_PAGE, Article, Tally
from acrowiki.sources.pieces import Piece, hand_over
from acrowiki.sources.source import OpenSource


def cut_document(opened: OpenSource) -> Iterator[Piece]:
    content = bytearray()
    for block in opened.blocks:
        content += block
        check_size(opened.source.format, len(content), opened.source.label)
    return hand_over(opened, [bytes(content)])


def read_articles(piece: Piece, tally: Tally) -> Iterator[Article]:
    """Give the document as one article, or as several if it is longer than any page may be."""
    assert piece.data is not None
    document = parse_document(piece.source.format, piece.data, piece.source.label)
    if document.unread:
        tally.bad_files[piece.source.label] = document.unread
    if not document.blocks:
        tally.pages["empty"] += 1
    for own in in_batches(document.blocks, lambda block: len(block.text), MAX_PAGE):
        tally.pages["articles"] += 1
        text = "\n".join(block.text for block in own)
        yield Article(text, title=piece.source.title, is_document=True, blocks=own)
