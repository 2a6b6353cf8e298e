"""A run's saved state: safetensors files, and a JSON file that names them with their hashes.

The JSON file is replaced last, and old files are deleted after that, so a kill at any moment leaves one
whole checkpoint. Random numbers need no saving: each step seeds its own.
"""

import shutil
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import read_json, unwritable, write_json
from acrowiki.io.outputs.folders import sha256_of
from acrowiki.io.outputs.staging import flush_to_disk

_STATE = "checkpoint.json"


@dataclass
class Progress:
    """How far one phase has come."""

    step: int = 0
    seconds: float = 0.0
    metrics: list[dict[str, Any]] = field(default_factory=list)
    best: dict[str, Any] | None = None
    """The line of `metrics` with the best validation F1."""
    files: dict[str, list[str]] = field(default_factory=dict)
    """For `last` and `best`: the file's name and SHA-256."""
    code: str | None = None
    """The stamp of the code that made all its steps."""


class Checkpoints:
    """The checkpoint folder of one phase."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _damaged(self, name: str) -> AcrowikiError:
        return AcrowikiError(
            f"{self._folder / name}: the checkpoint is damaged or missing, so the run cannot resume. Restore the "
            f"file, or delete the folder {self._folder} to train from the start."
        )

    def read_state(self) -> Progress | None:
        if not (self._folder / _STATE).exists():
            return None
        try:
            state = Progress(**read_json(self._folder / _STATE))
            files = [(name, digest) for name, digest in (state.files["last"], *state.files.values())]
        except (AcrowikiError, TypeError, KeyError, ValueError):
            raise self._damaged(_STATE) from None
        for name, digest in dict(files).items():
            if not (self._folder / name).is_file() or sha256_of(self._folder / name) != digest:
                raise self._damaged(name)
        return state

    def read_into(self, tensors: Mapping[str, torch.Tensor], state: Progress, which: str) -> None:
        saved = load_file(self._folder / state.files[which][0])
        for name, tensor in tensors.items():
            if name not in saved or saved[name].shape != tensor.shape:
                raise AcrowikiError(
                    f"{self._folder}: the checkpoint does not fit the model that today's code builds, at {name}. "
                    "Finish it with the code that wrote it, or add --force to train from the start."
                )
            tensor.detach().copy_(saved[name])

    def write(self, state: Progress, which: str, tensors: Mapping[str, torch.Tensor]) -> None:
        """The file counts only once `commit` has named it."""
        path = self._folder / f"{which}-{state.step}.safetensors"
        try:
            self._folder.mkdir(exist_ok=True)
            save_file({name: tensor.detach().contiguous() for name, tensor in tensors.items()}, path)
            flush_to_disk(path)
        except (OSError, SafetensorError) as error:
            path.unlink(missing_ok=True)
            raise unwritable(path, error) from None
        state.files[which] = [path.name, sha256_of(path)]

    def commit(self, state: Progress) -> None:
        write_json(self._folder / _STATE, asdict(state))
        for path in self._folder.iterdir():
            if path.name not in (_STATE, *(name for name, _ in state.files.values())):
                path.unlink()

    def delete(self) -> None:
        (self._folder / _STATE).unlink(missing_ok=True)
        shutil.rmtree(self._folder, ignore_errors=True)
