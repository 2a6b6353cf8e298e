"""Why a mention or a real use gives no row. `DROPS` holds every reason, with its explanation and its test.

To add a reason, write a function of a `Draft` and give it an entry. The clean recipe tries the tests in the
table's order, and the first that holds is counted in the manifest, in `long_forms` and in the report.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from acrowiki.languages.folding import without_accents
from acrowiki.weak.rules.fragments import OPENING

if TYPE_CHECKING:  # the report reads the table, and has no use for a wikitext parser
    from acrowiki.acronyms.twins import Spellings
    from acrowiki.weak.rules.acronym import AcronymFinder
    from acrowiki.weak.rules.fragments import FragmentFinder
    from acrowiki.weak.rules.names import NameFinder
    from acrowiki.wikitext.render import Sentence


class Label(NamedTuple):
    """A dictionary entry, with all that is worked out for it before any sentence is seen."""

    acronym: str
    long_form: str
    is_cut: bool
    """Whether a linking word hangs on the long form, as in "World Bank of"."""
    spellings: "Spellings"
    """The long form and its twins."""
    acronym_finder: "AcronymFinder"
    name_finder: "NameFinder"
    fragment_finder: "FragmentFinder"


@dataclass(slots=True)
class Draft:
    """A row that the clean recipe has made, and will keep unless a test holds."""

    label: Label
    sentence: str
    """As the row would have it: mended, and with the acronym at `sentence[start:end]`."""
    start: int
    end: int
    letters: str
    """Those of `sentence`, in lower case and with no accents."""
    original: "Sentence"
    """As the article has it, with its `text` and `links`. The mention or use runs between the next two offsets."""
    original_start: int
    original_end: int
    before: str
    """The original text before the mention or use, less any definition of the acronym. Likewise `after`."""
    after: str
    is_real_use: bool = False
    had_definition: bool = False
    word_before_fits: bool = True


class Drop(NamedTuple):
    """One reason to give no row."""

    explanation: str
    """One line, for the report and the command's messages."""
    test: Callable[[Draft], bool] | None
    """True drops the row. None for a reason that no single sentence decides."""
    real_uses: bool = False
    """Whether the test also judges the rows of `link` and `defined`. It always judges swapped mentions."""


def is_cut_phrase(draft: Draft) -> bool:
    return draft.label.is_cut


def is_in_wrong_case(draft: Draft) -> bool:
    text = draft.original.text
    surface = text[draft.original_start : draft.original_end]
    if " " in surface or surface == draft.label.long_form:
        return False
    written = _cased_letters(surface)
    listed = _cased_letters(draft.label.long_form)
    is_first_word = not text[: draft.original_start].strip(OPENING)
    if is_first_word:  # which has a capital anyway
        return written[1:] != listed[1:]
    return written != listed


@lru_cache(maxsize=1 << 12)
def _cased_letters(word: str) -> str:
    return "".join(filter(str.isalpha, without_accents(word)))


def is_in_a_longer_name(draft: Draft) -> bool:
    if draft.had_definition:  # which shows where the name ends
        return False
    return draft.label.name_finder.is_part_of_a_name(draft.original, draft.original_start, draft.original_end)


def is_fragment(draft: Draft) -> bool:
    if not draft.is_real_use and _ends_in_a_title(draft.original):
        return True
    return draft.label.fragment_finder.is_fragment(draft.before, draft.after)


def _ends_in_a_title(sentence: "Sentence") -> bool:
    """As after [[Help!]], where the sentence was cut too early."""
    return sentence.text[-1] in "!?" and any(end >= len(sentence.text) for _, end in sentence.links)


def does_not_fit(draft: Draft) -> bool:
    return not draft.word_before_fits


def leaves_the_answer(draft: Draft) -> bool:
    return draft.label.spellings.stand_in(draft.sentence, draft.letters)


def repeats_the_acronym(draft: Draft) -> bool:
    before = draft.sentence[: draft.start]
    after = draft.sentence[draft.end :]
    return draft.label.acronym_finder.is_repeated(before, after, draft.letters)


SWAP_OFF = "swap_off"
REPEATED = "repeated"
OVER_CAP = "over_cap"

DROPS = {
    "cut_phrase": Drop("The dictionary's entry starts or ends with a linking word", is_cut_phrase, real_uses=True),
    "wrong_case": Drop("One word, in another case than the dictionary's", is_in_wrong_case),
    "longer_name": Drop("Only a piece of a longer name", is_in_a_longer_name),
    "fragment": Drop("A list item, a reference, or no whole sentence", is_fragment, real_uses=True),
    "no_fit": Drop("The word before could not be made to fit the acronym", does_not_fit),
    "answer_left": Drop("The long form would still stand in the sentence", leaves_the_answer, real_uses=True),
    "acronym_repeated": Drop("The acronym would stand twice", repeats_the_acronym),
    # The settings decide the first of these, and sampling the other two.
    SWAP_OFF: Drop("Spelled out, and --rules has no swap", test=None),
    REPEATED: Drop("The same wording as another sentence", test=None),
    OVER_CAP: Drop("Usable, but the long form had its N_s rows", test=None),
}
