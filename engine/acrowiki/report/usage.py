"""The part of the report for teams: what their documents use most, and what their glossary lacks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from acrowiki.report.facts import AcronymCoverage

UNLISTED = "unlisted"
_NAMES = {
    "all": "Every meaning has rows",
    "some": "Some meanings have rows",
    "one": "One of several has rows",
    "none": "No meaning has rows",
    UNLISTED: "Not in the glossary",
}
_MEANINGS_SHOWN = 3


class UsageTables(NamedTuple):
    """The rows of three tables, and the uses by the coverage of their acronym."""

    most_used: list[list[str | int]]
    unlisted_acronyms: list[list[str | int]]
    unlisted_meanings: list[list[str | int]]
    uses: Counter[str]


def usage(diagnostics: Mapping[str, Any], acronyms: Sequence[AcronymCoverage]) -> UsageTables:
    """All is empty for a source with no documents, and for shards of format 1."""
    listed = {entry.acronym: entry for entry in sorted(acronyms, key=lambda entry: len(entry.covered))}
    found = UsageTables([], [], [], Counter())
    for used in diagnostics.get("used_acronyms", ()):
        counts = [used["acronym"], used["uses"], used["articles"]]
        entry = listed.get(used["acronym"])
        coverage = entry.coverage if entry else UNLISTED
        found.uses[coverage] += used["uses"]
        found.most_used.append([*counts, coverage, _NAMES[coverage], _meanings(entry) if entry else ""])
        if not entry:
            found.unlisted_acronyms.append(counts)
    for meaning in diagnostics.get("unlisted_meanings", ()):
        entry = listed.get(meaning["acronym"])
        others = _meanings(entry) if entry else ""
        found.unlisted_meanings.append([meaning["acronym"], meaning["long_form"], others, meaning["file"]])
    return found


def _meanings(entry: AcronymCoverage) -> str:
    """The first few, each with its number of rows."""
    meanings = [f"{meaning['long_form']} ({meaning['kept']:,})" for meaning in (*entry.covered, *entry.lacking)]
    if more := len(meanings[_MEANINGS_SHOWN:]):
        meanings[_MEANINGS_SHOWN:] = [f"and {more:,} more"]
    return "; ".join(meanings)
