"""W at prediction, the baselines, and whether a difference is clear."""

import json
import subprocess
import sys
from pathlib import Path
from unicodedata import normalize
from xml.etree import ElementTree

import pytest

import acrowiki
import tiny
from acrowiki.datasets.example import Example
from acrowiki.evaluation.intervals import differences
from acrowiki.evaluation.metrics import LabelPair, score
from acrowiki.experiments.compare import compare, verdict
from runs import write_json


def example(sentence, right=None, candidates=(), acronym="CB"):
    return Example("1", "terms", acronym, right, candidates, sentence, sentence.index("CB"), sentence.index("CB") + 2)


def accuracy(model, path, **options):
    acrowiki.predict(model, path, out="output.json", **options)
    return acrowiki.evaluate([(path, "output.json")]).accuracy


def test_evidence_serves_a_new_glossary_with_no_training(train, build, refused):
    weak = build([tiny.write_dump("dump.xml", 20)], tiny.DICTIONARY, ns=20).folder
    other = tiny.write_task("other", [{"sentence": "A XY.", "acronym": "XY", "label": "old"}], {"XY": ["old", "new"]})
    unseen = tiny.write_task("new", tiny.rows(10, seed=1), None)
    train({"max_steps": 0}, config="cpu", labeled=other)
    assert accuracy("model", unseen, dictionaries=write_json("terms.json", tiny.DICTIONARY)) < 0.6
    assert accuracy("model", unseen, weak=weak) > 0.9
    train({"max_steps": 0}, config="cpu", labeled=other, weak=weak, out="carrier")
    train({"max_steps": 1}, init="carrier", labeled=other, out="later")
    train({"max_steps": 0}, labeled=other, out="paper")
    assert "evidence = 0" in refused("predict", "paper", unseen, "--weak", weak, "--out", "output.json")
    Path(weak).rename("gone")
    assert min(accuracy("carrier", unseen), accuracy("later", unseen)) > 0.9


def test_the_rules_need_no_torch():
    dictionary = {"CB": ["code book", "the citizens band", "central bank"]}
    sentences = ["CB: the banker.", "A CB.", "CB for the citizens of a bank."]
    rows = tiny.write_task("task", [{"sentence": sentence, "acronym": "CB"} for sentence in sentences], dictionary)
    script = "import sys; sys.modules['torch'] = None; from acrowiki.cli.main import main; main()"
    subprocess.run([sys.executable, "-c", script, "predict", "rule/overlap", rows, "--out", "out.json"], check=True)
    labels = [row["label"] for row in json.loads(Path("out.json").read_text(encoding="utf-8"))]
    assert labels == ["central bank", "code book", "the citizens band"]  # 1/2 to 1/3; a tie; 2/3 to 1/2
    assert {row.label for row in acrowiki.predict("rule/first", rows)} == {"code book"}


@pytest.mark.parametrize("of_sentence", ["NFC", "NFD"])
@pytest.mark.parametrize("of_candidates", ["NFC", "NFD"])
def test_overlap_does_not_depend_on_how_accents_are_stored(of_sentence, of_candidates):
    candidates = [normalize(of_candidates, form) for form in ("cote basse", "comité bénévole")]
    sentence = normalize(of_sentence, "Le CB, un comité bien coté.")
    rows = write_json("rows.json", [{"sentence": sentence, "acronym": "CB", "candidates": candidates}])
    (found,) = acrowiki.predict("rule/overlap", rows)
    assert [found.scores[form] for form in sorted(found.scores)] == [0.5, 0.0]


def test_the_most_frequent_counts_l_and_then_the_mentions_beyond_the_cap(build, refused):
    texts = [f"The citizens band was old in {n}." for n in range(3)] + ["The central bank was new.", "A home run won."]
    weak = build([tiny.dumps.write(Path("dump.xml"), tiny.dumps.pages(*texts))], tiny.DICTIONARY, ns=1).folder
    labeled = tiny.write_task("task", [{"sentence": "Ask HR.", "acronym": "HR", "label": "human resources"}])
    rows = tiny.write_task("task", [{"sentence": key, "acronym": key} for key in tiny.DICTIONARY], name="new.json")
    found = acrowiki.predict("rule/frequent", rows, labeled=labeled, weak=weak)
    assert [row.label for row in found] == ["citizens band", "human resources", "public transport"]
    assert found[0].scores == {"central bank": 0.25, "citizens band": 0.75}
    assert "nothing to count" in refused("predict", "rule/frequent", rows, "--out", "out.json")
    assert "Choose among: rule/first" in refused("predict", "rule/last", rows, "--out", "out.json")
    assert "only for rule/frequent" in refused("predict", "rule/first", rows, "--labeled", labeled, "--out", "out.json")


def answers(rights, rows=1):
    """For each acronym, so many rows that are all right or all wrong."""
    return [LabelPair("d", f"a{n}", f"{'ba'[right]}{n}") for n, right in enumerate(rights) for _ in range(rows)]


def test_the_interval_is_paired_and_draws_whole_acronyms():
    before, after = [1] * 50 + [0] * 50, [1] * 60 + [0] * 40
    found = differences([answers(before)], [answers(after)], range(100))
    assert (found["f1"].base, found["f1"].system) == pytest.approx((score(answers(before)).f1, 0.75))
    # The gain is binomial, with 100 draws at 0.1: 95% of it lies from 5 to 16.
    assert (found["accuracy"].low, found["accuracy"].high) == pytest.approx((0.05, 0.16), abs=0.011)
    tenfold = differences([answers(before, 10)], [answers(after, 10)], [n // 10 for n in range(1000)])["accuracy"]
    assert (tenfold.low, tenfold.high) == pytest.approx((found["accuracy"].low, found["accuracy"].high))
    two_seeds = differences([answers(before)] * 2, [answers(after), answers(before)], range(100))["accuracy"]
    assert [*two_seeds.seeds, two_seeds.high] == pytest.approx([0.1, 0, found["accuracy"].high / 2])


def test_the_verdict_and_what_w_covers():
    rows = [example("CB", f"a{n}", (f"a{n}", f"b{n}"), f"A{n}") for n in range(40)]
    weak = [example("CB", form) for form in ["a0", "a1", "b1", "b2", "b3"]]
    half, one_more, most = (answers([1] * count + [0] * (40 - count)) for count in (20, 21, 35))
    found = [compare([base], [system], rows, weak) for base, system in ((half, one_more), (half, most), (most, half))]
    assert list(map(verdict, found)) == ["no clear difference", "better", "worse"]
    assert {name: group["rows"] for name, group in found[0]["coverage"].items()} == {
        "no candidate": 36,
        "the right one, not all rivals": 1,
        "rivals only": 2,
        "every candidate": 1,
    }


STUDY = """
plot = true
weak.en = { lang = "en", dumps = ["dump.xml"], dictionaries = ["task/diction.json"], ns = 20 }
train = { labeled = ["task/train.json"], config = "cpu", max_steps = 1, labeled_rows = 2 }
evaluate.dev = "task/dev.json"
systems.rule = { model = "rule/first" }
systems.L = {}
systems.evidence = { model = "L", weak = ["en"], against = "L" }
systems.longer = { weak = ["en"], max_steps = 2, against = "L" }
"""


def test_a_pipeline_compares_systems_and_plots_them(command, refused, encoder):
    tiny.write_task("task", tiny.rows(2))
    tiny.write_task("task", tiny.rows(10, seed=1), name="dev.json")
    tiny.write_dump("dump.xml", 20)
    Path("study.toml").write_text(STUDY, encoding="utf-8")
    words = "run", "study.toml", f"--set=encoder={encoder()}", "--set=device=cpu"
    assert "evidence = 0" in refused(*words, "--set=evidence=0")
    assert "trains nothing" in refused(*words, "--set=systems.L.init=rule")
    assert "no earlier step 'longer'" in refused(*words, "--set=systems.L.against=longer")
    printed = command(*words).stdout
    assert "evidence against L: better." in printed
    assert printed.count("which alone may make a difference") == printed.count("L had 1 steps and longer 2") == 1
    assert sorted(path.name for path in Path("runs/study/models").iterdir()) == ["L", "longer"]
    assert len(ElementTree.parse("runs/study/labels.svg").findall("{*}circle")) == 3
