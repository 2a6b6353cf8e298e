"""The lines of metrics.jsonl."""

import json
import math
import time
from pathlib import Path
from typing import Any

from acrowiki.io.files import unwritable
from acrowiki.models.encoder.training.checkpoints import Progress

_STEPS_IN_THE_MEAN = 20


class MetricsLog:
    """Keeps them in the run's state, and writes them to a file. On resuming, those after the checkpoint come again."""

    def __init__(self, state: Progress, path: Path | None) -> None:
        self._state = state
        self._path = path
        self._losses: list[float] = []
        self._since = time.monotonic()
        self.loss = math.nan
        """A running mean, for the progress bar."""
        self._put(state.metrics, "w")

    def add(self, loss: float) -> None:
        self._losses.append(loss)
        if math.isnan(self.loss):
            self.loss = loss
        self.loss += (loss - self.loss) / _STEPS_IN_THE_MEAN

    def write(self, epoch: float, valid: dict[str, float] | None) -> dict[str, Any]:
        elapsed = max(time.monotonic() - self._since, 1e-6)
        self._state.seconds += elapsed
        line: dict[str, Any] = {
            "step": self._state.step,
            "epoch": round(epoch, 4),
            "loss": sum(self._losses) / len(self._losses),
            "steps_per_second": round(len(self._losses) / elapsed, 3),
            "seconds": round(self._state.seconds, 1),
        }
        if valid:
            line["valid"] = valid
        self._state.metrics.append(line)
        self._put([line], "a")
        self._losses = []
        self._since = time.monotonic()
        return line

    def _put(self, lines: list[dict[str, Any]], mode: str) -> None:
        if not self._path:
            return
        try:
            with self._path.open(mode, encoding="utf-8", newline="\n") as file:
                file.writelines(json.dumps(line) + "\n" for line in lines)
        except OSError as error:
            raise unwritable(self._path, error) from None
