"""Loading a causal language model. One from the Hub is downloaded once, and after that needs no connection.

It is not quantised: int8 gained 13% in speed at most, and moved log likelihoods by 0.4 or more.
"""

import inspect
from functools import partial
from pathlib import Path
from typing import Any

import torch
import transformers

from acrowiki.errors import AcrowikiError
from acrowiki.io.hub import HubFiles, downloaded, first_line
from acrowiki.models.encoder.hardware import has_bf16
from acrowiki.models.encoder.network.loading import quietly
from acrowiki.monitor import Monitor

_FILES = HubFiles("language model", "*.safetensors", ["*.json", "*.safetensors", "*.model", "*.txt"], ["*/*"])
_NEEDED_ARGUMENTS = {"position_ids", "logits_to_keep"}
_TO_DOWNLOAD = "Check its name and the connection, or give --language-model a folder that holds it."
_ADVICE = "Give --language-model the name or the folder of a causal model, such as HuggingFaceTB/SmolLM2-360M."


def load_causal_model(source: str, device: torch.device, monitor: Monitor) -> tuple[Any, Any]:
    """Give the network, ready on the device, and its tokenizer. `source` is a folder or a name on the Hub."""
    folder = source if Path(source).is_dir() else str(downloaded(source, _FILES, _TO_DOWNLOAD, monitor))
    if not Path(folder, "config.json").is_file():
        raise AcrowikiError(f"{source}: no language model can be read here, since there is no config.json. {_ADVICE}")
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
        raise AcrowikiError(f"{source}: no language model can be read here ({first_line(error)}). {_ADVICE}") from None
    network, report = loaded
    if report["missing_keys"] or len(tokenizer) <= len(tokenizer.all_special_ids):
        raise AcrowikiError(f"{source}: some of its weights, or its tokenizer's files, are missing. {_ADVICE}")
    reads_both_ways = type(network.config) in transformers.MODEL_FOR_MASKED_LM_MAPPING
    if reads_both_ways or not inspect.signature(network.forward).parameters.keys() >= _NEEDED_ARGUMENTS:
        raise AcrowikiError(f"{source}: a model of the type {network.config.model_type!r} cannot serve. {_ADVICE}")
    if device.type == "cpu" and not has_bf16(device):
        _multiply_in_32_bits(network)
    return network.to(device).eval(), tokenizer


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
