"""Columns of text that a PDF draws row by row, put back in the order of reading.

A table is drawn so too, and also has gutters. But in columns, sentences run on downwards on every side of them.
"""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from acrowiki.documents.pdf.words import BULLET, ENDED, Row, are_long, has_a_sentence_end, runs_on

_NARROWEST_GUTTER = 0.7
"""In sizes of the font. A typewriter's space stays below it."""
_WIDE_BLANK = 3
"""In sizes of the font."""
_EDGES_TRIED = 8
_TITLE_SIZE = 1.15
"""Times that of the text."""
_BLANK_ROW = 1.25
"""Times the usual step from line to line."""


class Region(NamedTuple):
    """Rows that are read from the top down."""

    rows: list[Row]
    is_column: bool = False


def regions_of(rows: list[Row]) -> list[Region]:
    """A page's rows in the order of reading."""
    regions = [Region(rows)]
    for edge in _left_edges(rows):
        regions = [part for region in regions for part in _parted(region, edge)]
    return regions


def _left_edges(rows: Sequence[Row]) -> list[int]:
    """The places where text most often starts after a gap."""
    edges = Counter(round(row[0].left) for row in rows)
    for row in rows:
        for before, word in pairwise(row):
            if word.left - before.right > _NARROWEST_GUTTER * word.size:
                edges[round(word.left)] += 1
    return [edge for edge, _ in edges.most_common(_EDGES_TRIED)]


def _parted(region: Region, edge: int) -> Iterator[Region]:
    """The region, parted into columns wherever one starts at this edge."""
    rest: list[Row] = []
    for stretch in _stretches(region.rows, edge):
        title, rows = _title_apart(stretch)
        columns = _columns(rows, edge)
        if not columns:
            rest += stretch
            continue
        yield Region(rest + title, region.is_column)
        yield from columns
        rest = []
    yield Region(rest, region.is_column)


def _stretches(rows: Sequence[Row], edge: int) -> Iterator[list[Row]]:
    """The rows, cut where a gutter before the edge starts or ends, and at a wide blank, as below a page's header."""

    def leaves_a_gutter(row: Row) -> bool:
        return not any(word.left < edge - 1 and word.right > edge - word.size / 2 for word in row)

    for has_gutter, group in groupby(rows, leaves_a_gutter):
        stretch: list[Row] = []
        lowest = math.inf
        for row in group:
            if stretch and has_gutter and lowest - row[0].bottom > _WIDE_BLANK * row[0].size:
                yield stretch
                stretch = []
            stretch.append(row)
            lowest = min(lowest, row[0].bottom)
        yield stretch


def _title_apart(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """A short title may be centred over one of the columns."""
    size = median(row[0].size for row in rows)
    indent = min(row[0].left for row in rows) + 2 * size
    start = 0
    while rows[start][0].size > _TITLE_SIZE * size and rows[start][0].left > indent:
        start += 1
    return rows[:start], rows[start:]


def _gutters(rows: Sequence[Row]) -> list[float]:
    """The middles of the upright strips that no word enters. That after a list's bullets is none."""
    words = sorted((word for row in rows for word in row), key=lambda word: word.left)
    gutters = []
    reach = words[0].right
    are_bullets = True
    for before, word in pairwise(words):
        are_bullets = are_bullets and bool(BULLET.fullmatch(before.text))
        if word.left - reach > _NARROWEST_GUTTER * word.size and not are_bullets:
            gutters.append((reach + word.left) / 2)
            are_bullets = True
        reach = max(reach, word.right)
    return gutters


def _columns(rows: list[Row], edge: int) -> list[Region]:
    """The rows as columns, or nothing if they are not columns that are drawn in turns."""
    if not any(row[0].left < edge - 1 for row in rows) or not any(row[-1].right > edge for row in rows):
        return []
    gutters = _gutters(rows)
    columns: list[list[Row]] = [[] for _ in range(len(gutters) + 1)]
    interruptions: list[list[bool]] = [[] for _ in columns]
    """For each time that the drawing comes back to a column, whether it left in the middle of a sentence."""
    last_drawn = None
    for row in rows:
        for number, words in groupby(row, lambda word: bisect_right(gutters, word.left)):
            part = list(words)
            if columns[number] and number != last_drawn:
                interruptions[number].append(runs_on(columns[number][-1], part))
            columns[number].append(part)
            last_drawn = number
    if not any(map(any, interruptions)) or not _are_prose(columns, interruptions):
        return []
    if table_rows := _table_rows(columns):
        return table_rows
    return [Region(column, is_column=True) for column in columns]


def _are_prose(columns: Sequence[list[Row]], interruptions: Sequence[list[bool]]) -> bool:
    """Whether all are running text. Where all have long lines, one that plainly is speaks for the rest."""
    running = [column for column, own in zip(columns, interruptions, strict=True) if _is_running_text(column, own)]
    if len(running) < len(columns):
        return all(map(are_long, columns)) and any(map(_starts_a_sentence_within_a_line, running))
    top = columns[1][0][0].bottom + 1
    foot = columns[1][-1][0].bottom - 1
    beside = [row for row in columns[0] if foot < row[0].bottom < top]  # and so no caption of a table
    return any(map(has_a_sentence_end, [beside, *columns[1:]]))


def _starts_a_sentence_within_a_line(column: Sequence[Row]) -> bool:
    return any(ENDED.search(word.text) and after.text.istitle() for row in column for word, after in pairwise(row))


def _is_running_text(column: Sequence[Row], interruptions: Sequence[bool]) -> bool:
    if not interruptions:
        return bool(ENDED.search(column[-1][-1].text))
    return 4 * sum(interruptions) >= len(interruptions)


def _table_rows(columns: Sequence[list[Row]]) -> list[Region]:
    """The cells in their order, if these columns are a table's: all break their text at the same heights."""
    step = median(
        row[0].bottom - below[0].bottom for column in columns for row, below in pairwise(column) if runs_on(row, below)
    )
    cells: list[list[list[Row]]] = []
    for column in columns:
        cells.append([[column[0]]])
        for row, below in pairwise(column):
            if row[0].bottom - below[0].bottom > _BLANK_ROW * step:
                cells[-1].append([])
            cells[-1][-1].append(below)
    tops = {tuple(round(cell[0][0].bottom) for cell in own) for own in cells}
    if len(tops) > 1 or len(cells[0]) == 1:
        return []
    if any(_runs_on_sideways(column, following) for column, following in pairwise(columns)):
        return []
    return [Region(cell) for table_row in zip(*cells, strict=True) for cell in table_row]


def _runs_on_sideways(column: Sequence[Row], following: Sequence[Row]) -> bool:
    return not ENDED.search(column[-1][-1].text) and following[0][0].text[0].islower()
