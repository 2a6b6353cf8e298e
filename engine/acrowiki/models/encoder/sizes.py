"""How large an encoder is, found with no network and no torch, for estimates."""

import json
import math
from pathlib import Path
from typing import NamedTuple

from acrowiki.io.hub import HubFiles, cached_folder

_MILLION = 1_000_000
_WEIGHTS = HubFiles("encoder", "*model*.[sb]*", wanted=["config.json"], unwanted=[])
"""The weights are `.safetensors` or `.bin`, and transformers fetches only one kind."""
_LAYER_COUNTS = "num_layers", "num_hidden_layers", "n_layer", "n_layers"
_UNUSED = "decoder.", "lm_head.", "cls."
_EMBEDDINGS = "embed", "shared.", "wte.", "wpe."


class EncoderSize(NamedTuple):
    """Its layers, and the numbers of its parameters."""

    layers: int
    in_layers: int
    in_embeddings: int
    download: int = 0
    """The bytes that are still to be fetched, with those of a decoder that is not used."""


def _published(layers: int, in_layers: int, in_embeddings: int, download: int) -> EncoderSize:
    return EncoderSize(layers, in_layers * _MILLION, in_embeddings * _MILLION, download * _MILLION)


_SHIPPED = {
    "FacebookAI/roberta-base": _published(12, 85, 39, 500),
    "FacebookAI/roberta-large": _published(24, 302, 52, 1400),
    "FacebookAI/xlm-roberta-large": _published(24, 302, 257, 2200),
    "HuggingFaceTB/SmolLM2-360M": _published(32, 315, 47, 720),
    "allenai/scibert_scivocab_cased": _published(12, 85, 24, 440),
    "allenai/scibert_scivocab_uncased": _published(12, 85, 24, 440),
    "google-bert/bert-base-cased": _published(12, 85, 23, 440),
    "google-bert/bert-base-multilingual-cased": _published(12, 85, 92, 710),
    "google-bert/bert-large-cased": _published(24, 302, 30, 1300),
    "google-t5/t5-3b": _published(24, 1208, 33, 11_400),
    "google-t5/t5-base": _published(12, 85, 25, 890),
    "google-t5/t5-large": _published(24, 302, 33, 3000),
    "google-t5/t5-small": _published(6, 19, 16, 240),
    "google/flan-t5-base": _published(12, 85, 25, 990),
    "google/flan-t5-small": _published(8, 19, 16, 310),
    "google/mt5-base": _published(12, 85, 192, 2300),
    "google/mt5-large": _published(24, 308, 256, 4900),
    "google/mt5-xl": _published(24, 1158, 512, 15_000),
}
"""Those that our configs and pipelines name, in millions."""


def size_of(encoder: str) -> EncoderSize | None:
    """Read it from the encoder's files if they are on this machine. None for an absent one that we do not name."""
    folder = Path(encoder) if Path(encoder).is_dir() else cached_folder(encoder, _WEIGHTS)
    if not folder:
        return _SHIPPED.get(encoder)
    try:
        return _read_size(folder)
    except (OSError, ValueError, KeyError, StopIteration):  # such as weights that are not safetensors
        return _SHIPPED[encoder]._replace(download=0) if encoder in _SHIPPED else None


def _read_size(folder: Path) -> EncoderSize:
    hf_config = json.loads((folder / "config.json").read_bytes())
    layers = next(hf_config[name] for name in _LAYER_COUNTS if name in hf_config)
    sizes = {name: size for path in folder.glob("model*.safetensors") for name, size in _tensor_sizes(path).items()}
    used = {name: size for name, size in sizes.items() if not name.startswith(_UNUSED)}
    in_embeddings = [size for name, size in used.items() if any(word in name for word in _EMBEDDINGS)]
    return EncoderSize(layers, sum(used.values()) - sum(in_embeddings), max(in_embeddings))


def _tensor_sizes(path: Path) -> dict[str, int]:
    """A safetensors file starts with the length of a JSON header, which has each tensor's shape."""
    with path.open("rb") as file:
        length = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(min(length, path.stat().st_size)))
    return {name: math.prod(entry["shape"]) for name, entry in header.items() if name != "__metadata__"}
