"""Trains users' models, starting with the manual's, and compares them with plain PyTorch."""

import os
import re
import shutil
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import torch
import torch.nn.functional as F
from support import MANUAL, assert_close, assert_raises, how_to_commands, refusal
from support import edgewise as command
from torch_geometric.data import Batch, Data
from torch_geometric.nn import GCNConv, GINEConv, GraphSAGE, RGCNConv, global_add_pool

import edgewise
from edgewise.nn import SAGEConv

os.chdir(sys.argv[1])
os.environ["EDGEWISE_WORKSPACE"] = str(Path("workspace").absolute())
os.environ["EDGEWISE_PYTHON"] = sys.executable
NODES = 120
SCALE = torch.tensor(0.5)
RAW = {"encoding": "none", "progress": False}


def halved(x):
    return x * SCALE


class Block(torch.nn.Module):
    def __init__(self, hidden):
        super().__init__()
        self.conv, self.norm = SAGEConv(-1, hidden), torch.nn.BatchNorm1d(hidden)

    def forward(self, x, edge_index):
        return self.norm(self.conv(x, edge_index)).relu_()


class Net(torch.nn.Module):
    """It has buffers, shared weights, and a lazy, a cached and a frozen layer."""

    def __init__(self, in_channels, out_channels, hidden_channels=8, dropout=0.0, gain=1.0):
        super().__init__()
        self.block, self.last = (
            Block(hidden_channels),
            GCNConv(hidden_channels, out_channels, cached=True),
        )
        self.frozen = torch.nn.Linear(in_channels, in_channels).requires_grad_(False)
        self.again, self.dropout, self.gain = self.block, dropout, gain

    def forward(self, x, edge_index, edge_weight):
        x = self.block(self.frozen(halved(x.mul_(2))), edge_index)
        return self.gain * self.last(
            F.dropout(x, self.dropout, self.training), edge_index, edge_weight
        )


def make_graph():
    torch.manual_seed(0)
    order = torch.arange(NODES)
    return Data(
        x=torch.randn(NODES, 6),
        edge_index=torch.randint(NODES, (2, 500)).unique(dim=1),
        y=torch.randint(3, (NODES,)),
        train_mask=order % 2 == 1,
        val_mask=order % 4 == 0,
        test_mask=order % 4 == 2,
    )


def probabilities(run):
    return torch.tensor(run.predict(probabilities=True).filter(like="p(").to_numpy())


def check_manual():
    shutil.copytree(MANUAL.parents[2] / "examples/papers", "papers")
    source = re.search(r"```python\n(.*?)```", (MANUAL.parent / "own-models.md").read_text(), re.S)[
        1
    ]
    Path("marks.py").write_text("open('ran', 'w').close()\n")
    Path("my_model.py").write_text("import marks\n" + source)
    lines = [
        each.replace("--budget 2m", "--trials 2 --seeds 1 --epochs 20")
        for each in how_to_commands("own-models.md")
    ]
    run, predicted, _, grid, search = map(command, lines)
    assert run["test"] > 0.8 and predicted["rows"] == 1200 and len(run["hardware"]["ranks"]) == 2
    assert [each["state"] for each in grid] == ["finished"] * 2
    assert {"arg.alpha", "hidden", "lr"} <= set(search["search"]["trials"][1]["config"])
    assert not {"heads", "residual", "model"} & set(search["search"]["importance"])

    # Looking at the runs runs no code, and they no longer need the user's files.
    for name in ("ran", "marks.py", "my_model.py"):
        Path(name).unlink()
    compared = command(f"runs compare {grid[0]['run']} {grid[1]['run']}")
    assert [group["label"] for group in compared["groups"]] == ["arg.alpha=0.1", "arg.alpha=0.3"]
    assert compared["groups"][0]["valid"] != compared["groups"][1]["valid"]
    shown = command(f"runs show {grid[1]['run']}")
    assert len(command("runs list --filter arg.alpha=0.3")) == 1
    command("runs export 1 --weights model.pt --module model.py")
    assert not Path("ran").exists()
    repeated = command(
        shown["command"].removeprefix("edgewise ").replace("'", "").split(" --workspace")[0]
    )
    assert Path("ran").exists() and [each["loss"] for each in repeated["epochs"]] == [
        each["loss"] for each in shown["epochs"]
    ]
    shutil.copy(search["search"]["settings_file"], "best.toml")
    assert command("train best.toml")["config"]["arg"] == search["config"]["arg"]


def check_against_pytorch():
    """Three steps of the engine's loop, on two ranks, are three steps of torch.optim."""
    data = make_graph()
    settings = {
        "optimizer": "sgd",
        "lr": 0.1,
        "weight_decay": 0.01,
        "label_smoothing": 0,
        "gain": 2.0,
    }
    run = edgewise.train(data, model=Net, epochs=3, eval_every=0, ranks=2, **settings, **RAW)
    trained = run.to_pyg()
    torch.manual_seed(0)
    model = Net(6, 3, gain=2.0)
    with torch.no_grad():
        model.block.conv(data.x, data.edge_index)
    optimizer = torch.optim.SGD(model.parameters(), 0.1, 0.9, weight_decay=0.01)
    losses = []
    for _ in range(3):
        optimizer.zero_grad()
        loss = F.cross_entropy(
            model(data.x.clone(), data.edge_index, None)[data.train_mask], data.y[data.train_mask]
        )
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    assert np.allclose(run.history["loss"], losses, atol=1e-5), (run.history, losses)
    for key, value in model.state_dict().items():
        assert_close(trained.model.state_dict()[key], value, key)
    assert run.config["hidden"] == 8 and run.name.startswith("net-")
    assert_close(
        probabilities(run),
        model.eval()(data.x.clone(), data.edge_index, None).softmax(1),
        "predict",
    )


def check_samplers():
    data = make_graph()
    data.edge_weight = torch.rand(data.num_edges) + 0.5
    sampled = {
        "model": Net,
        "neighbors": [3, 3],
        "batch_size": 16,
        "dropout": 0.5,
        "epochs": 3,
        **RAW,
    }
    whole = edgewise.train(data, **sampled)
    resumed = edgewise.train(data, stop_after=5, **sampled).resume(progress=False)
    assert resumed.history["loss"].equals(whole.history["loss"])
    assert_close(
        probabilities(whole),
        whole.to_pyg()(data.x.clone(), data.edge_index, data.edge_weight).softmax(1),
        "weights",
    )

    # With every neighbour, or one cluster, a batch of all training nodes is the full graph.
    plain = {"model": GraphSAGE, "num_layers": 2, "hidden": 8, "epochs": 2, "eval_every": 1, **RAW}
    expected = edgewise.train(data, **plain).history
    for keywords in (
        {"neighbors": [-1, -1], "batch_size": 60, "ranks": 2, "partitioner": "metis"},
        {"sampler": "cluster", "clusters": 2, "clusters_per_batch": 2},
    ):
        history = edgewise.train(data, **plain, **keywords).history
        assert np.allclose(
            history[["loss", "valid_loss"]], expected[["loss", "valid_loss"]], atol=1e-5
        ), keywords


class Molecular(torch.nn.Module):
    def __init__(self, in_channels, out_channels, edge_dim, **settings):
        super().__init__()
        self.conv = GINEConv(torch.nn.Linear(in_channels, settings["hidden"]), edge_dim=edge_dim)
        self.head, self.pools = torch.nn.Linear(settings["hidden"], out_channels), settings["pools"]

    def forward(self, x, edge_index, edge_attr, batch):
        x = self.head(self.conv(x, edge_index, edge_attr).relu())
        return global_add_pool(x, batch).squeeze(1) if self.pools == "itself" else x


class Relational(torch.nn.Module):
    def __init__(self, in_channels, out_channels, num_relations):
        super().__init__()
        self.conv = RGCNConv(in_channels, out_channels, num_relations)

    def forward(self, x, edge_index, edge_type):
        return self.conv(x, edge_index, edge_type)


def check_tasks():
    sizes = (torch.arange(60) % 7 + 1).tolist()
    graphs = [
        Data(
            x=torch.randn(n, 2),
            edge_index=torch.randint(n, (2, n - 1)),
            edge_attr=torch.randn(n - 1, 3),
            y=torch.tensor([n + 0.5]),
        )
        for n in sizes
    ]
    runs = [
        edgewise.train(graphs, model=Molecular, hidden=5, pools=who, epochs=3, progress=False)
        for who in ("itself", "edgewise")
    ]
    assert np.allclose(runs[0].history["loss"], runs[1].history["loss"], atol=1e-6)
    batch = Batch.from_data_list(graphs)
    out = runs[0].to_pyg()(batch.x, batch.edge_index, batch.batch, batch.edge_attr)
    assert_close(out.flatten(), torch.tensor(runs[0].predict()["prediction"]), "graphs")

    command("data generate mag --scale 0.0005 --name typed")
    run = edgewise.train("typed", model=Relational, epochs=1, progress=False)
    command("data export typed typed.npz")
    arrays = np.load("typed.npz")
    out = run.to_pyg()(*(torch.from_numpy(arrays[key]) for key in ("x", "edge_index", "edge_type")))
    assert_close(probabilities(run), out[: len(run.predict())].softmax(1), "types")

    run = edgewise.train(
        "papers", task="link-prediction", model=GraphSAGE, num_layers=1, epochs=20, progress=False
    )
    assert run.test > 0.7, run
    command(f"runs export {run.name} --graph links.npz")
    arrays = np.load("links.npz")
    out = run.to_pyg()(torch.from_numpy(arrays["x"]), torch.from_numpy(arrays["edge_index"]))
    assert_close(torch.tensor(run.embeddings().drop(columns="node").to_numpy()), out, "links")


def check_time():
    """Each target sees its own past, whatever the model's depth."""
    data = make_graph()
    nodes = pd.DataFrame(
        {"id": range(NODES), "label": data.y, "day": pd.date_range("2024-01-01", periods=NODES)}
    )
    nodes[list("abcdef")] = data.x.numpy()
    edges = pd.DataFrame(data.edge_index.T.numpy(), columns=["source", "target"])
    dataset = edgewise.Dataset.from_pandas(nodes, edges, split_by="day", directed=True)
    run = edgewise.train(dataset, model=GraphSAGE, neighbors=[-1, -1], epochs=1, **RAW)
    model, found = run.to_pyg(), probabilities(run)
    for node in range(0, NODES, 7):
        past = data.edge_index[:, data.edge_index.amax(0) <= node]
        assert_close(found[node], model(data.x, past)[node].softmax(0), f"node {node}")


def check_errors():
    Path("bad.py").write_text(
        "import torch\n"
        "class Net(torch.nn.Linear):\n"
        "    def __init__(self, a, b, wide=False):\n"
        "        super().__init__(a, b + wide)\n"
        "        self.wide = wide\n"
        "    def forward(self, x, edge_index):\n"
        "        return super().forward(x) if self.wide else x.no_such_method()\n"
    )
    Path("broken.py").write_text("import torch\nimport no_such_module\n")
    train = "train --dataset papers --model"
    for flags, expected in {
        "nowhere.py:Net": "no file nowhere.py",
        "bad.py:Nte": "It defines: Net.",
        "bad.py:Net --arg width=1": "no keyword 'width'. It has: wide.",
        "bad.py:Net --hidden 9": "--hidden would have no effect on Net",
        "bad.py:Net --wide 1": "--arg NAME=VALUE",
        "gcn --arg wide=1": "no model of your own",
        "broken.py:Net": 'broken.py", line 2, in <module>\n    import no_such_module\n',
    }.items():
        assert expected in (said := refusal(f"{train} {flags}")), said
    traceback = r'most recent call last\):\n  File ".*bad.py", line 7, in forward\n'
    error = assert_raises(
        edgewise.Error, "no_such_method", edgewise.train, "papers", model="bad.py", progress=False
    )
    assert re.search(traceback, str(error)), error
    assert_raises(
        edgewise.Error,
        "which is out_channels",
        edgewise.train,
        "papers",
        model="bad.py",
        wide=True,
        progress=False,
    )
    assert_raises(edgewise.InputError, "not an instance", edgewise.train, "papers", model=Net(1, 1))
    assert_raises(
        edgewise.InputError,
        "stored with the run",
        edgewise.train,
        "papers",
        model=Net,
        gain=torch.relu,
    )


def check_class_without_source():
    typed = {"__name__": "__main__", "torch": torch}
    exec(
        "class Typed(torch.nn.Linear):\n"
        "    def __init__(self, a, b): super().__init__(a, b)\n"
        "    def forward(self, x, edge_index): return super().forward(x)\n",
        typed,
    )
    assert len(edgewise.train(make_graph(), model=typed["Typed"], epochs=2, **RAW).history) == 2


if sys.argv[2] == "commands":
    check_manual()
    check_errors()
else:
    shutil.copytree(MANUAL.parents[2] / "examples/papers", "papers")
    command("data import papers --label topic")
    check_against_pytorch()
    check_samplers()
    check_tasks()
    check_time()
    check_class_without_source()
