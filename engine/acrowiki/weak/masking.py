"""Taking a long form and its twins out of a context, so that a clean row's context does not give its answer away."""

import re
from collections.abc import Sequence
from functools import cached_property

from acrowiki.acronyms.twins import Spellings, spelling_of
from acrowiki.languages.folding import bare_letters
from acrowiki.languages.words import WORD, stem
from acrowiki.weak.rules.acronym import AcronymFinder

_AFTER_A_CLAUSE = re.compile(r"(?<=[.!?;:,]) ")
_LETTERS_OF_A_PLURAL = 3


class Masker:
    """Hides one long form, with its twins."""

    def __init__(self, acronym: str, long_forms: Sequence[str]) -> None:
        self._acronym = " ".join(acronym.split())
        self._acronym_finder = AcronymFinder(acronym)
        self._spellings = Spellings(long_forms)
        self._letters = {spelling_of(long_form).letters for long_form in long_forms}
        self._stems = {spelling_of(long_form).stems for long_form in long_forms}
        self._all_letters = " ".join(self._letters)
        self._longest = max(map(len, self._letters))

    @cached_property
    def _first_words(self) -> re.Pattern[str]:
        """Compiled late, since most contexts hold nothing to mask."""
        openings = {letters[:2] for letters in self._letters}
        starts = "|".join(map(_start_pattern, sorted(openings)))
        return re.compile(rf"(?<![^\W_])(?=[^\W_])(?:{starts})", re.IGNORECASE)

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
        return self._spellings.stand_in(text, bare_letters(text))

    def _places(self, text: str) -> list[tuple[int, int]]:
        """Where they stand, in order. Of two that overlap, the earlier is taken."""
        places = [(0, 0)]
        for word in self._first_words.finditer(text):
            if word.start() < places[-1][1]:
                continue
            if end := self._end(text, word.start()):
                places.append((word.start(), end))
        return places[1:]

    def _end(self, text: str, start: int) -> int:
        """Where the longest ends that stands at `start`, in any case, number, hyphenation or accents. Otherwise 0."""
        end = 0
        letters = ""
        stems = ""
        for word in WORD.finditer(text, start):
            plain = bare_letters(word[0])
            letters += plain
            stems += stem(plain)
            if plain[:-_LETTERS_OF_A_PLURAL] not in self._all_letters or len(letters) > 2 * self._longest:
                break
            is_a_possessive = end and plain == "s"
            if (letters in self._letters or stems in self._stems) and not is_a_possessive:
                end = word.end()
        return end


def _start_pattern(first_two_letters: str) -> str:
    """No plural changes those. Any letter beyond ASCII may be one with an accent."""
    return r"[\W_]*".join(rf"(?:{letter}|[^\x00-\x7f])" for letter in first_two_letters)
