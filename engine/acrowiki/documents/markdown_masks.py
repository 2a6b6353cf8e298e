"""What is masked or respelt in Markdown before it is parsed: JSX, and the blocks for which the parser has no rule."""

import re

from acrowiki.documents.directives import is_code_element
from acrowiki.documents.embedded import BRACES, HIDDEN, joins_code, mask, masked

_EXPRESSION = re.compile(rf"(?<!\\){BRACES}")
_TAG = re.compile(
    rf"""<[A-Za-z][\w.:-]*+(?:\s++(?:{BRACES}|[^\s<>"'{{=/]++(?:=(?:"[^"<]*+"|'[^'<]*+'|{BRACES}|[^\s<>]++))?))++\s*+/?>"""
)
_COMPONENT = re.compile(r"(?<!`)<([A-Z]\w*+)")
_METADATA = re.compile(r"\A(?i:title): .*+\n(?:(?:[\w-]++:| {4}).*+(?:\n|\Z))++")
"""Of Pelican and MkDocs, which needs no fence."""
_TAB = re.compile(r'^([ \t>]*+)===[!+]{0,2} "[^\r\n]*+', re.MULTILINE)
_MARKDOWN_IN_HTML = re.compile(r"(?<!`)(`++)(?:(?!</)[^`])++\1|\]\([^()<>]*+\)")


def masked_markdown(text: str, is_mdx: bool) -> str:
    """Give a text of the same length for the parser."""
    text = _TAB.sub(_as_an_admonition, text)
    text = _METADATA.sub(lambda found: mask(found[0], HIDDEN), text)
    text = masked(text, has_escapes=True)
    for name in filter(is_code_element, dict.fromkeys(_COMPONENT.findall(text))):
        text = re.sub(rf"(?s)(?<!`)<{name}\b(?:(?!</?{name}\b).)*+</{name}>", _as_code, text)
    text = _TAG.sub(_on_one_line, text)
    if is_mdx:
        return _EXPRESSION.sub(_as_code_if_long, text)
    return text


def masked_html_block(text: str) -> str:
    """Mask code and addresses, since many sites read Markdown inside HTML too."""
    return _MARKDOWN_IN_HTML.sub(lambda found: mask(found[0]), text)


def _as_an_admonition(tab: re.Match[str]) -> str:
    """A tab of MkDocs differs from one only in its marks, and in having no kind. Its label is left out."""
    marks = f"{tab[1]}!!! "
    return marks + mask(tab[0][len(marks) :], HIDDEN)


def _as_code(found: re.Match[str]) -> str:
    return found[0] if joins_code(found) else mask(found[0])


def _as_code_if_long(found: re.Match[str]) -> str:
    """The parser reads one that has a single line."""
    return _as_code(found) if "\n" in found[0] else found[0]


def _on_one_line(tag: re.Match[str]) -> str:
    """Write a tag of JSX as HTML would have it."""
    if "=" not in tag[0] or joins_code(tag):
        return tag[0]
    return _EXPRESSION.sub(_as_code, tag[0]).replace("\r", " ").replace("\n", " ")
