#!/usr/bin/env python3
"""Compare the tuner's choice with the best that trying every configuration finds.

The exit status is 1 if Edgewise misses a target.
"""

import argparse
import itertools
import os
import re
import statistics
import sys
from typing import Any

from programs import build_edgewise, edgewise, temporary_folder

MOST_EXCESS = 0.05
MOST_SWITCH_SECONDS = 2.0
# The lowest of a few noisy timings is mostly the luckiest, so close configurations get many.
PASSES_PER_ROUND = 3
CLEAR_LOSS = 1.3
SHARED_FLAGS = "--dataset graph --preset argo --batch-size 1024 --drop-last --eval-every 0"
# Each has its flags, and what it narrows the search to.
WORKLOADS = {
    "GraphSAGE": ("", ""),
    "GraphSAGE of width 16, with LABOR": ("--hidden 16 --sampler labor", ""),
    "GAT with two layers": ("--model gat --layers 2 --neighbors 5,5", "prefetch=1"),
}

Choice = tuple[tuple[str, str], ...]


def choice_of(trial: dict[str, Any]) -> Choice:
    return tuple(sorted((key, str(value)) for key, value in trial["config"].items()))


def describe(choice: Choice) -> str:
    value = dict(choice)
    cores = "{ranks} × ({sampler_cores} + {trainer_cores}), prefetch {prefetch}".format(**value)
    return f"{cores}, {value['variant']}" if "variant" in value else cores


def values_in(text: str) -> list[str]:
    values = []
    for item in text.split(","):
        span = re.fullmatch(r"(\d+)-(\d+)", item)
        values += [str(n) for n in range(int(span[1]), int(span[2]) + 1)] if span else [item]
    return values


def feasible_choices(search: str, cores: int) -> list[Choice]:
    axes = sorted(axis.split("=") for axis in search.split())
    choices = itertools.product(*([(key, v) for v in values_in(text)] for key, text in axes))

    def fits(value: dict[str, str]) -> bool:
        samplers, trainers = int(value["sampler_cores"]), int(value["trainer_cores"])
        is_idle = samplers > 0 and value["prefetch"] == "0"
        return not is_idle and int(value["ranks"]) * (samplers + trainers) <= cores

    return [choice for choice in choices if fits(dict(choice))]


def epoch_seconds(flags: list[str], choice: Choice) -> float:
    """The first epoch warms up, and the last finds some of its batches already sampled."""
    fixed = [f"--{key}={value}" for key, value in choice]
    epochs = edgewise("train", *flags, *fixed, "--epochs", "4", "--no-use-tuned")["epochs"]
    return float(statistics.mean(epoch["seconds"] for epoch in epochs[1:-1]))


def contenders(times: dict[Choice, list[float]]) -> list[Choice]:
    """All, until each has two timings. Then those whose fastest is near the best median."""
    if any(len(seconds) < 2 for seconds in times.values()):
        return list(times)
    best = min(statistics.median(seconds) for seconds in times.values())
    return [choice for choice, seconds in times.items() if min(seconds) <= CLEAR_LOSS * best]


def compare(title: str, rounds: int, cores: int) -> bool:
    """Searches and exhaustive rounds take turns, so that both meet the machine's drift."""
    own_flags, search = WORKLOADS[title]
    flags = f"{SHARED_FLAGS} {own_flags}".split()
    searches = []
    times: dict[Choice, list[float]] = {}
    for seed in range(rounds):
        print(f"{title}: round {seed + 1} of {rounds}", file=sys.stderr)
        searches.append(edgewise("tune", *flags, "--search", search, "--seed", str(seed)))
        for choice in feasible_choices(searches[0]["config"]["search"], cores):
            times.setdefault(choice, [])
        for _ in range(PASSES_PER_ROUND):
            for choice in contenders(times):
                times[choice].append(epoch_seconds(flags, choice))

    medians = {choice: statistics.median(seconds) for choice, seconds in times.items()}
    for choice, seconds in times.items():
        print(describe(choice), *(f"{value:.3f}" for value in seconds), file=sys.stderr)
    best = min(medians, key=medians.__getitem__)

    def excess(trial: dict[str, Any]) -> float:
        return medians[choice_of(trial)] / medians[best] - 1

    excesses = sorted(excess(result["best"]) for result in searches)
    switches = [
        trial["start_seconds"] + trial["warm_up_seconds"] + trial["checkpoint_seconds"]
        for result in searches
        for trial in result["trials"]
    ]
    print(
        f"| {title} | {len(medians)} | {describe(best)} | {excess(searches[0]['trials'][0]):.0%} "
        f"| {', '.join(f'{value:.0%}' for value in excesses)} "
        f"| {statistics.median(switches):.2f} | {max(switches):.2f} |",
        flush=True,
    )
    return statistics.median(excesses) <= MOST_EXCESS and max(switches) < MOST_SWITCH_SECONDS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", default="", help="a word of the workloads' titles, such as GAT")
    parser.add_argument("--scale", default="0.1", help="of ogbn-products' size")
    options = parser.parse_args()
    build_edgewise()
    with temporary_folder() as workspace:
        os.environ["EDGEWISE_WORKSPACE"] = workspace
        cores = edgewise("doctor")["cores"]
        edgewise("data", "generate", "products", "--scale", options.scale, "--name", "graph")
        print(
            "| Workload | Points | Best | Untuned, over the best | Each search's choice "
            "| Switch, median s | Longest |\n|---|--:|---|--:|--:|--:|--:|"
        )
        titles = [title for title in WORKLOADS if options.only in title]
        passed = [compare(title, options.rounds, cores) for title in titles]
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
