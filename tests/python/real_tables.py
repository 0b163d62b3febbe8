"""Compares every feature, label and edge of the public tables with a plain Python reading."""

import csv
import json
import sys
from pathlib import Path

import numpy as np
from support import edgewise

DATA = Path(sys.argv[1])


def rows_of(file, **dialect):
    with (DATA / file).open(newline="", encoding="utf-8") as text:
        return list(csv.reader(text, **dialect))


def indicator(pairs):
    rows, columns = np.array(list(pairs), dtype=int).T
    matrix = np.zeros((rows.max() + 1, columns.max() + 1), np.float32)
    matrix[rows, columns] = 1
    return matrix


def by_id(pairs):
    return [value for _, value in sorted((int(node), value) for node, value in pairs)]


def check(name, edges, x, y):
    edgewise(f"data import {DATA / name} --directed")
    edgewise(f"data export {name} out.npz")
    ours = np.load("out.npz")
    assert "node_names" not in ours, name
    labels = ours["class_names"][ours["y"]] if "class_names" in ours else ours["y"]
    assert np.array_equal(labels, np.array(y).astype(labels.dtype)), f"{name}: labels"
    assert np.array_equal(ours["x"], np.array(x, np.float32)), f"{name}: features"
    ends = np.array([row[:2] for row in edges], float).T
    assert np.array_equal(ours["edge_index"], ends), f"{name}: edges"
    return ours


lists = json.loads((DATA / "facebook-pages/facebook.json").read_text())
check(
    "facebook-pages",
    rows_of("facebook-pages/facebook_edges.csv")[1:],
    indicator((node, feature) for node, features in lists.items() for feature in features),
    by_id((row[0], row[3]) for row in rows_of("facebook-pages/facebook_target.csv")[1:]),
)
check(
    "twitch-en",
    rows_of("twitch-en/edges.csv")[1:],
    indicator(row[:2] for row in rows_of("twitch-en/features.csv")[1:]),
    by_id(rows_of("twitch-en/target.csv")[1:]),
)

for name, prefix in (("actor", "film"), ("texas", "texas")):
    nodes = rows_of(f"{name}/out1_node_feature_label.txt", delimiter="\t")[1:]
    cells = [(node, cell.split(",")) for node, cell, _ in nodes]
    listed = ((node, feature) for node, features in cells for feature in features)
    graph = check(
        name,
        rows_of(f"{name}/out1_graph_edges.txt", delimiter="\t")[1:],
        indicator(listed) if name == "actor" else by_id(cells),
        by_id((node, label) for node, _, label in nodes),
    )
    for split in range(10):
        masks = np.load(DATA / name / f"{prefix}_split_0.6_0.2_{split}.npz")
        for key in ("train_mask", "val_mask", "test_mask"):
            assert np.array_equal(graph[key + "s"][split], masks[key]), f"{name}: {key} {split}"

for name, edges in (
    ("pcg", rows_of("pcg/edges_undir.csv")),
    ("humloc", rows_of("humloc/edge_list.csv")[1:]),
):
    check(name, edges, rows_of(f"{name}/features.csv"), rows_of(f"{name}/labels.csv"))

neighbours = rows_of("blogcatalog/bc_adjlist.txt", delimiter=" ")
groups = rows_of("blogcatalog/bc_labels.txt", delimiter=" ")
check(
    "blogcatalog",
    [(node, other) for node, *others in neighbours for other in others if other],
    np.zeros((len(neighbours), 0)),
    indicator((node, label) for node, *labels in groups for label in labels if label),
)
