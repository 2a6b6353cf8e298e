"""What a manifest must hold before anything reads it. docs/shards.md describes the keys."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from acrowiki.io.outputs.manifest_shape import Section, StoredOrigin, fault_in
from acrowiki.shards.names import FREQUENT_FILE, LONG_FORMS_FILE, shard_name


class _Settings(Section):
    lang: str
    ns: int
    max_occurrences: int | None
    recipe: str
    rules: list[str]
    seed: int


class _Input(Section):
    name: str
    sample: bool


class _Dictionary(Section):
    name: str
    acronyms: int
    long_forms: int
    licence: str | None


class _Statuses(Section):
    kept: int
    frequent: int
    all_dropped: int = Field(alias="all dropped")
    unseen: int


class _Counts(Section):
    articles: int
    rows: int
    over_cap: int
    long_forms: _Statuses


class _Shard(Section):
    file: str
    rows: int
    bytes: int


class _UsedAcronym(Section):
    acronym: str
    uses: int
    articles: int


class _UnlistedMeaning(Section):
    acronym: str
    long_form: str
    file: str


class _Diagnostics(Section):
    unlisted_meaning_count: int
    unlisted_meanings: list[_UnlistedMeaning]
    used_acronyms: list[_UsedAcronym]


class _Format1(Section):
    acrowiki: str
    settings: _Settings
    inputs: list[_Input]
    dictionaries: list[_Dictionary]
    counts: _Counts
    drops: dict[str, int]
    shards: list[_Shard]
    files: dict[str, str] | None = None
    diagnostics: Section
    origin: StoredOrigin | None = None
    sizes: dict[str, int] = Field(default_factory=dict)
    notes: dict[str, str] | None = None


class _Format2(_Format1):
    files: dict[str, str]
    diagnostics: _Diagnostics


_FORMATS = {1: _Format1, 2: _Format2, 3: _Format2}
"""Format 3 adds a file, and no key."""


def fault_of(manifest: Mapping[str, Any]) -> str | None:
    """What is wrong with a manifest of a known format, if anything."""
    shape = _FORMATS[manifest["format_version"]]
    if fault := fault_in(manifest, shape):
        return fault
    checked = shape.model_validate(manifest)
    names = [shard.file for shard in checked.shards]
    if not names or names != [shard_name(number) for number in range(len(names))]:
        return "its list of shards is not whole"
    if sum(shard.rows for shard in checked.shards) != checked.counts.rows:
        return "the rows of its shards do not add up"
    tables = {LONG_FORMS_FILE, *names}
    if manifest["format_version"] >= 3:
        tables.add(FREQUENT_FILE)
    if checked.files is not None and set(checked.files) != tables:
        return "its hashes are not those of its shards"
    return None
