"""What `run --dry-run` prints."""

from collections.abc import Mapping
from typing import Any

from acrowiki.io.text_layout import align
from acrowiki.sources.wikimedia.cache import as_size

_UNITS = {"days": 86_400, "hours": 3600, "minutes": 60}
_UNKNOWN = "?"
_ROUGH = "Times leave out downloads, and may be out by a factor of two or more. A ? is unknown until the downloads are"
_ROUGH += "\nhere, or is a step with no encoder. A finished step is still redone if its files turn out to have changed."


def describe_dry_run(results: Mapping[str, Any]) -> str:
    rows = [["Step", "Runs to do", "Time", "Memory"]]
    for step in results["steps"]:
        if step["to_do"]:
            runs = f"{step['to_do']} of {step['of']}"
            rows.append([step["step"], runs, _duration(step["seconds"]), _size(step["memory"])])
        else:
            rows.append([step["step"], "finished", "", ""])
    if to_do := [step for step in results["steps"] if step["to_do"]]:
        seconds = [step["seconds"] for step in to_do]
        total = _duration(sum(filter(None, seconds)) or None)
        if any(seconds) and None in seconds:
            total = f"over {total}"
        rows.append(["(all)", "", total, _size(max(step["memory"] or 0 for step in to_do))])
    downloads = [[download["name"], _size(download["bytes"])] for download in results["downloads"]]
    notes = (
        f"Encoders are estimated for this machine: {results['machine']}.\n{_ROUGH}" if results["machine"] else _ROUGH
    )
    return "\n\n".join(
        [
            f"{results['title']}\nA dry run: nothing was downloaded or written.",
            align(rows),
            align([["Download", "Size"], *downloads]) if downloads else "There is nothing to download.",
            notes,
        ]
    )


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return _UNKNOWN
    for unit, length in _UNITS.items():
        if seconds >= 2 * length:
            return f"{seconds / length:,.0f} {unit}"
    return f"{max(seconds, 1):.0f} s"


def _size(size: float | None) -> str:
    return as_size(round(size)) if size else _UNKNOWN
