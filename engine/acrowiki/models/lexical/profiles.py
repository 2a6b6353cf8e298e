"""Profiles: the words that go with each long form, kept apart for each article, and how common each meaning is.

They lie in a database, so neither learning nor using them holds them all in memory. They are counts, so those of more
rows can be added at any time.
"""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from acrowiki.datasets.example import BY_TEXT
from acrowiki.io.database import Database
from acrowiki.models.lexical.vectors import BagPacker, Vectors
from acrowiki.models.lexical.views import LEARNED_VIEWS, VIEWS, Terms

PROFILES_FILE = "profiles.sqlite"
_SIGHTINGS_IN_A_BATCH = 2000
_TABLES = """
CREATE TABLE sightings (number INTEGER PRIMARY KEY, meaning TEXT, long_form TEXT, article TEXT, {bags});
CREATE INDEX by_meaning ON sightings (meaning);
CREATE TABLE terms (view TEXT, term TEXT, number INTEGER, PRIMARY KEY (view, term)) WITHOUT ROWID;
CREATE TABLE views (name TEXT PRIMARY KEY, bags INTEGER, rarities BLOB, centre BLOB);
CREATE TABLE counts (
    acronym TEXT, meaning TEXT, articles INTEGER, defining INTEGER, frequent INTEGER, PRIMARY KEY (acronym, meaning)
) WITHOUT ROWID;
CREATE TABLE corpus (defined_again INTEGER, defined_alike INTEGER);
"""
_COUNT_AGREEMENT = """
INSERT INTO corpus SELECT count(*), total(meanings = 1) FROM (
    SELECT count(*) AS meanings FROM counts WHERE defining GROUP BY acronym HAVING sum(defining) > 1
)
"""


class Sighting(NamedTuple):
    """One long form in one article. Its rows there make one bag of terms in each view."""

    meaning: str
    """The long form's `meaning_key`."""
    long_form: str
    article: str
    """Empty where it was not stored."""


class Commonness(NamedTuple):
    """The articles that mention a meaning, and those that define an acronym as it."""

    articles: int = 0
    defining: int = 0
    frequent: int = 0
    """Above 0 if it reached a scan's threshold."""


Bagged = tuple[Sighting, Mapping[str, Terms]]
"""A sighting with its bag for each view."""
Count = tuple[str, str, int, int, int]
"""An acronym, a `meaning_key`, and the fields of their `Commonness`."""


class Profiles:
    """The sightings of all long forms. The mean of a long form's bags is its profile."""

    def __init__(self, database: Database, articles: Sequence[str] = ()) -> None:
        """`articles` names that of each sighting, with those that the database must not hold."""
        self._database = database
        self._articles = articles
        stored = {name for (name,) in database.rows("SELECT name FROM views")}
        self.vectors = {view: Vectors(database, view) for view in VIEWS if view in stored}
        self.sightings = lru_cache(maxsize=1 << 12)(self._read_sightings)
        self.commonness = lru_cache(maxsize=1 << 14)(self._read_commonness)

    def _read_sightings(self, meaning: str) -> dict[int, Sighting]:
        """Give those of one meaning, by the numbers of their bags."""
        found = self._database.rows("SELECT number, long_form, article FROM sightings WHERE meaning = ?", meaning)
        return {
            number: Sighting(meaning, long_form, self._articles[number] if self._articles else article)
            for number, long_form, article in found
        }

    def _read_commonness(self, acronym: str, meaning: str) -> Commonness:
        query = "SELECT articles, defining, frequent FROM counts WHERE acronym = ? AND meaning = ?"
        return Commonness(*chain.from_iterable(self._database.rows(query, acronym, meaning)))

    def agreement(self) -> float:
        """Measure how far the corpus has one voice: 1 if all its definitions of an acronym agree, 0 if half do."""
        ((again, alike),) = self._database.rows("SELECT defined_again, defined_alike FROM corpus")
        share: float = (alike + 0.5) / (again + 1)
        return max(2 * share - 1, 0)

    def merged(self, newer: "Profiles") -> "Profiles":
        """A newer sighting takes the place of an older one from the same article."""
        counts = chain.from_iterable(own._database.stream("SELECT * FROM counts") for own in (self, newer))
        return build_profiles(chain(self._not_in(newer), newer.bagged()), counts)

    def bagged(self) -> Iterator[Bagged]:
        """Give every sighting, with those of one long form together."""
        for (meaning,) in self._database.stream("SELECT DISTINCT meaning FROM sightings"):
            for number, sighting in self.sightings(meaning).items():
                yield sighting, {view: self.vectors[view].terms(number) for view in LEARNED_VIEWS}

    def _not_in(self, newer: "Profiles") -> Iterator[Bagged]:
        """Give the sightings that `newer` lacks. One with no article is there if all its words are."""
        for (meaning, long_form), older in groupby(self.bagged(), lambda bagged: bagged[0][:2]):
            rivals = {number: own for number, own in newer.sightings(meaning).items() if own.long_form == long_form}
            named = set(rivals.values())
            newer_words = [newer.vectors["whole"].terms(number).keys() for number in rivals]
            for sighting, bags in older:
                if sighting not in named and not any(bags["whole"].keys() <= other for other in newer_words):
                    yield sighting, bags

    def save(self, folder: Path) -> None:
        self._database.save(folder / PROFILES_FILE)


def build_profiles(bagged: Iterable[Bagged], counts: Iterable[Count], views: Sequence[str] = LEARNED_VIEWS) -> Profiles:
    """Store sightings that come in any order. The database is the same for any order of them and of their words.

    Of several counts for one meaning the highest holds, since two sources may have the same articles.
    """
    packers = {view: BagPacker() for view in views}
    marks = ", ".join("?" * len(views))
    drafts = Database()
    drafts.run(f"CREATE TABLE drafts (meaning, long_form, article, {', '.join(views)})")
    drafts.insert(
        f"INSERT INTO drafts VALUES (?, ?, ?, {marks})",
        ((*sighting, *(packers[view].draft(bags[view]) for view in views)) for sighting, bags in bagged),
    )
    drafts.run("CREATE INDEX by_meaning ON drafts (meaning); CREATE TABLE counts (acronym, meaning, a, d, f)")
    drafts.insert("INSERT INTO counts VALUES (?, ?, ?, ?, ?)", counts)

    database = Database()
    database.run(_TABLES.format(bags=", ".join(f"{view} BLOB" for view in views)))
    highest = drafts.stream("SELECT acronym, meaning, max(a), max(d), max(f) FROM counts GROUP BY 1, 2 ORDER BY 1, 2")
    database.insert("INSERT INTO counts VALUES (?, ?, ?, ?, ?)", highest)
    database.run(_COUNT_AGREEMENT)
    for view, packer in packers.items():
        packer.end_drafts()
        terms = ((view, term, number) for number, term in enumerate(packer.vocabulary))
        database.insert("INSERT INTO terms VALUES (?, ?, ?)", terms)
    articles: list[str] = []
    for batch in _batches(drafts):
        rows = _finished(batch, list(packers.values()))
        numbered = ((number, *row[:-1]) for number, row in enumerate(rows, len(articles)))
        database.insert(f"INSERT INTO sightings VALUES (?, ?, ?, ?, {marks})", numbered)
        articles += (sys.intern(row[-1]) for row in rows)
    drafts.close()
    database.insert("INSERT INTO views VALUES (?, ?, ?, ?)", ((view, *packers[view].summary()) for view in views))
    return Profiles(database, articles)


def _batches(drafts: Database) -> Iterator[list[Any]]:
    """Each has whole meanings, in order."""
    batch: list[Any] = []
    for _, own in groupby(drafts.stream("SELECT * FROM drafts ORDER BY meaning"), itemgetter(0)):
        batch += own
        if len(batch) >= _SIGHTINGS_IN_A_BATCH:
            yield batch
            batch = []
    if batch:
        yield batch


def _finished(drafts: Sequence[Any], packers: Sequence[BagPacker]) -> list[Any]:
    """Give sorted rows to store, each followed by its article's true name.

    A name that is a hash of a short text would confirm a guess at that text, so it is not stored.
    """
    meanings, long_forms, articles, *columns = zip(*drafts, strict=True)
    stored_names = ["" if article.endswith(BY_TEXT) else article for article in articles]
    bags = [packer.finished(column) for packer, column in zip(packers, columns, strict=True)]
    rows = sorted(zip(meanings, long_forms, stored_names, *bags, articles, strict=True))
    for place, packer in enumerate(packers, len(Sighting._fields)):
        packer.add_to_centre([row[place] for row in rows])
    return rows
