#!/usr/bin/env python3
"""Run the argo workload in Edgewise, DGL, GraphBolt and PyG, one after another, and compare.

Epoch times are against the fastest tuned peer, and memory against the leanest peer as installed.
The exit status is 1 if Edgewise misses a target.
"""

import argparse
import statistics
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from measure import Command, run
from programs import BENCH, CACHE, EDGEWISE, add_peers_option, edgewise, peer_command, prepare

LEAST_SPEEDUP = 1.4
MOST_MEMORY_SHARE = 1 / 3


@dataclass(frozen=True)
class Result:
    name: str
    epoch_seconds: float
    peak_bytes: int
    steps: int
    last_loss: float


def measure(name: str, timed: Command, watched: Command) -> Result:
    print(f"Running {name}", file=sys.stderr)
    epochs = run(timed)[0]["epochs"]
    _, peak = run(watched, watch_memory=True)
    # The first epoch warms up.
    seconds = statistics.median(epoch["seconds"] for epoch in epochs[1:])
    return Result(name, seconds, peak, epochs[-1]["steps"], epochs[-1]["loss"])


def workload_flags(args: argparse.Namespace) -> list[str | Path]:
    return ["--model", args.model, "--sampler", args.sampler, "--epochs", str(args.epochs)]


def measure_edgewise(args: argparse.Namespace, graph: Path, scratch: Path) -> Result:
    # Each run has a new workspace, so its memory includes the import, as a peer's includes loading.
    def command(workspace: str) -> Command:
        fixed = ["--preset", "argo", "--drop-last", "--eval-every", "0", "--json"]
        place: list[str | Path] = ["--dataset", graph, "--workspace", scratch / workspace]
        return Command(
            [EDGEWISE, "train", *fixed, *place, *workload_flags(args), "--ranks", str(args.ranks)]
        )

    return measure("edgewise", command("timed"), command("watched"))


def measure_peer(args: argparse.Namespace, graph: Path, peer: str) -> Result:
    words = [BENCH / "train_peer.py", peer, graph, *workload_flags(args)]
    return measure(
        peer,
        peer_command(args.peers, peer, words, tuned=True),
        peer_command(args.peers, peer, words, tuned=False),
    )


def peers_that_offer(model: str, sampler: str) -> list[str]:
    if sampler == "shadow":
        return ["dgl"]
    return ["dgl", "graphbolt", "pyg"] if model == "sage" else ["dgl", "graphbolt"]


def generate_graph(scale: float, scratch: Path) -> Path:
    graph = scratch / "products.npz"
    workspace: list[str | Path] = ["--workspace", scratch / "generated"]
    edgewise("data", "generate", "products", "--scale", str(scale), *workspace)
    edgewise("data", "export", "generated-products", graph, *workspace)
    return graph


def report(ours: Result, peers: list[Result]) -> bool:
    print("| | Epoch, s | Peak memory, MiB | Steps | Last epoch's loss |\n|---|--:|--:|--:|--:|")
    for result in [ours, *peers]:
        print(
            f"| {result.name} | {result.epoch_seconds:.2f} | {result.peak_bytes / 2**20:,.0f} "
            f"| {result.steps} | {result.last_loss:.2f} |"
        )
    if any(peer.steps != ours.steps for peer in peers):
        raise SystemExit("The numbers of steps differ, so this was not the same work.")
    fastest = min(peers, key=lambda peer: peer.epoch_seconds)
    leanest = min(peers, key=lambda peer: peer.peak_bytes)
    speedup = fastest.epoch_seconds / ours.epoch_seconds
    share = ours.peak_bytes / leanest.peak_bytes
    print(f"\nSpeed: {speedup:.2f} times {fastest.name}'s (target: at least {LEAST_SPEEDUP})")
    print(f"Memory: {share:.1%} of {leanest.name}'s (target: at most {MOST_MEMORY_SHARE:.1%})")
    return speedup >= LEAST_SPEEDUP and share <= MOST_MEMORY_SHARE


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=["sage", "gcn"], default="sage")
    parser.add_argument("--sampler", choices=["neighbor", "shadow"], default="neighbor")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--ranks", type=int, default=1, help="Edgewise's ranks")
    parser.add_argument("--scale", type=float, default=0.25, help="of the generated products graph")
    parser.add_argument("--graph", type=Path, help="an .npz file with PyG's keys to use instead")
    add_peers_option(parser)
    args = parser.parse_args()
    if args.epochs < 2:
        parser.error("--epochs must be at least 2: the first one warms up")
    return args


def main() -> int:
    args = parse_arguments()
    hardware = prepare(args.peers)
    # Not in /tmp, which may be in memory.
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        scratch = Path(folder)
        graph = args.graph or generate_graph(args.scale, scratch)
        ours = measure_edgewise(args, graph, scratch)
        peers = [
            measure_peer(args, graph, peer) for peer in peers_that_offer(args.model, args.sampler)
        ]
    print(f"{args.model}, {args.sampler} sampling; {hardware}\n")
    return 0 if report(ours, peers) else 1


if __name__ == "__main__":
    sys.exit(main())
