"""Fitting the weights that join a network with profiles, on rows that it has not trained on."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from acrowiki.datasets.example import Example
from acrowiki.models.evidence.doubt import Doubt
from acrowiki.models.evidence.join import Columns, Joiner, encoder_columns
from acrowiki.models.evidence.weights import Case, Weights, fit_weights, shipped_weights
from acrowiki.models.general.features import LANGUAGE_MODEL_FEATURES, language_model_columns
from acrowiki.models.lexical.questions import Asked, Question, ask, hidden_case, listed_case, questions_of
from acrowiki.monitor import Monitor, counting

if TYPE_CHECKING:
    from acrowiki.models.general.language_model import LanguageModel

_PULL = 20
_FEWEST_REAL_USES = 20
_WITH_AN_ENCODER = "profiles", "none", "encoder"
_WITH_A_LANGUAGE_MODEL = "profiles", "none", *LANGUAGE_MODEL_FEATURES


def doubt_in(question: Question, places: Sequence[int] | None = None) -> Doubt:
    """Make a question's doubt, with all its candidates or those at some places."""
    candidates = question.example.candidates
    if places is not None:
        candidates = tuple(candidates[place] for place in places)
    return Doubt(question.example.acronym, candidates, question.reading)


def fit_with_encoder(
    joiner: Joiner, held_out: Mapping[Example, Sequence[float]], in_profiles: Sequence[Example]
) -> Weights:
    """`held_out` gives the encoder's logits for rows that it has not trained on.

    Those of W are among the rows `in_profiles`, and their articles are left out when they are asked about.
    """
    articles = {row.origin for row in held_out}
    known = [row for row in in_profiles if row.origin in articles]
    known_articles = {row.origin for row in known}
    rows = [*known, *(row for row in held_out if row.origin not in known_articles)]
    with_swapped = sum(not row.is_swapped for row in held_out) < _FEWEST_REAL_USES
    cases: list[Case] = []
    for question in questions_of(rows, with_swapped):
        logits = [held_out[row] for row in question.rows if row in held_out]
        if not logits:
            continue
        asked = ask(joiner.maker, question, question.example.origin in known_articles)
        of_rivals = [[own[place] for place in question.rivals] for own in logits]
        cases += _cases(joiner, asked, encoder_columns(logits), encoder_columns(of_rivals) if question.rivals else {})
    return fit_weights(cases, shipped_weights("lexical", "encoder"), _PULL, _WITH_AN_ENCODER)


def ask_language_model(
    joiner: Joiner, model: "LanguageModel", questions: Sequence[Asked], most: int, monitor: Monitor
) -> list[tuple[Asked, list[Case]]]:
    """Have it read at most so many questions, and give each with its cases. Whole articles with a choice teach most."""
    with_choice = [asked for asked in questions if asked.question.rivals]
    whole = [asked for asked in with_choice if asked.question.is_whole_article]
    chosen = (whole or with_choice)[:most]
    cases = []
    for asked in counting(chosen, len(chosen), "Asking the language model", monitor, "questions"):
        acronym, candidates, reading, *_ = doubt_in(asked.question)
        rivals = asked.question.rivals
        model.start_afresh()
        found = model.likelihoods(reading.uses.passages, acronym, candidates)
        of_all = language_model_columns(acronym, candidates, found)
        of_rivals = language_model_columns(acronym, doubt_in(asked.question, rivals).candidates, found.only(rivals))
        cases.append((asked, list(_cases(joiner, asked, of_all, of_rivals))))
    return cases


def fit_with_language_model(cases: Sequence[Case]) -> Weights:
    return fit_weights(cases, shipped_weights("general_with_profiles"), _PULL, _WITH_A_LANGUAGE_MODEL)


def _cases(joiner: Joiner, asked: Asked, of_all: Columns, of_rivals: Columns) -> Iterator[Case]:
    """Give the question as it is, if a dictionary would list its meaning, and then without that meaning."""
    question = asked.question
    if asked.is_listed:
        features = joiner.joined(doubt_in(question), asked.features, of_all)
        yield listed_case(asked._replace(features=features))
    if question.rivals:
        case = hidden_case(asked) if asked.is_listed else hidden_case(asked, weight=1)
        features = joiner.joined(doubt_in(question, question.rivals), case.features, of_rivals)
        yield case._replace(features=features)
