"""What may be wrong with one long form, judged against the rest of its dictionary. These are signs, never proof."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from itertools import pairwise

from acrowiki.acronyms.initials import Word, guessed_letters
from acrowiki.acronyms.spelling import initials, spells
from acrowiki.acronyms.twins import ENDINGS
from acrowiki.languages.folding import bare_letters, fold, without_accents
from acrowiki.languages.read import of_any_language
from acrowiki.languages.words import WORD

_GAP = re.compile(" | ?[;/] ?")
_COMMON = 4
_MOST_WORDS = 30
"""More are an explanation, not two names."""


class Judge:
    """Knows the small and everyday words of every bundled language, and the words of one dictionary."""

    def __init__(self, long_forms: Sequence[str]) -> None:
        everyday = *of_any_language("definitions", "small_words"), *of_any_language("definitions", "everyday")
        self._everyday = frozenset(map(fold, everyday))
        self._forms = frozenset(map(fold, long_forms))
        self._counts = Counter(word for form in self._forms for word in WORD.findall(form))
        self._pair_counts = Counter(pair for form in self._forms for pair in pairwise(WORD.findall(form)))
        self._whole_words: dict[str, str] = {
            word[:-1]: word
            for word, count in self._counts.items()
            if count >= _COMMON and len(word) > 6 and without_accents(word[-1]) not in ENDINGS
        }

    def is_everyday(self, long_form: str) -> bool:
        return fold(long_form) in self._everyday

    def matches_ordinary_text(self, acronym: str) -> bool:
        """Case counts where acronyms are looked for, so "In" does and "IN" does not."""
        word = acronym.removesuffix(".")
        if len(acronym) == 1 or acronym.isdigit():
            return acronym.isascii() or self.is_everyday(acronym)
        is_word = self.is_everyday(word) or (len(word) > 2 and self._counts[fold(word)] >= _COMMON)
        return is_word and (word.islower() or word.istitle())

    def oddity(self, long_form: str, twin: str) -> tuple[bool, int, int]:
        """How likely it is, beside its twin, to be the typo: its letters are cut short, or its words rarer."""
        own, other = (WORD.findall(fold(form)) for form in (long_form, twin))
        rarest = min((self._counts[word] for word in own if word not in other), default=len(self._forms))
        letters = bare_letters(long_form)
        longer = bare_letters(twin)
        is_cut = letters == longer[:-1] and (rarest < _COMMON or longer[-1] not in {*ENDINGS, "n"})
        return is_cut, -min(rarest, _COMMON), -len(letters) * (rarest < 2)

    def is_unusual(self, long_form: str, twin: str) -> bool:
        """Whether the dictionary far more often has the twin's wording: "Nations Unies", not "Nations Unie"."""
        own, other = (set(pairwise(WORD.findall(fold(form)))) for form in (long_form, twin))
        if not own - other or not other - own:
            return False
        ours, theirs = (min(map(self._pair_counts.__getitem__, pairs)) for pairs in (own - other, other - own))
        return theirs >= _COMMON * max(ours, 1)

    def whole_word(self, long_form: str) -> str | None:
        """The long form, if its last word may have lost the last letter of one that the dictionary often has."""
        last = WORD.findall(long_form)[-1:]
        if not last or not long_form.endswith(last[0]) or not (whole := self._whole_words.get(fold(last[0]))):
            return None
        if whole.endswith("an") or self._counts[fold(last[0])] > 1:  # "America" is no cut "American"
            return None
        return long_form + whole[-1]

    def own_parts(self, long_form: str, acronym: str, siblings: Container[str]) -> list[str]:
        """The parts that belong to the acronym, if names seem to be run together with nothing between them."""
        words = initials().words(long_form)
        if len(words) > _MOST_WORDS or spells(acronym, long_form):
            return []

        def belongs(part: Sequence[Word], text: str) -> bool:
            return guessed_letters(acronym, part) is not None or (fold(text) in siblings and fits(text, acronym, ()))

        for cut in range(2, len(words) - 1):
            last, following = words[cut - 1 : cut + 1]
            first = long_form[: last.end].rstrip()
            second = long_form[following.start :]
            if last.is_small or following.is_small or not _GAP.fullmatch(long_form, last.end, following.start):
                continue
            ours = belongs(words[:cut], first), belongs(words[cut:], second)
            listed = fold(first) in self._forms, fold(second) in self._forms
            # A capital starts a new name only among words that have none: not in "Open Society Institute Foundation".
            is_new = second[0].isupper() and any(
                long_form[word.start].islower() and not word.is_small for word in words[cut - 1 : cut + 3]
            )
            if ours[0] and (ours[1] or is_new or (listed[0] and listed[1])):
                return [first, second] if ours[1] else [first]
            if ours[1] and (is_new or (listed[0] and cut > 2 and second[0].isupper())):
                return [second]
        return []


def fits(long_form: str, acronym: str, siblings: Iterable[str]) -> bool:
    """It asks little, since many acronyms come from another language or word order: "ONU", "NATO" in French."""
    letters = [letter for letter in bare_letters(acronym.removesuffix("s")) if letter.isalpha()]
    parts = [part for word in initials().words(long_form) for part in word.parts]
    if (Counter(letters) & Counter(part[0] for part in parts)).total() * 3 >= len(letters) * 2:
        return True
    for first in (number for number, part in enumerate(parts) if part[0] == letters[0]):
        rest = iter("".join(parts[first:]))
        if all(letter in rest for letter in letters):
            return True
    own = {part for part in parts if len(part) > 3}
    shared = (own & set(WORD.findall(without_accents(fold(other)))) for other in siblings)
    return any(len(words) > 1 and 2 * len(words) > len(own) for words in shared)  # a wording of the same name
