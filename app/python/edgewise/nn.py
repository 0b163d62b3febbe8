"""PyG's graph layers, computed by Edgewise's kernels.

    from edgewise.nn import SAGEConv    # instead of: from torch_geometric.nn import SAGEConv

Each class derives from PyG's, so it has the same arguments, initialisation and state dictionary. A
constructor raises `NotImplementedError` for an argument that the kernels do not support. A call
whose input they do not take, such as float64 or a sparse adjacency matrix, runs PyG's own code.
"""

from typing import Any, TypeAlias

import torch
import torch_geometric.nn as pyg
from torch import Tensor
from torch.nn.functional import normalize
from torch.nn.parameter import UninitializedParameter
from torch_geometric import EdgeIndex
from torch_geometric.nn.conv.gcn_conv import gcn_norm
from torch_geometric.utils import add_self_loops, remove_self_loops

from ._layer_calls import run_layer
from ._message_passing import Call

__all__ = ["EdgeConv", "GATConv", "GATv2Conv", "GCNConv", "GMMConv", "SAGEConv", "TransformerConv"]

Rows: TypeAlias = Tensor | tuple[Tensor, Tensor | None]
Size = tuple[int, int] | None

_STEPS = ("propagate", "message", "aggregate", "edge_update")


@torch.compiler.assume_constant_result  # type: ignore[misc]
def _has_gpu_kernels(device: torch.device) -> bool:
    # The kernels run on the default stream.
    is_usual = device.type == "cuda" and torch.cuda.current_stream(
        device
    ) == torch.cuda.default_stream(device)
    with torch.cuda.device(device.index if is_usual else -1):
        return is_usual and bool(torch.ops.edgewise._has_kernels(device))


def _ends(x: Rows) -> tuple[Tensor, Tensor | None]:
    return (x, x) if isinstance(x, Tensor) else (x[0], x[1])


def _weight(linear: Any, rows: Tensor | None) -> Tensor | None:
    """The weight of a linear layer that may be absent. A lazy one takes its width from `rows`."""
    if linear is None or rows is None:
        return None
    if isinstance(linear.weight, UninitializedParameter):
        linear((rows[:, None] if rows.dim() == 1 else rows)[:0])
    weight: Tensor = linear.weight
    return weight


class _Layer(pyg.MessagePassing):  # type: ignore[misc]
    """What the layers share. It follows PyG's class among their bases.

    PyG generates its own code for a layer from the comments in the layer's class, so keep those.
    """

    def _check_arguments(self, aggregations: tuple[str, ...], pyg_class: Any) -> None:
        self._aggr = "sum" if self.aggr == "add" else self.aggr
        for name, allowed in {
            "aggr": (*aggregations, "add"),
            "flow": ("source_to_target",),
            "node_dim": (0, -2),
            "decomposed_layers": (1,),
            "separate_gaussians": (False,),
        }.items():
            if (value := getattr(self, name, allowed[0])) not in allowed:
                raise NotImplementedError(
                    f"edgewise.nn.{pyg_class.__name__} does not support {name}={value!r}. Use "
                    f"{' or '.join(map(repr, allowed))}, or PyG's own layer."
                )
        steps = ("message", "aggregate", "update", "edge_update")
        self._is_customised = any(
            getattr(type(self), each) is not getattr(pyg_class, each) for each in steps
        )

    def _has_kernels_for(self, x: Rows, edge_index: Any, values: Tensor | None = None) -> bool:
        """False if the input, a subclass, a hook or an explainer needs PyG's own code."""
        tensors = [each for each in (*_ends(x), values) if each is not None]
        device = tensors[0].device
        return (
            isinstance(edge_index, Tensor)
            and edge_index.layout == torch.strided
            and all(
                each.dtype == torch.float32 and each.layout == torch.strided for each in tensors
            )
            and all(each.dim() == 2 for each in _ends(x) if each is not None)
            and all(each.device == device for each in (*tensors, edge_index))
            and not (self._is_customised or self.explain or torch.is_autocast_enabled(device.type))
            and not any(
                len(getattr(self, f"_{step}_forward{kind}_hooks"))
                for step in _STEPS
                for kind in ("", "_pre")
            )
            and getattr(self, "dropout", 0) < 1
            and (device.type == "cpu" or _has_gpu_kernels(device))
        )

    def _run(
        self,
        layer: str,
        x: Rows,
        edge_index: Tensor,
        values: Tensor | None,
        weights: list[Tensor | None],
        width: int,
        size: Size = None,
        replaces_loops: bool = False,
    ) -> Tensor:
        source, own = _ends(x)
        rows = (source if own is None else own).size(0)
        if size is not None:
            for given, wanted in zip((source, own), size, strict=True):
                if given is not None and wanted is not None and given.size(0) != wanted:
                    raise ValueError(f"size is {size}, but x has {given.size(0)} rows.")
            rows = rows if size[1] is None else size[1]
        if values is not None and values.size(0) != edge_index.size(1):
            raise ValueError(
                f"There are {edge_index.size(1)} edges, but values for {values.size(0)}."
            )
        call = Call(
            layer,
            rows,
            width,
            own is source,
            replaces_loops,
            self._aggr,
            getattr(self, "heads", 1),
            float(getattr(self, "negative_slope", 0.2)),
            float(getattr(self, "dropout", 0)) if self.training else 0.0,
        )
        plain = edge_index.as_tensor() if isinstance(edge_index, EdgeIndex) else edge_index
        return run_layer(call, plain, [source, None if own is source else own, values, *weights])

    def _attend(
        self,
        layer: str,
        x: Rows,
        edge_index: Tensor,
        edge_attr: Tensor | None,
        weights: list[Tensor | None],
        size: Size = None,
    ) -> Tensor:
        """What GAT and GATv2 have in common: self-loops, joining the heads, and the residual."""
        source, own = _ends(x)
        if self.add_self_loops and edge_attr is not None:
            loops = (
                min(size)
                if size is not None
                else min(each.size(0) for each in (source, own) if each is not None)
            )
            edge_index, edge_attr = add_self_loops(
                *remove_self_loops(edge_index, edge_attr), self.fill_value, loops
            )
        replaces_loops = self.add_self_loops and edge_attr is None
        weights = [*weights, self.bias if self.concat else None]
        out = self._run(
            layer,
            x,
            edge_index,
            edge_attr,
            weights,
            self.heads * self.out_channels,
            size,
            replaces_loops,
        )
        if not self.concat:
            out = self._mean_of_heads(out)
            out = out if self.bias is None else out + self.bias
        return out if self.res is None or own is None else out + self.res(own)

    def _mean_of_heads(self, rows: Tensor) -> Tensor:
        return rows if self.heads == 1 else rows.unflatten(1, (self.heads, -1)).mean(1)


class SAGEConv(pyg.SAGEConv, _Layer):  # type: ignore[misc]
    """PyG's `SAGEConv`, with `aggr` "mean", "sum" or "max"."""

    # propagate_type: (x: OptPairTensor)

    def __init__(
        self, in_channels: int | tuple[int, int], out_channels: int, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(in_channels, out_channels, *args, **kwargs)
        self._check_arguments(("mean", "sum", "max"), pyg.SAGEConv)

    def forward(self, x: Rows, edge_index: Tensor, size: Size = None) -> Any:
        if not self._has_kernels_for(x, edge_index):
            return super().forward(x, edge_index, size)
        source, own = _ends(x)
        if self.project:
            x = self.lin(source).relu(), own
        root = _weight(self.lin_r, own) if self.root_weight else None
        weights = [_weight(self.lin_l, source), self.lin_l.bias, root]
        out = self._run("sage", x, edge_index, None, weights, self.out_channels, size)
        return normalize(out, dim=-1) if self.normalize else out


class GCNConv(pyg.GCNConv, _Layer):  # type: ignore[misc]
    """PyG's `GCNConv`."""

    # propagate_type: (x: Tensor, edge_weight: OptTensor)

    def __init__(self, in_channels: int, out_channels: int, *args: Any, **kwargs: Any) -> None:
        super().__init__(in_channels, out_channels, *args, **kwargs)
        self._check_arguments(("sum",), pyg.GCNConv)

    def forward(self, x: Tensor, edge_index: Tensor, edge_weight: Tensor | None = None) -> Any:
        if not isinstance(x, Tensor) or not self._has_kernels_for(x, edge_index, edge_weight):
            return super().forward(x, edge_index, edge_weight)
        is_plain = (
            self.add_self_loops and edge_weight is None and not (self.improved or self.cached)
        )
        if self.normalize and not is_plain:
            normalised = self._cached_edge_index or gcn_norm(
                edge_index,
                edge_weight,
                x.size(0),
                self.improved,
                self.add_self_loops,
                self.flow,
                x.dtype,
            )
            edge_index, edge_weight = normalised
            if self.cached:
                self._cached_edge_index: Any = normalised
        weights = [_weight(self.lin, x), self.bias]
        return self._run(
            "gcn", x, edge_index, edge_weight, weights, self.out_channels, None, is_plain
        )


class GATConv(pyg.GATConv, _Layer):  # type: ignore[misc]
    """PyG's `GATConv`. With `return_attention_weights`, PyG's code runs."""

    # edge_updater_type: (alpha: OptPairTensor, edge_attr: OptTensor)
    # propagate_type: (x: OptPairTensor, alpha: Tensor)

    def __init__(
        self, in_channels: int | tuple[int, int], out_channels: int, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(in_channels, out_channels, *args, **kwargs)
        self._check_arguments(("sum",), pyg.GATConv)

    def forward(
        self,
        x: Rows,
        edge_index: Tensor,
        edge_attr: Tensor | None = None,
        size: Size = None,
        return_attention_weights: bool | None = None,
    ) -> Any:
        if return_attention_weights is not None or not self._has_kernels_for(
            x, edge_index, edge_attr
        ):
            return super().forward(x, edge_index, edge_attr, size, return_attention_weights)
        source, own = _ends(x)
        # Without edge_dim, PyG's layer does not read edge_attr either.
        edge_attr = None if self.lin_edge is None else edge_attr
        weights = [
            _weight(self.lin_src if self.lin is None else self.lin, source),
            _weight(self.lin_dst, own),
            _weight(self.lin_edge, edge_attr),
            self.att_src,
            None if own is None else self.att_dst,
            None if edge_attr is None else self.att_edge,
        ]
        return self._attend("gat", x, edge_index, edge_attr, weights, size)


class GATv2Conv(pyg.GATv2Conv, _Layer):  # type: ignore[misc]
    """PyG's `GATv2Conv`. With `return_attention_weights`, PyG's code runs."""

    # edge_updater_type: (x: PairTensor, edge_attr: OptTensor)
    # propagate_type: (x: PairTensor, alpha: Tensor)

    def __init__(
        self, in_channels: int | tuple[int, int], out_channels: int, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(in_channels, out_channels, *args, **kwargs)
        self._check_arguments(("sum",), pyg.GATv2Conv)

    def forward(
        self,
        x: Rows,
        edge_index: Tensor,
        edge_attr: Tensor | None = None,
        return_attention_weights: bool | None = None,
    ) -> Any:
        source, own = _ends(x)
        is_valid = own is not None and (edge_attr is None or self.lin_edge is not None)
        if return_attention_weights is not None or not (
            is_valid and self._has_kernels_for(x, edge_index, edge_attr)
        ):
            return super().forward(x, edge_index, edge_attr, return_attention_weights)
        weights = [
            *(_weight(self.lin_l, source), self.lin_l.bias),
            *(_weight(self.lin_r, own), self.lin_r.bias),
            *(_weight(self.lin_edge, edge_attr), self.att),
        ]
        return self._attend("gatv2", x, edge_index, edge_attr, weights)


class TransformerConv(pyg.TransformerConv, _Layer):  # type: ignore[misc]
    """PyG's `TransformerConv`. With `return_attention_weights`, PyG's code runs."""

    # propagate_type: (query: Tensor, key: Tensor, value: Tensor, edge_attr: OptTensor)

    def __init__(
        self, in_channels: int | tuple[int, int], out_channels: int, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(in_channels, out_channels, *args, **kwargs)
        self._check_arguments(("sum",), pyg.TransformerConv)

    def forward(
        self,
        x: Rows,
        edge_index: Tensor,
        edge_attr: Tensor | None = None,
        return_attention_weights: bool | None = None,
    ) -> Any:
        source, own = _ends(x)
        is_valid = own is not None and (edge_attr is None) == (self.lin_edge is None)
        if return_attention_weights is not None or not (
            is_valid and self._has_kernels_for(x, edge_index, edge_attr)
        ):
            return super().forward(x, edge_index, edge_attr, return_attention_weights)
        adds_skip = self.root_weight and self.concat and self.lin_beta is None
        weights = [
            *(_weight(self.lin_key, source), self.lin_key.bias),
            *(_weight(self.lin_query, own), self.lin_query.bias),
            *(_weight(self.lin_value, source), self.lin_value.bias),
            _weight(self.lin_edge, edge_attr),
            *((_weight(self.lin_skip, own), self.lin_skip.bias) if adds_skip else (None, None)),
        ]
        out = self._run(
            "transformer", x, edge_index, edge_attr, weights, self.heads * self.out_channels
        )
        out = out if self.concat else self._mean_of_heads(out)
        if adds_skip or not self.root_weight:
            return out
        skipped = self.lin_skip(own)
        if self.lin_beta is None:
            return out + skipped
        return torch.lerp(
            out, skipped, self.lin_beta(torch.cat([out, skipped, out - skipped], -1)).sigmoid()
        )


class EdgeConv(pyg.EdgeConv, _Layer):  # type: ignore[misc]
    """PyG's `EdgeConv`, with `aggr` "max", "mean" or "sum".

    The kernels compute it if `nn` is one linear layer. A deeper `nn` has to run on every edge,
    which PyG's code does.
    """

    # propagate_type: (x: PairTensor)

    def __init__(self, nn: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(nn, *args, **kwargs)
        self._check_arguments(("max", "mean", "sum"), pyg.EdgeConv)

    def forward(self, x: Rows, edge_index: Tensor) -> Any:
        is_wrapped = type(self.nn) is torch.nn.Sequential and len(self.nn) == 1
        linear = self.nn[0] if is_wrapped else self.nn
        is_linear = type(linear) in (torch.nn.Linear, pyg.Linear) and not isinstance(
            linear.weight, UninitializedParameter
        )
        if not (is_linear and _ends(x)[1] is not None and self._has_kernels_for(x, edge_index)):
            return super().forward(x, edge_index)
        return self._run(
            "edge_conv", x, edge_index, None, [linear.weight, linear.bias], linear.weight.size(0)
        )


class GMMConv(pyg.GMMConv, _Layer):  # type: ignore[misc]
    """PyG's `GMMConv`, with `aggr` "mean" or "sum", and without `separate_gaussians`."""

    # propagate_type: (x: OptPairTensor, edge_attr: OptTensor)

    def __init__(
        self, in_channels: int | tuple[int, int], out_channels: int, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(in_channels, out_channels, *args, **kwargs)
        self._check_arguments(("mean", "sum"), pyg.GMMConv)

    def forward(
        self, x: Rows, edge_index: Tensor, edge_attr: Tensor | None = None, size: Size = None
    ) -> Any:
        if edge_attr is None or not self._has_kernels_for(x, edge_index, edge_attr):
            return super().forward(x, edge_index, edge_attr, size)
        root = _weight(self.root, _ends(x)[1]) if self.root_weight else None
        weights = [self.g, self.mu, self.sigma, root, self.bias]
        return self._run("gmm", x, edge_index, edge_attr, weights, self.out_channels, size)
