"""A pipeline's results, as tables with the mean and deviation over seeds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, stdev
from typing import Any

from acrowiki.experiments.compare import describe
from acrowiki.experiments.counting import describe_counts
from acrowiki.experiments.dry_run_text import describe_dry_run
from acrowiki.io.text_layout import align

_POOLED = {"precision": "P", "recall": "R", "f1": "F1", "accuracy": "Accuracy"}
_BY_FILE = {"accuracy": "Accuracy", "mean_f1": "Mean of the long forms' F1"}
_COMPARABLE = (
    "The published figures are for whole test sets. Ours are for the rows counted above, of the files that were given,"
    "\nand compare only roughly if those are a part of a set."
)
_STEPS_NAMED = 5


@dataclass(frozen=True)
class PipelineResults:
    """A finished pipeline. `results` is the content of the folder's results.json, which docs/pipelines.md describes."""

    folder: Path
    results: Mapping[str, Any]

    def __str__(self) -> str:
        results = self.results
        if results.get("dry_run"):
            return describe_dry_run(results)
        if results.get("counts_only"):
            return f"{_heading(results)}\n\n{describe_counts(results['systems'])}"
        parts = [_heading(results)]
        if published := results.get("published_scores"):
            parts += [_beside_published(results["systems"], published, measure) for measure in _BY_FILE]
            parts.append(_COMPARABLE)
        else:
            parts.append(_scores(results["systems"]))
        trained = [system for system in results["systems"] if system["counts"]]
        if any(system["counts"]["weak"] for system in trained):
            parts.append(_counts(trained))
        parts += map(describe, results["comparisons"])
        parts += map(_answer, results["answers"])
        return "\n\n".join(parts)


def _heading(results: Mapping[str, Any]) -> str:
    seeds = ", ".join(map(str, results["seeds"]))
    about = f"Mean ± deviation over the seeds {seeds}" if len(results["seeds"]) > 1 else f"Seed {seeds}"
    if not results.get("published_scores"):
        about += ". Each file has its F1, and the columns after those pool the files"
    if results.get("counts_only"):
        about = "An acronym of a dictionary is unseen if no row shows it"
    lines = [results["title"], f"{about}."]
    if results["changes"]:
        changes = ", ".join(f"{key}={value}" for key, value in results["changes"].items())
        lines.append(f"Changed from the pipeline as it is written: {changes}")
    if steps := results.get("by_other_code"):
        named = ", ".join(steps[:_STEPS_NAMED])
        if len(steps) > _STEPS_NAMED:
            named += f" and {len(steps) - _STEPS_NAMED:,} more"
        lines.append(f"These figures may be out of date: other code made {named}. Add --force to redo them.")
    return "\n".join(lines)


def _answer(answer: Mapping[str, str]) -> str:
    verdict = "right" if answer["predicted"] == answer["gold"] else f"wrong: it is {answer['gold']}"
    return f"{answer['sentence']}\n  {answer['acronym']} = {answer['predicted']} ({verdict})"


def _mean_and_deviation(values: Sequence[float]) -> str:
    if not values:
        return ""
    if len(values) == 1:
        return f"{100 * values[0]:.2f}"
    return f"{100 * mean(values):.2f} ± {100 * stdev(values):.2f}"


def _if_given(figure: float | None, layout: str) -> str:
    return "" if figure is None else layout.format(figure)


def _without_empty_columns(rows: list[list[str]]) -> str:
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    return align(list(zip(*columns, strict=True)))


def _scores(systems: Sequence[Mapping[str, Any]]) -> str:
    files = list(dict.fromkeys(name for system in systems for name in system["runs"][0]["files"]))
    rows = [["System", *files, *_POOLED.values(), "Published F1"]]
    for system in systems:
        runs = system["runs"]
        row = [system["name"]]
        for name in files:
            row.append(_mean_and_deviation([run["files"][name]["f1"] for run in runs if name in run["files"]]))
        for measure in _POOLED:
            row.append(_mean_and_deviation([run["pooled"][measure] for run in runs]))
        row.append(_if_given(system["published"].get("f1"), "{:.2f}"))
        rows.append(row)
    return _without_empty_columns(rows)


def _beside_published(systems: Sequence[Mapping[str, Any]], published: Mapping[str, Any], measure: str) -> str:
    """One measure for each file, with other people's figures below ours."""
    sizes = {name: scores["rows"] for system in systems for name, scores in system["runs"][0]["files"].items()}
    rows = [[_BY_FILE[measure], *sizes], ["(our rows)", *(f"{size:,}" for size in sizes.values())]]
    for system in systems:
        runs = [run["files"] for run in system["runs"]]
        figures = [_mean_and_deviation([run[name][measure] for run in runs if name in run]) for name in sizes]
        rows.append([system["name"], *figures])
    for other, files in published.items():
        figures = [_if_given(files.get(name, {}).get(measure), "{:.2f}") for name in sizes]
        rows.append([f"{other} (published)", *figures])
    return align(rows)


def _counts(systems: Sequence[Mapping[str, Any]]) -> str:
    rows = [["System", "Rows of L", "Rows of W", "Published rows of W", "Unseen acronyms", "Published unseen"]]
    for system in systems:
        counts = system["counts"]
        rows.append(
            [
                system["name"],
                f"{counts['labeled']:,}",
                f"{counts['weak']:,}",
                _if_given(system["published"].get("weak_rows"), "{:,}"),
                f"{counts['unseen'] / counts['acronyms']:.1%}",
                _if_given(system["published"].get("unseen"), "{:.1f}%"),
            ]
        )
    return _without_empty_columns(rows)
