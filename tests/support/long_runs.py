"""A source of many pieces, and ways to step into a run over it."""

import random
import sys
import time

import psutil

import dumps
from runs import Recorder

TERMS = {
    "CB": ["central bank", "control board", "citizens band"],
    "PA": ["port authority", "public address"],
    "H": ["harbour"],
}
THRESHOLD = 60
"""The harbour passes it early, and the central bank late."""
_WEIGHTS = {"harbour": 60, "central bank": 18, "control board": 9, "port authority": 5, "public address": 2}

ACROWIKI_IN_SMALL_PIECES = [
    sys.executable,
    "-c",
    "from acrowiki.sources import pieces; pieces.SMALLEST = 1000; from acrowiki.cli.main import main; main()",
]


def pages(count=150, first=1):
    made = []
    for number in range(first, first + count):
        rng = random.Random(number)
        forms = rng.choices(list(_WEIGHTS), list(_WEIGHTS.values()), k=3)
        text = " ".join(f"The {form} opened office {rng.randrange(10**6)} that year." for form in forms)
        made.append(dumps.page(number, text + dumps.noise(number, 400)))
    return made


class Stopped(Exception):
    pass


class Meddler(Recorder):
    """Calls `act` once, when this share of the scan, or of another task, is done."""

    def __init__(self, share, act=None, task="Scanning"):
        super().__init__()
        self.share, self.act, self.task, self.has_acted = share, act, task, False

    def progress(self, task, done, total, unit, detail=""):
        super().progress(task, done, total, unit, detail)
        if task == self.task and done and done >= self.share * total and not self.has_acted:
            self.has_acted = True
            if not self.act:
                raise Stopped
            self.act()


def outcome(run):
    """All that may not vary between two runs over the same articles."""
    return run.rows, run.long_forms, run.manifest["counts"], run.manifest["drops"]


def wait_until(condition):
    """The limit only stops a failing test from hanging."""
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
