"""Opening a model folder, and the names of its files."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from acrowiki.datasets.example import Example
from acrowiki.datasets.trained_on import MODEL, TrainedOn, read_trained_on
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath, read_json
from acrowiki.io.outputs.folders import OutputKind
from acrowiki.models.config import Config
from acrowiki.models.config_checks import checked, make_config, weighs_sentences
from acrowiki.models.config_files import load_config
from acrowiki.models.evidence.weights import Weights, laid_over, shipped_weights
from acrowiki.models.general.name import GENERAL, is_general
from acrowiki.models.lexical.profiles import INDEX_FILE, Profiles, learn_profiles, load_profiles
from acrowiki.models.manifest import check_manifest
from acrowiki.runtime.code_stamp import code_stamp

METRICS = "metrics.jsonl"
CARD = "README.md"
WITHOUT_EXAMPLES = "without-examples.json"
EVIDENCE = "evidence.json"
"""The sentences of W, which a model of format 1 or 2 may hold in place of profiles."""
WEIGHTS = "weights.json"
LANGUAGE_MODEL = "language-model"
ENCODER = OutputKind(
    "acrowiki-encoder", 1, "encoder.json", "a pre-trained encoder", "pretrain", "the encoder that it holds"
)


@dataclass(frozen=True)
class OpenedModel:
    """A finished model folder, before its weights are loaded."""

    folder: Path
    manifest: Mapping[str, Any]
    config: Config
    trained_on: TrainedOn

    def profiles(self) -> Profiles:
        """A model that holds sentences in their place has them made of those, each time it is opened."""
        if INDEX_FILE in self.manifest["files"]:
            return load_profiles(self.folder)
        rows = read_json(self.folder / EVIDENCE) if EVIDENCE in self.manifest["files"] else []
        return learn_profiles(Example(**row, id=0, candidates=(), is_swapped=True) for row in rows)

    @property
    def language_model(self) -> str | None:
        """Its name on the Hub, or the folder of the model's own copy."""
        if self.config.language_model and f"{LANGUAGE_MODEL}/config.json" in self.manifest["files"]:
            return str(self.folder / LANGUAGE_MODEL)
        return self.config.language_model

    def weights(self, *shipped_join: str) -> tuple[Weights, Weights]:
        """Give the weights of its profiles, and those of the sum. Shipped ones stand in for any that it lacks."""
        stored = read_json(self.folder / WEIGHTS) if WEIGHTS in self.manifest["files"] else {}
        join = shipped_weights(*shipped_join)
        return stored.get("profiles") or shipped_weights("profiles"), laid_over(join, stored.get("join") or join)


def open_model(folder: StrPath) -> OpenedModel:
    """A finished model, all of whose files are as they were written. `general` has no files."""
    if is_general(folder):
        return _general()
    folder = Path(folder).expanduser()
    if ENCODER.own_manifest(folder):
        raise AcrowikiError(f"{folder}: this is an encoder, not yet a model. Run train with --encoder {folder} first.")
    manifest = MODEL.read_manifest(folder)
    check_manifest(MODEL, folder, manifest)
    MODEL.check_files(folder, manifest)
    settings = manifest["settings"]
    if weighs_sentences(settings):
        settings = settings | {"evidence": "profiles"}
    config = make_config(checked(settings, folder / MODEL.manifest))
    return OpenedModel(folder, manifest, config, read_trained_on(folder))


def _general() -> OpenedModel:
    config = load_config(GENERAL, {})
    manifest = {"files": {}, "settings": asdict(config), "calibration": None}
    return OpenedModel(Path(GENERAL), manifest, config, TrainedOn((), {}, frozenset()))


def check_reads_weak(model: OpenedModel, weak: Sequence[Path]) -> None:
    if weak and not model.config.has_profiles:
        raise AcrowikiError(
            f"{model.folder}: it was trained with evidence = 0, so it does not read --weak. Leave that out, or "
            "train with --config lexical, cpu or gpu."
        )


def check_has_language_model(models: Sequence[OpenedModel], language_model: StrPath | None) -> None:
    if language_model is not None and not any(model.config.language_model for model in models):
        raise AcrowikiError(
            f"--language-model is for the model {GENERAL}, or one trained with --config {GENERAL}. Leave it out, or "
            f"name {GENERAL} as the model."
        )


def training_stamp() -> str:
    return code_stamp("acrowiki.models.train")


def is_by_current_code(manifest: Mapping[str, Any]) -> bool:
    """Whether today's training code, and no other, trained a model or an encoder."""
    return manifest.get("code") == training_stamp()
