"""The words of a part as one text, and the way back from a place in it to the file."""

from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple

from acrowiki.documents.blocks import Block, Role, Run
from acrowiki.documents.lines import LINE_END
from acrowiki.documents.opening import BETWEEN_BLOCKS, DocumentPart

_IN_PLACE_OF_CODE = "\x1a"


class Place(NamedTuple):
    """Where some words stand. docs/glossary.md describes the fields."""

    start: int
    end: int
    line: int
    page: int | None
    paragraph: int | None
    takes_additions: bool


class Prose:
    """The blocks of one part, joined into one text whose places can be traced back to the file."""

    def __init__(self, part: DocumentPart, is_text: bool) -> None:
        self.part = part
        self._is_text = is_text
        self.text = BETWEEN_BLOCKS.join(block.text for block in part.blocks)
        lengths = (len(block.text) + len(BETWEEN_BLOCKS) for block in part.blocks)
        self.block_starts = list(accumulate(lengths, initial=0))[:-1]

    def without_code(self) -> str:
        """Every other character keeps its place."""
        return BETWEEN_BLOCKS.join(map(_without_code, self.part.blocks))

    def block_at(self, place: int) -> Block:
        return self.part.blocks[bisect_right(self.block_starts, place) - 1]

    def place_of(self, start: int, end: int) -> Place | None:
        """None for words that the reader could not find in the file."""
        number = bisect_right(self.block_starts, start) - 1
        block = self.part.blocks[number]
        inside = start - self.block_starts[number]
        if not self._is_text:
            page = block.page and block.page + block.text.count("\f", 0, inside)
            return Place(start, end, self._line_at(start), page, number + 1, takes_additions=True)
        if not block.runs:
            return None
        inside_end = inside + end - start
        first = _run_at(block, inside)
        last = _run_at(block, inside_end - 1)
        if first.source_start is None or last.source_end is None:
            return None
        source_start = first.source_start + inside - first.start
        source_end = last.source_end - (last.end - inside_end)
        is_free = max(first.role, last.role) is Role.FREE
        has_markup_inside = any(mark in self.part.text[source_start:source_end] for mark in "<*`[\n")
        offset = self.part.offset
        line = self._line_at(source_start)
        return Place(offset + source_start, offset + source_end, line, None, None, is_free and not has_markup_inside)

    def line_start(self, offset: int) -> int | None:
        """Give the offset at which the line of a place's offset starts. None for the part's first line."""
        number = bisect_right(self._line_ends, offset - self.part.offset)
        if not number:
            return None
        return self.part.offset + self._line_ends[number - 1]

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.end() for found in LINE_END.finditer(self.part.text)]

    def _line_at(self, place: int) -> int:
        return self.part.first_line + bisect_right(self._line_ends, place)


def _run_at(block: Block, place: int) -> Run:
    return block.runs[bisect_right(block.runs, place, key=attrgetter("start")) - 1]


def _without_code(block: Block) -> str:
    if all(run.role is not Role.CODE for run in block.runs):
        return block.text
    return "".join(
        _IN_PLACE_OF_CODE * (run.end - run.start) if run.role is Role.CODE else block.text[run.start : run.end]
        for run in block.runs
    )
