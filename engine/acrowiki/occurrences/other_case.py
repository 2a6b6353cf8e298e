"""Finding a listed acronym that a text writes with other capitals, as "MoJ" for a glossary's "MOJ"."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from acrowiki.acronyms.ordinary_words import is_common, is_emphasis
from acrowiki.acronyms.shape import Shape, shape_of
from acrowiki.acronyms.spelling import any_language_speller
from acrowiki.languages.words import WORD
from acrowiki.occurrences.find_acronyms import Spot

_SHORTEST_WITH_ONE_CAPITAL = 4
"""A listed "Insee" is the text's "INSEE", but "Mb" is not "MB"."""


class OtherCaseSpotter:
    """Matches words with several capitals to the one listed acronym that differs from them only in case."""

    def __init__(self, candidates: Mapping[str, Sequence[str]], in_memory: Iterable[str]) -> None:
        """Of the `candidates` that are not `in_memory`, only those that are all in capitals are found."""
        self._candidates = candidates
        self._with_small_letters: dict[str, list[str]] = {}
        for acronym in in_memory:
            is_a_name = acronym.istitle() and len(acronym) >= _SHORTEST_WITH_ONE_CAPITAL
            if not acronym.isupper() and (is_a_name or shape_of(acronym) >= Shape.MIXED):
                self._with_small_letters.setdefault(acronym.upper(), []).append(acronym)

    def as_listed(self, written: str) -> str:
        """Give the acronym that is written so, or else the same text."""
        if shape_of(written) < Shape.MIXED or written in self._candidates:
            return written
        spellings = [written.upper(), *self._with_small_letters.get(written.upper(), ())]
        listed = [other for other in spellings if other in self._candidates and self._may_mean(written, other)]
        return listed[0] if len(listed) == 1 else written

    def spots(self, text: str) -> Iterator[Spot]:
        for word in WORD.finditer(text):
            written = word[0]
            if written[1:].islower():  # as most are
                continue
            for singular in dict.fromkeys([written, written.removesuffix("s")]):
                acronym = self.as_listed(singular)
                if acronym != singular:
                    yield Spot(acronym, *word.span())
                    break

    def _may_mean(self, written: str, listed: str) -> bool:
        """Not if it is a word, or a last s is a plural's. Nor is "DoS" the "DOS" that has a word for each capital."""
        if written.endswith("s") != listed.endswith("s"):
            return False
        if written.isupper():
            return not is_common(written) and not is_emphasis(written)
        if written[1:].isupper() or not listed.isupper():
            return True
        has_room = any(_initials(long_form) != listed for long_form in self._candidates[listed])
        return written[0].isupper() and has_room


def _initials(long_form: str) -> str:
    parts = any_language_speller().parts(long_form)
    return "".join(part.letters[0] for part in parts if part.starts_word and not part.is_small).upper()
