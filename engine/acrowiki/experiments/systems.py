"""Running one system of a pipeline: for each seed, train it or find its model, then predict and score.

A system is scored with the evaluated file's own candidates, or else with its `dictionaries`, or else with those that
come with its data or model. Failing those, it takes any dictionary of the pipeline that fits. It predicts in bf16 where
it trains in bf16. `predict` computes in fp32, so a near tie may fall otherwise there.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.example import Example
from acrowiki.datasets.mixture import TOTAL
from acrowiki.datasets.read import read_shards
from acrowiki.datasets.trained_on import MODEL
from acrowiki.evaluation.metrics import LabelPair, mean_f1, score
from acrowiki.evaluation.rules import RULES, choose_rule
from acrowiki.experiments.launch import train_in_processes
from acrowiki.experiments.pipeline import Pipeline, System
from acrowiki.experiments.steps import StampedStep, Steps
from acrowiki.experiments.system_rows import SystemRows
from acrowiki.experiments.training_calls import training_calls
from acrowiki.io.files import read_json
from acrowiki.io.fingerprint import fingerprint
from acrowiki.io.outputs.folders import sha256_of
from acrowiki.models.folder import OpenedModel, open_model
from acrowiki.models.general.name import GENERAL
from acrowiki.models.predict import apply_rule, average, shares_of, write_submission
from acrowiki.models.predictor import Prediction, Predictor
from acrowiki.models.train import pretrain, train
from acrowiki.monitor import Monitor
from acrowiki.runtime.code_stamp import code_stamp
from acrowiki.shards.names import LONG_FORMS_FILE

_Row = TypeVar("_Row")
_Files = Mapping[str, list[Example]]
"""The rows to answer, by the name of their file."""


@dataclass(frozen=True)
class Outcome:
    """What one system gave, over all seeds."""

    entry: dict[str, Any]
    """For results.json."""
    examples: list[Example]
    answers: list[list[LabelPair]]
    """To those examples, for each seed."""
    weak: list[Example]
    steps: int


@dataclass(frozen=True)
class Runner:
    """Runs the systems of one checked pipeline. Each must come after those that it uses."""

    pipeline: Pipeline
    dictionary_set: DictionarySet
    rows: Mapping[str, SystemRows]
    steps: Steps
    monitor: Monitor

    def run(self, system: System) -> Outcome:
        weak = []
        for folder in self._weak_folders(system):
            weak += read_shards(folder, self.dictionary_set, system.ns)
        evaluated = self.rows[system.name].evaluated
        files = {name: spread_evenly(examples, self.pipeline.limit) for name, examples in evaluated.items()}
        runs = []
        answers = []
        manifest: Mapping[str, Any] = {}
        for seed in self.pipeline.seeds:
            self.monitor.notice(f"\n== {system.name}, seed {seed}")
            manifest = self._write_predictions(system, seed, files, weak)
            by_file = {name: self._read_answers(system, seed, name, examples) for name, examples in files.items()}
            pooled = [answer for own in by_file.values() for answer in own]
            answers.append(pooled)
            runs.append(
                {
                    "seed": seed,
                    "files": {name: asdict(score(own)) | {"mean_f1": mean_f1(own)} for name, own in by_file.items()},
                    "pooled": asdict(score(pooled)),
                    "training": manifest.get("training"),
                }
            )
        return Outcome(
            entry=_describe(system, manifest, weak) | {"runs": runs},
            examples=[example for examples in files.values() for example in examples],
            answers=answers,
            weak=weak,
            steps=manifest["training"]["steps"] if manifest else 0,
        )

    def _weak_folders(self, system: System) -> list[Path]:
        return self.steps.weak_folders(system, self.pipeline)

    def _write_predictions(self, system: System, seed: int, files: _Files, weak: list[Example]) -> Mapping[str, Any]:
        """Give the manifest of the model that answered. That of an ensemble, a rule or `general` is empty."""
        if system.ensemble or system.model in RULES:
            for name, examples in files.items():
                path = self.steps.predictions_file(system.name, seed, name)
                write_submission(self._without_model(system, seed, name, examples), path, scores=True)
            return {}
        if self.pipeline.asks_general(system):
            self._predict(system, seed, files, open_model(GENERAL), weak)
            return {}
        if system.model:
            model = open_model(self.steps.model_named(system.model, seed, self.pipeline), self.monitor)
        else:
            model = open_model(self._train(system, seed))
        self._predict(system, seed, files, model, weak)
        return model.manifest

    def _without_model(self, system: System, seed: int, file: str, examples: list[Example]) -> list[Prediction]:
        """The answers of an ensemble or a rule."""
        if system.ensemble:
            members = [self._read_predictions(member, seed, file) for member in system.ensemble]
            return average(members, shares_of(system.weights or None, len(members)))
        rule = choose_rule(str(system.model), self.rows[system.name].labeled, self._weak_folders(system), examples)
        return apply_rule(rule, examples)

    def _predict(self, system: System, seed: int, files: _Files, model: OpenedModel, weak: list[Example]) -> None:
        evidence, folders = (weak, self._weak_folders(system)) if system.model else ([], [])  # else it holds its own
        language_model = system.settings.get("language_model") if system.model else None
        predictor = Predictor(model, evidence, folders, self.pipeline.device, self.monitor, True, language_model)
        identity: tuple[object, ...] = model.manifest["files"], model.manifest["settings"], predictor.evidence
        if language_model:
            identity += (language_model, [fingerprint(file) for file in sorted(Path(language_model).glob("*.*"))])
        if model.config.has_profiles or model.config.context:  # they also read what the rows' repr leaves out
            contexts = [row.context for rows in (evidence, *files.values()) for row in rows]
            identity += (contexts, [sha256_of(folder / LONG_FORMS_FILE) for folder in folders])
        for name, examples in files.items():
            path = self.steps.predictions_file(system.name, seed, name)
            counts = [example.counts for example in examples]
            step = StampedStep(path, path, (identity, examples, counts), code_stamp("acrowiki.models.predict"))
            if not self.steps.skips(step, "predicted"):
                write_submission(predictor.predict(examples), path, scores=True)
                self.steps.note(step)

    def _train(self, system: System, seed: int) -> Path:
        for call in training_calls(system, seed, self.pipeline, self.steps):
            asked = call.asked()
            force = self.steps.forces_training(call.out, asked, call.kind.own_manifest(call.out))
            arguments = call.arguments | {"out": call.out, "force": force}
            if self.pipeline.processes > 1:
                train_in_processes(call.kind.command, self.pipeline.processes, arguments)
            else:
                function: Callable[..., object] = train if call.kind is MODEL else pretrain
                function(**arguments, monitor=self.monitor)
            self.steps.note_training(call.out, asked, call.kind.read_manifest(call.out))
        return self.steps.model_folder(system.name, seed)

    def _read_predictions(self, system: str, seed: int, file: str) -> list[Prediction]:
        rows = read_json(self.steps.predictions_file(system, seed, file))
        return [Prediction(row["ID"], row["label"], row["scores"]) for row in rows]

    def _read_answers(self, system: System, seed: int, file: str, examples: Sequence[Example]) -> list[LabelPair]:
        predictions = self._read_predictions(system.name, seed, file)
        return [
            LabelPair(example.dictionary, example.long_form or "", prediction.label)
            for example, prediction in zip(examples, predictions, strict=True)
        ]


def spread_evenly(rows: Sequence[_Row], count: int | None) -> list[_Row]:
    """At most `count` rows. Files often come sorted, so their first rows would be no fair sample."""
    if count is None or count >= len(rows):
        return list(rows)
    return [rows[number * len(rows) // count] for number in range(count)]


def _describe(system: System, manifest: Mapping[str, Any], weak: Sequence[Example]) -> dict[str, Any]:
    """A system's entry in results.json, without its runs."""
    entry: dict[str, Any] = {
        "name": system.name,
        "published": system.published,
        "counts": None,
        "labeled_rows": None,
        "uses_weak": bool(weak),
    }
    if manifest:
        counts = manifest["data"]["counts"][TOTAL]
        has_learned = manifest["training"]["steps"] > 0 or "held_out" in manifest
        entry["labeled_rows"] = counts["labeled"] if has_learned else 0
        entry["uses_weak"] = bool(weak or counts["weak"])
        if has_learned and system.trains:
            entry["counts"] = counts
    return entry
