"""`run_pipeline`: weak data, then each system with each seed, skipping what is already done."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.errors import AcrowikiError
from acrowiki.experiments.check import check_pipeline
from acrowiki.experiments.compare import compare, verdict
from acrowiki.experiments.counting import count_system
from acrowiki.experiments.dry_run import DryRun
from acrowiki.experiments.pipeline import Pipeline
from acrowiki.experiments.plot import plot_labels
from acrowiki.experiments.read import read_pipeline
from acrowiki.experiments.results import PipelineResults
from acrowiki.experiments.steps import FOLDERS, Steps
from acrowiki.experiments.system_rows import count_other_candidates
from acrowiki.experiments.systems import Outcome, Runner, spread_evenly
from acrowiki.experiments.weak_data import make_weak_data
from acrowiki.io.files import StrPath, write_json, write_text
from acrowiki.io.outputs.folders import OutputKind
from acrowiki.io.outputs.staging import WORK
from acrowiki.monitor import Monitor

_PLOT = "labels.svg"
_RESULTS = OutputKind("acrowiki-results", 1, "results.json", "a pipeline's results", "run", "its results")


def run_pipeline(
    pipeline: StrPath,
    *,
    settings: Mapping[str, Any] | None = None,
    out: StrPath | None = None,
    force: bool = False,
    dry_run: bool = False,
    monitor: Monitor | None = None,
) -> PipelineResults:
    """Run a TOML pipeline, or a shipped one by its name. `settings` is the `--set` of `acrowiki run`.

    A finished step that other code made is kept, with a warning. With `force` it is redone. A `dry_run` only
    gives the steps, downloads and estimates.
    """
    if os.environ.get("WORLD_SIZE", "1") != "1":
        raise AcrowikiError("A pipeline starts its own processes. Run it without torchrun, with --set processes=N.")
    monitor = monitor or Monitor()
    changes = dict(settings or {})
    chosen = read_pipeline(pipeline, changes)
    folder = Path("runs", chosen.path.stem) if out is None else Path(out).expanduser()
    if dry_run:
        planned = DryRun(chosen, Steps(folder, folder / WORK, force, monitor), monitor).results()
        return PipelineResults(folder, {"title": chosen.title, "dry_run": True, **planned})
    with _RESULTS.claim(folder, force, unfinished=(*FOLDERS, _PLOT)) as work:
        steps = Steps(folder, work, force, monitor)
        found = _run_steps(chosen, steps, monitor)
        results = {
            "format": _RESULTS.format,
            "format_version": _RESULTS.version,
            "title": chosen.title,
            "seeds": chosen.seeds,
            "changes": changes,
            "counts_only": chosen.counts_only,
            "by_other_code": steps.by_other_code,
            "published_scores": chosen.published_scores,
            **found,
        }
        if chosen.plot and not chosen.counts_only:
            write_text(folder / _PLOT, plot_labels(found["systems"]))
        write_json(folder / _RESULTS.manifest, results)
    return PipelineResults(folder, results)


def _run_steps(pipeline: Pipeline, steps: Steps, monitor: Monitor) -> dict[str, list[Any]]:
    """Give the `systems`, `comparisons` and `answers` of results.json."""
    dictionary_set = DictionarySet()
    rows = check_pipeline(pipeline, steps, dictionary_set, monitor)
    for name, weak in pipeline.weak.items():
        make_weak_data(name, weak, steps, monitor)
    systems = pipeline.systems.values()
    if pipeline.counts_only:
        counted = [count_system(system, pipeline, steps) for system in systems]
        return {"systems": counted, "comparisons": [], "answers": []}
    runner = Runner(pipeline, dictionary_set, rows, steps, monitor)
    outcomes = {system.name: runner.run(system) for system in systems}
    return {
        "systems": [outcome.entry for outcome in outcomes.values()],
        "comparisons": [_comparison(outcomes[own.against], outcomes[own.name]) for own in systems if own.against],
        "answers": _some_answers(list(outcomes.values())[-1], pipeline.answers),
    }


def _comparison(base: Outcome, system: Outcome) -> dict[str, Any]:
    with_weak = system if system.weak else base  # W's coverage is of the candidates of the system that has it
    figures = compare(base.answers, system.answers, with_weak.examples, with_weak.weak)
    return {
        "system": system.entry["name"],
        "against": base.entry["name"],
        "steps": [base.steps, system.steps],
        "rows_with_other_candidates": count_other_candidates(base.examples, system.examples),
        **figures,
        "verdict": verdict(figures),
    }


def _some_answers(outcome: Outcome, count: int) -> list[dict[str, str]]:
    """Of the last seed, whether they are right or wrong."""
    rows = list(zip(outcome.examples, outcome.answers[-1], strict=True))
    return [
        {"sentence": example.sentence, "acronym": example.acronym, "gold": answer.gold, "predicted": answer.predicted}
        for example, answer in spread_evenly(rows, count)
    ]
