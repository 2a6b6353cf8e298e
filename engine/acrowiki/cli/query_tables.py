"""A query's result as a table, CSV or JSON, printed as its rows arrive."""

import csv
import json
import math
import sys
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain, islice
from typing import Any

from acrowiki.io.spreadsheets import as_text

_WIDEST_PADDING = 60
_ROWS_LOOKED_AHEAD = 1000
"""A table's columns are as wide as these first rows need."""
_Rows = Iterator[tuple[Any, ...]]


def print_batches(batches: Iterator[Any], layout: str) -> None:
    """Nothing is printed before the first batch is there, so a query that fails at once prints nothing."""
    first = next(batches)
    LAYOUTS[layout](first.schema.names, _rows(chain([first], batches)))


def _rows(batches: Iterable[Any]) -> _Rows:
    for batch in batches:
        yield from zip(*map(_values, batch.columns), strict=True)


def _values(column: Any) -> list[Any]:
    values = column.to_pylist()
    if str(column.type).startswith("map"):
        return [None if value is None else dict(value) for value in values]
    return [_plain(value) for value in values]


def _plain(value: Any) -> Any:
    if isinstance(value, Decimal):  # DuckDB's sums of integers
        return int(value) if value.as_tuple().exponent == 0 else float(value)
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _text(value: Any) -> str:
    if isinstance(value, list | dict | bool):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(value)


def _print_json(names: list[str], rows: _Rows) -> None:
    sys.stdout.write("[")
    for number, row in enumerate(rows):
        record = json.dumps(dict(zip(names, row, strict=True)), ensure_ascii=False, default=str)
        sys.stdout.write(f"{',' if number else ''}\n{record}")
    sys.stdout.write("\n]\n")


def _print_csv(names: list[str], rows: _Rows) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(names)
    for row in rows:
        writer.writerow(as_text(value) if isinstance(value, str) else _text(value) for value in row)


def _print_table(names: list[str], rows: _Rows) -> None:
    """A short one is wrapped to fit a terminal. Otherwise it has one row a line, with nothing cut."""
    lines = ([" ".join(_text(value).splitlines()) for value in row] for row in rows)
    first = list(islice(lines, _ROWS_LOOKED_AHEAD + 1))
    if sys.stdout.isatty() and len(first) <= _ROWS_LOOKED_AHEAD:
        _print_wrapped(names, first)
        return
    widths = [min(max(map(len, column)), _WIDEST_PADDING) for column in zip(names, *first, strict=True)]
    for line in chain([names, ["-" * width for width in widths]], first, lines):
        print("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())


def _print_wrapped(names: list[str], rows: list[list[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    console = Console()
    if len(names) * 12 > console.width:  # too many columns to stand side by side: one record at a time
        shown = Table(Column(style="bold"), Column(overflow="fold"), box=box.SIMPLE, show_header=False)
        for row in rows:
            for name, cell in zip(names, row, strict=True):
                shown.add_row(Text(name), Text(cell))
            shown.add_section()
    else:
        shown = Table(*(Column(Text(name), overflow="fold") for name in names), box=box.SIMPLE_HEAD)
        for row in rows:
            shown.add_row(*map(Text, row))
    console.print(shown)


LAYOUTS = {"table": _print_table, "csv": _print_csv, "json": _print_json}
