"""Writes distinct edges in random order, with a tenth as many nodes and skewed degrees."""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("edges", type=int)
    args = parser.parse_args()
    nodes = args.edges // 10
    random = np.random.default_rng(0)
    ranks = random.permutation(nodes)

    drawn = int(1.02 * args.edges)
    ends = ranks[(nodes * random.random((2, drawn)) ** 2).astype(np.int64)]
    # Every node has an edge, so that both sides count the same nodes.
    ends[0, :nodes] = np.arange(nodes)
    keys = pd.unique(ends[0] * nodes + ends[1])[: args.edges]
    random.shuffle(keys)
    edges = pd.DataFrame({"source": keys // nodes, "target": keys % nodes})
    (edges.to_parquet if args.file.suffix == ".parquet" else edges.to_csv)(args.file, index=False)
    print(len(keys))


if __name__ == "__main__":
    main()
