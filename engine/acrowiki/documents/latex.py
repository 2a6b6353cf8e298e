"""LaTeX: from the parser's nodes to blocks."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pylatexenc import latexwalker
from pylatexenc.latex2text import LatexNodes2Text

from acrowiki.documents.blocks import Block, BlockWriter, Kind, Role
from acrowiki.documents.latex_syntax import COMMANDS, Command, Shows, parse_latex

_GAP = "{{…}}"
"""Stands for what only LaTeX could show, such as a formula or a reference."""
_SPACE_OR_WORDS = re.compile(r"\s+|\S+(?: \S+)*")
_REST_OF_LINE = re.compile(r"[ \t]*(?:[%\n]|\Z)")


def read_latex(text: str) -> list[Block]:
    """Read a document's body, or all of a file that is included in one.

    A file that does not parse is still read, but takes no additions, since its formulas could be taken for prose.
    """
    text = text.replace("\r\n", " \n").replace("\r", "\n")  # each character keeps its place
    try:
        return _Reader(text).read(_body(parse_latex(text, is_tolerant=False)), Role.FREE)
    except latexwalker.LatexWalkerParseError as error:
        place, cause = error.pos, error.msg
    body = _body(parse_latex(text, is_tolerant=True))
    if body and place >= body[-1].pos + body[-1].len and "\\end{document}" in text[:place]:  # LaTeX stops before it
        return _Reader(text).read(body, Role.FREE)
    line = text.count("\n", 0, place) + 1
    warning = (
        f"its LaTeX cannot be followed at line {line} ({cause}), so some text may be missed, and no words are added. "
        "Check that each brace, formula and environment is closed in this file."
    )
    return [*_Reader(text).read(body, Role.FIXED), Block(Kind.UNREAD, warning)]


def _body(nodes: list[Any]) -> list[Any]:
    return [node for node in nodes if getattr(node, "environmentname", None) == "document"][:1] or nodes


@lru_cache(maxsize=1024)
def _as_letters(source: str) -> str:
    letters: str = LatexNodes2Text().latex_to_text(source)
    return letters


class _Reader:
    """Walks the nodes of one file."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._writer = BlockWriter()
        self._is_after_space = False
        self._is_in_row = False
        self._notes: list[tuple[Sequence[Any], Role]] = []
        """Footnotes and captions wait for the end of their paragraph."""

    def read(self, nodes: Sequence[Any], role: Role) -> list[Block]:
        self._nodes(nodes, role)
        self._start(Kind.PROSE)
        return self._writer.finish()

    def _nodes(self, nodes: Sequence[Any], role: Role) -> None:
        for node in nodes:
            match node:
                case latexwalker.LatexCharsNode():
                    self._characters(node, role)
                case latexwalker.LatexGroupNode():
                    self._nodes(node.nodelist, role)
                case latexwalker.LatexEnvironmentNode():
                    self._start(Kind.PROSE)
                    self._nodes(node.nodelist, role)
                    self._start(Kind.PROSE)
                case latexwalker.LatexMathNode():
                    self._add(_GAP, Role.CODE)
                case latexwalker.LatexSpecialsNode():
                    self._special(node, role)
                case latexwalker.LatexCommentNode():
                    self._swallowed(node.comment_post_space)
                case latexwalker.LatexMacroNode():
                    shows = COMMANDS.get(node.macroname, Command(Shows.UNKNOWN)).shows
                    if shows is Shows.TYPEWRITER:
                        role = Role.CODE
                    self._command(node, shows, role)
                    self._swallowed(node.macro_post_space)

    def _characters(self, node: Any, role: Role) -> None:
        for found in _SPACE_OR_WORDS.finditer(self._text, node.pos, node.pos + node.len):
            if found[0].isspace():
                self._is_after_space = True
                self._swallowed(found[0])
            else:
                self._add(found[0], role, found.start())

    def _special(self, node: Any, role: Role) -> None:
        if node.specials_chars == "&":
            self._is_after_space = False
            self._is_in_row = True
            self._writer.start_cell()
        elif node.specials_chars == "~":
            self._is_after_space = True
        else:
            self._add(_as_letters(node.specials_chars), role, node.pos, node.len)

    def _command(self, node: Any, shows: Shows, role: Role) -> None:
        argument = node.nodeargd and node.nodeargd.argnlist[0]
        words = [argument] if argument else []
        match shows:
            case Shows.WORDS:
                self._nodes(words, role)
            case Shows.QUOTATION:
                self._add("“", role)
                self._nodes(words, role)
                self._add("”", role)
            case Shows.LINK:
                self._nodes(words, max(role, Role.FIXED))
            case Shows.HEADING:
                self._start(Kind.HEADING)
                self._nodes(words, max(role, Role.FIXED))
                self._start(Kind.PROSE)
            case Shows.NOTE:
                self._notes.append((words, role))
            case Shows.ITEM:
                self._item(words, role)
            case Shows.LINE_END:
                self._end_line()
            case Shows.PARAGRAPH_END:
                self._start(Kind.PROSE)
            case Shows.SYMBOL:
                source = node.latex_verbatim().rstrip()
                self._add(_as_letters(source), role, node.pos, len(source))
            case Shows.SPACE:
                self._is_after_space = True
            case Shows.CITATION:
                self._is_after_space = False
            case Shows.UNKNOWN if not self._has_its_own_lines(node):
                self._add(_GAP, Role.CODE)
                self._is_after_space = node.latex_verbatim()[-1].isspace()

    def _item(self, label: Sequence[Any], role: Role) -> None:
        """Start an item. One with a label is a row, as in a list of definitions."""
        self._start(Kind.ITEM)
        if label:
            self._writer.end_row()
            self._nodes(label, max(role, Role.FIXED))  # an added "]" would end the label
            self._writer.start_cell()

    def _end_line(self) -> None:
        self._is_after_space = False
        if self._is_in_row:
            self._writer.end_row()
        else:
            self._writer.break_line()
        self._is_in_row = False

    def _has_its_own_lines(self, node: Any) -> bool:
        """Tell whether a command is likely to be no part of a sentence."""
        before = node.pos
        while before and self._text[before - 1] in " \t":
            before -= 1
        end = node.pos + len(node.latex_verbatim().rstrip())
        return self._text[before - 1 : before] in "\n" and bool(_REST_OF_LINE.match(self._text, end))

    def _swallowed(self, space: str) -> None:
        """End the paragraph if this space has a blank line."""
        if space.count("\n") > 1:
            self._start(Kind.PROSE)

    def _start(self, kind: Kind) -> None:
        notes, self._notes = self._notes, []
        for nodes, role in notes:
            self._writer.end_row()
            self._writer.start(Kind.PROSE)
            self._nodes(nodes, role)
        self._is_after_space = False
        self._writer.start(kind)

    def _add(self, words: str, role: Role, source: int | None = None, length: int | None = None) -> None:
        if self._is_after_space:
            self._writer.add(" ", role)
        self._is_after_space = False
        self._writer.add(words, role, source, length)
