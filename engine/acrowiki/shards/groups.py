"""Rows as Arrow tables, one for each Parquet row group.

Each row of a shard lists all the long forms of its acronym, and those may be thousands. So that column is built as
numbers that point to each text's one copy, and a group with long lists has fewer rows.
"""

import json
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, count
from typing import Any

import pyarrow as pa
import pyarrow.json

MOST_TEXTS_IN_A_GROUP = 1_000_000
_NUMBERED_TEXTS = pa.list_(pa.dictionary(pa.int32(), pa.string()))


def with_numbered_texts(schema: Any, list_column: str) -> Any:
    return schema.set(schema.get_field_index(list_column), schema.field(list_column).with_type(_NUMBERED_TEXTS))


def row_groups(rows: Iterable[dict[str, Any]], schema: Any, list_column: str, most_rows: int) -> Iterator[Any]:
    """None is empty. Their schema is `with_numbered_texts`."""
    group = _Group(schema, list_column)
    for row in rows:
        group.add(row)
        if len(group.rows) == most_rows or len(group.numbers) >= MOST_TEXTS_IN_A_GROUP:
            yield group.table()
            group = _Group(schema, list_column)
    if group.rows:
        yield group.table()


class _Group:
    """The rows of one group, with their lists of text kept apart as numbers."""

    def __init__(self, schema: Any, list_column: str) -> None:
        self._schema = schema
        self._list_column = list_column
        self.rows: list[dict[str, Any]] = []
        self.numbers = array("i")
        """Of the texts of all lists, end to end."""
        self._offsets = array("i", [0])
        self._number_of: dict[str, int] = defaultdict(count().__next__)
        self._last_list: Sequence[str] = ()
        self._last_numbers = array("i")

    def add(self, row: dict[str, Any]) -> None:
        row = row.copy()
        texts = row.pop(self._list_column)
        if texts is not self._last_list:  # the rows of one acronym follow each other, and share their list
            self._last_list = texts
            self._last_numbers = array("i", list(map(self._number_of.__getitem__, texts)))
        self.rows.append(row)
        self.numbers += self._last_numbers
        self._offsets.append(len(self.numbers))

    def table(self) -> Any:
        place = self._schema.get_field_index(self._list_column)
        columns = _columns(self.rows, self._schema.remove(place))
        numbered = pa.DictionaryArray.from_arrays(_integers(self.numbers), _texts(self._number_of), safe=False)
        columns.insert(place, pa.ListArray.from_arrays(_integers(self._offsets), numbered))
        return pa.Table.from_arrays(columns, schema=with_numbered_texts(self._schema, self._list_column))


def _integers(numbers: "array[int]") -> Any:
    return pa.Array.from_buffers(pa.int32(), len(numbers), [None, pa.py_buffer(numbers)])


def _texts(texts: Iterable[str]) -> Any:
    """Not through JSON, whose reader refuses a line of more than about a megabyte."""
    encoded = [text.encode("utf-8") for text in texts]
    offsets = array("i", accumulate(map(len, encoded), initial=0))
    return pa.Array.from_buffers(pa.string(), len(encoded), [None, *map(pa.py_buffer, (offsets, b"".join(encoded)))])


def _columns(rows: list[dict[str, Any]], schema: Any) -> list[Any]:
    """Through JSON, since pyarrow spends half a second importing pandas when it is given Python objects."""
    lines = "\n".join(map(json.JSONEncoder(ensure_ascii=False, check_circular=False).encode, rows)).encode("utf-8")
    table = pyarrow.json.read_json(
        pa.BufferReader(lines),
        pyarrow.json.ReadOptions(use_threads=False, block_size=min(len(lines) + 1, 1 << 30)),
        pyarrow.json.ParseOptions(explicit_schema=schema, unexpected_field_behavior="error"),
    )
    return list(table.columns)
