#!/usr/bin/env python3
"""Search with Optuna over a PyG model, and print the best validation score over time as JSON.

The space, the rungs, the early stopping and the longest trial follow `edgewise search` on a small
graph with two classes, and so do the residual and deep recipes that it starts from. The sampler is
TPE, and successive halving prunes. The script is tuned: each core trains a trial of its own, and
the normalised adjacency and its transpose are built once, as sparse matrices for MKL.
"""

import argparse
import json
import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import optuna
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch_geometric import nn as gnn
from torch_geometric.nn.conv.gcn_conv import gcn_norm
from torch_sparse import SparseTensor

MOST_EPOCHS = 2700
FIRST_RUNG = 100
PATIENCE = 100
EVAL_EVERY = 4
DEFAULT_RECIPE = {
    "model": "sage",
    "aggregation": "mean",
    "layers": 3,
    "hidden": 64,
    "norm": "layer",
    "residual": "identity",
    "pre_layer": False,
    "post_layer": False,
    "jumping_knowledge": False,
    "dropout": 0.2,
    "input_dropout": 0.0,
    "standardise": False,
    "lr": 0.01,
    "weight_decay": 0.0,
    "label_smoothing": 0.0,
}
DEEP_GCN = {"model": "gcn", "layers": 12, "norm": "batch", "residual": "learnt", "post_layer": True}
STARTS = [DEFAULT_RECIPE, DEFAULT_RECIPE | DEEP_GCN, DEFAULT_RECIPE | {"model": "gcn"}]


class SparseProduct(torch.autograd.Function):  # type: ignore[misc]
    """PyG's own product would transpose the matrix in every backward pass."""

    @staticmethod
    def forward(ctx: Any, matrix: Tensor, transpose: Tensor, rows: Tensor) -> Tensor:
        ctx.transpose = transpose
        return matrix @ rows

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[None, None, Tensor]:
        return None, None, ctx.transpose @ gradient.contiguous()


Product = Callable[[Tensor], Tensor]


def product_with(matrix: SparseTensor) -> Product:
    both = matrix.to_torch_sparse_csr_tensor(), matrix.t().to_torch_sparse_csr_tensor()
    return lambda rows: SparseProduct.apply(*both, rows)


@dataclass(frozen=True)
class Data:
    x: Tensor
    y: Tensor
    train: Tensor
    valid: Tensor
    adjacency: dict[str, SparseTensor]
    # For GCN, and for each of GraphSAGE's aggregations.
    products: dict[str, Product]

    @staticmethod
    def load(folder: Path) -> "Data":
        def array(name: str) -> Tensor:
            return torch.from_numpy(np.load(folder / f"{name}.npy"))

        x, roles = array("features"), array("splits")[0]
        plain = SparseTensor(
            rowptr=array("offsets"), col=array("sources").long(), sparse_sizes=(len(x), len(x))
        )
        plain.fill_cache_()
        ones = plain.fill_value(1.0)
        products = {
            "gcn": product_with(gcn_norm(plain)),
            "sum": product_with(ones),
            "mean": product_with(ones.mul(1 / ones.sum(1).clamp(min=1)[:, None])),
            "max": lambda rows: plain.matmul(rows, "max"),
        }
        adjacency = dict.fromkeys(["gcn", "sage", "transformer"], plain) | {"gat": plain.set_diag()}
        return Data(x, array("labels").long(), roles & 1 > 0, roles & 2 > 0, adjacency, products)


def suggest(trial: optuna.Trial) -> dict[str, Any]:
    model = trial.suggest_categorical("model", ["gcn", "sage", "gat", "transformer"])
    if model == "sage":
        trial.suggest_categorical("aggregation", ["mean", "sum", "max"])
    if model in ("gat", "transformer"):
        trial.suggest_categorical("heads", [1, 2, 4, 8])
        trial.suggest_float("attention_dropout", 0, 0.6, step=0.3)
    trial.suggest_int("layers", 1, 15, log=True)
    trial.suggest_categorical("hidden", [16, 32, 64, 128, 256, 512])
    trial.suggest_categorical("norm", ["none", "layer", "batch"])
    trial.suggest_categorical("residual", ["none", "identity", "learnt"])
    for switch in ("pre_layer", "post_layer", "jumping_knowledge", "standardise"):
        trial.suggest_categorical(switch, [False, True])
    trial.suggest_float("dropout", 0, 0.8, step=0.1)
    trial.suggest_categorical("input_dropout", [0.0, 0.15, 0.3, 0.5, 0.7])
    trial.suggest_float("lr", 1e-3, 3e-2, log=True)
    trial.suggest_categorical("weight_decay", [0.0, 1e-5, 5e-5, 1e-4, 5e-4, 1e-3, 5e-3])
    trial.suggest_float("label_smoothing", 0, 0.2, step=0.1)
    return dict(trial.params)


def convolution(
    chosen: dict[str, Any], data: Data, inputs: int, outputs: int, is_last: bool
) -> nn.Module:
    layer: nn.Module
    if chosen["model"] == "gcn":
        layer = gnn.GCNConv(inputs, outputs, normalize=False)
        layer.message_and_aggregate = lambda _, x: data.products["gcn"](x)
    elif chosen["model"] == "sage":
        layer = gnn.SAGEConv(inputs, outputs, aggr=chosen["aggregation"])
        layer.message_and_aggregate = lambda _, x: data.products[chosen["aggregation"]](x[0])
    else:
        heads, dropout = 1 if is_last else chosen["heads"], chosen["attention_dropout"]
        kind = gnn.GATConv if chosen["model"] == "gat" else gnn.TransformerConv
        more = {"add_self_loops": False} if chosen["model"] == "gat" else {}
        layer = kind(inputs, outputs // heads, heads=heads, dropout=dropout, **more)
    return layer


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, chosen: dict[str, Any], data: Data) -> None:
        super().__init__()
        inputs, classes = data.x.shape[1], 2
        self.chosen = chosen
        hidden, layers = chosen["hidden"], chosen["layers"]
        has_head = chosen["post_layer"] or chosen["jumping_knowledge"]
        self.pre = nn.Linear(inputs, hidden) if chosen["pre_layer"] else None
        widths = [hidden if chosen["pre_layer"] else inputs] + [hidden] * layers
        widths[-1] = hidden if has_head else classes
        norm = {"none": nn.Identity, "layer": nn.LayerNorm, "batch": nn.BatchNorm1d}[chosen["norm"]]
        self.convs, self.skips = nn.ModuleList(), nn.ModuleList()
        self.norms = nn.ModuleList(norm(hidden) for _ in range(layers - (0 if has_head else 1)))
        for at, (before, after) in enumerate(zip(widths, widths[1:], strict=False)):
            self.convs.append(convolution(chosen, data, before, after, at == len(self.norms)))
            maps = chosen["residual"] == "learnt" or before != after
            self.skips.append(nn.Linear(before, after) if maps else nn.Identity())
        joined = hidden * (layers if chosen["jumping_knowledge"] else 1)
        self.head = nn.Linear(joined, classes) if has_head else None

    def forward(self, x: Tensor, adjacency: SparseTensor) -> Tensor:
        def activate(rows: Tensor) -> Tensor:
            return F.dropout(F.relu(rows), self.chosen["dropout"], self.training)

        x = F.dropout(x, self.chosen["input_dropout"], self.training)
        if self.pre is not None:
            x = activate(self.pre(x))
        outputs = []
        for at, (conv, skip) in enumerate(zip(self.convs, self.skips, strict=True)):
            messages = conv(x, adjacency)
            x = messages if self.chosen["residual"] == "none" else messages + skip(x)
            if at < len(self.norms):
                x = activate(self.norms[at](x))
            outputs.append(x)
        if self.head is not None:
            x = self.head(torch.cat(outputs, 1) if self.chosen["jumping_knowledge"] else x)
        return x


def roc_auc(logits: Tensor, labels: Tensor) -> float:
    _, groups, counts = (logits[:, 1] - logits[:, 0]).unique(
        return_inverse=True, return_counts=True
    )
    ranks = (counts.cumsum(0) - (counts - 1) / 2).double()[groups]
    positives = int(labels.sum())
    excess = float(ranks[labels == 1].sum()) - positives * (positives + 1) / 2
    return excess / (positives * (len(labels) - positives))


class Objective:
    def __init__(self, data: Data, seconds: float, longest_trial: float) -> None:
        self.data, self.seconds, self.longest_trial = data, seconds, longest_trial
        self.began = time.monotonic()
        self.best_scores: list[tuple[float, float]] = []

    def clock(self) -> float:
        return time.monotonic() - self.began

    def __call__(self, trial: optuna.Trial) -> float:
        chosen, data = suggest(trial), self.data
        x = (data.x - data.x.mean(0)) / data.x.std(0) if chosen["standardise"] else data.x
        adjacency = data.adjacency[chosen["model"]]
        network = Network(chosen, data)
        optimiser = torch.optim.Adam(
            network.parameters(), chosen["lr"], weight_decay=chosen["weight_decay"], fused=True
        )
        end = min(self.clock() + self.longest_trial, self.seconds)
        best, best_epoch = 0.0, 0
        for epoch in range(1, MOST_EPOCHS + 1):
            optimiser.zero_grad()
            logits = network.train()(x, adjacency)[data.train]
            smoothing = chosen["label_smoothing"]
            F.cross_entropy(logits, data.y[data.train], label_smoothing=smoothing).backward()
            optimiser.step()
            if self.clock() > end or epoch - best_epoch > PATIENCE:
                break
            if epoch % EVAL_EVERY:
                continue
            with torch.no_grad():
                score = roc_auc(network.eval()(x, adjacency)[data.valid], data.y[data.valid])
            if score > best:
                best, best_epoch = score, epoch
            if not self.best_scores or score > self.best_scores[-1][1]:
                self.best_scores.append((self.clock(), score))
            trial.report(best, epoch)
            if trial.should_prune():
                raise optuna.TrialPruned
        return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path, help="its folder in a workspace")
    parser.add_argument("--seconds", type=float, required=True)
    parser.add_argument("--longest-trial", type=float, required=True, help="in seconds")
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.manual_seed(0)
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(
        direction="maximize",
        sampler=optuna.samplers.TPESampler(seed=0, multivariate=True, group=True),
        pruner=optuna.pruners.SuccessiveHalvingPruner(FIRST_RUNG, reduction_factor=3),
    )
    for start in STARTS:
        study.enqueue_trial(start)
    objective = Objective(Data.load(args.dataset), args.seconds, args.longest_trial)
    # PyTorch raises RuntimeError when memory runs out, which is only that trial's result.
    study.optimize(
        objective, timeout=args.seconds, n_jobs=len(os.sched_getaffinity(0)), catch=RuntimeError
    )
    print(json.dumps({"trials": len(study.trials), "best_scores": objective.best_scores}))


if __name__ == "__main__":
    main()
