"""Entries planted in JSON and YAML groups of mixed shapes and depths are read, or named in a warning."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import acrowiki
from acrowiki.dictionary.read import read_candidates
from runs import Recorder, write_text

SPELT = {
    "TRB": "Tidal Research Board",
    "NO": "Night Officer",
    "PSD": "Piers, Slips and Docks",
    "HM": "harbour master",
    "LW": "low water",
    "EEG": "electroencephalogram",
}
UNSPELT = {
    "ONU": "United Nations",
    "W3C": "World Wide Web Consortium",
    "K8s": "Kubernetes",
    "Hz": "hertz",
    "lb": "pound",
}
WORDS = {"Backlog": "The list of work that is still to do", "berth": "where a ship lies"}
IN_A_MAP = [
    lambda short, long: {short: long},
    lambda short, long: {short: [long]},
    lambda short, long: {short: {"meaning": long}},
    lambda short, long: {short: [{"long_form": long, "source": "the office"}]},
    lambda short, long: {f"entry {len(long)} {short.lower()}": {"short": short, "long": long}},
]
IN_A_LIST = [
    lambda short, long: {short: long},
    lambda short, long: {"acronym": short, "expansion": long},
    lambda short, long: {"id": 7, "abbreviation": short, "meaning": long, "tags": ["sea"]},
    lambda short, long: {"term": short, "definition": long},
    lambda short, long: [short, long],
    lambda short, long: f"{short} - {long}",
]
# Shapes that may be taken for something else. An entry in one need not be read, but may not vanish.
ODD_IN_A_MAP = [lambda short, long: {short: None}, lambda short, long: {short: {"meaning": {"en": long}}}]
ODD_IN_A_LIST = [lambda short, long: {"acronym": short}, lambda short, long: {"name": short, "text": long}]
GROUP_NAMES = ["acronyms", "items", "science", "Port life", "T", "IT", "2024"]
BESIDE = [{}, {}, {"version": "2"}, {"title": "Our words", "description": "Kept by the office"}]


@st.composite
def groups(draw, pairs, is_odd, depth=0):
    """A map or a list, in which entries of any shape stand beside further groups."""
    is_map = draw(st.booleans())
    shapes = IN_A_MAP + ODD_IN_A_MAP * is_odd if is_map else IN_A_LIST + ODD_IN_A_LIST * is_odd
    names = list(draw(st.permutations(GROUP_NAMES)))
    parts = []
    while pairs:
        size = draw(st.integers(0, len(pairs))) if depth < 3 and names else 0
        if size:
            group = draw(groups(pairs[:size], is_odd, depth + 1))
            if names[-1] == "IT" and size == 1:  # `IT: ["lb - pound"]` is an acronym with its long form
                group = {"items": group}
            parts.append({names.pop(): group})
        else:
            parts.append(draw(st.sampled_from(shapes))(*pairs[0]))
        pairs = pairs[max(size, 1) :]
    if not is_map:
        return parts
    return draw(st.sampled_from(BESIDE)) | {key: value for part in parts for key, value in part.items()}


def read(tree, suffix):
    text = json.dumps(tree) if suffix == "json" else yaml.safe_dump(tree, sort_keys=False)
    monitor = Recorder()
    return read_candidates(Path(write_text(f"g.{suffix}", text)), monitor), " ".join(monitor.warnings)


seeded = settings(
    max_examples=80,
    phases=[Phase.generate],
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
suffixes = st.sampled_from(["json", "yaml"])


@seeded
@given(st.data(), suffixes)
def test_well_formed_entries_are_read_in_any_group(data, suffix):
    planted = SPELT | UNSPELT
    pairs = data.draw(st.lists(st.sampled_from(list(planted.items())), min_size=1, unique=True))
    found, _ = read(data.draw(groups(pairs, is_odd=False)), suffix)
    assert found == {short: (long,) for short, long in pairs}


@seeded
@given(st.data(), suffixes)
def test_no_entry_is_left_out_without_a_warning(data, suffix):
    planted = SPELT | UNSPELT | WORDS
    pairs = data.draw(st.lists(st.sampled_from(list(planted.items())), min_size=1, max_size=4, unique=True))
    tree = {"SB": "Safety Board", "more": data.draw(groups(pairs, is_odd=True))}
    found, warnings = read(tree, suffix)
    assert not found.keys() & WORDS
    for short, long in pairs:
        assert found.get(short) == (long,) or short in warnings


def test_an_entry_that_slipped_into_a_record_is_read_or_named():
    record = {"acronym": "TRB", "meaning": "Tidal Research Board", "note": "ours", "NO": "Night Officer", "lb": "pound"}
    found, warnings = read([record], "yaml")
    assert list(found) == ["TRB", "NO"]
    assert "(lb)" in warnings


def test_a_file_of_words_alone_is_refused():
    with pytest.raises(acrowiki.AcrowikiError, match=r"Backlog.*explain a word"):
        read(WORDS, "json")


def test_a_dictionary_of_choices_keeps_an_entry_that_reads_like_an_explanation():
    """Labelled rows name such entries, as those of SDU-22 do."""
    mines = ["mines autres que les mines antipersonnel", "mines terrestres autres que les mines antipersonnel"]
    assert "MAMAP" in read({"CB": ["central bank", "citizens band"], "MAMAP": mines}, "json")[0]
    assert "MAMAP" not in read({"CB": "central bank", "MAMAP": mines}, "json")[0]
