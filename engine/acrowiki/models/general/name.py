"""The name of the model that needs no training, and opening its language model. Only that needs torch."""

from pathlib import Path
from typing import TYPE_CHECKING

from acrowiki.datasets.trained_on import MODEL
from acrowiki.models.encoder.lazy_torch import needing_torch
from acrowiki.monitor import Monitor

if TYPE_CHECKING:
    from acrowiki.models.general.language_model import LanguageModel

GENERAL = "general"


def is_general(name: object) -> bool:
    """Tell whether MODEL names it. A trained model's folder of the same name comes first."""
    return name == GENERAL and not Path(GENERAL, MODEL.manifest).is_file()


def open_language_model(source: str, device: str | None, monitor: Monitor) -> "LanguageModel":
    with needing_torch("A language model"):
        from acrowiki.models.general.language_model import LanguageModel
    return LanguageModel(source, device, monitor)
