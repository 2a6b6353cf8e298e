"""What runs on a Dask worker. Requests and answers are bytes, so the scheduler needs no acrowiki."""

import pickle
import threading
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from typing import Any

from acrowiki.runtime.code_stamp import code_stamp
from acrowiki.runtime.parallel.worker import outcome_of

_RUNS_KEPT = 4


@dataclass
class _Run:
    """What a worker holds for one client's run."""

    setup: bytes
    idle: list[Callable[[Any], Any]] = field(default_factory=list)
    """A built function serves one thread at a time."""


_runs: dict[str, _Run] = {}
_lock = threading.Lock()


@cache
def edition(modules: tuple[str, ...]) -> str:
    """The version of these modules on this machine. A worker serves only a client that has the same."""
    return f"acrowiki {version('acrowiki')} (code {code_stamp(*modules)})"


def answer(name: str, setup: bytes | None, request: bytes) -> bytes | None:
    """The pickled result and error. None asks for the same again with the run's `setup`, which this worker lacks."""
    with _lock:
        run = _runs.pop(name, None) or (_Run(setup) if setup else None)
        if run is None:
            return None
        _runs[name] = run
        for oldest in list(_runs)[:-_RUNS_KEPT]:  # a client that was killed never says that it has gone
            del _runs[oldest]
        idle = run.idle.pop() if run.idle else None

    def work() -> Any:
        function = idle or pickle.loads(zlib.decompress(run.setup))()
        result = function(pickle.loads(request))
        run.idle.append(function)
        return result

    return pickle.dumps(outcome_of(work), pickle.HIGHEST_PROTOCOL)
