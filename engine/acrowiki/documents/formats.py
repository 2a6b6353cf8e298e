"""The document formats: how each is known, read and added to.

To add one, write a module with its reader, and give it an entry in `DOCUMENT_FORMATS`. Every command then takes it.
"""

import codecs
import io
import pkgutil
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from acrowiki.documents.blocks import Block, Kind, Unreadable
from acrowiki.documents.markdown_signs import shows_markdown
from acrowiki.documents.notations import (
    HtmlNotation,
    LatexNotation,
    MarkdownNotation,
    Notation,
    NotebookNotation,
    RstNotation,
)
from acrowiki.errors import AcrowikiError
from acrowiki.io.decoding import encoding_of
from acrowiki.runtime.garbage_collection import with_rare_collections

PLAIN_TEXT = "text"
"""The name for text with no markup. It is read a part at a time, so it may have any size."""
PLAIN_SUFFIX = ".txt"
HEAD = 1 << 15
"""So many of a file's first bytes show its format."""
_START_OF_CODE = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:#!/|@\w+\{|\[[^\]\n]+\]\s*\n\s*[\w.-]+ *=)")
"""A script, a BibTeX entry or a section of settings, which sites keep as .txt to show or to include."""
_MEGABYTE = 1 << 20


@dataclass(frozen=True)
class DocumentFormat:
    """A format whose files are read whole, each as one document."""

    description: str
    """For the messages that say what can be read."""
    reader: str
    """Its `module:function`, which gives a file's blocks. It is loaded on first use, since parsers are slow to load."""
    suffixes: tuple[str, ...]
    largest: int
    """The most bytes in a file. It is held whole, with its parser's tree."""
    is_text: bool = True
    """If so, the reader takes the file's text, and `expand` gives the file back. If not, it takes the file's bytes,
    and `expand` gives its words as plain text."""
    notation: type[Notation] = Notation
    """How `expand` adds words to it."""
    signature: bytes | None = None
    """A pattern that its first bytes match. It counts for more than a suffix."""
    declared_encoding: str | None = None
    """The `module:function` that finds the encoding which a file's bytes declare, if the format has a way to."""


DOCUMENT_FORMATS = {
    "markdown": DocumentFormat(
        "Markdown",
        reader="acrowiki.documents.markdown:read_markdown",
        suffixes=(".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd"),
        largest=8 * _MEGABYTE,
        notation=MarkdownNotation,
    ),
    "mdx": DocumentFormat(
        "MDX",
        reader="acrowiki.documents.markdown:read_mdx",
        suffixes=(".mdx",),
        largest=8 * _MEGABYTE,
        notation=MarkdownNotation,
    ),
    "rst": DocumentFormat(
        "reStructuredText",
        reader="acrowiki.documents.rst:read_rst",
        suffixes=(".rst", ".rest"),
        largest=4 * _MEGABYTE,
        notation=RstNotation,
    ),
    "html": DocumentFormat(
        "HTML",
        reader="acrowiki.documents.html:read_html",
        suffixes=(".html", ".htm", ".xhtml"),
        largest=16 * _MEGABYTE,
        notation=HtmlNotation,
        declared_encoding="acrowiki.documents.html:declared_encoding",
    ),
    "latex": DocumentFormat(
        "LaTeX",
        reader="acrowiki.documents.latex:read_latex",
        suffixes=(".tex", ".ltx"),
        largest=4 * _MEGABYTE,
        notation=LatexNotation,
    ),
    "notebook": DocumentFormat(
        "a Jupyter notebook",
        reader="acrowiki.documents.notebook:read_notebook",
        suffixes=(".ipynb",),
        largest=128 * _MEGABYTE,
        notation=NotebookNotation,
    ),
    "docx": DocumentFormat(
        "DOCX",
        reader="acrowiki.documents.word.reader:read_docx",
        suffixes=(".docx", ".docm", ".dotx"),
        largest=1024 * _MEGABYTE,
        is_text=False,
        signature=rb"(?s)(?=PK\x03\x04).*PK\x03\x04.{26}word/",
    ),
    "pdf": DocumentFormat(
        "PDF",
        reader="acrowiki.documents.pdf.reader:read_pdf",
        suffixes=(".pdf",),
        largest=1024 * _MEGABYTE,
        is_text=False,
        signature=rb"%PDF-",
    ),
}


class ParsedDocument(NamedTuple):
    """What a reader made of one file."""

    blocks: list[Block]
    text: str | None = None
    """The file as it is, where that is text. The blocks' runs point into it."""
    encoding: str = "utf-8"
    unread: str | None = None
    """A warning that names the file, if some of it could not be read."""


def parse_document(format_name: str, content: bytes, label: str) -> ParsedDocument:
    """Read a file's content in one of the formats. `label` names it in errors."""
    known = DOCUMENT_FORMATS[format_name]
    text = None
    encoding = "utf-8"
    if known.is_text:
        declared = known.declared_encoding and pkgutil.resolve_name(known.declared_encoding)(content)
        encoding = encoding_of(io.BytesIO(content), label, declared)
        text = content.decode(encoding)
    blocks = read_blocks(format_name, content if text is None else text, label)
    unread = " ".join(f"{label}: {block.text}" for block in blocks if block.kind is Kind.UNREAD)
    return ParsedDocument([block for block in blocks if block.kind is not Kind.UNREAD], text, encoding, unread or None)


def read_blocks(format_name: str, content: str | bytes, label: str) -> list[Block]:
    """Run a format's reader, and name the file in its refusal."""
    reader: Callable[[Any], list[Block]] = pkgutil.resolve_name(DOCUMENT_FORMATS[format_name].reader)
    try:
        with with_rare_collections():
            return reader(content)
    except Unreadable as error:
        raise AcrowikiError(f"{label}: {error}") from None
    except RecursionError:
        raise AcrowikiError(f"{label}: its markup is nested too deeply. Check the file.") from None


def check_size(format_name: str, size: int, label: str) -> None:
    """Refuse a document that is too large to be held whole."""
    largest = DOCUMENT_FORMATS[format_name].largest
    if size > largest:
        raise AcrowikiError(f"{label}: it is over {largest // _MEGABYTE:,} MB. Split the document.")


def format_by_signature(start: bytes) -> str | None:
    """Name the format that a file's first bytes show."""
    for name, known in DOCUMENT_FORMATS.items():
        if known.signature and re.match(known.signature, start):
            return name
    return None


def format_by_suffix(suffix: str) -> str | None:
    """Name the format that has this suffix, in any case."""
    for name, known in DOCUMENT_FORMATS.items():
        if suffix.lower() in known.suffixes:
            return name
    return None


def format_of_file(start: bytes, label: str, is_in_a_folder: bool = False) -> str | None:
    """Name the format of a file that is taken for one document, or give None if it has no reader.

    In a folder, a file with no suffix is no plain text, and one with an unknown suffix may be a page's template.
    """
    suffix = Path(label).suffix.lower()
    name = format_by_signature(start) or format_by_suffix(suffix)
    if name:
        return name
    if is_html(start.removeprefix(codecs.BOM_UTF8)) and (suffix in ("", PLAIN_SUFFIX) or not is_in_a_folder):
        return "html"
    if is_in_a_folder and (not suffix or _START_OF_CODE.match(start)):
        return None
    if suffix in ("", PLAIN_SUFFIX):
        return PLAIN_TEXT
    return None


def format_of_path(path: Path, is_in_a_folder: bool = False) -> str | None:
    """Do as `format_of_file` does, without using up a pipe. A file that cannot be opened is judged by its name."""
    start = b""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(HEAD)
    return format_of_file(start, path.name, is_in_a_folder)


def format_of_text(blocks: Iterable[str]) -> str:
    """Tell Markdown from plain text, where no suffix does."""
    if shows_markdown(blocks, DOCUMENT_FORMATS["markdown"].largest):
        return "markdown"
    return PLAIN_TEXT


def is_html(text: bytes) -> bool:
    """Tell whether a text starts as a web page does."""
    start = text.lstrip()[:1000]
    return start.startswith(b"<") and bool(re.search(rb"<(?:!doctype html|html|head|body)[\s>]", start, re.IGNORECASE))
