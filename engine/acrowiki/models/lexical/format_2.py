"""Reading the profiles of a model of format 2, which are compressed arrays with an index in JSON."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from acrowiki.acronyms.twins import meaning_key
from acrowiki.io.files import read_json
from acrowiki.models.lexical.profiles import Commonness, Profiles, Sighting, build_profiles
from acrowiki.models.lexical.views import VIEWS, Terms

INDEX_FILE = "profiles.json"
_TERMS_FILE = "profiles.npz"


def read_format_2(folder: Path) -> Profiles:
    index = read_json(folder / INDEX_FILE)
    with np.load(folder / _TERMS_FILE, allow_pickle=False) as saved:
        arrays = dict(saved)
    views = [view for view in VIEWS if f"{view}/starts" in arrays]
    sightings = map(Sighting, map(meaning_key, index["long_forms"]), index["long_forms"], index["articles"])
    bags = (dict(zip(views, own, strict=True)) for own in zip(*(_bags(arrays, view) for view in views), strict=True))
    counts = ((acronym, key, *Commonness(*own)) for acronym, key, *own in index["counts"])
    return build_profiles(zip(sightings, bags, strict=True), counts, views)


def _bags(arrays: Mapping[str, Any], view: str) -> Iterator[Terms]:
    """The numbers of the terms are stored as gaps, with like bytes together."""
    vocabulary = arrays[f"{view}/vocabulary"].tobytes().decode("utf-8").split("\n")
    numbers = np.stack(list(arrays[f"{view}/gaps"]), 1).view("<i4").ravel().cumsum(dtype=np.int32)
    for start, end in pairwise(arrays[f"{view}/starts"].tolist()):
        terms = map(vocabulary.__getitem__, numbers[start:end].tolist())
        yield Terms(dict(zip(terms, arrays[f"{view}/counts"][start:end].tolist(), strict=True)))
