"""What the parent and its workers send each other."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from acrowiki.languages.read import Language
from acrowiki.occurrences.definitions.counts import DefinitionCounts
from acrowiki.sources.article import Tally
from acrowiki.weak.match.index import Candidates
from acrowiki.weak.scan.dispatch import PieceTask
from acrowiki.weak.scan.frequent import SampledCount
from acrowiki.weak.scan.overlap import PageList
from acrowiki.weak.scan.reserve import reserve_size
from acrowiki.weak.scan.sample import UsableMention
from acrowiki.weak.settings import Settings

USES = "uses"
"""The name, in `Findings.totals`, of an entry's real uses."""
ARTICLES = "articles"
"""Of the articles that mention it."""
DEFINING_ARTICLES = "defining_articles"
"""Of those that define its acronym as it."""
_as_json = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Job:
    """What every piece of a run has in common."""

    settings: Settings
    language: Language
    dictionaries: Sequence[Candidates]
    prefilter: bool
    list_pages: bool
    """Whether to report each page, so that one that stands in two inputs is noticed."""

    @property
    def reserve_size(self) -> int | None:
        """None where the threshold bounds what is stored. It does not count real uses."""
        if self.settings.max_occurrences and not self.settings.labels_uses:
            return None
        return reserve_size(self.settings.ns)


class ScanProgress(NamedTuple):
    """What the pieces finished so far have found. It comes with each task, so any worker can take any task."""

    forms: bytes
    """An array of the forms that have been seen, so that absent ones cost nothing to send."""
    counts: bytes
    """An array of their mentions. This is how workers learn what is retired."""
    last_places: dict[int, bytes]
    """For each entry whose reserve is full, the place that a mention must beat."""
    last_keys: dict[int, bytes]
    """For each form whose sample of articles is full, the key that an article must beat."""


@dataclass(frozen=True)
class Task(PieceTask):
    """One piece for a worker to scan."""

    progress: ScanProgress = field(repr=False)


class RowColumns(NamedTuple):
    """The columns of a shard that differ from mention to mention. The store keeps them, and `publish` writes them."""

    sentence: str
    start: int
    end: int
    original: str
    surface: str
    rule: str
    page_id: int | None
    revision_id: int | None
    title: str | None
    section: str | None
    url: str | None

    def pack(self) -> bytes:
        return _as_json(self).encode("utf-8")

    @classmethod
    def unpack(cls, packed: bytes) -> "RowColumns":
        return cls._make(json.loads(packed))


@dataclass
class Findings:
    """What a worker found in one piece."""

    counts: Counter[int] = field(default_factory=Counter)
    """Mentions by form. They are complete only for a form that ends under the threshold."""
    totals: Counter[tuple[int, str]] = field(default_factory=Counter)
    """Anything else that is counted for an entry, by entry and name. The store adds up every name that it is given."""
    sampled: list[SampledCount] = field(default_factory=list)
    """What the articles that can enter a form's sample added to the totals."""
    usable: defaultdict[int, list[UsableMention]] = field(default_factory=lambda: defaultdict(list))
    excerpts: dict[bytes, bytes] = field(default_factory=dict)
    """Those that `usable` refers to, by key."""
    drops: Counter[tuple[int, str]] = field(default_factory=Counter)
    """By entry and reason."""
    unlisted: DefinitionCounts = field(default_factory=DefinitionCounts)
    """What documents define and no dictionary lists."""
    acronym_uses: Counter[str] = field(default_factory=Counter)
    """How often documents use each acronym, listed or not."""
    acronym_articles: Counter[str] = field(default_factory=Counter)
    """How many of them use it."""
    pages: PageList | None = None
    tally: Tally = field(default_factory=Tally)
