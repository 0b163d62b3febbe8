"""Gives the dropout that follows a layer to Edgewise's kernel.

On the CPU, torch draws a dropout mask on one thread, which takes longer than all the layers of a
sampled batch together. So a layer's large output in training is a `HiddenRows`, which differs from
a plain tensor only in how `torch.nn.functional.dropout` is computed for it.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

#: Below this many values, torch's own dropout takes a few milliseconds.
_LEAST_VALUES = 2**18

#: What usually lies between a layer and its dropout. Any other function returns a plain tensor.
_NAMES = ("add", "batch_norm", "elu", "gelu", "layer_norm", "leaky_relu", "relu", "silu", "tanh")
_BEFORE_DROPOUT = {
    getattr(owner, name)
    for owner in (Tensor, torch, functional)
    for name in _NAMES
    if hasattr(owner, name)
}


class HiddenRows(Tensor):  # type: ignore[misc]
    """A matrix of float32 on the CPU, whose dropout is fast."""

    @classmethod
    def __torch_function__(
        cls, function: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if not all(issubclass(each, cls) or each is Tensor for each in types):
            return NotImplemented
        with torch._C.DisableTorchFunctionSubclass():
            if function is functional.dropout and not torch.compiler.is_compiling():
                return _dropout(*args, **kwargs or {})
            result = function(*args, **kwargs or {})
        return with_fast_dropout(result) if function in _BEFORE_DROPOUT else result

    def __repr__(self, **options: Any) -> str:
        return repr(self.as_subclass(Tensor))

    def __reduce_ex__(self, protocol: Any) -> Any:
        return self.as_subclass(Tensor).__reduce_ex__(protocol)


def _dropout(rows: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    if not (training and 0 < p < 0.999 and rows.dim() == 2):
        return functional.dropout(rows, p, training, inplace)
    out: Tensor = torch.ops.edgewise._dropout(rows, p, int(torch.randint(2**62, ())))
    return rows.copy_(out) if inplace else out


def with_fast_dropout(rows: Tensor) -> Tensor:
    """Changes the tensor's class in place, since a view of it would cost autograd a copy."""
    if type(rows) is Tensor and not torch.compiler.is_compiling():
        is_large = rows.dim() == 2 and rows.numel() >= _LEAST_VALUES
        if is_large and rows.is_cpu and rows.dtype == torch.float32:
            rows.__class__ = HiddenRows
    return rows
