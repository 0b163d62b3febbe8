"""Uses the package as a notebook would, starting with the manual's examples."""

import contextlib
import gc
import io
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import torch
from support import MANUAL, PROGRAMS, assert_close, assert_raises, refusal, run_manual_example
from torch_geometric.data import Batch, Data, HeteroData
from torch_geometric.datasets import KarateClub

import edgewise

os.chdir(sys.argv[1])
os.environ["EDGEWISE_WORKSPACE"] = str(Path("workspace").absolute())
shutil.copytree(MANUAL.parents[2] / "examples/papers", "papers")
QUICK = {"model": "sage", "epochs": 20, "progress": False}


def exported(data):
    run = edgewise.train(data, **QUICK | {"epochs": 1})
    edgewise.command("data", "export", run.json["dataset"], "exported.npz")
    return run, dict(np.load("exported.npz"))


def check_manual():
    with (
        contextlib.redirect_stderr(io.StringIO()) as messages,
        contextlib.redirect_stdout(io.StringIO()),
    ):
        example = run_manual_example("from_pandas", "python.md")
        run_manual_example(
            "edgewise.search", "python.md", example, {'budget="5m"': "trials=3, seeds=2, epochs=30"}
        )
    assert "1,200 nodes" in messages.getvalue()
    run, nodes, best = example["run"], example["nodes"], example["best"]
    assert run.test > 0.8 and run.history["epoch"].tolist() == list(range(1, 101))
    assert run.history["valid"].max() == run.valid == run.scores.loc["accuracy", "valid"]
    joined = nodes.merge(
        run.predict(probabilities=True), left_on=nodes.columns[0], right_on="node"
    ).dropna(subset="topic")
    assert (
        len(joined) == nodes["topic"].notna().sum()
        and (joined["topic"] == joined["prediction"]).mean() > 0.85
    )

    assert (
        len(best.trials) == 3
        and best.trials["lr"].between(1e-3, 1e-1).all()
        and "lr" in best.importance
    )
    assert len(best.runs) == 2 and len(example["groups"]) == 2
    assert len(best.resume(trials=4, progress=False).trials) == 4
    assert run.name in edgewise.runs(workspace="ws")["run"].tolist()
    assert edgewise.load_run(run.name, "ws").test == run.test
    # The same frames are the same dataset, and the files give the same result.
    again = edgewise.Dataset.from_pandas(nodes, example["edges"], label="topic")
    assert again.info("ws")["name"] == run.json["dataset"]
    from_files = edgewise.train("papers", label="topic", model="gat", epochs=100, progress=False)
    assert from_files.history["loss"].equals(run.history["loss"])


def check_frames():
    count = 60
    ids = [f"{number:03}" for number in range(count - 2)] + ["=A1", 'say "a,b"']
    random = np.random.default_rng(0)
    nodes = pd.DataFrame(
        {
            "is_fraud": np.arange(count) % 3 == 0,
            "age": np.where(np.arange(count) == 5, np.nan, random.normal(size=count)),
            "zip": [f"{number % 4:05}" for number in range(count)],
            "shop": pd.Categorical(random.integers(2, size=count)),
            "since": pd.date_range("2024-01-01", periods=count),
            "vector": list(random.normal(size=(count, 3)).astype(np.float32)),
        },
        index=ids,
    )
    edges = pd.DataFrame({"source": random.choice(ids, 200), "target": random.choice(ids, 200)})
    data = edgewise.Dataset.from_pandas(nodes, edges, label="is_fraud")
    ages = nodes["age"].to_numpy(copy=True)
    nodes["age"] = 0
    run, arrays = exported(data)
    columns = dict(zip(arrays["feature_names"], arrays["x"].T, strict=True))
    assert arrays["node_names"].tolist() == ids and len(columns) == 1 + 4 + 2 + 1 + 3, (
        columns.keys()
    )
    assert np.allclose(columns["age"], ages, equal_nan=True)
    assert np.array_equal(arrays["x"][:, -3:], np.stack(nodes["vector"]))
    answers = run.predict()
    assert answers["node"].tolist() == ids and answers["prediction"].dtype == bool

    newer = edgewise.Dataset.from_pandas(
        nodes.assign(age=ages).drop(columns="is_fraud")[::-1], edges
    )
    assert np.allclose(
        run.predict(newer).set_index("node").loc[ids, "confidence"],
        answers["confidence"],
        atol=1e-5,
    )
    # The run no longer needs the frames' copy.
    folder = Path(data._source)
    name = run.name
    del data, run
    gc.collect()
    assert (
        not folder.exists()
        and len(edgewise.load_run(name).resume(epochs=3, progress=False).history) == 3
    )

    filtered = pd.DataFrame({"label": np.arange(40) % 2, "size": random.normal(size=40)})[10:]
    run = edgewise.train(
        edgewise.Dataset.from_pandas(
            filtered, pd.DataFrame({"a": range(10, 39), "b": range(11, 40)}), folds=2
        ),
        **QUICK,
    )
    assert (
        run.predict()["node"].tolist() == list(range(10, 40)) and run.history["run"].nunique() == 2
    )
    assert len(run.resume(epochs=21, progress=False).history) == 42


def check_networkx():
    graph = nx.relabel_nodes(nx.karate_club_graph(), lambda node: ("member", node))
    run = edgewise.train(
        edgewise.Dataset.from_networkx(graph, label="club"), **QUICK | {"epochs": 100}
    )
    answers = run.predict()
    assert answers["node"].tolist() == list(graph)
    assert (answers["prediction"] == [club for _, club in graph.nodes(data="club")]).mean() > 0.8
    info = edgewise.command("data", "info", run.json["dataset"])
    assert info["edges"] == 2 * graph.number_of_edges() and info["edge_weights"]

    links = edgewise.train(nx.les_miserables_graph(), epochs=2, model="gcn", progress=False)
    assert links.json["task"] == "link-prediction" and len(links.predict(top_k=2)) == 2 * 77
    pairs = pd.DataFrame({"source": ["Valjean"], "target": ["Napoleon"]})
    assert (
        links.predict(pairs=pairs)[["source", "target"]].equals(pairs)
        and len(links.embeddings()) == 77
    )


def check_pyg():
    data = KarateClub()[0]
    run = edgewise.train(
        edgewise.Dataset.from_pyg(
            data, split={"train": range(20), "valid": range(20, 27), "test": range(27, 34)}
        ),
        **QUICK,
    )
    answers = run.predict(probabilities=True)
    state = torch.get_rng_state()
    logits = run.to_pyg()(data.x, data.edge_index)
    assert torch.equal(state, torch.get_rng_state())
    assert_close(logits.softmax(1), torch.tensor(answers.filter(like="p(").to_numpy()), "to_pyg")
    assert abs(run.test - (logits.argmax(1) == data.y)[27:].double().mean()) < 1e-6

    graphs = [
        Data(
            x=torch.randn(size, 2),
            edge_index=torch.randint(size, (2, size - 1)),
            y=torch.tensor([size % 2]),
            edge_attr=torch.randn(size - 1, 2),
        )
        for size in (torch.arange(40) % 7 + 1).tolist()
    ]
    run = edgewise.train(graphs, epochs=3, progress=False)
    batch = Batch.from_data_list(graphs)
    logits = run.to_pyg()(batch.x, batch.edge_index, batch.batch, batch.edge_attr)
    assert_close(
        logits.softmax(1),
        torch.tensor(run.predict(probabilities=True).filter(like="p(").to_numpy()),
        "graphs",
    )
    assert (
        len(
            run.predict(
                [
                    Data(x=each.x, edge_index=each.edge_index, edge_attr=each.edge_attr)
                    for each in graphs[:5]
                ]
            )
        )
        == 5
    )

    typed = HeteroData()
    typed["author"].num_nodes, typed["paper"].x = 9, torch.randn(50, 4)
    typed["paper"].y = torch.randint(3, (50,))
    typed["paper"].train_mask, typed["paper"].val_mask = (
        torch.arange(50) < 30,
        torch.arange(50) >= 40,
    )
    typed["author", "to", "paper"].edge_index = torch.stack(
        [torch.arange(50) % 9, torch.arange(50)]
    )
    typed["paper", "to", "author"].edge_index = typed["author", "to", "paper"].edge_index.flip(0)
    run, arrays = exported(edgewise.Dataset.from_pyg(typed))
    plain = typed.to_homogeneous()
    assert np.array_equal(arrays["edge_index"], plain.edge_index) and np.array_equal(
        arrays["edge_type"], plain.edge_type
    )
    assert np.array_equal(arrays["y"][9:], typed["paper"].y) and arrays["train_mask"].nonzero()[
        0
    ].tolist() == list(range(9, 39))
    assert np.array_equal(arrays["x"][9:], typed["paper"].x) and len(run.predict()) == 50


def check_errors():
    message = (
        refusal("train --dataset papers --label topic --lr -1").removeprefix("edgewise: ").strip()
    )
    assert_raises(edgewise.InputError, message, edgewise.train, "papers", label="topic", lr=-1)
    assert_raises(ValueError, "--epochz", edgewise.train, "papers", label="topic", epochz=1)
    assert_raises(edgewise.Error, "Lower --lr", edgewise.train, KarateClub()[0], lr=1e30, **QUICK)
    frames = pd.DataFrame({"id": [1, 2]}), pd.DataFrame({"source": [1], "target": [2]})
    assert_raises(
        edgewise.InputError, "colour", edgewise.Dataset.from_pandas, *frames, label="colour"
    )
    assert_raises(TypeError, "lable", edgewise.Dataset.from_pandas, *frames, lable="id")
    assert_raises(TypeError, "list of Data", edgewise.Dataset.from_pyg, 3)
    written = subprocess.check_output([PROGRAMS / "edgewise", "reference", "--python"], text=True)
    assert written == Path(edgewise.__file__).with_name("_settings.py").read_text()


def check_stopping(number):
    script = "import edgewise; edgewise.train('papers', label='topic', model='gcn', epochs=10**6)"
    with subprocess.Popen(
        [sys.executable, "-c", script], stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as python:
        name = next(line for line in python.stderr if " epoch " in line and "loss" in line).split()[
            0
        ]
        # A terminal sends Ctrl+C to the whole group.
        os.killpg(python.pid, number)
        said = python.stderr.read()
    assert number != signal.SIGINT or (
        said.endswith("KeyboardInterrupt\n") and f"resume {name}" in said
    ), said
    while (run := edgewise.load_run(name)).state == "running":
        time.sleep(0.1)
    epochs = len(run.history)
    assert (
        run.state == "cancelled"
        and len(run.resume(epochs=epochs + 2, progress=False).history) == epochs + 2
    )


torch.manual_seed(0)
check_manual()
check_frames()
check_networkx()
check_pyg()
check_errors()
check_stopping(signal.SIGINT)
check_stopping(signal.SIGKILL)
