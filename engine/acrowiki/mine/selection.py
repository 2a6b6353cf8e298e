"""Which mined meanings go straight to a scan: no junk, and no more than its workers can hold."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple
from zlib import crc32

from acrowiki.mine.junk import find_junk
from acrowiki.monitor import Monitor
from acrowiki.occurrences.definitions.counts import Meaning
from acrowiki.occurrences.definitions.finder import Known

MOST_MINED = 300_000
"""Long forms, besides a glossary's own. Each worker of the scan holds them all."""


class _Ranked(NamedTuple):
    """A meaning, after what makes it worth keeping."""

    is_listed: bool
    articles: int
    has_rivals: bool
    lot: int
    """Decides among equals, so that no part of the alphabet is favoured."""
    place: int
    meaning: Meaning


def select_for_training(meanings: Iterable[Meaning], listed: Known, monitor: Monitor) -> list[Meaning]:
    """Those that stay, in their order, which has each acronym's together. The `listed` ones always stay."""
    left_out: Counter[str] = Counter()
    examples: dict[str, Meaning] = {}
    room = MOST_MINED + sum(map(len, listed.values()))
    kept: list[_Ranked] = []

    def leave_out(meaning: Meaning, reason: str) -> None:
        left_out[reason] += 1
        examples.setdefault(reason, meaning)

    for ranked, reason in _judged(meanings, listed):
        if reason:
            leave_out(ranked.meaning, reason)
        elif len(kept) < room:
            heapq.heappush(kept, ranked)
        else:
            leave_out(heapq.heappushpop(kept, ranked).meaning, f"too rare to be among the {MOST_MINED:,} commonest")
    for reason, count in left_out.items():
        acronym, long_form, *_ = examples[reason]
        monitor.notice(f"Left out:   {count:,} as {reason}, such as {acronym} = {long_form}")
    return [ranked.meaning for ranked in sorted(kept, key=attrgetter("place"))]


def _judged(meanings: Iterable[Meaning], listed: Known) -> Iterator[tuple[_Ranked, str | None]]:
    """Each meaning, with the reason why it is junk, if it is."""
    place = 0
    for acronym, group in groupby(meanings, key=attrgetter("acronym")):
        own = list(group)
        known = frozenset(listed.get(acronym, ()))
        junk = dict(find_junk(own, known))
        has_rivals = len(own) - len(junk) > 1
        for meaning in own:
            place += 1
            lot = crc32(meaning.long_form.encode("utf-8"))
            ranked = _Ranked(meaning.long_form in known, meaning.articles, has_rivals, lot, place, meaning)
            yield ranked, junk.get(meaning)
