"""French wikitext gives the sentences that Wikipedia shows. The cases are in cases/fr.toml."""

import tomllib
from collections import defaultdict
from pathlib import Path

import pytest

import acrowiki
import dumps
from acrowiki.io.locations import bundled
from places import CASES_FOLDER

KINDS = tomllib.loads((CASES_FOLDER / "fr.toml").read_text(encoding="utf-8"))
CASES = {f"{kind}: {name}": case for kind, cases in KINDS.items() for name, case in cases.items()}


@pytest.fixture(scope="module")
def sentences(tmp_path_factory):
    """By the name of the case. Each is one page of the same dump."""
    pages = [dumps.page(number, case[0], title=name) for number, (name, case) in enumerate(CASES.items(), 1)]
    dump = dumps.write(tmp_path_factory.mktemp("french") / "dump.xml", pages, lang="fr")
    found = defaultdict(list)
    for row in acrowiki.read_sentences(dump, lang="fr", workers=1):
        found[row.title].append(row.sentence)
    return found


@pytest.mark.parametrize("name", CASES)
def test_wikitext_gives_its_sentences(sentences, name):
    assert sentences[name] == CASES[name][1:]


def test_every_bundled_rule_is_well_formed():
    """A bundled rule is compiled when it is first needed, but the rules of a user's file all at once."""
    dump = dumps.write(Path("dump.xml"), dumps.pages("Le quai est long."), lang="fr")
    rows = acrowiki.read_sentences(dump, lang="fr", language_file=bundled("languages", "fr.toml"), workers=1)
    assert [row.sentence for row in rows] == ["Le quai est long."]


def test_a_templates_argument_is_a_mention_but_its_own_words_are_not(build):
    text = "Le {{lang|en|Harbour Board}} date du {{s-|XX}}. Ce siècle est celui du port."
    run = build(text, {"HB": ["Harbour Board"], "SC": ["siècle"]}, lang="fr")
    assert sorted(run.column("sentence")) == ["Ce SC est celui du port.", "Le HB date du XXe siècle."]
