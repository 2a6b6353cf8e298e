"""The command `evaluate`."""

import json
from dataclasses import asdict
from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import (
    force_option,
)
from acrowiki.io.text_layout import align

_SCORES = {
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "accuracy": "Accuracy",
    "twin_accuracy": "With twins",
}


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="GOLD PREDICTIONS [GOLD PREDICTIONS]...")
@click.option("--model", metavar="MODEL", help="Also score the acronyms seen and unseen in its training.")
@click.option(
    "--errors",
    metavar="FILE",
    help="Write the wrong rows (.csv, .json, .jsonl, .parquet), and name the worst acronyms.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with scores from 0 to 1.")
@force_option
def evaluate(files: tuple[str, ...], model: str | None, errors: str | None, as_json: bool, force: bool) -> None:
    """Score predictions by the shared task's macro F1, for each file and pooled."""
    if len(files) % 2:
        raise click.UsageError(f"Files come in pairs, GOLD then PREDICTIONS, and {files[-1]} has no partner.")
    pairs = list(zip(files[::2], files[1::2], strict=True))
    with Console() as console:
        result = acrowiki.evaluate(pairs, model=model, errors=errors, force=force, monitor=console)
    if as_json:
        click.echo(json.dumps(asdict(result, dict_factory=_only_scores), ensure_ascii=False, indent=2))
    else:
        click.echo(_table_of_scores(result, by_seen=bool(model)))
    if errors is not None:
        click.echo(f"\n{_describe_errors(result, errors)}", err=as_json)


def _only_scores(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: value for name, value in fields if name != "worst_acronyms"}


def _table_of_scores(result: "acrowiki.Evaluation", by_seen: bool) -> str:
    entries = list(result.files)
    if len(entries) > 1:
        entries.append(result)
    rows = [["Gold", "Rows", *_SCORES.values()]]
    for entry in entries:
        rows.append(_row_of_scores(entry.gold or "All", entry))
        if by_seen:
            rows.append(_row_of_scores("  seen acronyms", entry.seen))
            rows.append(_row_of_scores("  unseen acronyms", entry.unseen))
    return align(rows)


def _row_of_scores(name: str, scores: "acrowiki.Scores | None") -> list[str]:
    if scores is None:
        return [name, "0", *("-" for _ in _SCORES)]
    return [name, f"{scores.rows:,}", *(f"{100 * getattr(scores, key):.2f}" for key in _SCORES)]


def _describe_errors(result: "acrowiki.Evaluation", errors: str) -> str:
    wrong = round(result.rows * (1 - result.accuracy))
    summary = f"Wrong rows: {wrong:,} of {result.rows:,}, written to {errors}"
    if not result.worst_acronyms:
        return summary
    rows = [["Worst acronyms", "Wrong", "Rows"]]
    mistakes = ["Most common mistake: label -> answer"]
    for entry in result.worst_acronyms:
        name = entry.acronym
        if len(result.files) > 1:
            name += f" in {entry.file}"
        rows.append([name, f"{entry.wrong:,}", f"{entry.rows:,}"])
        mistakes.append(f"{entry.label} -> {entry.answer}")
    lines = [f"{figures}  {mistake}" for figures, mistake in zip(align(rows).split("\n"), mistakes, strict=False)]
    return "\n".join([*lines, "", summary])
