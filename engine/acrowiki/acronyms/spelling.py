"""Whether words spell an acronym: Schwartz and Hearst's (2003) matching, with a price on each liberty that it takes.

A liberty is a letter from inside a word, or a word that gives no letter. The cheapest alignment counts, and a longer
acronym may spend more, since it fits less often by chance. The caller's `Grade` says which liberties it may take.
The prices were set on the Ab3P corpus.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum, auto
from functools import cache, lru_cache, partial
from math import inf
from typing import NamedTuple

from acrowiki.acronyms.shape import GREEK, with_greek_letters
from acrowiki.languages.folding import bare_letters, fold, without_accents
from acrowiki.languages.read import by_name, of_any_language
from acrowiki.languages.vocabulary import LANGUAGES, is_word
from acrowiki.languages.words import WORD

Listed = Callable[[str], Sequence[str]]
"""Gives a list of a language file's [definitions]."""


class Grade(IntEnum):
    """How closely words must spell an acronym. Each grade allows all that the later ones do."""

    LOOSE = auto()
    """A word may give no letter, and a letter may come from anywhere in a word: "placebo (PB)"."""
    STRICT = auto()
    """Every word but the small ones gives its initial, and a long one may give more: "electrocardiogram (ECG)"."""
    INITIALS = auto()
    """No capital comes from inside a word."""


class _Liberty(NamedTuple):
    """A way to differ from plain initials, with the strictest grade that allows it."""

    price: float
    grade: Grade


_FREE = _Liberty(0, Grade.INITIALS)
_NEVER = _Liberty(inf, Grade.LOOSE)

# A letter that is no initial.
_LISTED_ROOT = _Liberty(0, Grade.STRICT)  # Finanzamt (FA)
_SECOND_WORD = _Liberty(0.5, Grade.STRICT)  # rainfall (RF)
_SYLLABLE = _Liberty(0.5, Grade.STRICT)  # Mercado Común del Sur (MERCOSUR)
_RUN_ON = _Liberty(0.5, Grade.LOOSE)  # dexamethasone (DEX): a short acronym does so by chance
_SMALL_LETTER = _Liberty(0.75, Grade.STRICT)  # haemoglobin (Hb)
_LIKELY_ROOT = _Liberty(1.0, Grade.STRICT)  # electrocardiogram (ECG)
_INSIDE = _Liberty(1.0, Grade.LOOSE)  # placebo (PB)
_INSIDE_A_SHORT_WORD = _Liberty(2.0, Grade.LOOSE)
_WITHOUT_ITS_INITIAL = _Liberty(2.25, Grade.LOOSE)  # pancreatic duodenal homeobox (PDX)
_STRAY_VOWEL = _Liberty(3.25, Grade.LOOSE)
_MOVED_DIGIT = _Liberty(0.5, Grade.LOOSE)  # inositol trisphosphate (IP3)
_ABSENT_DIGIT = _Liberty(1.75, Grade.LOOSE)
_OUT_OF_ORDER = _Liberty(2.0, Grade.LOOSE)  # Coordinated Universal Time (UTC)

# A word, or a part of one, that gives no letter.
_IDLE_SMALL_WORD = _Liberty(0.25, Grade.INITIALS)
_IDLE_SIGN = _Liberty(0.25, Grade.STRICT)  # a number, or the s of "Crohn's"
_IDLE_LETTER = _Liberty(0.25, Grade.LOOSE)
_IDLE_PART = _Liberty(0.75, Grade.STRICT)
_IDLE_PREFIX = _Liberty(0.75, Grade.LOOSE)
_IDLE_LAST_PART = _Liberty(1.5, Grade.STRICT)
_IDLE_WORD = _Liberty(1.5, Grade.LOOSE)
_IDLE_LAST_NUMBER = _Liberty(2.0, Grade.STRICT)
_IDLE_LAST_WORD = _Liberty(2.0, Grade.LOOSE)
_IDLE_IN_A_CLAUSE = _Liberty(3.25, Grade.LOOSE)  # beside a small word: patients with severe disease (PD)

_PRICE_FOR_EACH_LETTER = 1.25
_HIGHEST_PRICE = 5.0
_SHORTEST_HALF = 3
_SHORT_WORD = 6
_COMPOUND = 9
"""Letters in a word that may well be two."""
_LONG_WORD = 12
_LONGEST_BY_CHANCE = 4
_LONGEST_PHRASE = 200
_VOWELS = "aeiou"
_JOINTS = ("", *"-‐‑–/'’")
_WORD_OR_AMPERSAND = re.compile(f"&|{WORD.pattern}")
_NEW_PART = re.compile(
    r"(?<=[a-z])(?=[A-Z]) | (?<=[A-Z])(?=[A-Z][a-z]{2}) | (?<=\d)(?=\D) | (?<=\D)(?=\d)"
    r"| (?<=[A-Za-z])(?=[α-ω]) | (?<=[α-ω])(?=[A-Za-z])",
    re.VERBOSE,
)
_REPEAT = re.compile(r"([A-Z])([2-4])")


class Part(NamedTuple):
    """A word, or what hyphens, digits and inner capitals cut one into."""

    letters: str
    is_small: bool
    is_capitals: bool
    starts_word: bool
    is_whole_word: bool


class _Letter(NamedTuple):
    letter: str
    is_lower: bool


class Speller:
    """Aligns acronyms with phrases, by the small words, roots and stand-ins of a language."""

    def __init__(self, listed: Listed) -> None:
        self._small = frozenset(fold(word).rstrip("'") for word in listed("small_words"))
        self._roots = tuple(listed("roots"))
        self._word_lists = [language for language in LANGUAGES if language in listed("compounds")]
        greek = [f"{name[0]} = {letter}" for name, letter in GREEK.items()]
        stand_ins = by_name([*map(fold, listed("stand_ins")), *greek])
        self._starts = {sign: (sign, *map(bare_letters, words)) for sign, words in stand_ins.items()}
        self._parts_of_chunk = lru_cache(maxsize=1 << 14)(self._cut)
        self._remembered_price = lru_cache(maxsize=1 << 15)(self._work_out_price)  # a corpus repeats its definitions

    def price(self, acronym: str, phrase: str, grade: Grade) -> float:
        """What the cheapest alignment costs. It is infinite if there is none that the acronym can afford."""
        may_be_shuffled = grade <= _OUT_OF_ORDER.grade and not phrase[:1].islower()
        if not may_be_shuffled and not self.has_first_letter(acronym, phrase):  # as for most
            return inf
        return self._remembered_price(acronym, phrase, grade)

    def has_first_letter(self, acronym: str, phrase: str) -> bool:
        """A quick test of whether the phrase could spell the acronym, by its first word."""
        own = _letters(acronym)
        opening = self._parts_of_chunk(phrase[:_LONGEST_PHRASE].partition(" ")[0])
        return not own or not opening or self._is_initial(own[0].letter, opening[0])

    def is_too_long(self, acronym: str, phrase: str) -> bool:
        """A quick test of whether the phrase has more words than could each give a letter, as in a strict fit."""
        most = max(map(len, _spellings(acronym)))
        if phrase.count(" ") < most:
            return False
        words = [part.letters for part in self.parts(phrase) if part.starts_word and not part.is_small]
        return len(words) - sum(map(str.isdigit, words)) > most

    def _work_out_price(self, acronym: str, phrase: str, grade: Grade) -> float:
        own = _letters(acronym)
        parts = self.parts(phrase) if len(phrase) <= _LONGEST_PHRASE else []
        if not own or not parts:
            return inf
        price = inf
        if self._is_initial(own[0].letter, parts[0]):
            price = min(self._align(_letters(spelling), parts, grade) for spelling in _spellings(acronym))
        if grade <= _OUT_OF_ORDER.grade and _is_shuffled(acronym, phrase, parts):
            price = min(price, _OUT_OF_ORDER.price)
        allowance = min(0.5 + _PRICE_FOR_EACH_LETTER * (len(own) - 1), _HIGHEST_PRICE)
        return price if price <= allowance else inf

    def is_spelt_by_every_word(self, acronym: str, phrase: str) -> bool:
        """Whether the phrase spells the acronym loosely, but each word that is not a small one gives its initial."""
        letters = iter(_letters(max(_spellings(acronym), key=len)))
        words = [part for part in self.parts(phrase) if part.starts_word and not part.is_small]
        in_order = all(any(self._is_initial(own.letter, word) for own in letters) for word in words)
        return in_order and self.price(acronym, phrase, Grade.LOOSE) < inf

    def begins(self, acronym: str, phrase: str) -> bool:
        """Whether the phrase spells a start of the acronym in that way, so that more words may spell all of it."""
        whole = max(_spellings(acronym), key=len)
        if any(self.is_spelt_by_every_word(whole[:count], phrase) for count in range(len(whole), 0, -1)):
            return True
        rest, _, last = phrase.rpartition(" ")
        return self.is_small(last) and self.begins(acronym, rest)

    def is_small(self, word: str) -> bool:
        return fold(word).rstrip("'") in self._small and not word[1:].isupper()

    def parts(self, phrase: str) -> list[Part]:
        parts: list[Part] = []
        for chunk in phrase.split():
            parts += self._parts_of_chunk(chunk)
        return parts

    def _cut(self, chunk: str) -> list[Part]:
        """The parts of the text between two spaces."""
        chunk = with_greek_letters(chunk.replace("\u00ad", ""))
        words: list[list[str]] = []
        end = 0
        for found in _WORD_OR_AMPERSAND.finditer(chunk):
            gap = chunk[end : found.start()]
            is_after_an_elision = bool(words) and gap in ("'", "’") and self.is_small(words[-1][-1])
            if not words or gap not in _JOINTS or is_after_an_elision:
                words.append([])
            words[-1] += _NEW_PART.split(found[0])
            end = found.end()
        return [
            Part(bare_letters(piece) or "&", self.is_small(piece), piece.isupper(), not number, len(word) == 1)
            for word in words
            for number, piece in enumerate(word)
        ]

    def _is_initial(self, letter: str, part: Part) -> bool:
        return part.letters.startswith(self._starts.get(letter, letter))

    def _align(self, own: Sequence[_Letter], parts: Sequence[Part], grade: Grade) -> float:
        if [part.letters[0] for part in parts] == [letter for letter, _ in own]:  # as most do
            return 0
        written = iter("".join([part.letters for part in parts]))
        if not all(letter in written for letter, _ in own if letter.isalpha() and letter not in self._starts):
            return inf
        idle = [_price(liberty, grade) for liberty in _idle_liberties(parts)]

        @cache
        def from_part(done: int, number: int) -> float:
            """The price of the rest, when this many letters and parts are behind."""
            if done == len(own):
                has_a_tail = sum(part.is_whole_word for part in parts[number:]) > 1
                is_dated = parts[-1].letters.isdigit()  # "Clean Air Act of 1963"
                return inf if has_a_tail and not is_dated else sum(idle[number:])
            letter = own[done].letter
            best = inf
            if done and letter.isdigit():
                best = _price(self._skipped_digit(letter, done, parts), grade) + from_part(done + 1, number)
            if number == len(parts):
                return best
            part = parts[number]
            if done and idle[number] < inf:
                best = min(best, idle[number] + from_part(done, number + 1))
            if self._is_initial(letter, part):
                return min(best, within_part(done + 1, number, 1))
            place = part.letters.find(letter)
            may_lose_its_initial = done > 1 and idle[number] < _IDLE_IN_A_CLAUSE.price and not part.is_small
            if may_lose_its_initial and place > 0 and letter not in _VOWELS:
                best = min(best, _price(_WITHOUT_ITS_INITIAL, grade) + within_part(done + 1, number, place + 1))
            return best

        @cache
        def within_part(done: int, number: int, behind: int) -> float:
            """Likewise, when this part has given a letter, and so many of its own are behind."""
            best = from_part(done, number + 1)
            if done == len(own):
                return best
            for place in range(behind, len(parts[number].letters)):
                if parts[number].letters[place] == own[done].letter:
                    liberty = self._inner_letter(own[done], parts[number], place, place == behind, len(own))
                    best = min(best, _price(liberty, grade) + within_part(done + 1, number, place + 1))
            return best

        return from_part(0, 0)

    def _skipped_digit(self, digit: str, letters_before: int, parts: Sequence[Part]) -> _Liberty:
        if any(self._is_initial(digit, part) for part in parts if not part.is_small):
            return _MOVED_DIGIT
        is_a_plural = len(parts) == 1 and parts[0].letters.endswith("s")
        if is_a_plural or (letters_before == 1 and len(parts[0].letters) < _COMPOUND):
            return _NEVER  # it numbers a thing, as in "the router (R1)" and "interleukins (IL-2)"
        return _ABSENT_DIGIT

    def _inner_letter(self, own: _Letter, part: Part, place: int, follows_on: bool, length: int) -> _Liberty:
        word = part.letters
        if part.is_capitals or (follows_on and (own.is_lower or word.isdigit())):
            return _FREE
        if own.is_lower:
            return _SMALL_LETTER
        if place > 2 and word.startswith(self._roots, place):
            return _LISTED_ROOT
        if follows_on and length > _LONGEST_BY_CHANCE:
            return _SYLLABLE
        if part.is_small:
            return _NEVER
        if follows_on:
            return _RUN_ON
        if self._are_words(word[:place], word[place:]):
            return _SECOND_WORD
        is_inside_a_syllable = own.letter in _VOWELS and word[place - 1] not in _VOWELS + "y"
        if is_inside_a_syllable:
            return _STRAY_VOWEL if len(word) < _LONG_WORD else _INSIDE
        if len(word) >= _COMPOUND and 2 < place < len(word) - 3:
            return _LIKELY_ROOT
        return _INSIDE_A_SHORT_WORD if len(word) < _SHORT_WORD else _INSIDE

    def _are_words(self, first: str, second: str) -> bool:
        if min(len(first), len(second)) < _SHORTEST_HALF:
            return False
        return any(is_word(second, language) and is_word(first, language) for language in self._word_lists)


def _price(liberty: _Liberty, grade: Grade) -> float:
    return liberty.price if liberty.grade >= grade else inf


@lru_cache(maxsize=1 << 10)
def _letters(acronym: str) -> tuple[_Letter, ...]:
    signs = with_greek_letters(acronym)
    return tuple(_Letter(letter, sign.islower()) for sign in signs for letter in bare_letters(sign))


@lru_cache(maxsize=1 << 10)
def _spellings(acronym: str) -> frozenset[str]:
    """The acronym, and what it is with its repeats written out: W3C is WWWC."""
    return frozenset([acronym, _REPEAT.sub(lambda found: found[1] * int(found[2]), acronym)])


def _is_shuffled(acronym: str, phrase: str, parts: Sequence[Part]) -> bool:
    """Whether three or more capitals are the initials of a name, which starts with a capital, in any order."""
    if len(acronym) < 3 or phrase[0].islower() or parts[0].is_small or parts[-1].is_small:
        return False
    initials = "".join(part.letters[0] for part in parts if not part.is_small)
    return sorted(initials.upper()) == sorted(without_accents(acronym))


def _idle_liberties(parts: Sequence[Part]) -> Iterator[_Liberty]:
    """For each part, the liberty of its giving no letter."""
    for number, part in enumerate(parts):
        is_last = number + 1 == len(parts)
        neighbours = parts[max(number - 1, 0) : number + 2]
        if part.is_small:
            yield _NEVER if is_last and part.is_whole_word else _IDLE_SMALL_WORD
        elif is_last and part.is_whole_word:
            is_in_a_clause = neighbours[0].is_small and neighbours[0].is_whole_word
            if part.letters.isdigit():
                yield _IDLE_LAST_NUMBER
            else:
                yield _IDLE_IN_A_CLAUSE if is_in_a_clause else _IDLE_LAST_WORD
        elif part.letters.isdigit():
            yield _IDLE_SIGN
        elif len(part.letters) == 1:
            yield _IDLE_LETTER if part.starts_word else _IDLE_SIGN
        elif not part.starts_word:
            yield _IDLE_LAST_PART if is_last else _IDLE_PART
        elif not part.is_whole_word:
            yield _IDLE_PREFIX
        elif any(other.is_small and other.is_whole_word for other in neighbours):
            yield _IDLE_IN_A_CLAUSE
        else:
            yield _IDLE_WORD


@cache
def any_language_speller() -> Speller:
    """The speller for text whose language is not known, such as a glossary's."""
    return Speller(partial(of_any_language, "definitions"))


@lru_cache(maxsize=1 << 12)
def spells(acronym: str, text: str, grade: Grade = Grade.STRICT) -> bool:
    """Whether a text in any language spells the acronym. An acronym does not spell itself."""
    return bare_letters(acronym) != bare_letters(text) and any_language_speller().price(acronym, text, grade) < inf


def abbreviates(acronym: str, text: str) -> bool:
    """Whether the text has the acronym's letters anywhere, in order. That is far less than to spell it."""
    letters = iter(bare_letters(text))
    return all(letter in letters for letter in bare_letters(acronym) if letter.isalpha())
