"""What the rules that label real uses of an acronym have in common. See docs/shards.md."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from acrowiki.acronyms.long_forms import LongForms
from acrowiki.languages.folding import fold, is_whole_word
from acrowiki.sentences.reader import Passage, TextReader
from acrowiki.weak.match.index import Index
from acrowiki.weak.match.picker import Pick
from acrowiki.wikitext.outline import Outline
from acrowiki.wikitext.render import Sentence


class Use(NamedTuple):
    """An acronym as its author wrote it, and the entry that it stands for."""

    entry: int
    passage: Passage
    number: int
    """Of the sentence, in its passage."""
    sentence: Sentence
    start: int


class UseFinder(Protocol):
    """A rule's part in a scan."""

    def uses(self, outline: Outline, reader: TextReader, picks: Sequence[Pick]) -> Iterator[Use]:
        """Those of one article. `picks` holds at least the passages in which a live long form stands."""


class KnownPairs:
    """The dictionaries' entries, looked up by acronym and long form."""

    def __init__(self, index: Index, is_live: Callable[[int], bool]) -> None:
        self._index = index
        self._is_live = is_live
        self._forms: dict[tuple[str, str], list[int]] = {}
        for number, folded in enumerate(index.folded):
            for acronym in index.spellings(number):
                self._forms.setdefault((acronym, folded), []).append(number)
        by_acronym: dict[str, list[str]] = {}
        for acronym, folded in self._forms:
            by_acronym.setdefault(acronym, []).append(folded)
        self.long_forms = {acronym: LongForms(folded) for acronym, folded in by_acronym.items()}
        """The folded long forms of each acronym."""

    def acronyms_of(self, forms: Iterable[int]) -> list[str]:
        return [acronym for form in forms for acronym in self._index.spellings(form)]

    def is_listed(self, acronym: str, long_form: str) -> bool:
        return (acronym, fold(long_form)) in self._forms

    def entries(self, acronym: str, long_form: str) -> list[int]:
        """For each dictionary that lists this pair and has not retired it, the nearest spelling."""
        forms = filter(self._is_live, self._forms.get((acronym, fold(long_form)), ()))
        return [self._index.nearest_entry(form, acronym, long_form) for form in forms]


def stands_alone(text: str, start: int, acronym: str) -> bool:
    """As a whole word, or its plural."""
    end = start + len(acronym)
    if text.startswith("s", end):
        end += 1
    return is_whole_word(text, start, end)
