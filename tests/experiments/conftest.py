from pathlib import Path

import pytest

import tiny

PIPELINE = """
seeds = [0, 1]

[weak.en]
lang = "en"
dumps = ["dump.xml"]
dictionaries = ["task/diction.json"]
ns = 3

[train]
labeled = ["task/train.json"]
config = "paper"
epochs = 1
learning_rate = 3e-3

[systems.L]

[systems."L+W_2"]
weak = ["en"]
ns = 2
published = { f1 = 50.5, weak_rows = 1234 }

[evaluate]
dev = "task/dev.json"
"""


@pytest.fixture
def run_words(encoder):
    """The pipeline lies in a folder of its own, since its paths start from there."""
    tiny.write_task("study/task", tiny.rows(2))
    tiny.write_task("study/task", tiny.rows(3, seed=1), name="dev.json")
    tiny.write_dump("study/dump.xml", 4)
    Path("study/mine.toml").write_text(PIPELINE, encoding="utf-8")
    return "run", "study/mine.toml", "--set", f"encoder={encoder()}", "--set", "device=cpu"
