#!/usr/bin/env python3
"""Time PyG's GAT, EdgeConv and MoNet layers on a GPU, to set beside edgewise-gpu-check's times.

The graph has the size and the distribution of degrees of that program's. This needs only torch and
PyG.
"""

import argparse
import statistics
import time
from typing import Any

import torch
from peer_layers import Pyg

NODES, EDGES, WIDTH = 169_343, 2_315_598, 64
REPEATS = 11


def skewed_edges(nodes: int, count: int) -> Any:
    """As in gpu/check/inputs.cpp, and sorted by destination."""
    ranks = (torch.rand(2, count, dtype=torch.float64) ** 3 * (nodes - nodes // 20)).long()
    edges = ranks * 1_000_003 % nodes
    return edges[:, edges[1].argsort()]


def measure(layer: Any, edges: Any, inputs: list[Any]) -> str:
    """The median time of a forward and a backward pass, and on a GPU the memory that they add."""
    on_gpu = edges.is_cuda
    gradient = torch.randn_like(inputs[0])
    seconds = []
    if on_gpu:
        torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    for _ in range(1 + REPEATS):
        start = time.perf_counter()
        output = layer(inputs[0], edges, *inputs[1:])
        torch.autograd.grad(output, [*inputs, *layer.parameters()], gradient)
        del output
        if on_gpu:
            torch.cuda.synchronize()
        seconds.append(time.perf_counter() - start)
    text = f"{1000 * statistics.median(seconds[1:]):9.2f} ms"
    added = (torch.cuda.max_memory_allocated() - before) / 2**20
    return f"{text} {added:9,.0f} MiB" if on_gpu else text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--scale", type=float, default=1, help="of the graph's size")
    args = parser.parse_args()
    if args.device == "cuda" and not torch.cuda.is_available():
        raise SystemExit("torch finds no GPU.")
    torch.manual_seed(0)
    pyg = Pyg()
    nodes, count = int(NODES * args.scale), int(EDGES * args.scale)
    edges = skewed_edges(nodes, count).to(args.device)
    x = torch.randn(nodes, WIDTH, device=args.device, requires_grad=True)
    pseudo = torch.rand(count, 2, device=args.device, requires_grad=True)
    print(f"PyG {pyg.version}")
    for name, layer, inputs in [
        ("GAT", pyg.gat(WIDTH, WIDTH, 4), [x]),
        ("EdgeConv", pyg.edgeconv(WIDTH, WIDTH), [x]),
        ("MoNet", pyg.monet(WIDTH, WIDTH, 3, 2), [x, pseudo]),
    ]:
        print(f"  {name:10}{measure(layer.to(args.device), edges, inputs)}")


if __name__ == "__main__":
    main()
