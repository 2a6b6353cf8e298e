"""The source formats: how each is known, cut into pieces and read. Those of documents come from `documents.formats`.

A dump, a data file, a PDF and a Word document are known by their first bytes. Other documents are known by their
suffix, since Markdown may start with anything.
"""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, tee
from pathlib import Path
from typing import BinaryIO, NamedTuple

from acrowiki.documents.formats import (
    DOCUMENT_FORMATS,
    PLAIN_TEXT,
    format_by_signature,
    format_by_suffix,
    format_of_text,
    is_html,
)
from acrowiki.errors import AcrowikiError
from acrowiki.io.decoding import as_utf8, named_encoding, xml_label
from acrowiki.io.files import unreadable
from acrowiki.runtime.parallel.pool import OutOfReach
from acrowiki.sources import dump, pieces
from acrowiki.sources import plain_articles as prose
from acrowiki.sources.article import Article, Tally
from acrowiki.sources.compression import Rewound, compression_of, decompress
from acrowiki.sources.document_articles import cut_document, read_articles
from acrowiki.sources.pieces import Piece
from acrowiki.sources.site import Site, read_site
from acrowiki.sources.source import OpenSource, SourceFile
from acrowiki.sources.wrong_files import DumpError, is_binary, refuse_a_mistake

_COMPRESSED = re.compile(r"\.(?:gz|bz2|xz|zst)$")


class Head(NamedTuple):
    """The start of a file, decompressed."""

    raw: bytes
    text: bytes
    """In UTF-8, with no byte order mark."""
    site: Site | None
    """The dump's header, if there is one."""
    suffix: str
    """Of the file's name, in lower case, and without that of its compression."""


class SourceFormat(NamedTuple):
    """One kind of source."""

    description: str
    """For the messages that say what can be read."""
    cut: Callable[[OpenSource], Iterator[Piece]]
    """Runs in the parent. It must always cut the same file in the same way, or a scan could not resume."""
    read: Callable[[Piece, Tally], Iterator[Article]]
    """Runs in a worker."""
    recognises: Callable[[Head], bool] | None = None
    suffixes: tuple[str, ...] = ()
    """For a file that no format recognises."""
    needs_the_file: str | None = None
    """Why it cannot come through a pipe or be compressed, if that is so."""


def _is_parquet(head: Head) -> bool:
    return head.raw.startswith(b"PAR1") and not head.raw[4:5].decode("latin-1").isprintable()


def _is_dump(head: Head) -> bool:
    return head.site is not None


def _is_docs(head: Head) -> bool:
    return bool(re.match(rb"\s*<doc[ >]", head.text))


def _is_json_lines(head: Head) -> bool:
    if not re.match(rb'\s*\{\s*"', head.text) or is_binary(head.text) or format_by_suffix(head.suffix) == "notebook":
        return False
    may_be_front_matter = format_by_suffix(head.suffix) == "markdown"
    return not may_be_front_matter or b'"text"' in head.text.lstrip().partition(b"\n")[0]


_DATA_FORMATS = {
    "dump": SourceFormat("a MediaWiki XML dump", dump.cut_dump, dump.read_dump, _is_dump),
    "jsonl": SourceFormat(
        "JSON Lines",
        partial(pieces.cut_records, record_end=rb"[\r\n]"),
        prose.read_json_lines,
        _is_json_lines,
        suffixes=(".json", ".jsonl", ".ndjson"),
    ),
    "parquet": SourceFormat(
        "Parquet with a `text` column",
        prose.cut_parquet,
        prose.read_parquet,
        _is_parquet,
        needs_the_file="Parquet cannot be read from a pipe or a compressed file, since its index is at its end",
    ),
    "docs": SourceFormat(
        "WikiExtractor's output", partial(pieces.cut_records, record_end=rb"</doc>\r?\n"), prose.read_docs, _is_docs
    ),
}


def _source_formats() -> dict[str, SourceFormat]:
    """Give every format by its name: those with many articles in a file, the documents, and plain text."""
    formats = dict(_DATA_FORMATS)
    for name, known in DOCUMENT_FORMATS.items():
        formats[name] = SourceFormat(known.description, cut_document, read_articles)
    formats[PLAIN_TEXT] = SourceFormat("plain text", pieces.cut_plain_text, prose.read_plain)
    return formats


def open_source(file: BinaryIO, label: str, path: Path | None) -> OpenSource:
    """Find out what a file holds, and refuse one that is empty or something else."""
    start = file.read(16)
    raw = Rewound(start, file)
    compression = compression_of(start)
    blocks = decompress(raw, compression, label)
    first_block = next(blocks, b"")
    encoding = named_encoding(first_block, label, xml_label(first_block)).removesuffix("-sig")
    text = next(_in_utf8([first_block], encoding, label))
    try:
        site = read_site(text, label)
    except AcrowikiError as error:
        raise DumpError(str(error)) from None
    head = Head(first_block, text, site, inner_suffix(label))
    name = _format_of(head, label)
    reason = _source_formats()[name].needs_the_file
    if reason and (path is None or compression):
        raise AcrowikiError(f"{label}: {reason}. Name the .{name} file itself.")
    blocks = chain([first_block], blocks)
    if name not in DOCUMENT_FORMATS:  # a document's reader decodes it
        blocks = _in_utf8(blocks, encoding, label)
    if name == PLAIN_TEXT and path is None:
        blocks, read_ahead = tee(blocks)
        name = format_of_text(block.decode("latin-1") for block in read_ahead)  # the signs are ASCII
    source = SourceFile(label, path, name, compression, encoding, head.site)
    return OpenSource(source, blocks, raw, file)


def inner_suffix(name: str) -> str:
    """Give a file's suffix in lower case, without that of its compression."""
    return Path(_COMPRESSED.sub("", name.lower())).suffix


def _in_utf8(blocks: Iterable[bytes], encoding: str, label: str) -> Iterator[bytes]:
    """In UTF-8, with no byte-order mark. What is UTF-8 already is not checked, since only a bad page is skipped."""
    converted = iter(blocks) if encoding == "utf-8" else as_utf8(blocks, encoding, label)
    yield next(converted, b"").removeprefix(codecs.BOM_UTF8)
    yield from converted


def cut_source(opened: OpenSource) -> Iterator[Piece]:
    return _source_formats()[opened.source.format].cut(opened)


def read_piece(piece: Piece, tally: Tally) -> Iterator[Article]:
    """The piece's articles. Pages of any other kind are counted in `tally`."""
    if piece.refusal:
        tally.bad_files[piece.source.label] = piece.refusal
        return
    try:
        yield from _read(piece, tally)
    except AcrowikiError as error:
        if not piece.source.may_be_skipped or isinstance(error, OutOfReach):
            raise
        tally.bad_files[piece.source.label] = str(error)


def _read(piece: Piece, tally: Tally) -> Iterator[Article]:
    read = _source_formats()[piece.source.format].read
    if piece.data is not None:
        yield from read(piece, tally)
        return
    path = piece.source.path
    assert path
    try:
        yield from read(piece, tally)
    except AcrowikiError:
        pieces.require_as_seen(piece, path)  # a changed file would be the real cause
        raise
    except OSError as error:
        pieces.require_as_seen(piece, path)
        raise unreadable(path, error) from None
    pieces.require_as_seen(piece, path)


def _format_of(head: Head, label: str) -> str:
    for name, candidate in _DATA_FORMATS.items():
        if candidate.recognises and candidate.recognises(head):
            return name
    document = format_by_signature(head.raw) or format_by_suffix(head.suffix)
    if document:
        return document
    *others, last = (known.description for known in _source_formats().values())
    refuse_a_mistake(head.text, label, f"Give {', '.join(others)}, or {last}.")
    if is_html(head.text):
        return "html"
    for name, candidate in _DATA_FORMATS.items():
        if head.suffix in candidate.suffixes:
            return name
    return PLAIN_TEXT
