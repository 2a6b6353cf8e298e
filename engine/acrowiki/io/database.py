"""SQLite databases, for tables that are too large to hold in memory or to read whole at each start."""

import json
import os
import sqlite3
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from threading import RLock
from typing import Any, Generic, TypeVar

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import unwritable

LARGE = 8 << 20
"""Bytes. A smaller file is quick to hash and to copy."""
_CACHE_KILOBYTES = 16_000
Value = TypeVar("Value")


class Database:
    """A stored database, which is only read, or else a new one that spills to a temporary file. Threads may share it.

    A stored file is copied if it is small, and always on Windows, where an open file could not be replaced.
    """

    def __init__(self, stored: Path | None = None) -> None:
        self._stored = stored
        self._lock = RLock()
        with self._using():
            if stored and stored.stat().st_size >= LARGE and os.name != "nt":
                self._connection = _read_only(stored)
            else:
                self._connection = sqlite3.connect("", check_same_thread=False)
                if stored:
                    with closing(_read_only(stored)) as source:
                        source.backup(self._connection)
            self.close = weakref.finalize(self, self._connection.close)
        self.run(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}; PRAGMA journal_mode = OFF; PRAGMA trusted_schema = OFF")

    @contextmanager
    def _using(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.DatabaseError as error:
            if self._stored:
                raise AcrowikiError(f"{self._stored}: cannot be read ({error}). Make or copy it again.") from None
            raise AcrowikiError(
                f"A temporary file cannot be written ({error}). Free some space, or set TMPDIR to a folder with more."
            ) from None

    def run(self, statements: str) -> None:
        with self._using():
            self._connection.executescript(statements)

    def insert(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        with self._using(), self._connection:
            self._connection.executemany(statement, rows)

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._using():
            try:
                return self._connection.execute(query, values).fetchall()
            except UnicodeEncodeError:  # no table holds text with a lone surrogate
                return []

    def stream(self, query: str) -> Iterator[Any]:
        """Give a query's rows without holding them all."""
        with self._using():
            cursor = self._connection.execute(query)
        while True:
            with self._using():
                batch = cursor.fetchmany(256)
            if not batch:
                return
            yield from batch

    def save(self, path: Path) -> None:
        try:
            with self._lock, closing(sqlite3.connect(path)) as target:
                self._connection.backup(target)
        except sqlite3.DatabaseError as error:
            raise unwritable(path, error) from None


def _read_only(path: Path) -> sqlite3.Connection:
    address = path.resolve().as_uri().removeprefix("file://")
    if not address.startswith("/"):  # SQLite takes a Windows server's name only as part of the path
        address = f"//{address}"
    return sqlite3.connect(f"file://{address}?mode=ro&immutable=1", uri=True, check_same_thread=False)


def store_mapping(database: Database, table: str, mapping: Mapping[str, object]) -> None:
    """Write a table for `StoredMapping`, with each value as JSON."""
    database.run(f"CREATE TABLE {table} (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID")
    encode = json.JSONEncoder(ensure_ascii=False).encode
    database.insert(f"INSERT INTO {table} VALUES (?, ?)", ((key, encode(mapping[key])) for key in sorted(mapping)))


class StoredMapping(Mapping[str, Value], Generic[Value]):
    """A table as a mapping, which reads only the keys that are asked for. Another process gets it as a dict."""

    def __init__(self, database: Database, table: str, convert: Callable[[Any], Value]) -> None:
        self._database = database
        self._table = table

        @lru_cache(maxsize=1 << 16)
        def find(key: object) -> Value | None:
            found = database.rows(f"SELECT value FROM {table} WHERE key = ?", key)
            return convert(json.loads(found[0][0])) if found else None

        self._find = find

    def __getitem__(self, key: str) -> Value:
        value = self._find(key)
        if value is None:
            raise KeyError(key)
        return value

    def __contains__(self, key: object) -> bool:
        return self._find(key) is not None

    def __iter__(self) -> Iterator[str]:
        return (key for (key,) in self._database.stream(f"SELECT key FROM {self._table}"))

    def __len__(self) -> int:
        return int(self._database.rows(f"SELECT count(*) FROM {self._table}")[0][0])

    def __bool__(self) -> bool:
        return bool(self._database.rows(f"SELECT 1 FROM {self._table} LIMIT 1"))

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (list(self.items()),)
