"""An HTML5 tree whose words still know their places in the file.

The parser's tree has no places for text, and its tokens, which have them, know nothing of the tags that a page leaves
out or misnests. So the parser is given the page's tags with a number in place of each stretch of words.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import turbohtml
from turbohtml import Element, Token, TokenType

from acrowiki.documents.blocks import Role, Stretch

VOID_TAGS = frozenset("area base br col embed hr img input link meta param source track wbr".split())
_CODE_TAGS = "script", "style"
_TABLE_PARTS = frozenset("tbody td tfoot th thead tr".split())
_SPACES = " \t\r\n\f"
_NUMBER_OR_SPACES = re.compile(r"(\d+),|\s+")
_HARMFUL_AND_EMPTY = re.compile(r"<(?:iframe|script|style|textarea|title)\b[^<>]*/>|</>", re.IGNORECASE)
"""To HTML, XHTML's <script/> is a start, and swallows the page. It drops </>, which would shift places."""


class Words(NamedTuple):
    """Some text, and where the file has it."""

    text: str
    role: Role = Role.FREE
    source: int | None = None
    length: int | None = None
    """That in the file, if it differs, as an entity's does."""


class Markup:
    """The tags and words of a page, or of one block of Markdown, in the file's order."""

    def __init__(self, stretch: Stretch) -> None:
        self._stretch = stretch
        self._outline: list[str] = []
        """What the parser is given."""
        self._open_tables = 0
        self.words: list[Words] = []
        self.has_tags = False

    def add(self, words: Words) -> None:
        is_blank = not words.text.strip(_SPACES)  # the parser treats spaces in ways of their own
        self._outline.append(words.text if is_blank else f"{len(self.words)},")
        self.words.append(words)

    def copy(self, start: int, end: int, role: Role = Role.FREE) -> None:
        for text, source in self._stretch.parts(start, end):
            self.add(Words(text, role, source))

    def add_tag(self, tag: str) -> None:
        self._outline.append(tag)
        self.has_tags = True

    def add_html(self, start: int, end: int) -> None:
        """This part of the stretch. Elements stay open from one part to the next."""
        html = _HARMFUL_AND_EMPTY.sub(_as_a_comment, self._stretch.text[start:end])
        one_line = html.replace("\r", " ").replace("\n", " ")  # so that a token's column is its place
        is_code = False
        for token in turbohtml.tokenize(one_line, resolve_references=False, capture_source=True):
            place = start + token.col
            text = token.data or ""
            if token.type is TokenType.TEXT and not is_code:
                self.copy(place, place + len(text))
            elif token.type is TokenType.CHARACTER_REFERENCE:
                self.add(Words(text, Role.FREE, self._stretch.source(place), len(token.source or "")))
            elif token.type is TokenType.START_TAG:
                self._add_start(token)
            elif token.type is TokenType.END_TAG:
                self._add_end(token)
            elif token.type is TokenType.DOCTYPE:
                self.add_tag(token.source or "")
            is_code = token.type is TokenType.START_TAG and token.tag in _CODE_TAGS

    def _add_start(self, token: Token) -> None:
        if token.tag == "table":
            self._open_tables += 1
        elif token.tag in _TABLE_PARTS and not self._open_tables:  # in Markdown, a blank line cuts a table in two
            self.add_tag("<table>")
            self._open_tables += 1
        self.add_tag(token.source or "")
        if token.self_closing and token.tag not in VOID_TAGS:  # as XHTML and MDX mean it
            self._outline[-1] = self._outline[-1].removesuffix("/>") + ">"
            self._add_end(token)

    def _add_end(self, token: Token) -> None:
        if token.tag == "table" and self._open_tables:
            self._open_tables -= 1
        self.add_tag(f"</{token.tag}>")

    def tree(self) -> Element:
        page = turbohtml.parse("".join(self._outline), positions=False, scripting=True)
        assert page.root
        return page.root

    def words_in(self, text_of_the_tree: str) -> Iterator[Words]:
        for found in _NUMBER_OR_SPACES.finditer(text_of_the_tree):
            yield self.words[int(found[1])] if found[1] else Words(found[0])


def _as_a_comment(found: re.Match[str]) -> str:
    return "<!".ljust(len(found[0]) - 1) + ">"
