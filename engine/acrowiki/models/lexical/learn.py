"""Learning profiles from examples, one sighting at a time."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, groupby
from operator import itemgetter
from pathlib import Path

from acrowiki.acronyms.twins import meaning_key
from acrowiki.datasets.example import Example
from acrowiki.models.lexical.profiles import Bagged, Count, Profiles, Sighting, build_profiles
from acrowiki.models.lexical.readings import read_to_learn
from acrowiki.shards.rows import read_frequent_rows, read_long_forms

_ENTRY = "dictionary", "acronym", "long_form"
_COUNTS = "articles", "defining_articles"


def learn_profiles(
    examples: Iterable[Example],
    weak_folders: Iterable[Path] = (),
    with_contexts: Callable[[Sequence[Example]], Sequence[Example]] = list,
) -> Profiles:
    """The folders that rows of W came from know how common each meaning is, which the cap hides.

    `with_contexts` completes the rows of one sighting, so that all contexts need never be in memory together.
    """
    key_of = cache(meaning_key)

    def meaning_of(example: Example) -> str:
        return key_of(example.long_form or "")

    ordered = sorted(examples, key=meaning_of)

    def bagged() -> Iterator[Bagged]:
        for meaning, own in groupby(ordered, meaning_of):
            by_article = defaultdict[tuple[str, str], list[Example]](list)
            for row in own:
                by_article[row.long_form or "", row.origin].append(row)
            for (long_form, article), rows in by_article.items():
                yield Sighting(meaning, long_form, article), read_to_learn(with_contexts(rows))

    of_rows = (_count_rows(meaning, list(own)) for meaning, own in groupby(ordered, meaning_of))
    of_sources = (_count_source(folder, key_of) for folder in weak_folders)
    return build_profiles(bagged(), chain.from_iterable(chain(of_rows, of_sources)))


def _count_rows(meaning: str, rows: Sequence[Example]) -> list[Count]:
    """A real use is as good as a definition."""
    sightings = {(row.acronym, row.long_form, row.origin) for row in rows}
    real = {(row.acronym, row.long_form, row.origin) for row in rows if not row.is_swapped}
    articles = Counter(map(itemgetter(0), sightings))
    defining = Counter(map(itemgetter(0), real))
    return [(acronym, meaning, count, defining[acronym], 0) for acronym, count in articles.items()]


def _count_source(folder: Path, key_of: Callable[[str], str]) -> Iterator[Count]:
    """A frequent long form has at least the threshold's mentions. Its sample, if it has one, tells its articles."""
    entry_of = itemgetter(*_ENTRY)
    estimates = {entry_of(row): row for row in read_frequent_rows(folder, [*_ENTRY, *_COUNTS])}
    for entry in read_long_forms(folder, [*_ENTRY, *_COUNTS, "occurrences", "status"]):
        entry |= estimates.get(entry_of(entry), {})
        articles = entry["occurrences"] if entry["articles"] is None else entry["articles"]
        if articles:
            frequent = int(entry["status"] == "frequent")
            yield entry["acronym"], key_of(entry["long_form"]), articles, entry["defining_articles"] or 0, frequent
