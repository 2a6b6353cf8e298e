"""The spaCy component, which spaCy finds through its entry point."""

import os
import pickle
import sys
from types import SimpleNamespace

import pytest
import spacy
from spacy.tokens import Doc, DocBin, Span
from spacy.tokens.underscore import Underscore

import acrowiki
from runs import write_json, write_text

TEXT = "The Software Bus (SB) links 😀 CBs. The SB and the HR are in."
EXPECTED = [("SB", "Software Bus", 1), ("CBs", "central bank", 0.5), ("SB", "Software Bus", 1), ("HR", "heart rate", 1)]


def pipeline(**settings):
    terms = write_json("terms.json", {"CB": ["central bank", "citizens band"], "HR": ["heart rate"]})
    nlp = spacy.blank("en")
    nlp.add_pipe("acrowiki", config={"model": "rule/first", "dictionaries": str(terms)} | settings)
    return nlp


def answers(doc):
    return [(span.text, span._.long_form, span._.confidence) for span in doc._.abbreviations]


def test_spans_have_a_long_form_and_a_confidence():
    doc = pipeline()(TEXT)
    assert answers(doc) == EXPECTED
    assert [span._.source for span in doc.spans["acronyms"]] == ["document", "dictionary", "document", "dictionary"]
    assert answers(pipeline()("Nothing is here.")) == []


def test_with_no_min_confidence_each_way_in_gives_every_answer():
    terms = write_json("terms.json", {"CB": ["central bank", "citizens band", "code book"]})
    (found,) = acrowiki.expand("rule/first", "A CB.", dictionaries=terms)
    assert (found.long_form, found.confidence) == ("central bank", 0.3333)
    for settings in {}, {"min_confidence": 0.0}, {"min_confidence": None}:
        nlp = spacy.blank("en")
        nlp.add_pipe("acrowiki", config={"model": "rule/first", "dictionaries": str(terms)} | settings)
        assert answers(nlp("A CB.")) == [("CB", "central bank", 0.3333)]


def test_the_settings_are_those_of_expand():
    nlp = pipeline(min_confidence=0.8, ignore=["SB"], pin={"HR": "human resources"})
    assert answers(nlp(TEXT)) == [("HR", "human resources", 1)]
    with pytest.raises(acrowiki.AcrowikiError, match="absent"):
        pipeline(model="absent")


def test_a_trained_model_answers(build):
    documents = [
        write_text("1.txt", "The central bank lent money."),
        write_text("2.txt", "The citizens band radio broke."),
    ]
    run = build(documents, {"CB": ["central bank", "citizens band"]})
    model = acrowiki.train(weak=run.folder, config="lexical", out="model").folder
    docs = pipeline(model=str(model)).pipe(["The CB radio broke.", "The CB lent money."])
    assert [doc._.abbreviations[0]._.long_form for doc in docs] == ["citizens band", "central bank"]


def test_pipelines_and_documents_can_be_saved_and_sent_to_other_processes():
    nlp = pipeline()
    nlp.to_disk("saved")
    assert answers(spacy.load("saved")(TEXT)) == EXPECTED
    assert answers(pickle.loads(pickle.dumps(nlp))(TEXT)) == EXPECTED
    stored = DocBin(docs=[nlp(TEXT)], store_user_data=True).to_bytes()
    assert [answers(doc) for doc in DocBin().from_bytes(stored).get_docs(nlp.vocab)] == [EXPECTED]


class Detector:
    """Sets what scispacy's detector sets, as it does, for the first "SB"."""

    def __init__(self):
        Doc.set_extension("abbreviations", default=[], force=True)
        Span.set_extension("long_form", default=None, force=True)

    def __call__(self, doc):
        short = doc[4:5]
        short._.long_form = doc[1:3]
        doc._.abbreviations.append(short)
        return doc


@pytest.mark.parametrize("is_added_first", [True, False])
@pytest.mark.parametrize("runs_first", [True, False])
def test_scispacy_s_spans_and_ours_keep_their_own_long_forms(monkeypatch, is_added_first, runs_first):
    monkeypatch.setattr(Underscore, "doc_extensions", {})
    monkeypatch.setattr(Underscore, "span_extensions", {})
    makers = [Detector, pipeline] if is_added_first else [pipeline, Detector]
    steps = [make() for make in makers]
    doc = spacy.blank("en")(TEXT)
    for step in steps if runs_first else reversed(steps):
        doc = step(doc)
    assert [(short.text, short._.long_form.start) for short in doc._.abbreviations] == [("SB", 1)]
    assert [(span.text, span._.long_form, span._.confidence) for span in doc.spans["acronyms"]] == EXPECTED


def test_a_forked_process_loads_its_own_model_and_gives_torch_one_thread(monkeypatch):
    nlp = pipeline()
    threads = []
    monkeypatch.setitem(sys.modules, "torch", SimpleNamespace(set_num_threads=threads.append))
    monkeypatch.setattr(os, "getpid", lambda: 0)
    component = nlp.get_pipe("acrowiki")
    assert [answers(component(nlp.make_doc(TEXT))) for _ in range(2)] == [EXPECTED] * 2
    assert threads == [1]
