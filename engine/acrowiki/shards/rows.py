"""Reading a finished folder's rows and dictionaries, a batch at a time."""

from collections.abc import Iterator, Mapping, Sequence
from operator import itemgetter
from pathlib import Path
from typing import Any

from acrowiki.dictionary.read import Dictionary
from acrowiki.errors import AcrowikiError
from acrowiki.shards.folder import (
    WEAK_DATA,
    checked_frequent,
    checked_long_forms,
    checked_shards,
    read_manifest,
)

_NEW_IN_EXAMPLES = {"context": ""}
"""The columns that format 1 lacks, and what they read as there. Likewise the next."""
_NEW_IN_LONG_FORMS = {"articles": None, "defining_articles": None}


def read_parquet(path: Path, columns: Sequence[str] | None = None) -> Iterator[dict[str, Any]]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with pq.ParquetFile(path, page_checksum_verification=True, pre_buffer=False) as file:
            for batch in file.iter_batches(4096, columns=columns, use_threads=False):
                yield from batch.to_pylist()
    except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
        raise AcrowikiError(f"{path}: the Parquet data is damaged ({error}). Make or copy it again.") from None


def read_rows(folder: Path, columns: Sequence[str] | None = None) -> Iterator[dict[str, Any]]:
    """In format 1, `context` is empty."""
    manifest = read_manifest(folder)
    lacking = _NEW_IN_EXAMPLES if manifest["format_version"] == 1 else {}
    filled = {name: value for name, value in lacking.items() if columns is None or name in columns}
    stored = None if columns is None else [name for name in columns if name not in lacking]
    for shard in checked_shards(folder, manifest):
        for row in read_parquet(shard, stored):
            yield row | filled


def read_frequent_rows(folder: Path, columns: Sequence[str] | None = None) -> Iterator[dict[str, Any]]:
    """The samples of the long forms that are too frequent for the shards."""
    for path in checked_frequent(folder, read_manifest(folder)):
        yield from read_parquet(path, columns)


def read_long_forms(folder: Path, columns: Sequence[str] | None = None) -> Iterator[dict[str, Any]]:
    """In format 1, `articles` and `defining_articles` are None."""
    manifest = read_manifest(folder)
    lacking = _NEW_IN_LONG_FORMS if manifest["format_version"] == 1 else {}
    stored = None if columns is None else [name for name in columns if name not in lacking]
    for entry in read_parquet(checked_long_forms(folder, manifest), stored):
        yield entry | lacking


def article_of(row: Mapping[str, Any]) -> str:
    """An id starts with a hash of its article, since plain text has no page id or title to tell one by."""
    return str(row["id"]).partition("-")[0]


def read_dictionaries(folder: Path) -> dict[str, Dictionary]:
    """By the names that the rows use."""
    manifest = read_manifest(folder)
    licences = {entry["name"]: entry["licence"] for entry in manifest["dictionaries"]}
    found: dict[str, dict[str, tuple[str, ...]]] = {name: {} for name in licences}
    columns = "position", "dictionary", "acronym", "long_form"
    entries = map(itemgetter(*columns), read_parquet(checked_long_forms(folder, manifest), list(columns)))
    for _, name, acronym, long_form in sorted(entries, key=itemgetter(0)):
        if name not in found:
            raise WEAK_DATA.damaged(folder, f"damaged, since it lacks the dictionary {name!r}")
        found[name][acronym] = (*found[name].get(acronym, ()), long_form)
    return {name: Dictionary(name, found[name], licences[name]) for name in licences}
