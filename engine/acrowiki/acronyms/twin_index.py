"""Finding twins among many long forms, without comparing every pair."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, starmap

from rapidfuzz.distance import OSA

from acrowiki.acronyms.twins import Spelling, are_alike, are_twins, spelling_of
from acrowiki.acronyms.typos import outline_of

_FEW = 24
"""So many spellings are quicker to compare one by one than to index."""
_MOST_SCREENED = 300
"""Up to so many, measuring every pair with no step in Python is quicker than building the index."""
_CROWD = 8
"""Of more near spellings than this, such as a series of coined names, most are ruled out by their outline."""
_NUMBER = re.compile(r"\d+")

_Text = tuple[str, str, tuple[str, ...]]
"""One field of a spelling, after the name of that field and before its signs."""


class TwinIndex:
    """Long forms by their positions, which count from 0 in the order of adding.

    Twins have the same `plain`, or else their letters or their stems are at most one edit apart. Such texts are equal
    once a letter, or none, is dropped from each. So a search costs the length of a long form, and its twins.
    """

    def __init__(self, long_forms: Iterable[str] = ()) -> None:
        self._size = 0
        self._positions: dict[Spelling, list[int]] = {}
        self._with_text: dict[_Text, list[int]] = defaultdict(list)
        self._spellings: dict[_Text, dict[str, list[Spelling]]] = {}
        """By a text, and then by their `plain`."""
        self._near: dict[int, tuple[_Text, ...]] = {}
        """By the hash of what is left once a letter is dropped. It is filled when there are more than a few."""
        for long_form in long_forms:
            self.add(long_form)

    def add(self, long_form: str) -> None:
        spelling = spelling_of(long_form)
        if spelling.letters:  # or else it is nothing's twin
            is_new = spelling not in self._positions
            self._positions.setdefault(spelling, []).append(self._size)
            for text in _sure_texts(spelling):
                self._with_text[text].append(self._size)
            if is_new and self._near:
                self._index(spelling)
            elif len(self._positions) > _FEW and not self._near:
                for known in self._positions:
                    self._index(known)
        self._size += 1

    def _index(self, spelling: Spelling) -> None:
        for text in _texts(spelling):
            if text not in self._spellings:
                alone = (text,)  # shared by the many keys that no other text has
                for key in _keys(text, spelling):
                    self._near[key] = self._near.get(key, ()) + alone
            self._spellings.setdefault(text, {}).setdefault(spelling.plain, []).append(spelling)

    def twins(self, long_form: str) -> list[int]:
        """In order, the positions of its twins."""
        spelling = spelling_of(long_form)
        found: set[int] = set()
        for text in _sure_texts(spelling):
            found.update(self._with_text.get(text, ()))
        for other in self._near_to(spelling):
            if are_alike(spelling, other):
                found.update(self._positions[other])
        return sorted(found)

    def likely_twins(self, long_form: str) -> Iterator[int]:
        """Enough positions to connect it with all its twins. Some may be of no twin."""
        spelling = spelling_of(long_form)
        for text in _sure_texts(spelling):
            yield from self._with_text.get(text, [])[:1]
        if spelling not in self._positions:
            for other in self._near_to(spelling):
                yield self._positions[other][0]

    def _near_to(self, spelling: Spelling) -> Iterable[Spelling]:
        """At least those that a typo or an inflection sets apart from it."""
        if not self._near:
            return self._positions
        near: set[_Text] = set()
        for text in _texts(spelling):
            for key in _keys(text, spelling) & self._near.keys():
                near.update(self._near[key])
        near.difference_update(_sure_texts(spelling))
        groups = [group for text in near for plain, group in self._spellings[text].items() if plain != spelling.plain]
        others = {other for group in groups for other in group}
        if len(others) <= _CROWD:
            return others
        outline = outline_of(spelling.words)
        letters = sorted(spelling.letters)
        return [other for other in others if outline_of(other.words) != outline or sorted(other.letters) == letters]


def _sure_texts(spelling: Spelling) -> tuple[_Text, _Text]:
    """Long forms that share one of these are twins."""
    return ("letters", spelling.letters, spelling.signs), ("plain", spelling.plain, spelling.signs)


def _texts(spelling: Spelling) -> tuple[_Text, _Text]:
    return ("letters", spelling.letters, spelling.signs), ("stems", spelling.stems, spelling.signs)


def _keys(text: _Text, spelling: Spelling) -> set[int]:
    """A typo changes neither numbers nor signs."""
    field, letters, signs = text
    fixed = hash((field, signs, *_NUMBER.findall(spelling.letters)))
    return {fixed ^ hash(letters[:cut] + letters[cut + 1 :]) for cut in range(len(letters) + 1)}


def may_hold_twins(long_forms: Sequence[str]) -> bool:
    """A quick test. If it fails, no two of them are twins."""
    if len(long_forms) < 2:
        return False
    if len(long_forms) > _MOST_SCREENED:
        return True
    _, letters, stems, plain, _ = zip(*map(spelling_of, long_forms), strict=True)
    if len(set(plain)) < len(plain):
        return True
    return min(starmap(OSA.distance, [*combinations(letters, 2), *combinations(stems, 2)])) <= 1


def group_twins(long_forms: Sequence[str]) -> list[list[int]]:
    """The positions of the long forms, grouped so that a twin's twin is in the group too. All is in the given order."""
    leaders = list(range(len(long_forms)))

    def leader(position: int) -> int:
        while leaders[position] != position:
            leaders[position] = leaders[leaders[position]]
            position = leaders[position]
        return position

    earlier = TwinIndex()
    for position, long_form in enumerate(long_forms):
        for likely in earlier.likely_twins(long_form):
            other = long_forms[likely]
            if leader(position) != leader(likely) and are_twins(long_form, other):
                leaders[leader(position)] = leader(likely)
        earlier.add(long_form)
    groups: dict[int, list[int]] = {}
    for position in range(len(long_forms)):
        groups.setdefault(leader(position), []).append(position)
    return list(groups.values())
