"""Checking the settings of a `Config`: each value, and whether they go together."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Annotated, Any

from acrowiki.errors import AcrowikiError
from acrowiki.models.config import Config
from acrowiki.models.encoder.network.formats import FORMATS
from acrowiki.models.encoder.network.poolings import POOLINGS, Reads
from acrowiki.models.encoder.training.losses import LOSSES
from acrowiki.settings import Setting, among, check_values, declared

_TABLES: dict[str, Iterable[str]] = {"format": FORMATS, "pooling": POOLINGS, "loss": LOSSES}
SETTINGS = declared(Config) | {name: Setting(Annotated[str, among(table)]) for name, table in _TABLES.items()}
if _undeclared := [field.name for field in fields(Config) if field.name not in SETTINGS]:
    raise TypeError(f"Config.{_undeclared[0]} must be Annotated with its check, as the other settings are.")

NOT_FOR_CAUSAL_MODELS = "second_encoder", "pooling", "head", "head_learning_rate", "adaptation_epochs"


def checked(values: Mapping[str, Any], place: object) -> dict[str, Any]:
    """The values as they are read, each checked by itself."""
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


def make_config(values: Mapping[str, Any]) -> Config:
    """A config of checked values, unless they do not go together."""
    config = Config(**values)
    if not config.has_encoder and not config.has_profiles:
        raise AcrowikiError("A model with no encoder answers by profiles, so evidence must be profiles.")
    if config.language_model and config.has_encoder:
        raise AcrowikiError(
            "A model has a language_model or an encoder, not both. With --config general, name another causal model "
            "by --set language_model=NAME, and leave --encoder out."
        )
    if config.base == "lexical" and config.has_encoder:
        raise AcrowikiError("The config lexical has no encoder. For profiles with one, use --config cpu or gpu.")
    _check_causal_settings(config)
    if config.fsdp and not can_be_split(config):
        raise AcrowikiError(
            "fsdp does not go with adversarial, adaptation_epochs, guided or the masked format, which use the "
            "encoder's weights outside one plain pass. Turn those off, or use --set fsdp=false."
        )
    pooling = POOLINGS[config.pooling]
    shares_sequence = FORMATS[config.format].masks_acronym
    if shares_sequence and pooling.reads == Reads.FIRST:
        raise AcrowikiError(
            f"In the {config.format} format the first token sees no candidate, so pooling cannot be {config.pooling}. "
            "Add --set pooling=span, or choose another format."
        )
    if (shares_sequence or not pooling.features) and not scores_tokens(config):
        needing = f"The {config.format} format" if shares_sequence else f"The pooling {config.pooling}"
        raise AcrowikiError(
            f"{needing} scores each token, which needs one encoder, a linear head, a span's pooling, and no "
            "contrastive loss. Use --set format=substituted --set pooling=joined."
        )
    return config


def _check_causal_settings(config: Config) -> None:
    loss = LOSSES[config.loss]
    if not FORMATS[config.format].is_causal:
        if loss.right_alone or config.context:
            needing = "The setting context" if config.context else f"The loss {config.loss}"
            raise AcrowikiError(
                f"{needing} is for a causal language model with the prompt format, and the format is {config.format}. "
                "Use --config causal."
            )
        return
    unsuited = [name for name in NOT_FOR_CAUSAL_MODELS if getattr(config, name) != getattr(Config, name)]
    if loss.takes_pairs or loss.projects:
        unsuited.append("loss")
    if unsuited:
        settings = ", ".join(f"{name} = {getattr(config, name)}" for name in unsuited)
        raise AcrowikiError(
            f"The {config.format} format scores by a causal language model's own likelihood, so it cannot have "
            f"{settings}. Use --config causal without that. Its loss may be softmax or likelihood."
        )


def can_be_split(config: Config) -> bool:
    """Whether FSDP can train it."""
    return not (config.adversarial or config.adaptation_epochs or config.guided or FORMATS[config.format].masks_acronym)


def scores_tokens(config: Config) -> bool:
    """Whether the head reads each token of the candidate, rather than its pooled features."""
    if config.head != "linear" or config.second_encoder or LOSSES[config.loss].projects:
        return False
    return POOLINGS[config.pooling].from_token_scores is not None
