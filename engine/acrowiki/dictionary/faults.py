"""What may be wrong with one long form, judged against the rest of its dictionary. These are signs, never proof."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from itertools import pairwise

from acrowiki.acronyms.spelling import Grade, abbreviates, any_language_speller, spells
from acrowiki.acronyms.twins import ENDINGS
from acrowiki.languages.folding import bare_letters, fold, without_accents
from acrowiki.languages.read import of_any_language
from acrowiki.languages.words import WORD, plain_words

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
        words = _GAP.split(long_form)
        if len(words) > _MOST_WORDS or spells(acronym, long_form):
            return []
        is_small = any_language_speller().is_small
        for cut, gap in enumerate(_GAP.finditer(long_form), 1):
            first, second = long_form[: gap.start()], long_form[gap.end() :]
            is_at_an_end = not 1 < cut < len(words) - 1
            if is_at_an_end or not (first[-1:] + second[:1]).isalnum() or any(map(is_small, words[cut - 1 : cut + 1])):
                continue
            ours = [part for part in (first, second) if _belongs(part, acronym, siblings)]
            # A capital starts a new name only among words that have none: not in "Open Society Institute Foundation".
            has_lower_case = any(word[:1].islower() and not is_small(word) for word in words[cut - 1 : cut + 3])
            is_new = second[0].isupper() and has_lower_case
            is_listed = fold(first) in self._forms
            if first in ours:
                is_new = is_new or second in ours or (is_listed and fold(second) in self._forms)
            else:
                is_new = is_new or (is_listed and cut > 2 and second[0].isupper())
            if ours and is_new:
                return ours
        return []


def _belongs(name: str, acronym: str, siblings: Container[str]) -> bool:
    return spells(acronym, name) or (fold(name) in siblings and fits(name, acronym, ()))


def fits(long_form: str, acronym: str, siblings: Iterable[str]) -> bool:
    """Whether the long form may be on the right row.

    It asks little, since many acronyms come from another language or word order: "ONU", "NATO" in French.
    """
    acronym = acronym.removesuffix("s")
    letters = [letter for letter in bare_letters(acronym) if letter.isalpha()]
    parts = [part.letters for part in any_language_speller().parts(long_form)]
    initials = "".join(part[0] for part in parts)
    if (Counter(letters) & Counter(initials)).total() * 3 >= len(letters) * 2:
        return True
    if letters[0] in initials and abbreviates(acronym, "".join(parts[initials.index(letters[0]) :])):
        return True
    own = {part for part in parts if len(part) > 3}
    shared = (own.intersection(plain_words(other)) for other in siblings)
    is_another_wording = any(len(words) > 1 and 2 * len(words) > len(own) for words in shared)
    return is_another_wording or spells(acronym, long_form, Grade.LOOSE)
