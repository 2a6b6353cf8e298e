"""Definitions in running text: "long form (ACRONYM)", "ACRONYM (long form)" and "(long form, ACRONYM)"."""

import re
from collections.abc import Iterator, Sequence

from acrowiki.acronyms.shape import Definition, Known, Shape, as_typed, read_acronym
from acrowiki.acronyms.spelling import Grade, Listed
from acrowiki.occurrences.definitions.long_forms import QUOTES, LongFormFinder

_BRACKETS = re.compile(
    r"[(\[](?:"  # `re` skips quickly to a set of characters
    r"(?<=\()(?=([^()]{2,200}+|(?:[^()]|\([^()]{0,20}\)){2,200}+)\))"
    r"|(?<=\[)(?=([^\[\]]{2,200}+)\]))"
)
_LETTER = re.compile(r"[^\W\d_]")
_ITEM_END = re.compile(r";|,(?!\d+-)|\s*[:=]\s*(?=[-−]?\d)")
_LAST_ITEM = re.compile(r"[,;]\s+([^,;]{2,40})\Z")
_LAST_WORD = re.compile(r"(?<![\w&/.‐‑-])[\w&/.‐‑-]{2,16}(?:['’]s)?\Z")
_CITED = re.compile(r"[,:]? *(?:(?:1[5-9]|20)\d\d(?!\d)|\d+\Z|pp?\. ?\d|vol\b)", re.IGNORECASE)
_LONG_WORD = re.compile(r"[a-z]{9}\Z")
_LONGEST_BY_CHANCE = 3
_LONGEST_ITEM = 70
_LONGEST_LAST_WORD = 16
_REACH = 250


def has_brackets(text: str) -> bool:
    return "(" in text or "[" in text


def any_of(phrases: Sequence[str]) -> str:
    """A regular expression for one of them, with either shape of apostrophe, and any white space."""
    longest_first = sorted(phrases, key=len, reverse=True)
    pattern = "|".join(map(re.escape, longest_first)) or "(?!)"
    return pattern.replace("'", "['’]").replace(r"\ ", r"\s+")


class BracketReader:
    """Reads each pair of round or square brackets with the words before it."""

    def __init__(self, listed: Listed, long_forms: LongFormFinder) -> None:
        phrase = any_of(list(dict.fromkeys([*listed("lead_ins"), *listed("known_as")])))
        self._lead_in = re.compile(rf"(?:(?:{phrase})(?:\s*[:,]\s*|\s+|(?<=['’])))*")
        self._lead_out = re.compile(rf"\s\s*(?:{phrase})(?:\s+(?:{phrase}))*\Z")
        self._long_forms = long_forms

    def find(self, text: str, known: Known, sought: str = "") -> Iterator[Definition]:
        """Given the acronym that is `sought`, it passes over the brackets that cannot define it."""
        sought = sought.replace(".", "")
        for found in _BRACKETS.finditer(text):
            inside = found[1] or found[2]
            if not _LETTER.search(inside) and inside not in known:  # figures or a reference, as most are
                continue
            reach = max(found.start() - _REACH, 0)
            before = text[reach : found.start()].rstrip(QUOTES)
            if sought and sought not in as_typed(f"{before[-_LONGEST_LAST_WORD:]} {inside}").replace(".", ""):
                continue
            # With no space before the bracket it may be code, as in "connect(CONN)".
            is_apart = reach + len(before) < found.start() or _LONG_WORD.search(before[-10:])
            grade = Grade.LOOSE if is_apart else Grade.STRICT
            brackets = "()" if found[1] else "[]"
            if definition := self._acronym_inside(before, inside, known, grade):
                yield definition._replace(start=found.end() + definition.start, brackets=brackets)
            elif definition := self._acronym_before(before, inside, known, grade):
                yield definition._replace(start=reach + definition.start, brackets=brackets, is_acronym_first=True)
            elif definition := self._acronym_last(before, inside, known):
                yield definition._replace(start=found.end() + definition.start)

    def _without_lead_in(self, text: str) -> str:
        lead_in = self._lead_in.match(text)
        return text[lead_in.end() :] if lead_in else text

    def _acronym_inside(self, before: str, inside: str, known: Known, grade: Grade) -> Definition | None:
        rest = self._without_lead_in(inside)
        item = _ITEM_END.split(rest, maxsplit=1)[0]
        if len(item) > _LONGEST_ITEM:
            return None
        written = self._lead_out.sub("", item).strip(QUOTES)
        if not (acronym := read_acronym(written, known)) or _CITED.match(rest, len(item)):
            return None
        after = rest[len(item) :].strip(",;" + QUOTES)
        following = read_acronym(_ITEM_END.split(after)[0], {})
        if following and following.shape > Shape.LOWER and len(written) <= _LONGEST_BY_CHANCE:
            grade = Grade.STRICT  # it may be a list of examples: "formats (MP3, FLAC)"
        long_form = self._long_forms.at_end(acronym, before, known, grade)
        start = len(inside) - len(rest) + rest.index(written)
        return self._long_forms.definition(acronym, long_form, start, known)

    def _acronym_before(self, before: str, inside: str, known: Known, grade: Grade) -> Definition | None:
        if not known and before.rpartition(" ")[2].islower():  # as for most
            return None
        last = _LAST_WORD.search(before, max(len(before) - _LONGEST_LAST_WORD, before.rfind(" "), 0))
        if not last or not (acronym := read_acronym(last[0], known)):
            return None
        if acronym.shape < Shape.MIXED and acronym.text not in known:  # "Mary (Marguerite Young)"
            return None
        for whole in dict.fromkeys((inside, self._without_lead_in(inside))):
            for long_form in dict.fromkeys(part.strip(QUOTES) for part in (whole, re.split("[,;]", whole)[0])):
                if long_form and self._long_forms.is_whole(acronym, long_form, known, grade):
                    return self._long_forms.definition(acronym, long_form, last.start(), known)
        return None

    def _acronym_last(self, before: str, inside: str, known: Known) -> Definition | None:
        """After its long form, or after a translation: "Harbour Board (Welsh: Bwrdd yr Harbwr; HB)"."""
        if not (last := _LAST_ITEM.search(inside)):
            return None
        written = self._without_lead_in(last[1]).strip(QUOTES)
        acronym = read_acronym(written, known)
        if not acronym or acronym.shape < Shape.CAPITALS:
            return None
        long_form = self._without_lead_in(inside[: last.start()]).strip(QUOTES)
        if not self._long_forms.is_whole(acronym, long_form, known, Grade.STRICT):
            is_short = len(acronym.text) <= 2
            grade = Grade.INITIALS if is_short else Grade.STRICT
            long_form = self._long_forms.closely_at_end(acronym, long_form, known, grade)
            if not long_form and not is_short:
                long_form = self._long_forms.at_end(acronym, before, known, Grade.STRICT)
        return self._long_forms.definition(acronym, long_form, inside.rindex(written), known)
