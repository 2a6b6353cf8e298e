"""Plain text in parts of bounded size, and the sentences in a part."""

import re
from collections.abc import Iterator
from typing import IO

from acrowiki.languages.sentence_splitter import Splitter

_PART = 20_000
"""Characters, at most."""
_LINE_END = r"(?:\r\n|\r(?!\n)|\n)"
_PARAGRAPH_END = re.compile(
    rf"{_LINE_END}(?:[^\S\r\n]*+{_LINE_END}|(?=[^\S\r\n]*+(?:[-*•#>|]|\d+[.)])[^\S\r\n]))|(?<=[.!?:]){_LINE_END}(?=[A-Z])"
)
_CUTS = _PARAGRAPH_END, re.compile(r"(?<=\w{4})[.!?]\s+(?=[A-Z])"), re.compile(r"[^\S\r]"), re.compile(r"\W")
_SPACE = re.compile(r"\s")


def parts(document: IO[str]) -> Iterator[tuple[int, str]]:
    """Each with its offset. A part ends with a paragraph if it can, else with a sentence, else with a word."""
    offset, text = 0, ""
    while text := text + document.read(_PART - len(text)):
        cut = len(text)
        if cut == _PART:
            ends = ([found.end() for found in pattern.finditer(text, _PART // 4, _PART - 1)] for pattern in _CUTS)
            cut = next((found[-1] for found in ends if found), cut)
        yield offset, text[:cut]
        offset, text = offset + cut, text[cut:]


def sentence_spans(text: str, splitter: Splitter) -> list[tuple[int, int]]:
    """A line break inside a paragraph is a space. Headings and the items of a list count as sentences."""
    starts = [0, *(found.end() for found in _PARAGRAPH_END.finditer(text))]
    return [
        (first + start, first + end)
        for first, last in zip(starts, [*starts[1:], len(text)], strict=True)
        for start, end in splitter.spans(_SPACE.sub(" ", text[first:last]))
    ]
