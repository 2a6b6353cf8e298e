"""Definitions in text, and `dictionary mine`."""

import json
from functools import cache
from pathlib import Path

import pytest

import acrowiki
import dumps
from acrowiki.languages.read import load_language
from acrowiki.text.definitions import DefinitionFinder
from runs import write_text


@cache
def finder(lang):
    return DefinitionFinder(load_language(lang).definitions.__getitem__)


@pytest.mark.parametrize(
    ("lang", "text", "acronym", "long_form"),
    [
        ("en", "It left the Food and Agriculture Organization (FAO).", "FAO", "Food and Agriculture Organization"),
        ("en", "The FAO (Food and Agriculture Organization) met.", "FAO", "Food and Agriculture Organization"),
        ("en", "The new Department of Transport (DOT; Welsh: x) met.", "DOT", "Department of Transport"),
        ("en", "We use support vector machines (SVMs).", "SVM", "support vector machines"),
        ("en", "A sample of deoxyribonucleic acid (or DNA) came.", "DNA", "deoxyribonucleic acid"),
        ("en", "The “Harbour\nBoard” (“HB” for short) met.", "HB", "Harbour Board"),
        ("en", "See the Food, Drug and Cosmetic Act (F.D.C.A.).", "FDCA", "Food, Drug and Cosmetic Act"),
        ("en", "He left the United Kingdom (UK).", "UK", "United Kingdom"),
        ("en", "Our research and development (R&D) grew.", "R&D", "research and development"),
        ("fr", "Il quitte l'Organisation des Nations unies (ONU).", "ONU", "Organisation des Nations unies"),
        ("fr", "C'est l’École nationale d’administration (ENA).", "ENA", "École nationale d’administration"),
        ("fr", "Le produit intérieur brut (en abrégé PIB) croît.", "PIB", "produit intérieur brut"),
        ("es", "El Mercado Común del Sur (MERCOSUR) creció.", "MERCOSUR", "Mercado Común del Sur"),
        ("es", "La Red de Ciudades (RC, por sus siglas) creció.", "RC", "Red de Ciudades"),
    ],
)
def test_a_definition_is_found(lang, text, acronym, long_form):
    (found,) = finder(lang).find(text)
    assert (found.acronym, found.long_form) == (acronym, long_form)
    assert text[found.start :].replace(".", "").startswith(acronym)


@pytest.mark.parametrize(
    "text",
    [
        "It was shown by Smith and Moore (SM, 2004).",
        "It was shown by Smith and Moore (SM 2004).",
        "A study of market growth (Moore, 2004) says so.",
        "The bank opened (1999) and closed.",
        "She went to the University of Kent (UK).",
        "They met in Chester, Alaska (CA).",
        "The UN (New York) met.",
        "The fair in Paris (France) closed.",
        "It is an imperial institution (II).",
        "The Parti communiste (PCI) met.",
        "The World Trade and Tourism Organization (WTO) met.",
        "It ended the war. Operations (WO) began.",
    ],
)
def test_a_citation_a_year_a_place_or_a_loose_fit_is_no_definition(text):
    assert not list(finder("en").find(text))


TEXTS = [
    "The '''central bank''' ({{IPA|x}}) met. The [[Bank|central bank]] ([[CB]]) met. Each Central Bank (CB) did.",
    "All central banks (CBs) met. A radio uses the citizens band (CB).",
    "A central bank (CB) met.<ref>The code book (CB).</ref> The heart rate (HR) rose.",
]


def test_mining_merges_twins_and_counts_articles(command):
    dumps.write(Path("dump.xml"), dumps.pages(*TEXTS))
    printed = command("dictionary", "mine", "dump.xml", "--lang", "en", "--out", "terms.csv").stdout
    assert "2 (1 with several long forms)" in printed
    assert Path("terms.csv").read_text(encoding="utf-8-sig").splitlines() == [
        "acronym,long_form,articles",
        "CB,central bank,3",
        "CB,citizens band,1",
        "HR,heart rate,1",
    ]
    assert acrowiki.build_weak_data(lang="en", dumps="dump.xml", dictionaries="terms.csv", out="out").rows

    def mined(**options):
        return json.loads(acrowiki.mine_dictionary("dump.xml", lang="en", out="a.json", **options).path.read_bytes())

    assert mined(min_count=2) == {"CB": ["central bank"]}
    assert mined(only="HR, XY") == {"HR": ["heart rate"]}


def test_workers_change_nothing(small_pieces):
    dumps.write(Path("dump.bz2"), dumps.pages(*TEXTS * 20), "multistream")
    one, two = (acrowiki.mine_dictionary("dump.bz2", lang="en", out=f"{n}.csv", workers=n).path for n in (1, 2))
    assert one.read_bytes() == two.read_bytes()
    assert b"CB,central bank,60" in one.read_bytes()


def test_headings_and_lists_of_plain_text_are_mined_and_bad_options_are_refused(refused):
    write_text("docs/a.md", "Terms\n\n- **Service Level Agreement** (SLA)\n")
    assert acrowiki.mine_dictionary("docs", lang="en", out="terms.json").long_forms == 1
    words = "dictionary", "mine", "docs", "--lang", "en", "--out"
    assert "a lower --min-count" in refused(*words, "terms.json", "--min-count", "2")
    assert json.loads(Path("terms.json").read_bytes()) == {"SLA": ["Service Level Agreement"]}
    assert "at least 1" in refused(*words, "terms.json", "--min-count", "0")
    assert "no format" in refused(*words, "terms")
    assert "one of the inputs" in refused(*words, "docs/a.md")


@pytest.mark.parametrize("name", ["terms.csv", "terms.xlsx"])
def test_a_mined_sheet_is_replaced_and_a_kept_one_is_not(refused, name):
    write_text("a.txt", "The central bank (CB) met.")
    assert [acrowiki.mine_dictionary("a.txt", lang="en", out=name).long_forms for _ in range(2)] == [1, 1]
    acrowiki.check_dictionary(write_text("own.csv", "HR,heart rate\nPT,part time"), fix=name)
    content = Path(name).read_bytes()
    assert "would be lost" in refused("dictionary", "mine", "a.txt", "--lang", "en", "--out", name)
    assert Path(name).read_bytes() == content
