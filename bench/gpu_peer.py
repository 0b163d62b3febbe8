#!/usr/bin/env python3
"""Time PyG on a GPU, and print JSON. This needs only torch, NumPy and PyG.

Without --epoch it times the GAT, EdgeConv and MoNet layers, eager and compiled, on a graph with the
size and degree distribution of edgewise-gpu-check's.

With --epoch it times the argo preset's training and evaluation, with all data on the GPU. PyG's own
sampler needs pyg-lib, so the sampler here is written in torch operators. It draws with replacement,
which is less work than Edgewise's draw without.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from peer_layers import Pyg

NODES, EDGES, WIDTH = 169_343, 2_315_598, 64
REPEATS = 11
FANOUTS, BATCH_SIZE, HIDDEN = [5, 10, 15], 4096, 128
TRAIN_BIT, VALID_BIT = 1, 2


def timed(work: Callable[[], Any], device: str) -> tuple[float, Any]:
    """The seconds until the device has finished, and the work's result."""
    start = time.perf_counter()
    result = work()
    if device == "cuda":
        torch.cuda.synchronize()
    return time.perf_counter() - start, result


def skewed_edges(nodes: int, count: int) -> Any:
    """As in gpu/check/inputs.cpp, and sorted by destination."""
    ranks = (torch.rand(2, count, dtype=torch.float64) ** 3 * (nodes - nodes // 20)).long()
    edges = ranks * 1_000_003 % nodes
    return edges[:, edges[1].argsort()]


def measure_layer(layer: Any, edges: Any, inputs: list[Any], device: str) -> dict[str, float]:
    """The median time of a forward and a backward pass, and on a GPU the memory that they add."""
    gradient = torch.randn_like(inputs[0])

    def both_passes() -> None:
        output = layer(inputs[0], edges, *inputs[1:])
        torch.autograd.grad(output, [*inputs, *layer.parameters()], gradient)

    for _ in range(3):
        timed(both_passes, device)
    if device == "cuda":
        torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    seconds = statistics.median(timed(both_passes, device)[0] for _ in range(REPEATS))
    return {"ms": 1000 * seconds, "peak_bytes": torch.cuda.max_memory_allocated() - before}


def time_layers(device: str, scale: float) -> Any:
    pyg = Pyg()
    nodes, count = int(NODES * scale), int(EDGES * scale)
    edges = skewed_edges(nodes, count).to(device)
    x = torch.randn(nodes, WIDTH, device=device, requires_grad=True)
    pseudo = torch.rand(count, 2, device=device, requires_grad=True)
    results: dict[str, Any] = {}
    for name, layer, inputs in [
        ("GAT", pyg.attention("gat", WIDTH, WIDTH, 4), [x]),
        ("EdgeConv", pyg.edgeconv(WIDTH, WIDTH), [x]),
        ("MoNet", pyg.monet(WIDTH, WIDTH, 3, 2), [x, pseudo]),
    ]:
        forms = {"eager": layer.to(device)}
        if device == "cuda":
            forms["compiled"] = torch.compile(layer)
        results[name] = {key: measure_layer(forms[key], edges, inputs, device) for key in forms}
    return results


class Argo:
    """GraphSAGE with neighbour sampling, on a dataset in an Edgewise workspace."""

    def __init__(self, folder: Path, device: str) -> None:
        def array(name: str) -> Any:
            return torch.from_numpy(np.load(folder / f"{name}.npy")).to(device)

        self.device = device
        self.offsets, self.sources = array("offsets"), array("sources").long()
        self.x, self.y = array("features"), array("labels").flatten().long()
        roles = array("splits").flatten()[: len(self.x)]
        self.train, self.valid = ((roles & bit).nonzero()[:, 0] for bit in (TRAIN_BIT, VALID_BIT))
        self.whole = self.csr(self.offsets, self.sources, len(self.x))
        widths = pairwise([self.x.shape[1], HIDDEN, HIDDEN, int(self.y.max()) + 1])
        self.layers = torch.nn.ModuleList(Pyg().nn.SAGEConv(a, b) for a, b in widths).to(device)
        self.optimiser = torch.optim.Adam(
            self.layers.parameters(), 1e-3, weight_decay=5e-4, fused=True
        )

    def csr(self, offsets: Any, columns: Any, width: int) -> Any:
        ones = torch.ones(len(columns), device=self.device)
        return torch.sparse_csr_tensor(offsets, columns, ones, (len(offsets) - 1, width))

    def hop(self, nodes: Any, fanout: int, as_csr: bool) -> tuple[Any, Any]:
        """The block's edges, and its sources, which start with `nodes`."""
        starts = self.offsets[nodes].unsqueeze(1)
        degrees = self.offsets[nodes + 1].unsqueeze(1) - starts
        slots = torch.arange(fanout, device=self.device)
        drawn = torch.randint(2**31, (len(nodes), fanout), device=self.device) % degrees.clamp(1)
        rows, kept = (slots < degrees).nonzero(as_tuple=True)
        reached = self.sources[(starts + torch.where(degrees > fanout, drawn, slots))[rows, kept]]
        is_new = torch.zeros(len(self.x), dtype=torch.bool, device=self.device)
        is_new.index_fill_(0, reached, True).index_fill_(0, nodes, False)
        sources = torch.cat([nodes, is_new.nonzero()[:, 0]])
        place = torch.empty(len(self.x), dtype=torch.long, device=self.device)
        place[sources] = torch.arange(len(sources), device=self.device)
        if not as_csr:
            return torch.stack([place[reached], rows]), sources
        offsets = F.pad(degrees[:, 0].clamp(max=fanout).cumsum(0), (1, 0))
        return self.csr(offsets, place[reached], len(sources)), sources

    def forward(self, h: Any, blocks: list[tuple[Any, int]]) -> Any:
        for depth, (layer, (edges, rows)) in enumerate(zip(self.layers, blocks, strict=True)):
            h = layer((h, h[:rows]), edges)
            if depth < 2:
                h = F.dropout(h.relu(), 0.5, torch.is_grad_enabled())
        return h

    def train_epoch(self, as_csr: bool) -> None:
        order = self.train[torch.randperm(len(self.train), device=self.device)]
        for targets in order.split(BATCH_SIZE):
            nodes = targets
            blocks: list[tuple[Any, int]] = []
            for hop, fanout in enumerate(FANOUTS):
                # CSR is quicker forward, and the first layer needs no backward pass over edges.
                edges, sources = self.hop(nodes, fanout, as_csr or hop == 2)
                blocks.insert(0, (edges, len(nodes)))
                nodes = sources
            loss = F.cross_entropy(self.forward(self.x[nodes], blocks), self.y[targets])
            self.optimiser.zero_grad()
            loss.backward()
            self.optimiser.step()

    def evaluate(self) -> float:
        with torch.no_grad():
            chosen = self.forward(self.x, [(self.whole, len(self.x))] * 3).argmax(1)
        return float((chosen == self.y)[self.valid].float().mean())


def time_epochs(folder: Path, device: str, epochs: int) -> Any:
    """Half of the epochs use CSR blocks and half edge lists. The quicker half counts."""
    argo = Argo(folder, device)
    halves = []
    for as_csr in (True, False):
        seconds = [timed(partial(argo.train_epoch, as_csr), device)[0] for _ in range(epochs // 2)]
        halves.append(statistics.median(seconds[1:]))
    evaluations = [timed(argo.evaluate, device) for _ in range(4)]
    return {
        "seconds": min(halves),
        "evaluation_seconds": statistics.median(seconds for seconds, _ in evaluations[1:]),
        "valid": evaluations[-1][1],
        "peak_bytes": torch.cuda.max_memory_allocated(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--scale", type=float, default=1, help="of the layers' graph")
    parser.add_argument("--epoch", type=Path, metavar="FOLDER", help="a dataset's folder")
    parser.add_argument("--epochs", type=int, default=8)
    args = parser.parse_args()
    if args.device == "cuda" and not torch.cuda.is_available():
        raise SystemExit("torch finds no GPU.")
    torch.manual_seed(0)
    if args.epoch:
        print(json.dumps(time_epochs(args.epoch, args.device, args.epochs)))
    else:
        print(json.dumps(time_layers(args.device, args.scale)))


if __name__ == "__main__":
    main()
