"""Edge classification and regression against PyG and scikit-learn."""

import os
import sys

import torch
import torch.nn.functional as F
from pair_support import TrainingGraph, check_ranks_and_resume, check_steps, table, write
from sklearn import metrics
from support import assert_close, edgewise, exported, how_to_commands, refusal

os.chdir(sys.argv[1])
torch.manual_seed(0)
NODES, EDGES = 80, 1200
X = torch.randn(NODES, 3)
ENDS = torch.randint(NODES, (EDGES, 2))
# It depends on the direction. Some pairs repeat, and some edges have no label.
FLOW = X[ENDS[:, 0], 0] - X[ENDS[:, 1], 0]
KINDS = ["" if at % 5 == 0 else "up" if flow > 0 else "down" for at, flow in enumerate(FLOW)]
PARTS = ["train"] * 900 + ["valid"] * 100 + ["test"] * 200
TEST = [at for at in range(EDGES) if PARTS[at] == "test" and KINDS[at]]


def write_datasets():
    # The nodes have a column of the same name, which must not be taken instead.
    nodes = ([f"n{node}", *X[node].tolist(), "ab"[node % 2]] for node in range(NODES))
    write("payments/nodes.csv", [("id", "f0", "f1", "f2", "kind"), *nodes])
    rows = [
        (f"n{u}", f"n{v}", KINDS[at], KINDS[at] and 100 + 10 * float(FLOW[at]), PARTS[at])
        for at, (u, v) in enumerate(ENDS.tolist())
    ]
    rows = [(*row, at % 7 * 100.5) for at, row in enumerate(rows)]
    write("payments/edges.csv", [("source", "target", "kind", "amount", "split", "fee"), *rows])
    stars = (3 + X[ENDS[:, 0], 0] / 2 + X[ENDS[:, 1], 1] / 2).mul(2).round().clamp(1, 10) / 2
    rated = zip(*ENDS.T.tolist(), stars.tolist(), strict=True)
    write("ratings.csv", [("userId", "movieId", "rating"), *rated])
    write("new_pairs.csv", [("userId", "movieId"), (1, 2), (2, 1)])


def follow_how_to():
    rated, listed, asked, classified = map(edgewise, how_to_commands("edges.md"))
    assert rated["task"] == "edge-regression" and rated["metric"] == "rmse"
    assert rated["test"] < rated["baseline"]["test"] / 2
    assert (listed["rows"], asked["rows"]) == (EDGES, 2)
    assert classified["task"] == "edge-classification" and classified["test"] > 0.85

    rows = table(f"predict {classified['run']}")
    assert [(row["source"], row["target"]) for row in rows] == [
        (f"n{u}", f"n{v}") for u, v in ENDS.tolist()
    ]
    truth, answers = [KINDS[at] for at in TEST], [rows[at]["prediction"] for at in TEST]
    assert classified["test"] == metrics.accuracy_score(truth, answers)

    # A drawn split keeps the edges between two nodes together.
    graph = TrainingGraph(rated["run"])
    held_out = set(graph.triples(~graph.part("train")))
    assert not held_out & set(graph.triples(graph.part("train")))
    assert abs(graph.part("test").sum() - EDGES / 10) <= 2


def check_regression():
    run, model = exported("--dataset payments --label amount --epochs 5 --hidden 16")
    graph = TrainingGraph(run)
    assert graph.apart_from(graph.part("val") | graph.part("test")).all()
    # The fee is a feature. The kind is left out, since it follows from the amount.
    assert graph.arrays["x"].shape[1] == 5 and graph.arrays["edge_attr"].shape[1] == 1
    ours = torch.tensor([float(row["prediction"]) for row in table(f"predict {run}")])
    assert_close(ours, graph.decode(model, graph.embeddings(model))[:, 0], "predictions")
    error = metrics.root_mean_squared_error(100 + 10 * FLOW[TEST], ours[TEST])
    assert abs(edgewise(f"runs show {run}")["test"] - error) < 1e-3

    pairs = [("fee", "source", "target"), (100.5, "n2", "n1"), (201, "n1", "n2")]
    write("later/edges.csv", pairs)
    os.link("payments/nodes.csv", "later/nodes.csv")
    rows = table(f"predict {run} --dataset later")
    assert [row["source"] for row in rows] == ["n2", "n1"]
    assert len(table(f"predict {run} --pairs later/edges.csv")) == 2
    write("bare.csv", [pair[1:] for pair in pairs])
    assert "fee" in refusal(f"predict {run} --pairs bare.csv --out p.csv")


def training_outputs(model, graph):
    train = graph.part("train")
    z = graph.embeddings(model, graph.apart_from(train))
    return graph.decode(model, z, train), graph.labels[train]


def squared_error(model, graph, _step):
    outputs, labels = training_outputs(model, graph)
    return F.mse_loss(outputs[:, 0], labels.double()) / labels.double().var(correction=0)


def cross_entropy(model, graph, _step):
    return F.cross_entropy(*training_outputs(model, graph))


def check_order_of_tasks_does_not_matter():
    rows = [(u, v, at % 2) for at, (u, v) in enumerate(ENDS.tolist())]
    counts = []
    tasks = ["node-classification", "link-prediction", "edge-classification"]
    for name, order in {"forth": tasks, "back": tasks[::-1]}.items():
        write(f"{name}/edges.csv", [("source", "target", "label"), *rows])
        write(f"{name}/nodes.csv", [("id", "label"), *((n, n % 2) for n in range(NODES))])
        runs = {
            task: edgewise(f"train --dataset {name} --task {task} --epochs 1") for task in order
        }
        counts.append([edgewise(f"data info {runs[task]['dataset']}")["edges"] for task in tasks])
    assert counts[0] == counts[1] and counts[0][0] == counts[0][2] > counts[0][1]


def check_whole_table_beside_its_parts():
    pairs = sorted(set(map(tuple, ENDS.tolist())))
    rows = [(u, v, (u + v) % 9 / 2 + 1) for u, v in pairs]
    parts = {"ratings": rows, "train": rows[1::2], "test": rows[::2]}
    for name, part in parts.items():
        write(f"whole/{name}.csv", [("userId", "movieId", "rating"), *part])
    graph = TrainingGraph(edgewise("train --dataset whole --label rating --epochs 1")["run"])
    train, valid, test = ({*graph.triples(graph.part(p))} for p in ("train", "val", "test"))
    assert len(test) == len(parts["test"]) and len(train) + len(valid) == len(parts["train"])
    assert not train & test and not train & valid


def check_safeguards():
    # Labels that nothing predicts must stay unpredictable, even with every edge listed twice.
    rows = [(*torch.randint(300, (2,)).tolist(), int(torch.randint(2, ()))) for _ in range(4000)]
    write("noise.csv", [("source", "target", "label"), *rows, *((v, u, y) for u, v, y in rows)])
    result = edgewise("train --dataset noise.csv --epochs 10")
    assert result["task"] == "edge-classification" and abs(result["test"] - 0.5) < 0.08
    folds = edgewise("train --dataset noise.csv --folds 3 --epochs 1")["runs"]
    graphs = [TrainingGraph(run["run"]) for run in folds]
    assert (sum(graph.part("test").int() for graph in graphs) == 1).all()
    # The whole table, beside a file of its test rows.
    write("beside/edges.csv", [("source", "target", "stars"), *((u, v, u % 5) for u, v, _ in rows)])
    write(
        "beside/test_edges.csv",
        [("source", "target", "stars"), *((v, u, u % 5) for u, v, _ in rows[:400])],
    )
    result = edgewise("train --dataset beside --label stars --epochs 1")
    assert result["task"] == "edge-regression" and result["valid"] > 0
    for graph in [*graphs, TrainingGraph(result["run"])]:
        ends = [{frozenset(t[:2]) for t in graph.triples(graph.part(p))} for p in ("train", "test")]
        assert ends[0] and ends[1] and not ends[0] & ends[1]
    assert edgewise("train --dataset ratings.csv --task link-prediction --epochs 1")["test"] > 0
    for flags, words in {
        "ratings --task node-regression": "is for edge regression",
        "ratings --edge-type to --task edge-regression": "is for link prediction",
        "ratings --metric mrr": "for link prediction",
        "ratings --decoder dot": "for link prediction",
        "ratings --task edge-classification": "--task edge-regression",
        "payments --label amount --task node-regression": "--task edge-regression",
        "payments --label f0 --task edge-regression": "amount",
    }.items():
        assert words in refusal(f"train --dataset {flags}"), flags
    edgewise("partition ratings --parts 2 --out parts")
    assert "--partitioner" in refusal("train --dataset parts")


write_datasets()
follow_how_to()
check_regression()
check_order_of_tasks_does_not_matter()
CLASSES = "--dataset payments --label kind --task edge-classification"
for layer in ("gcn", "gin", "monet"):
    check_steps(f"{CLASSES} --model {layer} --layers 2 --directed", cross_entropy)
check_steps("--dataset payments --label amount --model gcn --no-edge-weights", squared_error)
check_steps("--dataset payments --label amount --model sage", squared_error)
check_ranks_and_resume(
    f"{CLASSES} --batch-size 99 --neighbors 3,3",
    ["--ranks 2", "--ranks 2 --head model", "--ranks 2 --partitioner metis"],
)
check_whole_table_beside_its_parts()
check_safeguards()
