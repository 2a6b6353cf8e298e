"""Jupyter notebooks: the Markdown cells, with the places of their words in the file's JSON."""

import json
import json.scanner
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from acrowiki.documents.blocks import Block, Kind, Run, Unreadable
from acrowiki.documents.markdown import read_markdown

_WRITTEN_CHARACTER = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\?.", re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")

_Span = tuple[int, int]


class _JsonString(str):
    """A string that knows where it stands in the file, between its quotes."""

    span: _Span


def read_notebook(text: str) -> list[Block]:
    """Read each Markdown cell as a text of its own, as Jupyter does."""
    blocks = []
    for strings in _markdown_cells(text):
        spans = [found.span() for string in strings for found in _WRITTEN_CHARACTER.finditer(text, *string.span)]
        for block in read_markdown(_SURROGATE.sub("\ufffd", "".join(strings))):
            blocks.append(block._replace(runs=[moved for run in block.runs for moved in _in_the_file(run, spans)]))
    return sorted(blocks, key=lambda block: block.kind is not Kind.DECLARATION)


def _markdown_cells(text: str) -> Iterator[list[_JsonString]]:
    match _parse(text):
        case {"cells": list(cells)}:
            pass
        case _:
            raise Unreadable("it has no list of cells, so it is no notebook of format 4. Save it again in Jupyter.")
    for number, cell in enumerate(cells, 1):
        match cell:
            case {"cell_type": "markdown", "source": _JsonString() as source}:
                yield [source]
            case {"cell_type": "markdown", "source": list(lines)} if all(isinstance(line, str) for line in lines):
                yield lines
            case {"cell_type": str(kind)} if kind != "markdown":
                pass
            case _:
                raise Unreadable(f"its cell {number} lacks a type or a text. Mend it, or save it again in Jupyter.")


def _parse(text: str) -> object:
    """Parse JSON with the standard library's scanner in Python, which lets us see each string's place."""
    decoder: Any = json.JSONDecoder()
    scan_string = decoder.parse_string

    def scan_with_place(text: str, start: int, strict: bool) -> tuple[_JsonString, int]:
        value, end = scan_string(text, start, strict)
        string = _JsonString(value)
        string.span = start, end - 1
        return string, end

    decoder.parse_string = scan_with_place
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    try:
        return decoder.decode(text)
    except ValueError as error:
        raise Unreadable(
            f"it is not valid JSON ({error}). Correct it there, or get the notebook again if it was cut."
        ) from None


def _in_the_file(run: Run, spans: Sequence[_Span]) -> Iterator[Run]:
    """Point a cell's run into the file. It is cut around each escape, and where its string ends."""
    if run.source_start is None or run.source_end is None:
        yield run
        return
    own = spans[run.source_start : run.source_end]
    if len(own) != run.end - run.start:  # an entity
        yield run._replace(source_start=own[0][0], source_end=own[-1][1])
        return
    cuts = [number for number in range(1, len(own)) if own[number][1] - own[number - 1][0] != 2]
    for first, last in pairwise([0, *cuts, len(own)]):
        yield run._replace(
            start=run.start + first, end=run.start + last, source_start=own[first][0], source_end=own[last - 1][1]
        )
