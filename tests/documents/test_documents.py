"""The readers of documents, and folders of them."""

import bz2
import gzip
import io
import os
import sys
import tomllib
import zipfile
from pathlib import Path

import docx
import pytest

import acrowiki
import dumps
import office
from acrowiki.documents.word import reader as docx_reader
from office import line, lines
from places import CASES_FOLDER
from runs import Recorder, write_text

CASES = tomllib.loads((CASES_FOLDER / "documents.toml").read_text(encoding="utf-8"))["case"]
BANK = {"CB": ["central bank"]}
LENT = "The central bank lent it all."


def save(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content)
    return Path(name)


def read(path, **options):
    return list(acrowiki.read_sentences(path, lang="en", workers=1, **options))


def sentences(path, **options):
    return [found.sentence for found in read(path, **options)]


@pytest.mark.parametrize("case", CASES, ids=[f"{case['name']}: {case['kind']}" for case in CASES])
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_document_gives_its_prose_and_nothing_else(case, encoding, line_end):
    assert sentences(save(case["name"], case["text"].replace("\n", line_end).encode(encoding))) == case["sentences"]


def test_a_page_is_read_in_the_encoding_that_it_declares():
    page = '<meta charset="iso-8859-2"><p>The ferry left Łódź today.'
    assert sentences(save("a.html", page.encode("iso-8859-2"))) == ["The ferry left Łódź today."]


def test_word_gives_its_body_tables_and_boxes():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "This is the header."
    document.add_heading("Is the dock open?")
    paragraph = document.add_paragraph("The dock opens ")
    paragraph._p.append(office.element("del", "<w:r><w:delText>never </w:delText></w:r>"))
    box = "<w:pict><w:txbxContent><w:p><w:r><w:t>A box stands here.</w:t></w:r></w:p></w:txbxContent></w:pict>"
    paragraph._p.append(office.element("r", box))
    paragraph._p.append(office.element("ins", "<w:r><w:t>at six.</w:t></w:r>"))
    document.add_paragraph("This is set as code.", style="macro")
    document.add_paragraph("The ropes were checked.", style="List Bullet")
    first, second = document.add_table(1, 2).rows[0].cells
    first.text = "North"
    second.text = "It floods in spring."
    found = read(save("no-suffix", office.saved(document)))
    expected = ["The dock opens at six.", "A box stands here.", "The ropes were checked.", "It floods in spring."]
    assert [(own.section, own.sentence) for own in found] == [("Is the dock open?", text) for text in expected]


def test_a_pdf_s_lines_become_paragraphs_without_the_page_s_frame():
    def page(number, *body):
        return [line("The Harbour Board made this.", 760), *body, line(f"Page {number} of 3", 30)]

    first = page(
        1,
        line("Tolls and fees", 700, size=16, font="bold"),
        lines(
            "The board has signed a new mainte-", "nance contract for all the quays in", "Orvale and its bay.", y=670
        ),
        line("• The ropes were checked.", 600),
        line("Berth", 560) + line("It floods in spring.", 560, x=200),
        line("This is only code.", 520, font="code"),
        line("A sentence may well run on from the foot of", 140),
        line("1 A footnote stands between.", 110, size=8),
    )
    found = read(save("a.pdf", office.pdf(first, page(2, line("one page to the next.", 700)), page(3))))
    assert {own.section for own in found} == {"Tolls and fees"}
    assert [own.sentence for own in found] == [
        "The board has signed a new maintenance contract for all the quays in Orvale and its bay.",
        "The ropes were checked.",
        "It floods in spring.",
        "A sentence may well run on from the foot of one page to the next.",
        "A footnote stands between.",
    ]


def spreadsheet():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("xl/workbook.xml", "<a/>")
    return content.getvalue()


UNREADABLE = {
    "scan.pdf": (office.pdf(["0 0 100 100 re f"]), "scanned"),
    "secret.pdf": (office.encrypted_pdf(), "encrypted"),
    "cut.pdf": (office.pdf([line(LENT, 700)])[:60], "damaged"),
    "secret.docx": (b"\xd0\xcf\x11\xe0" + bytes(600), "encrypted"),
    "cut.docx": (office.word(LENT)[:5000], "damaged"),
    "sheet.docx": (spreadsheet(), "no Word document"),
    "mixed.md": ("é é é\n".encode() + b"\xe9 x", "line 2"),
    "conf.json": (b'{\n  "port": 80\n}\n', "not valid JSON"),
    "pom.xml": (b'<?xml version="1.0"?><project/>', "not a MediaWiki dump"),
    "notes.txt.gz": (gzip.compress(LENT.encode())[:-9], "cut short"),
    "blob": (b"ab" + bytes(600), "binary"),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_a_bad_file_by_itself_fails_with_its_name_and_cause(name, refused):
    content, cause = UNREADABLE[name]
    message = refused("sentences", save(name, content), "--lang", "en")
    assert name in message
    assert cause in message


def test_in_a_folder_each_bad_file_is_named_and_the_rest_is_read(build, command):
    for name, (content, _) in UNREADABLE.items():
        save(f"docs/{name}", content)
    save("docs/film.mp4", bytes(99))
    write_text("docs/price-index.txt", LENT)
    result = command("sentences", "docs", "--lang", "en")
    assert (result.exit_code, result.stdout.count(LENT)) == (0, 1)
    assert f"Could not read {len(UNREADABLE)} of the files" in result.stderr
    assert all(name in result.stderr for name in [*UNREADABLE, "film.mp4"])
    run = build(Path("docs"), BANK)
    assert run.column("title") == ["price-index.txt"]
    assert len(run.manifest["diagnostics"]["bad_files"]) == len(UNREADABLE)


DUMP = dumps.plain([dumps.page(7, LENT)])
DAMAGED_DUMPS = {
    "cut.xml": DUMP[:-20],
    "cut.xml.bz2": bz2.compress(DUMP)[:-20],
    "enwiki.xml.bz2": b"<!DOCTYPE html><html><p>Not found.",
}


@pytest.mark.parametrize("name", DAMAGED_DUMPS)
def test_a_damaged_dump_still_ends_a_folder(name, refused):
    write_text("docs/a.md", LENT)
    save(f"docs/{name}", DAMAGED_DUMPS[name])
    assert name in refused("sentences", "docs", "--lang", "en")


def test_a_word_file_that_unpacks_too_far_is_refused(monkeypatch):
    monkeypatch.setattr(docx_reader, "LARGEST_UNPACKED", 1000)
    with pytest.raises(acrowiki.AcrowikiError, match=r"a\.docx: it unpacks to over"):
        read(save("a.docx", office.word(LENT)))


def test_rows_have_the_file_s_path_and_section_but_ids_of_their_own(build):
    write_text("docs/guide/money.md", f"# Money\n\n{LENT}")
    first = build(Path("docs"), BANK)
    assert first.column("title", "section") == [("guide/money.md", "Money")]
    ids = first.column("id")
    Path("docs/guide/money.md").rename("docs/loans.md")
    second = build(Path("docs"), BANK)
    assert (second.column("title"), second.column("id")) == (["loans.md"], ids)


@pytest.mark.parametrize(
    ("pattern", "left"),
    [("old", "ad"), ("*.rst", "abc"), ("old/b.md", "acd"), ("**/deep/**", "abd"), ("c.*", "abd"), ("./old/", "ad")],
)
def test_exclude(pattern, left):
    for name in "a.md", "old/b.md", "old/deep/c.md", "d.rst":
        write_text(f"docs/{name}", LENT)
    assert "".join(sorted(Path(found.title).stem for found in read("docs", exclude=pattern))) == left


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such links or names")
def test_links_are_followed_once_and_a_name_need_not_be_utf8(build):
    write_text("elsewhere/a.md", LENT)
    save(os.fsdecode(b"docs/caf\xe9.md"), b"The central bank shut at noon.")
    Path("docs/linked").symlink_to(Path("elsewhere").resolve())
    Path("elsewhere/circle").symlink_to(Path("docs").resolve())
    Path("docs/broken.md").symlink_to("absent")
    read("docs", monitor=(monitor := Recorder()))
    assert "broken.md" in monitor.notices[0]
    assert sorted(build(Path("docs"), BANK).column("title")) == ["caf\ufffd.md", "linked/a.md"]


def test_workers_give_the_rows_of_one(build, small_pieces):
    for number in range(40):
        write_text(f"docs/{number}.md", f"The central bank made report {'abcdefgh'[number % 8] * (1 + number)}. " * 3)
    save("docs/scan.pdf", UNREADABLE["scan.pdf"][0])
    assert build(Path("docs"), BANK, workers=2).rows == build(Path("docs"), BANK, workers=1).rows != []
