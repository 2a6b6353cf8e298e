"""How closely words spell an acronym."""

import random

import pytest

from acrowiki.acronyms.spelling import Grade, spells


def grade_of(acronym, phrase):
    return max((grade for grade in Grade if spells(acronym, phrase, grade)), default=None)


@pytest.mark.parametrize(
    ("acronym", "phrase", "grade"),
    [
        ("FAO", "Food and Agriculture Organization", Grade.INITIALS),
        ("ENA", "École nationale d’administration", Grade.INITIALS),
        ("ΕΕ", "Ευρωπαϊκή Ένωση", Grade.INITIALS),
        ("B2C", "business-to-consumer", Grade.INITIALS),
        ("AFP", "α-feto protein", Grade.INITIALS),
        ("W3C", "World Wide Web Consortium", Grade.INITIALS),
        ("ECG", "electrocardiogram", Grade.STRICT),
        ("FA", "Finanzamt", Grade.STRICT),
        ("MERCOSUR", "Mercado Común del Sur", Grade.STRICT),
        ("CAA", "Clean Air Act of 1963", Grade.STRICT),
        ("RF", "rainfall", Grade.STRICT),
        ("PB", "placebo", Grade.LOOSE),
        ("GSM", "Global System for Mobile Communications", Grade.LOOSE),
        ("UTC", "Coordinated Universal Time", Grade.LOOSE),
        ("T4", "thyroxine", Grade.LOOSE),
        ("NMT", "neural translation models", None),
        ("IL-2", "interleukins", None),
        ("PD", "patients with severe disease", None),
        ("WHO", "W.H.O.", None),
        ("", "World Bank", None),
        ("WB", "...", None),
    ],
)
def test_the_strictest_grade(acronym, phrase, grade):
    assert grade_of(acronym, phrase) == grade


def test_a_grade_allows_all_that_a_stricter_one_does():
    rng = random.Random(0)
    words = "tide gauge of the 2 Tide-Gauge photogrammetry d'eau TG α".split()
    seen = set()
    for _ in range(2000):
        acronym = "".join(rng.choices("TGPg2", k=rng.randint(1, 3)))
        phrase = " ".join(rng.choices(words, k=rng.randint(1, 4)))
        strictest = grade_of(acronym, phrase)
        seen.add(strictest)
        assert all(spells(acronym, phrase, grade) for grade in Grade if strictest and grade < strictest)
    assert seen == {None, *Grade}
