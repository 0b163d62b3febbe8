"""Graph classification and regression, from every layout, against PyG and scikit-learn."""

import csv
import json
import os
import sys
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
import torch_geometric as pyg
from sklearn import metrics
from support import assert_close, edgewise, exported, how_to_commands, refusal, take_sgd_step

os.chdir(sys.argv[1])
torch.manual_seed(0)
COUNT, STEPS, RATE = 60, 3, 0.01
ELEMENTS = ["C", "N", "O"]


def molecule(is_ring):
    """A ring or a chain. Only the edges tell them apart."""
    size = int(torch.randint(4, 9, ()))
    ends = torch.arange(size if is_ring else size - 1)
    bonds = torch.stack([ends, (ends + 1) % size])
    atoms = torch.randint(3, (size,))
    return pyg.data.Data(
        x=F.one_hot(atoms, 3).float(),
        edge_index=pyg.utils.to_undirected(bonds),
        y=torch.tensor([int(is_ring)]),
        atoms=atoms,
        bonds=bonds.T,
    )


GRAPHS = [molecule(at % 2) for at in range(COUNT)]
ALL = pyg.data.Batch.from_data_list(GRAPHS)
PARTS = ["train"] * 40 + ["valid"] * 10 + ["test"] * 10
MEMBERS = {part: [at for at in range(COUNT) if PARTS[at] == part] for part in set(PARTS)}


def write(file, rows):
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path(file).write_text("".join(", ".join(map(str, row)) + "\n" for row in rows))


def column(values):
    return [[int(value)] for value in values]


def write_tables(folder, graph_rows, more=lambda graph: []):
    """Each graph numbers its own nodes, and the graphs' nodes are interleaved."""
    nodes = [
        [f"m{at}", node, ELEMENTS[atom], *more(graph)]
        for at, graph in enumerate(GRAPHS)
        for node, atom in enumerate(graph.atoms)
    ]
    heading = ["graph_id", "id", "element", "extra"][: len(nodes[0])]
    write(f"{folder}/nodes.csv", [heading, *sorted(nodes, key=lambda row: row[1])])
    edges = [[f"m{at}", *ends] for at, graph in enumerate(GRAPHS) for ends in graph.bonds.tolist()]
    write(f"{folder}/edges.csv", [["graph_id", "source", "target"], *edges])
    if graph_rows:
        write(f"{folder}/graphs.csv", graph_rows)


def write_layouts():
    write("tu/raw/T_A.txt", (ALL.edge_index.T + 1).tolist())
    write("tu/raw/T_graph_indicator.txt", column(ALL.batch + 1))
    write("tu/raw/T_node_labels.txt", column(ALL.atoms))
    write("tu/raw/T_graph_labels.txt", column(2 * ALL.y - 1))
    inner = {"train": MEMBERS["train"], "validation": MEMBERS["valid"]}
    folds = [{"test": MEMBERS["test"], "model_selection": [inner]}]
    Path("tu/raw/T_splits.json").write_text(json.dumps(folds))

    write("ogb/raw/num-node-list.csv", column(graph.num_nodes for graph in GRAPHS))
    write("ogb/raw/num-edge-list.csv", column(len(graph.bonds) for graph in GRAPHS))
    write("ogb/raw/edge.csv", ALL.bonds.tolist())
    write("ogb/raw/node-feat.csv", column(ALL.atoms))
    write("ogb/raw/graph-label.csv", column(ALL.y))
    for part, members in MEMBERS.items():
        write(f"ogb/split/scaffold/{part}.csv", column(members))

    labels = [[f"m{at}", ["no", "yes"][int(ALL.y[at])], PARTS[at]] for at in range(COUNT)]
    write_tables("molecules", [["graph_id", "toxic", "split"], *reversed(labels)])


def losses(flags):
    return torch.tensor([epoch["loss"] for epoch in edgewise(f"train {flags}")["epochs"]])


def predictions(run, flags=""):
    edgewise(f"predict {run} --out p.csv {flags}")
    with Path("p.csv").open() as file:
        return list(csv.DictReader(file))


def follow_how_to():
    train, predict, folds = how_to_commands("whole-graphs.md")
    result = edgewise(train)
    assert result["task"] == "graph-classification" and result["config"]["drop_last"]
    edgewise(predict)
    with Path("answers.csv").open() as file:
        answers = {row["graph"]: row["prediction"] == "yes" for row in csv.DictReader(file)}
    test = MEMBERS["test"]
    accuracy = metrics.accuracy_score(ALL.y[test], [answers[f"m{at}"] for at in test])
    assert len(answers) == COUNT and result["test"] == accuracy >= 0.9, accuracy

    assert len(edgewise(folds + " --epochs 1")["runs"]) == 5
    edgewise("data export molecules-2 folds.npz")
    arrays = np.load("folds.npz")
    tested = arrays["test_masks"]
    assert (tested.sum(0) == 1).all() and (tested @ arrays["y"] == 6).all()
    assert (arrays["train_masks"] * 1 + arrays["val_masks"] + tested == 1).all()


def check_layouts_agree():
    flags = "--epochs 3 --batch-size 16 --hidden 8 --optimizer sgd --lr 0.001"
    expected = losses(f"--dataset tu {flags}")
    edgewise("data export tu arrays.npz")
    for dataset in ("ogb", "molecules", "arrays.npz"):
        assert_close(losses(f"--dataset {dataset} {flags}"), expected, dataset)
    assert edgewise("data info tu")["graphs"] == COUNT
    arrays = np.load("arrays.npz")
    theirs = pyg.io.read_tu_data("tu/raw", "T")[0]
    assert np.array_equal(arrays["x"], theirs.x) and np.array_equal(arrays["y"], theirs.y)


def logits_of(model, batch, flags):
    dtype = torch.get_default_dtype()
    if "degree" in flags:
        return model(batch.edge_index, batch.num_nodes, batch.batch)
    return model(batch.x.to(dtype), batch.edge_index, batch.batch)


def check_model(flags):
    """From the same first weights, PyG in float64 must take the same steps."""
    flags = f"--dataset tu --hidden 8 --layers 2 --batch-size 40 --eval-every 0 {flags}"
    flags += " --optimizer sgd --momentum 0 --lr-schedule constant"
    print(flags, flush=True)
    run, model = exported(f"{flags} --epochs {STEPS} --lr {RATE}")
    rows = predictions(run, "--probabilities")
    table = torch.tensor([[float(row["p(-1)"]), float(row["p(1)"])] for row in rows])
    assert_close(table, logits_of(model, ALL, flags).softmax(1), f"{run}'s predictions")

    torch.set_default_dtype(torch.float64)
    _, exact = exported(f"{flags} --epochs 1 --lr 0")
    for module in exact.modules():
        if isinstance(module, torch.nn.BatchNorm1d):
            module.reset_running_stats()
    first = {name: value.clone() for name, value in exact.state_dict().items()}
    batch = pyg.data.Batch.from_data_list(GRAPHS[:40])
    for _ in range(STEPS):
        exact.train().zero_grad()
        F.cross_entropy(logits_of(exact, batch, flags), batch.y).backward()
        take_sgd_step(exact, RATE)
    torch.set_default_dtype(torch.float32)
    for name, value in model.state_dict().items():
        if not name.endswith("num_batches_tracked"):
            moved = (exact.state_dict()[name] - first[name]) / RATE
            assert_close((value - first[name]) / RATE, moved, f"{run}'s {name}", 1e-3)


def check_ranks_and_resume():
    flags = "--dataset tu --epochs 3 --batch-size 15 --hidden 8 --dropout 0.2 --micro-batches 2"
    flags += " --optimizer sgd --lr 0.001"
    expected = losses(flags)
    for more in ("--ranks 2", "--ranks 2 --head model"):
        assert_close(losses(f"{flags} {more}"), expected, more)
    # One graph has no variance, so it must neither be normalised to zero nor move the statistics.
    norm = exported("--dataset tu --batch-size 1 --epochs 1 --hidden 8")[1].pooled_norm
    assert (norm.running_var == 1).all() and (norm.weight != 1).any()
    stopped = edgewise(f"train {flags} --stop-after 4")["run"]
    resumed = edgewise(f"resume {stopped} --stop-after 0")["epochs"]
    assert torch.tensor([epoch["loss"] for epoch in resumed]).equal(expected)


def check_regression():
    truth = np.array([[g.num_nodes * 10.5, float(g.atoms.sum()) + 0.5] for g in GRAPHS])
    truth[::7, 1] = np.nan
    rows = [[f"m{at}", *truth[at], PARTS[at]] for at in range(COUNT)]
    write_tables("weighed", [["graph_id", "mass", "charge", "split"], *rows])
    result = edgewise("train --dataset weighed --label mass,charge --hidden 16 --layers 1")
    assert result["task"] == "graph-regression" and result["test"] > 0.7, result["test"]
    write_tables("unlabelled", [])
    answers = {row["graph"]: row for row in predictions(result["run"], "--dataset unlabelled")}
    for at, name in enumerate(["mass", "charge"]):
        known = [graph for graph in MEMBERS["test"] if not np.isnan(truth[graph, at])]
        ours = [float(answers[f"m{graph}"][f"prediction({name})"]) for graph in known]
        score = result["target_scores"][name]["r2"]["test"]
        assert abs(metrics.r2_score(truth[known, at], ours) - score) < 1e-4


def check_labels_with_gaps():
    """As in Tox21, hardly any graph has all of its labels."""
    truth = np.array([[g.y[0], g.num_nodes > 6, g.atoms[0] == 0] for g in GRAPHS], dtype=float)
    truth[np.arange(COUNT), np.arange(COUNT) % 3] = np.nan
    rows = [[f"m{at}", *truth[at], PARTS[at]] for at in range(COUNT)]
    write_tables("assays", [["graph_id", "a", "b", "c", "split"], *rows])
    flags = "--dataset assays --label a,b,c --hidden 8 --no-batch-norm --batch-size 40"
    run, model = exported(f"{flags} --epochs 1 --lr 0 --thresholds fixed")
    result = edgewise(f"runs show {run}")
    logits, y = logits_of(model, ALL, "").detach(), torch.from_numpy(truth).float()
    terms = F.binary_cross_entropy_with_logits(logits[:40], y[:40], reduction="none")
    assert abs(terms.nansum() / terms.numel() - result["epochs"][0]["loss"]) < 1e-4
    logits, y = logits[MEMBERS["test"]], y[MEMBERS["test"]]
    known = ~y.isnan()
    areas = [metrics.roc_auc_score(y[k, at], logits[k, at]) for at, k in enumerate(known.T)]
    for name, expected in {
        "roc_auc": np.mean(areas),
        "accuracy": metrics.accuracy_score(y[known], logits[known] > 0),
        "micro_f1": metrics.f1_score(y[known], logits[known] > 0),
    }.items():
        assert abs(result["scores"][name]["test"] - expected) < 1e-6, name


def check_safeguards():
    labels = [["graph_id", "label"], *([f"m{at}", int(ALL.y[at])] for at in range(COUNT))]
    write_tables("leaky", labels, lambda graph: [int(graph.y)])
    assert edgewise("data import leaky")["features"] == len(ELEMENTS)
    write_tables("named", [["graph_id", "name"], *([f"m{at}", f"n{at}"] for at in range(COUNT))])
    nodes = Path("named/nodes.csv")
    rows = [line.split(", ") for line in nodes.read_text().splitlines()[1:]]
    write(nodes, [["graph_id", "id", "label"], *([g, f"{g}-{n}", atom] for g, n, atom in rows)])
    write("named/edges.csv", [["source", "target"], ["m0-0", "m0-1"]])
    assert edgewise("data import named")["task"] == "node-classification"
    Path("leaky/graphs.csv").write_text("")
    assert "graphs.csv holds no table" in refusal("data import leaky")
    assert "is for graph classification" in refusal("train --dataset tu --task node-classification")
    assert "--sampler" in refusal("train --dataset tu --sampler neighbor")
    assert "--node-input" in refusal("train --dataset tu --node-input embedding")
    assert "no partitioning" in refusal("train --dataset tu --ranks 2 --partitioner metis")
    edgewise("data generate demo --nodes 200 --name plain")
    assert "TU format" in refusal("train --dataset plain --task graph-regression")
    assert "not a collection" in refusal("predict 1 --dataset plain --out q.csv")
    for row, fault in [([1, ALL.num_nodes], "of graph 1 to node"), ([1, 9999], "outside 1 to")]:
        write("tu/raw/T_A.txt", [row])
        assert fault in refusal("data import tu")


write_layouts()
follow_how_to()
check_layouts_agree()
for layer in ("sage", "gcn", "gat", "monet", "edgeconv", "gin", "mlp", "rgcn"):
    check_model(f"--model {layer}")
check_model("--model gcn --pooling mean --no-residual --layer-norm --activation elu")
check_model("--model sage --pooling max --no-batch-norm --no-residual")
check_model("--model gin --node-input degree")
check_ranks_and_resume()
check_regression()
check_labels_with_gaps()
check_safeguards()
