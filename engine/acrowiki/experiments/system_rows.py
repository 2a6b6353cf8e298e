"""Reading a pipeline's labelled files for each system, with that system's own dictionaries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.example import Example
from acrowiki.datasets.mixture import read_validation
from acrowiki.datasets.read import read_labelled
from acrowiki.datasets.records import locate, locate_one
from acrowiki.datasets.trained_on import locate_model, read_trained_on
from acrowiki.dictionary.read import Dictionary
from acrowiki.errors import AcrowikiError
from acrowiki.experiments.pipeline import Pipeline, System
from acrowiki.experiments.weak_data import dictionaries_of
from acrowiki.monitor import Monitor


@dataclass(frozen=True)
class SystemRows:
    """The labelled rows as one system sees them."""

    labeled: list[Example]
    evaluated: Mapping[str, list[Example]]
    """Every row of each file that it evaluates, by the file's name."""
    dictionary_set: DictionarySet
    """Those that it may use."""


def read_rows(pipeline: Pipeline, dictionary_set: DictionarySet, monitor: Monitor) -> dict[str, SystemRows]:
    """By system. `dictionary_set` gains the pipeline's dictionaries."""
    reader = _RowReader(pipeline, dictionary_set, monitor)
    rows: dict[str, SystemRows] = {}
    for system in pipeline.systems.values():
        if system.ensemble:
            rows[system.name] = _rows_of_ensemble(system, pipeline, rows)
        else:
            rows[system.name] = reader.read(system)
    return rows


def count_other_candidates(ours: Sequence[Example], theirs: Sequence[Example]) -> int:
    """Among the same rows, as two systems see them. The order of candidates does not count."""
    return sum(set(our.candidates) != set(their.candidates) for our, their in zip(ours, theirs, strict=True))


def _rows_of_ensemble(system: System, pipeline: Pipeline, rows: Mapping[str, SystemRows]) -> SystemRows:
    """An ensemble chooses among the candidates that its members scored."""
    first, *others = system.ensemble
    evaluated = {file: rows[first].evaluated[file] for file in system.evaluate}
    for member in others:
        for file, examples in evaluated.items():
            if count := count_other_candidates(examples, rows[member].evaluated[file]):
                raise AcrowikiError(
                    f"{pipeline.place_of(system)}: it averages {first} and {member}, but they have different "
                    f"candidates for {count:,} rows of {file}. Give both the same dictionaries."
                )
    return SystemRows([], evaluated, rows[first].dictionary_set)


class _RowReader:
    """Reads the files of one system after another, and remembers which dictionaries belong to each."""

    def __init__(self, pipeline: Pipeline, dictionary_set: DictionarySet, monitor: Monitor) -> None:
        self._pipeline = pipeline
        self._all = dictionary_set
        self._monitor = monitor
        self._files: dict[object, list[Example]] = {}
        self._of_weak = {name: self._add(dictionaries_of(step, monitor)) for name, step in pipeline.weak.items()}
        self._brought = {name: self._brought_by_inputs(system) for name, system in pipeline.systems.items()}
        """The dictionaries that come with a system's weak data, its model and its labelled files."""
        self._named: dict[str, list[Dictionary]] = {}
        """Those of its key `dictionaries`, or of the system whose model it uses."""

    def read(self, system: System) -> SystemRows:
        earlier = system.model or system.init or ""
        named = self._all.load(system.dictionaries, self._monitor)
        brought = self._brought[system.name]  # it grows in place, for the systems that use this one
        if earlier in self._named:
            brought += [*self._named[earlier], *self._brought[earlier]]
            named = named or self._named[earlier]
        self._named[system.name] = named
        allowed = self._without_those_of_others([*named, *brought]) if named else self._all

        labeled = []
        for choice in system.labeled:
            for path in locate(choice):
                labeled += self._read(path, allowed, named or brought)
        brought += [allowed.dictionaries[name] for name in dict.fromkeys(row.dictionary for row in labeled)]
        preferred = named or list({entry.name: entry for entry in brought}.values())
        valid = read_validation(system.valid)
        if isinstance(valid, str):
            for path in locate(valid):
                self._read(path, allowed, preferred)
        evaluated = {}
        for name in system.evaluate:
            path = locate_one(self._pipeline.evaluate[name])
            evaluated[name] = self._read(path, allowed, preferred, to_score=True)
            if not system.counts:
                evaluated[name] = [replace(example, counts=()) for example in evaluated[name]]
            if not evaluated[name]:
                raise AcrowikiError(f"{path}: it has no examples to evaluate. Give a file with labelled rows.")
        return SystemRows(labeled, evaluated, allowed)

    def _add(self, dictionaries: Sequence[Dictionary]) -> list[Dictionary]:
        return [self._all.add(dictionary) for dictionary in dictionaries]

    def _brought_by_inputs(self, system: System) -> list[Dictionary]:
        brought: list[Dictionary] = []
        for name in system.weak:
            if name in self._of_weak:
                brought += self._of_weak[name]
            else:
                brought += self._all.add_carried(Path(name)).values()
        if folder := self._pipeline.model_folder_of(system):
            brought += self._add(read_trained_on(locate_model(folder, self._monitor)).dictionaries)
        return brought

    def _without_those_of_others(self, own: Sequence[Dictionary]) -> DictionarySet:
        """A row that a system's dictionary lacks is an error, even if another system names one that has it."""
        others = {entry.name for named in self._named.values() for entry in named}
        others -= {entry.name for entry in own}
        if not others:
            return self._all
        return DictionarySet(entry for entry in self._all.dictionaries.values() if entry.name not in others)

    def _read(
        self, path: Path, allowed: DictionarySet, preferred: Sequence[Dictionary], to_score: bool = False
    ) -> list[Example]:
        """Systems that see a file alike share one reading of it."""
        key = path, allowed, frozenset(entry.name for entry in preferred), to_score
        if key not in self._files:
            self._files[key] = read_labelled(path, allowed, preferred, self._monitor, to_score)
        return self._files[key]
