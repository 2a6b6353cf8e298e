"""The rows of a labelled file or a file of predictions: JSON or JSON Lines, a sheet, or shards."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from acrowiki.datasets.tokenized import is_tokenized, with_sentence
from acrowiki.dictionary.catalogue import sdu22_categories, sdu22_file
from acrowiki.errors import AcrowikiError
from acrowiki.io.decoding import decode
from acrowiki.io.files import StrPath, parse_json, read_bytes
from acrowiki.io.spreadsheets import is_workbook, read_sheets
from acrowiki.shards.folder import checked_shards, read_manifest
from acrowiki.shards.rows import read_parquet

# Each field, and the other names that it goes by. Case, spaces and underscores are ignored.
_NAMES = {
    "id": (),
    "sentence": ("text",),
    "acronym": (),
    "label": ("longform", "expansion"),
    "prediction": (),
    "start": (),
    "candidates": (),
    "dictionary": (),
    "context": (),
}
_SPLITS = ("train", "dev", "test")
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Record:
    place: str
    """The file and row, for messages."""
    id: str | int
    """The row's number where it has no ID."""
    fields: Mapping[str, Any]
    is_tokenized: bool = False
    """Whether it is a row of GLADIS or SciAD. A benchmark's flaws are not its user's to correct."""

    def text(self, field: str) -> str:
        value = self.fields.get(field)
        if not isinstance(value, str) or not value.strip():
            cause = "is missing" if value is None or isinstance(value, str) else f"is {value!r}, not text"
            raise AcrowikiError(f"{self.place}: its {field} {cause}. Fill it in, or delete the row.")
        if _SURROGATE.search(value):
            raise AcrowikiError(f"{self.place}: its {field} holds half of a Unicode character. Type it again.")
        return value

    def candidates(self) -> tuple[str, ...]:
        listed = self.fields["candidates"]
        try:
            listed = json.loads(listed) if isinstance(listed, str) else listed
        except (ValueError, RecursionError):
            listed = None
        if not (isinstance(listed, list) and listed and all(isinstance(entry, str) for entry in listed)):
            raise AcrowikiError(f'{self.place}: its candidates are not a JSON list of text. Write: ["one", "another"]')
        return tuple(dict.fromkeys(listed))


def locate(choice: StrPath) -> list[Path]:
    """A path; or `sdu22/CATEGORY/SPLIT`, where no split means train and no category means all four."""
    family, *rest = str(choice).split("/")
    if not isinstance(choice, str) or family != "sdu22" or "." in choice or Path(choice).is_file():
        return [Path(choice).expanduser()]
    categories, split = rest[:1] or sdu22_categories(), "/".join(rest[1:]) or "train"
    if categories[0] not in sdu22_categories() or split not in _SPLITS:
        raise AcrowikiError(
            f"{choice}: SDU-22 has no such file. Write sdu22/CATEGORY/SPLIT, with a category among "
            f"{', '.join(sdu22_categories())} and a split among {', '.join(_SPLITS)}."
        )
    return [sdu22_file(category, split) for category in categories]


def locate_one(choice: StrPath) -> Path:
    first, *others = locate(choice)
    if others:
        raise AcrowikiError(f"{choice} names four files, and one is needed here. Write, say, sdu22/french/dev.")
    return first


def read_records(path: Path) -> list[Record]:
    records = []
    for number, (place, row) in enumerate(_rows(path), 1):
        if not isinstance(row, dict):
            raise AcrowikiError(f'{place}: not an object such as {{"ID": "1", "label": "..."}}. Check the file.')
        given = {_plain(name): value for name, value in row.items() if value not in (None, "")}
        if "longform" in given and isinstance(given.get("label"), int):
            raise AcrowikiError(f"{place}: this is a row of the view `pairs`. Use the view `examples`.")
        has_tokens = is_tokenized(given)
        if has_tokens:
            given = with_sentence(given, place)
        fields = {field: given[name] for field, others in _NAMES.items() for name in (*others, field) if name in given}
        identity = fields.get("id", str(number))
        if type(identity) not in (str, int) or _SURROGATE.search(str(identity)):
            raise AcrowikiError(f"{place}: its ID is {identity!r}. Give text or a whole number.")
        records.append(Record(f"{place} (ID {identity})" if "id" in fields else place, identity, fields, has_tokens))
    if all(record.is_tokenized for record in records) and len({str(record.id) for record in records}) < len(records):
        return [replace(record, id=str(number)) for number, record in enumerate(records, 1)]
    return records


def require_unique_ids(records: Sequence[Record]) -> None:
    first: dict[str, Record] = {}
    for record in records:
        if (other := first.setdefault(str(record.id), record)) is not record:
            raise AcrowikiError(f"{record.place}: this ID is repeated; see {other.place}. Give each row its own.")


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).lower()


def _rows(path: Path) -> Iterator[tuple[str, Any]]:
    if path.is_dir():
        for shard in checked_shards(path, read_manifest(path)):
            yield from _parquet_rows(shard)
        return
    content = read_bytes(path)
    if content.startswith(b"PAR1"):
        yield from _parquet_rows(path)
        return
    text = "" if is_workbook(content) else decode(content, path)
    start = text.lstrip()[:1]
    if start == "{" or (start and path.suffix.lower() == ".jsonl" and start != "["):
        yield from _json_lines(text, path)
    elif re.match(r"\s*\[\s*(?:[\[{\]\"]|$)", text) or (start and path.suffix.lower() == ".json"):
        rows = parse_json(text, path)
        if not isinstance(rows, list):
            raise AcrowikiError(f"{path}: the JSON is not a list of rows. Check that it is the file you meant.")
        yield from ((f"{path}, row {number}", row) for number, row in enumerate(rows, 1))
    else:
        yield from _sheet_rows(content, path)


def _json_lines(text: str, path: Path) -> Iterator[tuple[str, Any]]:
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        try:
            if line := line.strip().lstrip("\ufeff"):
                yield f"{path}, line {number}", json.loads(line, strict=False)
        except (ValueError, RecursionError) as error:
            raise AcrowikiError(
                f"{path}, line {number}: not valid JSON ({getattr(error, 'msg', 'too deep')}). Give one whole row on "
                "each line, or a JSON list of rows. A dictionary goes after --dictionary."
            ) from None


def _sheet_rows(content: bytes, path: Path) -> Iterator[tuple[str, Any]]:
    known = {name for field, others in _NAMES.items() for name in (field, *others)}
    sheets = read_sheets(content, path)
    tables = []
    for rows in sheets.values():
        header = next((row for row in rows[:20] if len(known & set(map(_plain, row.cells))) > 1), None)
        if header:
            tables.append((header, rows[rows.index(header) + 1 :]))
    if sheets and len(tables) != 1:
        raise AcrowikiError(
            f"{path}: several sheets hold examples. Save each as a file of its own."
            if tables
            else f"{path}: no header names the columns. Add one, such as: ID,sentence,acronym,label"
        )
    for header, rows in tables:
        for row in rows:
            if any(row.cells[len(header.cells) :]):
                raise AcrowikiError(
                    f"{row.place}: more cells than the header has. Put text that holds the separator between quotes."
                )
            if row.cells != header.cells:
                yield row.place, dict(zip(header.cells, row.cells, strict=False))


def _parquet_rows(path: Path) -> Iterator[tuple[str, Any]]:
    for number, row in enumerate(read_parquet(path), 1):
        yield f"{path}, row {number}", row
