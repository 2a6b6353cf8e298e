"""The paper's architecture on a CPU: crossed batches, and the check that a model beats chance."""

import json
from collections import Counter

import pytest

import acrowiki
import tiny
from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.read import read_labelled
from acrowiki.models.config import Config
from acrowiki.models.config_files import load_config
from acrowiki.models.encoder.network.scorer import Scorer
from acrowiki.models.encoder.training.batches import Batches
from acrowiki.models.encoder.training.sampling import CandidateSampler
from runs import Recorder


def epoch_of(encoder, rows, **settings):
    examples = read_labelled(tiny.write_task("task", rows), DictionarySet(), [], acrowiki.Monitor())
    scorer = Scorer(str(encoder()), load_config("paper-cpu", settings), is_trained=False)
    inputs = scorer.inputs(examples)
    batches = Batches(inputs, CandidateSampler(inputs, len(examples), 0, scorer.config), 16, 0)
    return [batch for batch, _ in zip(batches.from_step(0), range(batches.in_an_epoch), strict=False)]


def test_it_is_the_architecture_of_the_paper():
    config = load_config("paper-cpu", {})
    assert all(getattr(config, name) == getattr(Config, name) for name in ("format", "pooling", "head", "loss"))
    assert not config.has_profiles


@pytest.mark.parametrize("crossed", [True, False])
def test_in_a_crossed_batch_each_sentence_and_long_form_is_right_as_often_as_wrong(encoder, crossed):
    balance = Counter()
    for number, batch in enumerate(epoch_of(encoder, tiny.rows(8, acronyms=["CB", "PT"]), crossed=crossed)):
        for item in batch:
            sign = 1 if item.forms == (item.right,) else -1
            balance[number, item.example] += sign
            balance[number, item.forms] += sign
    assert any(balance.values()) != crossed


@pytest.mark.parametrize("settings", [{}, {"negatives": "all"}, {"loss": "softmax"}, {"balanced": True}])
def test_crossing_shows_every_example_once_even_without_a_partner(encoder, settings):
    rows = tiny.rows(5)[3:]
    items = [item for batch in epoch_of(encoder, rows, **settings) for item in batch]
    for number, row in enumerate(rows):
        shown = [form for item in items if item.example == number for form in item.forms]
        candidates = tiny.DICTIONARY[row["acronym"]]
        assert row["label"] in shown
        assert len(shown) == len(set(shown) & set(candidates)) == (len(candidates) if "negatives" in settings else 2)


def outcome(train, settings, **options):
    labeled = tiny.write_task("task", tiny.rows(20, acronyms=["CB", "PT"]))
    model = train(settings, labeled=labeled, monitor=(monitor := Recorder()), **options)
    check = json.loads((model / "model.json").read_text(encoding="utf-8"))["against_chance"]
    return check, "".join(monitor.warnings), (model / "README.md").read_text(encoding="utf-8")


def test_it_learns_and_then_nothing_is_said_of_chance(train):
    check, warnings, card = outcome(train, {"epochs": 12}, config="paper-cpu")
    assert (check["is_better"], check["of"], check["chance"], warnings) == (True, "training", 0.5, "")
    assert "chance" not in card


def test_a_model_at_chance_says_so_each_time_and_in_its_card(train):
    settings = {"max_steps": 1, "learning_rate": 1e-5}
    for _ in "trained", "already trained":
        check, warnings, card = outcome(train, settings)
        said = f"not clearly better than chance: it is right in {check['accuracy']:.0%} of 80 training rows"
        assert said in warnings
        assert "--config paper-cpu" in warnings
        assert said in card
    acrowiki.predict("model", "task/train.json", out="output.json")
    assert acrowiki.evaluate([("task/train.json", "output.json")]).accuracy == check["accuracy"]


@pytest.mark.parametrize(("each", "kind"), [(3, "held-out"), (1, "training")])
def test_held_out_rows_are_used_if_they_are_enough_to_tell(train, each, kind):
    valid = tiny.write_task("task", tiny.rows(each, 1, ["CB", "PT"]), name="valid.json")
    assert outcome(train, {"max_steps": 1}, valid=valid)[0]["of"] == kind


def test_a_guided_t5_starts_with_even_attention_and_saves_the_same_weights(train, encoder):
    saved = {}
    for guided in False, True:
        folder = train({"max_steps": 1, "learning_rate": 1e-9, "guided": guided}, out=f"model-{guided}")
        saved[guided] = Scorer(str(folder), load_config("paper", {}), is_trained=True).state_dict()
    assert saved[True].keys() == saved[False].keys()
    (shrunk,) = (name for name in saved[True] if saved[True][name].norm() < saved[False][name].norm() / 10)
    assert shrunk.endswith("SelfAttention.q.weight")
