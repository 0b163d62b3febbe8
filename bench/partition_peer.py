#!/usr/bin/env python3
"""Partition an .npz graph with PyG's Partitioner, and print its time and edge cut as JSON."""

import json
import sys
import time

import numpy as np
import torch
from torch_geometric.data import Data
from torch_geometric.distributed import Partitioner


def main() -> None:
    file, parts, folder = sys.argv[1:]
    with np.load(file) as arrays:
        x, edges = torch.from_numpy(arrays["x"]), torch.from_numpy(arrays["edge_index"]).long()
    start = time.perf_counter()
    Partitioner(Data(x=x, edge_index=edges), int(parts), folder).generate_partition()
    seconds = time.perf_counter() - start
    owners = torch.load(f"{folder}/node_map.pt", weights_only=True)
    cut = int((owners[edges[0]] != owners[edges[1]]).sum())
    print(json.dumps({"seconds": seconds, "edge_cut": cut}))


if __name__ == "__main__":
    main()
