"""Checked examples, each with its candidates, from a labelled file or a folder of shards."""

import sys
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from acrowiki.datasets.dictionary_set import DictionarySet, choose, holds, not_in, spelling_in
from acrowiki.datasets.example import BY_TEXT, Example, find_acronym
from acrowiki.datasets.records import Record, read_records, require_unique_ids
from acrowiki.dictionary.choose import joined_dictionary
from acrowiki.dictionary.read import Dictionary
from acrowiki.errors import AcrowikiError
from acrowiki.monitor import Monitor
from acrowiki.shards.folder import read_manifest
from acrowiki.shards.rows import article_of, read_frequent_rows, read_rows
from acrowiki.weak.rules.labelling import SWAP

_SHARD_COLUMNS = "id dictionary acronym long_form sentence start end rank rule page_id title".split()


def read_labelled(
    path: Path, dictionary_set: DictionarySet, given: Sequence[Dictionary], monitor: Monitor, to_score: bool = False
) -> list[Example]:
    """The file takes the dictionary beside it; else its rows' own candidates; else the one dictionary that
    holds its labels, among those given and then among those that shards or a model brought.

    GLADIS's dictionaries lack some of its labels. Those rows cannot be learnt from, and are kept only `to_score`.
    """
    if path.is_dir():
        return read_shards(path, dictionary_set)
    records = read_records(path)
    if not records:
        return []
    if not any("label" in record.fields for record in records):
        raise AcrowikiError(
            f"{path}: no row has a label. Training and validation need a `label` column with the right long form."
        )
    beside = dictionary_set.beside(path, monitor)
    if not beside and all("candidates" in record.fields for record in records):
        return _with_own_candidates(path, records, dictionary_set, True)
    groups = [[beside]] if beside else [given, list(dictionary_set.dictionaries.values())]
    if _name_their_dictionaries(records, groups[-1]):
        return [_example(record, _choose_for_row(record, groups[-1], True), True) for record in records]
    may_lack_labels = all(record.is_tokenized for record in records)
    dictionary = choose(path, records, groups, with_labels=not may_lack_labels)
    if may_lack_labels and not to_score:
        records = _with_listed_labels(path, records, dictionary, monitor)
    return [_example(record, dictionary, True) for record in records]


def _with_listed_labels(path: Path, records: list[Record], dictionary: Dictionary, monitor: Monitor) -> list[Record]:
    listed = [record for record in records if holds(dictionary, record, True)]
    unlisted = [record for record in records if not holds(dictionary, record, True)]
    if not listed:
        raise not_in(dictionary.name, dictionary.candidates, unlisted)
    if unlisted:
        monitor.warning(
            f"{path}: {len(unlisted):,} of {len(records):,} rows are left out, since the dictionary {dictionary.name} "
            f"lacks their labels. The first is {unlisted[0].text('label')!r}, in {unlisted[0].place}."
        )
    return listed


def read_questions(
    path: Path,
    dictionary_set: DictionarySet,
    given: Sequence[Dictionary],
    monitor: Monitor,
    carried: Sequence[Dictionary] = (),
    may_be_unlisted: bool = False,
) -> list[Example]:
    """Rows to predict. Their labels are never read, and a dictionary that was asked for comes first. Those that
    shards have `carried` come before the model's own, if they hold every acronym.

    If an acronym `may_be_unlisted`, its rows have no candidates."""
    if path.is_dir() and not given:
        return read_shards(path, dictionary_set)
    records = read_records(path)
    if not records:
        raise AcrowikiError(f"{path}: the file has no rows. Each needs a sentence and an acronym.")
    require_unique_ids(records)
    if not given and (beside := dictionary_set.beside(path, monitor)):
        given = [beside]
    if not given and all("candidates" in record.fields for record in records):
        return _with_own_candidates(path, records, dictionary_set, False)
    if not given and all(any(holds(entry, record, False) for entry in carried) for record in records):
        given = carried
    offered = given or list(dictionary_set.dictionaries.values())
    if may_be_unlisted and not all(any(holds(entry, record, False) for entry in offered) for record in records):
        dictionary = joined_dictionary(offered, monitor)
        return [_example(record, dictionary, False) for record in records]
    is_mixed = offered[1:] and not any(all(holds(entry, record, False) for record in records) for entry in offered)
    if is_mixed or _name_their_dictionaries(records, offered):
        return [_example(record, _choose_for_row(record, offered, False), False) for record in records]
    dictionary = choose(path, records, [offered], False)
    monitor.notice(f"{path}: {len(records):,} rows, with the dictionary {dictionary.name}.")
    return [_example(record, dictionary, False) for record in records]


def _name_their_dictionaries(records: Sequence[Record], offered: Sequence[Dictionary]) -> bool:
    return any(record.fields.get("dictionary") == entry.name for record in records for entry in offered)


def _choose_for_row(record: Record, offered: Sequence[Dictionary], with_label: bool) -> Dictionary:
    """For a file that mixes dictionaries."""
    named = [entry for entry in offered if entry.name == record.fields.get("dictionary")]
    return choose(record.place, [record], [named or offered], with_label)


def read_shards(
    folder: Path, dictionary_set: DictionarySet, ns: int | None = None, with_contexts: bool = True
) -> list[Example]:
    """W_k for k = `ns`, or every row."""
    if folder.is_file():
        raise AcrowikiError(f"{folder}: a file, not a folder of weak data. Give a labelled file to --labeled.")
    built_with = read_manifest(folder)["settings"]["ns"]
    if ns is not None and ns > built_with:
        raise AcrowikiError(
            f"{folder}: it was built with --ns {built_with}, so it does not hold {ns} rows for each long form. Give "
            f"--ns {built_with} or less, or run its weak-data command again with --ns {ns}, which takes seconds."
        )
    columns = [*_SHARD_COLUMNS, "context"] if with_contexts else _SHARD_COLUMNS
    return _weak_examples(read_rows(folder, columns), dictionary_set.add_carried(folder), ns)


def read_frequent(folder: Path, dictionary_set: DictionarySet, ns: int | None = None) -> list[Example]:
    """The examples of a folder's frequent long forms. They are no part of W, and only profiles learn from them."""
    rows = list(read_frequent_rows(folder, [*_SHARD_COLUMNS, "context"]))
    return _weak_examples(rows, dictionary_set.add_carried(folder), ns) if rows else []


def _weak_examples(
    rows: Iterable[Mapping[str, Any]], dictionaries: Mapping[str, Dictionary], ns: int | None
) -> list[Example]:
    """Rows share the strings that they have in common, since there may be millions of them."""
    examples = []
    for row in rows:
        if ns is not None and row["rank"] > ns:
            continue
        dictionary = dictionaries[row["dictionary"]]
        acronym = sys.intern(row["acronym"])
        example = Example(
            row["id"],
            dictionary.name,
            acronym,
            sys.intern(row["long_form"]),
            dictionary.candidates[acronym],
            row["sentence"],
            row["start"],
            row["end"],
            sys.intern(_article(row)),
            row.get("context", ""),
            row["rule"] == SWAP,
            dictionary.counts_of(acronym),
        )
        examples.append(example)
    return examples


def _article(row: Mapping[str, Any]) -> str:
    if row["page_id"] is not None and row["title"]:
        return article_of(row)
    return article_of(row) + BY_TEXT


def _with_own_candidates(
    path: Path, records: Sequence[Record], dictionary_set: DictionarySet, with_labels: bool
) -> list[Example]:
    entries: dict[str, dict[str, tuple[str, ...]]] = {}
    names = [str(record.fields.get("dictionary", path.stem)) for record in records]
    for name, record in zip(names, records, strict=True):
        acronym, candidates = record.text("acronym"), record.candidates()
        if set(entries.setdefault(name, {}).setdefault(acronym, candidates)) != set(candidates):
            raise AcrowikiError(
                f"{record.place}: an earlier row lists other candidates for {acronym}. Make them the same, or tell "
                "the rows apart with a `dictionary` column."
            )
        if with_labels and spelling_in(candidates, record.text("label")) is None:
            raise not_in(name, entries[name], [record])
    dictionaries: Mapping[str, Dictionary] = {
        name: dictionary_set.add(Dictionary(name, entries[name])) for name in entries
    }
    return [_example(record, dictionaries[name], with_labels) for name, record in zip(names, records, strict=True)]


def _example(record: Record, dictionary: Dictionary, with_label: bool) -> Example:
    sentence, acronym = record.text("sentence"), record.text("acronym")
    written = acronym
    if "start" in record.fields:
        start = int(given) if (given := str(record.fields["start"]).removesuffix(".0")).isdecimal() else None
        if start is None or not sentence.startswith(acronym, start):
            raise AcrowikiError(
                f"{record.place}: the acronym {acronym!r} is not at its start, {given}, counting characters from 0. "
                "Correct the start, or leave it out to use the acronym's first place."
            )
    else:
        if acronym not in sentence:
            sentence, written = unicodedata.normalize("NFC", sentence), unicodedata.normalize("NFC", acronym)
        if (start := find_acronym(sentence, written)) is None:
            raise AcrowikiError(
                f"{record.place}: the acronym {acronym!r} is not in its sentence ({sentence[:60]!r}"
                f"{'...' if sentence[60:] else ''}). Write it there in the same case, or delete the row."
            )
    candidates = dictionary.candidates.get(acronym, ())
    label = None
    if with_label:
        label = spelling_in(candidates, record.text("label")) or record.text("label")
    context = record.text("context") if str(record.fields.get("context", "")).strip() else ""
    end = start + len(written)
    counts = dictionary.counts_of(acronym)
    return Example(
        record.id, dictionary.name, acronym, label, candidates, sentence, start, end, context=context, counts=counts
    )
