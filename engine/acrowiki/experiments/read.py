"""Reading a pipeline: check the names by which its steps use each other, and choose the steps that will run."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.rules import RULES
from acrowiki.experiments.keys import Number, RowsByDictionary
from acrowiki.experiments.pipeline import Pipeline, System, WeakStep
from acrowiki.experiments.tables import PipelineTables, read_tables
from acrowiki.io.files import StrPath
from acrowiki.io.hub import is_hub_name
from acrowiki.models.config import ENCODERS
from acrowiki.models.config_checks import SETTINGS, checked
from acrowiki.models.config_files import find_bundled
from acrowiki.models.predict import shares_of
from acrowiki.settings import Setting, check_values, declared, unknown_name

_FOLDER_NAME = re.compile(r"\w[\w+-]*(?:\.[\w+-]+)*")
_PUBLISHED = dict.fromkeys(["f1", "weak_rows", "unseen"], Setting(Number)) | {"rows": Setting(RowsByDictionary)}


def read_pipeline(choice: StrPath, changes: Mapping[str, Any]) -> Pipeline:
    path = find_bundled(choice, "pipeline")
    tables = read_tables(path)
    for key in sorted(changes, key=lambda key: key.count(".")):  # the more specific change wins
        tables.change(key, changes[key])
    _check_steps(tables, path)
    tables.top.setdefault("title", path.stem)
    whole = Pipeline(
        **tables.top,
        path=path,
        weak={name: WeakStep(**values, given=values) for name, values in tables.weak.items()},
        systems={name: _system(name, values, tables.evaluate) for name, values in tables.systems.items()},
        evaluate=tables.evaluate,
    )
    for system in whole.systems.values():
        _check_references(system, whole)
    for name, files in whole.published_scores.items():
        for file in files.keys() - whole.evaluate.keys():
            raise unknown_name(f"{path}, [published_scores.{name}]", file, whole.evaluate, "evaluated file")
    if not whole.seeds:
        raise AcrowikiError(f"{path}: seeds is empty. Give at least one, as in seeds = [0].")
    systems = {system.name: _with_tables_checked(system, whole.place_of(system)) for system in _chosen(whole)}
    used = {name for system in systems.values() for name in system.weak}
    return replace(whole, systems=systems, weak={name: step for name, step in whole.weak.items() if name in used})


def _check_steps(tables: PipelineTables, path: Path) -> None:
    for names in tables.weak, tables.systems, tables.evaluate:
        folded = [name.lower() for name in names]
        for name in names:
            if not _FOLDER_NAME.fullmatch(name) or folded.count(name.lower()) > 1:
                raise AcrowikiError(
                    f"{path}: {name!r} names a folder, so it may hold only letters, digits and + - _ . and must "
                    "differ from the others in more than case. Rename it."
                )
    for name, values in tables.weak.items():
        if "lang" not in values:
            raise AcrowikiError(f'{path}, [weak.{name}]: it names no language. Add one, as in lang = "fr".')
    if not tables.evaluate and not tables.top.get("counts_only"):
        raise AcrowikiError(
            f'{path}: there is nothing to evaluate. Add [evaluate], with a line such as dev = "dev.json".'
        )


def _system(name: str, values: Mapping[str, Any], files: Iterable[str]) -> System:
    keys = {key: value for key, value in values.items() if key in declared(System)}
    settings = {key: value for key, value in values.items() if key in SETTINGS}
    if keys.get("init"):  # a second stage keeps its first stage's encoder, whatever [train] says
        settings = {key: value for key, value in settings.items() if key not in ENCODERS}
    if not keys.get("weak"):
        keys.pop("ns", None)
    if not keys.get("evaluate"):
        keys["evaluate"] = list(files)
    return System(**keys, name=name, settings=settings)


def _check_references(system: System, pipeline: Pipeline) -> None:
    place = pipeline.place_of(system)
    names = list(pipeline.systems)
    earlier = names[: names.index(system.name)]

    def require(key: str, entries: Iterable[str | None], known: Collection[str], *, or_folder: bool = False) -> None:
        for entry in entries:
            if entry is None or entry in known or (or_folder and Path(entry).is_dir()):
                continue
            if key in ("init", "model") and is_hub_name(entry):
                continue
            raise unknown_name(f"{place}, {key}", entry, known, "such folder, and no earlier step")

    model = None if pipeline.asks_general(system) else system.model
    for key, source in ("init", system.init), ("model", model):
        if source and source in pipeline.systems and not pipeline.systems[source].trains:
            raise AcrowikiError(f"{place}: its {key}, {source}, trains nothing. Name a system that does.")
    require("weak", system.weak, pipeline.weak, or_folder=True)
    require("init", [system.init], earlier, or_folder=True)
    require("against", [system.against], earlier)
    require("model", [model], [*earlier, *RULES], or_folder=True)
    require("ensemble", system.ensemble, earlier)
    require("evaluate", system.evaluate, pipeline.evaluate)


def _chosen(pipeline: Pipeline) -> list[System]:
    """Those that `only` asks for, and those that they use."""
    for name in pipeline.only:
        if name not in pipeline.systems:
            raise unknown_name("only", name, pipeline.systems, "system")
    wanted: set[str | None] = set(pipeline.only or pipeline.systems)
    for system in reversed(list(pipeline.systems.values())):
        if system.name in wanted:
            wanted.update([system.init, system.against, *system.ensemble])
            if not pipeline.asks_general(system):
                wanted.add(system.model)
    return [system for system in pipeline.systems.values() if system.name in wanted]


def _with_tables_checked(system: System, place: str) -> System:
    """For `published`, `weights` and `pretrain`."""
    check_values(system.published, _PUBLISHED, f"{place}, published")
    if system.ensemble or system.weights:
        try:
            shares_of(system.weights or None, len(system.ensemble))
        except AcrowikiError as error:
            raise AcrowikiError(f"{place}: {error}") from None
    if isinstance(system.pretrain, dict):
        system = replace(system, pretrain=checked(system.pretrain, f"{place}, pretrain"))
    if system.pretraining is not None and system.init:
        raise AcrowikiError(f"{place}: init goes on from a model, so pretrain cannot come first. Drop one.")
    return system
