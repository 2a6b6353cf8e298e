"""The pipeline `gladis`, on a stand-in for the benchmark's folders."""

import json
from pathlib import Path

import pytest

import acrowiki
from runs import Recorder, write_json, write_text
from tiny_causal import tiny_causal

BOARD, BOLT = "Harbour Safety Board", "high-strength bolt"


@pytest.fixture(autouse=True)
def benchmark_files():
    """The board is listed second but is commoner, and one label is not listed."""
    rows = [
        {"index": 0, "short_term": "HSB", "long_term": label, "tokens": [word, "__ABB__", "."]}
        for word, label in [("the", BOARD), ("our", BOARD), ("one", BOLT), ("a", "hot soup bowl")]
    ]
    for name in "uad", "sciad", "bio_umls":
        write_json(f"GLADIS/evaluation/dict/{name}_dict.json", {"HSB": [[BOLT, 1], [BOARD, 5]]})
        write_text(f"GLADIS/evaluation/test_set/{name}_test.json", "\n".join(map(json.dumps, rows)))


def test_the_rules_stand_beside_the_published_scores():
    printed = str(acrowiki.run_pipeline("gladis", settings={"only": "first,frequent"}))
    lines = [" ".join(line.split()) for line in printed.splitlines()]
    start = lines.index("Accuracy UAD SciAD Bio-UMLS")
    assert lines[start + 1 : start + 12] == [
        "(our rows) 4 4 4",
        "first 25.00 25.00 25.00",
        "frequent 50.00 50.00 50.00",
        "AcroBERT (published) 93.70 72.00 65.30",
        "",
        "Mean of the long forms' F1 UAD SciAD Bio-UMLS",
        "(our rows) 4 4 4",
        "first 13.33 13.33 13.33",  # the bolt has 2/5, and the other two have 0
        "frequent 22.22 22.22 22.22",  # the board has 2/3
        "AcroBERT (published) 88.80 58.00 67.50",
        "",
    ]
    assert "of the files that were given" in printed


def test_general_answers_as_predict_does_with_and_without_counts_and_only_once():
    language_model = str(tiny_causal(Path("tiny")))
    settings = {"language_model": language_model, "evaluate": "UAD", "limit": 2, "device": "cpu"}
    acrowiki.run_pipeline("gladis", settings=settings)
    scores = {}
    for system, counts in ("general", False), ("general+counts", True):
        rows = json.loads(Path("runs/gladis/predictions", system, "seed-0/UAD.json").read_bytes())
        source = "GLADIS/evaluation/test_set/uad_test.json"
        direct = acrowiki.predict("general", source, language_model=language_model, counts=counts, device="cpu")
        assert [row["ID"] for row in rows] == ["1", "3"]
        assert [row["scores"] for row in rows] == [pytest.approx(row.scores, abs=1e-4) for row in direct[::2]]
        scores[system] = rows[0]["scores"][BOARD]
    assert scores["general+counts"] > scores["general"]
    monitor = Recorder()
    acrowiki.run_pipeline("gladis", settings=settings | {"only": "general+counts"}, monitor=monitor)
    assert sum("is already predicted" in notice for notice in monitor.notices) == 1


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"counts": False}, "system frequent: there is nothing to count for UAD"),
        ({"published_scores": {"Other": {"UDA": {"accuracy": 1}}}}, "no evaluated file 'UDA'"),
        ({"published_scores": {"Other": {"UAD": {"f2": 1}}}}, "must be a table for each system"),
    ],
)
def test_mistakes_are_named(settings, message):
    with pytest.raises(acrowiki.AcrowikiError, match=message):
        acrowiki.run_pipeline("gladis", settings={"only": "frequent"} | settings)
