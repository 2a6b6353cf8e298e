"""Which meanings have examples. Twins are one meaning, and so is a long form that two dictionaries list."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from acrowiki.acronyms.twins import are_twins
from acrowiki.datasets.example import Example
from acrowiki.languages.folding import fold


@lru_cache(maxsize=1 << 14)
def same_meaning(candidates: tuple[str, ...], place: int) -> frozenset[int]:
    """The places of a candidate and of its twins."""
    return frozenset(n for n, other in enumerate(candidates) if n == place or are_twins(candidates[place], other))


def has_one_meaning(candidates: tuple[str, ...]) -> bool:
    return len(same_meaning(candidates, 0)) == len(candidates)


class Meanings:
    """The examples of each meaning."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self._rows: dict[str, list[int]] = defaultdict(list)
        for number, example in enumerate(examples):
            self._rows[fold(example.long_form or "")].append(number)
        self._known: dict[tuple[str, ...], list[list[int]]] = {}

    def rows(self, candidates: tuple[str, ...]) -> list[list[int]]:
        """For each candidate, the numbers of its examples and of its twins'."""
        if candidates not in self._known:
            found: list[set[int]] = [set() for _ in candidates]
            for place, candidate in enumerate(candidates):
                if own := self._rows.get(fold(candidate)):
                    for twin in same_meaning(candidates, place):
                        found[twin].update(own)
            self._known[candidates] = [sorted(rows) for rows in found]
        return self._known[candidates]

    def covered(self, candidates: tuple[str, ...]) -> list[bool]:
        return list(map(bool, self.rows(candidates)))
