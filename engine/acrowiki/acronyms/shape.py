"""What can be an acronym, by its shape alone."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from acrowiki.acronyms.alignment import GREEK_NAME
from acrowiki.languages.folding import plain_spaces

Known = Mapping[str, Sequence[str]]
"""The long forms that a dictionary lists for each acronym."""

_ONE_WORD = re.compile(
    r"[^\W_](?:[^\W_]|[&/-](?=\w)|(?<=\d),(?=\d)|(?<=\d)['′](?=[\w-])|\(\w{1,3}\)){1,13}|(?:[^\W\d_]\.){2,8}"
)
_SECOND_WORD = re.compile(rf"\d{{1,4}}[A-Za-z]?|[A-Z][A-Z\d-]{{0,5}}|[α-ω]|{GREEK_NAME.pattern}")
_NUMERAL = re.compile(r"[IVX]+")
_NUMBER = re.compile(r"\d{3,}|(?<= )\d+")
_TYPESET = re.compile("[\ufb00-\ufb06]")
_HYPHENS = re.compile("[\u2010\u2011]")
_CONSONANTS = frozenset("bcdfghjklmnpqrstvwxz")
_LONGEST_ACRONYM = 24
_LONGEST = 20
_MOST_LETTERS_OF_A_WORD = 4


class Shape(Enum):
    """The less it looks like an acronym, the better its long form must fit."""

    CAPITALS = auto()
    """As "WHO" and "mRNA"."""
    MIXED = auto()
    """As "Ngn3", "Prl" and "Ang II"."""
    LOWER = auto()
    """As "bpm"."""
    LISTED = auto()
    """Only a dictionary makes it one."""


class Acronym(NamedTuple):
    text: str
    shape: Shape
    is_plural: bool

    @property
    def numbers(self) -> list[str]:
        """Those that its long form must have too. Without them, "(SM 2004)" is a citation and "(SM500)" a product."""
        return _NUMBER.findall(self.text)


class Definition(NamedTuple):
    """An acronym and the long form that a text gives it."""

    acronym: str
    """Without full stops or a plural s, unless a dictionary lists it with them."""
    long_form: str
    start: int
    """Of the acronym."""
    is_plural: bool


def as_typed(text: str) -> str:
    """Without a typesetter's ligatures, hyphens and spaces."""
    text = plain_spaces(text)
    if text.isascii():
        return text
    return _HYPHENS.sub("-", _TYPESET.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text))


def read_acronym(written: str, known: Known) -> Acronym | None:
    if written in known:
        return Acronym(written, _shape(written) or Shape.LISTED, is_plural=False)
    if len(written) > _LONGEST or written.isdigit() or written.count(" ") > 1:
        return None
    text = _without_stops(written)
    is_plural = text.endswith("s") and text not in known and (text[:-1] in known or _takes_a_plural(text[:-1]))
    if is_plural:
        text = text[:-1]
    if shape := _shape(text):
        return Acronym(text, shape, is_plural)
    if text in known:
        return Acronym(text, Shape.LISTED, is_plural)
    return None


@lru_cache(maxsize=1 << 14)
def _without_stops(written: str) -> str:
    text = as_typed(written)
    if _ONE_WORD.fullmatch(text):
        return text.replace(".", "")
    return text


def _takes_a_plural(text: str) -> bool:
    return len(text) > 1 and (text[-1].isupper() or text[-1].isdigit())


@lru_cache(maxsize=1 << 14)
def _shape(text: str) -> Shape | None:
    word, _, second = text.partition(" ")
    if not _ONE_WORD.fullmatch(word) or _NUMERAL.fullmatch(word):
        return None
    if second and not _SECOND_WORD.fullmatch(second):
        return None
    letters = [sign for sign in GREEK_NAME.sub("", word) if sign.isalpha()]
    capitals = sum(map(str.isupper, letters))
    if capitals > 1 and 2 * capitals >= len(letters) - 1:
        return Shape.CAPITALS
    if capitals > 1 and not word.istitle():  # "PubMed", but not "Jean-Paul"
        return Shape.MIXED
    if capitals and len(letters) <= _MOST_LETTERS_OF_A_WORD and len(word) > 1:
        return Shape.MIXED
    if text.isalpha() and text.islower() and len(text) <= _MOST_LETTERS_OF_A_WORD:
        return Shape.LOWER
    return None


@lru_cache(maxsize=1 << 10)
def looks_like_an_acronym(text: str) -> bool:
    capitals = sum(map(str.isupper, text))
    is_short = len(text) <= _LONGEST_ACRONYM and text.count(" ") < 3
    is_code = capitals == 1 and any(map(str.isdigit, text))
    return is_short and (capitals > 1 or is_code) and 2 * capitals >= sum(map(str.islower, text))


@lru_cache(maxsize=1 << 10)
def is_a_word(term: str) -> bool:
    """Whether the term is written as a word or has one in it, as "Backlog" and "API key" do, but not "Hz" or "K8s"."""
    words = (part for part in term.replace("-", " ").split() if len(part) > 2 and part[1:].islower())
    return any(word.isalpha() and not _CONSONANTS.issuperset(word.lower()) for word in words)
