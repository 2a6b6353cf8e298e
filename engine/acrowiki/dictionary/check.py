"""`check_dictionary`: what will hurt in a dictionary, row by row, and a cleaned copy."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from acrowiki.acronyms.glossary_text import remark_cuts
from acrowiki.acronyms.ordinary_words import is_ordinary
from acrowiki.acronyms.spelling import spells
from acrowiki.acronyms.twin_index import group_twins
from acrowiki.acronyms.twins import differ_by_a_typo
from acrowiki.dictionary.choose import locate_dictionary
from acrowiki.dictionary.faults import Judge, fits
from acrowiki.dictionary.formats.entry import DictionaryEntry, within_file
from acrowiki.dictionary.mends import alternatives, tidy, without_remark, without_strays
from acrowiki.dictionary.read import flaw_of, read_entries
from acrowiki.dictionary.write import DictionaryOutput
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath
from acrowiki.languages.folding import fold, without_accents
from acrowiki.monitor import Monitor

_BROKEN_WORD = re.compile(r"(?<=[^\W\d_])- (?=[^\W\d_])")
_WORD_GAP = re.compile(r"(?<=[^\W\d_])(?:[ ,-]|\. )+(?=[^\W\d_])")
_NEIGHBOURS = 5
"""The rows on each side in which another wording of a name is looked for."""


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
    entry: DictionaryEntry
    long_form: str
    """As the cleaned copy has it; empty if that leaves it out."""
    findings: list[Finding] = field(default_factory=list)
    is_cut_out: bool = False
    """Of a cell that holds several long forms."""

    @property
    def is_mended(self) -> bool:
        return self.is_cut_out or bool(self.findings)

    def mend(self, kind: str, message: str, long_form: str) -> None:
        self.findings.append(Finding(*self.entry[:3], kind, message, is_fixable=True))
        self.long_form = long_form

    def doubt(self, kind: str, message: str) -> None:
        self.findings.append(Finding(*self.entry[:3], kind, message, is_fixable=False))


def check_dictionary(
    dictionary: StrPath, *, fix: StrPath | None = None, force: bool = False, monitor: Monitor | None = None
) -> DictionaryCheck:
    """`dictionary` is what DICT takes, and `fix` a file for the cleaned copy. Only an unusable file is an error."""
    paths = [path for _, path in locate_dictionary(dictionary, None)]
    if fix is not None and paths[1:]:
        raise AcrowikiError(f"{dictionary} names {len(paths)} files, and --fix cleans one. Write, say, sdu22/french.")
    output = None
    if fix is not None:
        output = DictionaryOutput(Path(fix).expanduser(), paths, "dictionary check", "--fix", force)
    rows = [row for path in paths for row in _judged(read_entries(path, monitor or Monitor()))]
    cleaned: dict[str, list[str]] = {}
    for row in rows:
        if row.long_form:
            cleaned.setdefault(tidy(row.entry.acronym), []).append(row.long_form)
    if not cleaned:
        raise AcrowikiError(
            f"{rows[0].entry.place}: neither this long form nor any other can be found in a text, since each has "
            "no letter or is its own acronym. Write the long forms out."
        )
    if output:
        output.write((acronym, form) for acronym, forms in cleaned.items() for form in forms)
    findings = [finding for row in rows for finding in row.findings]
    return DictionaryCheck(sum(not row.is_cut_out for row in rows), findings, sum(map(len, cleaned.values())))


def _judged(entries: Sequence[DictionaryEntry]) -> list[_Row]:
    judge = Judge([entry.long_form for entry in entries])
    positions: dict[str, list[int]] = {}
    for position, entry in enumerate(entries):
        positions.setdefault(tidy(entry.acronym), []).append(position)
    rows: dict[int, list[_Row]] = {}
    for acronym, own in positions.items():
        siblings = {fold(entries[position].long_form) for position in own}
        for position in own:
            rows[position] = _mended(entries[position], acronym, siblings)
        group = [row for position in own for row in rows[position] if row.long_form]
        for twins in group_twins([row.long_form for row in group]):
            if len(twins) > 1:
                _merge([group[position] for position in twins], judge)
        kept = [row for row in group if row.long_form]
        if kept and is_ordinary(acronym, [row.long_form for row in kept]):
            kept[0].doubt("everyday acronym", f"{acronym!r} will be found in ordinary text, where it is no acronym.")
        for position, row in enumerate(kept):
            near = kept[max(position - _NEIGHBOURS, 0) : position + _NEIGHBOURS + 1]
            _question(row, acronym, siblings, [other.long_form for other in near if other is not row], judge)
    return [row for position in sorted(rows) for row in rows[position]]


def _mended(entry: DictionaryEntry, acronym: str, siblings: Container[str]) -> list[_Row]:
    """The row, without the faults that are certain; and any that are cut out of it."""
    row = _Row(entry, entry.long_form)
    if not acronym or not entry.long_form:
        row.mend("sloppy row" if entry.flaw else "incomplete", flaw_of(entry._replace(acronym=acronym)), "")
        return [row]
    if entry.flaw:
        row.mend("sloppy row", entry.flaw, entry.long_form)
    form = without_strays(entry.long_form, acronym, siblings)
    if fold(form) == fold(acronym) or not any(map(str.isalnum, form)):
        row.mend("never matched", "It has no letter, or is its own acronym.", "")
        return [row]
    if form != entry.long_form or acronym != entry.acronym:
        row.mend("stray characters", f"Without them it is {acronym if form == entry.long_form else form!r}.", form)
    if parts := alternatives(form, acronym):
        row.mend("run together", f"Each needs a row of its own: {', '.join(map(repr, parts))}.", parts[0])
    elif (name := without_remark(form, acronym)) != form:
        row.mend("remark", f"Without it, it is {name!r}.", name)
    return [row, *(_Row(entry, part, is_cut_out=True) for part in parts[1:])]


def _question(row: _Row, acronym: str, siblings: Container[str], neighbours: Sequence[str], judge: Judge) -> None:
    """Note the likeliest fault of those that only the user can judge."""
    form = row.long_form
    if not any(map(str.isalpha, form)):
        row.doubt("never matched", "It has no letter.")
    elif judge.is_everyday(form):
        row.doubt("everyday word", "It will match in most texts, and teach little of the acronym.")
    elif re.search("[?\ufffd]", form) or form.count("(") != form.count(")") or form.count("[") != form.count("]"):
        row.doubt("stray characters", "It has a question mark, a lost letter or an unpaired bracket.")
    elif any(remark_cuts(form)) and not spells(acronym, form):
        row.doubt("remark", "It seems to hold a remark, with which it will match no text. Where does the name end?")
    elif parts := judge.own_parts(form, acronym, siblings):
        row.doubt("run together", f"Should it be {' and '.join(map(repr, parts))}?")
    elif whole := judge.whole_word(form):
        row.doubt("typo", f"Is its last letter missing, as in {whole!r}?")
    elif not fits(form, acronym, neighbours):
        row.doubt("letters", f"It does not spell {acronym}. Is it on the wrong row, cut, or a translation?")


def _merge(twins: Sequence[_Row], judge: Judge) -> None:
    """Of twins with the same words, the best written stays. Which of the others is right, only the user knows."""
    by_wording: dict[str, list[_Row]] = {}
    for row in twins:
        by_wording.setdefault(_wording(row.long_form), []).append(row)
    for alike in by_wording.values():
        best = min(alike, key=_roughness)
        for row in alike:
            if row is not best:
                _leave_out(row, best)
    for wording, alike in by_wording.items():
        singular = next((row for row in by_wording.get(wording.removesuffix("s"), ()) if row.long_form), None)
        # A common noun's plural adds nothing. Of a name, as of "United States", the plural may be the right form.
        if wording.endswith("s") and singular and singular.long_form.islower():
            _leave_out(next(row for row in alike if row.long_form), singular)
    best, *others = kept = [row for row in twins if row.long_form]
    for row in others:
        if _flaws(row, best, judge) < _flaws(best, row, judge):
            best = row
    for row in kept:
        if row is best:
            continue
        own = row.long_form
        other = f"{best.long_form!r} ({within_file(best.entry.place)})"
        if differ_by_a_typo(own, best.long_form):
            row.doubt("typo", f"It is one letter from {other}. Is either misspelt?")
        else:
            row.doubt("twin", f"Is it another spelling of {other}, or another meaning?")


def _leave_out(row: _Row, kept: _Row) -> None:
    where = within_file(kept.entry.place)
    if row.long_form != kept.long_form:
        row.mend("twin", f"It is another spelling of {kept.long_form!r} ({where}).", "")
    elif not row.is_mended:
        row.mend("duplicate", f"It repeats {where}.", "")
    row.long_form = ""


def _wording(long_form: str) -> str:
    """The same where only case, accents, or the hyphens and commas between words differ."""
    return _WORD_GAP.sub(" ", _BROKEN_WORD.sub("", without_accents(fold(long_form))))


def _roughness(row: _Row) -> tuple[int, bool, bool, bool]:
    """Signs of a scan or a heading: words broken at a line's end, capitals throughout, and no accents."""
    form = row.long_form
    return len(_BROKEN_WORD.findall(form)), form.isupper(), form == without_accents(form), row.is_mended


def _flaws(row: _Row, twin: _Row, judge: Judge) -> tuple[tuple[int, ...], bool]:
    """Beside its twin, the gravest first."""
    own = row.long_form
    other = twin.long_form
    oddity = judge.oddity(own, other) if differ_by_a_typo(own, other) else ()
    return oddity, judge.is_unusual(own, other)
