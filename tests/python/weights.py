"""Loads exported weights into PyG, which must then predict and train as Edgewise does."""

import os
import sys

import numpy as np
import torch
import torch.nn.functional as F
import torch_geometric as pyg
from support import (
    assert_close,
    awkward_edges,
    edgewise,
    exported,
    run_manual_example,
    take_sgd_step,
)

os.chdir(sys.argv[1])
sys.path.insert(0, ".")
torch.manual_seed(0)
NODES, STEPS, RATE = 60, 4, 0.05
EDGES = awkward_edges(NODES, 200)
LABELS = torch.randint(3, (NODES,))
TRAIN = torch.arange(NODES) % 2 == 0
FEATURES = {
    "dense": torch.randn(NODES, 6),
    "sparse": torch.randn(NODES, 200) * (torch.rand(NODES, 200) < 0.05),
}
for name, x in FEATURES.items():
    masks = {"train_mask": TRAIN, "val_mask": ~TRAIN, "test_mask": ~TRAIN}
    np.savez(name, x=x, edge_index=EDGES, y=LABELS, **masks)
    assert edgewise(f"data import {name}.npz")["sparse_features"] == (name == "sparse")


def check_predictions(run, logits, hidden=None):
    edgewise(f"predict {run} --out p.csv --probabilities --embeddings e.npy")
    columns = range(3, 3 + logits.size(1))
    table = torch.from_numpy(np.loadtxt("p.csv", delimiter=",", skiprows=1, usecols=columns))
    assert_close(table.log(), logits.log_softmax(1), f"{run}'s logits")
    if hidden is not None:
        assert_close(torch.from_numpy(np.load("e.npy")), hidden, f"{run}'s embeddings")


def with_last_input(model, last_layer, *arguments):
    inputs = []
    hook = last_layer.register_forward_pre_hook(lambda _, given: inputs.append(given[0]))
    logits = model(*arguments)
    hook.remove()
    return logits, inputs[0][0] if isinstance(inputs[0], tuple) else inputs[0]


def check_node_model(dataset, flags):
    """From the same first weights, float64 autograd of the PyG model must take the same steps."""
    flags = (
        f"--dataset {dataset} --hidden 8 --layers 3 --epochs {STEPS} --optimizer sgd --momentum 0 "
        "--weight-decay 0 --dropout 0 --input-dropout 0 --attention-dropout 0 --eval-every 0 "
        f"{flags}"
    )
    print(flags, flush=True)
    arguments = FEATURES[dataset], EDGES
    if "--node-input" in flags:
        arguments = (EDGES, NODES) if "degree" in flags else (EDGES,)
    run, model = exported(f"{flags} --lr {RATE}")
    check_predictions(run, *with_last_input(model, model.convs[-1], *arguments))

    torch.set_default_dtype(torch.float64)
    _, exact = exported(f"{flags} --lr 0")
    first = {name: value.clone() for name, value in exact.state_dict().items()}
    exact_arguments = [x.double() if x is FEATURES[dataset] else x for x in arguments]
    for _ in range(STEPS):
        exact.zero_grad()
        F.cross_entropy(exact(*exact_arguments)[TRAIN], LABELS[TRAIN]).backward()
        take_sgd_step(exact, RATE)
    torch.set_default_dtype(torch.float32)
    for name, value in model.state_dict().items():
        moved = (exact.state_dict()[name] - first[name]) / RATE
        assert_close((value - first[name]) / RATE, moved, f"{run}'s {name}", 2e-4)


def check_batch_norm():
    for flags in ("--model sage --batch-size 8", "--model gat --node-input spectral"):
        run, model = exported(f"--dataset dense --hidden 8 --epochs 5 --batch-norm {flags}")
        assert model.batch_norms[0].running_mean.abs().min() > 0
        check_predictions(
            run, model(EDGES) if "spectral" in flags else model(FEATURES["dense"], EDGES)
        )


def check_stock_models():
    cases = {
        "--model sage": pyg.nn.GraphSAGE(6, 64, 2, 3),
        "--model gcn --layer-norm": pyg.nn.GCN(
            6, 64, 2, 3, norm="layer_norm", norm_kwargs={"mode": "node"}
        ),
    }
    # PyG's GCN would merge the repeated loop.
    edges = pyg.utils.to_undirected(EDGES)
    edgewise("data import dense.npz --undirected --name undirected")
    for flags, model in cases.items():
        run, _ = exported(f"--dataset undirected --no-edge-weights --epochs 30 {flags}")
        model.load_state_dict(torch.load("model.pt", weights_only=True), strict=True)
        check_predictions(run, model.eval()(FEATURES["dense"], edges))


def check_manual_example():
    run, _ = exported("--dataset dense --model gat --epochs 10 --input-dropout 0.1")
    edgewise("data export dense graph.npz")
    check_predictions(run, run_manual_example("from model import Model")["logits"])


def check_point_clouds():
    edgewise("data generate shapes --nodes 40 --name shapes")
    run, model = exported("--dataset shapes --hidden 4 --points 24 --knn 5 --epochs 3 --lr 0.01")
    points = torch.from_numpy(np.load("workspace/datasets/shapes/features.npy")).view(40, -1, 3)
    check_predictions(run, *with_last_input(model, model.output, points))


for layer in (
    "sage",
    "gcn",
    "gat",
    "gatv2",
    "transformer",
    "monet",
    "edgeconv",
    "gin",
    "mlp",
    "rgcn",
):
    check_node_model("dense", f"--model {layer} --residual --layer-norm")
check_node_model("sparse", "--model sage --residual --self-loops")
check_node_model("sparse", "--model edgeconv --variant naive --no-self-loops")
check_node_model("sparse", "--model monet --aggregation sum --normalize-features --layer-norm")
check_node_model("dense", "--model gcn --no-self-loops --gcn-norm block --activation none")
check_node_model("dense", "--model gin --aggregation mean --node-input degree")
check_node_model("dense", "--model gat --node-input embedding --residual")
check_node_model("dense", "--model sage --node-input embedding --activation elu")
check_batch_norm()
check_stock_models()
check_manual_example()
check_point_clouds()
