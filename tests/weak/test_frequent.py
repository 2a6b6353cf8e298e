"""Frequent long forms: their sample beside the shards, and what a model learns from it."""

import random
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import acrowiki
import dumps
import tiny
from acrowiki.weak.scan import reserve
from acrowiki.weak.scan.frequent import SAMPLED_ARTICLES
from places import RELEASES
from runs import snapshot

GLOSSARY = {"PM": ["particulate matter", "prime minister"], "CB": ["central bank"]}
POLITICS = "parliament cabinet election vote party speech budget coalition".split()
AIR = "smog soot filter lungs diesel exhaust chimney haze".split()
PLAIN = "people often found that some other things were rather useful there today before after many".split()


def article(form, field, number, defines=True, uses=1):
    rng = random.Random(f"{form} {number}")

    def words():
        return " ".join([*rng.sample(field, 2), *rng.sample(PLAIN, 5)])

    used = " ".join(f"Then the PM saw {words()}." for _ in range(uses))
    return f"They said {words()}. Then the {form}{' (PM)' * defines} saw {words()}. {used} They said {words()}."


def write_dump(common=60, uses=1):
    """Every second article on the common meaning defines it."""
    texts = [article("prime minister", POLITICS, n, n % 2 == 0, uses) for n in range(common)]
    texts += [article("particulate matter", AIR, n) for n in range(8)]
    return dumps.write(Path("dump.xml"), dumps.pages(*texts))


def sample(run):
    with (run.folder / "frequent.parquet").open("rb") as file:
        return pq.read_table(file).to_pylist()


def answer(model, text, **options):
    (found,) = acrowiki.expand(model, text, **options)
    return found


def test_the_sample_stands_beside_the_shards(build):
    run = build(write_dump(), GLOSSARY, max_occurrences=20, ns=5, recipe="clean")
    assert set(run.column("long_form")) == {"particulate matter"}
    assert run.account("prime minister") == ("frequent", 20, 0)
    rows = sample(run)
    assert [(row["long_form"], row["rank"]) for row in rows] == [("prime minister", rank) for rank in range(1, 6)]
    assert len({row["page_id"] for row in rows}) == 5
    assert not any("minister" in row["sentence"] + row["context"] for row in rows)
    assert sample(build(write_dump(), GLOSSARY, max_occurrences=None)) == []


@pytest.mark.parametrize(("common", "within"), [(SAMPLED_ARTICLES - 2, 0), (1200, 0.5)])
def test_articles_are_counted_or_estimated(build, common, within):
    rows = sample(build(write_dump(common), GLOSSARY, max_occurrences=20, ns=100))
    assert len(rows) == min(common, SAMPLED_ARTICLES)
    assert (rows[0]["articles"], rows[0]["defining_articles"]) == pytest.approx((common, common / 2), rel=within)
    assert max(row["page_id"] for row in rows) > common * 0.8  # not only those before the threshold was reached


def test_the_sample_does_not_depend_on_how_the_work_is_done(build, request):
    dump = write_dump(700)
    options = {"max_occurrences": 20, "ns": 100, "rules": "swap,defined", "recipe": "clean"}
    expected = build(dump, GLOSSARY, prefilter=False, **options)
    assert {row["rule"] for row in sample(expected)} == {"swap", "defined"}
    runs = [build(dump, GLOSSARY, **options)]
    request.getfixturevalue("small_pieces")
    runs += [build(dump, GLOSSARY, workers=workers, **options) for workers in (1, 2)]
    runs.append(build(dumps.write(Path("reversed.xml"), pages_of(dump)[::-1]), GLOSSARY, **options))
    for run in runs:
        assert (sample(run), run.rows) == (sample(expected), expected.rows)


def pages_of(dump):
    body = dump.read_text(encoding="utf-8").removesuffix(dumps.FOOTER)
    return [f"  <page>{page}" for page in body.split("  <page>")[1:]]


def test_a_reserve_that_fills_before_the_threshold_does_not_cut_into_the_sample(build, monkeypatch):
    dump = write_dump(200, uses=30)
    options = {"max_occurrences": 199, "ns": 400, "rules": "swap,defined"}
    with_reserve = sample(build(dump, GLOSSARY, **options))
    monkeypatch.setattr(reserve, "POOL", 1_000_000)
    assert with_reserve == sample(build(dump, GLOSSARY, **options))


def test_a_new_cap_draws_from_the_saved_sample(build):
    options = {"max_occurrences": 20, "out": "out"}
    dump = write_dump()
    few = sample(build(dump, GLOSSARY, ns=3, **options))
    again = build(dump, GLOSSARY, ns=9, **options)
    assert any("scanned before" in notice for notice in again.monitor.notices)
    assert [row["sentence"] for row in sample(again)[:3]] == [row["sentence"] for row in few]
    assert len(sample(again)) == 9


def test_a_damaged_sample_is_named(build, refused):
    folder = build(write_dump(), GLOSSARY, max_occurrences=20).folder
    (folder / "frequent.parquet").write_bytes(b"PAR1")
    assert "frequent.parquet: missing, or damaged" in refused("train", "--weak", folder, "--config=lexical", "--out=m")


@pytest.mark.parametrize("rules", ["swap", "swap,defined"])
@pytest.mark.parametrize("way", ["trained", "added", "encoder"])
def test_a_model_knows_a_frequent_meaning_and_what_goes_with_it(build, train, way, rules):
    weak = build(write_dump(), GLOSSARY, max_occurrences=20, rules=rules, recipe="clean").folder
    before = snapshot(weak)
    options = {}
    if way == "encoder":
        train({"max_steps": 0}, config="cpu", weak=weak, labeled=tiny.write_task("task", tiny.rows(2)))
    elif way == "added":
        acrowiki.train(labeled=tiny.write_task("task", tiny.rows(2)), config="lexical", out="model")
        options = {"weak": weak}
    else:
        acrowiki.train(weak=weak, config="lexical", out="model")
        assert "prime minister" not in Path("model/without-examples.json").read_text(encoding="utf-8")
    political = answer("model", "The cabinet and the party heard the PM give a speech on the budget.", **options)
    assert (political.long_form, political.had_examples) == ("prime minister", True)
    assert answer("model", "Diesel soot and PM make smog and haze.", **options).long_form == "particulate matter"
    assert answer("model", "Ask the PM! " + "And so on. " * 30, **options).long_form == "prime minister"
    assert snapshot(weak) == before


def test_a_folder_with_no_sample_still_tells_what_is_frequent():
    """In these shards, "central bank" is frequent, and "citizens band" has rows."""
    acrowiki.train(weak=RELEASES / "c52b9fb" / "shards", config="lexical", out="model")
    assert answer("model", "Then the CB came.").long_form == "central bank"
    assert answer("model", "Trucks have a CB radio and an aerial.").long_form == "citizens band"
