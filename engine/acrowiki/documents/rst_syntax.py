"""The reStructuredText parser: docutils, kept linear. Nothing is included, and no transform runs."""

import re
from collections.abc import Iterator
from copy import copy
from functools import cache, partial
from textwrap import dedent
from typing import Any, NamedTuple

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser, roles, states
from docutils.statemachine import StringList, string2lines

from acrowiki.documents.directives import NOTES, Body, body_of

_SETTINGS = {
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "report_level": 5,
    "halt_level": 5,
    "syntax_highlight": "none",
}
_DIRECTIVE = re.compile(r" *\.\. +([\w:+.-]+?) ?::(?: +|$)(.*)")
_OPTION = re.compile(r":[\w -]+:(?: |$)")
_VERSION = re.compile(r"^v?\d\S* *")
_INLINE_MARK = re.compile(r"[*`|_:@\\]")
_SENTENCE_END = re.compile(r"[.!?]\s(?=\S)")
_LINES_AHEAD = 200
_LONGEST_STRETCH = 5_000


def parse_rst(text: str) -> nodes.document:
    settings = copy(_settings())
    document = utils.new_document("", settings)
    lines = _Lines(string2lines(text, settings.tab_width), "")
    default_role: Any = roles.GenericRole("", nodes.title_reference)
    roles.register_local_role("", default_role)  # the last file may have set another
    machine: Any = states.RSTStateMachine(states.state_classes, "RFC2822Body" if text.startswith("PEP:") else "Body")
    inliner: Any = states.Inliner()
    inliner.parse = partial(_parse_inline, inliner)  # a subclass would not find its patterns
    machine.run(lines, document, inliner=inliner)
    return document


@cache
def _settings() -> Any:
    settings = frontend.get_default_settings(Parser)
    vars(settings).update(_SETTINGS)
    return settings


class Directive(NamedTuple):
    """One that docutils has refused, since it does not know its name or one of its options."""

    body: Body
    content: str
    """It starts at the directive's first line. The lines of arguments and options are blank."""


def refused_directive(message: nodes.system_message) -> Directive | None:
    """Find the directive that a message is about. docutils quotes it whole."""
    quoted = message.next_node(nodes.literal_block)
    first, _, rest = quoted.astext().partition("\n") if quoted else ("", "", "")
    head = _DIRECTIVE.match(first)
    if not head:
        return None
    body = body_of(head[1])
    is_a_note = head[1].lower() in NOTES
    lines = [_VERSION.sub("", head[2]) if is_a_note else "", *dedent(rest).split("\n")]
    is_content = is_a_note or body is Body.UNKNOWN or not head[2]
    for number, line in enumerate(lines[1:], 1):
        if not line:
            break
        is_content = is_content and not _OPTION.match(line)
        if not is_content:
            lines[number] = ""
    return Directive(body, "\n".join(lines))


class _Lines(StringList):
    """A document's lines, of which "all the rest" ends at a gap between blocks some way ahead.

    docutils copies the rest of the document for each list and directive, to look for more of its kind. A list that
    goes on past the copy is read as two. docutils skips the line after the copy, so that is a blank one.
    """

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index, slice):
            return self.data[index]
        start = index.start or 0
        end = index.stop
        if end is None:
            end = next(filter(self._parts_blocks, range(start + _LINES_AHEAD, len(self.data) - 1)), None)
        return StringList(self.data[start:end], items=self.items[start:end], parent=self, parent_offset=start)

    def _parts_blocks(self, number: int) -> bool:
        return not self.data[number] and bool(self.data[number + 1][:1].strip())


def _parse_inline(inliner: states.Inliner, text: str, *context: Any) -> tuple[list[nodes.Node], list[nodes.Node]]:
    """A paragraph's nodes, and no messages. A long one goes in stretches: docutils copies its rest at each mark."""
    if text and not _INLINE_MARK.search(text):
        return [nodes.Text(text)], []
    found: list[nodes.Node] = []
    for stretch in _stretches(text):
        found += states.Inliner.parse(inliner, stretch, *context)[0]
    return found, []


def _stretches(text: str) -> Iterator[str]:
    """Each ends with a sentence, outside inline markup."""
    start = 0
    while cut := _cut_after(text, start):
        yield text[start:cut]
        start = cut
    yield text[start:]


def _cut_after(text: str, start: int) -> int | None:
    """Where no place is clear of markup for long, a mark has no partner, and the last place serves."""
    limit = start + 2 * _LONGEST_STRETCH
    cut = limit if limit < len(text) else None
    for end in _SENTENCE_END.finditer(text, start + _LONGEST_STRETCH, limit):
        cut = end.end()
        is_clear = all(text.count(mark, start, cut) % 2 == 0 for mark in ("*", "**", "`", "``"))
        if is_clear:
            break
    return cut
