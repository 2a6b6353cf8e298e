"""Documents of any size, in each format that is read and in several shapes. Every sentence uses an acronym."""

import io
import random
import textwrap
import zipfile
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import docx

GLOSSARY = "acronym,long_form\nHSB,Harbour Safety Board\nIFO,Inland Ferry Office\nCB,central bank\nCB,circuit breaker\n"
_ACRONYMS = "HSB", "IFO", "CB"
_WORDS = "tide harbour pilot dock river coast light signal ferry cargo canal the of and for new old checks".split()
_PDF_LINES = 48
_SAMPLE = 500
"""Sentences, from which a format's bytes for each are estimated."""


class Piece(NamedTuple):
    """A paragraph, an item, a heading or a row of a table."""

    kind: str
    cells: list[str]

    @property
    def text(self) -> str:
        return " ".join(self.cells)


def _sentences(count: int) -> list[str]:
    rng = random.Random(0)
    return [f"The {rng.choice(_ACRONYMS)} {' '.join(rng.choices(_WORDS, k=10))} in bay {n:07}." for n in range(count)]


def _sections(sentences: list[str]) -> Iterator[Piece]:
    for number, sentence in enumerate(sentences):
        yield Piece("heading", [f"Berth {number:07}"])
        yield Piece("paragraph", [sentence])


def _short_lists(sentences: list[str]) -> list[Piece]:
    return [Piece("item" if number % 3 else "paragraph", [sentence]) for number, sentence in enumerate(sentences)]


SHAPES: dict[str, Callable[[list[str]], Sequence[Piece]]] = {
    "paragraphs": lambda sentences: [Piece("paragraph", [sentence]) for sentence in sentences],
    "one_paragraph": lambda sentences: [Piece("paragraph", sentences)],
    "list": lambda sentences: [Piece("item", [sentence]) for sentence in sentences],
    "short_lists": _short_lists,
    "table": lambda sentences: [Piece("row", ["Berth", sentence]) for sentence in sentences],
    "sections": lambda sentences: list(_sections(sentences)),
}


class Syntax(NamedTuple):
    """How a format writes each kind of piece, and what it puts around a run of one kind."""

    pieces: dict[str, str]
    around: dict[str, tuple[str, str]]
    between_sentences: str = "\n"
    emphasis: str = "signal"
    """One of the sentences' words, with inline markup."""

    def written(self, pieces: Sequence[Piece]) -> str:
        parts = []
        for kind, run in groupby(pieces, key=lambda piece: piece.kind):
            before, after = self.around.get(kind, ("", ""))
            parts.append(before)
            parts += [
                self.pieces[kind].format(*own.cells[:2], all=self.between_sentences.join(own.cells)) for own in run
            ]
            parts.append(after)
        return "".join(parts).replace("signal", self.emphasis)

    def __call__(self, pieces: Sequence[Piece]) -> bytes:
        return self.written(pieces).encode("utf-8")


_TEXT = Syntax(
    {"paragraph": "{all}\n\n", "heading": "{}\n\n", "item": "- {}\n", "row": "{}\t{}\n"}, {"item": ("", "\n")}, " "
)
_MARKDOWN = Syntax(
    _TEXT.pieces | {"heading": "## {}\n\n", "row": "| {} | {} |\n"},
    _TEXT.around | {"row": ("| Place | Note |\n|---|---|\n", "")},
    emphasis="*signal*",
)
_RST_RULE = f"===== {'=' * 120}\n"
_RST = Syntax(
    _TEXT.pieces | {"heading": "{}\n=============\n\n", "row": "{} {}\n"},
    _TEXT.around | {"row": (_RST_RULE, _RST_RULE)},
    emphasis="*signal*",
)
_HTML = Syntax(
    {"paragraph": "<p>{all}</p>\n", "heading": "<h2>{}</h2>\n", "item": "<li>{}\n", "row": "<tr><td>{}<td>{}\n"},
    {"item": ("<ul>", "</ul>"), "row": ("<table>", "</table>")},
    emphasis="<em>signal</em>",
)
_RUN = '<w:r><w:t xml:space="preserve">{}</w:t></w:r>'
_WORD = Syntax(
    {
        "paragraph": f"<w:p>{_RUN.format('{all}')}</w:p>",
        "heading": f'<w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr>{_RUN}</w:p>',
        "item": f'<w:p><w:pPr><w:pStyle w:val="ListBullet"/></w:pPr>{_RUN}</w:p>',
        "row": f"<w:tr><w:tc><w:p>{_RUN}</w:p></w:tc><w:tc><w:p>{_RUN}</w:p></w:tc></w:tr>",
    },
    {"row": ("<w:tbl>", "</w:tbl>")},
    between_sentences=' </w:t></w:r><w:r><w:t xml:space="preserve">',
)


def _word(pieces: Sequence[Piece]) -> bytes:
    """The body is put into an empty document as text, since python-docx adds each paragraph slower than the last."""
    empty = io.BytesIO()
    docx.Document().save(empty)
    filled = io.BytesIO()
    with zipfile.ZipFile(empty) as source, zipfile.ZipFile(filled, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"<w:body>", b"<w:body>" + _WORD(pieces)))
    return filled.getvalue()


def _pdf_lines(pieces: Sequence[Piece]) -> Iterator[tuple[int, list[str]]]:
    """Each is a font size and its cells."""
    for piece in pieces:
        if piece.kind == "row":
            yield 9, piece.cells
            continue
        text = f"\x95 {piece.text}" if piece.kind == "item" else piece.text
        for line in textwrap.wrap(text, 90):
            yield (13 if piece.kind == "heading" else 9), [line]
        if piece.kind == "paragraph":
            yield 9, []


def _pdf(pieces: Sequence[Piece]) -> bytes:
    lines = list(_pdf_lines(pieces))
    pages = [lines[start : start + _PDF_LINES] for start in range(0, len(lines), _PDF_LINES)]
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} /MediaBox [0 0 612 792] >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for page in pages:
        drawn = "\n".join(
            f"BT /F {size} Tf {72 + 80 * column} {700 - 12 * row} Td ({cell}) Tj ET"
            for row, (size, cells) in enumerate(page)
            for column, cell in enumerate(cells)
        )
        resources = "/Resources << /Font << /F 3 0 R >> >>"
        objects.append(f"<< /Type /Page /Parent 2 0 R {resources} /Contents {len(objects) + 2} 0 R >>")
        objects.append(f"<< /Length {len(drawn)} >>\nstream\n{drawn}\nendstream")
    file = bytearray(b"%PDF-1.4\n")
    index = ["0000000000 65535 f \n"]
    for number, body in enumerate(objects, 1):
        index.append(f"{len(file):010} 00000 n \n")
        file += f"{number} 0 obj\n{body}\nendobj\n".encode("latin-1")
    trailer = f"trailer\n<< /Size {len(index)} /Root 1 0 R >>\nstartxref\n{len(file)}\n%%EOF\n"
    return bytes(file) + f"xref\n0 {len(index)}\n{''.join(index)}{trailer}".encode("ascii")


WRITERS: dict[str, tuple[str, Callable[[Sequence[Piece]], bytes]]] = {
    "text": (".txt", _TEXT),
    "markdown": (".md", _MARKDOWN),
    "mdx": (".mdx", _MARKDOWN),
    "rst": (".rst", _RST),
    "html": (".html", _HTML),
    "docx": (".docx", _word),
    "pdf": (".pdf", _pdf),
}


def write_document(folder: Path, format_name: str, shape: str, size: int) -> Path:
    """Of just under `size` bytes. A Word or PDF file holds as much text as a plain text of that size."""
    suffix, write = WRITERS[format_name]
    as_text = write if isinstance(write, Syntax) else _TEXT
    bytes_a_sentence = len(as_text(SHAPES[shape](_sentences(_SAMPLE)))) / _SAMPLE
    path = folder / f"document{suffix}"
    path.write_bytes(write(SHAPES[shape](_sentences(int(0.98 * size / bytes_a_sentence)))))
    return path
