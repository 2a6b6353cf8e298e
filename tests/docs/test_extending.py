"""The examples of docs/extending.md, each appended to its one file in a copy of the package."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tiny
from places import ROOT
from runs import Run

EXAMPLE = re.compile(r"`(engine/[\w/]+\.py)`[^#]*?```python extension\n(.*?)```", re.DOTALL)
CHOICES = {"plain": {}, "pooling": {"pooling": "max"}, "loss": {"loss": "margin"}, "format": {"format": "glossed"}}
SCRIPT = """
import json, sys
import acrowiki

encoder, choices, settings = json.loads(sys.argv[1])
scores = {}
for name, choice in choices.items():
    for speedups in True, False:
        model = acrowiki.train(
            labeled="task/train.json", config="paper", encoder=encoder, device="cpu", out=f"{name}-{speedups}",
            settings=settings | choice | {"speedups": speedups},
        )
        rows = acrowiki.predict(model.folder, "task/train.json")
        scores.setdefault(name, []).append([score for row in rows for score in row.scores.values()])
for prefilter in True, False:
    acrowiki.build_weak_data(
        lang="en", dumps="notes.txt", dictionaries="task/diction.json", prefilter=prefilter, out=f"weak-{prefilter}"
    )
print(json.dumps(scores))
"""


def test_each_example_works_and_gives_the_same_with_speedups_on_and_off(encoder):
    shutil.copytree(ROOT / "engine" / "acrowiki", "engine/acrowiki")
    examples = dict(EXAMPLE.findall((ROOT / "docs" / "extending.md").read_text(encoding="utf-8")))
    assert sorted(Path(name).stem for name in examples) == ["drops", "formats", "losses", "poolings"]
    for name, code in examples.items():
        with Path(name).open("a", encoding="utf-8") as file:
            file.write(f"\n\n{code}")
    tiny.write_task("task", tiny.rows(4))
    Path("notes.txt").write_text("Did the central bank raise its rates? The central bank kept them low.", "utf-8")
    settings = tiny.FAST | {"dropout": 0, "epochs": 2, "format": "substituted", "pooling": "span", "loss": "softmax"}
    command = [sys.executable, "-c", SCRIPT, json.dumps([str(encoder("bert")), CHOICES, settings])]
    environment = os.environ | {"PYTHONPATH": str(Path("engine").resolve()), "OMP_NUM_THREADS": "1"}
    ended = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    assert ended.returncode == 0, ended.stderr

    scores = json.loads(ended.stdout)
    for name, (with_speedups, without) in scores.items():
        assert with_speedups == pytest.approx(without, abs=1e-4), name
        assert (with_speedups == pytest.approx(scores["plain"][0], abs=1e-3)) == (name == "plain")
    fast, plain = Run("weak-True"), Run("weak-False")
    assert (fast.column("sentence"), fast.manifest["drops"]) == (["The CB kept them low."], {"question": 1})
    assert (plain.rows, plain.manifest["drops"]) == (fast.rows, fast.manifest["drops"])
