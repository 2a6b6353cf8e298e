"""The labelled and weak examples that one training run reads, checked and counted."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from pathlib import Path
from typing import Any

from acrowiki.datasets.contexts import Contexts
from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.example import Example
from acrowiki.datasets.meanings import covered, labels_of
from acrowiki.datasets.read import read_frequent, read_labelled, read_shards
from acrowiki.datasets.records import locate
from acrowiki.datasets.split import hold_out, spare
from acrowiki.dictionary.catalogue import known_licence
from acrowiki.dictionary.read import Dictionary
from acrowiki.documents.folders import printable
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath
from acrowiki.io.text_layout import align
from acrowiki.monitor import Monitor
from acrowiki.runtime.garbage_collection import without_collections
from acrowiki.shards.folder import read_manifest

TOTAL = "(total)"
ACRONYMS_OF_L = "acronyms of L"
ARTICLES_OF_W = "articles of W"
_WIKIPEDIA = "CC BY-SA 4.0 for text from Wikipedia, which is by its authors; other text keeps its own terms"
_SAMPLE = "model-written for acrowiki, and under the project's own terms"


@dataclass(frozen=True)
class Mixture:
    """The rows of one run, by their role, with their dictionaries and sources."""

    labeled: Sequence[Example]
    weak: Sequence[Example]
    valid: Sequence[Example]
    ns: int | None
    dictionaries: Sequence[Dictionary]
    sources: Sequence[dict[str, Any]]
    """The name, role, rows and licence of each file and folder."""
    calibration: Sequence[Example] = ()
    """Rows that are not trained on, from which confidence is learned."""
    spared: Sequence[Example] = ()
    """Rows of W that the encoder is not trained on, and that are still in the profiles."""
    unlabeled: Sequence[Example] = ()
    """For pseudo-labels."""
    weak_folders: Sequence[Path] = ()
    frequent: Sequence[Example] = ()
    """Of the long forms that are too frequent for W. Only profiles learn from them."""
    held_out: str | None = None
    """What the validation rows are, if they were held out of the training data."""

    @property
    def training(self) -> list[Example]:
        return [*self.labeled, *self.weak]

    def with_labeled_rows(self, most: int | None, seed: int) -> "Mixture":
        """With a random sample of L. For one seed, a smaller sample is inside a larger."""
        if most is None or most >= len(self.labeled):
            return self
        places = random.Random(seed).sample(range(len(self.labeled)), len(self.labeled))[:most]
        return replace(self, labeled=[self.labeled[place] for place in sorted(places)])

    def with_calibration(self, most: int) -> "Mixture":
        """With at most so many rows for calibration: of the validation set, else held out of L, else of W."""
        if self.valid:
            return replace(self, calibration=random.Random(0).sample(self.valid, min(most, len(self.valid))))
        labeled, held = spare(self.labeled, most)
        if held:
            return replace(self, labeled=labeled, calibration=held)
        weak, held = spare(self.weak, most)
        return replace(self, weak=weak, calibration=held, spared=[*self.spared, *held])

    def with_choices_only(self) -> "Mixture":
        """With the rows of W that have a single candidate spared, unless no row has more."""
        if all(len(row.candidates) < 2 for row in self.training):
            return self
        choices = [row for row in self.weak if len(row.candidates) > 1]
        return replace(self, weak=choices, spared=[row for row in self.weak if len(row.candidates) < 2])

    def with_contexts(self) -> "Mixture":
        """W is first read without them, since they are most of its bytes and most encoders do not read them."""
        filled = Contexts(self.weak_folders, self.ns).added_to
        return replace(
            self,
            weak=filled(self.weak),
            valid=filled(self.valid),
            calibration=filled(self.calibration),
            spared=filled(self.spared),
        )

    def without_examples(self) -> list[tuple[str, str, str]]:
        """The dictionary, acronym and long form of each candidate that training never shows."""
        labels = labels_of([*self.training, *self.spared, *self.frequent])
        return [
            (entry.name, acronym, form)
            for entry in self.dictionaries
            for acronym, forms in entry.candidates.items()
            for form, is_covered in zip(forms, covered(forms, labels), strict=True)
            if not is_covered
        ]

    def counts(self) -> dict[str, dict[str, int]]:
        """For each dictionary that has examples, and for all: rows, acronyms, and acronyms that are never shown."""
        rows = {name: Counter(map(attrgetter("dictionary"), getattr(self, name))) for name in ("labeled", "weak")}
        in_l, in_all = shown_acronyms(self.labeled), shown_acronyms(self.training)
        counts = {
            entry.name: {
                "labeled": rows["labeled"][entry.name],
                "weak": rows["weak"][entry.name],
                "acronyms": len(entry.candidates),
                "unseen_without_weak": len(entry.candidates) - len(in_l.get(entry.name, ())),
                "unseen": len(entry.candidates) - len(in_all[entry.name]),
            }
            for entry in self.dictionaries
            if entry.name in in_all
        }
        columns = next(iter(counts.values()))
        return counts | {TOTAL: {key: sum(entry[key] for entry in counts.values()) for key in columns}}

    def table(self) -> str:
        """Each dictionary's examples, and the share of its acronyms that training never shows."""
        counts = self.counts()
        if len(counts) == 2:  # one dictionary, and its total
            del counts[TOTAL]
        rows = [["Dictionary", "Labelled examples", "Weak examples", "Acronyms", "Acronyms with no example"]]
        for name, count in counts.items():
            sizes = count["labeled"], count["weak"], count["acronyms"]
            rows.append([name, *(f"{size:,}" for size in sizes), f"{count['unseen'] / count['acronyms']:.1%}"])
        return align(rows)


def shown_acronyms(examples: Iterable[Example]) -> dict[str, set[str]]:
    shown: dict[str, set[str]] = {}
    for dictionary, acronym in dict.fromkeys(map(attrgetter("dictionary", "acronym"), examples)):
        shown.setdefault(dictionary, set()).add(acronym)
    return shown


@without_collections()
def read_mixture(
    labeled: Sequence[StrPath],
    weak: Sequence[StrPath],
    ns: int | None,
    dictionaries: Sequence[StrPath],
    valid: StrPath | float | None,
    dictionary_set: DictionarySet,
    monitor: Monitor,
) -> Mixture:
    """`dictionary_set` holds the dictionaries of the model that training starts from, if there is one."""
    if not labeled and not weak:
        raise AcrowikiError("There is nothing to train on. Give --labeled FILE, --weak DIR, or both.")
    if ns is not None and (type(ns) is not int or ns < 1):
        raise AcrowikiError(f"--ns is {ns!r}, but must be a whole number of at least 1. Leave it out to use every row.")
    if ns is not None and not weak:
        raise AcrowikiError("--ns limits the rows of weak data, and none was given. Add --weak DIR, or leave --ns out.")
    held_out = read_validation(valid)
    inherited = set(dictionary_set.dictionaries)
    given, sources = dictionary_set.load(dictionaries, monitor), []
    rows_w: list[Example] = []
    frequent: dict[tuple[str, str | int], Example] = {}
    folders = _once(Path(entry).expanduser() for entry in weak)
    for folder in folders:
        rows = read_shards(folder, dictionary_set, ns, with_contexts=False)
        sources.append(describe_source(folder, "weak", rows, monitor))
        rows_w += rows
        frequent |= {(row.dictionary, row.id): row for row in read_frequent(folder, dictionary_set, ns)}
    if folders[1:]:  # two folders may come from one source
        rows_w = list({(row.dictionary, row.id): row for row in rows_w}.values())

    def read(choices: Sequence[StrPath], role: str) -> list[Example]:
        examples = []
        for path in _once(path for choice in choices for path in locate(choice)):
            examples += (rows := read_labelled(path, dictionary_set, given, monitor))
            sources.append(describe_source(path, role, rows, monitor))
        return examples

    rows_l, rows_valid = read(labeled, "labeled"), list[Example]()
    if not rows_l and not rows_w:
        raise AcrowikiError(
            f"The training set is empty: no examples in {', '.join(map(str, [*labeled, *weak]))}. "
            "Give a file with labelled rows, or weak data that has rows."
        )
    groups = None
    if isinstance(held_out, float) and rows_l:
        groups = ACRONYMS_OF_L
        rows_l, rows_valid = hold_out(rows_l, held_out, "acronym")
    elif isinstance(held_out, float):
        groups = ARTICLES_OF_W
        rows_w, rows_valid = hold_out(rows_w, held_out, "article")
    elif held_out is not None:
        if not (rows_valid := read([held_out], "validation")):
            raise AcrowikiError(f"{held_out}: the validation set is empty. Give a file with rows, or --valid none.")
        sentences = {row.sentence for row in rows_valid}
        trained = {(row.sentence, row.acronym) for row in (*rows_l, *rows_w) if row.sentence in sentences}
        if shared := sum((row.sentence, row.acronym) in trained for row in rows_valid):
            monitor.warning(f"{held_out}: {shared:,} of its rows are also trained on, so its scores will flatter.")
    used = inherited | {row.dictionary for row in (*rows_l, *rows_w, *rows_valid)}
    for name in sorted({entry.name for entry in given} - used):
        del dictionary_set.dictionaries[name]
        monitor.warning(
            f"No example uses the dictionary {name}, so it is left out. Shards carry their own, and a labelled "
            "file takes the diction.json beside it."
        )
    valid_articles = {row.article for row in rows_valid}
    return Mixture(
        rows_l,
        rows_w,
        rows_valid,
        ns,
        list(dictionary_set.dictionaries.values()),
        sources,
        weak_folders=folders,
        frequent=[row for row in frequent.values() if row.article not in valid_articles],
        held_out=groups,
    )


def read_validation(valid: StrPath | float | None) -> StrPath | float | None:
    if valid is None or (isinstance(valid, str) and valid.lower() == "none"):
        return None
    if not isinstance(valid, int | float) and Path(valid).exists():
        return valid
    try:
        fraction = float(str(valid))
    except ValueError:
        return valid
    if not 0 < fraction < 1:
        raise AcrowikiError(f"--valid is {valid}, but a fraction lies between 0 and 1. Try 0.1, a file, or none.")
    return fraction


def _once(paths: Iterable[Path]) -> list[Path]:
    return list({path.resolve(): path for path in paths}.values())


def describe_source(path: Path, role: str, rows: Sequence[Example], monitor: Monitor) -> dict[str, Any]:
    if not rows:
        monitor.warning(f"{path}: it has no examples.")
    source: dict[str, Any] = {"name": _shared_name(path), "role": role, "rows": len(rows)}
    if not path.is_dir():
        return source | {"licence": known_licence(path)}
    manifest = read_manifest(path)
    is_sample = all(entry["sample"] for entry in manifest["inputs"])
    return source | {"licence": _SAMPLE if is_sample else _WIKIPEDIA, "language": manifest["settings"]["lang"]}


def _shared_name(path: Path) -> str:
    """A model may be shared, so it names no folder of the user's. That of SDU-22's files is their category."""
    place = path.resolve()
    if path.is_file() and known_licence(path):
        return f"{place.parent.name}/{place.name}"
    return printable(place.name)
