"""Definitions in prose: "HSB stands for Harbour Safety Board" and "the Harbour Safety Board, or HSB,".

These cues say less than a bracket does. The weaker the link, the better the words must spell the acronym.
"""

import re
from collections.abc import Iterator, Sequence

from acrowiki.acronyms.shape import Definition, Known, Shape, read_acronym
from acrowiki.acronyms.spelling import Grade, Listed
from acrowiki.occurrences.definitions.brackets import any_of
from acrowiki.occurrences.definitions.long_forms import LongFormFinder

_CAPITALS = re.compile(r"[A-Z][a-z&\d]{0,3}+[A-Z][\w&]*+(?:[-/]\w++)*+")
"""The rest of a word from its first capital, if another follows soon."""
_SIGN = r"""(?:[ \n\r\u00a0\u202f"'«»„“”‘’*_,:—–]|(?<= )-)"""
_SETS_APART = r"""[\s,]*+(?:["«»„“”—–]|(?<= )- )"""
_WORD_END = r"(?!(?<=\w)[\w-])"
_REACH = 250
_LONGEST_LINK = 60
_LONGEST_WEAK_CUE = 4
"""A short cue, such as "or", "is" or "pour", mostly has another job."""
_FEWEST_AFTER_A_MARK = 3
_FEWEST_WITHOUT_A_MARK = 4
"""Letters. With no cue, the words beside a shorter acronym too often spell it by chance."""


class CueReader:
    """Reads the words on both sides of each acronym."""

    def __init__(self, listed: Listed, long_forms: LongFormFinder, needs_a_cue: bool) -> None:
        """Unless it `needs_a_cue`, a long form may just stand beside its acronym. That is slow to look for."""
        around = [*listed("around_cues"), *listed("lead_ins")]
        self._link_after = _link(listed("stands_for"), around, needs_a_cue)
        self._link_before = _link(_backwards(listed("known_as")), _backwards(around), needs_a_cue)
        self._callouts = frozenset(listed("callouts"))
        self._long_forms = long_forms

    def find(self, text: str, known: Known) -> Iterator[Definition]:
        for found in _CAPITALS.finditer(text):
            start, end = found.span()
            while start and text[start - 1].isalnum():  # "mRNA"
                start -= 1
            after = self._link_after.match(text, end)
            before = self._link_before.match(text[max(start - _LONGEST_LINK, 0) : start][::-1])  # `re` reads forwards
            if not after and not before:  # as for most
                continue
            acronym = read_acronym(text[start:end], known)
            if not acronym or acronym.shape < Shape.MIXED or acronym.text in self._callouts:
                continue
            long_form = ""
            if after:
                rest = text[after.end() : after.end() + _REACH]
                grade = _grade(acronym.text, after, nearest_word=rest)
                long_form = self._long_forms.closely_at_start(acronym, rest, known, grade)
            if before and not long_form:
                rest = text[max(start - _REACH, 0) : start - before.end()]
                grade = _grade(acronym.text, before, nearest_word=rest.rpartition(" ")[2])
                long_form = self._long_forms.closely_at_end(acronym, rest, known, grade)
            if definition := self._long_forms.definition(acronym, long_form, start, known):
                yield definition


def _link(cues: Sequence[str], around: Sequence[str], needs_a_cue: bool) -> re.Pattern[str]:
    """Match what may lie between an acronym and its long form: a cue and its words, a quotation mark or a dash."""
    cues = [cue.strip("'") for cue in cues]  # the apostrophe of "l'" is a sign
    around = [word.strip("'") for word in around]
    words = f"(?:(?:{any_of(around)}){_WORD_END}{_SIGN}*+){{0,3}}"
    cue = f"{_SIGN}++{words}(?P<cue>{any_of(cues)}){_WORD_END}{_SIGN}*+{words}"
    link = f"{cue}|(?P<apart>{_SETS_APART}){_SIGN}*+"
    return re.compile(link if needs_a_cue else f"{link}|{_SIGN}++")


def _backwards(phrases: Sequence[str]) -> list[str]:
    return [phrase[::-1] for phrase in phrases]


def _grade(acronym: str, link: re.Match[str], nearest_word: str) -> Grade | None:
    """How closely the words must spell the acronym. None if only a listed long form will do."""
    if not link["cue"]:
        is_marked = link["apart"] or ":" in link[0] or (link[0].isspace() and nearest_word[:2].istitle())
        fewest_letters = _FEWEST_AFTER_A_MARK if is_marked else _FEWEST_WITHOUT_A_MARK
        return Grade.INITIALS if len(acronym) >= fewest_letters else None
    is_strong = len(link["cue"]) > _LONGEST_WEAK_CUE or "," in link[0]
    return Grade.STRICT if is_strong else Grade.INITIALS
