"""Builds a graph's CSR from an edge list with SciPy, and prints how long that took.

pandas reads CSV, and PyArrow Parquet. Rows are destinations and hold sorted sources, as in
Edgewise. Nothing is saved, and the time leaves out starting Python and loading the libraries.
"""

import argparse
import hashlib
import json
import time

import numpy as np
import pandas as pd
import pyarrow.parquet
import scipy.sparse


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("direction", choices=["directed", "undirected"])
    args = parser.parse_args()

    start = time.perf_counter()
    if args.file.endswith(".parquet"):
        frame = pyarrow.parquet.read_table(args.file)
    else:
        frame = pd.read_csv(args.file, dtype=np.int32, na_filter=False)
    sources, targets = (
        frame[end].to_numpy().astype(np.int32, copy=False) for end in ("source", "target")
    )
    nodes = int(max(sources.max(), targets.max())) + 1
    present = np.ones(len(sources), dtype=bool)
    matrix = scipy.sparse.csr_array((present, (targets, sources)), shape=(nodes, nodes))
    del frame, sources, targets, present
    if args.direction == "undirected":
        matrix = matrix + matrix.T
    matrix.sort_indices()
    seconds = time.perf_counter() - start

    digest = hashlib.sha256(matrix.indptr.astype(np.int64).data)
    digest.update(matrix.indices.astype(np.int32, copy=False).data)
    print(json.dumps({"seconds": seconds, "digest": digest.hexdigest()}))


if __name__ == "__main__":
    main()
