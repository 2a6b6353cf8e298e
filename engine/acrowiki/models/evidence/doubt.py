"""An acronym whose meaning a model must find, with what its text shows of it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from acrowiki.datasets.example import Example
from acrowiki.models.lexical.readings import read_example
from acrowiki.models.lexical.views import Reading


class Doubt(NamedTuple):
    """An acronym of one text."""

    acronym: str
    candidates: tuple[str, ...]
    """Empty if the dictionary lacks it."""
    reading: Reading
    sentences: Sequence[Example] = ()
    """Those that an encoder should read."""
    counts: Sequence[float] = ()
    """The dictionary's, for each candidate, if it has any."""
    by_definitions: float = 0
    """How far the text's definitions of other acronyms agree with the dictionary."""
    ambiguity_of_others: float = 0
    """How many meanings the dictionary has for the text's other acronyms. It is 0 if they have one each."""
    phrases: Mapping[str, int] = MappingProxyType({})
    """The text's own phrases whose initials are the acronym, each with its mentions."""


def doubt_of(example: Example) -> Doubt:
    return Doubt(example.acronym, example.candidates, read_example(example), [example], example.counts)
