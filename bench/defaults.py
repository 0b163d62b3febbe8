#!/usr/bin/env python3
"""Prints what `edgewise train` scores with no flags, and with a few named recipes.

It needs NumPy, SciPy and scikit-learn.
"""

import argparse
import statistics
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
from make_fraud import make_fraud
from programs import Setting, against, build_edgewise, print_heading, print_row, temporary_folder
from scipy import sparse
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import roc_auc_score

# The least test score, in percent.
PUBLIC = {
    "cora": 81.5,
    "citeseer": 70.5,
    "facebook-pages": 94.5,
    "actor": 35,
    "tolokers": 82,
    "minesweeper": 91.5,
    "chameleon-filtered": 41,
    "blogcatalog": 38,
    "airports": 79,
}
IMPORT_FLAGS = {"airports": ["--label", "country"]}
# The number of accounts, and the share of them that have a label.
FRAUD = {"fraud": (20_000, 0.5), "fraud-large": (51_000, 0.1)}
# The dataset and flags of each task on links or edges, and the worst test score. Without one, it
# must beat the run's own baseline.
PAIRS = {
    "cora-links": ("cora --task link-prediction", 0.945),
    "umls": ("umls", 0.85),
    "movielens-links": ("movielens-small", None),
    "movielens-ratings": ("movielens-small --label rating", 0.87),
}
# The dataset and flags of each named recipe, and the least test score in percent.
RECIPES = {
    "minesweeper-deep": ("minesweeper --preset deep-gcn --splits 3", 97.3),
    "chameleon-wide": ("chameleon-filtered --preset wide-gcn --splits 10", 44.5),
    "counties-smoothed": (
        "us-counties-joined --label vote_margin --correct-and-smooth --seeds 3",
        66,
    ),
}
ROWS = [*PUBLIC, *FRAUD, *PAIRS, *RECIPES]
MOST_BEHIND_BOOSTING = 1


def report(name: str, runs: list[Any], least: float) -> bool:
    score = 100 * statistics.mean(run["test"] for run in runs)
    recipes = Counter(f"{run['config']['preset']} {run['model']}" for run in runs)
    print_row(
        f"`{name}`",
        runs[0]["metric"],
        against(f"{score:.1f}", f"{least:.1f}", score >= least),
        ", ".join(f"{recipe} ({count})" for recipe, count in recipes.most_common()),
        f"{max(run['seconds'] for run in runs):.0f}",
    )
    return bool(score >= least)


def public_row(setting: Setting, name: str) -> bool:
    info = setting.edgewise("data", "import", setting.data / name, *IMPORT_FLAGS.get(name, []))
    splits = len(info["splits"])
    repeats = ["--splits", str(splits)] if splits > 1 else ["--seeds", "3"]
    runs = setting.edgewise("train", "--dataset", info["name"], *repeats)["runs"]
    return report(name, runs, PUBLIC[name])


def recipe_row(setting: Setting, name: str) -> bool:
    command, least = RECIPES[name]
    dataset, *flags = command.split()
    runs = setting.edgewise("train", "--dataset", setting.data / dataset, *flags)["runs"]
    return report(command, runs, least)


def pair_row(setting: Setting, name: str) -> bool:
    command, worst = PAIRS[name]
    dataset, *flags = command.split()
    result = setting.edgewise("train", "--dataset", setting.data / dataset, *flags, "--seeds", "3")
    runs, score = result["runs"], result["test"]
    worst = worst or statistics.mean(run["baseline"]["test"] for run in runs)
    met = bool(score <= worst if result["metric"] == "rmse" else score >= worst)
    print_row(
        f"`{command}`",
        result["metric"],
        against(f"{score:.4f} ± {result['test_std']:.4f}", f"{worst:.4f}", met),
        f"{runs[0]['config']['preset']} {runs[0]['model']}",
        f"{max(run['seconds'] for run in runs):.0f}",
    )
    return met


def boosting_score(file: Path) -> float:
    """On each node's columns, its neighbours' means and its amounts, with Edgewise's split."""
    graph = np.load(file)
    x, y, (sources, targets) = graph["x"], graph["y"], graph["edge_index"]
    edges = sparse.csr_array((np.ones(len(sources)), (targets, sources)), (len(x), len(x)))
    with np.errstate(invalid="ignore"):
        means = (edges @ np.nan_to_num(x)) / (edges @ np.isfinite(x))
    amounts = graph["edge_attr"][:, 0]
    counts, totals = np.bincount(targets, None, len(x)), np.bincount(targets, amounts, len(x))
    largest = np.zeros(len(x))
    np.maximum.at(largest, targets, amounts)
    logs = np.bincount(targets, np.log1p(amounts), len(x))
    some = np.maximum(counts, 1)
    columns = np.column_stack([x, means, counts, totals, largest, totals / some, logs / some])
    train, test = graph["train_mask"], graph["test_mask"]
    model = HistGradientBoostingClassifier(max_depth=3, random_state=0)
    model.fit(columns[train], y[train])
    return 100 * float(roc_auc_score(y[test], model.predict_proba(columns[test])[:, 1]))


def fraud_row(setting: Setting, name: str) -> bool:
    runs, boosted = [], []
    for seed in range(5):
        folder = setting.scratch / f"{name}-{seed}"
        make_fraud(folder, *FRAUD[name], seed)
        runs.append(setting.edgewise("train", "--dataset", folder, "--label", "is_fraud"))
        boosted.append(boosting_score(setting.exported(runs[-1]["dataset"])))
    return report(name, runs, statistics.mean(boosted) - MOST_BEHIND_BOOSTING)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="a folder for each public set")
    parser.add_argument("rows", nargs="*", help=f"only some of: {', '.join(ROWS)}")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"there is no row {', '.join(sorted(unknown))}")
    build_edgewise()
    print_heading("No flags", "Metric", "Test score", "Recipes (runs)", "Longest run, s")
    with temporary_folder() as scratch:
        setting = Setting(Path(), options.data, Path(scratch))
        makers = dict.fromkeys(PUBLIC, public_row) | dict.fromkeys(FRAUD, fraud_row)
        makers |= dict.fromkeys(RECIPES, recipe_row)
        met = [makers.get(name, pair_row)(setting, name) for name in options.rows or ROWS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
