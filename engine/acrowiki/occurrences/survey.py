"""All that one document says of acronyms: where it defines them, and where it uses them."""

from collections import ChainMap, Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple, cast

from acrowiki.acronyms.long_forms import LongForms
from acrowiki.acronyms.ordinary_words import is_a_person, is_common, is_emphasis, is_ordinary, is_spelt_by_any
from acrowiki.acronyms.shape import Shape, is_a_word, shape_of
from acrowiki.documents.blocks import Block, Kind
from acrowiki.documents.opening import OpenDocument, as_words
from acrowiki.documents.prose import Place, Prose
from acrowiki.languages.read import of_any_language
from acrowiki.languages.words import WORD
from acrowiki.occurrences.definitions.finder import DefinitionFinder
from acrowiki.occurrences.find_acronyms import Spot, Spotter, plain_joints, without_overlaps
from acrowiki.occurrences.labels import is_part_of_a_label
from acrowiki.occurrences.lookalikes import lookalikes
from acrowiki.occurrences.other_case import OtherCaseSpotter
from acrowiki.occurrences.surroundings import not_prose, set_in_capitals, stands_as_a_name

_PARTS_REMEMBERED = 3
"""What was found in so many parts is kept for the next reading. That covers most documents whole."""


class DocumentDefinition(NamedTuple):
    """A long form that a document gives to an acronym."""

    acronym: str
    long_form: str
    """As the dictionary spells it, if that lists it."""
    is_listed: bool
    kind: Kind
    """Of its block."""
    brackets: str = ""
    """The pair that sets one of the two apart from the other: "()" or "[]". Other definitions have none."""
    is_acronym_first: bool = False
    """Whether those brackets hold the long form, and not the acronym."""


class AcronymUse(NamedTuple):
    """An acronym, where its author wrote it."""

    spot: Spot
    """In its part's prose."""
    place: Place
    kind: Kind
    defines: DocumentDefinition | None
    """The definition that it stands in."""
    latest_definition: DocumentDefinition | None = None
    """The nearest definition of its acronym, here or above."""


class _DefinedPart(NamedTuple):
    prose: Prose
    definitions: dict[int, DocumentDefinition]
    """By the acronym's place in the prose."""


class Surveyor:
    """Finds definitions and uses, by a dictionary. It keeps nothing of a document, so threads may share it."""

    def __init__(
        self,
        candidates: Mapping[str, tuple[str, ...]],
        ignored: Collection[str] = (),
        pinned: Collection[str] = (),
        is_attested: Callable[[str], bool] = lambda acronym: False,
        finds_unknown: bool = False,
        indexed: Mapping[str, LongForms] | None = None,
        by_first_word: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """`is_attested` is asked whether a listed word such as "ALL" is known to be used as an acronym.

        `indexed` is a further dictionary, which is never read whole. It comes with its acronyms `by_first_word`.
        """
        own = {acronym: LongForms.of(long_forms) for acronym, long_forms in candidates.items()}
        self.candidates: Mapping[str, LongForms] = own
        if indexed:
            self.candidates = ChainMap(own, cast("dict[str, LongForms]", indexed))
        self._ignored = ignored
        self._pinned = pinned
        self._is_attested = is_attested
        self._finds_unknown = finds_unknown
        self._spotter = Spotter(candidates, by_first_word)
        self._other_case = OtherCaseSpotter(self.candidates, candidates)
        self._ignored_spotter = Spotter(sorted(name for name in ignored if name not in self.candidates))
        self._finder = DefinitionFinder(partial(of_any_language, "definitions"), needs_a_cue=False)

    def count_uses(self, blocks: Sequence[Block], defined: Collection[str]) -> Counter[str]:
        """Count each acronym's uses in a document whose definitions are already known."""
        part = _DefinedPart(Prose(as_words(blocks), is_text=False), {})
        own_spotter = Spotter(acronym for acronym in sorted(defined) if acronym not in self.candidates)
        return Counter(use.spot.acronym for use in self.uses(part, defined, own_spotter))

    def definitions(self, prose: Prose) -> dict[int, DocumentDefinition]:
        """Find the definitions in a part, by their acronyms' places in its prose."""
        definitions = {}
        for start, block in zip(prose.block_starts, prose.part.blocks, strict=True):
            for found in self._finder.in_block(block.text, self.candidates):
                acronym = self._spotter.as_listed(found.acronym)
                if acronym not in self._ignored:
                    acronym = self._other_case.as_listed(acronym)
                if acronym in self._ignored:
                    continue
                listed = self.candidates.get(acronym, LongForms()).nearest_twin(found.long_form)
                if acronym in self.candidates and not listed and is_a_person(acronym, found.long_form):
                    continue
                definitions[start + found.start] = DocumentDefinition(
                    acronym, listed or found.long_form, bool(listed), block.kind, found.brackets, found.is_acronym_first
                )
        return definitions

    def holds_in_capitals(self, defined: DocumentDefinition) -> bool:
        """Whether a definition of "cFE" is one of "CFE" too. It is not if the dictionary gives that other meanings."""
        listed = self.candidates.get(defined.acronym.upper())
        return shape_of(defined.acronym) >= Shape.MIXED and (not listed or listed.has_twin(defined.long_form))

    def uses(self, part: _DefinedPart, defined: Collection[str], own_spotter: Spotter) -> list[AcronymUse]:
        """Find the uses in a part. `own_spotter` has the `defined` acronyms that the dictionary lacks."""
        text = plain_joints(part.prose.without_code())
        found = [*self._spotter.spots(text), *own_spotter.spots(text)]
        if self.candidates:
            found += [spot for spot in self._other_case.spots(text) if text[spot.start : spot.end] not in self._ignored]
        words = set(WORD.findall(text)) if found else set()
        found = [spot for spot in found if self._is_an_acronym(spot, text, words, defined)]
        found += self._ignored_spotter.spots(text)  # an ignored "TCP/IP" hides its parts
        if self._finds_unknown:
            found += [spot for spot in lookalikes(text) if self._is_unknown(spot.acronym, defined)]
        left_alone = self._left_alone(part.prose, text, found) if found else bytearray()
        uses = []
        for spot in without_overlaps(found):
            defines = part.definitions.get(spot.start)
            is_label = is_part_of_a_label(text, spot.start, spot.end, spot.acronym in defined)
            is_no_use = is_label or left_alone[spot.start]
            if spot.acronym in self._ignored or (is_no_use and not defines):
                continue
            if place := part.prose.place_of(spot.start, spot.end):
                uses.append(AcronymUse(spot, place, part.prose.block_at(spot.start).kind, defines))
        return uses

    def _is_an_acronym(self, spot: Spot, text: str, words: Collection[str], defined: Collection[str]) -> bool:
        acronym = spot.acronym
        written = text[spot.start : spot.end]
        if acronym in defined or acronym in self._pinned:
            return len(acronym) > 1 and (shape_of(acronym) >= Shape.MIXED or not is_common(written))
        long_forms = self.candidates[acronym]
        if is_emphasis(acronym):
            is_meant = is_spelt_by_any(acronym, long_forms) or self._is_attested(acronym)
            is_also_a_word = acronym.lower() in words or acronym.capitalize() in words
            return is_meant and stands_as_a_name(text, spot.start, spot.end, is_also_a_word)
        if is_a_word(acronym) and acronym.istitle() and acronym.lower() in words:  # "Opcode", beside "the opcode"
            return False
        return not any(is_ordinary(spelling, long_forms) for spelling in (acronym, written))

    def _is_unknown(self, name: str, defined: Collection[str]) -> bool:
        """A name such as "RT-PCR" needs no definition if each of its parts has one, or needs none."""
        parts = name.split("-")
        is_settled = (part in defined or part.upper() in defined or part in self._ignored for part in parts)
        return name not in self.candidates and not all(is_settled)

    def _left_alone(self, prose: Prose, text: str, spots: list[Spot]) -> bytearray:
        """Mark each character that is no prose, or is set in capitals."""
        whole = {(spot.start, spot.end) for spot in spots}
        names = (span for span in not_prose(text) if span not in whole and (span[0], span[1] + 1) not in whole)
        headings = (
            (start, start + len(block.text))
            for start, block in zip(prose.block_starts, prose.part.blocks, strict=True)
            if block.kind is Kind.HEADING and block.text.isupper() and " " in block.text.strip()
        )
        marks = bytearray(len(text))
        for start, end in chain(names, headings, set_in_capitals(text)):
            marks[start:end] = b"\1" * (end - start)
        return marks


class Survey:
    """The definitions and uses of one document. Definitions are found first, since they hold even above their place."""

    def __init__(self, document: OpenDocument, surveyor: Surveyor) -> None:
        self.document = document
        self._surveyor = surveyor
        self.first_definitions: dict[str, DocumentDefinition] = {}
        opening: list[_DefinedPart] = []
        for part in self._read():
            for defined in part.definitions.values():
                self.first_definitions.setdefault(defined.acronym, defined)
            if len(opening) <= _PARTS_REMEMBERED:
                opening.append(part)
        for acronym, defined in list(self.first_definitions.items()):
            if surveyor.holds_in_capitals(defined):
                self.first_definitions.setdefault(acronym.upper(), defined)
        self._remembered = None
        if len(opening) <= _PARTS_REMEMBERED:
            self._remembered = list(self._with_uses(opening))

    def parts(self) -> Iterable[tuple[Prose, list[AcronymUse]]]:
        """Give each part with its uses. A long text is read again, so finish one reading before starting the next."""
        if self._remembered is None:
            return self._with_uses(self._read())
        return self._remembered

    def _read(self) -> Iterator[_DefinedPart]:
        for part in self.document.parts():
            prose = Prose(part, self.document.is_text)
            yield _DefinedPart(prose, self._surveyor.definitions(prose))

    def _with_uses(self, parts: Iterable[_DefinedPart]) -> Iterator[tuple[Prose, list[AcronymUse]]]:
        own_spotter = Spotter(name for name in self.first_definitions if name not in self._surveyor.candidates)
        latest: dict[str, DocumentDefinition] = {}
        for part in parts:
            uses = []
            for use in self._surveyor.uses(part, self.first_definitions, own_spotter):
                acronym = use.spot.acronym
                if use.defines and use.defines.acronym == acronym:
                    latest[acronym] = use.defines
                uses.append(use._replace(latest_definition=latest.get(acronym)))
            yield part.prose, uses
