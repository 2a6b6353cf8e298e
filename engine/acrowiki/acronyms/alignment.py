"""How loosely words spell an acronym, where `initials` finds that they do not spell it strictly.

Each liberty has a price: a letter from inside a word, a word that gives no letter. The cheapest alignment counts, and a
longer acronym may spend more, since it fits less often by chance. The prices were set on the Ab3P corpus.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

from acrowiki.languages.folding import bare_letters, fold

_GREEK = {"alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "kappa": "κ"}
GREEK_NAME = re.compile(f"(?<![a-z])(?:{'|'.join(_GREEK)})(?![a-z])")
_PART = re.compile(r"&|\d+|[α-ω]|[A-Z]+(?=[A-Z][a-z]{2})|[A-Z]*+(?:[^\W\d_A-Zα-ω]|[\u0300-\u036f])+|[A-Z]+")
_REPEAT = re.compile(r"([A-Z])([2-4])")
_VOWELS = "aeiou"
_LONG_WORD = 12
_COMPOUND = 9
_SHORT_WORD = 6

_RUN_ON = 0.5
"""The letter after the one before, as in "dexamethasone (DEX)"."""
_INSIDE = 1.0
"""One that could start a root, as in "downlink (DL)"."""
_INSIDE_A_SHORT_WORD = 2.0
_WITHOUT_ITS_INITIAL = 2.25
"""A consonant of a word whose initial is not used, as in "pancreatic duodenal homeobox (PDX)"."""
_STRAY_VOWEL = 3.25
_SMALL_LETTER = 0.75
_MOVED_DIGIT = 0.5
"""As in "inositol trisphosphate (IP3)"."""
_ABSENT_DIGIT = 1.75
_SMALL_FIRST_WORD = 1.75
"""As in "in vitro fertilisation (IVF)"."""
_IDLE_SMALL_WORD = 0.25
_IDLE_PART = 0.75
_IDLE_WORD = 1.5
_IDLE_LAST_WORD = 2.0
_IDLE_IN_A_CLAUSE = 3.25
"""Beside a small word, it is more often the sentence than the name: "patients with severe disease (PSD)"."""
_OUT_OF_ORDER = 2.0
_FEWEST_OUT_OF_ORDER = 3
_FOR_EACH_LETTER = 1.25
_MOST = 5.0


class _Part(NamedTuple):
    """A word, or what hyphens, digits and inner capitals cut one into."""

    letters: str
    is_small: bool
    is_alone: bool
    is_capitals: bool


class _Letter(NamedTuple):
    letter: str
    is_lower: bool


def allowance(acronym: str) -> float:
    """What an alignment of this acronym may cost."""
    return min(0.5 + _FOR_EACH_LETTER * (len(_letters(acronym)) - 1), _MOST)


class Aligner:
    """`stand_ins` has, for a letter or a digit, the starts of the words that it can stand for: "ex" for X."""

    def __init__(self, small_words: Iterable[str], stand_ins: Mapping[str, Sequence[str]]) -> None:
        self._small = frozenset(fold(word).rstrip("'") for word in small_words)
        self._stand_ins = {fold(sign): tuple(map(bare_letters, words)) for sign, words in stand_ins.items()}
        self._parts_of_word = lru_cache(maxsize=1 << 14)(self._cut_word)

    def is_small(self, word: str) -> bool:
        return fold(word) in self._small and not word[1:].isupper()

    def can_start(self, acronym: str, text: str) -> bool:
        """A quick test of the first letter."""
        return self._is_initial(_letters(acronym)[0].letter, bare_letters(_with_greek(text[:_LONG_WORD])))

    def cost(self, acronym: str, phrase: str, may_skip_words: bool = True) -> float:
        """Of the cheapest alignment, which is infinite if there is none."""
        parts = self._parts(phrase)
        if not parts or (parts[0].is_small and len(parts[0].letters) == 1):
            return inf
        idle = list(_idle_costs(parts, may_skip_words))
        spellings = {acronym, _REPEAT.sub(_repeated, acronym)}  # W3C is WWWC
        cost = min(self._align(_letters(spelling), parts, idle) for spelling in spellings)
        if not parts[0].is_small:
            return cost
        if cost > _RUN_ON:  # a preposition is mostly the sentence's, so the rest must fit well
            return inf
        return cost + _SMALL_FIRST_WORD

    def is_by_initials(self, acronym: str, phrase: str) -> bool:
        """Whether the only liberty is that small words give no letter."""
        parts = self._parts(phrase)
        if sum(len(part.letters) if part.is_capitals else 1 for part in parts) < sum(map(str.isupper, acronym)):
            return False
        small_words = sum(part.is_small for part in parts)
        return self.cost(acronym, phrase, may_skip_words=False) <= _IDLE_SMALL_WORD * small_words

    def shuffled_cost(self, acronym: str, phrase: str) -> float:
        """Of initials in another order, as in "Coordinated Universal Time (UTC)"."""
        own = sorted(own.letter for own in _letters(acronym))
        if len(own) < _FEWEST_OUT_OF_ORDER or bare_letters(phrase[0]) not in own:
            return inf
        parts = self._parts(phrase)
        initials = [part.letters[0] for part in parts if not part.is_small]
        if sorted(initials) != own or parts[0].is_small or parts[-1].is_small:
            return inf
        return _OUT_OF_ORDER

    def _parts(self, phrase: str) -> list[_Part]:
        parts: list[_Part] = []
        for word in _with_greek(phrase).split():
            parts += self._parts_of_word(word, not parts)
        return parts

    def _cut_word(self, word: str, is_first: bool) -> list[_Part]:
        parts = []
        pieces = _PART.findall(word)
        for number, piece in enumerate(pieces):
            is_prefix = is_first and number == 0 and len(pieces) > 1  # "in-flight" can start a long form
            is_small = self.is_small(piece) and not is_prefix
            parts.append(_Part(bare_letters(piece) or "&", is_small, len(pieces) == 1, piece.isupper()))
        return parts

    def _is_initial(self, letter: str, word: str) -> bool:
        return word.startswith(letter) or word.startswith(self._stand_ins.get(letter, ()))

    def _absent_digit_cost(self, digit: str, letters_before: int, parts: Sequence[_Part]) -> float:
        if any(self._is_initial(digit, part.letters) for part in parts if not part.is_small):
            return _MOVED_DIGIT
        if letters_before == 1 and len(parts[0].letters) < _COMPOUND:
            return inf  # it numbers a thing, as in "the router (R1)"
        return _ABSENT_DIGIT

    def _align(self, own: Sequence[_Letter], parts: Sequence[_Part], idle: Sequence[float]) -> float:
        @cache
        def from_part(done: int, number: int) -> float:
            """The cost of the rest, when this many letters and parts are behind."""
            if done == len(own):
                is_a_tail = sum(part.is_alone for part in parts[number:]) > 1
                return inf if is_a_tail else sum(idle[number:])
            best = inf
            if done and own[done].letter.isdigit():
                best = self._absent_digit_cost(own[done].letter, done, parts) + from_part(done + 1, number)
            if number == len(parts):
                return best
            if done:
                best = min(best, idle[number] + from_part(done, number + 1))
            if self._is_initial(own[done].letter, parts[number].letters):
                best = min(best, within_part(done + 1, number, 1))
            elif done > 1 and idle[number] < _IDLE_IN_A_CLAUSE and not parts[number].is_small:
                found = parts[number].letters.find(own[done].letter)
                if found > 0 and own[done].letter not in _VOWELS:
                    best = min(best, _WITHOUT_ITS_INITIAL + within_part(done + 1, number, found + 1))
            return best

        @cache
        def within_part(done: int, number: int, place: int) -> float:
            best = from_part(done, number + 1)
            if done == len(own) or parts[number].is_small:
                return best
            part = parts[number]
            for found in range(place, len(part.letters)):
                if part.letters[found] == own[done].letter:
                    price = _inside_cost(own[done], part, found, follows_on=found == place)
                    best = min(best, price + within_part(done + 1, number, found + 1))
            return best

        return from_part(0, 0)


def _repeated(found: re.Match[str]) -> str:
    return found[1] * int(found[2])


def _with_greek(text: str) -> str:
    return GREEK_NAME.sub(lambda name: _GREEK[name[0]], text)


@lru_cache(maxsize=1024)
def _letters(acronym: str) -> tuple[_Letter, ...]:
    return tuple(_Letter(letter, sign.islower()) for sign in _with_greek(acronym) for letter in bare_letters(sign))


def _inside_cost(own: _Letter, part: _Part, place: int, follows_on: bool) -> float:
    word = part.letters
    if follows_on and (own.is_lower or part.is_capitals or word.isdigit()):
        return 0
    if own.is_lower:
        return _SMALL_LETTER
    if follows_on:
        return _RUN_ON
    if own.letter in _VOWELS and len(word) < _LONG_WORD and word[place - 1] not in _VOWELS:
        return _STRAY_VOWEL
    if len(word) < _SHORT_WORD:
        return _INSIDE_A_SHORT_WORD
    return _INSIDE


def _idle_costs(parts: Sequence[_Part], may_skip_words: bool) -> Iterator[float]:
    """For each part, the price of its giving no letter."""
    for number, part in enumerate(parts):
        is_last = number + 1 == len(parts)
        if part.is_small and is_last and part.is_alone:
            yield inf
        elif part.is_small:
            yield _IDLE_SMALL_WORD
        elif len(part.letters) == 1 or part.letters.isdigit():
            yield _IDLE_LAST_WORD if is_last and part.is_alone else _IDLE_SMALL_WORD
        elif not part.is_alone:
            yield _IDLE_WORD if is_last else _IDLE_PART
        elif not may_skip_words:
            yield inf
        elif any(other.is_small and other.is_alone for other in parts[max(number - 1, 0) : number + 2]):
            yield _IDLE_IN_A_CLAUSE
        else:
            yield _IDLE_LAST_WORD if is_last else _IDLE_WORD
