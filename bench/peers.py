#!/usr/bin/env python3
"""Run DGL and PyG on the workloads of this machine's stored results, and import them as baselines.

A peer is timed with a tuned allocator. Its memory is from a second run, as installed, which is
leaner.
"""

import argparse
import json
import platform
import sys
import time
import uuid
from pathlib import Path
from typing import Any

from measure import run
from programs import (
    BENCH,
    add_peers_option,
    edgewise,
    peer_command,
    prepare,
    temporary_folder,
)

PEER_NAMES = ["dgl", "pyg"]
ONE_REPEAT = ["--warmup", "1", "--repeats", "1"]
Result = dict[str, Any]


def run_peer(peers: Path, peer: str, graph: Path, ours: Result, *flags: str, tuned: bool) -> Result:
    """The peer's result for the workload of one of Edgewise's."""
    workload = ours["workload"]
    print(f"Running {peer}: {workload['model']} on {workload['dataset']}", file=sys.stderr)
    words: list[str | Path] = [BENCH / "kernel_peer.py", peer, graph, json.dumps(workload), *flags]
    answer: Result = run(peer_command(peers, peer, words, tuned=tuned))[0]
    shared = {key: ours[key] for key in ("group", "figure", "sweep", "workload", "hardware")}
    return answer | shared | {"uid": uuid.uuid4().hex, "system": peer, "created": time.time()}


def is_timed(result: Result) -> bool:
    return bool(result["measured"]["status"] == "timed")


def measure_peer(peers: Path, peer: str, graph: Path, ours: Result) -> Result:
    lean = run_peer(peers, peer, graph, ours, *ONE_REPEAT, tuned=False)
    if not is_timed(lean):
        return lean
    result = run_peer(peers, peer, graph, ours, tuned=True)
    if is_timed(result):
        result["measured"]["peak_bytes"] = lean["measured"]["peak_bytes"]
    else:
        result = run_peer(peers, peer, graph, ours, tuned=False)
        result["measured"]["note"] = "as installed: tuned, it ran out of memory"
    return result


def write_results(file: Path, results: list[Result]) -> None:
    file.write_text(json.dumps({"format": 1, "results": results}, indent=1) + "\n")


def workloads_to_repeat(stored: list[Result], host: str) -> list[Result]:
    """The newest result of each workload. A sweep's generated graphs cannot be exported."""
    own = (each for each in stored if each["variant"] and each["hardware"]["host"] == host)
    newest = {json.dumps(each["workload"]): each for each in sorted(own, key=lambda r: r["id"])}
    return [each for each in newest.values() if each["workload"]["degree"] == 0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", help="only these results, as 'bench list' shows them")
    parser.add_argument("--figure", help="only this figure's")
    parser.add_argument("--peer", choices=PEER_NAMES, help="only this one")
    parser.add_argument("--workspace")
    parser.add_argument("--out", type=Path, default=Path("peers.json"), help="the file to write")
    add_peers_option(parser)
    args = parser.parse_args()
    prepare(args.peers)
    workspace = ["--workspace", args.workspace] if args.workspace else []
    figure = ["--figure", args.figure] if args.figure else []
    stored = edgewise("bench", "list", *args.numbers, *figure, *workspace)["variants"]
    wanted = workloads_to_repeat(stored, platform.node())
    if not wanted:
        raise SystemExit(
            "There is nothing to repeat. Run 'edgewise bench layer' or 'figure' first."
        )

    results = []
    with temporary_folder() as folder:
        graph = Path(folder) / "graph.npz"
        for ours in wanted:
            edgewise("data", "export", *workspace, ours["workload"]["dataset"], graph)
            for peer in [args.peer] if args.peer else PEER_NAMES:
                results.append(measure_peer(args.peers, peer, graph, ours))
                write_results(args.out, results)
    edgewise("bench", "import", args.out, *workspace)
    print(f"Wrote {args.out}, and imported its {len(results)} results.")


if __name__ == "__main__":
    main()
