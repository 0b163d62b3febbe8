"""Epochs of the argo workload that end with an evaluation of the whole graph.

DGL is the only peer here. It is the fastest of them at training, and it evaluates in one pass.
"""

import statistics
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from argo import EVALUATED_FLAGS, PEER_SCRIPT, peak_of_edgewise, peer_report
from measure import run
from programs import Setting, against, peer_command, print_heading, print_row

LEAST_EVALUATION_SPEEDUP = 2
LEAST_SPEEDUP = 3
MOST_MEMORY_SHARE = 1 / 3
LEAST_GAIN_OF_BFLOAT16 = 1.5
MOST_POINTS_LOST = 0.5
BFLOAT16 = ["--precision", "bfloat16"]
SCORED_DATASETS = ["cora", "coauthor-physics", "tolokers", "facebook-pages"]


@dataclass(frozen=True)
class EpochTime:
    evaluation: float
    total: float


def epoch_time(*reports: Any) -> EpochTime:
    """Medians over the epochs of all reports, each without its first, which warms up."""
    epochs = [epoch for report in reports for epoch in report["epochs"][1:]]
    return EpochTime(
        statistics.median(epoch["evaluation_seconds"] for epoch in epochs),
        statistics.median(epoch["seconds"] + epoch["evaluation_seconds"] for epoch in epochs),
    )


def train(setting: Setting, work: list[str]) -> Any:
    return setting.edgewise("train", "--dataset", setting.products(), *EVALUATED_FLAGS, *work)


def print_speedup(name: str, ours: float, theirs: float, least: float) -> bool:
    met = theirs / ours >= least
    print_row(
        name, f"{ours:.2f}", f"{theirs:.2f}", against(f"{theirs / ours:.1f}×", f"{least}", met)
    )
    return met


def print_memory(setting: Setting, graph: Path, width: int) -> bool:
    work = ["--hidden", str(width)]
    ours = peak_of_edgewise(setting, graph, [*EVALUATED_FLAGS, *work])
    words: list[str | Path] = [PEER_SCRIPT, "dgl", graph, *work, "--evaluate", "--epochs", "1"]
    theirs = run(peer_command(setting.peers, "dgl", words, tuned=False), watch_memory=True)[1]
    met = ours / theirs <= MOST_MEMORY_SHARE
    verdict = against(f"{ours / theirs:.1%}", f"{MOST_MEMORY_SHARE:.1%}", met)
    print_row(
        f"Width {width}: peak, MiB", f"{ours / 2**20:,.0f}", f"{theirs / 2**20:,.0f}", verdict
    )
    return met


def compare(setting: Setting) -> bool:
    print_heading("GraphSAGE", "Edgewise", "DGL", "Against DGL")
    graph = setting.exported(setting.products())
    met = True
    for width in [128, 256]:
        work = ["--hidden", str(width), "--epochs", "4"]
        before = train(setting, work)
        theirs = epoch_time(peer_report(setting, "dgl", graph, [*work, "--evaluate"]))
        ours = epoch_time(before, train(setting, work))
        name = f"Width {width}: evaluation, s"
        met &= print_speedup(name, ours.evaluation, theirs.evaluation, LEAST_EVALUATION_SPEEDUP)
        name = f"Width {width}: training and evaluation, s"
        met &= print_speedup(name, ours.total, theirs.total, LEAST_SPEEDUP)
        met &= print_memory(setting, graph, width)
    return met


def compare_bfloat16_scores(setting: Setting) -> bool:
    print_heading("Test score of five seeds, %", "float32", "bfloat16", "Change")
    met = True
    for dataset in SCORED_DATASETS:
        preset = "heterophilous" if dataset == "tolokers" else "small-graph"
        work: list[str | Path] = ["--dataset", setting.data / dataset, "--preset", preset]
        work += ["--epochs", "100", "--seeds", "5"]
        exact, rounded = (
            100 * setting.edgewise("train", *work, *p)["test"] for p in ([], BFLOAT16)
        )
        is_close = abs(rounded - exact) <= MOST_POINTS_LOST
        verdict = against(f"{rounded - exact:+.2f}", f"±{MOST_POINTS_LOST}", is_close)
        print_row(dataset, f"{exact:.2f}", f"{rounded:.2f}", verdict)
        met &= is_close
    return met


def compare_bfloat16(setting: Setting) -> bool:
    if "avx512_bf16" not in Path("/proc/cpuinfo").read_text():
        print("This processor lacks AVX-512 BF16.")
        return True
    work = ["--hidden", "256", "--epochs", "3"]
    rounds = [(train(setting, work), train(setting, [*work, *BFLOAT16])) for _ in range(3)]
    exact, rounded = (epoch_time(*reports) for reports in zip(*rounds, strict=True))
    print_heading("Width 256: training and evaluation, s", "bfloat16", "The other", "Speedup")
    met = print_speedup("Edgewise in float32", rounded.total, exact.total, LEAST_GAIN_OF_BFLOAT16)
    graph = setting.exported(setting.products())
    theirs = epoch_time(peer_report(setting, "dgl", graph, [*work, "--evaluate", *BFLOAT16])).total
    print_row(
        "DGL in bfloat16", f"{rounded.total:.2f}", f"{theirs:.2f}", f"{theirs / rounded.total:.1f}×"
    )
    print()
    return compare_bfloat16_scores(setting) and met
