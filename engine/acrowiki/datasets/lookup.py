"""An index of a model's dictionary, so that `expand` reads only the acronyms of its text."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path

from acrowiki.acronyms.long_forms import LongForms
from acrowiki.dictionary.choose import joined_dictionary
from acrowiki.dictionary.read import Dictionary
from acrowiki.io.database import Database, StoredMapping, store_mapping
from acrowiki.occurrences.find_acronyms import by_first_word

LOOKUP_FILE = "lookup.sqlite"


class IndexedCandidates(StoredMapping[LongForms]):
    """The long forms of each acronym, with the index that a `Spotter` needs."""

    def __init__(self, database: Database) -> None:
        super().__init__(database, "candidates", LongForms)
        self.by_first_word = StoredMapping[list[str]](database, "by_first_word", list)


class Lookup:
    """A model's dictionaries joined as one, and the folded long forms that had an example."""

    def __init__(self, folder: Path) -> None:
        database = Database(folder / LOOKUP_FILE)
        ((name, licence, names),) = database.rows("SELECT name, licence, joins FROM dictionary")
        self.names: list[str] = json.loads(names)
        counts = StoredMapping[dict[str, float]](database, "counts", dict)
        self.dictionary = Dictionary(name, IndexedCandidates(database), licence, counts)
        self.long_forms = StoredMapping[bool](database, "shown", bool)


def write_lookup(dictionaries: Sequence[Dictionary], long_forms: Collection[str], folder: Path) -> None:
    dictionary = joined_dictionary(dictionaries)
    names = json.dumps([entry.name for entry in dictionaries])
    database = Database()
    database.run("CREATE TABLE dictionary (name TEXT, licence TEXT, joins TEXT)")
    database.insert("INSERT INTO dictionary VALUES (?, ?, ?)", [(dictionary.name, dictionary.licence, names)])
    store_mapping(database, "candidates", dictionary.candidates)
    store_mapping(database, "counts", dictionary.counts)
    store_mapping(database, "by_first_word", by_first_word(dictionary.candidates))
    store_mapping(database, "shown", dict.fromkeys(long_forms, True))
    database.save(folder / LOOKUP_FILE)
