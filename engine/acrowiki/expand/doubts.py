"""Collect what a whole document shows of each acronym that is in doubt, for a model with profiles."""

from collections import Counter

from acrowiki.acronyms.phrases import phrases_spelling
from acrowiki.acronyms.wordings import are_wordings
from acrowiki.datasets.example import Example
from acrowiki.expand.gather_candidates import DocumentCandidates
from acrowiki.expand.sentence_examples import in_their_sentences
from acrowiki.models.config import Config
from acrowiki.models.evidence.dictionary_fit import ambiguity_of_others, fit_by_definitions
from acrowiki.models.evidence.doubt import Doubt
from acrowiki.models.general.passages import Passages
from acrowiki.models.lexical.views import Reading, Terms, Uses
from acrowiki.models.lexical.words import stems

_SENTENCES_FOR_AN_ENCODER = 5
"""Of each acronym in a document, where profiles read the rest."""
_PHRASES = 3


def doubts_in(document: DocumentCandidates, config: Config) -> list[Doubt]:
    """Read each acronym from the first use of it that is in doubt."""
    whole = Terms()
    doubts: dict[str, Doubt] = {}
    sentences: dict[str, list[Example]] = {}
    by_definitions = _by_definitions(document)
    opening = ""
    offset = 0
    for prose, uses in document.parts():
        opening = opening or prose.text
        whole.update(stems(prose.text))
        read = []
        for own in uses:
            acronym, start, end = own.use.spot
            if acronym not in doubts and not own.is_certain:
                sentences[acronym] = []
                reading = Reading(whole, Uses(Passages(opening)))
                counts = document.knowledge.counts_of(acronym)
                counts = counts if len(counts) == len(own.candidates) else ()
                doubts[acronym] = Doubt(acronym, own.candidates, reading, sentences[acronym], counts, by_definitions)
            if acronym in doubts:
                doubts[acronym].reading.uses.add(prose.text, start, end, offset)
                read.append(own._replace(candidates=doubts[acronym].candidates))
        offset += len(prose.text)
        if config.has_encoder:
            for example in in_their_sentences(prose.text, read):
                kept = sentences[example.acronym]
                if len(kept) < _SENTENCES_FOR_AN_ENCODER and example not in kept:
                    kept.append(example)
    of_others = ambiguity_of_others([len(doubt.candidates) for doubt in doubts.values()])
    found = [doubt._replace(ambiguity_of_others=own) for doubt, own in zip(doubts.values(), of_others, strict=True)]
    if config.language_model:
        return _with_phrases(document, found)
    return found


def _with_phrases(document: DocumentCandidates, doubts: list[Doubt]) -> list[Doubt]:
    """Read the document again, for the phrases that a language model may answer with."""
    mentions = {doubt.acronym: Counter[str]() for doubt in doubts}
    for prose, _ in document.survey.parts():
        for acronym, own in mentions.items():
            own.update(phrases_spelling(acronym, prose.text))
    return [doubt._replace(phrases=dict(mentions[doubt.acronym].most_common(_PHRASES))) for doubt in doubts]


def _by_definitions(document: DocumentCandidates) -> float:
    """Measure how far the document's own definitions agree with the dictionary."""
    dictionary = document.knowledge.dictionary
    are_listed = [
        own.is_listed or any(are_wordings(own.long_form, form) for form in dictionary[acronym])
        for acronym, own in document.survey.first_definitions.items()
        if acronym in dictionary
    ]
    return fit_by_definitions(are_listed)
