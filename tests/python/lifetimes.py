"""What Python holds stays valid, whatever is deleted first. scripts/sanitize runs this too."""

import gc
import itertools
import os
from pathlib import Path

import torch
from torch_geometric.data import Data

from edgewise.loader import NeighborLoader
from edgewise.nn import GATConv, SAGEConv

if os.environ.get("EDGEWISE_SANITIZED"):
    library = next(each for each in torch.ops.loaded_libraries if "edgewise" in each)
    assert b"__asan_report_load" in Path(library).read_bytes(), "the library has no sanitizer"


def make_data():
    torch.manual_seed(0)
    return Data(x=torch.randn(300, 8), edge_index=torch.randint(300, (2, 3000)))


def delete(held, order):
    for name in order:
        del held[name]
        gc.collect(0)
        torch.ops.edgewise.release_memory()
        # Whatever was freed is likely to be handed out again here.
        torch.full((5000,), torch.nan)


def check_batches(order):
    held = {"data": make_data()}
    held["loader"] = NeighborLoader(held["data"], [3, 3], batch_size=16, num_workers=2)
    held["batches"] = iter(held["loader"])
    held["batch"] = next(held["batches"])
    x, n_id, edge_index = held["batch"].x.numpy(), held["batch"].n_id, held["batch"].edge_index[0]
    expected = edge_index.clone()
    for name in order:
        delete(held, [name])
        if "batches" in held:
            later = next(held["batches"])
            assert torch.equal(later.x, make_data().x[later.n_id])
    assert torch.equal(torch.from_numpy(x), make_data().x[n_id]) and torch.equal(
        edge_index, expected
    )


def check_layers(make, is_sampled, order):
    def forward():
        data = make_data()
        edges = data.edge_index[:, data.edge_index[1] < (40 if is_sampled else 300)]
        held = {"layer": make(8, 8), "edges": edges, "x": data.x.requires_grad_() * 1}
        held["out"] = held["layer"](held["x"], held["edges"])
        return (
            held,
            data.x,
            held["out"].detach().numpy(),
            held["out"][: 9 if is_sampled else 300].sum(),
        )

    _, expected_x, expected, total = forward()
    total.backward()
    held, x, out, total = forward()
    delete(held, order)
    total.backward()
    del total
    assert (out == expected).all() and torch.equal(x.grad, expected_x.grad)


for each in itertools.permutations(["data", "loader", "batches", "batch"]):
    check_batches(each)
for case in itertools.product(
    [SAGEConv, GATConv], [False, True], itertools.permutations(["layer", "edges", "x", "out"])
):
    check_layers(*case)
# Python must also be able to exit while threads are sampling.
unfinished = iter(NeighborLoader(make_data(), [5, 5], num_workers=2))
next(unfinished)
