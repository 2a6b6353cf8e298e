"""A training run, checked and ready: what `train` knows before it imports torch."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from importlib.metadata import version
from json.encoder import encode_basestring_ascii
from pathlib import Path
from typing import Any

from acrowiki.datasets.example import Example
from acrowiki.datasets.meanings import labels_of
from acrowiki.datasets.mixture import Mixture, shown_acronyms
from acrowiki.datasets.trained_on import TrainedOn
from acrowiki.io.fingerprint import fingerprint
from acrowiki.io.outputs.folders import OutputKind, sha256_of
from acrowiki.io.outputs.origin import Origin
from acrowiki.models.config import ENCODERS, NETWORKS, NO_ENCODER, Config
from acrowiki.models.encoder.training.losses import LOSSES
from acrowiki.models.folder import OpenedModel
from acrowiki.shards.folder import read_manifest
from acrowiki.shards.names import LONG_FORMS_FILE

_FREE_ON_RESUMING = "accumulation", "gradient_checkpointing", "fsdp", "checkpoint_seconds"
_HUB_NAME = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*)?")


def _as_json(examples: Iterable[Example]) -> Iterator[str]:
    """Each as a JSON list. Its first four fields are the same in many rows, so those are written once."""

    @cache
    def opening(*fields: object) -> str:
        return json.dumps(fields).removesuffix("]")

    for row in examples:
        shared = opening(row.dictionary, row.acronym, row.long_form, row.candidates)
        yield f"{shared}, {encode_basestring_ascii(row.sentence)}, {row.start}]"


def _deciding(config: Config) -> dict[str, Any]:
    """The settings that decide what is learned, where they differ from the defaults."""
    defaults = asdict(Config())
    changed = {name: value for name, value in asdict(config).items() if value != defaults[name]}
    deciding = {name: value for name, value in changed.items() if name not in _FREE_ON_RESUMING}
    parts = config.accumulation * int(os.environ.get("WORLD_SIZE", 1))
    if LOSSES[config.loss].compares_examples and parts > 1:
        deciding["parts"] = parts
    return deciding


def _without_paths(settings: Mapping[str, Any]) -> dict[str, Any]:
    """An encoder that is a folder keeps only its name, since a model may be shared. The model holds its weights."""
    folders = {key: Path(name) for key, name in _networks(settings).items() if not _is_hub_name(name)}
    return {**settings, **{key: f"./{folder.resolve().name}" for key, folder in folders.items()}}


def _networks(settings: Mapping[str, Any]) -> dict[str, str]:
    return {key: settings[key] for key in NETWORKS if settings.get(key) not in (None, NO_ENCODER)}


def _is_hub_name(encoder: str) -> bool:
    return bool(_HUB_NAME.fullmatch(encoder)) and not Path(encoder).is_dir()


def _of_an_earlier_stage(source: Mapping[str, Any]) -> dict[str, Any]:
    return {**source, "name": source["name"].rpartition("/")[2], "role": f"earlier {source['role']}"}


@dataclass(frozen=True)
class Plan:
    """All that a run needs to know."""

    config: Config
    mixture: Mixture
    seed: int
    first_stage: OpenedModel | None
    out: Path
    kind: OutputKind
    """What is written: a model, or by `pretrain` an encoder."""
    origin: Origin
    force: bool = False
    """Whether to train again what is finished, and to give up the checkpoints of other code and other runs."""

    @property
    def source(self) -> str:
        """Where the first weights come from."""
        return str(self.first_stage.folder) if self.first_stage else self.config.encoder

    @property
    def language_model(self) -> str | None:
        """Where that comes from, if the config has one."""
        if self.first_stage and self.first_stage.config.language_model == self.config.language_model:
            return self.first_stage.language_model
        return self.config.language_model

    @property
    def _folders(self) -> dict[str, Path]:
        """The encoders that are folders, by their setting."""
        return {key: Path(name) for key, name in _networks(asdict(self.config)).items() if Path(name).is_dir()}

    @cached_property
    def shared_key(self) -> str:
        """A hash of the settings and the examples, which every process of a run must have in common."""
        digest = hashlib.sha256()
        mixture = self.mixture
        for examples in mixture.labeled, mixture.weak, mixture.valid, mixture.calibration, mixture.unlabeled:
            digest.update(b"\n")
            for text in _as_json(examples):
                digest.update(text.encode("ascii"))
        dictionaries = [(entry.name, sorted(entry.candidates.items())) for entry in self.mixture.dictionaries]
        first_stage = self.first_stage and self.first_stage.manifest["files"]
        settings = _deciding(self.config)
        settings |= dict.fromkeys(ENCODERS if self.first_stage else self._folders)  # files count, not a path's spelling
        digest.update(json.dumps([sorted(settings.items()), self.seed, dictionaries, first_stage]).encode("ascii"))
        if self.config.has_profiles or self.config.context:
            digest.update(json.dumps(self._beside_sentences()).encode("ascii"))
        return digest.hexdigest()

    def _beside_sentences(self) -> list[object]:
        """What profiles and prompts read beside the sentences. W's files stand for its contexts, which load late."""
        folders = self.mixture.weak_folders
        weak = [(read_manifest(folder)["shards"], sha256_of(folder / LONG_FORMS_FILE)) for folder in folders]
        frequent = [(row.id, row.context) for row in self.mixture.frequent]
        return [weak, frequent, [row.context for row in (*self.mixture.labeled, *self.mixture.valid)]]

    @cached_property
    def key(self) -> str:
        """A hash of all that decides the weights. A checkpoint resumes only under the same."""
        folders = () if self.first_stage else self._folders.values()
        files = [path for folder in folders for path in sorted(folder.iterdir()) if path.is_file()]
        return hashlib.sha256(ascii([self.shared_key, *map(fingerprint, files)]).encode("ascii")).hexdigest()[:16]

    def trained_on(self) -> TrainedOn:
        seen = shown_acronyms(self.mixture.training)
        long_forms = labels_of([*self.mixture.training, *self.mixture.spared])
        if self.first_stage:
            earlier = self.first_stage.trained_on
            long_forms |= earlier.long_forms
            for name, acronyms in earlier.seen.items():
                seen.setdefault(name, set()).update(acronyms)
        return TrainedOn(self.mixture.dictionaries, seen, long_forms)

    def manifest(self, files: Mapping[str, str]) -> dict[str, Any]:
        earlier: Sequence[dict[str, Any]] = self.first_stage.manifest["data"]["sources"] if self.first_stage else ()
        return {
            "format": self.kind.format,
            "format_version": self.kind.version,
            "acrowiki": version("acrowiki"),
            "key": self.key,
            "settings": _without_paths(asdict(self.config)),
            "seed": self.seed,
            "first_stage": self.first_stage and _without_paths(self.first_stage.manifest["settings"]),
            "data": {
                "ns": self.mixture.ns,
                "counts": self.mixture.counts(),
                "validation_rows": len(self.mixture.valid),
                "validation_held_out": self.mixture.held_out,
                "sources": [
                    *(_of_an_earlier_stage(entry) for entry in earlier),
                    *self.mixture.sources,
                ],
                "dictionaries": [{"name": entry.name, "licence": entry.licence} for entry in self.mixture.dictionaries],
            },
            "files": files,
        }
