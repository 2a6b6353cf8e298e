"""Links, through mwparserfromhell.

A passage whose links are all of the plainest kind does without it. Its tokens are read as they come, since
building its tree of nodes takes four times as long as making them.
Malformed markup becomes a hole, because `projection` may read it in another way.
"""

import re
from collections.abc import Iterator
from typing import Any

from mwparserfromhell.parser import CTokenizer, tokens
from mwparserfromhell.parser.tokenizer import Tokenizer

from acrowiki.wikitext.marks import AMPERSAND, HOLE, JOINT, LESS_THAN, LINK, hole

EXTERNAL_LINK = re.compile(r"\[(?:(?i:https?|ftp):)?//[^\s\[\]<>\"]++ ++([^\[\]\n]++)\]")
_TITLE = rf"(?!/)[^\[\]|<>{{}}:\n{HOLE}]++"
_PLAIN_LINK = re.compile(rf"\[\[(?:{_TITLE}\||(?={_TITLE}\]))(\s*+[^\[\]]++)\]\]")
# Up to the first link that is nested or never closed: on those, mwparserfromhell can take exponential time.
_WELL_FORMED = re.compile(r"(?>(?:[^\[]++|\[\[[^\[\]]*+\]\]|\[[^\[\]\n]*+\]|\[(?!\[|//|[A-Za-z0-9+.\-]++:\S))*)")
_LEFT_OPEN = re.compile(r"\[(?:\[|(?:(?i:https?|ftp):)?//)")
_BROKEN = "[["
# Entities are decoded later, by the function that `projection` uses, and no tag is left to parse.
_HIDE, _SHOW = {"&": AMPERSAND, "<": LESS_THAN}, {AMPERSAND: "&", LESS_THAN: "<"}


def resolve_links(paragraph: str, hidden_link: re.Pattern[str]) -> str:
    """Put each link's label, between marks, in its place. After markup left open, the rest is one hole."""
    paragraph, left_open, _ = paragraph.partition("{{")
    if "[" in paragraph:
        if "[" not in (resolved := LINK.join(_PLAIN_LINK.split(paragraph))):
            paragraph = resolved
        else:
            if (closed := _WELL_FORMED.match(paragraph)) and closed.end() < len(paragraph):
                paragraph, left_open = closed[0], _BROKEN
            found = (CTokenizer or Tokenizer)().tokenize(JOINT + _swap(paragraph, _HIDE), 0, True)
            paragraph = _swap("".join(_shown(iter(found), hidden_link)), _SHOW)
            if broken := _LEFT_OPEN.search(paragraph):
                paragraph, left_open = paragraph[: broken.start()], _BROKEN
    return f"{paragraph} {hole()}" if left_open else paragraph


def _swap(text: str, characters: dict[str, str]) -> str:
    for old, new in characters.items():
        text = text.replace(old, new)
    return text


def _shown(found: Iterator[Any], hidden_link: re.Pattern[str]) -> Iterator[str]:
    for token in found:
        kind = type(token)
        if kind is tokens.Text:
            yield token["text"]
        elif kind is tokens.WikilinkOpen:
            yield _wikilink(_parts(found, tokens.WikilinkSeparator, tokens.WikilinkClose), hidden_link)
        elif kind is tokens.ExternalLinkOpen:
            yield _external_link(_parts(found, tokens.ExternalLinkSeparator, tokens.ExternalLinkClose), token.brackets)
        else:
            yield _BROKEN


def _parts(found: Iterator[Any], separator: type, closer: type) -> list[str]:
    """A link's target and, if it has one, its label. Nothing if other markup stands inside it."""
    parts = [""]
    for token in found:
        kind = type(token)
        if kind is tokens.Text:
            parts[-1] += token["text"]
        elif kind is separator and not token.get("suppress_space"):
            parts.append("")
        else:
            return parts if kind is closer else []
    return []


def _wikilink(parts: list[str], hidden_link: re.Pattern[str]) -> str:
    if not parts or "[" in parts[-1] or "]" in parts[-1]:
        return _BROKEN
    target, label = parts[0], parts[-1]
    if ":" in target:
        if hidden_link.match(f"[[{target}]]"):  # a picture that a template brought
            return hole()
        if len(parts) == 1 and target.lstrip(" ").startswith(":"):
            label = target.partition(":")[2]
    return hole() if HOLE in target or not label.strip() else LINK + label + LINK


def _external_link(parts: list[str], has_brackets: bool) -> str:
    if len(parts) == 1:
        return hole() if has_brackets else parts[0]
    link = EXTERNAL_LINK.fullmatch(f"[{' '.join(parts)}]")
    return link[1] if link and LESS_THAN not in parts[0] else _BROKEN
