"""Input formats: how a sentence and its candidates become the token sequences that an encoder reads.

To add one, write a function and give it an entry in FORMATS. See docs/extending.md.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

Ids = Sequence[int]

BOA = "[BOA]"
EOA = "[EOA]"
ACRONYM_MARKERS = {BOA: "(", EOA: ")"}
_CANDIDATES_IN_A_SEQUENCE = 16
"""In the masked format. Attention grows with the square of a sequence's length."""
_CANDIDATES_AFTER_A_PROMPT = 64
LONGEST_QUESTION = 32
"""In tokens, in the prompt format."""
_GAP = 3
"""Positions that the masked format leaves for a candidate."""


class Window(NamedTuple):
    """The tokens of a sentence that are read."""

    before: Ids
    acronym: Ids
    after: Ids
    context: Ids = ()
    """In the prompt format: the start of the example's context."""
    question: Ids = ()
    """In the prompt format: the words that a candidate completes."""


class Marks(NamedTuple):
    """The special tokens that a format may write."""

    first: tuple[int, ...]
    """What opens a sequence: [CLS], or nothing in T5."""
    separator: int
    last: int
    mask: tuple[int, ...] | None
    """None unless the format declares that it `reads_mask`. Empty where the encoder has none, as in T5."""
    markers: Mapping[str, int]
    """Those that the format declares, and no others."""


class Tokens(NamedTuple):
    """One sequence for the encoder."""

    ids: tuple[int, ...]
    spans: tuple[tuple[int, int], ...]
    """The start and end of each candidate in it."""
    second_segment: int
    """Where that starts, for an encoder that tells two apart. With one segment, the sequence's length."""
    slot: int = 0
    """In the masked format: where the acronym stood. In the prompt format: the prompt's last token."""
    positions: tuple[int, ...] = ()
    """Where candidates share a sequence: the position that each token is given."""
    partner: "Tokens | None" = None
    """The same text for a second encoder."""


Writer = Callable[[Window, Sequence[Ids], Marks], list[Tokens]]


@dataclass(frozen=True)
class Format:
    """One way to show an example to the encoder."""

    write: Writer
    """From a window and the tokens of some candidates, sequences that hold them all, in their order."""
    markers: Mapping[str, str] = field(default_factory=dict)
    """Its own tokens. Each is added if the tokenizer lacks it, with an embedding like that of the text beside it."""
    reads_mask: bool = False
    joins_word: bool = False
    """Whether a candidate takes the rest of the acronym's word, as "SVMs" gives "support vector machines"."""
    masks_acronym: bool = False
    """Whether candidates share one sequence, and each takes the position of a mask."""
    is_causal: bool = False
    """Whether it is for a causal language model, which needs no head: a candidate's logit is its log likelihood."""


def each_candidate(write_one: Callable[[Window, Ids, Marks], Tokens]) -> Writer:
    """For a format with one sequence for each candidate."""
    return lambda window, candidates, marks: [write_one(window, candidate, marks) for candidate in candidates]


def pair(window: Window, candidate: Ids, marks: Marks) -> Tokens:
    """Song's equation 1: the candidate, and then the sentence with its acronym marked."""
    head = (*marks.first, *candidate, marks.separator)
    marked = (marks.markers[BOA], *window.acronym, marks.markers[EOA])
    span = (len(marks.first), len(head) - 1)
    return Tokens((*head, *window.before, *marked, *window.after, marks.last), (span,), len(head))


def substituted(window: Window, candidate: Ids, marks: Marks) -> Tokens:
    """The sentence, with the candidate in the acronym's place."""
    before = (*marks.first, *window.before)
    ids = (*before, *candidate, *window.after, marks.last)
    span = (len(before), len(before) + len(candidate))
    return Tokens(ids, (span,), len(ids))


def masked(window: Window, candidates: Sequence[Ids], marks: Marks) -> list[Tokens]:
    """The candidates follow the sentence, but each has the positions of the acronym's place."""
    return [_masked(window, group, marks) for group in _in_groups(candidates, _CANDIDATES_IN_A_SEQUENCE)]


def _masked(window: Window, candidates: Sequence[Ids], marks: Marks) -> Tokens:
    before = (*marks.first, *window.before)
    middle = marks.mask or window.acronym
    after = (*window.after, marks.last)
    slot = len(before)
    resumes = slot + max(len(middle), _GAP)
    ids = [*before, *middle, *after]
    positions = [*range(slot + len(middle)), *range(resumes, resumes + len(after))]
    return _with_candidates(ids, positions, candidates, slot, first_position=slot)


def prompt(window: Window, candidates: Sequence[Ids], marks: Marks) -> list[Tokens]:
    """The text and a question, and then the candidates. Each has the positions that follow the question."""
    ids = (*marks.first, *window.context, *window.before, *window.acronym, *window.after, *window.question)
    groups = _in_groups(candidates, _CANDIDATES_AFTER_A_PROMPT)
    return [_with_candidates(ids, range(len(ids)), group, len(ids) - 1, first_position=len(ids)) for group in groups]


def _in_groups(candidates: Sequence[Ids], size: int) -> list[Sequence[Ids]]:
    return [candidates[start : start + size] for start in range(0, len(candidates), size)]


def _with_candidates(text: Ids, places: Ids, candidates: Sequence[Ids], slot: int, first_position: int) -> Tokens:
    """One sequence of a text, whose tokens have the positions `places`, and of candidates that all start at one."""
    ids = list(text)
    positions = list(places)
    spans = []
    for candidate in candidates:
        spans.append((len(ids), len(ids) + len(candidate)))
        ids += candidate
        positions += range(first_position, first_position + len(candidate))
    return Tokens(tuple(ids), tuple(spans), len(ids), slot, tuple(positions))


FORMATS = {
    "pair": Format(each_candidate(pair), markers=ACRONYM_MARKERS),
    "substituted": Format(each_candidate(substituted), joins_word=True),
    "masked": Format(masked, reads_mask=True, masks_acronym=True),
    "prompt": Format(prompt, is_causal=True),
}
