"""The numbers beside the lines of a bill or a manuscript, which are no part of its text.

They stand one below the other and count upwards, as a table's or a list's do. But sentences run on past them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median

from acrowiki.documents.pdf.words import PdfWord, Row, are_long, has_a_sentence_end, rows_of, runs_on

_STEPS = 1, 2, 3, 4, 5, 10
_MOST_DIGITS = 6
_WIDEST = 100
"""In points."""
_PAGE_FRAME = 0.08
"""The share of a page's height, at its head and at its foot, in which text may reach into the side margins."""
_REACH = 10
"""How far a line may fall short of its numbers' side of the text, in sizes of the font."""


class LineNumbers:
    """Takes the line numbers out of one document's pages."""

    def __init__(self) -> None:
        self.margins: set[int] = set()
        """Where they have stood, in points from the left. A page with too little text to tell goes by this."""

    def without(self, words: list[PdfWord], foot: float, head: float) -> list[PdfWord]:
        """A page's words without its line numbers."""
        frame = _PAGE_FRAME * (head - foot)
        text = [word for word in words if not _is_number(word)]
        body = [word for word in text if foot + frame < word.bottom < head - frame]
        found: set[PdfWord] = set()
        for x, numbers in _stacks(words):
            is_clear = not any(word.left <= x <= word.right for word in body)
            if is_clear and x in self.margins:
                found.update(numbers)
                continue
            is_outside = all(word.right < x for word in body) or all(word.left > x for word in body)
            for run in _unbroken(numbers, x, text):
                if _count_lines(run, x, text, is_outside):
                    found.update(run)
                    if is_clear:
                        self.margins.update(x for number in run for x in _span(number))
        return [word for word in words if word not in found]


def _is_number(word: PdfWord) -> bool:
    return word.text.isdecimal() and len(word.text) <= _MOST_DIGITS and word.right - word.left < _WIDEST


def _span(word: PdfWord) -> range:
    return range(round(word.left) + 1, round(word.right))


def _stacks(words: Sequence[PdfWord]) -> Iterator[tuple[int, list[PdfWord]]]:
    """Numbers that one upright line passes through, with its place. Each number is in one stack, the tallest."""
    crossed = defaultdict[int, list[PdfWord]](list)
    for number in filter(_is_number, words):
        for x in _span(number):
            crossed[x].append(number)
    taken: set[PdfWord] = set()
    for x in sorted(crossed, key=lambda x: -len(crossed[x])):
        if numbers := [number for number in crossed[x] if number not in taken]:
            taken.update(numbers)
            yield x, numbers


def _unbroken(numbers: list[PdfWord], x: int, text: Sequence[PdfWord]) -> Iterator[list[PdfWord]]:
    """The parts of a stack between which no text reaches across it, from the top."""
    across = [word for word in text if word.left <= x <= word.right]
    for are_numbers, run in groupby(sorted(numbers + across, key=lambda word: -word.bottom), _is_number):
        if are_numbers:
            yield list(run)


def _step(numbers: Sequence[PdfWord]) -> int | None:
    """What most of the numbers add to the one above, if they stand far enough apart to count as many lines."""
    if len(numbers) == 1:
        return {"5": 5, "10": 10}.get(numbers[0].text)
    steps = Counter(int(below.text) - int(above.text) for above, below in pairwise(numbers))
    step, times = steps.most_common(1)[0]
    distance = median(above.bottom - below.bottom for above, below in pairwise(numbers))
    if step in _STEPS and 2 * times > steps.total() and distance > 0.9 * step * numbers[0].size:
        return step
    return None


def _count_lines(numbers: list[PdfWord], x: int, text: Sequence[PdfWord], is_outside: bool) -> bool:
    """Whether these numbers count the lines to their left or right. `is_outside` says that they are in a margin."""
    step = _step(numbers)
    if step is None or (len(numbers) < 3 and not is_outside):
        return False
    size = numbers[0].size
    top = numbers[0].bottom + (2 * step - 1.5) * size
    for rows in _rows_beside(x, size, [word for word in text if numbers[-1].bottom - size < word.bottom < top]):
        keeps_count = step * (len(numbers) - 0.5) / 2 <= len(rows) <= 1.5 * step * len(numbers)
        heights = {round(below[0].bottom / size) for row, below in pairwise(rows) if runs_on(row, below)}
        mid_sentence = sum(round(number.bottom / size) in heights for number in numbers)
        cuts_sentences = 4 * mid_sentence >= min(len(numbers), len(rows))
        signs_of_prose = are_long(rows), has_a_sentence_end(rows)
        if cuts_sentences and any(signs_of_prose) and (keeps_count or (is_outside and len(numbers) > 1)):
            return True
        could_be_years = step == 1 and int(numbers[0].text) > 1
        if is_outside and keeps_count and all(signs_of_prose) and not could_be_years:
            return True
    return False


def _rows_beside(x: int, size: float, words: Sequence[PdfWord]) -> Iterator[list[Row]]:
    """The rows to the right of a place, and those to its left, without any of a farther column."""
    if rows := rows_of(word for word in words if word.left > x):
        edge = min(row[0].left for row in rows)
        yield [row for row in rows if row[0].left < edge + _REACH * size]
    if rows := rows_of(word for word in words if word.right < x):
        edge = max(row[-1].right for row in rows)
        yield [row for row in rows if row[-1].right > edge - _REACH * size]
