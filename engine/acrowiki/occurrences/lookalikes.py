"""Finding words that have the shape of an acronym, though no dictionary lists them."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from acrowiki.acronyms.ordinary_words import ALSO_WORDS, is_common, is_emphasis, is_long_word, listed_words
from acrowiki.languages.folding import fold, without_accents
from acrowiki.languages.vocabulary import is_word, language_of
from acrowiki.languages.words import WORD
from acrowiki.occurrences.find_acronyms import Spot

_SHAPE = re.compile(
    r"""(?<![\w&#%])(?<!\d[.-])(?P<acronym>
        (?:[A-Z]-)?[A-Z]{2,8}(?:-[A-Z]{1,8}){1,2} | [A-Z]-[A-Z]{2,8}  # RT-PCR, P-ATO
        | [A-Z]{2,5}v\d                                 # IPv6
        | \d?[A-ZÀ-Ý][A-ZÀ-Ý\d]{1,6}+(?:&[A-Z]{1,2})?   # CCSDS, 3PAO, W3C, POA&M
        | [A-ZÀ-Ý]{8,10}                                # EUROSTAT
        | [A-Z]&[A-Z]{1,2} | I/O
        | [a-z][A-Z]{2,4}                               # cFE
        | [A-Z][a-z]{1,2}[A-Z]{1,5}                     # SaaS, FedRAMP
    )s?(?![\w&])""",
    re.VERBOSE,
)
_NO_ACRONYM = re.compile(
    r"""X{0,3}(?:I{1,3}|I[VX]|VI{0,3}|X)    # a numeral
    | \d+. | .*\d\d.* | [A-Z]{1,2}\d | 0X.* | \d[KMGT]B | \d[AP]M   # a code or an amount
    | (.)\1+ | X+Y*Z* | .*YY.* | AAAA.* | (?:DD|HH|MM|SS)+    # a place to fill in
    """,
    re.VERBOSE,
)
_CAPITALISED = re.compile(r"\b([A-ZÀ-Ý][a-zà-ÿ]+) \Z")
_REACH = 30
_LONGEST_WITHOUT_A_CHECK = 4
_SHORTEST_IN_A_COMPOUND = 4
_WORDS_THAT_SHOW_A_LANGUAGE = 60


def lookalikes(text: str) -> Iterator[Spot]:
    """The words of the text that have such a shape, and are no ordinary words in capitals."""
    vocabulary = _Vocabulary(text)
    for found in _SHAPE.finditer(text):
        acronym = found["acronym"]
        parts = [part for part in acronym.split("-") if len(part) > 1 and not _NO_ACRONYM.fullmatch(part)]
        if _NO_ACRONYM.fullmatch(acronym) or all(map(vocabulary.has, parts)):
            continue
        if not is_long_word(acronym) or _is_in_running_text(text, found.start()):
            yield Spot(acronym, *found.span())


def _is_in_running_text(text: str, start: int) -> bool:
    """Whether a word is neither a cell's code nor the surname that French writes in capitals: "Anne DUCHEMIN"."""
    before = text[max(start - _REACH, 0) : start]
    if before.endswith("\t"):
        return False
    first_name = _CAPITALISED.search(before)
    return not first_name or is_common(first_name[1])


class _Vocabulary:
    """The ordinary words of one text, and of its language."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _words(self) -> dict[str, None]:
        return dict.fromkeys(WORD.findall(self._text))

    @cached_property
    def _language(self) -> str:
        in_lower_case = (without_accents(word) for word in self._words if word.isalpha() and word.islower())
        return language_of(tuple(islice(in_lower_case, _WORDS_THAT_SHOW_A_LANGUAGE)))

    def has(self, word: str) -> bool:
        if word in ALSO_WORDS or word.lower() in listed_words("also_acronyms"):
            return False
        if is_common(word) or is_emphasis(word):
            return True
        if len(word) <= _LONGEST_WITHOUT_A_CHECK or not word.isupper():
            return False
        if word.lower() in self._words or word.capitalize() in self._words:
            return True
        return is_long_word(word) and self._is_made_of_words(without_accents(fold(word)))

    def _is_made_of_words(self, letters: str) -> bool:
        """Of one, as "QUORUMS" is, or of two, as the "FILEPATH" of a program."""
        cuts = range(_SHORTEST_IN_A_COMPOUND, len(letters) - _SHORTEST_IN_A_COMPOUND + 1)
        readings = [[letters], *([letters[:cut], letters[cut:]] for cut in cuts)]
        languages = self._language, "en"
        return any(all(is_word(word, language) for word in words) for language in languages for words in readings)
