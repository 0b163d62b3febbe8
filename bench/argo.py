"""The argo workload in Edgewise, DGL, GraphBolt and PyG.

Epoch times are against the fastest tuned peer, and memory against the leanest peer as installed.
"""

import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

from measure import Command, run
from programs import (
    BENCH,
    EDGEWISE,
    Setting,
    against,
    edgewise,
    peer_command,
    print_heading,
    print_row,
)

EVALUATED_FLAGS = ["--preset", "argo", "--drop-last"]
FLAGS = [*EVALUATED_FLAGS, "--eval-every", "0"]
PEERS = ["dgl", "graphbolt", "pyg"]
PEER_SCRIPT = BENCH / "train_peer.py"
# The model, the sampler, the peers that offer them, and the speedups aimed at on AMD and elsewhere.
WORKLOADS = [
    ("sage", "neighbor", PEERS, (4, 3)),
    ("gcn", "neighbor", PEERS[:2], (5, 3.5)),
    ("sage", "shadow", PEERS[:1], (6, 4)),
]
MOST_MEMORY_SHARE = 0.3


def epoch_seconds(report: Any) -> list[float]:
    """The first epoch warms up."""
    return [epoch["seconds"] for epoch in report["epochs"][1:]]


def peak_of_edgewise(setting: Setting, graph: Path, flags: list[str]) -> int:
    # In a new workspace, so that it includes the import, as a peer's includes loading.
    with tempfile.TemporaryDirectory(dir=setting.scratch) as workspace:
        place: list[str | Path] = ["--dataset", graph, "--workspace", workspace, "--json"]
        command = Command([EDGEWISE, "train", *flags, "--epochs", "1", *place])
        return run(command, watch_memory=True)[1]


def peer_report(setting: Setting, peer: str, graph: Path, work: list[str]) -> Any:
    print(f"Running {peer}", file=sys.stderr)
    words: list[str | Path] = [PEER_SCRIPT, peer, graph, *work]
    return run(peer_command(setting.peers, peer, words, tuned=True))[0]


def measure_times(
    setting: Setting, dataset: str | Path, work: list[str], peers: list[str]
) -> dict[str, float]:
    """Edgewise runs before and after each peer, since the machine's speed drifts."""

    def train() -> Any:
        return setting.edgewise("train", "--dataset", dataset, *FLAGS, *work)

    ours = [train()]
    seconds = {}
    for peer in peers:
        report = peer_report(setting, peer, setting.exported(dataset), work)
        if report["epochs"][0]["steps"] != ours[0]["epochs"][0]["steps"]:
            raise SystemExit("The numbers of steps differ, so this was not the same work.")
        seconds[peer] = statistics.median(epoch_seconds(report))
        ours.append(train())
    seconds["edgewise"] = statistics.median(each for r in ours for each in epoch_seconds(r))
    return seconds


def measure_peaks(setting: Setting, work: list[str], peers: list[str]) -> dict[str, int]:
    graph = setting.exported(setting.products())
    peaks = {"edgewise": peak_of_edgewise(setting, graph, [*FLAGS, *work])}
    for peer in peers:
        words: list[str | Path] = [PEER_SCRIPT, peer, graph, *work, "--epochs", "1"]
        lean = peer_command(setting.peers, peer, words, tuned=False)
        peaks[peer] = run(lean, watch_memory=True)[1]
    return peaks


def compare_workloads(setting: Setting) -> bool:
    print_heading("Work", "Edgewise", "DGL", "GraphBolt", "PyG", "Against the best")
    met = True
    is_amd = "AMD" in edgewise("doctor")["processor"]
    for model, sampler, peers, targets in WORKLOADS:
        least = targets[0 if is_amd else 1]
        work = ["--model", model, "--sampler", sampler]
        seconds = measure_times(setting, setting.products(), [*work, "--epochs", "3"], peers)
        peaks = measure_peaks(setting, work, peers)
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


def compare_at_other_widths(setting: Setting) -> bool:
    """There are no targets here."""
    print_heading("GraphSAGE: epoch, s", "Edgewise", "DGL", "PyG", "Speedup")
    peers = ["dgl", "pyg"]
    # The dataset, the width and the epochs.
    cases: list[tuple[str | Path, int, int]] = [
        *((setting.products(0.1), width, 3) for width in [64, 256, 602]),
        (setting.data / "tolokers", 128, 40),
        (setting.data / "facebook-pages", 128, 5),
    ]
    for dataset, width, epochs in cases:
        work = ["--hidden", str(width), "--epochs", str(epochs)]
        seconds = measure_times(setting, dataset, work, peers)
        speedup = min(seconds[peer] for peer in peers) / seconds["edgewise"]
        cells = (f"{seconds[name]:.3f}" for name in ["edgewise", *peers])
        print_row(f"{Path(dataset).name}, {width}", *cells, f"{speedup:.1f}×")
    return True
