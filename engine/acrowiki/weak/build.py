"""`build_weak_data`: choose the inputs, scan what has not been scanned, and publish the folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from acrowiki.dictionary.choose import asks_for_mining, load_dictionaries
from acrowiki.dictionary.read import Dictionary
from acrowiki.io.files import StrPath, as_list
from acrowiki.languages.read import load_language
from acrowiki.monitor import Monitor
from acrowiki.runtime.garbage_collection import with_rare_collections
from acrowiki.runtime.parallel.pool import choose_workers
from acrowiki.shards.names import CARD
from acrowiki.weak.choice import ChosenSources, choose_sources
from acrowiki.weak.downloads import DumpSupplier
from acrowiki.weak.match.index import Index
from acrowiki.weak.mined import check_mining, mine_source
from acrowiki.weak.origin import claim, origin_of
from acrowiki.weak.publish import MINED_SHEET, publish
from acrowiki.weak.rules.labelling import DEFAULT_RULES
from acrowiki.weak.rules.recipes import DEFAULT_RECIPE
from acrowiki.weak.scan.dispatch import Dispatcher
from acrowiki.weak.scan.key import scan_key
from acrowiki.weak.scan.ledger import open_ledger
from acrowiki.weak.scan.records import Job
from acrowiki.weak.scan.run import scan
from acrowiki.weak.scan.store import Store
from acrowiki.weak.settings import Settings
from acrowiki.wikitext.templates import Templates


@dataclass(frozen=True)
class WeakData:
    """A finished folder of weak data. docs/shards.md describes the manifest."""

    folder: Path
    manifest: Mapping[str, Any]

    @property
    def rows(self) -> int:
        return int(self.manifest["counts"]["rows"])


@with_rare_collections()
def build_weak_data(
    *,
    lang: str,
    ns: int = 10,
    dumps: StrPath | Sequence[StrPath] = (),
    exclude: str | Sequence[str] = (),
    dictionaries: StrPath | Sequence[StrPath] = (),
    merge: bool = False,
    out: StrPath | None = None,
    max_occurrences: int | None = 1000,
    recipe: str = DEFAULT_RECIPE,
    rules: str | Sequence[str] = DEFAULT_RULES,
    seed: int = 0,
    workers: int | None = None,
    scheduler: str | None = None,
    mirror: str | None = None,
    prefilter: bool = True,
    language_file: StrPath | None = None,
    force: bool = False,
    monitor: Monitor | None = None,
) -> WeakData:
    """Turn `dumps` into labelled shards. The arguments are the options of `acrowiki weak-data`."""
    monitor = monitor or Monitor()
    if isinstance(rules, str):
        rules = [rule.strip() for rule in rules.split(",")]
    settings = Settings(lang, ns, max_occurrences, recipe, tuple(sorted(set(rules))), seed)
    if scheduler is not None and workers is not None:
        monitor.notice("--workers is not used, since the cluster has its own.")
    workers = choose_workers(workers)
    language = load_language(lang, language_file, monitor)
    Templates(language)  # a mistake in a pattern is reported now
    choices = as_list(dictionaries) or ["starter"]
    is_mined = merge or any(map(asks_for_mining, choices))
    chosen = load_dictionaries([choice for choice in choices if not asks_for_mining(choice)], lang, monitor)
    sources = choose_sources(as_list(dumps), exclude, lang, out, mirror, monitor)
    if is_mined:
        check_mining(sources.files, chosen)
    _announce(settings, sources, chosen, is_mined, monitor)
    # The parts of one of Wikimedia's dumps are known to be disjoint, so they count as one.
    may_overlap = len(sources.files) + bool(sources.dump) > 1
    supplier = DumpSupplier(sources, monitor)
    origin = origin_of(sources)
    notes = [CARD, MINED_SHEET] if is_mined else [CARD]
    with claim(sources, origin, notes, force) as work:
        inputs = sources.files + supplier.inputs()
        dispatcher = Dispatcher(inputs, may_overlap, lang, supplier, workers, scheduler, monitor)
        mined_sheet = None
        if is_mined:
            mined, mined_sheet = mine_source(work, language, dispatcher, chosen, merge)
            monitor.notice(f"{'Merged:' if merge and chosen else 'Mined:':12}{_describe_size(mined)}")
            chosen = [mined] if merge else sorted([*chosen, mined], key=lambda dictionary: dictionary.name)
        job = Job(settings, language, [dictionary.candidates for dictionary in chosen], prefilter, may_overlap)
        index = Index(job.dictionaries)
        with open_ledger(work, "scan", scan_key(job, inputs)) as ledger:
            store = Store(ledger, job, index, monitor)
            if ledger.is_complete:
                monitor.notice("This source was scanned before: sampling again from the saved mentions.")
            else:
                scan(store, job, dispatcher)
            ledger.tally().warn(monitor)
            manifest = publish(sources.folder, store, job, index, chosen, inputs, mined_sheet, origin)
        sources.finish()
    return WeakData(sources.folder, manifest)


def _describe_source(sources: ChosenSources, settings: Settings) -> str:
    files = sources.files
    latest = (
        f"\n            acrowiki weak-data --lang {settings.lang} --ns {settings.ns} --dump latest"
        f"   (make weak-data LANG={settings.lang} NS={settings.ns} DUMP=latest)"
    )
    if sources.dump and sources.is_default:
        return f"{sources.dump.describe()}, the newest dump already downloaded. To look for a newer one:{latest}"
    if not sources.dump and all(entry.is_sample for entry in files):
        return f"the bundled sample, which is invented text and not Wikipedia's. For the real thing:{latest}"
    names = [entry.label for entry in files]
    if sources.dump:
        names.insert(0, sources.dump.describe())
    if len(names) == 1:
        return names[0]
    return f"{names[0]} and {len(names) - 1:,} more"


def _describe_size(dictionary: Dictionary) -> str:
    long_forms = sum(map(len, dictionary.candidates.values()))
    return f"{len(dictionary.candidates):,} acronyms, {long_forms:,} long forms"


def _announce(
    settings: Settings, sources: ChosenSources, dictionaries: Sequence[Dictionary], is_mined: bool, monitor: Monitor
) -> None:
    monitor.notice(f"Source:     {_describe_source(sources, settings)}")
    for dictionary in dictionaries:
        monitor.notice(f"Dictionary: {dictionary.name} ({_describe_size(dictionary)})")
    if is_mined:
        monitor.notice(f"Dictionary: mined from the source, and kept as {sources.folder / MINED_SHEET}")
    monitor.notice(
        f"Settings:   at most {settings.ns} rows for each long form, rules {','.join(settings.rules)}, "
        f"recipe {settings.recipe}, threshold {settings.max_occurrences or 'none'}, seed {settings.seed}\n"
        f"Output:     {sources.folder}"
    )
