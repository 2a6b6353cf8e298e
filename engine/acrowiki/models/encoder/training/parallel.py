"""How the processes of a run share a model: each holds all of it, or with the setting `fsdp` a part.

Both ways learn the same and write the same checkpoints. Every process must call every method.

Before activations, a parameter takes 16 bytes, 2 more with bf16, and 4 more with several processes and `accumulation`.
`fsdp` divides the 16 among the processes. The whole copy that each keeps in main memory visits the card to validate.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from copy import deepcopy
from typing import Any

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel

from acrowiki.models.encoder.hardware import Hardware
from acrowiki.models.encoder.network.encoders import PLAIN, family_of, layers_of
from acrowiki.models.encoder.training.objective import Objective

Tensors = Mapping[str, torch.Tensor]


def trained_weights(model: torch.nn.Module) -> dict[str, torch.nn.Parameter]:
    return {name: weight for name, weight in model.named_parameters() if weight.requires_grad}


class WholeModel:
    """Each process trains the objective itself, and they average their gradients."""

    def __init__(self, objective: Objective, hardware: Hardware) -> None:
        self._hardware = hardware
        self.trained = objective.to(hardware.device)
        """What the optimiser changes."""
        self.loss_of: Any = objective
        if hardware.processes > 1:
            may_idle = any(family_of(encoder.config) is PLAIN for encoder in objective.encoders())
            self.loss_of = DistributedDataParallel(
                objective, gradient_as_bucket_view=True, find_unused_parameters=may_idle
            )

    def accumulating(self) -> AbstractContextManager[object]:
        """For a backward pass that another will follow in the same step."""
        if self._hardware.processes == 1:
            return nullcontext()
        keeping_own: AbstractContextManager[object] = self.loss_of.no_sync()
        return keeping_own

    def gather(self, tensors: Tensors) -> Tensors:
        """The whole tensors, for the first process."""
        return tensors

    def fill(self, tensors: Tensors, read_into: Callable[[Tensors], None]) -> None:
        """Give every process the values that the first one reads."""
        if self._hardware.rank == 0:
            read_into(tensors)
        if self._hardware.processes > 1:
            for tensor in tensors.values():
                dist.broadcast(tensor.detach(), 0)

    def update_objective(self) -> None:
        """It is always up to date."""

    def objective_on_device(self) -> AbstractContextManager[object]:
        return nullcontext()


class SplitModel:
    """Each process trains its part of a copy of the objective, which torch's FSDP splits layer by layer.

    The objective itself stays an ordinary module in main memory, so validating and saving need to know nothing of FSDP.
    """

    def __init__(self, objective: Objective, hardware: Hardware) -> None:
        from torch.distributed.device_mesh import init_device_mesh
        from torch.distributed.fsdp import fully_shard

        self._objective = objective
        self._hardware = hardware
        self._mesh = init_device_mesh(hardware.device.type, (hardware.processes,))
        not_copied = {id(data): data for data in (objective.batches, objective.inputs)}
        self.trained = self.loss_of = deepcopy(objective, not_copied)
        for encoder in self.trained.encoders():
            for layer in layers_of(encoder):
                fully_shard(layer, mesh=self._mesh)
        fully_shard(self.trained, mesh=self._mesh)
        # After an earlier phase, only the first process has the best weights.
        self._scatter(trained_weights(objective), trained_weights(self.trained))

    def accumulating(self) -> AbstractContextManager[object]:
        """Gradients are averaged after every pass, since a process would else have to hold them whole."""
        return nullcontext()

    def gather(self, tensors: Tensors) -> Tensors:
        """The whole tensors in main memory, for the first process."""
        return {name: whole.cpu() for name, whole in _joined(tensors) if self._hardware.rank == 0}

    def fill(self, tensors: Tensors, read_into: Callable[[Tensors], None]) -> None:
        """Give every process its part of the values that the first one reads."""
        wholes = {name: torch.empty(tensor.shape) for name, tensor in tensors.items()}
        if self._hardware.rank == 0:
            read_into(wholes)
        self._scatter(wholes, tensors)

    @torch.no_grad()
    def _scatter(self, wholes: Tensors, parts: Mapping[str, Any]) -> None:
        from torch.distributed.tensor import distribute_tensor

        for name, part in parts.items():
            whole = wholes[name].detach().to(self._hardware.device)
            part.copy_(distribute_tensor(whole, self._mesh, part.placements))

    def update_objective(self) -> None:
        """Give the objective the weights that its copy has learned."""
        weights = trained_weights(self._objective)
        for name, whole in _joined(trained_weights(self.trained)):
            weights[name].detach().copy_(whole)

    @contextmanager
    def objective_on_device(self) -> Iterator[None]:
        """For validation, in which each process works alone. The gradients' memory is free at that time."""
        self.update_objective()
        self._objective.to(self._hardware.device)
        yield
        self._objective.to("cpu")


def _joined(parts: Mapping[str, Any]) -> Iterator[tuple[str, torch.Tensor]]:
    """One at a time, so that the device never holds them all."""
    for name, part in parts.items():
        yield name, part.detach().full_tensor()


def share_model(objective: Objective, hardware: Hardware) -> WholeModel | SplitModel:
    if objective.config.fsdp and hardware.processes > 1:
        return SplitModel(objective, hardware)
    return WholeModel(objective, hardware)
