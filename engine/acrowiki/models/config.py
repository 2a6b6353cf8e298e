"""The settings of training, each declared once. The defaults are the paper's, and docs/models.md explains them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from acrowiki.io.locations import bundled
from acrowiki.settings import Flag, NoneIs, among, number, whole

SHIPPED = tuple(sorted(path.stem for path in bundled("pipelines", "configs").glob("*.toml")))
ENCODERS = "encoder", "second_encoder"
NETWORKS = (*ENCODERS, "language_model")
"""The settings that take a name on the Hub, or a folder."""
NO_ENCODER = "none"

_ENCODER = Field(pattern=r"\S", description="a hub name or a folder")
_POSITIVE = number("above 0", gt=0)
_NOT_NEGATIVE = number("of at least 0", ge=0)
_EVIDENCE = Field(description="profiles, or 0")
_SHARE = number("from 0 to under 1", ge=0, lt=1)


@dataclass(frozen=True)
class Config:
    """How a model is built and trained.

    A saved model that lacks a setting takes its default, so the default of a new one must change nothing.
    """

    base: Annotated[str, among(SHIPPED)] = "paper"

    # The network. The names of a format, a pooling and a loss are checked in config_checks.py.
    encoder: Annotated[str, _ENCODER] = "google-t5/t5-base"
    second_encoder: Annotated[str | None, _ENCODER, NoneIs("none")] = None
    language_model: Annotated[str | None, _ENCODER, NoneIs("none")] = None
    format: str = "pair"
    pooling: str = "first"
    head: Annotated[str, among(["linear", "mlp"])] = "linear"
    loss: str = "binary"
    temperature: Annotated[float, _POSITIVE] = 0.1
    contrastive_weight: Annotated[float, _SHARE] = 0.2
    window: Annotated[int, whole(1)] = 64
    context: Annotated[int, whole(0)] = 0
    layers: Annotated[int | None, whole(1), NoneIs("all")] = None
    trained_layers: Annotated[int | None, whole(1), NoneIs("all")] = None
    guided: Flag = False

    # The data
    twins: Annotated[str, among(["apart", "merged"])] = "apart"
    negatives: Annotated[int | None, whole(1), NoneIs("all")] = None
    balanced: Flag = False
    crossed: Flag = False
    labeled_rows: Annotated[int | None, whole(1), NoneIs("all")] = None
    weak_negatives: Annotated[str, among(["all", "covered"])] = "all"
    weak_weight: Annotated[float, _NOT_NEGATIVE] = 1
    evidence: Annotated[Annotated[float, Field(ge=0, le=0)] | Literal["profiles"], _EVIDENCE] = 0
    calibration: Annotated[int, whole(0)] = 0

    # BERT-MT's techniques
    adaptation_epochs: Annotated[int, whole(0)] = 0
    adversarial: Annotated[float, _NOT_NEGATIVE] = 0
    pseudo_labels: Annotated[float | None, number("above 0 and at most 1", gt=0, le=1), NoneIs("none")] = None

    # The optimiser
    learning_rate: Annotated[float, _POSITIVE] = 1e-5
    head_learning_rate: Annotated[float | None, _POSITIVE, NoneIs("same")] = None
    schedule: Annotated[str, among(["constant", "linear"])] = "constant"
    warm_up: Annotated[float, _SHARE] = 0.08
    clipping: Annotated[float | None, _POSITIVE, NoneIs("none")] = None
    batch_size: Annotated[int, whole(1)] = 16
    dropout: Annotated[float, _SHARE] = 0.1
    epochs: Annotated[int | None, whole(1), NoneIs("auto")] = 10
    max_steps: Annotated[int | None, whole(0), NoneIs("none")] = None
    precision: Annotated[str, among(["auto", "bf16", "fp32"])] = "auto"

    # Speed, against memory and safety
    speedups: Flag = True
    accumulation: Annotated[int, whole(1)] = 1
    gradient_checkpointing: Flag = False
    fsdp: Flag = False
    checkpoint_seconds: Annotated[float, _NOT_NEGATIVE] = 600

    @property
    def has_encoder(self) -> bool:
        return self.encoder != NO_ENCODER

    @property
    def has_profiles(self) -> bool:
        return self.evidence == "profiles"
