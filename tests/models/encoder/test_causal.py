"""Causal language models, with the prompt format."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
import tokenizers
import torch
import transformers

import acrowiki
import tiny
from acrowiki.models.config_files import load_config
from acrowiki.models.encoder.network.scorer import Scorer
from acrowiki.models.encoder.network.scoring import score_all
from acrowiki.models.encoder.network.tokens import PlainTokenizer
from acrowiki.models.general.prompts import answer, question
from acrowiki.monitor import Monitor
from runs import interrupted
from tests.models.test_configs import CPU, example
from tiny_causal import END, tiny_causal

FORMS = "central bank", "citizens  band", "Côte d'Ivoire (bureau)"


@pytest.fixture(scope="module")
def causal(tmp_path_factory):
    return cache(lambda family="llama": tiny_causal(tmp_path_factory.mktemp(family), family))


@pytest.fixture
def teach(train, causal):
    return lambda settings=None, **options: train(settings, **{"config": "causal", "encoder": causal()} | options)


def scorer_of(folder, **settings):
    return Scorer(str(folder), load_config("causal", settings), is_trained=False).eval()


@torch.no_grad()
def one_by_one(folder, text, forms):
    """The plain method, with transformers alone."""
    model = transformers.AutoModelForCausalLM.from_pretrained(folder)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    prompt = text + question("CB")
    scores = []
    for form in forms:
        ids = tokenizer(prompt + answer(form), return_tensors="pt")["input_ids"]
        by_token = model(ids).logits[0, :-1].log_softmax(1).gather(1, ids[0, 1:, None])
        scores.append(by_token[len(tokenizer(prompt)["input_ids"]) - 1 :].sum().item())
    return scores


@pytest.mark.parametrize("family", ["llama", "gpt2", "gemma2"])  # acrowiki does not know the last, which caps logits
def test_candidates_that_share_a_padded_sequence_score_as_they_do_alone(causal, family):
    sentences = "CB", "we saw the (CBs), near the old bank.", "CB came today"
    scorer = scorer_of(causal(family))
    inputs = scorer.inputs([example(*FORMS, sentence=sentence) for sentence in sentences])
    batch = inputs.batch([sequence for number in range(3) for sequence in inputs.sequences(number, FORMS)], CPU)
    assert len(batch.ids) == 3
    expected = [score for sentence in sentences for score in one_by_one(causal(family), sentence, FORMS)]
    assert scorer(batch).logits.tolist() == pytest.approx(expected, abs=1e-4)


def test_more_candidates_than_a_sequence_holds(causal):
    row = example(*(f"bank {number}" for number in range(70)))
    (logits,) = score_all(scorer_of(causal()), [row], None, Monitor())
    assert logits == pytest.approx(one_by_one(causal(), row.sentence, row.candidates), abs=1e-4)


@pytest.mark.parametrize(
    ("settings", "read"),
    [
        ({}, "we saw the CB today"),
        ({"context": 2}, "The central\nwe saw the CB today"),
        ({"context": 50}, "The central bank\nwe saw the CB today"),
    ],
)
def test_the_prompt_holds_as_much_context_as_is_asked(causal, settings, read):
    scorer = scorer_of(causal(), **settings)
    inputs = scorer.inputs([replace(example(*FORMS), context="\nThe central bank\n\n")])
    (sequence,) = inputs.sequences(0, FORMS[:1])
    assert scorer.tokenizers[0].hf_tokenizer.decode(sequence.ids) == read + question("CB") + answer(FORMS[0])


def test_a_long_text_is_cut_around_the_acronym_and_special_tokens_in_it_are_text(causal):
    scorer = scorer_of(causal(), window=40)
    inputs = scorer.inputs([example(*FORMS, sentence=f"{'old ' * 99}CB {END}{' new' * 99}")])
    (sequence,) = inputs.sequences(0, FORMS[:1])
    tokenizer = scorer.tokenizers[0].hf_tokenizer
    assert f"old CB {END} new" in tokenizer.decode(sequence.ids)
    assert tokenizer.eos_token_id not in sequence.ids
    assert len(sequence.ids) <= 40 + len(tokenizer(question("CB") + answer(FORMS[0]))["input_ids"])


def test_a_sentencepiece_tokenizer_gives_its_start_token_and_no_second_space():
    pieces = [(piece, -1.0) for piece in ("<s>", "▁", "▁a", "▁bus", "\n")]
    backend = tokenizers.Tokenizer(tokenizers.models.Unigram(pieces, unk_id=0))
    steps = tokenizers.normalizers
    backend.normalizer = steps.Sequence([steps.Prepend("▁"), steps.Replace(" ", "▁")])
    backend.post_processor = tokenizers.processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 0)])
    tokenizer = PlainTokenizer(transformers.PreTrainedTokenizerFast(tokenizer_object=backend, bos_token="<s>"))
    assert tokenizer.encode(["bus", " bus", "\n"]) == [[3], [3], [4]]
    assert tokenizer.marks((), True).first == (0,)


@pytest.mark.parametrize("loss", ["softmax", "likelihood"])
def test_it_learns_a_seeded_task(teach, loss):
    settings = {"loss": loss, "epochs": 5, "trained_layers": "all", "learning_rate": 1e-2}
    teach(settings, labeled=tiny.write_task("task", tiny.rows(40)))
    unseen = tiny.write_task("task", tiny.rows(10, seed=1), name="dev.json")
    acrowiki.predict("model", unseen, out="output.json")
    assert acrowiki.evaluate([(unseen, "output.json")]).accuracy >= 0.9  # chance is 0.43


def test_only_the_top_layers_move_and_the_run_resumes(teach, causal):
    settings = {"trained_layers": 1, "epochs": 2, "gradient_checkpointing": True}
    teach(settings, out="unbroken")
    interrupted(teach, 2, settings)
    teach(settings)
    assert tiny.distance("model", "unbroken") == 0
    before, after = tiny.weights(causal()), tiny.weights("model")
    moved = {name for name in before if not torch.equal(before[name], after[name])}
    assert moved
    assert all(name.startswith("model.layers.1.") for name in moved)


def test_its_folder_is_an_ordinary_language_model_with_a_true_card(teach, causal):
    teach({"trained_layers": "all"})
    vocabularies = [transformers.AutoTokenizer.from_pretrained(folder).get_vocab() for folder in ("model", causal())]
    assert vocabularies[0] == vocabularies[1]
    forms = tiny.DICTIONARY["CB"]
    row = {"ID": "1", "sentence": "we saw the CB today", "acronym": "CB"}
    (prediction,) = acrowiki.predict("model", tiny.write_task("task", [row], name="test.json"))
    expected = torch.tensor(one_by_one("model", row["sentence"], forms)).softmax(0).tolist()
    assert [prediction.scores[form] for form in forms] == pytest.approx(expected, abs=1e-4)
    card = Path("model/README.md").read_text(encoding="utf-8")
    assert ("causal language model" in card, "encoder's" in card, "pooling" in card) == (True, False, False)


def test_it_expands_goes_on_training_and_joins_an_ensemble(teach, train):
    teach({"evidence": "profiles"})
    train(init="model", out="later")
    train(out="t5")
    (expansion,) = acrowiki.expand("later", "we saw the CB today")
    assert expansion.long_form in tiny.DICTIONARY["CB"]
    first, second, both = (acrowiki.predict(model, "task/train.json")[0] for model in ("later", "t5", ["later", "t5"]))
    low, high = sorted(own.scores["central bank"] for own in (first, second))
    assert low < both.scores["central bank"] < high


def test_the_contexts_of_weak_rows_are_read_only_if_asked(teach, build):
    text = "\n\n".join(
        f"Money and loans {n}. Then the central bank came. Then the citizens band went." for n in range(3)
    )
    weak = build(text, {"CB": tiny.DICTIONARY["CB"]}).folder
    for context in 0, 8:
        teach({"context": context, "max_steps": 1, "calibration": 0}, weak=weak, out=f"with-{context}")
    assert tiny.metrics("with-0")[-1]["loss"] != tiny.metrics("with-8")[-1]["loss"]


def test_another_context_is_other_data(teach):
    def key(context):
        teach({"context": 8}, labeled=tiny.write_task("task", [row | {"context": context} for row in tiny.rows(1)]))
        return json.loads(Path("model/model.json").read_bytes())["key"]

    assert key("old") != key("new")


@pytest.mark.parametrize(
    ("family", "words", "advice"),
    [
        ("llama", ["--config=cpu"], "cannot read the substituted format. Use train --config causal"),
        ("llama", ["--config=causal", "--set=format=pair", "--set=loss=softmax"], "cannot read the pair format"),
        ("llama", ["--config=cpu", "--set=format=prompt"], "cannot have pooling = span+sum"),
        ("llama", ["--config=causal", "--set=loss=binary"], "cannot have loss = binary"),
        ("gpt2", ["--config=causal", "--set=context=900"], "Lower window and context, to at most 921 together"),
        ("bloom", ["--config=causal"], "cannot keep candidates apart"),
        ("bert", ["--config=causal"], "is not a causal language model"),
        ("t5", ["--config=causal"], "is not a causal language model"),
        ("bert", ["--config=cpu", "--set=loss=likelihood"], "The loss likelihood is for a causal language model"),
        ("bert", ["--config=cpu", "--set=context=8"], "The setting context is for a causal language model"),
    ],
)
def test_a_wrong_combination_gets_a_message(refused, causal, encoder, family, words, advice):
    folder = encoder(family) if family in ("bert", "t5") else causal(family)
    data = "--labeled", tiny.write_task("task", tiny.rows(1)), "--out", "model"
    assert advice in refused("train", *data, "--encoder", folder, *words)


def test_it_cannot_be_pretrained(refused):
    data = "--labeled", tiny.write_task("task", tiny.rows(1)), "--out", "model"
    assert "The config causal has no encoder to pre-train" in refused("pretrain", *data, "--config=causal")
