#!/usr/bin/env python3
"""Run one GAT, EdgeConv and MoNet layer, forward plus backward, in Edgewise, DGL and PyG.

Times are on the arxiv graph, against the fastest tuned peer. Memory is on the dense graph, against
the leanest peer as installed. Edgewise runs its default variant on both. The exit status is 1 if it
misses a target.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from peers import ONE_REPEAT, PEER_NAMES, Result, is_timed, run_peer, write_results
from programs import BENCH, CACHE, add_peers_option, edgewise, peer_python, prepare

LEAST_SPEEDUPS = {"gat": 4, "edgeconv": 6, "monet": 4}
MOST_MEMORY_SHARE = 1 / 8
ROUNDS = 3
GRAPHS = {"arxiv": ["arxiv"], "dense": ["reddit", "--scale", "0.05"]}


def run_all(peers: Path, model: str, graph: Path, *, tuned: bool) -> list[Result]:
    """Edgewise's result, and then those of the peers that had enough memory."""
    workspace: list[str | Path] = ["--workspace", graph.parent / "workspace"]
    edgewise(
        "bench", "layer", "--model", model, "--variant", "auto", "--dataset", graph, *workspace
    )
    edgewise("bench", "export", graph.parent / "ours.json", *workspace)
    exported = json.loads((graph.parent / "ours.json").read_text())["results"]
    ours = max(exported, key=lambda result: result["created"])
    flags = ["--seconds", "6"] if tuned else ONE_REPEAT
    theirs = [run_peer(peers, peer, graph, ours, *flags, tuned=tuned) for peer in PEER_NAMES]
    results = [each for each in [ours, *theirs] if is_timed(each)]
    if len(results) < 2 or results[0] is not ours:
        raise SystemExit(f"There is nothing to compare {model} with on {graph.name}.")
    if len({(each["measured"]["nodes"], each["measured"]["edges"]) for each in results}) > 1:
        raise SystemExit("The graphs differ, so this was not the same work.")
    return results


def time_in_turns(peers: Path, model: str, graph: Path) -> list[Result]:
    """The programs take turns, so that a slow spell of the machine does not fall on one alone."""
    results = run_all(peers, model, graph, tuned=True)
    for _ in range(ROUNDS - 1):
        for result, more in zip(results, run_all(peers, model, graph, tuned=True), strict=True):
            result["measured"]["times_ms"] += more["measured"]["times_ms"]
    for result in results[1:]:
        result["measured"]["peak_bytes"] = None  # a tuned allocator inflates it
    return results


def print_row(model: str, results: list[Result], values: list[float], verdict: str) -> None:
    by_system = {each["system"]: value for each, value in zip(results, values, strict=True)}
    cells = [
        f"{by_system[system]:,.0f}" if system in by_system else "out of memory"
        for system in ["edgewise", *PEER_NAMES]
    ]
    print(f"| {model} | {results[0]['variant']} | {' | '.join(cells)} | {verdict} |")


def report(results: dict[tuple[str, str], list[Result]], models: list[str]) -> bool:
    header = "| Layer | Variant | Edgewise | DGL | PyG | {} |\n|---|---|--:|--:|--:|--:|"
    met = True
    print("Milliseconds on arxiv\n\n" + header.format("Speedup"))
    for model in models:
        times = [statistics.median(r["measured"]["times_ms"]) for r in results[model, "arxiv"]]
        speedup, least = min(times[1:]) / times[0], LEAST_SPEEDUPS[model]
        print_row(model, results[model, "arxiv"], times, f"{speedup:.1f} (target {least})")
        met &= speedup >= least
    print("\nMiB on the dense graph\n\n" + header.format("Share"))
    for model in models:
        sizes = [r["measured"]["peak_bytes"] / 2**20 for r in results[model, "dense"]]
        share = sizes[0] / min(sizes[1:])
        verdict = f"{share:.1%} (target {MOST_MEMORY_SHARE:.1%})"
        print_row(model, results[model, "dense"], sizes, verdict)
        met &= share <= MOST_MEMORY_SHARE
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=LEAST_SPEEDUPS, help="only this layer")
    parser.add_argument("--out", type=Path, help="for 'edgewise bench import': the arxiv results")
    add_peers_option(parser)
    args = parser.parse_args()
    machine = prepare(args.peers)
    models = [args.model] if args.model else list(LEAST_SPEEDUPS)
    results = {}
    # Not in /tmp, which may be in memory.
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        for name, (preset, *flags) in GRAPHS.items():
            graph = Path(folder) / f"{name}.npz"
            maker = [peer_python(args.peers, "pyg"), BENCH / "make_graph.py"]
            subprocess.run([*maker, preset, graph, *flags], check=True, stdout=sys.stderr)
            for model in models:
                results[model, name] = (
                    time_in_turns(args.peers, model, graph)
                    if name == "arxiv"
                    else run_all(args.peers, model, graph, tuned=False)
                )
    if args.out:
        write_results(args.out, [each for model in models for each in results[model, "arxiv"]])
    print(f"{machine}\n")
    return 0 if report(results, models) else 1


if __name__ == "__main__":
    sys.exit(main())
