"""How far a dictionary can be trusted in a text: the features of a team's glossary, and of well-known meanings.

The weights of profiles are fitted on corpora of many authors, who mean different things by one acronym. A team means
one thing, lists it, and may never spell it out. These features let the sum tell the two situations apart.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import compress

import numpy as np
from numpy.typing import ArrayLike, NDArray

from acrowiki.datasets.meanings import has_one_meaning
from acrowiki.languages.read import of_any_language, of_each_language
from acrowiki.models.evidence.doubt import Doubt
from acrowiki.models.evidence.weights import Features
from acrowiki.models.lexical.views import Reading
from acrowiki.models.lexical.words import stems

FIT_FEATURES = (
    "house_meaning",
    "well_known",
    "well_known_unrivalled",
    "none_of_one",
    "none_of_one_unseen",
    "none_of_one_unseen_by_lead",
    "none_of_one_unseen_by_others",
    "none_by_definitions",
    "none_of_one_unseen_at_home",
)
"""What each says of a candidate, or of "none of these":

house_meaning: the corpus defines just this meaning, its definitions mostly agree, and the text is like it.
well_known...: the meaning is in the language file's `well_known`, and the corpus shows no other in its place.
none_of_one...: the dictionary has one meaning. That is trusted even with no examples, but less in a text unlike the
    corpus, or if the text's other acronyms have many listed meanings.
none_by_definitions: how many of the document's own definitions the dictionary has right.
"""
_HALF_AT_HOME = 0.35
"""A text's likeness to the corpus, against that of the corpus's own articles."""


def fit_by_definitions(are_listed: Sequence[bool]) -> float:
    """Of a document's definitions of listed acronyms, compare those that the dictionary has with the rest.

    Above 0 speaks for the dictionary, and 0 is silence.
    """
    return math.log((sum(are_listed) + 1) / (len(are_listed) - sum(are_listed) + 1))


def ambiguity_of_others(meanings: Sequence[int]) -> list[float]:
    """For each acronym of a document, give the mean logarithm of how many meanings its other acronyms have.

    A team's glossary has one for most of them. A list that was gathered from many teams has several.
    """
    logarithms = [math.log(max(count, 1)) for count in meanings]
    listed = sum(count > 0 for count in meanings)
    return [(sum(logarithms) - own) / max(listed, 1) for own in logarithms]


def fit_columns(
    doubt: Doubt, of_profiles: Features, logits: NDArray[np.float64], likeness: float | None, agreement: float
) -> dict[str, ArrayLike]:
    """Give the FIT_FEATURES. `logits` are the profiles', and `likeness` is the text's to their corpus, if any."""
    at_home = 0.5 if likeness is None else likeness**2 / (likeness**2 + _HALF_AT_HOME**2)
    has_rows = of_profiles.column("has_rows")[:-1]
    known_outlines = set(map(_outline, well_known_meanings().get(doubt.acronym, ())))
    known = [
        place for place, form in enumerate(doubt.candidates) if known_outlines and _outline(form) in known_outlines
    ]
    applies = _share_in_a_listing_language(doubt.reading) if known_outlines else 0
    well_known = np.zeros(len(doubt.candidates))
    has_rival = np.delete(has_rows, known).any()
    is_overruled = has_rival and not has_rows[known].any()
    if known and not is_overruled:
        well_known[max(known, key=logits.__getitem__)] = applies  # two wordings of it must not share the confidence
    is_defined = of_profiles.column("is_defined")[:-1]
    defined = tuple(compress(doubt.candidates, is_defined))
    has_one_definition = bool(defined) and has_one_meaning(defined)
    is_only = has_one_meaning(doubt.candidates)
    is_only_and_unseen = is_only and not has_rows.any()
    return {
        "house_meaning": is_defined * has_one_definition * (2 * at_home * agreement) ** 2,
        "well_known": well_known,
        "well_known_unrivalled": well_known * (not has_rival),
        "none_of_one": is_only,
        "none_of_one_unseen": is_only_and_unseen,
        "none_of_one_unseen_by_lead": is_only_and_unseen * math.asinh(logits[:-1].max() - logits[-1]),
        "none_of_one_unseen_by_others": is_only_and_unseen * doubt.ambiguity_of_others,
        "none_by_definitions": doubt.by_definitions,
        "none_of_one_unseen_at_home": is_only_and_unseen * (2 * at_home - 1),
    }


def _share_in_a_listing_language(reading: Reading) -> float:
    """Judge by its small words whether a text's language lists well-known meanings. In French, AES is no cipher."""
    most = {True: 0, False: 0}
    for small_words, lists_meanings in _languages():
        most[lists_meanings] = max(most[lists_meanings], sum(reading.whole[word] for word in small_words))
    return (most[True] + 1) / (max(most.values()) + 1)


@cache
def _languages() -> list[tuple[set[str], bool]]:
    """For each, the stems of its small words, and whether it lists well-known meanings."""
    small_words = of_each_language("definitions", "small_words")
    well_known = of_each_language("words", "well_known")
    return [(set(stems(" ".join(own))), bool(listed)) for own, listed in zip(small_words, well_known, strict=True)]


@cache
def well_known_meanings() -> dict[str, list[str]]:
    """Give the meanings that the language files list for acronyms that everyone knows."""
    meanings = defaultdict[str, list[str]](list)
    for entry in ";".join(of_any_language("words", "well_known")).split(";"):
        acronym, _, long_form = entry.partition("=")
        meanings[acronym.strip()].append(long_form.strip())
    return dict(meanings)


def _outline(long_form: str) -> str:
    """The same for "Graphic User Interface" and "graphical user-interfaces"."""
    return " ".join(stem for stem in stems(long_form) if len(stem) > 2 and stem not in ("and", "the"))
