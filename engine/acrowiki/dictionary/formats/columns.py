"""Which columns of a table hold the acronym and the long form: by their headings, and by what spells what."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from acrowiki.acronyms.glossary_text import evidence
from acrowiki.languages.folding import fold, without_accents

# Headings, as `heading_key` spells them. Where a table has several that spell equally well, the earliest here wins.
SURE_ACRONYM_HEADINGS = (
    "acronym acronyme acronimo akronym sigle sigla abbreviation abreviation abreviatura abkurzung initialism "
    "shortform formecourte shortname abbrev abbr abbrv short sf"
).split()
ACRONYM_HEADINGS = [*SURE_ACRONYM_HEADINGS, "term"]
LONG_FORM_HEADINGS = (
    "longform formelongue formalarga langform expansion expanded fullform fullname fullterm longname standfor "
    "spelledout full long lf formedeveloppee developpement nomcomplet nombrecompleto meaning signification "
    "significado bedeutung sen libelle term terme termino definition definicion explanation description descripcion"
).split()
_KNOWN = frozenset(ACRONYM_HEADINGS + LONG_FORM_HEADINGS)
_LABELS = _KNOWN.union(
    "id by key value name title text label slug url link note comment remark example source context category tag topic "
    "group section letter item entrie glossary data meta metadata version date updated author licence license "
    "language lang".split()
)
_SAMPLE = 200
_MOST_COLUMNS = 30
_ENOUGH = 0.25
"""The mean evidence, over the rows, at which a column with no known heading is taken for the long forms."""

Cells = Sequence[str]


class Columns(NamedTuple):
    """Which columns of a table are read, counted from 0."""

    acronym: int
    long_forms: list[int]
    """Several where they share a heading, as "Long form 1" and "Long form 2" do."""
    spares: list[int]
    """The others whose headings could name the long form."""
    is_by_spelling: bool
    """Whether the headings alone left a choice."""
    frequency: int | None = None
    """The one that is headed `count`."""

    def notice(self, place: object, headings: Cells) -> str:
        acronym = _name(headings, self.acronym)
        long_form = _name(headings, self.long_forms[0])
        return f"{place}: the long forms are taken from {long_form}, which best spells the acronyms in {acronym}."


@lru_cache(maxsize=1 << 10)
def heading_key(cell: str) -> str:
    """Of a heading such as "Acronym/Short form", the first part that is known."""
    text = without_accents(fold(re.sub(r"\(.*\)", "", cell)))
    parts = [text, *re.split(r"[/&]| (?:or|and|ou|o) ", text)]
    keys = ["".join(word.removesuffix("s") for word in re.findall(r"[a-z]+", part)) for part in parts]
    return next((key for key in keys if key in _KNOWN), keys[0])


def is_label(name: str) -> bool:
    """Whether it is a usual name for a column or a field, whatever that holds."""
    return heading_key(name) in _LABELS


def named_acronym_column(headings: Cells) -> int | None:
    keys = list(map(heading_key, headings))
    return next((keys.index(name) for name in ACRONYM_HEADINGS if name in keys), None)


def named_long_form_columns(headings: Cells, acronym: int | None) -> list[int]:
    """The likeliest first."""
    keys = list(map(heading_key, headings))
    named = [column for column, key in enumerate(keys) if key in LONG_FORM_HEADINGS and column != acronym]
    return sorted(named, key=lambda column: LONG_FORM_HEADINGS.index(keys[column]))


def choose_columns(headings: Cells, rows: Sequence[Cells]) -> Columns | None:
    """`headings` may be empty or unknown. None if neither they nor the spelling tell."""
    sample = rows[:: len(rows) // _SAMPLE + 1]
    width = max(map(len, [headings, *sample]))
    filled = [column for column in range(width) if any(_cell(row, column) for row in sample)]
    acronym = named_acronym_column(headings)
    named = named_long_form_columns(headings, acronym)
    pairs = list(permutations(filled[:_MOST_COLUMNS], 2))
    if acronym is not None and heading_key(headings[acronym]) != "term":
        pairs = [(acronym, column) for column in filled if column != acronym]
    if acronym is not None and named and len(pairs) < 2:
        return _columns(headings, acronym, named[0], is_by_spelling=False)

    scores = {pair: _score(sample, *pair) for pair in pairs}
    ranks = {column: rank for rank, column in enumerate(named)}
    pairs.sort(key=lambda pair: (pair[0] != acronym, ranks.get(pair[1], width)))
    top = max(scores.values(), default=0.0)
    best = next((pair for pair in pairs if scores[pair] >= 0.95 * top), None)
    if acronym is not None and named:
        by_name = acronym, named[0]
        if best is None or top < scores.get(by_name, 0.0) + 0.1:
            return _columns(headings, *by_name, is_by_spelling=top > 0 and len(named) > 1)
        if top >= _ENOUGH or (best[0] == acronym and best[1] in named):
            return _columns(headings, *best, is_by_spelling=True)
        return _columns(headings, *by_name, is_by_spelling=False)
    if best and top >= _ENOUGH:
        return _columns(headings, *best, is_by_spelling=len(filled) > 2)
    others = [column for column, heading in enumerate(headings) if heading and column != acronym]
    if acronym is not None and len(others) == 1:
        return _columns(headings, acronym, others[0], is_by_spelling=False)
    return None


def _columns(headings: Cells, acronym: int, long_form: int, is_by_spelling: bool) -> Columns:
    named = named_long_form_columns(headings, acronym)
    long_forms = [long_form]
    if long_form in named:
        long_forms = [column for column in named if heading_key(headings[column]) == heading_key(headings[long_form])]
    spares = [column for column in named if column not in long_forms]
    counts = (column for column, heading in enumerate(headings) if fold(heading).strip() in ("count", "counts"))
    return Columns(acronym, long_forms, spares, is_by_spelling and len(long_forms) == 1, next(counts, None))


def _score(rows: Sequence[Cells], acronym: int, long_form: int) -> float:
    """An acronym in lower case counts for less, since it may be the key of one that stands in another column."""
    pairs = [(_cell(row, acronym), _cell(row, long_form)) for row in rows if _cell(row, acronym)]
    total = sum(evidence(short, text) * (0.8 if short.islower() else 1.0) for short, text in pairs)
    return total / max(len(pairs), len(rows) / 2)


def _cell(row: Cells, column: int) -> str:
    return row[column] if column < len(row) else ""


def _name(headings: Cells, column: int) -> str:
    heading = _cell(headings, column)
    return repr(heading) if heading else f"column {column + 1}"
