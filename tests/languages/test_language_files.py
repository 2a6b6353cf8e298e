"""A user's own language file, and languages that have none."""

import json
from importlib.resources import files
from pathlib import Path

import pytest

import acrowiki
import dumps
from runs import Recorder, write_text
from text_cases import sentences_of


def read(page, settings, lang="en"):
    return sentences_of([page], lang, Path(), language_file=write_text("mine.toml", settings))[page]


def test_a_template_that_the_manifest_lists_can_be_added(build):
    text = "The harbour board owns {{Tug_name|Tarn}} now. The harbour board met{{Checked by: Orr}} today."
    before = build(text, {"HB": ["harbour board"]})
    assert before.rows == []
    listed = json.dumps(before.manifest["diagnostics"]["unknown_templates"])
    assert '"tug name"' in listed
    assert '"checked by:"' in listed
    mine = write_text("mine.toml", '[templates]\nsilent = ["checked by:"]\n[shows]\n"tug name" = "the tug {1}"')
    after = build(text, {"HB": ["harbour board"]}, language_file=mine)
    assert after.column("sentence") == ["The HB met today.", "The HB owns the tug Tarn now."]
    assert not after.manifest["diagnostics"]["unknown_templates"]


@pytest.mark.parametrize(
    ("rule", "call", "shown"),
    [
        ('"{1}[ of {2}]"', "Orr", "Orr"),
        ('"{1}[ of {2}]"', "Orr|Tarn", "Orr of Tarn"),
        ('"{1}[ of {2}]"', "Orr|Tarn|more", None),
        ('"{1}[ of {2}]"', " |Tarn", None),
        ('"{who|1}"', "who = Orr", "Orr"),
        ('"{who|1}"', "Hale|who=Orr", None),
        ('{ text = "{who|1}", ignore = ["1"] }', "Hale|who=Orr", "Orr"),
        ('"{first name}"', "first name=Orr", "Orr"),
        ('"{1}"', "[[A=B|Orr]]", "Orr"),
        ('"{1:number}% of {2}"', "1200|5%s", "1,200% of 5%s"),
        ('["{1:roman}", "{1:upper}"]', "abc", "ABC"),
        ('"Orr[ {1:roman}]"', "abc", None),
        ('"[{1=a}one][{1=b}two]"', "b", "two"),
        ('"[{1=a}one][{1=b}two]"', "c", None),
        ('"[{1=}nobody][{1}[ and {2}]]"', "", "nobody"),
        ("'{1=(?P<a>\\d+)(?:-(?P<b>\\d+))?}{a}[ to {b}]'", "3-4", "3 to 4"),
        ("['{1=(?P<a>\\d+)}{a}{2}', '{a|1} alone{1=.+}']", "x", "x alone"),
        ('"{name} {1}"', "Orr", "Mine Orr"),
    ],
)
def test_a_pattern_accounts_for_every_argument(rule, call, shown):
    sentences = read(f"We saw {{{{Mine|{call}}}}} there.", f"[shows]\nmine = {rule}")
    assert sentences == ([f"We saw {shown} there."] if shown else [])


@pytest.mark.parametrize(
    ("settings", "page", "sentence"),
    [
        ('[templates]\nsilent = ["convert"]', "It is{{convert|4|m}} very long.", "It is very long."),
        ('[templates]\nsilent = ["main"]', "It is{{main|x}} very long.", "It is very long."),
        ('[templates]\nsilent = ["Template:Odd"]', "It is{{odd}} very long.", "It is very long."),
        ('[templates]\nsilent = ["* mark"]', "It is{{odd mark}} very long.", "It is very long."),
        ('[shows]\n"Template:Cn" = " said to be"', "It is{{cn}} long.", "It is said to be long."),
        ('[shows]\nodd = { text = "{1}", aside = true }', "It ({{odd|a|b}}) is long.", "It is long."),
        ("[shows_matching]\n'pier-(?P<n>\\d)' = 'pier {n}'", "It is {{Pier-4}} now.", "It is pier 4 now."),
        ('[tables.languages]\nkw = "Cornish"', "It is ({{lang-kw|porth}}) here.", "It is (Cornish: porth) here."),
        ('[sentences]\ntitles = ["Cdt."]', "We saw Cdt. Orr leave early.", "We saw Cdt. Orr leave early."),
        ('[numbers]\ngroup = "\'"', "It has {{formatnum:4500}} rooms.", "It has 4'500 rooms."),
        (
            '[units]\nrd = { kind = "length", size = 5.0292, name = "rod", to = "m" }',
            "It is {{convert|2|rd}} long.",
            "It is 2 rods (10 m) long.",
        ),
    ],
)
def test_a_file_is_laid_over_the_bundled_one(settings, page, sentence):
    assert read(page, settings) == [sentence]


@pytest.mark.parametrize("lang", ["de", "en", "es", "fr", "it"])
def test_every_bundled_rule_passes_the_checks_for_a_users_own(lang):
    """Bundled rules are compiled only when a page needs them, so nothing else would find a mistake in a rare one."""
    settings = (files("acrowiki.languages") / f"{lang}.toml").read_text(encoding="utf-8")
    assert read("Orvale is a town.", settings, lang) == ["Orvale is a town."]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("[shows]\nodd = {1}", ["not valid TOML", "line 2"]),
        ('[show]\nodd = "{1}"', ["no section 'show'", "shows"]),
        ('silent = ["odd"]', ["silent", "below [templates]"]),
        ('shows = "odd"', ["Write it as [shows]"]),
        ('[templates]\nsilnet = ["odd"]', ["'silnet'", "Did you mean silent"]),
        ('[templates]\nsilent = "odd"', ["[templates] silent", "a list of text"]),
        ('[templates]\nsilent = ["{{odd}}"]', ["[templates] silent", "no braces"]),
        ('[templates]\nsilent = ["odd|other"]', ["'odd|other'", "not a template's name"]),
        ('[wiki]\nfile = [""]', ["[wiki] file", "empty"]),
        ('[numbers]\ngroup_from = "4"', ["group_from", "a whole number"]),
        ('[sentences]\ncomplete = "yes"', ["complete", "true or false"]),
        ("[shows]\nodd = 1", ["'odd'", 'expected "pattern"']),
        ('[shows]\nodd = { txt = "{1}" }', ["'odd'", "text = "]),
        ('[shows]\n"{{odd}}" = "{1}"', ["no braces"]),
        ('[shows]\nodd = "{{{1}}}"', ["'odd'", "not part of a slot"]),
        ('[shows]\nodd = "{1}[ {2}"', ["'odd'", "never closed"]),
        ('[shows]\nodd = "{1:numbr}"', ["'odd'", "no filter or table 'numbr'"]),
        ('[shows]\nodd = "{1=(}"', ["'odd'", "not a regular expression"]),
        ('[shows_matching]\n"odd(" = "{1}"', ["'odd('", "not a regular expression"]),
        ("[tables.odd]\na = 1", ["[tables] odd", "expected a table"]),
        ('[fit.odd]\nthen = { a = "an" }', ["[fit.odd]", "`when`"]),
        ('[units]\nrd = { name = "rod" }', ["[units] rd", "a size above zero"]),
        ('[units]\nkm = { size = "big" }', ["[units] km", "size cannot be 'big'"]),
        ('[units]\nkm = { simbol = "k" }', ["[units] km", "Did you mean symbol"]),
        ('[units]\nodd = { parts = ["ft", "nail"] }', ["[units] odd", "two units"]),
    ],
)
def test_a_mistake_is_named_before_any_page_needs_the_rule(refused, weak_data, settings, words):
    write_text("mine.toml", settings)
    for arguments in weak_data(), ["sentences", "dump.xml", "--lang", "en"]:
        message = " ".join(refused(*arguments, "--language-file", "mine.toml").split())
        assert [word for word in ["mine.toml", *words] if word not in message] == []
    assert not Path("out").exists()


def test_a_missing_file_is_named(refused, weak_data):
    assert "mine.toml" in refused(*weak_data("--language-file", "mine.toml"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_windows_saves_it(encoding):
    Path("mine.toml").write_bytes('[shows]\r\n"jetée" = "the quay"\r\n'.encode(encoding))
    page = "We saw {{Jetée}} there."
    assert sentences_of([page], "en", Path(), language_file="mine.toml")[page] == ["We saw the quay there."]


@pytest.mark.parametrize(
    ("lang", "page", "sentence"),
    [
        ("nl", "De [[haven]] is oud.<ref>Lee</ref> Hij meet {{maat|4}} meter.", "De haven is oud."),
        ("bg", "Това е старо [[пристанище]]. То има {{брой|4}} кея.", "Това е старо пристанище."),
    ],
)
def test_another_language_works_on_the_default_and_says_so(lang, page, sentence):
    monitor = Recorder()
    assert sentences_of([page], lang, Path(), monitor=monitor)[page] == [sentence]
    assert any("neutral default" in notice and "--language-file" in notice for notice in monitor.notices)
    assert monitor.warnings == []


@pytest.mark.parametrize(
    "doubtful",
    [
        "Færgen blev indviet den 4. Oktober af byens borgmester.",
        "Færgen blev bygget under Christian IV. Danmarks flåde voksede.",
        "De verbouwing kostte ruim 7 mln. Euro en duurde jaren.",
        "De verbouwing kostte ruim 7 milj. Euro en duurde jaren.",
        "De haven werd ontworpen door ing. Verbeek uit Orvale.",
        "De haven werd bezocht door dhr. De Wit uit Orvale.",
        "Prom pływa od placu przy ul. Długiej do wyspy.",
        "Volgens prof. dr. De Vries is de haven te klein.",
        "Přístav byl otevřen dne 4. 10. 1950 za velké slávy.",
        "Пристанището е построено от проф. Иванов преди войната.",
    ],
)
def test_the_default_drops_what_may_be_cut_at_an_ordinal_or_an_abbreviation(doubtful):
    before = "De haven werd geopend in 1950."
    after = "Zij ligt aan de noordkust."
    page = f"{before} {doubtful} {after}"
    assert sentences_of([page], "nl", Path())[page] == [before, after]
    write_text("notes.txt", page)
    assert [row.sentence for row in acrowiki.read_sentences("notes.txt", lang="nl", workers=1)] == [before, after]


@pytest.mark.parametrize(
    ("settings", "sentences"),
    [
        ("", []),
        ('titles = ["ing"]', ["Het plan kwam van ing. Verbeek uit Orvale."]),
        ('starters = ["Verbeek"]', ["Het plan kwam van ing.", "Verbeek uit Orvale."]),
        ("complete = true", ["Het plan kwam van ing.", "Verbeek uit Orvale."]),
    ],
)
def test_a_users_lists_settle_a_doubt(settings, sentences):
    assert read("Het plan kwam van ing. Verbeek uit Orvale.", f"[sentences]\n{settings}", "nl") == sentences


def test_the_default_ends_a_sentence_at_a_short_name_before_an_article():
    sentences = ["Dit is de Europese Unie.", "De haven groeit snel."]
    assert read(" ".join(sentences), "", "nl") == sentences


def test_a_users_file_adds_ordinals():
    page = "Færgen sejlede den 4. Oktober for første gang."
    assert read(page, '[sentences]\nbefore_ordinals = ["den"]', "da") == [page]


def test_a_bundled_language_gets_no_notice():
    monitor = Recorder()
    sentences_of(["Orvale is a town."], "en", Path(), monitor=monitor)
    assert not any("neutral default" in notice for notice in monitor.notices)


def test_a_language_without_spaces_is_warned(command):
    dumps.write(Path("dump.xml"), dumps.pages("港口很大。"), lang="zh")
    assert "without spaces between words" in " ".join(command("sentences", "dump.xml", "--lang", "zh").stderr.split())
