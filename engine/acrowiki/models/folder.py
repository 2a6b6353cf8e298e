"""Opening a model folder, and the names of its files."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from acrowiki.datasets.example import Example
from acrowiki.datasets.lookup import LOOKUP_FILE, Lookup
from acrowiki.datasets.trained_on import DICTIONARIES_FILE, MODEL, TrainedOn, locate_model, read_trained_on
from acrowiki.errors import AcrowikiError
from acrowiki.io.database import LARGE, Database
from acrowiki.io.files import StrPath, read_json
from acrowiki.io.outputs.folders import OutputKind
from acrowiki.models.config import Config
from acrowiki.models.config_checks import checked, make_config, weighs_sentences
from acrowiki.models.config_files import load_config
from acrowiki.models.evidence.weights import Weights, laid_over, shipped_weights
from acrowiki.models.general.name import GENERAL, is_general
from acrowiki.models.lexical.format_2 import INDEX_FILE, read_format_2
from acrowiki.models.lexical.learn import learn_profiles
from acrowiki.models.lexical.profiles import PROFILES_FILE, Profiles
from acrowiki.models.manifest import check_manifest
from acrowiki.monitor import Monitor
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
    lookup: Lookup | None = None
    """Formats 1 and 2 have none."""
    stored_profiles: Database | None = None
    """Opened at once, like the next, so that a model which replaces this one cannot mix with it."""
    stored_weights: Mapping[str, Weights] = field(default_factory=dict)

    @cached_property
    def trained_on(self) -> TrainedOn:
        return read_trained_on(self.folder) if self.manifest["files"] else TrainedOn((), {}, frozenset())

    @property
    def long_forms(self) -> Container[str]:
        """Those that had a training example, folded."""
        return (self.lookup or self.trained_on).long_forms

    def profiles(self) -> Profiles:
        """A model that holds sentences in their place has them made of those, each time it is opened."""
        if self.stored_profiles:
            return Profiles(self.stored_profiles)
        if INDEX_FILE in self.manifest["files"]:
            return read_format_2(self.folder)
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
        stored = self.stored_weights
        join = shipped_weights(*shipped_join)
        return stored.get("profiles") or shipped_weights("profiles"), laid_over(join, stored.get("join") or join)


def open_model(folder: StrPath, monitor: Monitor | None = None, *, quickly: bool = False) -> OpenedModel:
    """A finished model, all of whose files are as they were written. It may be named as on the Hub. `general` has none.

    `quickly` checks a large database only by its size, since a hash would take longer than the answer.
    """
    if is_general(folder):
        return _general()
    folder = locate_model(folder, monitor or Monitor())
    if ENCODER.own_manifest(folder):
        raise AcrowikiError(f"{folder}: this is an encoder, not yet a model. Run train with --encoder {folder} first.")
    manifest = MODEL.read_manifest(folder)
    check_manifest(MODEL, folder, manifest)
    MODEL.check_files(folder, manifest, _worth_hashing(folder, manifest) if quickly else None)
    settings = manifest["settings"]
    if weighs_sentences(settings):
        settings = settings | {"evidence": "profiles"}
    config = make_config(checked(settings, folder / MODEL.manifest))
    lookup = Lookup(folder) if LOOKUP_FILE in manifest["files"] else None
    profiles = Database(folder / PROFILES_FILE) if PROFILES_FILE in manifest["files"] else None
    weights = read_json(folder / WEIGHTS) if WEIGHTS in manifest["files"] else {}
    return OpenedModel(folder, manifest, config, lookup, profiles, weights)


def _worth_hashing(folder: Path, manifest: Mapping[str, Any]) -> list[str]:
    """Leave out large files of the right size, if they are read in part, or hashed when they are read."""
    sizes = manifest.get("sizes") or {}

    def is_large_and_whole(name: str) -> bool:
        return (folder / name).is_file() and LARGE <= (folder / name).stat().st_size == sizes.get(name)

    spared = set(filter(is_large_and_whole, (PROFILES_FILE, LOOKUP_FILE, DICTIONARIES_FILE)))
    return [name for name in manifest["files"] if name not in spared]


def _general() -> OpenedModel:
    config = load_config(GENERAL, {})
    manifest = {"files": {}, "settings": asdict(config), "calibration": None}
    return OpenedModel(Path(GENERAL), manifest, config)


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
