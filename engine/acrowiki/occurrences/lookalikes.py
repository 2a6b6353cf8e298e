"""Finding the words of a text that are acronyms by their shape alone, though no dictionary lists them."""

import re
from collections.abc import Iterator
from itertools import takewhile
from string import digits

from acrowiki.acronyms.ordinary_words import TextWords, can_be_spoken, is_common, is_long_word, listed_words
from acrowiki.acronyms.shape import Shape, shape_of
from acrowiki.acronyms.spelling import abbreviates
from acrowiki.languages.folding import bare_letters, without_accents
from acrowiki.languages.vocabulary import is_small_word
from acrowiki.languages.words import WORD, plain_words
from acrowiki.occurrences.definitions.long_forms import QUOTES
from acrowiki.occurrences.find_acronyms import Spot
from acrowiki.occurrences.surroundings import word_after, words_before

_WITH_CAPITALS = re.compile(
    r"(?<![\w&#%])(?<!\d[.-])((?:[A-Z]+-)+[A-Z]+|I/O|(?=\w{0,3}[A-ZÀ-Ý][\w&])[\w&]+?)s?(?![\w&])"
)
_FIRST_NAME = re.compile(r"\b([A-ZÀ-Ý][a-zà-ÿ]+) \Z")
_NEXT_AUTHOR = re.compile(r",? et al\b|, [A-ZÀ-Ý][a-zà-ÿ]+ [A-Z]{1,2}[,.]")
_CLAUSE_END = re.compile(r"[.;:()\t]")
_SENTENCE_END = re.compile(r"[.;\t]|\n\n")
_MOST_WORDS_BETWEEN = 2
_QUOTED = frozenset(['""', "''", "‘’", "“”"])
_NAME_OF_A_PROGRAM = re.compile(r"[A-Z][a-z]+[A-Z]{2}")
"""As "PyPI" and "MsgID"."""
_SIZE = re.compile(r"[KMGT]i?B")
_DESCRIBED = re.compile(r"(?: [A-Z]|, [A-Z/]+)? *\t[^\t\n]*[^\W\d_]{4}")
"""A next cell that has a word."""
_REACH = 80
_SHORTEST_INTRODUCED = 3
_SHORTEST_SHOUTED = 4
_LONG_WORDS_IN_A_SHOUT = 2
_SHORTEST_NAME = 5
_WORDS_OF_A_TITLE = 3


def lookalikes(text: str) -> Iterator[Spot]:
    """The words of the text that plainly have an acronym's shape, and are no ordinary words, codes or names."""
    words = TextWords(text)
    spots = []
    settled = set()
    for found in _WITH_CAPITALS.finditer(text):
        spot = Spot(found[1], *found.span())
        if not _has_the_shape(spot.acronym, words):
            continue
        before = text[max(spot.start - _REACH, 0) : spot.start]
        after = text[spot.end : spot.end + _REACH]
        if (
            _is_an_identifier(spot.acronym, before, after)
            or _is_introduced(spot.acronym, before, after, words)
            or _follows_its_words(spot.acronym, before)
        ):
            settled.add(spot.acronym)
        elif not (
            _is_a_code(spot.acronym, before, after)
            or _is_shouted(spot.acronym, before, after, words)
            or _names_a_person(spot.acronym, before, after, words)
        ):
            spots.append(spot)
    return (spot for spot in spots if spot.acronym not in settled)


def _has_the_shape(term: str, words: TextWords) -> bool:
    if _NAME_OF_A_PROGRAM.fullmatch(term):
        return False
    is_numbered = term[-1].isdigit() and term.rstrip(digits).lower() in listed_words("series")  # "PEP8"
    parts = [part for part in term.split("-") if shape_of(part) is Shape.PLAIN]
    return shape_of(term) is Shape.PLAIN and not is_numbered and not all(map(words.has, parts))


def _is_an_identifier(term: str, before: str, after: str) -> bool:
    """As in "the table PORTLOG" and "the NOWAIT flag". The word is then one everywhere in its text."""
    if before.endswith(" (") and after.startswith(")") and len(term) >= _SHORTEST_NAME:  # "the tide table (TIDLG)"
        beside = WORD.findall(before.lower())[-_WORDS_OF_A_TITLE:]
        return not listed_words("beside_identifiers").isdisjoint(beside)
    if len(term) <= _SHORTEST_NAME:
        return False
    earlier, last = words_before(before.rstrip(QUOTES) + " ")
    beside = [last, word_after(after).lower()]
    if before.rstrip().endswith(("«", "“", '"')):  # la table SAS « PORTLOG »
        beside.append(earlier)
    return not listed_words("beside_identifiers").isdisjoint(beside)


def _is_introduced(term: str, before: str, after: str, words: TextWords) -> bool:
    """Whether brackets join it to words that have its letters, but fit too loosely to define: "Table Service (TBL)"."""
    if len(term) < _SHORTEST_INTRODUCED:
        return False
    phrases = []
    if before.endswith("(") and after.startswith(")"):
        clause = _CLAUSE_END.split(before[:-1])[-1].split()[-2 * len(term) :]
        if clause and words.is_in_the_language(clause[-1]):  # and so is no author, before an employer
            phrases = [" ".join(clause[first:]) for first in range(len(clause))]
    elif after.startswith(" ("):
        phrases = [after[2:].partition(")")[0]]
    return any(_has_the_letters(term, phrase) for phrase in phrases if term not in phrase)


def _follows_its_words(term: str, before: str) -> bool:
    """Whether its sentence has just given words with these initials: "the Tide Board (once the TB)".

    Two letters fit too often by chance, unless the words have capitals.
    """
    sentence = _SENTENCE_END.split(before)[-1]
    every_word = [word for word in WORD.findall(sentence) if not word.isupper()]
    telling_words = [word for word in every_word if not is_small_word(word)]
    for words in every_word[-len(term) :], telling_words[-len(term) - _MOST_WORDS_BETWEEN :]:
        initials = without_accents("".join(word[0] for word in words))
        if term in initials or (len(term) >= _SHORTEST_INTRODUCED and term in initials.upper()):
            return True
    return False


def _has_the_letters(term: str, phrase: str) -> bool:
    """Whether the first word has them all, or most are initials of a phrase that is no longer than it need be."""
    letters = bare_letters(term)
    words = plain_words(phrase)
    if not words or words[0][0] not in letters:
        return False
    if words[0][0] == letters[0] and abbreviates(term, words[0]):
        return True
    initials = [word[0] for word in words if not is_small_word(word)]
    is_tight = abbreviates(term, phrase) or set(initials) <= set(letters)
    return is_tight and 2 * len(set(initials).intersection(letters)) > len(set(letters))


def _is_a_code(term: str, before: str, after: str) -> bool:
    """Whether it fills a cell that the next explains, is a long word that starts a cell, or is the unit in "8 GB"."""
    if before[-1:] + after[:1] in _QUOTED and after[1:].lstrip().startswith((":", "=")):  # a value, with its meaning
        return True
    before = before.rstrip(" \u00a0")
    if _SIZE.fullmatch(term) and before[-1:].isdigit():
        return True
    if is_long_word(term) and before.endswith("\t"):
        return True
    return (not before or before.endswith(("\t", "\n"))) and bool(_DESCRIBED.match(after))


def _is_shouted(term: str, before: str, after: str, words: TextWords) -> bool:
    """Whether it is a word among three in capitals, as in "IT IS GONE", or its line has several long ones."""
    line = before.rpartition("\n")[2] + " " + after.partition("\n")[0]
    long_words = [word for word in WORD.findall(line) if word.isupper() and is_long_word(word)]
    if sum(map(words.is_in_the_language, long_words)) >= _LONG_WORDS_IN_A_SHOUT:
        return True
    earlier = takewhile(str.isupper, reversed(before.split()))
    later = takewhile(str.isupper, after.lstrip(".,").split())
    return len(term) >= _SHORTEST_SHOUTED and len([*earlier, *later]) > 1 and words.is_in_the_language(term)


def _names_a_person(term: str, before: str, after: str, words: TextWords) -> bool:
    """As in "Lee JR, et al.", and in "Anne LEROUX", since other languages than English write a surname so."""
    name = _FIRST_NAME.search(before)
    if not name or is_common(name[1]):
        return False
    if len(term) == 2:
        return bool(_NEXT_AUTHOR.match(after))
    return is_long_word(term) or (len(term) >= _SHORTEST_NAME and can_be_spoken(term) and words.language != "en")
