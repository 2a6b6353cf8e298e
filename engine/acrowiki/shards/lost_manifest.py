"""Knowing a folder of weak data by its files, once its manifest cannot say which they are."""

import json
import re
from pathlib import Path

from acrowiki.io.files import read_bytes
from acrowiki.shards.names import CARD, FREQUENT_FILE, LONG_FORMS_FILE, MANIFEST, SHARDS

_SHARD = re.compile(r"part-\d{5}\.parquet")
_CARD_SAYS = b"articles, made by acrowiki "
_COLUMNS_OF_BOTH_TABLES = {"lang", "dictionary", "acronym", "long_form"}
_PARQUET_START = b"PAR1"


def files_of_others(folder: Path) -> list[str] | None:
    """The files that a run would replace, although no run wrote them. None if this never was weak data."""
    if not _is_card(folder / CARD) and not _is_table(folder / LONG_FORMS_FILE):
        return None
    checks = {CARD: _is_card, MANIFEST: _was_manifest, LONG_FORMS_FILE: _was_table, FREQUENT_FILE: _was_table}
    others = [name for name, is_ours in checks.items() if (folder / name).exists() and not is_ours(folder / name)]
    if (folder / SHARDS).is_file():
        others.append(SHARDS)
    for path in (folder / SHARDS).glob("*"):
        if not _SHARD.fullmatch(path.name) or not _was_table(path):
            others.append(f"{SHARDS}/{path.name}")
    return others


def _is_card(path: Path) -> bool:
    return path.is_file() and _CARD_SAYS in read_bytes(path)


def _was_manifest(path: Path) -> bool:
    """Anything but whole JSON that is about something else."""
    if not path.is_file():
        return False
    content = read_bytes(path)
    try:
        return not json.loads(content) or b"acrowiki" in content
    except ValueError:
        return True


def _is_table(path: Path) -> bool:
    return _COLUMNS_OF_BOTH_TABLES.issubset(columns_of(path))


def _was_table(path: Path) -> bool:
    """One of the two tables, or a Parquet file that is too damaged to be of use to anyone."""
    if _is_table(path):
        return True
    return path.is_file() and not columns_of(path) and _PARQUET_START.startswith(read_bytes(path)[:4])


def columns_of(path: Path) -> list[str]:
    """Empty for a file that cannot be read as Parquet."""
    if not path.is_file():
        return []
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        return list(pq.read_schema(path).names)
    except (pa.ArrowException, OSError, ValueError):
        return []
