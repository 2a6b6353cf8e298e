"""The parent's part of a pass over the source: hand out the unfinished pieces as their files arrive.

It does little for each piece and nothing for each page, so that one parent can serve many workers.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import dataclass
from functools import partial
from typing import Generic, Protocol, TypeVar

from acrowiki.monitor import Monitor
from acrowiki.runtime.parallel.pool import Result, run_locally
from acrowiki.sources.inputs import Input, check_input, cut_input, require_unchanged, total_size, workers_for
from acrowiki.sources.pieces import Piece
from acrowiki.weak.scan.ledger import Ledger
from acrowiki.weak.scan.overlap import overlap_error, page_name


@dataclass(frozen=True)
class PieceTask:
    """One piece for a worker, with the number of its input."""

    input: int
    piece: Piece

    def __str__(self) -> str:
        return str(self.piece)


AnyTask = TypeVar("AnyTask", bound=PieceTask)


@dataclass(frozen=True)
class Pass(Generic[AnyTask, Result]):
    """What is done with every piece."""

    name: str
    """For the progress bar."""
    build_worker: Callable[[], Callable[[AnyTask], Result]]
    make_task: Callable[[int, Piece], AnyTask]
    modules: tuple[str, ...]
    """Those that do the work. A cluster's workers must have the same code for them."""


class Supplier(Protocol):
    """What brings the inputs that are not on disk yet. The scan knows no more than this of downloads."""

    def fetching(self, awaited: Sequence[Input]) -> AbstractContextManager[None]:
        """They arrive in the background, until the block ends."""

    def poll(self) -> None:
        """Called often. It reports progress, and raises what went wrong."""

    def arrived(self, awaited: Input) -> Input | None:
        """The input as it is on disk, if it was there at the last `poll`."""


@dataclass(frozen=True)
class Dispatcher:
    """The inputs of a run, and the workers that read them."""

    inputs: list[Input]
    """An awaited one is replaced here once it has arrived."""
    may_overlap: bool
    lang: str
    supplier: Supplier
    workers: int
    scheduler: str | None
    monitor: Monitor

    def results(self, work: Pass[AnyTask, Result], ledger: Ledger) -> Generator[tuple[AnyTask, Result], None, None]:
        """Those of the pieces that the ledger lacks. The caller notes each there before it takes the next."""
        inputs = self.inputs
        unfinished = sorted(set(range(len(inputs))) - ledger.finished_inputs())
        _check_files([inputs[number] for number in unfinished if not inputs[number].is_download], self.may_overlap)
        if ledger.finished:
            self.monitor.notice(f"Resuming: {len(ledger.finished):,} of the pieces were finished by an earlier run.")
        total = total_size(inputs)
        done = ledger.bytes_finished()
        following = _bytes_following(inputs)

        def report() -> None:
            if done != total:
                self.monitor.progress(work.name, done, total, "bytes")

        def tasks() -> Iterator[AnyTask | None]:
            while unfinished:
                number = _take_ready(unfinished, inputs, self.supplier)
                if number is None:
                    yield None
                    continue
                report()
                count = 0
                for piece in cut_input(inputs[number], self.lang, self.monitor, following[number]):
                    count += 1
                    if (number, piece.number) not in ledger.finished:
                        yield work.make_task(number, piece)
                ledger.note_cut(number, count)

        with ExitStack() as stack:
            if self.scheduler is None:
                run = partial(run_locally, workers=workers_for(inputs, self.workers), monitor=self.monitor)
            else:
                from acrowiki.runtime.parallel.cluster import connect

                run = partial(stack.enter_context(connect(self.scheduler, work.modules, self.monitor)).run)
            awaited = [inputs[number] for number in unfinished if inputs[number].is_awaited]
            stack.enter_context(self.supplier.fetching(awaited))
            for task, result in stack.enter_context(closing(run(work.build_worker, tasks()))):
                require_unchanged(inputs[task.input])
                yield task, result
                done += task.piece.weight
                report()
                self.supplier.poll()
        self.monitor.progress(work.name, total or done, total or done, "bytes")


def _bytes_following(inputs: Sequence[Input]) -> list[int]:
    """For each input, the size of those after it."""
    left = sum(entry.size or 0 for entry in inputs)
    following = []
    for entry in inputs:
        left -= entry.size or 0
        following.append(left)
    return following


def _take_ready(unfinished: list[int], inputs: list[Input], supplier: Supplier) -> int | None:
    """Remove from `unfinished` the first input that is on disk, and give its number."""
    supplier.poll()
    for number in unfinished:
        if inputs[number].is_awaited:
            inputs[number] = supplier.arrived(inputs[number]) or inputs[number]
        if not inputs[number].is_awaited:
            unfinished.remove(number)
            return number
    return None


def _check_files(files: Sequence[Input], compare: bool) -> None:
    """A combined file starts as its first part does, so the usual overlap is refused before any work."""
    starts: dict[str, Input] = {}
    for entry in files:
        page = page_name(check_input(entry, compare))
        if page is None:
            continue
        if page in starts:
            raise overlap_error(starts[page].label, entry.label, page)
        starts[page] = entry
