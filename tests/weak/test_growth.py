"""Ten times the long forms of one acronym are at most twelve times the work, counted in calls of functions."""

import cProfile
import pstats
import random
from importlib import import_module
from itertools import islice

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from acrowiki.shards import groups, schema
from places import ROOT

SHAPES = "random_words", "shared_words", "numbered", "near_twins", "all_twins"


@pytest.fixture
def calls(monkeypatch, tmp_path):
    """Count the calls that one task of the benchmark makes."""
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    growth = import_module("growth_long_forms")
    rng = random.Random(0)

    def count(task, shape, size):
        folder = tmp_path / str(size)
        folder.mkdir()
        growth.write_inputs(folder, list(islice(growth.SHAPES[shape](rng), size)), rng)
        profile = cProfile.Profile()
        profile.runcall(growth.TASKS[task](folder)[1])
        return pstats.Stats(profile).total_calls

    return count


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("task", "few"), [("weak-data", 30), ("dictionary check", 200)])
def test_work_grows_with_the_long_forms_and_not_with_their_square(calls, task, few, shape):
    calls(task, shape, 5)  # loads what is loaded once
    assert calls(task, shape, 10 * few) <= 12 * calls(task, shape, few)


def test_long_lists_of_candidates_make_small_row_groups_that_read_as_plain_text(build, monkeypatch):
    monkeypatch.setattr(groups, "MOST_TEXTS_IN_A_GROUP", 40)
    long_forms = [f"tide board {number}" for number in range(20)]
    text = " ".join(f"The {long_form} met the sea wall." for long_form in long_forms)
    run = build(text, {"TB": long_forms, "SW": ["sea wall"]}, ns=1)
    assert [row["candidates"] for row in run.rows] == [["sea wall"]] + [long_forms] * 20
    (shard,) = (run.folder / "shards").iterdir()
    assert pq.read_metadata(shard).num_row_groups == 10
    assert pq.read_schema(shard) == schema.EXAMPLES
    assert pq.read_schema(run.folder / "long_forms.parquet") == schema.LONG_FORMS


def test_a_group_may_list_megabytes_of_candidates():
    candidates = [f"the long form with the number {number}" for number in range(100_000)]
    columns = pa.schema([("rank", pa.int32()), ("candidates", pa.list_(pa.string()))])
    (table,) = groups.row_groups([{"rank": 1, "candidates": candidates}], columns, "candidates", most_rows=1)
    assert table["candidates"][0].values.dictionary_decode().to_pylist() == candidates
