"""The words of a PDF's page with their places, and what those places say about running text."""

import re
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

BULLET = re.compile(r"[•◦▪■□●○◆➢►‣∙·✓☐§*o–—\ue000-\uf8ff-]|\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)]|[A-Z]\.")
ENDED = re.compile(r"[.!?:][\"'”’»)\]]*$")
WIDE_GAP = 1.4
"""That between two cells, in sizes of the font. Justified text stays below it, unless its column is narrow."""
LONGEST_STEP = 2.6
"""From a line to the next of its paragraph, in sizes of the font. Double spacing stays below it."""
_FEWEST_WORDS = 3
_WORDS_OF_A_LINE = 5


class PdfWord(NamedTuple):
    """One word. Lengths are in points, from the page's lower left corner."""

    text: str
    place: int
    """Of its first character, in PDFium's count."""
    left: float
    right: float
    bottom: float
    """Its baseline."""
    size: float


Row = list[PdfWord]
"""Words that are drawn one after the other, from left to right at one height."""


def is_in_line(word: PdfWord, before: PdfWord) -> bool:
    """Whether a word stands at the height of another, and not to its left."""
    return abs(word.bottom - before.bottom) <= max(word.size, before.size) / 2 and word.right >= before.left


def rows_of(words: Iterable[PdfWord]) -> list[Row]:
    rows: list[Row] = []
    for word in words:
        if rows and is_in_line(word, rows[-1][-1]):
            rows[-1].append(word)
        else:
            rows.append([word])
    return rows


def runs_on(row: Sequence[PdfWord], below: Sequence[PdfWord]) -> bool:
    """Whether a sentence plainly goes on from one row to the next."""
    is_cut = len(row) >= _FEWEST_WORDS and not ENDED.search(row[-1].text)
    is_next = 0 < row[0].bottom - below[0].bottom < LONGEST_STEP * row[0].size
    return is_cut and is_next and below[0].text[0].islower() and not BULLET.fullmatch(below[0].text)


def has_a_sentence_end(rows: Iterable[Row]) -> bool:
    return any(ENDED.search(word.text) and not BULLET.fullmatch(word.text) for row in rows for word in row)


def are_long(rows: Iterable[Row]) -> bool:
    """Whether most have as many words as a line of prose."""
    return median(map(len, rows)) >= _WORDS_OF_A_LINE
