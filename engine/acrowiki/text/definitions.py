"""Definitions in running text: "long form (ACRONYM)", and "ACRONYM (long form)"."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from acrowiki.dictionary.folding import bare_letters, fold, is_whole_word, plain_spaces
from acrowiki.dictionary.initials import Initials, Word, guessed_letters
from acrowiki.dictionary.twins import are_twins
from acrowiki.text.marks import BETWEEN
from acrowiki.text.outline import Outline
from acrowiki.text.reader import TextReader

_PARENTHESIS = re.compile(r"\(([^()]{2,200})\)")
_QUOTES = "\"'«»“”‘’*_` \u00a0\u202f\t\r\n"
_ACRONYM = re.compile(r"[^\W_](?:[^\W_]|[&/-](?=\w)){1,11}|(?:[^\W\d_]\.){2,8}")
_LAST_WORD = re.compile(r"(?<![\w&/.-])[\w&/.-]{2,16}\Z")
_NUMERAL = re.compile(r"[IVX]+|.*\d{3}.*")
_CITED = re.compile(r",? *(?:\d|pp?\. ?\d|vol\b)", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(r",?[^\S\n]*+\n?[^\S\n]*+")
_REACH = 250
Known = Mapping[str, Sequence[str]]


class Definition(NamedTuple):
    acronym: str
    """Without full stops or a plural s, unless a dictionary lists it with them."""
    long_form: str
    start: int
    """Of the acronym."""
    is_plural: bool


def _any_of(phrases: Sequence[str]) -> str:
    longest_first = sorted(phrases, key=len, reverse=True)
    return "|".join(re.escape(phrase).replace("'", "['’]") for phrase in longest_first) or "(?!)"


class DefinitionFinder:
    def __init__(self, listed: Callable[[str], Sequence[str]]) -> None:
        """`listed` gives a list of a language file's [definitions]."""
        self._initials, phrase = Initials(listed("small_words")), _any_of(listed("lead_ins"))
        self._lead_in = re.compile(rf"(?:(?:{phrase})(?:\s*[:,]\s*|\s+|(?<=['’])))*")
        self._lead_out = re.compile(rf"(?:\s+(?:{phrase}))+\Z")
        self._places: dict[str, list[str]] = {}
        for place, _, name in (entry.partition("=") for entry in listed("places")):
            self._places.setdefault(place.strip(), []).append(name.strip())

    def in_article(self, outline: Outline, reader: TextReader, known: Known | None = None) -> Iterator[Definition]:
        """In any of its text, be that a whole sentence or not. Only passages with a parenthesis are rendered."""
        paragraphs = [number for number, text in enumerate(outline.text.split(BETWEEN)) if "(" in text]
        for passage in reader.passages(outline, paragraphs):
            if "(" in passage.text:
                yield from self.find(reader.text(passage), known)

    def find(self, text: str, known: Known | None = None) -> Iterator[Definition]:
        """A long form that is `known` for its acronym need not spell it."""
        known = known or {}
        for found in _PARENTHESIS.finditer(text):
            before = text[max(found.start() - _REACH, 0) : found.start()].rstrip(_QUOTES)
            lead_in = self._lead_in.match(found[1])
            skipped = lead_in.end() if lead_in else 0
            if definition := self._forward(before, found[1][skipped:], known):
                yield definition._replace(start=found.start(1) + skipped + definition.start)
            elif definition := self._reverse(before, found[1], found[1][skipped:], known):
                yield definition._replace(start=max(found.start() - _REACH, 0) + definition.start)

    def _forward(self, before: str, inside: str, known: Known) -> Definition | None:
        item = re.split("[,;]", inside, maxsplit=1)[0]
        written = self._lead_out.sub("", item).strip(_QUOTES)
        if _CITED.match(inside, len(item)) or not (acronym := _acronym(written, known)):
            return None
        spelt = self._spelling_end(acronym, before)
        listed = max((_ending(before, form) for form in known.get(acronym, ())), key=len, default="")
        return self._checked(acronym, max(spelt, listed, key=len), inside.index(written), written, known)

    def _reverse(self, before: str, inside: str, without_lead_in: str, known: Known) -> Definition | None:
        if not (last := _LAST_WORD.search(before, max(len(before) - 16, 0))):
            return None
        if not (acronym := _acronym(last[0], known)):
            return None
        for whole in dict.fromkeys((inside, without_lead_in)):
            for long_form in dict.fromkeys(part.strip(_QUOTES) for part in (whole, re.split("[,;]", whole)[0])):
                is_listed = fold(long_form) in map(fold, known.get(acronym, ()))
                if is_listed or (long_form and self._spelling_end(acronym, long_form, is_whole=True)):
                    return self._checked(acronym, long_form, last.start(), last[0], known)
        return None

    def _spelling_end(self, acronym: str, text: str, is_whole: bool = False) -> str:
        """The end of the text that spells the acronym, with the fewest guesses and then the most words."""
        words, best = self._initials.words(text), (0, "")
        if not words or words[-1].end != len(text) or words[-1].is_small:
            return ""
        for first in range(len(words) - 1, -1, -1):
            if first + 1 < len(words) and not _BETWEEN_WORDS.fullmatch(text, words[first].end, words[first + 1].start):
                break
            if words[first].is_small or (is_whole and words[first].start):
                continue
            guesses = guessed_letters(acronym, words[first:])
            if guesses is not None and _is_a_phrase(text, words[first:]) and (not best[1] or guesses <= best[0]):
                best = guesses, text[words[first].start :]
        return best[1]

    def _checked(self, acronym: str, long_form: str, start: int, written: str, known: Known) -> Definition | None:
        long_form, letters = plain_spaces(long_form), bare_letters(acronym)
        if len(bare_letters(long_form)) <= len(letters) + 2 or letters in map(bare_letters, long_form.split()):
            return None
        names = self._places.get(acronym)
        if names and not any(are_twins(long_form, name) for name in (*names, *known.get(acronym, ()))):
            return None
        return Definition(acronym, long_form, start, written == f"{acronym}s")


def _acronym(written: str, known: Known) -> str | None:
    if written in known:
        return written
    if not _ACRONYM.fullmatch(written):
        return written[:-1] if written.endswith("s") and written[:-1] in known else None
    acronym = written.replace(".", "")
    if acronym.endswith("s") and (acronym[:-1] in known or acronym[-2].isupper()):
        acronym = acronym[:-1]
    capitals = sum(map(str.isupper, acronym))
    is_one = capitals > 1 and 2 * capitals >= len(acronym) - 1 and not _NUMERAL.fullmatch(acronym)
    return acronym if is_one or acronym in known else None


def _ending(text: str, long_form: str) -> str:
    """The words at the end of the text, if they are this long form."""
    wanted, whole = fold(long_form), fold(text)
    if not wanted or not whole.endswith(wanted) or not is_whole_word(whole, len(whole) - len(wanted), len(whole)):
        return ""
    return next((text[start:] for start in range(len(text) - 1, -1, -1) if fold(text[start:]) == wanted), "")


def _is_a_phrase(text: str, words: Sequence[Word]) -> bool:
    """A comma stands in a long form only as part of a list: "Food, Drug and Cosmetic Act", not "Leeds, Yorkshire"."""
    comma = text.rfind(",", words[0].start)
    return comma < 0 or any(word.is_small and word.start > comma for word in words)
