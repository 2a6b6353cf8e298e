"""The training loop.

A step is one batch of `batch_size` items, however many processes and accumulated parts share it. Each part
seeds its own dropout from the step, so a resumed run ends with the weights of an unbroken one, and two
processes with those of one that accumulates two parts. The price is one wait for the device in each step.
"""

import math
import signal
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import torch

from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.confidence import best_candidate
from acrowiki.evaluation.metrics import LabelPair, score
from acrowiki.models.encoder.hardware import Hardware, to_device, without_cudnn_attention
from acrowiki.models.encoder.speedups import speed_up_training
from acrowiki.models.encoder.training.checkpoints import Checkpoints, Progress
from acrowiki.models.encoder.training.metrics import MetricsLog
from acrowiki.models.encoder.training.objective import Objective
from acrowiki.models.encoder.training.parallel import share_model, trained_weights
from acrowiki.models.encoder.training.sampling import TrainingItem
from acrowiki.models.encoder.training.schedule import count_steps, share_of_rate
from acrowiki.monitor import Monitor, counting

_STEPS_BETWEEN_LINES = 50
_FIRST_CHECKPOINT = 10
"""Seconds. From there the interval grows with the run, up to `checkpoint_seconds`."""
_MOMENTS = "exp_avg", "exp_avg_sq"


class Trainer:
    """Trains those weights of an objective that require a gradient."""

    def __init__(self, objective: Objective, seed: int, hardware: Hardware) -> None:
        self._objective = objective
        self._config = objective.config
        self._seed = seed
        self._hardware = hardware
        self.steps = count_steps(self._config, objective.batches.in_an_epoch)
        for encoder in objective.encoders():
            self._prepare(encoder)
        self._model = share_model(objective.train(), hardware)
        self._weights = trained_weights(self._model.trained)
        self._optimiser = self._new_optimiser()

    def _prepare(self, encoder: Any) -> None:
        if self._config.gradient_checkpointing:
            if not encoder.supports_gradient_checkpointing:
                raise AcrowikiError(
                    f"An encoder of the type {encoder.config.model_type!r} has no gradient checkpointing. Use "
                    "--set gradient_checkpointing=false, and raise accumulation to save memory."
                )
            renamed = getattr(encoder, "activation_checkpointing_enable", None)  # within transformers 5
            (renamed or encoder.gradient_checkpointing_enable)({"use_reentrant": False})
        if self._hardware.device.type == "mps" and self._config.dropout:
            encoder.set_attn_implementation("eager")  # there, fused attention refuses dropout in frozen layers
        speed_up_training(encoder, self._config, self._hardware)

    def _new_optimiser(self) -> torch.optim.Adam:
        in_head = {weight for layer in self._model.trained.new_layers() for weight in layer.parameters()}
        old = [weight for weight in self._weights.values() if weight not in in_head]
        new = [weight for weight in self._weights.values() if weight in in_head]
        rate = self._config.learning_rate
        groups = [{"params": old, "highest": rate}, {"params": new, "highest": self._config.head_learning_rate or rate}]
        return torch.optim.Adam(groups, fused=True)

    def step(self, number: int, items: list[TrainingItem]) -> torch.Tensor:
        """Learn from one batch, and give this process's share of its mean loss."""
        hardware = self._hardware
        parts = np.array_split(np.arange(len(items)), self._config.accumulation * hardware.processes)
        turns = [first for first in range(0, len(parts), hardware.processes) if len(parts[first])]
        total = torch.zeros((), device=hardware.device)
        for first in turns:
            place = first + hardware.rank
            self._reseed(number, place)
            part = [items[item] for item in parts[place]]
            if part:
                total += self._backward(part, len(items), is_last=first == turns[-1])
            else:  # it still takes its turn with the others, with a loss of zero
                self._backward(items[:1], math.inf, is_last=first == turns[-1])
        if self._config.clipping:
            torch.nn.utils.clip_grad_norm_(self._weights.values(), self._config.clipping)
        for group in self._optimiser.param_groups:
            group["lr"] = group["highest"] * share_of_rate(self._config, number, self.steps)
        self._optimiser.step()
        self._optimiser.zero_grad()
        return total

    def _backward(self, part: list[TrainingItem], divisor: float, is_last: bool) -> torch.Tensor:
        """After the last part, the processes have averaged their gradients."""
        with nullcontext() if is_last else self._model.accumulating(), without_cudnn_attention(self._config):
            with self._hardware.autocast():
                loss: torch.Tensor = self._model.loss_of(part) / divisor
            torch.autograd.backward(loss * self._hardware.processes)
        return loss.detach()

    def _reseed(self, step: int, part: int) -> None:
        seed = int(np.random.SeedSequence([self._seed, step, part]).generate_state(1)[0])
        torch.default_generator.manual_seed(seed)
        if self._hardware.device.type != "cpu":
            getattr(torch, self._hardware.device.type).manual_seed(seed)

    def run(
        self, checkpoints: Checkpoints, state: Progress, metrics: Path, monitor: Monitor, keeps_last: bool = False
    ) -> Progress:
        """Train to the end, and leave the best weights, or else the last, in the first process's objective.

        A run that `keeps_last` saves its last step too, for when more work follows.
        """
        is_first_process = self._hardware.rank == 0
        in_an_epoch = self._objective.batches.in_an_epoch
        epochs = -(-self.steps // in_an_epoch)
        self._resume(checkpoints, state)
        log = MetricsLog(state, metrics if is_first_process else None)
        batches = self._objective.batches.from_step(state.step)
        started = saved = time.monotonic()
        if state.step < self.steps:
            monitor.progress("Training", state.step, self.steps, "steps")
        with _deferred_interrupt() as interrupted:
            while state.step < self.steps:
                epoch = state.step // in_an_epoch + 1
                own_loss = self.step(state.step, next(batches))
                is_due = self._is_checkpoint_due(started, saved)
                loss, stops, saves = self._agree(own_loss, interrupted.is_set(), is_due)
                state.step += 1
                self._require_finite(loss, state.step)
                log.add(loss)
                detail = f"epoch {epoch} of {epochs}, loss {log.loss:.4f}"
                monitor.progress("Training", state.step, self.steps, "steps", detail)

                is_last = state.step == self.steps
                ends_epoch = is_last or state.step % in_an_epoch == 0
                if ends_epoch or stops or saves or state.step % _STEPS_BETWEEN_LINES == 0:
                    scores = self._validate(monitor) if ends_epoch and self._objective.valid else None
                    line = log.write(state.step / in_an_epoch, scores)
                    if scores:
                        self._keep_if_best(line, checkpoints, state, monitor)
                    stops += self._hardware.total(torch.tensor([float(interrupted.is_set())])).item()
                wants_checkpoint = keeps_last if is_last else ends_epoch or saves
                if stops or wants_checkpoint:
                    self._save(checkpoints, state)
                    saved = time.monotonic()
                if stops:
                    raise KeyboardInterrupt
        self._optimiser.state.clear()
        self._model.update_objective()
        if is_first_process and state.best and state.best["step"] != state.step:
            checkpoints.read_into(trained_weights(self._objective), state, "best")
        return state

    def _is_checkpoint_due(self, started: float, saved: float) -> bool:
        now = time.monotonic()
        interval = max(_FIRST_CHECKPOINT, (now - started) / 2)
        return now - saved >= min(self._config.checkpoint_seconds, interval)

    def _agree(self, loss: torch.Tensor, *flags: bool) -> list[float]:
        """The sums over all processes. This is the step's one wait for the device."""
        own = torch.cat([loss.view(1), to_device(torch.tensor(flags, dtype=loss.dtype), loss.device)])
        return self._hardware.total(own).tolist()

    def _require_finite(self, loss: float, step: int) -> None:
        if not math.isfinite(loss):
            raise AcrowikiError(
                f"The loss is not a number at step {step:,}, so training has diverged. Lower the rate, as with "
                f"--set learning_rate={self._config.learning_rate / 10:g}, or --set precision=fp32."
            )

    def _validate(self, monitor: Monitor) -> dict[str, float]:
        objective = self._objective
        examples = objective.inputs.examples
        own = objective.valid[self._hardware.rank :: self._hardware.processes]
        chosen = torch.zeros(len(objective.valid), dtype=torch.long)
        objective.eval()
        with self._model.objective_on_device(), self._hardware.autocast():
            for number, logits in zip(
                own, counting(objective.logits(own), len(own), "Validating", monitor), strict=True
            ):
                candidates = examples[number].candidates
                chosen[number - objective.valid.start] = candidates.index(best_candidate(candidates, logits))
        objective.train()
        choices = self._hardware.total(chosen).tolist()
        answers = [
            LabelPair(example.dictionary, example.long_form or "", example.candidates[choice])
            for example, choice in zip(examples[objective.valid.start :], choices, strict=True)
        ]
        return asdict(score(answers))

    def _keep_if_best(self, line: dict[str, Any], checkpoints: Checkpoints, state: Progress, monitor: Monitor) -> None:
        scores = line["valid"]
        notice = (
            f"Validation after epoch {line['epoch']:.3g}: F1 {100 * scores['f1']:.2f}, "
            f"accuracy {100 * scores['accuracy']:.2f}"
        )
        if state.best and scores["f1"] <= state.best["valid"]["f1"]:
            monitor.notice(notice)
            return
        monitor.notice(f"{notice} (the best so far)")
        state.best = line
        if self._hardware.rank == 0:
            checkpoints.write(state, "best", trained_weights(self._objective))

    def _tensors(self, step: int) -> Mapping[str, torch.Tensor]:
        """The weights, and Adam's moments. Those start from zero for a weight that has had no gradient here."""
        tensors: dict[str, torch.Tensor] = dict(self._weights)
        for name, weight in self._weights.items():
            adam = self._optimiser.state[weight]
            if not adam:
                adam |= {moment: torch.zeros_like(weight) for moment in _MOMENTS}
                adam["step"] = torch.tensor(float(step), device=weight.device)
            tensors |= {f"{moment}/{name}": adam[moment] for moment in _MOMENTS}
        return tensors

    def _save(self, checkpoints: Checkpoints, state: Progress) -> None:
        tensors = self._model.gather(self._tensors(state.step))
        if self._hardware.rank == 0:
            checkpoints.write(state, "last", tensors)
            checkpoints.commit(state)
        self._hardware.total(torch.zeros(1)).tolist()  # if another process ended first, torchrun would kill this one

    def _resume(self, checkpoints: Checkpoints, state: Progress) -> None:
        """Only the first process reads the checkpoint, so the machines need no shared disk."""
        state.step = int(self._hardware.from_first([state.step])[0])
        if state.step:
            self._model.fill(self._tensors(state.step), lambda wholes: checkpoints.read_into(wholes, state, "last"))


@contextmanager
def _deferred_interrupt() -> Iterator[threading.Event]:
    """Ctrl-C, or a scheduler's SIGTERM, lets the step end and be saved. A second one stops at once."""
    interrupted = threading.Event()
    first = 0.0

    def note(*_: object) -> None:
        nonlocal first
        if interrupted.is_set() and time.monotonic() - first > 1:  # a launcher may pass on the same Ctrl-C
            raise KeyboardInterrupt
        first = first or time.monotonic()
        interrupted.set()

    handlers = {}
    if threading.current_thread() is threading.main_thread():
        handlers = {number: signal.signal(number, note) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield interrupted
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
