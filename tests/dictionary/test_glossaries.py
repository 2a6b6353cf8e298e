"""Glossaries as they are published. The cases are in cases/glossaries.toml."""

import tomllib
from pathlib import Path

import pytest

import acrowiki
from acrowiki.dictionary.read import read_candidates
from places import CASES_FOLDER
from runs import Recorder, write_text

CASES = tomllib.loads((CASES_FOLDER / "glossaries.toml").read_text(encoding="utf-8"))
USUAL = {"TRB": ["Tidal Research Board"], "NO": ["Night Officer"], "PSD": ["Piers, Slips and Docks"]}


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_published_glossary_gives_its_entries(case, encoding, line_end):
    path = Path(case["file"])
    path.write_bytes(case["text"].replace("\n", line_end).encode(encoding))
    monitor = Recorder()
    found = read_candidates(path, monitor)
    assert {acronym: list(forms) for acronym, forms in found.items()} == case.get("entries", USUAL)
    if "says" in case:
        assert case["says"] in " ".join(monitor.notices + monitor.warnings)
    else:
        assert not monitor.warnings


ACRONYMS = {
    "TRB": "Tidal Research Board",
    "Hz": "hertz",
    "W3C": "World Wide Web Consortium",
    "K8s": "Kubernetes",
    "EEG": "electroencephalogram",
    "ONU": "United Nations",
    "lb": "pound",
    "Interpol": "International Criminal Police Organization",
}
WORDS = {
    "Backlog": "The list of work that is still to do",
    "Sprint": "Two weeks of work",
    "bug": "a fault",
    "Pull request": "Proposed change",
    "API key": "Secret that identifies a client",
}
WRITTEN = {
    "header.csv": ("acronym,long_form\n", "{},{}\n"),
    "no-header.tsv": ("", "{}\t{}\n"),
    "map.yaml": ("", "{}: {}\n"),
    "records.jsonl": ("", '{{"term": "{}", "definition": "{}"}}\n'),
    "table.md": ("| Acronym | Meaning |\n|---|---|\n", "| {} | {} |\n"),
    "terms.md": ("| Term | Definition |\n|---|---|\n", "| {} | {} |\n"),
    "list.md": ("", "- **{}**: {}\n"),
    "lines.txt": ("", "{} - {}\n"),
    "items.tex": ("", "\\item[{}] {}\n"),
}


@pytest.mark.parametrize("name", WRITTEN)
def test_explained_words_are_left_out_and_named(name):
    head, row = WRITTEN[name]
    text = head + "".join(row.format(*pair) for pair in (ACRONYMS | WORDS).items())
    monitor = Recorder()
    found = read_candidates(Path(write_text(name, text)), monitor)
    assert found == {acronym: (long_form,) for acronym, long_form in ACRONYMS.items()}
    assert [word for word in WORDS if word not in " ".join(monitor.warnings)] == []


def test_many_sloppy_rows_get_one_short_warning():
    rows = "".join(f"A{number},\n" for number in range(2_000))
    monitor = Recorder()
    found = read_candidates(Path(write_text("g.csv", f"acronym,long_form\nNO,Night Officer\n{rows}")), monitor)
    assert found == {"NO": ("Night Officer",)}
    assert monitor.warnings == [
        "g.csv, line 3 (A0): It has no long form, and is left out. "
        "Likewise line 4 (A1), line 5 (A2), line 6 (A3), line 7 (A4), line 8 (A5) and 1,994 more."
    ]


ALIASES = "a0: &a0 [~, ~]\n" + "".join(f"a{n}: &a{n} [[*a{n - 1}, *a{n - 1}]]\n" for n in range(1, 60))
UNUSABLE = {
    "prose": ("g.md", "# Welcome\n\nNote: nothing is listed here.\n", "No entry is complete"),
    "no command": ("g.tex", "\\section{Words}\n", "no entries"),
    "bad indent": ("g.yml", "- acronym: NO\n meaning: Night Officer\n", "line 2"),
    "other records": ("g.json", '[{"city": "Brest", "sea": "Iroise", "size": 3}]', "cannot tell"),
    "open quote": ("g.yml", 'NO: "Night Officer\nTRB: Tidal Research Board\n', "starts on line 1"),
    "control character": ("g.yml", "NO: Night Officer\nTRB: Tidal\x07\n", "line 2"),
    "no comma": ("g.json", '{"NO": "Night Officer"\n"TRB": "Tidal Research Board"}', "line 2"),
    "no quotes": ("g.json", '{"NO": ["Night Officer",],\n"TRB": Tidal Research Board}', "line 2"),
    "deep": ("g.yml", "[" * 100 + "]" * 100, "too deeply"),
}


@pytest.mark.parametrize(("name", "content", "cause"), UNUSABLE.values(), ids=UNUSABLE)
def test_a_file_that_is_no_glossary_is_refused(name, content, cause):
    with pytest.raises(acrowiki.AcrowikiError, match=f"{name}.*{cause}"):
        read_candidates(Path(write_text(name, content)), Recorder())


def test_yaml_acts_on_no_tag_and_multiplies_no_alias():
    path = Path(write_text("g.yml", f"acronyms:\n  NO: !!python/name:os.getcwd Night Officer\n{ALIASES}"))
    assert read_candidates(path, Recorder()) == {"NO": ("Night Officer",)}
