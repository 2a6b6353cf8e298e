"""Letters that an acronym shares with a label: a document's number, a time, a numeral, or a part of a longer name."""

import re

from acrowiki.acronyms.ordinary_words import is_common, listed_words
from acrowiki.languages.words import WORD
from acrowiki.occurrences.surroundings import words_before

_REACH = 30
"""The characters on each side that are read."""
_IDENTIFIER = re.compile(r"(?:-[A-Z]+){0,5}-\d|\.[A-Z\d]+\.[A-Z\d]|\.[A-Z]{2}|\.\d{3}|(?::[A-Z\d]+){2}|\$")
"""What follows the start of one, such as AC-2, REQ-SB-001, ASP.NET or US$."""
_NUMBER = re.compile(
    r"(?:/[A-Z]+)*\s(?:(?P<sign>No\.|[Nn]°|[#§]|Part(?=\s))\s?)?(?P<digits>\d+)(?:[-.:/]\d+|[A-Z]\b)?(?P<rest>.*)", re.S
)
_YEAR = re.compile(r"(?:19|20)\d\d")
_COUNTED = re.compile(r",\d{3}|\s?[%±°]|\s?(?P<word>[a-zà-ÿµμ]\w*)|\s(?:[A-Z]{1,2}|[KMG][a-zA-Z]+)\b(?<!\s[AI])")
_SHORTEST_DOCUMENT_NUMBER = 3
_HOUR = re.compile(r"(?<![\w.,])(?:0?\d|1[0-2])(?:[:.][0-5]\d){0,2}\s\Z|\bAM/\Z")
_TIME = re.compile(r"(?:\d[:h][0-5]\d|\d\s?(?:[AP]M|[ap]\.?m\.?)|\bnoon|\bmidnight)\s\Z")
_FIELD = "(?:DD|MM|YY|YYYY|HH|SS)"
_DATE_TO_FILL_IN = re.compile(rf"{_FIELD}(?:[-/:.]{_FIELD})+")
_AFTER_A_YEAR = re.compile(r"(?:\d|\bcentury)\s\Z")
_NUMERAL = re.compile(r"(?=..)X{0,3}(?:IX|IV|V?I{0,3})")
_EARLIER_NUMERAL = re.compile(r"\b[IVX]+[abcABC]?(?:\s?[-–/,]\s?|,?\s(?:and|or|to|et|ou|à|y|und|e)\s)\Z")
_NAME_IN_A_SENTENCE = re.compile(r"(?:[\w,]\s|(?=[A-Z]{2}))\b(?P<name>[A-ZÀ-Ý](?:[a-zà-ÿ]+|[A-Z]+))\s\Z")
_JOINED_BEFORE = re.compile(r"(?:[A-Z\d]|[A-Z]\w*[A-Z]\w*)[-–]\Z|-\d+/\Z|(?:(?<![^\s*(])|[A-Z]{2})\.\Z")
_JOINED_AFTER = re.compile(rf"[-–](?=[a-z]?[A-Z])(?P<word>{WORD.pattern})")


def is_part_of_a_label(text: str, start: int, end: int, is_defined: bool) -> bool:
    """Whether the letters are no use of an acronym, as in "RFC 5280", "2 PM", "Phase IV" and "RT-PCR".

    An acronym that the document has defined may be followed by any number, unless it names a well-known series.
    """
    written = text[start:end]
    before = text[max(start - _REACH, 0) : start]
    after = text[end : end + _REACH]
    return (
        _is_in_a_name(written, before, after)
        or _numbers_a_document(written, after, is_defined)
        or _tells_the_time(written, before, after)
        or _is_a_numeral(written, before, after)
    )


def _is_in_a_name(written: str, before: str, after: str) -> bool:
    """As in "US-ASCII", "UN-Habitat" and ".NET", but not in "UN-backed", "non-EU" or a title's "UN-Backed"."""
    is_after_an_apostrophe = before.endswith(("'", "’")) and written[0].islower()
    if is_after_an_apostrophe or _JOINED_BEFORE.search(before) or _IDENTIFIER.match(after):
        return True
    joined = _JOINED_AFTER.match(after)
    if not joined:
        return False
    word = joined["word"]
    return not (word.istitle() and (word.endswith("ed") or word.lower() in listed_words("after_hyphens")))


def _numbers_a_document(written: str, after: str, is_defined: bool) -> bool:
    """As in "ISO 9001" and "SP 800-53", but not in "the HSB 2024 budget" or "paid the HSB 500 pounds"."""
    number = _NUMBER.match(after)
    if not number:
        return False
    if written.lower() in listed_words("series"):
        return True
    if is_defined:
        return False
    if number["sign"]:
        return True
    digits = number["digits"]
    if len(digits) < _SHORTEST_DOCUMENT_NUMBER or _YEAR.fullmatch(digits):
        return False
    may_be_an_amount = len(digits) == _SHORTEST_DOCUMENT_NUMBER or digits.endswith("0")
    return not (may_be_an_amount and _counts(number["rest"]))


def _counts(after_a_number: str) -> bool:
    """Whether a unit or a noun follows the number."""
    counted = _COUNTED.match(after_a_number)
    if counted and counted["word"]:
        return not is_common(counted["word"])
    return bool(counted)


def _tells_the_time(written: str, before: str, after: str) -> bool:
    """As in "2 PM", "14:00 CET", "MM/DD" and "500 BC", but not in "500 BC patients"."""
    if re.fullmatch(_FIELD, written) and _DATE_TO_FILL_IN.search(before[-5:] + written + after[:5]):
        return True
    if written in ("AM", "PM"):
        return bool(_HOUR.search(before) or _TIME.search(before)) or after.startswith("/PM")
    if written.lower() in listed_words("time_zones"):
        return bool(_TIME.search(before))
    if written.lower() not in listed_words("eras"):
        return False
    if written == "AD" and (year := _NUMBER.match(after)):  # this one also stands before its year
        return not _counts(year["rest"])
    return bool(_AFTER_A_YEAR.search(before)) and not _counts(after)


def _is_a_numeral(written: str, before: str, after: str) -> bool:
    """As in "Phase IV", "under Henry IV", "DSM IV", "III or IV" and the "IV." that numbers a section."""
    if not _NUMERAL.fullmatch(written):
        return False
    if words_before(before)[-1] in listed_words("before_numerals") or _EARLIER_NUMERAL.search(before):
        return True
    if name := _NAME_IN_A_SENTENCE.search(before):
        return not is_common(name["name"])
    starts_a_line = not before or before.endswith(("\n", ". "))
    return starts_a_line and after.startswith((". ", ") "))
