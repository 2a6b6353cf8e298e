"""Watching a run, and reading what it left."""

import json
import signal
from pathlib import Path

import psutil
import pyarrow.parquet as pq
import pytest

import acrowiki


class Recorder(acrowiki.Monitor):
    def __init__(self):
        self.notices, self.warnings, self.steps, self.workers = [], [], [], set()

    def notice(self, text):
        self.notices.append(text)

    def warning(self, text):
        self.warnings.append(text)

    def progress(self, task, done, total, unit, detail=""):
        self.steps.append((done, total))
        self.workers.update(psutil.Process().children())


class Interrupter(Recorder):
    """Presses Ctrl-C after a step."""

    def __init__(self, step):
        super().__init__()
        self.step = step

    def progress(self, task, done, total, unit, detail=""):
        if (task, done) == ("Training", self.step):
            signal.raise_signal(signal.SIGINT)


def interrupted(train, step, *settings, **options):
    with pytest.raises(KeyboardInterrupt):
        train(*settings, monitor=Interrupter(step), **options)


class Run:
    """A finished folder, read with no help from acrowiki."""

    def __init__(self, folder, monitor=None):
        self.folder, self.monitor = Path(folder), monitor
        self.manifest = json.loads((self.folder / "manifest.json").read_text(encoding="utf-8"))
        shards = sorted((self.folder / "shards").iterdir())
        self.rows = [row for shard in shards for row in _read(shard)]
        self.long_forms = _read(self.folder / "long_forms.parquet")
        for row in self.rows:
            assert row["sentence"][row["start"] : row["end"]] == row["acronym"]

    def column(self, *names):
        """The sorted values of one column, or tuples of several."""
        values = (tuple(row[name] for name in names) for row in self.rows)
        return sorted(value if len(names) > 1 else value[0] for value in values)

    def account(self, long_form):
        """The status, occurrences and rows kept of the one entry with this long form."""
        (entry,) = (entry for entry in self.long_forms if entry["long_form"] == long_form)
        return entry["status"], entry["occurrences"], entry["kept"]


def _read(path):
    with path.open("rb") as file, pq.ParquetFile(file) as parquet:
        return parquet.read().to_pylist()


def snapshot(folder):
    """Every file's content, but for work in progress."""
    files = {path.relative_to(folder): path for path in Path(folder).rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in files.items() if name.parts[0] != ".work"}


def write_json(path, value):
    return write_text(path, json.dumps(value, ensure_ascii=False))


def write_text(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode("utf-8"))
    return path
