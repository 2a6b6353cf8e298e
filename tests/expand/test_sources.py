"""The table of sources: a new source is one class and one entry."""

import pytest

import acrowiki
from acrowiki.expand.sources.base import AnswerSource
from acrowiki.expand.sources.table import ANSWER_SOURCES
from runs import write_json, write_text


class SpellingWords(AnswerSource):
    """Writes its own long form for a two-letter acronym, from the words of the document."""

    answers_unknown = True

    def __init__(self, survey, knowledge):
        super().__init__(survey, knowledge)
        self._words = [word for prose, _ in survey.parts() for word in prose.text.split() if word.islower()]

    def candidates(self, use):
        pairs = zip(self._words, self._words[1:], strict=False)
        return tuple(f"{first} {last}" for first, last in pairs if (first[0] + last[0]).upper() == use.spot.acronym)


@pytest.fixture
def terms(monkeypatch):
    monkeypatch.setitem(ANSWER_SOURCES, "spelling", SpellingWords)
    return write_json("terms.json", {"CB": ["central bank"]})


def test_a_new_source_answers_what_the_earlier_ones_leave(terms):
    text = "Our code book and ferry quay are new. " + "So on. " * 12_000 + "The CB, the FQ and the XZ."
    expander = acrowiki.Expander("rule/first", dictionaries=terms)
    assert [(own.acronym, own.long_form, own.source) for own in expander.expand(text)] == [
        ("CB", "central bank", "dictionary"),
        ("FQ", "ferry quay", "spelling"),
    ]
    assert "".join(expander.annotate(text, first_use=True)).endswith("the ferry quay (FQ) and the XZ.")


def test_the_model_scores_a_new_source_s_candidates(terms, build):
    weak = build([write_text("1.txt", "The central bank lent money.")], terms).folder
    model = acrowiki.train(weak=weak, config="lexical", out="model").folder
    (found,) = acrowiki.expand(model, "Our ferry quay and fuel quota are new. Each ferry is at the FQ, a long quay.")
    assert (found.long_form, found.source, found.had_examples) == ("ferry quay", "spelling", False)
    assert 0 < found.confidence < 1
