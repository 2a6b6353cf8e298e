"""From a finished scan to shards, the table of long forms, the data card and the manifest."""

import shutil
import sqlite3
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import lru_cache
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any

from acrowiki.acronyms.long_forms import LongForms
from acrowiki.dictionary.read import Dictionary
from acrowiki.io.files import write_text
from acrowiki.io.outputs.origin import Origin
from acrowiki.occurrences.definitions.counts import Meaning, as_slip
from acrowiki.shards.card import data_card
from acrowiki.shards.folder import WEAK_DATA, hashes_of_tables
from acrowiki.shards.names import CARD, FREQUENT_FILE, LONG_FORMS_FILE, SHARDS
from acrowiki.sources.inputs import Input
from acrowiki.weak.contexts import ContextWriter
from acrowiki.weak.masking import Masker
from acrowiki.weak.match.index import Index, IndexEntry
from acrowiki.weak.ranking import choose, choose_in_reserve
from acrowiki.weak.rules.drops import OVER_CAP, REPEATED
from acrowiki.weak.rules.labelling import RULES
from acrowiki.weak.rules.recipes import RECIPES
from acrowiki.weak.scan.records import ARTICLES, DEFINING_ARTICLES, USES, Job, RowColumns
from acrowiki.weak.scan.sample import UsableMention, digest
from acrowiki.weak.scan.store import Store

MINED_SHEET = "mined.csv"
STATUSES = ("kept", "frequent", "all dropped", "unseen")
_TEMPLATES_LISTED = 50
_MEANINGS_LISTED = 300
_ACRONYMS_LISTED = 1000
_COUNTS = "occurrences", "uses", "kept", "over_cap", "dropped", "articles", "defining_articles"
_UNSEEN = {"status": "unseen", "drops": (), **dict.fromkeys(_COUNTS, 0)}


def publish(
    folder: Path,
    store: Store,
    job: Job,
    index: Index,
    dictionaries: Sequence[Dictionary],
    inputs: Sequence[Input],
    mined_sheet: Path | None,
    origin: Origin,
) -> dict[str, Any]:
    """Replace the folder's content, and give the manifest."""
    from acrowiki.shards import schema  # pyarrow is large, so it is loaded only once the workers have gone

    tables = _Tables(store, job, index, dictionaries)
    with WEAK_DATA.replacing(folder) as staged:
        shards = schema.write_shards(tables.rows(), staged / SHARDS)
        schema.write_long_forms(tables.long_forms(), staged / LONG_FORMS_FILE)
        schema.write_frequent(tables.frequent_rows(), staged / FREQUENT_FILE)
        _check_accounts(store, index, tables.accounts)
        manifest = _manifest(store, job, dictionaries, inputs, tables.accounts.values(), shards)
        manifest["files"] = hashes_of_tables(staged)
        use_rules = [name for name, rule in RULES.items() if rule.use_finder and name in job.settings.rules]
        if mined_sheet:
            shutil.copyfile(mined_sheet, staged / MINED_SHEET)
        write_text(staged / CARD, data_card(manifest, use_rules))
        WEAK_DATA.seal(staged, manifest, origin, notes=[CARD, MINED_SHEET])
    return manifest


def name_of_input(entry: Input, lang: str) -> str:
    """As the manifest has it."""
    if entry.is_sample:
        return f"sample ({lang})"
    return Path(entry.label).name


class _Tables:
    """The rows and the table of long forms, made one entry at a time so that memory stays flat."""

    def __init__(self, store: Store, job: Job, index: Index, dictionaries: Sequence[Dictionary]) -> None:
        self._store = store
        self._job = job
        self._index = index
        self._dictionaries = dictionaries
        self._drops = store.drops()
        self._totals = store.totals()
        self._context_writer = ContextWriter(job.language)
        self._masker = lru_cache(maxsize=1 << 6)(Masker)  # twins share one
        self._seen = store.seen_entries()
        self.accounts: dict[int, dict[str, Any]] = {}
        """Of each entry that was seen. Complete once `rows` has been read to its end."""

    def rows(self) -> Iterator[dict[str, Any]]:
        for number in self._seen:
            entry = self._index.entry(number)
            kept, not_kept = self._sample(number)
            self.accounts[number] = self._account(number, len(kept), not_kept)
            if kept:
                yield from self._with_contexts(self._label(entry), self._index.candidates(entry), kept)

    def frequent_rows(self) -> Iterator[dict[str, Any]]:
        """The sample of each frequent long form, with estimates of how common it is."""
        settings = self._job.settings
        for number in self._seen:
            form = self._index.form_of(number)
            if form is None or not self._store.is_frequent(form):
                continue
            entry = self._index.entry(number)
            kept = choose(self._store.sample(number), settings.ns, settings.seed, spread=True).kept
            totals = self._store.samples.estimated_totals(form, number)
            estimates = {"articles": totals[ARTICLES], "defining_articles": totals[DEFINING_ARTICLES]}
            for row in self._with_contexts(self._label(entry), self._index.candidates(entry), kept):
                yield row | estimates

    def _label(self, entry: IndexEntry) -> dict[str, str]:
        return {
            "lang": self._job.settings.lang,
            "dictionary": self._dictionaries[entry.dictionary].name,
            "acronym": entry.acronym,
            "long_form": entry.long_form,
        }

    def long_forms(self) -> Iterator[dict[str, Any]]:
        for number in range(len(self._index)):
            entry = self._index.entry(number)
            candidates = self._index.candidates(entry)
            yield {
                **self._label(entry),
                **self.accounts.get(number, _UNSEEN),
                "position": candidates.positions[entry.long_form] + 1,
                "twins": candidates.twins_of(entry.long_form),
            }

    def _with_contexts(
        self, label: dict[str, str], candidates: LongForms, kept: Sequence[UsableMention]
    ) -> Iterator[dict[str, Any]]:
        masker = None
        if RECIPES[self._job.settings.recipe].masks_contexts:
            masker = self._masker(label["acronym"], candidates.family(label["long_form"]))
        for usable, row in zip(kept, _rows_of_entry(label, candidates, kept), strict=True):
            surroundings = self._store.surroundings(usable)
            yield row | {"context": self._context_writer.write(row["title"], surroundings, masker)}

    def _sample(self, number: int) -> tuple[list[UsableMention], Counter[str]]:
        """An entry's rows by rank, and its other mentions and uses by reason."""
        form = self._index.form_of(number)
        if form is None or self._store.is_frequent(form):
            return [], Counter()
        if not self._store.counts[form] and not self._totals[USES][number]:
            return [], Counter()
        settings = self._job.settings
        spread = RECIPES[settings.recipe].spreads_rows
        mentions = self._store.usable(number)
        drops = self._drops[number]
        if self._job.reserve_size:
            sample = choose_in_reserve(mentions, drops[OVER_CAP], settings.ns, settings.seed, spread)
        else:
            sample = choose(mentions, settings.ns, settings.seed, spread)
        return sample.kept, drops + Counter({REPEATED: sample.repeated, OVER_CAP: sample.over_cap})

    def _account(self, number: int, kept: int, not_kept: Counter[str]) -> dict[str, Any]:
        """The entry's columns in the table of long forms."""
        drops = {reason: count for reason, count in sorted(not_kept.items()) if reason != OVER_CAP}
        dropped = sum(drops.values())
        account = {
            "status": _status(kept, dropped),
            "occurrences": kept + not_kept.total(),
            "uses": self._totals[USES][number],
            "kept": kept,
            "over_cap": not_kept[OVER_CAP],
            "dropped": dropped,
            "drops": [{"reason": reason, "mentions": count} for reason, count in drops.items()],
            "articles": self._totals[ARTICLES][number],
            "defining_articles": self._totals[DEFINING_ARTICLES][number],
        }
        if self._store.is_frequent(self._index.form_of(number)):
            # Counting stopped at a moment that depends on the work's order.
            account |= {"status": "frequent", "occurrences": self._job.settings.max_occurrences, "uses": 0}
            account |= {"articles": None, "defining_articles": None}
        return account


def _status(kept: int, dropped: int) -> str:
    if kept:
        return "kept"
    if dropped:
        return "all dropped"
    return "unseen"


def _rows_of_entry(
    label: dict[str, str], candidates: Sequence[str], kept: Sequence[UsableMention]
) -> Iterator[dict[str, Any]]:
    copies: Counter[bytes] = Counter()  # a source with no ids can hold the same article twice
    for rank, usable in enumerate(kept, 1):
        copies[usable.origin] += 1
        article_id = digest(label["lang"], usable.article.hex())[:8].hex()
        own_id = digest(*label.values(), usable.origin.hex(), copies[usable.origin]).hex()
        yield {
            "id": f"{article_id}-{own_id}",
            **label,
            "candidates": candidates,
            "rank": rank,
            **RowColumns.unpack(usable.row)._asdict(),
        }


def _check_accounts(store: Store, index: Index, accounts: Mapping[int, dict[str, Any]]) -> None:
    """Under the threshold, each mention that was counted is kept, over the cap or dropped, for each acronym."""
    for number, folded in enumerate(index.folded):
        if not store.counts[number] or store.is_frequent(number):
            continue
        for twins in index.spellings(number).values():
            mentions = sum(accounts[twin]["occurrences"] - accounts[twin]["uses"] for twin in twins)
            if mentions != store.counts[number]:
                raise sqlite3.DatabaseError(f"the mentions of {folded!r} do not add up")


def _manifest(
    store: Store,
    job: Job,
    dictionaries: Sequence[Dictionary],
    inputs: Sequence[Input],
    accounts: Collection[dict[str, Any]],
    shards: list[dict[str, Any]],
) -> dict[str, Any]:
    tally = store.ledger.tally()
    statuses = Counter(entry["status"] for entry in accounts)
    statuses["unseen"] += sum(len(own) for listed in job.dictionaries for own in listed.values()) - len(accounts)
    drops: Counter[str] = Counter()
    for entry in accounts:
        for drop in entry["drops"]:
            drops[drop["reason"]] += drop["mentions"]
    return {
        "format": WEAK_DATA.format,
        "format_version": WEAK_DATA.version,
        "acrowiki": version("acrowiki"),
        "settings": asdict(job.settings) | {"rules": list(job.settings.rules)},
        "inputs": [
            {
                "name": name_of_input(entry, job.settings.lang),
                "sample": entry.is_sample,
                "bytes": entry.size,
                "fingerprint": entry.fingerprint,
            }
            for entry in inputs
        ],
        "dictionaries": [
            {
                "name": dictionary.name,
                "acronyms": len(dictionary.candidates),
                "long_forms": sum(map(len, dictionary.candidates.values())),
                "fingerprint": digest(sorted(dictionary.candidates.items())).hex(),
                "licence": dictionary.licence,
            }
            for dictionary in dictionaries
        ],
        "language_fingerprint": job.language.fingerprint,
        "counts": {
            **{kind: tally.pages[kind] for kind in ("articles", "redirects", "other_namespaces", "empty")},
            "rows": sum(shard["rows"] for shard in shards),
            "over_cap": sum(entry["over_cap"] for entry in accounts),
            "long_forms": {status: statuses[status] for status in STATUSES},
        },
        "drops": dict(drops.most_common()),
        "shards": shards,
        "diagnostics": {
            "bad_page_count": tally.pages["bad"],
            "bad_pages": tally.bad_pages,
            "bad_files": sorted(tally.bad_files.values()),
            "unknown_templates": dict(tally.unknown_templates.most_common(_TEMPLATES_LISTED)),
            **_about_documents(store, job),
        },
    }


def _about_documents(store: Store, job: Job) -> dict[str, Any]:
    def is_listed(acronym: str) -> bool:
        return any(acronym in dictionary for dictionary in job.dictionaries)

    def is_slip(meaning: Meaning) -> bool:
        """`mine --merge` would not add it, so it is no meaning that the dictionary lacks."""
        listed = [form for dictionary in job.dictionaries for form in dictionary.get(meaning.acronym, ())]
        return as_slip(meaning, [Meaning(meaning.acronym, form, 0, "") for form in listed]) is not None

    unlisted = [meaning for meaning in store.unlisted_meanings() if not is_slip(meaning)]
    return {
        "unlisted_meaning_count": len(unlisted),
        "unlisted_meanings": [
            meaning._asdict() | {"acronym_is_listed": is_listed(meaning.acronym)}
            for meaning in unlisted[:_MEANINGS_LISTED]
        ],
        "used_acronyms": [
            {"acronym": acronym, "uses": uses, "articles": articles, "is_listed": is_listed(acronym)}
            for acronym, uses, articles in islice(store.used_acronyms(), _ACRONYMS_LISTED)
        ],
    }
