"""What a scan has found so far, on disk beside its ledger.

Each piece is saved in one transaction. The mentions of forms under the threshold, and the samples of the others, stay
after the run, for a new N_s or seed.
"""

import sqlite3
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from acrowiki.monitor import Monitor
from acrowiki.occurrences.definitions.counts import (
    DEFINITIONS_TABLE,
    Meaning,
    commonest_first,
    defined_acronyms,
    meanings_of,
)
from acrowiki.sentences.surroundings import Surroundings
from acrowiki.weak.match.index import Index
from acrowiki.weak.rules.drops import OVER_CAP
from acrowiki.weak.scan.excerpts import ExcerptReader, excerpt_key
from acrowiki.weak.scan.frequent import SAMPLES_TABLE, SavedSamples, split_sample
from acrowiki.weak.scan.ledger import Ledger
from acrowiki.weak.scan.overlap import PageList
from acrowiki.weak.scan.records import Findings, Job, ScanProgress, Task
from acrowiki.weak.scan.reserve import shrink
from acrowiki.weak.scan.sample import UsableMention

_TABLES = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS counts (form INTEGER PRIMARY KEY, count INTEGER);
CREATE TABLE IF NOT EXISTS totals (entry INTEGER, name TEXT, count INTEGER, PRIMARY KEY (entry, name));
CREATE TABLE IF NOT EXISTS drops (entry INTEGER, reason TEXT, count INTEGER, PRIMARY KEY (entry, reason));
CREATE TABLE IF NOT EXISTS usable (
    entry INTEGER, origin BLOB, wording BLOB, article BLOB, copies INTEGER, row BLOB,
    excerpt BLOB, place INTEGER, checksum INTEGER
);
CREATE TABLE IF NOT EXISTS excerpts (key BLOB PRIMARY KEY, excerpt BLOB);
CREATE INDEX IF NOT EXISTS usable_by_entry ON usable (entry);
CREATE TABLE IF NOT EXISTS pages (input INTEGER, keys BLOB, names BLOB);
CREATE TABLE IF NOT EXISTS acronyms (acronym TEXT PRIMARY KEY, uses INTEGER, articles INTEGER);
{DEFINITIONS_TABLE};
{SAMPLES_TABLE};
COMMIT;
"""
_HELD_FOR_EACH_LET_GO = 4
"""A sweep of excerpts reads every saved mention, so it waits until it can free a good share of them."""


class Store:
    """The saved findings of one scan. The counts that every task carries are also kept in memory."""

    def __init__(self, ledger: Ledger, job: Job, index: Index, monitor: Monitor) -> None:
        self.ledger = ledger
        self._database = database = ledger.database
        self._job = job
        self._index = index
        self._excerpt_reader = ExcerptReader()
        database.executescript(_TABLES)
        if (reserve := ledger.fact("reserve")) and reserve < job.reserve_size:
            monitor.notice(f"The saved scan kept {reserve:,} mentions of a long form, so this N_s needs a new one.")
            ledger.start_again()
        self.samples = SavedSamples(database)
        self.counts = array("q", [0]) * len(index.folded)
        """Mentions by form."""
        self._seen = array("i")
        self._seen_counts = array("q")
        self._place_in_seen: dict[int, int] = {}
        self._last_places: dict[int, bytes] = {}
        for form, count in database.execute("SELECT form, count FROM counts"):
            self._count(form, count)
        self._held = Counter(dict(database.execute("SELECT entry, count(*) FROM usable GROUP BY entry")))
        self._sample_sizes = Counter[int]()
        """Of each frequent entry, when its mentions were last cut down. They may double before the next time."""
        self._let_go = 0
        """The saved mentions that were deleted since the last sweep of excerpts."""

    def mark_complete(self) -> None:
        with self._database:
            self.ledger.mark_complete()
            self._database.execute("DELETE FROM pages")
            self._sweep_excerpts()

    def progress(self) -> ScanProgress:
        counts = self._seen.tobytes(), self._seen_counts.tobytes()
        return ScanProgress(*counts, dict(self._last_places), dict(self.samples.last_keys))

    def _count(self, form: int, mentions: int) -> None:
        self.counts[form] += mentions
        place = self._place_in_seen.setdefault(form, len(self._seen))
        if place == len(self._seen):
            self._seen.append(form)
            self._seen_counts.append(0)
        self._seen_counts[place] += mentions

    def is_frequent(self, form: int | None) -> bool:
        threshold = self._job.settings.max_occurrences
        return form is not None and threshold is not None and self.counts[form] >= threshold

    def add(self, task: Task, found: Findings) -> None:
        """Save one piece."""
        with self._database:
            self.samples.add(found.sampled)
            self._add_counts(found)  # before the mentions, since it retires forms
            self._add_usable(found)  # before the drops, since it adds to them
            if self._let_go > self._held.total() // _HELD_FOR_EACH_LET_GO:
                self._sweep_excerpts()
            self._add_drops(found.drops)
            self._add_totals(found.totals)
            self._add_acronym_uses(found)
            found.unlisted.save(self._database)
            if found.pages:
                self._database.execute("INSERT INTO pages VALUES (?, ?, ?)", [task.input, *found.pages])
            self.ledger.note_piece(task.input, task.piece, found.tally)

    def _is_live(self, entry: int) -> bool:
        return not self.is_frequent(self._index.form_of(entry))

    def _add_counts(self, found: Findings) -> None:
        counts = found.counts
        live = [form for form in counts if not self.is_frequent(form)]
        for form in live:
            self._count(form, counts[form])
        self._database.executemany("REPLACE INTO counts VALUES (?, ?)", [(form, self.counts[form]) for form in live])
        for form in filter(self.is_frequent, live):
            for entry in self._index.entries_of(form):
                found.usable.setdefault(entry, [])  # so that what is held of it is cut down to its sample

    def _sweep_excerpts(self) -> None:
        """Delete those that no saved mention refers to. Later ones reuse their space."""
        self._database.execute("DELETE FROM excerpts WHERE key NOT IN (SELECT excerpt FROM usable)")
        self._let_go = 0

    def _add_usable(self, found: Findings) -> None:
        size = self._job.reserve_size
        rows = []
        referred: set[bytes] = set()
        for entry, usable in found.usable.items():
            if not self._is_live(entry):
                if self._held[entry] + len(usable) > 2 * self._sample_sizes[entry]:
                    usable = self.sample(entry, usable)
                    self._make_way(entry, len(usable))
                    self._sample_sizes[entry] = len(usable)
            elif size and self._held[entry] + len(usable) > 2 * size:
                may_retire = self._job.settings.max_occurrences is not None
                usable, left_out, last_place = shrink(usable + self.usable(entry), size, may_retire)
                self._make_way(entry, len(usable))
                found.drops[entry, OVER_CAP] += left_out
                if last_place:
                    self._last_places[entry] = last_place
            self._held[entry] += len(usable)
            rows += [(entry, *row) for row in usable]
            referred.update(row.excerpt for row in usable)
        self._database.executemany("INSERT INTO usable VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
        self._database.executemany(
            "INSERT OR IGNORE INTO excerpts VALUES (?, ?)",
            [(key, excerpt) for key, excerpt in found.excerpts.items() if key in referred],
        )

    def _make_way(self, entry: int, staying: int) -> None:
        """Delete an entry's saved mentions, before so many are saved in their place."""
        self._database.execute("DELETE FROM usable WHERE entry = ?", [entry])
        self._let_go += max(self._held.pop(entry, 0) - staying, 0)

    def _add_totals(self, totals: Counter[tuple[int, str]]) -> None:
        self._database.executemany(
            "INSERT INTO totals VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count",
            [(entry, name, count) for (entry, name), count in totals.items()],
        )

    def _add_acronym_uses(self, found: Findings) -> None:
        self._database.executemany(
            "INSERT INTO acronyms VALUES (?, ?, ?) "
            "ON CONFLICT DO UPDATE SET uses = uses + excluded.uses, articles = articles + excluded.articles",
            [(acronym, uses, found.acronym_articles[acronym]) for acronym, uses in found.acronym_uses.items()],
        )

    def _add_drops(self, drops: Counter[tuple[int, str]]) -> None:
        rows = [(entry, reason, count) for (entry, reason), count in drops.items() if count and self._is_live(entry)]
        self._database.executemany(
            "INSERT INTO drops VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count", rows
        )
        if any(reason == OVER_CAP for _, reason, _ in rows):
            self.ledger.set_fact("reserve", self._job.reserve_size)

    def page_lists(self) -> Iterator[tuple[int, PageList]]:
        for number, keys, names in self._database.execute("SELECT input, keys, names FROM pages"):
            yield number, PageList(keys, names)

    def usable(self, entry: int) -> list[UsableMention]:
        if not self._held[entry]:
            return []
        rows = self._database.execute(f"SELECT {', '.join(UsableMention._fields)} FROM usable WHERE entry = ?", [entry])
        return list(map(UsableMention._make, rows))

    def sample(self, entry: int, more: Sequence[UsableMention] = ()) -> list[UsableMention]:
        """The sample of a frequent entry, among its saved mentions and some `more`."""
        form = self._index.form_of(entry)
        assert form is not None
        mentions = [*self.usable(entry), *more]
        return split_sample(usable for usable in mentions if self.samples.admits(form, usable.article))[0]

    def surroundings(self, usable: UsableMention) -> Surroundings:
        found = self._database.execute("SELECT excerpt FROM excerpts WHERE key = ?", [usable.excerpt]).fetchone()
        if found is None or excerpt_key(found[0]) != usable.excerpt:
            raise sqlite3.DatabaseError("the text around a mention is lost")
        return self._excerpt_reader.read(found[0], usable.place)

    def seen_entries(self) -> list[int]:
        """In order, those for which anything was counted."""
        seen = {entry for form in self._seen for entry in self._index.entries_of(form)}
        return sorted(seen.union(entry for (entry,) in self._database.execute("SELECT entry FROM totals")))

    def totals(self) -> dict[str, Counter[int]]:
        """By name, and then by entry. Those of a frequent form are incomplete."""
        by_name: dict[str, Counter[int]] = defaultdict(Counter)
        for entry, name, count in self._database.execute("SELECT entry, name, count FROM totals"):
            by_name[name][entry] = count
        return by_name

    def drops(self) -> dict[int, Counter[str]]:
        """By entry, and then by reason."""
        by_entry: dict[int, Counter[str]] = defaultdict(Counter)
        for entry, reason, count in self._database.execute("SELECT entry, reason, count FROM drops"):
            by_entry[entry][reason] = count
        return by_entry

    def unlisted_meanings(self) -> list[Meaning]:
        """What the documents define and no dictionary lists, commonest first."""
        acronyms = defined_acronyms(self._database)
        return commonest_first(meaning for acronym in acronyms for meaning in meanings_of(self._database, acronym))

    def used_acronyms(self) -> Iterator[tuple[str, int, int]]:
        """Each with its uses and the documents that have them. The most used come first."""
        return self._database.execute("SELECT acronym, uses, articles FROM acronyms ORDER BY uses DESC, acronym")
