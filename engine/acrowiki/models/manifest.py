"""What the manifest of a model or a pre-trained encoder must hold before anything reads it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from acrowiki.io.outputs.folders import OutputKind
from acrowiki.io.outputs.manifest_shape import Section, StoredOrigin, fault_in


class _NetworkSettings(Section):
    """Those that decide how the weights are read. Any other takes its default. `Config` checks the values."""

    base: Any
    encoder: Any
    second_encoder: Any
    format: Any
    pooling: Any
    head: Any
    loss: Any
    window: Any
    evidence: Any


class _Source(Section):
    name: str
    role: str
    rows: int
    licence: str | None


class _Data(Section):
    counts: dict[str, dict[str, int]]
    sources: list[_Source]


class _Scores(Section):
    f1: float
    accuracy: float


class _Best(Section):
    step: int
    valid: _Scores


class _Training(Section):
    steps: int
    seconds: float
    best: _Best | None


class _Calibration(Section):
    temperature: float


class _Share(Section):
    share: float
    low: float
    high: float


class _HeldOut(Section):
    of: str
    questions: int
    has_real_uses: bool
    accuracy: _Share | None = None
    commonest: _Share | None = None


class _AgainstChance(Section):
    of: str
    rows: int
    accuracy: float
    chance: float
    is_better: bool


class _Encoder(Section):
    key: str
    settings: _NetworkSettings
    data: _Data
    training: _Training
    files: dict[str, str]
    sizes: dict[str, int] | None = None
    origin: StoredOrigin | None = None
    notes: dict[str, str] | None = None


class _Model(_Encoder):
    calibration: _Calibration | None
    held_out: _HeldOut | None = None
    against_chance: _AgainstChance | None = None


_SHAPES: dict[str, type[Section]] = {"acrowiki-model": _Model, "acrowiki-encoder": _Encoder}


def check_manifest(kind: OutputKind, folder: Path, manifest: Mapping[str, Any]) -> None:
    if fault := fault_in(manifest, _SHAPES[kind.format]):
        raise kind.damaged(folder, f"damaged, since {fault}")
