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
    make_graph,
    peer_command,
    print_heading,
    print_row,
)

LEAST_SPEEDUP = 5
WORK = ["--preset", "small-graph", "--model", "gcn"]


def timed(command: Command) -> tuple[float, float]:
    start = time.perf_counter()
    report = run(command)[0]
    return time.perf_counter() - start, report["test"]


def time_edgewise(setting: Setting, dataset: Path, work: list[str]) -> tuple[float, float]:
    # In a new workspace, so that it includes the import.
    with tempfile.TemporaryDirectory(dir=setting.scratch) as workspace:
        place: list[str | Path] = ["--dataset", dataset, "--workspace", workspace]
        return timed(Command([EDGEWISE, "train", *work, *place, "--json"]))


def compare(setting: Setting) -> bool:
    print_heading("Seconds, and test accuracy", "Edgewise", "DGL", "PyG", "Speedup")
    met = True
    dense = make_graph(setting.peers, setting.scratch / "photo.npz", "photo")
    for name, dataset, work, rounds in [
        ("cora", setting.data / "cora", WORK, 3),
        ("coauthor-physics", setting.data / "coauthor-physics", WORK, 1),
        ("dense features", dense, WORK, 2),
        ("dense features, input dropout", dense, [*WORK, "--input-dropout", "0.5"], 1),
    ]:
        # The peers get the arrays ready to use.
        probe = setting.edgewise("train", "--dataset", dataset, *work, "--epochs", "1")
        config = probe["config"]
        words: list[str | Path] = [
            setting.folder(probe["dataset"]),
            f"--weight-decay={config['weight_decay']}",
            f"--input-dropout={config['input_dropout']}",
            *(["--normalize"] if config["normalize_features"] else []),
        ]
        results = {"edgewise": [time_edgewise(setting, dataset, work)]}
        for peer in PEER_NAMES * rounds:
            script = [BENCH / "full_graph_peer.py", peer, *words]
            command = peer_command(setting.peers, peer, script, tuned=True)
            results.setdefault(peer, []).append(timed(command))
            results["edgewise"].append(time_edgewise(setting, dataset, work))
        seconds = [statistics.median(each for each, _ in runs) for runs in results.values()]
        cells = (f"{s:.2f}, {r[0][1]:.1%}" for s, r in zip(seconds, results.values(), strict=True))
        speedup = min(seconds[1:]) / seconds[0]
        verdict = against(f"{speedup:.1f}×", f"{LEAST_SPEEDUP}", speedup >= LEAST_SPEEDUP)
        print_row(name, *cells, verdict)
        met &= speedup >= LEAST_SPEEDUP
    return met
