"""How many articles give each definition: counted for a piece in a worker, and added up in SQLite."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePath
from typing import NamedTuple

from acrowiki.acronyms.long_forms import LongForms
from acrowiki.acronyms.shape import Definition
from acrowiki.acronyms.twin_index import TwinIndex
from acrowiki.acronyms.wordings import are_wordings
from acrowiki.languages.folding import fold
from acrowiki.sources.article import Article

DEFINITIONS_TABLE = """CREATE TABLE IF NOT EXISTS definitions (
    acronym TEXT, long_form TEXT, is_plural INTEGER, articles INTEGER, file TEXT,
    PRIMARY KEY (acronym, long_form, is_plural)
) WITHOUT ROWID"""
_ADD = """INSERT INTO definitions VALUES (?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET articles = articles + excluded.articles, file = min(file, excluded.file)"""


class Meaning(NamedTuple):
    """A long form that articles give an acronym."""

    acronym: str
    long_form: str
    articles: int
    file: str
    """One that defines it: the first by name, so that the order of the work does not matter."""


class Slip(NamedTuple):
    """A long form that few articles give, and that is only another wording of a listed one."""

    meaning: Meaning
    listed: str

    def __str__(self) -> str:
        acronym, long_form, _, file = self.meaning
        return f"{acronym} = {long_form} ({file}), listed as {self.listed}"


class DefinitionCounts:
    """Those of one piece."""

    def __init__(self) -> None:
        self._pairs: dict[tuple[str, str, bool], tuple[int, str]] = {}

    def add_article(self, definitions: Iterable[Definition], file: str) -> None:
        """An article counts once for a long form and its twins."""
        meanings: dict[str, TwinIndex] = defaultdict(TwinIndex)
        for acronym, long_form, _, is_plural, *_ in definitions:
            if meanings[acronym].twins(long_form):
                continue
            meanings[acronym].add(long_form)
            articles, first_file = self._pairs.get((acronym, long_form, is_plural), (0, file))
            self._pairs[acronym, long_form, is_plural] = articles + 1, min(first_file, file)

    def save(self, database: sqlite3.Connection) -> None:
        database.executemany(_ADD, [(*pair, *counted) for pair, counted in self._pairs.items()])


def file_of(article: Article, source: str) -> str:
    """A document's path in its folder. For a dump or a data file, its name and the article's title."""
    if article.is_document and article.title:
        return article.title
    name = PurePath(source).name.encode("utf-8", errors="replace").decode("utf-8")  # a name can be any bytes
    if article.title:
        return f"{name}: {article.title}"
    return name


def defined_acronyms(database: sqlite3.Connection) -> Iterator[str]:
    return (acronym for (acronym,) in database.execute("SELECT DISTINCT acronym FROM definitions ORDER BY acronym"))


def meanings_of(database: sqlite3.Connection, acronym: str, listed: Sequence[str] = ()) -> list[Meaning]:
    """The `listed` ones in their order, and then the others, commonest first.

    Twins add up under a listed spelling, or else under their commonest singular one.
    """
    meanings = {long_form: Meaning(acronym, long_form, 0, "") for long_form in listed}
    query = "SELECT long_form, is_plural, articles, file FROM definitions WHERE acronym = ?"
    rows = sorted(database.execute(query, [acronym]), key=lambda row: (row[1], -row[2], fold(row[0]), row[0]))
    spellings = list(meanings)
    index = TwinIndex(spellings)
    for long_form, _, articles, file in rows:
        spelling = long_form
        if long_form not in meanings:
            if twins := index.twins(long_form):
                spelling = spellings[twins[0]]
            else:
                spellings.append(long_form)
                index.add(long_form)
        before = meanings.get(spelling, Meaning(acronym, spelling, 0, ""))
        meanings[spelling] = Meaning(acronym, spelling, before.articles + articles, before.file or file)
    unlisted = [meanings[long_form] for long_form in spellings[len(set(listed)) :]]
    return [meanings[long_form] for long_form in listed] + sorted(unlisted, key=lambda meaning: -meaning.articles)


def as_slip(meaning: Meaning, listed: Sequence[Meaning]) -> Slip | None:
    """The slip that an unlisted meaning seems to be. Few articles are one, or fewer than give the listed wording.

    A glossary with one meaning has made its choice, so there a looser likeness is enough.
    """
    by_half = len(listed) == 1 and meaning.articles == 1
    for known in listed:
        if meaning.articles < max(known.articles, 2) and are_wordings(meaning.long_form, known.long_form, by_half):
            return Slip(meaning, known.long_form)
    return None


def commonest_first(meanings: Iterable[Meaning]) -> list[Meaning]:
    return sorted(meanings, key=lambda meaning: (-meaning.articles, meaning.acronym, meaning.long_form))


def joined(dictionaries: Iterable[Mapping[str, Sequence[str]]]) -> dict[str, LongForms]:
    """The long forms of all the dictionaries, in their order."""
    candidates: dict[str, dict[str, None]] = {}
    for dictionary in dictionaries:
        for acronym, long_forms in dictionary.items():
            candidates.setdefault(acronym, {}).update(dict.fromkeys(long_forms))
    return {acronym: LongForms(long_forms) for acronym, long_forms in candidates.items()}
