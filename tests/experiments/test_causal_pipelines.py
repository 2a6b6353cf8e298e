"""The pipelines that train a causal language model, shrunk, on stand-ins for their data."""

import json
from pathlib import Path

import acrowiki
import dumps
import tiny
from runs import write_json, write_text
from tiny_causal import tiny_causal


def compared(results):
    return {(entry["system"], entry["against"]) for entry in results["comparisons"]}


def test_teach_causal_mines_its_dictionary_and_compares_with_the_untrained_model():
    row = {"index": 0, "short_term": "CB", "long_term": "central bank", "tokens": ["the", "CB", "met"]}
    for name in "uad", "sciad", "bio_umls":
        write_json(f"GLADIS/evaluation/dict/{name}_dict.json", {"CB": [["central bank", 1], ["bus", 1]]})
        write_text(f"GLADIS/evaluation/test_set/{name}_test.json", json.dumps(row))
    texts = [f"The {form} (HR) was new. We saw the {form} again today." for form in tiny.DICTIONARY["HR"]]
    dump = dumps.write(Path("dump.xml"), dumps.pages(*texts))
    settings = {"encoder": str(tiny_causal("tiny")), "weak.dumps": str(dump), "weak.workers": 1}
    results = acrowiki.run_pipeline("teach-causal", settings=settings).results
    untrained, *trained = results["systems"]
    assert untrained["runs"][0]["training"]["steps"] == 0
    assert all(system["counts"]["weak"] and system["runs"][0]["training"]["steps"] for system in trained)
    assert compared(results) == {(system["name"], "untrained") for system in trained}


def test_causal_and_cpu_joins_the_two(encoder, home):
    for split in "train", "dev":
        tiny.write_task(home / "sdu22/english/scientific", tiny.rows(1), name=f"{split}.json")
    encoders = {"systems.cpu.encoder": str(encoder("bert")), "systems.causal.encoder": str(tiny_causal("tiny"))}
    results = acrowiki.run_pipeline("causal-and-cpu", settings=encoders | {"max_steps": 1}).results
    assert compared(results) == {("causal", "cpu"), ("ensemble", "cpu")}
