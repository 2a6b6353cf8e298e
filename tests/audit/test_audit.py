"""`audit`, and its pre-commit hook."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import acrowiki
import office
from acrowiki.audit.findings.table import FINDING_KINDS
from places import ROOT
from runs import write_json, write_text

TERMS = {"SB": ["Software Bus"], "HSB": ["Harbour Safety Board"], "IFO": ["Inland Ferry Office"], "In": ["Inlet"]}
GUIDE = """# The HSB and the IFO

In short, the SB feeds the CCSDS link, and the HSB checks it.
The Inland Ferry Office (IFO) agrees.

The Harbour Safety Board (HSB) is old.

The International Freight Office (IFO) has two CCSDS links.
"""


def kinds(*paths, **options):
    return [(own.line, own.acronym, own.kind) for own in acrowiki.audit(paths, **options).findings]


def test_each_kind_is_found_at_its_line():
    result = acrowiki.audit(write_text("a.md", GUIDE), dictionaries=write_json("terms.json", TERMS))
    assert sorted((own.line, own.acronym, own.kind) for own in result.findings) == [
        (3, "CCSDS", "unknown"),
        (3, "HSB", "defined late"),
        (3, "SB", "undefined"),
        (8, "IFO", "conflict"),
        (8, "IFO", "not as listed"),
    ]
    assert result.unlisted == {"CCSDS": 2}


def test_a_german_or_italian_word_hides_no_acronym_in_english():
    text = "The AI came from MIT, and the DEI report followed.\n\nEach known good die (KGD) is tested.\n\nA KGD works."
    assert sorted(kinds(write_text("a.md", text))) == [
        (1, "AI", "unknown"),
        (1, "DEI", "unknown"),
        (1, "MIT", "unknown"),
    ]


def test_it_needs_no_dictionary_and_no_torch():
    code = "import acrowiki, sys; print(len(acrowiki.audit('a.md').findings), 'torch' in sys.modules)"
    write_text("a.md", GUIDE)
    assert subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split() == ["4", "False"]


@pytest.mark.parametrize(
    "text",
    [
        "NOTE: you MUST NOT stop it. It returns TRUE, or FAILED, in Phase III.",
        "# TERMS OF USE\n\nSee `CCSDS`, README.md, AC-2, MAX_SIZE, 0xFF and 2GB.",
        "A QUORUM is needed, and the quorum is five.",
        "The HSB met.\n\n| Acronym | Meaning |\n|---|---|\n| HSB | Harbour Safety Board |\n",
        "The HSB met.\n\n*[HSB]: Harbour Safety Board\n",
        "The Harbour Safety Board (HSB) met. The harbour safety boards (HSBs) agree.",
    ],
)
def test_what_is_no_fault(text):
    assert kinds(write_text("a.md", text)) == []


def test_the_shapes_of_acronyms():
    path = write_text("a.md", "Our 3PAOs in the US read the POA&M for cFE, a SaaS.")
    assert [acronym for _, acronym, _ in kinds(path, ignore="cFE")] == ["3PAO", "US", "POA&M", "SaaS"]


def test_the_command_prints_as_linters_do_and_strict_fails(command):
    write_text("docs/a.md", GUIDE)
    Path("docs/b.pdf").write_bytes(office.pdf([office.line("It is empty.", 700)], [office.line("The SB runs.", 700)]))
    Path("docs/c.pdf").write_bytes(b"%PDF-1.4")
    result = command("audit", "docs")
    findings, summary = result.stdout.split("\n\n", 1)
    assert result.exit_code == 0
    assert all(re.fullmatch(r"docs.(a\.md|b\.pdf):\d+: [a-z ]+: .+", line) for line in findings.splitlines())
    assert "IFO (3), CCSDS (2), SB (2)" in summary
    assert "c.pdf" in result.stderr
    strict = command("audit", "docs", "--json", "--strict")
    *_, last = map(json.loads, strict.stdout.splitlines())
    assert strict.exit_code == 1
    assert (list(last), last["line"]) == (["file", "line", "acronym", "kind", "message"], 2)


def test_a_model_suggests_a_meaning(build):
    weak = build(
        [write_text("1.txt", "The central bank lent money."), write_text("2.txt", "The citizens band has radios.")],
        {"CB": ["central bank", "citizens band"]},
    )
    model = acrowiki.train(weak=weak.folder, config="lexical", out="model").folder
    (finding,) = acrowiki.audit(write_text("a.txt", "The CB has radios for citizens."), model=model).findings
    assert 'probably means "citizens band"' in finding.message


def test_workers_give_the_findings_of_one(small_pieces):
    for number in range(6):
        write_text(f"docs/{number}.md", GUIDE * 30)
    assert acrowiki.audit("docs", workers=2) == acrowiki.audit("docs", workers=1)


def test_the_hook_s_command_passes_only_a_clean_file(command):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text(encoding="utf-8"))
    _, *words = shlex.split(hook["entry"])
    assert re.search(hook["files"], "docs/a.md")
    assert command(*words, write_text("a.md", GUIDE)).exit_code == 1
    assert command(*words, write_text("b.md", "All is well."), write_text("empty.md", "")).exit_code == 0


def test_a_new_kind_of_finding_is_one_function_and_one_entry(command, monkeypatch):
    def find(acronym):
        if acronym.own_definition and len(acronym.uses) == 1:
            yield acronym.uses[0], f"{acronym.name} is defined, and never used."

    write_text("a.md", "All is well.\n\nThe Inland Ferry Office (IFO) met.")
    assert command("audit", "a.md", "--strict").exit_code == 0
    monkeypatch.setitem(FINDING_KINDS, "unused", find)
    result = command("audit", "a.md", "--strict")
    assert result.exit_code == 1
    assert result.stdout.startswith("a.md:3: unused: IFO is defined, and never used.\n")
    assert "1 unused" in result.stdout


@pytest.mark.parametrize(("name", "content"), [("b.pdf", b"%PDF-1.4"), ("b.docx", b"PK\x03\x04")])
def test_an_unreadable_document_of_a_folder_is_named_and_blocks_nothing(command, name, content):
    write_text("docs/a.md", "All is well.")
    Path("docs", name).write_bytes(content)
    result = command("audit", "docs", "--strict")
    assert (result.exit_code, name in result.stderr, "Not read   1" in result.stdout) == (0, True, True)
