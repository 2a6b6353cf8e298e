"""The numbers by which a language model speaks for each candidate, and for none of them."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from acrowiki.acronyms.spelling import Grade, any_language_speller
from acrowiki.languages.folding import fold

LANGUAGE_MODEL_FEATURES = (
    "as_answer",
    "without_text",
    "in_place",
    "words_after",
    "liberties",
    "word_count",
    "has_capital",
    "none_by_answer",
    "none_by_share",
    "none_by_gain",
    "none_by_rival",
)
"""The first four are explained in `Likelihoods`.

liberties: how loosely the candidate spells the acronym.
word_count, has_capital: two traits that a language model is biased by.
none_by_answer, none_by_share: how likely the best candidate is, among all answers and among those with its initial.
none_by_gain: what the text added to that.
none_by_rival: how likely an unlisted first word is.
"""
_NATS = 3
"""Log likelihoods are divided by this, so that one prior suits all the weights."""
_HIGHEST_PRICE = 3
_STRONG_RIVAL = 0.1


class Likelihoods(NamedTuple):
    """A language model's log likelihoods. The first four lists have one for each candidate."""

    as_answer: list[float]
    """After the text and the question."""
    without_text: list[float]
    """After the question alone. The model likes short and common words better, whatever the text says."""
    in_place: list[float]
    """In the acronym's place."""
    words_after: list[float]
    """Of the words that follow it there."""
    starts: list[tuple[str, float]]
    """The likeliest first tokens of an answer, in order, each with its own."""

    def only(self, places: Sequence[int]) -> "Likelihoods":
        """Keep these candidates."""
        as_answer, without_text, in_place, words_after = ([own[place] for place in places] for own in self[:-1])
        return Likelihoods(as_answer, without_text, in_place, words_after, self.starts)


def language_model_columns(acronym: str, candidates: Sequence[str], found: Likelihoods) -> dict[str, ArrayLike]:
    """Measure each candidate against the likeliest answer. How likely that one is speaks for none of them."""
    best = int(np.argmax(found.as_answer))
    speller = any_language_speller()
    of_candidates = {
        "as_answer": np.divide(found.as_answer, _NATS),
        "without_text": np.divide(found.without_text, _NATS),
        "in_place": np.divide(found.in_place, _NATS),
        "words_after": np.divide(found.words_after, _NATS),
        "liberties": np.minimum([speller.price(acronym, form, Grade.LOOSE) for form in candidates], _HIGHEST_PRICE),
        "word_count": np.array([len(form.split()) for form in candidates]),
        "has_capital": np.array([form[:1].isupper() for form in candidates], float),
    }
    columns: dict[str, ArrayLike] = {name: own - own[best] for name, own in of_candidates.items()}
    columns["none_by_answer"] = math.log1p(-found.as_answer[best]) - 2
    columns["none_by_gain"] = math.asinh((found.as_answer[best] - found.without_text[best]) / _NATS)
    spelling = _with_the_initial(acronym, found.starts)
    rivals = [own for start, own in spelling if not any(fold(form).startswith(start) for form in candidates)]
    columns["none_by_rival"] = 1 - math.log1p(-max(rivals))
    of_any = np.logaddexp.reduce([own for _, own in spelling])
    columns["none_by_share"] = math.log1p(max(of_any - found.as_answer[best], 0)) - 2
    return columns


def has_strong_rival(columns: Mapping[str, ArrayLike]) -> bool:
    """Tell from those features whether the model would often start its answer in a way that no candidate does."""
    return bool(np.asarray(columns["none_by_rival"]) > 1 - math.log1p(-math.log(_STRONG_RIVAL)))


def _with_the_initial(acronym: str, starts: Sequence[tuple[str, float]]) -> list[tuple[str, float]]:
    """Keep the starts that could spell the acronym. The last that is known stands for all the less likely ones."""
    spelling = [(fold(token).strip(), own) for token, own in starts if token.strip() != acronym]
    return [*((start, own) for start, own in spelling if start[:1] == fold(acronym)[:1]), ("\0", starts[-1][1])]
