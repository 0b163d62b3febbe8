#!/usr/bin/env python3
"""Import a large edge list in Edgewise, build the same CSR with SciPy, and compare.

The exit status is 1 if Edgewise misses a target.
"""

import argparse
import hashlib
import shutil
import statistics
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from measure import Command, run
from programs import (
    BENCH,
    EDGEWISE,
    TUNED_ALLOCATOR,
    build_edgewise,
    edgewise,
    temporary_folder,
    test_python,
)

LEAST_SPEEDUP = 3
MOST_GROWTH = 13
NPY_HEADER_BYTES = 128


@dataclass(frozen=True)
class Comparison:
    edges: int
    direction: str
    our_seconds: float
    peer_seconds: float
    our_bytes: int
    peer_bytes: int


def digest_of(dataset: Path) -> str:
    digest = hashlib.sha256()
    for array in ("offsets.npy", "sources.npy"):
        digest.update((dataset / array).read_bytes()[NPY_HEADER_BYTES:])
    return digest.hexdigest()


def compare(args: argparse.Namespace, file: Path, edges: int, direction: str) -> Comparison:
    print(f"Running {edges:,} edges, {direction}", file=sys.stderr)
    workspace = file.parent / "workspace"
    flags = [f"--{direction}", "--name", "graph", "--json"]
    ours = Command([EDGEWISE, "data", "import", file, *flags, "--workspace", workspace])
    peer_words: list[str | Path] = [test_python(), BENCH / "import_peer.py", file, direction]
    our_times, peer_times = [], []
    for _ in range(args.rounds):
        start = time.perf_counter()
        run(ours)
        our_times.append(time.perf_counter() - start)
        answer, _ = run(Command(peer_words, TUNED_ALLOCATOR))
        peer_times.append(answer["seconds"])
        if answer["digest"] != digest_of(workspace / "datasets/graph"):
            raise SystemExit("The two matrices differ.")
        shutil.rmtree(workspace)
    _, our_bytes = run(ours, watch_memory=True)
    shutil.rmtree(workspace)
    _, peer_bytes = run(Command(peer_words), watch_memory=True)
    medians = statistics.median(our_times), statistics.median(peer_times)
    return Comparison(edges, direction, *medians, our_bytes, peer_bytes)


def report(small: list[Comparison], large: list[Comparison]) -> bool:
    print("| Edges | | Edgewise, s | Peer, s | Speedup | Edgewise, MiB | Peer, MiB |")
    print("|--:|---|--:|--:|--:|--:|--:|")
    for row in small + large:
        print(
            f"| {row.edges:,} | {row.direction} | {row.our_seconds:.2f} | {row.peer_seconds:.2f} "
            f"| {row.peer_seconds / row.our_seconds:.1f} | {row.our_bytes / 2**20:,.0f} "
            f"| {row.peer_bytes / 2**20:,.0f} |"
        )
    print(f"\nTargets for the larger file: a speedup of {LEAST_SPEEDUP}, in less memory.")
    passed = True
    for tenth, whole in zip(small, large, strict=True):
        growth = whole.our_seconds / tenth.our_seconds
        print(f"Ten times the edges, {whole.direction}: {growth:.1f} times the time.")
        passed &= growth <= MOST_GROWTH and whole.our_bytes < whole.peer_bytes
        passed &= whole.peer_seconds >= LEAST_SPEEDUP * whole.our_seconds
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edges", type=int, default=30_000_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--format", choices=["csv", "parquet"], default="csv")
    args = parser.parse_args()
    build_edgewise()
    hardware = "{cores} cores of {processor}".format(**edgewise("doctor"))
    sizes = []
    with temporary_folder() as folder:
        file = Path(folder) / f"edges.{args.format}"
        for wanted in (args.edges // 10, args.edges):
            words: list[str | Path] = [test_python(), BENCH / "make_edge_list.py", file]
            edges, _ = run(Command([*words, str(wanted)]))
            sizes.append([compare(args, file, edges, way) for way in ("undirected", "directed")])
    print(f"{hardware}\n")
    return 0 if report(*sizes) else 1


if __name__ == "__main__":
    sys.exit(main())
