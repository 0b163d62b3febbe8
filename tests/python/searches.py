"""Searches for each task, and checks that test labels decide nothing."""

import os
import sys
from pathlib import Path

import numpy as np
from support import edgewise

QUICK = "--epochs 4 --trials 3 --seeds 2 --vary hidden=16,32"
random = np.random.default_rng(0)


def write_table(path, **columns):
    Path(path).parent.mkdir(exist_ok=True)
    rows = [columns, *zip(*columns.values(), strict=True)]
    Path(path).write_text("".join(",".join(map(str, row)) + "\n" for row in rows))


def decisions(result):
    kept = ("config", "state", "epochs", "valid")
    trials = [[trial[key] for key in kept] for trial in result["search"]["trials"]]
    return trials, result["search"]["finalists"], result["search"]["winner"], result["valid"]


def check_shuffled_test_labels():
    edgewise("data generate demo --nodes 1500 --features 12 --classes 3 --name g")
    edgewise("data export g true.npz")
    arrays = dict(np.load("true.npz"))
    arrays["y"][arrays["test_mask"]] = random.permutation(arrays["y"][arrays["test_mask"]])
    np.savez("shuffled.npz", **arrays)
    flags = "--trials 8 --seeds 2 --budget 10m --epochs 60 --vary hidden=16,32"
    true, shuffled = (
        edgewise(f"search --dataset {name}.npz {flags}") for name in ("true", "shuffled")
    )
    assert decisions(true) == decisions(shuffled)
    assert true["config"] | {"dataset": ""} == shuffled["config"] | {"dataset": ""}
    assert true["test"] > shuffled["test"] + 0.2


def searched(task, flags):
    result = edgewise(f"search {flags} {QUICK}")
    assert result["task"] == task, result["task"]
    assert all(trial["valid"] is not None for trial in result["search"]["trials"]), result["search"]
    sign = -1 if result["metric"] == "rmse" else 1
    means = [sign * finalist["valid"] for finalist in result["search"]["finalists"]]
    assert sign * result["valid"] == max(means)
    assert np.isclose(result["test"], np.mean([run["test"] for run in result["runs"]]))
    assert edgewise(f"predict {result['run']} --out p.csv")["rows"] > 0
    return result


def check_tasks():
    nodes, size = np.arange(600), random.normal(size=600).round(3)
    sources = np.repeat(nodes, 3)
    # Each run of ten nodes is a component.
    targets = sources // 10 * 10 + (sources + np.tile([1, 2, 3], 600)) % 10
    rating = (size[sources] + size[targets]).round(3)
    write_table("t/nodes.csv", id=nodes, size=size, price=(2 * size + 0.5).round(3))
    write_table("t/edges.csv", source=sources, target=targets, rating=rating)
    searched("node-regression", "--dataset t --label price")
    searched("edge-regression", "--dataset t --label rating")

    # The repeats' fresh seeds must not draw other links for testing.
    links = searched("link-prediction", "--dataset g --task link-prediction --seed 5")
    held_out = []
    for run in [
        *links["runs"],
        edgewise("train --dataset g --task link-prediction --seed 5 --epochs 1"),
    ]:
        edgewise(f"runs export {run['run']} --graph links.npz")
        held_out.append(np.load("links.npz")["edge_index"])
    assert [run["seed"] for run in links["runs"]] == [6, 7]
    assert all(np.array_equal(edges, held_out[0]) for edges in held_out)

    graphs = (size.reshape(60, 10).mean(1) > 0).astype(np.int64)
    arrays = {"x": size[:, None], "edge_index": [sources, targets], "batch": nodes // 10}
    np.savez("graphs.npz", y=graphs, **arrays)
    searched("graph-classification", "--dataset graphs.npz")
    edgewise("data generate shapes --nodes 80 --name shapes")
    searched("point-cloud-classification", "--dataset shapes --points 64")


os.chdir(sys.argv[1])
check_shuffled_test_labels()
check_tasks()
