"""The CPU time until the first step of training on many weak rows, beside another checkout's.

docs/results.md gives the method. This file also runs under the other checkout, so it uses only public names.
"""

import argparse
import hashlib
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import acrowiki

_ROWS_IN_AN_ARTICLE = 3


class _Stopwatch(acrowiki.Monitor):
    """Notes the process's CPU time when the first step ends, and then interrupts the run."""

    seconds = 0.0

    def progress(self, task: str, done: int, total: int | None, unit: str, detail: str = "") -> None:
        if task == "Training" and done == 1:
            self.seconds = time.process_time()
            signal.raise_signal(signal.SIGINT)


def grow(weak: Path, size: int, grown: Path) -> None:
    """So many rows, shared among all the long forms of the dictionary. Each is a real sentence with another acronym
    in its place, and a number that makes it distinct."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    manifest = json.loads((weak / "manifest.json").read_text(encoding="utf-8"))
    real = pq.read_table(weak / "shards")
    models = real.to_pylist()
    entries = pq.read_table(weak / "long_forms.parquet", columns=["dictionary", "acronym", "long_form"]).to_pylist()
    rng = random.Random(0)
    rows = []
    for number in range(size):
        rank, place = divmod(number, len(entries))
        entry = entries[place]
        model = rng.choice(models)
        before = model["sentence"][: model["start"]]
        after = model["sentence"][model["end"] :]
        article = hashlib.blake2b(b"%d" % (number // _ROWS_IN_AN_ARTICLE), digest_size=8).hexdigest()
        own = {
            "id": f"{article}-{number}",
            "sentence": f"{before}{entry['acronym']}{after} ({number})",
            "end": model["start"] + len(entry["acronym"]),
            "rank": rank + 1,
        }
        rows.append(model | entry | own)
    rows.sort(key=lambda row: (row["dictionary"], row["acronym"], row["long_form"]))
    shard = grown / "shards" / "part-00000.parquet"
    shard.parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(pa.Table.from_pylist(rows, real.schema), shard, compression="zstd")
    shutil.copy(weak / "long_forms.parquet", grown)
    manifest["settings"]["ns"] = -(-size // len(entries))
    manifest["counts"]["rows"] = size
    manifest["shards"] = [{"file": f"shards/{shard.name}", "rows": size, "bytes": shard.stat().st_size}]
    tables = manifest["shards"][0]["file"], "long_forms.parquet"
    manifest["files"] = {name: hashlib.sha256((grown / name).read_bytes()).hexdigest() for name in tables}
    (grown / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def train_briefly(weak: Path) -> float:
    stopwatch = _Stopwatch()
    with tempfile.TemporaryDirectory() as out, suppress(KeyboardInterrupt):
        acrowiki.train(weak=weak, config="cpu", device="cpu", out=out, monitor=stopwatch)
    return stopwatch.seconds


def first_step(checkout: Path, weak: Path) -> float:
    """Its CPU seconds, in a new process that imports acrowiki from that checkout."""
    command = [sys.executable, __file__, "--only-train", "--weak", str(weak)]
    env = os.environ | {"PYTHONPATH": str(checkout / "engine")}
    return float(subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weak", type=Path, required=True, help="a folder of weak data, whose rows are varied")
    parser.add_argument("--peer", type=Path, help="another checkout of acrowiki")
    parser.add_argument("--rows", type=int, default=500_000)
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "acrowiki-first-step"))
    parser.add_argument("--only-train", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.only_train:
        print(train_briefly(options.weak))
        return
    manifest = options.weak / "manifest.json"
    if not manifest.is_file():
        parser.error(f"{options.weak}: not a folder of weak data. Make one with: make weak-data")
    if options.peer and not (options.peer / "engine" / "acrowiki").is_dir():
        parser.error(f"{options.peer}: not a checkout of acrowiki. Make one with: git worktree add FOLDER COMMIT")
    grown = options.cache / f"{hashlib.sha256(manifest.read_bytes()).hexdigest()[:8]}-{options.rows}"
    if not (grown / "manifest.json").is_file():
        grow(options.weak, options.rows, grown)

    ours = first_step(Path(__file__).resolve().parents[1], grown)
    print(f"| On {options.rows:,} weak rows | CPU seconds |\n|---|---|\n| This checkout | {ours:.1f} |")
    if options.peer:
        theirs = first_step(options.peer, grown)
        print(f"| The peer | {theirs:.1f} |\n| Ours / the peer's | {ours / theirs:.2f} |")


if __name__ == "__main__":
    main()
