"""Compares `report` and `data profile` with scikit-learn and NetworkX."""

import html.parser
import os
import sys
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pyarrow.parquet as pq
from planted import CLASSES, communities, molecules, write
from sklearn import metrics
from sklearn.calibration import calibration_curve
from support import edgewise, refusal

QUICK = "--model sage --hidden 16 --epochs 30"


def close(actual, expected):
    np.testing.assert_allclose(np.array(actual, float), np.array(expected, float), atol=1e-5)


def trained(flags, predicting="--probabilities"):
    """The run, its report, and the test rows of its predictions."""
    run = edgewise(f"train {flags}")
    report = edgewise(f"report {run['run']}")
    for metric, both in run["scores"].items():
        close(report["scores"][metric], both["test"])
    assert run["epochs"][-1]["train"] is not None
    if predicting is None:
        return run, report, None
    edgewise(f"predict {run['run']} --out p.parquet --with-labels {predicting}")
    table = pq.read_table("p.parquet").to_pandas()
    assert report["count"] == (table.split == "test").sum()
    return run, report, table[table.split == "test"]


def check_per_class(report, truth, predicted, labels=None):
    expected = metrics.precision_recall_fscore_support(
        truth, predicted, labels=labels, zero_division=0
    )
    per_class = pd.DataFrame(report["per_class"])
    close(per_class[["precision", "recall", "f1", "support"]].T, expected)


def check_groups(slices, test, group_of_row):
    right = (test.label == test.prediction).groupby(np.array(group_of_row))
    close([each["count"] for each in slices], right.size())
    close([each["right"] for each in slices], right.mean())


def check_classes(nodes, edges, group):
    write("classes", nodes=nodes.assign(label=CLASSES[group]), edges=edges)
    run, report, test = trained(f"--dataset classes {QUICK}")
    names = report["classes"]
    assert (test.label.values == CLASSES[group][test.index]).all()
    close(report["confusion"], metrics.confusion_matrix(test.label, test.prediction, labels=names))
    check_per_class(report, test.label, test.prediction, names)
    for each in report["per_class"]:
        cases = test.label == each["class"], test[f"p({each['class']})"]
        close(each["roc_auc"], metrics.roc_auc_score(*cases))
        close(each["average_precision"], metrics.average_precision_score(*cases))

    graph = nx.from_pandas_edgelist(edges)
    graph.add_nodes_from(nodes.id)
    group_of = dict(zip(nodes.id, group, strict=True))
    check_groups(report["by_degree"], test, [graph.degree(id).bit_length() for id in test.node])
    alike = [[group_of[other] == group_of[id] for other in graph[id]] for id in test.node]
    fifths = [min(5 * sum(own) // len(own), 4) if own else 5 for own in alike]
    check_groups(report["by_homophily"], test, fifths)
    by_town = sorted(report["by_column"]["town"], key=lambda each: each["group"])
    check_groups(by_town, test, nodes.town[test.index])

    wrong = test[test.label != test.prediction].sort_values("confidence", ascending=False)
    assert [each["id"] for each in report["mistakes"]] == list(wrong.node)

    # An epoch's training score is that of a sample of 100 nodes.
    train = edgewise(f"report {run['run']} --part train")["score"]
    assert abs(run["epochs"][run["best_epoch"] - 1]["train"] - train) < 0.12

    profile = edgewise("data profile classes")
    assert profile["components"] == nx.number_connected_components(graph)
    close(profile["edge_homophily"], np.mean([group_of[a] == group_of[b] for a, b in graph.edges]))
    nx.set_node_attributes(graph, group_of, "group")
    close(profile["adjusted_homophily"], nx.attribute_assortativity_coefficient(graph, "group"))
    age = next(each for each in profile["columns"] if each["column"] == "age")
    close([age["missing"], age["median"]], [nodes.age.isna().mean(), nodes.age.median()])
    return run["run"]


class Page(html.parser.HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(Path(file).read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def check_page(run):
    edgewise(f"report {run} --out report.html")
    page = Page("report.html")
    assert page.tags.count("script") == 1
    assert not page.attributes & {"src", "href"}
    assert page.tags.count("svg") >= 6
    assert "Why these answers?" in page.text
    return page


def check_baselines(run):
    assert [each["run"] for each in edgewise(f"report {run}")["baselines"]] == [None] * 3
    first = edgewise(f"report {run} --baselines")
    _, mlp, propagation = first["baselines"]
    assert mlp["test"] < first["score"] and "The graph helps" in first["verdict"]
    close(propagation["test"], edgewise(f"runs show {propagation['run']}")["test"])
    assert edgewise(f"report {run} --baselines")["baselines"] == first["baselines"]


def check_two_classes(nodes, edges, group):
    write("two", nodes=nodes.assign(label=np.where(group == 0, "yes", "no")), edges=edges)
    run, report, test = trained(f"--dataset two {QUICK} --metric macro_f1")
    curves = report["curves"]
    cases = test.label == curves["class"], test[f"p({curves['class']})"]
    assert ((cases[1] > curves["threshold"]) == (test.prediction == curves["class"])).all()
    roc = np.stack(metrics.roc_curve(*cases, drop_intermediate=False)[:2], axis=1)
    assert all(np.abs(roc - point).sum(axis=1).min() < 1e-9 for point in curves["roc"])
    assert len(curves["roc"]) > 50
    bins = pd.DataFrame(report["calibration"]["bins"])
    close(bins[["frequency", "confidence"]].T, calibration_curve(*cases, n_bins=10))


def check_several_labels(nodes, edges, group):
    truth = pd.DataFrame({"a": group == 0, "b": group < 2}).astype(int)
    write("several", nodes=nodes.join(truth), edges=edges)
    _, report, test = trained(f"--dataset several --label a,b {QUICK}")
    predicted = [[name in own.split("|") for name in "ab"] for own in test.prediction]
    truth = truth.loc[test.index]
    close(report["confusion"], metrics.multilabel_confusion_matrix(truth, predicted))
    check_per_class(report, truth, predicted)


def check_regression(nodes, edges, group):
    nodes = nodes.assign(born=pd.date_range("1969-12-01", periods=len(nodes)))
    write("amounts", nodes=nodes.assign(price=1000 * group + 100 * nodes["size"]), edges=edges)
    run, report, test = trained(f"--dataset amounts --label price {QUICK}", "")
    close(report["per_target"][0]["r2"], metrics.r2_score(test.label, test.prediction))
    assert report["mistakes"][0]["id"] == test.node[(test.label - test.prediction).abs().idxmax()]
    by_age = edgewise(f"report {run['run']} --by age")["by_column"]["age"]
    assert by_age[-1]["count"] == nodes.age[test.index].isna().sum()
    columns = edgewise(f"explain {run['run']} --node n1")["columns"]
    assert {each["column"]: each["value"] for each in columns}["born"] == "1969-12-02"
    check_page(run["run"])


def check_pairs_and_graphs(nodes, edges, group):
    write("links", nodes=nodes, edges=edges)
    run, report, _ = trained(f"--dataset links --task link-prediction {QUICK}", None)
    assert sum(each["count"] for each in report["by_degree"]) == report["count"]
    assert "no labels" in refusal(f"predict {run['run']} --out p.csv --with-labels")
    check_page(run["run"])

    kind = CLASSES[group[edges.source.str[1:].astype(int)]]
    write("kinds", nodes=nodes, edges=edges.assign(kind_of_tie=kind))
    run, report, test = trained(f"--dataset kinds --label kind_of_tie {QUICK}")
    check_per_class(report, test.label, test.prediction, report["classes"])
    test[["source", "target"]].head(5).to_csv("pairs.csv", index=False)
    edgewise(f"predict {run['run']} --pairs pairs.csv --out p.csv --with-labels")
    assert list(pd.read_csv("p.csv").label) == list(test.label.head(5))

    write("molecules", **molecules())
    run, report, test = trained("--dataset molecules --hidden 16 --epochs 10")
    check_per_class(report, test.label, test.prediction, report["classes"])
    check_page(run["run"])


def check_refusals(run):
    assert "no class or target 'x'" in refusal(f"report {run} --class x")
    assert "'colour' is no column" in refusal(f"report {run} --by colour")
    source = Path("classes/nodes.csv").read_text()
    refusal(f"report {run} --out classes/nodes.csv")
    assert Path("classes/nodes.csv").read_text() == source
    Path("classes/nodes.csv").write_text(source.replace("Graz", "Linz", 1))
    edgewise("data import classes")
    assert "has changed" in refusal(f"report {run}")
    assert not list(Path("workspace").glob(".partial*"))


os.chdir(sys.argv[1])
tables = communities()
first_run = check_classes(*tables)
assert CLASSES[0] in check_page(first_run).text
check_baselines(first_run)
for check in (check_two_classes, check_several_labels, check_regression, check_pairs_and_graphs):
    check(*tables)
check_refusals(first_run)
