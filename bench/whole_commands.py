"""A GCN on the whole graph, from the command's start to its test score."""

import statistics
import tempfile
import time
from pathlib import Path

from measure import Command, run
from peers import PEER_NAMES
from programs import (
    BENCH,
    EDGEWISE,
    Setting,
    against,
    peer_command,
    print_heading,
    print_row,
)

LEAST_SPEEDUP = 5
WORK = ["--preset", "small-graph", "--model", "gcn"]
ROUNDS = {"cora": 3, "coauthor-physics": 1}


def timed(command: Command) -> tuple[float, float]:
    start = time.perf_counter()
    report = run(command)[0]
    return time.perf_counter() - start, report["test"]


def time_edgewise(setting: Setting, dataset: str) -> tuple[float, float]:
    # In a new workspace, so that it includes the import.
    with tempfile.TemporaryDirectory(dir=setting.scratch) as workspace:
        place: list[str | Path] = ["--dataset", setting.data / dataset, "--workspace", workspace]
        return timed(Command([EDGEWISE, "train", *WORK, *place, "--json"]))


def compare(setting: Setting) -> bool:
    print_heading("Seconds, and test accuracy", "Edgewise", "DGL", "PyG", "Speedup")
    met = True
    for dataset, rounds in ROUNDS.items():
        # The peers get the arrays ready to use, with sparse features.
        probe = setting.edgewise(
            "train", "--dataset", setting.data / dataset, *WORK, "--epochs", "1"
        )
        words: list[str | Path] = [
            setting.folder(probe["dataset"]),
            "--weight-decay",
            str(probe["config"]["weight_decay"]),
        ]
        results = {"edgewise": [time_edgewise(setting, dataset)]}
        for peer in PEER_NAMES * rounds:
            script = [BENCH / "full_graph_peer.py", peer, *words]
            command = peer_command(setting.peers, peer, script, tuned=True)
            results.setdefault(peer, []).append(timed(command))
            results["edgewise"].append(time_edgewise(setting, dataset))
        seconds = [statistics.median(each for each, _ in runs) for runs in results.values()]
        cells = (f"{s:.2f}, {r[0][1]:.1%}" for s, r in zip(seconds, results.values(), strict=True))
        speedup = min(seconds[1:]) / seconds[0]
        verdict = against(f"{speedup:.1f}×", f"{LEAST_SPEEDUP}", speedup >= LEAST_SPEEDUP)
        print_row(dataset, *cells, verdict)
        met &= speedup >= LEAST_SPEEDUP
    return met
