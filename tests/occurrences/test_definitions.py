"""Definitions in running text, in lists and in tables."""

import random
from functools import cache

import pytest

from acrowiki.languages.read import load_language
from acrowiki.occurrences.definitions.finder import DefinitionFinder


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
        ("en", "It left the Harbour Safety Board itself (HSB).", "HSB", "Harbour Safety Board"),
        ("en", "We measured the rainfall(RF) daily.", "RF", "rainfall"),
        ("en", "One more input (snowfall, SF) matters.", "SF", "snowfall"),
        ("en", "The frontend (FE) is slow.", "FE", "frontend"),
        ("en", "It needs a backup (BU).", "BU", "backup"),
        ("en", "He joined Acme Systems Inc. (ASI) then.", "ASI", "Acme Systems Inc."),
        ("en", "He joined Acme Systems, Inc. (ASI) then.", "ASI", "Acme Systems, Inc."),
        ("en", "He joined ASI (Acme Systems Inc.) then.", "ASI", "Acme Systems Inc."),
        ("en", "It is by Harbour Data Systems, Inc. (HDS).", "HDS", "Harbour Data Systems"),
        ("en", "It is by the Orvale Motor Co., Ltd. (OM).", "OM", "Orvale Motor"),
        ("fr", "Il quitte l'Organisation des Nations unies (ONU).", "ONU", "Organisation des Nations unies"),
        ("fr", "C'est l’École nationale d’administration (ENA).", "ENA", "École nationale d’administration"),
        ("fr", "Le produit intérieur brut (en abrégé PIB) croît.", "PIB", "produit intérieur brut"),
        ("fr", "Voir la direction du dépôt des bouées (DDB).", "DDB", "direction du dépôt des bouées"),
        ("fr", "Il rejoint le Conseil portuaire breton (BPC).", "BPC", "Conseil portuaire breton"),
        ("es", "El Mercado Común del Sur (MERCOSUR) creció.", "MERCOSUR", "Mercado Común del Sur"),
        ("es", "La Red de Ciudades (RC, por sus siglas) creció.", "RC", "Red de Ciudades"),
        ("de", "Das Amt für Häfen und Fähren (kurz AHF) zog um.", "AHF", "Amt für Häfen und Fähren"),
        ("de", "Dort prüft das Finanzamt (FA) alles.", "FA", "Finanzamt"),
        ("de", "Dort sitzt das Bundeskriminalamt (BKA).", "BKA", "Bundeskriminalamt"),
        ("de", "Sie gründete die „Freie Hafenschule“ (FHS).", "FHS", "Freie Hafenschule"),
        ("it", "L'Istituto per la Sicurezza dei Porti (ISP) è qui.", "ISP", "Istituto per la Sicurezza dei Porti"),
        ("it", "Dipende dall'Ente dell'Acqua e dei Porti (EAP).", "EAP", "Ente dell'Acqua e dei Porti"),
        ("it", "Cresce il prodotto interno lordo (in sigla PIL).", "PIL", "prodotto interno lordo"),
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
        "They saluted the Dockers Party (SPD).",
        "We noted the HRmax (HR) of each runner.",
        "It is sold by Ultra Kits Inc. (UK).",
        "It is sold by Acme Inc. (NASDAQ: ACM).",
        "It ended the war. Operations (WO) began.",
    ],
)
def test_a_citation_a_year_a_place_or_a_loose_fit_is_no_definition(text):
    assert not list(finder("en").find(text))


def in_block(text, known=None):
    return [(found.acronym, found.long_form) for found in finder("en").in_block(text, known)]


@pytest.mark.parametrize(
    ("text", "acronym", "long_form"),
    [
        ('Under the Canal Tolls Order 2004 ("CTO 2004") it rose.', "CTO 2004", "Canal Tolls Order 2004"),
        ("The uplink (UL) failed.", "UL", "uplink"),
        ("Each mailbox (MB) is full.", "MB", "mailbox"),
        ("We list the annual lock gate inspections (ALIs).", "ALI", "annual lock gate inspections"),
        ("It docks at Ferry Pier A (FPA).", "FPA", "Ferry Pier A"),
        ("We use single sign on (SSO).", "SSO", "single sign on"),
        ("The Tide Traﬃc Oﬃce (TTO) shut.", "TTO", "Tide Traffic Office"),
        ("It is a short\u2011range beacon (S\u2011RB).", "S-RB", "short-range beacon"),
        ("The Lock Keepers Union [LKU] met.", "LKU", "Lock Keepers Union"),
        ("It fell (odds ratio [OR], 0.4).", "OR", "odds ratio"),
        ("It fell, with a hazard ratio (HR = 0.4).", "HR", "hazard ratio"),
        ("We timed it (round trip time, RTT).", "RTT", "round trip time"),
        ("The Harbour Board (Welsh: Bwrdd; HBD) and Tide Watch Unit (Welsh: Uned; TWU) met.", "TWU", "Tide Watch Unit"),
        ("It is a peer-to-peer (P2P) network.", "P2P", "peer-to-peer"),
        ("The Coastal Cargo Carriers Forum (C3F) met.", "C3F", "Coastal Cargo Carriers Forum"),
        ("It is an extensible tide format (XTF).", "XTF", "extensible tide format"),
        ("We began harbour operations (HarbOps).", "HarbOps", "harbour operations"),
        ("They measured ferritin (Fer) twice.", "Fer", "ferritin"),
        ("It beats at 60 strokes per minute (spm).", "spm", "strokes per minute"),
        ("We gave interferon gamma (IFN-γ).", "IFN-γ", "interferon gamma"),
        ("We added 2,4-dinitrophenol (DNP).", "DNP", "2,4-dinitrophenol"),
        ("Clocks show Coordinated Universal Time (UTC).", "UTC", "Coordinated Universal Time"),
        ("Read the Harbour Board's (HB) report.", "HB", "Harbour Board"),
        ("TG: Tide Gauge", "TG", "Tide Gauge"),
        ("- **TG**: Tide Gauge", "TG", "Tide Gauge"),
        ("TG - Tide Gauge. It stands on the pier.", "TG", "Tide Gauge"),
        ("TG—the tide gauge, which stands on the pier", "TG", "tide gauge"),
        ("TG: Tide Gauge readings are sent hourly.", "TG", "Tide Gauge"),
        ("Tide Gauge \u2013 TG", "TG", "Tide Gauge"),
        ("TG Tide Gauge", "TG", "Tide Gauge"),
        ("TG\tTide Gauge (on the pier)", "TG", "Tide Gauge"),
        ("7\tTide Gauge\tTG\tIt stands on the pier.", "TG", "Tide Gauge"),
        ("Terms\nFDA: Food, Drug and Alcohol", "FDA", "Food, Drug and Alcohol"),
        ("TBD\tTo Be Decided", "TBD", "To Be Decided"),
        ("We gave alanine aminotransferase (ALT).", "ALT", "alanine aminotransferase"),
        ("We used laser Doppler flowmetry[17] (LDF).", "LDF", "laser Doppler flowmetry"),
        ("See (TB)/Harbour Safety Board (HSB).", "HSB", "Harbour Safety Board"),
        ("CFG\tConfiguration", "CFG", "Configuration"),
    ],
)
def test_each_kind_is_found_with_its_place(text, acronym, long_form):
    (found,) = finder("en").in_block(text)
    assert (found.acronym, found.long_form) == (acronym, long_form)
    assert text[found.start :].replace("\u2011", "-").startswith(acronym)


@pytest.mark.parametrize(
    "text",
    [
        "NOTE: No other task ends.",
        "The CPU (see below) idles.",
        "Returns (OK)",
        "READ\tReads a device",
        "IDLE: Idle state",
        "TG: the gauge is on the pier",
        "Type: typed entry",
        "Then call connect(CNT) twice.",
        "It suits patients with severe disease (PD).",
        "Plug in the router (R1).",
        "We gave the mean score (in).",
        "TG\t12\tmetres",
        "We took the non-high-density lipoprotein (HDL).",
        "Thanks to Ann Lee and Tom Price (ATP).",
        "We used STAI form (STAI-2).",
        "It was sold as the Sea Master (SM500).",
    ],
)
def test_what_only_has_the_shape_of_a_definition_is_none(text):
    assert not in_block(text)


def test_a_legend_and_a_row_can_hold_several():
    both = [("HR", "heart rate"), ("BP", "blood pressure")]
    assert in_block("Abbreviations: HR, heart rate; BP, blood pressure.") == both
    assert in_block("HR\theart rate\tBP\tblood pressure") == both


def test_a_known_long_form_need_not_spell_its_acronym_and_takes_no_extra_word():
    known = {"OMS": ["World Health Organization"], "FSW": ["flight software"]}
    assert not in_block("OMS: World Health Organization")
    assert not in_block("Pack the items (i.e., pens).", {"i.e.": ["id est"]})
    assert in_block("OMS: World Health Organization", known) == [("OMS", "World Health Organization")]
    assert in_block("Set the flight software time (FSW).", known) == [("FSW", "flight software")]


@pytest.mark.parametrize("text", ["Usa el lector óptico de cartas (OCR).", "Es la Junta Central de Ríos (CER)."])
def test_a_loose_fit_that_has_lost_its_noun_is_none(text):
    assert not list(finder("es").find(text))


def test_in_any_jumble_the_start_is_the_acronym():
    rng = random.Random(0)
    pieces = ["TG", "TGs", "Tide Gauge", "tide-gauge", "T2", "ﬁ", "α", "&", "or ", "the ", "'", "**", "- ", ": ", "; "]
    pieces += [" ", " ", ", ", " (", ")", " [", "]", "\t", "\n", "\u00a0", "\u0301"]
    found = 0
    for _ in range(5000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 12)))
        text = rng.choice([text, f"{text}Tide Gauge (TG)", f"TG{rng.choice(pieces)}{text}"])
        for definition in finder("en").in_block(text, rng.choice([None, {"&": ["tide gauge"], "TG": ["α"]}])):
            found += 1
            assert text[definition.start :].startswith(definition.acronym.split()[0]), text
    assert found > 100
