"""Articles with no markup: JSON Lines, Parquet, WikiExtractor's <doc> elements, and plain text."""

import html
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.io.decoding import decode
from acrowiki.sources.article import Article, Tally, as_id
from acrowiki.sources.compression import cut_error
from acrowiki.sources.pieces import Piece, cut_row_groups
from acrowiki.sources.source import OpenSource, SourceFile

_COLUMNS = ("text", "title", "url", "id", "page_id", "revid", "revision_id")
_DOC = re.compile(r"^<doc([^\n]{0,4000})>\r?\n", re.MULTILINE)
_ATTRIBUTE = re.compile(r' (\w++)="(.*?)"(?= \w+=|$)')  # WikiExtractor leaves a title's quotes as they are
_HEADING = re.compile(r"\n([^\n.!?]{1,60})\.\r?(?=(?:\n[^\n.!?]{1,60}\.\r?){0,2}\n[^\n]{120})")
_LINK_TAG = re.compile(r'<a href="[^"\n]{0,2000}+">|</a>')
_TEXT_TYPE = re.compile(r"(?:dictionary<values=)?(?:large_)?string")
_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED = re.compile(r"&(?:amp|lt|gt|quot);")


def _article(
    record: Mapping[str, Any], source: SourceFile, tally: Tally, from_wikiextractor: bool = False
) -> Iterator[Article]:
    text = _text_field(record, "text") or ""
    title = _text_field(record, "title")
    page_id = _first_id(record, "page_id", "id")
    if tally.admits(text, source.label, page_id, title):
        text = _ESCAPED.sub(lambda entity: html.unescape(entity[0]), text)  # as WikiExtractor leaves them
        if from_wikiextractor or "revid" in record:  # its JSON has that field
            text = _from_wikiextractor(text)
        yield Article(text, page_id, _first_id(record, "revision_id", "revid"), title, _text_field(record, "url"))


def _text_field(record: Mapping[str, Any], key: str) -> str | None:
    value = record.get(key)
    if not isinstance(value, str) or not value:
        return None
    return _SURROGATE.sub("\ufffd", value)


def _from_wikiextractor(text: str) -> str:
    """It ends a heading with a full stop, so a few words before a long paragraph are taken for one."""
    return _HEADING.sub(r"\n# \1", _LINK_TAG.sub("", text).lstrip())


def _first_id(record: Mapping[str, Any], *keys: str) -> int | None:
    return next((number for key in keys if (number := as_id(record.get(key))) is not None), None)


def read_json_lines(piece: Piece, tally: Tally) -> Iterator[Article]:
    assert piece.data is not None
    source = piece.source
    for number, line in enumerate(piece.data.splitlines(), piece.start):
        if not line.strip():
            continue
        place = f"{source.label}, line {number}"
        try:
            record = json.loads(decode(line.strip(), place), strict=False)
        except (ValueError, RecursionError) as error:
            raise AcrowikiError(
                f"{place}: not valid JSON ({getattr(error, 'msg', 'too deep or too long')}). Each line holds one "
                "whole article: correct it, or get the file again if it was cut."
            ) from None
        if not isinstance(record, dict) or not isinstance(record.get("text", 0), str | None):
            found = ", ".join(record) if isinstance(record, dict) else type(record).__name__
            raise AcrowikiError(f'{place}: no "text" field that holds text (found: {found}). Put the prose there.')
        yield from _article(record, source, tally)


def read_docs(piece: Piece, tally: Tally) -> Iterator[Article]:
    assert piece.data is not None
    source = piece.source
    parts = _DOC.split(decode(piece.data, source.label))
    if parts[0].strip():
        raise cut_error(source.label, f"{parts[0].strip()[:40]!r} is no whole <doc> line")
    for attributes, body in zip(parts[1::2], parts[2::2], strict=True):
        record = {key: html.unescape(value) for key, value in _ATTRIBUTE.findall(attributes)}
        text, closed, after = body.rpartition("</doc>")
        if not closed or after.strip():
            raise cut_error(source.label, f"</doc> is missing at or after the document {record.get('title')!r}")
        first, _, rest = text.partition("\n")
        if first.strip() == record.get("title"):
            text = rest
        yield from _article(record | {"text": text}, source, tally, from_wikiextractor=True)


def read_plain(piece: Piece, tally: Tally) -> Iterator[Article]:
    assert piece.data is not None
    record = {"text": decode(piece.data, piece.source.label), "title": piece.source.title}
    for article in _article(record, piece.source, tally):
        yield replace(article, is_document=True)


def _open_parquet(source: SourceFile) -> Any:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(source.path, buffer_size=1 << 20, page_checksum_verification=True)
    except (pa.ArrowException, OSError) as error:
        raise cut_error(source.label, f"its Parquet index cannot be read ({error})") from None
    schema = file.schema_arrow
    if not any(field.name == "text" and _TEXT_TYPE.match(str(field.type)) for field in schema):
        file.close()
        raise AcrowikiError(
            f"{source.label}: no `text` column that holds text (found: {', '.join(schema.names)}). Put the prose there."
        )
    return file


def cut_parquet(opened: OpenSource) -> Iterator[Piece]:
    with _open_parquet(opened.source) as file:
        return cut_row_groups(opened, file.num_row_groups)


def read_parquet(piece: Piece, tally: Tally) -> Iterator[Article]:
    import pyarrow as pa

    source = piece.source
    row_groups = list(range(piece.start, piece.end))
    with _open_parquet(source) as file:
        columns = [name for name in _COLUMNS if name in file.schema_arrow.names]
        try:
            for batch in file.iter_batches(256, row_groups=row_groups, columns=columns, use_threads=False):
                for record in batch.to_pylist():
                    yield from _article(record, source, tally)
        except (pa.ArrowException, OSError, UnicodeError) as error:
            raise AcrowikiError(f"{source.label}: the Parquet data is damaged ({error}). Get it again.") from None
