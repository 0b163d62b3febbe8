"""Checks that `explain` finds planted causes, and compares it with Shapley's formula in PyG."""

import itertools
import math
import os
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from planted import CLASSES, NODES, communities, contagion, molecules, write
from support import arrays_of, edgewise, exported, refusal, run_manual_example

import edgewise as package


def explained(run, target):
    """Also checks that the effects add up, for the model's real output."""
    result = edgewise(f"explain {run} {target}")
    assert not result["approximate"], (run, target)
    for game in ("columns", "neighbors"):
        effects = sum(each["effect"] for each in result[game]) + result[f"other_{game}"]
        whole = result["value"] - result[f"without_{game}"]
        assert math.isclose(effects, whole, rel_tol=1e-4, abs_tol=1e-4), (run, game, effects, whole)
    return result


def check_contagion():
    nodes, edges, carriers = contagion()
    write("contagion", nodes=nodes, edges=edges)
    flags = "--model sage --aggregation sum --layers 2 --hidden 32 --dropout 0 --weight-decay 0"
    run = edgewise(f"train --dataset contagion {flags} --lr 0.03 --epochs 150")["run"]
    for node in [at for at in range(NODES) if len(carriers[at]) == 1][:5]:
        result = explained(run, f"--node {node}")
        assert result["output"] == result["label"] == "ill"
        column, neighbor = result["columns"][0], result["neighbors"][0]
        assert column["column"] == "carrier" and column["neighbors"] > abs(column["own"])
        assert {int(neighbor["node"])} == carriers[node] and neighbor["effect"] > 0
    assert "No node has the ID or name 'x'" in refusal(f"explain {run} --node x")
    assert "--node ID" in refusal(f"explain {run} --edge 1 2")


def shapley_values(players, value_of):
    values = dict.fromkeys(players, 0.0)
    orders = list(itertools.permutations(players))
    for order in orders:
        for at, player in enumerate(order):
            values[player] += (value_of(order[: at + 1]) - value_of(order[:at])) / len(orders)
    return values


def check_against_formula():
    run, model = exported("--dataset contagion --model gcn --layers 1 --epochs 20")
    arrays = arrays_of("data export contagion")
    x, edge_index = arrays["x"], arrays["edge_index"]
    node = int((torch.bincount(edge_index[1]) == 4).nonzero()[0])
    players = edge_index[0, edge_index[1] == node].tolist()

    def log_odds(present):
        absent = torch.tensor([each for each in players if each not in present], dtype=torch.long)
        logits = model(x, edge_index[:, ~torch.isin(edge_index, absent).any(dim=0)])[node]
        return float(logits[0] - logits[1])

    with torch.no_grad():
        expected = shapley_values(players, log_odds)
    for each in explained(run, f"--node {node} --class ill")["neighbors"]:
        assert math.isclose(each["effect"], expected.pop(int(each["node"])), abs_tol=1e-4)
    assert not expected


def check_every_kind_of_model():
    nodes, edges, group = communities()
    random = np.random.default_rng(3)
    labelled = nodes.assign(label=CLASSES[group])
    valued = edges.assign(weight=random.uniform(1, 3, len(edges)), cost=random.random(len(edges)))
    write("valued", nodes=labelled, edges=valued)
    write("bare", nodes=labelled[["id", "label"]], edges=edges)
    write("dated", nodes=labelled.assign(day=random.permutation(NODES)), edges=edges)
    Path("net.py").write_text(
        "from torch_geometric.nn import GCN\n"
        "class Net(GCN):\n"
        "    def __init__(self, a, b): super().__init__(a, 8, 3, b)\n"
        "    def forward(self, x, edge_index): return super().forward(x, edge_index)\n"
    )
    for flags in (
        "valued --model gcn --layers 3 --residual --batch-norm",
        "valued --model transformer --edge-directions",
        "valued --model monet --pre-layers 1 --jumping-knowledge cat",
        "valued --model mlp",
        "valued --model label-propagation",
        "valued --model net.py:Net",
        "bare --model sage --node-input embedding",
        "bare --model gin --node-input degree",
        "dated --model sage --split-by day --sampler full",
    ):
        size = "" if "label-" in flags else "--epochs 3" + ("" if ".py" in flags else " --hidden 8")
        result = explained(edgewise(f"train --dataset {flags} {size}")["run"], "--node n7")
        assert bool(result["neighbors"]) == ("mlp" not in flags), flags
        names = {each["column"] for each in result["columns"]}
        assert ("cost of edges" in names) == ("transformer" in flags), (flags, names)


def check_types():
    nodes, edges, group = communities()
    people = pd.DataFrame({"id": nodes.id, "size": nodes["size"], "label": CLASSES[group]})
    clubs = pd.DataFrame({"person": nodes.id, "club": [f"c{each}" for each in group]})
    write("typed", person=people, person_joins_club=clubs)
    run = edgewise("train --dataset typed --model rgcn --hidden 8 --epochs 60")["run"]
    assert explained(run, "--node n7")["neighbors"][0]["node"] == f"club:c{group[7]}"


def check_graphs_and_pairs():
    write("molecules", **molecules())
    run = edgewise("train --dataset molecules --hidden 16 --epochs 40")["run"]
    result = explained(run, "--graph 7")
    assert result["output"] == "toxic" and result["neighbors"][0]["node"] == str(6 * 7 + 7 % 5)

    nodes, edges, _ = communities()
    amount, noise = np.random.default_rng(4).normal(size=(2, len(edges)))
    write("priced", nodes=nodes, edges=edges.assign(amount=amount, fee=100 * amount + 40 * noise))
    run = edgewise("train --dataset priced --label fee --hidden 16 --epochs 40")["run"]
    at = amount.argmax()
    column = explained(run, f"--edge {edges.source[at]} {edges.target[at]}")["columns"][0]
    assert column["column"] == "amount of edges" and column["own"] > 100

    run = edgewise("train --dataset bare --task link-prediction --hidden 8 --epochs 5")["run"]
    ends = edgewise(f"report {run}")["mistakes"][0]["id"].split(" → ")
    assert explained(run, "--edge {} {}".format(*ends))["neighbors"]


def check_python():
    run = package.load_run(1, "workspace")
    changes = {'"ATL"': "7", '"report.html"': "None", 'by("degree")': 'by("homophily")'}
    variables = run_manual_example("run.report", "mistakes.md", {"run": run}, changes)
    report, why = variables["report"], variables["why"]
    assert report.confusion.values.sum() == report.per_class.support.sum() == report.json["count"]
    assert "carrier" in list(why.columns.column)
    assert {"label", "split"} < set(run.predict(with_labels=True))


os.chdir(sys.argv[1])
os.environ["EDGEWISE_PYTHON"] = sys.executable
check_contagion()
check_against_formula()
check_python()
check_every_kind_of_model()
check_types()
check_graphs_and_pairs()
