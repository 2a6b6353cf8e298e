"""Entries from JSON and YAML. The fields of records are chosen as the columns of a sheet are."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from acrowiki.acronyms.shape import looks_like_an_acronym
from acrowiki.acronyms.spelling import spells
from acrowiki.dictionary.formats.columns import (
    LONG_FORM_HEADINGS,
    SURE_ACRONYM_HEADINGS,
    choose_columns,
    heading_key,
    is_label,
    named_acronym_column,
)
from acrowiki.dictionary.formats.entry import UNREAD, DictionaryEntry, without_words
from acrowiki.dictionary.formats.groups import KEY, GlossaryRecord, walk
from acrowiki.dictionary.formats.lines import of_a_term
from acrowiki.dictionary.formats.trees import Node, json_tree, yaml_tree
from acrowiki.errors import AcrowikiError
from acrowiki.monitor import Monitor

_SHAPES = 'It may look like {"BM": ["Banque mondiale"]}, or [{"acronym": "BM", "long_form": "Banque mondiale"}].'
_SAMPLE = 50
_MOST_FIELDS = 100


def read_json(text: str, path: Path, monitor: Monitor) -> list[DictionaryEntry]:
    return _entries(json_tree(text, path, monitor), path, monitor)


def read_yaml(text: str, path: Path, monitor: Monitor) -> list[DictionaryEntry]:
    return _entries(yaml_tree(text, path, monitor), path, monitor)


def _entries(tree: Node, path: Path, monitor: Monitor) -> list[DictionaryEntry]:
    if not (tree.items or tree.fields or tree.text):
        return []
    found = list(walk(tree))
    records = [each for each in found if isinstance(each, GlossaryRecord)]
    counts = Counter(name for record in records for name in record.fields)
    if {"sentence", "acronym", "label"} <= counts.keys():
        raise AcrowikiError(f"{path}: these are labelled examples, not a dictionary. {_SHAPES}")
    read: dict[GlossaryRecord, list[DictionaryEntry]] = {}
    for acronym_field, alike in _by_acronym_field(records).items():
        long_form_fields = _long_form_fields(alike, acronym_field, path, monitor)
        for record in alike:
            own = list(_record_entries(record, acronym_field, long_form_fields))
            read[record] = [*own, *_unread_fields(record, own, counts)]
    entries = [entry for each in found for entry in (read[each] if isinstance(each, GlossaryRecord) else [each])]
    if not tree.fields and all(entry.flaw or not entry.acronym for entry in entries):
        raise AcrowikiError(f"{path}: cannot tell what holds the acronyms and their long forms. {_SHAPES}")
    entries = _the_right_way_round(entries, path, monitor)
    return entries if _lists_only_choices(tree) else without_words(entries)


def _lists_only_choices(tree: Node) -> bool:
    """Whether every key has several long forms, as in a benchmark's dictionary. A glossary of words is never so."""
    return bool(tree.fields) and all(node.is_flat and len(node.items) > 1 for _, node in tree.fields)


def _by_acronym_field(records: list[GlossaryRecord]) -> dict[str, list[GlossaryRecord]]:
    """One file may hold records of several kinds. Those whose acronym is in no field stand under ""."""
    by_shape: dict[tuple[str, ...], list[GlossaryRecord]] = {}
    for record in records:
        by_shape.setdefault(tuple(record.fields)[:_MOST_FIELDS], []).append(record)
    by_field: dict[str, list[GlossaryRecord]] = {}
    for names, alike in by_shape.items():
        by_field.setdefault(_acronym_field(list(names), alike), []).extend(alike)
    return by_field


def _acronym_field(names: list[str], records: list[GlossaryRecord]) -> str:
    """By its name, or by what spells it, or as the one that looks most like an acronym."""
    headings = list(map(_heading, names))
    named = named_acronym_column(headings)
    if named is not None and heading_key(headings[named]) in SURE_ACRONYM_HEADINGS:
        return names[named]
    rows = _rows(records, names)
    if columns := choose_columns(headings, rows):
        return names[columns.acronym]
    capitals = {
        name: sum(looks_like_an_acronym(row[column]) for row in rows)
        for column, name in enumerate(names)
        if name == KEY or heading_key(name) in ("name", "key", "term", "title") or name == "item 1"
    }
    if not any(capitals.values()):
        return next(iter(capitals), "")
    return max(reversed(capitals), key=capitals.__getitem__)  # the key comes first, and loses a tie


def _long_form_fields(records: list[GlossaryRecord], acronym_field: str, path: Path, monitor: Monitor) -> list[str]:
    """The chosen fields, and those that no record has beside them: a group may have its own word for the same."""
    others = dict.fromkeys(name for record in records for name in record.fields if name not in (acronym_field, KEY))
    names = [acronym_field, *others][:_MOST_FIELDS]
    columns = choose_columns(["acronym", *map(_heading, names[1:])], _rows(records, names))
    if not acronym_field or not columns:
        return []
    if columns.is_by_spelling:
        monitor.notice(columns.notice(path, names))
    chosen = [names[column] for column in columns.long_forms]
    rest = [record for record in records if record.fields.keys().isdisjoint(chosen)]
    beside = {name for record in records if not record.fields.keys().isdisjoint(chosen) for name in record.fields}
    spares = [name for name in names[1:] if name not in beside]
    columns = choose_columns(["acronym", *map(_heading, spares)], _rows(rest, [acronym_field, *spares]))
    if rest and columns:
        chosen += [spares[column - 1] for column in columns.long_forms]
    return chosen


def _heading(name: str) -> str:
    return name if heading_key(name) in LONG_FORM_HEADINGS else name.rpartition(".")[2]


def _rows(records: list[GlossaryRecord], names: list[str]) -> list[list[str]]:
    return [[next(iter(record.fields.get(name, ())), "") for name in names] for record in records]


def _record_entries(record: GlossaryRecord, acronym_field: str, chosen: list[str]) -> Iterator[DictionaryEntry]:
    acronyms = record.fields.get(acronym_field, [])
    listed = [text for name in chosen for text in record.fields.get(name, ())]
    if len(acronyms) == len(listed) > 1 and not spells(acronyms[1], listed[0]):  # a table by columns
        yield from (DictionaryEntry(record.place, *pair) for pair in zip(acronyms, listed, strict=True))
        return
    for acronym in acronyms or [""]:
        spelling = (text for texts in record.fields.values() for text in texts if spells(acronym, text))
        for long_form in listed or [next(spelling, "")]:
            yield DictionaryEntry(record.place, *of_a_term(acronym, long_form))


def _unread_fields(record: GlossaryRecord, read: list[DictionaryEntry], counts: Counter[str]) -> list[DictionaryEntry]:
    """A field that no other record has may be an entry that slipped into this one."""
    odd = [name for name in record.fields if counts[name] == 1 and name != KEY and not is_label(_heading(name))]
    if not odd or not any(entry.acronym for entry in read):
        return []
    used = {text for entry in read for text in (entry.acronym, entry.long_form)}
    return [DictionaryEntry(record.place, name, "", UNREAD) for name in odd if used.isdisjoint(record.fields[name])]


def _the_right_way_round(entries: list[DictionaryEntry], path: Path, monitor: Monitor) -> list[DictionaryEntry]:
    sample = entries[:: len(entries) // _SAMPLE + 1]
    if 2 * sum(spells(entry.long_form, entry.acronym) for entry in sample) <= len(sample):
        return entries
    monitor.notice(f"{path}: the keys are taken for the long forms, since they spell the values.")
    return [entry._replace(acronym=entry.long_form, long_form=entry.acronym) for entry in entries]
