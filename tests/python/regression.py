"""Regression's predictions, scores and losses, against scikit-learn and the exported PyG module."""

import os
import sys
from pathlib import Path

import numpy as np
import torch
from sklearn import metrics
from support import assert_close, edgewise

os.chdir(sys.argv[1])
random = np.random.default_rng(0)
NODES = 400
SCORES = {
    "r2": metrics.r2_score,
    "rmse": metrics.root_mean_squared_error,
    "mae": metrics.mean_absolute_error,
}

x = random.normal(size=(NODES, 6)).astype("f4")
y = (x[:, :2] + random.normal(size=(NODES, 2)) / 2) * [3e4, 0.01] + [2e6, -1]
y[::4, 1] = np.nan
edges = random.integers(NODES, size=(2, 3 * NODES))
np.savez("g.npz", x=x, y=y.astype("f4"), edge_index=edges)
edgewise("data import g.npz --name g")
edgewise("data export g stored.npz")
graph = np.load("stored.npz")
y = graph["y"].astype("f8")
inputs = torch.from_numpy(graph["x"]), torch.from_numpy(graph["edge_index"])
train = graph["train_mask"]
mean, deviation = np.nanmean(y[train], axis=0), np.nanstd(y[train], axis=0)


def exported(run):
    variables = {}
    exec(edgewise(f"runs export {run} --weights m.pt --module m.py")["source"], variables)
    model = variables["Model"]().eval()
    model.load_state_dict(torch.load("m.pt", weights_only=True))
    return model


result = edgewise("train --dataset g --epochs 40")
edgewise(f"predict {result['run']} --out p.csv")
assert Path("p.csv").read_text().startswith("node,prediction(y[0]),prediction(y[1])\n")
predicted = np.loadtxt("p.csv", delimiter=",", skiprows=1)[:, 1:]
from_pyg = exported(result["run"])(*inputs).detach().double()
assert_close(
    torch.from_numpy((from_pyg.numpy() - mean) / deviation),
    torch.from_numpy((predicted - mean) / deviation),
    "the module's predictions",
)

for part, mask in {"valid": graph["val_mask"], "test": graph["test_mask"]}.items():
    for name, score in SCORES.items():
        known = [mask & ~np.isnan(y[:, target]) for target in range(2)]
        each = [score(y[rows, at], predicted[rows, at]) for at, rows in enumerate(known)]
        ours = [result["target_scores"][f"y[{at}]"][name][part] for at in range(2)]
        np.testing.assert_allclose(ours, each, rtol=1e-4)
        np.testing.assert_allclose(result["scores"][name][part], np.mean(each), rtol=1e-4)

# From the weights after one step, autograd must arrive at the same later losses.
plain = "train --dataset g --dropout 0 --optimizer sgd --momentum 0 --weight-decay 0 --lr 0.1"
model = exported(edgewise(f"{plain} --epochs 1")["run"]).double()
optimiser = torch.optim.SGD(model.parameters(), lr=0.1)
for epoch in edgewise(f"{plain} --epochs 6")["epochs"][1:]:
    errors = (model(inputs[0].double(), inputs[1]) - torch.from_numpy(y))[train]
    loss = (errors.nan_to_num() / torch.from_numpy(deviation)).square().mean()
    np.testing.assert_allclose(epoch["loss"], loss.item(), rtol=1e-4)
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()
