"""Wall time, CPU time and peak memory of a command with all of its processes."""

import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from resource import RUSAGE_CHILDREN, getrusage

import psutil

_SECONDS_BETWEEN_LOOKS = 0.05


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    memory: int
    """The most that the processes held together, as the sum of their resident sizes."""
    allocated: int
    """The same without the pages of mapped files, on Linux."""
    parent_cpu: float
    """The first process's own CPU time while it had others working for it."""


def measure(command: Sequence[object], env: Mapping[str, str] | None = None) -> Cost:
    before, started = getrusage(RUSAGE_CHILDREN), time.perf_counter()
    memory, allocated, busy = 0, 0, []
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=errors, env=env)
        parent = psutil.Process(process.pid)
        family, looks = [parent], 0
        while process.poll() is None:
            with suppress(psutil.Error):
                if looks % 5 == 0:  # listing processes is the dear part
                    family = [parent, *parent.children(recursive=True)]
                sizes = [member.memory_info() for member in family]
                memory = max(memory, sum(size.rss for size in sizes))
                allocated = max(allocated, sum(size.rss - getattr(size, "shared", 0) for size in sizes))
                if family[1:]:
                    busy.append(sum(parent.cpu_times()[:2]))
            looks += 1
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        wall = time.perf_counter() - started
        if process.returncode:
            errors.seek(0)
            raise SystemExit(f"{command} failed:\n{errors.read().decode('utf-8', errors='replace')}")
    after = getrusage(RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Cost(wall, cpu, memory, allocated, busy[-1] - busy[0] if busy else 0.0)
