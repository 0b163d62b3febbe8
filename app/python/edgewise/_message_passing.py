"""The mathematics of the layers in `edgewise.nn`, composed from the engine's kernels.

Each function takes the edges, a `Call`, the rows of the sources, those of the destinations, the
values on the edges, and then the layer's weights. The destinations' rows and any of the rest may be
None.
"""

import functools
import math
from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.functional import leaky_relu


class Call(NamedTuple):
    """All of a layer's call that is not a tensor."""

    layer: str
    destinations: int
    width: int
    #: Whether the destinations are the first of the sources.
    shares_rows: bool
    replaces_loops: bool
    aggr: str = "sum"
    heads: int = 1
    slope: float = 0.2
    dropout: float = 0.0


class Edges:
    """The edges into a graph's first destinations. `whole` is a `torch.classes.edgewise.Graph`."""

    def __init__(
        self, whole: Any, destinations: int, shares_rows: bool, for_gradients: bool
    ) -> None:
        self.whole, self.for_gradients = whole, for_gradients
        self.kernels = whole.part(destinations, destinations if shares_rows else 0, for_gradients)
        self.sources: int = self.kernels.sources()
        self.destinations = destinations

    @functools.cached_property
    def reached(self) -> "Edges":
        """Without the last destinations that have no edges. In a sampled batch, that is most."""
        count = self.kernels.reached()
        return (
            self
            if count == self.destinations
            else Edges(self.whole, count, False, self.for_gradients)
        )

    def degrees(self) -> Tensor:
        column: Tensor = self.kernels.degrees()[:, None]
        return column

    def in_order(self, values: Tensor) -> Tensor:
        """Rows for the edges, from the order of `edge_index` into that of the kernels."""
        return (values[:, None] if values.dim() == 1 else values).index_select(
            0, self.kernels.order()
        )

    def reduce(self, x: Tensor, aggr: str) -> Tensor:
        """The sum, mean or maximum of each destination's sources."""
        rows: Tensor = (self.kernels.max if aggr == "max" else self.kernels.sum)(x[: self.sources])
        return rows.div_(self.degrees().clamp_(min=1)) if aggr == "mean" else rows

    def attention(self, scores: Tensor, call: Call, seed: int) -> Tensor:
        weights: Tensor = self.kernels.softmax(scores)
        if call.dropout > 0:
            weights = weights * self.kernels.dropout_factors(weights, call.dropout, seed)
        return weights


def linear(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """For many narrow rows on the CPU, the engine's product is faster than torch's."""
    if not x.is_cpu or x.dim() != 2 or min(x.shape) == 0 or len(weight) < 16:
        return functional.linear(x, weight, bias)
    out: Tensor = torch.ops.edgewise._linear(x, weight)
    return out if bias is None else out.add_(bias)


def _with_own_term(
    messages: Tensor, own: Tensor | None, weight: Tensor | None, bias: Tensor | None, rows: int
) -> Tensor:
    """Adds a linear map of each destination's own row. `messages` may lack the last rows."""
    if own is not None and weight is not None:
        out = linear(own, weight, bias)
    else:
        out = messages.new_zeros(rows, messages.size(1)) if bias is None else bias.repeat(rows, 1)
    (out if len(messages) == rows else out[: len(messages)]).add_(messages)
    return out


def _mapped_neighbors(edges: Edges, x: Tensor, weight: Tensor, aggr: str) -> Tensor:
    """Projects before or after it aggregates, whichever takes less arithmetic."""
    outputs, inputs = weight.shape
    # Gathering a value takes as long as about sixteen multiply-adds of a product.
    gathers = 16 * edges.kernels.order().numel()
    projecting_first = (edges.sources * inputs + gathers) * outputs
    if aggr != "max" and projecting_first < (edges.destinations * outputs + gathers) * inputs:
        return edges.reduce(linear(x[: edges.sources], weight), aggr)
    return linear(edges.reduce(x, aggr), weight)


def sage(
    edges: Edges, call: Call, seed: int, x: Tensor, own: Any, values: Any, *weights: Any
) -> Tensor:
    neighbor, bias, root = weights
    messages = _mapped_neighbors(edges.reached, x, neighbor, call.aggr)
    return _with_own_term(messages, own, root, bias, edges.destinations)


def gcn(
    edges: Edges, call: Call, seed: int, x: Tensor, own: Any, values: Any, *weights: Any
) -> Tensor:
    """With `replaces_loops` it normalises by the degrees itself, and `values` is None."""
    weight, bias = weights
    out: Tensor
    if call.replaces_loops:
        scales = edges.whole.degrees()[: edges.sources, None].rsqrt()
        out = edges.reduce(linear(x, weight).mul_(scales), "sum").mul_(scales[: edges.destinations])
    elif values is None:
        out = _mapped_neighbors(edges, x, weight, "sum")
    else:
        out = edges.kernels.weighted_sum(edges.in_order(values), linear(x, weight))
    return out if bias is None else out.add_(bias)


def _head_scores(rows: Tensor, weight: Tensor, vectors: Tensor) -> Tensor:
    """Each head's vector times the projected rows, without projecting them."""
    return linear(
        rows, torch.einsum("hc,hci->hi", vectors[0], weight.unflatten(0, vectors.shape[1:]))
    )


def gat(
    edges: Edges, call: Call, seed: int, x: Tensor, own: Any, values: Any, *weights: Any
) -> Tensor:
    source, destination, edge, source_vectors, destination_vectors, edge_vectors, bias = weights
    z = linear(x, source)
    out: Tensor
    if call.shares_rows and destination is None and values is None and call.slope == 0.2:
        shift = z.new_zeros(z.size(1)) if bias is None else bias
        out = edges.kernels.attention(
            z, source_vectors[0], destination_vectors[0], shift, call.dropout, seed
        )
        return out
    scores = edges.kernels.from_sources(_head_scores(x, source, source_vectors))
    if own is not None:
        of_own = _head_scores(
            own, source if destination is None else destination, destination_vectors
        )
        scores = scores + edges.kernels.from_destinations(of_own)
    if values is not None:
        scores = scores + _head_scores(edges.in_order(values), edge, edge_vectors)
    out = edges.kernels.weighted_sum(edges.attention(leaky_relu(scores, call.slope), call, seed), z)
    return out if bias is None else out.add_(bias)


def gatv2(
    edges: Edges, call: Call, seed: int, x: Tensor, own: Any, values: Any, *weights: Any
) -> Tensor:
    source, source_bias, destination, destination_bias, edge, vectors, bias = weights
    sent, received = linear(x, source, source_bias), linear(own, destination, destination_bias)
    features = None if values is None else edges.in_order(values)
    if features is not None and features.requires_grad:
        # The fused kernel gives the edges' features no gradient.
        ends = edges.kernels.from_sources(sent) + edges.kernels.from_destinations(received)
        messages = leaky_relu(ends + linear(features, edge), call.slope)
        scores = (messages.unflatten(1, vectors.shape[1:]) * vectors).sum(2)
    else:
        of_edges = None if features is None else edge.T
        scores = edges.kernels.message_scores(
            sent, received, features, of_edges, call.slope, vectors[0]
        )
    out: Tensor = edges.kernels.weighted_sum(edges.attention(scores, call, seed), sent)
    return out if bias is None else out.add_(bias)


def transformer(
    edges: Edges, call: Call, seed: int, x: Tensor, own: Any, values: Any, *weights: Any
) -> Tensor:
    key, key_bias, query, query_bias, value, value_bias, edge, skip, skip_bias = weights
    reached, heads = edges.reached, call.heads
    x = x[: reached.sources]
    queries = linear(own[: reached.destinations], query, query_bias) / math.sqrt(
        call.width // heads
    )
    scores = reached.kernels.dots(linear(x, key, key_bias), queries, heads)
    if values is not None:
        # The features enter linearly, so each head's query is mapped to their space instead.
        features, by_head = reached.in_order(values)[:, None], edge.unflatten(0, (heads, -1))
        asked = torch.einsum("nhc,hcf->nhf", queries.unflatten(1, (heads, -1)), by_head)
        at_edges = reached.kernels.from_destinations(asked.flatten(1)).unflatten(1, (heads, -1))
        scores = scores + (at_edges * features).sum(2)
    attention = reached.attention(scores, call, seed)
    out = reached.kernels.weighted_sum(attention, linear(x, value, value_bias))
    if values is not None:
        sums = reached.kernels.sum_of_edges((attention[:, :, None] * features).flatten(1))
        out = out + torch.einsum("nhf,hcf->nhc", sums.unflatten(1, (heads, -1)), by_head).flatten(1)
    return _with_own_term(out, own, skip, skip_bias, edges.destinations)


def edge_conv(
    edges: Edges, call: Call, seed: int, x: Tensor, own: Any, values: Any, *weights: Any
) -> Tensor:
    """W [x_i, x_j - x_i] + b is a term for the source and a term for the destination."""
    weight, bias = weights
    of_own, of_source = weight.chunk(2, dim=1)
    degrees = edges.degrees()
    own_term = linear(own, of_own - of_source, bias) * (
        degrees if call.aggr == "sum" else degrees > 0
    )
    return edges.reduce(linear(x, of_source), call.aggr) + own_term


def gmm(
    edges: Edges, call: Call, seed: int, x: Tensor, own: Any, values: Any, *weights: Any
) -> Tensor:
    g, mu, sigma, root, bias = weights
    reached = edges.reached
    # PyG's guard against a width of zero.
    inverse_widths = (sigma.square() + 1e-15).rsqrt()
    out = reached.kernels.mixture(
        x[: reached.sources], g, reached.in_order(values), mu, inverse_widths
    )
    if call.aggr == "mean":
        out = out / reached.degrees().clamp_(min=1)
    return _with_own_term(out, own, root, bias, edges.destinations)


LAYERS: dict[str, Callable[..., Tensor]] = {
    each.__name__: each for each in (sage, gcn, gat, gatv2, transformer, edge_conv, gmm)
}
