"""Step 4: choose each use's long form among its candidates, with a confidence."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from acrowiki.datasets.example import Example
from acrowiki.datasets.meanings import has_one_meaning, same_meaning
from acrowiki.documents.prose import Prose
from acrowiki.evaluation.confidence import ChosenMeaning
from acrowiki.expand.gather_candidates import DocumentCandidates, UseCandidates
from acrowiki.expand.knowledge import SharedModel
from acrowiki.expand.sentence_examples import in_their_sentences
from acrowiki.models.lexical.views import Reading, Terms, Uses
from acrowiki.models.lexical.words import stems
from acrowiki.models.predictor import Doubt
from acrowiki.occurrences.survey import AcronymUse, Survey

_SENTENCES_FOR_AN_ENCODER = 5
"""Of each acronym in a document, where profiles read the rest."""


@dataclass(frozen=True)
class Expansion:
    """One use of an acronym, with its answer. docs/glossary.md describes the fields."""

    acronym: str
    start: int
    end: int
    long_form: str | None
    confidence: float
    source: str
    had_examples: bool | None
    file: str | None = None
    line: int | None = None
    page: int | None = None
    paragraph: int | None = None


class AnsweredDocument(NamedTuple):
    """A document with the best answer for each use, however unsure. Its parts can be gone through once."""

    survey: Survey
    parts: Iterator[tuple[Prose, list[tuple[AcronymUse, Expansion]]]]


class _Choice(NamedTuple):
    long_form: str
    confidence: float
    had_examples: bool | None = None


_Choose = Callable[[str, Sequence[UseCandidates]], list[_Choice]]
"""It takes the text of a part and the uses there that are in doubt."""


def score(document: DocumentCandidates, model: SharedModel | None) -> AnsweredDocument:
    """Answer each use, in the way that the model can."""
    choose: _Choose
    if not model:
        choose = _choose_first
    elif model.config.has_profiles:
        choose = _choose_by_document(model, document)
    else:
        choose = partial(_choose_by_sentence, model)
    file = document.survey.document.name
    parts = ((prose, _answers(prose, uses, choose, file)) for prose, uses in document.parts())
    return AnsweredDocument(document.survey, parts)


def _answers(
    prose: Prose, uses: Sequence[UseCandidates], choose: _Choose, file: str | None
) -> list[tuple[AcronymUse, Expansion]]:
    choices = iter(choose(prose.text, [own for own in uses if not own.is_certain]))
    answers = []
    for use, candidates, source, is_certain in uses:
        long_form, confidence, had_examples = _Choice(candidates[0], 1.0) if is_certain else next(choices)
        place = use.place
        answer = long_form, round(confidence, 4), source, had_examples
        position = file, place.line, place.page, place.paragraph
        answers.append((use, Expansion(use.spot.acronym, place.start, place.end, *answer, *position)))
    return answers


def _choose_first(text: str, uses: Sequence[UseCandidates]) -> list[_Choice]:
    """Take the first candidate, as `rule/first` does. Its confidence is the chance of a guess."""
    return [_Choice(own.candidates[0], len(same_meaning(own.candidates, 0)) / len(own.candidates)) for own in uses]


def _choose_by_sentence(model: SharedModel, text: str, uses: Sequence[UseCandidates]) -> list[_Choice]:
    """Judge each use by its own sentence. With no profiles, an only meaning is taken for sure."""
    ambiguous = [own for own in uses if not has_one_meaning(own.candidates)]
    examples = dict(zip(ambiguous, in_their_sentences(text, ambiguous), strict=True))
    distinct = list(dict.fromkeys(examples.values()))
    meanings = dict(zip(distinct, model.meanings_in_sentences(distinct), strict=True))
    chosen = {own: _choice(model, own.candidates, meanings[example]) for own, example in examples.items()}
    return [chosen.get(own, _Choice(own.candidates[0], 1.0)) for own in uses]


def _choose_by_document(model: SharedModel, document: DocumentCandidates) -> _Choose:
    """Read the whole document first, and give all the uses of an acronym one meaning."""
    doubts = _doubts(document, model.config.has_encoder)
    chosen = {
        doubt.acronym: _choice(model, doubt.candidates, meaning)
        for doubt, meaning in zip(doubts, model.meanings_in_document(doubts), strict=True)
    }
    return lambda text, uses: [chosen[own.use.spot.acronym] for own in uses]


def _doubts(document: DocumentCandidates, keeps_sentences: bool) -> list[Doubt]:
    """Collect what a document shows of each acronym, from the first use of it that is in doubt."""
    whole = Terms()
    doubts: dict[str, Doubt] = {}
    sentences: dict[str, list[Example]] = {}
    for prose, uses in document.parts():
        whole.update(stems(prose.text))
        read = []
        for own in uses:
            acronym, start, end = own.use.spot
            if acronym not in doubts and not own.is_certain:
                sentences[acronym] = []
                doubts[acronym] = Doubt(acronym, own.candidates, Reading(whole, Uses()), sentences[acronym])
            if acronym in doubts:
                doubts[acronym].reading.uses.add(prose.text, start, end)
                read.append(own._replace(candidates=doubts[acronym].candidates))
        if keeps_sentences:
            for example in in_their_sentences(prose.text, read):
                kept = sentences[example.acronym]
                if len(kept) < _SENTENCES_FOR_AN_ENCODER and example not in kept:
                    kept.append(example)
    return list(doubts.values())


def _choice(model: SharedModel, candidates: tuple[str, ...], meaning: ChosenMeaning) -> _Choice:
    if has_one_meaning(candidates):
        return _Choice(candidates[0], meaning.confidence)
    return _Choice(candidates[meaning.place], meaning.confidence, model.has_examples(candidates, meaning.place))
