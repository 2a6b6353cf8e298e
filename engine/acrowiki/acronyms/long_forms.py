"""The long forms of one acronym, with searches whose cost does not grow with their number."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from acrowiki.acronyms.twin_index import TwinIndex, may_hold_twins
from acrowiki.acronyms.twins import Spelling, nearest_spelling, spelling_of
from acrowiki.languages.folding import fold


class LongForms(tuple[str, ...]):
    """A tuple of distinct long forms. What a search needs is built on first use, so keep it to search again."""

    @classmethod
    def of(cls, long_forms: Sequence[str]) -> "LongForms":
        if isinstance(long_forms, cls):
            return long_forms
        return cls(long_forms)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {long_form: position for position, long_form in enumerate(self)}

    @cached_property
    def folded(self) -> frozenset[str]:
        return frozenset(map(fold, self))

    @cached_property
    def _lengths(self) -> frozenset[int]:
        return frozenset(map(len, self.folded)) - {0}

    @cached_property
    def _index(self) -> TwinIndex:
        return TwinIndex(self)

    @cached_property
    def _may_hold_twins(self) -> bool:
        return may_hold_twins(self)

    @cached_property
    def _families(self) -> dict[Spelling, tuple[str, ...]]:
        return {}

    @cached_property
    def _one_copy(self) -> dict[tuple[str, ...], tuple[str, ...]]:
        """Of each family, since a thousand twins have the same one."""
        return {}

    def that_end(self, folded_text: str) -> Iterator[str]:
        """Folded, those that the text ends with."""
        endings = (folded_text[-length:] for length in self._lengths if length <= len(folded_text))
        return filter(self.folded.__contains__, endings)

    def family(self, long_form: str) -> tuple[str, ...]:
        """One of these long forms with its twins, in order."""
        if not self._may_hold_twins:
            return (long_form,)
        spelling = spelling_of(long_form)
        if spelling not in self._families:
            family = tuple(map(self.__getitem__, self._index.twins(long_form)))
            self._families[spelling] = self._one_copy.setdefault(family, family)
        return self._families[spelling] or (long_form,)

    def twins_of(self, long_form: str) -> list[str]:
        twins = list(self.family(long_form))
        twins.remove(long_form)
        return twins

    def has_twin(self, written: str) -> bool:
        return bool(self._index.twins(written))

    def nearest_twin(self, written: str) -> str | None:
        """The long form that a text means by these words, if any."""
        if written in self.positions and spelling_of(written).letters:
            return written
        twins = [self[position] for position in self._index.twins(written)]
        if not twins:
            return None
        return twins[nearest_spelling(written, twins)]
