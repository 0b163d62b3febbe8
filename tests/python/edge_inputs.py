"""Edge weights, features and directions, the stack's options and the optimiser, against PyG."""

import os
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
import torch_geometric as pyg
from pair_support import table, write
from support import arrays_of, assert_close, awkward_edges, called, edgewise, exported, refusal

os.chdir(sys.argv[1])
torch.manual_seed(0)
NODES, STEPS, RATE = 60, 3, 0.05
EDGES = awkward_edges(NODES, 200)
COUNT = EDGES.size(1)
TRAIN = torch.arange(NODES) % 2 == 0
GRAPHS = {}
PLAIN = "--hidden 8 --layers 2 --dropout 0 --input-dropout 0 --attention-dropout 0 --eval-every 0"


def write_datasets():
    nodes = {"x": torch.randn(NODES, 6), "y": torch.randint(3, (NODES,)), "train_mask": TRAIN}
    nodes |= {"val_mask": torch.arange(NODES) % 4 == 1, "test_mask": torch.arange(NODES) % 4 == 3}
    values = {
        "rich": {"edge_weight": torch.randn(COUNT).mul(3).exp(), "edge_attr": torch.rand(COUNT, 3)},
        "weighted": {"edge_weight": torch.rand(COUNT) + 0.5},
        "signed": {"edge_weight": torch.randn(COUNT)},
    }
    for name, more in values.items():
        np.savez(name, edge_index=EDGES, **nodes, **more)
        edgewise(f"data import {name}.npz {'--undirected' * (name != 'signed')}")
        GRAPHS[name] = arrays_of(f"data export {name}")


def predicted_logits(run):
    rows = table(f"predict {run} --probabilities")
    return torch.tensor([[float(cell) for cell in list(row.values())[3:]] for row in rows]).log()


def plain_sgd(parameters):
    return torch.optim.SGD(parameters, RATE).step


def check_steps(dataset, flags, make_step=plain_sgd, tolerance=2e-4):
    """From the same first weights, float64 autograd of the PyG model must take the same steps."""
    if make_step is plain_sgd:
        flags += " --optimizer sgd --momentum 0 --weight-decay 0"
    flags = f"--dataset {dataset} {PLAIN} --epochs {STEPS} {flags}"
    print(flags, flush=True)
    graph = GRAPHS[dataset]
    run, model = exported(f"{flags} --lr {RATE}")
    assert_close(predicted_logits(run), called(model, graph).log_softmax(1), f"{run}'s logits")

    torch.set_default_dtype(torch.float64)
    _, exact = exported(f"{flags} --lr 0")
    first = {name: value.clone() for name, value in exact.state_dict().items()}
    step = make_step(list(exact.parameters()))
    for _ in range(STEPS):
        exact.zero_grad()
        F.cross_entropy(called(exact, graph)[TRAIN], graph["y"][TRAIN]).backward()
        step()
    torch.set_default_dtype(torch.float32)
    for name, value in model.state_dict().items():
        moved = (exact.state_dict()[name] - first[name]) / RATE
        assert_close((value - first[name]) / RATE, moved, f"{run}'s {name}", tolerance)
    return model


def check_layers_that_read_features():
    for name, kind in (("gat", "GAT"), ("gatv2", "GATv2"), ("transformer", "Transformer")):
        model = check_steps("rich", f"--model {name} --heads 2 --residual-map")
        # The weight is the fourth feature.
        assert type(model.convs[0]).__name__ == f"{kind}Conv" and model.convs[0].edge_dim == 4
    model = check_steps("signed", "--model gin --layer-norm --pre-layers 1")
    assert type(model.convs[0]) is pyg.nn.GINEConv
    check_steps("rich", "--model gin --aggregation mean --edge-directions --self-loops")
    check_steps("rich", "--model transformer --heads 2 --variant naive --edge-directions")


def adamw_with_warm_up_and_clipping(parameters):
    optimiser = torch.optim.AdamW(parameters, RATE, weight_decay=0.5)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min(1, (step + 1) / 4))

    def step():
        assert torch.nn.utils.clip_grad_norm_(parameters, 0.1) > 0.1
        optimiser.step()
        schedule.step()

    return step


def clipped_sgd(parameters):
    optimiser = torch.optim.SGD(parameters, RATE)

    def step():
        assert torch.nn.utils.clip_grad_norm_(parameters, 0.1) > 0.1
        optimiser.step()

    return step


def check_optimisers():
    flags = "--optimizer adamw --weight-decay 0.5 --lr-warmup 4 --clip-grad-norm 0.1"
    check_steps("weighted", f"--activation elu {flags}", adamw_with_warm_up_and_clipping, 2e-3)
    flags = "--optimizer sgd --momentum 0 --weight-decay 0 --clip-grad-norm 0.1"
    check_steps("weighted", f"--post-layers 1 {flags}", clipped_sgd)


def check_pygs_own_weighted_gcn():
    run, _ = exported("--dataset weighted --model gcn --encoding none --epochs 5 --hidden 8")
    model, graph = pyg.nn.GCN(6, 8, 2, 3).eval(), GRAPHS["weighted"]
    model.load_state_dict(torch.load("model.pt", weights_only=True), strict=True)
    logits = model(graph["x"], graph["edge_index"], graph["edge_weight"])
    assert_close(predicted_logits(run), logits.log_softmax(1), "GCN's logits")


def losses(flags):
    result = edgewise(f"train --hidden 8 --epochs 3 --lr 0.01 {flags}")
    return torch.tensor([epoch["loss"] for epoch in result["epochs"]])


def check_what_weights_do():
    arrays = dict(np.load("weighted.npz"))
    np.savez("cents", **arrays | {"edge_weight": 1e6 * arrays["edge_weight"]})
    np.savez("bare", **{key: value for key, value in arrays.items() if key != "edge_weight"})
    edgewise("data import cents.npz --undirected")
    edgewise("data import bare.npz")
    edgewise("data import bare.npz --undirected --name both")
    usual = losses("--dataset weighted --model gin")
    assert_close(losses("--dataset cents --model gin"), usual, "the losses in another unit")
    without = losses("--dataset weighted --model gin --no-edge-weights")
    assert without.equal(losses("--dataset both --model gin --no-edge-weights"))
    assert not torch.allclose(without, usual)
    settings = 'dataset = "weighted"\nmodel = "sage"\naggregation = "sum"\n'
    for first_line, same in (("", "--no-edge-weights"), ("format = 2", "--aggregation sum")):
        Path("experiment.toml").write_text(f"{first_line}\n{settings}")
        assert losses("experiment.toml").equal(losses(f"--dataset weighted --model sage {same}"))
    assert losses("--dataset weighted --preset kipf-gcn").equal(
        losses("--dataset both --preset kipf-gcn")
    )
    # A mean with negative weights could divide by zero.
    assert losses("--dataset signed --model sage").equal(losses("--dataset bare --model sage"))
    assert "no aggregation max" in refusal("train --dataset bare --model gin --aggregation max")


def check_merged_payments():
    """Each account pays only accounts with higher numbers, so no payment is listed both ways."""
    ends = torch.randint(12, (300, 2)).sort(1).values
    ends = ends[ends[:, 0] < ends[:, 1]].tolist()
    fees = torch.rand(len(ends)).tolist()
    rows = ((u, v, fee) for (u, v), fee in zip(ends, fees, strict=True))
    write("payments.csv", [("source", "target", "fee"), *rows])
    edgewise("data import payments.csv")
    graph, paid = arrays_of("data export payments"), defaultdict(list)
    for (u, v), fee in zip(ends, fees, strict=True):
        paid[u, v].append(fee)
    assert graph["edge_index"].size(1) == 2 * len(paid)
    for at, (u, v) in enumerate(graph["edge_index"].T.tolist()):
        own = paid[min(u, v), max(u, v)]
        assert graph["edge_weight"][at] == len(own)
        assert abs(graph["edge_attr"][at, 0] - np.mean(own)) < 1e-6
        assert graph["edge_direction"][at] == (1 if u < v else 2)


def check_ranks_parts_and_resumes(flags, others):
    def history(result):
        return torch.tensor([[e["loss"], e["valid"]] for e in result["epochs"]])

    flags += " --dataset rich --epochs 2 --hidden 8 --layers 2 --optimizer sgd --lr 0.01"
    flags += " --batch-size 10 --neighbors 3,3 --edge-dropout 0.2 --clip-grad-norm 1"
    expected = history(edgewise(f"train {flags}"))
    for more in others:
        assert_close(history(edgewise(f"train {flags} {more}")), expected, more, 1e-3)
    stopped = edgewise(f"train {flags} --stop-after 4")["run"]
    assert history(edgewise(f"resume {stopped} --stop-after 0")).equal(expected)


write_datasets()
check_layers_that_read_features()
check_steps("rich", "--model gcn --jk cat --pre-layers 2 --post-layers 2")
check_steps("rich", "--model gcn --gcn-norm block --edge-directions --jk max")
check_steps("rich", "--model sage --edge-directions --residual --jk sum")
check_steps("rich", "--model sage --aggregation sum --layer-norm")
check_steps("rich", "--model sage --aggregation max")
check_steps("rich", "--model rgcn")
check_optimisers()
check_pygs_own_weighted_gcn()
check_what_weights_do()
check_merged_payments()
check_ranks_parts_and_resumes(
    "--model gin --edge-directions --pre-layers 1 --jk cat",
    ["--ranks 2", "--ranks 2 --partitioner metis", "--ranks 2 --head model"],
)
check_ranks_parts_and_resumes("--model gcn", ["--ranks 2 --partitioner metis"])
check_ranks_parts_and_resumes("--model gatv2 --heads 2", ["--ranks 2 --head model"])
check_ranks_parts_and_resumes("--model transformer --heads 2", ["--ranks 2 --head model"])
