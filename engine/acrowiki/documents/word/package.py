"""The zip archive of a Word document, and the XML in it. Only the parts that hold text are unpacked.

Word saves either Transitional or Strict Open XML. They differ in their namespaces, so elements go by `name_of`.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeAlias
from urllib.parse import unquote

from lxml import etree

Element: TypeAlias = Any
"""One of lxml's."""

_PREFIXES = {
    "{http://schemas.openxmlformats.org/wordprocessingml/2006/main": "w",
    "{http://purl.oclc.org/ooxml/wordprocessingml/main": "w",
    "{http://schemas.openxmlformats.org/officeDocument/2006/math": "m",
    "{http://purl.oclc.org/ooxml/officeDocument/math": "m",
    "{http://schemas.openxmlformats.org/markup-compatibility/2006": "mc",
    "{urn:schemas-microsoft-com:office:office": "o",
}


def name_of(element: Element) -> str:
    """The element's name with its usual prefix, such as "w:p"."""
    return _prefixed(element.tag)


@lru_cache(maxsize=1024)
def _prefixed(tag: object) -> str:
    namespace, _, name = str(tag).rpartition("}")
    return f"{_PREFIXES.get(namespace, '')}:{name}"


def attribute(element: Element, name: str, default: str = "") -> str:
    """The value of an attribute in the element's own namespace."""
    namespace, brace, _ = str(element.tag).rpartition("}")
    return str(element.get(namespace + brace + name, default))


def properties(element: Element, holder: str) -> dict[str, str]:
    """The values in a child such as "w:rPr", by name. A property that only has to be there is "on"."""
    for child in element:
        if name_of(child) == holder:
            return {name_of(own): attribute(own, "val", "on") for own in child}
    return {}


def is_on(value: str) -> bool:
    return value in ("on", "1", "true")


class TooLarge(Exception):
    """The parts that hold text unpack to more than was allowed."""


class Package:
    """The parts of one document."""

    def __init__(self, content: bytes, largest: int) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        self._members = {_part_name(member.filename): member for member in self._archive.infolist()}
        self._bytes_left = largest

    def related(self, source: str, kind: str) -> list[str]:
        """The parts of a kind, such as "styles", to which a part points. Links that lead nowhere are passed over.

        The package itself is the source "".
        """
        folder, name = posixpath.split(source)
        links = posixpath.join(folder, "_rels", f"{name}.rels")
        if links not in self._members:
            return []
        targets = [
            _part_name(link.get("Target", ""), folder)
            for event, link in self.stream(links, ["Relationship"])
            if event == "end" and link.get("Type", "").endswith(f"/{kind}")
        ]
        return [target for target in dict.fromkeys(targets) if target in self._members]

    def stream(self, part: str, names: Sequence[str]) -> Iterator[tuple[str, Element]]:
        """The "start" and the "end" of each element with one of these names, in any namespace."""
        member = self._members[part]
        self._bytes_left -= member.file_size  # zipfile unpacks no more than this, whatever the member holds
        if self._bytes_left < 0:
            raise TooLarge
        with self._archive.open(member) as file:
            yield from etree.iterparse(
                file,
                events=("start", "end"),
                tag=[f"{{*}}{name}" for name in names],
                huge_tree=True,
                resolve_entities=False,
                remove_comments=True,
                remove_pis=True,
            )


def _part_name(path: str, folder: str = "") -> str:
    """One spelling for the many that a part's name may have."""
    path = unquote(path).replace("\\", "/").lower()
    return posixpath.normpath(posixpath.join("/", folder, path)).lstrip("/")


def forget(element: Element) -> None:
    """Free an element of a stream that has been read, and those before it."""
    element.clear()
    while element.getprevious() is not None:
        del element.getparent()[0]
