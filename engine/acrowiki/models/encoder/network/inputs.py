"""Examples as tokens. Each long form is tokenized once, and each sentence once, when it is first read."""

import re
from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import torch

from acrowiki.acronyms.twins import are_twins
from acrowiki.datasets.example import Example
from acrowiki.models.config import Config
from acrowiki.models.encoder.network.batch import TokenBatch, make_batch
from acrowiki.models.encoder.network.formats import FORMATS, Ids, Tokens, Window, substituted
from acrowiki.models.encoder.network.tokens import LosslessTokenizer, PlainTokenizer

LONGEST_LONG_FORM = 64
"""In tokens. The rest of a longer one is not read."""
CHARACTERS_FOR_A_TOKEN = 30
"""So that only the text near the acronym is tokenized."""
_TOKENIZED_TOGETHER = 2000
_SPACES = re.compile(r"\s+")
_WORD_BEFORE = re.compile(r"(?<!\w)\w{1,20}\Z")
_WORD_AFTER = re.compile(r"\w{1,20}+(?!\w)")


class _Affixes(NamedTuple):
    """The rest of the word that an acronym stands in. It is read as one word with the candidate, so that "SVMs"
    gives "support vector machines", and the candidate that already has its s gives a misspelling."""

    before: str = ""
    after: str = ""

    def around(self, long_form: str) -> str:
        return self.before + long_form + self.after


_NO_AFFIXES = _Affixes()


class Inputs:
    """The tokens of some examples, for one encoder. An example is named by its number among them."""

    def __init__(
        self,
        examples: Sequence[Example],
        tokenizer: LosslessTokenizer | PlainTokenizer,
        config: Config,
        has_mask: bool = True,
        partner: "Inputs | None" = None,
    ) -> None:
        """Unless it `has_mask`, the masked format leaves the acronym in its place. `partner` is a second encoder's."""
        self.examples = examples
        self.partner = partner
        self._tokenizer = tokenizer
        self._config = config
        self._format = FORMATS[config.format]
        self._marks = tokenizer.marks(self._format.markers, has_mask)
        if not self._format.reads_mask:
            self._marks = self._marks._replace(mask=None)
        self._affixes = [_NO_AFFIXES] * len(examples)
        if self._format.joins_word:
            self._affixes = [_affixes_of(example) for example in examples]
        self._long_forms = self._tokenize_long_forms()
        self._spellings: dict[tuple[str, ...], dict[str, str]] = {}
        self._windows: dict[int, Window] = {}

    def _tokenize_long_forms(self) -> dict[str, list[int]]:
        written = set[str]()
        for candidates, affixes in set(zip((row.candidates for row in self.examples), self._affixes, strict=True)):
            written.update(candidates, map(affixes.around, candidates))
        forms = sorted(written)
        tokens = self._tokenizer.encode([self._as_read(form) for form in forms])
        unknown = [self._tokenizer.unknown]
        return {form: own[:LONGEST_LONG_FORM] or unknown for form, own in zip(forms, tokens, strict=True)}

    def _as_read(self, form: str) -> str:
        return _as_words(form)

    def prepare(self, numbers: Iterable[int]) -> None:
        """Tokenize these sentences together, which is quicker than one at a time."""
        missing = sorted({number for number in numbers if number not in self._windows})
        for start in range(0, len(missing), _TOKENIZED_TOGETHER):
            part = missing[start : start + _TOKENIZED_TOGETHER]
            self._windows.update(zip(part, self._new_windows(part), strict=True))
        if self.partner:
            self.partner.prepare(missing)

    def _new_windows(self, numbers: Sequence[int]) -> list[Window]:
        tokens = self._tokenizer.encode([text for number in numbers for text in self._texts(number)])
        parts = zip(tokens[0::3], tokens[1::3], tokens[2::3], strict=True)
        return [_centred(before, acronym, after, self._config.window) for before, acronym, after in parts]

    def _texts(self, number: int) -> tuple[str, str, str]:
        """What stands before the acronym's word, that word, and what follows."""
        example = self.examples[number]
        start = example.start - len(self._affixes[number].before)
        end = example.end + len(self._affixes[number].after)
        reach = self._config.window * CHARACTERS_FOR_A_TOKEN // 2
        before = example.sentence[max(start - reach, 0) : start]
        after = example.sentence[end : end + reach]
        return " ".join(before.split()), _as_words(example.sentence[start:end]), _SPACES.sub(" ", after).rstrip()

    def _window(self, number: int) -> Window:
        if number not in self._windows:
            self.prepare([number])
        return self._windows[number]

    def spellings(self, number: int) -> dict[str, str]:
        """For each candidate, the one that stands for it. Of merged twins that is the one with the fewest tokens,
        which is seldom the typo."""
        candidates = self.examples[number].candidates
        if candidates not in self._spellings:
            spellings = self._spellings[candidates] = {}
            for form in sorted(candidates, key=lambda form: (len(self._long_forms[form]), len(form), form)):
                chosen = form
                if self._config.twins == "merged":
                    chosen = next((own for other, own in spellings.items() if are_twins(other, form)), form)
                spellings[form] = chosen
        return self._spellings[candidates]

    def readings(self, number: int, form: str) -> tuple[tuple[int, ...], ...]:
        """What each encoder reads of a long form."""
        if self.partner:
            return self._reading(number, form), *self.partner.readings(number, form)
        return (self._reading(number, form),)

    def _reading(self, number: int, form: str) -> tuple[int, ...]:
        """A long form's tokens in this example. One that is borrowed from another acronym takes no affixes."""
        return tuple(self._long_forms.get(self._affixes[number].around(form)) or self._long_forms[form])

    def sequences(self, number: int, forms: Sequence[str]) -> list[Tokens]:
        """Sequences that hold these long forms, in their order."""
        own = self._format.write(self._window(number), [self._reading(number, form) for form in forms], self._marks)
        if not self.partner:
            return own
        theirs = self.partner.sequences(number, forms)
        return [sequence._replace(partner=other) for sequence, other in zip(own, theirs, strict=True)]

    def sentence(self, number: int, in_place: Ids = ()) -> Tokens:
        """The window with no candidate. Its span is the acronym, or the tokens `in_place` of that."""
        window = self._window(number)
        return substituted(window, in_place or window.acronym, self._marks)

    def two_sentences(self, first: Ids, second: Ids) -> Tokens:
        head = (*self._marks.first, *first, self._marks.separator)
        return Tokens((*head, *second, self._marks.last), ((0, 1),), len(head))

    def vocabulary(self) -> set[int]:
        """Every token that a batch can hold. This tokenizes every sentence."""
        self.prepare(range(len(self.examples)))
        marks = self._marks
        used = {*marks.first, marks.separator, marks.last, *(marks.mask or ()), *marks.markers.values()}
        used.update(self._tokenizer.always_used, *self._long_forms.values())
        for window in self._windows.values():
            used.update(*window)
        return used

    def batch(self, sequences: Sequence[Tokens], device: torch.device) -> TokenBatch:
        own = make_batch(sequences, self._tokenizer.padding, device)
        if not self.partner:
            return own
        theirs = [sequence.partner for sequence in sequences if sequence.partner]
        return own._replace(partner=self.partner.batch(theirs, device))


def _as_words(text: str) -> str:
    """With a space in front, which RoBERTa's tokens hold."""
    return " " + " ".join(text.split())


def _affixes_of(example: Example) -> _Affixes:
    before = None
    if example.sentence[example.start - 1] != " ":  # this search is the dear one
        before = _WORD_BEFORE.search(example.sentence, max(example.start - 20, 0), example.start)
    after = _WORD_AFTER.match(example.sentence, example.end)
    if not before and not after:
        return _NO_AFFIXES
    return _Affixes(before[0] if before else "", after[0] if after else "")


def _centred(before: Ids, acronym: Ids, after: Ids, size: int) -> Window:
    """At most `size` tokens, with as much room on each side."""
    room = max(size - len(acronym), 0)
    before = before[max(len(before) - room // 2, 0) :]
    after = after[: room - room // 2]
    return Window(array("i", before), array("i", acronym[:size]), array("i", after))
