"""Running one [weak.NAME] step of a pipeline."""

from pathlib import Path

from acrowiki.dictionary.choose import asks_for_mining, load_dictionaries
from acrowiki.dictionary.read import Dictionary
from acrowiki.experiments.pipeline import WeakStep
from acrowiki.experiments.steps import StampedStep, Steps
from acrowiki.io.fingerprint import fingerprint
from acrowiki.languages.read import load_language
from acrowiki.monitor import Monitor
from acrowiki.runtime.code_stamp import code_stamp
from acrowiki.shards.folder import is_whole
from acrowiki.shards.names import MANIFEST
from acrowiki.weak.build import build_weak_data

_WITHOUT_EFFECT_ON_ROWS = "workers", "scheduler", "mirror"


def dictionaries_of(weak: WeakStep, monitor: Monitor) -> list[Dictionary]:
    """Without one that is still to be mined."""
    choices = [choice for choice in weak.dictionaries or ["starter"] if not asks_for_mining(choice)]
    return load_dictionaries(choices, weak.lang, monitor)


def make_weak_data(name: str, weak: WeakStep, steps: Steps, monitor: Monitor) -> None:
    """A finished step keeps the dump that `latest` meant when it ran."""
    monitor.notice(f"\n== Weak data: {name}")
    folder = steps.weak_folder(name)
    step = _step(folder, weak)
    if is_whole(folder) and steps.skips(step, "built"):
        return
    data = build_weak_data(**weak.given, out=folder, force=steps.force, monitor=monitor)
    steps.note(step)
    monitor.notice(f"{data.rows:,} rows in {folder}")


def is_built(folder: Path, weak: WeakStep, steps: Steps) -> bool:
    """Whether `make_weak_data` would keep it."""
    return is_whole(folder) and steps.keeps(_step(folder, weak))


def _step(folder: Path, weak: WeakStep) -> StampedStep:
    return StampedStep(folder, folder / MANIFEST, _inputs(weak), _code(weak))


def _inputs(weak: WeakStep) -> object:
    keys = sorted(item for item in weak.given.items() if item[0] not in _WITHOUT_EFFECT_ON_ROWS)
    files = []
    for entry in filter(None, [*weak.dumps, weak.language_file]):
        path = Path(entry)
        files += sorted(path.rglob("*")) if path.is_dir() else [path]
    return keys, [fingerprint(file) for file in files if file.is_file()], dictionaries_of(weak, Monitor())


def _code(weak: WeakStep) -> str:
    """Many rules are data in the language's file, so that counts as code."""
    language = load_language(weak.lang, weak.language_file, Monitor())
    return f"{code_stamp('acrowiki.weak.build')}-{language.fingerprint}"
