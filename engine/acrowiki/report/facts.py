"""What the report shows, from a folder's tables."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit

from acrowiki.shards.rows import read_rows

MOST_EXAMPLES = 100_000
"""At about 300 bytes each, a page with more would be slow to open."""
_BARS = 240
_WEB = re.compile(r"https?://[^\s/?#\[\]\\]+(?:[/?#]\S*)?", re.IGNORECASE)
_Entries = Sequence[Mapping[str, Any]]


class AcronymCoverage(NamedTuple):
    dictionary: str
    acronym: str
    covered: list[Mapping[str, Any]]
    """One entry for each meaning that has rows."""
    lacking: list[Mapping[str, Any]]

    @property
    def coverage(self) -> str:
        if not self.covered:
            return "none"
        return "all" if not self.lacking else "some" if self.covered[1:] else "one"


def acronyms(long_forms: _Entries) -> list[AcronymCoverage]:
    """Twins are one meaning."""
    groups: dict[tuple[str, str], list[Mapping[str, Any]]] = {}
    for entry in long_forms:
        groups.setdefault((entry["dictionary"], entry["acronym"]), []).append(entry)
    found = []
    for (dictionary, acronym), entries in groups.items():
        meanings: list[Mapping[str, Any]] = []
        for entry in sorted(entries, key=lambda entry: (-entry["kept"], -entry["occurrences"])):
            if not any(other["long_form"] in entry["twins"] for other in meanings):
                meanings.append(entry)
        covered = [entry for entry in meanings if entry["kept"]]
        found.append(AcronymCoverage(dictionary, acronym, covered, meanings[len(covered) :]))
    return found


def bars(long_forms: _Entries) -> list[tuple[int, int, Mapping[str, Any]]]:
    """The long forms from most rows to fewest: for each bar its first place, how many it stands for, and the first.

    A few have a bar each. Of many, those with the same rows share one. Those with no rows would crowd out the rest.
    """
    ordered = sorted((entry for entry in long_forms if entry["kept"]), key=lambda entry: -entry["kept"])
    starts = [
        place
        for place, entry in enumerate(ordered)
        if len(ordered) <= _BARS or not place or entry["kept"] != ordered[place - 1]["kept"]
    ]
    return [(first, last - first, ordered[first]) for first, last in pairwise([*starts, len(ordered)])]


def highest_rank(long_forms: _Entries) -> int:
    """The largest k for which W_k fits the page; at least 1."""
    sizes, rows = Counter(entry["kept"] for entry in long_forms), 0
    left = sizes.total()
    for rank in range(max(sizes)):
        left -= sizes[rank]
        if (rows := rows + left) > MOST_EXAMPLES:
            return max(rank, 1)
    return int(max(sizes))


def examples(folder: Path, rank: int) -> Iterator[list[str]]:
    """The sentence comes cut at its acronym, since a browser counts characters in another way."""
    columns = "acronym long_form sentence start end rule rank title section url revision_id".split()
    for row in read_rows(folder, columns):
        if row["rank"] <= rank:
            before, after = row["sentence"][: row["start"]], row["sentence"][row["end"] :]
            link = revision_link(row["url"], row["revision_id"])
            source = [row["title"] or "", row["section"] or "", link]
            yield [row["acronym"], row["long_form"], before, after, row["rule"], *source]


def revision_link(url: str | None, revision: int | None) -> str:
    """Only a web address is ever a link."""
    if not url or not _WEB.fullmatch(url):
        return ""
    try:
        address = urlsplit(url)
    except ValueError:
        return ""
    query = parse_qs(address.query)
    if revision is None or "oldid" in query or not ("/wiki" in address.path or {"curid", "title"} & set(query)):
        return url
    return address._replace(query=f"{address.query}{'&' * bool(address.query)}oldid={revision}").geturl()
