"""The local pool.

Workers are plain subprocesses, not `multiprocessing`'s: they never import the caller's script, so a
notebook or a script with no `__main__` guard works, and a worker's death costs only its own task.
"""

import os
import pickle
import queue
import subprocess
import sys
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from typing import Any, TypeVar

from acrowiki.errors import AcrowikiError
from acrowiki.monitor import Monitor

Task = TypeVar("Task")
Result = TypeVar("Result")

_DEATHS_ALLOWED = 3
_PAUSE = 0.1
_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",  # or numpy starts a thread for each core
    # Or glibc hands each block's buffers back to the system, and faults them in again for the next.
    "MALLOC_MMAP_THRESHOLD_": str(16 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(32 << 20),
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",  # bzip2 jumps about in a 3.6 MB table, which huge pages speed up
}
_START = "import sys; sys.path[:] = sys.argv[1:]; from acrowiki.runtime.parallel.worker import serve; serve()"


class OutOfReach(AcrowikiError):
    """A worker does not find the file that its task names."""


def choose_workers(asked: int | None) -> int:
    """One for each core that this process may use, unless a number was asked for."""
    if asked is not None:
        if asked < 1:
            raise AcrowikiError(f"--workers is {asked}, but must be at least 1. Leave it out to use every core.")
        return asked
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Worker:
    """One worker process, and the pipes to it."""

    def __init__(self, setup: bytes) -> None:
        self._setup: bytes | None = setup
        self.process = subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**_ENVIRONMENT, **os.environ},
            start_new_session=True,  # Ctrl-C reaches the parent alone, even while a worker starts
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same, on Windows
        )

    def ask(self, request: bytes) -> tuple[Any, Exception | None]:
        assert self.process.stdin and self.process.stdout
        if self._setup is not None:
            pickle.dump(self._setup, self.process.stdin)
            self._setup = None
        pickle.dump(request, self.process.stdin)
        self.process.stdin.flush()
        answer: tuple[Any, Exception | None] = pickle.load(self.process.stdout)
        return answer

    def release(self) -> None:
        self.process.kill()
        self.process.wait()
        for pipe in self.process.stdin, self.process.stdout:
            with suppress(OSError):
                assert pipe
                pipe.close()


class _Pool:
    """Runs each task on an idle worker, and starts a worker when none is idle."""

    def __init__(self, setup: bytes, size: int, monitor: Monitor) -> None:
        self._setup = setup
        self._monitor = monitor
        self._threads = ThreadPoolExecutor(size)
        self._idle: queue.SimpleQueue[_Worker] = queue.SimpleQueue()
        self._started: list[_Worker] = []
        self._closing = False

    def submit(self, task: object) -> Future[Any]:
        return self._threads.submit(self._run, task)

    def _take_worker(self) -> _Worker:
        with suppress(queue.Empty):
            while (worker := self._idle.get_nowait()).process.poll() is not None:
                worker.release()  # it died with no task, which is not to be held against the next
            return worker
        try:
            self._started.append(worker := _Worker(self._setup))
        except OSError as error:
            raise AcrowikiError(
                f"A worker could not be started ({error.strerror}). Run the same command with fewer --workers."
            ) from None
        if self._closing:
            worker.process.kill()
        return worker

    def _run(self, task: object) -> Any:
        request = pickle.dumps(task, pickle.HIGHEST_PROTOCOL)
        for _ in range(_DEATHS_ALLOWED):
            worker = self._take_worker()
            try:
                result, error = worker.ask(request)
            except (EOFError, OSError, pickle.UnpicklingError):
                worker.release()
                if self._closing:
                    return None
                self._monitor.warning(f"A worker died on {task}. A new worker takes that piece again.")
                continue
            self._idle.put(worker)
            if error:
                raise error
            return result
        raise AcrowikiError(
            f"{task}: {_DEATHS_ALLOWED} workers in a row died on this piece, most likely for lack of memory. "
            "Run the same command with fewer --workers."
        )

    def close(self) -> None:
        self._closing = True
        for worker in self._started:
            worker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._started:
            worker.release()


def run_locally(
    build: Callable[[], Callable[[Task], Result]],
    tasks: Iterable[Task | None],
    workers: int,
    monitor: Monitor,
    in_order: bool = False,
) -> Generator[tuple[Task, Result], None, None]:
    """Each task with its result. Every worker calls `build` once, and gives its tasks to what that returns.

    One worker is this process itself. Close the generator to end the others.
    """
    if workers == 1:
        function = build()
        for task in tasks:
            if task is None:
                time.sleep(_PAUSE)
            else:
                yield task, function(task)
        return
    with closing(_Pool(pickle.dumps(build, pickle.HIGHEST_PROTOCOL), workers, monitor)) as pool:
        yield from keep_busy(pool.submit, tasks, lambda: workers, in_order)


def keep_busy(
    submit: Callable[[Task], Future[Any]],
    tasks: Iterable[Task | None],
    capacity: Callable[[], int],
    in_order: bool = False,
) -> Iterator[tuple[Task, Any]]:
    """Keep `capacity()` tasks running. A None among the tasks means that the next one is not ready yet.

    A task is drawn only when there is room and the caller has taken the results before it, so a task
    can carry what earlier ones found.
    """
    waiting, more = iter(tasks), True
    running: dict[Future[Any], Task] = {}
    while more or running:
        room = capacity()  # asked on every turn, since it raises when no worker is left
        while more and len(running) < room:
            try:
                task = next(waiting)
            except StopIteration:
                task, more = None, False
            if task is None:
                break
            running[submit(task)] = task
        if more and not running:
            time.sleep(_PAUSE)
        awaited = list(running)[: 1 if in_order else None]
        # With no timeout, Windows does not deliver Ctrl-C.
        for future in wait(awaited, timeout=_PAUSE, return_when=FIRST_COMPLETED).done:
            yield running.pop(future), future.result()
