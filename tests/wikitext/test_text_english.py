"""English wikitext gives the sentences that Wikipedia shows."""

import random

import pytest

from text_cases import cases, sentences_of

CASES = cases("en", "The log gives {} for it.")


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    return sentences_of([case.values[0] for case in CASES], "en", tmp_path_factory.mktemp("en"))


@pytest.mark.parametrize(("page", "sentences"), CASES)
def test_a_page_gives_its_sentences(found, page, sentences):
    assert found[page] == sentences


def test_any_call_of_convert_gives_a_measure_or_no_sentence(tmp_path):
    rng = random.Random(0)
    numbers = ["0", "1", "-3", "2.50", "1,000", "999999999999", "0.000000001", "-273.15", "", "x", "5-6", "²"]
    units = ["m", "ft", "in", "ftin", "stlb", "st", "lb", "C", "K", "e6m", "e3C", "km mi", "+", "to", "x", "-", "", "8"]
    options = ["abbr=off", "adj=mid", "order=out", "order=flip", "disp=number", "spell=in", "sigfig=1", "round=5"]
    calls = (
        [
            *(word for _ in range(rng.randint(1, 7) // 3 + 1) for word in (rng.choice(numbers), rng.choice(units))),
            *rng.sample(units, rng.randint(0, 1)),
            *rng.sample(options, rng.randint(0, 2)),
        ]
        for _ in range(5000)
    )
    page = "\n\n".join(f"It is {{{{convert|{'|'.join(call)}}}}} long." for call in calls)
    sentences = sentences_of([page], "en", tmp_path)[page]
    assert len(sentences) > 50
    assert all(any(map(str.isdigit, sentence)) for sentence in sentences)


def test_the_words_of_a_measure_are_never_a_mention(build):
    text = "The reef is {{convert|5|nmi}} out. A chart counts in nautical miles here."
    assert build(text, {"NM": ["nautical miles"]}).column("sentence") == ["A chart counts in NM here."]


@pytest.mark.parametrize(
    "mention",
    [
        "{{ill|Harbour Board|de}}",
        "{{lang-fr|Harbour Board}}",
        "{{nihongo|Harbour Board|港}}",
        "Harbour{{nbs}}Board",
        "Harbour{{vn}} {{small|Board}}",
        "{{not a typo|Har|bour Board}}",
        "Harbour ({{lang-xyz|x}}) Board",
    ],
)
def test_a_mention_is_found_through_a_template(build, mention):
    assert build(f"The {mention} met today.", {"HB": ["Harbour Board"]}).column("surface") == ["Harbour Board"]
