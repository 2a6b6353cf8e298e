"""Choosing the use at which an acronym is spelt out, and what is written there."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from acrowiki.acronyms.spelling import abbreviates
from acrowiki.documents.blocks import Kind
from acrowiki.documents.notations import Notation
from acrowiki.documents.prose import Prose
from acrowiki.expand.first_use.grammar import can_take_its_place, has_indefinite_article, says_its_noun_twice
from acrowiki.expand.first_use.neighbours import Neighbours
from acrowiki.expand.first_use.wording import in_running_text
from acrowiki.languages import english
from acrowiki.languages.folding import plain_spaces
from acrowiki.languages.vocabulary import is_small_word, language_of
from acrowiki.languages.words import WORD, plain_words, stem
from acrowiki.occurrences.survey import AcronymUse

_WORDS_THAT_SHOW_A_LANGUAGE = 300
_FEWEST_WORDS_AROUND = 2
"""With fewer, a use is a label, a table's value or an item of a list of names."""


class Answer(NamedTuple):
    """A use, with the long form that is to be published for it."""

    use: AcronymUse
    long_form: str


class Edit(NamedTuple):
    """Words to add before and after a stretch of a part's text."""

    start: int
    end: int
    before: str
    after: str


class _Style(NamedTuple):
    """How a definition is written."""

    acronym_first: bool = False
    square: bool = False


class FirstUses:
    """Spells out each acronym of one document once, a part at a time. It adds words, and changes none."""

    def __init__(self, defined: Iterable[str]) -> None:
        self.spelt_out = set(defined)
        self._passed_over: dict[str, None] = {}
        self._styles = Counter[_Style]()

    def edits(
        self, prose: Prose, notation: Notation, uses: Sequence[AcronymUse], answers: Sequence[Answer]
    ) -> Iterator[Edit]:
        """Give the edits for one part. `uses` are all of its uses, and `answers` those that are sure."""
        definitions = (use.defines for use in uses if use.defines and use.defines.brackets)
        self._styles.update(_Style(own.is_acronym_first, own.brackets == "[]") for own in definitions)
        by_acronym = defaultdict[str, list[Answer]](list)
        for answer in answers:
            acronym = answer.use.spot.acronym
            explains_nothing = answer.long_form.startswith(f"{acronym} ")  # "SLAC National Accelerator Laboratory"
            if acronym not in self.spelt_out and not explains_nothing:
                by_acronym[acronym].append(answer)
        if not by_acronym:
            return
        style = max([_Style(), *self._styles], key=self._styles.__getitem__)
        part = _Part(prose, notation, style)
        for acronym, own in by_acronym.items():
            if part.explains(own):
                self.spelt_out.add(acronym)
            elif edit := part.best_edit(own):
                self.spelt_out.add(acronym)
                yield edit
            elif any(answer.use.place.takes_additions for answer in own):
                self._passed_over[acronym] = None

    def without_room(self) -> list[str]:
        """Give the acronyms that stand in the prose, but nowhere that a long form would fit."""
        return [acronym for acronym in self._passed_over if acronym not in self.spelt_out]


class _Part:
    """One part of a document, with all that decides how a long form is written into it."""

    def __init__(self, prose: Prose, notation: Notation, style: _Style) -> None:
        self._prose = prose
        self._text = prose.without_code()
        self._unwrapped_text = plain_spaces(self._text)
        self._notation = notation
        self._style = style
        words = (word[0] for word in WORD.finditer(self._text) if word[0].isalpha() and not word[0][1:2].isupper())
        self._language = language_of(plain_words(" ".join(islice(words, _WORDS_THAT_SHOW_A_LANGUAGE))))

    def _neighbours(self, answer: Answer) -> Neighbours:
        return Neighbours.of(self._text, answer.use.spot.start, answer.use.spot.end)

    def explains(self, answers: Sequence[Answer]) -> bool:
        """Whether the author has put the long form's words beside a use, though not as a definition."""
        return any(_is_explained(self._neighbours(answer), answer.long_form) for answer in answers)

    def best_edit(self, answers: Sequence[Answer]) -> Edit | None:
        """Take the first use that has room for its long form. Failing that, take a clumsier way."""
        uses = [(answer, self._neighbours(answer)) for answer in answers]
        is_a_common_noun = any(self._is_counted(answer, use) for answer, use in uses)
        long_forms = {
            long_form: in_running_text(long_form, self._unwrapped_text, self._language, is_a_common_noun)
            for long_form in {answer.long_form for answer in answers}
        }
        for write in self._at_the_acronym, self._after_its_phrase, self._before_other_brackets:
            for answer, use in uses:
                if answer.use.place.takes_additions and _is_running_text(use, answer.use.kind):
                    edit = write(answer._replace(long_form=long_forms[answer.long_form]), use)
                    if edit:
                        return edit
        return None

    def _is_counted(self, answer: Answer, use: Neighbours) -> bool:
        """Whether the use shows the long form to be no name, as "an SLA" and "two SLAs" do."""
        if self._language != "en" or not (_is_plural(answer, use) or has_indefinite_article(use)):
            return False
        return english.plural(answer.long_form) is not None

    def _at_the_acronym(self, answer: Answer, use: Neighbours) -> Edit | None:
        """Write "long form (ACR)" where that is surely right and is the document's style, or else "ACR (long form)"."""
        if (use.is_joined_after and not use.possessive) or use.is_before_brackets or use.word_after.isdigit():
            return None
        if says_its_noun_twice(answer.long_form, use):
            return None
        long_form = answer.long_form
        is_plural = _is_plural(answer, use)
        if is_plural and self._language == "en":
            long_form = english.plural(long_form) or long_form
        is_spelt = abbreviates(answer.use.spot.acronym, long_form) and use.written not in long_form
        may_lead = is_spelt and not self._style.acronym_first
        if may_lead and can_take_its_place(long_form, use, is_plural, self._language):
            return self._long_form_first(answer, use, long_form)
        if use.possessive or use.is_before_a_name:
            return None
        return self._in_brackets_after(answer, use, "", long_form)

    def _after_its_phrase(self, answer: Answer, use: Neighbours) -> Edit | None:
        """Write "PIN number (PIN: long form)", or the same after "an SLA's end"."""
        if not use.possessive and not says_its_noun_twice(answer.long_form, use):
            return None
        rest = use.through_next_word
        phrase = Neighbours(use.before, use.written + rest, use.after[len(rest) :])
        if not rest or not phrase.ends_its_phrase or phrase.is_joined_after or phrase.is_before_brackets:
            return None
        return self._in_brackets_after(answer, use, rest, f"{answer.use.spot.acronym}: {answer.long_form}")

    def _before_other_brackets(self, answer: Answer, use: Neighbours) -> Edit | None:
        """Write "the VM [long form] (if any)"."""
        span = self._span(answer, "")
        may_be_its_meaning = use.after.lstrip(" (")[:1].upper() == use.written[0]
        if not span or not use.after.startswith(" (") or may_be_its_meaning:
            return None
        return Edit(*span, "", self._notation.in_brackets(self._notation.escape(answer.long_form), span[1]))

    def _long_form_first(self, answer: Answer, use: Neighbours, long_form: str) -> Edit | None:
        if use.starts_a_sentence and long_form.partition(" ")[0].islower():
            long_form = long_form[0].upper() + long_form[1:]
        if use.possessive:  # "the Harbour Safety Board's (HSB's) plan"
            long_form += use.possessive[0] if english.is_plural(long_form) else use.possessive[0] + "s"
        span = self._span(answer, use.possessive)
        if not span:
            return None
        opening, _, closing = self._in_brackets(use.written, use, span[1]).partition(use.written)
        return Edit(*span, self._notation.escape(long_form) + opening, closing)

    def _in_brackets_after(self, answer: Answer, use: Neighbours, rest: str, note: str) -> Edit | None:
        span = self._span(answer, rest)
        if not span:
            return None
        return Edit(*span, "", self._in_brackets(self._notation.escape(note), use, span[1]))

    def _in_brackets(self, note: str, use: Neighbours, place: int) -> str:
        if use.is_in_brackets or self._style.square:
            return self._notation.in_brackets(note, place)
        return f" ({note})"

    def _span(self, answer: Answer, rest: str) -> tuple[int, int] | None:
        """Find a use and the `rest` after it in the part's own text, unless markup lies between them."""
        place = self._prose.place_of(answer.use.spot.start, answer.use.spot.end + len(rest))
        if not place or not place.takes_additions:
            return None
        return place.start - self._prose.part.offset, place.end - self._prose.part.offset


def _is_plural(answer: Answer, use: Neighbours) -> bool:
    return use.written.endswith("s") and len(use.written) > len(answer.use.spot.acronym)


def _is_running_text(use: Neighbours, kind: Kind) -> bool:
    """Whether the use is a word of its author's own sentence, and no label, quotation or part of a name."""
    if use.word_count < (1 if kind is Kind.PROSE else _FEWEST_WORDS_AROUND):
        return False
    is_set_apart = use.is_quoted or use.is_alone_in_brackets or use.is_the_word_itself
    return not (use.is_joined_before or use.is_inside_a_name or use.is_among_codes or is_set_apart)


def _is_explained(use: Neighbours, long_form: str) -> bool:
    """Whether its sentence has the long form's words together, or half of them beside the use."""
    wanted = _telling_stems(long_form)
    before, after = map(_telling_stems, use.sentence)
    beside = {*before[-len(wanted) - 1 :], *after[: len(wanted) + 1]}
    shared = len(beside.intersection(wanted))
    has_brackets = use.is_alone_in_brackets or use.is_before_brackets
    if 2 * shared >= len(wanted) and shared >= (2 if has_brackets else 4):  # another wording
        return True
    stems = [*before, *after]
    together = (stems[start : start + len(wanted)] for start in range(len(stems)))
    return len(wanted) > 1 and sorted(wanted) in map(sorted, together)


def _telling_stems(text: str) -> list[str]:
    return [stem(word) for word in plain_words(text) if not is_small_word(word)]
