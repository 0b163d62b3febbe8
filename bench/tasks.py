"""A step of link prediction, and an epoch of GIN on whole graphs, in Edgewise and in PyG."""

import statistics
from collections.abc import Callable
from pathlib import Path

from measure import run
from programs import BENCH, Setting, against, make_graph, peer_command, print_heading, print_row

LEAST_SPEEDUP = 4
ROUNDS = 3
PLAIN = "--lr 0.001 --lr-schedule constant --dropout 0 --eval-every 0"
LINK_FLAGS = f"""--task link-prediction --model sage --neighbors 5,10 --hidden 128 --batch-size 1024
    --decoder dot --negatives 1 --link-loss bce --input-dropout 0 --epochs 1 --stop-after 300
    {PLAIN}""".split()
GRAPH_FLAGS = f"""--model gin --layers 5 --hidden 64 --batch-norm --no-residual --pooling sum
    --batch-size 128 --no-drop-last --epochs 10 {PLAIN}""".split()


def link_step_seconds(setting: Setting, graph: Path) -> float:
    name = setting.edgewise("train", "--dataset", graph, *LINK_FLAGS)["run"]
    values = setting.scratch / "steps.csv"
    setting.edgewise("runs", "export", name, "--out", values)
    rows = (line.split(",") for line in values.read_text().splitlines())
    steps = [float(row[-1]) for row in rows if row[-2] == "step_seconds"]
    return statistics.median(steps[len(steps) // 4 :])


def graph_epoch_seconds(setting: Setting, folder: Path) -> float:
    epochs = setting.edgewise("train", "--dataset", folder, *GRAPH_FLAGS)["epochs"]
    return float(statistics.median(epoch["seconds"] for epoch in epochs[1:]))


def compare_one(
    setting: Setting, name: str, task: str, data: Path, measure: Callable[[Setting, Path], float]
) -> bool:
    """The two take turns, since the machine's speed drifts."""
    peer = peer_command(
        setting.peers, "pyg", [BENCH / "task_peer.py", "pyg", task, data], tuned=True
    )
    key = "step_seconds" if task == "link" else "epoch_seconds"
    rounds = [(measure(setting, data), run(peer)[0][key]) for _ in range(ROUNDS)]
    ours, theirs = (statistics.median(seconds) for seconds in zip(*rounds, strict=True))
    met: bool = theirs / ours >= LEAST_SPEEDUP
    verdict = against(f"{theirs / ours:.1f}×", f"{LEAST_SPEEDUP}", met)
    print_row(name, f"{1000 * ours:.1f}", f"{1000 * theirs:.1f}", verdict)
    return met


def compare(setting: Setting) -> bool:
    print_heading("Work, ms", "Edgewise", "PyG", "Against PyG")
    arxiv = make_graph(setting.peers, setting.scratch / "arxiv.npz", "arxiv")
    links = compare_one(setting, "Links on arxiv: a step", "link", arxiv, link_step_seconds)
    nci1 = setting.data / "nci1"
    return (
        compare_one(setting, "GIN on nci1: an epoch", "graph", nci1, graph_epoch_seconds) and links
    )
