"""`expand --out`: a folder that builds as the original does."""

import os
import sys
from pathlib import Path

import pytest

import office
from runs import write_text

EXPAND = "expand", "rule/first", "--pin", "SB=Software Bus"


@pytest.fixture
def expand(command):
    def run(*words):
        result = command(*EXPAND, *words)
        assert result.exit_code == 0, result.stderr
        return result.stdout + result.stderr

    return run


def files_of(folder):
    found = (path for path in Path(folder).rglob("*") if path.is_file() and path.name != ".acrowiki-written.jsonl")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_out_repeats_the_folders_and_keeps_each_file_s_encoding(expand):
    content = "Été: the SB.\r\nNo end"
    encodings = "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"
    for encoding in encodings:
        for suffix in "md", "txt":
            path = write_text(f"docs/{encoding}/a.{suffix}", "")
            Path(path).write_bytes(content.encode(encoding))
    Path("docs/a.docx").write_bytes(office.word("One.", "The SB."))
    for _ in range(2):
        assert "11 in docs/out" in expand("--file", "docs", "--out", "docs/out", "--first-use")
    for encoding in encodings:
        expected = content.replace("SB", "Software Bus (SB)").encode(encoding)
        assert {path.read_bytes() for path in Path("docs/out", encoding).iterdir()} == {expected}
    assert Path("docs/out/a.docx.txt").read_text(encoding="utf-8") == "One.\n\nThe Software Bus (SB).\n"


@pytest.mark.parametrize(("name", "content"), [("b.pdf", b"%PDF-1.4"), ("b.docx", b"PK\x03\x04")])
def test_an_unreadable_document_fails_the_run_only_if_named_and_costs_no_other_its_result(command, name, content):
    paths = [write_text("docs/a.md", "An SB."), Path("docs", name), write_text("docs/c.md", "An SB.")]
    paths[1].write_bytes(content)
    words = "expand", "rule/first", "--pin", "SB=Software Bus"
    named = [word for path in paths for word in ("--file", path)]
    for out, files, status in ("one", named, 1), ("two", ["--file", "docs"], 0):
        result = command(*words, *files, "--out", out)
        assert (result.exit_code, name in result.stderr) == (status, True)
        assert files_of(out)["a.md"] == files_of(out)["c.md"] == b"An SB [Software Bus]."
    assert files_of("two")[name] == content
    printed = command(*words, *named)
    assert (printed.exit_code, printed.stdout.count("Software Bus"), name in printed.stderr) == (1, 2, True)
    assert command(*words, "--file", "docs", "--out", "two", "--exclude", name).exit_code == 0


def test_a_letter_that_the_encoding_lacks_is_an_entity_only_where_entities_are_read(command):
    Path("docs").mkdir()
    for suffix in "html", "md", "rst", "tex", "txt":
        Path(f"docs/a.{suffix}").write_bytes("Été: the AP.".encode("cp1252"))
    result = command("expand", "rule/first", "--pin", "AP=α particle", "--file", "docs", "--out", "out")
    assert (result.exit_code, result.stderr.count("Save the document as UTF-8")) == (1, 3)
    written = {path.name: path.read_text(encoding="cp1252") for path in Path("out").glob("[!.]*")}
    assert written["a.html"] == written["a.md"] == "Été: the AP [&#945; particle]."
    assert written["a.rst"] == written["a.tex"] == written["a.txt"] == "Été: the AP."


def test_out_never_writes_over_an_input(refused):
    write_text("docs/a.md", "An SB.")
    write_text("docs/sub/a.md", "An SB.")
    for given, out in ("docs", "docs"), ("docs/a.md", "docs"), ("docs/sub", "docs/../docs/sub"):
        assert "one of the inputs" in refused("expand", "rule/first", "--file", given, "--out", out)
    assert "one of the inputs" in refused(
        "expand", "rule/first", "--file", "docs/a.md", "--file", "docs/sub/a.md", "--out", "docs/sub"
    )


NO_PROSE = (
    "conf.py a.adoc NOTES LICENSE LICENSE.md LICENSE.txt requirements-dev.txt CMakeLists.txt robots.txt img/a.svg "
    "drafts/a.md .nojekyll .vuepress/config.js .vuepress/notes.md"
)


def test_every_other_file_is_copied_as_it_is_and_is_neither_audited_nor_mined(expand, command):
    for name in "a.md", *NO_PROSE.split():
        write_text(f"docs/{name}", "We use the SB today.")
    Path("docs/_static").mkdir()
    expected = files_of("docs") | {"a.md": b"We use the SB [Software Bus] today."}
    del expected["drafts/a.md"]
    for words in ["audit", "docs"], ["sentences", "docs", "--lang", "en"]:
        printed = command(*words, "--exclude", "drafts").stdout
        assert [name for name in expected if name in printed] == ["a.md"]
    for _ in range(2):
        expand("--file", "docs", "--out", "docs/site", "--exclude", "drafts")
        assert files_of("docs/site") == expected
    assert Path("docs/site/_static").is_dir()


@pytest.mark.parametrize("code", ["#!/bin/sh\necho SB", "@Misc{a, title = {The SB}}", "[user]\n  name = The SB"])
def test_code_that_is_saved_as_txt_is_copied(expand, code):
    write_text("docs/a.md", "No acronym.")
    write_text("docs/sample.txt", code)
    expand("--file", "docs", "--out", "site")
    assert files_of("site") == files_of("docs")


def test_history_packages_and_secrets_stay_behind(expand):
    for name in "a.md", ".git/config", ".env", "node_modules/x/README.md", "env/pyvenv.cfg":
        write_text(f"docs/{name}", "The SB.")
    assert ".env" in expand("--file", "docs", "--out", "site")
    assert list(files_of("site")) == ["a.md"]


def test_a_word_file_stands_beside_its_text_which_takes_no_other_file_s_name(expand):
    write_text("docs/a.docx.txt", "My own.")
    Path("docs/a.docx").write_bytes(office.word("One."))
    expand("--file", "docs", "--out", "site")
    assert files_of("site") == files_of("docs") | {"a.docx.2.txt": b"One.\n"}
    Path("docs/a.docx.txt").unlink()
    expand("--file", "docs/a.docx", "--out", "docs")
    assert sorted(files_of("docs")) == ["a.docx", "a.docx.txt"]


def test_a_copy_replaces_no_edited_file(expand, refused):
    write_text("docs/a.md", "The SB.")
    write_text("docs/conf.py", "first")
    expand("--file", "docs", "--out", "site")
    write_text("site/conf.py", "edited")
    assert "--force" in refused(*EXPAND, "--file", "docs", "--out", "site")
    assert files_of("site")["conf.py"] == b"edited"
    expand("--file", "docs", "--out", "site", "--force")
    assert files_of("site")["conf.py"] == b"first"


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there, and no file is executable")
def test_links_are_followed_only_inside_the_folder_and_a_script_stays_executable(expand):
    for name in "private.md", "docs/.git/config", "docs/v2/a.md", "docs/v2/build.sh":
        write_text(name, "The SB.")
    Path("docs/v2/build.sh").chmod(0o755)
    links = {"latest": "v2", "v2/up": "..", "out.md": "../private.md", "all": "..", "self": "self", "c": ".git/config"}
    for name, target in links.items():
        Path("docs", name).symlink_to(target)
    assert "out.md" in expand("--file", "docs", "--out", "site")
    own = {"a.md": b"The SB [Software Bus].", "build.sh": b"The SB."}
    assert files_of("site") == {f"{folder}/{name}": own[name] for folder in ("latest", "v2") for name in own}
    assert os.access("site/v2/build.sh", os.X_OK)
    expand("--file", "docs", "--file", "docs/out.md", "--out", "site")
    assert files_of("site")["out.md"] == own["a.md"]


def test_a_format_with_no_reader_gets_a_message_if_it_is_named(expand, command, refused):
    path = write_text("a.adoc", "We use the SB today.")
    assert "no reader for .adoc" in refused(*EXPAND, "--file", path)
    assert "no reader" in command("sentences", path, "--lang", "en").stderr
    assert "Software Bus" in expand("--file", write_text("NOTES", "The SB."))
