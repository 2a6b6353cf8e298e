"""Rows of trimmed cells from CSV, TSV or xlsx, as spreadsheets save them; and cells that are safe to give one."""

import csv
import io
import re
import warnings
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.io.decoding import decode

_DELIMITERS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^"\r\n])"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_FORMULA = re.compile(r"'*[=+@\t\r-]")
BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads UTF-8 as the system's own code page."""
_BLANK = " \t\r\n\u00a0\u202f\u2009\u200b\ufeff"


@dataclass(frozen=True)
class Row:
    """One row of a sheet or table."""

    place: str
    """The file and line, for messages."""
    cells: tuple[str, ...]
    separator: str = ","
    flaw: str = ""
    """What had to be mended to read it."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def as_text(cell: str) -> str:
    """With an apostrophe before what a spreadsheet would run as a formula. Reading takes it off again."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _as_typed(cell: str) -> str:
    return (cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell).strip(_BLANK)


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheets(content: bytes, path: Path, mends_quotes: bool = False) -> dict[str, list[Row]]:
    """The rows that are not blank, for each sheet that has any. A text file is one sheet.

    A stray quotation mark is an error, unless it `mends_quotes`: then its line is read as one row, with a `flaw`.
    """
    if is_workbook(content):
        sheets = _read_workbook(content, path)
    else:
        sheets = {"": _read_delimited(decode(content, path), path, mends_quotes)}
    filled = {name: [row for row in rows if any(row.cells)] for name, rows in sheets.items()}
    return {name: rows for name, rows in filled.items() if rows}


def _read_delimited(text: str, path: Path, mends_quotes: bool) -> list[Row]:
    first_line = 1
    if declared := _SEPARATOR_LINE.match(text):
        delimiter = declared[1]
        text = text[declared.end() :]
        first_line = 2
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _regularity(text, candidate))
    # Strict parsing reports an unclosed quote, but also rejects a stray space after a closed one.
    text = re.sub(rf'(?<=[^"{re.escape(delimiter)}\s]") +(?=[\r\n]|\Z|{re.escape(delimiter)})', "", text)
    lines = io.StringIO(text, newline="").readlines()
    rows = []
    start = 0
    while start < len(lines):
        place = f"{path}, line {first_line + start}"
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
            is_sound = not (mends_quotes and _swallows_rows(lines[start : start + reader.line_num], delimiter))
        except csv.Error as error:
            if not mends_quotes:
                raise AcrowikiError(
                    f"{place}: a quotation mark is not closed, or stands inside a cell ({error}). "
                    'Put the cell between quotes, and write a quote inside it as "".'
                ) from None
            is_sound = False
        if is_sound:
            rows.append(Row(place, tuple(map(_as_typed, cells)), delimiter))
            start += reader.line_num
        else:
            cells = _without_stray_quotes(lines[start], delimiter)
            rows.append(Row(place, tuple(map(_as_typed, cells)), delimiter, "A stray quotation mark is ignored."))
            start += 1
    return rows


def _swallows_rows(lines: list[str], delimiter: str) -> bool:
    """Whether the lines of one quoted cell each start like a row, as where two stray quotes make a pair."""
    row_start = rf"[A-Z][\w&/.-]*[A-Z\d]{re.escape(delimiter)}\S"
    return len(lines) > 1 and all(re.match(row_start, line) for line in lines[1:] if line.strip())


def _without_stray_quotes(line: str, delimiter: str) -> list[str]:
    """Quotes count only where a pair of them stands around a whole cell."""
    mark = re.escape(delimiter)
    cells = re.findall(rf'(?:^|{mark})( *"(?:(?!{mark} *").)*?" *(?={mark}|$)|[^{mark}]*)', line.rstrip("\r\n"))
    return [cell.replace('"', "") for cell in cells]


def _regularity(text: str, delimiter: str) -> int:
    """How many of the first rows this delimiter splits into the same number of cells."""
    reader = csv.reader(io.StringIO(text[:100_000], newline=""), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(cells) for cells in islice(reader, 200) if sum(map(bool, cells)) > 1)
    return max(widths.values(), default=0)


def _read_workbook(content: bytes, path: Path) -> dict[str, list[Row]]:
    import openpyxl

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
            book = openpyxl.load_workbook(io.BytesIO(content), data_only=True)
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise AcrowikiError(
            f"{path}: not a workbook that can be read ({error}). Save it as .xlsx or CSV, with no password."
        ) from None
    return {sheet.title: _sheet_rows(sheet, path) for sheet in book.worksheets if sheet.sheet_state == "visible"}


def _sheet_rows(sheet: Any, path: Path) -> list[Row]:
    rows: defaultdict[int, dict[int, str]] = defaultdict(dict)
    # Not iter_rows, which makes every cell up to the furthest one that was ever formatted.
    for (number, column), cell in sheet._cells.items():
        if cell.value is not None:
            rows[number][column] = str(cell.value).upper() if cell.data_type == "b" else str(cell.value).strip(_BLANK)
    for merged in sheet.merged_cells.ranges:  # one acronym beside several long forms
        if first := rows.get(merged.min_row, {}).get(merged.min_col):
            for number in range(merged.min_row, merged.max_row + 1):
                if number in rows:
                    rows[number][merged.min_col] = first
    columns = sorted({column for cells in rows.values() for column in cells})
    return [
        Row(f"{path}, sheet {sheet.title!r}, row {number}", tuple(cells.get(column, "") for column in columns))
        for number, cells in sorted(rows.items())
    ]
