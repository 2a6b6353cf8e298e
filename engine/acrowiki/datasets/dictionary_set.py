"""The dictionaries of one run, and which of them a file of examples belongs to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from unicodedata import normalize

from acrowiki.datasets.records import Record
from acrowiki.dictionary.choose import load_dictionaries
from acrowiki.dictionary.read import Dictionary
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath
from acrowiki.monitor import Monitor
from acrowiki.shards.rows import read_dictionaries


class DictionarySet:
    """A dictionary is known by its content: one that arrives twice keeps its first name, and its last counts."""

    def __init__(self, carried: Iterable[Dictionary] = ()) -> None:
        self.dictionaries = {dictionary.name: dictionary for dictionary in carried}

    def add(self, dictionary: Dictionary) -> Dictionary:
        for known in self.dictionaries.values():
            if known.candidates == dictionary.candidates:
                self.dictionaries[known.name] = replace(known, counts=dictionary.counts or known.counts)
                return self.dictionaries[known.name]
        names = (dictionary.name if number == 1 else f"{dictionary.name}-{number}" for number in count(1))
        name = next(name for name in names if name not in self.dictionaries)
        self.dictionaries[name] = replace(dictionary, name=name)
        return self.dictionaries[name]

    def load(self, choices: Sequence[StrPath], monitor: Monitor) -> list[Dictionary]:
        """Each is what DICT takes, or the name of a dictionary that is here already."""
        named = [choice for choice in choices if choice in self.dictionaries and not Path(choice).is_file()]
        loaded = load_dictionaries([choice for choice in choices if choice not in named], None, monitor)
        return [*(self.dictionaries[str(name)] for name in named), *map(self.add, loaded)]

    def beside(self, path: Path, monitor: Monitor) -> Dictionary | None:
        found = [neighbour for neighbour in dictionaries_beside(path) if neighbour.is_file()]
        return self.load(found[:1], monitor)[0] if found else None

    def add_carried(self, folder: Path) -> dict[str, Dictionary]:
        """The dictionaries of a folder of shards, by the names that its rows use."""
        return {name: self.add(dictionary) for name, dictionary in read_dictionaries(folder).items()}


def dictionaries_beside(path: Path) -> list[Path]:
    """Where the dictionary of a file of examples may lie, in the order of looking.

    The shared tasks have diction.json. GLADIS has uad_dict.json for uad_test.json, in a folder `dict` of its own.
    """
    if not path.is_file():
        return []
    places = [path.with_name("diction.json")]
    name, _, split = path.stem.rpartition("_")
    if name and split in ("train", "valid", "dev", "test"):
        places += [path.with_name(f"{name}_dict.json"), path.resolve().parent.parent / "dict" / f"{name}_dict.json"]
    return places


def spelling_in(candidates: Sequence[str], label: str) -> str | None:
    """The candidate that a label names. A sheet's cells are trimmed, and some dictionaries have stray spaces."""
    if label in candidates:
        return label
    words = normalize("NFC", label).split()
    return next((candidate for candidate in candidates if normalize("NFC", candidate).split() == words), None)


def holds(dictionary: Dictionary, record: Record, with_label: bool) -> bool:
    candidates = dictionary.candidates.get(record.text("acronym"), ())
    return spelling_in(candidates, record.text("label")) is not None if with_label else bool(candidates)


def choose(
    place: object, records: Sequence[Record], groups: Sequence[Sequence[Dictionary]], with_labels: bool
) -> Dictionary:
    """The one dictionary that holds every row, from the first group that has any."""
    acronyms = {record.text("acronym") for record in records}
    for group in groups:
        fitting = [entry for entry in group if all(holds(entry, record, with_labels) for record in records)]
        if any(entry.candidates[key] != fitting[0].candidates[key] for entry in fitting[1:] for key in acronyms):
            raise AcrowikiError(
                f"{place}: it fits the dictionaries {' and '.join(entry.name for entry in fitting)}, which list "
                "different candidates. Name one with --dictionary, or put it beside the file as diction.json."
            )
        if fitting:
            return fitting[0]
    offered = next((group for group in groups if group), None)
    if not offered:
        raise AcrowikiError(
            f"{place}: no dictionary gives the candidates of its acronyms. Name one with --dictionary, or put it "
            "beside the file as diction.json."
        )
    nearest = max(offered, key=lambda entry: sum(holds(entry, record, with_labels) for record in records))
    strangers = [record for record in records if not holds(nearest, record, with_labels)]
    raise not_in(nearest.name, nearest.candidates, strangers)


def not_in(name: str, entries: Mapping[str, Sequence[str]], strangers: Sequence[Record]) -> AcrowikiError:
    record = strangers[0]
    acronym = record.text("acronym")
    cause = (
        f"the label {record.text('label')!r} is not in the dictionary {name}, which lists for {acronym}: "
        + ", ".join(map(repr, entries[acronym][:8]))
        if acronym in entries
        else f"the acronym {acronym!r} is not in the dictionary {name}"
    )
    more = f" {len(strangers) - 1:,} more rows do not fit it either." if strangers[1:] else ""
    return AcrowikiError(
        f"{record.place}: {cause}.{more} Correct the row, add the entry, or name another dictionary with --dictionary."
    )
