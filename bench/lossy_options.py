"""What float16 features and renumbered nodes gain in time and memory, and cost in accuracy."""

import statistics

from argo import FLAGS, epoch_seconds
from programs import Setting, print_heading, print_row

HALF = ["--feature-type", "float16"]


def variations(setting: Setting, dataset: str) -> dict[str, list[str]]:
    local = setting.edgewise("data", "renumber", dataset)["name"]
    return {
        "As it is": ["--dataset", dataset],
        "float16": ["--dataset", dataset, *HALF],
        "Renumbered": ["--dataset", local],
        "Both": ["--dataset", local, *HALF],
    }


def compare(setting: Setting) -> bool:
    timed = variations(setting, setting.products())
    seconds: dict[str, list[float]] = {name: [] for name in timed}
    peaks = {}
    for _ in range(3):
        for name, flags in timed.items():
            report = setting.edgewise("train", *flags, *FLAGS, "--epochs", "3")
            seconds[name] += epoch_seconds(report)
            peaks[name] = report["peak_memory_bytes"]

    scored = variations(
        setting, setting.edgewise("data", "info", setting.data / "tolokers")["name"]
    )
    print_heading("", "Epoch, s", "Peak, MiB", "ROC-AUC on tolokers, %")
    for name, flags in scored.items():
        work = ["--preset", "heterophilous", "--epochs", "100", "--splits", "5"]
        report = setting.edgewise("train", *flags, *work)
        print_row(
            name,
            f"{statistics.median(seconds[name]):.2f}",
            f"{peaks[name] / 2**20:,.0f}",
            f"{100 * report['test']:.2f} ± {100 * report['test_std']:.2f}",
        )
    return True
