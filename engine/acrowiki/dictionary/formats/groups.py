"""The entries and records in a tree of JSON or YAML, however they are wrapped or grouped.

Each map is judged by itself. It is a record, whose fields describe one acronym, or a group, whose keys are acronyms
or the names of further groups. What fits neither becomes an entry with a flaw, and so a warning.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import dataclass
from itertools import permutations

from acrowiki.acronyms.glossary_text import is_spelt_out
from acrowiki.acronyms.shape import is_a_word, looks_like_an_acronym
from acrowiki.acronyms.spelling import spells
from acrowiki.dictionary.formats.columns import (
    ACRONYM_HEADINGS,
    LONG_FORM_HEADINGS,
    SURE_ACRONYM_HEADINGS,
    heading_key,
    is_label,
)
from acrowiki.dictionary.formats.entry import UNREAD, DictionaryEntry, as_count
from acrowiki.dictionary.formats.lines import has_a_separator, is_plausible, of_a_term, split_line
from acrowiki.dictionary.formats.trees import Node

KEY = "(key)"
"""The field that holds the key under which a record stands."""
_LANGUAGES = "de", "en", "es", "fr", "it"
_SAMPLE = 20

_Fields = list[tuple[str, Node]]


@dataclass(eq=False)
class GlossaryRecord:
    """The texts that describe one acronym, by field. What is nested has a name such as `meanings.text`."""

    place: str
    fields: dict[str, list[str]]


Found = DictionaryEntry | GlossaryRecord


def walk(node: Node, key: str = "", shared: Set[str] = frozenset()) -> Iterator[Found]:
    """Find all that stands under a key. `shared` are the keys that the maps beside this node repeat."""
    if node.fields:
        yield from _walk_map(node, key, shared)
        return
    shared = _repeated_keys(node.items)
    holds_lines = _holds_lines(key, node)
    for item in node.items or [node]:
        if item.items and item.is_flat and not _holds_lines(key, item):
            yield from _walk_row(item, key)
        elif item.items or item.fields:
            yield from walk(item, key, shared)
        elif item.text is None:
            yield DictionaryEntry(item.place, key, "", UNREAD)
        elif not holds_lines or is_spelt_out(key, item.text):
            yield _entry(key, item)
        elif pair := split_line(item.text):
            yield DictionaryEntry(item.place, pair.acronym, pair.long_form)
        else:
            yield DictionaryEntry(item.place, item.text, "", UNREAD)


def _entry(key: str, node: Node) -> DictionaryEntry:
    """The strings are kept exactly, unless they are blank."""
    text = node.text or ""
    return DictionaryEntry(node.place, *of_a_term(key.strip() and key, text.strip() and text))


def _walk_row(row: Node, key: str) -> Iterator[Found]:
    cells = [text for text in row.texts if not text.isdigit()] or [""]
    count = as_count(row.items[-1].text or row.items[-1].literal)
    may_be_an_acronym = not is_a_word(key) or (count is not None and not _is_field(key, cells))
    if len(cells) == 1 and key and len(row.items) > 1 and may_be_an_acronym:  # a long form and its count
        yield DictionaryEntry(row.place, key, cells[0], frequency=count)
    elif not _names_the_acronym(cells[0], cells[1:]):  # not a header
        fields = [(f"item {number}", cell) for number, cell in enumerate(row.items, 1)]
        yield _record(row.place, key if len(key) > 1 and _spelt(key, cells) else "", fields)


def _walk_map(node: Node, key: str, shared: Set[str]) -> Iterator[Found]:
    fields = [(name, child) for name, child in node.fields if not name.startswith(("$schema", "_comment", "//"))]
    inner = _repeated_keys([child for _, child in fields])
    groups = {(name, child): list(walk(child, name, inner)) for name, child in fields if _is_group(name, child)}
    own = [field for field in fields if field not in groups or not any(map(_is_sure, groups[field]))]
    if _is_record(own, key, shared, holds_entries=len(own) < len(fields)):
        own = [(name, child) for name, child in own if not (looks_like_an_acronym(name) and _spelt(name, child.texts))]
        yield _record(node.place, key, own)
        if len(own) == len(fields):
            return
        taken = set(own)
        fields = [field for field in fields if field not in taken]
    is_wrapper = bool(groups) or _is_about_the_file(key)
    flat = [field for field in fields if field not in groups][:_SAMPLE]
    lists_acronyms = 2 * sum(not is_a_word(name) or _spelt(name, child.texts) for name, child in flat) > len(flat)
    for name, child in fields:
        if (name, child) in groups:
            yield from groups[name, child]
        elif name.isupper() or not (
            _is_field(name, child.texts) or (_is_unknown_field(name, child) and not lists_acronyms)
        ):
            yield from (_entry(name, item) for item in child.items or [child])
        elif not (is_wrapper and _describes_its_group(name, key)):
            yield DictionaryEntry(child.place, name, "", UNREAD)


def _is_record(fields: _Fields, key: str, shared: Set[str], holds_entries: bool) -> bool:
    """Whether the fields describe one acronym. The surest sign comes first."""
    flat = [(name, child.texts) for name, child in fields[:_SAMPLE] if not _is_group(name, child)]
    capitals = sum(looks_like_an_acronym(name) and not _is_field(name, texts) for name, texts in flat)
    if any(_names_the_acronym(name, texts) for name, texts in flat) and 2 * capitals < len(flat):
        return True
    unknown = [(name, texts) for name, texts in flat if not _is_field(name, texts)]
    spelt = sum(_spelt(name, texts) or any(spells(text, name) for text in texts[:1]) for name, texts in unknown)
    repeated = sum(name in shared for name, _ in flat)
    if len(flat) == len(fields) and not holds_entries and 2 * spelt < repeated > max(1, len(flat) / 2):
        return True
    if spelt:
        return False
    if _one_spells_another([texts[0] for _, texts in flat if texts]):
        return True
    nested = _record("", "", fields).fields
    names = {part for name in nested for part in name.split(".")}
    if any(looks_like_an_acronym(name) and not _is_field(name, []) for name in names):
        return False
    may_be_keyed = looks_like_an_acronym(key) or (len(key) > 1 and not holds_entries)
    if may_be_keyed and any(_spelt(key, texts) for texts in nested.values()):
        return True
    headings = {heading_key(name) for name, _ in fields} - {"description", "term"}
    if may_be_keyed and headings.intersection(LONG_FORM_HEADINGS):
        return True
    if holds_entries or len(flat) < len(fields) or _is_about_the_file(key):
        return False
    has_both_parts = len(flat) + bool(key) > 1
    return has_both_parts and all(name in shared for name, _ in unknown)


def _record(place: str, key: str, fields: _Fields) -> GlossaryRecord:
    record = GlossaryRecord(place, {KEY: [key]} if key and not _is_field(key, []) else {})
    for name, child in fields:
        _flatten(child, name, record.fields)
    return record


def _flatten(node: Node, name: str, fields: dict[str, list[str]]) -> None:
    if node.text is not None:
        text = unicodedata.normalize("NFC", " ".join(node.text.split()))
        fields.setdefault(name, []).extend(filter(None, [text]))
    for item in node.items:
        _flatten(item, name, fields)
    for key, child in node.fields:
        _flatten(child, f"{name}.{key}", fields)


def _repeated_keys(nodes: list[Node]) -> set[str]:
    """The keys that most of these maps have. Records repeat their keys, and groups do not."""
    maps = [dict(node.fields) for node in nodes if node.fields]
    if len(maps) < 2:
        return set()
    counts = Counter(name for fields in maps for name in fields)
    return {name for name, count in counts.items() if count > max(1, len(maps) / 2)}


def _is_group(key: str, node: Node) -> bool:
    return node.text is None and (not node.is_flat or _holds_lines(key, node))


def _holds_lines(key: str, node: Node) -> bool:
    """Whether a list has texts such as "BM - Banque mondiale", so that its key is only the name of a group."""
    texts = [item.text for item in node.items[:_SAMPLE] if item.text]
    names_a_group = is_a_word(key) or not key or key.isdigit() or not node.is_flat
    if not names_a_group and not any(map(has_a_separator, texts)):
        return False
    pairs = [split_line(text) for text in texts if not is_spelt_out(key, text)]
    lines = [pair for pair in pairs if pair and pair.acronym != key]
    if names_a_group:
        explained = [pair for pair in lines if " " in pair.long_form]
        return any(map(is_plausible, lines)) or len(explained) == len(texts) > 0
    is_clear = len(texts) > 1 or len(key) == 1 or any(spells(*pair[:2]) for pair in lines)
    return is_clear and sum(map(is_plausible, lines)) == len(texts)


def _is_sure(found: Found) -> bool:
    """Whether it is an entry wherever it stands, even inside a record."""
    if isinstance(found, DictionaryEntry):
        return looks_like_an_acronym(found.acronym) and is_spelt_out(found.acronym, found.long_form)
    keys = set(map(heading_key, found.fields))
    if keys.intersection(SURE_ACRONYM_HEADINGS):
        return True
    own = [texts[0] for name, texts in found.fields.items() if texts and name != KEY]
    is_keyed = any(looks_like_an_acronym(key) and _spelt(key, own) for key in found.fields.get(KEY, ()))
    return is_keyed or _one_spells_another(own[:_SAMPLE])


def _one_spells_another(texts: list[str]) -> bool:
    return any(len(short) > 1 and spells(short, long) for short, long in permutations(texts, 2))


def _spelt(acronym: str, texts: list[str]) -> bool:
    return any(is_spelt_out(acronym, text) for text in texts[:3])


def _is_field(name: str, texts: list[str]) -> bool:
    """Whether a key is the usual name of a field. Not so in `SF: harbour fund`, or `abbr: abbreviated`."""
    if name in _LANGUAGES:
        return True
    if not is_label(name) or (name.isupper() and len(name) < 4):
        return False
    return len(name) > 5 or not _spelt(name, texts)


def _names_the_acronym(name: str, texts: list[str]) -> bool:
    return heading_key(name) in ACRONYM_HEADINGS and _is_field(name, texts)


def _is_about_the_file(key: str) -> bool:
    """Whether a key is like `meta` or `version`."""
    return is_label(key) and heading_key(key) not in ACRONYM_HEADINGS


def _is_unknown_field(name: str, child: Node) -> bool:
    """Whether a key is like that of `maintainer: Ann Lee`."""
    return name.islower() and is_a_word(name.replace("_", " ")) and not _spelt(name, child.texts)


def _describes_its_group(name: str, key: str) -> bool:
    """Whether a field, such as a version, can be passed over in silence. Under an acronym it may be the long form."""
    return name.islower() and _is_about_the_file(name) and not looks_like_an_acronym(key)
