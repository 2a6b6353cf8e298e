"""Notices and progress on standard error: a bar on a terminal, and plain lines elsewhere."""

import sys
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from acrowiki.monitor import Monitor

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

_SECONDS_BETWEEN_LINES = 10


def _amount(number: float, unit: str) -> str:
    if unit != "bytes":
        return f"{number:,.0f} {unit}" if number >= 10 or number == int(number) else f"{number:.2f} {unit}"
    size, name = next((pair for pair in ((1e9, "GB"), (1e6, "MB")) if number >= pair[0]), (1e3, "kB"))
    return f"{number / size:,.1f} {name}"


def _duration(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"


@dataclass
class _Task:
    started: float
    first: int
    """What was done before this run, which does not count toward the rate."""
    shown: float
    bar: "TaskID | None" = None

    def describe(self, done: int, total: int | None, unit: str) -> str:
        elapsed = time.monotonic() - self.started
        amount = _amount(done, unit)
        if total not in (None, done):
            amount = f"{amount if unit == 'bytes' else f'{done:,}'} of {_amount(total or 0, unit)}"
        if done <= self.first or elapsed <= 0:
            return amount
        rate = (done - self.first) / elapsed
        text = f"{amount}, {_amount(rate, unit)}/s"
        if done == total:
            return f"{text}, done in {_duration(elapsed)}"
        return f"{text}, {_duration((total - done) / rate)} left" if total else text


class Console(Monitor):
    def __init__(self) -> None:
        self._tasks: dict[str, _Task] = {}
        self._bars: Progress | None = None
        self._warned: set[str] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bars:
            self._bars.stop()
            self._bars = None

    def notice(self, text: str) -> None:
        if self._bars:
            self._bars.console.print(text, markup=False, highlight=False, emoji=False, soft_wrap=True)
        else:
            print(text, file=sys.stderr, flush=True)

    def warning(self, text: str) -> None:
        """Once, although a source may be read twice."""
        if text not in self._warned:
            self._warned.add(text)
            self.notice(f"Warning: {text}")

    def progress(self, task: str, done: int, total: int | None, unit: str, detail: str = "") -> None:
        now = time.monotonic()
        state = self._tasks.setdefault(task, _Task(now, done, now - _SECONDS_BETWEEN_LINES + 1))
        text = state.describe(done, total, unit) + (f", {detail}" if detail else "")
        if done == total:
            if self._bars and state.bar is not None:
                self._bars.remove_task(state.bar)
            del self._tasks[task]
            if not self._tasks:
                self.__exit__()
            self.notice(f"{task}: {text}")
        elif sys.stderr.isatty():
            bars = self._bars or self._start_bars()
            state.bar = bars.add_task(task, text=text) if state.bar is None else state.bar
            bars.update(state.bar, completed=done, total=total, text=text)
        elif now - state.shown >= _SECONDS_BETWEEN_LINES:
            state.shown = now
            self.notice(f"{task}: {text}")

    def _start_bars(self) -> "Progress":
        import rich.console
        from rich.progress import BarColumn, Progress, TextColumn

        self._bars = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(bar_width=24),
            TextColumn("{task.fields[text]}", markup=False),
            console=rich.console.Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
        )
        self._bars.start()
        return self._bars
