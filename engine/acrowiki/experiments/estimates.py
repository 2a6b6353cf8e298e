"""Rough costs of a pipeline's steps: from an encoder's size, the rows' lengths, and this machine's speed."""

import math
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from acrowiki.datasets.example import Example
from acrowiki.models.config import Config
from acrowiki.models.encoder.network.formats import FORMATS
from acrowiki.models.encoder.sizes import EncoderSize
from acrowiki.models.encoder.training.losses import LOSSES
from acrowiki.models.encoder.training.schedule import count_steps

_BYTES_A_WORKER_SCANS = 5.6e6
"""Of bzip2, in a second. docs/results.md has the measurement, and that of the next."""
_MEMORY_OF_A_WORKER = 140e6
_MEMORY_OF_TORCH = 700e6
_CHARACTERS_IN_A_TOKEN = 3.5
_MARKS = 4
_SHARE_OF_PEAK = 0.7
"""What a model reaches of the speed of one large multiplication."""
_ACTIVATIONS = 70
"""Bytes that a layer keeps for its backward pass, for each token and unit of width."""


class Cost(NamedTuple):
    """What a step needs. None is unknown."""

    seconds: float | None = None
    memory: float | None = None
    """The most bytes at one time: on each card, if it runs on a GPU."""


class Machine(NamedTuple):
    """What trains and predicts."""

    name: str
    operations: float
    """Floating-point operations in a second."""
    bf16: bool
    processes: int


def cost_of_scan(size: int | None, workers: int) -> Cost:
    seconds = None if size is None else size / (_BYTES_A_WORKER_SCANS * workers)
    return Cost(seconds, _MEMORY_OF_A_WORKER * workers)


def cost_of_training(
    config: Config, sizes: Sequence[EncoderSize], rows: int, like: Sequence[Example], machine: Machine
) -> Cost:
    """For so many `rows`, which are taken to be `like` those. With none of those, only the weights' memory is known."""
    layers = _in_layers(sizes, config.layers)
    trained = min(layers, _in_layers(sizes, config.trained_layers))
    memory = _memory_of_weights(config, layers, trained, sum(size.in_embeddings for size in sizes), machine)
    if not like or not rows:
        return Cost(None, memory)
    shown = mean(min(len(row.candidates), 1 + (config.negatives or math.inf)) for row in like)
    items_of_a_row = shown if LOSSES[config.loss].takes_pairs else 1
    steps = count_steps(config, math.ceil(rows * items_of_a_row / config.batch_size))
    tokens_of_a_step = config.batch_size * _tokens_of_a_row(config, like, shown) / items_of_a_row

    # For each token, a weight costs two operations forward, and four backward.
    operations = 2 * layers + (6 if config.gradient_checkpointing else 4) * trained
    passes = 2 if config.adversarial else 1
    seconds = steps * passes * tokens_of_a_step * operations / (_speed(machine) * machine.processes)
    if not config.gradient_checkpointing:
        width = math.sqrt(sum(size.in_layers / size.layers for size in sizes) / 12)  # a layer is 12 squares of it
        tokens_at_once = tokens_of_a_step / (config.accumulation * machine.processes)
        memory += _ACTIVATIONS * tokens_at_once * trained / (12 * width)
    return Cost(seconds, memory)


def cost_of_predicting(config: Config, sizes: Sequence[EncoderSize], rows: Sequence[Example], machine: Machine) -> Cost:
    layers = _in_layers(sizes, config.layers)
    memory = _MEMORY_OF_TORCH + 4 * (layers + sum(size.in_embeddings for size in sizes))
    if not rows:
        return Cost(None, memory)
    tokens = len(rows) * _tokens_of_a_row(config, rows, mean(len(row.candidates) for row in rows))
    return Cost(2 * layers * tokens / _speed(machine), memory)


def _speed(machine: Machine) -> float:
    return _SHARE_OF_PEAK * machine.operations


def _in_layers(sizes: Sequence[EncoderSize], layers: int | None) -> float:
    """The parameters of so many layers of each encoder, or of all."""
    return sum(size.in_layers * min((layers or size.layers) / size.layers, 1) for size in sizes)


def _tokens_of_a_row(config: Config, rows: Sequence[Example], candidates: float) -> float:
    text = mean(min(len(row.sentence) / _CHARACTERS_IN_A_TOKEN, config.window) for row in rows) + _MARKS
    long_form = mean(len(row.long_form or "") for row in rows) / _CHARACTERS_IN_A_TOKEN
    if FORMATS[config.format].masks_acronym or FORMATS[config.format].is_causal:  # candidates share the text
        return config.context + text + candidates * long_form
    return candidates * (text + long_form)


def _memory_of_weights(config: Config, layers: float, trained: float, embeddings: float, machine: Machine) -> float:
    """Each weight takes 4 bytes, and one that is trained 12 more, for its gradient and Adam's two moments."""
    if not config.trained_layers:
        trained += embeddings / 4  # only those of the tokens that the data uses
    memory = 4 * (layers + embeddings) + 12 * trained
    if config.fsdp:
        memory /= machine.processes
    elif machine.processes > 1 and config.accumulation > 1:
        memory += 4 * trained
    if machine.bf16:
        memory += 2 * layers
    return _MEMORY_OF_TORCH + memory
