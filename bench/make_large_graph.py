"""Writes a labelled graph of any size as Spark would: folders of Parquet parts, one part at a time.

A node's class is its ID's remainder by the number of classes, and most edges stay within a class.
"""

import argparse
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

CLASSES = 8
FEATURES = 16
ROWS_PER_PART = 5_000_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("nodes", type=int)
    parser.add_argument("edges", type=int)
    args = parser.parse_args()
    random = np.random.default_rng(0)

    def nodes(first: int, count: int) -> pa.Table:
        ids = np.arange(first, first + count)
        values = random.standard_normal((count, FEATURES), dtype=np.float32)
        values[np.arange(count), ids % CLASSES] += 1
        features = pa.FixedSizeListArray.from_arrays(values.ravel(), FEATURES)
        return pa.table({"id": ids, "features": features, "label": ids % CLASSES})

    def edges(first: int, count: int) -> pa.Table:
        sources = random.integers(0, args.nodes, count)
        groups = (args.nodes // CLASSES * random.random(count) ** 2).astype(np.int64)
        classes = np.where(random.random(count) < 0.6, sources, random.integers(0, CLASSES, count))
        return pa.table({"source": sources, "target": CLASSES * groups + classes % CLASSES})

    for name, total, make in (("nodes", args.nodes, nodes), ("edges", args.edges, edges)):
        (folder := args.folder / name).mkdir(parents=True)
        for part, first in enumerate(range(0, total, ROWS_PER_PART)):
            table = make(first, min(ROWS_PER_PART, total - first))
            pq.write_table(table, folder / f"part-{part:05}.snappy.parquet", use_dictionary=False)
        (folder / "_SUCCESS").touch()
    print(args.edges)


if __name__ == "__main__":
    main()
