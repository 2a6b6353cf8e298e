"""The lines of a text, each with its place."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from acrowiki.documents.blocks import Kind

LINE_END = re.compile(r"\r\n?|\n")


class TextLine(NamedTuple):
    """A line of plain text, without the spaces at its ends. An empty one parts paragraphs."""

    text: str
    start: int | None = None
    kind: Kind = Kind.PROSE


def split_lines(text: str) -> Iterator[TextLine]:
    start = 0
    for line in text.splitlines(keepends=True):
        words = line.lstrip()
        yield TextLine(words.rstrip(), start + len(line) - len(words))
        start += len(line)
