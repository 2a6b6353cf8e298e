"""`evaluate --errors`: the wrong rows as a table, and the acronyms that have most of them."""

import csv
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from acrowiki.acronyms.twins import are_twins
from acrowiki.datasets.records import Record
from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.metrics import LabelPair
from acrowiki.io.files import write_json, write_text, writing
from acrowiki.io.outputs.overwriting import check_same_kind, check_writable, has_fields
from acrowiki.io.spreadsheets import BYTE_ORDER_MARK, as_text

_WORST_NAMED = 10
_COLUMNS = ["file", "id", "acronym", "sentence", "label", "answer", "twins"]
_Mistakes = list[dict[str, object]]


@dataclass(frozen=True)
class ScoredRow:
    """One row of a gold file, with its answer."""

    file: str
    record: Record
    answer: LabelPair
    was_seen: bool | None
    """Whether its acronym had a training example. None without a model."""

    @property
    def is_wrong(self) -> bool:
        return self.answer.gold != self.answer.predicted

    def text_if_given(self, field: str) -> str | None:
        """A gold file needs only IDs and labels."""
        return self.record.text(field) if field in self.record.fields else None


@dataclass(frozen=True)
class WorstAcronym:
    """An acronym of one gold file that was often answered wrongly."""

    file: str
    acronym: str
    rows: int
    wrong: int
    label: str
    answer: str
    """With `label`, its most common mistake."""


def _write_csv(path: Path, mistakes: _Mistakes) -> None:
    with writing(path) as file:
        file.write(BYTE_ORDER_MARK)
        sheet = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
        sheet.writerow(_COLUMNS)
        for mistake in mistakes:
            sheet.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in mistake.values())


def _write_json_lines(path: Path, mistakes: _Mistakes) -> None:
    write_text(path, "".join(json.dumps(mistake, ensure_ascii=False) + "\n" for mistake in mistakes))


def _write_parquet(path: Path, mistakes: _Mistakes) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    types = dict.fromkeys(_COLUMNS, pa.string()) | {"twins": pa.bool_()}
    with writing(path) as file:
        pq.write_table(pa.Table.from_pylist(mistakes, pa.schema(types)), file.buffer)


_WRITERS: dict[str, Callable[[Path, _Mistakes], None]] = {
    ".csv": _write_csv,
    ".json": write_json,
    ".jsonl": _write_json_lines,
    ".parquet": _write_parquet,
}


def check_errors_target(path: Path, inputs: Iterable[Path], force: bool) -> None:
    check_writable([path], inputs, "--errors")
    if path.suffix.lower() not in _WRITERS:
        raise AcrowikiError(f"{path}: its name gives no format. Give --errors one that ends in {', '.join(_WRITERS)}.")
    if not force:
        check_same_kind(path, partial(has_fields, required=_COLUMNS), "a table of wrong rows", "--errors")


def write_mistakes(path: Path, rows: Sequence[ScoredRow]) -> None:
    mistakes: _Mistakes = []
    for row in rows:
        if row.is_wrong:
            texts = row.text_if_given("acronym"), row.text_if_given("sentence")
            labels = row.answer.gold, row.answer.predicted
            cells = row.file, str(row.record.id), *texts, *labels, are_twins(*labels)
            mistakes.append(dict(zip(_COLUMNS, cells, strict=True)))
    _WRITERS[path.suffix.lower()](path, mistakes)


def worst_acronyms(rows: Sequence[ScoredRow]) -> tuple[WorstAcronym, ...]:
    """Those with the most wrong rows. Of two with as many, the one with fewer right rows comes first."""
    groups: dict[tuple[str, str], list[ScoredRow]] = defaultdict(list)
    for row in rows:
        if acronym := row.text_if_given("acronym"):
            groups[row.file, acronym].append(row)
    found = []
    for (file, acronym), group in groups.items():
        mistakes = Counter(row.answer for row in group if row.is_wrong)
        if mistakes:
            usual, _ = mistakes.most_common(1)[0]
            found.append(WorstAcronym(file, acronym, len(group), mistakes.total(), usual.gold, usual.predicted))
    found.sort(key=lambda entry: (-entry.wrong, entry.rows))
    return tuple(found[:_WORST_NAMED])
