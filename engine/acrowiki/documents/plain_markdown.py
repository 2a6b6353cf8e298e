"""The Markdown that is read in plain text. What may as well be the text's own punctuation stays."""

from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from acrowiki.documents.blocks import BlockWriter, Kind, Role, Stretch
from acrowiki.documents.lines import TextLine, split_lines
from acrowiki.documents.markdown import SourceLines
from acrowiki.documents.markdown_syntax import WORDS, inline_tokens, markdown_parser

_BOXES = "[ ] ", "[x] ", "[X] "


def lines_with_headings(text: str) -> Iterator[TextLine]:
    for line in split_lines(text):
        if line.text.startswith("#"):
            yield from parsed_lines(line.text, line.start or 0)
        else:
            yield line


def parsed_lines(text: str, offset: int) -> Iterator[TextLine]:
    source = SourceLines(text)
    kind = Kind.PROSE
    for token in markdown_parser("plain text").parse(text):
        if token.type == "heading_open":
            kind = Kind.HEADING
        elif token.type == "inline":
            yield TextLine("")
            for line, start in source.of(token):
                words = line[len(_BOXES[0]) :] if line.startswith(_BOXES) else line
                yield TextLine(words, None if start is None else offset + start + len(line) - len(words), kind)
            kind = Kind.PROSE


def write_inline(stretch: Stretch, writer: BlockWriter) -> None:
    """Links and emphasis become their words."""
    tokens = inline_tokens(stretch.text, "plain text", {})
    tokens = [token for token in tokens if token.type != "text" or token.content]
    literal = _literal_marks(tokens, stretch.text)
    role = Role.FREE
    for number, token in enumerate(tokens):
        if token.type == WORDS:
            start, end = token.meta["span"]
            writer.copy(stretch, start, end, role)
        elif token.type == "text":
            writer.add(token.content, role)
        elif token.type == "code_inline":
            writer.add(token.markup + token.content + token.markup, Role.CODE)
        elif token.type == "link_open":
            role = Role.FIXED
        elif token.type == "link_close":
            role = Role.FREE
        elif number in literal:
            writer.add(token.markup, role)


def _literal_marks(tokens: Sequence[Token], text: str) -> set[int]:
    """The places of pairs that are no emphasis here: underscores, and stars inside a word, as in "CYP2D6*4"."""

    def is_beside_a_word(number: int, side: int) -> bool:
        if not 0 <= number + side < len(tokens) or tokens[number + side].type != WORDS:
            return False
        start, end = tokens[number + side].meta["span"]
        return text[start if side > 0 else end - 1].isalnum()

    literal: set[int] = set()
    opened = []
    for number, token in enumerate(tokens):
        if token.type in ("em_open", "strong_open"):
            opened.append(number)
        elif token.type in ("em_close", "strong_close"):
            first = opened.pop()
            if "_" in token.markup or is_beside_a_word(first, -1) or is_beside_a_word(number, 1):
                literal.update((first, number))
    return literal
