"""Loading a causal language model. One from the Hub is downloaded once, and after that needs no connection."""

import inspect
from functools import partial
from pathlib import Path
from typing import Any

import huggingface_hub
import torch
import transformers

from acrowiki.errors import AcrowikiError
from acrowiki.models.encoder.hardware import has_bf16
from acrowiki.models.encoder.network.loading import quietly
from acrowiki.monitor import Monitor

_FILES: dict[str, Any] = {"allow_patterns": ["*.json", "*.safetensors", "*.model", "*.txt"], "ignore_patterns": ["*/*"]}
_NEEDED_ARGUMENTS = {"position_ids", "logits_to_keep"}
_ADVICE = "Give --language-model the name or the folder of a causal model, such as HuggingFaceTB/SmolLM2-360M."


def load_causal_model(source: str, device: torch.device, monitor: Monitor) -> tuple[Any, Any]:
    """Give the network, ready on the device, and its tokenizer. `source` is a folder or a name on the Hub."""
    folder = source if Path(source).is_dir() else _downloaded(source, monitor)
    dtype = torch.bfloat16 if device.type == "cpu" or has_bf16(device) else torch.float32
    try:
        with quietly():
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            loaded: Any = transformers.AutoModelForCausalLM.from_pretrained(
                folder, dtype=dtype, use_safetensors=True, trust_remote_code=False, output_loading_info=True
            )
    except MemoryError:
        raise
    except Exception as error:  # transformers, safetensors and tokenizers each raise their own
        raise AcrowikiError(f"{source}: no language model can be read here ({_cause(error)}). {_ADVICE}") from None
    network, report = loaded
    if report["missing_keys"] or len(tokenizer) <= len(tokenizer.all_special_ids):
        raise AcrowikiError(f"{source}: some of its weights, or its tokenizer's files, are missing. {_ADVICE}")
    reads_both_ways = type(network.config) in transformers.MODEL_FOR_MASKED_LM_MAPPING
    if reads_both_ways or not inspect.signature(network.forward).parameters.keys() >= _NEEDED_ARGUMENTS:
        raise AcrowikiError(f"{source}: a model of the type {network.config.model_type!r} cannot serve. {_ADVICE}")
    if device.type == "cpu" and not has_bf16(device):
        _multiply_in_32_bits(network)
    return network.to(device).eval(), tokenizer


def _downloaded(name: str, monitor: Monitor) -> str:
    """Give the model's folder in the Hub's cache. The Hub is asked only if that lacks a file."""
    try:
        return str(huggingface_hub.snapshot_download(name, local_files_only=True, **_FILES))
    except (OSError, ValueError):
        pass
    try:
        with quietly():
            files = huggingface_hub.snapshot_download(name, dry_run=True, **_FILES)
        size = sum(file.file_size or 0 for file in files if file.will_download)
        cache = huggingface_hub.constants.HF_HUB_CACHE
        monitor.notice(f"Downloading the language model {name} ({size / 1e6:,.0f} MB) into {cache}. This happens once.")
        return str(huggingface_hub.snapshot_download(name, **_FILES))
    except Exception as error:  # the Hub and its HTTP client each raise their own
        raise AcrowikiError(
            f"The language model {name!r} is not a folder, and cannot be downloaded from the Hugging Face Hub "
            f"({_cause(error)}). Check its name and the connection, or give --language-model a folder that holds it."
        ) from None


def _cause(error: Exception) -> str:
    return str(error).strip().partition("\n")[0][:300].rstrip(".") or type(error).__name__


def _multiply_in_32_bits(network: Any) -> None:
    """For a CPU that lacks bf16. The weights stay in 16 bits, for half the memory, and each is widened for its turn."""
    layers = [layer for layer in network.modules() if isinstance(layer, torch.nn.Linear)]
    room = torch.empty(max(layer.weight.numel() for layer in layers))
    for layer in layers:
        layer.forward = partial(_widened, layer, room)  # type: ignore[method-assign]


def _widened(layer: torch.nn.Linear, room: torch.Tensor, states: torch.Tensor) -> torch.Tensor:
    weight = room[: layer.weight.numel()].view_as(layer.weight).copy_(layer.weight)
    product = torch.nn.functional.linear(states.float(), weight)
    if layer.bias is not None:
        product += layer.bias
    return product.to(states.dtype)
