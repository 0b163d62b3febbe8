"""Label propagation, and Correct and Smooth, against PyG's."""

import os
import sys

import numpy as np
import torch
import torch_geometric as pyg
from pair_support import table
from support import assert_close, edgewise, exported, refusal

os.chdir(sys.argv[1])
torch.manual_seed(0)
NODES = 200
LABELS = torch.arange(NODES) // 50
EDGES = pyg.utils.stochastic_blockmodel_graph([50] * 4, 0.02 + 0.1 * torch.eye(4))
WEIGHTS = 1 + EDGES.sum(0) % 3 / 2
X = torch.randn(NODES, 4) + torch.eye(4)[LABELS]
PRICES = 100 + 10 * LABELS + torch.randn(NODES)
TRAIN, VALID, TEST = (torch.arange(NODES) % 3 == part for part in range(3))
MODEL = "--model sage --epochs 10 --hidden 8 --correct-and-smooth"


def write_datasets():
    shared = {"x": X, "edge_index": EDGES, "edge_weight": WEIGHTS}
    shared |= {"train_mask": TRAIN, "val_mask": VALID, "test_mask": TEST}
    labels = {
        "classes": LABELS,
        "wrong": torch.where(TRAIN, LABELS, (LABELS + 1) % 4),
        "prices": PRICES,
    }
    for name, y in labels.items():
        np.savez(name, y=y, **shared)
        edgewise(f"data import {name}.npz")


def probabilities(run):
    rows = table(f"predict {run} --probabilities")
    return torch.tensor([[float(cell) for cell in list(row.values())[3:]] for row in rows])


def as_shares(rows):
    return rows / rows.sum(1, keepdim=True)


def check_label_propagation():
    run, model = exported("--dataset classes --model label-propagation --no-edge-weights")
    expected = as_shares(pyg.nn.LabelPropagation(50, 0.9)(LABELS, EDGES, TRAIN))
    assert_close(probabilities(run), expected, "the propagated labels")
    assert_close(model(LABELS, TRAIN, EDGES).softmax(1), expected, "the exported model")
    score = edgewise(f"runs show {run}")["test"]
    assert abs(score - expected.argmax(1).eq(LABELS)[TEST].double().mean()) < 1e-9 and score > 0.7


def check_correct_and_smooth():
    run, model = exported(f"--dataset classes {MODEL}")
    logits = model(X, EDGES, WEIGHTS)
    # PyG's own takes weights that are normalised already.
    _, weights = pyg.nn.conv.gcn_conv.gcn_norm(EDGES, WEIGHTS, add_self_loops=False)
    pygs = pyg.nn.CorrectAndSmooth(50, 0.8, 50, 0.8)
    expected = pygs.correct(logits.softmax(1), LABELS[TRAIN], TRAIN, EDGES, weights)
    expected = as_shares(pygs.smooth(expected, LABELS[TRAIN], TRAIN, EDGES, weights))
    assert_close(probabilities(run), expected, "the smoothed predictions")
    ours = model.spread_labels(logits, LABELS, TRAIN, EDGES, WEIGHTS)
    assert_close(ours.softmax(1), expected, "the exported method")
    result = edgewise(f"runs show {run}")
    assert abs(result["test"] - expected.argmax(1).eq(LABELS)[TEST].double().mean()) < 1e-9
    for more in ("--ranks 2", "--ranks 2 --partitioner metis", "--ranks 2 --head model"):
        other = edgewise(f"train --dataset classes {MODEL} {more}")
        assert (other["valid"], other["test"]) == (result["valid"], result["test"]), more


def check_only_training_labels_spread():
    for flags in ("--model label-propagation", f"{MODEL} --eval-every 0"):
        runs = [edgewise(f"train --dataset {name} {flags}")["run"] for name in ("classes", "wrong")]
        assert probabilities(runs[0]).equal(probabilities(runs[1]))


def check_quantities():
    """The errors settle where each unknown one is the normalised sum of its neighbours'."""
    run, model = exported(f"--dataset prices {MODEL} --no-edge-weights")
    out = model(X, EDGES).flatten()
    edges, weights = pyg.nn.conv.gcn_conv.gcn_norm(EDGES, add_self_loops=False)
    matrix = pyg.utils.to_dense_adj(edges, edge_attr=weights)[0]
    unknown = matrix[~TRAIN]
    errors = torch.linalg.solve(
        torch.eye(len(unknown)) - unknown[:, ~TRAIN], unknown[:, TRAIN] @ (PRICES - out)[TRAIN]
    )
    ours = torch.tensor([float(row["prediction"]) for row in table(f"predict {run}")])
    assert_close(ours[~TRAIN], out[~TRAIN] + errors, "the corrected quantities", 1e-5)
    assert_close(
        model.spread_labels(out[:, None], PRICES, TRAIN, EDGES).flatten(), ours, "the export", 1e-5
    )


write_datasets()
check_label_propagation()
check_correct_and_smooth()
check_only_training_labels_spread()
check_quantities()
assert "labels of nodes" in refusal(f"train --dataset classes --task link-prediction {MODEL}")
