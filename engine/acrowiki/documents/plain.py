"""Plain text. A line is a paragraph, unless the text is wrapped at a margin. A little Markdown is read too."""

import re
from collections.abc import Sequence
from itertools import takewhile

from acrowiki.documents.blocks import Block, BlockWriter, Kind, Role, Stretch
from acrowiki.documents.embedded import masked, unmasked
from acrowiki.documents.lines import TextLine, split_lines

_TWO_SENTENCES = re.compile(r"\.(?<=[^A-Z]{3}\.) [A-ZÀ-Ý]")
_LONGEST_LIST = 30
_ENDS = tuple(".!?…:")
_NARROWEST_WRAP = 50
_WIDEST_WRAP = 125
_SHARE_WRAPPED = 0.9
"""Wrapped text may still have a few long lines, such as addresses."""


def read_plain(text: str) -> list[Block]:
    lines = _lines(masked(text))
    widths = [len(line.text) for line in lines if len(line.text) <= _WIDEST_WRAP]
    if sum(widths) > _SHARE_WRAPPED * sum(len(line.text) for line in lines):
        paragraphs = _joined(lines, max(widths))
    else:
        paragraphs = [[line] for line in _with_lists_marked(lines) if line.text]
    writer = BlockWriter()
    for paragraph in paragraphs:
        writer.start(paragraph[0].kind)
        if any("*" in line.text or "](" in line.text or "`" in line.text for line in paragraph):
            from acrowiki.documents.plain_markdown import write_inline

            write_inline(Stretch([(line.text, line.start) for line in paragraph]), writer)
            continue
        for number, line in enumerate(paragraph):
            if number:
                writer.add("\n")
            writer.add(line.text, Role.FREE, line.start)
    return unmasked(writer.finish())


def is_markdown(text: str) -> bool:
    """Bullets, quotes and code are read only in a text that plainly is. Elsewhere a line that starts with a dash may
    be a list that an extractor has cut from its sentence."""
    return text.startswith(("#", "```")) or "\n##" in text or "\n```" in text


def _lines(text: str) -> list[TextLine]:
    """The parser is loaded only for a text that needs it."""
    if not is_markdown(text) and "\n#" not in text:
        return list(split_lines(text))
    from acrowiki.documents.plain_markdown import lines_with_headings, parsed_lines

    return list(parsed_lines(text, 0) if is_markdown(text) else lines_with_headings(text))


def _joined(lines: Sequence[TextLine], width: int) -> list[list[TextLine]]:
    paragraphs: list[list[TextLine]] = []
    before = TextLine("")
    for line in lines:
        are_prose = before.kind is Kind.PROSE and line.kind is Kind.PROSE
        if line.text and before.text and are_prose and _runs_on(before.text, line.text, width):
            paragraphs[-1].append(line)
        elif line.text:
            paragraphs.append([line])
        before = line
    return paragraphs


def _runs_on(before: str, line: str, width: int) -> bool:
    if max(len(before), len(line)) > _WIDEST_WRAP:
        return False
    if line[0].islower():
        return True
    # The line before was full: the next word would not have fitted on it.
    full = len(before) + 1 + len(line.partition(" ")[0]) > max(width - 12, _NARROWEST_WRAP)
    return full and not line.startswith(("- ", "* ", "• ")) and not before.endswith(_ENDS)


def _with_lists_marked(lines: list[TextLine]) -> list[TextLine]:
    """Extractors drop the bullets of a list. It still shows as lines of one sentence each, after a colon."""
    colons = [number for number, line in enumerate(lines) if line.text.endswith(":")]
    if not colons:
        return lines
    in_paragraphs = sum(len(line.text) for line in lines if _TWO_SENTENCES.search(line.text))
    if 2 * in_paragraphs < sum(len(line.text) for line in lines):  # every line may be one sentence
        return lines
    marked = lines.copy()
    for colon in colons:
        items = list(takewhile(_could_be_an_item, lines[colon + 1 : colon + 1 + _LONGEST_LIST]))
        if len(items) > 1:
            marked[colon + 1 : colon + 1 + len(items)] = [item._replace(kind=Kind.CUT_ITEM) for item in items]
    return marked


def _could_be_an_item(line: TextLine) -> bool:
    """A line with no closing mark may be the next heading."""
    return line.kind is Kind.PROSE and line.text.endswith((".", ";", ",")) and not _TWO_SENTENCES.search(line.text)
