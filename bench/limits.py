"""Edgewise against the machine and against itself: the roofline, ranks, threads and sizes."""

import statistics
import subprocess
import sys
from pathlib import Path

from argo import FLAGS, epoch_seconds
from programs import EDGEWISE, Setting, against, print_heading, print_row

MOST_COST_OF_RANKS = 0.1


def run_program(name: str, *arguments: str | Path) -> str:
    build = ["cmake", "--build", str(EDGEWISE.parent.parent), "--target", name]
    subprocess.run(build, check=True, stdout=sys.stderr)
    words = [EDGEWISE.with_name(name), *arguments]
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


def first_layer_rows(setting: Setting, dataset: str) -> tuple[int, int]:
    """Of one batch of the argo workload, and of half a batch."""
    whole, half = map(int, run_program("bench-roofline", setting.folder(dataset), "rows").split())
    return whole, half


def show_roofline(setting: Setting) -> bool:
    print(run_program("bench-roofline", setting.folder(setting.products())), flush=True)
    return True


def compare_ranks(setting: Setting) -> bool:
    dataset = setting.products()
    times: dict[int, list[float]] = {1: [], 2: []}
    for _ in range(4):
        for ranks, seconds in times.items():
            work = ["--dataset", dataset, *FLAGS, "--epochs", "3", "--ranks", str(ranks)]
            seconds += epoch_seconds(setting.edgewise("train", *work))
    one, two = map(statistics.median, times.values())
    whole, half = first_layer_rows(setting, dataset)
    cost = (two / (2 * half)) / (one / whole) - 1
    print_heading("", "Epoch, s", "First-layer rows", "Time for a row")
    print_row("One rank", f"{one:.2f}", f"{whole:,}", "")
    verdict = against(f"{cost:+.0%}", f"{MOST_COST_OF_RANKS:+.0%}", cost <= MOST_COST_OF_RANKS)
    print_row("Two ranks", f"{two:.2f}", f"{2 * half:,}", verdict)
    return cost <= MOST_COST_OF_RANKS


def show_serial_shares(setting: Setting) -> bool:
    products = setting.products()
    arxiv = setting.edgewise("data", "generate", "arxiv")["name"]
    physics = setting.edgewise("data", "info", setting.data / "coauthor-physics")["name"]
    print_heading("Work", "Step on one core, ms", "Serial", "Speedup on 64", "Sampler's time")
    for dataset, settings in [
        (products, "model=sage"),
        (products, "model=gcn"),
        (products, "sampler=shadow"),
        (arxiv, "model=gat"),
        (arxiv, "model=gcn sampler=full"),
        (arxiv, "model=gat sampler=full"),
        (physics, "model=gcn"),
        (products, "model=sage eval_every=1"),
        (arxiv, "model=gcn eval_every=1"),
        (arxiv, "model=gat eval_every=1"),
    ]:
        preset = "preset=small-graph" if dataset == physics else "preset=argo"
        row = run_program("bench-threads", setting.folder(dataset), preset, *settings.split())
        print(f"| {dataset}, {settings} {row}", end="", flush=True)
    return True


def compare_sizes(setting: Setting) -> bool:
    """The work is the first layer's rows in an epoch. Memory is held against the dataset's size."""
    print_heading("Nodes", "Edges", "Rows in an epoch", "Epoch, s", "ns for a row", "Peak, MiB")
    per_row, per_byte = [], []
    for scale in [0.1, 1]:
        dataset = setting.products(scale)
        info = setting.edgewise("data", "info", dataset)
        report = setting.edgewise("train", "--dataset", dataset, *FLAGS, "--epochs", "3")
        rows = first_layer_rows(setting, dataset)[0] * report["epochs"][0]["steps"]
        seconds, peak = statistics.median(epoch_seconds(report)), report["peak_memory_bytes"]
        per_row.append(seconds / rows)
        per_byte.append(peak / info["bytes"])
        counts = (f"{count:,}" for count in [info["nodes"], info["edges"], rows])
        print_row(*counts, f"{seconds:.2f}", f"{1e9 * per_row[-1]:.0f}", f"{peak / 2**20:,.0f}")
    return bool(per_row[1] <= per_row[0] and per_byte[1] <= per_byte[0])
