"""The Markdown parser: markdown-it-py, with the common dialects, and with a place on each inline token."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Literal

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

WORDS = "words"
"""A token for characters that stand in the file as they are. Unlike "text", it is never merged with the next."""
EXPRESSION = "expression"
"""For a site generator to fill in, as {{ version }} is."""
ABBREVIATION = "abbreviation"
Dialect = Literal["markdown", "mdx", "glossary", "plain text"]

_ABBREVIATION = re.compile(r"\*\[([^\]]+)\] ?:(.*)")
_BRACES = r"\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}"
_ATTRIBUTES = re.compile(r"\{(?:[#.:]|/\*)[^{}]*+\}|\{%[^{}]*+%\}|\{\{[<%][^{}]*+\}\}")
_TEMPLATE = re.compile(r"\{\{[^{}]*+\}\}")
_COMPONENT = re.compile(rf"""</?[A-Za-z][\w.:-]*+(?:\s(?:[^<>{{"']++|"[^"]*+"|'[^']*+'|{_BRACES})*+)?/?>|</?>""")
_CODE_BLOCKS = (
    (r"\+\+\+\s*$", r"^\+\+\+"),  # front matter in TOML
    (r"\{%-? *highlight\b", r"endhighlight"),
    (r"\{\{[<%] *highlight\b", r"/ ?highlight"),
    (r"\$\$(?!.*\$\$)", r"\$\$"),
    (r"[\\@](?:code|verbatim)\b", r"[\\@]end(?:code|verbatim)"),
)
"""The first and the last line of those that are no fence."""
_JAVASCRIPT = r"(?:import|export)\s", r"^\s*$"
_DEEPEST = 64
"""Levels of blocks, where a list takes two. Past a limit of its own, the parser would drop the rest of the file."""
_MARKERS = re.compile(r"(?:>[ \t]*|(?:[-+*]|\d{1,9}[.)])(?:[ \t]+|$))*")
_IN_PLAIN_TEXT = "heading fence list blockquote paragraph too_deep text backticks emphasis link image character".split()
"""The rest may as well be a plain text's own punctuation."""
_RULES_LEFT_OUT: dict[Dialect, list[str]] = {
    "markdown": ["javascript", "javascript_expression", "component"],
    "mdx": ["code", "html_block"],  # indentation means nothing, and Markdown goes on inside a tag
    "glossary": ["javascript", "javascript_expression", "component", "code", ABBREVIATION],  # people indent lists
}
_InlineRule = Callable[[StateInline, bool], bool]


@cache
def markdown_parser(dialect: Dialect) -> MarkdownIt:
    """A parser of blocks. The readers ask for `inline_tokens` once they have found a block's lines in the file."""
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
    parser.use(front_matter_plugin).use(admon_plugin).use(deflist_plugin)
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.use(container_plugin, "admonition", validate=lambda *_: True)

    blocks = parser.block.ruler
    blocks.before(blocks.get_all_rules()[0], "too_deep", _too_deep)
    blocks.before("reference", ABBREVIATION, _abbreviation, {"alt": ["paragraph", "reference"]})
    for first, last in _CODE_BLOCKS:
        _skip_blocks(parser, first, first, last)
    _skip_blocks(parser, "javascript", *_JAVASCRIPT)

    inline = parser.inline.ruler
    inline.at("text", _words)
    inline.at("html_inline", _placed(rules_inline.html_inline))
    inline.at("entity", _placed(rules_inline.entity))
    inline.push("attributes", partial(_match, _ATTRIBUTES, "attributes"))
    inline.push("template", partial(_match, _TEMPLATE, EXPRESSION))
    inline.push("javascript_expression", partial(_match, re.compile(_BRACES), EXPRESSION))
    inline.push("component", partial(_match, _COMPONENT, "html_inline"))
    inline.push("character", partial(_match, re.compile(".", re.DOTALL), WORDS))

    if dialect == "plain text":
        blocks.enableOnly(_IN_PLAIN_TEXT, ignoreInvalid=True)
        inline.enableOnly(_IN_PLAIN_TEXT, ignoreInvalid=True)
    else:
        parser.disable(_RULES_LEFT_OUT[dialect])
    return parser.disable(["inline", "text_join"])


def inline_tokens(text: str, dialect: Dialect, references: dict[str, object]) -> list[Token]:
    """The tokens of one block's text. `references` are those that parsing the blocks collected."""
    parser = markdown_parser(dialect)
    return parser.inline.parse(text, parser, references, [])


def _push(state: StateInline, name: str, start: int) -> None:
    token = state.push(name, "", 0)
    token.content = state.src[start : state.pos]
    token.meta["span"] = start, state.pos


def _words(state: StateInline, silent: bool) -> bool:
    start = state.pos
    if not rules_inline.text(state, True):
        return False
    if not silent:
        _push(state, WORDS, start)
    return True


def _match(pattern: re.Pattern[str], name: str, state: StateInline, silent: bool) -> bool:
    found = pattern.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    state.pos = found.end()
    if not silent:
        _push(state, name, found.start())
    return True


def _placed(rule: _InlineRule) -> _InlineRule:
    def placing(state: StateInline, silent: bool) -> bool:
        start = state.pos
        if not rule(state, silent):
            return False
        if not silent:
            state.tokens[-1].meta["span"] = start, state.pos
        return True

    return placing


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _too_deep(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Read an item or a quote that is nested too deeply as a paragraph of the deepest one that is not."""
    if state.level < _DEEPEST:
        return False
    if rules_block.fence(state, first, end, silent):
        return True
    lines = [_MARKERS.sub("", _line(state, first), count=1)]
    for number in range(first + 1, end):
        line = _line(state, number)
        if not line[:1].isalpha():
            break
        lines.append(line)
    state.line = first + len(lines)
    state.push("paragraph_open", "p", 1)
    words = state.push("inline", "", 0)
    words.content = "\n".join(lines)
    words.map = [first, state.line]
    state.push("paragraph_close", "p", -1)
    return True


def _abbreviation(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """`*[HSB]: Harbour Safety Board`"""
    found = _ABBREVIATION.match(_line(state, line))
    if found and not silent:
        state.push(ABBREVIATION, "", 0).meta["pair"] = found.groups()
        state.line = line + 1
    return bool(found)


def _skip_blocks(parser: MarkdownIt, name: str, first: str, last: str) -> None:
    opening = re.compile(first)
    closing = re.compile(last)

    def skip(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        if not opening.match(_line(state, line)):
            return False
        closed = next((later for later in range(line + 1, end) if closing.search(_line(state, later))), None)
        if closed is not None and not silent:
            state.line = closed + 1
        return closed is not None

    parser.block.ruler.before("fence", name, skip)
