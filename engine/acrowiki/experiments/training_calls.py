"""The calls of `pretrain` and `train` that make one system's model for one seed."""

from pathlib import Path
from typing import Any, NamedTuple

from acrowiki.datasets.trained_on import MODEL
from acrowiki.experiments.pipeline import Pipeline, System
from acrowiki.experiments.steps import Steps
from acrowiki.io.outputs.folders import OutputKind, sha256_of
from acrowiki.models.folder import ENCODER


class TrainingCall(NamedTuple):
    """One call. The kind of its output tells the command."""

    kind: OutputKind
    out: Path
    arguments: dict[str, Any]

    def asked(self) -> object:
        """What the record of steps knows it by."""
        config = Path(self.arguments["config"] or "")
        return self.arguments, config.is_file() and sha256_of(config)


def training_calls(system: System, seed: int, pipeline: Pipeline, steps: Steps) -> list[TrainingCall]:
    """Give them in their order."""
    arguments: dict[str, Any] = {
        "labeled": system.labeled,
        "weak": steps.weak_folders(system, pipeline),
        "ns": system.ns,
        "dictionaries": system.dictionaries,
        "config": system.config,
        "valid": system.valid,
        "device": pipeline.device,
        "seed": seed,
    }
    calls = []
    if system.pretraining is not None:
        encoder = steps.encoder_folder(system.name, seed)
        calls.append(TrainingCall(ENCODER, encoder, arguments | {"settings": system.pretraining}))
        arguments["encoder"] = encoder
    if system.init:
        arguments["init"] = steps.model_named(system.init, seed, pipeline)
    arguments |= {"settings": system.settings, "unlabeled": system.unlabeled}
    return [*calls, TrainingCall(MODEL, steps.model_folder(system.name, seed), arguments)]
