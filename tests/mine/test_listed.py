"""The meanings that disambiguation pages and redirects list."""

import pytest

from acrowiki.languages.read import load_language
from acrowiki.mine.listed import ListedMeanings

ENGLISH = """{{Wiktionary|HB|hb}}
'''HB''' or '''H.B.''' may refer to:
== Organisations ==
* [[Harbour Board (Orvale)]], a public body
** [[Hill Brigade (disambiguation)]]
* The [[Housing Bureau]], an office
* ''[[Home & Barn]]'', a magazine
* [[Orvale Hospital|Hale Building]]
* [[Heavy battery|HB]], in artillery
* Half board, in hotels<ref>[[Hotel Book]]</ref>
* {{ill|Hôtel du Bourg|fr}}, a museum
* [[Holm Bay, Orvale]]
* [[Hedges and Banks Act 1921]]
* [[Harbour Bill of 1921]], a law
<!-- * [[Hidden Box]] -->
== Other uses ==
* [[HB (band)]], Hungarian band
* [[HB (singer)]], a [[Haitian baritone]]
* [[DJ HB]], [[Hawaiian broadcaster]]
* [[Lena Orr]], [[Honduran biologist]]
* [[HB (album)|''HB'' (album)]], by [[Holly Brook]]
* HB, a class of ship built by [[Hale Brothers]]
* [[HB pencil]]
* [[Hullabaloos]], IATA airline code HB
* HB, short for high bandwidth
* [[Kiln stone]] (also called ''hard brick'')
== See also ==
* [[Hot Bath]]
=== More ===
* [[Honey Bee]]
{{Disambiguation|geo}}
"""

FRENCH = """{{Sigle|3}}
'''CPO''' est un [[sigle]] qui peut désigner :
{{Colonnes|nombre=2|
* le [[Conseil du port d'Orvale]] ;
* l'''[[Compagnie portuaire de l'Ouest]]'', une entreprise ;
* en [[droit]], un [[contrat de pêche obligatoire]] ;
* en [[marine]], le [[certificat de pilote océanique]] ;
* {{Lien|langue=en|trad=Chief Port Officer|fr=Capitaine de port}}, un grade ;
* la [[boîte de vitesses]] (en anglais : ''clutch power output'') ;
* [[Centre de police d'Orvale]]}}
* [[CPO (groupe)]], chorale pop occitane.
'''CPO''' est un code qui désigne :
* [[Champdepoirons]], selon la liste des aéroports.
== Voir aussi ==
* [[Club de pétanque d'Orvale]]
"""

SPANISH = """'''JP''' puede referirse a:
* la [[Junta del Puerto]], un organismo;
* el [[juez de paz (Orvale)|juez de paz]];
* '''J'''ornada '''p'''arcial;
* [[JP (cantante)]], joven panameño;
* [[Jalapeños]], por su código de dominio.
== Véase también ==
* [[Juan Pérez]]
{{desambiguación}}
"""

GERMAN = """'''HA''' steht als Abkürzung für:
* [[Hafenamt (Orvale)]], eine Behörde
* [[Hohe Akademie]], eine Schule
* die ''[[Hansische Allgemeine]]'', eine Zeitung
* ''harbour authority'', englisch für eine Hafenbehörde, siehe [[Hafenbetrieb]]
* [[Haus der Arbeit]]
* [[HA (Band)]], hessische Akustikband
'''HA''' steht als Unterscheidungszeichen auf Kfz-Kennzeichen für:
* [[Hagenau]]
* [[Hohenahr]]
'''Ha''' ist der Name von:
* [[Hanna Albers]], Malerin
'''Siehe auch:'''
* [[Hohes Amt]]
{{Wiktionary}}
{{Begriffsklärung}}
"""

ITALIAN = """{{Disambigua}}
== Sigle ==
* '''[[Ente dell'Acqua e dei Porti]]''' – istituto pubblico
* '''[[Porto di Orvale|EAP]]''' (''European Atlantic Port'') – scalo merci
* [[Esame di abilitazione professionale (Italia)|Esame di abilitazione professionale]]
* ''Early Access Program'' – programma di prova
== Codici ==
* '''EAP''' – codice aeroportuale IATA dell'[[eliaeroporto]]
== Musica ==
* '''''[[EAP (album)|EAP]]''''' – esordio acustico piemontese
== Pagine correlate ==
* [[Edoardo Alberto Poli]]
"""


def read(lang, title, wikitext):
    return ListedMeanings(load_language(lang)).on_page(title, wikitext)


def long_forms(lang, title, wikitext):
    return [long_form for _, long_form in read(lang, title, wikitext)]


@pytest.mark.parametrize("title", ["HB", "H.B.", "H. B.", "HB (disambiguation)"])
def test_an_english_page_gives_its_names_and_no_description(title):
    names = [
        "Harbour Board",
        "Hill Brigade",
        "Housing Bureau",
        "Home & Barn",
        "Hale Building",
        "Heavy battery",
        "Half board",
        "Hôtel du Bourg",
        "Holm Bay",
        "Harbour Bill",
        "high bandwidth",
        "hard brick",
    ]
    assert read("en", title, ENGLISH) == [("HB", name) for name in names]


def test_a_french_page():
    assert long_forms("fr", "CPO", FRENCH) == [
        "Conseil du port d'Orvale",
        "Compagnie portuaire de l'Ouest",
        "contrat de pêche obligatoire",
        "certificat de pilote océanique",
        "Chief Port Officer",
        "clutch power output",
        "Centre de police d'Orvale",
    ]


def test_templates_hide_no_entry():
    english = "* {{annotated link|Harbour Board (Orvale)}}\n* {{anl|Orvale|Hale Bay|quote=yes}}\n{{disambiguation}}"
    assert long_forms("en", "HB", english) == ["Harbour Board", "Hale Bay"]
    french = "{{Sigle|2}}\n* {{drapeau|France}} [[Port breton]], un club\n* {{BEL-d}} {{drapeau|Liège}} Parti bleu ;"
    assert long_forms("fr", "PB", french) == ["Port breton", "Parti bleu"]


def test_a_spanish_page():
    assert long_forms("es", "JP", SPANISH) == ["Junta del Puerto", "juez de paz", "Jornada parcial"]


def test_a_german_page():
    assert long_forms("de", "HA", GERMAN) == [
        "Hafenamt",
        "Hohe Akademie",
        "Hansische Allgemeine",
        "harbour authority",
        "Haus der Arbeit",
    ]


def test_an_italian_page():
    assert long_forms("it", "EAP", ITALIAN) == [
        "Ente dell'Acqua e dei Porti",
        "European Atlantic Port",
        "Esame di abilitazione professionale",
        "Early Access Program",
    ]


@pytest.mark.parametrize(
    ("lang", "title", "mark", "is_marked"),
    [
        ("en", "HB", "{{ Template:dab }}", True),
        ("en", "HB", "__DISAMBIG__", True),
        ("fr", "HB", "__HOMONYMIE__", True),
        ("fr", "HB (homonymie)", "", True),
        ("de", "HB", "{{Vorlage:Begriffsklärung}}", True),
        ("it", "HB (disambigua)", "", True),
        ("sv", "HB", "{{Disambig}}", True),
        ("de", "HB", "{{Begriffsklärungshinweis}}", False),
        ("it", "HB", "{{Nota disambigua}}", False),
        ("en", "HB", "", False),
        ("en", "HB (band)", "", False),
        ("en", "HB", "{{disambiguation needed|date=May 2020}}", False),
        ("en", "HB", "<!-- {{disambiguation}} -->", False),
        ("fr", "HB", "{{Voir homonymes|HB (homonymie)}}", False),
        ("en", "Harbour", "{{disambiguation}}", False),
    ],
)
def test_only_a_marked_page_is_read(lang, title, mark, is_marked):
    assert read(lang, title, f"{mark}\n* [[Harbour Board]]") == [("HB", "Harbour Board")] * is_marked


def test_a_users_file_adds_a_mark(tmp_path):
    own = tmp_path / "sv.toml"
    own.write_text('[disambiguation]\ntemplates = ["förgrening"]', encoding="utf-8")
    listed = ListedMeanings(load_language("sv", own))
    assert listed.on_page("HB", "* [[Hamnens bank]]\n{{Förgrening}}") == [("HB", "Hamnens bank")]


def test_the_page_of_a_word_lists_an_acronym_only_if_it_writes_one():
    entries = "* [[Harbour Authority of Lorn]]\n* [[Hal Adams Lee]]\n* [[Hydroxyalkylamine]]\n{{dab}}"
    assert read("en", "Hal", f"'''Hal''' or '''HAL''' may be:\n{entries}") == [("HAL", "Harbour Authority of Lorn")]
    assert read("en", "Hal", f"'''Hal''' may be:\n{entries}") == []


def test_a_link_in_a_description_needs_three_letters_and_capitals():
    page = "* [[HSB (ship)]], of the [[Harbour Safety Board]]\n* [[HSB (band)]], a [[Hungarian ska band]]\n{{dab}}"
    assert long_forms("en", "HSB", page) == ["Harbour Safety Board"]


@pytest.mark.parametrize("line", ["* {{a|" * 150, "* " + "[[a|" * 240, "* " + "''a" * 300, "*", "* ,", "* [[]] ()"])
def test_broken_markup_costs_only_its_line(line):
    assert long_forms("en", "HB", f"{{{{dab}}}}\n{line}\n* [[Harbour Board]]") == ["Harbour Board"]


@pytest.mark.parametrize(
    ("title", "target", "pair"),
    [
        ("HSB", "Harbour_Safety_Board (Orvale)#History", ("HSB", "Harbour Safety Board")),
        ("H.S.B.", "Harbour Safety Board", ("HSB", "Harbour Safety Board")),
        ("HB (law)", "Harbour Bill", ("HB", "Harbour Bill")),
        ("DoH", "Department of Harbours", ("DoH", "Department of Harbours")),
        ("PX", "Port extension", ("PX", "Port extension")),
        ("ECG", "Electrocardiogram", ("ECG", "Electrocardiogram")),
        ("HSB", "Orvale#Harbour Safety Board", None),
        ("HSB", "HSB (disambiguation)", None),
        ("HSB", "HSB Shipping Bank", None),
        ("HB", "Harbour Board of Orvale", None),
        ("HB", "Help:Boats", None),
        ("HARBO", "Harbourmaster", None),
        ("HarbourBoard", "Harbour Board", None),
        ("AbbeY", "Abbey", None),
        ("Hb", "Harbour Board", None),
        ("HB", "", None),
    ],
)
def test_a_redirect_counts_if_its_target_spells_it(title, target, pair):
    assert ListedMeanings(load_language("en")).of_redirect(title, target) == ([pair] if pair else [])


def test_most_titles_are_passed_over():
    listed = ListedMeanings(load_language("fr"))
    assert all(map(listed.is_acronym_title, ["HB", "H.B.", "Hb", "HB (homonymie)", "Hal (homonymie)", "R&D", "W3C"]))
    assert not any(map(listed.is_acronym_title, ["Port d'Orvale", "Hal (film)", "1921", "H", "Aide:HB", "Capitaine"]))
