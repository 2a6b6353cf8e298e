"""A pipeline that only counts: each system's rows and unseen acronyms, as in the paper's Table 3."""

from collections.abc import Mapping, Sequence
from typing import Any

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.mixture import TOTAL, read_mixture
from acrowiki.experiments.pipeline import Pipeline, System
from acrowiki.experiments.steps import Steps
from acrowiki.io.text_layout import align
from acrowiki.monitor import Monitor

_Entry = Mapping[str, Any]


def count_system(system: System, pipeline: Pipeline, steps: Steps) -> dict[str, Any]:
    """Give its entry in results.json, with the counts of what it would train on."""
    weak = steps.weak_folders(system, pipeline)
    mixture = read_mixture(system.labeled, weak, system.ns, system.dictionaries, None, DictionarySet(), Monitor())
    counts = mixture.counts()
    return {
        "name": system.name,
        "published": system.published,
        "counts": counts.pop(TOTAL),
        "counts_by_dictionary": counts,
        "runs": [],
    }


def describe_counts(systems: Sequence[_Entry]) -> str:
    """Two tables, with a column for each system. A published figure stands in the line below ours."""
    names = [system["name"] for system in systems]
    dictionaries = dict.fromkeys(name for system in systems for name in system["counts_by_dictionary"])
    rows = [["Rows", *names]]
    unseen = [["Unseen acronyms", *names]]
    for dictionary in *dictionaries, TOTAL:
        counts = [_counts_of(system, dictionary) for system in systems]
        rows.append([dictionary, *(f"{own['labeled'] + own['weak']:,}" if own else "" for own in counts)])
        rows += _published_line([_published_rows(system, dictionary) for system in systems], "{:,}")
        unseen.append([dictionary, *(f"{own['unseen'] / own['acronyms']:.1%}" if own else "" for own in counts)])
    unseen += _published_line([system["published"].get("unseen") for system in systems], "{:.1f}%")
    return f"{align(rows)}\n\n{align(unseen)}"


def _counts_of(system: _Entry, dictionary: str) -> Any:
    if dictionary == TOTAL:
        return system["counts"]
    return system["counts_by_dictionary"].get(dictionary)


def _published_rows(system: _Entry, dictionary: str) -> Any:
    by_dictionary = system["published"].get("rows", {})
    if dictionary == TOTAL:
        return sum(by_dictionary.values()) or None
    return by_dictionary.get(dictionary)


def _published_line(figures: Sequence[float | None], layout: str) -> list[list[str]]:
    cells = ["" if figure is None else layout.format(figure) for figure in figures]
    return [["  published", *cells]] if any(cells) else []
