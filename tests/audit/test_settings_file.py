"""The settings file, which serves `audit` and `expand`."""

import json
from pathlib import Path

import pytest

from runs import write_json, write_text

SETTINGS = """
dictionary = ["terms.json"]
ignore = ["API", "known.txt"]
pin = { CB = "citizens band" }
exclude = ["docs/drafts"]
model = "rule/first"
min_confidence = 0.1
strict = true
format = "json"
"""


@pytest.fixture(autouse=True)
def team(home):
    write_json("terms.json", {"HSB": ["Harbour Safety Board"], "API": ["a plain interface"], "CB": ["central bank"]})
    write_text("known.txt", "ZQM")
    write_text("docs/a.md", "The HSB gave the ZQM an API, and a CB.")
    write_text("docs/drafts/b.md", "The HSB met.")


def acronyms(result):
    return [json.loads(line)["acronym"] for line in result.stdout.splitlines()]


@pytest.mark.parametrize(("name", "header"), [("acrowiki.toml", ""), ("pyproject.toml", "[tool.acrowiki]")])
@pytest.mark.parametrize(("folder", "documents"), [(".", "docs"), ("docs", "."), ("docs/drafts", "..")])
def test_settings_hold_in_every_folder_below_them(command, monkeypatch, name, header, folder, documents):
    write_text(name, header + SETTINGS)
    write_text("docs/pyproject.toml", "[of another program")
    monkeypatch.chdir(folder)
    result = command("audit", documents)
    assert (result.exit_code, acronyms(result)) == (1, ["HSB", "CB"])
    expanded = command("expand", "--file", documents, "--json")
    long_forms = [json.loads(line)["long_form"] for line in expanded.stdout.splitlines()]
    assert long_forms == ["Harbour Safety Board", "citizens band"]


def test_the_command_line_wins(command):
    write_text("acrowiki.toml", SETTINGS + "json = true")
    result = command("audit", "docs", "--ignore", "HSB,CB,ZQM", "--no-strict", "--format", "text")
    assert (result.exit_code, "a.md:1:25: undefined: API" in result.stdout) == (0, True)
    assert command("--no-settings", "audit", "docs").stdout.count("unknown:") == 5


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('dictionaries = ["terms.json"]', "Did you mean 'dictionary'?"),
        ("ignore = 3", "ignore is 3, but must be a list"),
        ('strict = "yes"', "true or false"),
        ('format = "xml"', "text, json, github"),
        ('kinds = ["undefind"]', "Did you mean 'undefined'?"),
        ("min-confidence = 80", "from 0 to 1"),
        ("ignore = [API]", "line 1"),
        ('out = "site"', "give --out"),
        ("force = true", "give --force"),
        ('write-baseline = "known.json"', "give --write-baseline"),
    ],
)
def test_a_wrong_setting_is_named_with_its_file(refused, line, words):
    write_text("acrowiki.toml", line)
    message = refused("audit", "docs")
    assert "acrowiki.toml" in message
    assert words in message


def test_a_model_in_the_settings_is_a_folder_and_is_never_downloaded(refused):
    write_text("acrowiki.toml", 'model = "someone/model"')
    assert str(Path("someone/model").absolute()) in refused("audit", "docs")
