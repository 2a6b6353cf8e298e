"""The sample of a frequent long form: its mentions in the few articles whose keys come first.

A key is a hash, so these are a uniform sample of the articles that mention the form, in whatever order they were
scanned. Once a form is retired, it is only looked for in an article that can still enter its sample.
"""

import sqlite3
from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from acrowiki.weak.scan.sample import UsableMention

SAMPLED_ARTICLES = 32
_MENTIONS_OF_AN_ARTICLE = 10
_AFTER_EVERY_KEY = b"\xff" * 13

SAMPLES_TABLE = """CREATE TABLE IF NOT EXISTS sampled (
    form INTEGER, article BLOB, entry INTEGER, name TEXT, PRIMARY KEY (form, article, entry, name)
) WITHOUT ROWID"""


class SampledCount(NamedTuple):
    """An article adds one to the total of this name, for one entry of a form."""

    form: int
    article: bytes
    entry: int
    name: str


def split_sample(mentions: Iterable[UsableMention]) -> tuple[list[UsableMention], list[UsableMention]]:
    """Divide an entry's mentions into those that can still be in its sample, and the rest."""
    by_article = defaultdict[bytes, list[UsableMention]](list)
    for usable in mentions:
        by_article[usable.article].append(usable)
    sample = []
    rest = []
    for place, article in enumerate(sorted(by_article)):
        own = sorted(by_article[article], key=lambda usable: (usable.origin, usable.row, usable.checksum))
        size = _MENTIONS_OF_AN_ARTICLE if place < SAMPLED_ARTICLES else 0
        sample += own[:size]
        rest += own[size:]
    return sample, rest


class SampleBounds:
    """What a worker knows of the samples: for each form, the key after which no article can enter."""

    def __init__(self) -> None:
        self._last_keys: dict[int, bytes] = {}
        self._keys_of_piece = defaultdict[int, list[bytes]](list)
        self.lowest = _AFTER_EVERY_KEY
        """The lowest bound of any form."""

    def start_piece(self, last_keys: Mapping[int, bytes]) -> None:
        """`last_keys` are those of the finished pieces."""
        self._keys_of_piece.clear()
        for form, key in last_keys.items():
            self._lower(form, key)

    def admits(self, form: int, article: bytes) -> bool:
        return article <= self._last_keys.get(form, _AFTER_EVERY_KEY)

    def add(self, form: int, article: bytes) -> None:
        keys = self._keys_of_piece[form]
        if article not in keys:
            insort(keys, article)
        if len(keys) >= SAMPLED_ARTICLES:
            del keys[SAMPLED_ARTICLES:]
            self._lower(form, keys[-1])

    def _lower(self, form: int, key: bytes) -> None:
        if self.admits(form, key):
            self._last_keys[form] = key
            self.lowest = min(self.lowest, key)


class SavedSamples:
    """The sampled articles of every form, in the scan's file. Any form may yet turn out to be frequent."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.last_keys: dict[int, bytes] = {}
        """For each form whose sample is full, the key of its last article."""
        self._find_ends([form for (form,) in database.execute("SELECT DISTINCT form FROM sampled")])

    def admits(self, form: int, article: bytes) -> bool:
        return article <= self.last_keys.get(form, _AFTER_EVERY_KEY)

    def add(self, counts: Sequence[SampledCount]) -> None:
        self._database.executemany("INSERT OR IGNORE INTO sampled VALUES (?, ?, ?, ?)", counts)
        forms = self._find_ends({count.form for count in counts})
        bounds = [(form, self.last_keys[form]) for form in forms]
        self._database.executemany("DELETE FROM sampled WHERE form = ? AND article > ?", bounds)

    def _find_ends(self, forms: Iterable[int]) -> list[int]:
        """Note where the samples of these forms end, and give the forms whose samples are full."""
        query = "SELECT DISTINCT article FROM sampled WHERE form = ? ORDER BY article LIMIT 1 OFFSET ?"
        full = []
        for form in forms:
            if last := self._database.execute(query, [form, SAMPLED_ARTICLES - 1]).fetchone():
                self.last_keys[form] = last[0]
                full.append(form)
        return full

    def estimated_totals(self, form: int, entry: int) -> Counter[str]:
        """Estimate an entry's totals in the whole source, by name. They are exact while the sample is not full.

        Among n uniform keys from 0 to 1, the k-th is near k / n, and (k - 1) / key estimates n with no bias.
        """
        scale = 1.0
        if key := self.last_keys.get(form):
            fraction = (int.from_bytes(key) + 1) / 256 ** len(key)
            scale = max((SAMPLED_ARTICLES - 1) / fraction / SAMPLED_ARTICLES, 1)
        query = "SELECT name, count(*) FROM sampled WHERE form = ? AND entry = ? GROUP BY name"
        return Counter({name: round(scale * count) for name, count in self._database.execute(query, [form, entry])})
