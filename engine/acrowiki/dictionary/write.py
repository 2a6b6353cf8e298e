"""Writing a dictionary, in the format that the file's name asks for."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import unwritable, writing
from acrowiki.io.outputs.overwriting import WrittenFiles, check_writable
from acrowiki.io.spreadsheets import BYTE_ORDER_MARK, as_text

_SUFFIXES = ".json", ".csv", ".tsv", ".xlsx"


class DictionaryOutput:
    """A dictionary that a command is going to write for its user, who may then edit it. It is checked at once."""

    def __init__(self, path: Path, inputs: Iterable[Path], command: str, option: str, force: bool) -> None:
        self.path = path
        self._written = WrittenFiles(path.parent, command, option)
        check_writable([path], inputs, option)
        if path.suffix.lower() not in _SUFFIXES:
            raise AcrowikiError(
                f"{path}: its name gives no format. Give {option} one that ends in {', '.join(_SUFFIXES)}."
            )
        self._written.check([path], (), force)

    def write(self, rows: Iterable[Sequence[Any]], extra: Sequence[str] = ()) -> None:
        """As `write_dictionary`."""
        with self._written.writing(self.path) as file:
            _write_rows(file, self.path, rows, extra)
        self._written.finish()


def write_dictionary(path: Path, rows: Iterable[Sequence[Any]], extra: Sequence[str] = ()) -> None:
    """`rows` come grouped by acronym. Each has that, a long form, and the `extra` columns, which JSON leaves out."""
    with writing(path) as file:
        _write_rows(file, path, rows, extra)


def _write_rows(file: io.TextIOWrapper, path: Path, rows: Iterable[Sequence[Any]], extra: Sequence[str]) -> None:
    suffix = path.suffix.lower()
    header = ["acronym", "long_form", *extra]
    if suffix == ".json":
        file.write("{")
        for number, (acronym, own) in enumerate(groupby(rows, lambda row: row[0])):
            entry = json.dumps({acronym: [row[1] for row in own]}, ensure_ascii=False)[1:-1]
            file.write(f"{',' * bool(number)}\n  {entry}")
        file.write("\n}\n")
    elif suffix == ".xlsx":
        file.buffer.write(_workbook(header, rows, path))
    else:
        file.write(BYTE_ORDER_MARK)
        sheet = csv.writer(file, delimiter="," if suffix == ".csv" else "\t", lineterminator="\n")
        sheet.writerow(header)
        sheet.writerows([as_text(str(cell)) for cell in row] for row in rows)


def _workbook(header: Sequence[str], rows: Iterable[Sequence[Any]], path: Path) -> bytes:
    """Zipped in memory, since an archive whose disk is full fails once more when it is collected."""
    from lxml.etree import SerialisationError
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Dictionary")
    content = io.BytesIO()
    try:
        sheet.append(header)
        for row in rows:
            cells = [WriteOnlyCell(sheet, value) for value in row]
            for cell in cells[:2]:
                cell.data_type = "s"  # never a formula
            sheet.append(cells)
        sheet.close()
        book.save(content)
    except (OSError, SerialisationError) as error:
        raise unwritable(f"{path}, whose draft is in the temporary folder", error) from None
    finally:
        with suppress(Exception):  # a draft that is left open also fails once more
            sheet.close()
    return content.getvalue()
