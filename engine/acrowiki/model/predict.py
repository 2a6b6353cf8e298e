"""`predict`: a model's long form for each row of a file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.confidence import best_candidate
from acrowiki.evaluation.rules import FREQUENT, Rule, choose_rule, is_rule
from acrowiki.examples.evidence import Evidence
from acrowiki.examples.example import Example, distinct
from acrowiki.examples.read import read_labelled, read_questions, read_shards
from acrowiki.examples.records import locate, locate_one
from acrowiki.examples.shelf import Shelf
from acrowiki.files import StrPath, as_list, check_target, write_json
from acrowiki.model.folder import OpenedModel, needing_torch, open_model
from acrowiki.monitor import Monitor

if TYPE_CHECKING:
    from acrowiki.model.scorer import Scorer
    from acrowiki.model.trunk import Trunk


@dataclass(frozen=True)
class Prediction:
    id: str | int
    label: str
    scores: Mapping[str, float]
    """From 0 to 1, for each candidate."""


def predict(
    model: StrPath,
    source: StrPath,
    *,
    dictionaries: StrPath | Sequence[StrPath] = (),
    weak: StrPath | Sequence[StrPath] = (),
    labeled: StrPath | Sequence[StrPath] = (),
    out: StrPath | None = None,
    scores: bool = False,
    device: str | None = None,
    monitor: Monitor | None = None,
) -> list[Prediction]:
    """The answer for each row of `source`. `out` gets the shared task's submission, with `scores` on request.

    `model` is a folder or a rule. `weak` is further evidence for a model; `rule/frequent` counts it and `labeled`.
    """
    monitor = monitor or Monitor()
    opened, path = None if is_rule(model) else open_model(model), locate_one(source)
    folders, files = [Path(entry).expanduser() for entry in as_list(weak)], as_list(labeled)
    _check_options(opened, str(model), folders, files)
    shelf = Shelf(opened.trained_on.dictionaries if opened else ())
    carried = [entry for folder in folders for entry in shelf.add_carried(folder).values()]
    given = shelf.load(as_list(dictionaries), monitor)
    known = [row for file in files for each in locate(file) for row in read_labelled(each, shelf, given, monitor)]
    examples = read_questions(path, shelf, given, monitor, carried)
    target = None if out is None else Path(out).expanduser()
    if target:
        inputs = [path, path.with_name("diction.json") if path.is_file() else path]
        inputs += map(Path, [*as_list(dictionaries), *files])
        check_target(target, [*inputs, *(opened.folder.iterdir() if opened else ())], "--out", "output.json")
    if opened:
        evidence = [row for folder in folders for row in read_shards(folder, shelf)]
        predictions = Predictor(opened, evidence, device, monitor).predict(examples)
    else:
        predictions = apply_rule(choose_rule(str(model), known, folders), examples)
    if target:
        write_submission(predictions, target, scores)
    return predictions


def _check_options(model: OpenedModel | None, name: str, weak: Sequence[Path], labeled: Sequence[StrPath]) -> None:
    if labeled and (model or name != FREQUENT):
        raise AcrowikiError(f"--labeled is only for {FREQUENT}. To teach a model more, use train with --init.")
    if model:
        check_evidence(model, weak)
    if weak and not model and name != FREQUENT:
        raise AcrowikiError(f"{name} does not read --weak. Leave that out, or use {FREQUENT} or a model.")


def check_evidence(model: OpenedModel, weak: Sequence[Path]) -> None:
    if weak and not model.config.evidence:
        raise AcrowikiError(
            f"{model.folder}: it was trained with evidence = 0, so it does not read --weak. Leave that out, or "
            "train with --config cpu or gpu."
        )


def write_submission(predictions: Sequence[Prediction], path: Path, scores: bool) -> None:
    rows = [{"ID": row.id, "label": row.label} | ({"scores": row.scores} if scores else {}) for row in predictions]
    write_json(path, rows)


def apply_rule(rule: Rule, examples: Sequence[Example]) -> list[Prediction]:
    found = [dict(zip(example.candidates, rule(example), strict=True)) for example in examples]
    return [Prediction(row.id, max(own, key=own.__getitem__), own) for row, own in zip(examples, found, strict=True)]


class Predictor:
    """A model with its evidence. torch and the weights are loaded when they are first needed."""

    def __init__(
        self,
        model: OpenedModel,
        weak: Sequence[Example],
        device: str | None,
        monitor: Monitor,
        trunk: "Trunk | None" = None,
    ) -> None:
        """`weak` is evidence, beside the rows that the model carries."""
        self._model, self._device, self._monitor, self._trunk = model, device, monitor, trunk
        self.evidence = distinct([*model.evidence(), *weak])

    def identity(self) -> object:
        """All that decides its answers."""
        return self._model.manifest["files"], self._model.config, self.evidence

    @cached_property
    def _loaded(self) -> tuple["Scorer", Evidence]:
        with needing_torch():
            from acrowiki.model.hardware import Hardware, choose_device
            from acrowiki.model.scorer import Scorer
            from acrowiki.model.shortcuts import skip_unread_tokens

        hardware, config = Hardware(choose_device(self._device), bf16=False), self._model.config
        self._monitor.notice(f"Device: {hardware}")
        scorer = Scorer(str(self._model.folder), config, is_trained=True).to(hardware.device).eval()
        if hardware.device.type == "cpu" and config.pooling != "first":
            skip_unread_tokens(scorer)
        if hardware.device.type == "cpu" and self._trunk and config.trained_layers:
            self._trunk.serve(scorer.encoder, config.trained_layers)
        return scorer, Evidence(self.evidence)

    def logits(self, examples: Sequence[Example]) -> Iterator[list[float]]:
        with needing_torch():
            from acrowiki.model.hardware import explaining_memory

        with explaining_memory("Use --device cpu, or a device with more."):
            scorer, evidence = self._loaded
            inputs = scorer.inputs(examples)
            for number in range(len(examples)):
                yield scorer.score(inputs, number, evidence)

    def predict(self, examples: Sequence[Example]) -> list[Prediction]:
        predictions: list[Prediction] = []
        for example, logits in zip(examples, self.logits(examples), strict=True):
            self._monitor.progress("Predicting", len(predictions), len(examples), "rows")
            scores = dict(zip(example.candidates, self._loaded[0].probabilities(logits), strict=True))
            predictions.append(Prediction(example.id, best_candidate(example.candidates, logits), scores))
        self._monitor.progress("Predicting", len(examples), len(examples), "rows")
        return predictions
