"""`run_pipeline`: weak data, then each system with each seed, skipping what is already done."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.errors import AcrowikiError
from acrowiki.experiments.check import check_pipeline
from acrowiki.experiments.compare import compare, verdict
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
from acrowiki.monitor import Monitor

_PLOT = "labels.svg"
_RESULTS = OutputKind("acrowiki-results", 1, "results.json", "a pipeline's results", "run", "its results")


def run_pipeline(
    pipeline: StrPath,
    *,
    settings: Mapping[str, Any] | None = None,
    out: StrPath | None = None,
    force: bool = False,
    monitor: Monitor | None = None,
) -> PipelineResults:
    """Run a TOML pipeline, or a shipped one by its name. `settings` is the `--set` of `acrowiki run`.

    A finished step that other code made is kept, with a warning. With `force` it is redone.
    """
    if os.environ.get("WORLD_SIZE", "1") != "1":
        raise AcrowikiError("A pipeline starts its own processes. Run it without torchrun, with --set processes=N.")
    monitor = monitor or Monitor()
    changes = dict(settings or {})
    chosen = read_pipeline(pipeline, changes)
    folder = Path("runs", chosen.path.stem) if out is None else Path(out).expanduser()
    with _RESULTS.claim(folder, force, unfinished=(*FOLDERS, _PLOT)) as work:
        steps = Steps(folder, work, force, monitor)
        outcomes = _run_steps(chosen, steps, monitor)
        systems = [outcome.entry for outcome in outcomes.values()]
        results = {
            "format": _RESULTS.format,
            "format_version": _RESULTS.version,
            "title": chosen.title,
            "seeds": chosen.seeds,
            "changes": changes,
            "by_other_code": steps.by_other_code,
            "systems": systems,
            "published_scores": chosen.published_scores,
            "comparisons": [
                _comparison(outcomes[system.against], outcomes[name])
                for name, system in chosen.systems.items()
                if system.against
            ],
            "answers": _some_answers(list(outcomes.values())[-1], chosen.answers),
        }
        if chosen.plot:
            write_text(folder / _PLOT, plot_labels(systems))
        write_json(folder / _RESULTS.manifest, results)
    return PipelineResults(folder, results)


def _run_steps(pipeline: Pipeline, steps: Steps, monitor: Monitor) -> dict[str, Outcome]:
    dictionary_set = DictionarySet()
    rows = check_pipeline(pipeline, steps, dictionary_set, monitor)
    for name, weak in pipeline.weak.items():
        make_weak_data(name, weak, steps, monitor)
    runner = Runner(pipeline, dictionary_set, rows, steps, monitor)
    return {name: runner.run(system) for name, system in pipeline.systems.items()}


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
