"""Reads and writes GraphML, GEXF and GML, and compares the results with NetworkX's."""

import gzip
import os
import random
import re
import sys
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pyarrow.parquet as pq
from support import edgewise, refusal

WRITERS = {"graphml": nx.write_graphml, "gexf": nx.write_gexf, "gml": nx.write_gml}
READERS = {"graphml": nx.read_graphml, "gexf": nx.read_gexf}


def imported(words):
    """The summary, the arrays, and the weight of each edge by its nodes' IDs."""
    info = edgewise(f"data import {words}")
    edgewise(f"data export {info['name']} g.npz")
    read = dict(np.load("g.npz"))
    ids = read.setdefault("node_names", np.arange(info["nodes"]).astype(str))
    ends = map(tuple, ids[read["edge_index"].T])
    return info, read, dict(zip(ends, read.get("edge_weight", np.ones(info["edges"])), strict=True))


def weights_of(graph, key="weight"):
    edges = graph.to_directed().edges(data=key, default=1)
    return {(str(one), str(other)): np.float32(weight) for one, other, weight in edges}


def random_graph(seed):
    draw = random.Random(seed)
    graph = nx.gnm_random_graph(60, 200, seed=seed, directed=seed % 2 == 0)
    graph = nx.relabel_nodes(graph, {at: f'<n&"é {draw.random():.5f}>' for at in graph})
    for _, own in graph.nodes(data=True):
        own |= {"kind": draw.choice("abc"), "age": draw.random(), "town": draw.choice(["ö", "x<y"])}
        if draw.random() < 0.8:
            own["visits"] = draw.randrange(99)
    for *_, own in graph.edges(data=True):
        own |= {"weight": draw.random() + 0.5, "length": draw.random()}
    return graph


def check_reading():
    for seed in range(2):
        graph = random_graph(seed)
        found = set()
        for ending, write in WRITERS.items():
            write(graph, f"r{seed}.{ending}")
            info, read, weights = imported(f"r{seed}.{ending} --label kind --name {ending}{seed}")
            assert weights == weights_of(graph) and "edge_direction" not in read, ending
            own = pd.DataFrame([graph.nodes[name] for name in read["node_names"]])
            assert list(read["class_names"][read["y"]]) == list(own["kind"])
            assert list(read["feature_names"]) == ["age", "town=x<y", "town=ö", "visits"]
            expected = [own["age"], own["town"] == "x<y", own["town"] == "ö", own["visits"]]
            np.testing.assert_equal(read["x"].T, np.array(expected, dtype="float32"))
            found.add(info["checksum"])
        assert len(found) == 1


def check_writing():
    for seed in range(2):
        graph = random_graph(seed)
        run = edgewise(f"train --dataset gml{seed} --model gcn --epochs 3")["run"]
        edgewise(f"predict {run} --out p.parquet")
        predicted = pq.read_table("p.parquet").to_pandas().set_index("node")
        for ending, read in READERS.items():
            edgewise(f"data export gml{seed} w.{ending} --predictions {run}")
            again = read(f"w.{ending}")
            assert again.is_directed() == graph.is_directed() and not again.is_multigraph()
            assert weights_of(again) == weights_of(graph)
            assert weights_of(again, "length") == weights_of(graph, "length")
            for name, own in graph.nodes(data=True):
                back = again.nodes[name]
                assert (back["class"], back["town"]) == (own["kind"], own["town"])
                assert back.get("visits") == own.get("visits")
                assert back["prediction"] == predicted["prediction"][name]
                assert np.float32(back["confidence"]) == predicted["confidence"][name]
            edgewise(f"data export gml{seed} back{seed}.{ending}")
            summary = edgewise(f"data import back{seed}.{ending}")
            assert summary["checksum"] == edgewise(f"data info gml{seed}")["checksum"], ending
    assert "cannot hold predictions" in refusal(f"data export gml1 w.npz --predictions {run}")

    run = edgewise("train --dataset r0.gml --label length --model sage --epochs 2")
    edgewise(f"data export {run['config']['dataset']} e.graphml --predictions {run['run']}")
    edgewise(f"predict {run['run']} --out p.parquet")
    edges = nx.read_graphml("e.graphml").edges
    for row in pq.read_table("p.parquet").to_pandas().itertuples():
        assert np.float32(edges[row.source, row.target]["prediction"]) == row.prediction


def check_public_files(data):
    def read_gephis(file):
        # NetworkX knows no GEXF 1.3, which differs from 1.2 in nothing that this file has.
        Path("old.gexf").write_text(re.sub(r"net/1\.3", "net/1.2draft", file.read_text()))
        return nx.read_gexf("old.gexf")

    Path("miserables.gexf").write_bytes((data / "formats/gexf/Les Miserables.gexf").read_bytes())
    for file, read, label in [
        (data / "formats/gml/karate.gml", lambda file: nx.read_gml(file, label="id"), None),
        (data / "formats/gml/football.gml", nx.read_gml, "value"),
        (data / "formats/gml/polbooks.gml", nx.read_gml, "value"),
        (data / "formats/graphml/football.graphml", nx.read_graphml, "partition"),
        (data / "air-routes/air-routes-small-latest.graphml", nx.read_graphml, None),
        (data / "primary-school/sp_data_school_day_1_g.gexf.gz", nx.read_gexf, "classname"),
        (Path("miserables.gexf"), read_gephis, None),
    ]:
        graph = nx.relabel_nodes(read(file), str)
        flags = f"--label {label}" if label not in (None, "value") else ""
        info, arrays, weights = imported(f"{file} {flags}")
        assert sorted(arrays["node_names"]) == sorted(graph), file
        assert weights == weights_of(graph) and info["stored_edges"] == len(graph.edges), file
        assert (info["classes"] > 0) == (label is not None), file
        if label:
            names = arrays.get("class_names", np.arange(info["classes"]).astype(str))
            expected = [str(graph.nodes[name][label]) for name in arrays["node_names"]]
            assert list(names[arrays["y"]]) == expected, file
    for name, counts in {
        "graphml/test.graphml": (6, 7),
        "graphml/yed_created_edges.graphml": (5, 3),
        "graphml/cdata.graphml": (2, 1),
        "gexf/data.gexf": (1, 1),
        "gexf/dynamicedgeweight.gexf": (2, 1),
    }.items():
        info = edgewise(f"data import {data}/formats/{name}")
        assert (info["nodes"], info["stored_edges"]) == counts, name

    info, arrays, _ = imported(
        f"{data}/air-routes --where type=airport --label country --display-name code"
    )
    with gzip.open(data / "air-routes/air-routes-latest-edges.csv.gz") as stream:
        edges = pd.read_csv(stream)
    routes = edges[edges["~label"] == "route"]
    assert (info["nodes"], info["stored_edges"], info["classes"]) == (3504, len(routes), 232)
    assert any(f"with their nodes: {len(edges) - len(routes):,}" in note for note in info["notes"])


os.chdir(sys.argv[1])
if len(sys.argv) > 2:
    check_public_files(Path(sys.argv[2]))
    sys.exit()
check_reading()
check_writing()
