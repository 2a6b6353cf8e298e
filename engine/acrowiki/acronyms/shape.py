"""Whether a term is an acronym, as far as its shape shows. `ordinary_words` knows those that only look like one."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from acrowiki.languages.folding import plain_spaces
from acrowiki.languages.words import WORD

Known = Mapping[str, Sequence[str]]
"""The long forms that a dictionary lists for each acronym."""

GREEK = {"alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "kappa": "κ"}
_GREEK_NAME = re.compile(f"(?<![a-z])(?:{'|'.join(GREEK)})(?![a-z])")
_IN_A_DEFINITION = re.compile(
    rf"(?=[^\W_]\S{{1,13}}(?: |\Z))(?:{WORD.pattern}|[&/-](?=\w)|(?<=\d)(?:,(?=\d)|['′](?=[\w-]))|\(\w{{1,3}}\))++"
    r"(?: (?:\d{1,4}[A-Za-z]?|[A-Z][A-Z\d-]{0,5}|[α-ω]))?"
)
"""One word with its signs, and perhaps a number or a code: "IL-2", "3'-UTR", "Ang II"."""
_DOTTED = re.compile(r"(?:[^\W\d_]\.){2,8}")
_PLAIN_CAPITALS = re.compile(
    r"""(?:[A-Z]{1,8}-){1,3}[A-Z]{1,8}                # RT-PCR
    | \d?[A-ZÀ-Ý][A-ZÀ-Ý\d]{0,6}(?:&[A-Z]{1,2}|v\d)?  # CCSDS, 3PAO, W3C, POA&M, IPv6
    | [A-ZÀ-Ý]{8,10} | I/O                            # EUROSTAT
    | (?:[a-z]|[A-Z][a-z]{1,2})[A-Z]{1,5}             # cFE, SaaS, FedRAMP
    """,
    re.VERBOSE,
)
_CODE = re.compile(
    r"""X{0,3}(?:I{1,3}|I[VX]|VI{0,3}|X)                           # a numeral
    | .*\d\d.* | [A-Z]{1,2}\d | 0X.* | \d[KMGT]B | \d[AP]M         # a code or an amount
    | ([ABNZ])\1+ | X+Y*Z* | .*YY.* | AAAA.* | (?:DD|HH|MM|SS)+    # a place to fill in
    """,
    re.VERBOSE,
)
_NUMBER = re.compile(r"\d{3,}|(?<= )\d+")
_TYPESET = re.compile("[\ufb00-\ufb06]")
_HYPHENS = re.compile("[\u2010\u2011]")
_CONSONANTS = frozenset("bcdfghjklmnpqrstvwxz")
LONGEST_ACRONYM = 24
_MOST_LETTERS_OF_A_WORD = 4


class Shape(IntEnum):
    """How much a term looks like an acronym, from least to most."""

    NONE = auto()
    """Only a dictionary makes it one."""
    LOWER = auto()
    """As "bpm"."""
    CAPITALISED = auto()
    """As "Prl" and "Ngn3"."""
    MIXED = auto()
    """As "PubMed"."""
    CAPITALS = auto()
    """As "CD4" and "TCP/IP", which may also be a code or two names."""
    PLAIN = auto()
    """As "WHO" and "mRNA". It is taken for an acronym with no definition and no dictionary."""


class Acronym(NamedTuple):
    """An acronym that was read from a text."""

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
    brackets: str = ""
    """The pair that sets one of the two apart from the other: "()" or "[]". Other definitions have none."""
    is_acronym_first: bool = False
    """Whether those brackets hold the long form, and not the acronym."""


@lru_cache(maxsize=1 << 14)
def shape_of(term: str) -> Shape:
    """Grade a term by its capitals and its length."""
    if len(term) > LONGEST_ACRONYM or term.count(" ") > 2:
        return Shape.NONE
    letters = [sign for sign in _GREEK_NAME.sub("", term) if sign.isalpha()]
    capitals = sum(map(str.isupper, letters))
    small_letters = len(letters) - capitals
    if capitals > 1 and small_letters <= capitals + 1:
        is_plain = _PLAIN_CAPITALS.fullmatch(term) and not _CODE.fullmatch(term)
        return Shape.PLAIN if is_plain else Shape.CAPITALS
    if capitals > 1 and small_letters < 3 * capitals and not term.istitle():  # not "LongForm", nor "Jean-Paul"
        return Shape.MIXED
    if len(letters) > _MOST_LETTERS_OF_A_WORD or len(term) < 2:
        return Shape.NONE
    if capitals:
        return Shape.CAPITALISED
    return Shape.LOWER if term.isalpha() and term.islower() else Shape.NONE


def looks_like_an_acronym(term: str) -> bool:
    """Whether it has several capitals, or one with a digit, as "K8s" has."""
    shape = shape_of(term)
    return shape >= Shape.MIXED or (shape is Shape.CAPITALISED and any(map(str.isdigit, term)))


@lru_cache(maxsize=1 << 10)
def is_a_word(term: str) -> bool:
    """Whether the term is written as a word or has one in it, as "Backlog" and "API key" do, but not "Hz" or "K8s"."""
    words = (part for part in term.replace("-", " ").split() if len(part) > 2 and part[1:].islower())
    return any(word.isalpha() and not _CONSONANTS.issuperset(word.lower()) for word in words)


def read_acronym(written: str, known: Known) -> Acronym | None:
    """What a definition writes for its acronym, without full stops or a last s or 's. None if it can be none."""
    if written in known:
        return Acronym(written, _shape_in_a_definition(written), is_plural=False)
    if len(written) > LONGEST_ACRONYM:
        return None
    text = _bare(written)
    return _read_bare(text, text in known, text[:-1] in known)


@lru_cache(maxsize=1 << 14)
def _read_bare(text: str, is_listed: bool, is_listed_in_the_singular: bool) -> Acronym | None:
    takes_a_plural = is_listed_in_the_singular or (len(text) > 2 and (text[-2].isupper() or text[-2].isdigit()))
    is_plural = text.endswith("s") and not is_listed and takes_a_plural
    if is_plural:
        text = text[:-1]
        is_listed = is_listed_in_the_singular
    shape = _shape_in_a_definition(text)
    if shape is Shape.NONE and not is_listed:
        return None
    return Acronym(text, shape, is_plural)


@lru_cache(maxsize=1 << 14)
def _bare(written: str) -> str:
    text = as_typed(written).removesuffix("'s").removesuffix("’s")
    return text.replace(".", "") if _DOTTED.fullmatch(text) else text


@lru_cache(maxsize=1 << 14)
def _shape_in_a_definition(text: str) -> Shape:
    first_word = text.partition(" ")[0]
    is_a_numeral = not first_word.strip("IVX")
    if is_a_numeral or not _IN_A_DEFINITION.fullmatch(with_greek_letters(text)):
        return Shape.NONE
    shape = shape_of(first_word)
    return Shape.NONE if shape is Shape.LOWER and first_word != text else shape


def with_greek_letters(text: str) -> str:
    """The text with "α" for "alpha", and so on."""
    return _GREEK_NAME.sub(lambda name: GREEK[name[0]], text)


def as_typed(text: str) -> str:
    """The text without a typesetter's ligatures, hyphens and spaces."""
    text = plain_spaces(text)
    if text.isascii():
        return text
    return _HYPHENS.sub("-", _TYPESET.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text))
