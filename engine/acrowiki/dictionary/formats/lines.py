"""An entry on one line of text: `HSB - Harbour Safety Board`, `HSB: ...` or `Harbour Safety Board (HSB)`."""

import re
from typing import NamedTuple

from acrowiki.acronyms.glossary_text import explains_a_word, is_spelt_out
from acrowiki.acronyms.shape import is_a_word, looks_like_an_acronym
from acrowiki.acronyms.spelling import spells

_SEPARATOR = re.compile(r"\s*(?::(?!//)|=>?|→|->|—)\s*|\s+(?:-{1,3}|stands for)\s+|\s*–\s+|-\s+(?!\S+ - )|\t\s*|\s{2,}")
_LEADING_MARKS = re.compile(r"^(?:[\s:=→—–,.]|-+>?\s)+")
_BRACKETS = re.compile(r"([^()]+?)\s*\(([^()]+)\)")
_LONGEST_LINE = 300
MOST_WORDS_OF_A_NAME = 8


class Pair(NamedTuple):
    """An acronym and its long form, as one line gives them."""

    acronym: str
    long_form: str
    style: str
    """What sets the two apart. The entries of one list share it."""


def split_line(line: str, term: str = "") -> Pair | None:
    """`term` is the start of the line, if markup such as bold sets that apart."""
    line = line.strip()
    term = re.sub(r"(?: ?[:=—]| [-–])$", "", term)
    if pair := bracketed(line):
        return pair
    if term and line.startswith(term) and not _SEPARATOR.search(term):
        return _oriented(term, _LEADING_MARKS.sub("", line[len(term) :]), "marked")
    if separator := _SEPARATOR.search(line, 1, _LONGEST_LINE):
        return _oriented(line[: separator.start()], line[separator.end() :], separator[0].strip())
    for gap in ", ", " ", "-":
        first, _, rest = line.partition(gap)
        if looks_like_an_acronym(first) and spells(first, rest):
            return Pair(first, rest, "gap")
    return None


def has_a_separator(line: str) -> bool:
    return any(mark in line for mark in (":", "=", "- ", "–", "—"))


def is_plausible(pair: Pair) -> bool:
    """Whether the left side is an acronym, and not a term with its explanation."""
    acronym, long_form, _ = pair
    if is_a_word(acronym):
        return not explains_a_word(acronym, long_form)
    is_symbol = 1 < len(acronym) < 6 and acronym[0].isalpha() and 0 < len(long_form.split()) <= MOST_WORDS_OF_A_NAME
    return is_symbol or looks_like_an_acronym(acronym) or is_spelt_out(acronym, long_form)


def bracketed(text: str) -> Pair | None:
    """Of a text that starts with `Harbour Safety Board (HSB)`, or with `HSB (Harbour Safety Board)`."""
    brackets = _BRACKETS.match(text[:_LONGEST_LINE]) if "(" in text else None
    if not brackets or _SEPARATOR.search(brackets[1]):
        return None
    outer, inner = brackets.groups()
    if spells(outer, inner):
        return Pair(outer, inner, "brackets")
    outer = outer if spells(inner, outer) else outer.removeprefix("The ")
    return Pair(inner, outer, "brackets") if spells(inner, outer) else None


def of_a_term(term: str, text: str) -> tuple[str, str]:
    """The acronym and long form of a row, whose first cell may hold both and leave the text to explain them."""
    pair = bracketed(term)
    if pair and " " in pair.long_form and term.endswith(")"):
        return pair.acronym, pair.long_form
    return term, text


def _oriented(left: str, right: str, style: str) -> Pair:
    if looks_like_an_acronym(right) and spells(right, left):
        return Pair(right, left, style)
    return Pair(left, right, style)
