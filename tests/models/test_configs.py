"""The configs `cpu` and `gpu`, and the settings that set them apart from `paper`."""

import json
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers

import acrowiki
import tiny
from acrowiki.datasets.example import Example
from acrowiki.evaluation.confidence import softmax
from acrowiki.models.config_files import load_config
from acrowiki.models.encoder.network.encoders import encode
from acrowiki.models.encoder.network.scorer import Scorer
from acrowiki.models.encoder.network.scoring import score_examples
from acrowiki.models.encoder.speedups import speed_up_scorer
from acrowiki.models.encoder.training.sampling import CandidateSampler
from acrowiki.models.encoder.training.schedule import count_steps, share_of_rate
from runs import Recorder, write_json
from tests.models.encoder.test_training_runs import interrupted
from tests.models.test_model import FAMILIES, manifest

CPU = torch.device("cpu")


def example(right, *rivals, sentence="we saw the CB today"):
    start = sentence.index("CB")
    return Example("1", "terms", "CB", right, (right, *rivals), sentence, start, start + 2)


def scorer_of(folder, **settings):
    return Scorer(str(folder), load_config("cpu", settings), is_trained=False).eval()


def items_of(encoder, labeled, weak=(), seed=0, **settings):
    scorer = scorer_of(encoder(), **settings)
    items = CandidateSampler(scorer.inputs([*labeled, *weak]), len(labeled), len(weak), scorer.config)
    return list(items.draw(np.random.default_rng(seed)))


@pytest.mark.parametrize(("gigabytes", "name"), [(0, "cpu"), (8, "cpu"), (23.5, "gpu")])
def test_with_no_config_the_hardware_chooses_and_that_is_said(train, monkeypatch, gigabytes, name):
    monkeypatch.setattr("acrowiki.models.encoder.hardware.card_memory", lambda _: int(gigabytes * 2**30))
    train({"max_steps": 1}, config=None, monitor=(monitor := Recorder()))
    assert monitor.notices[0].startswith(f"Config: {name}, since")
    assert manifest()["settings"]["base"] == name


@pytest.mark.parametrize("family", ["t5", "bert"])
@pytest.mark.parametrize(("config", "form"), [("cpu", "substituted"), ("gpu", "substituted"), ("cpu", "masked")])
def test_each_config_learns_with_each_family(train, encoder, family, config, form):
    settings = {"format": form, "epochs": 6, "trained_layers": "all", "dropout": 0, "accumulation": 1}
    train(settings, config=config, encoder=encoder(family), labeled=tiny.write_task("task", tiny.rows(40)))
    unseen = tiny.write_task("task", tiny.rows(10, seed=1), name="dev.json")
    acrowiki.predict("model", unseen, out="output.json")
    assert acrowiki.evaluate([(unseen, "output.json")]).accuracy >= 0.9  # chance is 0.43


def test_the_layers_of_a_config(encoder):
    Path("mine.toml").write_text('base = "cpu"\nwindow = 20\n', encoding="utf-8")
    mine, cpu = load_config("mine.toml", {"epochs": 2}), load_config("cpu", {})
    assert vars(mine) == vars(cpu) | {"window": 20, "epochs": 2, "max_steps": None}
    labeled = tiny.write_task("task", tiny.rows(1))

    def rate(**options):
        options["settings"] = {"max_steps": 1} | options.get("settings", {})
        return acrowiki.train(labeled=labeled, device="cpu", **options).manifest["settings"]["learning_rate"]

    assert rate(config="mine.toml", encoder=encoder("bert"), out="bert") == cpu.learning_rate
    assert rate(config="mine.toml", encoder=encoder("t5"), out="t5") == 3e-4
    assert rate(config="cpu", encoder=encoder("t5"), out="set", settings={"learning_rate": 0.1}) == 0.1
    assert rate(init="bert", out="later") == 2e-5
    assert manifest("later")["settings"]["window"] == 20
    with pytest.raises(acrowiki.AcrowikiError, match="pooling=span"):
        load_config("paper", {"format": "masked"})


@pytest.mark.parametrize("family", ["t5", "bert"])
def test_only_the_top_layers_move_and_the_run_resumes(train, encoder, family):
    settings, options = {"trained_layers": 1, "epochs": 2}, {"config": "cpu", "encoder": encoder(family)}
    train(settings | {"max_steps": 0}, out="untrained", **options)
    train(settings, out="unbroken", **options)
    interrupted(train, 2, settings, **options)
    train(settings, **options)
    assert tiny.distance("model", "unbroken") == 0
    before, after = tiny.weights("untrained"), tiny.weights("model")
    moved = {name for name in before if not torch.equal(before[name], after[name])} - {"weight", "bias"}
    assert moved
    assert all(name.startswith(("encoder.block.1.", "encoder.layer.1.")) for name in moved)


@pytest.mark.parametrize("family", ["t5", "bert"])
def test_the_upper_layers_can_be_left_out(train, encoder, family):
    train({"layers": 1, "max_steps": 1}, config="cpu", encoder=encoder(family))
    names = " ".join(tiny.weights("model"))
    assert "encoder.block.0." in names or "encoder.layer.0." in names
    assert "encoder.block.1." not in names and "encoder.layer.1." not in names
    assert len(acrowiki.predict("model", "task/train.json")) == 42


@pytest.mark.parametrize("family", ["t5", "bert"])
@pytest.mark.parametrize("form", ["substituted", "masked"])
def test_skipping_unread_tokens_changes_no_score_and_no_gradient(encoder, family, form):
    scorer, forms = scorer_of(encoder(family), format=form), ["central bank", "bus tram fare"]
    torch.nn.init.normal_(scorer.head.weight)
    inputs = scorer.inputs([example(*forms), example(*forms, sentence="old " * 9 + "CB")])
    batch = inputs.batch(inputs.sequences(0, forms) + inputs.sequences(1, forms), CPU)

    def results():
        logits = scorer(batch).logits
        return logits, *torch.autograd.grad(logits.square().sum(), list(scorer.encoder.parameters()))

    plain = results()
    speed_up_scorer(scorer, CPU)
    torch.testing.assert_close(results(), plain, atol=1e-3, rtol=1e-3)


def test_the_schedule():
    config = load_config("cpu", {"max_steps": "none"})
    assert [count_steps(config, steps) for steps in (1, 90, 5000)] == [5, 270, 5000]
    assert [share_of_rate(config, step, 100) for step in (0, 7, 54, 99)] == pytest.approx([1 / 8, 1, 0.5, 1 / 92])
    assert share_of_rate(load_config("paper", {}), 99, 100) == 1


@pytest.mark.parametrize("family", FAMILIES)
def test_in_the_masked_format_a_candidate_sees_neither_the_others_nor_padding(encoder, family):
    scorer = scorer_of(encoder(family), format="masked")
    torch.nn.init.normal_(scorer.head.weight)
    forms = ["central bank", "home run", "bus tram fare"]
    inputs = scorer.inputs([example(*forms), example(*forms, sentence="old " * 9 + "CB")])
    together = scorer(inputs.batch(inputs.sequences(0, forms) + inputs.sequences(1, forms), CPU)).logits.tolist()
    alone = [
        scorer(inputs.batch(inputs.sequences(number, [form]), CPU)).logits.item() for number in (0, 1) for form in forms
    ]
    assert together == pytest.approx(alone, abs=1e-4)
    assert len({round(logit, 3) for logit in together}) == 6


@pytest.mark.parametrize("family", FAMILIES)
def test_given_positions_are_read_as_the_encoder_reads_its_own(encoder, family):
    scorer = scorer_of(encoder(family))
    inputs = scorer.inputs([example("central bank")])
    batch = inputs.batch(inputs.sequences(0, ["central bank"]), CPU)
    width = batch.ids.shape[1]
    spelt = batch._replace(positions=torch.arange(width)[None], attention=torch.ones(1, width, width, dtype=torch.bool))
    assert torch.allclose(encode(scorer.encoder, spelt), encode(scorer.encoder, batch), atol=1e-5)


@pytest.mark.parametrize("family", ["bert", "xlm-roberta"])
def test_an_untrained_masked_model_answers_by_its_own_likelihood(train, encoder, family):
    train({"format": "masked", "max_steps": 0}, config="cpu", encoder=encoder(family))
    rows = tiny.write_task("new", [{"sentence": "we saw CB", "acronym": "CB"}], {"CB": ["money", "radio", "bus"]})
    (found,) = acrowiki.predict("model", rows)
    whole, tokenizer = (
        kind.from_pretrained(encoder(family))
        for kind in (transformers.AutoModelForMaskedLM, transformers.AutoTokenizer)
    )
    words = tokenizer("we saw money radio bus")["input_ids"]
    positions = torch.tensor([[0, 1, 2, 3, 6]]) + 2 * (family != "bert")
    ids = torch.tensor([[*words[:3], tokenizer.mask_token_id, words[-1]]])
    logits = whole(input_ids=ids, attention_mask=torch.ones_like(ids), position_ids=positions).logits[0, 3, words[3:6]]
    assert list(found.scores.values()) == pytest.approx((0.3 * logits).softmax(0).tolist(), abs=1e-4)


@pytest.mark.parametrize("form", ["substituted", "masked"])
def test_hundreds_of_candidates_in_any_order_get_the_same_scores(train, encoder, form):
    train({"format": form}, config="cpu", encoder=encoder("bert"))
    forms = ["central bank", "Central Bank", *(f"{tiny.WORDS[n % 30]} {n}" for n in range(300))]
    first, second = (
        acrowiki.predict("model", tiny.write_task("new", [{"sentence": "A CB.", "acronym": "CB"}], {"CB": listed}))[0]
        for listed in (forms, forms[::-1])
    )
    assert (first.label, first.scores) == (second.label, pytest.approx(second.scores, rel=1e-12))
    assert sum(first.scores.values()) == pytest.approx(1)


def test_twins_are_one_meaning_with_one_spelling(encoder):
    row = example("Central Banks", "centarl bank", "central bank", "citizens band")
    assert [item.forms for item in items_of(encoder, [row], twins="merged")] == [("central bank", "citizens band")]
    assert len(items_of(encoder, [row])[0].forms) == 4
    scorer = scorer_of(encoder(), twins="merged")
    scores = softmax(next(score_examples(scorer, scorer.inputs([row]), [0])))
    assert [score > 0 for score in scores] == [False, False, True, True]


def test_data_with_only_twins_to_choose_from_is_refused(train):
    row = {"sentence": "A CB.", "acronym": "CB", "label": "central bank"}
    with pytest.raises(acrowiki.AcrowikiError, match="twins=apart"):
        train(
            {"twins": "merged"},
            config="cpu",
            labeled=tiny.write_task("task", [row], {"CB": ["central bank", "Central Bank"]}),
        )


def test_negatives_are_drawn_anew_and_meanings_take_turns(encoder):
    rivals = [f"form {n}" for n in range(9)]
    rows = [example("central bank", *rivals)] * 20 + [example("home run", *rivals), example("bus fare", *rivals)]
    items = items_of(encoder, rows)
    assert {len(item.forms) for item in items} == {4}
    assert {form for item in items for form in item.forms[1:]} == set(rivals)
    assert len({item.right for item in items[:3]}) == 3


@pytest.mark.parametrize("loss", ["softmax", "binary"])
@pytest.mark.parametrize("config", ["cpu", "gpu"])
def test_w_never_teaches_against_a_meaning_that_it_lacks(encoder, config, loss):
    labeled = [example("citizens band", "code book")]
    weak = [
        example("central bank", "citizens band", "code book"),
        example("code book", "central bank", "citizens band"),
    ]

    def against(**settings):
        items = items_of(encoder, labeled, weak, loss=loss, **settings)
        return {(form, item.weight) for item in items if item.example for form in item.forms if form != item.right}

    assert against(base=config, weak_weight=0.5) == {("central bank", 0.5), ("code book", 0.5)}
    assert ("citizens band", 1) in against(weak_negatives="all", weak_weight=1)
    assert not against(weak_weight=0)


def test_w_borrows_negatives_that_follow_the_same_word(encoder):
    weak = [
        example(f"{word} {n}", "unseen", sentence=f"voici {article} CB")
        for article, word in (("la", "banque"), ("le", "bureau"))
        for n in range(30)
    ]
    items = items_of(encoder, [], weak)
    assert {len(item.forms) for item in items} == {4}
    assert all(len({form.split()[0] for form in item.forms}) == 1 for item in items)


def test_train_lists_the_candidates_with_no_example(train):
    dictionary = tiny.DICTIONARY | {"CB": [*tiny.DICTIONARY["CB"], "Central Banks", "code book"]}
    labeled = tiny.write_task("task", tiny.rows(1), dictionary)
    train({"max_steps": 1}, labeled=labeled, monitor=(monitor := Recorder()))
    assert "Long forms with no example: 1 (CB = code book)." in monitor.notices
    listed = json.loads(Path("model/without-examples.json").read_text(encoding="utf-8"))
    assert listed == [{"dictionary": "task/diction", "acronym": "CB", "long_form": "code book"}]


def test_labeled_rows_samples_l_after_validation_is_held_out(train):
    train({"max_steps": 1, "labeled_rows": 5}, valid=write_json("task/valid.json", tiny.rows(1, seed=3)))
    assert (manifest()["data"]["counts"]["(total)"]["labeled"], manifest()["data"]["validation_rows"]) == (5, 7)


@pytest.mark.parametrize(
    ("sentence", "form", "read"),
    [
        ("we saw CBs today", "old loan", "we saw old loans today"),
        ("we saw CB today", "old loans", "we saw old loans today"),
        ("we saw moCBy today", "ne", "we saw money today"),
    ],
)
@pytest.mark.parametrize("family", ["t5", "bert"])
def test_a_candidate_is_read_with_the_rest_of_the_acronyms_word(encoder, family, sentence, form, read):
    scorer = scorer_of(encoder(family))
    (tokens,) = scorer.inputs([example(form, sentence=sentence)]).sequences(0, [form])
    assert list(tokens.ids) == scorer.tokenizers[0].hf_tokenizer(read)["input_ids"]
