"""What every reader gives: a document's words without their markup, in blocks that remember where they came from."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Unreadable(Exception):
    """A reader's refusal. The message gives the cause and the next step, and the caller adds the file's name."""


class Kind(Enum):
    """What a block is."""

    PROSE = auto()
    HEADING = auto()
    ITEM = auto()
    """Of a list."""
    CUT_ITEM = auto()
    """A line of plain text that looks like a list item without its bullet. It may be part of a sentence."""
    ROW = auto()
    """Of a table, with a tab between its cells."""
    DECLARATION = auto()
    """An acronym, a tab and its long form, from markup such as <abbr>. A reader of the page does not see it."""
    UNREAD = auto()
    """No words of the document, but a warning: what the reader had to leave out, and the next step."""


class Role(IntEnum):
    """What may be done with some words. Where markup nests, the highest holds."""

    FREE = 0
    FIXED = 1
    """They are read, but an addition would break something: a link, a heading's anchor, a table's columns."""
    CODE = 2
    """They keep their sentence whole, but are not read for acronyms."""


class Run(NamedTuple):
    """The characters of a block from `start` to `end`, and their place in the file."""

    start: int
    end: int
    role: Role
    source_start: int | None
    source_end: int | None


class Block(NamedTuple):
    """A paragraph, a heading, an item or a row. Its text keeps the file's line ends."""

    kind: Kind
    text: str
    runs: Sequence[Run] = ()
    """They cover the text, in a format whose files are text."""
    page: int | None = None
    """Where it starts, in a PDF. A form feed in the text stands where it turns the page."""


class Stretch:
    """Lines that a parser has cut out of a file, joined. It knows where each stood, if the reader could find it."""

    def __init__(self, lines: Sequence[tuple[str, int | None]]) -> None:
        self.text = "\n".join(line for line, _ in lines)
        self._lines = lines
        self._starts = [0]
        for line, _ in lines:
            self._starts.append(self._starts[-1] + len(line) + 1)

    def source(self, place: int) -> int | None:
        number = bisect_right(self._starts, place) - 1
        start = self._lines[number][1]
        if start is None:
            return None
        return start + place - self._starts[number]

    def parts(self, start: int, end: int) -> Iterator[tuple[str, int | None]]:
        """Of `text[start:end]`, cut at its line ends. Each comes with its place in the file."""
        while start < end:
            line_end = self._starts[bisect_right(self._starts, start)] - 1
            if start == line_end:
                yield "\n", None
                start += 1
            else:
                yield self.text[start : min(end, line_end)], self.source(start)
                start = line_end


class _Gap(IntEnum):
    """What lies between the last words and the next. Of several, the highest holds."""

    NONE = 0
    LINE = 1
    PARAGRAPH = 2
    CELL = 3
    ROW = 4


class BlockWriter:
    """Collects the words that a reader meets. A block ends only when words follow, so none is empty."""

    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._declarations: list[Block] = []
        self._parts: list[str] = []
        self._runs: list[Run] = []
        self._kind = Kind.PROSE
        self._next_kind = Kind.PROSE
        self._gap = _Gap.ROW

    def start(self, kind: Kind) -> None:
        self._next_kind = kind
        self._widen(_Gap.PARAGRAPH)

    def break_line(self) -> None:
        """A forced break. It ends the block, unless the sentence goes on in lower case."""
        self._widen(_Gap.LINE)

    def start_cell(self) -> None:
        """It joins the last block, so a cell of several paragraphs cuts its row in two."""
        self._widen(_Gap.CELL)

    def end_row(self) -> None:
        self._widen(_Gap.ROW)

    def _widen(self, gap: _Gap) -> None:
        self._gap = max(self._gap, gap)

    def declare(self, acronym: str, long_form: str) -> None:
        cells = [" ".join(cell.split()) for cell in (acronym, long_form)]
        if all(cells):
            self._declarations.append(Block(Kind.DECLARATION, "\t".join(cells)))

    def copy(self, stretch: Stretch, start: int, end: int, role: Role = Role.FREE) -> None:
        for text, source in stretch.parts(start, end):
            self.add(text, role, source)

    def add(self, text: str, role: Role = Role.FREE, source: int | None = None, length: int | None = None) -> None:
        """`length` is that in the file, if it differs, as an entity's does."""
        if not text or (self._gap and text.isspace()):
            return
        if self._gap:
            self._cross_gap(text)
        if self._kind is Kind.HEADING:
            role = max(role, Role.FIXED)
        self._append(text.replace("\t", " "), role, source, length or len(text))

    def _cross_gap(self, following: str) -> None:
        if self._gap is _Gap.LINE and (following.lstrip()[0].islower() or self._kind is Kind.HEADING):
            self._append("\n", Role.FREE, None, 1)
        elif self._gap is _Gap.CELL and Kind.HEADING not in (self._kind, self._next_kind):
            self._kind = Kind.ROW
            self._append("\t", Role.FREE, None, 1)
        else:
            self._close()
            self._kind = self._next_kind
        self._gap = _Gap.NONE

    def _append(self, text: str, role: Role, source: int | None, length: int) -> None:
        start = self._runs[-1].end if self._runs else 0
        source_end = None if source is None else source + length
        self._parts.append(text)
        self._runs.append(Run(start, start + len(text), role, source, source_end))

    def _close(self) -> None:
        if self._parts:
            self._blocks.append(Block(self._kind, "".join(self._parts), self._runs))
        self._parts = []
        self._runs = []

    def finish(self) -> list[Block]:
        """Declarations come first, since they hold for the whole document."""
        self._close()
        return self._declarations + self._blocks
