"""The settings of training, each declared once. The defaults are the paper's, and docs/models.md explains them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Annotated, Any, Literal

from pydantic import Field

from acrowiki.errors import AcrowikiError
from acrowiki.io.locations import bundled
from acrowiki.models.encoder.network.formats import FORMATS
from acrowiki.models.encoder.network.poolings import POOLINGS, Reads
from acrowiki.models.encoder.training.losses import LOSSES
from acrowiki.settings import Flag, NoneIs, among, check_values, declared, number, whole

SHIPPED = tuple(sorted(path.stem for path in bundled("pipelines", "configs").glob("*.toml")))
ENCODERS = "encoder", "second_encoder"
_NO_ENCODER = "none"
_FREE_ON_RESUMING = "accumulation", "gradient_checkpointing", "checkpoint_seconds"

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

    # The network
    encoder: Annotated[str, _ENCODER] = "google-t5/t5-base"
    second_encoder: Annotated[str | None, _ENCODER, NoneIs("none")] = None
    format: Annotated[str, among(FORMATS)] = "pair"
    pooling: Annotated[str, among(POOLINGS)] = "first"
    head: Annotated[str, among(["linear", "mlp"])] = "linear"
    loss: Annotated[str, among(LOSSES)] = "binary"
    temperature: Annotated[float, _POSITIVE] = 0.1
    contrastive_weight: Annotated[float, _SHARE] = 0.2
    window: Annotated[int, whole(1)] = 64
    layers: Annotated[int | None, whole(1), NoneIs("all")] = None
    trained_layers: Annotated[int | None, whole(1), NoneIs("all")] = None

    # The data
    twins: Annotated[str, among(["apart", "merged"])] = "apart"
    negatives: Annotated[int | None, whole(1), NoneIs("all")] = None
    balanced: Flag = False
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
    checkpoint_seconds: Annotated[float, _NOT_NEGATIVE] = 600

    def __post_init__(self) -> None:
        if not self.has_encoder and not self.has_profiles:
            raise AcrowikiError("A model with no encoder answers by profiles, so evidence must be profiles.")
        if self.base == "lexical" and self.has_encoder:
            raise AcrowikiError("The config lexical has no encoder. For profiles with one, use --config cpu or gpu.")
        pooling = POOLINGS[self.pooling]
        shares_sequence = FORMATS[self.format].masks_acronym
        if shares_sequence and pooling.reads == Reads.FIRST:
            raise AcrowikiError(
                f"In the {self.format} format the first token sees no candidate, so pooling cannot be {self.pooling}. "
                "Add --set pooling=span, or choose another format."
            )
        if (shares_sequence or not pooling.features) and not self.scores_tokens:
            needing = f"The {self.format} format" if shares_sequence else f"The pooling {self.pooling}"
            raise AcrowikiError(
                f"{needing} scores each token, which needs one encoder, a linear head, a span's pooling, and no "
                "contrastive loss. Use --set format=substituted --set pooling=joined."
            )

    @property
    def has_encoder(self) -> bool:
        return self.encoder != _NO_ENCODER

    @property
    def has_profiles(self) -> bool:
        return self.evidence == "profiles"

    @property
    def scores_tokens(self) -> bool:
        """Whether the head reads each token of the candidate, rather than its pooled features."""
        if self.head != "linear" or self.second_encoder or LOSSES[self.loss].projects:
            return False
        return POOLINGS[self.pooling].from_token_scores is not None

    @property
    def head_shape(self) -> tuple[str, int, int]:
        """Two configs with the same shape can share a head's weights."""
        pooling = POOLINGS[self.pooling]
        return self.head, pooling.width, pooling.token_scores

    def deciding(self, processes: int) -> dict[str, Any]:
        """The settings that decide what is learned, where they differ from the defaults."""
        defaults = asdict(Config())
        changed = {name: value for name, value in asdict(self).items() if value != defaults[name]}
        deciding = {name: value for name, value in changed.items() if name not in _FREE_ON_RESUMING}
        parts = self.accumulation * processes
        if LOSSES[self.loss].compares_examples and parts > 1:
            deciding["parts"] = parts
        return deciding


SETTINGS = declared(Config)
if _undeclared := [field.name for field in fields(Config) if field.name not in SETTINGS]:
    raise TypeError(f"Config.{_undeclared[0]} must be Annotated with its check, as the other settings are.")


def checked(values: Mapping[str, Any], place: object) -> dict[str, Any]:
    if weighs_sentences(values):
        raise AcrowikiError(
            f"{place}: evidence is {values['evidence']}, but it no longer takes a weight, since such a model held the "
            'sentences of its weak data. Write evidence = "profiles" (--set evidence=profiles), or 0 for the encoder '
            "alone."
        )
    return check_values(values, SETTINGS, place)


def weighs_sentences(settings: Mapping[str, Any]) -> bool:
    """Whether `evidence` is a weight, as it could be in a model of format 1 or 2."""
    evidence = settings.get("evidence")
    return isinstance(evidence, int | float) and not isinstance(evidence, bool) and evidence > 0


def wording(name: str, value: Any) -> Any:
    """A setting's value as a user would write it."""
    return SETTINGS[name].word_for_none if value is None else value
