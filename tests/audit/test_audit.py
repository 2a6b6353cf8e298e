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
        "Ask the Tide Board (once the TB), or the guild of ferry pilots GFP.",
        "Write it as RHH:MM:SS.\n\n- 'CO': the course is open.",
        "| Short | Meaning |\n|---|---|\n| SW, S/W | Software |\n| 52 | INCREASE OVER 5KM TRAVELED |\n",
        "The table of tides (TIDLG) has a checksum, CRC-16/ARC.",
        "We keep the causes of marine damage (BCMD), as the guild of pilots TGOP asks.",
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
    assert all(re.fullmatch(r"docs.(a\.md|b\.pdf):\d+:\d+: [a-z ]+: .+", line) for line in findings.splitlines())
    assert "IFO (3), CCSDS (2), SB (2)" in summary
    assert "c.pdf" in result.stderr
    strict = command("audit", "docs", "--json", "--strict")
    *_, last = map(json.loads, strict.stdout.splitlines())
    assert strict.exit_code == 1
    assert (list(last), last["line"]) == (["file", "line", "column", "acronym", "kind", "message"], 2)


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
    assert all(re.search(hook["files"], name) for name in ("docs/a.md", "paper.tex", "plots.ipynb"))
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
    assert result.stdout.startswith("a.md:3:26: unused: IFO is defined, and never used.\n")
    assert "1 unused" in result.stdout


@pytest.mark.parametrize(("name", "content"), [("b.pdf", b"%PDF-1.4"), ("b.docx", b"PK\x03\x04")])
def test_an_unreadable_document_of_a_folder_is_named_and_blocks_nothing(command, name, content):
    write_text("docs/a.md", "All is well.")
    Path("docs", name).write_bytes(content)
    result = command("audit", "docs", "--strict")
    assert (result.exit_code, name in result.stderr, "Not read   1" in result.stdout) == (0, True, True)


@pytest.mark.parametrize(
    ("listed", "written", "is_fair"),
    [
        ("Harbour Safety Board", "Harbor Safety Board", True),
        ("Health & Safety Board", "Health and Safety Boards", True),
        ("Health and Safety Board", "health-safety board", True),
        ("Harbour Safety Board (since 1970)", "Harbor Safety Board", True),
        ("Harbour (or Port) Safety Board", "Harbour Safety Board", True),
        ("Harbour Safety Board - see the handbook", "Harbour and Safety Board", True),
        ("HS Board", "Harbour Safety Board", True),
        ("Harbour Safety Board", "Harbour Security Board", False),
        ("Harbour Safety Board", "Harbour Safety Body", False),
    ],
)
def test_a_fair_variant_of_a_listed_long_form_is_no_finding(listed, written, is_fair):
    path = write_text("a.md", f"The {written} (HSB) met.")
    found = kinds(path, dictionaries=write_json("terms.json", {"HSB": [listed]}))
    assert found == ([] if is_fair else [(1, "HSB", "not as listed")])


@pytest.mark.parametrize(
    "text",
    [
        "An OS Abstraction Layer (OSAL) helps. The Operating System Abstraction Layer (OSAL) is small.",
        "The Health and Safety Board (HSB) met. The Health Safety Board (HSB) agreed.",
        "The HSB met.\n\n- HSB: Harbour Safety Board\n- IFO: Inland Ferry Office\n",
        "The HSB met. The Harbour Safety Board (HSB) left.\n\n| a | b |\n|---|---|\n| HSB | Harbour Safety Board |\n",
    ],
)
def test_a_variant_is_no_conflict_and_a_list_of_acronyms_is_not_late(text):
    assert kinds(write_text("a.md", text), ignore="OS") == []


def test_an_ignored_plural_covers_its_acronym():
    path = write_text("a.md", "Two KPXs, one KPX and the ZQM.")
    assert kinds(path, ignore=write_text("known.txt", "KPXs\n")) == [(1, "ZQM", "unknown")]


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [
        ("a.md", b"\xef\xbb\xbfZQM met.", (1, 1)),
        ("a.md", "# Notes\r\n\r\n> - Un **café** &amp; ZQM\r\n".encode(), (3, 23)),
        ("a.html", b"<p>One\n<b>ZQM</b></p>", (2, 4)),
        ("a.txt", b"One.\n" + b"It goes on. " * 4000 + b"The ZQM met.", (2, 48_005)),
    ],
    ids=["mark", "markup", "html", "long line"],
)
def test_a_column_counts_the_characters_of_the_file_s_line(name, content, place):
    Path(name).write_bytes(content)
    (finding,) = acrowiki.audit(name).findings
    assert (finding.line, finding.column) == place


def test_kinds_are_chosen(command, refused):
    write_text("a.md", GUIDE)
    assert kinds("a.md", kinds="defined-late, conflict") == [(3, "HSB", "defined late"), (8, "IFO", "conflict")]
    assert "CCSDS" not in command("audit", "a.md", "--kinds", "conflict").stdout
    assert "Did you mean 'conflict'?" in refused("audit", "a.md", "--kinds", "conflicts")


def test_github_s_annotations_are_escaped(command, refused):
    write_text("a,5%.md", "The SB met.")
    terms = write_json("terms.json", {"SB": ["Sure: 100%"]})
    result = command("audit", "a,5%.md", "--dictionary", terms, "--format", "github")
    message = 'SB is never defined. The dictionary has "Sure: 100%25".'
    assert result.stdout == f"::error file=a%2C5%25.md,line=1,col=5,title=undefined::{message}\n"
    assert "Give one" in refused("audit", "a,5%.md", "--json", "--format", "github")


@pytest.mark.parametrize("pattern", ["drafts", "drafts/", "docs/drafts", "b.*", "**/drafts/*.md"])
@pytest.mark.parametrize("paths", [["docs"], ["docs/a.md", "docs/drafts/b.md"]])
def test_exclude_holds_for_folders_and_named_files(pattern, paths):
    write_text("docs/a.md", "The ZQM met.")
    write_text("docs/drafts/b.md", "The KPX met.")
    assert kinds(*paths, exclude=pattern) == [(1, "ZQM", "unknown")]
    assert kinds(Path("docs/drafts/b.md").absolute(), exclude=pattern) == []


def test_a_named_scan_or_file_with_no_reader_blocks_nothing_but_a_damaged_one_does(command, refused):
    Path("scan.pdf").write_bytes(office.pdf([]))
    names = "scan.pdf", write_text("a.adoc", "The ZQM met."), write_text("LICENSE.md", "The ZQM owns it.")
    result = command("audit", *names, write_text("b.md", "All is well."), "--strict")
    assert result.exit_code == 0
    assert all(str(name) in result.stderr for name in names)
    assert "damaged" in refused("audit", write_text("cut.pdf", "%PDF-1.4"))
    assert "no such file" in refused("audit", "absent.adoc")
