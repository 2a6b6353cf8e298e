"""The filters that a pattern can apply to an argument: `{1:number}`, or `{1:months}` for a table."""

import re
from collections.abc import Mapping
from functools import cache, partial

from acrowiki.languages.read import Language
from acrowiki.wikitext.marks import ASIDE, supplied
from acrowiki.wikitext.template_patterns import Filter

_NUMBER = re.compile(r"([-−+]?)([0-9]{1,30})(?:\.([0-9]+))?")
_SPACE = re.compile(r"\s|&nbsp;")
_ROMAN = list(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ["M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"],
        strict=True,
    )
)


def format_number(value: str, language: Language) -> str | None:
    """A number written as in a program (1234.5), as the language writes it."""
    if not (match := _NUMBER.fullmatch(value)):
        return None
    sign, whole, fraction = match.groups()
    if len(whole) >= language.numbers["group_from"] and not whole.startswith("0"):
        whole = f"{int(whole):,}".replace(",", language.numbers["group"])
    return sign.replace("-", "−") + whole + (language.numbers["decimal"] + fraction if fraction else "")


def _local_number(value: str, language: Language) -> str | None:
    """The same for a number that may already have the language's own separators."""
    if len(value) < language.numbers["group_from"] and value.isascii() and value.isdigit():
        return value
    value = _SPACE.sub("", value)
    if language.numbers["decimal"] == ".":
        return format_number(value.replace(",", ""), language)
    return format_number(value.replace(language.numbers["decimal"], "."), language)


def _roman(value: str) -> str | None:
    if not re.fullmatch(r"[1-9][0-9]{0,3}", value):
        return None
    number, numeral = int(value), ""
    for size, letters in _ROMAN:
        times, number = divmod(number, size)
        numeral += letters * times
    return numeral


def _count(value: str) -> str | None:
    """A whole number, without leading zeros or separators."""
    return (value.lstrip("0") or "0") if value.isascii() and value.isdigit() else None


def _look_up_in(table: Mapping[str, str]) -> Filter:
    @cache
    def entry(key: str) -> str:
        return table[key] if table[key].lower() == key.lower() else supplied(table[key])

    def look_up(value: str) -> str | None:
        return entry(value) if value in table or (value := value.lower()) in table else None

    return look_up


def filters_for(language: Language) -> dict[str, Filter]:
    return {
        "number": partial(format_number, language=language),
        "local_number": partial(_local_number, language=language),
        "roman": _roman,
        "count": _count,
        "aside": lambda _: ASIDE,
        "trim": str.strip,
        "lower": str.lower,
        "upper": str.upper,
        "capital": lambda value: value[:1].upper() + value[1:],
        **{name: _look_up_in(table) for name, table in language.tables.items()},
    }
