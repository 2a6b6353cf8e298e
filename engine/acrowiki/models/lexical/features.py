"""The numbers by which a text speaks for each candidate, and for none of them."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from acrowiki.acronyms.twins import meaning_key
from acrowiki.datasets.meanings import same_meaning
from acrowiki.models.evidence.weights import Features
from acrowiki.models.lexical.profiles import Commonness, Profiles, Sighting
from acrowiki.models.lexical.views import VIEWS, Reading
from acrowiki.models.lexical.words import stems

FEATURES = (
    "has_rows",
    "sightings",
    "is_defined",
    "commonness",
    "frequent_without_rows",
    *(f"{view}_{likeness}" for view in VIEWS for likeness in ("to_profile", "to_nearest")),
    "own_words_cosine",
    "own_words_present",
    "own_words_share",
    "own_words_all",
    "own_words_near",
    "none",
    "none_by_length",
    "none_by_uses",
    "none_by_letters",
)
"""Each is scaled to a spread of about 1, so that one prior suits all their weights.

has_rows, sightings: whether articles gave the meaning rows, and how many.
is_defined, commonness: whether articles define it, and how many define or mention it.
frequent_without_rows: for weak data of formats 1 and 2, which has no examples of frequent long forms.
..._to_profile, ..._to_nearest: in each view, the text's cosine to the mean of the meaning's articles, and to the
    nearest one. A model stores the views `whole` and `near`, and compares `close` with its `near` words.
own_words_...: whether the long form's own words are in the document, and near a use.
none...: the score of "none of these", by the text's length, the number of uses and the acronym's letters.

On validation data, whole words did worse than stems. Word pairs, latent vectors and more than 50 rows for a meaning
gained nothing clear.
"""
_MENTIONS_IN_A_DEFINITION = 10


class HeldOut(NamedTuple):
    """An article of the profiles that is asked about, and so is left out of them."""

    article: str
    right: int
    """The place of the meaning that it has."""
    defines: bool
    forgets_meaning: bool = False
    """Whether to leave out all that is known of that meaning, as if it had no rows."""
    labelled: frozenset[str] = frozenset()
    """Labelled rows to leave out as well, by their origin."""


class FeatureMaker:
    """Compares readings with profiles."""

    def __init__(self, profiles: Profiles) -> None:
        self._profiles = profiles
        self.agreement = profiles.agreement()
        self._vectors = {view: profiles.vectors[bags] for view, bags in VIEWS.items() if bags in profiles.vectors}

    def sightings(self, candidates: tuple[str, ...], place: int) -> dict[int, Sighting]:
        """Those of a candidate and of its twins, by the numbers of their bags."""
        found: dict[int, Sighting] = {}
        for key in _keys(candidates, place):
            found |= self._profiles.sightings(key)
        return found

    def commonness(self, acronym: str, candidates: tuple[str, ...], place: int) -> Commonness:
        counts = [self._profiles.commonness(acronym, key) for key in _keys(candidates, place)]
        return Commonness(*map(sum, zip(*counts, strict=True)))

    def likeness_to_corpus(self, reading: Reading) -> float | None:
        """About 1 for a text like the corpus's own, near 0 for one of another field, or None with no corpus."""
        vectors = self._vectors["whole"]
        usual = float(vectors.centre @ vectors.centre)
        if not usual:
            return None
        return float(vectors.of(reading.whole) @ vectors.centre) / usual

    def features(
        self, acronym: str, candidates: tuple[str, ...], reading: Reading, held_out: HeldOut | None = None
    ) -> Features:
        texts = {view: vectors.of(reading.views()[view]) for view, vectors in self._vectors.items()}
        usual = {view: float(texts[view] @ self._vectors[view].centre) for view in texts}
        words = reading.whole.total()
        rows = []
        offsets = []
        for place, candidate in enumerate(candidates):
            sightings, commonness = self._knowledge(acronym, candidates, place, held_out)
            row = self._of_own_words(candidate, reading, words)
            row["commonness"] = math.log1p(commonness.defining + commonness.articles / _MENTIONS_IN_A_DEFINITION)
            row["is_defined"] = commonness.defining > 0
            if sightings:
                row["has_rows"] = 1
                row["sightings"] = math.log1p(len(sightings))
                for view in texts:
                    to_mean, to_nearest = self._vectors[view].likeness(texts[view], tuple(sightings))
                    row[f"{view}_to_profile"] = 10 * to_mean
                    row[f"{view}_to_nearest"] = _log_ratio(to_nearest, usual[view])
            elif commonness.frequent:
                row["frequent_without_rows"] = 1
            rows.append(row)
            offsets.append(_log_share(candidate, sightings, len(same_meaning(candidates, place))))
        rows.append(_of_none(acronym, words, reading.uses.count))
        table = np.array([[row.get(name, 0.0) for name in FEATURES] for row in rows])
        return Features(FEATURES, table, np.array([*offsets, 0]), words)

    def _knowledge(
        self, acronym: str, candidates: tuple[str, ...], place: int, held_out: HeldOut | None
    ) -> tuple[dict[int, Sighting], Commonness]:
        sightings = self.sightings(candidates, place)
        articles, defining, frequent = self.commonness(acronym, candidates, place)
        if held_out:
            is_right = place in same_meaning(candidates, held_out.right)
            if is_right and held_out.forgets_meaning:
                return {}, Commonness()
            others = {number: own for number, own in sightings.items() if own.article != held_out.article}
            articles -= is_right or len(others) < len(sightings)
            defining -= is_right and held_out.defines
            sightings = {number: own for number, own in others.items() if own.article not in held_out.labelled}
            articles -= len(others) - len(sightings)
            defining -= len(others) - len(sightings)
        return sightings, Commonness(max(articles, len(sightings)), max(defining, 0), frequent)

    def _of_own_words(self, candidate: str, reading: Reading, words: int) -> dict[str, float]:
        """These let a meaning with no rows win."""
        vectors = self._vectors["whole"]
        rarities = {term: vectors.rarity(term) for term in stems(candidate)}
        if not rarities:
            return {}
        present = {term: rarity for term, rarity in rarities.items() if term in reading.whole}
        product = sum(rarity**2 * (1 + math.log(reading.whole[term])) for term, rarity in present.items())
        text_length = vectors.highest_rarity * math.sqrt(max(words, 1))  # near enough to that of its vector
        near = sum(rarity for term, rarity in rarities.items() if term in reading.uses.near)
        return {
            "own_words_cosine": 30 * product / (math.hypot(*rarities.values()) * text_length),
            "own_words_present": sum(present.values()) / vectors.highest_rarity,
            "own_words_share": sum(present.values()) / sum(rarities.values()),
            "own_words_all": len(present) == len(rarities),
            "own_words_near": near / sum(rarities.values()),
        }


def _log_share(candidate: str, sightings: Mapping[int, Sighting], twins: int) -> float:
    if twins == 1:
        return 0
    own = sum(sighting.long_form == candidate for sighting in sightings.values())
    return math.log((own + 1) / (len(sightings) + twins))


def _keys(candidates: tuple[str, ...], place: int) -> list[str]:
    return sorted({meaning_key(candidates[twin]) for twin in same_meaning(candidates, place)})


def _log_ratio(cosine: float, usual: float) -> float:
    """Against the text's cosine to any bag, which is higher for a long text or a narrow field."""
    floor = 0.3 * usual + 0.003
    return math.log((cosine + floor) / (usual + floor))


def _of_none(acronym: str, words: int, uses: int) -> dict[str, float]:
    """A text that says much, and yet fits no candidate, is more likely to mean something else."""
    return {
        "none": 1,
        "none_by_length": math.log1p(min(words, 5000)) / 3 - 2,
        "none_by_uses": math.log(min(max(uses, 1), 30)),
        "none_by_letters": min(len(acronym), 6) - 2,
    }
