"""`--first-use` leaves a sentence that is still right, in each language."""

import pytest

import acrowiki
from runs import write_json, write_text

TERMS = {
    "TB": ["Tide Board (meets in May)"],
    "SLA": ["Service Level Agreement"],
    "UTM": ["upper tide mark"],
    "PIN": ["personal identification number"],
    "POC": ["Point of contact"],
    "GP": ["Gaussian process"],
    "FAQ": ["frequently asked questions"],
    "NWA": ["NATIONAL WATER AGENCY"],
    "PDF": ["Portable Document Format"],
    "GA": ["generally available"],
    "NWL": ["NWL Water Laboratory"],
    "TF": ["test facility"],
    "CI": ["continuous integration: builds on each push"],
    "RMS": ["réseau maritime du sud"],
    "ALD": ["Affection de longue durée"],
    "CNP": ["Conseil national des ports"],
    "HSA": ["Hafensicherheitsamt"],
    "OMP": ["Organización Mundial de Puertos"],
    "IVA": ["imposta sul valore aggiunto"],
}

EDITS = {
    "article": [
        "We signed an SLA< (service level agreement)> in May.",
        "It is a UTM< (upper tide mark)> sign.",
        "It is in GA< (generally available)> now.",
        "It is a <test facility (>TF<)> now.",
        "NWA< (National Water Agency)> built the dam.",
        "It is meant for <National Water Agency (>NWA<)> staff.",
        "Our Linux TF< (test facility)> is new.",
        "We need to CI< (continuous integration)> this.",
        'It is 12" from the\n<test facility (>TF<)> in the north of the old harbour, or so they say.',
        "The new <Tide Board (>TB<)> met.",
        "<Continuous integration (>CI<)> runs at night.",
    ],
    "number": [
        "We signed three <service level agreements (>SLAs<)> in May.",
        "Ask both <points of contact (>POCs<)> about it.",
        "Two <test facilities (>TFs<)> are shut.",
        "Send two PDFs< (Portable Document Format)> to us.",
        "The FAQ< (frequently asked questions)> is long.",
    ],
    "possessive": [
        "The <Tide Board's (>TB's<)> plan is ready.",
        "The <test facilities’ (>TFs’<)> doors are shut.",
        "An SLA's end is near, so renew the <service level agreement (>SLA<)> or end an SLA now.",
        "An SLA's end< (SLA: service level agreement)> is near.",
    ],
    "noun said twice": [
        "Give your PIN number at the desk. The <personal identification number (>PIN<)> is new.",
        "Give your PIN number< (PIN: personal identification number)> at the desk.",
    ],
    "brackets": [
        "The plan (from the <Tide Board [>TB<]>) is ready.",
        "The plan (from NWA< [National Water Agency]>) is ready.",
        "Ask the TB (see below), since the <Tide Board (>TB<)> knows.",
        "Ask the TB< [Tide Board]> (see below).",
        "The board of the tides (TB) met. The TB left.",
    ],
    "capitals": [
        "Ask the <point of contact (>POC<)> first.",
        "Read the <service level agreement (>SLA<)> first.",
        "Fit a GP< (Gaussian process)> to it.",
        "Each tide board has five members. Ask the <tide board (>TB<)>.",
    ],
    "no running text": [
        "A TB-approved plan is with the <Tide Board (>TB<)>.",
        'He said "the TB is late", and the <Tide Board (>TB<)> left.',
        "Run the Acme CI Server for <continuous integration (>CI<)>.",
        "The abbreviation TB is short, and ‘the TB’ is what we call the <Tide Board (>TB<)>.",
        "It runs on Acme CI, a tool for <continuous integration (>CI<)>.",
        "Codes such as AB, CD, TB and XY are short. Ask the <Tide Board (>TB<)>.",
        "It is kept at NWL now.",
        "TB\n\nThe <Tide Board (>TB<)> met.",
    ],
    "the document's style": [
        "The IFO (Inland Ferry Office) and the TB< (Tide Board)> met.",
        "The Inland Ferry Office [IFO] and the <Tide Board [>TB<]> met.",
    ],
    "French": [
        "Il dépend de l'RMS< (réseau maritime du sud)> depuis le mois de mai.",
        "Il dépend du <réseau maritime du sud (>RMS<)> depuis mai.",
        "Les ALD< (affection de longue durée)> sont nombreuses.",
        "Il parle de l’<affection de longue durée (>ALD<)> du patient.",
        "Le <Conseil national des ports (>CNP<)> a répondu.",
        "La CNP< (Conseil national des ports)> a répondu.",
    ],
    "German": [
        "Die HSA-Sitzung war lang, und der Plan des HSA< (Hafensicherheitsamt)> ist gut.",
        "Wir geben dem HSA< (Hafensicherheitsamt)> Bescheid.",
    ],
    "Spanish": [
        "La <Organización Mundial de Puertos (>OMP<)> ha hecho un nuevo plan para el puerto de la ciudad.",
        "El informe OMP< (Organización Mundial de Puertos)> es muy largo.",
    ],
    "Italian": [
        "Si paga l'<imposta sul valore aggiunto (>IVA<)> ogni mese.",
        "Serve la partita IVA< (imposta sul valore aggiunto)> ogni mese.",
    ],
    "another language": ["Wij hebben de TF< (test facility)> gisteren bezocht."],
}


@pytest.fixture
def expander():
    return acrowiki.Expander("rule/first", dictionaries=write_json("terms.json", TERMS))


@pytest.mark.parametrize("kind", EDITS)
def test_the_words_in_angle_brackets_are_added_once(expander, kind):
    for marked in EDITS[kind]:
        pieces = marked.replace(">", "<").split("<")
        for text in "".join(pieces[::2]), "".join(pieces):
            assert "".join(expander.annotate(text, first_use=True)) == "".join(pieces)


def test_square_brackets_make_no_link(expander):
    page = write_text("a.md", "It is ready (says the TB).\n\n[TB]: board.md\n")
    assert "(says the Tide Board \\[TB\\])" in "".join(expander.annotate(file=page, first_use=True))


def test_an_abbreviation_s_title_has_no_remark_and_lies_inside_the_brackets(expander):
    assert "".join(expander.annotate("The TB's plan.", first_use=True, html=True)) == (
        "The Tide Board's (<abbr title=\"Tide Board\">TB</abbr>'s) plan."
    )


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.md", '<div class="mermaid">\nA --> B: ask the TB now\n</div>'),
        ("a.mdx", "<SyntaxHighlighter>\nask the TB now\n</SyntaxHighlighter>"),
        ("a.md", "Title: Plan\nTags: ask the TB now"),
    ],
)
def test_diagrams_and_metadata_take_no_words(expander, name, code):
    page = write_text(name, f"{code}\n\nThe TB met.")
    assert "".join(expander.annotate(file=page, first_use=True)) == f"{code}\n\nThe Tide Board (TB) met."


def test_the_audit_accepts_what_was_written(expander):
    text = "Give your PIN number. The TB's plan (by the NWA) names an SLA and two TFs."
    page = write_text("a.md", "".join(expander.annotate(text, first_use=True)))
    assert acrowiki.audit(page, dictionaries="terms.json").findings == []


def test_an_acronym_with_no_room_is_named(command, expander):
    result = command("expand", "rule/first", "--dictionary", "terms.json", "--first-use", "It is TB-approved.")
    assert (result.stdout, "spell out TB" in result.stderr) == ("It is TB-approved.\n", True)
