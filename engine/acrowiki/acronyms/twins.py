"""Twins: long forms of one acronym that differ only in spelling (case, hyphen, plural, region, a typo)."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from acrowiki.acronyms.typos import are_one_word, plain_word
from acrowiki.languages.folding import fold, without_accents
from acrowiki.languages.words import WORD, plain_words, stem

_NUMBER = re.compile(r"\d+")
_ELISION = re.compile(r"\b[dl] ?'(?= ?\w\w)|' ?s\b")
"""As in "l'eau" and "Crohn's"."""
_SHORTEST_WITH_A_TYPO = 7
_SIGNS = re.compile(r"[+#.](?:(?<=\w[+#])[+#]*(?!\w)|(?<=\d\.)(?=\d))")
"""As in C++, C# and 2.5. It starts with a set of characters, since `re` skips to those quickly."""
ENDINGS = frozenset("aeosxrdy")
"""A word that gains one of these may be another word."""


class Spelling(NamedTuple):
    """All that decides which long forms are a long form's twins."""

    words: tuple[str, ...]
    """Folded, and without accents."""
    letters: str
    """The words, joined."""
    stems: str
    """The words, joined without all that may be an inflection. "plan" and "plane" have one stem."""
    plain: str
    """The words, joined without what surely changes no meaning: plurals, elisions and regional spellings."""
    signs: tuple[str, ...]


@lru_cache(maxsize=1 << 14)
def spelling_of(long_form: str) -> Spelling:
    folded = without_accents(fold(long_form))
    words = tuple(WORD.findall(folded))
    whole = whole_words(long_form) if "'" in folded else ()
    plain = "".join(map(plain_word, whole or words))
    return Spelling(words, "".join(words), _stems(words), plain, tuple(_SIGNS.findall(long_form)))


def whole_words(long_form: str) -> list[str]:
    """Its words, folded, without accents, and without the stubs of elisions."""
    return WORD.findall(_ELISION.sub(" ", without_accents(fold(long_form))))


def _stems(words: Sequence[str]) -> str:
    return "".join(map(stem, words))


class Spellings:
    """A long form and its twins, to be looked for in many sentences."""

    def __init__(self, long_forms: Sequence[str]) -> None:
        self._spellings = [
            (" ".join(words), letters, stems, [_root(word) for word in words])
            for words, letters, stems, *_ in dict.fromkeys(map(spelling_of, long_forms))
            if letters
        ]
        self._shared_roots: set[str] = set()
        if self._spellings:
            self._shared_roots = set.intersection(*(set(roots) for *_, roots in self._spellings))

    def stand_in(self, text: str, text_letters: str) -> bool:
        """Whether any of them is in the text: in any case, singular or plural, and even inside a longer word.

        `text_letters` is `bare_letters(text)`, which rules out nearly every text at once.
        """
        if not all(map(text_letters.__contains__, self._shared_roots)):
            return False
        for spaced, letters, stems, roots in self._spellings:
            if not all(map(text_letters.__contains__, roots)):
                continue
            if spaced in text.lower():
                return True
            if len(stems) < 8:  # so short that it could span words by chance
                words = plain_words(text)
                if spaced in " ".join(words) or any(stem(w) == stems for w in words if w.startswith(roots[0])):
                    return True
            elif letters in text_letters or (_follow(roots, text_letters) and stems in _stems(plain_words(text))):
                return True
        return False


def _follow(roots: Sequence[str], letters: str) -> bool:
    """Whether the roots stand in a row, with only a word's ending after each."""
    return re.search(".{0,4}".join(roots), letters) is not None


def _root(word: str) -> str:
    """The start that a word's singular and plural share: "cit" of "cities", and "nationa" of "nationaux"."""
    return stem(word).rstrip("yl") or word


def meaning_key(long_form: str) -> str:
    """The same for twins, unless a typo or an ending such as -e sets them apart."""
    spelling = spelling_of(long_form)
    return spelling.plain + "".join(spelling.signs) or long_form


def are_twins(first: str, second: str) -> bool:
    return are_alike(spelling_of(first), spelling_of(second))


def are_alike(first: Spelling, second: Spelling) -> bool:
    """Whether long forms that are spelt so are twins."""
    if first.signs != second.signs or not first.letters:
        return False
    if first.letters == second.letters or first.plain == second.plain:
        return True
    if first.stems != second.stems and not _may_hold_one_typo(first, second):
        return False
    pairs = _paired(first.words, second.words)
    differing = [(word, other) for word, other in pairs if word != other]
    if first.stems == second.stems and len(differing) > 1:  # words that agree: "red social", "redes sociales"
        return True
    return all(are_one_word(word, other, first.words, second.words) for word, other in differing)


def _may_hold_one_typo(first: Spelling, second: Spelling) -> bool:
    is_one_edit = OSA.distance(first.letters, second.letters, score_cutoff=1) <= 1 or (
        OSA.distance(first.stems, second.stems, score_cutoff=1) <= 1
    )
    if not is_one_edit or min(len(first.letters), len(second.letters)) < _SHORTEST_WITH_A_TYPO:
        return False
    return _NUMBER.findall(first.letters) == _NUMBER.findall(second.letters)


def _paired(words: Sequence[str], others: Sequence[str]) -> list[tuple[str, str]]:
    """Each word with the one in its place. Where one long form has more words, those that differ are joined."""
    if len(words) == len(others):
        return list(zip(words, others, strict=True))
    for end in 0, -1:
        if words and others and stem(words[end]) == stem(others[end]):
            rest = slice(1, None) if end == 0 else slice(-1)
            return [(words[end], others[end]), *_paired(words[rest], others[rest])]
    return [("".join(words), "".join(others))]


def differ_by_a_typo(first: str, second: str) -> bool:
    """For twins: whether more sets them apart than case, accents, punctuation, plurals and regional spellings."""
    own = spelling_of(first)
    other = spelling_of(second)
    return own.letters != other.letters and own.stems != other.stems and own.plain != other.plain


def nearest_spelling(surface: str, spellings: Sequence[str]) -> int:
    """The index of the exact spelling, else of the nearest, else of the first of those equally near."""
    if surface in spellings:
        return spellings.index(surface)
    surface = unicodedata.normalize("NFC", surface)
    distances = [OSA.distance(surface, unicodedata.normalize("NFC", spelling)) for spelling in spellings]
    return distances.index(min(distances))
