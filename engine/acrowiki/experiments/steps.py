"""The steps of a pipeline: where each writes, which are finished, and whether today's code did them."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from acrowiki.experiments.pipeline import Pipeline, System
from acrowiki.io.files import StrPath, read_json, write_json
from acrowiki.io.hub import is_hub_name
from acrowiki.io.outputs.folders import sha256_of
from acrowiki.models.folder import is_by_current_code
from acrowiki.monitor import Monitor

FOLDERS = "weak", "encoders", "models", "predictions"


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode("ascii")).hexdigest()


@dataclass(frozen=True)
class StampedStep:
    """The building of weak data, or the predicting of one file. Training keeps its own record, in its manifest."""

    output: Path
    written: Path
    """The file that it writes last."""
    inputs: object
    """It is known by a hash of their repr."""
    code: str
    """A stamp of the code that would do it now."""

    def digest(self) -> str:
        return _digest([self.inputs, sha256_of(self.written)])


class Steps:
    """The record of one output folder's finished steps. Those of other code are reported, or with `force` redone."""

    def __init__(self, out: Path, work: Path, force: bool, monitor: Monitor) -> None:
        self._out = out
        self._path = work / "steps.json"
        self.force = force
        self._monitor = monitor
        self._notes: dict[str, Any] = read_json(self._path) if self._path.is_file() else {}
        self.by_other_code: list[str] = []
        """The outputs that this run used, although other code made them."""

    def weak_folder(self, name: str) -> Path:
        return self._out / "weak" / name

    def weak_folders(self, system: System, pipeline: Pipeline) -> list[Path]:
        return [self.weak_folder(name) if name in pipeline.weak else Path(name) for name in system.weak]

    def encoder_folder(self, system: str, seed: int) -> Path:
        return self._out / "encoders" / system / f"seed-{seed}"

    def model_folder(self, system: str, seed: int) -> Path:
        return self._out / "models" / system / f"seed-{seed}"

    def model_named(self, name: str, seed: int, pipeline: Pipeline) -> StrPath:
        """Give what `model` or `init` stands for: an earlier system's folder, another folder, or a name on the Hub."""
        if name in pipeline.systems:
            return self.model_folder(name, seed)
        return name if is_hub_name(name) else Path(name)

    def predictions_file(self, system: str, seed: int, file: str) -> Path:
        return self._out / "predictions" / system / f"seed-{seed}" / f"{file}.json"

    def keeps(self, step: StampedStep) -> bool:
        """Whether its output stays as it is."""
        note = self._notes.get(self._name(step.output))
        if not isinstance(note, dict) or not step.written.is_file() or note["digest"] != step.digest():
            return False
        return note["code"] == step.code or not self.force

    def skips(self, step: StampedStep, done: str) -> bool:
        """As `keeps`, and the user is told. `done` is a word such as "built"."""
        if not self.keeps(step):
            return False
        if self._notes[self._name(step.output)]["code"] == step.code:
            self._monitor.notice(f"{step.output} is already {done}.")
            return True
        self.by_other_code.append(self._name(step.output))
        self._monitor.warning(
            f"{step.output} was {done} by other code than today's, and is used as it is. Add --force to redo it."
        )
        return True

    def note(self, step: StampedStep) -> None:
        self._notes[self._name(step.output)] = {"digest": step.digest(), "code": step.code}
        write_json(self._path, self._notes)

    def forces_training(self, folder: Path, arguments: object, manifest: Mapping[str, Any] | None) -> bool:
        """What today's code finished with these arguments is not forced, so an interrupted `run --force` goes on."""
        is_current = manifest and is_by_current_code(manifest)
        return self.force and not (is_current and self._notes.get(self._name(folder)) == _digest(arguments))

    def has_trained(self, folder: Path, arguments: object, manifest: Mapping[str, Any] | None) -> bool:
        """Whether it was finished with these arguments, and is not forced. Its data may have changed since."""
        is_noted = self._notes.get(self._name(folder)) == _digest(arguments)
        return bool(manifest) and is_noted and not self.forces_training(folder, arguments, manifest)

    def note_training(self, folder: Path, arguments: object, manifest: Mapping[str, Any]) -> None:
        """Training has given the warning about other code itself."""
        self._notes[self._name(folder)] = _digest(arguments)
        write_json(self._path, self._notes)
        if not is_by_current_code(manifest):
            self.by_other_code.append(self._name(folder))

    def _name(self, output: Path) -> str:
        return output.relative_to(self._out).as_posix()
