"""`predict`: a model's long form for each row of a file."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from acrowiki.datasets.dictionary_set import DictionarySet, dictionaries_beside
from acrowiki.datasets.example import Example
from acrowiki.datasets.read import read_labelled, read_questions, read_shards
from acrowiki.datasets.records import locate, locate_one
from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.confidence import best_candidate
from acrowiki.evaluation.rules import FREQUENT, Baseline, choose_rule, is_rule
from acrowiki.io.files import StrPath, as_list, write_json
from acrowiki.io.outputs.overwriting import check_same_kind, check_writable, has_fields
from acrowiki.models.folder import OpenedModel, check_has_language_model, check_reads_weak, open_model
from acrowiki.models.predictor import Prediction, Predictor
from acrowiki.monitor import Monitor


def predict(
    model: StrPath | Sequence[StrPath],
    source: StrPath,
    *,
    dictionaries: StrPath | Sequence[StrPath] = (),
    weak: StrPath | Sequence[StrPath] = (),
    labeled: StrPath | Sequence[StrPath] = (),
    weights: Sequence[float] | None = None,
    counts: bool = True,
    out: StrPath | None = None,
    scores: bool = False,
    device: str | None = None,
    language_model: StrPath | None = None,
    force: bool = False,
    monitor: Monitor | None = None,
) -> list[Prediction]:
    """The answer for each row of `source`. `out` gets the shared task's submission, with `scores` on request.

    `model` is a folder, `general` or a rule; or several, whose scores are averaged by `weights`. `weak` is further
    evidence for a model; `rule/frequent` counts it and `labeled`. Without `counts`, the dictionary's are ignored.
    """
    monitor = monitor or Monitor()
    names = as_list(model)
    shares = shares_of(weights, len(names))
    opened = {name: open_model(name, monitor) for name in names if not is_rule(name)}
    path = locate_one(source)
    folders = [Path(entry).expanduser() for entry in as_list(weak)]
    files = as_list(labeled)
    _check_options(list(opened.values()), names, folders, files)
    check_has_language_model(list(opened.values()), language_model)
    first, *others = [each.trained_on.dictionaries for each in opened.values()] or [()]
    dictionary_set = DictionarySet(first)
    for dictionary in (dictionary for own in others for dictionary in own):
        dictionary_set.add(dictionary)
    carried = [entry for folder in folders for entry in dictionary_set.add_carried(folder).values()]
    given = dictionary_set.load(as_list(dictionaries), monitor)
    known = [
        row for file in files for each in locate(file) for row in read_labelled(each, dictionary_set, given, monitor)
    ]
    writes_own = len(names) == 1 and any(each.config.language_model for each in opened.values())
    examples = read_questions(path, dictionary_set, given, monitor, carried, may_be_unlisted=writes_own)
    if not counts:
        examples = [replace(example, counts=()) for example in examples]
    target = None if out is None else Path(out).expanduser()
    if target:
        inputs = [path, *dictionaries_beside(path)]
        inputs += map(Path, [*as_list(dictionaries), *files])
        inputs += [
            file for folder in (*folders, *(each.folder for each in opened.values())) for file in folder.rglob("*")
        ]
        check_writable([target], inputs)
        if not force:
            check_same_kind(target, _is_submission, "a file of predictions")
    evidence = [row for folder in folders for row in read_shards(folder, dictionary_set)] if opened else []
    answers = [
        Predictor(opened[name], evidence, folders, device, monitor, language_model=language_model).predict(examples)
        if name in opened
        else apply_rule(choose_rule(str(name), known, folders, examples), examples)
        for name in names
    ]
    predictions = average(answers, shares) if answers[1:] else answers[0]
    if target:
        write_submission(predictions, target, scores)
    return predictions


def shares_of(weights: Sequence[float] | None, models: int) -> list[float]:
    """They add up to 1."""
    if not models:
        raise AcrowikiError("No model is named. Give a model folder, or a rule such as rule/overlap.")
    weights = [1] * models if weights is None else weights
    if isinstance(weights, str):
        raise AcrowikiError(f"The weights are the text {weights!r}. Give a list of numbers.")
    if len(weights) != models:
        raise AcrowikiError(
            f"The number of weights ({len(weights)}) is not that of the models ({models}). Give --weights one for "
            f"each model, as in --weights {','.join('1' * models)}."
        )
    if not all(0 <= weight < math.inf for weight in weights) or not any(weights):
        raise AcrowikiError(f"The weights are {list(weights)}. Give numbers of at least 0, not all of them 0.")
    return [weight / sum(weights) for weight in weights]


def average(answers: Sequence[Sequence[Prediction]], shares: Sequence[float]) -> list[Prediction]:
    """An ensemble's answers, from each of its models' answers to the same rows."""
    averaged = []
    for rows in zip(*answers, strict=True):
        scores = {
            form: math.fsum(share * row.scores[form] for row, share in zip(rows, shares, strict=True))
            for form in rows[0].scores
        }
        averaged.append(Prediction(rows[0].id, best_candidate(list(scores), list(scores.values())), scores))
    return averaged


def _check_options(
    models: Sequence[OpenedModel], names: Sequence[StrPath], weak: Sequence[Path], labeled: Sequence[StrPath]
) -> None:
    if labeled and FREQUENT not in names:
        raise AcrowikiError(f"--labeled is only for {FREQUENT}. To teach a model more, use train with --init.")
    if weak and FREQUENT not in names:
        if not models:
            raise AcrowikiError(f"{names[0]} does not read --weak. Leave that out, or use {FREQUENT} or a model.")
        check_reads_weak(max(models, key=lambda model: model.config.has_profiles), weak)


def _is_submission(path: Path) -> bool:
    return has_fields(path, ["ID", "label"], optional=["scores"]) and path.suffix.lower() != ".csv"


def write_submission(predictions: Sequence[Prediction], path: Path, scores: bool) -> None:
    rows = [{"ID": row.id, "label": row.label} | ({"scores": row.scores} if scores else {}) for row in predictions]
    write_json(path, rows)


def apply_rule(rule: Baseline, examples: Sequence[Example]) -> list[Prediction]:
    found = [dict(zip(example.candidates, rule(example), strict=True)) for example in examples]
    return [Prediction(row.id, max(own, key=own.__getitem__), own) for row, own in zip(examples, found, strict=True)]
