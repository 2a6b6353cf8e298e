"""The answers that a language model writes itself, where a dictionary has no meaning or none that fits.

It writes if "none of these" leads, and to check an only meaning against a first word that it gives 10% or more. A
listed meaning's confidence and that of a different written one never add up to more than 1.
"""

from typing import TYPE_CHECKING, NamedTuple

from acrowiki.acronyms.spelling import abbreviates
from acrowiki.acronyms.twins import are_twins
from acrowiki.evaluation.confidence import likeliest_meaning
from acrowiki.languages.vocabulary import is_english
from acrowiki.models.evidence.dictionary_fit import well_known_meanings
from acrowiki.models.evidence.doubt import Doubt
from acrowiki.models.evidence.join import Joiner
from acrowiki.models.evidence.weights import Features, shipped_weights

if TYPE_CHECKING:
    from acrowiki.models.general.language_model import LanguageModel

_A_MERE_GUESS = 0.2
"""Under this confidence, the model says that it does not know."""
_MOST_FOR_ENGLISH_ABROAD = 0.5
"""A model that read mostly English is as sure of an English meaning in a French text, and far less often right."""


class OwnAnswer(NamedTuple):
    long_form: str | None
    """None for "don't know"."""
    confidence: float


def own_candidates(doubt: Doubt, model: "LanguageModel") -> tuple[str, ...]:
    """Give the document's phrases that spell the acronym, its well-known meanings, and what the model writes."""
    well_known = [form for form in well_known_meanings().get(doubt.acronym, ()) if abbreviates(doubt.acronym, form)]
    written = model.write(doubt.reading.uses.passages, doubt.acronym)
    candidates: list[str] = []
    for form in *doubt.phrases, *written, *well_known[:1]:
        if not any(are_twins(form, other) for other in candidates):
            candidates.append(form)
    return tuple(candidates)


def own_features(doubt: Doubt, model: "LanguageModel", joiner: Joiner) -> Features:
    """Score such candidates as a dictionary's are. The doubt holds them in its place."""
    columns = model.columns(doubt.reading.uses.passages, doubt.acronym, doubt.candidates)
    return joiner.joined(doubt, joiner.of_profiles(doubt), columns)


def highest_confidence(doubt: Doubt, long_form: str) -> float:
    """Give what a language model's word alone can be worth: less, for an English meaning in another language."""
    passages = doubt.reading.uses.passages
    is_in_english = is_english(passages.text) and is_english(passages.around_last_use)
    if is_in_english or not is_english(long_form):
        return 1
    return _MOST_FOR_ENGLISH_ABROAD


def own_answer(doubt: Doubt, model: "LanguageModel", joiner: Joiner) -> OwnAnswer:
    doubt = doubt._replace(candidates=own_candidates(doubt, model), counts=())
    if not doubt.candidates:
        return OwnAnswer(None, 0)
    logits = own_features(doubt, model, joiner).logits(shipped_weights("written"))
    place, confidence = likeliest_meaning(doubt.candidates, logits.tolist(), 1)
    long_form = doubt.candidates[place]
    confidence = min(confidence, highest_confidence(doubt, long_form))
    if confidence < _A_MERE_GUESS:
        return OwnAnswer(None, confidence)
    return OwnAnswer(long_form, confidence)
