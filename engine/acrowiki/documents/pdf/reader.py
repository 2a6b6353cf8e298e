"""PDF. The file holds only lines, so paragraphs, headings and rows are told by the lines' places and fonts."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from acrowiki.documents.blocks import Block, Kind, Unreadable
from acrowiki.documents.mending import mend_words
from acrowiki.documents.pdf.lines import PdfLine, read_lines, scanned_pages
from acrowiki.documents.pdf.words import BULLET, ENDED, LONGEST_STEP
from acrowiki.io.text_layout import few_of

_MARGIN = 0.13
"""The share of a page's height in which a header or footer may stand."""
_PAGE_NUMBER = re.compile(r"(?:page )?\W*(?:#|[ivxl]+)\W*(?:(?:of|sur|de|von|di) #)?")
_CONTENTS = re.compile(r"(?:\. ?){5}|…{3}|_{5} ?\d+$")
_NOTE_NUMBER = re.compile(r"\d{1,3}(?: |(?=[A-Z][a-z ]))")
_GLUED_NUMBER = re.compile(r"\d\d\.(?=[A-Z])")
_SAME_SIZE = 0.12
_PARAGRAPH_GAP = 1.25
"""Times the usual step from line to line."""
_LONGEST_HEADING = 150
_NOTES_PASSED_OVER = 12


@dataclass
class _Paragraph:
    """The lines that make one block."""

    lines: list[PdfLine]
    is_cell: bool = False
    """Whether it starts beside the paragraph before it."""


def read_pdf(content: bytes) -> list[Block]:
    lines = read_lines(content)
    if not any(character.isalpha() for line in lines for character in line.text):
        raise Unreadable("it has no text, so it is probably scanned. Run it through OCR first.")
    lines = _without_margins(lines)
    blocks = _blocks(lines)
    scanned = scanned_pages(content, {line.page for line in lines})
    if scanned:
        pages = few_of([f"page {number}" for number in scanned])
        warning = f"there is a picture but no text on {pages}. If that is a scan, run the file through OCR."
        blocks.append(Block(Kind.UNREAD, warning))
    return blocks


def _blocks(lines: Sequence[PdfLine]) -> list[Block]:
    lines = [line for line in lines if not _CONTENTS.search(line.text)]
    if 2 * sum(line.is_code for line in lines) < len(lines):  # otherwise the whole of it is typewritten
        lines = [line for number, line in enumerate(lines) if not _is_listing(lines, number)]
    if not lines:
        return []
    layout = _Layout(lines)
    blocks: list[Block] = []
    for paragraph in layout.paragraphs(lines):
        block = layout.block(paragraph)
        if paragraph.is_cell and blocks:
            blocks[-1] = blocks[-1]._replace(kind=Kind.ROW, text=f"{blocks[-1].text}\t{block.text}")
        else:
            blocks.append(block)
    texts = mend_words([block.text for block in blocks])
    return [block._replace(text=text.replace("\n", " ")) for block, text in zip(blocks, texts, strict=True)]


def _is_listing(lines: Sequence[PdfLine], number: int) -> bool:
    """A line of code that does not merely carry a sentence on."""
    if not lines[number].is_code:
        return False
    before = lines[number - 1]
    return number == 0 or before.is_code or bool(ENDED.search(before.text))


def _without_margins(lines: Sequence[PdfLine]) -> list[PdfLine]:
    """Without headers and footers: page numbers, and what several pages have at the same height."""

    def wording(line: PdfLine) -> str:
        return re.sub(r"\d+", "#", line.text.lower())

    def is_at_an_edge(line: PdfLine) -> bool:
        return not _MARGIN < line.height_on_page < 1 - _MARGIN

    pages = defaultdict[tuple[str, int], set[int]](set)
    for line in filter(is_at_an_edge, lines):
        for nearby in -1, 0, 1:
            pages[wording(line), round(line.bottom) + nearby].add(line.page)
    fewest = min(3, max(lines[-1].page - 1, 2))

    def is_margin(line: PdfLine) -> bool:
        return len(pages[wording(line), round(line.bottom)]) >= fewest or bool(_PAGE_NUMBER.fullmatch(wording(line)))

    kept = [line for line in lines if not (is_at_an_edge(line) and is_margin(line))]
    return [line for _, page in groupby(kept, lambda line: line.page) for line in _without_a_last_number(list(page))]


def _without_a_last_number(page: list[PdfLine]) -> list[PdfLine]:
    """Without a number that stands alone below all else. LaTeX sets a page's number well above the paper's edge."""
    lowest = min(page, key=lambda line: line.bottom)
    others = [line for line in page if line is not lowest]
    is_alone = all(line.bottom > lowest.bottom + 1.5 * lowest.size for line in others)
    if lowest.text.isdecimal() and lowest.height_on_page < 2 * _MARGIN and is_alone:
        return others
    return page


class _Layout:
    """What is usual in one document, and what that says of its lines."""

    def __init__(self, lines: Sequence[PdfLine]) -> None:
        sizes = Counter[float]()
        steps = defaultdict[int, Counter[int]](Counter)
        for line, following in zip(lines, [*lines[1:], lines[-1]], strict=True):
            sizes[round(line.size, 1)] += len(line.text)
            step = line.bottom - following.bottom
            if following.text[0].islower() and line.size / 2 < step < 3 * line.size:
                steps[round(line.size)][round(step)] += 1
        self._body_size = sizes.most_common(1)[0][0]
        self._steps = {size: counts.most_common(1)[0][0] for size, counts in steps.items()}
        """From a line to the next of its paragraph, by size."""

    def paragraphs(self, lines: Sequence[PdfLine]) -> list[_Paragraph]:
        paragraphs = [_Paragraph([lines[0]])]
        current = paragraphs[0]
        for line in lines[1:]:
            if self._goes_on(current, line):
                current.lines.append(line)
            elif broken := self._broken_off(paragraphs, line):
                current = broken
                current.lines.append(line)
            else:
                current = _Paragraph([line], _is_beside(current, line))
                paragraphs.append(current)
        return paragraphs

    def _goes_on(self, paragraph: _Paragraph, line: PdfLine) -> bool:
        """Whether it is the paragraph's next line, on the same page."""
        last = paragraph.lines[-1]
        step = last.bottom - line.bottom
        if line.page != last.page or step < -last.size / 2:
            return False
        is_mid_sentence = line.text[0].islower() and not ENDED.search(last.text) and not _bullet(line)
        if step < last.size / 2:  # on the same line, after a gap
            return is_mid_sentence and 0 < line.left - last.right < 2 * last.size
        if line.left > last.right or line.right < min(own.left for own in paragraph.lines[-2:]):
            return False
        if is_mid_sentence:
            is_under_a_title = last.is_bold and not line.is_bold and last.text.isupper()
            return step < LONGEST_STEP * last.size and not is_under_a_title
        if not _are_alike(last, line) or step > _PARAGRAPH_GAP * self._steps.get(round(last.size), 1.35 * last.size):
            return False
        above = [own for own in paragraph.lines[-3:] if own.left < line.right]  # and so not in an earlier column
        margin = max(own.right for own in (*above, last, line))
        was_full = last.right + line.first_width + last.size > margin
        if _bullet(line):  # unless it only looks like one, as "(2)" may in a sentence
            is_first_word = not line.text[0].isalnum() and line.text[0] != "("
            return was_full and not is_first_word and not ENDED.search(last.text) and not _bullet(paragraph.lines[0])
        return was_full

    def _broken_off(self, paragraphs: Sequence[_Paragraph], line: PdfLine) -> _Paragraph | None:
        """The paragraph that this line carries on from the foot of a page or column. Footnotes may lie between."""
        for paragraph in reversed(paragraphs[-_NOTES_PASSED_OVER:]):
            last = paragraph.lines[-1]
            if last.size < (1 - _SAME_SIZE) * line.size:
                continue
            if line.page != last.page + 1 and not _is_in_next_column(last, line):
                return None
            if ENDED.search(last.text) or _bullet(line) or not _are_alike(last, line):
                return None
            is_cut = line.text[0].islower() or (_ends_in_a_full_line(paragraph, line) and not paragraph.is_cell)
            return paragraph if is_cut else None
        return None

    def block(self, paragraph: _Paragraph) -> Block:
        first = paragraph.lines[0]
        text = first.text
        for last, line in pairwise(paragraph.lines):
            text += "\f" if line.page != last.page and not last.text.endswith("-") else "\n"
            text += line.text
        stands_out = all(line.is_bold for line in paragraph.lines) or first.size > 1.15 * self._body_size
        if stands_out and len(text) < _LONGEST_HEADING and not ENDED.search(text):
            return Block(Kind.HEADING, text, page=first.page)
        if bullet := _bullet(first):
            return Block(Kind.ITEM, text.removeprefix(bullet).lstrip(), page=first.page)
        if first.size < self._body_size and (number := _NOTE_NUMBER.match(text)):
            text = text[number.end() :]
        return Block(Kind.PROSE, text, page=first.page)


def _bullet(line: PdfLine) -> str:
    """Or an item's number. It is empty if the line has neither."""
    first, _, rest = line.text.partition(" ")
    if rest and BULLET.fullmatch(first):
        return first
    if number := _GLUED_NUMBER.match(first):
        return number[0]
    if not first[0].isascii() and BULLET.fullmatch(first[0]):
        return first[0]
    return ""


def _are_alike(line: PdfLine, other: PdfLine) -> bool:
    return abs(line.size - other.size) < _SAME_SIZE * line.size and line.is_bold == other.is_bold


def _ends_in_a_full_line(paragraph: _Paragraph, following: PdfLine) -> bool:
    """Whether its last line is a long one, or had no room for the first word of the following line."""
    *above, last = paragraph.lines[-4:]
    if len(last.text) > max(40, 0.8 * len(following.text)):
        return True
    if not last.is_in_a_column and len(above) < 2:
        return False
    width = max(line.right - line.left for line in (*above, last, following))
    return last.right - last.left + following.first_width + last.size > width


def _is_in_next_column(last: PdfLine, line: PdfLine) -> bool:
    is_far_above = line.height_on_page > last.height_on_page + 0.3
    return line.page == last.page and line.left > last.right and (is_far_above or line.is_in_a_column)


def _is_beside(paragraph: _Paragraph, line: PdfLine) -> bool:
    last = paragraph.lines[-1]
    is_near = -last.size / 2 < line.bottom - last.bottom < (len(paragraph.lines) + 5) * last.size
    return line.page == last.page and line.left > last.right and is_near and not line.is_in_a_column
