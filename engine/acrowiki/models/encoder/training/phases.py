"""A run's phases: task-adaptive pre-training, fine-tuning, and more of that with pseudo-labels.

Each goes through the one loop, with a checkpoint folder of its own. A phase keeps its last checkpoint until the whole
run ends, so a run that resumes passes through the finished ones without training.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch

from acrowiki.datasets.example import Example
from acrowiki.evaluation.confidence import likeliest_meaning
from acrowiki.io.outputs.staging import WORK
from acrowiki.models.config import Config
from acrowiki.models.encoder.hardware import Hardware
from acrowiki.models.encoder.network.loading import load_masked_model
from acrowiki.models.encoder.network.scorer import Scorer
from acrowiki.models.encoder.network.scoring import score_all
from acrowiki.models.encoder.speedups import only_used_embeddings, speed_up_scorer
from acrowiki.models.encoder.training.batches import Batches
from acrowiki.models.encoder.training.checkpoints import Checkpoints, Progress
from acrowiki.models.encoder.training.finetuning import FineTuning
from acrowiki.models.encoder.training.loop import Trainer
from acrowiki.models.encoder.training.losses import LOSSES
from acrowiki.models.encoder.training.objective import Objective
from acrowiki.models.encoder.training.pretraining import MaskedWords
from acrowiki.models.encoder.training.sampling import CandidateSampler
from acrowiki.models.folder import METRICS, training_stamp
from acrowiki.models.plan import Plan
from acrowiki.monitor import Monitor

ADAPTATION = "adaptation"
MAIN = "main"
PSEUDO_LABELS = "pseudo-labels"
_PHASES = ADAPTATION, MAIN, PSEUDO_LABELS


class Phases:
    """Runs the phases of one plan, each from its checkpoint if it has one."""

    def __init__(self, plan: Plan, hardware: Hardware, monitor: Monitor) -> None:
        self._plan = plan
        self._hardware = hardware
        self._monitor = monitor
        self._work = plan.out / WORK
        self._finished: dict[str, Progress] = {}
        self._pseudo_labels: int | None = None
        self._states = {name: Progress(code=training_stamp()) for name in _PHASES}
        self.code: str | None = training_stamp()
        """The stamp of the code that trains. None once a checkpoint of other code is part of the run."""
        if hardware.rank == 0:
            self._open_checkpoints()

    def _open_checkpoints(self) -> None:
        out = self._plan.out
        saved = {name: state for name in _PHASES if (state := self._checkpoints(name).read_state())}
        if any(state.code != training_stamp() for state in saved.values()):
            if self._plan.force:
                self._monitor.notice(f"{out}: its checkpoint is the work of other code, so --force starts afresh.")
                self._delete_own_checkpoints()
                return
            self.code = None
            self._monitor.warning(
                f"{out}: its checkpoint is the work of other code, from before an edit or an upgrade. It is resumed, "
                "so the result will be a mixture. To train from the start, add --force."
            )
        self._states |= saved
        if saved:
            name, state = saved.popitem()
            phase = "" if name == MAIN else f" ({name})"
            self._monitor.notice(f"Resuming from the checkpoint of step {state.step:,}{phase}.")
        elif any(self._work.glob("run-*/*.json")) and not self._plan.force:
            self._monitor.warning(
                f"{out}: its unfinished run had other data or settings, so this one starts afresh. That checkpoint "
                f"stays in {self._work}, until its own command or one with --force ends."
            )

    def _checkpoints(self, name: str) -> Checkpoints:
        return Checkpoints(self._work / f"run-{self._plan.key}-{name}")

    def _metrics_file(self, name: str) -> Path:
        """A finished model keeps its own until it is replaced."""
        if name == MAIN and not (self._plan.out / self._plan.kind.manifest).exists():
            return self._plan.out / METRICS
        return self._work / METRICS

    def run(self, name: str, objective: Objective, keeps_last: bool) -> None:
        config = objective.config
        trainer = Trainer(objective, self._plan.seed, self._hardware)
        items = "pairs" if LOSSES[config.loss].takes_pairs and name != ADAPTATION else "examples"
        metrics = self._metrics_file(name)
        self._monitor.notice(
            f"Schedule:   {trainer.steps:,} steps ({objective.batches.in_an_epoch:,} an epoch) of {config.batch_size} "
            f"{items}, at the rate {config.learning_rate:g}\nMetrics:    {metrics}"
        )
        state = self._states[name]
        state.code = self.code
        self._finished[name] = trainer.run(self._checkpoints(name), state, metrics, self._monitor, keeps_last)

    def fine_tune(self, scorer: Scorer) -> None:
        config = self._plan.config
        mixture = self._plan.mixture
        if config.adaptation_epochs:
            self._adapt(scorer)
        speed_up_scorer(scorer, self._hardware.device)
        more_follows = bool(mixture.unlabeled or mixture.calibration or config.has_profiles)
        self._tune(MAIN, scorer, config, mixture.labeled, mixture.weak, more_follows)
        if mixture.unlabeled and (new := self._label(scorer)):
            # One more epoch, in which the new rows meet as many old ones.
            stride = max(len(mixture.training) // len(new), 1)
            labeled = [*new, *mixture.labeled[::stride]]
            config = replace(config, epochs=1)
            self._tune(PSEUDO_LABELS, scorer, config, labeled, mixture.weak[::stride], bool(mixture.calibration))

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

    def _tune(
        self,
        name: str,
        scorer: Scorer,
        config: Config,
        labeled: Sequence[Example],
        weak: Sequence[Example],
        keeps_last: bool,
    ) -> None:
        plan = self._plan
        valid = plan.mixture.valid
        inputs = scorer.inputs([*labeled, *weak, *valid])
        sampler = CandidateSampler(inputs, len(labeled), len(weak), config)
        batches = Batches(inputs, sampler, config.batch_size, plan.seed)
        torch.default_generator.manual_seed(plan.seed)
        with only_used_embeddings(scorer, inputs):
            scorer.freeze()
            self.run(name, FineTuning(scorer, config, batches, len(valid)), keeps_last)

    def _label(self, scorer: Scorer) -> list[Example]:
        """The unlabelled rows of which the model is sure, with its answers. The first process decides."""
        rows = self._plan.mixture.unlabeled
        least = self._plan.config.pseudo_labels or 1
        places = [-1] * len(rows)
        if self._hardware.rank == 0:
            scorer.to(self._hardware.device).eval()
            for number, logits in enumerate(score_all(scorer, rows, "Labelling", self._monitor)):
                meaning = likeliest_meaning(rows[number].candidates, logits, 1)
                if meaning.confidence >= least:
                    places[number] = meaning.place
        scorer.to("cpu")
        chosen = zip(rows, map(int, self._hardware.from_first(places)), strict=True)
        labeled = [replace(row, long_form=row.candidates[place]) for row, place in chosen if place >= 0]
        self._pseudo_labels = len(labeled)
        self._monitor.notice(f"Pseudo-labels: {len(labeled):,} of {len(rows):,} rows reach the confidence {least:g}.")
        return labeled

    def summary(self) -> dict[str, object]:
        """For the manifest. `steps` are those of the main phase."""
        states = self._finished
        return {
            "steps": states[MAIN].step,
            "seconds": round(sum(state.seconds for state in states.values()), 1),
            "device": str(self._hardware),
            "best": list(states.values())[-1].best,
            "other_steps": {name: state.step for name, state in states.items() if name != MAIN},
            "pseudo_labels": self._pseudo_labels,
        }

    def metrics(self) -> list[dict[str, object]]:
        lines: list[dict[str, object]] = []
        for name, state in self._finished.items():
            label = {} if name == MAIN else {"phase": name}
            lines += [label | line for line in state.metrics]
        return lines

    def _delete_own_checkpoints(self) -> None:
        for name in _PHASES:
            self._checkpoints(name).delete()

    def tidy(self) -> None:
        """Once the folder is finished. The checkpoints of other runs go only if that was asked for."""
        self._delete_own_checkpoints()
        if self._plan.force:
            for run in self._work.glob("run-*"):
                Checkpoints(run).delete()
        (self._work / METRICS).unlink(missing_ok=True)
