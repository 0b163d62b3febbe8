#!/usr/bin/env python3
"""Time METIS partitioning against PyG's, and measure the memory of parts and of a sharded head.

The exit status is 1 if Edgewise misses a target.
"""

import argparse
import os
import shutil
import sys
import time
from pathlib import Path

from measure import run
from programs import (
    BENCH,
    CACHE,
    add_peers_option,
    edgewise,
    make_graph,
    peer_command,
    prepare,
    print_heading,
    print_row,
    temporary_folder,
)

PARTS = "4"
MOST_CUT_RATIO = 1.05
MOST_PART_MEMORY = 0.5
MOST_HEAD_MEMORY = 0.6


def rank_mebibytes(flags: str) -> list[float]:
    print(f"Training with {flags}", file=sys.stderr)
    ranks = edgewise("train", "--preset", "argo", *flags.split())["hardware"]["ranks"]
    return [rank["peak_memory_bytes"] / 2**20 for rank in ranks]


def compare_partitioners(peers: Path, graph: Path) -> bool:
    print_heading("Partitioner", "Choosing, s", "With writing, s", "Edge cut", "Imbalance")
    results = {}
    for method in ("random", "fennel", "metis-recursive", "metis"):
        shutil.rmtree("parts", ignore_errors=True)
        start = time.perf_counter()
        ours = edgewise(
            "partition", "graph", "--parts", PARTS, "--method", method, "--out", "parts"
        )
        results[method] = time.perf_counter() - start, ours["edge_cut"]
        times = f"{ours['seconds']:.1f}", f"{results[method][0]:.1f}"
        print_row(method, *times, f"{ours['edge_cut']:,}", f"{ours['imbalance']:.3f}")
    words: list[str | Path] = [BENCH / "partition_peer.py", graph, PARTS, "theirs"]
    theirs, _ = run(peer_command(peers, "pyg", words, tuned=True))
    print_row("PyG's METIS", "", f"{theirs['seconds']:.1f}", f"{theirs['edge_cut']:,}", "")
    print()
    seconds, cut = results["metis"]
    return bool(seconds < theirs["seconds"] and cut <= MOST_CUT_RATIO * theirs["edge_cut"])


def compare_memory_on_parts() -> bool:
    edgewise("data", "generate", "demo", "--nodes", "100", "--name", "tiny")
    idle = "--dataset tiny --epochs 1"
    idle_alone = rank_mebibytes(idle)[0]
    idle_rank = min(rank_mebibytes(f"{idle} --ranks {PARTS} --partitioner random"))
    print(f"An idle worker: {idle_alone:.0f} MiB alone, {idle_rank:.0f} as one of {PARTS}.\n")
    print_heading("MiB above an idle worker", "One process", "Largest rank", "Share")
    passed = True
    for title, every in ("Training", 0), ("With evaluation", 1):
        flags = f"--batch-size 256 --epochs 1 --eval-every {every} --remote-cache 0"
        alone = rank_mebibytes(f"--dataset graph {flags}")[0] - idle_alone
        largest = max(rank_mebibytes(f"--dataset parts {flags}")) - idle_rank
        print_row(title, f"{alone:.0f}", f"{largest:.0f}", f"{largest / alone:.0%}")
        passed &= largest <= MOST_PART_MEMORY * alone
    return passed


def compare_memory_of_heads() -> bool:
    shape = "--nodes", "28000", "--classes", "100000"
    edgewise("data", "generate", "demo", *shape, "--name", "classes")
    flags = "--dataset classes --batch-size 4096 --drop-last --epochs 1"
    alone = rank_mebibytes(flags)[0]
    print(f"\n100,000 classes, one process: {alone:.0f} MiB.\n")
    print_heading("Head, on two ranks", "Largest rank, MiB", "Share")
    shares = {}
    for head in ("data", "mixed", "model"):
        largest = max(rank_mebibytes(f"{flags} --ranks 2 --head {head}"))
        shares[head] = largest / alone
        print_row(head, f"{largest:.0f}", f"{shares[head]:.0%}")
    return shares["model"] <= MOST_HEAD_MEMORY


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_peers_option(parser)
    peers = parser.parse_args().peers.resolve()
    print(f"{prepare(peers)}\n")
    graph = make_graph(peers, CACHE / "products-0.25.npz", "products", "--scale", "0.25")
    with temporary_folder() as folder:
        os.chdir(folder)
        os.environ["EDGEWISE_WORKSPACE"] = f"{folder}/workspace"
        edgewise("data", "import", graph, "--name", "graph")
        checks = compare_partitioners(peers, graph), compare_memory_on_parts()
        return 0 if compare_memory_of_heads() and all(checks) else 1


if __name__ == "__main__":
    sys.exit(main())
