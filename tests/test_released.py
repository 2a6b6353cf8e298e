"""What a release stored still opens, and answers as it did."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

import acrowiki
import tiny
from acrowiki.models.folder import open_model
from acrowiki.models.lexical.words import stems
from acrowiki.shards.rows import read_long_forms, read_rows
from places import RELEASES
from runs import snapshot

RELEASE = RELEASES / "414e794"
SECOND = RELEASE.with_name("c52b9fb")
MODELS = ["paper", "hdbert"]
"""Those that answer as they did. The sentences that `cpu` carries are now read as profiles."""
ANSWERING = [*((RELEASE, model) for model in MODELS), (SECOND, "lexical"), (SECOND, "cpu")]


def stored(name, release=RELEASE):
    return json.loads((release / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("release", [RELEASE, SECOND])
def test_shards_open_whole(release):
    rows = stored("rows.json", release)
    found = acrowiki.query(release / "shards", "SELECT * FROM examples").to_pylist()
    assert [{name: row[name] for name in rows[0]} for row in found] == rows
    assert sum(acrowiki.export(release / "shards", to="csv", out="rows.csv").rows.values()) == len(rows)
    acrowiki.write_report(release / "shards", out="report.html")
    assert "central bank" in Path("report.html").read_text(encoding="utf-8")


def test_shards_of_format_1_read_with_no_context_and_no_counts_of_articles():
    folder = RELEASE / "shards"
    ids = [row["id"] for row in read_rows(folder)]
    assert list(read_rows(folder, ["id", "context"])) == [{"id": name, "context": ""} for name in ids]
    assert list(read_rows(folder, ["context"])) == [{"context": ""}] * len(ids)
    assert list(read_rows(folder)) == acrowiki.query(folder, "SELECT * FROM examples").to_pylist()
    long_forms = list(read_long_forms(folder))
    assert long_forms == acrowiki.query(folder, "SELECT * EXCLUDE (spelling) FROM long_forms").to_pylist()
    assert {(entry["articles"], entry["defining_articles"]) for entry in long_forms} == {(None, None)}


def test_weak_data_replaces_shards_of_format_1(build):
    run = build("The central bank lent.", {"CB": ["central bank"]}, out=shutil.copytree(RELEASE / "shards", "out"))
    assert (run.manifest["format_version"], run.column("sentence")) == (3, ["The CB lent."])


@pytest.mark.parametrize(("release", "model"), ANSWERING)
def test_a_model_gives_its_scores(release, model):
    found = acrowiki.predict(release / model, release / "questions.json", device="cpu")
    expected = stored("answers.json", release)[model]["predictions"]
    assert [row.label for row in found] == [row["label"] for row in expected]
    gap = 1e-4 if model in MODELS else 0.02  # profiles blend in a little of a document's weights
    assert [row.scores for row in found] == [pytest.approx(row["scores"], abs=gap) for row in expected]


@pytest.mark.parametrize("model", ["lexical", "cpu"])
def test_a_model_with_profiles_keeps_its_answers_but_for_a_toss_up(model):
    """The weights that it never stored, of a dictionary's fit, are today's. So its confidence may differ."""
    answers = stored("answers.json", SECOND)
    found = acrowiki.expand(SECOND / model, answers["text"], device="cpu")
    for expansion, expected in zip(found, answers[model]["expansions"], strict=True):
        assert (expansion.start, expansion.source) == (expected["start"], expected["source"])
        assert expansion.long_form == expected["long_form"] or max(expansion.confidence, expected["confidence"]) < 0.5


@pytest.mark.parametrize("model", MODELS)
def test_a_model_expands_as_it_did(model):
    answers = stored("answers.json")
    found = acrowiki.expand(RELEASE / model, answers["text"], device="cpu")
    for expansion, expected in zip(found, answers[model]["expansions"], strict=True):
        assert {name: getattr(expansion, name) for name in expected} == pytest.approx(expected, abs=2e-4)


def test_every_stored_sentence_arrives_in_the_profiles():
    before = snapshot(RELEASE / "cpu")
    profiles = open_model(RELEASE / "cpu").profiles()
    found = [(sighting.long_form, bags["whole"]) for sighting, bags in profiles.bagged()]
    rows = stored("cpu/evidence.json")
    assert len(found) == len(rows) == 28
    assert all((row["long_form"], Counter(stems(row["sentence"]))) in found for row in rows)
    questions = stored("questions.json")
    answers = acrowiki.predict(RELEASE / "cpu", RELEASE / "questions.json", device="cpu")
    assert [row.label for row in answers] == [row["label"] for row in questions]
    assert snapshot(RELEASE / "cpu") == before


@pytest.mark.parametrize("model", [*MODELS, "cpu"])
def test_a_model_trains_on_with_the_same_losses(model):
    answers = stored("answers.json")
    data = {"labeled": RELEASE / "questions.json", "weak": RELEASE / "shards"}
    acrowiki.train(init=RELEASE / model, **data, settings=answers["second_stage"], device="cpu", out="later")
    assert [line["loss"] for line in tiny.metrics("later")] == pytest.approx(answers[model]["losses"], abs=1e-3)
