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
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin
from mdit_py_plugins.myst_blocks import myst_block_plugin

from acrowiki.documents.directives import Body, body_of
from acrowiki.documents.embedded import BRACES

WORDS = "words"
"""A token for characters that stand in the file as they are. Unlike "text", it is never merged with the next."""
EXPRESSION = "expression"
"""For a site generator to fill in, as {{ version }} is."""
ABBREVIATION = "abbreviation"
ROLE = "role"
"""Of MyST, as in {term}`quay`."""
Dialect = Literal["markdown", "mdx", "glossary", "plain text"]

_ABBREVIATION = re.compile(r"\*\[([^\]]+)\] ?:(.*)")
_ATTRIBUTES = re.compile(
    r"\{ *+(?:[#.:!]|/\*|[\w-]++=)[^{}]*+\}|\{%[^{}]*+%\}|\{\{[<%][^{}]*+\}\}"
    r"|\[TOC\]|(?<!\S)(?:-{1,9}8<-++|<<<) .*"  # where a table of contents or another file is put in
)
_KEY = re.compile(
    r"@(?:\{[^{}]*+\}|\w++(?:[:./-]\w++)*+)"  # of a citation
    r"|\[\[[^\[\]]++\]\]"  # of a wiki's page
    r"|\](?:\([^()]*+\)|\[[^\[\]]*+\])"  # of a link that is defined elsewhere, or whose address has spaces
)
_ROLE = re.compile(r"\{([\w:+.-]++)\}(`++)[~!]?([^`<]*+)[^`]*+\2")
_DIRECTIVE = re.compile(r"\s*(?:\{([\w:-]+)\}|([\w-]+)(?!\S))")
_OPTION = re.compile(r":[\w-]+:(?: |$)")
_TEMPLATE = re.compile(r"\{\{[^{}]*+\}\}")
_COMPONENT = re.compile(rf"""</?[A-Za-z][\w.:-]*+(?:\s(?:[^<>{{"']++|"[^"]*+"|'[^']*+'|{BRACES})*+)?/?>|</?>""")
_CODE_BLOCKS = (
    (r"\{%-? *highlight\b", r"endhighlight"),
    (r"\{\{[<%] *highlight\b", r"/ ?highlight"),
    (r"\$\$(?!.*\$\$)", r"\$\$"),
    (r"[\\@](?:code|verbatim)\b", r"[\\@]end(?:code|verbatim)"),
)
"""The first and the last line of those that are no fence."""
_SCRIPT = re.compile(r"(?:import|export)\s")
_SURE_SCRIPT = re.compile(r"""import (?:[{*"']|\w+(?:, \{| from ["']))|export (?:[{*]|(?:const|default|function) )""")
"""Some sites read every Markdown file as MDX. In other files a sentence may start with these words."""
_DEEPEST = 64
"""Levels of blocks, where a list takes two. Past a limit of its own, the parser would drop the rest of the file."""
_MARKERS = re.compile(r"(?:>[ \t]*|(?:[-+*]|\d{1,9}[.)])(?:[ \t]+|$))*")
_IN_PLAIN_TEXT = "heading fence list blockquote paragraph too_deep text backticks emphasis link image character".split()
"""The rest may as well be a plain text's own punctuation."""
_RULES_LEFT_OUT: dict[Dialect, list[str]] = {
    "markdown": ["javascript_expression", "component"],
    "mdx": ["code", "html_block"],  # indentation means nothing, and Markdown goes on inside a tag
    "glossary": ["javascript_expression", "component", "code", ABBREVIATION, "key", ROLE, "myst_line_comment"],
}
"""A glossary has no indented code, since people indent lists."""
_InlineRule = Callable[[StateInline, bool], bool]


@cache
def markdown_parser(dialect: Dialect) -> MarkdownIt:
    """A parser of blocks. The readers ask for `inline_tokens` once they have found a block's lines in the file."""
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
    parser.use(front_matter_plugin).use(admon_plugin).use(deflist_plugin)
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    for marker in ":/`~":
        parser.use(container_plugin, marker, marker, validate=_holds_prose)
    parser.use(colon_fence_plugin).use(myst_block_plugin)

    blocks = parser.block.ruler
    blocks.before(blocks.get_all_rules()[0], "too_deep", _too_deep)
    blocks.before("reference", ABBREVIATION, _abbreviation, {"alt": ["paragraph", "reference"]})
    for first, last in _CODE_BLOCKS:
        _skip_blocks(parser, first, first, last)
    blocks.after("too_deep", "settings", _settings)
    blocks.before("fence", "script", partial(_script, _SCRIPT if dialect == "mdx" else _SURE_SCRIPT))

    inline = parser.inline.ruler
    inline.at("text", _words)
    inline.at("html_inline", _placed(rules_inline.html_inline))
    inline.at("entity", _placed(rules_inline.entity))
    inline.push(ROLE, partial(_match, _ROLE, ROLE))
    inline.push("attributes", partial(_match, _ATTRIBUTES, "attributes"))
    inline.push("key", partial(_match, _KEY, EXPRESSION))
    inline.push("template", partial(_match, _TEMPLATE, EXPRESSION))
    inline.push("javascript_expression", partial(_match, re.compile(BRACES), EXPRESSION))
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


def body_in(fence: str, head: str) -> Body:
    """Tell what a fenced block holds, from its marks and the rest of its first line."""
    named = _DIRECTIVE.match(head)
    directive, container = named.groups("") if named else ("", "")
    body = body_of(directive or container)
    if fence[0] in "`~":  # as in {r}, a name that is not known may be a language's
        return body if directive and body is not Body.UNKNOWN else Body.CODE
    return Body.PROSE if body is Body.UNKNOWN and not directive else body


def _holds_prose(head: str, fence: str) -> bool:
    return body_in(fence, head) is not Body.CODE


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
        state.tokens[-1].meta["match"] = found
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


def _settings(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Pass over front matter in TOML, or the options that follow a directive's first line."""
    line = _line(state, first).rstrip()
    opening = state.tokens[-1] if state.tokens else None
    is_in_a_head = opening and opening.type.startswith("container") and opening.map and opening.map[0] == first - 1
    later = range(first + 1, end)
    if is_in_a_head and _OPTION.match(line):
        state.line = next((number for number in later if _ends_options(state, number, first)), end)
    elif (is_in_a_head and line == "---") or (first == 0 and line == "+++"):
        state.line = next((number + 1 for number in later if _line(state, number).rstrip() == line), first + 1)
    else:
        return False
    return True


def _ends_options(state: StateBlock, number: int, first: int) -> bool:
    return not _OPTION.match(_line(state, number)) and state.sCount[number] <= state.sCount[first]


def _script(opening: re.Pattern[str], state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Pass over an import or an export. It goes on after a blank line while a bracket or a string is open."""
    if not opening.match(_line(state, first)):
        return False
    depth = 0
    backticks = 0
    state.line = first
    while state.line < end and (depth > 0 or backticks % 2 or not state.isEmpty(state.line)):
        line = _line(state, state.line)
        depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        backticks += line.count("`")
        state.line += 1
    return True


def _skip_blocks(parser: MarkdownIt, name: str, first: str, last: str) -> None:
    opening = re.compile(first)
    closing = re.compile(last)

    def skip(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        never_closed = state.env.setdefault("never closed", set())  # or each opening would search the rest again
        if not opening.match(_line(state, line)) or (name, end) in never_closed:
            return False
        closed = next((later for later in range(line + 1, end) if closing.search(_line(state, later))), None)
        if closed is None:
            never_closed.add((name, end))
        elif not silent:
            state.line = closed + 1
        return closed is not None

    parser.block.ruler.before("fence", name, skip)
