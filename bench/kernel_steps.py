"""A peer's version of each kind of workload: one layer, or a training step as in the studies."""

from collections.abc import Callable
from itertools import pairwise
from types import SimpleNamespace
from typing import Any

import torch
import torch.nn.functional as F
from peer_layers import Peer, nearest_edges

Step = Callable[[], None]


def make_layer(peer: Peer, work: SimpleNamespace, inputs: int, outputs: int, heads: int) -> Any:
    if work.model == "monet":
        return peer.monet(inputs, outputs, work.kernels, work.pseudo_dims)
    if work.model == "edgeconv":
        return peer.edgeconv(inputs, outputs)
    return peer.attention(work.model, inputs, outputs, heads)


def layer_step(peer: Peer, work: SimpleNamespace, edges: Any, nodes: int) -> Step:
    dtype = getattr(torch, work.dtype)
    graph = peer.graph(edges, nodes)
    layer = make_layer(peer, work, work.inputs, work.width, work.heads).to(dtype)
    x = torch.randn(nodes, work.inputs, dtype=dtype, requires_grad=True)
    is_monet = work.model == "monet"
    pseudo = [torch.rand(edges.shape[1], work.pseudo_dims, dtype=dtype)] if is_monet else []
    upstream = torch.randn(nodes, work.width, dtype=dtype)

    def step() -> None:
        out = peer.call(layer, graph, x, *pseudo)
        if work.direction == "both":
            torch.autograd.grad(out, [x, *layer.parameters()], upstream)

    return step


def edges_that_matter(edges: Any, train: Any) -> tuple[Any, list[Any]]:
    """As Edgewise does, leaves out all that cannot reach a training node in two layers.

    Returns a mask of the nodes, and one of the edges for each layer. There must be self-loops.
    """
    needed = train
    masks: list[Any] = []
    for _ in range(2):
        masks.insert(0, needed[edges[1]])
        needed = torch.zeros_like(train).index_fill_(0, edges[0, masks[0]], True)
    return needed, masks


def node_training_step(peer: Peer, work: SimpleNamespace, edges: Any, arrays: Any) -> Step:
    x, y, train = (torch.from_numpy(arrays[key]) for key in ("x", "y", "train_mask"))
    loops = torch.arange(len(y)).expand(2, -1)
    edges = torch.cat([edges[:, edges[0] != edges[1]], loops], 1)
    edges = edges[:, edges[1].argsort(stable=True)]
    is_monet = work.model == "monet"
    degrees = edges[1].bincount().float().rsqrt()[edges.T]
    kept, masks = edges_that_matter(edges, train)
    kept_x, places = x[kept], kept.cumsum(0) - 1
    targets, labels = places[train], y[train].long()
    pruned = [(peer.graph(places[edges[:, mask]], len(kept_x)), degrees[mask]) for mask in masks]
    whole = [(peer.graph(edges, len(y)), degrees)] * 2 if is_monet else []

    layers = torch.nn.ModuleList(
        [
            make_layer(peer, work, x.shape[1], work.width, work.heads),
            make_layer(peer, work, work.width, int(y.max()) + 1, 1),
        ]
    )
    projections = torch.nn.ModuleList(torch.nn.Linear(2, work.pseudo_dims) for _ in layers)
    parameters = [*layers.parameters(), *projections.parameters()]
    optimiser = torch.optim.Adam(parameters, 0.01 if is_monet else 0.005, weight_decay=5e-4)

    def forward(h: Any, graphs: list[tuple[Any, Any]], training: bool) -> Any:
        for index, (graph, ends) in enumerate(graphs):
            pseudo = [projections[index](ends).tanh()] if is_monet else []
            h = F.dropout(h, 0.5, training) if is_monet and index > 0 else h
            h = peer.call(layers[index], graph, h, *pseudo)
        return h

    def step() -> None:
        optimiser.zero_grad()
        F.cross_entropy(forward(kept_x, pruned, True)[targets], labels).backward()
        optimiser.step()
        if is_monet:
            with torch.no_grad():
                forward(x, whole, False).argmax(1).eq(y).sum()

    return step


def shape_training_step(peer: Peer, work: SimpleNamespace, clouds: Any, arrays: Any) -> Step:
    nn, width = torch.nn, work.width
    labels = torch.from_numpy(arrays["y"]).long()
    widths = [3, width, width, 2 * width, 4 * width]
    layers = nn.ModuleList(peer.edgeconv(a, b) for a, b in pairwise(widths))
    projection = nn.Linear(sum(widths[1:]), 8 * width)
    head = nn.Sequential()
    for a, b in pairwise([16 * width, 8 * width, 4 * width]):
        head.extend([nn.Linear(a, b), nn.BatchNorm1d(b), nn.LeakyReLU(0.2), nn.Dropout(0.5)])
    head.append(nn.Linear(4 * width, int(labels.max()) + 1))
    parameters = nn.ModuleList([layers, projection, head]).parameters()
    optimiser = torch.optim.SGD(parameters, 0.1, momentum=0.9, weight_decay=1e-4)

    def step() -> None:
        h, outputs = clouds, []
        for layer in layers:
            graph = peer.nearest_neighbors(h, work.knn)
            h = F.leaky_relu(peer.call(layer, graph, h.flatten(0, 1)), 0.2)
            h = h.unflatten(0, clouds.shape[:2])
            outputs.append(h)
        h = projection(torch.cat(outputs, 2))
        logits = head(torch.cat([h.max(1).values, h.mean(1)], 1))
        optimiser.zero_grad()
        F.cross_entropy(logits, labels[: work.batch], label_smoothing=0.2).backward()
        optimiser.step()

    return step


def make_step(peer: Peer, arrays: Any, work: SimpleNamespace) -> tuple[Step, int, int]:
    """The step, and the nodes and edges of its graph before any self-loops are added."""
    if "pos" in arrays:
        clouds = torch.from_numpy(arrays["pos"][: work.batch, : work.points]).contiguous()
        edges, nodes = nearest_edges(clouds, work.knn), work.batch * work.points
    else:
        edges, nodes = torch.from_numpy(arrays["edge_index"]).long(), len(arrays["x"])
        # Both libraries run fastest on edges sorted by destination.
        edges = edges[:, edges[1].argsort(stable=True)].contiguous()
    if work.scope == "layer":
        step = layer_step(peer, work, edges, nodes)
    elif "pos" in arrays:
        step = shape_training_step(peer, work, clouds, arrays)
    else:
        step = node_training_step(peer, work, edges, arrays)
    return step, nodes, edges.shape[1]
