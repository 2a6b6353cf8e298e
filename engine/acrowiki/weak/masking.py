"""Taking a long form and its twins out of a context, so that a clean row's context does not give its answer away."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from acrowiki.acronyms.twins import Spellings, spelling_of
from acrowiki.languages.folding import bare_letters
from acrowiki.languages.words import WORD
from acrowiki.weak.rules.acronym import AcronymFinder
from acrowiki.weak.rules.letters import quick_letters

_AFTER_A_CLAUSE = re.compile(r"(?<=[.!?;:,]) ")
_LETTERS_OF_A_PLURAL = 3
_letters = lru_cache(maxsize=1 << 12)(bare_letters)


class Masker:
    """Hides one long form, with its twins."""

    def __init__(self, acronym: str, long_forms: Sequence[str]) -> None:
        self._acronym = " ".join(acronym.split())
        self._acronym_finder = AcronymFinder(acronym)
        self._spellings = Spellings(long_forms)
        self._long_forms = long_forms

    @cached_property
    def _first_words(self) -> re.Pattern[str]:
        """Compiled late, since most contexts hold nothing to mask."""
        openings = {_letters(long_form)[:2] for long_form in self._long_forms}
        starts = "|".join(map(_start_pattern, sorted(openings)))
        return re.compile(rf"(?<![^\W_])(?=[^\W_])(?:{starts})", re.IGNORECASE)

    @cached_property
    def _ends(self) -> "_EndFinder":
        return _EndFinder(self._long_forms)

    def mask(self, text: str) -> str:
        """With the acronym wherever they stand as whole words. A definition becomes the acronym alone."""
        if not self.holds_any(text):
            return text
        for start, end in reversed(self._places(text)):
            before = text[:start]
            after = text[end:]
            if without_definition := self._acronym_finder.remove_definition(before, after):
                before, after = without_definition
            text = before + self._acronym + after
        return text

    def drop_what_is_left(self, lines: list[str]) -> list[str]:
        """Without each clause that still spells one out: inside a longer word, or with the text before it."""
        if not self.holds_any("\n".join(lines)):
            return lines
        kept: list[str] = []
        for line in lines:
            clauses: list[str] = []
            for clause in _AFTER_A_CLAUSE.split(line):
                if not self.holds_any("\n".join([*kept, " ".join([*clauses, clause])])):
                    clauses.append(clause)
            kept.append(" ".join(clauses))
        return kept

    def holds_any(self, text: str) -> bool:
        return self._spellings.stand_in(text, quick_letters(text))

    def _places(self, text: str) -> list[tuple[int, int]]:
        """Where they stand, in order. Of two that overlap, the earlier is taken."""
        places = [(0, 0)]
        for word in self._first_words.finditer(text):
            if word.start() < places[-1][1]:
                continue
            if end := self._ends.end(text, word.start()):
                places.append((word.start(), end))
        return places[1:]


def _start_pattern(first_two_letters: str) -> str:
    """No plural changes those. Any letter beyond ASCII may be one with an accent."""
    return r"[\W_]*".join(rf"(?:{letter}|[^\x00-\x7f])" for letter in first_two_letters)


class _EndFinder:
    """Reads a text's words once, however many twins there are, and looks up what they spell."""

    def __init__(self, long_forms: Sequence[str]) -> None:
        spellings = {(spelling.letters, spelling.stems) for spelling in map(spelling_of, long_forms)}
        self._count = len(spellings)
        self._with_letters: dict[str, list[int]] = {}
        self._with_stems: dict[str, list[int]] = {}
        for number, (letters, stems) in enumerate(spellings):
            self._with_letters.setdefault(letters, []).append(number)
            self._with_stems.setdefault(stems, []).append(number)
        all_letters = set(map(_letters, long_forms))
        self._all_letters = " ".join(all_letters)
        self._shortest = min(map(len, all_letters))
        self._longest = max(map(len, all_letters))

    def end(self, text: str, start: int) -> int:
        """Where the longest ends that stands at `start`, in any case, number, hyphenation or accents. Otherwise 0."""
        ends: dict[int, int] = {}
        length = 0
        for word in WORD.finditer(text, start):
            letters = _letters(word[0])
            length += len(letters)
            if letters[:-_LETTERS_OF_A_PLURAL] not in self._all_letters or length > 2 * self._longest:
                break
            if 2 * length >= self._shortest:
                written = spelling_of(text[start : word.end()])
                for number in self._with_letters.get(written.letters, []) + self._with_stems.get(written.stems, []):
                    ends.setdefault(number, word.end())
            if len(ends) == self._count:
                break
        return max(ends.values(), default=0)
