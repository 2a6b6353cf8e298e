"""What the encoder reads: a sequence for each pair of an example and a candidate, or in the masked format one
sequence for several candidates.

A sentence and a long form are each tokenized once. A sequence is put together only when its batch is.
"""

import re
from array import array
from collections.abc import Sequence
from typing import NamedTuple

import torch

from acrowiki.dictionary.twins import are_twins
from acrowiki.examples.example import Example
from acrowiki.model.config import Config
from acrowiki.model.tokens import BOA, EOA, SEP, Speller

LONGEST_LONG_FORM = 64
"""In tokens. The rest of a longer one is not read."""
MARKS = 5
"""The most special tokens in a sequence."""
_CHARACTERS_FOR_A_TOKEN = 30
"""So that only the text near the acronym is tokenized."""
_TOKENIZED_TOGETHER = 2000
_SPACES = re.compile(r"\s+")
_GLUED_BEFORE, _GLUED_AFTER = re.compile(r"(?<!\w)\w{1,20}\Z"), re.compile(r"\w{1,20}+(?!\w)")
_SHARING = 16
"""Candidates in one masked sequence. Attention grows with the square of its length."""
_GAP = 3
"""Positions that are left for a candidate."""
_APART = "", ""
_Window = tuple["array[int]", ...]


class Tokens(NamedTuple):
    ids: tuple[int, ...]
    spans: tuple[tuple[int, int], ...]
    """Of each candidate."""
    second: int
    """Where the second segment starts, for an encoder that tells two apart."""
    slot: int = 0
    """In the masked format: where the acronym stood."""
    positions: tuple[int, ...] = ()
    partner: "Tokens | None" = None
    """The same text for a second encoder."""


class Batch(NamedTuple):
    ids: torch.Tensor
    mask: torch.Tensor | None
    """The tokens that may be read, or in the masked format those that each token may read. None where all may,
    which lets attention take its fastest path."""
    segments: torch.Tensor
    positions: torch.Tensor | None
    slots: torch.Tensor
    rows: torch.Tensor
    """For each candidate, its sequence."""
    spans: torch.Tensor
    """For each candidate, its tokens there."""
    partner: "Batch | None" = None


class Inputs:
    def __init__(
        self,
        examples: Sequence[Example],
        speller: Speller,
        config: Config,
        masks: bool = False,
        partner: "Inputs | None" = None,
    ) -> None:
        """Unless it `masks`, the masked format leaves the acronym in its place. `partner` is a second encoder's."""
        self.partner = partner
        self.examples, self._config, tokenizer = examples, config, speller.tokenizer
        self._mask = (tokenizer.mask_token_id,) if masks else ()
        self._separator, self._opener, self._closer = tokenizer.convert_tokens_to_ids(
            [tokenizer.sep_token or SEP, BOA, EOA]
        )
        self._first = () if tokenizer.cls_token is None else (tokenizer.cls_token_id,)
        self._last = tokenizer.eos_token_id if tokenizer.cls_token is None else self._separator
        self._padding: int = tokenizer.pad_token_id
        self._glued = [_glued(example) if config.format == "substituted" else _APART for example in examples]
        forms = sorted(
            {
                written
                for example, (before, after) in zip(examples, self._glued, strict=True)
                for form in example.candidates
                for written in (form, before + form + after)
            }
        )
        self._forms = {
            form: tokens[:LONGEST_LONG_FORM] or [tokenizer.unk_token_id]
            for form, tokens in zip(forms, speller.encode([_word(form) for form in forms]), strict=True)
        }
        self._spellings: dict[tuple[str, ...], dict[str, str]] = {}
        self._windows: list[_Window] = []
        for start in range(0, len(examples), _TOKENIZED_TOGETHER):
            part = slice(start, start + _TOKENIZED_TOGETHER)
            self._windows += _windows(examples[part], self._glued[part], speller, config.window)

    def spellings(self, example: int) -> dict[str, str]:
        """For each candidate, the one that stands for it. Of merged twins that is the one with the fewest tokens,
        which is seldom the typo."""
        candidates = self.examples[example].candidates
        if candidates not in self._spellings:
            found = self._spellings[candidates] = {}
            for form in sorted(candidates, key=lambda form: (len(self._forms[form]), len(form), form)):
                earlier = found.items() if self._config.twins == "merged" else ()
                found[form] = next((chosen for other, chosen in earlier if are_twins(other, form)), form)
        return self._spellings[candidates]

    def readings(self, example: int, form: str) -> tuple[tuple[int, ...], ...]:
        """What each encoder reads of a long form."""
        return self._reading(example, form), *(self.partner.readings(example, form) if self.partner else ())

    def _reading(self, example: int, form: str) -> tuple[int, ...]:
        """A long form's tokens in this example. One that is borrowed from another acronym stands apart."""
        before, after = self._glued[example]
        return tuple(self._forms.get(before + form + after) or self._forms[form])

    def tokens(self, example: int, forms: Sequence[str]) -> list[Tokens]:
        """Sequences that hold these long forms, in their order."""
        own = self._sequences(example, forms)
        if not self.partner:
            return own
        return [
            ours._replace(partner=theirs) for ours, theirs in zip(own, self.partner.tokens(example, forms), strict=True)
        ]

    def sentence(self, example: int, in_place: Sequence[int] = ()) -> Tokens:
        """The window with no candidate. Its span is the acronym, or the tokens `in_place` of that."""
        return self._substituted(self._windows[example], in_place or self._windows[example][1])

    def two_sentences(self, first: Sequence[int], second: Sequence[int]) -> Tokens:
        head = *self._first, *first, self._separator
        return Tokens((*head, *second, self._last), ((0, 1),), len(head))

    def _sequences(self, example: int, forms: Sequence[str]) -> list[Tokens]:
        window, spelled = self._windows[example], [self._reading(example, form) for form in forms]
        if self._config.format == "masked":
            return [self._masked(window, spelled[n : n + _SHARING]) for n in range(0, len(spelled), _SHARING)]
        return [(self._pair if self._config.format == "pair" else self._substituted)(window, form) for form in spelled]

    def _pair(self, window: _Window, form: Sequence[int]) -> Tokens:  # equation 1
        (before, acronym, after), head = window, (*self._first, *form, self._separator)
        ids = (*head, *before, self._opener, *acronym, self._closer, *after, self._last)
        return Tokens(ids, ((len(self._first), len(head) - 1),), len(head))

    def _substituted(self, window: _Window, form: Sequence[int]) -> Tokens:
        ids, start = (*self._first, *window[0], *form, *window[2], self._last), len(self._first) + len(window[0])
        return Tokens(ids, ((start, start + len(form)),), len(ids))

    def _masked(self, window: _Window, forms: Sequence[Sequence[int]]) -> Tokens:
        """The candidates follow the sentence, but each has the positions of the acronym's place."""
        before, middle, after = (*self._first, *window[0]), self._mask or window[1], (*window[2], self._last)
        slot, resumes = len(before), len(before) + max(len(middle), _GAP)
        ids, positions = [*before, *middle, *after], [*range(slot + len(middle)), *range(resumes, resumes + len(after))]
        spans = []
        for form in forms:
            spans.append((len(ids), len(ids) + len(form)))
            ids += form
            positions += range(slot, slot + len(form))
        return Tokens(tuple(ids), tuple(spans), len(ids), slot, tuple(positions))

    def vocabulary(self) -> set[int]:
        """Every token that a batch can hold."""
        used = {self._separator, self._opener, self._closer, *self._first, self._last, self._padding, *self._mask}
        for tokens in *self._forms.values(), *(part for window in self._windows for part in window):
            used.update(tokens)
        return used

    def batch(self, sequences: Sequence[Tokens], device: torch.device) -> Batch:
        width = max(len(sequence.ids) for sequence in sequences)
        ids = torch.tensor([(*own.ids, *(self._padding,) * (width - len(own.ids))) for own in sequences]).to(device)
        lengths, seconds, slots = torch.tensor([(len(own.ids), own.second, own.slot) for own in sequences]).to(device).T
        figures = [(row, *span) for row, own in enumerate(sequences) for span in own.spans]
        rows, starts, ends = torch.tensor(figures).to(device).T
        places, positions = torch.arange(width, device=device), None
        spans, mask = (places >= starts[:, None]) & (places < ends[:, None]), places < lengths[:, None]
        if self._config.format == "masked":  # the sentence reads itself, and a candidate the sentence and itself
            positions = torch.tensor([(*own.positions, *(0,) * (width - len(own.ids))) for own in sequences]).to(device)
            owners = torch.zeros_like(ids).index_add_(0, rows, spans * starts[:, None])
            mask = mask[:, None] & ((owners[:, None] == 0) | (owners[:, None] == owners[:, :, None]))
        is_open = positions is None and all(len(own.ids) == width for own in sequences)
        theirs = [own.partner for own in sequences if own.partner]
        partner = self.partner.batch(theirs, device) if self.partner else None
        segments = (places >= seconds[:, None]).long()
        return Batch(ids, None if is_open else mask, segments, positions, slots, rows, spans, partner)


def _word(text: str) -> str:
    """With a space in front, which RoBERTa's tokens hold."""
    return " " + " ".join(text.split())


def _glued(example: Example) -> tuple[str, str]:
    """The rest of the word that the acronym stands in. It is read as one word with the candidate, so that "SVMs"
    gives "support vector machines", and the candidate that already has its s gives a misspelling."""
    before = _GLUED_BEFORE.search(example.sentence, max(example.start - 20, 0), example.start)
    after = _GLUED_AFTER.match(example.sentence, example.end)
    return (before[0] if before else "", after[0] if after else "") if before or after else _APART


def _windows(
    examples: Sequence[Example], glued: Sequence[tuple[str, str]], speller: Speller, size: int
) -> list[_Window]:
    """The tokens before the acronym, its own and those after: at most `size`, with as much room on each side."""
    reach, texts = size * _CHARACTERS_FOR_A_TOKEN // 2, []
    for example, (head, tail) in zip(examples, glued, strict=True):
        sentence, start, end = example.sentence, example.start - len(head), example.end + len(tail)
        before, after = sentence[max(start - reach, 0) : start], sentence[end : end + reach]
        texts += [" ".join(before.split()), _word(sentence[start:end]), _SPACES.sub(" ", after).rstrip()]
    tokens, windows = iter(speller.encode(texts)), list[_Window]()
    for left, acronym, right in zip(tokens, tokens, tokens, strict=True):
        room = max(size - len(acronym), 0)
        parts = left[max(len(left) - room // 2, 0) :], acronym[:size], right[: room - room // 2]
        windows.append(tuple(array("i", part) for part in parts))
    return windows
