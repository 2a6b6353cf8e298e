"""The same tasks on a `dask.distributed` cluster.

Nothing is installed on the cluster. A worker that meets a run for the first time asks for its setup,
so workers can join at any moment, and a client that is killed leaves nothing to clean up.
"""

import logging
import pickle
import threading
import time
import uuid
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.monitor import Monitor
from acrowiki.runtime.parallel.pool import OutOfReach, Result, Task, keep_busy
from acrowiki.runtime.parallel.remote import edition

CONNECT_WITHIN = 10.0
WAIT_FOR_WORKERS = 60.0
_RECOUNT_AFTER = 1.0
_RESUME = "The same command goes on from the work that was finished."


@contextmanager
def connect(address: str, modules: tuple[str, ...], monitor: Monitor) -> Iterator["Cluster"]:
    """`modules` do the work, so every worker must have the same code for them and for all that they import."""
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise AcrowikiError(
            "--scheduler needs Dask, which is not installed. In acrowiki's checkout, run pip install '.[dask]', "
            "or leave --scheduler out to use this machine's cores."
        ) from None
    levels = {log: log.level for log in map(logging.getLogger, ("distributed", "distributed.client"))}
    for log in levels:
        log.setLevel(logging.CRITICAL + 1)  # it logs a traceback for each failure that is reported here in words
    try:
        try:
            if not address.strip():  # Dask would start a cluster of its own
                raise ValueError("the address is empty")
            client = distributed.Client(address, timeout=CONNECT_WITHIN, set_as_default=False, name="acrowiki")
        except Exception as error:  # Dask reports a bad address in many ways
            raise AcrowikiError(
                f"{address}: no Dask scheduler answers there ({str(error) or type(error).__name__}). Start one with "
                "`dask scheduler`, and give the address that it prints, such as tcp://127.0.0.1:8786."
            ) from None
        try:
            yield Cluster(client, address, modules, monitor)
        finally:
            with suppress(OSError):
                client.close(timeout=CONNECT_WITHIN)
    finally:
        for log, level in levels.items():
            log.setLevel(level)


def _remote_call(modules: tuple[str, ...]) -> Callable[..., tuple[str, str, bytes | None]]:
    """A local function travels by value, so it can still report from a worker that has no acrowiki."""

    def scan(wanted: str, name: str, setup: bytes | None, request: bytes) -> tuple[str, str, bytes | None]:
        from distributed import get_worker

        address = str(get_worker().address)
        try:
            from acrowiki.runtime.parallel import remote

            found = remote.edition(modules)
        except Exception as error:
            return address, f"no acrowiki that works ({error})", None
        return address, found, remote.answer(name, setup, request) if found == wanted else None

    return scan


def _in_a_thread(call: Callable[[], Result]) -> Future[Result]:
    """Not an executor's thread: one that waits on a closed client would keep the process from ending."""
    future: Future[Result] = Future()

    def work() -> None:
        try:
            future.set_result(call())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return future


class Cluster:
    """A connection to a Dask scheduler, which runs tasks as the local pool does."""

    def __init__(self, client: Any, address: str, modules: tuple[str, ...], monitor: Monitor) -> None:
        self._client = client
        self._address = address
        self._monitor = monitor
        self._edition = edition(modules)
        self._threads: dict[str, int] = {}
        self._counted_at = self._staffed_at = time.monotonic()
        self._has_advised = False
        self._call = _remote_call(modules)
        self._count_workers()
        workers = "1 worker" if len(self._threads) == 1 else f"{len(self._threads):,} workers"
        monitor.notice(f"Cluster:    {address} ({workers})")
        if not self._threads:
            self._report_no_workers()

    def run(
        self, build: Callable[[], Callable[[Task], Result]], tasks: Iterable[Task | None]
    ) -> Generator[tuple[Task, Result], None, None]:
        """As `run_locally`. Dask itself gives the task of a worker that dies to another."""
        setup = zlib.compress(pickle.dumps(build, pickle.HIGHEST_PROTOCOL), 1)
        ask = partial(self._ask, uuid.uuid4().hex, setup)
        yield from keep_busy(lambda task: _in_a_thread(partial(ask, task)), tasks, self._capacity)

    def _count_workers(self) -> None:
        try:
            self._threads = self._client.nthreads(callback_timeout=6 * CONNECT_WITHIN)
        except Exception:
            raise self._lost() from None
        self._counted_at = time.monotonic()
        if max(self._threads.values(), default=1) > 1 and not self._has_advised:
            self._has_advised = True
            self._monitor.warning(
                "A Dask worker has several threads, which share one core for most of this work. "
                "Start workers with --nworkers CORES --nthreads 1."
            )

    def _capacity(self) -> int:
        if time.monotonic() - self._counted_at >= _RECOUNT_AFTER:
            before = self._threads
            self._count_workers()
            for worker in before.keys() - self._threads.keys():
                self._monitor.warning(f"The worker {worker} has gone. Another takes its piece again.")
            if before or self._threads:
                self._staffed_at = self._counted_at
            if before and not self._threads:
                self._report_no_workers()
            if self._counted_at - self._staffed_at > WAIT_FOR_WORKERS:
                raise AcrowikiError(
                    f"{self._address}: the scheduler has had no workers for {WAIT_FOR_WORKERS:.0f} s. Start some with: "
                    f"dask worker {self._address} --nworkers CORES --nthreads 1\n{_RESUME}"
                )
        return max(sum(self._threads.values()), 1)

    def _report_no_workers(self) -> None:
        self._monitor.warning(f"The scheduler has no workers. Waiting up to {WAIT_FOR_WORKERS:.0f} s for one to join.")

    def _lost(self) -> AcrowikiError:
        return AcrowikiError(f"{self._address}: the scheduler has stopped answering. Start it again. {_RESUME}")

    def _ask(self, name: str, setup: bytes, task: object) -> Any:
        request = pickle.dumps(task, pickle.HIGHEST_PROTOCOL)
        worker, found, answer = self._send(task, name, None, request)
        if found == self._edition and answer is None:
            worker, found, answer = self._send(task, name, setup, request, workers=[worker], allow_other_workers=True)
        if answer is None:
            raise AcrowikiError(
                f"The worker {worker} has {found}, and this command is {self._edition}, so their rows could differ. "
                "Install the same version on every machine, and start the workers again."
            )
        result, error = pickle.loads(answer)
        if isinstance(error, OutOfReach):
            raise AcrowikiError(
                f"On the worker {worker}: {error}\nEvery worker must find the same file at the same path. Put the "
                "dump on a shared disk; for a downloaded one, set ACROWIKI_HOME to a folder there."
            )
        if error:
            raise error
        return result

    def _send(self, task: object, *arguments: object, **placement: object) -> tuple[str, str, bytes | None]:
        from distributed import KilledWorker

        try:
            future = self._client.submit(self._call, self._edition, *arguments, pure=False, **placement)
            reply: tuple[str, str, bytes | None] = future.result()
            return reply
        except KilledWorker:
            raise AcrowikiError(
                f"{task}: several workers in a row died on this piece, most likely for lack of memory. "
                f"Raise their --memory-limit. {_RESUME}"
            ) from None
        except Exception as error:
            if self._client.status != "running" or isinstance(error, OSError):
                raise self._lost() from None
            raise AcrowikiError(
                f"{self._address}: the cluster could not run {task} ({type(error).__name__}: {error}). Check that "
                f"every machine has the same versions of Python and Dask. {_RESUME}"
            ) from None
