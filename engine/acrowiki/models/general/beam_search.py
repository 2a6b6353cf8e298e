"""Writing long forms with a beam search, in which a token is allowed only if the words can still spell the acronym."""

import math
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

import torch

from acrowiki.acronyms.spelling import any_language_speller
from acrowiki.models.general.token_tree import Ids, TokenTree

_BEAMS = 5
_TOKENS_TRIED = 100
"""After each beam, the likeliest first."""
_TOKENS_FOR_A_LETTER = 4
_HOPELESS = 4
"""A beam whose log likelihood is so far under that of a finished long form is given up."""
_PLAIN_WORDS = re.compile(r"(?: (?:&|[^\W_]+(?:[-/'’][^\W_]+)*))+[-/]?")
_CLOSING = re.compile(r'[.,;:)"\n]| \(')


class _Beam(NamedTuple):
    likelihood: float
    text: str
    tokens: Ids


def write_long_forms(tree: TokenTree, prompt: Ids, acronym: str, piece: Callable[[int], str]) -> list[str]:
    """Give the likeliest long forms after the prompt, the best first. `piece` gives a token's text."""
    speller = any_language_speller()
    beams = [_Beam(0, "", ())]
    finished: list[_Beam] = []
    for _ in range(_TOKENS_FOR_A_LETTER * len(acronym) + 1):
        longer: list[_Beam] = []
        for beam, next_tokens in zip(beams, tree.after([prompt + beam.tokens for beam in beams]), strict=True):
            following = list(_following(beam, next_tokens, piece))
            ends = [own for own in following if _CLOSING.match(own.text, len(beam.text))]
            is_longer = len(beam.text.strip()) > 2 * len(acronym)  # than the acronym with hyphens or spaces
            if ends and is_longer and speller.is_spelt_by_every_word(acronym, beam.text):
                finished.append(beam._replace(likelihood=_total(ends)))
            allowed = (own for own in following if _is_plain(own.text, acronym) and speller.begins(acronym, own.text))
            longer += islice(allowed, _BEAMS)
        least = max((beam.likelihood for beam in finished), default=-math.inf) - _HOPELESS
        beams = [beam for beam in _best(longer) if beam.likelihood > least]
        if not beams:
            break
    return [beam.text.strip() for beam in _best(finished) if beam.likelihood > least]


def _following(beam: _Beam, next_tokens: torch.Tensor, piece: Callable[[int], str]) -> Iterator[_Beam]:
    likeliest = next_tokens.topk(min(_TOKENS_TRIED, len(next_tokens)))
    for likelihood, token in zip(likeliest.values.tolist(), likeliest.indices.tolist(), strict=True):
        if piece(token):
            yield _Beam(beam.likelihood + likelihood, beam.text + piece(token), (*beam.tokens, token))


def _is_plain(text: str, acronym: str) -> bool:
    """Tell whether it is words alone, and does not repeat the acronym."""
    return bool(_PLAIN_WORDS.fullmatch(text)) and not text.startswith(f" {acronym[:2].upper()}")


def _best(beams: list[_Beam]) -> list[_Beam]:
    """Keep the likeliest. Those that differ only in case and hyphens add up, under their likeliest spelling."""
    alike: dict[str, list[_Beam]] = {}
    for beam in sorted(beams, reverse=True):
        alike.setdefault(beam.text.lower().replace("-", " "), []).append(beam)
    joined = [own[0]._replace(likelihood=_total(own)) for own in alike.values()]
    return sorted(joined, reverse=True)[:_BEAMS]


def _total(beams: list[_Beam]) -> float:
    return float(torch.tensor([beam.likelihood for beam in beams]).logsumexp(0))
