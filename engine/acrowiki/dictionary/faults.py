"""What can be wrong with one long form, judged against the rest of its dictionary. See docs/dictionaries.md."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from acrowiki.dictionary.folding import INVISIBLE, bare_letters, fold, plain_spaces, without_accents
from acrowiki.dictionary.initials import Initials, Word, guessed_letters
from acrowiki.dictionary.twins import ENDINGS, end_differently
from acrowiki.languages.read import of_any_language

_WORD = re.compile(r"[^\W\d_]+")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ufffd]")
_MISREAD_UTF8 = re.compile("[ÃÂ][\x80-\xbf]|â€")
_MARKUP = re.compile(r"</?(?:a|b|i|u|p|em|strong|span|abbr|sub|sup|br)(?: [^<>]*)?/?>|&#?\w+;", re.IGNORECASE)
_LOOSE_START = re.compile(r"^(?:[,;:?!*•·)\]=|]|[.–—l-](?= ))[ ,;:.]*")
_LOOSE_END = re.compile(r" *(?:[,;:?*•·(\[/=|–—-]|(?:(?<=[^\W\d_]{5})|(?<= ))\.)[ ,;:.]*$")
_FOOTNOTE = re.compile(r"(?<=[a-zà-ÿ]{4})\d{1,2}$")
_BROKEN_WORD = re.compile(r"[^\W\d_]- [^\W\d_]")
_GAP = re.compile(" | ?[;/] ?")
_PAIRS = ("(", ")"), ("[", "]"), ("«", "»"), ("“", "”")
_ALTERNATIVES = re.compile(r" ?[;/|,] ?| (?:or|ou|o) ")
_COMMON = 4


def tidy(text: str) -> str:
    """Without odd spaces, control characters and HTML, and with UTF-8 that was read as Windows-1252 mended."""
    text = _MARKUP.sub(lambda found: html.unescape(found[0]) if found[0][0] == "&" else "", text)
    if _MISREAD_UTF8.search(text):
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode("utf-8")
    return plain_spaces(_CONTROL.sub(" ", INVISIBLE.sub("", unicodedata.normalize("NFC", text))))


def without_strays(long_form: str, acronym: str, siblings: Sequence[str]) -> str:
    text = tidy(long_form)
    if len(text) > 2 and text[0] + text[-1] in ('""', "«»", "“”") and text.count(text[0]) + text.count(text[-1]) < 5:
        text = text[1:-1].strip()
    text = _LOOSE_END.sub("", _LOOSE_START.sub("", text))
    for opening, closing in _PAIRS:
        if text.endswith(f"{opening}s"):  # the start of "holder(s)"
            text = text[:-2].rstrip()
        elif f" {opening}" in text and closing not in text:
            text += closing
        elif (opening in text) != (closing in text):
            text = plain_spaces(text.replace(opening, " ").replace(closing, " "))
    if text.count('"') == 1:
        text = plain_spaces(text.replace('"', ""))
    bare = _FOOTNOTE.sub("", text)
    is_footnote = not any(map(str.isdigit, acronym)) and fold(bare) in map(fold, siblings)
    return bare if is_footnote else text


def roughness(long_form: str) -> tuple[int, bool]:
    """Signs of a scan or a heading: words broken at a line's end, and capitals throughout."""
    return len(_BROKEN_WORD.findall(long_form)), long_form.isupper()


class Judge:
    def __init__(self, long_forms: Sequence[str]) -> None:
        """It knows the small and everyday words of every bundled language, and the words of these long forms."""
        small = of_any_language("definitions", "small_words")
        self._initials = Initials(small)
        self._everyday = frozenset(map(fold, (*small, *of_any_language("definitions", "everyday"))))
        self._forms = frozenset(map(fold, long_forms))
        self._counts = Counter(word for form in self._forms for word in _WORD.findall(form))
        self._plain_counts = Counter(map(without_accents, self._counts.elements()))
        self._pair_counts = Counter(pair for form in self._forms for pair in pairwise(_WORD.findall(form)))
        self._whole_words = {
            word[:-1]: word
            for word, count in self._counts.items()
            if count >= _COMMON and len(word) > 6 and without_accents(word[-1]) not in ENDINGS
        }

    def is_everyday(self, long_form: str) -> bool:
        return fold(long_form) in self._everyday

    def oddity(self, long_form: str, twin: str) -> tuple[bool, int, int]:
        """How likely it is, beside its twin, to be the typo: its letters are cut short, or its words rarer."""
        own, other = (_WORD.findall(fold(form)) for form in (long_form, twin))
        rarest = min((self._counts[word] for word in own if word not in other), default=len(self._forms))
        letters, longer = bare_letters(long_form), bare_letters(twin)
        is_cut = letters == longer[:-1] and (rarest < _COMMON or longer[-1] not in {*ENDINGS, "n"})
        return is_cut, -min(rarest, _COMMON), -len(letters) * (rarest < 2)

    def is_unusual(self, long_form: str, twin: str) -> bool:
        """Whether the dictionary far more often has the twin's wording: "Nations Unies", not "Nations Unie"."""
        own, other = (set(pairwise(_WORD.findall(fold(form)))) for form in (long_form, twin))
        if not own - other or not other - own:
            return False
        ours, theirs = (min(map(self._pair_counts.__getitem__, pairs)) for pairs in (own - other, other - own))
        return theirs >= _COMMON * max(ours, 1)

    def whole_word(self, long_form: str) -> str | None:
        """The long form, if its last word has lost the last letter of one that the dictionary often has."""
        last = _WORD.findall(long_form)[-1:]
        if not last or not long_form.endswith(last[0]) or not (whole := self._whole_words.get(fold(last[0]))):
            return None
        return long_form + whole[-1] if self._counts[whole] >= _COMMON * self._counts[fold(last[0])] else None

    def may_both_be_right(self, long_form: str, twin: str) -> bool:
        """Unless the dictionary has one of the words that differ far more often than the other."""
        counts = sorted(self._plain_counts[word] for word in end_differently(long_form, twin) or ())
        return bool(counts) and counts[1] < _COMMON * counts[0]

    def own_parts(self, long_form: str, acronym: str, siblings: Sequence[str]) -> list[str]:
        """The parts that belong to the acronym, if several names are run together."""
        words, others = self._initials.words(long_form), set(map(fold, siblings))
        if guessed_letters(acronym, words) is not None:
            return []
        if (parts := _ALTERNATIVES.split(long_form))[1:] and all(self._initials.spells(acronym, own) for own in parts):
            return parts

        def belongs(part: Sequence[Word], text: str) -> bool:
            return guessed_letters(acronym, part) is not None or (fold(text) in others and self.fits(text, acronym, ()))

        for cut in range(2, len(words) - 1):
            last, following = words[cut - 1], words[cut]
            first, second = long_form[: last.end].rstrip(), long_form[following.start :]
            if last.is_small or following.is_small or not _GAP.fullmatch(long_form, last.end, following.start):
                continue
            ours = belongs(words[:cut], first), belongs(words[cut:], second)
            listed = fold(first) in self._forms, fold(second) in self._forms
            # A capital starts a new name only among words that have none: not in "Open Society Institute Foundation".
            is_new = second[0].isupper() and any(
                long_form[word.start].islower() and not word.is_small for word in words[cut - 1 : cut + 3]
            )
            if ours[0] and (ours[1] or is_new or (listed[0] and listed[1])):
                return [first, second] if ours[1] else [first]
            if ours[1] and (is_new or (listed[0] and cut > 2 and second[0].isupper())):
                return [second]
        return []

    def fits(self, long_form: str, acronym: str, siblings: Sequence[str]) -> bool:
        """It asks little, since many acronyms come from another language or word order: "ONU", "NATO" in French."""
        letters = [letter for letter in bare_letters(acronym.removesuffix("s")) if letter.isalpha()]
        parts = [part for word in self._initials.words(long_form) for part in word.parts]
        if (Counter(letters) & Counter(part[0] for part in parts)).total() * 3 >= len(letters) * 2:
            return True
        for first in (number for number, part in enumerate(parts) if part[0] == letters[0]):
            rest = iter("".join(parts[first:]))
            if all(letter in rest for letter in letters):
                return True
        own = {part for part in parts if len(part) > 3}
        shared = (own & set(map(bare_letters, _WORD.findall(other))) for other in siblings)
        return any(len(words) > 1 and 2 * len(words) > len(own) for words in shared)  # a wording of the same name
