"""The argo workload in Edgewise, DGL, GraphBolt and PyG.

Epoch times are against the fastest tuned peer, and memory against the leanest peer as installed.
"""

import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

from measure import Command, run
from programs import BENCH, EDGEWISE, Setting, against, peer_command, print_heading, print_row

FLAGS = ["--preset", "argo", "--drop-last", "--eval-every", "0"]
PEERS = ["dgl", "graphbolt", "pyg"]
# The model, the sampler, the peers that offer them, and the speedup that is aimed at.
WORKLOADS = [
    ("sage", "neighbor", PEERS, 2.5),
    ("gcn", "neighbor", PEERS[:2], 2.5),
    ("sage", "shadow", PEERS[:1], 4),
]
MOST_MEMORY_SHARE = 0.3


def epoch_seconds(report: Any) -> list[float]:
    """The first epoch warms up."""
    return [epoch["seconds"] for epoch in report["epochs"][1:]]


def peak_of_edgewise(setting: Setting, graph: Path, work: list[str]) -> int:
    # In a new workspace, so that it includes the import, as a peer's includes loading.
    with tempfile.TemporaryDirectory(dir=setting.scratch) as workspace:
        place: list[str | Path] = ["--dataset", graph, "--workspace", workspace, "--json"]
        command = Command([EDGEWISE, "train", *FLAGS, *work, "--epochs", "1", *place])
        return run(command, watch_memory=True)[1]


def measure(
    setting: Setting, work: list[str], peers: list[str]
) -> tuple[dict[str, float], dict[str, int]]:
    """Each program's epoch time and peak memory."""
    dataset = setting.products()
    graph = setting.exported(dataset)

    def train() -> Any:
        return setting.edgewise("train", "--dataset", dataset, *FLAGS, *work, "--epochs", "3")

    # Edgewise runs before and after each peer, since the machine's speed drifts.
    ours = [train()]
    seconds, peaks = {}, {"edgewise": peak_of_edgewise(setting, graph, work)}
    for peer in peers:
        print(f"Running {peer}", file=sys.stderr)
        words: list[str | Path] = [BENCH / "train_peer.py", peer, graph, *work, "--epochs"]
        report = run(peer_command(setting.peers, peer, [*words, "3"], tuned=True))[0]
        if report["epochs"][0]["steps"] != ours[0]["epochs"][0]["steps"]:
            raise SystemExit("The numbers of steps differ, so this was not the same work.")
        seconds[peer] = statistics.median(epoch_seconds(report))
        ours.append(train())
        lean = peer_command(setting.peers, peer, [*words, "1"], tuned=False)
        peaks[peer] = run(lean, watch_memory=True)[1]
    seconds["edgewise"] = statistics.median(each for r in ours for each in epoch_seconds(r))
    return seconds, peaks


def compare_workloads(setting: Setting) -> bool:
    print_heading("Work", "Edgewise", "DGL", "GraphBolt", "PyG", "Against the best")
    met = True
    for model, sampler, peers, least in WORKLOADS:
        seconds, peaks = measure(setting, ["--model", model, "--sampler", sampler], peers)
        speedup = min(seconds[peer] for peer in peers) / seconds["edgewise"]
        share = peaks["edgewise"] / min(peaks[peer] for peer in peers)
        names = ["edgewise", *PEERS]
        print_row(
            f"{model}, {sampler}: epoch, s",
            *(f"{seconds[name]:.2f}" if name in seconds else "" for name in names),
            against(f"{speedup:.1f}×", f"{least}", speedup >= least),
        )
        print_row(
            f"{model}, {sampler}: peak, MiB",
            *(f"{peaks[name] / 2**20:,.0f}" if name in peaks else "" for name in names),
            against(f"{share:.1%}", f"{MOST_MEMORY_SHARE:.0%}", share <= MOST_MEMORY_SHARE),
        )
        met &= speedup >= least and share <= MOST_MEMORY_SHARE
    return met
