"""`run --dry-run`: a pipeline's steps, downloads and costs, found with no network and nothing written."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.example import Example
from acrowiki.datasets.trained_on import MODEL, ON_THE_HUB
from acrowiki.dictionary.catalogue import NotDownloaded
from acrowiki.experiments.check import check_names
from acrowiki.experiments.estimates import Cost, Machine, cost_of_predicting, cost_of_scan, cost_of_training
from acrowiki.experiments.pipeline import Pipeline, System, WeakStep
from acrowiki.experiments.steps import Steps
from acrowiki.experiments.system_rows import SystemRows, read_rows
from acrowiki.experiments.systems import spread_evenly
from acrowiki.experiments.training_calls import training_calls
from acrowiki.experiments.weak_data import dictionaries_of, is_built
from acrowiki.io.hub import cached_folder, is_hub_name
from acrowiki.models.config import NETWORKS, Config
from acrowiki.models.config_files import load_config, load_pretraining_config, suited_config
from acrowiki.models.encoder.lazy_torch import needing_torch
from acrowiki.models.encoder.sizes import EncoderSize, size_of
from acrowiki.models.folder import open_model
from acrowiki.models.general.name import GENERAL
from acrowiki.monitor import Monitor
from acrowiki.runtime.parallel.pool import choose_workers
from acrowiki.shards.folder import read_manifest
from acrowiki.sources.inputs import find_inputs
from acrowiki.sources.wiki_names import wiki_of
from acrowiki.sources.wikimedia.cache import cached_dumps, spellings
from acrowiki.sources.wikimedia.dates import LATEST
from acrowiki.weak.choice import is_remote

_DUMP_SIZES = {"en": 26 * 10**9, "es": 5 * 10**9, "fr": 7 * 10**9}
"""Bytes of bzip2, as others report them."""
_SDU22_SIZE = 12 * 10**6
_SHARE_OF_THE_CAP = 0.25
"""Of the rows that `ns` allows, about so many are found. The paper's W_10 has 22%."""


class DryRun:
    """Goes through a pipeline as `run` would, and notes what each step would do."""

    def __init__(self, pipeline: Pipeline, steps: Steps, monitor: Monitor) -> None:
        self._pipeline = pipeline
        self._steps = steps
        self._monitor = monitor
        self._planned: list[dict[str, Any]] = []
        self._downloads: dict[str, int | None] = {}
        self._configs: dict[str, Config | None] = {}
        self._retrained: dict[str | None, set[int]] = {}
        """By system, the seeds whose models would be trained."""
        self._machine: Machine | None = None

    def results(self) -> dict[str, Any]:
        """Give the `steps`, the `downloads` and the `machine` that the estimates are for."""
        pipeline = self._pipeline
        check_names(pipeline)
        rows = self._read_rows()
        for name, weak in pipeline.weak.items():
            self._plan_weak_data(name, weak)
        for system in pipeline.systems.values():
            self._plan_system(system, rows.get(system.name))
        return {
            "steps": self._planned,
            "downloads": [{"name": name, "bytes": size} for name, size in self._downloads.items()],
            "machine": self._machine and self._machine.name,
        }

    def _read_rows(self) -> Mapping[str, SystemRows]:
        """None can be read while a model's dictionaries, or SDU-22's files, are still to be downloaded."""
        for system in self._pipeline.systems.values():
            name = self._pipeline.model_folder_of(system)
            if name and is_hub_name(name) and not cached_folder(name, ON_THE_HUB):
                self._downloads[name] = None
        try:
            return {} if self._downloads else read_rows(self._pipeline, DictionarySet(), self._monitor)
        except NotDownloaded:
            self._downloads["SDU-22 (first run: acrowiki download sdu22)"] = _SDU22_SIZE
            return {}

    def _note(self, step: str, to_do: int, of: int, cost: Cost) -> None:
        """A step runs once for each seed, and `to_do` of those are unfinished."""
        seconds = cost.seconds and cost.seconds * to_do
        self._planned.append({"step": step, "to_do": to_do, "of": of, "seconds": seconds, "memory": cost.memory})

    def _plan_weak_data(self, name: str, weak: WeakStep) -> None:
        if self._is_built(name):
            self._note(f"weak data {name}", 0, 1, Cost())
            return
        files = find_inputs([dump for dump in weak.dumps if not is_remote(dump)], weak.lang, Monitor())
        sizes = [file.size for file in files]
        sizes += [self._size_of_dump(weak.lang, dump) for dump in weak.dumps if is_remote(dump)]
        size = None if None in sizes or not sizes else sum(filter(None, sizes))
        self._note(f"weak data {name}", 1, 1, cost_of_scan(size, choose_workers(weak.workers)))

    def _is_built(self, name: str) -> bool:
        try:
            return is_built(self._steps.weak_folder(name), self._pipeline.weak[name], self._steps)
        except NotDownloaded:
            return False

    def _size_of_dump(self, lang: str, date: str) -> int | None:
        """A dump in the cache stands for `latest`, although the server may have a newer one."""
        wiki = wiki_of(lang)
        known = [dump for dump in cached_dumps(wiki) if date == LATEST or dump.date in spellings(date)]
        size = (known and sum(part.size or 0 for part in known[0].parts)) or _DUMP_SIZES.get(lang)
        if not known or not known[0].is_downloaded:
            self._downloads[f"{wiki} ({date})"] = size
        elif date == LATEST:
            self._downloads[f"{wiki}, if there is a newer dump than {known[0].date}"] = size
        return size

    def _plan_system(self, system: System, rows: SystemRows | None) -> None:
        seeds = len(self._pipeline.seeds)
        if self._pipeline.counts_only:
            self._note(f"count {system.name}", 1, 1, Cost())
            return
        config = self._configs[system.name] = self._config_of(system)
        evaluated: list[Example] = []
        for examples in rows.evaluated.values() if rows else ():
            evaluated += spread_evenly(examples, self._pipeline.limit)
        if system.trains:
            self._retrained[system.name] = self._plan_training(system, config, rows, evaluated)
        to_do = sum(not self._has_predictions(system, seed) for seed in self._pipeline.seeds)
        cost = Cost()
        if config and to_do and (sizes := self._sizes(config, is_needed=not config.has_encoder)):
            if not config.has_encoder:  # a language model reads as one that is trained does
                config = load_config("causal", {})
            cost = cost_of_predicting(config, sizes, evaluated, self._measured(config))
        self._note(f"predict {system.name}", to_do, seeds, cost)

    def _has_predictions(self, system: System, seed: int) -> bool:
        if any(seed in self._retrained.get(name, ()) for name in (system.name, system.model, *system.ensemble)):
            return False
        return all(self._steps.predictions_file(system.name, seed, file).is_file() for file in system.evaluate)

    def _config_of(self, system: System) -> Config | None:
        """None for a rule or an ensemble, and for what starts from a model that is still to be downloaded."""
        source = system.model or system.init
        earlier = self._configs.get(source or "")
        if self._pipeline.asks_general(system):
            earlier = load_config(GENERAL, {})
        elif (name := self._pipeline.model_folder_of(system)) and name not in self._downloads:
            earlier = open_model(name).config
        if system.ensemble or (source and not earlier):
            return None
        if earlier and system.model:
            return replace(earlier, language_model=system.settings.get("language_model", earlier.language_model))
        choice = system.config
        if not choice and not earlier and "base" not in system.settings:
            choice = suited_config(self._pipeline.device, Monitor())
        return load_config(choice, system.settings, earlier)

    def _plan_training(
        self, system: System, config: Config | None, rows: SystemRows | None, evaluated: Sequence[Example]
    ) -> set[int]:
        """Give the seeds whose models would be trained."""
        seeds = self._pipeline.seeds
        is_data_new = any(name in self._pipeline.weak and not self._is_built(name) for name in system.weak)
        unfinished: dict[str, set[int]] = {}
        for seed in seeds:
            for call in training_calls(system, seed, self._pipeline, self._steps):
                own = unfinished.setdefault(call.kind.command, set())
                is_finished = self._steps.has_trained(call.out, call.asked(), call.kind.own_manifest(call.out))
                if is_data_new or not is_finished or seed in self._retrained.get(system.init, ()):
                    own.add(seed)
        for command, own in unfinished.items():
            cost = Cost()
            if config and own and (sizes := self._sizes(config, is_needed=not system.init)) and config.has_encoder:
                trained = config
                if command != MODEL.command:
                    trained = load_pretraining_config(system.config, system.pretraining or {})
                count = self._training_rows(system, trained, rows) if rows else 0
                like = (rows and rows.labeled) or evaluated
                cost = cost_of_training(trained, sizes, count, like, self._measured(trained))
            self._note(f"{command} {system.name}", len(own), len(seeds), cost)
        return unfinished[MODEL.command]

    def _training_rows(self, system: System, config: Config, rows: SystemRows) -> int:
        count = float(min(len(rows.labeled), config.labeled_rows or len(rows.labeled)))
        if rows.labeled and not config.weak_weight:
            return round(count)
        for name, folder in zip(system.weak, self._steps.weak_folders(system, self._pipeline), strict=True):
            if name in self._pipeline.weak and not self._is_built(name):
                weak = self._pipeline.weak[name]
                entries = (entry.candidates.values() for entry in dictionaries_of(weak, Monitor()))
                count += _SHARE_OF_THE_CAP * (system.ns or weak.ns) * sum(sum(map(len, own)) for own in entries)
            else:
                counts = read_manifest(folder)["counts"]
                count += min(counts["rows"], (system.ns or counts["rows"]) * counts["long_forms"]["kept"])
        return round(count)

    def _sizes(self, config: Config, is_needed: bool) -> list[EncoderSize]:
        """Of its networks, or none if one is unknown. If their published weights are needed, they are downloads."""
        names = [name for key in NETWORKS if (name := getattr(config, key)) not in (None, "none")]
        sizes = [size_of(name) for name in names]
        for name, size in zip(names, sizes, strict=True):
            is_here = Path(name).is_dir() or name.startswith("./") or (size and not size.download)
            if is_needed and not is_here:
                self._downloads[name] = size and size.download
        return [] if None in sizes else list(filter(None, sizes))

    def _measured(self, config: Config) -> Machine:
        """The first config's precision stands for all."""
        if not self._machine:
            with needing_torch():
                from acrowiki.models.encoder.hardware import open_hardware, operations_in_a_second
            with open_hardware(self._pipeline.device, config.precision) as hardware:
                speed = operations_in_a_second(hardware)
            self._machine = Machine(str(hardware), speed, hardware.bf16, self._pipeline.processes)
        return self._machine
