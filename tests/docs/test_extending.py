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
from runs import Run, write_json, write_text

EXAMPLE = re.compile(r"`(engine/[\w/]+\.py)`[^#]*?```python extension\n(.*?)```", re.DOTALL)
CHOICES = {"plain": {}, "pooling": {"pooling": "max"}, "loss": {"loss": "margin"}, "format": {"format": "glossed"}}
TRAINING = """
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
DOCUMENTS = """
import json
import acrowiki

answers = acrowiki.expand("rule/first", file="talk.srt", dictionaries="terms.json")
findings = acrowiki.audit("talk.srt", ignore="RPM", workers=1).findings
print(json.dumps([[(own.long_form, own.source) for own in answers], [(own.line, own.kind) for own in findings]]))
"""


@pytest.fixture
def extended():
    """Run a script with a copy of acrowiki that has every example, and give the JSON that it prints."""
    shutil.copytree(ROOT / "engine" / "acrowiki", "engine/acrowiki")
    page = (ROOT / "docs" / "extending.md").read_text(encoding="utf-8")
    examples = dict(EXAMPLE.findall(page))
    assert len(examples) == page.count("```python")
    for name, code in examples.items():
        with Path(name).open("a", encoding="utf-8") as file:
            file.write(f"\n\n{code}")

    def run(script, *arguments):
        environment = os.environ | {"PYTHONPATH": str(Path("engine").resolve()), "OMP_NUM_THREADS": "1"}
        command = [sys.executable, "-c", script, json.dumps(arguments)]
        ended = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
        assert ended.returncode == 0, ended.stderr
        return json.loads(ended.stdout)

    return run


def test_the_new_format_source_and_finding_work_together(extended):
    write_json("terms.json", {"CB": ["central bank"]})
    write_text("talk.srt", "1 is a cue, with a CB.\nThe Inland Ferry Office (IFO) limits the RPM of engines.\n")
    answers, findings = extended(DOCUMENTS)
    assert answers[-1] == ["revolutions per minute", "units"]
    assert ["central bank", "dictionary"] not in answers
    assert findings == [[2, "unused"]]


def test_the_examples_for_training_give_the_same_with_speedups_on_and_off(extended, encoder):
    tiny.write_task("task", tiny.rows(4))
    Path("notes.txt").write_text("Did the central bank raise its rates? The central bank kept them low.", "utf-8")
    settings = tiny.FAST | {"dropout": 0, "epochs": 2, "format": "substituted", "pooling": "span", "loss": "softmax"}
    scores = extended(TRAINING, str(encoder("bert")), CHOICES, settings)
    for name, (with_speedups, without) in scores.items():
        assert with_speedups == pytest.approx(without, abs=1e-4), name
        assert (with_speedups == pytest.approx(scores["plain"][0], abs=1e-3)) == (name == "plain")
    fast, plain = Run("weak-True"), Run("weak-False")
    assert (fast.column("sentence"), fast.manifest["drops"]) == (["The CB kept them low."], {"question": 1})
    assert (plain.rows, plain.manifest["drops"]) == (fast.rows, fast.manifest["drops"])
