"""Step 5: give the answers as records, or add them to the text. A document's own words are never changed."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from acrowiki.documents.notations import Notation
from acrowiki.documents.prose import Prose
from acrowiki.expand.pins_and_ignored import pin_option
from acrowiki.expand.score import AnsweredDocument, Expansion
from acrowiki.languages.folding import plain_spaces
from acrowiki.models.general.name import GENERAL
from acrowiki.monitor import Monitor
from acrowiki.occurrences.survey import AcronymUse

_SURE_ENOUGH_TO_PUBLISH = 0.8
"""The default of `min_confidence` in a text that shows no confidence."""
_STARTS_A_SENTENCE = re.compile(r"(?:\w\w|\))[.!?](?<!etc\.)(?<!vs\.)[\"”»)]?\s+$")
_PREFIX = re.compile(r"\w[-‐‑]")
_QUOTED = frozenset(['""', "“”", "‘’", "„“", "«»"])

_Addition = tuple[int, int, str, str]
"""The start and end of a use in its part's text, and what goes before and after it."""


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
            additions = []
            for _, expansion, start, end in _writable(prose, answers):
                note = "don't know"
                if expansion.long_form and expansion.confidence >= (self.min_confidence or 0):
                    note = ", ".join([notation.escape(_long_form(expansion)), *_remarks(expansion)])
                additions.append((start, end, "", notation.in_brackets(note, end)))
            yield _with_additions(notation, additions)

    def _text_to_publish(self, answered: AnsweredDocument) -> Iterator[str]:
        """Write only sure answers, and name the guesses in a warning."""
        document = answered.survey.document
        least = _SURE_ENOUGH_TO_PUBLISH if self.min_confidence is None else self.min_confidence
        spelt_out = set(answered.survey.first_definitions)
        guesses: dict[str, Expansion] = {}
        for prose, answers in answered.parts:
            notation = document.notation(prose.part.text, self.html)
            additions = []
            for use, expansion, start, end in _writable(prose, answers):
                if not expansion.long_form:
                    continue
                if expansion.confidence < least:
                    guesses.setdefault(expansion.acronym, expansion)
                    continue
                long_form = _long_form(expansion)
                before, after = "", ""
                if self.html:
                    before, after = notation.abbreviation(long_form, start, end)
                if self.first_use and expansion.acronym not in spelt_out and _can_be_spelt_out(prose.text, use):
                    spelt_out.add(expansion.acronym)
                    before = f"{notation.escape(_in_its_case(long_form, prose.text, use))} ({before}"
                    after = f"{after})"
                additions.append((start, end, before, after))
            yield _with_additions(notation, additions)
        left_out = [guess for guess in guesses.values() if self.html or guess.acronym not in spelt_out]
        if left_out:
            self.monitor.warning(_about_guesses(document.name or "The text", left_out, least))


def as_json_line(expansion: Expansion) -> str:
    """Write a record as a line of JSON Lines, with its line end."""
    return json.dumps(vars(expansion), ensure_ascii=False) + "\n"


def _writable(
    prose: Prose, answers: Sequence[tuple[AcronymUse, Expansion]]
) -> Iterator[tuple[AcronymUse, Expansion, int, int]]:
    """Give the answers that words may be added to, each with its start and end in the part's text."""
    for use, expansion in answers:
        if use.place.takes_additions and not use.defines:
            yield use, expansion, expansion.start - prose.part.offset, expansion.end - prose.part.offset


def _with_additions(notation: Notation, additions: Sequence[_Addition]) -> str:
    pieces = []
    done = 0
    for start, end, before, after in sorted(additions):
        pieces += [notation.own_text(done, start), before, notation.own_text(start, end), after]
        done = end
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


def _can_be_spelt_out(text: str, use: AcronymUse) -> bool:
    """Tell whether a long form fits here. It does not in "non-ASCII", nor where the word itself is quoted."""
    _, start, end = use.spot
    before = text[max(start - 2, 0) : start]
    if _PREFIX.fullmatch(before):
        return False
    return before[-1:] + text[end : end + 1] not in _QUOTED


def _in_its_case(long_form: str, text: str, use: AcronymUse) -> str:
    """Give a long form a capital where it starts a sentence."""
    before = text[max(use.spot.start - 12, 0) : use.spot.start]
    starts_sentence = not before.strip() or before.endswith(("\n\n", "\t")) or _STARTS_A_SENTENCE.search(before)
    if starts_sentence and long_form.partition(" ")[0].islower():
        return long_form[0].upper() + long_form[1:]
    return long_form


def _about_guesses(name: str, guesses: Sequence[Expansion], least: float) -> str:
    lines = [f"{name}: these are left as they are, since the confidence is under {least:.0%}. If one is right, add:"]
    for guess in guesses:
        lines.append(f"  {guess.confidence:4.0%}  {pin_option(guess.acronym, _long_form(guess))}")
    return "\n".join(lines)
