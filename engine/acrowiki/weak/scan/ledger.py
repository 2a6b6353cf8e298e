"""Which pieces of a pass over the source are finished, in the SQLite file in `DIR/.work/` that holds their findings.

A piece is noted in the transaction that saves its findings, so after any interruption it is there whole or not at all.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import unwritable
from acrowiki.sources.article import Tally
from acrowiki.sources.pieces import Piece

_TABLES = """
PRAGMA page_size = 16384;  -- an excerpt then seldom spills over a page
PRAGMA locking_mode = EXCLUSIVE;  -- with it, the log below needs no shared memory, and works on a network disk
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = OFF;  -- some builds overwrite each deleted row
PRAGMA wal_autocheckpoint = 8192;  -- each checkpoint waits for the disk, and the workers with it
BEGIN;
CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE IF NOT EXISTS pieces (
    input INTEGER, number INTEGER, bytes INTEGER, tally TEXT, PRIMARY KEY (input, number)
);
CREATE TABLE IF NOT EXISTS inputs (input INTEGER PRIMARY KEY, pieces INTEGER);
COMMIT;
"""


class Ledger:
    """The progress of one pass. The caller commits."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        database.executescript(_TABLES)
        self.finished: set[tuple[int, int]] = set(database.execute("SELECT input, number FROM pieces"))
        """The input and number of each saved piece."""

    def start_again(self) -> None:
        """Empty every table of the file."""
        with self.database:
            for (table,) in self.database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
                self.database.execute(f"DELETE FROM {table}")
        self.finished.clear()

    def fact(self, name: str) -> Any:
        row = self.database.execute("SELECT value FROM facts WHERE name = ?", [name]).fetchone()
        return row and json.loads(row[0])

    def set_fact(self, name: str, value: object) -> None:
        self.database.execute("REPLACE INTO facts VALUES (?, ?)", [name, json.dumps(value)])

    @property
    def is_complete(self) -> bool:
        return bool(self.fact("complete"))

    def mark_complete(self) -> None:
        self.set_fact("complete", True)

    def note_piece(self, input_number: int, piece: Piece, tally: Tally) -> None:
        row = [input_number, piece.number, piece.weight, json.dumps(vars(tally))]
        self.database.execute("INSERT INTO pieces VALUES (?, ?, ?, ?)", row)
        self.finished.add((input_number, piece.number))

    def note_cut(self, input_number: int, pieces: int) -> None:
        """Once these are finished, a later run need not open the input. It is saved with the next piece."""
        self.database.execute("REPLACE INTO inputs VALUES (?, ?)", [input_number, pieces])

    def finished_inputs(self) -> set[int]:
        query = "SELECT input FROM inputs WHERE pieces = (SELECT count(*) FROM pieces WHERE input = inputs.input)"
        return {number for (number,) in self.database.execute(query)}

    def bytes_finished(self) -> int:
        return int(self.database.execute("SELECT total(bytes) FROM pieces").fetchone()[0])

    def tally(self) -> Tally:
        total = Tally()
        for (saved,) in self.database.execute("SELECT tally FROM pieces ORDER BY input, number"):
            total.add(Tally(**json.loads(saved)))
        return total


@contextmanager
def open_ledger(work: Path, kind: str, key: str) -> Iterator[Ledger]:
    """That of the pass with this key. When the block succeeds, the files of other passes of its kind are deleted."""
    path = work / f"{kind}-{key}.sqlite"
    is_worth_keeping = path.exists()
    try:
        with closing(sqlite3.connect(path)) as database:
            ledger = Ledger(database)
            try:
                yield ledger
            finally:
                is_worth_keeping = is_worth_keeping or bool(ledger.finished)
    except sqlite3.OperationalError as error:
        raise unwritable(path, error) from None
    except sqlite3.DatabaseError as error:
        raise AcrowikiError(f"{path}: the saved work is damaged ({error}). Delete {work} and run again.") from None
    finally:
        if not is_worth_keeping:
            for stale in work.glob(f"{path.name}*"):
                stale.unlink()
    for other in work.glob(f"{kind}-*"):
        if not other.name.startswith(path.stem):
            other.unlink()
