"""What a reader must leave out of a document is named, and the rest is read."""

from pathlib import Path

import pytest

import acrowiki
import office
from acrowiki.documents.opening import DocumentFile, open_document
from runs import Recorder

SAID = "The central bank lent it all."
PICTURE = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 80> EI Q"
TYPED = [office.line(SAID, 600)]
PARAGRAPH = office.paragraph(office.run(SAID))
EMBEDDED = {"links": [("aFChunk", "annex.html")], "files": [("word/annex.html", "<p>The annex is here.")]}
FILES = {
    "scans.pdf": (office.pdf(TYPED, [PICTURE], [], [PICTURE, office.line("4", 30)]), "on page 2, page 4. "),
    "figure.pdf": (office.pdf([*TYPED, PICTURE], []), None),
    "merged.docx": (office.package(PARAGRAPH + '<w:altChunk r:id="r0"/>', **EMBEDDED), "embedded files"),
    "whole.docx": (office.package(PARAGRAPH), None),
}


@pytest.mark.parametrize("name", FILES)
def test_scanned_pages_and_embedded_files_are_named(name):
    content, cause = FILES[name]
    Path(name).write_bytes(content)
    monitor = Recorder()
    assert [row.sentence for row in acrowiki.read_sentences(name, lang="en", monitor=monitor)] == [SAID]
    with open_document(DocumentFile(Path(name))) as document:
        assert [part.text for part in document.parts()] == [SAID + "\n"]
    if cause:
        assert document.unread.startswith(f"{name}: ") and cause in document.unread
        assert document.unread in monitor.warnings[0]
    else:
        assert (document.unread, monitor.warnings) == (None, [])
