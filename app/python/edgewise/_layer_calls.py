"""Runs the functions of `_message_passing`, eagerly or as one operator for `torch.compile`.

A script that trains on sampled batches computes every layer for every node, and then uses only the
first rows of the result. The gradient of each layer's other rows is zero. So the forward pass keeps
nothing, and the backward pass repeats it for just the first rows, which is much cheaper.
"""

import functools
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.autograd.function import once_differentiable
from torch.utils.weak import WeakIdKeyDictionary

from ._dropout import with_fast_dropout
from ._message_passing import LAYERS, Call, Edges

Tensors = Sequence[Tensor | None]


class _Graph:
    """An `edge_index`, sorted for the kernels."""

    def __init__(self, edge_index: Tensor, sources: int, call: Call) -> None:
        whole = torch.classes.edgewise.Graph(
            edge_index, sources, call.destinations, call.replaces_loops
        )
        self.edges = functools.lru_cache(maxsize=4)(functools.partial(Edges, whole))
        last = int(edge_index[1].max()) if edge_index.numel() > 0 else 0
        self.is_sampled = last < call.destinations // 2


#: For each `edge_index` that still exists: a copy, to notice any change, and its graphs.
_known = WeakIdKeyDictionary()


def _graph_of(edge_index: Tensor, sources: int, call: Call) -> _Graph:
    copy, graphs = _known.get(edge_index, (None, None))
    if copy is None or not torch.equal(copy, edge_index):
        copy, graphs = _known[edge_index] = edge_index.clone(), {}
    key = sources, call.destinations, call.replaces_loops
    if key not in graphs:
        graphs[key] = _Graph(edge_index, sources, call)
    graph: _Graph = graphs[key]
    return graph


def _first_rows(
    graph: _Graph, call: Call, seed: Tensor | None, tensors: Tensors, rows: int
) -> Tensor:
    x, own, *others = tensors
    assert x is not None
    with torch.cuda.device_of(x):
        edges = graph.edges(rows, call.shares_rows, torch.is_grad_enabled())
        x = x if len(x) == edges.sources else x[: edges.sources]
        own = x if call.shares_rows else own
        own = own if own is None or len(own) == rows else own[:rows]
        return LAYERS[call.layer](edges, call, 0 if seed is None else int(seed), x, own, *others)


def _leaves(tensors: Tensors, needs: Sequence[bool]) -> list[Tensor | None]:
    pairs = zip(tensors, needs, strict=True)
    return [None if each is None else each.detach().requires_grad_(need) for each, need in pairs]


def _gradients(out: Tensor, gradient: Tensor, leaves: Tensors) -> list[Tensor]:
    wanted = [each for each in leaves if each is not None and each.requires_grad]
    if not out.requires_grad:
        return [torch.zeros_like(each) for each in wanted]
    return list(torch.autograd.grad(out, wanted, gradient, materialize_grads=True))


def _rows_with_gradient(gradient: Tensor) -> int:
    # Asking a GPU would make the host wait for it.
    rows = torch.ops.edgewise._nonzero_rows(gradient) if gradient.is_cpu else len(gradient)
    return min(max(rows, 1), len(gradient))


def _recomputed_gradients(
    graph: _Graph, call: Call, seed: Tensor | None, leaves: Tensors, gradient: Tensor, rows: int
) -> list[Tensor]:
    with torch.enable_grad():
        return _gradients(_first_rows(graph, call, seed, leaves, rows), gradient[:rows], leaves)


def _in_places(gradients: list[Tensor], needs: Sequence[bool]) -> list[Tensor | None]:
    remaining = iter(gradients)
    return [next(remaining) if need else None for need in needs]


class _EagerLayer(torch.autograd.Function):  # type: ignore[misc]
    """Unless the graph is a sampled batch, the forward pass does keep its intermediate values."""

    @staticmethod
    def forward(
        ctx: Any, graph: _Graph, call: Call, seed: Tensor | None, *tensors: Tensor | None
    ) -> Tensor:
        ctx.graph, ctx.call, ctx.seed, ctx.kept = graph, call, seed, None
        ctx.save_for_backward(*tensors)
        if graph.is_sampled:
            return _first_rows(graph, call, seed, tensors, call.destinations)
        leaves = _leaves(tensors, ctx.needs_input_grad[3:])
        with torch.enable_grad():
            out = _first_rows(graph, call, seed, leaves, call.destinations)
        ctx.kept = out, out._version, leaves
        return out.detach()

    @staticmethod
    @once_differentiable  # type: ignore[misc]
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        needs, tensors = ctx.needs_input_grad[3:], ctx.saved_tensors
        kept, ctx.kept = ctx.kept, None
        rows = _rows_with_gradient(gradient)
        # The caller may have changed the output in place.
        if kept is not None and kept[0]._version == kept[1] and 2 * rows > len(gradient):
            gradients = _gradients(kept[0], gradient, kept[2])
        else:
            gradients = _recomputed_gradients(
                ctx.graph, ctx.call, ctx.seed, _leaves(tensors, needs), gradient, rows
            )
        return None, None, None, *_in_places(gradients, needs)


def _present(tensors: Sequence[Tensor], is_given: Sequence[bool]) -> list[Tensor | None]:
    return _in_places(list(tensors), is_given)


def _layer_operator(
    edge_index: Tensor, seed: Tensor | None, given: list[Tensor], is_given: list[bool], *fields: Any
) -> Tensor:
    call = Call(*fields)
    with torch.no_grad():
        graph = _graph_of(edge_index, len(given[0]), call)
        return _first_rows(
            graph, call, seed, _present(given, is_given), call.destinations
        ).contiguous()


def _gradient_operator(
    gradient: Tensor,
    needs: list[bool],
    edge_index: Tensor,
    seed: Tensor | None,
    given: list[Tensor],
    is_given: list[bool],
    *fields: Any,
) -> list[Tensor]:
    call = Call(*fields)
    # The dispatcher turns autograd off inside an operator.
    keys = torch._C.DispatchKey
    with (
        torch._C._SetExcludeDispatchKeyGuard(keys.AutogradFunctionality, False),
        torch._C._SetExcludeDispatchKeyGuard(keys.ADInplaceOrView, False),
    ):
        graph = _graph_of(edge_index, len(given[0]), call)
        leaves = _present([each for each in _leaves(given, needs) if each is not None], is_given)
        gradients = _recomputed_gradients(
            graph, call, seed, leaves, gradient, _rows_with_gradient(gradient)
        )
    return [each.contiguous() for each in gradients]


def _save_for_backward(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
    edge_index, seed, given, *ctx.others = inputs
    ctx.needs = [each.requires_grad for each in given]
    ctx.save_for_backward(edge_index, seed, *given)


def _backward(ctx: Any, gradient: Tensor) -> tuple[Any, ...]:
    edge_index, seed, *given = ctx.saved_tensors
    gradients = torch.ops.edgewise._layer_gradients(
        gradient, ctx.needs, edge_index, seed, given, *ctx.others
    )
    # A list of booleans has no list of gradients, unlike a list of tensors.
    return None, None, _in_places(gradients, ctx.needs), *[None] * len(ctx.others)


_ARGUMENTS = (
    "Tensor edge_index, Tensor? seed, Tensor[] given, bool[] is_given, str layer, "
    "SymInt destinations, SymInt width, bool shares_rows, bool replaces_loops, str aggr, "
    "SymInt heads, float slope, float dropout"
)
_library = torch.library.Library("edgewise", "FRAGMENT")
_library.define(f"_layer({_ARGUMENTS}) -> Tensor")
_library.define(f"_layer_gradients(Tensor gradient, bool[] needs, {_ARGUMENTS}) -> Tensor[]")
_library.impl("_layer", _layer_operator, "CompositeExplicitAutograd")
_library.impl("_layer_gradients", _gradient_operator, "CompositeExplicitAutograd")
torch.library.register_fake(
    "edgewise::_layer",
    lambda edge_index, seed, given, is_given, layer, rows, width, *_: given[0].new_empty(
        rows, width
    ),
)
torch.library.register_fake(
    "edgewise::_layer_gradients",
    lambda gradient, needs, edge_index, seed, given, *_: [
        each.new_empty(each.shape) for each, need in zip(given, needs, strict=True) if need
    ],
)
torch.library.register_autograd("edgewise::_layer", _backward, setup_context=_save_for_backward)


def run_layer(call: Call, edge_index: Tensor, tensors: Tensors) -> Tensor:
    """`tensors` are the arguments of the layer's function, from the sources' rows on."""
    seed = torch.randint(2**62, ()) if call.dropout > 0 else None
    given = [each for each in tensors if each is not None]
    out: Tensor
    if torch.compiler.is_compiling():
        out = torch.ops.edgewise._layer(
            edge_index, seed, given, [each is not None for each in tensors], *call
        )
        return out
    graph = _graph_of(edge_index, len(given[0]), call)
    if torch.is_grad_enabled() and any(each.requires_grad for each in given):
        return with_fast_dropout(_EagerLayer.apply(graph, call, seed, *tensors))
    with torch.no_grad():
        return _first_rows(graph, call, seed, tensors, call.destinations)
