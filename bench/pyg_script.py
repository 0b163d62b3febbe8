#!/usr/bin/env python3
"""Train with a plain PyG mini-batch script, and print one JSON line.

It has the shape of PyG's examples for ogbn-products. --edgewise changes two imports, and nothing
else.
"""

import argparse
import json
import time
from itertools import islice

import numpy as np
import torch
import torch.nn.functional as F
from torch_geometric.data import Data

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("graph")
parser.add_argument("--model", choices=["sage", "gat"], default="sage")
parser.add_argument("--steps", type=int, default=20, help="to train and time, after one to warm up")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--edgewise", action="store_true")
args = parser.parse_args()

if args.edgewise:
    from edgewise.loader import NeighborLoader
    from edgewise.nn import GATConv, SAGEConv
else:
    from torch_geometric.loader import NeighborLoader  # type: ignore[no-redef]
    from torch_geometric.nn import GATConv, SAGEConv  # type: ignore[no-redef]


class Net(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, inputs: int, outputs: int, hidden: int = 128) -> None:
        super().__init__()
        layers: list[torch.nn.Module]
        if args.model == "sage":
            layers = [SAGEConv(inputs, hidden), SAGEConv(hidden, hidden), SAGEConv(hidden, outputs)]
        else:
            layers = [GATConv(width, hidden // 4, heads=4) for width in (inputs, hidden)]
            layers.append(GATConv(hidden, outputs))
        self.convs = torch.nn.ModuleList(layers)

    def forward(self, x: torch.Tensor, edge_index: torch.Tensor) -> torch.Tensor:
        for conv in self.convs[:-1]:
            x = F.dropout(conv(x, edge_index).relu(), 0.5, self.training)
        return self.convs[-1](x, edge_index)


torch.manual_seed(args.seed)
data = Data(**{key: torch.from_numpy(value) for key, value in np.load(args.graph).items()})
model = Net(data.num_features, int(data.y.max()) + 1)
optimizer = torch.optim.Adam(model.parameters(), lr=0.01)
hops = [15, 10, 5]
loader = NeighborLoader(data, hops, data.train_mask, batch_size=1024, shuffle=True)

for step, batch in enumerate(islice(loader, args.steps + 1)):
    optimizer.zero_grad()
    out = model(batch.x, batch.edge_index)[: batch.batch_size]
    F.cross_entropy(out, batch.y[: batch.batch_size]).backward()
    optimizer.step()
    if step == 0:
        start = time.perf_counter()
seconds = (time.perf_counter() - start) / step

del loader
model.eval()
hits = []
with torch.no_grad():
    held_out = data.val_mask.nonzero()[:4096, 0]
    for batch in NeighborLoader(data, hops, held_out, batch_size=1024):
        hits.append((model(batch.x, batch.edge_index).argmax(1) == batch.y)[: batch.batch_size])
print(json.dumps({"step_seconds": seconds, "accuracy": float(torch.cat(hits).float().mean())}))
