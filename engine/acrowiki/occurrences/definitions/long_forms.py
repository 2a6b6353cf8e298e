"""Which words are an acronym's long form: those that spell it strictly, those that are listed, or else a loose fit."""

import re
from collections.abc import Callable, Iterator, Sequence
from math import inf

from acrowiki.acronyms.alignment import GREEK_NAME, Aligner, allowance
from acrowiki.acronyms.initials import Initials, Word, guessed_letters
from acrowiki.acronyms.long_forms import LongForms
from acrowiki.acronyms.shape import Acronym, Definition, Known, Shape, as_typed
from acrowiki.acronyms.twins import are_twins
from acrowiki.languages.folding import bare_letters, fold, is_whole_word

Listed = Callable[[str], Sequence[str]]
"""Gives a list of a language file's [definitions]."""

QUOTES = "\"'«»„“”‘’*_` \u00a0\u202f\t\r\n"
_BETWEEN_WORDS = re.compile(r",?[^\S\n]*+\n?[^\S\n]*+")
_TWO_LAST_WORDS = re.compile(r"\b(\w+['’]|\w+(?= )) ?([\w-]+) \Z")
_TWO_WORDS_REACH = 40
_INNER_BRACKETS = r"(?:\([\w,'′+-]+\)|\[[\w,'′+-]+\])"
_WORD = re.compile(rf"&|[^\W_](?:[^\W_]|[\u0300-\u036f\u00ad]|[-‐‑–/'’′+&]|[,.](?=\d)|{_INNER_BRACKETS})*+")
_GAP = re.compile("[ /-]")
_IDENTIFIER = re.compile(r"[a-z]+(?:[A-Z][a-z]+)+")
_POSSESSIVE = re.compile(r"(?<=\w)['’]s\Z")
_OPENING = "\"'«„“‘*_`(["
_AFTER_A_JOINT = re.compile(r"(?<=[-‐‑–/'’])(?=\w)")
_LOCANTS = re.compile(rf"(?:(?:\d+|[A-Za-zα-ω]|(?i:{GREEK_NAME.pattern}))['′]?[-‐‑,])+")
"""As in "2,4-dinitrophenyl" and "N-acetylcysteine"."""
_WORDS_TO_A_LETTER = 3
_SPARE_WORDS = 4
_MIXED_ALLOWANCE = 2.5
_NONE_LISTED = LongForms()


class LongFormFinder:
    """Finds and checks long forms, with the word lists of one language."""

    def __init__(self, listed: Listed) -> None:
        self._initials = Initials(listed("small_words"), listed("roots"))
        self._aligner = Aligner(listed("small_words"), _by_name(listed("stand_ins")))
        self._places = _by_name(listed("places"))
        self._clause_words = frozenset(listed("clause_words"))
        self._before_nouns = frozenset(map(fold, listed("before_nouns")))
        self._everyday = frozenset(map(fold, [*listed("everyday"), *listed("small_words")]))

    def at_end(self, acronym: Acronym, text: str, known: Known, is_loose: bool = True) -> str:
        """The long form that ends the text, or nothing."""
        own = _listed(acronym, known)
        listed = _listed_end(text, own)
        spelt = ""
        if acronym.shape is Shape.CAPITALS or acronym.text in known:
            spelt = self._spelling_end(acronym.text, text)
        if spelt or listed or not is_loose:
            return max(spelt, listed, key=len)
        loose = self._loose_end(acronym, text)
        shorter = loose.rpartition(" ")[0]  # "flight software time (FSW)", where "flight software" is listed
        if shorter and fold(shorter) in own.folded:
            return shorter
        return self._without_a_tail(acronym, loose)

    def _without_a_tail(self, acronym: Acronym, long_form: str) -> str:
        """A name ends with its capitals: "the Harbour Safety Board itself (HSB)"."""
        name, _, last = long_form.rpartition(" ")
        is_after_a_name = last.islower() and " " in name and name.split()[-1].istitle() and self.is_name(name)
        if is_after_a_name and self._spelling_end(acronym.text, name, is_whole=True):
            return name
        return long_form

    def is_whole(self, acronym: Acronym, phrase: str, known: Known, is_loose: bool = True) -> bool:
        """Whether all of the phrase is the long form. Words that give no letter are allowed only in a name."""
        if fold(phrase) in _listed(acronym, known).folded:
            return True
        if acronym.shape in (Shape.LOWER, Shape.LISTED) or not self._aligner.can_start(acronym.text, phrase):
            return False
        if acronym.shape is Shape.CAPITALS and self._spelling_end(acronym.text, phrase, is_whole=True):
            return True
        words = phrase.split()
        if not is_loose or not all(map(_WORD.fullmatch, words)) or not self._clause_words.isdisjoint(words):
            return False
        may_skip_words = len(acronym.text) > 2 and self.is_name(phrase)
        return self._aligner.cost(acronym.text, phrase, may_skip_words) <= self._allowance(acronym)

    def is_by_initials(self, acronym: Acronym, phrase: str) -> bool:
        """Whether all of the phrase spells it, and no capital comes from inside a word."""
        return all(map(_WORD.fullmatch, phrase.split())) and self._aligner.is_by_initials(acronym.text, phrase)

    def is_compound(self, word: str) -> bool:
        """Whether a hyphen, a capital or a listed root starts another part inside it."""
        return any(len(found.parts) > 1 for found in self._initials.words(word))

    def is_name(self, phrase: str) -> bool:
        return all(not word.islower() or self._aligner.is_small(word) for word in phrase.split())

    def definition(self, acronym: Acronym, long_form: str, start: int, known: Known) -> Definition | None:
        """None if the words fit, but say nothing new or follow a place."""
        if not long_form or _IDENTIFIER.fullmatch(long_form):
            return None
        long_form = as_typed(long_form)
        letters = bare_letters(acronym.text)
        if len(bare_letters(long_form)) <= len(letters) + 2 or _holds(long_form, letters):
            return None
        own = _listed(acronym, known)
        is_listed = fold(long_form) in own.folded
        if not is_listed and "&" not in long_form and not letters.endswith("s"):
            long_form = _POSSESSIVE.sub("", long_form)  # "the Harbour Board's (HB) report", but not "Hale & Ward's"
        if any(number not in long_form for number in acronym.numbers) and not is_listed:
            return None
        names = self._places.get(acronym.text)
        if names and not any(are_twins(long_form, name) for name in names) and not own.has_twin(long_form):
            return None
        if not is_listed and _repeats(letters, long_form):
            return None
        return Definition(acronym.text, long_form, start, acronym.is_plural)

    def _spelling_end(self, acronym: str, text: str, is_whole: bool = False) -> str:
        """The end of the text that spells the acronym strictly, with the fewest guesses and then the most words."""
        words = self._initials.words(text, _earliest_start(acronym, text))
        if not words or words[-1].end != len(text) or words[-1].is_small:
            return ""
        best = ""
        fewest = inf
        initial = bare_letters(acronym)[:1]
        for first in range(len(words) - 1, -1, -1):
            if first + 1 < len(words) and not _BETWEEN_WORDS.fullmatch(text, words[first].end, words[first + 1].start):
                break
            if words[first].is_small or words[first].parts[0][0] != initial or (is_whole and words[first].start):
                continue
            guesses = guessed_letters(acronym, words[first:])
            if guesses is not None and guesses <= fewest and _is_a_phrase(text, words[first:]):
                fewest = guesses
                best = text[words[first].start :]
        return best

    def _loose_end(self, acronym: Acronym, text: str) -> str:
        """The cheapest, and then the shortest."""
        allowed = self._allowance(acronym)
        if allowed < 0:
            return ""
        best = len(text)
        cheapest = inf
        for start, first_letter in self._starts(text, len(acronym.text) + _SPARE_WORDS):
            cost = inf
            if self._aligner.can_start(acronym.text, text[first_letter:]):
                cost = self._aligner.cost(acronym.text, text[first_letter:])
            if cost > allowed and acronym.shape is Shape.CAPITALS:
                cost = self._aligner.shuffled_cost(acronym.text, text[first_letter:])
            if cost <= allowed and cost < cheapest:
                cheapest = cost
                best = start
        long_form = text[best:]
        if acronym.shape is Shape.LOWER and len(long_form.split()) < len(acronym.text):
            return ""
        if long_form and cheapest and (self._lacks_its_start(text[:best], long_form) or self._is_a_clause(long_form)):
            return ""
        return long_form

    def _is_a_clause(self, phrase: str) -> bool:
        """Whether it takes in words of the sentence: "joined the Harbour Board", or "share of the"."""
        first, *rest = phrase.split()
        if not rest:
            return False
        if rest[-1].islower() and len(rest[-1]) > 1 and self._aligner.is_small(rest[-1]):
            return True
        capitalised = [word for word in rest if word.isalpha() and word.istitle() and len(word) > 1]
        return first.isalpha() and first.islower() and len(capitalised) > 1 and rest[-1] in capitalised

    def _starts(self, text: str, most_words: int) -> Iterator[tuple[int, int]]:
        """Where a phrase that ends the text could start, nearest first, and where its first letter would stand."""
        end = len(text)
        for token in reversed(text.rsplit(maxsplit=most_words)[-most_words:]):
            word = token.lstrip(_OPENING)
            start = text.rindex(word, 0, end)
            if not _WORD.fullmatch(word) or word in self._clause_words or text.count("\n", start, end) > 1:
                return
            for joint in reversed(list(_AFTER_A_JOINT.finditer(word))):
                if _LOCANTS.fullmatch(word, 0, joint.start()):
                    yield start, start + joint.start()
                elif "(" not in word and "[" not in word:
                    yield start + joint.start(), start + joint.start()
            yield start, start
            if word != token:
                return
            end = start

    def _lacks_its_start(self, before: str, long_form: str) -> bool:
        """Whether it is only the end of a name: "Agencia Central de Inteligencia (CIA)" is not "Central de ..."."""
        found = _TWO_LAST_WORDS.search(before[-_TWO_WORDS_REACH:])
        if not found:
            return False
        earlier, last = found.groups()
        if self._aligner.is_small(last) or fold(last) in self._before_nouns:
            return earlier.istitle() and long_form[0].isupper() and last in self._before_nouns
        is_in_a_name = last.istitle() and long_form.partition(" ")[0].istitle()
        return is_in_a_name or fold(earlier) in self._before_nouns

    def _allowance(self, acronym: Acronym) -> float:
        """Below zero for what is not to be fitted loosely."""
        if acronym.shape is Shape.CAPITALS:
            return allowance(acronym.text)
        if acronym.shape is Shape.LISTED or fold(acronym.text) in self._everyday:
            return -1
        if acronym.shape is Shape.LOWER:
            return 0
        return min(allowance(acronym.text), _MIXED_ALLOWANCE)


def _by_name(entries: Sequence[str]) -> dict[str, list[str]]:
    """Of a list such as ["UK = United Kingdom"]."""
    values: dict[str, list[str]] = {}
    for entry in entries:
        name, _, value = entry.partition("=")
        values.setdefault(name.strip(), []).append(value.strip())
    return values


def _earliest_start(acronym: str, text: str) -> int:
    """Of a strict long form, so that the words before need not be read. It has no stop, and few words to a letter."""
    most_words = _WORDS_TO_A_LETTER * len(acronym)
    too_far = text.rsplit(maxsplit=most_words)[:-most_words]
    return max(len("".join(too_far)), *(text.rfind(stop) + 1 for stop in ".;:()"))


def _holds(long_form: str, letters: str) -> bool:
    """Whether the acronym itself is one of the words, as in "SB (SB's buffers)"."""
    return any(bare_letters(_POSSESSIVE.sub("", word)) == letters for word in _GAP.split(long_form))


def _repeats(letters: str, long_form: str) -> bool:
    """Whether the acronym is just one of the words, as in "READ: Reads a document"."""
    words = [bare_letters(word) for word in long_form.split()]
    inflected = [word for word in words if len(word) <= len(letters) + 3]
    return len(letters) > 3 and len(words) > 1 and any(word.startswith(letters) for word in inflected)


def _listed(acronym: Acronym, known: Known) -> LongForms:
    return LongForms.of(known.get(acronym.text, _NONE_LISTED))


def _listed_end(text: str, listed: LongForms) -> str:
    """The words at the end of the text that are a listed long form: the longest, or nothing."""
    if not listed:
        return ""
    whole = fold(text)
    forms = (form for form in listed.that_end(whole) if is_whole_word(whole, len(whole) - len(form), len(whole)))
    return max((_as_written(text, form) for form in forms), key=len, default="")


def _as_written(text: str, folded_end: str) -> str:
    return next((text[start:] for start in range(len(text) - 1, -1, -1) if fold(text[start:]) == folded_end), "")


def _is_a_phrase(text: str, words: Sequence[Word]) -> bool:
    """A comma stands in a long form only as part of a list: "Food, Drug and Cosmetic Act", not "Leeds, Yorkshire"."""
    comma = text.rfind(",", words[0].start)
    return comma < 0 or any(word.is_small and word.start > comma for word in words)
