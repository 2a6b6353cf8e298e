"""Splitting a paragraph into sentences, by a language's own lists."""

import re
from bisect import bisect_right
from enum import Enum, auto

from acrowiki.languages.folding import without_accents
from acrowiki.languages.read import Language

HOLE = "\x01"
"""Marks a place where words are missing, such as those of a template that is not known."""

LONGEST_ABBREVIATION = 4
"""Letters of a word that is suspected of being an abbreviation which no list has."""

# A hole that clings to the full stop is a footnote mark of some kind, and belongs to neither sentence.
_END = re.compile(rf"([.!?…।؟](?<![.!?…].)[.!?…]*+(?: ?[»”\"](?= |$|{HOLE})|[’‘“«')\]])*+){HOLE}*+(?: |$)")
_ENCLOSED = re.compile(
    r"«(?:[^«»]++|«[^«»]{0,400}+»){0,20}»|“[^“”]{0,1200}+”|\"(?<![\w.,]\")(?! )[^\"]{0,1200}+\"(?!\w)"
    r"|„[^„“”]{0,1200}+[“”]|»(?<!\S»)\w[^«»]{0,1200}+«(?<! «)"
    r"|\((?:[^()]++|\([^()]{0,200}+\)){0,20}\)"
)
_LONGEST_ENCLOSED = 1200
_REACH = 30
_WORD_BACKWARDS = re.compile(r"[\w.\-]*")
_NEXT_WORD = re.compile(rf"[«»„‚“\"‘'(\[¿¡—–\- ]{{0,6}}({HOLE}|[^\W\d]+['’.]?|\w)")
_DOTTED = re.compile(r"(?:\w{1,2}\.-?)+\w{1,2}|(?:\w+-)?[^\W\d]")
# A unit after its number ("100 m"), or the end of a word ("McDonald's").
_NO_INITIAL_BACKWARDS = re.compile(r"[mghlt] \d|s['’]\w")
_NUMBER = re.compile(r"\d|[IVX]+\.?")
# Also the end of "3.-4." and of "3.10.", but not of "10.000".
_ORDINAL = re.compile(r"(?:\d{1,3}\.?-|\d\d?\.(?=\d\d?$))?\d{1,3}|(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})")
_CONSONANT = "[b-df-hj-np-tv-xzбвгджзклмнпрстфхцчшщ]"
_NO_VOWEL_AT_THE_END = re.compile(f"(?:^|{_CONSONANT}){_CONSONANT}{{2}}$")
_LONGEST_SMALL_WORD = 3


class _Stop(Enum):
    """What a full stop does."""

    ENDS = auto()
    GOES_ON = auto()
    UNSURE = auto()


def can_doubt(language: Language) -> bool:
    """Whether a full stop after a number or a short word may cost the sentences on its two sides."""
    lists = language.sentences
    return bool(not lists["complete"] or lists["before_ordinals"] or lists["after_ordinals"])


class Splitter:
    """Finds the sentences of a text, with the lists under a language's [sentences]."""

    def __init__(self, language: Language) -> None:
        lists = language.sentences
        self._titles = frozenset(lists["titles"])
        self._abbreviations = frozenset(lists["abbreviations"])
        self._numbered = frozenset(lists["numbered"])
        self._starters = frozenset(lists["starters"])
        self._before_ordinals = frozenset(map(str.lower, lists["before_ordinals"]))
        self._after_ordinals = frozenset(lists["after_ordinals"])
        self._is_complete = lists["complete"]
        self._can_doubt = can_doubt(language)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each sentence starts and ends. A quotation or a parenthesis stays in one piece.

        Text that may be one sentence or two is left out.
        """
        edges = [
            edge for found in _ENCLOSED.finditer(text) if len(found[0]) < _LONGEST_ENCLOSED for edge in found.span()
        ]
        spans = []
        start = 0
        is_sure = True
        for stop in _END.finditer(text):
            if stop.end() == len(text):
                verdict = _Stop.ENDS
            elif bisect_right(edges, stop.end(1)) % 2:
                continue
            else:
                verdict = self._judge(text, stop)
            if verdict is _Stop.ENDS:
                if is_sure:
                    spans.append((start, stop.end(1)))
                start = stop.end()
                is_sure = True
            elif verdict is _Stop.UNSURE:
                is_sure = False
        if start < len(text) and is_sure:
            spans.append((start, len(text)))
        return spans

    def _judge(self, text: str, stop: re.Match[str]) -> _Stop:
        found = _NEXT_WORD.match(text, stop.end())
        if not found or found[1][0].islower():
            return _Stop.GOES_ON
        if stop[1] != ".":
            return _Stop.ENDS
        following = found[1].replace("’", "'")
        before = text[max(stop.start() - _REACH, 0) : stop.start()]
        backwards = before[::-1]
        last = _WORD_BACKWARDS.match(backwards)
        word = last[0][::-1] if last else ""
        if word in self._titles:
            return _Stop.GOES_ON
        if word in self._numbered or (word.islower() and _NO_INITIAL_BACKWARDS.match(backwards)):
            return _Stop.GOES_ON if _NUMBER.fullmatch(following) else _Stop.ENDS
        if word in self._abbreviations or (_DOTTED.fullmatch(word) and not word[-1].isdigit()):
            is_a_title = f"{_previous_word(before, word)} {word}" in self._titles
            if is_a_title or found[0].startswith("– "):  # "Lena F. – Die Rückkehr"
                return _Stop.GOES_ON
            return _Stop.ENDS if following in self._starters else _Stop.GOES_ON
        if not self._can_doubt:
            return _Stop.ENDS
        if found[0].startswith("(") and _ORDINAL.fullmatch(word):  # "Karl IV. (1316–1378)"
            return _Stop.GOES_ON
        return self._judge_unlisted(_previous_word(before, word), word, following)

    def _judge_unlisted(self, previous: str, word: str, following: str) -> _Stop:
        """For a full stop after a word that may be an ordinal, or an abbreviation that the lists lack."""
        if following in self._starters:
            return _Stop.ENDS
        is_ordinal = bool(_ORDINAL.fullmatch(word))
        if (is_ordinal or word.isdigit()) and previous.lower() in self._before_ordinals:
            return _Stop.GOES_ON
        if is_ordinal:
            return _Stop.GOES_ON if following.removesuffix(".") in self._after_ordinals else _Stop.UNSURE
        if not self._is_complete and _may_be_shortened(previous, word, following):
            return _Stop.UNSURE
        return _Stop.ENDS


def _previous_word(text: str, last_word: str) -> str:
    return text.removesuffix(last_word).rstrip(" ").rpartition(" ")[2].lstrip('(„“«"')


def _may_be_shortened(previous: str, word: str, following: str) -> bool:
    """By its shape alone: "Mio", "ul", "evtl", "7 milj", or "sog" before a name or a number."""
    word = re.split(r"[.-]", word)[-1]
    if not word.isalpha() or len(word) > LONGEST_ABBREVIATION or word == word.upper():
        return False
    plain = without_accents(word)
    if previous[-1:].isdigit() or _NO_VOWEL_AT_THE_END.search(plain):
        return True
    could_be_a_name = len(word) == LONGEST_ABBREVIATION and plain[-1] in "aeiou"
    if word[0].isupper() and not could_be_a_name:
        return True
    # An article or a pronoun opens a sentence far more often than it follows an abbreviation.
    is_before_a_small_word = following.istitle() and following.isalpha() and len(following) <= _LONGEST_SMALL_WORD
    return not is_before_a_small_word
