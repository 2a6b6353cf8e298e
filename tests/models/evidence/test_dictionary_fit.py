"""How far `lexical` trusts a glossary, a corpus's own meanings, and well-known ones."""

import random
from pathlib import Path

import pytest

import acrowiki
from runs import write_json, write_text

from ..lexical.test_lexical import PLAIN, about, weak_data

TERMS = {
    "SB": ["Software Bus", "Sensor Board"],
    "EL": ["Event Log"],
    "IFO": ["Integrated Fleet Office"],
    "PC": ["personal computer", "program counter"],
    "USB": ["Upper Side Band", "Universal Serial Bus"],
    "UDP": ["Universal Docking Port"],
}
PLACES = "dock", "quay", "ferry", "crane"
OWN = [
    f"The Software Bus (SB) links the {place} to the harbour. The Event Log (EL) keeps its {place} messages. "
    f"The {place} firmware saves the program counter on the stack before each jump."
    for place in PLACES
]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    weak = weak_data(tmp_path_factory.mktemp("team") / "weak", OWN, TERMS)
    return acrowiki.train(weak=weak, config="lexical", out=weak.with_name("model")).folder


def answers(model, text, **options):
    return {found.acronym: found for found in acrowiki.expand(model, text, **options)}


@pytest.mark.parametrize("sentences", [0, 3, 40])
def test_a_glossary_s_only_meaning_is_sure_though_nothing_spells_it_out(model, sentences):
    rng = random.Random(0)
    padding = "".join(f" The {rng.choice(PLACES)} {' '.join(rng.sample(PLAIN, 6))}." for _ in range(sentences))
    assert answers(model, f"Ask the IFO before you load the ferry.{padding}")["IFO"].confidence > 0.8


def test_it_is_not_sure_where_the_document_speaks_against_the_glossary(model):
    text = f"We grew each stem body (SB) in an epithelial layer (EL). {about('stem cell')} The IFO was low."
    assert answers(model, text)["IFO"].confidence < 0.6


def test_the_glossary_s_size_changes_nothing(model):
    many = {
        f"Q{first}{second}Z": [f"Quite {first}ny {second}ld Zone"] for first in "ABCDEFGHIJ" for second in "KLMNOPQ"
    }
    text = "Ask the IFO before you load the ferry."
    larger = answers(model, text, dictionaries=write_json("larger.json", TERMS | many))
    assert larger["IFO"].confidence == answers(model, text)["IFO"].confidence


def test_a_well_known_meaning_is_trusted_in_its_own_language(model):
    found = answers(model, "The end of the cable and the plug of the probe are for the USB socket, and for UDP.")
    assert found["USB"].long_form == "Universal Serial Bus"
    assert found["USB"].confidence > 0.8 > found["UDP"].confidence
    assert answers(model, "Le poste de la station passe en USB pour les appels du soir.")["USB"].confidence < 0.8


def test_a_well_known_meaning_does_not_overrule_the_corpus(model):
    assert answers(model, "The firmware saves the PC on the stack before a jump.")["PC"].long_form == "program counter"


def test_one_more_document_moves_a_confidence_little(model):
    rivals = [f"The Sensor Board (SB) and the Entry Lock (EL) of the {place} failed." for place in PLACES]
    confidences = []
    for count in range(3):
        weak = weak_data(f"weak-{count}", OWN + rivals[:count], TERMS | {"EL": ["Event Log", "Entry Lock"]})
        trained = acrowiki.train(weak=weak, config="lexical", out=f"model-{count}").folder
        confidences.append(answers(trained, "The probe has a USB socket.")["USB"].confidence)
    assert max(confidences) - min(confidences) < 0.05


def test_a_team_s_own_meaning_is_surer_at_home(model):
    at_home, abroad = (answers(model, text)["SB"] for text in ("The dock has an SB.", "Cakes please my SB."))
    assert at_home.long_form == "Software Bus"
    assert at_home.confidence > abroad.confidence


@pytest.mark.parametrize(
    ("acronym", "listed", "slip"),
    [("HSB", "Harbour Safety Board", "Harbour Security Board"), ("HB", "Harbour Board", "Harbour Bureau")],
)
def test_a_slip_does_not_replace_the_glossary_s_wording(acronym, listed, slip):
    write_json("glossary.json", {acronym: [listed]})
    write_text("docs/slip.md", f"The {slip} ({acronym}) inspects each quay. The {acronym} met in May.")
    write_text("docs/other.md", f"Every quay is inspected by the {acronym} in May.")
    write_text("docs/bus.md", OWN[0])
    acrowiki.mine_dictionary("docs", lang="en", merge="glossary.json", out="merged.csv")
    options = {"lang": "en", "rules": "swap,defined", "workers": 1, "dictionaries": "merged.csv"}
    acrowiki.train(weak=acrowiki.build_weak_data(dumps="docs", out="weak", **options).folder, config="lexical", out="m")
    acrowiki.Expander("m", min_confidence=0.5).write("docs", "site", first_use=True)
    assert f"{listed} ({acronym})" in Path("site/other.md").read_text(encoding="utf-8")
