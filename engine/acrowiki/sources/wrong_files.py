"""Files that are given as a source by mistake: what they are instead, and what to do."""

import re
from pathlib import Path

from acrowiki.documents.formats import is_html
from acrowiki.errors import AcrowikiError

_OTHER_FILES = {
    b"PK\x03\x04": "a zip or Office file",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file",
    b"{\\rtf": "an RTF file",
}
_DUMP_NAME = re.compile(r"(?:pages-(?:articles|meta)|wiki-\d{4}).*\.xml|\.xml\b.*\.bz2$", re.IGNORECASE)
_XML_NAME = re.compile(r"\.xml\b(?!.*\.(?:txt|json))")
_DOWNLOAD_NAME = re.compile(r"\.(?:bz2|gz|xz|zst|jsonl|ndjson|parquet)$")


class DumpError(AcrowikiError):
    """A dump is damaged. Unlike any other file's fault, that ends the reading of a folder."""


def has_a_dump_s_name(name: str) -> bool:
    return bool(_DUMP_NAME.search(name))


def is_binary(text: bytes) -> bool:
    return b"\0" in text[:8192]


def refuse_a_mistake(text: bytes, label: str, advice: str) -> None:
    """For a file that no format recognises, unless it can be meant as plain text or HTML."""
    name = Path(label).name.lower()
    start = text.lstrip()
    if is_html(text):
        if _XML_NAME.search(name) or _DOWNLOAD_NAME.search(name):
            raise DumpError(
                f"{label}: this is an HTML page, not a dump; perhaps a server's error page was saved in its place. "
                "Download it again. If it is a document, give it the suffix .html."
            )
        return
    if cause := _cause(text, name, advice):
        raise AcrowikiError(f"{label}: {cause}")
    is_part_of_a_dump = b"</revision>" in text
    starts_with_a_tag = re.match(rb"<[?\w]", start) and not name.endswith(".txt") and b"\n#" not in text
    if is_part_of_a_dump or starts_with_a_tag or _XML_NAME.search(name):
        shown = start[:40].decode("utf-8", errors="replace")
        kind = DumpError if is_part_of_a_dump and _XML_NAME.search(name) else AcrowikiError
        raise kind(
            f"{label}: this is not a MediaWiki dump, or it is cut: it starts with {shown!r}, "
            f"not <mediawiki ...>. {advice}"
        )


def _cause(text: bytes, name: str, advice: str) -> str | None:
    start = text.lstrip()
    if not start:
        return "the file is empty. Download or copy it again."
    if text[257:262] == b"ustar" and b"\0" in text[:257]:
        return f"this is a tar archive, which must be unpacked. {advice}"
    for magic, kind in _OTHER_FILES.items():
        if text.startswith(magic):
            return f"this is {kind}. {advice}"
    if is_binary(text):
        return f"this is a binary file. {advice}"
    if re.match(rb"(?:\d+:\d+:.+\n){3}", start) and "index" in name:
        return "this is a multistream dump's index, which is not needed. Give the dump itself."
    if re.match(rb'\[\s*\{\s*"', start):
        return "this is one JSON array. Save it as JSON Lines, with one article a line."
    return None
