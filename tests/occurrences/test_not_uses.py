"""Where letters are a use of an acronym, and where they are a label or a word."""

import cProfile
import pstats
import random
from itertools import islice, product

import pytest

import acrowiki
from runs import write_json, write_text

TERMS = {
    **{acronym: ["Some Thing"] for acronym in "RFC DOC HSB PM CET BC IV RT PCR US UN EU NET MM DD".split()},
    "WAS": ["wave alert system"],
    "ALL": ["acute lymphoblastic leukaemia"],
    "FAST": ["ferry arrival status table"],
    "ALT": ["altitude"],
    "Swift": ["signal warning in ferry traffic"],
    "Unesco": ["United Nations Educational, Scientific and Cultural Organization"],
}


def found(text, terms=TERMS, **options):
    answers = acrowiki.expand("rule/first", text, dictionaries=write_json("terms.json", terms), **options)
    return " ".join(answer.acronym for answer in answers)


def reported(text, **options):
    return " ".join(own.acronym for own in acrowiki.audit(write_text("a.md", text), **options).findings)


@pytest.mark.parametrize(
    "text",
    [
        "It follows RFC 2045, RFC\xa08 and DOC 4417 closely, and DOC 800-53 in part, as DOC No. 4 says.",
        "We close at 2 PM, or 4:30 PM, which is 16:30 CET. It dates from 500 BC.",
        "Phase IV follows stages III and IV, as under Gustav IV.",
        "It meets DOC/EU 27001 and 45 DOC Part 46, for US$ 5, in ASP.NET, by RT–PCR.",
        "They were NYHA IV, or in stage IIIB or IV.",
        "IV. Results, by MM/DD/YYYY",
        "We ran RT-PCR, in US-ASCII, for UN-Habitat, on .NET, from *.NET files.",
        "It WAS late, and the ferry WAS full, for ALL passengers. A Swift reply came.",
        "Set it to FAST or NORMAL, and then press ALT 4.",
    ],
)
def test_labels_and_stressed_words_are_no_uses(text):
    assert found(text) == ""


@pytest.mark.parametrize(
    ("text", "acronyms"),
    [
        ("The HSB 2024 budget gave the HSB 500 pounds, and the HSB 12 more.", "HSB HSB HSB"),
        ("In 2019 PM work began, with 3 PMs and 40 BC patients.", "PM PM BC"),
        ("After this phase the IV is closed.", "IV"),
        ("A UN-backed, non-EU plan: The EU-Wide Rule.", "UN EU EU"),
        ("The WAS warned us, and it was right. Data from WAS came. WAS is new.", "WAS WAS WAS"),
        ("ALL is rare, and those with ALL were treated.", "ALL ALL"),
        ("Children with ALL, says Unesco, read FAST and ALT.", "ALL Unesco FAST ALT"),
    ],
)
def test_uses_that_look_like_them_are_found(text, acronyms):
    assert found(text) == acronyms


def test_a_defined_acronym_may_be_numbered_but_is_no_time():
    assert found("A change request (CR) by the port master (PM). CR 4417 is due at 2 PM.") == "CR PM CR"


def test_the_size_of_a_dictionary_changes_nothing():
    text = "Unesco read FAST and ALT. A Swift reply came."
    many = {f"Q{number}Z": ["Some Thing"] for number in range(1500)}
    assert found(text) == found(text, TERMS | many) == "Unesco FAST ALT"


def test_weak_data_takes_no_time_of_day_for_a_use(build):
    text = "The port master (PM) lives here. The desk closes at 2 PM on Friday. Please ask the PM about it."
    run = build(write_text("a.txt", text), {"PM": ["port master"]}, recipe="clean", rules="swap,defined")
    assert "Please ask the PM about it." in run.column("sentence")
    assert not any("2 PM" in sentence for sentence in run.column("sentence"))


def test_audit_knows_more_shapes():
    names = "HHS W3C I2C R4TC IPv6 FedRAMP INTERPOL EUMETSAT RT-PCR"
    assert reported(" ".join(f"We wrote about {name} in the spring." for name in names.split())) == names
    assert reported("It is FORBIDDEN to set the FILEPATH by 2PM, or HH:MM, said Anne DUCHEMIN of ISO 9001.") == ""


def test_ignored_names_may_hold_signs(refused):
    assert reported("We run .NET over TCP/IP, with RT-PCR, for the HSB.", ignore=[".NET", "TCP/IP,RT,PCR"]) == "HSB"
    assert "no such file" in refused("audit", "a.md", "--ignore", ".acronyms")


def words_for(letters, rng):
    return " ".join(letter + "".join(rng.choices("aeioulmnrst", k=9)) for letter in letters)


LINES = {
    "one paragraph": lambda letters, rng: "The HSB met the PM. ",
    "definitions": lambda letters, rng: f"The {words_for('X' + letters, rng)} (X-{letters}) met.\n\n",
    "conflicts": lambda letters, rng: f"The {words_for('HSB', rng)} (HSB) met.\n\n",
}


@pytest.mark.parametrize("shape", LINES)
def test_ten_times_a_document_is_at_most_twelve_times_the_calls(shape):
    expander = acrowiki.Expander("rule/first", dictionaries=write_json("terms.json", TERMS))
    rng = random.Random(0)

    def calls(count):
        acronyms = islice(map("".join, product("BCDFGKLP", repeat=3)), count)
        path = write_text("a.md", "# Plan\n\n" + "".join(LINES[shape](letters, rng) for letters in acronyms))
        profile = cProfile.Profile()
        profile.runcall(lambda: (list(expander.annotate(file=path)), acrowiki.audit(path)))
        return pstats.Stats(profile).total_calls

    calls(3)  # loads what is loaded once
    assert calls(300) <= 12 * calls(30)


def test_a_repository_reference_is_no_use():
    assert found("See docks/HSB#839 for more.") == ""


def test_a_person_beside_a_listed_acronym_does_not_define_it():
    terms = write_json("terms.json", {"PM": ["project manager"]})
    meanings = [
        acrowiki.expand("rule/first", f"Ask the PM ({aside}). The PM knows.", dictionaries=terms)[-1].long_form
        for aside in ("Pradeep Mukherjee", "Port Master")
    ]
    assert meanings == ["project manager", "Port Master"]
