"""Definitions in prose: "HSB stands for Harbour Safety Board" and "the Harbour Safety Board, or HSB,".

These cues say less than a bracket does. The weaker the link, the better the words must spell the acronym.
"""

import re
from collections.abc import Callable, Iterator, Sequence

from acrowiki.acronyms.shape import Acronym, Definition, Known, Shape, read_acronym
from acrowiki.acronyms.spelling import Grade, Listed
from acrowiki.occurrences.definitions.brackets import any_of
from acrowiki.occurrences.definitions.long_forms import LongFormFinder

_CAPITALS = re.compile(r"[A-Z][a-z&\d]{0,3}+[A-Z][\w&]*+(?:[-/]\w++)*+")
"""The rest of a word from its first capital, if another follows soon."""
_SIGN = r"""(?:[ \n\r\u00a0\u202f"'«»„“”‘’*_,:—–]|(?<= )-(?= ))"""
_WORD_END = r"(?!(?<=\w)[\w-])"
_REACH = 200
_LONGEST_WEAK_CUE = 4
"""A short cue, such as "or", "is" or "pour", mostly has another job."""
_LONGEST_BY_CHANCE = 2

_Search = Callable[[Acronym, str, Known, Grade | None], str]


class CueReader:
    """Reads the words on both sides of each acronym."""

    def __init__(self, listed: Listed, long_forms: LongFormFinder) -> None:
        around = [*listed("around_cues"), *listed("lead_ins")]
        self._link_after = _link(listed("stands_for"), around, initial=r"(?P<initial>\w)")
        self._link_before = _link(_backwards(listed("known_as")), _backwards(around), initial=r"\w*(?P<initial>\w)")
        self._callouts = frozenset(listed("callouts"))
        self._long_forms = long_forms

    def find(self, text: str, known: Known) -> Iterator[Definition]:
        backwards = text[::-1]  # `re` cannot look far behind
        for found in _CAPITALS.finditer(text):
            start, end = found.span()
            while start and text[start - 1].isalnum():  # "mRNA"
                start -= 1
            written = text[start:end]
            definition = None
            link = self._link_after.match(text, end)
            if link and (link["cue"] or link["initial"].upper() == written[0].upper()):
                after = text[link.end() : link.end() + _REACH]
                definition = self._read(written, start, link, self._long_forms.closely_at_start, after, known)
            link = self._link_before.match(backwards, len(text) - start)
            if link and not definition and (link["cue"] or link["initial"].upper() == written.removesuffix("s")[-1]):
                before = backwards[link.end() : link.end() + _REACH][::-1]
                definition = self._read(written, start, link, self._long_forms.closely_at_end, before, known)
            if definition:
                yield definition

    def _read(
        self, written: str, start: int, link: re.Match[str], search: _Search, text: str, known: Known
    ) -> Definition | None:
        acronym = read_acronym(written, known)
        if not acronym or acronym.shape < Shape.MIXED or (written in self._callouts and not link["cue"]):
            return None
        long_form = search(acronym, text, known, _grade(acronym, link))
        return self._long_forms.definition(acronym, long_form, start, known)


def _link(cues: Sequence[str], around: Sequence[str], initial: str) -> re.Pattern[str]:
    """Match what may lie between an acronym and its long form: signs, and perhaps a cue with the words around it.

    Where there is no cue, the `initial` of the word beyond rules out most places quickly.
    """
    word = f"(?:(?:{any_of(around)}){_WORD_END}{_SIGN}*+)"
    cue = f"{word}{{0,3}}(?P<cue>{any_of(cues)}){_WORD_END}{_SIGN}*+{word}{{0,2}}"
    return re.compile(f"{_SIGN}++(?:{cue}|(?={initial}))")


def _backwards(phrases: Sequence[str]) -> list[str]:
    return [phrase[::-1] for phrase in phrases]


def _grade(acronym: Acronym, link: re.Match[str]) -> Grade | None:
    """How closely the words must spell the acronym. None if only a listed long form will do."""
    if link["cue"]:
        is_strong = len(link["cue"]) > _LONGEST_WEAK_CUE or "," in link[0]
        return Grade.STRICT if is_strong else Grade.INITIALS
    if link[0].isspace() or len(acronym.text) <= _LONGEST_BY_CHANCE:
        return None
    return Grade.INITIALS
