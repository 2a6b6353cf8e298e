"""Fitting the weights of profiles on held-out articles, and measuring there how often they are right."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from acrowiki.datasets.example import Example
from acrowiki.datasets.meanings import same_meaning
from acrowiki.evaluation.confidence import best_candidate, likeliest_meaning
from acrowiki.models.lexical.features import FEATURES, FeatureMaker
from acrowiki.models.lexical.questions import Asked, ask, ask_as_new_acronyms, cases_of, questions_of, shuffled_place
from acrowiki.models.lexical.usage import Usage
from acrowiki.models.lexical.weights import Weights, fit_weights, logits_of, shipped_weights

_PULL = 100
"""Toward the shipped weights. A weaker one lost on corpora with a few hundred questions."""
_FOLDS = 3
_FEWEST_QUESTIONS = 30
_Z = 1.96


def learn_weights(maker: FeatureMaker, examples: Sequence[Example]) -> tuple[Weights, dict[str, Any]]:
    """The weights for profiles that were made of these examples, and the manifest's `held_out`."""
    questions = [ask(maker, question) for question in questions_of(examples)]
    labeled = ask_as_new_acronyms(maker, [asked.question for asked in questions], examples)
    cases = cases_of(maker, questions) + cases_of(maker, labeled)

    def fit(without_fold: int | None) -> Weights:
        kept = [case for article, case in cases if _fold(article) != without_fold]
        return fit_weights(kept, shipped_weights("profiles"), FEATURES, _PULL)

    whole = [asked for asked in questions if asked.question.is_whole_article]
    scored = [asked for asked in whole or labeled if asked.is_listed and asked.question.rivals]
    held_out: dict[str, Any] = {
        "of": "labeled rows" if labeled and not whole else "real uses",
        "questions": len(scored),
        "has_real_uses": bool(questions),
    }
    if len(scored) >= _FEWEST_QUESTIONS:
        by_fold = [fit(without_fold=fold) for fold in range(_FOLDS)]
        held_out |= _accuracies(scored, by_fold, Usage(maker))
    return fit(without_fold=None), held_out


def _fold(article: str) -> int:
    return shuffled_place(f"fold {article}") % _FOLDS


def _accuracies(questions: Sequence[Asked], by_fold: Sequence[Weights], usage: Usage) -> dict[str, Any]:
    """A question is answered with weights that its own article did not help to fit."""
    ours = 0
    commonest = 0
    for question, features, _ in questions:
        candidates = question.example.candidates
        right = same_meaning(candidates, question.example.right)
        logits = logits_of(features, by_fold[_fold(question.example.origin)], FEATURES).tolist()
        if question.is_whole_article:  # as `expand` answers
            logits = usage.adjusted(question.example.acronym, candidates, question.reading, logits)
            ours += likeliest_meaning(candidates, logits[:-1], 1).place in right
        else:  # as `predict` answers and `evaluate` scores
            ours += best_candidate(candidates, logits[:-1]) == question.example.long_form
        commonest += int(features.table[:-1, FEATURES.index("commonness")].argmax()) in right
    figures = {"accuracy": _with_interval(ours, len(questions))}
    if questions[0].question.is_whole_article:  # nothing tells the commonest meaning of a new acronym
        figures["commonest"] = _with_interval(commonest, len(questions))
    return figures


def _with_interval(right: int, total: int) -> dict[str, float]:
    """Wilson's, at 95%."""
    middle = (right + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * math.sqrt(right * (total - right) / total + _Z**2 / 4) / (total + _Z**2)
    return {"share": round(right / total, 4), "low": round(middle - reach, 4), "high": round(middle + reach, 4)}


def describe_held_out(held_out: Mapping[str, Any]) -> str:
    """For the command's output and the model card."""
    count = held_out["questions"]
    if "accuracy" in held_out and "commonest" not in held_out:
        return (
            f"On an acronym that has no labelled rows, the profiles are right in {_percentages(held_out['accuracy'])}. "
            f"That is for {count:,} rows, each asked with all labels of its acronym held out. To measure the labelled "
            "acronyms in new text, give such rows to --valid."
        )
    if "accuracy" in held_out:
        ours, commonest = (_percentages(held_out[name]) for name in ("accuracy", "commonest"))
        said = (
            f"The profiles are right in {ours} of {count:,} real uses in held-out articles, with their definitions "
            f"hidden. The commonest meaning is right in {commonest}."
        )
        if held_out["accuracy"]["share"] < held_out["commonest"]["share"]:
            said += " That is more, so fix the meanings of your main acronyms with expand --pin."
        return said
    if not held_out["has_real_uses"]:
        return (
            "Accuracy is not known, since the data has no real uses of an acronym. Run weak-data with "
            "--rules swap,defined, on documents that define some acronyms and then use them."
        )
    factor = math.ceil(_FEWEST_QUESTIONS / max(count, 1))
    return (
        f"Accuracy is not known: only {count:,} {held_out['of']} can be tested, and {_FEWEST_QUESTIONS} are needed. "
        "Their acronym must have several meanings, and another article must show the right one. "
        f"About {factor} times as much text {'would' if count else 'or more might'} do."
    )


def _percentages(figure: Mapping[str, float]) -> str:
    return f"{figure['share']:.1%} (95% interval {100 * figure['low']:.1f} to {100 * figure['high']:.1f})"
