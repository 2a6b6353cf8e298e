"""Profiles: the words that go with each long form, kept apart for each article, and how common each meaning is.

They hold counts and no weights, so those of more rows can be added at any time.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from acrowiki.acronyms.twins import meaning_key
from acrowiki.datasets.example import BY_TEXT, Example
from acrowiki.io.files import read_json, write_json
from acrowiki.models.lexical.readings import read_to_learn
from acrowiki.models.lexical.vectors import Bags
from acrowiki.models.lexical.views import LEARNED_VIEWS
from acrowiki.shards.rows import read_frequent_rows, read_long_forms

INDEX_FILE = "profiles.json"
TERMS_FILE = "profiles.npz"


class Sighting(NamedTuple):
    """One long form in one article. Its rows there make one bag of terms in each view."""

    long_form: str
    article: str
    """Empty where it was not stored."""


class Commonness(NamedTuple):
    """The articles that mention a meaning, and those that define an acronym as it."""

    articles: int = 0
    defining: int = 0
    frequent: int = 0
    """Above 0 if it reached a scan's threshold."""


Counts = Mapping[tuple[str, str], Commonness]
"""By acronym and `meaning_key`."""


@dataclass(frozen=True)
class Profiles:
    """The sightings of all long forms. The mean of a long form's bags is its profile."""

    sightings: Sequence[Sighting]
    bags: Mapping[str, Bags]
    """For each view, one bag for each sighting."""
    counts: Counts

    def merged(self, newer: "Profiles") -> "Profiles":
        """A newer sighting takes the place of an older one from the same article."""
        counts = _highest([self.counts, newer.counts])
        if not self.sightings:
            return Profiles(newer.sightings, newer.bags, counts)
        places = [(self, place) for place in self._not_in(newer)]
        places += [(newer, place) for place in range(len(newer.sightings))]
        bags = {view: Bags.of(own.bags[view][place] for own, place in places) for view in LEARNED_VIEWS}
        return Profiles([own.sightings[place] for own, place in places], bags, counts)

    def _not_in(self, newer: "Profiles") -> Iterator[int]:
        """The places of the sightings that `newer` lacks. One with no article is there if all its words are."""
        named = set(newer.sightings)
        places_of = defaultdict[str, list[int]](list)
        for place, sighting in enumerate(newer.sightings):
            places_of[sighting.long_form].append(place)

        @lru_cache(maxsize=1)  # the sightings of a long form follow each other
        def newer_words(long_form: str) -> list[set[str]]:
            return [set(newer.bags["whole"][place]) for place in places_of[long_form]]

        for place, sighting in enumerate(self.sightings):
            words = set(self.bags["whole"][place])
            if sighting not in named and not any(words <= other for other in newer_words(sighting.long_form)):
                yield place

    def _without_order(self) -> "Profiles":
        """The same for any order of the words. A hash of a short text would confirm a guess at it, so none stays."""
        sightings = [
            sighting._replace(article="") if sighting.article.endswith(BY_TEXT) else sighting
            for sighting in self.sightings
        ]

        def content(place: int) -> tuple[Sighting, list[bytes]]:
            return sightings[place], [self.bags[view].content(place) for view in LEARNED_VIEWS]

        order = sorted(range(len(sightings)), key=content)
        bags = {view: self.bags[view].taken(order) for view in LEARNED_VIEWS}
        return Profiles([sightings[place] for place in order], bags, dict(sorted(self.counts.items())))

    def save(self, folder: Path) -> None:
        stored = self._without_order()
        index = {
            "long_forms": [sighting.long_form for sighting in stored.sightings],
            "articles": [sighting.article for sighting in stored.sightings],
            "counts": [[*key, *counts] for key, counts in stored.counts.items()],
        }
        write_json(folder / INDEX_FILE, index)
        arrays: dict[str, Any] = {}
        for view, bags in stored.bags.items():
            arrays |= {f"{view}/{name}": array for name, array in bags.packed().items()}
        np.savez_compressed(folder / TERMS_FILE, **arrays)


def load_profiles(folder: Path) -> Profiles:
    index = read_json(folder / INDEX_FILE)
    arrays = defaultdict[str, dict[str, Any]](dict)
    with np.load(folder / TERMS_FILE, allow_pickle=False) as saved:
        for name in saved.files:
            view, _, part = name.partition("/")
            arrays[view][part] = saved[name]
    return Profiles(
        list(map(Sighting, index["long_forms"], index["articles"])),
        {view: Bags.unpacked(own) for view, own in arrays.items()},
        {(acronym, key): Commonness(*counts) for acronym, key, *counts in index["counts"]},
    )


def learn_profiles(examples: Iterable[Example], weak_folders: Iterable[Path] = ()) -> Profiles:
    """The folders that rows of W came from know how common each meaning is, which the cap hides."""
    rows = defaultdict[Sighting, list[Example]](list)
    for example in examples:
        rows[Sighting(example.long_form or "", example.origin)].append(example)
    sightings = sorted(rows)
    readings = [read_to_learn(rows[sighting]) for sighting in sightings]
    bags = {view: Bags.of(reading[view] for reading in readings) for view in LEARNED_VIEWS}
    return Profiles(sightings, bags, _highest([_count_rows(rows), *map(_count_source, weak_folders)]))


def _count_rows(rows: Mapping[Sighting, Sequence[Example]]) -> Counts:
    """A real use is as good as a definition."""
    articles = Counter[tuple[str, str]]()
    defining = Counter[tuple[str, str]]()
    for sighting, own in rows.items():
        key = meaning_key(sighting.long_form)
        articles.update({(row.acronym, key) for row in own})
        defining.update({(row.acronym, key) for row in own if not row.is_swapped})
    return {key: Commonness(count, defining[key]) for key, count in sorted(articles.items())}


def _count_source(folder: Path) -> Counts:
    """A frequent long form has at least the threshold's mentions. Its sample, if it has one, tells its articles."""
    columns = "dictionary", "acronym", "long_form"
    sample = read_frequent_rows(folder, [*columns, "articles", "defining_articles"])
    estimates = {itemgetter(*columns)(row): row for row in sample}
    counts = []
    for entry in read_long_forms(folder):
        entry |= estimates.get(itemgetter(*columns)(entry), {})
        articles = entry["occurrences"] if entry["articles"] is None else entry["articles"]
        if articles:
            key = entry["acronym"], meaning_key(entry["long_form"])
            frequent = int(entry["status"] == "frequent")
            counts.append({key: Commonness(articles, entry["defining_articles"] or 0, frequent)})
    return _highest(counts)


def _highest(sources: Iterable[Counts]) -> Counts:
    """Not their sum, since two sources may hold the same articles."""
    highest: dict[tuple[str, str], Commonness] = {}
    for counts in sources:
        for key, own in counts.items():
            highest[key] = Commonness(*map(max, own, highest.get(key, own)))
    return highest
