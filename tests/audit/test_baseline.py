"""The baseline of known findings."""

import json
from pathlib import Path

import pytest

import acrowiki
from runs import write_json, write_text


@pytest.fixture(autouse=True)
def documents(home):
    write_text("docs/a.md", "The HSB met.")
    write_text("docs/b.md", "The IFO met the ZQM.")
    acrowiki.audit("docs", write_baseline="known.json")


def new(*paths, baseline="known.json", **options):
    return [own.acronym for own in acrowiki.audit(paths, baseline=baseline, **options).findings]


def entries():
    return [(own["file"], own["acronym"]) for own in json.loads(Path("known.json").read_bytes())["findings"]]


def test_only_a_new_finding_fails(command):
    assert command("audit", "docs", "--strict", "--write-baseline", "known.json").exit_code == 0
    write_text("docs/a.md", "# Minutes\n\nAll came.\n\nLater the HSB met, and the HSB left.")
    assert command("audit", "docs", "--strict", "--baseline", "known.json").exit_code == 0
    write_text("docs/a.md", "The HSB met the IFO.")
    result = command("audit", "docs", "--strict", "--baseline", "known.json")
    assert (result.exit_code, "a.md:1:17: unknown: IFO" in result.stdout, "HSB" in result.stdout) == (1, True, False)


def test_it_is_sorted_with_a_line_for_each_finding():
    assert entries() == [("docs/a.md", "HSB"), ("docs/b.md", "IFO"), ("docs/b.md", "ZQM")]
    assert len(Path("known.json").read_bytes().splitlines()) == 5


def test_it_holds_for_some_files_from_another_folder_and_with_a_glossary(monkeypatch):
    terms = write_json("terms.json", {"IFO": ["Inland Ferry Office"]}).absolute()
    monkeypatch.chdir("docs")
    assert new("b.md", Path("a.md").absolute(), baseline="../known.json", dictionaries=terms) == []


def test_a_second_conflict_is_new():
    two = "The Inland Ferry Office (IFO) met. The Irish Film Office (IFO) met."
    acrowiki.audit(write_text("c.md", two), write_baseline="known.json")
    write_text("c.md", f"{two} The Idle Fleet Order (IFO) came.")
    assert new("c.md") == ["IFO"]


def test_writing_from_some_files_or_kinds_keeps_the_rest_while_their_files_exist():
    write_text("docs/b.md", "The KPX met.")
    acrowiki.audit("docs/b.md", write_baseline="known.json")
    acrowiki.audit("docs", write_baseline="known.json", kinds="conflict")
    assert entries() == [("docs/a.md", "HSB"), ("docs/b.md", "KPX")]
    Path("docs/a.md").unlink()
    acrowiki.audit("docs", write_baseline="known.json")
    assert entries() == [("docs/b.md", "KPX")]


def test_another_file_is_replaced_only_by_force_and_an_input_never(command, refused):
    notes = write_text("notes.json", '{"mine": 1}')
    assert "--force" in refused("audit", "docs", "--write-baseline", notes)
    assert notes.read_bytes() == b'{"mine": 1}'
    assert "one of the inputs" in refused("audit", "docs", "--write-baseline", "docs/a.md", "--force")
    assert command("audit", "docs", "--write-baseline", notes, "--force").exit_code == 0
    assert new("docs", baseline=notes) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[]", "not a baseline"),
        ("<<<<<<< HEAD", "line 1"),
        ('{"format": "acrowiki-baseline", "format_version": 2}', "Upgrade"),
        ('{"format": "acrowiki-baseline", "format_version": 1, "findings": [3]}', '"acronym"'),
    ],
)
def test_a_bad_baseline_is_named(refused, content, cause):
    message = refused("audit", "docs", "--baseline", write_text("bad.json", content))
    assert "bad.json" in message
    assert cause in message


def test_the_settings_may_name_a_baseline_before_it_is_written(command, refused):
    write_text("acrowiki.toml", 'baseline = "later.json"\nstrict = true')
    assert "--write-baseline" in refused("audit", "docs")
    assert command("audit", "docs", "--write-baseline", "later.json").exit_code == 0
    assert command("audit", "docs").exit_code == 0
