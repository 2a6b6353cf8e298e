"""Training one of a pipeline's models in several processes, through torchrun."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping
from typing import Any

from acrowiki.errors import AcrowikiError

_PATIENCE = {"TORCH_ELASTIC_SHUTDOWN_TIMEOUT": "600"}  # seconds to write a checkpoint, once told to stop


def train_in_processes(function: str, processes: int, arguments: Mapping[str, Any]) -> None:
    """`arguments` are those of `train` or `pretrain`."""
    command = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
    command += [f"--nproc-per-node={processes}", "-m", "--", "acrowiki", function]
    for name, given in arguments.items():
        if name == "settings":
            command += [f"--set={key}={json.dumps(_named(value), ensure_ascii=False)}" for key, value in given.items()]
        elif given is not None:
            option = "dictionary" if name == "dictionaries" else name
            command += [f"--{option}={value}" for value in (given if isinstance(given, list) else [given])]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=_PATIENCE | os.environ) as launcher:
        try:
            status = launcher.wait()
        except KeyboardInterrupt:
            launcher.terminate()  # its processes save a checkpoint first
            launcher.wait()
            raise
    if status:
        raise AcrowikiError(f"{arguments['out']}: training failed, for the cause above. The same command resumes.")


def _named(value: object) -> object:
    return "none" if value is None else value
