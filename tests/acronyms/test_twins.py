"""Which long forms are spellings of one meaning."""

import pytest

import acrowiki
from acrowiki.acronyms.glossary_text import explains_a_word
from acrowiki.acronyms.twin_index import group_twins
from acrowiki.acronyms.twins import are_twins, meaning_key
from runs import write_json, write_text

TWO_MEANINGS = """
state police / state policy
county council / country council
patent office / patient office
control plan / control plane
sodium nitrate / sodium nitrite
microbial cellulose / microbial cellulase
ethyl linoleate / ethyl linolenate
angiotensin I / angiotensin II
factor VIII / factor VIIIa
chromosome XX / chromosome XXX
hepatitis A virus / hepatitis B virus
hepatitis virus / hepatitis E virus
vitamin B12 level / vitamin D12 level
synchronous transfer / asynchronous transfer
virulent strain / avirulent strain
linear model / nonlinear model
signed integer / unsigned integer
hypertension score / hypotension score
internet portal / intranet portal
prehormone level / prohormone level
ministre de la santé / ministère de la santé
poisson rouge / poison rouge
pesca industrial / pesa industrial
fondo de pensiones / fundo de pensiones
carta dei servizi / casta dei servizi
Amt für Kinder / Amt für Rinder
"""
ONE_MEANING = """
harbour board / harbor board
colour research centre / color research center
defence modelling programme / defense modeling program
paediatric anaemia / pediatric anemia
dialogue analyser / dialog analyzer
Crohn's disease / Crohn disease
business process / business processes
risk analysis / risk analyses
risk managment / risk management
steering comittee / steering committee
independant review / independent review
nited Nations / United Nations
réseau régional / réseaux régionaux
agence de l'eau / agence de eau
dévelopement durable / développement durable
institución nacional / instituciones nacionales
recursos ordinarios / ecursos ordinarios
servizio civile / servizi civile
oberste Behörde / oberste Behörden
"""


def pairs(lines):
    return [line.split(" / ") for line in lines.strip().splitlines()]


@pytest.mark.parametrize(("first", "second"), pairs(TWO_MEANINGS))
def test_another_word_numeral_letter_or_affix_makes_another_meaning(first, second):
    assert not are_twins(first, second)
    assert not are_twins(second, first)
    assert meaning_key(first) != meaning_key(second)


@pytest.mark.parametrize(("first", "second"), pairs(ONE_MEANING))
def test_regions_plurals_and_typos_make_twins(first, second):
    assert are_twins(first, second)
    assert are_twins(second, first)


def test_expand_and_audit_keep_two_meanings_apart():
    terms = write_json("terms.json", {"SP": ["state police", "state policy"], "HB": ["harbor board", "harbour board"]})
    answers = acrowiki.expand("rule/first", "The SP and the HB met.", dictionaries=terms)
    assert [answer.confidence for answer in answers] == [0.5, 1]
    text = "The state police (SP) came. The state policy (SP) held. A harbor board (HB) is a harbour board (HB)."
    (finding,) = acrowiki.audit(write_text("a.md", text)).findings
    assert (finding.acronym, finding.kind) == ("SP", "conflict")


def test_coined_names_stay_apart_in_a_crowd_and_a_swap_is_still_found():
    names = [f"port of Zq{letter}vukton" for letter in "abcdefghijklmnoprstwxy"]
    forms = [*(f"lock {number}" for number in range(30)), *names, "port of Zqvaukton"]
    assert [group for group in group_twins(forms) if len(group) > 1] == [[30, len(forms) - 1]]


@pytest.mark.parametrize(
    ("first", "second", "are_one"),
    [
        ("red local", "redes locales", True),
        ("main d'œuvre", "main d'oeuvre", True),
        ("knockout mouse", "knockout mice", True),
        ("ureteral catheter", "urethral catheter", False),
        ("cytosine release", "cytokine release", False),
        ("particles of 2.5 microns", "particles of 25 microns", False),
    ],
)
def test_irregular_spellings_and_rare_words(first, second, are_one):
    assert are_twins(first, second) == are_one


@pytest.mark.parametrize(
    ("term", "text", "is_explained"),
    [
        ("GitLab", "A site that keeps our code", True),
        ("SPRINT", "The two weeks that a team plans for", True),
        ("TTWB", "things that we build", False),
        ("OMS", "The World Health Organization", False),
    ],
)
def test_an_explanation_is_no_long_form_whatever_the_shape_of_its_term(term, text, is_explained):
    assert explains_a_word(term, text) == is_explained
