"""Marks that pass between the stages. They are control characters, which XML cannot hold."""

import re

from acrowiki.languages.sentence_splitter import HOLE as HOLE

HOLE_END = "\x02"
"""Between a HOLE and this stands the name of the template to blame, if any."""
SUPPLIED = "\x03"
"""On both sides of a word that a template supplies itself."""
LINK = "\x05"
"""On both sides of a link's label."""
JOINT = "\x07"
"""Something that shows nothing. It keeps the quotes on its two sides from running together."""
ASIDE = "\x08"
SLOT = "\x0e"
"""Around the number of a template that has been lifted out of the text."""
BREAK = "\x10"
"""A break inside a paragraph: a box, or a block of HTML."""
SEPARATOR = "\x13"
BETWEEN = f"\n{SEPARATOR}\n"
"""Between paragraphs."""
AMPERSAND, LESS_THAN = "\x11", "\x12"
"""Stand in for & and < while links are parsed."""

ANY_HOLE = re.compile(f"{HOLE}([^{HOLE}{HOLE_END}\n]*){HOLE_END}")
_NOT_IN_A_NAME = re.compile(r"[^\w #:/.,$€£¥?!+%@’-]|_")
_WORD = re.compile(r"&#?\w+;|<[^<>]*>|(\w+)")


def hole(template: str = "") -> str:
    return HOLE + _NOT_IN_A_NAME.sub("", template[:80]) + HOLE_END


def supplied(text: str) -> str:
    """Mark the words of `text`, but not its spaces and punctuation, as a template's own."""
    return _WORD.sub(lambda word: SUPPLIED + word[1] + SUPPLIED if word[1] else word[0], text)
