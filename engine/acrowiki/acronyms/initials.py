"""Whether words spell an acronym.

This is Schwartz and Hearst's (2003) matching, made stricter: every word but the small ones gives its initial, and a
letter comes from inside a word only where there is a sign that it was meant to.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from acrowiki.languages.folding import bare_letters, fold

_WORD = r"[^\W_](?:[^\W_]|[\u0300-\u036f]|['’](?=s\b)|[-‐‑–/'’](?=\w))*+"
_ELIDED = "d", "l", "qu"
"""Words of their own in any language, as in "Côte d'Ivoire". Small words such as "dell'" add to them."""
_PARTS = r"[-‐‑–/'’]|(?<=[a-z])(?=[A-Z])"
_COMPOUND = 9
"""Letters in a word that may well be two, as "electrocardiogram" is."""
_MOST_GUESSED = 2


class Word(NamedTuple):
    start: int
    end: int
    parts: tuple[str, ...]
    """Its bare letters, cut at hyphens, inner capitals and listed roots."""
    is_small: bool
    is_acronym: bool


class Initials:
    """`roots` are words that may give a letter from inside a compound, as "amt" does in "Finanzamt"."""

    def __init__(self, small_words: Iterable[str], roots: Sequence[str]) -> None:
        self._small = frozenset(map(fold, small_words))
        elided = {*_ELIDED, *(word[:-1] for word in self._small if word.endswith("'"))}
        either_case = "|".join(re.escape(form) for word in sorted(elided) for form in (word, word.capitalize()))
        self._word = re.compile(rf"&|(?<!\w)(?:{either_case})['’](?=\w)|{_WORD}")
        before_a_root = rf"|(?<=\w{{3}})(?={'|'.join(map(re.escape, roots))})" if roots else ""
        self._parts = re.compile(_PARTS + before_a_root)
        self._describe = lru_cache(maxsize=1 << 14)(self._describe_anew)

    def words(self, text: str, start: int = 0, end: int | None = None) -> list[Word]:
        words = []
        for found in self._word.finditer(text, start, len(text) if end is None else end):
            parts, is_small, is_acronym = self._describe(found[0])
            words.append(Word(found.start(), found.end(), parts, is_small, is_acronym))
        return words

    def _describe_anew(self, word: str) -> tuple[tuple[str, ...], bool, bool]:
        """The last three fields of a `Word`."""
        parts = tuple(filter(None, map(bare_letters, self._parts.split(word))))
        is_small = fold(word) in self._small and not word[1:].isupper()
        return parts or ("&",), is_small, word.isupper()

    def spells(self, acronym: str, long_form: str) -> bool:
        return guessed_letters(acronym, self.words(long_form)) is not None


def guessed_letters(acronym: str, words: Sequence[Word]) -> int | None:
    """The fewest capitals that must come from inside these words to spell the acronym. None if they cannot."""
    own = [(letter, written.islower()) for written in acronym for letter in bare_letters(written)]
    parts = [(part, word, not number) for word in words for number, part in enumerate(word.parts)]
    if not own or not parts or parts[0][0][0] != own[0][0] or len(parts) > 4 * len(own) + 8:
        return None
    never = _MOST_GUESSED + 1

    @cache
    def cost(letter: int, part: int, place: int, guessed: bool = False) -> int:
        """Of the rest, where `place` letters of this part are behind."""
        if part == len(parts):
            return 0 if letter == len(own) else never
        (text, word, is_first), best = parts[part], never
        if place or (part and (word.is_small or not is_first or text.isdigit())):
            best = cost(letter, part + 1, 0)
        if letter == len(own):
            return best
        wanted, is_lower = own[letter]
        if not place:
            return min(best, cost(letter + 1, part, 1)) if text[0] == wanted else best
        for found in (n for n in range(place, len(text)) if text[n] == wanted):
            is_sure = is_lower or word.is_acronym or wanted.isdigit()
            # "Mercado Común del Sur (MERCOSUR)" runs on from each initial, as a short acronym does only by chance.
            if is_sure or (found == place and not guessed and len(own) > 4):
                best = min(best, cost(letter + 1, part, found + 1, guessed))
            elif _may_start_a_root(text, found):
                best = min(best, 1 + cost(letter + 1, part, found + 1, True))
        return best

    return found if (found := cost(0, 0, 0)) < never else None


def _may_start_a_root(word: str, place: int) -> bool:
    """A vowel is known to start one only after another, as in "electroencephalogram"."""
    is_inside = len(word) >= _COMPOUND and 2 < place < len(word) - 3
    return is_inside and (word[place] not in "aeiou" or word[place - 1] in "aeiouy")
