"""A query's result as a table, CSV or JSON."""

import csv
import json
import math
import sys
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from acrowiki.spreadsheets import as_text

_WIDEST_PADDING = 60


def _rows(table: Any) -> Iterator[list[Any]]:
    for batch in table.to_batches(max_chunksize=4096):
        yield from map(list, zip(*(_values(column) for column in batch.columns), strict=True))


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


def print_json(table: Any) -> None:
    sys.stdout.write("[")
    for number, row in enumerate(_rows(table)):
        record = json.dumps(dict(zip(table.column_names, row, strict=True)), ensure_ascii=False, default=str)
        sys.stdout.write(f"{',' if number else ''}\n{record}")
    sys.stdout.write("\n]\n")


def print_csv(table: Any) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(table.column_names)
    for row in _rows(table):
        writer.writerow(as_text(value) if isinstance(value, str) else _text(value) for value in row)


def print_table(table: Any) -> None:
    """Wrapped to fit a terminal; elsewhere one row a line, with nothing cut."""
    names, rows = (
        table.column_names,
        [[" ".join(_text(value).splitlines()) for value in row] for row in _rows(table)],
    )
    if sys.stdout.isatty() and len(rows) <= 1000:
        _print_wrapped(names, rows)
        return
    widths = [min(max(map(len, column)), _WIDEST_PADDING) for column in zip(names, *rows, strict=True)]
    for row in [names, ["-" * width for width in widths], *rows]:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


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
