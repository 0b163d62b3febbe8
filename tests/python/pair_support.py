"""What links.py and edge_labels.py share."""

import csv
from pathlib import Path

import torch
from support import arrays_of, assert_close, called, edgewise, exported, take_sgd_step

STEPS, RATE = 2, 0.05


def write(file, rows, separator=","):
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path(file).write_text("".join(separator.join(map(str, row)) + "\n" for row in rows))


def table(command):
    edgewise(f"{command} --out p.csv")
    with Path("p.csv").open() as file:
        return list(csv.DictReader(file))


class TrainingGraph:
    """The graph that a run trained on, and its pairs."""

    def __init__(self, run):
        self.arrays = arrays_of(f"runs export {run} --graph")
        self.edges = self.arrays["edge_index"]
        self.types = self.arrays.get("edge_type", torch.zeros_like(self.edges[0]))
        self.pairs = self.arrays["edge_label_index"]
        self.pair_types = self.arrays["edge_label_type"]
        self.labels = self.arrays["edge_label"]

    def part(self, name):
        return self.arrays[f"edge_label_{name}_mask"]

    def triples(self, mask):
        return list(zip(*self.pairs[:, mask].tolist(), self.pair_types[mask].tolist(), strict=True))

    def embeddings(self, model, kept=...):
        """`kept` chooses the edges that pass messages."""
        return called(model, self.arrays, kept)

    def decode(self, model, z, chosen=...):
        if "edge_label_attr" not in self.arrays:
            return model.decode(z, self.pairs[:, chosen])
        features = self.arrays["edge_label_attr"][chosen].to(z.dtype)
        return model.decode(z, self.pairs[:, chosen], edge_label_attr=features)

    def apart_from(self, mask):
        """Which edges do not join the nodes of these pairs."""
        joined = {frozenset(pair) for pair in self.pairs[:, mask].T.tolist()}
        return torch.tensor([frozenset(edge) not in joined for edge in self.edges.T.tolist()])


def check_steps(flags, loss_at):
    """From the same first weights, PyG in float64 must take the same steps.

    `loss_at(model, graph, step)` is the loss of one batch with all training pairs.
    """
    flags += " --hidden 8 --batch-size 100000 --eval-every 0 --optimizer sgd --momentum 0"
    flags += " --dropout 0 --input-dropout 0 --embedding-dropout 0 --weight-decay 0"
    print(flags, flush=True)
    run, model = exported(f"{flags} --epochs {STEPS} --lr {RATE}")
    ours = [epoch["loss"] for epoch in edgewise(f"runs show {run}")["epochs"]]
    graph = TrainingGraph(run)
    torch.set_default_dtype(torch.float64)
    _, exact = exported(f"{flags} --epochs 1 --lr 0")
    first = {name: value.clone() for name, value in exact.state_dict().items()}
    for step in range(STEPS):
        exact.zero_grad()
        loss = loss_at(exact, graph, step)
        assert abs(loss.item() - ours[step]) < 1e-4 * max(1, ours[step]), (loss, ours)
        loss.backward()
        take_sgd_step(exact, RATE)
    torch.set_default_dtype(torch.float32)
    for name, value in model.state_dict().items():
        moved = (exact.state_dict()[name] - first[name]) / RATE
        assert_close((value - first[name]) / RATE, moved, f"{run}'s {name}", 2e-4)


def check_ranks_and_resume(flags, others):
    def history(result):
        return torch.tensor([[e["loss"], e["valid"], e["test"]] for e in result["epochs"]])

    flags += " --epochs 2 --hidden 8 --optimizer sgd --lr 0.01 --embedding-dropout 0.2"
    expected = history(edgewise(f"train {flags}"))
    for more in others:
        assert_close(history(edgewise(f"train {flags} {more}")), expected, more, 1e-3)
    stopped = edgewise(f"train {flags} --stop-after 3")["run"]
    assert history(edgewise(f"resume {stopped} --stop-after 0")).equal(expected)
