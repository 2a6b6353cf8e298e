"""Spanish wikitext gives the sentences that Wikipedia shows."""

import pytest

from text_cases import cases, sentences_of

CASES = cases("es", "El diario anota {} sin más.")


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    return sentences_of([case.values[0] for case in CASES], "es", tmp_path_factory.mktemp("es"))


@pytest.mark.parametrize(("page", "sentences"), CASES)
def test_a_page_gives_its_sentences(found, page, sentences):
    assert found[page] == sentences


def test_only_the_words_of_the_article_are_a_mention(build):
    text = "Se fundó en el {{siglo|XX||s}}. Creció en el siglo XX. Lo rige el {{esd|Banco Central}} del país."
    run = build(text, {"SXX": ["siglo XX"], "BC": ["Banco Central"]}, lang="es")
    assert run.column("sentence") == ["Creció en el SXX.", "Lo rige el BC del país."]
