"""The exported module must answer as `predict` does, from a table's raw values."""

import csv
import os
import sys
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import torch
from support import arrays_of, assert_close, called, edgewise

os.chdir(sys.argv[1])
random = np.random.default_rng(0)


def write_graph(name, nodes, towns, shift):
    """Rare frauds, with a date, gaps, heavy tails and a heading that must not become code."""
    Path(name).mkdir()
    with Path(name, "nodes.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(
            ["id", "since", "amount", "score\nraise SystemExit", "same", "town", "label"]
        )
        for node in range(nodes):
            fraud = node % 12 == 0
            writer.writerow(
                [
                    node,
                    date(2020, 1, 1) + timedelta(int(random.integers(900)) + 900 * shift),
                    "" if random.random() < 0.1 else random.lognormal(8 + fraud + 4 * shift, 2),
                    "" if shift and node % 7 == 0 else random.normal(fraud),
                    2024 + shift,
                    f"t{node % towns}",
                    "fraud" if fraud else "ok",
                ]
            )
    edges = random.integers(nodes, size=(2 * nodes, 2))
    np.savetxt(f"{name}/edges.csv", edges, "%d", ",", header="source,target", comments="")


def check(run, dataset):
    variables = {}
    exec(edgewise(f"runs export {run} --weights m.pt --module m.py")["source"], variables)
    model = variables["Model"]().eval()
    model.load_state_dict(torch.load("m.pt", weights_only=True))
    edgewise(f"predict {run} --dataset {dataset} --out p.csv --probabilities")
    arrays = arrays_of(f"data export {dataset}")
    graph = np.load("g.npz")
    assert np.isnan(graph["x"]).any() and np.nanmax(graph["x"]) > 1e4
    logits = called(model, arrays)
    table = np.loadtxt("p.csv", str, delimiter=",", skiprows=1)
    assert_close(logits.softmax(1), torch.from_numpy(table[:, 3:].astype("f4")), dataset)
    # Rounding may move a node that lies right on the threshold.
    assert (graph["class_names"][model.decide(logits)] != table[:, 1]).sum() <= 1
    return (model.decide(logits) != logits.argmax(1)).sum()


for kind, towns in {"dense": 5, "sparse": 101}.items():
    write_graph(kind, 600, towns, 0)
    write_graph(f"later-{kind}", 300, towns, 1)
    assert edgewise(f"data import {kind}")["sparse_features"] == (kind == "sparse")
    run = edgewise(f"train --dataset {kind} --epochs 15")["run"]
    assert check(run, kind) > 1, "the threshold should have changed some answers"
    check(run, f"later-{kind}")
