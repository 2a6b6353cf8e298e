"""Step 4: choose each use's long form among its candidates, with a confidence."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from acrowiki.datasets.meanings import has_one_meaning, same_meaning
from acrowiki.documents.prose import Prose
from acrowiki.expand.doubts import doubts_in
from acrowiki.expand.gather_candidates import DocumentCandidates, UseCandidates
from acrowiki.expand.knowledge import SharedModel
from acrowiki.expand.sentence_examples import in_their_sentences
from acrowiki.models.general.name import GENERAL
from acrowiki.models.predictor import Meaning
from acrowiki.occurrences.survey import AcronymUse, Survey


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
    long_form: str | None
    confidence: float
    had_examples: bool | None = None
    source: str | None = None
    """Where it is not the one that gave the candidates."""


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
        choice = _Choice(candidates[0], 1.0) if is_certain else next(choices)
        place = use.place
        answer = choice.long_form, round(choice.confidence, 4), choice.source or source, choice.had_examples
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
    doubts = doubts_in(document, model.config)
    name = document.survey.document.name or "the text"
    meanings = model.meanings_in_document(doubts, name)
    chosen = {doubt.acronym: _choice(model, doubt.candidates, own) for doubt, own in zip(doubts, meanings, strict=True)}
    return lambda text, uses: [chosen[own.use.spot.acronym] for own in uses]


def _choice(model: SharedModel, candidates: tuple[str, ...], meaning: Meaning) -> _Choice:
    long_form, confidence, is_listed = meaning
    if not long_form or not is_listed:
        return _Choice(long_form, confidence, source=GENERAL)
    if has_one_meaning(candidates):
        return _Choice(candidates[0], confidence)
    if not model.knows_examples:
        return _Choice(long_form, confidence)
    return _Choice(long_form, confidence, model.has_examples(candidates, candidates.index(long_form)))
