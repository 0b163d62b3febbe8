#!/usr/bin/env python3
"""Train Edgewise's small-graph GCN in DGL or PyG, and print its test accuracy as JSON.

Two layers of 64, 200 epochs with an evaluation after each, and dropout of 0.5 on the hidden layer.
It is tuned as few scripts are: sparse features stay sparse, the normalised adjacency is built once,
and each layer projects before it aggregates.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

HIDDEN = 64
EPOCHS = 200

# Multiplies a sparse matrix of a fixed pattern, with these values, by a dense one.
Product = Callable[[Tensor, Tensor], Tensor]


def dgl_product(rows: Tensor, columns: Tensor, shape: tuple[int, int]) -> Product:
    import dgl

    counts = {"row": shape[0], "column": shape[1]}
    graph = dgl.heterograph({("column", "to", "row"): (columns, rows)}, counts).int()
    graph.create_formats_()
    return lambda values, dense: dgl.ops.u_mul_e_sum(graph, dense, values[:, None])


def pyg_product(rows: Tensor, columns: Tensor, shape: tuple[int, int]) -> Product:
    from torch_geometric.utils import spmm
    from torch_sparse import SparseTensor

    pattern = SparseTensor(row=rows, col=columns, sparse_sizes=shape, is_sorted=True).fill_cache_()
    return lambda values, dense: spmm(pattern.set_value(values, layout="coo"), dense)


def main() -> None:
    products = {"dgl": dgl_product, "pyg": pyg_product}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=products)
    parser.add_argument("dataset", type=Path, help="its folder in a workspace")
    parser.add_argument("--weight-decay", type=float, required=True)
    parser.add_argument("--input-dropout", type=float, required=True)
    parser.add_argument("--normalize", action="store_true", help="scale each row to sum 1")
    args = parser.parse_args()

    def load(name: str) -> Tensor:
        return torch.from_numpy(np.load(args.dataset / f"{name}.npy"))

    labels, roles = load("labels").long(), load("splits")[0]
    nodes = torch.arange(len(labels))
    values = load("features")
    project: Product = torch.mm
    if values.dim() == 2:
        width = values.shape[1]
        if args.normalize:
            values = F.normalize(values, p=1)
    else:
        holders = nodes.repeat_interleave(load("feature_offsets").diff())
        columns = load("feature_columns").long()
        if args.normalize:
            values /= torch.zeros(len(nodes)).index_add(0, holders, values.abs())[holders]
        width = int(columns.max()) + 1
        project = products[args.peer](holders, columns, (len(nodes), width))

    ends = nodes.repeat_interleave(load("offsets").diff()) * len(nodes) + load("sources")
    ends = torch.cat([ends, nodes * (len(nodes) + 1)]).unique()
    targets, sources = ends // len(nodes), ends % len(nodes)
    scales = targets.bincount().float().rsqrt()
    edge_weights = scales[targets] * scales[sources]
    aggregate = products[args.peer](targets, sources, (len(nodes), len(nodes)))

    torch.manual_seed(0)
    shapes = [(width, HIDDEN), (HIDDEN, int(labels.max()) + 1)]
    weights = [torch.nn.init.xavier_uniform_(torch.empty(s)).requires_grad_() for s in shapes]
    biases = [torch.zeros(outputs, requires_grad=True) for _, outputs in shapes]
    optimiser = torch.optim.Adam(weights + biases, 0.01, weight_decay=args.weight_decay)

    def logits(training: bool) -> Tensor:
        hidden = project(F.dropout(values, args.input_dropout, training), weights[0])
        hidden = F.dropout(F.relu(aggregate(edge_weights, hidden) + biases[0]), 0.5, training)
        return aggregate(edge_weights, hidden @ weights[1]) + biases[1]

    train, valid, test = (nodes[roles & bit > 0] for bit in (1, 2, 4))
    scores = []
    for _ in range(EPOCHS):
        optimiser.zero_grad()
        F.cross_entropy(logits(training=True)[train], labels[train]).backward()
        optimiser.step()
        with torch.no_grad():
            right = (logits(training=False).argmax(1) == labels).float()
        scores.append((right[valid].mean().item(), right[test].mean().item()))
    print(json.dumps({"test": max(scores, key=lambda score: score[0])[1]}))


if __name__ == "__main__":
    main()
