"""Did W help? One system against another, in all and by what W covers."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from acrowiki.datasets.example import Example
from acrowiki.datasets.meanings import covered, labels_of
from acrowiki.evaluation.intervals import Runs, differences
from acrowiki.io.text_layout import align

_NONE = "no candidate"
_RIGHT = "the right one, not all rivals"
_RIVALS = "rivals only"
_EVERY = "every candidate"


def _coverage(example: Example, labels: frozenset[str]) -> str:
    has_rows = covered(example.candidates, labels)
    if all(has_rows):
        return _EVERY
    if example.long_form in example.candidates and has_rows[example.right]:
        return _RIGHT
    if any(has_rows):
        return _RIVALS
    return _NONE


def compare(base: Runs, system: Runs, examples: Sequence[Example], weak: Sequence[Example]) -> dict[str, Any]:
    def figures_of(rows: Sequence[int]) -> dict[str, Any]:
        acronyms = [(examples[row].dictionary, examples[row].acronym) for row in rows]
        before = [[run[row] for row in rows] for run in base]
        after = [[run[row] for row in rows] for run in system]
        found = {name: asdict(difference) for name, difference in differences(before, after, acronyms).items()}
        return {"rows": len(rows), "acronyms": len(set(acronyms)), **found}

    groups: dict[str, list[int]] = {_NONE: [], _RIGHT: [], _RIVALS: [], _EVERY: []}
    if weak:
        labels = labels_of(weak)
        for row, example in enumerate(examples):
            groups[_coverage(example, labels)].append(row)
    coverage = {name: figures_of(rows) for name, rows in groups.items() if rows}
    return figures_of(range(len(examples))) | {"coverage": coverage}


def verdict(comparison: Mapping[str, Any]) -> str:
    f1 = comparison["f1"]
    if comparison["acronyms"] < 2 or f1["low"] <= 0 <= f1["high"]:  # one acronym gives an interval of no width
        return "no clear difference"
    return "better" if f1["low"] > 0 else "worse"


def describe(comparison: Mapping[str, Any]) -> str:
    system = comparison["system"]
    base = comparison["against"]
    rows = [
        ["", "Rows", base, system, "Difference", "95% interval"],
        _table_row("All, F1", comparison, "f1"),
        _table_row("All, accuracy", comparison, "accuracy"),
    ]
    for name, group in comparison["coverage"].items():
        rows.append(_table_row(f"W covers {name}", group, "accuracy"))
    method = "Below the first row, figures are accuracy. The interval is a paired bootstrap over acronyms."
    gains = comparison["f1"]["seeds"]
    if len(gains) > 1:
        method += f" F1 by seed: {', '.join(f'{100 * gain:+.2f}' for gain in gains)}."
    lines = [f"{system} against {base}: {comparison['verdict']}.", align(rows), method]
    base_steps, system_steps = comparison["steps"]
    if base_steps and system_steps and base_steps != system_steps:
        lines.append(
            f"{base} had {base_steps:,} steps and {system} {system_steps:,}, which alone may make a difference. Give "
            "both one max_steps, and enough epochs to reach it."
        )
    if count := comparison.get("rows_with_other_candidates"):
        lines.append(
            f"The two have different dictionaries, and chose among different candidates in {count:,} rows. "
            "Fewer candidates make a row easier."
        )
    return "\n".join(lines)


def _table_row(name: str, group: Mapping[str, Any], measure: str) -> list[str]:
    before, after, low, high = (100 * group[measure][key] for key in ("base", "system", "low", "high"))
    interval = f"{low:+.2f} to {high:+.2f}"
    return [name, f"{group['rows']:,}", f"{before:.2f}", f"{after:.2f}", f"{after - before:+.2f}", interval]
