"""The clean recipe: what it mends, what it drops and why, and how it samples."""

from pathlib import Path

import pytest

import acrowiki
import dumps
from acrowiki.acronyms.twins import are_twins
from acrowiki.weak.rules.drops import DROPS, Drop

TERMS = {
    "en": {
        "CB": ["central bank", "Central Banks", "control board"],
        "MP": ["member of parliament"],
        "HB": ["harbour board"],
        "NATO": ["North Atlantic Treaty Organization"],
        "AN": ["access node"],
        "UN": ["United Nations"],
        "AA": ["unique archive"],
        "U.S.": ["United States"],
        "PL": ["Polish"],
        "NN": ["nouns"],
        "DH": ["Department of Health"],
        "WB": ["World Bank of"],
        "NO": ["Norway,"],
    },
    "fr": {
        "IDH": ["indice de développement humain"],
        "BC": ["Banque centrale"],
        "OMS": ["agence de la santé", "bureau de la santé"],
        "CP": ["autorité portuaire"],
        "CENI": ["commission électorale"],
        "DE": ["énergie durable"],
        "MS": ["ministère de la Santé"],
    },
    "es": {"IED": ["capital extranjero"], "PIB": ["ingreso nacional"], "ONG": ["grupos civiles"]},
}


@pytest.fixture
def clean(build):
    return lambda source, lang="en", **options: build(source, TERMS[lang], lang=lang, recipe="clean", **options)


MENDED = [
    ("en", "The central bank (CB) agreed to it.", "The CB agreed to it."),
    ("en", "The CB (central bank) agreed to it.", "The CB agreed to it."),
    ("en", "The '''central bank''' ('''C.B.''') agreed to it.", "The CB agreed to it."),
    ("en", 'The "central bank" ("CB") agreed to it.', 'The "CB" agreed to it.'),
    ("en", "Most central banks (CBs) agreed to it.", "Most CB agreed to it."),
    ("en", "The central bank [CB] agreed to it.", "The CB agreed to it."),
    ("fr", "Son indice de développement humain (IDH) a monté.", "Son IDH a monté."),
    ("fr", "L'IDH (indice de développement humain) a beaucoup monté.", "L'IDH a beaucoup monté."),
    ("fr", "La commission électorale (Ceni) a tranché.", "La CENI a tranché."),
    ("en", "She was a member of parliament then.", "She was an MP then."),
    ("en", "A member of parliament spoke to them.", "An MP spoke to them."),
    ("en", "It is a unique archive of maps.", "It is an AA of maps."),
    ("en", "It is a North Atlantic Treaty Organization base.", "It is a NATO base."),
    ("en", "It is a United Nations base now.", "It is a UN base now."),
    ("fr", "Il dirige le bureau de la santé à Orvale.", "Il dirige l'OMS à Orvale."),
    ("fr", "Il parle du bureau de la santé.", "Il parle de l'OMS."),
    ("fr", "Il écrit au bureau de la santé.", "Il écrit à l'OMS."),
    ("fr", "Le port sert d’autorité portuaire ici.", "Le port sert de CP ici."),
    ("es", "Atrae turistas y capital extranjero.", "Atrae turistas e IED."),
    ("es", "Mide gasto e ingreso nacional.", "Mide gasto y PIB."),
    ("es", "Son partidos o grupos civiles.", "Son partidos u ONG."),
    ("en", "The ship went to the United States.", "The ship went to the U.S."),
    ("en", "It sailed to Norway, where it sank.", "It sailed to NO, where it sank."),
]
KEPT = [
    ("en", "The [[central bank]] agreed to it.", "The CB agreed to it."),
    ("en", "It went to [[Bank of Orvale|the central bank]] first.", "It went to the CB first."),
    ("en", "The Nigerian central bank agreed to it.", "The Nigerian CB agreed to it."),
    ("en", "The central bank of Orvale agreed.", "The CB of Orvale agreed."),
    ("en", "In the United States and Canada it sold well.", "In the U.S. and Canada it sold well."),
    ("en", "Each access node has an owner.", "Each AN has an owner."),
    ("en", "They speak Polish at home.", "They speak PL at home."),
    ("en", "Nouns have two cases here.", "NN have two cases here."),
    ("en", "The harbour board (founded in 1950) agreed.", "The HB (founded in 1950) agreed."),
    ("en", "It was clear: the central bank had won.", "It was clear: the CB had won."),
    ("fr", "Selon la Banque centrale, tout va bien.", "Selon la BC, tout va bien."),
    ("fr", "Il précise : « La Banque centrale a tort ».", "Il précise : « La BC a tort »."),
]


@pytest.mark.parametrize(("lang", "text", "sentence"), MENDED + KEPT)
def test_a_usable_mention_gives_a_sentence_with_no_hint(clean, lang, text, sentence):
    run = clean(text, lang)
    assert (run.column("sentence"), run.manifest["drops"]) == ([sentence], {})


DROPPED = {
    "answer_left": [
        ("en", "The central bank likes central-bank money."),
        ("en", "The harbour board wrote to other HARBOUR BOARDS."),
        ("en", "The harbour board ran the Harbourboard building."),
        ("en", "Two nouns can make one noun."),
        ("fr", "La commission électorale aide les commissions electorales."),
    ],
    "acronym_repeated": [
        ("en", "The central bank, or CB, agreed to it."),
        ("en", "The central bank (the C.B. for short) agreed."),
        ("en", "The cb central bank agreed to it."),
        ("en", "It is an access node for ships."),
        ("fr", "La commission électorale (dite ceni ici) a tranché."),
        ("fr", "Le port manque d'énergie durable."),
    ],
    "longer_name": [
        ("fr", "La Banque centrale du Congo a prêté."),
        ("fr", "La Banque centrale de l'ex-Zaïre a prêté."),
        ("fr", "La [[Banque centrale ouest-orvalienne]] a prêté."),
        ("fr", "La Banque centrale des ports libres (BCPL) a prêté."),
        ("fr", "Le Comité de la commission électorale a tranché."),
        ("fr", "Le Comité de suivi de la commission électorale a tranché."),
        ("fr", "Le ministère de la Santé, de la Famille et des Sports a tranché."),
        ("fr", "La Banque centrale européenne a prêté."),
        ("fr", "Le ministère de la Santé et des Sports a tranché."),
        ("fr", "La Banque centrale orvalienne a prêté."),
        ("en", "It went to the Pilots and Harbour Board in May."),
        ("en", "The Department of Health and the Seas (DOHS) agreed."),
        ("en", "It went to the School of Czech and Polish in May."),
        ("en", "The Department of Health and Human Services agreed."),
        ("en", "It went to the Union of Ships and Harbour Board in May."),
        ("en", "The European Central Bank agreed to it."),
        ("en", "The United Nations Charter says so."),
        ("en", "It left the [[central bank reform party]] in May."),
    ],
    "wrong_case": [("en", "They polish the brass daily."), ("en", "He wrote about Nouns last year.")],
    "no_fit": [("fr", "Il dirige l'autorité portuaire à Orvale.")],
    "cut_phrase": [("en", "It is the World Bank of our time.")],
    "fragment": [
        ("en", "The central bank agreed."),
        ("en", "The central bank has these duties:"),
        ("en", "The central bank (which had agreed left it."),
        ("en", "Orvale: seat of the central bank."),
        ("en", "The central bank agreed[when?] to it."),
        ("en", "Ann Lee, Inside a central bank, Orvale, Quay Press, 1950."),
        ("en", "It met the harbour board. board and all."),
        ("en", "Harbour board of the small towns."),
        ("en", "The central bank (in town)Other banks nearby."),
        ("en", "The central bank agreed.They left it."),
        ("en", "Lee, How a central bank works, vol. 2, 1950."),
        ("en", "The central bank agreed [citation needed] to it."),
        ("en", "The central bank agreed to it.[4] Others did not."),
        ("en", "Lee, How a central bank works [2], vol. 2, 1950."),
        ("en", "CB = central bank; HB = harbour trust."),
        ("en", "Orvale (pop: 9): seat of the central bank."),
        ("en", "The central bank agreed to 2) sell it."),
    ],
}


@pytest.mark.parametrize(("reason", "lang", "text"), [(key, *case) for key, cases in DROPPED.items() for case in cases])
def test_a_mention_that_fails_a_rule_is_counted_under_it(clean, reason, lang, text):
    run = clean(text, lang)
    assert (run.rows, run.manifest["drops"]) == ([], {reason: 1})


def test_clean_is_the_default_and_paper_keeps_the_definition(build):
    text = "The harbour board (HB) agreed to it."
    dump = dumps.write(Path("dump.xml"), dumps.pages(text))
    Path("terms.csv").write_text("HB,harbour board\n", encoding="utf-8")
    data = acrowiki.build_weak_data(lang="en", dumps=dump, dictionaries="terms.csv", out="out", workers=1)
    assert (data.manifest["settings"]["recipe"], data.manifest["counts"]["rows"]) == ("clean", 1)
    assert build(text, TERMS["en"]).column("sentence") == ["The HB (HB) agreed to it."]


def test_a_mended_row_keeps_its_original_and_its_surface(clean):
    text = "She was a Member of Parliament (MP) then."
    assert clean(text).column("original", "surface") == [(text, "Member of Parliament")]


def test_a_twin_with_a_typo_gives_the_answer_away_too(build):
    terms = {"HB": ["harbour board", "harbor board"]}
    run = build("The harbour board met the harbor board.", terms, recipe="clean")
    assert run.manifest["drops"] == {"answer_left": 2}


def test_sentences_that_differ_only_in_names_numbers_and_dates_give_one_row(clean):
    towns = [("Orvale", "4 May 1949", 120), ("Port Lind", "12 June 1950", 7), ("Ashby", "1 April 1800", 3_000)]
    texts = [f"The harbour board of {town} opened on {day} with {n} staff." for town, day, n in towns]
    run = clean(dumps.write(Path("dump.xml"), dumps.pages(*texts, texts[0], "The harbour board shut for good.")))
    assert run.account("harbour board") == ("kept", 5, 2)
    assert run.manifest["drops"] == {"repeated": 3}


def test_sentences_in_a_script_with_no_case_are_not_all_repeats(build):
    run = build("אתמול הבנק המרכזי הוריד ריבית. אתמול הבנק המרכזי קנה זהב.", {"CB": ["הבנק המרכזי"]}, recipe="clean")
    assert len(run.rows) == 2


@pytest.mark.parametrize("seed", range(3))
def test_every_article_gives_a_row_before_any_gives_a_second(clean, seed):
    verbs = "met left paid sang slept rose fell won lost spoke".split()
    texts = [
        " ".join(f"The harbour board {verb} again." for verb in some) for some in (verbs[:7], verbs[7:9], verbs[9:])
    ]
    run = clean(dumps.write(Path("dump.xml"), dumps.pages(*texts)), ns=5, seed=seed)
    pages = [page for _, page in run.column("rank", "page_id")]
    assert (sorted(pages[:3]), sorted(pages[3:])) == ([1, 2, 3], [1, 2])


def test_the_threshold_counts_mentions_that_the_rules_drop(clean):
    run = clean("They polish brass here. They polish wood too. They speak Polish at home.", max_occurrences=3)
    assert run.account("Polish") == ("frequent", 3, 0)


@pytest.mark.parametrize(
    ("first", "second", "twins"),
    [
        ("central bank", "Central-Banks ", True),
        ("journal officiel", "journaux officiels", True),
        ("comité économique", "comite economique", True),
        ("country strategy", "country strategies", True),
        ("harbour board", "harbuor board", True),
        ("unit cost", "unit cast", False),
        ("phase 1 trial", "phase 2 trial", False),
        ("central bank", "control board", False),
    ],
)
def test_twins_differ_only_in_spelling(first, second, twins):
    assert are_twins(first, second) is are_twins(second, first) is twins


def test_pairs_mark_the_twins_of_the_right_candidate(clean, command):
    run = clean("The central bank agreed to it.")
    result = command("query", run.folder, "select candidate, label, twin from pairs order by 1", "--format", "csv")
    assert result.stdout.lower().splitlines()[1:] == [
        "central banks,0,true",
        "central bank,1,false",
        "control board,0,false",
    ]


@pytest.mark.parametrize(
    ("lang", "text", "sentence"),
    [
        ("en", "The United Nations on Monday praised the plan.", "The UN on Monday praised the plan."),
        ("en", "On Friday United Nations staff went home.", "On Friday UN staff went home."),
        ("en", "Access node for the town was built last year.", "AN for the town was built last year."),
        ("en", "They cut the United Nations' budget again.", "They cut the UN's budget again."),
        ("en", "They named it 'the United Nations' after the war.", "They named it 'the UN' after the war."),
        ("fr", "La Banque centrale apaise les marchés.", "La BC apaise les marchés."),
        ("fr", "Le nouveau bureau de la santé ouvre demain.", "Le nouvel OMS ouvre demain."),
    ],
)
def test_plain_sentences_that_look_like_faults_are_kept(clean, lang, text, sentence):
    assert clean(text, lang).column("sentence") == [sentence]


def test_a_change_at_the_start_of_a_word_makes_another_word():
    assert not are_twins("microeconomics", "macroeconomics")
    assert not are_twins("absorption tower", "adsorption tower")
    assert are_twins("central organisation", "central organization")
    assert are_twins("harbour board", "ahrbour board")


@pytest.mark.parametrize(
    "text",
    [
        "The harbour board runs several ferries, e.g.",
        "The harbour board paid for the film [[Ahoy there!]] Nobody saw it.",
        "They sit on the harbour board; 2. others only advise it.",
    ],
)
def test_a_sentence_that_was_cut_is_a_fragment(clean, text):
    assert clean(text).manifest["drops"] == {"fragment": 1}


@pytest.mark.parametrize(
    "text",
    [
        "The harbour board sold it [12].",
        "Lee et al. [3–5, 9] asked the harbour board about it.",
        "The harbour board sold more (odds ratio [OR] 1.2 [95% CI 1.1 to 1.3]).",
        "The harbour board sold <5% or ~3 ships (p = 0.03, r=−.4).",
        "Overall, a harbour board sold 9 ships (SD: 2).",
        "The harbour board met to 1) sell a ship (or 2), and 2) buy one.",
    ],
)
def test_a_whole_sentence_with_a_papers_notation_is_kept_as_it_is(clean, text):
    assert clean(text).column("original") == [text]


def test_an_entry_that_ends_in_a_linking_word_is_cut_unless_its_initials_spell_the_acronym(build):
    terms = {"GO": ["group of"], "SSO": ["single sign on"]}
    run = build("A group of clerks asked for single sign on last year.", terms, recipe="clean")
    assert (run.column("acronym"), run.manifest["drops"]) == (["SSO"], {"cut_phrase": 1})


@pytest.mark.parametrize(
    ("lang", "text", "reason"),
    [
        ("en", "She chairs the Coast Based Harbour Board this year.", "longer_name"),
        ("en", 'She said: "It was a mistake. The harbour board must go."', "fragment"),
        ("fr", "Il dirige la Ligue contre l'indice de développement humain.", "longer_name"),
        ("fr", "Il dirige la Banque centrale euro-africaine depuis un an.", "longer_name"),
    ],
)
def test_further_pieces_of_names_and_of_quotations(clean, lang, text, reason):
    assert clean(text, lang).manifest["drops"] == {reason: 1}


@pytest.mark.parametrize(("real_uses", "dropped"), [(False, 1), (True, 2)])
def test_a_new_drop_reason_is_counted_and_explained(clean, monkeypatch, real_uses, dropped):
    question = Drop("The sentence is a question", lambda draft: draft.sentence.endswith("?"), real_uses)
    monkeypatch.setitem(DROPS, "question", question)
    text = "Did the harbour board meet in time? Has the [[harbour board|HB]] sold it? The harbour board said no."
    run = clean(text, rules="swap,link")
    (entry,) = (entry for entry in run.long_forms if entry["acronym"] == "HB")
    assert run.manifest["drops"] == {"question": dropped}
    assert entry["drops"] == [{"reason": "question", "mentions": dropped}]
    assert len(run.rows) == 3 - dropped
    assert question.explanation in acrowiki.write_report(run.folder).read_text(encoding="utf-8")
