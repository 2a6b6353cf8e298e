"""All that one document shows of one acronym. Each kind of finding is judged from this."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from acrowiki.acronyms.twin_index import TwinIndex
from acrowiki.acronyms.wordings import are_variants
from acrowiki.documents.blocks import Kind
from acrowiki.occurrences.survey import AcronymUse, DocumentDefinition

_MEANINGS_SHOWN = 3

Faults = Iterator[tuple[AcronymUse, str]]
"""What a kind of finding gives: each message, with the use to report it at."""


@dataclass(frozen=True)
class AuditedAcronym:
    """An acronym with its uses in one document, of which there is at least one."""

    name: str
    uses: Sequence[AcronymUse]
    first_definition: DocumentDefinition | None
    dictionary: Mapping[str, tuple[str, ...]]
    has_an_entry: bool
    """Whether the document defines it in a table or a list of acronyms, which may stand at its end."""

    @property
    def is_listed(self) -> bool:
        return self.name in self.dictionary

    @property
    def first_in_prose(self) -> AcronymUse:
        """Its first use, passing over headings, which may use an acronym before its definition."""
        return next((use for use in self.uses if use.kind is not Kind.HEADING), self.uses[0])

    @property
    def own_definition(self) -> DocumentDefinition | None:
        """Its first definition, unless that is of another spelling, such as cFE for CFE, and is judged there."""
        if self.first_definition and self.first_definition.acronym == self.name:
            return self.first_definition
        return None

    @cached_property
    def meanings(self) -> list[tuple[AcronymUse, DocumentDefinition]]:
        """The first definition of each meaning that the document gives it, with the use where that stands."""
        first = self.own_definition
        if not first:
            return []
        definitions = [(use, use.defines) for use in self.uses if use.defines]
        if first.kind is Kind.DECLARATION or not definitions:  # it has no place of its own
            definitions.insert(0, (self.uses[0], first))
        given = _MeaningsGiven()
        meanings: list[tuple[AcronymUse, DocumentDefinition]] = []
        for use, definition in definitions:
            repeats_the_first = bool(meanings) and are_variants(meanings[0][1].long_form, definition.long_form)
            if not repeats_the_first and not given.has(definition.long_form):
                given.add(definition.long_form)
                meanings.append((use, definition))
        return meanings

    def as_listed(self) -> str:
        """Say in a sentence what the dictionary has for it."""
        forms = self.dictionary.get(self.name)
        if not forms:
            return "The dictionary lacks it."
        shown = ", ".join(map(quoted, forms[:_MEANINGS_SHOWN]))
        if len(forms) > _MEANINGS_SHOWN:
            shown += f" and {len(forms) - _MEANINGS_SHOWN:,} more"
        return f"The dictionary has {shown}."


def quoted(long_form: str) -> str:
    """Write a dictionary's long form for a message of one line."""
    return f'"{" ".join(long_form.split())}"'


def number_of(use: AcronymUse) -> int:
    """Give a use's page in a PDF, its paragraph in a Word file, or else its line."""
    return use.place.page or use.place.paragraph or use.place.line


def where(use: AcronymUse) -> str:
    """Name a use's place for a message."""
    if use.place.page:
        return f"page {use.place.page}"
    if use.place.paragraph:
        return f"paragraph {use.place.paragraph}"
    return f"line {use.place.line}"


class _MeaningsGiven:
    """The meanings given to one acronym. Twins are one, and so are "Clean Air Act" and "Clean Air Act of 1963"."""

    def __init__(self) -> None:
        self._whole = TwinIndex()
        self._openings = TwinIndex()

    def add(self, long_form: str) -> None:
        self._whole.add(long_form)
        for opening in _openings(long_form):
            self._openings.add(opening)

    def has(self, long_form: str) -> bool:
        if self._whole.twins(long_form) or (" " in long_form and self._openings.twins(long_form)):
            return True
        return any(self._whole.twins(opening) for opening in _openings(long_form))


def _openings(long_form: str) -> list[str]:
    """Give its first two words, its first three, and so on, short of the whole."""
    words = long_form.split()
    return [" ".join(words[:count]) for count in range(2, len(words))]
