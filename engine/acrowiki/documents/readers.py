"""A document's bytes, decoded and read. Each reader is loaded on first use, since its parser is slow to load."""

from collections.abc import Callable
from typing import NamedTuple

from acrowiki.documents.blocks import Block, Unreadable
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import decoded, xml_encoding
from acrowiki.runtime.garbage_collection import with_rare_collections


class Document(NamedTuple):
    """What a reader made of one file."""

    blocks: list[Block]
    text: str | None = None
    """The file as it is, where that is text. The blocks' runs point into it."""
    encoding: str = "utf-8"


Reader = Callable[[bytes, str], Document]
"""It takes a file's content and its name."""


def read_document(reader: Reader, content: bytes, label: str) -> Document:
    try:
        with with_rare_collections():
            return reader(content, label)
    except Unreadable as error:
        raise AcrowikiError(f"{label}: {error}") from None
    except RecursionError:
        raise AcrowikiError(f"{label}: its markup is nested too deeply. Check the file.") from None


def markdown(content: bytes, label: str, is_mdx: bool = False) -> Document:
    from acrowiki.documents.markdown import read_markdown

    text, encoding = decoded(content, label)
    return Document(read_markdown(text, is_mdx), text, encoding)


def rst(content: bytes, label: str) -> Document:
    from acrowiki.documents.rst import read_rst

    text, encoding = decoded(content, label)
    return Document(read_rst(text), text, encoding)


def html(content: bytes, label: str) -> Document:
    from acrowiki.documents.html import meta_charset, read_html

    text, encoding = decoded(content, label, meta_charset(content) or xml_encoding(content))
    return Document(read_html(text), text, encoding)


def docx(content: bytes, label: str) -> Document:
    from acrowiki.documents.docx import read_docx

    return Document(read_docx(content))


def pdf(content: bytes, label: str) -> Document:
    from acrowiki.documents.pdf import read_pdf

    return Document(read_pdf(content))
