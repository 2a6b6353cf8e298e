"""The lines of a PDF with their places on the page, by PDFium. A wide gap, as between two cells, cuts a line."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Container, Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from statistics import median
from threading import Lock
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from acrowiki.documents.blocks import Unreadable
from acrowiki.documents.pdf.columns import regions_of
from acrowiki.documents.pdf.line_numbers import LineNumbers
from acrowiki.documents.pdf.words import BULLET, WIDE_GAP, PdfWord, Row, is_in_line, rows_of, runs_on

MOST_CHARACTERS = 16_000_000
"""Those of a document's text. Pictures are never unpacked, and do not count."""
_ONE_AT_A_TIME = Lock()
"""PDFium is not safe across threads."""
_CUT_WORD = "\ufffe\x02"
"""What PDFium puts in place of a hyphen at a line's end, and of that end."""
_WORD = re.compile(rf"[^\s{_CUT_WORD}]+[{_CUT_WORD}]?")
_NOTE_MARK = re.compile(r"(?<=\D)\d{1,3}(?=[.,;:)]*$)")
_CLOSING = re.compile(r"[.,)]{1,2}")
_MONOSPACE = re.compile(rb"mono(?!type)|courier|consol|menlo|typewriter|cmtt", re.IGNORECASE)
_BOLD = re.compile(rb"bold|black|heavy|cmbx", re.IGNORECASE)
_WIDEST_SPACE = 8
"""In sizes of the font."""


class PdfLine(NamedTuple):
    """Lengths are in points, from the page's lower left corner."""

    text: str
    page: int
    left: float
    right: float
    bottom: float
    """Its baseline."""
    size: float
    """Of its font."""
    first_width: float
    """Of its first word."""
    is_bold: bool
    is_code: bool
    height_on_page: float
    """From 0 at the foot to 1 at the head."""
    is_in_a_column: bool
    """Whether it is known to stand in one of several columns of running text."""


def read_lines(content: bytes) -> list[PdfLine]:
    """A document's lines in the order of reading, which nearly always is that in which they are drawn."""
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(content)) as document:
            return _read_pages(document)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise Unreadable("it is encrypted. Save a copy with no password.") from None
        raise Unreadable("it is damaged or cut short, or no PDF. Download or save it again.") from None


def scanned_pages(content: bytes, pages_with_text: Container[int]) -> list[int]:
    """Find the other pages that hold a picture. A blank page is none of them."""
    found = []
    with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(content)) as document:
        for number in range(1, len(document) + 1):
            if number not in pages_with_text:
                with closing(document[number - 1]) as page:
                    if any(True for _ in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE])):
                        found.append(number)
    return found


def _read_pages(document: Any) -> list[PdfLine]:
    """The pages before the first with plain line numbers are read again, since a title page may have a few."""
    line_numbers = LineNumbers()
    pages: list[list[PdfLine]] = []
    unnumbered = 0
    characters = 0
    for number in range(len(document)):
        with _opened(document, number) as page:
            characters += page.characters
            if characters > MOST_CHARACTERS:
                raise Unreadable(f"its text is over {MOST_CHARACTERS:,} characters. Split the document.")
            pages.append(list(page.lines(line_numbers)))
        unnumbered += not line_numbers.margins
    if line_numbers.margins:
        for number in range(unnumbered):
            with _opened(document, number) as page:
                pages[number] = list(page.lines(line_numbers))
    return [line for lines in pages for line in lines]


@contextmanager
def _opened(document: Any, number: int) -> Iterator["_PageReader"]:
    with closing(document[number]) as page, closing(page.get_textpage()) as text:
        yield _PageReader(text.raw, number + 1, page.get_bbox())


class _PageReader:
    """Reads one open page."""

    def __init__(self, handle: Any, page: int, bounds: tuple[float, float, float, float]) -> None:
        self.characters: int = pdfium.FPDFText_CountChars(handle)
        self._handle = handle
        self._page = page
        _, self._foot, _, self._head = bounds
        self._font_name = ctypes.create_string_buffer(256)

    def lines(self, line_numbers: LineNumbers) -> Iterator[PdfLine]:
        words = line_numbers.without(list(self._words()), self._foot, self._head)
        for region in regions_of(rows_of(_without_note_marks(words))):
            margins = _right_margins(region.rows)
            for row in region.rows:
                if _is_justified(row, margins):
                    yield self._line(row, region.is_column)
                else:
                    yield from (self._line(part, region.is_column) for part in _parts(row))

    def _words(self) -> Iterator[PdfWord]:
        """A character at a time, since the text of a whole page does not count as the boxes do."""
        codes = (pdfium.FPDFText_GetUnicode(self._handle, n) for n in range(self.characters))
        text = "".join(chr(code) if 0 < code < 0x110000 else "\ufffd" for code in codes)
        for found in _WORD.finditer(text):
            word = found[0]
            left, bottom = self._origin(found.start())
            right = self._right(found.end() - 1)
            size = self._size(found.start())
            mark = _NOTE_MARK.search(word)
            if mark and len(word) > 4 and self._is_raised(found.start() + mark.start(), bottom, size):
                word = word[: mark.start()] + word[mark.end() :]
            if word[-1] in _CUT_WORD:
                word = f"{word[:-1]}-"
            word = word.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # PDFium gives pairs apart
            yield PdfWord(word, found.start(), left, right, bottom, size)

    def _origin(self, place: int) -> tuple[float, float]:
        x = ctypes.c_double()
        y = ctypes.c_double()
        pdfium.FPDFText_GetCharOrigin(self._handle, place, x, y)
        return x.value, y.value

    def _right(self, place: int) -> float:
        box = pdfium.FS_RECTF()
        pdfium.FPDFText_GetLooseCharBox(self._handle, place, box)
        return float(box.right)

    def _size(self, place: int) -> float:
        """Many programs set every font at one size, and then scale it."""
        scale = pdfium.FS_MATRIX()
        pdfium.FPDFText_GetMatrix(self._handle, place, scale)
        return max(float(pdfium.FPDFText_GetFontSize(self._handle, place)) * math.hypot(scale.c, scale.d), 1)

    def _is_raised(self, place: int, bottom: float, size: float) -> bool:
        return self._origin(place)[1] > bottom + size / 5

    def _font(self, word: PdfWord) -> bytes:
        pdfium.FPDFText_GetFontInfo(self._handle, word.place, self._font_name, len(self._font_name), None)
        return self._font_name.value

    def _line(self, words: Row, is_in_a_column: bool) -> PdfLine:
        fonts = [self._font(word) for word in (words[0], words[len(words) // 2], words[-1])]
        bottom = median(word.bottom for word in words)
        return PdfLine(
            text=" ".join(word.text for word in words),
            page=self._page,
            left=words[0].left,
            right=words[-1].right,
            bottom=bottom,
            size=median(word.size for word in words),
            first_width=words[0].right - words[0].left,
            is_bold=all(map(_BOLD.search, fonts)),
            is_code=all(map(_MONOSPACE.search, fonts)),
            height_on_page=(bottom - self._foot) / max(self._head - self._foot, 1),
            is_in_a_column=is_in_a_column,
        )


def _without_note_marks(words: list[PdfWord]) -> list[PdfWord]:
    """Punctuation that follows a mark, or stands apart for another reason, joins the word before it."""
    kept = words[:1]
    for word in words[1:]:
        last = kept[-1]
        if mark := _note_mark(word, last):
            kept[-1] = last._replace(text=last.text + mark[1], right=word.right)
        elif _CLOSING.fullmatch(word.text) and is_in_line(word, last) and not _are_far_apart(last, word):
            kept[-1] = last._replace(text=last.text + word.text, right=word.right)
        else:
            kept.append(word)
    return kept


def _note_mark(word: PdfWord, before: PdfWord) -> re.Match[str] | None:
    """A raised number, with any punctuation after it."""
    is_raised = before.size / 5 < word.bottom - before.bottom < before.size
    if is_raised and word.size < before.size:
        return re.fullmatch(rf"\d+({_CLOSING.pattern}|)", word.text)
    return None


def _right_margins(rows: list[Row]) -> set[int]:
    """The places where several lines of running text end."""
    ends = Counter(round(row[-1].right) for row, below in pairwise(rows) if runs_on(row, below))
    return {end + nearby for end, count in ends.items() if count >= 3 for nearby in (-1, 0, 1)}


def _is_justified(row: Row, margins: set[int]) -> bool:
    """Whether its spaces were stretched, all alike, to reach a margin. In a narrow column they grow very wide."""
    if len(row) == 1 or round(row[-1].right) not in margins:
        return False
    gaps = [word.left - before.right for before, word in pairwise(row)]
    return max(gaps) < min(1.2 * min(gaps), _WIDEST_SPACE * row[0].size)


def _parts(row: Row) -> Iterator[Row]:
    """A row, cut at its wide gaps."""
    start = 0
    for end, (before, word) in enumerate(pairwise(row), 1):
        is_after_a_bullet = end == start + 1 and BULLET.fullmatch(before.text)
        if _are_far_apart(before, word) and not is_after_a_bullet:
            yield from _cells(row[start:end])
            start = end
    yield from _cells(row[start:])


def _are_far_apart(before: PdfWord, word: PdfWord) -> bool:
    return word.left - before.right >= WIDE_GAP * max(word.size, before.size)


def _cells(words: Row) -> Iterator[Row]:
    """A narrower gap parts cells too, if the line's other spaces are far smaller."""
    gaps = [word.left - before.right for before, word in pairwise(words)]
    narrowest = 2.5 * median(gaps) if len(gaps) > 4 else math.inf
    start = 0
    for end, gap in enumerate(gaps, 1):
        before = words[end - 1]
        is_wide = gap > max(narrowest, 0.7 * before.size) and words[end].text[0].isupper()
        if is_wide and before.text[-1].isalpha() and not BULLET.fullmatch(before.text):
            yield words[start:end]
            start = end
    yield words[start:]
