"""The columns of the shards and of the table of long forms, and writing them as Parquet."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from acrowiki.shards.groups import row_groups, with_numbered_texts
from acrowiki.shards.names import shard_name

ROWS_IN_A_GROUP = 4_000
GROUPS_IN_A_SHARD = 40
"""A full shard is then about 100 MB."""


def _required(name: str, kind: Any) -> Any:
    return pa.field(name, kind, nullable=False)


EXAMPLES = pa.schema(
    [
        _required("id", pa.string()),
        _required("lang", pa.string()),
        _required("dictionary", pa.string()),
        _required("acronym", pa.string()),
        _required("long_form", pa.string()),
        _required("candidates", pa.list_(pa.string())),
        _required("sentence", pa.string()),
        _required("start", pa.int32()),
        _required("end", pa.int32()),
        _required("original", pa.string()),
        _required("surface", pa.string()),
        _required("rule", pa.string()),
        _required("rank", pa.int32()),
        pa.field("page_id", pa.int64()),
        pa.field("revision_id", pa.int64()),
        pa.field("title", pa.string()),
        pa.field("section", pa.string()),
        pa.field("url", pa.string()),
        _required("context", pa.string()),
    ]
)
FREQUENT = pa.schema([*EXAMPLES, _required("articles", pa.int64()), _required("defining_articles", pa.int64())])
LONG_FORMS = pa.schema(
    [
        _required("lang", pa.string()),
        _required("dictionary", pa.string()),
        _required("acronym", pa.string()),
        _required("long_form", pa.string()),
        _required("position", pa.int32()),
        _required("twins", pa.list_(pa.string())),
        _required("status", pa.string()),
        _required("occurrences", pa.int64()),
        _required("uses", pa.int64()),
        _required("kept", pa.int64()),
        _required("over_cap", pa.int64()),
        _required("dropped", pa.int64()),
        _required("drops", pa.list_(pa.struct([("reason", pa.string()), ("mentions", pa.int64())]))),
        pa.field("articles", pa.int64()),
        pa.field("defining_articles", pa.int64()),
    ]
)


def write_shards(rows: Iterable[dict[str, Any]], folder: Path) -> list[dict[str, Any]]:
    """Write rows as they come, and give each shard's name and rows. With no rows there is one empty shard."""
    folder.mkdir()
    groups = row_groups(rows, EXAMPLES, "candidates", ROWS_IN_A_GROUP)
    shards: list[dict[str, Any]] = []
    group = next(groups, None)
    while group or not shards:
        name = shard_name(len(shards))
        path = folder.parent / name
        count = 0
        with _writer(path, EXAMPLES, "candidates") as writer:
            while group and count < ROWS_IN_A_GROUP * GROUPS_IN_A_SHARD:
                writer.write_table(group)
                count += len(group)
                group = next(groups, None)
        shards.append({"file": name, "rows": count, "bytes": path.stat().st_size})
    return shards


def write_long_forms(rows: Iterable[dict[str, Any]], path: Path) -> None:
    _write_table(rows, path, LONG_FORMS, "twins")


def write_frequent(rows: Iterable[dict[str, Any]], path: Path) -> None:
    _write_table(rows, path, FREQUENT, "candidates")


def _write_table(rows: Iterable[dict[str, Any]], path: Path, schema: Any, list_column: str) -> None:
    with _writer(path, schema, list_column) as writer:
        for group in row_groups(rows, schema, list_column, ROWS_IN_A_GROUP):
            writer.write_table(group)


def _writer(path: Path, schema: Any, list_column: str) -> Any:
    """Arrow's own schema is left out, so that readers get the list column as plain text, not as numbered text."""
    return pq.ParquetWriter(
        path,
        with_numbered_texts(schema, list_column),
        compression="zstd",
        write_page_checksum=True,  # for a file that is read without its folder's manifest
        store_schema=False,
        write_statistics=[field.name for field in schema if not pa.types.is_list(field.type)],
    )
