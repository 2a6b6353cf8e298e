"""Reading and writing with a causal model: shared passes, the spelling constraint, and loading."""

import random
from pathlib import Path

import pytest
import torch
import transformers as hub
from hypothesis import given, settings
from hypothesis import strategies as some

import acrowiki
from acrowiki.acronyms.phrases import phrases_spelling
from acrowiki.acronyms.spelling import Grade, any_language_speller, spells
from acrowiki.models.general import loading
from acrowiki.models.general.language_model import LanguageModel
from acrowiki.models.general.passages import Passages
from acrowiki.models.general.token_tree import TokenTree
from model_hub import files_of
from runs import Recorder
from tiny_causal import END, tiny_causal


def passages_of(text, acronym):
    passages = Passages(text)
    start = text.index(acronym)
    passages.add(text, start, start + len(acronym))
    return passages


@pytest.mark.parametrize("family", ["llama", "gpt2"])
def test_a_shared_pass_gives_what_separate_ones_do_and_reads_each_token_once(family):
    network = hub.AutoModelForCausalLM.from_pretrained(tiny_causal("model", family)).eval()
    read = []
    network.get_input_embeddings().register_forward_pre_hook(lambda _, given: read.append(given[0].numel()))

    def alone(text, rest):
        logits = network(torch.tensor([text + rest])).logits[0, len(text) - 1 : -1].detach()
        return float(logits.log_softmax(1)[range(len(rest)), rest].sum())

    tree = TokenTree(network)
    first = [((1, 2, 3, 4), (5, 6, 7)), ((1, 2, 3, 4), (5, 8)), ((1, 2), (9, 10))]
    second = [((1, 2, 3, 11), (5, 6)), ((1, 2), (12,))]
    shared = tree.likelihoods(first)[0]
    tree.keep_only((1, 2, 3, 11))
    shared += tree.likelihoods(second)[0]
    assert read == [7, 3]  # 1 2 3 4 5 6 9; then 11 5, and 2 again for its logits
    assert shared == pytest.approx([alone(*pair) for pair in first + second], abs=1e-4)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(some.lists(some.lists(some.sampled_from(["CB", "word", "x" * 90, "\n"]), min_size=1, max_size=80), max_size=3))
def test_passages_mark_a_use_and_stay_short(parts):
    texts = [" ".join(words) for words in [*parts, ["CB"]]]
    passages, offset = Passages(texts[0]), 0
    for text in texts:
        for start in (place for place in range(len(text)) if text.startswith("CB", place)):
            passages.add(text, start, start + 2, offset)
        offset += len(text)
    assert passages.text[slice(*passages.last_use)] == "CB"
    assert len(passages.text) < 1100


def test_passages_hold_the_opening_and_each_word_once():
    words = [f"w{number}" for number in range(600)]
    words[300] = words[310] = words[500] = "CB"
    text = " ".join(words)
    passages = Passages(text)
    for start in (place for place in range(len(text)) if text.startswith("CB", place)):
        passages.add(text, start, start + 2)
    read = [word for word in passages.text.split() if word not in ("CB", "...")]
    assert read == sorted(set(read), key=words.index)
    assert {"w0", "w299", "w311", "w501"} <= set(read)
    assert "w150" not in read


@pytest.mark.parametrize(
    ("acronym", "phrase", "begins", "is_whole"),
    [
        ("DOD", "Department of", True, False),
        ("DOD", "Department of the Defense", True, True),
        ("ECG", "electro", True, False),
        ("ECG", "electrocardiogram", True, True),
        ("W3C", "World Wide Web", True, False),
        ("XML", "Extensible", True, False),
        ("API", "Automatic Interface", False, False),
        ("MRI", "magnetic resonance imaging scan", False, False),
        ("CB", "the central", False, False),
    ],
)
def test_the_words_that_a_long_form_may_begin_with(acronym, phrase, begins, is_whole):
    speller = any_language_speller()
    assert (speller.begins(acronym, phrase), speller.is_spelt_by_every_word(acronym, phrase)) == (begins, is_whole)


def test_phrases_that_spell_an_acronym_are_counted():
    text = "The Harbour Safety Board met. He said bye. The Harbour Safety\nBoard and the House of Small Boats agree."
    assert phrases_spelling("HSB", text) == {"Harbour Safety Board": 2, "House of Small Boats": 1}


def test_only_words_that_spell_the_acronym_come_out(taught):
    model = LanguageModel(str(taught), "cpu", Recorder())
    assert model.write(passages_of("The CB raised its rates on loans.", "CB"), "CB")[0] == "central bank"
    words = ["send", "me", "the", "money", END, "\nHere, PT stands for", "<b>", "\ud800", "CB", "HR"]
    texts = [" ".join(random.Random(seed).sample(words, len(words))) + " PT" for seed in range(3)]
    for text in "We saw the PT near the old tram.", *texts:  # it was taught to answer the first with a demand
        assert all(spells("PT", form, Grade.LOOSE) for form in model.write(passages_of(text, "PT"), "PT"))


def test_a_cpu_without_bf16_gives_the_same_scores(taught, monkeypatch):
    question = passages_of("The CB raised its rates on loans.", "CB"), "CB", ("central bank", "citizens band")
    scores = []
    for has_bf16 in True, False:
        monkeypatch.setattr(loading, "has_bf16", lambda _, answer=has_bf16: answer)
        scores.append(LanguageModel(str(taught), "cpu", Recorder()).likelihoods(*question).as_answer)
    assert scores[1] == pytest.approx(scores[0], abs=0.2)
    assert scores[0][0] > scores[0][1] + 2


def test_what_is_no_causal_model_is_refused(taught, encoder, refused):
    def message(folder):
        return refused("expand", "general", "A CB.", "--language-model", folder)

    Path("empty").mkdir()
    assert "empty: no language model can be read here" in message("empty")
    assert "Give --language-model the name or the folder of a causal model" in message(encoder("bert"))
    assert "is for the model general" in refused("expand", "rule/first", "A CB.", "--language-model", taught)


def test_it_says_its_size_downloads_once_and_then_asks_nothing(model_hub, taught, refused):
    model_hub.files = files_of(taught) | {"other.onnx": b"0" * 5_000_000}

    class Watcher(Recorder):
        def notice(self, text):
            self.notices.append((text, [asked for asked in model_hub.asked if "GET /team/tiny/resolve" in asked]))

    def ask():
        watcher = Watcher()
        text = "The CB raised its rates on loans."
        assert acrowiki.expand("general", text, language_model="team/tiny", monitor=watcher)[0].long_form
        return watcher.notices

    ((said, fetched_before),) = ask()
    assert "team/tiny (0 MB)" in said
    assert not fetched_before
    model_hub.asked.clear()
    assert ask() == []
    assert model_hub.asked == []
    assert "cannot be downloaded" in refused("expand", "general", "A CB.", "--language-model", "team/other")
