"""Markdown and MDX: from the parser's tokens to blocks."""

import re
from collections.abc import Sequence

from markdown_it.token import Token

from acrowiki.documents.blocks import Block, BlockWriter, Kind, Role, Stretch
from acrowiki.documents.html import KNOWN_TAGS, write_markup
from acrowiki.documents.html_tree import Markup, Words
from acrowiki.documents.lines import LINE_END
from acrowiki.documents.markdown_syntax import ABBREVIATION, EXPRESSION, WORDS, Dialect, inline_tokens, markdown_parser

_MARKER = re.compile(r"\[(?:[ xX]\] |![\w-]+\].*)")
"""A task's box, or the first line of an alert such as [!NOTE]."""
_TAG = re.compile(r"</?([A-Za-z][\w-]*)")
_ITEMS = "list_item_open", "dd_open"


class SourceLines:
    """Finds a token's lines in the file. The parser has taken bullets, quote marks and indentation off their starts."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._starts = [0, *(found.end() for found in LINE_END.finditer(text)), len(text)]
        self._after_last_cell = 0

    def of(self, token: Token) -> list[tuple[str, int | None]]:
        assert token.map
        lines: list[tuple[str, int | None]] = []
        for number, line in enumerate(token.content.rstrip("\n").split("\n"), token.map[0]):
            line = line.strip()
            start = self._text.rfind(line, self._starts[number], self._starts[number + 1])
            lines.append((line, start if start >= 0 else None))
        return lines

    def of_cell(self, token: Token) -> list[tuple[str, int | None]]:
        assert token.map
        line = token.map[0]
        written = token.content.replace("|", "\\|")
        start = self._text.find(written, max(self._starts[line], self._after_last_cell), self._starts[line + 1])
        if start < 0:
            return [(token.content, None)]
        self._after_last_cell = start + len(written)
        return [(written, start)]


def read_markdown(text: str, is_mdx: bool = False) -> list[Block]:
    dialect: Dialect = "mdx" if is_mdx else "markdown"
    references: dict[str, object] = {}
    tokens = markdown_parser(dialect).parse(text, references)
    source = SourceLines(text)
    writer = BlockWriter()
    containers: list[str] = []
    for token in tokens:
        if token.nesting > 0:
            containers.append(token.type)
            _open(token, writer)
        elif token.nesting < 0:
            containers.pop()
        elif token.type == ABBREVIATION:
            writer.declare(*token.meta["pair"])
        elif token.type == "html_block":
            stretch = Stretch(source.of(token))
            markup = Markup(stretch)
            markup.add_html(0, len(stretch.text))
            writer.start(Kind.PROSE)
            write_markup(markup, writer, Kind.PROSE)
        elif token.type == "inline" and token.map:
            is_cell = containers[-1] in ("td_open", "th_open")
            stretch = Stretch(source.of_cell(token) if is_cell else _without_marker(source.of(token)))
            kind = _kind_in(containers)
            writer.start(kind)
            inline = inline_tokens(stretch.text, dialect, references)
            write_markup(_markup_of(inline, stretch, is_mdx), writer, kind)
    return writer.finish()


def read_mdx(text: str) -> list[Block]:
    return read_markdown(text, is_mdx=True)


def _open(token: Token, writer: BlockWriter) -> None:
    if token.type in ("td_open", "th_open", "dd_open"):
        writer.start_cell()
    elif token.type in ("tr_open", "dt_open"):
        writer.end_row()


def _kind_in(containers: Sequence[str]) -> Kind:
    if containers[-1] == "heading_open":
        return Kind.HEADING
    if any(container in _ITEMS for container in containers):
        return Kind.ITEM
    return Kind.PROSE


def _without_marker(lines: list[tuple[str, int | None]]) -> list[tuple[str, int | None]]:
    first, start = lines[0]
    marker = _MARKER.match(first)
    if not marker or start is None or "](" in marker[0]:
        return lines
    return [(first[marker.end() :], start + marker.end()), *lines[1:]]


def _markup_of(tokens: Sequence[Token], stretch: Stretch, is_mdx: bool) -> Markup:
    """The words of one paragraph, with the tags among them, since a tag may hide them."""
    markup = Markup(stretch)
    role = Role.FREE
    for token in tokens:
        start, end = token.meta.get("span", (0, 0))
        if token.type == WORDS:
            markup.copy(start, end, role)
        elif token.type in ("text", "text_special"):  # an entity, an escape, or a mark that has no partner
            markup.add(Words(token.content, role, stretch.source(start) if end else None, end - start))
        elif token.type == "code_inline":
            markup.add(Words(token.content, Role.CODE))
        elif token.type == EXPRESSION:
            markup.copy(start, end, Role.CODE)
        elif token.type == "html_inline":
            _add_tag(token, markup, is_mdx)
        elif token.type in ("softbreak", "hardbreak"):
            markup.add(Words("\n"))
        elif token.type == "link_open":
            role = Role.FIXED
        elif token.type == "link_close":
            role = Role.FREE
    return markup


def _add_tag(token: Token, markup: Markup, is_mdx: bool) -> None:
    start, end = token.meta["span"]
    name = _TAG.match(token.content)
    if not name:  # a comment
        return
    if is_mdx and name[1] not in KNOWN_TAGS:
        markup.add_tag("<br>")
    elif name[1].lower() in KNOWN_TAGS:
        markup.add_html(start, end)
    else:  # it stands for something, as in "run make <target>"
        markup.copy(start, end, Role.CODE)
