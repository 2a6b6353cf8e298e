"""Markdown and MDX: from the parser's tokens to blocks."""

import re
from collections.abc import Sequence

from markdown_it.token import Token

from acrowiki.documents.blocks import Block, BlockWriter, Kind, Role, Stretch
from acrowiki.documents.directives import NOTES, Body, is_plainly_prose, role_of
from acrowiki.documents.embedded import unmasked
from acrowiki.documents.html import KNOWN_TAGS, write_markup
from acrowiki.documents.html_tree import Markup, Words
from acrowiki.documents.lines import LINE_END
from acrowiki.documents.markdown_masks import masked_html_block, masked_markdown
from acrowiki.documents.markdown_syntax import (
    ABBREVIATION,
    EXPRESSION,
    ROLE,
    WORDS,
    Dialect,
    body_in,
    inline_tokens,
    markdown_parser,
)

_MARKER = re.compile(r"\[(?:[ xX]\] |![\w-]+\].*)")
"""A task's box, or the first line of an alert such as [!NOTE]."""
_TAG = re.compile(r"</?([A-Za-z][\w-]*)")
_ITEMS = "list_item_open", "dd_open"
_LABELS = "dt_open", "admonition_title_open"
"""A site may make an anchor of their words, as of a heading's."""
_NOTE = re.compile(r"\s*\{(\w+)\} +(?:v?\d\S* *)?(.*)")
_LINK_TEXT = re.compile(r"(?<=\[)(?:[^\s\[\]]++\]|[^\[\]]++\][(\[])")
"""The words of what may be a link, though this file gives it no target."""


class SourceLines:
    """Finds a token's lines in the file. The parser has taken bullets, quote marks and indentation off their starts."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._starts = [0, *(found.end() for found in LINE_END.finditer(text)), len(text)]
        self._after_last_cell = 0

    def of(self, token: Token) -> list[tuple[str, int | None]]:
        assert token.map
        return self.find([line.strip() for line in token.content.rstrip("\n").split("\n")], token.map[0])

    def find(self, lines: Sequence[str], first: int) -> list[tuple[str, int | None]]:
        found: list[tuple[str, int | None]] = []
        for number, line in enumerate(lines, first):
            start = self._text.rfind(line, self._starts[number], self._starts[number + 1])
            found.append((line, start if start >= 0 else None))
        return found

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
    reader = _MarkdownReader(masked_markdown(text, is_mdx), "mdx" if is_mdx else "markdown")
    return unmasked(reader.read())


class _MarkdownReader:
    """Walks the parser's tokens, and finds the words of each in the file."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        self._text = text
        self._dialect = dialect
        self._references: dict[str, object] = {}
        self._source = SourceLines(text)
        self._writer = BlockWriter()
        self._containers: list[str] = []
        self._bodies = [Body.PROSE]
        """What the file and each open container hold."""

    def read(self) -> list[Block]:
        for token in markdown_parser(self._dialect).parse(self._text, self._references):
            if token.nesting > 0:
                self._open(token)
            elif token.nesting < 0:
                self._containers.pop()
                self._bodies.pop()
            elif token.type == ABBREVIATION:
                self._writer.declare(*token.meta["pair"])
            elif token.type == "html_block" and self._bodies[-1] is not Body.UNKNOWN:
                self._read_html(token)
            elif token.type in ("fence", "colon_fence") and token.info.strip() == "{eval-rst}":
                self._read_rst(token)
            elif token.type == "inline" and token.map:
                is_cell = self._containers[-1] in ("td_open", "th_open")
                self._read_words(self._source.of_cell(token) if is_cell else _without_marker(self._source.of(token)))
        return self._writer.finish()

    def _open(self, token: Token) -> None:
        is_fenced = token.type.startswith("container")
        self._containers.append(token.type)
        self._bodies.append(body_in(token.markup, token.info) if is_fenced else self._bodies[-1])
        note = _NOTE.match(token.info)
        if token.type in ("td_open", "th_open", "dd_open"):
            self._writer.start_cell()
        elif token.type in ("tr_open", "dt_open"):
            self._writer.end_row()
        elif note and note[1] in NOTES and token.map:
            self._read_words(self._source.find([note[2]], token.map[0]))

    def _read_words(self, lines: list[tuple[str, int | None]]) -> None:
        stretch = Stretch(lines)
        kind = _kind_in(self._containers)
        body = self._bodies[-1]
        if body is Body.UNKNOWN and (kind is Kind.HEADING or not is_plainly_prose(stretch.text)):
            return
        role = Role.FIXED if body is Body.GLOSSARY or self._containers[-1] in _LABELS else Role.FREE
        tokens = inline_tokens(stretch.text, self._dialect, self._references)
        self._writer.start(kind)
        write_markup(_markup_of(tokens, stretch, role, self._dialect == "mdx"), self._writer, kind)

    def _read_html(self, token: Token) -> None:
        stretch = Stretch(self._source.of(token))
        stretch.text = masked_html_block(stretch.text)
        markup = Markup(stretch)
        markup.add_html(0, len(stretch.text))
        self._writer.start(Kind.PROSE)
        write_markup(markup, self._writer, Kind.PROSE)

    def _read_rst(self, token: Token) -> None:
        """It takes no additions, which would be written as Markdown."""
        from acrowiki.documents.rst import read_rst

        assert token.map
        stretch = Stretch(self._source.find(token.content.split("\n")[:-1], token.map[0] + 1))
        for block in read_rst(stretch.text):
            self._writer.start(block.kind)
            for run in block.runs:
                source = None if run.source_start is None else stretch.source(run.source_start)
                self._writer.add(block.text[run.start : run.end], max(run.role, Role.FIXED), source)


def read_mdx(text: str) -> list[Block]:
    return read_markdown(text, is_mdx=True)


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


def _markup_of(tokens: Sequence[Token], stretch: Stretch, outer: Role, is_mdx: bool) -> Markup:
    """The words of one paragraph, with the tags among them, since a tag may hide them."""
    markup = Markup(stretch)
    is_in_a_link = False
    may_be_a_formula = False
    for token in tokens:
        role = Role.FIXED if is_in_a_link or may_be_a_formula else outer
        start, end = token.meta.get("span", (0, 0))
        if token.type == WORDS:
            markup.copy(start, end, Role.FIXED if _LINK_TEXT.match(stretch.text, start) else role)
        elif token.type == ROLE:
            found = token.meta["match"]
            markup.copy(found.start(3), found.start(3) + len(found[3].rstrip()), role_of(found[1]))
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
        if token.type in ("link_open", "link_close"):
            is_in_a_link = token.nesting > 0
        elif token.markup in ("\\(", "\\[", "\\)", "\\]"):
            may_be_a_formula = token.markup[1] in "(["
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
