"""`export`: shards as the shared task's JSON, JSON Lines or CSV, whole or split by article."""

import csv
import json
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from acrowiki.dictionary.write import write_dictionary
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath, read_text, writing
from acrowiki.io.outputs.overwriting import check_same_kind, check_writable, has_fields
from acrowiki.io.spreadsheets import BYTE_ORDER_MARK, as_text
from acrowiki.monitor import Monitor
from acrowiki.shards.folder import read_manifest
from acrowiki.shards.names import SHARDS
from acrowiki.shards.rows import article_of, read_dictionaries, read_rows
from acrowiki.shards.schema import EXAMPLES
from acrowiki.shards.split import choose_held

_SUFFIXES = {"sdu": ".json", "jsonl": ".jsonl", "csv": ".csv"}
_DICTIONARY = "diction.json"
_Rows = Iterable[dict[str, Any]]
_Candidates = Mapping[str, Sequence[str]]
_as_json = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Export:
    rows: Mapping[Path, int]
    """For each file of examples."""
    dictionaries: tuple[Path, ...]


def export(
    folder: StrPath,
    *,
    to: str,
    out: StrPath,
    split: float | None = None,
    force: bool = False,
    monitor: Monitor | None = None,
) -> Export:
    """The arguments are the options of `acrowiki export`. docs/shards.md says which files are written."""
    folder, target = Path(folder).expanduser(), Path(out).expanduser()
    if to not in _SUFFIXES:
        raise AcrowikiError(f"--to is {to!r}. Choose among: {', '.join(_SUFFIXES)}.")
    if target.suffix.lower() in {*_SUFFIXES.values(), ".xlsx"} - {_SUFFIXES[to], ".json" * (to == "jsonl")}:
        raise AcrowikiError(f"{target}: --to {to} writes {_SUFFIXES[to]} files. Change --to, or that ending.")
    if split is not None and not 0 < split < 1:
        raise AcrowikiError(f"--split is {split}, but it is the share of dev, between 0 and 1. Try 0.1.")
    manifest, dictionaries = read_manifest(folder), read_dictionaries(folder)
    if not manifest["counts"]["rows"]:
        raise AcrowikiError(f"{folder}: it has no rows to export. Run weak-data on a larger source.")
    if target.resolve().is_relative_to((folder / SHARDS).resolve()):
        raise AcrowikiError(f"{target}: this is among the shards themselves. Choose another --out.")
    held = set() if split is None else _dev_articles(folder, split)
    # The task's format has one dictionary to a folder.
    names = list(dictionaries) if to == "sdu" and len(dictionaries) > 1 else [None]
    is_file = to != "sdu" and not str(out).endswith(("/", os.sep))
    files = {
        (name, part): _path(target, _SUFFIXES[to], name, part, split is not None, is_file)
        for name in names
        for part in ("train", "dev")[: 1 + bool(held)]
    }
    beside = {files[name, "train"].with_name(_DICTIONARY): name for name in names if to == "sdu"}
    check_writable([*files.values(), *beside], folder.glob("*"))
    if clash := beside.keys() & files.values():
        raise AcrowikiError(f"{clash.pop()}: the dictionary takes this name. Give --out another, such as train.json.")
    entries = {path: dictionaries[name or next(iter(dictionaries))].candidates for path, name in beside.items()}
    if not force:
        _refuse_other_files(files.values(), entries, to)
    counts = Counter(dict.fromkeys(files.values(), 0))

    def rows(name: str | None, part: str) -> Iterator[dict[str, Any]]:
        for row in read_rows(folder):
            if name in (None, row["dictionary"]) and (article_of(row) in held) == (part == "dev"):
                counts[files[name, part]] += 1
                yield row

    for key, path in files.items():
        {"sdu": _write_sdu, "jsonl": _write_json_lines, "csv": _write_csv}[to](rows(*key), path)
    for path, candidates in entries.items():
        write_dictionary(path, ((acronym, form) for acronym, forms in candidates.items() for form in forms))
    monitor = monitor or Monitor()
    for path in files.values() if split is None else ():
        if path.stem == "train" and (old := path.with_stem("dev")).exists():
            monitor.warning(f"{old} is from an earlier export, and {path} may now hold its rows. Delete it.")
    if to == "sdu":
        monitor.notice(
            "This format holds no provenance. If the rows come from Wikipedia, credit its articles with a jsonl or "
            "csv export: the IDs are the same."
        )
    return Export(dict(counts), tuple(entries))


def _refuse_other_files(files: Collection[Path], dictionaries: Mapping[Path, _Candidates], to: str) -> None:
    """The task's own files have no `context`. A diction.json changes only along with the export that it serves."""
    fields, optional = [name for name in EXAMPLES.names if name != "context"], ["context"]
    if to == "sdu":
        fields, optional = ["sentence", "acronym", "label", "ID", "context"], ["start"]
    for path in files:
        check_same_kind(path, partial(has_fields, required=fields, optional=optional), f"an export to {to}")
    for path, candidates in dictionaries.items():
        if not any(file.exists() for file in files if file.parent == path.parent):
            check_same_kind(path, partial(_holds, candidates), "the dictionary of these rows")


def _holds(candidates: _Candidates, path: Path) -> bool:
    try:
        return bool(json.loads(read_text(path)) == json.loads(_as_json(candidates)))
    except ValueError:
        return False


def _dev_articles(folder: Path, share: float) -> set[str]:
    sizes = Counter(map(article_of, read_rows(folder, ["id"])))
    if len(sizes) < 2:
        raise AcrowikiError(
            f"{folder}: all its rows come from one article, which train and dev cannot share. Leave --split out."
        )
    return choose_held(sizes, share * sizes.total())


def _path(target: Path, suffix: str, dictionary: str | None, part: str, is_split: bool, is_file: bool) -> Path:
    """A name with the format's suffix is a file's, and any other a folder's where several files are written."""
    subfolder = "".join(letter if letter.isalnum() else "-" for letter in dictionary or "")
    if target.is_dir() or (target.suffix.lower() != suffix and (is_split or not is_file)):
        return target / subfolder / f"{part}{suffix}"
    return target.parent / subfolder / (f"{target.stem}-{part}{suffix}" if is_split else target.name)


def _write_sdu(rows: _Rows, path: Path) -> None:
    with writing(path) as file:
        file.write("[")
        for number, row in enumerate(rows):
            record = {
                "sentence": row["sentence"],
                "acronym": row["acronym"],
                "label": row["long_form"],
                "ID": row["id"],
            }
            if row["sentence"].find(row["acronym"]) != row["start"]:  # the task's rows have no position
                record["start"] = row["start"]
            record["context"] = row["context"]
            file.write(f"{',' * bool(number)}\n{_as_json(record)}")
        file.write("\n]\n")


def _write_json_lines(rows: _Rows, path: Path) -> None:
    with writing(path) as file:
        file.writelines(_as_json(row) + "\n" for row in rows)


def _write_csv(rows: _Rows, path: Path) -> None:
    with writing(path) as file:
        file.write(BYTE_ORDER_MARK)
        sheet = csv.writer(file, lineterminator="\n")
        sheet.writerow(EXAMPLES.names)
        for row in rows:
            cells = (row | {"candidates": _as_json(row["candidates"])}).values()
            sheet.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)
