"""`evaluate`: files of predictions against their gold files."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from acrowiki.datasets.dictionary_set import DictionarySet, dictionaries_beside, holds, spelling_in
from acrowiki.datasets.records import Record, locate_one, read_records, require_unique_ids
from acrowiki.datasets.trained_on import TrainedOn, locate_model, read_trained_on
from acrowiki.dictionary.read import Dictionary
from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.metrics import LabelPair, Scores, score
from acrowiki.evaluation.mistakes import ScoredRow, WorstAcronym, check_errors_target, worst_acronyms, write_mistakes
from acrowiki.io.files import StrPath
from acrowiki.monitor import Monitor


@dataclass(frozen=True)
class Evaluation(Scores):
    """The scores of all pairs of files pooled, or of one."""

    seen: Scores | None = None
    """Of the rows whose acronym had a training example. None without a model, or with no such row."""
    unseen: Scores | None = None
    files: tuple["Evaluation", ...] = ()
    """One for each pair, in order."""
    gold: str | None = None
    predictions: str | None = None
    worst_acronyms: tuple[WorstAcronym, ...] = ()
    """Those with the most wrong rows, of all pairs. Empty unless `errors` was given."""


def evaluate(
    pairs: Sequence[tuple[StrPath, StrPath]],
    *,
    model: StrPath | None = None,
    errors: StrPath | None = None,
    force: bool = False,
    monitor: Monitor | None = None,
) -> Evaluation:
    """Score each (gold, predictions) pair, and all pooled. `model` tells which acronyms were seen in training.

    `errors` is a file for the wrong rows: .csv, .json, .jsonl or .parquet.
    """
    if not pairs:
        raise AcrowikiError("There is nothing to evaluate. Give a gold file and its predictions.")
    if any(isinstance(pair, str | os.PathLike) or len(pair) != 2 for pair in pairs):
        raise AcrowikiError("evaluate takes a list of pairs, even for one: [(gold, predictions)].")
    monitor = monitor or Monitor()
    if errors is not None:
        check_errors_target(Path(errors).expanduser(), _input_files(pairs, model), force)
    trained_on = None if model is None else read_trained_on(locate_model(model, monitor))
    dictionary_set = DictionarySet(trained_on.dictionaries if trained_on else ())
    files = []
    pooled = []
    for gold, predictions in pairs:
        rows = _score_rows(gold, predictions, dictionary_set, trained_on, monitor)
        files.append(replace(_evaluation(rows), gold=str(gold), predictions=str(predictions)))
        pooled += rows
    result = replace(_evaluation(pooled), files=tuple(files))
    if errors is None:
        return result
    result = replace(result, worst_acronyms=worst_acronyms(pooled))
    write_mistakes(Path(errors).expanduser(), pooled)
    return result


def _input_files(pairs: Sequence[tuple[StrPath, StrPath]], model: StrPath | None) -> Iterator[Path]:
    named = [] if model is None else [Path(model).expanduser()]
    for gold, predictions in pairs:
        path = locate_one(gold)
        named += [path, *dictionaries_beside(path), Path(predictions).expanduser()]
    for path in named:
        yield path
        yield from path.rglob("*")


def _score_rows(
    gold: StrPath, predictions: StrPath, dictionary_set: DictionarySet, trained_on: TrainedOn | None, monitor: Monitor
) -> list[ScoredRow]:
    path = locate_one(gold)
    records = read_records(path)
    predicted = _predicted_labels(path, records, Path(predictions).expanduser())
    dictionaries = _dictionaries(path, records, dictionary_set, monitor)
    rows = []
    not_candidates = 0
    for record, label, dictionary in zip(records, predicted, dictionaries, strict=True):
        candidates = _candidates(record, dictionary)
        if candidates and label not in candidates:
            not_candidates += 1
        name = dictionary.name if dictionary else str(record.fields.get("dictionary", ""))
        right = spelling_in(candidates, record.text("label")) or record.text("label")
        was_seen = _was_seen(record, dictionary, trained_on) if trained_on else None
        rows.append(ScoredRow(str(gold), record, LabelPair(name, right, label), was_seen))
    if not_candidates:
        monitor.warning(
            f"{predictions}: {not_candidates:,} of its labels are not candidates of their acronym, letter for letter "
            "and space for space, and so count as wrong."
        )
    return rows


def _candidates(record: Record, dictionary: Dictionary | None) -> tuple[str, ...]:
    """Empty where they are not known."""
    if dictionary and (listed := dictionary.candidates.get(str(record.fields.get("acronym")))):
        return listed
    if "candidates" in record.fields:
        return record.candidates()
    return ()


def _evaluation(rows: Sequence[ScoredRow]) -> Evaluation:
    seen = [row.answer for row in rows if row.was_seen is True]
    unseen = [row.answer for row in rows if row.was_seen is False]
    return Evaluation(
        **vars(score([row.answer for row in rows])),
        seen=score(seen) if seen else None,
        unseen=score(unseen) if unseen else None,
    )


def _predicted_labels(gold: Path, records: Sequence[Record], path: Path) -> list[str]:
    """One for each gold row."""
    if not any("label" in record.fields for record in records):
        raise AcrowikiError(f"{gold}: no row has a label, so nothing can be scored. Give a labelled file as GOLD.")
    predictions = read_records(path)
    require_unique_ids(records)
    require_unique_ids(predictions)
    if any("id" in record.fields for record in records):
        for row in predictions:
            if "id" not in row.fields:
                raise AcrowikiError(f"{row.place}: the prediction has no ID. Give each the ID of its row in {gold}.")
    column = "prediction" if any("prediction" in row.fields for row in predictions) else "label"
    labels = {str(row.id): row.text(column) for row in predictions}
    wanted = [str(record.id) for record in records]
    if missing := [key for key in wanted if key not in labels]:
        raise _mismatch(path, missing, f"of {gold} have no prediction")
    if extra := sorted(labels.keys() - set(wanted)):
        raise _mismatch(path, extra, f"are not in {gold}")
    return [labels[key] for key in wanted]


def _mismatch(path: Path, ids: Sequence[str], cause: str) -> AcrowikiError:
    shown = ", ".join(ids[:5])
    if len(ids) > 5:
        shown += ", ..."
    return AcrowikiError(
        f"{path}: {len(ids):,} IDs {cause}: {shown}. Check that the two files belong together, or predict again."
    )


def _dictionaries(
    path: Path, records: Sequence[Record], dictionary_set: DictionarySet, monitor: Monitor
) -> list[Dictionary | None]:
    """The dictionary of each row, where that can be known. Categories share acronyms and long forms."""
    if path.is_dir():
        carried = dictionary_set.add_carried(path)
        return [carried[record.text("dictionary")] for record in records]
    beside = dictionary_set.beside(path, monitor)
    return [beside or dictionary_set.dictionaries.get(str(record.fields.get("dictionary"))) for record in records]


def _was_seen(record: Record, dictionary: Dictionary | None, trained_on: TrainedOn) -> bool:
    acronym = record.text("acronym")
    if dictionary and dictionary.name in trained_on.seen:
        return acronym in trained_on.seen[dictionary.name]
    # The model does not carry this dictionary, or the file names none. A meaning in common then identifies it.
    return any(acronym in trained_on.seen[own.name] and holds(own, record, True) for own in trained_on.dictionaries)
