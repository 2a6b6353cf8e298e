"""The tables of a pipeline's file, with the changes that `--set` makes. Each value is checked by itself."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.experiments.keys import Names, Text
from acrowiki.experiments.pipeline import Pipeline, System, WeakStep
from acrowiki.io.files import read_toml
from acrowiki.models.config import NETWORKS
from acrowiki.models.config_checks import SETTINGS, checked
from acrowiki.settings import Setting, check_values, declared, unknown_name

_TABLES = "weak", "train", "systems", "evaluate"
_Values = dict[str, Any]
_Check = Callable[[Mapping[str, Any], str], _Values]


@dataclass
class PipelineTables:
    """A pipeline's values, before the names in them are checked against each other."""

    top: _Values
    weak: dict[str, _Values]
    systems: dict[str, _Values]
    evaluate: dict[str, str]

    def change(self, key: str, value: Any) -> None:
        """One `--set KEY=VALUE`."""
        place = f"--set {key}"
        table, _, rest = key.partition(".")
        if not rest:
            self._change_by_plain_key(key, value, place)
        elif table == "evaluate":
            self.evaluate |= _check_files({rest: value}, place)
        elif table == "weak":
            _change_steps(self.weak, rest, value, _check_weak, place)
        elif table == "systems" or (table == "train" and "." not in rest):
            _change_steps(self.systems, rest, value, _check_system, place)
        else:
            raise unknown_name(place, table, _TABLES, "table")

    def _change_by_plain_key(self, key: str, value: Any, place: str) -> None:
        if key in declared(Pipeline):
            self.top |= check_values({key: value}, declared(Pipeline), place)
        elif key in SETTINGS or key in declared(System):
            _change_steps(self.systems, key, value, _check_system, place)
        else:
            raise unknown_name(place, key, [*declared(Pipeline), *SETTINGS, *declared(System)])


def _change_steps(steps: Mapping[str, _Values], key: str, value: Any, check: _Check, place: str) -> None:
    """`key` is STEP.NAME for one step, or NAME for all."""
    step, _, name = key.rpartition(".")
    if step and step not in steps:
        raise unknown_name(place, step, steps, "step")
    for own_name, values in steps.items():
        if not step or step == own_name:
            values.update(check({name: value}, place))


def read_tables(path: Path) -> PipelineTables:
    content = read_toml(path)
    weak_tables = _table(content, "weak", path)
    system_tables = _table(content, "systems", path)
    steps = {*weak_tables, *system_tables}

    def read(table: Mapping[str, Any], record: type, check: _Check, heading: str) -> _Values:
        values = check(table, f"{path}, [{heading}]")
        return _with_paths_from(path.parent, values, record, steps)

    for name in content:
        if name not in (*declared(Pipeline), *_TABLES):
            raise unknown_name(path, name, [*declared(Pipeline), *_TABLES])
    top = check_values({name: content[name] for name in content if name not in _TABLES}, declared(Pipeline), path)
    weak = {}
    for name in weak_tables:
        weak[name] = read(_table(weak_tables, name, path), WeakStep, _check_weak, f"weak.{name}")
    shared = read(_table(content, "train", path), System, _check_system, "train")
    systems = {}
    for name in system_tables:
        systems[name] = shared | read(_table(system_tables, name, path), System, _check_system, f"systems.{name}")
    files = _check_files(_table(content, "evaluate", path), f"{path}, [evaluate]")
    evaluate = {name: _from_folder(path.parent, file) for name, file in files.items()}
    return PipelineTables(top, weak, systems or {"model": shared}, evaluate)


def _table(parent: Mapping[str, Any], name: str, path: Path) -> _Values:
    table = parent.get(name, {})
    if not isinstance(table, dict):
        raise AcrowikiError(f"{path}: {name} must be a table, under a heading in square brackets. Correct it.")
    return table


def _check_weak(values: Mapping[str, Any], place: str) -> _Values:
    return check_values(values, declared(WeakStep), place)


def _check_system(values: Mapping[str, Any], place: str) -> _Values:
    found: _Values = {}
    for name, value in values.items():
        if name in SETTINGS:
            found |= checked({name: value}, place)
        elif name in declared(System):
            found |= check_values({name: value}, declared(System), place)
        else:
            raise unknown_name(place, name, [*declared(System), *SETTINGS])
    return found


def _check_files(values: Mapping[str, Any], place: str) -> _Values:
    return check_values(values, dict.fromkeys(values, Setting(Text)), place)


def _with_paths_from(folder: Path, values: _Values, record: type, steps: Collection[str]) -> _Values:
    found = dict(values)
    for name, value in values.items():
        key = declared(record).get(name)
        marks = key.annotation.__metadata__ if key else ()
        if Names.STEP_OR_PATH in marks:
            found[name] = _from_folder(folder, value, but=steps)
        elif Names.PATH in marks or name in NETWORKS:
            found[name] = _from_folder(folder, value)
    return found


def _from_folder(folder: Path, value: Any, but: Collection[str] = ()) -> Any:
    """A path in the file starts from the file's folder, if something is there."""
    if isinstance(value, list):
        return [_from_folder(folder, entry, but) for entry in value]
    if isinstance(value, str) and value and value not in but and (folder / value).exists():
        return str(folder / value)
    return value
