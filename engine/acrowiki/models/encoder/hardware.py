"""The device, the precision, and the other processes of a `torchrun`."""

import gc
import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import timedelta

import torch
import torch.distributed as dist

from acrowiki.errors import AcrowikiError
from acrowiki.models.config import Config

_OUT_OF_MEMORY = re.compile(r"out of memory|can't allocate memory|not enough memory|ALLOC_FAILED", re.IGNORECASE)
_LONGEST_WAIT = timedelta(hours=1)
"""For a process that is downloading the encoder, or writing a checkpoint to a slow disk."""


@dataclass(frozen=True)
class Hardware:
    """Where and how this process computes, and its place among the others."""

    device: torch.device
    bf16: bool
    rank: int = 0
    processes: int = 1

    def __str__(self) -> str:
        parts = [self.device.type, "bf16" if self.bf16 else "fp32"]
        if self.device.type == "cuda":
            parts[0] = f"{self.device} ({torch.cuda.get_device_name(self.device)})"
        elif self.device.type == "cpu":
            parts[0] = f"cpu ({torch.get_num_threads()} threads)"
        if self.processes > 1:
            parts.append(f"{self.processes} processes")
        return ", ".join(parts)

    def autocast(self) -> AbstractContextManager[object]:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16)

    def total(self, values: torch.Tensor) -> torch.Tensor:
        """The sum over all processes, each of which must call this."""
        if self.processes > 1:
            values = to_device(values, self.device)
            dist.all_reduce(values)
        return values

    def from_first(self, values: Sequence[float]) -> list[float]:
        """The first process's values."""
        own = torch.tensor(values, dtype=torch.float64)
        return self.total(own if self.rank == 0 else torch.zeros_like(own)).tolist()


def to_device(tensor: torch.Tensor, device: torch.device) -> torch.Tensor:
    """A plain copy to a CUDA card waits for all the work that is queued there. One from pinned memory does not."""
    if device.type == "cuda" and tensor.device.type == "cpu":
        return tensor.pin_memory().to(device, non_blocking=True)
    return tensor.to(device)


def _best_device() -> str:
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


def choose_device(name: str | None) -> torch.device:
    """CUDA, then MPS, then the CPU, unless one is named."""
    if name in (None, "auto"):
        name = _best_device()
    if not (named := re.fullmatch(r"cpu|mps|cuda(?::(\d+))?", str(name).lower())):
        raise AcrowikiError(f"--device is {name!r}. Choose among: cpu, mps, cuda, cuda:N.")
    if named[0].startswith("cuda"):
        index = int(named[1] or os.environ.get("LOCAL_RANK", 0))
        # The count alone asks the driver, and so includes cards that this build of torch cannot use.
        usable = torch.cuda.device_count() if torch.cuda.is_available() else 0
        if index >= usable:
            raise AcrowikiError(
                f"The device cuda:{index} is not there: torch {torch.__version__} can use {usable} CUDA devices. "
                "Check the driver and torch's build (see docs/training.md), start fewer processes, or use --device cpu."
            )
        return torch.device("cuda", index)
    if named[0] == "mps" and not torch.backends.mps.is_available():
        raise AcrowikiError("The device mps is not there: it needs a Mac with Apple silicon. Use --device cpu.")
    return torch.device(named[0])


def card_memory(name: str | None) -> int:
    """The bytes of the CUDA card that would be used; 0 for any other device."""
    device = choose_device(name)
    return int(torch.cuda.get_device_properties(device).total_memory) if device.type == "cuda" else 0


def has_bf16(device: torch.device) -> bool:
    """In hardware: emulated, it is slower than fp32. fp16 is never used, since T5 overflows in it."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    features: dict[str, object] = getattr(torch.cpu, "get_capabilities", dict)() if device.type == "cpu" else {}
    return any(features.get(name) for name in ("amx_bf16", "avx512_bf16"))


def operations_in_a_second(hardware: Hardware) -> float:
    """Time a few multiplications of matrices, for estimates. The quickest counts, since other work delays some."""
    side = 512 if hardware.device.type == "cpu" else 4096
    matrix = torch.ones(side, side, device=hardware.device, dtype=torch.bfloat16 if hardware.bf16 else torch.float32)
    times = []
    for _ in range(30):
        started = time.perf_counter()
        (matrix @ matrix)[0, 0].item()
        times.append(time.perf_counter() - started)
    return 2 * side**3 / min(times)


@contextmanager
def without_cudnn_attention(config: Config) -> Iterator[None]:
    """Leave out the back end that plans anew for each shape of batch, since few of our batches share a shape.

    A backward pass belongs inside too: gradient checkpointing must recompute with the same back end.
    """
    was_enabled = torch.backends.cuda.cudnn_sdp_enabled()  # type: ignore[no-untyped-call]
    torch.backends.cuda.enable_cudnn_sdp(was_enabled and not config.speedups)
    try:
        yield
    finally:
        torch.backends.cuda.enable_cudnn_sdp(was_enabled)


@contextmanager
def open_hardware(name: str | None, precision: str) -> Iterator[Hardware]:
    processes = int(os.environ.get("WORLD_SIZE", 1))
    device = choose_device(name)
    if processes > 1 and device.type == "mps":  # it has no collective operations
        device = torch.device("cpu")
    if device.type == "cuda":
        torch.cuda.set_device(device)
    bf16 = precision == "bf16" or (precision == "auto" and has_bf16(device))
    if processes == 1:
        yield Hardware(device, bf16)
        return
    is_ours = not dist.is_initialized()
    if is_ours:
        dist.init_process_group("nccl" if device.type == "cuda" else "gloo", timeout=_LONGEST_WAIT)
    yield Hardware(device, bf16, dist.get_rank(), processes)
    if is_ours:  # not after an error: NCCL would wait for the other processes, and the error would never show
        gc.collect()  # a model that outlived its process group could deadlock when it is freed
        dist.destroy_process_group()


@contextmanager
def explaining_memory(advice: str) -> Iterator[None]:
    try:
        yield
    except (RuntimeError, MemoryError) as error:
        if not isinstance(error, torch.OutOfMemoryError | MemoryError) and not _OUT_OF_MEMORY.search(str(error)):
            raise
        raise AcrowikiError(f"The device ran out of memory. {advice}") from None
