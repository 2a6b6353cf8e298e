"""Many bags of terms, stored sparsely, and their likeness to a text as TF-IDF vectors."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from acrowiki.models.lexical.views import Terms

Vector = NDArray[np.float32]
_MOST_REPEATS = 255
_TINY = 1e-9


@dataclass(frozen=True)
class Bags:
    """Bag n has the terms `ids[starts[n] : starts[n + 1]]`, each so many times as `counts` says there."""

    vocabulary: list[str]
    starts: NDArray[np.int64]
    ids: NDArray[np.int32]
    counts: NDArray[np.uint8]

    @classmethod
    def of(cls, bags: Iterable[Terms]) -> "Bags":
        """Terms are numbered in alphabetical order, since the order in which they came would spell the text out."""
        bags = list(bags)
        numbers = {term: number for number, term in enumerate(sorted(set[str]().union(*bags)))}
        ids = [np.zeros(0, np.int32)]
        counts = [np.zeros(0, np.uint8)]
        for bag in bags:
            own = np.array([numbers[term] for term in bag], np.int32)
            order = own.argsort()
            ids.append(own[order])
            counts.append(np.minimum(list(bag.values()), _MOST_REPEATS).astype(np.uint8)[order])
        return cls(list(numbers), np.cumsum(list(map(len, ids))), np.concatenate(ids), np.concatenate(counts))

    def __getitem__(self, number: int) -> Terms:
        own = slice(self.starts[number], self.starts[number + 1])
        terms = map(self.vocabulary.__getitem__, self.ids[own].tolist())
        return Terms(dict(zip(terms, self.counts[own].tolist(), strict=True)))

    def content(self, number: int) -> bytes:
        """A key to sort bags by."""
        own = slice(self.starts[number], self.starts[number + 1])
        return self.ids[own].astype(">i4").tobytes() + self.counts[own].tobytes()

    def taken(self, order: Sequence[int]) -> "Bags":
        """The same bags in another order."""
        places = [np.arange(self.starts[number], self.starts[number + 1]) for number in order]
        starts = np.cumsum([0, *map(len, places)])
        joined = np.concatenate([np.zeros(0, np.intp), *places])
        return Bags(self.vocabulary, starts, self.ids[joined], self.counts[joined])

    def packed(self) -> dict[str, NDArray[Any]]:
        """Plain arrays. The gaps between ids, with like bytes together, compress to half of what the ids would."""
        gaps = np.diff(self.ids, prepend=0).astype("<i4")
        return {
            "vocabulary": np.frombuffer("".join(f"{term}\n" for term in self.vocabulary).encode("utf-8"), np.uint8),
            "starts": self.starts,
            "gaps": gaps.view(np.uint8).reshape(-1, 4).T.copy(),
            "counts": self.counts,
        }

    @classmethod
    def unpacked(cls, arrays: dict[str, NDArray[Any]]) -> "Bags":
        vocabulary = arrays["vocabulary"].tobytes().decode("utf-8").split("\n")[:-1]
        ids = np.stack(list(arrays["gaps"]), 1).view("<i4").ravel().cumsum(dtype=np.int32)
        return cls(vocabulary, arrays["starts"], ids, arrays["counts"])


class Vectors:
    """The bags as vectors of length 1, with a logarithmic term count."""

    def __init__(self, bags: Bags) -> None:
        self._numbers = dict(zip(bags.vocabulary, range(len(bags.vocabulary)), strict=True))
        self._starts: list[int] = bags.starts.tolist()
        self._ids = bags.ids
        size = len(bags.starts) - 1
        holders = np.bincount(bags.ids, minlength=len(bags.vocabulary))
        self._rarities = np.log((size + 1) / (holders + 0.5)).astype(np.float32)
        self.highest_rarity = math.log((size + 2) / 0.5)
        """That of a term that no bag holds."""
        self._weights = (1 + np.log(bags.counts, dtype=np.float32)) * self._rarities[bags.ids]
        sizes = np.diff(bags.starts)
        filled = sizes > 0
        lengths = np.sqrt(np.add.reduceat(self._weights**2, bags.starts[:-1][filled]))
        self._weights /= np.repeat(lengths, sizes[filled])
        self.centre = (np.bincount(bags.ids, self._weights, len(holders)) / max(size, 1)).astype(np.float32)
        """The mean of all bags."""
        self._length_of_sum = lru_cache(maxsize=1 << 14)(self._measure_sum)

    def rarity(self, term: str) -> float:
        """Its inverse document frequency."""
        return float(self._rarities[self._numbers[term]]) if term in self._numbers else self.highest_rarity

    def of(self, terms: Terms) -> Vector:
        """A text's vector, over the terms that some bag holds."""
        ids = np.fromiter(map(self._numbers.get, terms, repeat(-1)), np.intp, len(terms))
        counts = np.fromiter(terms.values(), np.float32, len(terms))[ids >= 0]
        ids = ids[ids >= 0]
        weights = (1 + np.log(counts)) * self._rarities[ids]
        vector = np.zeros(len(self._numbers), np.float32)
        vector[ids] = weights / max(math.sqrt(weights @ weights), _TINY)
        return vector

    def likeness(self, vector: Vector, bags: tuple[int, ...]) -> tuple[float, float]:
        """A text's cosines to the mean of some bags, and to the nearest of them."""
        cosines = [float(self._weights[own] @ vector.take(self._ids[own])) for own in self._slices(bags)]
        return sum(cosines) / self._length_of_sum(bags), max(cosines)

    def _slices(self, bags: Sequence[int]) -> list[slice]:
        return [slice(self._starts[bag], self._starts[bag + 1]) for bag in bags]

    def _measure_sum(self, bags: tuple[int, ...]) -> float:
        if len(bags) == 1:
            return 1
        slices = self._slices(bags)
        _, places = np.unique(np.concatenate([self._ids[own] for own in slices]), return_inverse=True)
        total = np.bincount(places, np.concatenate([self._weights[own] for own in slices]))
        return max(math.sqrt(total @ total), _TINY)
