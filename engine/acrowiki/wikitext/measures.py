"""English Wikipedia's {{convert}}: a measure, and the same in other units.

The rounding and wording are those that Module:Convert gives. A call with a unit or option that is not known
here, or whose result would be written as a power of ten or a fraction, has no text.
"""

import re
from collections.abc import Mapping
from decimal import Decimal
from math import floor, log10
from typing import Any, NamedTuple

from acrowiki.wikitext.marks import supplied

_NUMBER = re.compile(r"([-−]|&minus;)?((?:0|[1-9][0-9]{0,11})(?:\.[0-9]{1,9})?)")
_RANGE_IN_ONE = re.compile(r"([0-9][0-9.,]*) *(-|–|to|and|or|by|x) *([0-9][0-9.,]*)")
_PRECISION = re.compile(r"-?[0-8]")
_MULTIPLES = {"e3": (1e3, "thousand"), "e6": (1e6, "million"), "e9": (1e9, "billion")}
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
).split()
_US_SPELLING = re.compile(r"(?<=met|lit)re|\bUS\b|^tonne")
_IN_THE_US = {"re": "er", "US": "U.S.", "tonne": "metric ton"}
# What joins two values in the measure that is shown first, and in the others.
_RANGES = {
    **{word: (f" {word} ", f" {word} ") for word in ("to", "and", "or", "by")},
    **{f"{word}(-)": (f" {word} ", "–") for word in ("to", "and")},
    **dict.fromkeys(("-", "–", "&ndash;"), ("–", "–")),
    **dict.fromkeys(("x", "×"), (" × ", " × ")),
}
# Before the other measures, between them, and after them.
_JOINS = {
    **dict.fromkeys(("", "b", "flip"), (" (", "; ", ")")),
    **dict.fromkeys(("out", "output only", "number", "output number only"), ("", "; ", "")),
    "or": (" or ", " or ", ""),
    "comma": (", ", ", ", ""),
    "sqbr": (" &#91;", "; ", "&#93;"),
}
_OPTIONS = {
    "abbr": {"on", "off", "in", "out", "unit"},
    "adj": {"on", "off", "mid"},
    "sing": {"on", "off"},
    "disp": set(_JOINS),
    "lk": {"on", "off", "in", "out"},
    "order": {"flip", "out"},
    "round": {"5", "10", "25", "50"},
    "sigfig": set("123456789"),
    "sp": {"us"},
    "spell": {"in", "In"},
}
_FUDGE = 1e-14


class _NoText(Exception):
    """The call is not one whose text is certain."""


class _Unit(NamedTuple):
    """The fields of an entry under [units]. With `parts`, such as feet and inches, `size` is the smaller's."""

    kind: str
    size: float
    name: str
    plural: str = ""
    symbol: str = ""
    to: str = ""
    under_three: str = ""
    zero: float | None = None
    always_named: bool = False
    finer: bool = False
    parts: "tuple[_Unit, ...]" = ()
    multiple: str = ""


class _Measure(NamedTuple):
    unit: _Unit
    numbers: list[list[str]]
    """For each value of a range, its number, or one for each part of the unit. A sign is "-"."""


class Measures:
    def __init__(self, units: Mapping[str, Any]) -> None:
        self._units: dict[str, _Unit] = {}
        for code, entry in sorted(units.items(), key=lambda item: "parts" in item[1]):
            fields = {name: value for name, value in entry.items() if name != "also"}
            if "parts" in fields:
                larger, smaller = (self._units[part] for part in fields["parts"])
                unit = smaller._replace(parts=(larger, smaller), to=fields.get("to", ""))
            else:
                unit = _Unit(**{"plural": fields["name"] + "s", "symbol": code} | fields)
            self._units.update(dict.fromkeys([code, *entry.get("also", ())], unit))

    def show(self, arguments: Mapping[str, str]) -> str | None:
        options = {name: value for name, value in arguments.items() if not name.isdecimal()}
        words = [arguments.get(str(position), "").strip() for position in range(1, 13)]
        if sum(map(bool, words)) + len(options) != len(arguments):
            return None
        if not all(value in _OPTIONS.get(name, ()) for name, value in options.items()):
            return None
        try:
            return self._convert(words, options)
        except (_NoText, OverflowError):
            return None

    def _convert(self, words: list[str], options: dict[str, str]) -> str:
        given, ranges = self._take_measure(words)
        codes = "" if _PRECISION.fullmatch(words[0]) else words.pop(0)
        precision = _take_precision(words)
        middle = words.pop(0) if options.get("adj") == "mid" else ""
        precision = _take_precision(words) if precision is None else precision
        is_small = given.unit.under_three and 0 < _values(given)[0] < 3
        codes = codes or (given.unit.under_three if is_small else given.unit.to)
        targets = [self._unit(code) for code in codes.replace("+", " ").split()]
        # Three kinds of ton in a row have symbols of their own.
        if any(words) or not targets or (len(targets) > 2 and any(unit.always_named for unit in targets)):
            raise _NoText
        others = [_in_unit(given, unit, precision, options) for unit in targets]
        return _sentence_part(given, others, ranges, middle, options)

    def _take_measure(self, words: list[str]) -> tuple[_Measure, list[str]]:
        """Read the values and their unit off the front of `words`. Also gives the words between the values."""
        if both := _RANGE_IN_ONE.fullmatch(words[0]):
            words[:1] = both.groups()
        numbers = [[_number(words.pop(0))]]
        ranges: list[str] = []
        while words[0] in _RANGES and len(ranges) < 2:
            ranges.append(words.pop(0))
            numbers.append([_number(words.pop(0))])
        unit = self._unit(code := words.pop(0))
        if unit.parts:
            raise _NoText
        if not ranges and words[0][:1].isdigit() and (whole := self._units.get(code + words[1])) and whole.parts:
            unit = whole
            numbers[0].append(_number(words[0]))
            del words[:2]
        return _Measure(unit, numbers), ranges

    def _unit(self, code: str) -> _Unit:
        if unit := self._units.get(code):
            return unit
        if code[:2] in _MULTIPLES and (unit := self._units.get(code[2:])) and unit.zero is None and not unit.parts:
            factor, word = _MULTIPLES[code[:2]]
            return unit._replace(size=unit.size * factor, multiple=word, to="", under_three="")
        raise _NoText


def _number(word: str) -> str:
    if not (match := _NUMBER.fullmatch(word.replace(",", ""))):
        raise _NoText
    return "-" + match[2] if match[1] else match[2]


def _take_precision(words: list[str]) -> int | None:
    return int(words.pop(0)) if words and _PRECISION.fullmatch(words[0]) else None


def _ratio(unit: _Unit) -> int:
    return max(round(unit.parts[0].size / unit.size), 1)


def _values(measure: _Measure) -> list[float]:
    if measure.unit.parts:
        return [float(larger) * _ratio(measure.unit) + float(smaller) for larger, smaller in measure.numbers]
    return [float(number) for (number,) in measure.numbers]


def _in_unit(given: _Measure, unit: _Unit, precision: int | None, options: Mapping[str, str]) -> _Measure:
    source, values = given.unit, _values(given)
    if unit.kind != source.kind or ((unit.parts or source.parts) and given.numbers[0][0].startswith("-")):
        raise _NoText
    if unit == source and options.get("order") == "out":
        return given
    results = [(value - (source.zero or 0)) * (source.size / unit.size) + (unit.zero or 0) for value in values]
    if precision is None and "sigfig" in options:
        scientific = (f"{abs(result):.{int(options['sigfig']) - 1}e}" for result in results)
        digits = [f"{Decimal(number):f}" for number in scientific]
    elif precision is None and "round" in options:
        step = int(options["round"])
        digits = [str(floor(abs(result) / step + 0.5) * step) for result in results]
    else:
        if precision is None:
            cases = zip(given.numbers, values, results, strict=True)
            precision = max(_precision(written[-1], value, result, source, unit) for written, value, result in cases)
        digits = [_rounded(abs(result), precision) for result in results]
    if len(set(digits)) < len(set(map(abs, results))) or any(float(n) >= 1e9 or 0 < float(n) < 1e-4 for n in digits):
        raise _NoText
    if unit.parts:
        wholes = (n if "." in n else str(floor(result + 0.5)) for n, result in zip(digits, results, strict=True))
        pairs = (divmod(Decimal(whole), _ratio(unit)) for whole in wholes)
        return _Measure(unit, [[str(n) if n else "0" for n in (pair if pair[0] else pair[1:])] for pair in pairs])
    return _Measure(unit, [["-" + n if r < 0 and float(n) else n] for n, r in zip(digits, results, strict=True)])


def _precision(written: str, value: float, result: float, source: _Unit, target: _Unit) -> int:
    """The decimal places of a result: about as exact as the value, with at least two significant figures."""
    whole, point, fraction = written.lstrip("-").partition(".")
    places = len(fraction) if point or source.parts else len(whole.rstrip("0")) - len(whole)
    if source.zero is not None:  # a temperature keeps three significant figures in kelvins
        kelvins = abs((value - source.zero) * source.size)
        return max(places, 2 if kelvins < 1e-8 else 2 - floor(log10(kelvins) + _FUDGE))
    if not value or not result:
        return 0
    if target.finer and value.is_integer():
        shift = -log10(source.size)
    elif source.parts and source.symbol == "in":
        shift = log10(target.size) + 2
    else:
        shift = log10(abs(value / result))
    return max(floor(places + (shift + log10(2))), 1 - floor(log10(abs(result)) + _FUDGE))


def _rounded(value: float, places: int) -> str:
    if places >= 0:
        return f"{value + 2 * _FUDGE:.{places}f}"
    return str(round(value / 10**-places) * 10**-places)


def _sentence_part(
    given: _Measure, others: list[_Measure], ranges: list[str], middle: str, options: dict[str, str]
) -> str:
    display, order = options.get("disp", ""), options.get("order")
    before, between, after = _JOINS[display]
    flipped = display == "flip" or order == "flip"
    if (order or flipped) and ("spell" in options or middle or not before or (order == "out") != (len(others) > 1)):
        raise _NoText
    first, *rest = others if order == "out" else [*others, given] if flipped else [given, *others]
    shown = between.join(_written(measure, ranges, options, is_first=False) for measure in rest)
    if not before:
        return supplied(shown)
    middle = middle if middle[:1] in "-" else f" {middle}"
    return supplied(_written(first, ranges, options, is_first=True)) + middle + supplied(before + shown + after)


def _written(measure: _Measure, ranges: list[str], options: dict[str, str], is_first: bool) -> str:
    unit, abbreviate = measure.unit, options.get("abbr")
    shortened = (abbreviate or "out") in ("on", "unit", "in" if is_first else "out")
    if unit.multiple and shortened and abbreviate != "unit":
        raise _NoText
    if not abbreviate and (unit.kind.startswith("temperature") or options.get("disp") == "or"):
        shortened = unit.kind.startswith("temperature")
    named = unit.always_named or not shortened
    adjective = options.get("adj", options.get("sing", "off")) != "off"
    space = "-" if adjective and named else " "

    def number(digits: str) -> str:
        if is_first and "spell" in options:
            if ranges or unit.parts or not digits.isdigit() or int(digits) >= len(_NUMBER_WORDS):
                raise _NoText
            word = _NUMBER_WORDS[int(digits)]
            return word.capitalize() if options["spell"] == "In" else word
        whole, point, fraction = digits.lstrip("-").partition(".")
        return f"{'−' * digits.startswith('-')}{int(whole):,}{point}{fraction}"

    def label(digits: str, part: _Unit) -> str:
        singular = adjective or (abs(float(digits)) == 1 and not unit.multiple)
        word = (part.name if singular else part.plural) if named else part.symbol
        if "sp" in options:
            word = _US_SPELLING.sub(lambda found: _IN_THE_US[found[0]], word)
        word = f"{unit.multiple} {word}" if unit.multiple else word
        return word if word.startswith("/") else space + word.replace(" ", space)

    bare = options.get("disp", "").endswith(("number", "number only"))
    if (unit.parts or unit.multiple) and (bare or {"x", "×"} & set(ranges)):
        raise _NoText
    text = ""
    for index, numbers in enumerate(measure.numbers):
        if index:
            join = _RANGES[ranges[index - 1]][not is_first]
            join = " by " if join == " × " and named else " – " if join == "–" and numbers[0][0] == "-" else join
            hyphens = space == "-" or (adjective and abbreviate == "on" and ranges[index - 1] in ("to", "and", "or"))
            text += join.replace(" ", "-") if hyphens else join
        if unit.parts:
            parts = zip(numbers, unit.parts[-len(numbers) :], strict=True)
            text += space.join(number(digits) + label(digits, part) for digits, part in parts)
        else:
            labelled = index == len(ranges) or (not named and bool({"x", "×"} & set(ranges)))
            text += number(numbers[0]) + (label(numbers[0], unit) if labelled and not bare else "")
    return text
