"""Fitting the weights of profiles on held-out articles, and measuring there how often they are right."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from acrowiki.datasets.example import Example
from acrowiki.datasets.meanings import same_meaning
from acrowiki.evaluation.confidence import best_candidate, likeliest_meaning
from acrowiki.models.evidence.fitting import doubt_in, fit_with_language_model
from acrowiki.models.evidence.join import Joiner
from acrowiki.models.evidence.weights import Case, Weights, fit_weights, laid_over, shipped_weights
from acrowiki.models.lexical.features import FeatureMaker
from acrowiki.models.lexical.questions import Asked, ask, ask_as_new_acronyms, cases_of, questions_of, shuffled_place

_PULL = 100
"""Toward the shipped weights. A weaker one lost on corpora with a few hundred questions."""
_FOLDS = 3
_FEWEST_QUESTIONS = 30
_Z = 1.96


class HeldOutQuestions:
    """The questions that some examples give, each put to the profiles of all the other articles."""

    def __init__(self, maker: FeatureMaker, examples: Sequence[Example]) -> None:
        self._maker = maker
        questions = [ask(maker, question) for question in questions_of(examples)]
        labeled = ask_as_new_acronyms(maker, [asked.question for asked in questions], examples)
        whole = [asked for asked in questions if asked.question.is_whole_article]
        self._cases = cases_of(maker, questions) + cases_of(maker, labeled)
        self._facts = {"of": "labeled rows" if labeled and not whole else "real uses", "has_real_uses": bool(questions)}
        self.like_use = whole or labeled
        """Those that are most like what a model will be asked."""

    def fit(self, without_fold: int | None = None) -> Weights:
        """Fit the weights of the profiles."""
        kept = [case for article, case in self._cases if _fold(article) != without_fold]
        return fit_weights(kept, shipped_weights("profiles"), _PULL)

    def accuracy_of_profiles(self) -> dict[str, Any]:
        """Give the manifest's `held_out`. A question is answered with weights that its article did not help to fit."""
        joiner_without = cache(lambda fold: Joiner(self._maker, self.fit(fold)))
        weights = shipped_weights("lexical")

        def logits_of(asked: Asked) -> list[float]:
            joiner = joiner_without(_fold(asked.question.example.origin))
            features = joiner.joined(doubt_in(asked.question), asked.features, {})
            return list(features.logits(weights))

        return self._accuracy(self.like_use, logits_of)

    def accuracy_with_language_model(self, read: Sequence[tuple[Asked, list[Case]]]) -> dict[str, Any]:
        """Give the same, for the questions that a language model has read."""
        listed_cases = {id(asked): cases[0] for asked, cases in read}

        @cache
        def weights_without(fold: int) -> Weights:
            others = [cases for asked, cases in read if _fold(asked.question.example.origin) != fold]
            fitted = fit_with_language_model([case for cases in others for case in cases])
            return laid_over(shipped_weights("general_with_profiles"), fitted)

        def logits_of(asked: Asked) -> list[float]:
            weights = weights_without(_fold(asked.question.example.origin))
            return list(listed_cases[id(asked)].features.logits(weights))

        return self._accuracy([asked for asked, _ in read], logits_of) | {"has_language_model": True}

    def _accuracy(self, questions: Sequence[Asked], logits_of: Callable[[Asked], list[float]]) -> dict[str, Any]:
        scored = [asked for asked in questions if asked.is_listed and asked.question.rivals]
        held_out: dict[str, Any] = {**self._facts, "questions": len(scored)}
        if len(scored) < _FEWEST_QUESTIONS:
            return held_out
        ours = 0
        commonest = 0
        for asked in scored:
            example = asked.question.example
            right = same_meaning(example.candidates, example.right)
            logits = logits_of(asked)[:-1]
            if asked.question.is_whole_article:  # as `expand` answers
                ours += likeliest_meaning(example.candidates, logits, 1).place in right
            else:  # as `predict` answers and `evaluate` scores
                ours += best_candidate(example.candidates, logits) == example.long_form
            commonest += int(asked.features.column("commonness")[:-1].argmax()) in right
        held_out["accuracy"] = _with_interval(ours, len(scored))
        if scored[0].question.is_whole_article:  # nothing tells the commonest meaning of a new acronym
            held_out["commonest"] = _with_interval(commonest, len(scored))
        return held_out


def _fold(article: str) -> int:
    return shuffled_place(f"fold {article}") % _FOLDS


def _with_interval(right: int, total: int) -> dict[str, float]:
    """Wilson's, at 95%."""
    middle = (right + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * math.sqrt(right * (total - right) / total + _Z**2 / 4) / (total + _Z**2)
    return {"share": round(right / total, 4), "low": round(middle - reach, 4), "high": round(middle + reach, 4)}


def describe_held_out(held_out: Mapping[str, Any]) -> str:
    """For the command's output and the model card."""
    count = held_out["questions"]
    subject = "The model is" if held_out.get("has_language_model") else "The profiles are"
    if "accuracy" in held_out and "commonest" not in held_out:
        accuracy = _percentages(held_out["accuracy"])
        return (
            f"On an acronym that has no labelled rows, {subject.lower()} right in {accuracy}. "
            f"That is for {count:,} rows, each asked with all labels of its acronym held out. To measure the labelled "
            "acronyms in new text, give such rows to --valid."
        )
    if "accuracy" in held_out:
        ours, commonest = (_percentages(held_out[name]) for name in ("accuracy", "commonest"))
        said = (
            f"{subject} right in {ours} of {count:,} real uses in held-out articles, with their definitions "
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
