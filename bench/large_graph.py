#!/usr/bin/env python3
"""Import, partition, train on and predict for a graph that is far larger than a memory limit.

It also runs a tenth of the graph under a tenth of the limit. The exit status is 1 if a command
holds more than its limit, or if the time grows much faster than the graph.
"""

import argparse
import shutil
import sys
import time
from pathlib import Path

from measure import Command, held_bytes, run
from programs import (
    BENCH,
    EDGEWISE,
    build_edgewise,
    print_heading,
    print_row,
    temporary_folder,
    test_python,
)

MIB = 2**20
MOST_GROWTH = 13
TRAINING = "--model sage --layers 2 --hidden 32 --sampler neighbor --neighbors 10,5 --epochs 1"


def measure(nodes: int, edges: int, limit: int) -> dict[str, tuple[float, int]]:
    """Each command's seconds, and the most that its processes held."""
    results = {}
    with temporary_folder() as scratch:
        files, parts = Path(scratch, "graph"), Path(scratch, "parts")
        run(Command([test_python(), BENCH / "make_large_graph.py", files, str(nodes), str(edges)]))
        commands: dict[str, list[str | Path]] = {
            "import": ["data", "import", files],
            "partition": ["partition", "graph", "--parts", "4", "--out", parts],
            "train": ["train", "--dataset", "graph", *TRAINING.split()],
            "predict": ["predict", "1", "--out", Path(scratch, "predictions.parquet")],
        }
        for name, words in commands.items():
            shared = [f"--memory-limit={limit >> 10}KiB", f"--workspace={scratch}/w", "--json"]
            start = time.perf_counter()
            command = Command([EDGEWISE, *words, *shared])
            answer, held = run(command, watch_memory=True, measure=held_bytes)
            results[name] = (time.perf_counter() - start, held)
            print(name, results[name], answer.get("test", ""), file=sys.stderr)
            for folder in (files, parts):
                shutil.rmtree(folder, ignore_errors=True)
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="1 needs 55 GB of free disk")
    args = parser.parse_args()
    build_edgewise()
    sizes = [round(args.scale * each) for each in (20_000_000, 500_000_000, 3 * 1024 * MIB)]
    tenths = [size // 10 for size in sizes]
    tenth, whole = measure(*tenths), measure(*sizes)
    print(f"{sizes[0]:,} nodes and {sizes[1]:,} edges within {sizes[2] // MIB:,} MiB\n")
    print_heading("", "A tenth, s", "MiB held", "The whole, s", "MiB held", "Growth")
    passed = True
    for name, (seconds, held) in whole.items():
        short, little = tenth[name]
        cells = [f"{short:.1f}", f"{little // MIB:,}", f"{seconds:.0f}", f"{held // MIB:,}"]
        print_row(name, *cells, f"{seconds / short:.1f}×")
        passed &= little <= tenths[2] and held <= sizes[2] and seconds <= MOST_GROWTH * short
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
