"""Undoing what typesetting does to words: ligatures, and hyphens at a line's end."""

import re
import unicodedata
from collections.abc import Sequence

from acrowiki.languages.words import WORD

_LIGATURE = re.compile("[\ufb00-\ufb06]")
_HYPHEN_AT_AN_END = re.compile(r"[-‐\u00ad][ \r]*\n")
_CUT_WORD = re.compile(rf"(?<![^\W_])({WORD.pattern})([-‐\u00ad])[ \r]*+\n\s*+(?=({WORD.pattern}))")
_COMPOUND = re.compile(rf"(?<![^\W_])({WORD.pattern})[-‐](?=({WORD.pattern}))")
_SOFT_HYPHEN = "\u00ad"
_AFTER_A_HANGING_HYPHEN = frozenset("and or to et ou und oder y".split())
"""As in "pre- and post-war"."""
_SHORTEST_HALF = 3


def mend_words(texts: Sequence[str]) -> Sequence[str]:
    """The texts are those of one document, whose other words show how a cut one is spelt."""
    texts = [text if text.isascii() else _LIGATURE.sub(_spelt_out, text) for text in texts]
    if not any("\n" in text and _HYPHEN_AT_AN_END.search(text) for text in texts):
        return texts
    vocabulary = _WrittenWords("\n\0".join(texts))
    return [_CUT_WORD.sub(vocabulary.first_half, text) for text in texts]


def _spelt_out(ligature: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", ligature[0])


class _WrittenWords:
    """Tells a hyphen that belongs to its word from one that only cut it."""

    def __init__(self, text: str) -> None:
        text = text.lower()
        uncut = _CUT_WORD.sub(r"\1", text)
        cut = [(found[1], found[3]) for found in _CUT_WORD.finditer(text)]
        self._words = set(WORD.findall(_CUT_WORD.sub("_", text)))
        self._whole_words = set(WORD.findall(uncut))
        self._compounds = set(_COMPOUND.findall(text))
        joined = sum(first + second in self._words for first, second in cut)
        self._hyphenates = joined + 1 >= sum(halves in self._compounds for halves in cut)
        """A word processor cuts no words, so all its hyphens at a line's end are real."""

    def first_half(self, found: re.Match[str]) -> str:
        first, hyphen, second = found.groups()
        if hyphen == _SOFT_HYPHEN:
            return first
        if first.lower() + second.lower() in self._words:
            return first
        if second in _AFTER_A_HANGING_HYPHEN and not found.string.startswith("-", found.end(3)):
            return f"{first}{hyphen} "
        if self._is_compound(first, second):
            return first + hyphen
        return first

    def _is_compound(self, first: str, second: str) -> bool:
        if not (first[-1].islower() and second[0].islower()) or not self._hyphenates:
            return True
        if (first.lower(), second) in self._compounds:
            return True
        return all(len(half) >= _SHORTEST_HALF and half in self._whole_words for half in (first.lower(), second))
