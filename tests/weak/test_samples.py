"""The starter dictionaries and sample dumps, which make the first command work offline."""

from collections import defaultdict
from importlib import resources
from pathlib import Path

import pytest

import acrowiki
from runs import Recorder, Run


@pytest.fixture(scope="module", params=["en", "fr", "es", "de", "it"])
def sample(request, tmp_path_factory):
    monitor = Recorder()
    data = acrowiki.build_weak_data(
        lang=request.param,
        dumps="sample",
        recipe="paper",
        out=tmp_path_factory.mktemp("sample"),
        monitor=monitor,
    )
    return Run(data.folder, monitor)


def test_a_starter_dictionary_has_100_ambiguous_acronyms(sample):
    meanings = defaultdict(int)
    for entry in sample.long_forms:
        meanings[entry["acronym"]] += not entry["twins"]
    assert sum(number >= 2 for number in meanings.values()) >= 100
    assert set(sample.column("dictionary")) == {f"starter/{sample.manifest['settings']['lang']}"}


def test_a_sample_gives_150_rows_and_no_warning(sample):
    assert len(sample.rows) >= 150
    assert sample.monitor.warnings == []


def test_a_sample_has_the_shape_of_a_dump(sample):
    counts = sample.manifest["counts"]
    assert counts["articles"] >= 35
    assert counts["redirects"] > 0
    assert counts["other_namespaces"] > 0


def test_a_sample_is_not_presented_as_wikipedias(sample):
    xml = resources.files("acrowiki.pipelines") / "samples" / f"{sample.manifest['settings']['lang']}.xml"
    assert "not Wikipedia's" in xml.read_text(encoding="utf-8")[:1000]
    assert "not Wikipedia's" in sample.monitor.notices[0]
    assert "not Wikipedia's" in (sample.folder / "README.md").read_text(encoding="utf-8")
    assert [entry["sample"] for entry in sample.manifest["inputs"]] == [True]
    assert {row["url"] for row in sample.rows} == {None}


def test_the_first_command_needs_only_a_language_and_says_what_it_chose(command):
    result = command("weak-data", "--lang", "fr", "--ns", 10)
    assert result.exit_code == 0
    assert len(Run(Path("data", "fr", "sample")).rows) >= 150
    assert "sample" in result.stderr.splitlines()[0]
    assert "acrowiki weak-data --lang fr --ns 10 --dump latest" in result.stderr
    assert "starter/fr" in result.stderr


def test_a_language_with_no_sample_asks_for_a_dump(refused):
    message = refused("weak-data", "--lang", "nl", "--dictionary", "starter/en")
    assert "'nl'" in message
    assert "--dump" in message
