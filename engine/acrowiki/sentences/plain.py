"""The outline and the sentences of text that is no wikitext."""

import re
from collections.abc import Sequence

from acrowiki.documents.blocks import Block, Kind
from acrowiki.documents.mending import mend_words
from acrowiki.languages.folding import plain_spaces
from acrowiki.languages.sentence_splitter import Splitter
from acrowiki.languages.whole_sentences import has_scar, is_whole
from acrowiki.wikitext.marks import BETWEEN
from acrowiki.wikitext.outline import Outline
from acrowiki.wikitext.render import Sentence

_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_PART_OF_A_LIST = re.compile(r"(?:\(\w{1,4}\)|[—–]) [‘“«]? ?[a-zà-ÿ]")
"""As a law writes it: "(b) has the right to vote." """


def outline_blocks(blocks: Sequence[Block]) -> Outline:
    """Each cell of a table is a paragraph."""
    paragraphs: list[str] = []
    headings: list[str | None] = []
    labels = []
    heading = None
    for block, text in zip(blocks, mend_words([block.text for block in blocks]), strict=True):
        if not text.isprintable():
            text = _CONTROL.sub("\ufffd", text)
        cells = [plain_spaces(cell) for cell in text.split("\t")]
        if block.kind in (Kind.HEADING, Kind.ROW, Kind.DECLARATION):
            labels.append("\t".join(cells))
        if block.kind is Kind.HEADING:
            heading = cells[0]
        elif block.kind not in (Kind.CUT_ITEM, Kind.DECLARATION):
            paragraphs += cells
            headings += [heading] * len(cells)
    return Outline(BETWEEN.join(paragraphs), headings, labels=labels)


def plain_sentences(passage: str, splitter: Splitter) -> list[Sentence]:
    text = plain_spaces(passage)
    found = (text[start:end] for start, end in splitter.spans(text))
    return [Sentence(sentence) for sentence in found if _is_sound(sentence)]


def _is_sound(sentence: str) -> bool:
    return is_whole(sentence) and not has_scar(sentence) and not _PART_OF_A_LIST.match(sentence)
