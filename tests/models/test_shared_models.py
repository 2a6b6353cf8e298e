"""A model can be shared: it gives away no text, and its card claims only what holds."""

import json
import random
import sqlite3
import string
from contextlib import closing
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import pytest

import acrowiki
import tiny
from places import RELEASES
from runs import write_json, write_text

RELEASED = RELEASES


def stored_profiles(model):
    return Path(model, "profiles.sqlite").read_bytes()


def sentence(middle, number, order):
    """Of words that only this sentence has. `order` seeds how they and the `middle` are shuffled."""
    rng = random.Random(f"{middle} {number}")
    words = ["".join(rng.choices("bcdfglmnprt", k=8)) for _ in range(40)]
    words.append(f"the {middle} and")
    random.Random(f"{order} {number}").shuffle(words)
    return f"Then {' '.join(words)} came."


def test_shuffled_labels_give_the_same_stored_profiles():
    for order in "ab":
        rows = [
            {"sentence": sentence("CB", f"{label} {n}", order), "acronym": "CB", "label": label}
            for label in tiny.DICTIONARY["CB"]
            for n in range(5)
        ]
        random.Random(order).shuffle(rows)
        acrowiki.train(labeled=tiny.write_task(order, rows), config="lexical", out=f"model-{order}")
    assert stored_profiles("model-a") == stored_profiles("model-b")


def test_shuffled_documents_give_the_same_stored_profiles(build):
    for order in "ab":
        for number, form in enumerate(tiny.DICTIONARY["CB"] * 3):
            opening = " ".join(random.Random(order).sample(tiny.FILLER, len(tiny.FILLER)))
            text = f"They saw {opening}. {sentence(form, number, order)}"
            write_text(f"{order}/{number}.txt", text)
        weak = build(Path(order), tiny.DICTIONARY)
        assert len(weak.rows) == 6
        acrowiki.train(weak=weak.folder, config="lexical", out=f"model-{order}")
    assert stored_profiles("model-a") == stored_profiles("model-b")


@pytest.mark.parametrize("earlier", ["c52b9fb/lexical", "414e794/cpu"])
def test_a_second_stage_keeps_no_order_of_an_earlier_release(earlier):
    labeled = tiny.write_task("task", tiny.rows(2))
    acrowiki.train(init=RELEASED / earlier, labeled=labeled, settings={"max_steps": 0}, device="cpu", out="model")
    with closing(sqlite3.connect("model/profiles.sqlite")) as database:
        rows = database.execute("SELECT view, term FROM terms ORDER BY view, number").fetchall()
    vocabularies = [[term for _, term in own] for _, own in groupby(rows, itemgetter(0))]
    assert [terms == sorted(terms) and "".join(terms).isalpha() for terms in vocabularies] == [True, True]
    assert not Path("model/evidence.json").exists()


def test_the_accuracy_of_labels_is_that_on_new_acronyms():
    """A word of the sentence tells each label, but only to a model that has seen labels of that acronym."""
    rng = random.Random(0)
    dictionary = {}
    rows = []
    for letter in string.ascii_uppercase:
        acronym = f"X{letter}"
        dictionary[acronym] = [f"{word} {letter * 4}" for word in ("left", "right")]
        for label in dictionary[acronym]:
            clue = "".join(rng.choices("bcdfglmnprt", k=6))
            rows += [
                {"sentence": f"The {clue} {acronym} {word}.", "acronym": acronym, "label": label}
                for word in tiny.FILLER
            ]
    trained = acrowiki.train(labeled=tiny.write_task("task", rows, dictionary), config="lexical", out="model")
    assert trained.manifest["held_out"]["accuracy"]["share"] == 0.5
    card = Path("model/README.md").read_text(encoding="utf-8")
    assert "On an acronym that has no labelled rows, the profiles are right in 50.0%" in card
    new = write_json("new.json", {"YY": ["one thing", "another matter"]})
    assert acrowiki.expand("model", "The old YY came.", dictionaries=new)[0].confidence < 0.6


def test_the_card_says_what_is_revealed_and_claims_no_pipeline(train, encoder):
    train({"max_steps": 1, "layers": 10, "trained_layers": 5}, config="cpu", encoder=encoder("bert"), valid=0.3)
    card = Path("model/README.md").read_text(encoding="utf-8")
    assert "pipeline_tag" not in card and "text-classification" not in card
    assert "- layers: `2`\n- trained_layers: `2`" in card
    for said in "no order of words", "may have memorised", "each dictionary whole", "had no labelled row":
        assert said in card


def test_a_pretrained_encoder_fills_masks_with_its_own_head(encoder):
    import transformers

    labeled = tiny.write_task("task", tiny.rows(2))
    acrowiki.pretrain(labeled=labeled, encoder=encoder("bert"), settings=tiny.FAST, device="cpu", out="encoder")
    assert 'pipeline_tag: "fill-mask"' in Path("encoder/README.md").read_text(encoding="utf-8")
    _, report = transformers.AutoModelForMaskedLM.from_pretrained("encoder", output_loading_info=True)
    assert not report["missing_keys"]
    assert len(transformers.pipeline("fill-mask", "encoder", device="cpu")("the [MASK] bank")) == 5


@pytest.mark.parametrize("place", ["--set", "own.toml"])
def test_a_weight_for_evidence_is_refused_with_the_upgrade_step(refused, place):
    write_text("own.toml", 'base = "cpu"\nevidence = 0.3\n')
    words = ["--config=cpu", "--set=evidence=0.3"] if place == "--set" else ["--config=own.toml"]
    message = refused("train", "--labeled", tiny.write_task("task", tiny.rows(1)), "--out=model", *words)
    assert message.startswith(f"{place}: evidence is 0.3")
    assert "--set evidence=profiles" in message


def test_a_stored_weight_with_no_sentences_still_takes_weak_data(train):
    train({"max_steps": 0, "evidence": 0}, config="cpu")
    manifest = json.loads(Path("model/model.json").read_bytes())
    manifest["settings"]["evidence"] = 0.3
    write_json("model/model.json", manifest | {"format_version": 2})
    text = "Trucks have a CB radio and an aerial."
    assert acrowiki.expand("model", text, device="cpu")[0].source == "model"
    (found,) = acrowiki.expand("model", text, weak=RELEASED / "414e794" / "shards", device="cpu")
    assert found.long_form == "citizens band"


@pytest.mark.parametrize(("lang", "code"), [("simple", "en"), ("be-tarask", "be"), ("zh-min-nan", "nan"), ("no", "no")])
def test_cards_give_the_hub_a_code_that_it_takes(build, lang, code):
    from huggingface_hub import DatasetCard, ModelCard

    weak = build(tiny.write_dump("dump.xml", 1, lang=lang), tiny.DICTIONARY, lang=lang).folder
    acrowiki.train(weak=weak, config="lexical", out="model")
    assert DatasetCard.load(weak / "README.md").data.language == [code]
    assert ModelCard.load(Path("model/README.md")).data.language == [code]
