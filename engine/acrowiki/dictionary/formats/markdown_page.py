"""A Markdown page as plain text: its tables, and its other lines with the pair that each may hold."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from acrowiki.acronyms.spelling import spells
from acrowiki.dictionary.formats.lines import Pair, split_line
from acrowiki.io.spreadsheets import Row

if TYPE_CHECKING:
    from markdown_it.token import Token

_ABBREVIATION = re.compile(r"\s*(?:[-*] )?\\?\*\\?\[([^\]]+?)\\?\] ?:(.*)")
_ANCHOR = re.compile(r"\s*\{:? ?#[^{}]*\}|\[\^\w+\]|^[•·]\s*")
_LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)


@dataclass
class GlossaryLine:
    """A line outside any table."""

    number: int
    text: str
    pair: Pair | None
    block: str
    """What holds it: `dt`, `dd`, `li`, `p`, or `h1` to `h6`."""
    depth: int
    runs_on: bool
    """Whether it follows another line of its paragraph."""


class _Text(NamedTuple):
    """The words of a line or cell, without their markup."""

    plain: str
    marked: list[str]
    """The parts that are bold, in italics, linked or in backticks."""

    @property
    def term(self) -> str:
        """The marked words that it starts with, if any."""
        first = self.marked[0] if self.marked else ""
        is_whole_word = not self.plain[len(first) : len(first) + 1].isalnum()  # not the H of "**H**arbour"
        return first if self.plain.startswith(first) and (is_whole_word or first.endswith(":")) else ""

    def long_form_in(self, text: str, acronym: str) -> str:
        """Of `*Harbour Safety Board* inspects ferries`, the marked words alone."""
        names = (part for part in self.marked if text.startswith(part) and spells(acronym, part))
        name = next(names, text)
        return text if name == text or spells(acronym, text) else name


class Page:
    """Code, comments and front matter are left out."""

    def __init__(self, text: str, path: Path) -> None:
        from acrowiki.documents.markdown_syntax import markdown_parser

        self._references: dict[str, Any] = {}
        self._path = path
        self.tables: list[list[Row]] = []
        self.lines: list[GlossaryLine] = []
        blocks: list[str] = []
        cells: list[_Text] = []
        number = 0
        for token in markdown_parser("glossary").parse(text, self._references):
            if token.map:
                number = token.map[0] + 1
            if token.nesting == 1:
                blocks.append(token.tag)
            elif token.nesting == -1:
                blocks.pop()
            if token.type == "table_open":
                self.tables.append([])
            elif token.type == "tr_close":
                self.tables[-1].append(self._row(cells, number))
                cells = []
            elif token.type == "html_block":
                self._add_html(token.content, number)
            elif token.type == "inline" and "table" in blocks:
                cells.append(self._inline(token.content))
            elif token.type == "inline":
                self._add_lines(token.content, number, blocks)

    def _add_lines(self, content: str, first: int, blocks: list[str]) -> None:
        block = blocks[-1]
        if block == "p" and blocks[-2:-1] in (["li"], ["dd"]):
            block = blocks[-2]
        for offset, line in enumerate(content.split("\n")):
            if line.lstrip().startswith("|") or line.count(" | ") == 1:
                self._add_stray_row(line, first + offset)
                continue
            for part, source in enumerate(_LINE_BREAK.split(line.removesuffix("\\"))):
                text, pair = self._text_and_pair(source)
                if text or pair:
                    self.lines.append(
                        GlossaryLine(first + offset, text, pair, block, blocks.count("li"), offset + part > 0)
                    )

    def _text_and_pair(self, source: str) -> tuple[str, Pair | None]:
        if abbreviation := _ABBREVIATION.match(source):
            long_form = self._inline(abbreviation[2]).plain
            return long_form, Pair(abbreviation[1].strip(), long_form, "declared")
        text = self._inline(source)
        pair = split_line(text.plain, text.term)
        if pair:
            pair = pair._replace(long_form=text.long_form_in(pair.long_form, pair.acronym))
        return text.plain, pair

    def _add_stray_row(self, line: str, number: int) -> None:
        """One that a blank line has cut off from its table, or whose table has a faulty line of dashes."""
        if not line.strip("|-: "):
            return
        row = self._row([self._inline(cell) for cell in re.split(r"(?<!\\)\|", line.strip().strip("|"))], number)
        if self.tables and len(self.tables[-1][0].cells) == len(row.cells):
            self.tables[-1].append(row)
        else:
            self.tables.append([row])

    def _row(self, cells: Sequence[_Text], number: int) -> Row:
        texts = tuple(cell.long_form_in(cell.plain, cells[0].plain) for cell in cells)
        return Row(f"{self._path}, line {number}", texts)

    def _inline(self, source: str) -> _Text:
        from acrowiki.documents.markdown_syntax import inline_tokens

        return _text(inline_tokens(source, "glossary", self._references))

    def _add_html(self, content: str, first: int) -> None:
        """Its tables and definition lists."""
        import turbohtml

        has_a_table = "<table" in content.lower()
        rows = []
        for element in turbohtml.parse(content if has_a_table else f"<table>{content}").select("tr, dt, dd"):
            number = first + (element.source_line or 1) - 1
            if element.tag == "tr":
                cells = tuple(" ".join(cell.text.split()) for cell in element.select("th, td"))
                rows.append(Row(f"{self._path}, line {number}", cells))
            else:
                self.lines.append(
                    GlossaryLine(number, " ".join(element.text.split()), None, element.tag, 0, runs_on=False)
                )
        if rows and self.tables and not has_a_table:  # a blank line ends a block, but not its table
            self.tables[-1] += rows
        elif rows:
            self.tables.append(rows)


def _text(tokens: Sequence["Token"]) -> _Text:
    from acrowiki.documents.markdown_syntax import EXPRESSION, WORDS

    plain = ""
    marked = []
    starts = []
    for token in tokens:
        if token.nesting == 1 or token.type == "code_inline":
            starts.append(len(plain))
        if token.type in (WORDS, EXPRESSION, "text", "text_special", "code_inline"):
            plain += token.content
        elif token.type == "html_inline" and _LINE_BREAK.match(token.content):
            plain = plain.rstrip() + "; "
        if token.nesting == -1 or token.type == "code_inline":
            marked.append(plain[starts.pop() :].strip())
    plain = re.sub(r";\s[;\s]*", "; ", _ANCHOR.sub("", plain)).strip().removesuffix(";")
    return _Text(plain, list(filter(None, marked)))
