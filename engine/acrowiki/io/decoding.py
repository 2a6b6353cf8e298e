"""Turning bytes into text: UTF-8, UTF-16, Windows-1252, or the encoding that an HTML or XML file declares.

Nothing is guessed from the frequencies of letters, since that misreads short files. A file decodes strictly, or is
refused.
"""

import codecs
import io
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import IO

import webencodings

from acrowiki.errors import AcrowikiError

_BLOCK = 1 << 17
_AS_IN_BROWSERS = {"gbk": "gb18030", "utf-16le": "utf-8", "utf-16be": "utf-8"}
"""Where Python's codec would not serve. A label that can be read as ASCII does not stand in UTF-16."""
_XML_ENCODING = re.compile(rb"<\?xml[^>]*encoding=[\"']([\w.-]+)")


def decode(content: bytes, place: object) -> str:
    """Give a file's text, without its byte-order mark. `place` names the file in errors."""
    return content.decode(encoding_of(io.BytesIO(content), place))


def encoding_of(file: IO[bytes], place: object, label: str | None = None) -> str:
    """Name the codec that reads the whole file. It is tried a block at a time, so the file may have any size."""
    named = named_encoding(next(_blocks(file), b""), place, label)
    candidates = [named, "utf-8"]  # a page that is saved again keeps its old label
    if named == "utf-8" or (named == "cp1252" and not all(map(bytes.isascii, _blocks(file)))):
        candidates = ["utf-8", "cp1252"]
    for encoding in candidates:
        if encoding == "cp1252" and any(map(_is_mostly_utf8, _blocks(file))):  # it would take nearly any bytes
            continue
        with suppress(UnicodeError):
            if any("\0" in text for text in codecs.iterdecode(_blocks(file), encoding)):
                raise AcrowikiError(f"{place}: this is a binary file, not text. Check that it is the file you meant.")
            return encoding
    raise AcrowikiError(
        f"{place}, line {_first_bad_line(file, named)}: this is a binary file, or the text is damaged or mixes "
        "encodings. Save it again as UTF-8."
    )


def named_encoding(head: bytes, place: object, label: str | None = None) -> str:
    """Name the codec that a file's first bytes show, or else that browsers use for its label, or else UTF-8."""
    shown = json.detect_encoding(head)  # by a byte-order mark or by zero bytes, in any text
    if shown != "utf-8" or not label:
        return shown
    labelled = webencodings.lookup(label)
    if not labelled or labelled.name in ("replacement", "x-user-defined"):  # these two stand for no text
        raise AcrowikiError(f"{place}: its encoding, {label}, is not known. Save it again as UTF-8.")
    return _AS_IN_BROWSERS.get(labelled.name, labelled.codec_info.name)


def xml_label(head: bytes) -> str | None:
    """Find the encoding's label in an XML declaration."""
    declared = _XML_ENCODING.match(head)
    return declared[1].decode("ascii") if declared else None


def as_utf8(blocks: Iterable[bytes], encoding: str, place: object) -> Iterator[bytes]:
    """Convert a stream that can be read only once, and whose encoding is known."""
    try:
        for text in codecs.iterdecode(blocks, encoding):
            yield text.encode("utf-8")
    except UnicodeError as error:
        raise AcrowikiError(
            f"{place}: this is a binary file, or damaged {encoding} ({error}). Save it again as UTF-8."
        ) from None


def _blocks(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    return iter(lambda: file.read(_BLOCK), b"")


def _is_mostly_utf8(block: bytes) -> bool:
    """Tell whether half or more of the characters beyond ASCII are valid UTF-8."""
    text = block.decode("utf-8", errors="replace")
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    return beyond_ascii > 0 and beyond_ascii >= 2 * text.count("\ufffd")


def _first_bad_line(file: IO[bytes], encoding: str) -> int:
    line = 1
    for text in codecs.iterdecode(_blocks(file), encoding, errors="replace"):
        before, fault, _ = text.partition("\ufffd")
        line += before.count("\n")
        if fault:
            break
    return line
