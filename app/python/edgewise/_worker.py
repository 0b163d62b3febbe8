"""A worker for a user's model: `python -m edgewise._worker`.

It runs the same C++ training loop as `edgewise-worker`, which calls back through the two operators
here. `core/learning/models/own_network.h` is the other side.
"""

import ctypes
import json
import os
import random
import sys

import numpy as np
import torch
from torch import Tensor

import edgewise_programs

from ._inspection import inspect_model
from ._model import GRAPH_INPUTS, ModelError, OwnModel
from ._sources import describe_exception


def _seed_all(seed: int) -> None:
    torch.manual_seed(seed)
    random.seed(seed)
    np.random.seed(seed % 2**32)


class _Instance:
    """The module of this worker.

    The engine updates the parameters in place. For each buffer it keeps a float32 copy instead,
    since a module may replace its buffers, and since all ranks must agree on them.
    """

    def __init__(self, description: str, device: torch.device, in_bfloat16: bool) -> None:
        self.own = OwnModel(description)
        self.module = self.own.build().to(device)
        self.in_bfloat16 = in_bfloat16
        self.state: dict[str, Tensor] = {}
        self.copies: dict[str, Tensor] = {}
        seen: dict[int, Tensor] = {}
        for name, value in self.module.state_dict(keep_vars=True).items():
            if not isinstance(value, Tensor) or value.layout != torch.strided:
                raise ModelError(
                    f"The model's state must be dense tensors, and '{name}' is not one."
                )
            if id(value) in seen:
                self.state[name] = seen[id(value)].detach()
                continue
            if isinstance(value, torch.nn.Parameter) and value.dtype == torch.float32:
                value.data = value.data.contiguous()
                self.state[name] = value
            elif value.requires_grad:
                raise ModelError(
                    f"The model's parameters must be float32, and '{name}' is {value.dtype}."
                )
            else:
                self.state[name] = self.copies[name] = value.float().contiguous().clone()
            seen[id(value)] = self.state[name]
        if not any(each.requires_grad for each in self.state.values()):
            raise ModelError("The model has no parameters to train.")

    def _buffer(self, name: str) -> Tensor:
        owner, _, own_name = name.rpartition(".")
        buffer: Tensor = getattr(self.module.get_submodule(owner), own_name)
        return buffer.detach()

    def forward(
        self, x: Tensor, edge_index: Tensor, inputs: list[Tensor | None], sums: Tensor | None
    ) -> Tensor:
        """With `sums`, this trains, and adds the buffers' changes and then a count of 1 to them."""
        for name, copy in self.copies.items():
            # A large integer that has not changed must not be rounded.
            if not torch.equal((buffer := self._buffer(name)).float(), copy):
                buffer.copy_(copy)
        self.module.train(sums is not None)
        with torch.autocast(x.device.type, torch.bfloat16, self.in_bfloat16):
            named = dict(zip(GRAPH_INPUTS, inputs, strict=True))
            out = self.own.call(self.module, x, edge_index, **named).float()
        if sums is not None:
            changes = [(self._buffer(name) - copy).flatten() for name, copy in self.copies.items()]
            sums += torch.cat([*changes, sums.new_ones(1)])
            if not out.requires_grad:
                raise ModelError("The model's output does not depend on its parameters.")
        return out.contiguous()


_instances: list[_Instance] = []


def _failure(error: Exception) -> str:
    if isinstance(error, ModelError):
        return str(error)
    return describe_exception("Your model raised an exception.", error)


def _create(
    description: str, seed: int, device: torch.device, in_bfloat16: bool
) -> tuple[list[str], list[Tensor], list[Tensor], str]:
    try:
        _seed_all(seed)
        _instances[:] = [made := _Instance(description, device, in_bfloat16)]
        return list(made.state), list(made.state.values()), list(made.copies.values()), ""
    except Exception as error:
        return [], [], [], _failure(error)


def _forward(
    x: Tensor,
    edge_index: Tensor,
    edge_weight: Tensor | None,
    edge_attr: Tensor | None,
    edge_type: Tensor | None,
    batch: Tensor | None,
    seed: int,
    sums: Tensor | None,
) -> tuple[Tensor, str]:
    try:
        # Each step has its own seed, so a resumed run draws what an uninterrupted one would.
        _seed_all(seed)
        return _instances[0].forward(
            x, edge_index, [edge_weight, edge_attr, edge_type, batch], sums
        ), ""
    except Exception as error:
        return torch.empty(0), _failure(error)


def main(words: list[str]) -> int:
    sys.dont_write_bytecode = True
    # A model's file that parses the command line must not find the worker's.
    del sys.argv[1:]
    if words[1:2] == ["--inspect"]:
        print(f"\ninspected: {json.dumps(inspect_model(json.loads(words[2])))}")
        return 0
    library = torch.library.Library("edgewise_model", "DEF")
    library.define(
        "create(str description, int seed, Device device, bool in_bfloat16) "
        "-> (str[], Tensor[], Tensor[], str)"
    )
    library.define(
        "forward(Tensor x, Tensor edge_index, Tensor? edge_weight, Tensor? edge_attr, "
        "Tensor? edge_type, Tensor? batch, int seed, Tensor? sums) -> (Tensor, str)"
    )
    library.impl("create", _create, "CompositeImplicitAutograd")
    library.impl("forward", _forward, "CompositeImplicitAutograd")
    engine = ctypes.CDLL(str(edgewise_programs.FOLDER / "libedgewise_worker.so"))
    arguments = (ctypes.c_char_p * len(words))(*map(os.fsencode, words))
    return int(engine.edgewise_run_job(len(words), arguments))


if __name__ == "__main__":
    sys.exit(main(list(sys.argv)))
