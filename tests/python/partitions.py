"""PyG must load our partition directories, and its R-GCN must agree with ours."""

import os
import sys
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from support import assert_close, awkward_edges, edgewise
from torch_geometric.distributed import LocalFeatureStore, LocalGraphStore

os.chdir(sys.argv[1])
torch.manual_seed(0)
NODES, PARTS = 60, 3


def load_parts(name):
    edgewise(f"partition {name} --parts {PARTS} --method random --out {name}-parts")
    files = list(Path(f"{name}-parts").rglob("*.pt"))
    assert len(files) > 4 * PARTS
    for file in files:
        torch.load(file, weights_only=True)
    for part in range(PARTS):
        stores = LocalGraphStore, LocalFeatureStore
        yield part, *(store.from_partition(f"{name}-parts", part) for store in stores)


def check_plain_graph():
    edges = awkward_edges(NODES, 200)
    x, attributes = torch.randn(NODES, 5), torch.randn(edges.size(1), 2)
    node_times, edge_times = torch.randint(9, (NODES,)), torch.randint(9, (edges.size(1),))
    extras = {"edge_attr": attributes, "time": node_times, "edge_time": edge_times}
    np.savez("plain", x=x, edge_index=edges, **extras)
    edgewise("data import plain.npz")
    seen = []
    for part, graph, features in load_parts("plain"):
        ids = graph.get_edge_id(edge_type=None, layout="coo")
        ends = graph.get_edge_index(edge_type=None, layout="coo")
        assert torch.equal(torch.stack(list(ends)), edges[:, ids])
        assert (graph.node_pb[ends[1]] == part).all() and (graph.edge_pb[ids] == part).all()
        assert (ends[1] * 9 + edge_times[ids]).diff().min() >= 0
        nodes = features.get_global_id(None)
        assert torch.equal(nodes, (graph.node_pb == part).nonzero().flatten())
        assert torch.equal(features.get_tensor_from_global_id(None, "x", nodes), x[nodes])
        assert torch.equal(features.get_tensor(None, "time"), node_times)
        assert torch.equal(features.get_tensor((None, None), "edge_attr"), attributes[ids])
        assert torch.equal(features.get_tensor((None, None), "edge_time"), edge_times[ids])
        seen.append(ids)
    assert torch.equal(torch.cat(seen).sort().values, torch.arange(edges.size(1)))


def typed_graph(name, density):
    """Users have three features, items none, and shops forty."""
    node_type = torch.arange(NODES) // 20
    x = torch.randn(NODES, 40) * (torch.rand(NODES, 40) < density)
    x[:20, 3:] = x[20:40] = 0
    labels = torch.where(node_type == 2, torch.randint(3, (NODES,)), -1)
    edges = awkward_edges(NODES, 400)
    np.savez(
        name,
        x=x,
        y=labels,
        edge_index=edges,
        edge_type=torch.randint(2, (edges.size(1),)),
        node_type=node_type,
        node_type_names=["user", "item", "shop"],
        node_type_features=[3, 0, 40],
        train_mask=torch.arange(NODES) >= 45,
    )
    info = edgewise(f"data import {name}.npz")
    assert info["sparse_features"] == (density < 1)
    edgewise(f"data export {name} exported.npz")
    with np.load("exported.npz") as arrays:
        keys = "x", "edge_index", "edge_type", "y", "train_mask"
        return info, *(torch.from_numpy(arrays[key]) for key in keys)


def check_typed_graph():
    info, x, edges, edge_type, *_ = typed_graph("typed", 1)
    first = {"user": 0, "item": 20, "shop": 40}
    seen = []
    for part, graph, features in load_parts("typed"):
        for number, relation in enumerate(info["edge_types"]):
            key = relation["source"], relation["name"], relation["destination"]
            ids = graph.get_edge_id(edge_type=key, layout="coo")
            row, col = graph.get_edge_index(edge_type=key, layout="coo")
            assert (edge_type[ids] == number).all()
            assert torch.equal(
                torch.stack([row + first[key[0]], col + first[key[2]]]), edges[:, ids]
            )
            seen.append(ids)
        stored = torch.load(f"typed-parts/part_{part}/node_feats.pt", weights_only=True)
        for name, width in ("user", 3), ("shop", 40):
            nodes = features.get_global_id(name)
            assert torch.equal(stored[name]["id"] + first[name], nodes)
            assert torch.equal(
                features.get_tensor_from_global_id(name, "x", nodes), x[nodes, :width]
            )
        assert stored["item"]["feats"]["x"] is None
    assert torch.equal(torch.cat(seen).sort().values, torch.arange(edges.size(1)))


def exported(flags):
    run = edgewise(f"train {flags}")["run"]
    variables = {}
    exec(edgewise(f"runs export {run} --weights model.pt --module model.py")["source"], variables)
    model = variables["Model"]().double().eval()
    model.load_state_dict(torch.load("model.pt", weights_only=True), strict=True)
    return run, model


def check_rgcn(name, density):
    """From the same first weights, float64 autograd of PyG's RGCNConv must take the same steps."""
    _, x, edges, edge_type, labels, train = typed_graph(name, density)
    steps, rate = 4, 0.05
    flags = (
        f"--dataset {name} --hidden 8 --layers 3 --epochs {steps} --optimizer sgd --momentum 0 "
        "--weight-decay 0 --dropout 0 --input-dropout 0 --eval-every 0"
    )
    run, model = exported(f"{flags} --lr {rate}")
    _, exact = exported(f"{flags} --lr 0")
    start = {key: value.clone() for key, value in exact.state_dict().items()}
    optimiser = torch.optim.SGD(exact.parameters(), lr=rate)
    torch.set_default_dtype(torch.float64)
    for _ in range(steps):
        optimiser.zero_grad()
        F.cross_entropy(exact(x.double(), edges, edge_type)[train], labels[train]).backward()
        optimiser.step()
    logits = model(x.double(), edges, edge_type)[40:]
    torch.set_default_dtype(torch.float32)
    for key, value in model.state_dict().items():
        moved = (exact.state_dict()[key] - start[key]) / rate
        assert moved.abs().max() > 0, key
        assert_close((value - start[key]) / rate, moved, f"{run}'s {key}", 2e-4)
    edgewise(f"predict {run} --out p.csv --probabilities")
    table = torch.from_numpy(np.loadtxt("p.csv", delimiter=",", skiprows=1, usecols=range(3, 6)))
    assert_close(table.log(), logits.log_softmax(1), f"{run}'s logits")


check_plain_graph()
check_typed_graph()
check_rgcn("dense", 1)
check_rgcn("sparse", 0.1)
