"""Bags of terms, packed as numbers, and their likeness to a text as TF-IDF vectors."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from acrowiki.errors import AcrowikiError
from acrowiki.io.database import Database
from acrowiki.models.lexical.views import Terms

Vector = NDArray[np.float32]
_ENTRY = np.dtype("<u4")
"""A packed bag has one for each of its terms: the term's number, and then in the lowest byte its count."""
_FLOAT = np.dtype("<f4")
_MOST_REPEATS = 255
_MOST_TERMS = 1 << 24
_TINY = 1e-9


def _unpacked(bag: bytes) -> tuple[NDArray[np.intp], NDArray[np.uint8]]:
    entries = np.frombuffer(bag, _ENTRY)
    return (entries >> 8).astype(np.intp), entries.astype(np.uint8)


def _weighted(counts: NDArray[np.uint8], rarities: Vector) -> Vector:
    weights: Vector = (1 + np.log(counts, dtype=np.float32)) * rarities
    return weights


class BagPacker:
    """Packs the bags of one view in two rounds, since a term's number and rarity are known only after all of them.

    Terms are numbered in alphabetical order in the end, since the order in which they came would spell the text out.
    """

    def __init__(self) -> None:
        self._arrivals = defaultdict[str, int](count().__next__)
        self._holders = np.zeros(_MOST_TERMS, np.int32)  # only the pages that are touched take memory
        self._size = 0

    def draft(self, terms: Terms) -> bytes:
        """Pack a bag with its terms numbered as they came."""
        numbers = np.fromiter(map(self._arrivals.__getitem__, terms), np.intp, len(terms))
        if len(self._arrivals) > _MOST_TERMS:
            raise AcrowikiError(f"The examples have over {_MOST_TERMS:,} different words. Use fewer, with --ns.")
        counts = np.minimum(np.fromiter(terms.values(), np.intp, len(terms)), _MOST_REPEATS)
        self._holders[numbers] += 1
        self._size += 1
        return np.asarray(numbers << 8 | counts, _ENTRY).tobytes()

    def end_drafts(self) -> None:
        self.vocabulary = sorted(self._arrivals)
        order = np.fromiter(map(self._arrivals.pop, self.vocabulary), np.intp, len(self.vocabulary))
        self._numbers = order.argsort()
        self._rarities = np.log((self._size + 1) / (self._holders[order] + 0.5)).astype(_FLOAT)
        self._sum = np.zeros(len(order))

    def finished(self, drafts: Sequence[bytes]) -> list[bytes]:
        """Renumber and sort each of many drafts."""
        sizes = [len(draft) // _ENTRY.itemsize for draft in drafts]
        arrivals, counts = _unpacked(b"".join(drafts))
        owners = np.repeat(np.arange(len(drafts)), sizes)
        entries = np.sort(owners << 32 | self._numbers[arrivals] << 8 | counts).astype(_ENTRY).tobytes()
        ends = np.cumsum(sizes).tolist()
        return [entries[4 * (end - size) : 4 * end] for end, size in zip(ends, sizes, strict=True)]

    def add_to_centre(self, bags: Sequence[bytes]) -> None:
        numbers, counts = _unpacked(b"".join(bags))
        owners = np.repeat(np.arange(len(bags)), [len(bag) // _ENTRY.itemsize for bag in bags])
        weights = _weighted(counts, self._rarities[numbers])
        lengths = np.sqrt(np.bincount(owners, weights**2))
        np.add.at(self._sum, numbers, weights / lengths[owners])

    def summary(self) -> tuple[int, bytes, bytes]:
        """Give the number of bags, each term's rarity, and the mean of all bags."""
        return self._size, self._rarities.tobytes(), (self._sum / max(self._size, 1)).astype(_FLOAT).tobytes()


class Vectors:
    """The stored bags of one view as vectors of length 1, with a logarithmic term count. Each is read when needed."""

    def __init__(self, database: Database, view: str) -> None:
        self._database = database
        self._view = view
        ((size, rarities, centre),) = database.rows("SELECT bags, rarities, centre FROM views WHERE name = ?", view)
        self._rarities = np.frombuffer(rarities, _FLOAT)
        self.highest_rarity = math.log((size + 2) / 0.5)
        """That of a term that no bag holds."""
        self.centre = np.frombuffer(centre, _FLOAT)
        """The mean of all bags."""
        self._number = lru_cache(maxsize=1 << 17)(self._find_number)
        self._vector = lru_cache(maxsize=1 << 14)(self._read_vector)
        self._length_of_sum = lru_cache(maxsize=1 << 14)(self._measure_sum)

    def _find_number(self, term: str) -> int:
        found = self._database.rows("SELECT number FROM terms WHERE view = ? AND term = ?", self._view, term)
        return int(found[0][0]) if found else -1

    def _read_bag(self, number: int) -> tuple[NDArray[np.intp], NDArray[np.uint8]]:
        ((bag,),) = self._database.rows(f"SELECT {self._view} FROM sightings WHERE number = ?", number)
        return _unpacked(bag)

    def _read_vector(self, number: int) -> tuple[NDArray[np.intp], Vector]:
        ids, counts = self._read_bag(number)
        weights = _weighted(counts, self._rarities[ids])
        return ids, weights / max(math.sqrt(weights @ weights), _TINY)

    @cached_property
    def _vocabulary(self) -> list[str]:
        found = self._database.rows("SELECT term FROM terms WHERE view = ? ORDER BY number", self._view)
        return [term for (term,) in found]

    def terms(self, number: int) -> Terms:
        """Those of one stored bag."""
        ids, counts = self._read_bag(number)
        return Terms(dict(zip(map(self._vocabulary.__getitem__, ids.tolist()), counts.tolist(), strict=True)))

    def rarity(self, term: str) -> float:
        """Its inverse document frequency."""
        number = self._number(term)
        return float(self._rarities[number]) if number >= 0 else self.highest_rarity

    def of(self, terms: Terms) -> Vector:
        """A text's vector, over the terms that some bag holds."""
        ids = np.fromiter(map(self._number, terms), np.intp, len(terms))
        counts = np.fromiter(terms.values(), np.float32, len(terms))[ids >= 0]
        ids = ids[ids >= 0]
        weights = (1 + np.log(counts)) * self._rarities[ids]
        vector = np.zeros(len(self._rarities), np.float32)
        vector[ids] = weights / max(math.sqrt(weights @ weights), _TINY)
        return vector

    def likeness(self, vector: Vector, bags: tuple[int, ...]) -> tuple[float, float]:
        """A text's cosines to the mean of some bags, and to the nearest of them."""
        cosines = [float(weights @ vector.take(ids)) for ids, weights in map(self._vector, bags)]
        return sum(cosines) / self._length_of_sum(bags), max(cosines)

    def _measure_sum(self, bags: tuple[int, ...]) -> float:
        if len(bags) == 1:
            return 1
        ids, weights = zip(*map(self._vector, bags), strict=True)
        _, places = np.unique(np.concatenate(ids), return_inverse=True)
        total = np.bincount(places, np.concatenate(weights))
        return max(math.sqrt(total @ total), _TINY)
