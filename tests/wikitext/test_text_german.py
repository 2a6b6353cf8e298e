"""German wikitext gives whole sentences, and rows."""

import pytest

from text_cases import cases, sentences_of

CASES = cases("de", "Die Zeitung nennt {} ohne Beleg.")


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    return sentences_of([case.values[0] for case in CASES], "de", tmp_path_factory.mktemp("de"))


@pytest.mark.parametrize(("page", "sentences"), CASES)
def test_a_page_gives_its_sentences(found, page, sentences):
    assert found[page] == sentences


def test_an_ordinal_and_low_quotes_do_not_cost_a_row(build):
    text = "Am 4. Mai taufte das Hafenamt die „Möwe“ feierlich. Später rief das Hafenamt „Leinen los und fuhr ab."
    run = build(text, {"HA": ["Hafenamt"]}, lang="de", recipe="clean")
    assert run.column("sentence") == ["Am 4. Mai taufte das HA die „Möwe“ feierlich."]
