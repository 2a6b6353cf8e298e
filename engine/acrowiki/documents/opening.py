"""The documents that `expand` and `audit` are given: found, opened, and read a part at a time."""

import codecs
import io
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from acrowiki.documents.blocks import Block, Kind
from acrowiki.documents.folders import files_in, printable
from acrowiki.documents.formats import (
    DOCUMENT_FORMATS,
    HEAD,
    PLAIN_TEXT,
    check_size,
    format_of_file,
    format_of_path,
    format_of_text,
    parse_document,
    read_blocks,
)
from acrowiki.documents.lines import LINE_END
from acrowiki.documents.notations import Notation
from acrowiki.documents.plain import is_markdown, read_plain
from acrowiki.documents.streaming import parts
from acrowiki.errors import AcrowikiError
from acrowiki.io.decoding import encoding_of
from acrowiki.io.files import StrPath, unreadable
from acrowiki.monitor import Monitor

BETWEEN_BLOCKS = "\n\n"
_BLOCK = 1 << 15


class DocumentFile(NamedTuple):
    """A document that is to be read."""

    path: Path | None
    """None for standard input."""
    is_in_a_folder: bool = False

    @property
    def name(self) -> str | None:
        return None if self.path is None else printable(self.path)


class DocumentPart(NamedTuple):
    """A stretch of a document. Only plain text has more than one."""

    text: str
    """As the file has it. For a PDF or Word file, its blocks with a blank line between them."""
    blocks: list[Block]
    offset: int = 0
    first_line: int = 1


@dataclass(frozen=True)
class OpenDocument:
    """A document that can be read again and again."""

    name: str | None
    format: str
    parts: Callable[[], Iterator[DocumentPart]]
    is_text: bool = True
    """False for a PDF or Word file, of which only the words can be given back."""
    encoding: str = "utf-8"
    mark: bytes = b""
    """A byte-order mark that the file has, and that its codec does not write."""
    unread: str | None = None
    """A warning that names the file, if some of it could not be read."""

    @property
    def notation(self) -> type[Notation]:
        """How words are added to its parts."""
        if self.format == PLAIN_TEXT:
            return Notation
        return DOCUMENT_FORMATS[self.format].notation


def find_documents(paths: Sequence[StrPath], exclude: str | Sequence[str], monitor: Monitor) -> list[DocumentFile]:
    """List the documents in these paths: files, folders, or `-`. A file that is named twice is read once."""
    found: dict[str, DocumentFile] = {}
    for given in paths:
        path = Path(given).expanduser()
        if given == "-":
            found["-"] = DocumentFile(None)
        elif path.is_dir():
            for file in files_in(path, exclude, monitor):
                found.setdefault(os.path.realpath(file), DocumentFile(file, is_in_a_folder=True))
        elif path.exists():
            found[os.path.realpath(path)] = DocumentFile(path)
        else:
            raise unreadable(printable(path), FileNotFoundError())
    return list(found.values())


def is_text_file(path: Path) -> bool:
    """Whether it will be given back whole, as a PDF or Word file is not."""
    known = DOCUMENT_FORMATS.get(format_of_path(path) or PLAIN_TEXT)
    return known is None or known.is_text


def of_text(text: str) -> OpenDocument:
    """Open a string as a document. It is Markdown if it shows the signs of it."""
    name = format_of_text([text])
    if name == PLAIN_TEXT:
        return OpenDocument(None, name, partial(_plain_parts, io.StringIO(text, newline="")))
    check_size(name, len(text), "The text")
    part = DocumentPart(text, read_blocks(name, text, "The text"))
    return OpenDocument(None, name, lambda: iter([part]))


@contextmanager
def open_document(file: DocumentFile) -> Iterator[OpenDocument]:
    """Open a file in whatever format it has. A fault in its encoding shows before any of it is given."""
    label = file.name or "Standard input"
    with _seekable(file.path, label) as content:
        head = content.read(HEAD)
        name = format_of_file(head, label)
        if name is None:
            raise AcrowikiError(
                f"{label}: there is no reader for {Path(label).suffix} files, so their prose cannot be told from their "
                "markup or code. Convert it to Markdown. If it is plain text, name it .txt or pipe it in."
            )
        if name == PLAIN_TEXT:
            encoding = encoding_of(content, label)
            content.seek(0)
            stream = io.TextIOWrapper(content, encoding, newline="")
            if not (file.path and file.path.suffix):
                name = format_of_text(iter(partial(stream.read, _BLOCK), ""))
        if name == PLAIN_TEXT:
            document = OpenDocument(file.name, name, partial(_plain_parts, stream), encoding=encoding)
        else:
            check_size(name, content.seek(0, os.SEEK_END), label)
            content.seek(0)
            blocks, text, encoding, unread = parse_document(name, content.read(), label)
            part = as_words(blocks) if text is None else DocumentPart(text, blocks)
            document = OpenDocument(file.name, name, lambda: iter([part]), text is not None, encoding, unread=unread)
        if head.startswith(codecs.BOM_UTF16_BE):  # the codec "utf-16" reads either byte order, but writes only one
            document = replace(document, encoding="utf-16-be", mark=codecs.BOM_UTF16_BE)
        yield document


@contextmanager
def _seekable(path: Path | None, label: str) -> Iterator[IO[bytes]]:
    """Open a file so that it can be read again. A pipe goes through a temporary file."""
    try:
        source = sys.stdin.buffer if path is None else path.open("rb")
    except OSError as error:
        raise unreadable(label, error) from None
    if path and path.is_file():
        with source:
            yield source
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(source, copy, _BLOCK)
        if path:
            source.close()
        copy.seek(0)
        yield copy


def _plain_parts(stream: IO[str]) -> Iterator[DocumentPart]:
    """Give a text in parts. One with Markdown's blocks is read whole, since a cut could fall inside its code."""
    stream.seek(0)
    line = 1
    for offset, text in parts(stream):
        if not offset and is_markdown(text):
            stream.seek(0)
            whole = stream.read()
            yield DocumentPart(whole, read_plain(whole))
            return
        yield DocumentPart(text, read_plain(text), offset, line)
        line += len(LINE_END.findall(text))


def as_words(blocks: Sequence[Block]) -> DocumentPart:
    """Join blocks into a part, for a document whose own text is not at hand."""
    shown = [block for block in blocks if block.kind is not Kind.DECLARATION]
    return DocumentPart(BETWEEN_BLOCKS.join(block.text for block in shown).replace("\f", " ") + "\n", shown)
