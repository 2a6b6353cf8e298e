"""Finding the words of a text that are acronyms by their shape alone, though no dictionary lists them."""

import re
from collections.abc import Iterator

from acrowiki.acronyms.ordinary_words import TextWords, is_common, is_long_word
from acrowiki.acronyms.shape import Shape, shape_of
from acrowiki.occurrences.find_acronyms import Spot

_WITH_CAPITALS = re.compile(
    r"(?<![\w&#%])(?<!\d[.-])((?:[A-Z]+-)+[A-Z]+|I/O|(?=\w{0,3}[A-ZÀ-Ý][\w&])[\w&]+?)s?(?![\w&])"
)
_FIRST_NAME = re.compile(r"\b([A-ZÀ-Ý][a-zà-ÿ]+) \Z")
_REACH = 30


def lookalikes(text: str) -> Iterator[Spot]:
    """The words of the text that plainly have an acronym's shape, and are no ordinary words in capitals."""
    words = TextWords(text)
    for found in _WITH_CAPITALS.finditer(text):
        acronym = found[1]
        parts = [part for part in acronym.split("-") if shape_of(part) is Shape.PLAIN]
        if shape_of(acronym) is not Shape.PLAIN or all(map(words.has, parts)):
            continue
        if not is_long_word(acronym) or _is_in_running_text(text, found.start()):
            yield Spot(acronym, *found.span())


def _is_in_running_text(text: str, start: int) -> bool:
    """Whether a word is neither a cell's code nor the surname that French writes in capitals: "Anne DUCHEMIN"."""
    before = text[max(start - _REACH, 0) : start]
    if before.endswith("\t"):
        return False
    first_name = _FIRST_NAME.search(before)
    return not first_name or is_common(first_name[1])
