"""A run's phases: task-adaptive pre-training, fine-tuning, and more of that with pseudo-labels.

Each goes through the one loop, with a checkpoint folder of its own. A phase keeps its last checkpoint until the whole
run ends, so a run that resumes passes through the finished ones without training.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch

from acrowiki.evaluation.confidence import likeliest_meaning
from acrowiki.examples.evidence import Evidence
from acrowiki.examples.example import Example
from acrowiki.model.batches import Batches
from acrowiki.model.checkpoints import Checkpoints, State
from acrowiki.model.encoder import load_masked_model
from acrowiki.model.folder import METRICS
from acrowiki.model.hardware import Hardware
from acrowiki.model.loop import Trainer
from acrowiki.model.objective import FineTuning, Objective
from acrowiki.model.plan import Plan
from acrowiki.model.scorer import Scorer
from acrowiki.model.shortcuts import only_used_embeddings, take_shortcuts
from acrowiki.model.student import MaskedWords
from acrowiki.model.units import Units
from acrowiki.monitor import Monitor
from acrowiki.outputs import WORK

MAIN, ADAPTATION, PSEUDO_LABELS = "main", "adaptation", "pseudo-labels"


class Phases:
    def __init__(self, plan: Plan, hardware: Hardware, monitor: Monitor) -> None:
        self._plan, self._hardware, self._monitor, self._work = plan, hardware, monitor, plan.out / WORK
        self.states: dict[str, State] = {}
        self.pseudo_labels: int | None = None
        self._saved = {
            name: self._checkpoints(name).read_state() if hardware.rank == 0 else State()
            for name in (ADAPTATION, MAIN, PSEUDO_LABELS)
        }
        if started := [name for name, state in self._saved.items() if state.step]:
            phase = f" ({started[-1]})" * (started[-1] != MAIN)
            monitor.notice(f"Resuming from the checkpoint of step {self._saved[started[-1]].step:,}{phase}.")
        elif any(self._work.glob("run-*/*.json")):
            monitor.warning(f"{plan.out}: its unfinished run had other data or settings, so this one starts afresh.")

    def _checkpoints(self, name: str) -> Checkpoints:
        return Checkpoints(self._work / f"run-{self._plan.key}-{name}")

    def _metrics(self, name: str) -> Path:
        """A finished model keeps its own until it is replaced."""
        is_free = name == MAIN and not (self._plan.out / self._plan.kind.manifest).exists()
        return (self._plan.out if is_free else self._work) / METRICS

    def run(self, name: str, objective: Objective, keeps_last: bool) -> None:
        config, trainer = objective.config, Trainer(objective, self._plan.seed, self._hardware)
        units = "pairs" if config.loss == "binary" and name != ADAPTATION else "examples"
        self._monitor.notice(
            f"Schedule:   {trainer.steps:,} steps ({objective.batches.in_an_epoch:,} an epoch) of {config.batch_size} "
            f"{units}, at the rate {config.learning_rate:g}\nMetrics:    {self._metrics(name)}"
        )
        self.states[name] = trainer.run(
            self._checkpoints(name), self._saved[name], self._metrics(name), self._monitor, keeps_last
        )

    def fine_tune(self, scorer: Scorer) -> None:
        config, mixture = self._plan.config, self._plan.mixture
        if config.adaptation_epochs:
            self._adapt(scorer)
        take_shortcuts(scorer, self._hardware.device)
        self._tune(MAIN, scorer, mixture.labeled, keeps_last=bool(mixture.unlabeled or mixture.calibration))
        if mixture.unlabeled and (labeled := self._label(scorer)):
            self._tune(PSEUDO_LABELS, scorer, labeled, keeps_last=bool(mixture.calibration))

    def _adapt(self, scorer: Scorer) -> None:
        plan = self._plan
        self._monitor.notice("Task-adaptive pre-training, on the sentences alone.")
        model = load_masked_model(plan.source, plan.config, self._monitor)
        config = replace(plan.config, epochs=plan.config.adaptation_epochs)
        examples = [*plan.mixture.training, *plan.mixture.unlabeled]
        self.run(ADAPTATION, MaskedWords.on(model, config, examples, plan.seed), keeps_last=True)
        adapted = model.whole.base_model.state_dict()
        scorer.encoder.load_state_dict({name: adapted[name] for name in scorer.encoder.state_dict()})
        self._monitor.notice("Fine-tuning.")

    def _tune(self, name: str, scorer: Scorer, labeled: Sequence[Example], keeps_last: bool) -> None:
        plan, config, mixture = self._plan, self._plan.config, self._plan.mixture
        if name == PSEUDO_LABELS:  # one more epoch, in which the new rows meet as many old ones
            step = max(len(mixture.training) // len(labeled), 1)
            labeled, weak = [*labeled, *mixture.labeled[::step]], mixture.weak[::step]
            config = replace(config, epochs=1)
        else:
            weak = mixture.weak
        inputs = scorer.inputs([*labeled, *weak, *mixture.valid])
        batches = Batches(inputs, Units(inputs, len(labeled), len(weak), config), config, plan.seed)
        torch.default_generator.manual_seed(plan.seed)
        with only_used_embeddings(scorer, inputs):
            scorer.freeze()
            evidence = Evidence(plan.evidence if mixture.valid else [])
            self.run(name, FineTuning(scorer, config, inputs, batches, len(mixture.valid), evidence), keeps_last)

    def _label(self, scorer: Scorer) -> list[Example]:
        """The unlabelled rows of which the model is sure, with its answers. The first process decides."""
        rows, least = self._plan.mixture.unlabeled, self._plan.config.pseudo_labels or 1
        places = [-1] * len(rows)
        if self._hardware.rank == 0:
            inputs, evidence = scorer.to(self._hardware.device).eval().inputs(rows), Evidence(self._plan.evidence)
            for number, row in enumerate(rows):
                self._monitor.progress("Labelling", number, len(rows), "rows")
                place, confidence = likeliest_meaning(row.candidates, scorer.score(inputs, number, evidence), 1)
                places[number] = place if confidence >= least else -1
            self._monitor.progress("Labelling", len(rows), len(rows), "rows")
        scorer.to("cpu")
        chosen = zip(rows, map(int, self._hardware.from_first(places)), strict=True)
        labeled = [replace(row, long_form=row.candidates[place]) for row, place in chosen if place >= 0]
        self.pseudo_labels = len(labeled)
        self._monitor.notice(f"Pseudo-labels: {len(labeled):,} of {len(rows):,} rows reach the confidence {least:g}.")
        return labeled

    def summary(self) -> dict[str, object]:
        """For the manifest. `steps` are those of the main phase."""
        states = self.states
        return {
            "steps": states[MAIN].step,
            "seconds": round(sum(state.seconds for state in states.values()), 1),
            "device": str(self._hardware),
            "best": list(states.values())[-1].best,
            "other_steps": {name: state.step for name, state in states.items() if name != MAIN},
            "pseudo_labels": self.pseudo_labels,
        }

    def metrics(self) -> list[dict[str, object]]:
        named = {name: {} if name == MAIN else {"phase": name} for name in self.states}
        return [{**named[name], **line} for name, state in self.states.items() for line in state.metrics]

    def tidy(self) -> None:
        for run in self._work.glob("run-*"):
            Checkpoints(run).delete()
        (self._work / METRICS).unlink(missing_ok=True)
