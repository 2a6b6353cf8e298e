"""The training loop.

A step is one batch of `batch_size` units, however many processes and accumulated parts share it. Each part
seeds its own dropout from the step, so a resumed run ends with the weights of an unbroken one, and two
processes with those of one that accumulates two parts. The price is one wait for the device in each step.
"""

import json
import math
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel
from transformers import PreTrainedModel

from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.confidence import best_candidate
from acrowiki.evaluation.metrics import Answer, score
from acrowiki.files import unwritable
from acrowiki.model.checkpoints import Checkpoints, State
from acrowiki.model.hardware import Hardware
from acrowiki.model.objective import Objective
from acrowiki.model.schedule import count_steps, share_of_rate
from acrowiki.model.shortcuts import use_fast_cpu_dropout, use_plain_attention
from acrowiki.model.units import Unit
from acrowiki.monitor import Monitor

_STEPS_BETWEEN_LINES = 50
_FIRST_CHECKPOINT = 10
"""Seconds. From there the interval grows with the run, up to `checkpoint_seconds`."""
_MOMENTS = "exp_avg", "exp_avg_sq"


class Trainer:
    def __init__(self, objective: Objective, seed: int, hardware: Hardware) -> None:
        """It trains the objective's weights that require a gradient."""
        self._objective, self._config, self._seed, self._hardware = objective, objective.config, seed, hardware
        self.steps = count_steps(self._config, objective.batches.in_an_epoch)
        for module in objective.modules() if self._config.gradient_checkpointing else ():
            if (
                isinstance(module, PreTrainedModel)
                and module.base_model is module
                and module.supports_gradient_checkpointing
            ):
                renamed = getattr(module, "activation_checkpointing_enable", None)  # within transformers 5
                (renamed or module.gradient_checkpointing_enable)({"use_reentrant": False})
        if hardware.device.type == "cpu":
            use_fast_cpu_dropout(objective)
            if hardware.bf16:
                use_plain_attention(objective)
        objective.to(hardware.device).train()
        self._weights = {name: weight for name, weight in objective.named_parameters() if weight.requires_grad}
        new = {weight for layer in objective.new_layers() for weight in layer.parameters()}
        rates = {False: self._config.learning_rate, True: self._config.head_learning_rate or self._config.learning_rate}
        groups = [
            {"params": [weight for weight in self._weights.values() if (weight in new) == is_new], "highest": rate}
            for is_new, rate in rates.items()
        ]
        self._optimiser = torch.optim.Adam(groups, fused=True)
        self._model: Any = objective
        if hardware.processes > 1:
            self._model = DistributedDataParallel(objective, gradient_as_bucket_view=True)

    def step(self, number: int, units: list[Unit]) -> torch.Tensor:
        """Learn from one batch, and give this process's share of its mean loss."""
        hardware, own = self._hardware, self._config.accumulation
        parts = np.array_split(np.arange(len(units)), own * hardware.processes)
        # A process with no part still joins the others in averaging gradients, with a loss of zero.
        places = [place for place in range(hardware.rank, len(parts), hardware.processes) if len(parts[place])] or [-1]
        total = torch.zeros((), device=hardware.device)
        for place in places:
            part = [units[unit] for unit in parts[place]] if place >= 0 else units[:1]
            self._reseed(number, max(place, 0))
            with self._model.no_sync() if hardware.processes > 1 and place != places[-1] else nullcontext():
                with hardware.autocast():
                    loss = self._model(part) * (place >= 0) / len(units)
                (loss * hardware.processes).backward()
            total += loss.detach()
        if self._config.clipping:
            torch.nn.utils.clip_grad_norm_(self._weights.values(), self._config.clipping)
        for group in self._optimiser.param_groups:
            group["lr"] = group["highest"] * share_of_rate(self._config, number, self.steps)
        self._optimiser.step()
        self._optimiser.zero_grad()
        return total

    def _reseed(self, step: int, part: int) -> None:
        seed, device = int(np.random.SeedSequence([self._seed, step, part]).generate_state(1)[0]), self._hardware.device
        torch.default_generator.manual_seed(seed)
        if device.type != "cpu":
            getattr(torch, device.type).manual_seed(seed)

    def run(
        self, checkpoints: Checkpoints, state: State, metrics: Path, monitor: Monitor, keeps_last: bool = False
    ) -> State:
        """Train to the end, and leave the best weights, or else the last, in the first process's objective.

        A run that `keeps_last` saves its last step too, for when more work follows.
        """
        config, hardware, size = self._config, self._hardware, self._objective.batches.in_an_epoch
        self._resume(checkpoints, state)
        log, order = _Log(state, metrics if hardware.rank == 0 else None), list[list[Unit]]()
        started = saved = time.monotonic()
        if state.step < self.steps:
            monitor.progress("Training", state.step, self.steps, "steps")
        with _deferred_interrupt() as interrupted:
            while state.step < self.steps:
                epoch, place = divmod(state.step, size)
                order = order if order and place else self._objective.batches.epoch(epoch)
                own_loss, now = self.step(state.step, order[place]), time.monotonic()
                is_due = now - saved >= min(config.checkpoint_seconds, max(_FIRST_CHECKPOINT, (now - started) / 2))
                news = torch.cat([own_loss.view(1), own_loss.new_tensor([interrupted.is_set(), is_due])])
                loss, stops, saves = hardware.total(news).tolist()
                if not math.isfinite(loss):
                    raise AcrowikiError(
                        f"The loss is not a number at step {state.step + 1:,}, so training has diverged. Lower the "
                        f"rate, as with --set learning_rate={config.learning_rate / 10:g}, or --set precision=fp32."
                    )
                state.step += 1
                log.add(loss)
                is_last = state.step == self.steps
                ends_epoch = is_last or place + 1 == size
                detail = f"epoch {epoch + 1} of {-(-self.steps // size)}, loss {log.loss:.4f}"
                monitor.progress("Training", state.step, self.steps, "steps", detail)
                if ends_epoch or stops or saves or state.step % _STEPS_BETWEEN_LINES == 0:
                    scores = self._validate(monitor) if ends_epoch and self._objective.valid else None
                    line = log.write(state.step / size, scores)
                    if scores:
                        self._keep_if_best(line, checkpoints, state, monitor)
                    stops += hardware.total(torch.tensor([float(interrupted.is_set())])).item()
                if stops or (keeps_last if is_last else ends_epoch or saves):
                    self._save(checkpoints, state)
                    saved = time.monotonic()
                if stops:
                    raise KeyboardInterrupt
        self._optimiser.state.clear()
        if hardware.rank == 0 and state.best and state.best["step"] != state.step:
            _copy_into(self._weights, checkpoints.read(state, "best"))
        return state

    def _validate(self, monitor: Monitor) -> dict[str, float]:
        objective, hardware = self._objective, self._hardware
        examples, valid = objective.inputs.examples, objective.valid
        chosen = torch.zeros(len(valid), dtype=torch.long)
        objective.eval()
        for place in range(hardware.rank, len(valid), hardware.processes):
            monitor.progress("Validating", place, len(valid), "rows")
            candidates = examples[valid[place]].candidates
            with hardware.autocast():
                chosen[place] = candidates.index(best_candidate(candidates, objective.logits(valid[place])))
        monitor.progress("Validating", len(valid), len(valid), "rows")
        objective.train()
        answers = [
            Answer(example.dictionary, example.long_form or "", example.candidates[choice])
            for example, choice in zip(examples[valid.start :], hardware.total(chosen).tolist(), strict=True)
        ]
        return asdict(score(answers))

    def _keep_if_best(self, line: dict[str, Any], checkpoints: Checkpoints, state: State, monitor: Monitor) -> None:
        scores = line["valid"]
        is_best = not state.best or scores["f1"] > state.best["valid"]["f1"]
        monitor.notice(
            f"Validation after epoch {line['epoch']:.3g}: F1 {100 * scores['f1']:.2f}, "
            f"accuracy {100 * scores['accuracy']:.2f}" + " (the best so far)" * is_best
        )
        if is_best:
            state.best = line
            if self._hardware.rank == 0:
                checkpoints.write(state, "best", dict(self._weights))

    def _tensors(self) -> dict[str, torch.Tensor]:
        moments = {
            f"{moment}/{name}": self._optimiser.state[weight][moment]
            for name, weight in self._weights.items()
            for moment in _MOMENTS
        }
        return {**self._weights, **moments}

    def _save(self, checkpoints: Checkpoints, state: State) -> None:
        if self._hardware.rank == 0:
            checkpoints.write(state, "last", self._tensors())
            checkpoints.commit(state)
        self._hardware.total(torch.zeros(1)).tolist()  # if another process ended first, torchrun would kill this one

    def _resume(self, checkpoints: Checkpoints, state: State) -> None:
        """Only the first process reads the checkpoint, so the machines need no shared disk."""
        hardware = self._hardware
        state.step = int(hardware.from_first([state.step])[0])
        if not state.step:
            return
        for weight in self._weights.values():
            self._optimiser.state[weight] = {moment: torch.zeros_like(weight) for moment in _MOMENTS}
            self._optimiser.state[weight]["step"] = torch.tensor(float(state.step), device=hardware.device)
        if hardware.rank == 0:
            _copy_into(self._tensors(), checkpoints.read(state, "last"))
        for tensor in self._tensors().values() if hardware.processes > 1 else ():
            dist.broadcast(tensor.detach(), 0)


def _copy_into(tensors: Any, saved: dict[str, torch.Tensor]) -> None:
    for name, tensor in tensors.items():
        tensor.detach().copy_(saved[name])


class _Log:
    """The lines of metrics.jsonl. On resuming, those after the checkpoint are written again."""

    def __init__(self, state: State, path: Path | None) -> None:
        self._state, self._path = state, path
        self._losses: list[float] = []
        self._since = time.monotonic()
        self.loss = math.nan
        """A running mean, for the progress bar."""
        self._put(state.metrics, "w")

    def add(self, loss: float) -> None:
        self._losses.append(loss)
        self.loss = loss if math.isnan(self.loss) else self.loss + (loss - self.loss) / 20

    def write(self, epoch: float, valid: dict[str, float] | None) -> dict[str, Any]:
        state, elapsed = self._state, max(time.monotonic() - self._since, 1e-6)
        state.seconds += elapsed
        line = {
            "step": state.step,
            "epoch": round(epoch, 4),
            "loss": sum(self._losses) / len(self._losses),
            "steps_per_second": round(len(self._losses) / elapsed, 3),
            "seconds": round(state.seconds, 1),
        } | ({"valid": valid} if valid else {})
        state.metrics.append(line)
        self._put([line], "a")
        self._losses, self._since = [], time.monotonic()
        return line

    def _put(self, lines: list[dict[str, Any]], mode: str) -> None:
        try:
            if self._path:
                with self._path.open(mode, encoding="utf-8", newline="\n") as file:
                    file.writelines(json.dumps(line) + "\n" for line in lines)
        except OSError as error:
            raise unwritable(self._path, error) from None


@contextmanager
def _deferred_interrupt() -> Iterator[threading.Event]:
    """Ctrl-C, or a scheduler's SIGTERM, lets the step end and be saved. A second one stops at once."""
    interrupted, first = threading.Event(), 0.0

    def note(*_: object) -> None:
        nonlocal first
        if interrupted.is_set() and time.monotonic() - first > 1:  # a launcher may pass on the same Ctrl-C
            raise KeyboardInterrupt
        first = first or time.monotonic()
        interrupted.set()

    is_main = threading.current_thread() is threading.main_thread()
    before = {number: signal.signal(number, note) for number in (signal.SIGINT, signal.SIGTERM) if is_main}
    try:
        yield interrupted
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
