"""The rows that pseudo-labels are given to. Their own labels are never read, and none comes from dev."""

import re
from collections.abc import Sequence
from pathlib import Path

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.example import Example
from acrowiki.datasets.read import read_questions
from acrowiki.datasets.records import locate, read_records
from acrowiki.dictionary.catalogue import is_published_dev
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath
from acrowiki.monitor import Monitor

_DEV = re.compile(r"(?:.*[\W_])?(?:dev|valid|validation)(?:[\W_].*)?", re.IGNORECASE)


def locate_unlabeled(unlabeled: Sequence[StrPath], labeled: Sequence[StrPath]) -> list[Path]:
    """Those that were named; else the test.json beside each labelled file, as the shared task lays them out."""
    if unlabeled:
        return [path for choice in unlabeled for path in locate(choice)]
    beside = (path.with_name("test.json") for choice in labeled for path in locate(choice) if path.is_file())
    return list(dict.fromkeys(filter(Path.is_file, beside)))


def read_unlabeled(
    path: Path, known: Sequence[Example], dictionary_set: DictionarySet, monitor: Monitor
) -> list[Example]:
    """Without the sentences of the `known` rows, or of a dev.json beside the file."""
    if _DEV.fullmatch(path.stem) or (path.is_file() and is_published_dev(path)):
        raise AcrowikiError(
            f"{path}: this is a dev set, and pseudo-labels from it would flatter its scores. Give --unlabeled "
            "other sentences."
        )
    barred = {example.sentence for example in known}
    if (dev := path.resolve().parent / "dev.json").is_file():
        barred.update(record.text("sentence") for record in read_records(dev))
    return [
        row
        for row in read_questions(path, dictionary_set, [], monitor)
        if row.sentence not in barred and row.candidates[1:]
    ]
