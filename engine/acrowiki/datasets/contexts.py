"""The contexts of W, set aside on disk, since they are most of its bytes and few are needed at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from acrowiki.datasets.example import Example
from acrowiki.io.database import Database
from acrowiki.shards.rows import read_rows


class Contexts:
    """Those of some folders of weak data, by their rows' ids. Where two folders have a row, the later one holds."""

    def __init__(self, folders: Sequence[Path], ns: int | None) -> None:
        self._database = Database()
        self._database.run("CREATE TABLE contexts (id TEXT, context TEXT)")
        for folder in folders:
            rows = read_rows(folder, ["id", "rank", "context"])
            kept = (row for row in rows if row["context"] and row["rank"] <= (ns or row["rank"]))
            self._database.insert("INSERT INTO contexts VALUES (?, ?)", ((row["id"], row["context"]) for row in kept))
        self._database.run("CREATE INDEX by_id ON contexts (id)")

    def added_to(self, examples: Iterable[Example]) -> list[Example]:
        """Give the examples, those of W with their contexts."""
        return list(map(self._completed, examples))

    def _completed(self, example: Example) -> Example:
        if example.context or not example.article:
            return example
        found = self._database.rows("SELECT context FROM contexts WHERE id = ? ORDER BY rowid", example.id)
        return replace(example, context=found[-1][0]) if found else example
