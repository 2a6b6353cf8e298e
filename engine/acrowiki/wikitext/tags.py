"""Comments, extension tags, HTML tags and entities.

Every pattern here takes linear time: an unclosed tag is given up at the next one of its name.
"""

import html
import html.entities
import re
import unicodedata

from acrowiki.wikitext.marks import ASIDE, BREAK, JOINT, SEPARATOR, hole

_SHOW_NOTHING = "references|includeonly|templatestyles|indicator|section|templatedata"
_SHOW_SYMBOLS = "math|chem|ce|hiero|score|maplink|syntaxhighlight|source"
_BLOCKS = "gallery|pre|poem|timeline|imagemap|graph|mapframe|categorytree|inputbox|table|ul|ol|dl"
_EXTENSION = re.compile(
    r"<(?:(?P<ref>[rR][eE][fF](?=[\s/>])[^<>]*+>"
    r"(?:(?<=/>)|(?>(?:[^<]++|<!--[^<>]*+>|<(?!/?[rR][eE][fF][\s/>]))*)</[rR][eE][fF]\s*>))"
    r"|!--.*?(?:-->|\Z)(?P<comment>[ \t]*\n|)"
    rf"|(?i:(?P<tag>nowiki|{_SHOW_NOTHING}|{_SHOW_SYMBOLS}|{_BLOCKS})(?=[\s/>])[^<>]*+>"
    r"(?:(?<=/>)|(?P<content>(?>(?:[^<]++|<(?!/?(?P=tag)[\s/>]))*))</(?P=tag)\s*>)))",
    re.DOTALL,
)
_REPLACEMENT = (
    dict.fromkeys(_SHOW_NOTHING.split("|"), JOINT)
    | dict.fromkeys(_SHOW_SYMBOLS.split("|"), hole())
    | dict.fromkeys(_BLOCKS.split("|"), BREAK)
)
_WIKI_PUNCTUATION = re.compile(r"[\[\]{}|<>'=*#:;_~!\n-]")

_INLINE = {
    *("abbr b bdi bdo big cite code data del dfn em font i ins kbd mark s samp small span strike").split(),
    *("strong sub sup time tt u var wbr noinclude onlyinclude").split(),
}
_BETWEEN_PARAGRAPHS = {"blockquote", "center", "div", "hr", "p"}
_HTML_TAG = re.compile(rf"<(/?)([a-zA-Z][a-zA-Z0-9]*+)(?=[\s/>])([^<>{SEPARATOR}]*+)>")
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_ENTITY = re.compile(r"&(#[0-9]{1,8}|#[xX][0-9a-fA-F]{1,8}|[A-Za-z][A-Za-z0-9]{1,30});")

UNCLOSED = "{{"
"""Stands for markup that was opened and never closed. The rest of its paragraph is not trusted."""


def remove_extensions(wikitext: str) -> str:
    """Take out comments, refs and the other tags whose content is not wikitext prose."""
    return _EXTENSION.sub(_replace_extension, wikitext)


def _replace_extension(match: re.Match[str]) -> str:
    if match.lastgroup == "ref":
        return JOINT
    if match.lastgroup == "comment":  # one on a line of its own takes the line with it
        return "" if match.string[match.start() - 1 : match.start()] == "\n" else match["comment"]
    name = match["tag"].lower()
    if name == "nowiki":
        return JOINT + _WIKI_PUNCTUATION.sub(_escape, match["content"] or "") + JOINT
    return _REPLACEMENT.get(name, hole())


def _escape(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


def remove_html(text: str) -> str:
    """Take out HTML tags one by one, as MediaWiki's sanitiser reads them: they need not pair up."""
    return _HTML_TAG.sub(_replace_html, text) if "<" in text else text


def _replace_html(match: re.Match[str]) -> str:
    closing, name, attributes = match[1], match[2].lower(), match[3]
    before, after = (
        match.string[max(match.start() - 8, 0) : match.start()],
        match.string[match.end() : match.end() + 8],
    )
    if attributes and _HIDDEN.search(attributes):
        return UNCLOSED
    if name == "sup" and not closing and before[-1:].isdigit() and after[:1] in set("0123456789-−+&"):
        return ASIDE  # 10 to the power 3 would read as 103, and a tie-break's 7-6 as 7-65
    if name in _INLINE:
        return JOINT
    if name in _BETWEEN_PARAGRAPHS:
        return BREAK
    if name == "br":
        ends_clause = before.rstrip(f" {JOINT}")[-1:] in ".!?:;,»\n"
        goes_on = after.lstrip()[:1].islower() or after.lstrip(" ")[:1] in "\n"
        return " " if ends_clause or goes_on else f" {hole()} "  # else, a title above its text, or a list
    return hole() if closing else UNCLOSED


def decode_entities(text: str) -> str:
    return _ENTITY.sub(_decode_entity, text.replace("&nbsp;", "\u00a0")) if "&" in text else text


def _decode_entity(match: re.Match[str]) -> str:
    if not match[1].startswith("#"):
        return html.entities.html5.get(match[1] + ";", match[0]).replace("\n", " ")
    character = html.unescape(match[0])
    if character.isspace():
        return " "
    if not character or character == "\ufffd" or unicodedata.category(character) == "Cc":
        return hole()
    return character
