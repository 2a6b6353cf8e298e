"""What is an acronym, by its shape and by the words of the languages."""

import pytest

from acrowiki.acronyms.ordinary_words import is_ordinary
from acrowiki.acronyms.shape import Shape, read_acronym, shape_of

TERMS = {
    Shape.PLAIN: "WHO mRNA W3C POA&M IPv6 SaaS RT-PCR I/O",
    Shape.CAPITALS: "CD4 TCP/IP IV YYYY IL-2",
    Shape.MIXED: "PubMed HarbOps",
    Shape.CAPITALISED: "Hb Ngn3",
    Shape.LOWER: "bpm",
    Shape.NONE: "A 2024 Harbour LongForm Jean-Paul",
}


@pytest.mark.parametrize("shape", Shape)
def test_each_shape(shape):
    assert {term: shape_of(term) for term in TERMS[shape].split()} == dict.fromkeys(TERMS[shape].split(), shape)


def test_a_definition_loses_stops_and_a_plural_unless_they_are_listed():
    assert read_acronym("F.D.A.", {}).text == "FDA"
    assert read_acronym("SVMs", {}) == ("SVM", Shape.PLAIN, True)
    assert read_acronym("SVMs", {"SVMs": []}).text == "SVMs"
    assert read_acronym("IV", {}) is read_acronym("see below", {}) is None


def test_a_word_or_the_start_of_one_is_ordinary():
    assert is_ordinary("In", ["inlet"])
    assert is_ordinary("Comm", ["Communications Element"])
    assert not is_ordinary("Unesco", ["United Nations Educational, Scientific and Cultural Organization"])
