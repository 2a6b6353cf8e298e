"""reStructuredText: from docutils's tree to blocks."""

import re
from itertools import accumulate, zip_longest

from docutils import nodes

from acrowiki.documents.blocks import Block, BlockWriter, Kind, Role, Stretch
from acrowiki.documents.directives import Body, is_plainly_prose, role_of
from acrowiki.documents.embedded import masked, unmasked
from acrowiki.documents.rst_syntax import parse_rst, refused_directive

_SPHINX_ROLE = re.compile(r":([\w:+.-]+):`[~!]?(.*?)(?:\s*<[^<>]*>)?`", re.DOTALL)
_INDENTED = re.compile(r" *\n *")
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_UNREAD = (
    nodes.system_message,
    nodes.Invisible,
    nodes.FixedTextElement,
    nodes.decoration,
    nodes.field_name,
    nodes.label,
    nodes.option_group,
    nodes.footnote_reference,
)
_NEAR_LINES = 0, -1, 1, -2, 2, -3, 3
"""docutils numbers a title by its underline, and is a line or so out inside a table."""


def read_rst(text: str) -> list[Block]:
    text = masked(text.replace("\f", " ").replace("\v", " "), has_escapes=True)
    reader = _RstReader(text)
    for number, node in enumerate(parse_rst(text).children):
        is_front_matter = number == 0 and isinstance(node, nodes.field_list)
        if not is_front_matter:
            reader.read(node, Kind.PROSE, Role.FREE)
    return unmasked(reader.writer.finish())


class _RstReader:
    """Walks docutils's tree, and finds each node's words in the file."""

    def __init__(self, text: str) -> None:
        self.writer = BlockWriter()
        self._text = text
        self._starts = list(accumulate(map(len, text.splitlines(keepends=True)), initial=0))
        self._read_to: dict[int, int] = {}
        """The end of the last words that were found, by line, since the cells of a row share one."""
        self._lines_above = 0
        """Those before the directive whose content is being read."""
        self._body = Body.PROSE

    def read(self, node: nodes.Node, kind: Kind, role: Role) -> None:
        if isinstance(node, nodes.system_message):
            self._read_directive(node, kind, role)
        if isinstance(node, _UNREAD) or not isinstance(node, nodes.Element):
            return
        if isinstance(node, nodes.entry | nodes.definition):
            self.writer.start_cell()
        elif isinstance(node, nodes.row | nodes.definition_list_item):
            self.writer.end_row()
        if isinstance(node, nodes.table) and not self._is_written_as_a_list(node):  # its columns are drawn
            role = Role.FIXED
        if isinstance(node, nodes.list_item | nodes.definition):
            kind = Kind.ITEM
        if isinstance(node, nodes.TextElement):
            if self._body is Body.UNKNOWN and not is_plainly_prose(node.rawsource):
                return
            self.writer.start(Kind.HEADING if isinstance(node, nodes.Titular) else kind)
            self._read_words(node, role if isinstance(node, nodes.paragraph) else Role.FIXED)
            return
        for child in node.children:
            self.read(child, kind, role)

    def _read_directive(self, message: nodes.system_message, kind: Kind, role: Role) -> None:
        directive = refused_directive(message)
        if not directive or directive.body is Body.CODE:
            return
        if directive.body is Body.GLOSSARY:
            role = Role.FIXED
        outer = self._lines_above, self._body
        self._lines_above += message["line"] - 1
        self._body = directive.body
        self.read(parse_rst(directive.content), kind, role)
        self._lines_above, self._body = outer

    def _is_written_as_a_list(self, table: nodes.table) -> bool:
        line = self._lines_above + (table.line or 0)
        return (
            0 < line < len(self._starts) and "list-table::" in self._text[self._starts[line - 1] : self._starts[line]]
        )

    def _find(self, node: nodes.Element) -> Stretch:
        lines = [line.strip() for line in node.rawsource.split("\n")]
        for first in (self._lines_above + (node.line or 0) - 1 + shift for shift in _NEAR_LINES):
            if not 0 <= first < len(self._starts) - len(lines):
                continue
            numbered = list(enumerate(lines, first))
            starts = [self._start_of(line, number) for number, line in numbered]
            if min(starts) >= 0:
                for (number, line), start in zip(numbered, starts, strict=True):
                    self._read_to[number] = start + len(line)
                return Stretch(list(zip(lines, starts, strict=True)))
        return Stretch([(line, None) for line in lines])

    def _start_of(self, words: str, line: int) -> int:
        return self._text.find(words, self._read_to.get(line, self._starts[line]), self._starts[line + 1])

    def _read_words(self, element: nodes.Element, role: Role) -> None:
        stretch = self._find(element)
        place = 0
        for node, following in zip_longest(element.children, element.children[1:]):
            written = _as_written(node)
            start = stretch.text.find(written, place)
            if start >= 0:
                place = start + len(written)
            if isinstance(node, _UNREAD):
                continue
            words, own_role = _words_of(node)
            if isinstance(following, nodes.footnote_reference):
                words = words.rstrip()
            inside = written.find(words)
            if start >= 0 and inside >= 0:
                self.writer.copy(stretch, start + inside, start + inside + len(words), max(role, own_role))
            elif start >= 0 and isinstance(node, nodes.Text):
                self._copy_without_escapes(stretch, start, place, role)
            else:
                self.writer.add(words, max(role, own_role))

    def _copy_without_escapes(self, stretch: Stretch, start: int, end: int, role: Role) -> None:
        for escape in _ESCAPE.finditer(stretch.text, start, end):
            self.writer.copy(stretch, start, escape.start(), role)
            self.writer.add(escape[1].strip(), role)
            start = escape.end()
        self.writer.copy(stretch, start, end, role)


def _unindented(text: str) -> str:
    return _INDENTED.sub("\n", text) if "\n" in text else text


def _as_written(node: nodes.Node) -> str:
    """In a text node, docutils holds a backslash as a null."""
    written = node.rawsource if isinstance(node, nodes.Element) else str(node).replace("\0", "\\")
    return _unindented(written)


def _words_of(node: nodes.Node) -> tuple[str, Role]:
    words = _unindented(node.astext())
    if isinstance(node, nodes.Text):
        return words, Role.FREE
    if isinstance(node, nodes.problematic) and (unknown := _SPHINX_ROLE.fullmatch(words)):
        return unknown[2], role_of(unknown[1])
    if isinstance(node, nodes.substitution_reference):
        return node.rawsource, Role.CODE
    if isinstance(
        node, nodes.literal | nodes.math | nodes.title_reference | nodes.citation_reference | nodes.problematic
    ):
        return words, Role.CODE
    return words, Role.FIXED
