"""Definitions in prose and as `--first-use` writes them, acronyms in another case, and capitals that are none."""

from functools import cache

import pytest

from acrowiki.documents.blocks import Block, Kind
from acrowiki.documents.opening import as_words
from acrowiki.documents.prose import Prose
from acrowiki.languages.read import load_language
from acrowiki.occurrences.definitions.finder import DefinitionFinder
from acrowiki.occurrences.survey import Surveyor

TERMS = {
    "PLA": ("Port Licensing Agency",),
    "WX": ("weather report",),
    "MOT": ("Ministry of Transport",),
    "DfE": ("Department for Education",),
    "MoD": ("Ministry of Defence",),
    "MOD": ("mooring on demand",),
    "DOS": ("disk operating system",),
    "Insee": ("Institut national de la statistique",),
    "Mb": ("megabit",),
    "CPS": ("cycles per second",),
    "US": ("United States",),
    "WHO": ("World Health Organization",),
}


@cache
def finder(lang):
    return DefinitionFinder(load_language(lang).definitions.__getitem__)


def mined(text, lang="en"):
    return [(found.acronym, found.long_form) for found in finder(lang).in_block(text)]


def defined(text):
    prose = Prose(as_words([Block(Kind.PROSE, text)]), is_text=False)
    return list(Surveyor(TERMS).definitions(prose).values())


def used(text, terms=TERMS, **options):
    return " ".join(Surveyor(terms, **options).count_uses([Block(Kind.PROSE, text)], ()))


@pytest.mark.parametrize(
    "text",
    [
        "PLA stands for Port Licensing Agency, as you know.",
        "Here PLA is short for the Port Licensing Agency in Orvale.",
        'Ask the PLA, which stands\nfor "Port Licensing Agency".',
        "The PLA is the Port Licensing Agency.",
        "Ask the Port Licensing Agency, or PLA, first.",
        "Ask the Port Licensing Agency (or PLA) first.",
        "Ask the Port Licensing Agency, referred to as *PLA*, first.",
        "The Port Licensing Agency is better known as the “PLA”.",
        'The Port Licensing Agency (hereinafter referred to as the "PLA") met.',
        "The Port Licensing Agency, hereafter PLA, met.",
        "The Port Licensing Agency, abbreviated PLA, met.",
        "The PLA – Port Licensing Agency – met.",
        "A form (ask the Port Licensing Agency [PLA] for it) is due.",
        "A form (ask the PLA [Port Licensing Agency] for it) is due.",
        "A form (from the Port Licensing Agency, PLA) is due.",
        "The Port Licensing Agency's (PLA's) form is due.",
        "The Port Licensing Agency’s (PLA) form is due.",
        "The PLA's (Port Licensing Agency's) form is due.",
    ],
)
def test_english_prose_defines_an_acronym(text):
    assert mined(text) == [("PLA", "Port Licensing Agency")]


@pytest.mark.parametrize(
    ("lang", "text", "acronym", "long_form"),
    [
        ("en", "Cells make ribonucleic acid, or RNA, daily.", "RNA", "ribonucleic acid"),
        ("en", "The Ferry Pilot Service's (FPS's) boat sank.", "FPS", "Ferry Pilot Service"),
        ("fr", "DDP signifie droit de port dans ce texte.", "DDP", "droit de port"),
        ("fr", "On écrit TMB pour taxe maritime brute.", "TMB", "taxe maritime brute"),
        ("fr", "L'Agence des ports bretons, ci-après l’APB, décide.", "APB", "Agence des ports bretons"),
        ("fr", "La taxe maritime brute ou TMB augmente.", "TMB", "taxe maritime brute"),
        ("es", "RPN significa Red de Puertos del Norte.", "RPN", "Red de Puertos del Norte"),
        ("es", "La Red de Puertos del Norte, en adelante RPN, crece.", "RPN", "Red de Puertos del Norte"),
        ("de", "AHF steht für Amt für Häfen und Fähren.", "AHF", "Amt für Häfen und Fähren"),
        ("de", "Das Amt für Häfen und Fähren, kurz AHF, zog um.", "AHF", "Amt für Häfen und Fähren"),
        ("it", "ENP sta per Ente Nazionale Porti.", "ENP", "Ente Nazionale Porti"),
        ("it", "L'Ente Nazionale Porti, di seguito ENP, decide.", "ENP", "Ente Nazionale Porti"),
    ],
)
def test_each_language_has_its_cues(lang, text, acronym, long_form):
    assert mined(text, lang) == [(acronym, long_form)]


@pytest.mark.parametrize(
    "text",
    [
        "They want tea or TV.",
        "ATP is added to pots.",
        "PLA stands for fair play.",
        "We paid the late acts PLA sent.",
        "They sailed from Minneapolis, MN, in May.",
    ],
)
def test_a_cue_is_not_enough(text):
    assert not mined(text)


@pytest.mark.parametrize(
    ("text", "brackets", "is_acronym_first"),
    [
        ("Two weather reports (WXs) came.", "()", False),
        ("Two WXs (weather reports) came.", "()", True),
        ("It came (as the weather report's [WX's] end).", "[]", False),
        ("It came (as the WX's [weather report's] end).", "[]", True),
        ("It came (in a weather report, WX).", "", False),
        ("The weather report, WX, came.", "", False),
        ("WX means weather report.", "", False),
    ],
)
def test_a_listed_long_form_need_not_spell_and_its_style_is_known(text, brackets, is_acronym_first):
    (found,) = defined(text)
    assert (found.long_form, found.brackets, found.is_acronym_first) == ("weather report", brackets, is_acronym_first)


def test_in_a_document_the_words_beside_a_long_acronym_define_it():
    text = "Ask the Northern Ferry Pilots Guild NFPG. NOTE: No other task ends. We paid the late acts LAP."
    assert [found.long_form for found in defined(text)] == ["Northern Ferry Pilots Guild"]


@pytest.mark.parametrize(
    ("text", "acronyms"),
    [
        ("The MoT, two DFEs and the INSEE met.", "MOT DfE Insee"),
        ("The MoD has a MOD.", "MoD MOD"),
        ("Who told Us of the DoS attack on two CPs of one MB?", ""),
        ("See REG.PLA.001, PLA.001, PLA_ID, PLA-12, PLA::open, PLA(), C:\\PLA, @PLA, a/b/PLA.md and ./PLA.", ""),
    ],
)
def test_what_is_a_use_of_a_listed_acronym(text, acronyms):
    assert used(text) == acronyms


def test_a_definition_in_another_case_is_of_the_listed_acronym():
    assert [(found.acronym, found.is_listed) for found in defined("The Ministry of Transport (MoT)")] == [("MOT", True)]


def test_another_case_may_be_ignored_alone():
    assert used("The MoT met.", ignored=["MoT"]) == ""


def test_a_definition_does_not_hold_for_another_listed_spelling():
    (definition,) = defined("The Ministry of Defence (MoD) met.")
    assert not Surveyor(TERMS).holds_in_capitals(definition)


@pytest.mark.parametrize(
    ("text", "acronyms"),
    [
        ("The B2G link and the R2RO dock need a REST API in Phase IV.", "B2G R2RO REST API"),
        ("12\tFRX\tFerries and their crews", ""),
        ("Open the table PORTLOG. Each ship is in PORTLOG, says the PLA.", "PLA"),
        ("It is on PyPI, and takes 8 GB.", ""),
        ("The Table Service (TBL) calls the PLA. Ann Ward (DSS) wrote TBL.", "PLA DSS"),
        ("They wrote that THE SHIP IS GONE.", ""),
        ("NB: the VISUAL mode follows PEP8.", ""),
        ("See Hale JR, Ward KP, et al. for more.", ""),
        ("Cette fiche est écrite par Jeanne DUVAL pour la CNPM.", "CNPM"),
    ],
)
def test_what_is_an_unknown_acronym(text, acronyms):
    assert used(text, {}, finds_unknown=True) == acronyms
