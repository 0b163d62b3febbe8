"""DGL's and PyG's own attention, EdgeConv and MoNet layers, behind one interface.

A layer is called as `call(layer, graph, x)`, with pseudo-coordinates too for MoNet.
"""

from typing import Any, Protocol

import torch


class Peer(Protocol):
    version: str

    def graph(self, edges: Any, nodes: int) -> Any: ...
    def nearest_neighbors(self, clouds: Any, count: int) -> Any: ...
    def attention(self, model: str, inputs: int, outputs: int, heads: int) -> Any: ...
    def edgeconv(self, inputs: int, outputs: int) -> Any: ...
    def monet(self, inputs: int, outputs: int, kernels: int, dimensions: int) -> Any: ...
    def call(self, layer: Any, graph: Any, x: Any, *pseudo: Any) -> Any: ...


def nearest_edges(clouds: Any, count: int) -> Any:
    shapes, points, _ = clouds.shape
    with torch.no_grad():
        closeness = torch.baddbmm(-0.5 * clouds.square().sum(2).unsqueeze(1), clouds, clouds.mT)
        sources = closeness.topk(count).indices + points * torch.arange(shapes).view(-1, 1, 1)
    return torch.stack([sources.flatten(), torch.arange(shapes * points).repeat_interleave(count)])


class DglTransformer(torch.nn.Module):  # type: ignore[misc]
    """DGL has no TransformerConv, so this is that layer on DGL's fused sparse operators."""

    def __init__(self, dgl: Any, inputs: int, outputs: int, heads: int) -> None:
        super().__init__()
        self.ops, self.heads = dgl.ops, heads
        self.maps = torch.nn.ModuleList(torch.nn.Linear(inputs, outputs) for _ in range(4))

    def forward(self, graph: Any, x: Any) -> Any:
        key, query, value, skip = (each(x).unflatten(1, (self.heads, -1)) for each in self.maps)
        scores = self.ops.u_dot_v(graph, key, query) / key.size(2) ** 0.5
        return skip + self.ops.u_mul_e_sum(graph, value, self.ops.edge_softmax(graph, scores))


class Dgl:
    def __init__(self) -> None:
        import dgl
        import dgl.nn

        self.dgl = dgl
        self.version = str(dgl.__version__)

    def graph(self, edges: Any, nodes: int) -> Any:
        graph = self.dgl.graph((edges[0], edges[1]), num_nodes=nodes).int()
        graph.create_formats_()
        return graph

    def nearest_neighbors(self, clouds: Any, count: int) -> Any:
        return self.dgl.knn_graph(clouds.detach(), count)

    def attention(self, model: str, inputs: int, outputs: int, heads: int) -> Any:
        if model == "transformer":
            return DglTransformer(self.dgl, inputs, outputs, heads)
        layer = self.dgl.nn.GATConv if model == "gat" else self.dgl.nn.GATv2Conv
        return layer(inputs, outputs // heads, heads, allow_zero_in_degree=True)

    def edgeconv(self, inputs: int, outputs: int) -> Any:
        return self.dgl.nn.EdgeConv(inputs, outputs, allow_zero_in_degree=True)

    def monet(self, inputs: int, outputs: int, kernels: int, dimensions: int) -> Any:
        return self.dgl.nn.GMMConv(
            inputs, outputs, dimensions, kernels, "sum", allow_zero_in_degree=True
        )

    def call(self, layer: Any, graph: Any, x: Any, *pseudo: Any) -> Any:
        return layer(graph, x, *pseudo).flatten(1)


class Pyg:
    def __init__(self) -> None:
        import torch_geometric

        self.nn = torch_geometric.nn
        self.version = str(torch_geometric.__version__)

    def graph(self, edges: Any, nodes: int) -> Any:
        return edges

    def nearest_neighbors(self, clouds: Any, count: int) -> Any:
        return nearest_edges(clouds, count)

    def attention(self, model: str, inputs: int, outputs: int, heads: int) -> Any:
        if model == "transformer":
            return self.nn.TransformerConv(inputs, outputs // heads, heads)
        layer = self.nn.GATConv if model == "gat" else self.nn.GATv2Conv
        return layer(inputs, outputs // heads, heads, add_self_loops=False)

    def edgeconv(self, inputs: int, outputs: int) -> Any:
        return self.nn.EdgeConv(torch.nn.Linear(2 * inputs, outputs))

    def monet(self, inputs: int, outputs: int, kernels: int, dimensions: int) -> Any:
        layer = self.nn.GMMConv(inputs, outputs, dimensions, kernels, aggr="add", root_weight=False)
        layer.root = None  # PyG 2.7 reads this, but never sets it without a root weight
        return layer

    def call(self, layer: Any, graph: Any, x: Any, *pseudo: Any) -> Any:
        return layer(x, graph, *pseudo)


PEERS: dict[str, type[Dgl] | type[Pyg]] = {"dgl": Dgl, "pyg": Pyg}
