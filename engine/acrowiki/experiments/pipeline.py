"""Reading a pipeline file, with the changes that `--set` makes."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.rules import RULES
from acrowiki.files import StrPath, read_toml
from acrowiki.model.config import ENCODERS, SETTINGS, checked, find_bundled, unknown_name
from acrowiki.model.predict import shares_of

_Kind = tuple[Callable[[Any], Any], str]
"""How a value is read, raising ValueError for a wrong one; and what it must be."""


def _typed(*types: type) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        if type(value) not in types:
            raise ValueError
        return value

    return read


def _at_least(least: int) -> _Kind:
    def read(value: Any) -> Any:
        if type(value) is not int or value < least:
            raise ValueError
        return value

    return read, f"a whole number of at least {least}"


def _or_none(kind: _Kind) -> _Kind:
    return lambda value: None if value == "none" else kind[0](value), f'{kind[1]}, or "none"'


def _several(kind: _Kind) -> _Kind:
    def read(value: Any) -> list[Any]:
        if isinstance(value, str) and not Path(value).exists():  # a,b and [a,b] are easier to type than TOML
            value = [int(word) if word.isdecimal() else word for word in re.split(r" *, *", value.strip("[] ")) if word]
        return list(dict.fromkeys(map(kind[0], value if isinstance(value, list) else [value])))

    return read, f"{kind[1]}, or a list of such"


def _numbers(value: Any) -> list[float]:
    listed = value if isinstance(value, list) else str(value).strip("[] ").split(",")
    return [float(str(entry)) for entry in listed]


_TEXT: _Kind = (_typed(str), "text")
_SOURCE: _Kind = (lambda value: str(value) if type(value) is int else _TEXT[0](value), "text")  # a dump's date
_NUMBER: _Kind = (_typed(int, float), "a number")
_TOP = {
    "title": _TEXT,
    "seeds": _several(_at_least(0)),
    "only": _several(_TEXT),
    "limit": _or_none(_at_least(1)),
    "answers": _at_least(0),
    "plot": (_typed(bool), "true or false"),
    "device": _TEXT,
    "processes": _at_least(1),
}
_WEAK = {
    **dict.fromkeys(("lang", "recipe", "mirror", "scheduler", "language_file"), _TEXT),
    **dict.fromkeys(("dictionaries", "rules"), _several(_TEXT)),
    "dumps": _several(_SOURCE),
    "ns": _at_least(1),
    "max_occurrences": _or_none(_at_least(1)),
    "seed": _at_least(0),
    "workers": _at_least(1),
}
_SYSTEM = {
    **dict.fromkeys(("labeled", "unlabeled", "weak", "dictionaries", "evaluate", "ensemble"), _several(_TEXT)),
    "weights": (_numbers, "a list of numbers"),
    "pretrain": (_typed(bool, dict), "true, false or a table of settings"),
    **dict.fromkeys(("config", "init", "model", "against"), _TEXT),
    "ns": _or_none(_at_least(1)),
    "valid": (_typed(str, float), 'a file, a fraction or "none"'),
    "published": (_typed(dict), "a table"),
}
_PUBLISHED = dict.fromkeys(("f1", "weak_rows", "unseen"), _NUMBER)
_PATHS = (*"labeled unlabeled weak dictionaries dumps config init model valid language_file".split(), *ENCODERS)
_TABLES = ("weak", "train", "systems", "evaluate")
_NAME = re.compile(r"\w[\w+-]*(?:\.[\w+-]+)*")


@dataclass(frozen=True)
class System:
    """One row of the results: a way to train, which runs once for each seed."""

    name: str
    options: Mapping[str, Any]
    """Arguments of `train`. `weak` and `init` may name steps of the pipeline."""
    settings: Mapping[str, Any]
    evaluate: tuple[str, ...]
    published: Mapping[str, float]
    model: str | None
    """An earlier system, a model folder or a rule. Then nothing is trained, and `weak` goes to `predict`."""
    against: str | None
    pretraining: Mapping[str, Any] | None
    """The settings of `pretrain`, if its encoder goes through that first."""
    ensemble: Mapping[str, float]
    """Earlier systems, with their shares. Then nothing is trained."""


@dataclass(frozen=True)
class Pipeline:
    path: Path
    title: str
    seeds: list[int]
    limit: int | None
    answers: int
    plot: bool
    device: str | None
    processes: int
    weak: Mapping[str, Mapping[str, Any]]
    systems: Mapping[str, System]
    evaluate: Mapping[str, str]


def _read(values: Mapping[str, Any], kinds: Mapping[str, _Kind], place: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in values.items():
        if kinds is _SYSTEM and name in SETTINGS:
            found |= checked({name: value}, place)
        elif name not in kinds:
            raise unknown_name(place, name, [*kinds, *(SETTINGS if kinds is _SYSTEM else _TABLES * (kinds is _TOP))])
        else:
            try:
                found[name] = kinds[name][0](value)
            except ValueError:
                raise AcrowikiError(
                    f"{place}: {name} is {value!r}, but must be {kinds[name][1]}. Correct it."
                ) from None
    return found


def _beside(value: Any, folder: Path) -> Any:
    """A path in the file starts from the file's folder, if something is there."""
    if isinstance(value, list):
        return [_beside(entry, folder) for entry in value]
    return str(folder / value) if isinstance(value, str) and value and (folder / value).exists() else value


def _table(parent: Mapping[str, Any], name: str, place: object) -> dict[str, Any]:
    if not isinstance(table := parent.get(name, {}), dict):
        raise AcrowikiError(f"{place}: {name} must be a table, under a heading in square brackets. Correct it.")
    return table


def read_pipeline(choice: StrPath, changes: Mapping[str, Any]) -> Pipeline:
    path = find_bundled(choice, "pipeline")
    content = read_toml(path)
    names = {kind: _table(content, kind, path) for kind in ("weak", "systems", "evaluate")}
    steps = {*names["weak"], *names["systems"]}

    def section(values: Mapping[str, Any], kinds: Mapping[str, _Kind], heading: str) -> dict[str, Any]:
        found = _read(values, kinds, f"{path}, [{heading}]")
        for key in found.keys() & _PATHS:
            if key not in ("weak", "init", "model") or not steps & {*(found[key] if key == "weak" else [found[key]])}:
                found[key] = _beside(found[key], path.parent)
        return found

    top = _read({key: value for key, value in content.items() if key not in _TABLES}, _TOP, str(path))
    weak = {name: section(_table(names["weak"], name, path), _WEAK, f"weak.{name}") for name in names["weak"]}
    shared = section(_table(content, "train", path), _SYSTEM, "train")
    systems = {
        name: shared | section(_table(names["systems"], name, path), _SYSTEM, f"systems.{name}")
        for name in names["systems"]
    } or {"model": shared}
    evaluate = _read(names["evaluate"], dict.fromkeys(names["evaluate"], _TEXT), f"{path}, [evaluate]")
    evaluate = {name: _beside(file, path.parent) for name, file in evaluate.items()}
    for key in sorted(changes, key=lambda key: key.count(".")):  # the more specific change wins
        _change(key, changes[key], top, weak, systems, evaluate)
    _check_names(path, weak, systems, evaluate)
    if top.get("seeds") == []:
        raise AcrowikiError(f"{path}: seeds is empty. Give at least one, as in seeds = [0].")
    chosen = _chosen(systems, top.get("only") or list(systems))
    used = {name for system in chosen for name in systems[system].get("weak", ())}
    return Pipeline(
        path,
        top.get("title", path.stem),
        top.get("seeds", [0]),
        top.get("limit"),
        top.get("answers", 0),
        top.get("plot", False),
        top.get("device"),
        top.get("processes", 1),
        {name: options for name, options in weak.items() if name in used},
        {name: _system(name, systems[name], evaluate, path) for name in chosen},
        evaluate,
    )


def _change(
    key: str,
    value: Any,
    top: dict[str, Any],
    weak: dict[str, dict[str, Any]],
    systems: dict[str, dict[str, Any]],
    evaluate: dict[str, Any],
) -> None:
    place = f"--set {key}"
    table, _, rest = key.partition(".")
    step, _, name = rest.rpartition(".")
    if not rest and key in _TOP:
        top |= _read({key: value}, _TOP, place)
    elif not rest and key not in (*SETTINGS, *_SYSTEM):
        raise unknown_name(place, key, [*_TOP, *SETTINGS, *_SYSTEM])
    elif not rest or table == "train":
        for options in systems.values():
            options |= _read({rest or key: value}, _SYSTEM, place)
    elif table == "evaluate":
        evaluate |= _read({rest: value}, {rest: _TEXT}, place)
    elif table not in _TABLES:
        raise unknown_name(place, table, _TABLES, "table")
    else:
        steps, kinds = (weak, _WEAK) if table == "weak" else (systems, _SYSTEM)
        if step and step not in steps:
            raise unknown_name(place, step, steps, "step")
        for options in [steps[step]] if step else steps.values():
            options |= _read({name: value}, kinds, place)


def _check_names(
    path: Path, weak: Mapping[str, Any], systems: Mapping[str, Mapping[str, Any]], evaluate: Mapping[str, str]
) -> None:
    for names in weak, systems, evaluate:
        for name in names:
            if not _NAME.fullmatch(name) or [other.lower() for other in names].count(name.lower()) > 1:
                raise AcrowikiError(
                    f"{path}: {name!r} names a folder, so it may hold only letters, digits and + - _ . and must "
                    "differ from the others in more than case. Rename it."
                )
    for name, options in weak.items():
        if "lang" not in options:
            raise AcrowikiError(f'{path}, [weak.{name}]: it names no language. Add one, as in lang = "fr".')
    if not evaluate:
        raise AcrowikiError(
            f'{path}: there is nothing to evaluate. Add [evaluate], with a line such as dev = "dev.json".'
        )
    for number, (name, options) in enumerate(systems.items()):
        place = f"{path}, system {name}"
        for key in "init", "model":
            if {"model", "ensemble"} & set(systems.get(options.get(key, ""), ())):
                raise AcrowikiError(f"{place}: its {key}, {options[key]}, trains nothing. Name a system that does.")
        for key, given, known in (
            ("weak", options.get("weak", ()), list(weak)),
            *((key, [options[key]], list(systems)[:number]) for key in ("init", "against") if key in options),
            ("model", [options["model"]] if "model" in options else (), [*list(systems)[:number], *RULES]),
            ("ensemble", options.get("ensemble", ()), list(systems)[:number]),
            ("evaluate", options.get("evaluate", ()), list(evaluate)),
        ):
            for entry in given:
                if entry not in known and (key in ("evaluate", "against", "ensemble") or not Path(entry).is_dir()):
                    raise unknown_name(f"{place}, {key}", entry, known, "such folder, and no earlier step")


def _chosen(systems: Mapping[str, Mapping[str, Any]], only: list[str]) -> list[str]:
    """Those asked for, and those that they use."""
    wanted = set(only)
    for name in wanted - set(systems):
        raise unknown_name("only", name, systems, "system")
    for name in reversed(list(systems)):
        if name in wanted:
            wanted.update(systems[name].get(key, name) for key in ("init", "model", "against"))
            wanted.update(systems[name].get("ensemble", ()))
    return [name for name in systems if name in wanted]


def _system(name: str, values: Mapping[str, Any], evaluate: Mapping[str, str], path: Path) -> System:
    options = {key: value for key, value in values.items() if key in _SYSTEM}
    settings = {key: value for key, value in values.items() if key in SETTINGS}
    if "init" in options:
        settings = {key: value for key, value in settings.items() if key not in ENCODERS}
    if not options.get("weak"):
        options.pop("ns", None)
    files = tuple(options.pop("evaluate", None) or evaluate)
    published = _read(options.pop("published", {}), _PUBLISHED, f"{path}, system {name}, published")
    model, against = options.pop("model", None), options.pop("against", None)
    pretrain, members, weights = (
        options.pop("pretrain", False),
        options.pop("ensemble", []),
        options.pop("weights", None),
    )
    try:
        ensemble = dict(zip(members, shares_of(weights, len(members)), strict=True)) if members or weights else {}
    except AcrowikiError as error:
        raise AcrowikiError(f"{path}, system {name}: {error}") from None
    own = checked({} if isinstance(pretrain, bool) else pretrain, f"{path}, system {name}, pretrain")
    pretraining = None if pretrain is False or model or members else settings | own
    if pretraining is not None and "init" in options:
        raise AcrowikiError(
            f"{path}, system {name}: init goes on from a model, so pretrain cannot come first. Drop one."
        )
    return System(name, options, settings, files, published, model, against, pretraining, ensemble)
