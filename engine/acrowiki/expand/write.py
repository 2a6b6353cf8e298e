"""Step 5: give the answers as records, or add them to the text. A document's own words are never changed."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter

from acrowiki.documents.notations import Notation
from acrowiki.documents.prose import Prose
from acrowiki.expand.first_use.choose import Answer, Edit, FirstUses
from acrowiki.expand.first_use.wording import without_remarks
from acrowiki.expand.pins_and_ignored import pin_option
from acrowiki.expand.score import AnsweredDocument, Expansion
from acrowiki.io.text_layout import few_of
from acrowiki.languages.folding import plain_spaces
from acrowiki.models.general.name import GENERAL
from acrowiki.monitor import Monitor
from acrowiki.occurrences.survey import AcronymUse

_SURE_ENOUGH_TO_PUBLISH = 0.8
"""The default of `min_confidence` in a text that shows no confidence."""


@dataclass(frozen=True)
class AnswerWriter:
    """Writes answers as the options ask. With neither `first_use` nor `html`, a text gets them in brackets."""

    min_confidence: float | None
    monitor: Monitor
    first_use: bool = False
    html: bool = False

    def expansions(self, answered: AnsweredDocument) -> Iterator[Expansion]:
        """Give a record for each use, or for the first of each acronym."""
        seen = set()
        for _, answers in answered.parts:
            for _, expansion in answers:
                if self.first_use and expansion.acronym in seen:
                    continue
                seen.add(expansion.acronym)
                if expansion.confidence >= (self.min_confidence or 0):
                    yield expansion
                else:
                    yield replace(expansion, long_form=None, had_examples=None)

    def text(self, answered: AnsweredDocument) -> Iterator[str]:
        """Give the document's text, a part at a time, with the answers added."""
        if self.first_use or self.html:
            return self._text_to_publish(answered)
        return self._text_with_brackets(answered)

    def _text_with_brackets(self, answered: AnsweredDocument) -> Iterator[str]:
        for prose, answers in answered.parts:
            notation = answered.survey.document.notation(prose.part.text)
            edits = []
            for use, expansion in answers:
                if _takes_words(use):
                    start, end = _span(prose, use)
                    edits.append(Edit(start, end, "", notation.in_brackets(self._note(expansion, notation), end)))
            yield _edited(notation, edits)

    def _note(self, expansion: Expansion, notation: Notation) -> str:
        if expansion.long_form and expansion.confidence >= (self.min_confidence or 0):
            return ", ".join([notation.escape(_long_form(expansion)), *_remarks(expansion)])
        return "don't know"

    def _text_to_publish(self, answered: AnsweredDocument) -> Iterator[str]:
        """Write only sure answers, and name the guesses in a warning."""
        document = answered.survey.document
        name = document.name or "The text"
        least = _SURE_ENOUGH_TO_PUBLISH if self.min_confidence is None else self.min_confidence
        first_uses = FirstUses(answered.survey.first_definitions)
        guesses: dict[str, Expansion] = {}
        for prose, answers in answered.parts:
            notation = document.notation(prose.part.text, self.html)
            sure = []
            for use, expansion in answers:
                if expansion.long_form and expansion.confidence >= least:
                    sure.append(Answer(use, without_remarks(expansion.long_form, expansion.acronym)))
                elif expansion.long_form and _takes_words(use):
                    guesses.setdefault(expansion.acronym, expansion)
            edits: list[Edit] = []
            if self.first_use:
                edits += first_uses.edits(prose, notation, [use for use, _ in answers], sure)
            if self.html:
                edits += _abbreviations(prose, notation, sure)
            yield _edited(notation, edits)
        if without_room := first_uses.without_room():
            self.monitor.notice(f"{name}: no sentence has room to spell out {few_of(without_room)}.")
        left_out = [guess for guess in guesses.values() if self.html or guess.acronym not in first_uses.spelt_out]
        if left_out:
            self.monitor.warning(_about_guesses(name, left_out, least))


def as_json_line(expansion: Expansion) -> str:
    """Write a record as a line of JSON Lines, with its line end."""
    return json.dumps(vars(expansion), ensure_ascii=False) + "\n"


def _takes_words(use: AcronymUse) -> bool:
    return use.place.takes_additions and not use.defines


def _span(prose: Prose, use: AcronymUse) -> tuple[int, int]:
    """Give a use's start and end in its part's text."""
    return use.place.start - prose.part.offset, use.place.end - prose.part.offset


def _abbreviations(prose: Prose, notation: Notation, answers: Sequence[Answer]) -> Iterator[Edit]:
    for use, long_form in answers:
        if _takes_words(use):
            start, end = _span(prose, use)
            yield Edit(start, end, *notation.abbreviation(long_form, start, end))


def _edited(notation: Notation, edits: Sequence[Edit]) -> str:
    """Give the part's text with the edits. Of two at one use, the earlier in the list encloses the later."""
    openings = [(edit.start, edit.before) for edit in edits]
    closings = [(edit.end, edit.after) for edit in reversed(edits)]
    pieces = []
    done = 0
    for place, words in sorted(closings + openings, key=itemgetter(0)):
        pieces += [notation.own_text(done, place), words]
        done = place
    return "".join([*pieces, notation.own_text(done, len(notation.text))])


def _long_form(expansion: Expansion) -> str:
    return plain_spaces(expansion.long_form or "")


def _remarks(expansion: Expansion) -> Iterator[str]:
    if expansion.had_examples is not None or expansion.confidence < 1:  # a model chose, or it is unsure
        yield f"{expansion.confidence:.0%}"
    if expansion.had_examples is False:
        yield "no example"
    if expansion.source == GENERAL:
        yield GENERAL


def _about_guesses(name: str, guesses: Sequence[Expansion], least: float) -> str:
    lines = [f"{name}: these are left as they are, since the confidence is under {least:.0%}. If one is right, add:"]
    for guess in guesses:
        lines.append(f"  {guess.confidence:4.0%}  {pin_option(guess.acronym, _long_form(guess))}")
    return "\n".join(lines)
