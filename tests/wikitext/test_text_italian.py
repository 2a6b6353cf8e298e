"""Italian wikitext gives whole sentences, and rows."""

import pytest

from text_cases import cases, sentences_of

CASES = cases("it", "Il giornale annota {} senza altro.")


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    return sentences_of([case.values[0] for case in CASES], "it", tmp_path_factory.mktemp("it"))


@pytest.mark.parametrize(("page", "sentences"), CASES)
def test_a_page_gives_its_sentences(found, page, sentences):
    assert found[page] == sentences


@pytest.mark.parametrize(
    ("acronym", "long_form", "text", "rows"),
    [
        ("AP", "tassa portuale", "Il costo della tassa portuale salì.", ["Il costo dell'AP salì."]),
        ("SP", "studio portuale", "Poi lo studio portuale fu chiuso.", ["Poi il SP fu chiuso."]),
        ("EP", "fondi portuali", "Mancano navi e fondi portuali.", ["Mancano navi ed EP."]),
        ("TP", "imposta portuale", "Il costo dell'imposta portuale salì.", []),
    ],
)
def test_the_word_before_fits_the_acronym(build, acronym, long_form, text, rows):
    assert build(text, {acronym: [long_form]}, lang="it", recipe="clean").column("sentence") == rows
