#!/usr/bin/env python3
"""Prints what `edgewise search` scores, beside Optuna over PyG and beside random search.

All rows together take about 70 minutes.
"""

import argparse
import statistics
import sys
from functools import cache
from pathlib import Path
from typing import Any

from measure import run
from programs import (
    BENCH,
    Setting,
    add_peers_option,
    against,
    peer_command,
    prepare,
    print_heading,
    print_row,
    temporary_folder,
)

# The least test score in percent, the seconds of each search, and the number of splits.
TARGETS = {
    "minesweeper": (96.5, 600, 1),
    "tolokers": (83.5, 600, 1),
    "chameleon-filtered": (43.5, 60, 10),
    "cora": (83, 600, 1),
}
AGAINST_OPTUNA = ["minesweeper", "tolokers"]
MOST_SHARE_OF_TIME = 0.2
# The share of a budget that `edgewise search` gives one trial on two cores.
LONGEST_TRIAL = 0.12
# The seconds of each search.
AGAINST_RANDOM = {"cora": 15, "minesweeper": 30}
RANDOM_SEEDS = 4
ROWS = [*TARGETS, *(f"optuna-{name}" for name in AGAINST_OPTUNA), "random"]


@cache
def search(setting: Setting, name: str, seconds: int, *flags: str) -> Any:
    dataset = setting.data / name
    return setting.edgewise("search", "--dataset", dataset, "--budget", f"{seconds}s", *flags)


def searches_for_target(setting: Setting, name: str) -> list[Any]:
    _, seconds, splits = TARGETS[name]
    return [search(setting, name, seconds, "--split", str(split)) for split in range(splits)]


def percent(results: list[Any], score: str) -> float:
    return 100 * statistics.mean(float(result[score]) for result in results)


def report_target(setting: Setting, name: str) -> bool:
    least, seconds, _ = TARGETS[name]
    results = searches_for_target(setting, name)
    test = percent(results, "test")
    longest = max(result["search"]["seconds"] for result in results)
    print_heading("Dataset", "Trials", "Longest search", "Validation", "Test")
    print_row(
        name,
        f"{statistics.mean(len(result['search']['trials']) for result in results):.0f}",
        f"{longest:.0f} s of {seconds}",
        f"{percent(results, 'valid'):.2f}",
        against(f"{test:.2f}", str(least), test >= least),
    )
    return test >= least and longest <= 1.1 * seconds


def report_optuna(setting: Setting, name: str) -> bool:
    seconds = TARGETS[name][1]
    ours = searches_for_target(setting, name)[0]["search"]
    words: list[str | Path] = [BENCH / "search_peer.py", setting.folder(name)]
    words += ["--seconds", str(seconds), "--longest-trial", str(LONGEST_TRIAL * seconds)]
    peer = run(peer_command(setting.peers, "pyg", words, tuned=True))[0]
    goal = peer["best_scores"][-1][1]
    reached = next((time for time, score in ours["best_scores"] if score >= goal), float("inf"))
    most = MOST_SHARE_OF_TIME * seconds
    print_heading("Dataset", "Optuna's trials", "Its best validation", "Ours", "We reach it after")
    print_row(
        name,
        str(peer["trials"]),
        f"{100 * goal:.2f}",
        f"{100 * ours['best_scores'][-1][1]:.2f}",
        against(f"{reached:.0f} s", f"{most:.0f} s", reached <= most),
    )
    return bool(reached <= most)


def report_random(setting: Setting) -> bool:
    print_heading(
        "Dataset", "Validation", "Random's", "Test", "Random's", "Seeds won on validation"
    )
    is_ahead = True
    for name, seconds in AGAINST_RANDOM.items():
        # Far apart, since a search repeats its finalists with the seeds that follow its own.
        seeds = [("--seed", str(10_000 * number)) for number in range(RANDOM_SEEDS)]
        ours = [search(setting, name, seconds, *seed) for seed in seeds]
        random = [search(setting, name, seconds, *seed, "--random") for seed in seeds]
        wins = sum(one["valid"] > other["valid"] for one, other in zip(ours, random, strict=True))
        means = [percent(side, score) for score in ("valid", "test") for side in (ours, random)]
        print_row(name, *(f"{mean:.2f}" for mean in means), f"{wins} of {RANDOM_SEEDS}")
        is_ahead = is_ahead and means[0] > means[1]
    return is_ahead


def report(setting: Setting, row: str) -> bool:
    print()
    if row == "random":
        return report_random(setting)
    if row in TARGETS:
        return report_target(setting, row)
    return report_optuna(setting, row.removeprefix("optuna-"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public datasets")
    parser.add_argument("--only", nargs="+", choices=ROWS, default=ROWS, metavar="ROW")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the workspace")
    add_peers_option(parser)
    args = parser.parse_args()
    print(prepare(args.peers))
    with temporary_folder() as folder:
        setting = Setting(args.peers, args.data, args.keep or Path(folder))
        met = [report(setting, row) for row in args.only]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
