"""`check_dictionary`: what will hurt in a dictionary, row by row, and a cleaned copy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from acrowiki.dictionary.choose import locate_dictionary
from acrowiki.dictionary.faults import Judge, roughness, tidy, without_strays
from acrowiki.dictionary.folding import fold
from acrowiki.dictionary.read import Listing, read_listings
from acrowiki.dictionary.twins import are_twins, differ_by_a_typo
from acrowiki.dictionary.write import check_dictionary_target, write_dictionary
from acrowiki.errors import AcrowikiError
from acrowiki.files import StrPath
from acrowiki.monitor import Monitor


@dataclass(frozen=True)
class Finding:
    """docs/dictionaries.md lists the kinds."""

    place: str
    acronym: str
    long_form: str
    kind: str
    message: str
    is_fixable: bool


@dataclass(frozen=True)
class DictionaryCheck:
    rows: int
    findings: Sequence[Finding]
    """In the file's order."""
    cleaned_rows: int


@dataclass
class _Row:
    listing: Listing
    long_form: str | None
    """As the cleaned copy has it; None if that leaves it out."""
    findings: list[Finding]
    is_cut_out: bool = False
    """Of a cell that holds several long forms."""

    @property
    def is_mended(self) -> bool:
        return self.is_cut_out or bool(self.findings)

    def note(self, kind: str, message: str, long_form: str | None) -> None:
        self.findings.append(Finding(*self.listing, kind, message, is_fixable=True))
        self.long_form = long_form

    def doubt(self, kind: str, message: str) -> None:
        self.findings.append(Finding(*self.listing, kind, message, is_fixable=False))


def check_dictionary(
    dictionary: StrPath, *, fix: StrPath | None = None, monitor: Monitor | None = None
) -> DictionaryCheck:
    """`dictionary` is what DICT takes, and `fix` a file for the cleaned copy. Only an unusable file is an error."""
    paths = [path for _, path in locate_dictionary(dictionary, None)]
    target = None if fix is None else Path(fix).expanduser()
    if target and paths[1:]:
        raise AcrowikiError(f"{dictionary} names {len(paths)} files, and --fix cleans one. Write, say, sdu22/french.")
    if target:
        check_dictionary_target(target, paths, "--fix")
    rows = [row for path in paths for row in _judged(read_listings(path, monitor or Monitor(), bool(target)))]
    cleaned: dict[str, list[str]] = {}
    for row in rows:
        if row.long_form:
            cleaned.setdefault(tidy(row.listing.acronym), []).append(row.long_form)
    if not cleaned:
        raise AcrowikiError(
            f"{rows[0].listing.place}: neither this long form nor any other can be found in a text, since each has "
            "no letter or is its own acronym. Write the long forms out."
        )
    if target:
        write_dictionary(target, ((acronym, form) for acronym, forms in cleaned.items() for form in forms))
    findings = [finding for row in rows for finding in row.findings]
    return DictionaryCheck(sum(not row.is_cut_out for row in rows), findings, sum(map(len, cleaned.values())))


def _judged(listings: Sequence[Listing]) -> list[_Row]:
    judge, places = Judge([each.long_form for each in listings]), dict[str, list[int]]()
    for place, listing in enumerate(listings):
        places.setdefault(tidy(listing.acronym), []).append(place)
    rows: dict[int, list[_Row]] = {}
    for acronym, own in places.items():
        for place in own:
            rows[place] = _mended(listings[place], acronym, [listings[n].long_form for n in own if n != place], judge)
        group = [row for place in own for row in rows[place]]
        _merge([row for row in group if row.long_form], judge)
        for row in group:
            others = [other.listing.long_form for other in group if other is not row]
            if row.long_form and judge.is_everyday(row.long_form):
                row.doubt("everyday word", "It will match in most texts, and teach little of the acronym.")
            elif row.long_form and not judge.fits(row.long_form, acronym, others):
                row.doubt("letters", f"It does not spell {acronym}. Is it on the wrong row, cut, or a translation?")
    return [row for place in sorted(rows) for row in rows[place]]


def _mended(listing: Listing, acronym: str, siblings: Sequence[str], judge: Judge) -> list[_Row]:
    """The row, with the faults that it has by itself; and any that are cut out of it."""
    row, written = _Row(listing, listing.long_form, []), listing.long_form
    form = without_strays(written, acronym, siblings)
    if not acronym or not written:
        row.note("incomplete", f"It has no {'long form' if acronym else 'acronym'}.", None)
        return [row]
    if fold(form) == fold(acronym) or not any(map(str.isalpha, form)):
        row.note("never matched", "It has no letter, or is its own acronym.", None)
        return [row]
    if form != written or acronym != row.listing.acronym:
        row.note("stray characters", f"Without them it is {acronym if form == written else form!r}.", form)
    if (parts := judge.own_parts(form, acronym, siblings))[1:]:
        row.note("run together", f"Each needs a row of its own: {', '.join(map(repr, parts))}.", parts[0])
    elif parts:
        row.note("run together", f"Only {parts[0]!r} belongs to {acronym}.", parts[0])
    elif whole := judge.whole_word(form):
        row.note("typo", f"Its last letter is missing: {whole!r}.", whole)
    return [row, *(_Row(listing, part, [], is_cut_out=True) for part in parts[1:])]


def _merge(rows: Sequence[_Row], judge: Judge) -> None:
    """Of twins, one stays: the one with the fewest flaws, then the first."""
    for twins in _groups_of_twins(rows):
        best = twins[0]
        for row in twins[1:]:
            if _flaws(row, best, judge) < _flaws(best, row, judge):
                best = row
        for row in twins:
            own, other = row.long_form or "", best.long_form or ""
            where = best.listing.place.rpartition(", ")[2]
            if row is best:
                continue
            if own == other and row.is_mended:
                row.long_form = None
            elif own == other:
                row.note("duplicate", f"It repeats {where}.", None)
            elif judge.may_both_be_right(own, other):
                row.doubt("twin", f"Is it a misspelling of {other!r} ({where}), or another meaning?")
            elif differ_by_a_typo(own, other) and judge.oddity(own, other) > judge.oddity(other, own):
                row.note("typo", f"It is one letter from {other!r} ({where}).", None)
            else:
                row.note("twin", f"It is another spelling of {other!r} ({where}).", None)


def _flaws(row: _Row, twin: _Row, judge: Judge) -> tuple[tuple[int, ...], tuple[int, bool], bool, bool]:
    """Beside its twin, the gravest first."""
    own, other = row.long_form or "", twin.long_form or ""
    oddity = judge.oddity(own, other) if differ_by_a_typo(own, other) else ()
    return oddity, roughness(own), judge.is_unusual(own, other), row.is_mended


def _groups_of_twins(rows: Sequence[_Row]) -> Iterator[list[_Row]]:
    left = list(rows)
    while left:
        group = [left.pop(0)]
        for member in group:  # which grows
            twins = [row for row in left if are_twins(member.long_form or "", row.long_form or "")]
            group += twins
            left = [row for row in left if not any(row is twin for twin in twins)]
        yield group
