"""The CUDA tests, and then peak memory and speed beside transformers' Trainer. It needs no network and no data.

docs/training.md gives the method.
"""

import argparse
import gc
import os
import random
import string
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import torch
import transformers

import loops
from acrowiki.datasets.example import Example
from acrowiki.models.config import Config
from acrowiki.models.config_files import load_config
from acrowiki.models.encoder.hardware import Hardware, open_hardware
from acrowiki.models.encoder.training.checkpoints import Checkpoints
from acrowiki.models.encoder.training.losses import LOSSES

_CANDIDATES = 4
"""Few enough that both configs train on all of them, as the peer does."""
_PREDICTED_TOGETHER = 64
"""The peer's sequences in a batch. Its default of 8 would leave a GPU idle."""


class Shape(NamedTuple):
    """A published encoder's sizes, and the config that trains it."""

    config: str
    model: Any
    tokenizer: Any
    marks: list[str]
    sizes: dict[str, Any]
    shrunk: dict[str, int]


SHAPES = {
    "XLM-R large": Shape(
        "gpu",
        transformers.XLMRobertaModel,
        transformers.XLMRobertaTokenizer,
        ["<s>", "<pad>", "</s>", "<unk>", "<mask>"],
        {
            "vocab_size": 250_002,
            "hidden_size": 1024,
            "intermediate_size": 4096,
            "num_hidden_layers": 24,
            "num_attention_heads": 16,
            "max_position_embeddings": 514,
            "type_vocab_size": 1,
        },
        {"vocab_size": 1000, "hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2},
    ),
    "t5-3b": Shape(
        "paper",
        transformers.T5EncoderModel,
        partial(transformers.T5Tokenizer, extra_ids=0),
        ["<pad>", "</s>", "<unk>"],
        {"vocab_size": 32_128, "d_model": 1024, "d_kv": 128, "d_ff": 16_384, "num_layers": 24, "num_heads": 32},
        {"vocab_size": 1000, "d_model": 32, "d_kv": 8, "d_ff": 64, "num_layers": 2, "num_heads": 4},
    ),
}


class Turn(NamedTuple):
    """What one side took for one task."""

    seconds: float
    memory: int | None
    """The most bytes that torch had allocated on the card. None on the CPU."""


class _Unwritten(Checkpoints):
    """The peer writes no checkpoint either. One of t5-3b is 15 GB, so a short run would time the disk."""

    def write(self, *_: object) -> None:
        pass

    commit = write


def generate_words(count: int) -> list[str]:
    rng = random.Random(0)
    return sorted({"".join(rng.choices(string.ascii_lowercase, k=6)) for _ in range(count)})


def generate_examples(words: list[str], count: int) -> list[Example]:
    """Sentences of 10 to 80 words, each of which is one token."""
    rng = random.Random(0)
    examples = []
    for number in range(count):
        candidates = tuple(" ".join(rng.sample(words, rng.randint(2, 5))) for _ in range(_CANDIDATES))
        before = " ".join(rng.choices(words, k=rng.randint(5, 40))) + " "
        after = " ".join(rng.choices(words, k=rng.randint(5, 40)))
        place = len(before), len(before) + len("AB")
        right = rng.choice(candidates)
        examples.append(Example(number, "generated", "AB", right, candidates, f"{before}AB {after}", *place))
    return examples


def save_encoder(shape: Shape, words: list[str], is_shrunk: bool, folder: Path) -> None:
    pieces = [*shape.marks, "▁", *string.ascii_letters, *"()", *(f"▁{word}" for word in words)]
    shape.tokenizer(vocab=[(piece, -1.0) for piece in pieces]).save_pretrained(folder)
    sizes = shape.sizes | shape.shrunk if is_shrunk else shape.sizes
    torch.manual_seed(0)
    shape.model(shape.model.config_class(**sizes)).save_pretrained(folder)


def take_turn(work: Callable[[], float], device: torch.device) -> Turn | None:
    """None if the device ran out of memory."""
    is_cuda = device.type == "cuda"
    gc.collect()  # the last turn's model may be held in a cycle
    if is_cuda:
        torch.cuda.empty_cache()
        torch.cuda.reset_peak_memory_stats(device)
    try:
        seconds = work()
    except torch.OutOfMemoryError:
        return None
    return Turn(seconds, torch.cuda.max_memory_allocated(device) if is_cuda else None)


def compare(
    ours: Callable[[], float], theirs: Callable[[], float], examples: int, rounds: int, device: torch.device
) -> list[str]:
    """The cells of a row: the two rates, their ratio, and the two peaks."""
    turns = [[take_turn(work, device) for work in (ours, theirs)] for _ in range(rounds)]
    rates = []
    rate_cells = []
    peak_cells = []
    for side in zip(*turns, strict=True):
        if None in side:
            rate_cells.append("out of memory")
            peak_cells.append("out of memory")
            continue
        rates.append(examples / median(turn.seconds for turn in side))
        rate_cells.append(f"{rates[-1]:.1f}")
        peaks = [turn.memory for turn in side if turn.memory is not None]
        peak_cells.append(f"{max(peaks) / 1e9:.1f}" if peaks else "-")
    ratio = f"{rates[0] / rates[1]:.2f}" if len(rates) == 2 else "-"
    return [*rate_cells, ratio, *peak_cells]


def training(examples: list[Example], config: Config, hardware: Hardware, scratch: Path) -> list[Callable[[], float]]:
    """Both sides take the same number of sequences in a step, in as many parts."""
    sequences = config.batch_size
    if not LOSSES[config.loss].takes_pairs:
        sequences *= _CANDIDATES
    arguments = {
        "per_device_train_batch_size": sequences // config.accumulation,
        "gradient_accumulation_steps": config.accumulation,
        "max_grad_norm": config.clipping or 0,
        "bf16": hardware.bf16,
        "use_cpu": hardware.device.type == "cpu",
    }
    return [
        partial(loops.our_training, examples, config, hardware, _Unwritten(scratch / "ours"), scratch),
        partial(loops.their_training, examples, config, scratch, **arguments),
    ]


def prediction(examples: list[Example], config: Config, hardware: Hardware, scratch: Path) -> list[Callable[[], float]]:
    arguments = {
        "per_device_eval_batch_size": _PREDICTED_TOGETHER,
        "bf16": hardware.bf16,
        "use_cpu": hardware.device.type == "cpu",
    }
    return [
        partial(loops.our_prediction, examples, config, hardware),
        partial(loops.their_prediction, examples, config, scratch, **arguments),
    ]


def report(hardware: Hardware, is_shrunk: bool, count: int, rounds: int) -> None:
    words = generate_words(200 if is_shrunk else 20_000)
    examples = generate_examples(words, count)
    tasks = [("training", training, hardware), ("prediction", prediction, replace(hardware, bf16=False))]
    print(f"\n{hardware}; torch {torch.__version__}; transformers {transformers.__version__}\n")
    print("| Model | Task | Our examples a second | Trainer's | Ratio | Our peak GB | Trainer's |")
    print("|---|---|---|---|---|---|---|")
    for name, shape in SHAPES.items():
        with tempfile.TemporaryDirectory() as folder:
            scratch = Path(folder)
            save_encoder(shape, words, is_shrunk, scratch / "encoder")
            config = load_config(shape.config, {"encoder": str(scratch / "encoder"), "epochs": 1})
            label = f"{name} (shrunk)" if is_shrunk else name
            for task, make_sides, own in tasks:
                ours, theirs = make_sides(examples, config, own, scratch)
                cells = compare(ours, theirs, count, rounds, own.device)
                precision = "bf16" if own.bf16 else "fp32"
                print(f"| {label}, `{shape.config}` | {task}, {precision} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shrunk", action="store_true", help="small models on the CPU, to check the benchmark itself")
    parser.add_argument("--examples", type=int, help="by default 1,024, or 32 if shrunk")
    parser.add_argument("--rounds", type=int, help="by default 3, or 1 if shrunk")
    options = parser.parse_args()
    if options.shrunk:
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
    with_every_card = dict(os.environ)
    # Trainer would spread over every card that it sees. CUDA reads this when it is first asked anything.
    os.environ["CUDA_VISIBLE_DEVICES"] = os.environ.get("CUDA_VISIBLE_DEVICES", "0").partition(",")[0]
    if not options.shrunk and not torch.cuda.is_available():
        raise SystemExit(
            f"torch {torch.__version__} finds no CUDA device. See which torch to install in docs/training.md, "
            "or run small models on the CPU: make bench-gpu ARGS=--shrunk"
        )

    command = [sys.executable, "-m", "pytest", "-q", "tests/models/encoder/test_cuda.py"]
    tests = subprocess.run(command, cwd=Path(__file__).resolve().parents[1], env=with_every_card, check=False)
    transformers.utils.logging.disable_progress_bar()
    if options.shrunk:
        report(Hardware(torch.device("cpu"), bf16=False), True, options.examples or 32, options.rounds or 1)
    else:
        with open_hardware("cuda", "auto") as hardware:
            report(hardware, False, options.examples or 1024, options.rounds or 3)
    if tests.returncode:
        raise SystemExit("The CUDA tests failed, as shown above, so do not rely on these figures.")


if __name__ == "__main__":
    main()
