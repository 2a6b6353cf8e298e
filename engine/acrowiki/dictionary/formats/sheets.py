"""Entries from rows of cells: CSV, TSV, xlsx, and the tables of other formats."""

import re
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from acrowiki.acronyms.glossary_text import is_spelt_out
from acrowiki.acronyms.shape import looks_like_an_acronym
from acrowiki.acronyms.spelling import abbreviates, spells
from acrowiki.dictionary.formats.columns import (
    Columns,
    choose_columns,
    heading_key,
    is_label,
    named_acronym_column,
    named_long_form_columns,
)
from acrowiki.dictionary.formats.entry import DictionaryEntry, within_file, without_words
from acrowiki.dictionary.formats.lines import of_a_term
from acrowiki.errors import AcrowikiError
from acrowiki.io.spreadsheets import Row, read_sheets
from acrowiki.io.text_layout import few_of
from acrowiki.monitor import Monitor

_WHOLE_NUMBER = re.compile(r"[1-9]\d{0,2}(?:[,.'\s]\d{3})+|\d{1,30}")
"""With or without a mark between the thousands."""


def read_sheet(content: bytes, path: Path, monitor: Monitor) -> list[DictionaryEntry]:
    rows = _choose_sheet(read_sheets(content, path, mends_quotes=True), path, monitor)
    if not rows:
        return []
    index = _find_header(rows)
    if index is None:
        return _without_header(rows, path, monitor)
    header = rows[index].cells
    rows = [row for row in rows[index + 1 :] if row.cells != header]  # two exports, pasted together
    columns = choose_columns(header, [row.cells for row in rows])
    if columns is None:
        return []
    if columns.is_by_spelling:
        monitor.notice(columns.notice(path, header))
    return table_entries(rows, columns, len(header))


def table_entries(rows: Sequence[Row], columns: Columns, width: int) -> list[DictionaryEntry]:
    """Read the rows below a header. `width` is the number of cells that a row should have."""
    entries = []
    for row in rows:
        acronym = row.cell(columns.acronym)
        long_forms = list(filter(None, map(row.cell, columns.long_forms)))
        long_forms = long_forms or [cell for cell in map(row.cell, columns.spares) if spells(acronym, cell)][:1]
        if acronym.startswith("#") and (not long_forms or acronym.startswith("# ")):
            continue
        flaw = row.flaw
        if not acronym or not long_forms:
            long_forms = ["" if acronym else max(long_forms or row.cells)]
        elif len(row.cells) > width and (mended := _without_extra_cells(row, columns, width)):
            long_forms, flaw = mended
        count = None
        if columns.frequency is not None and (written := row.cell(columns.frequency).removesuffix(".0")):
            if _WHOLE_NUMBER.fullmatch(written):
                count = float("".join(filter(str.isdecimal, written)))
            elif acronym and any(long_forms):
                flaw = flaw or "Its count is not a whole number, and is ignored."
        for long_form in long_forms:
            pair = of_a_term(" ".join(acronym.splitlines()), " ".join(long_form.splitlines()))
            entries.append(DictionaryEntry(row.place, *pair, flaw, count))
    return without_words(entries)


def _without_extra_cells(row: Row, columns: Columns, width: int) -> tuple[list[str], str] | None:
    """The long forms of a row that is too long, and what was done. None if it only ends in empty cells."""
    acronym = row.cell(columns.acronym)
    start = columns.long_forms[0]
    pieces = list(filter(None, row.cells[start : start + len(row.cells) - width + 1]))
    has_extra = any(row.cells[width:])
    if spelling := [piece for piece in pieces if is_spelt_out(acronym, piece)]:
        return (spelling, "It has a cell too many. What spells the acronym is kept.") if has_extra else None
    for count in range(2, len(pieces) + 1):
        if is_spelt_out(acronym, joined := f"{row.separator} ".join(pieces[:count])):
            return [joined], "Its long form holds the separator, with no quotes around it. The cells are joined."
    if has_extra:
        return [""], "It has a cell too many, and is left out. Put quotes around a cell that holds the separator."
    return None


def _choose_sheet(sheets: dict[str, list[Row]], path: Path, monitor: Monitor) -> list[Row]:
    if len(sheets) > 1:
        tables = {name: rows for name, rows in sheets.items() if _find_header(rows) is not None} or {
            name: rows for name, rows in sheets.items() if any(_filled(row) > 1 for row in rows)
        }
        if len(tables) != 1:
            raise AcrowikiError(
                f"{path}: cannot tell which of the sheets {', '.join(map(repr, sheets))} is the dictionary. "
                "Save it as a file of its own; --dictionary can be given several times."
            )
        others = [repr(name) for name in sheets if name not in tables and any(_filled(row) > 1 for row in sheets[name])]
        if others:
            monitor.warning(f"{path}: only one sheet is read, and not {few_of(others)}. Save any other glossary apart.")
        sheets = tables
    return next(iter(sheets.values()), [])


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _find_header(rows: list[Row]) -> int | None:
    """A row that names both columns wins over one that names only the acronyms, as a title may."""
    half_named = None
    for index, row in enumerate(rows[:20]):
        acronym = named_acronym_column(row.cells)
        if acronym is None:
            continue
        name = row.cell(acronym)
        named = named_long_form_columns(row.cells, acronym)
        if named and (index == 0 or not abbreviates(name, row.cell(named[0]))):
            return index
        others = [cell for column, cell in enumerate(row.cells) if cell and column != acronym]
        if len(others) == 1 and heading_key(name) not in ("sf", "term") and not abbreviates(name, others[0]):
            half_named = index
    return half_named


def _without_header(rows: list[Row], path: Path, monitor: Monitor) -> list[DictionaryEntry]:
    """Or with a header whose words are not known."""
    first = next((index for index, row in enumerate(rows) if _filled(row) > 1), None)
    if first is None:
        raise AcrowikiError(
            f"{rows[0].place}: only one column. Separate the acronym and its long form with a comma, "
            "a semicolon or a tab."
        )
    columns = choose_columns((), [row.cells for row in rows[first:]]) or _columns_by_length(rows[first:], path)
    start = first + _count_titles(rows[first : first + 4], columns)
    if titles := [f"{within_file(row.place)} ({' '.join(row.cells).strip()[:60]})" for row in rows[:start]]:
        monitor.notice(f"{path}: read as a title or header, not an entry: {few_of(titles)}")
    if columns.is_by_spelling:
        monitor.notice(columns.notice(path, rows[start - 1].cells if start > first else ()))
    usual_width = sorted(len(row.cells) for row in rows[first:])[(len(rows) - first - 1) // 2]
    width = max(columns.acronym + 1, columns.long_forms[0] + 1, usual_width)
    return table_entries(rows[start:], columns, width)


def _columns_by_length(rows: list[Row], path: Path) -> Columns:
    """Where little is spelt out, as in a list of translations: of two columns of words, the shorter has acronyms."""
    columns = [
        column
        for column in range(max(len(row.cells) for row in rows))
        if 2 * sum(any(map(str.isalpha, row.cell(column))) for row in rows) > len(rows)
    ]
    if len(columns) != 2:
        raise AcrowikiError(
            f"{rows[0].place}: found {len(columns)} columns of text and no header that says which hold the "
            "acronym and the long form. Add the header: acronym,long_form"
        )
    lengths = {column: mean(len(row.cell(column)) for row in rows) for column in columns}
    acronym, long_form = sorted(columns, key=lengths.__getitem__)
    if lengths[long_form] < 1.3 * lengths[acronym]:
        raise AcrowikiError(f"{path}: cannot tell which column holds the acronyms. Add a header: acronym,long_form")
    return Columns(acronym, [long_form], [], is_by_spelling=False)


def _count_titles(rows: list[Row], columns: Columns) -> int:
    """How many rows stand before the first that looks like an entry. Where none does, the first row alone."""
    for index, row in enumerate(rows):
        acronym = row.cell(columns.acronym)
        long_form = row.cell(columns.long_forms[0])
        if not acronym or not long_form:
            continue
        is_symbol = len(acronym) <= 2 and acronym.isalpha() and len(long_form) > 3 and not is_label(acronym)  # "lb"
        is_acronym = is_symbol or looks_like_an_acronym(acronym)
        if abbreviates(acronym, long_form) or (is_acronym and not is_label(long_form)):
            return index
    return int(len(rows) > 1)
