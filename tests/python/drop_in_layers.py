"""Checks edgewise.nn against PyG's own layers in float64. EDGEWISE_TEST_DEVICE may name a GPU."""

import copy
import io
import os
from unittest import mock

import torch
import torch_geometric.nn as pyg
from support import assert_close, assert_raises, awkward_edges, run_manual_example
from torch.nn import Linear, ReLU, Sequential
from torch_geometric.data import HeteroData
from torch_geometric.explain.algorithm.utils import set_masks

import edgewise.nn as ours

DEVICE = os.environ.get("EDGEWISE_TEST_DEVICE", "cpu")
NODES, FEW = 60, 23
ATTENTION = [
    {},
    {"heads": 3},
    {"heads": 3, "concat": False, "residual": True},
    {"heads": 2, "add_self_loops": False, "bias": False, "negative_slope": 0.05},
    {"heads": 2, "edge_dim": 3},
    {"heads": 2, "edge_dim": 3, "fill_value": 0.5, "concat": False},
]
OPTIONS = {
    "SAGEConv": [
        {},
        {"aggr": "sum", "bias": False},
        {"aggr": "max", "normalize": True},
        {"root_weight": False},
        {"project": True, "aggr": "add"},
    ],
    "GCNConv": [
        {},
        {"improved": True},
        {"add_self_loops": False},
        {"normalize": False, "bias": False},
        {"cached": True},
    ],
    "GATConv": ATTENTION,
    "GATv2Conv": [*ATTENTION, {"share_weights": True}],
    "TransformerConv": [
        {},
        {"heads": 3, "edge_dim": 3},
        {"heads": 2, "concat": False, "beta": True, "edge_dim": 3},
        {"heads": 2, "root_weight": False, "bias": False},
    ],
    "EdgeConv": [{}, {"aggr": "mean"}, {"aggr": "sum"}],
    "GMMConv": [
        {"dim": 3, "kernel_size": 4},
        {"dim": 3, "kernel_size": 2, "aggr": "add", "bias": False},
    ],
}


def pair_of_layers(name, options, widths=(7, 5)):
    def make(module):
        if name == "EdgeConv":
            return module.EdgeConv(Linear(2 * widths[0], widths[1]), **options)
        return getattr(module, name)(*widths, **options)

    layer, exact = make(ours), make(pyg)
    with torch.no_grad():
        for key, parameter in layer.named_parameters():
            parameter.copy_(torch.randn_like(parameter) / 3 + (key == "sigma"))
    exact.load_state_dict(layer.state_dict(), strict=True)
    return layer.to(DEVICE), exact.double()


def compare(layer, exact, rows, edges, values, used_rows, call=None, **keywords):
    """`used_rows` of the output have a gradient, as a batch's first rows do."""
    given = [each for each in (*rows, values) if each is not None]

    def run(module, convert, edge_index):
        leaves = [convert(each).detach().requires_grad_(each.requires_grad) for each in given]
        rest = iter(leaves)
        x = tuple(None if each is None else next(rest) for each in rows)
        out = module(x if len(x) == 2 else x[0], edge_index, *rest, **keywords)
        return out, [each for each in leaves if each.requires_grad]

    # PyG's own message passing must not be what runs.
    with mock.patch.object(layer, "propagate", side_effect=AssertionError):
        out, leaves = run(
            layer if call is None else call, lambda each: each.to(DEVICE), edges.to(DEVICE)
        )
    expected, exact_leaves = run(exact, torch.Tensor.double, edges)
    what = f"{layer} on {len(rows)} inputs, {edges.size(1)} edges, {used_rows} rows"
    assert_close(out.cpu(), expected, what)
    weights = torch.randn(expected[:used_rows].shape)
    found = torch.autograd.grad(
        out[:used_rows], [*leaves, *layer.parameters()], weights.to(DEVICE), materialize_grads=True
    )
    wanted = torch.autograd.grad(
        expected[:used_rows],
        [*exact_leaves, *exact.parameters()],
        weights.double(),
        materialize_grads=True,
    )
    for place, (gradient, reference) in enumerate(zip(found, wanted, strict=True)):
        assert_close(gradient.cpu(), reference, f"{what}: gradient {place}", 3e-4)


def values_for(name, options, edges, turn):
    has_values = "edge_dim" in options or name == "GMMConv"
    if name == "GCNConv" and turn % 2 and "cached" not in options:
        return torch.rand(edges.size(1), requires_grad=True)
    return torch.rand(edges.size(1), 3, requires_grad=turn % 2 == 0) if has_values else None


def check_values_and_gradients():
    # Repeated loops with different weights would leave it open which one GCN keeps.
    whole = awkward_edges(NODES, 300)[:, :-2]
    whole = whole[:, (whole[0] != whole[1]) | (torch.arange(whole.size(1)) == whole.size(1) - 1)]
    sampled = whole[:, whole[1] < FEW]
    for name, all_options in OPTIONS.items():
        for options in all_options:
            cases = [
                (whole, NODES),
                (whole, 4),
                (sampled, 4),
                (sampled, NODES),
                (whole[:, :0], NODES),
            ]
            for turn, (edges, used_rows) in enumerate(cases):
                x = torch.randn(7, NODES).T.requires_grad_()
                widths = (7, 5) if turn % 3 else (7, 40)
                compare(
                    *pair_of_layers(name, options, widths),
                    [x],
                    edges,
                    values_for(name, options, edges, turn),
                    used_rows,
                )
            if name == "GCNConv":
                continue
            # PyG cannot average the features of a loop if there are more destinations than sources.
            averages = (
                name.startswith("GAT") and "edge_dim" in options and "fill_value" not in options
            )
            for turn, edges in enumerate([sampled] if averages else [sampled, sampled.flip(0)]):
                has_two_widths = name != "EdgeConv" and "share_weights" not in options and turn == 1
                counts = (NODES, FEW) if turn == 0 else (FEW, NODES)
                rows = [
                    torch.randn(counts[0], 7, requires_grad=True),
                    torch.randn(counts[1], 4 if has_two_widths else 7, requires_grad=True),
                ]
                layers = pair_of_layers(name, options, ((7, 4) if has_two_widths else 7, 5))
                compare(
                    *layers, rows, edges, values_for(name, options, edges, turn), (NODES, 3)[turn]
                )
    for name in ("SAGEConv", "GATConv", "GMMConv"):
        options = OPTIONS[name][0]
        rows, values = (
            [torch.randn(NODES, 7, requires_grad=True), None],
            values_for(name, options, sampled, 0),
        )
        compare(*pair_of_layers(name, options), rows, sampled, values, NODES, size=(NODES, FEW))


def check_compiling():
    """Each graph has another size, as batches do."""
    for name, all_options in OPTIONS.items():
        options = all_options[0] if name == "GCNConv" else all_options[1]
        layer, exact = pair_of_layers(name, options)
        torch.compiler.reset()
        backend = "inductor" if name == "GATConv" else "aot_eager"
        compiled = torch.compile(layer, backend=backend, fullgraph=True, dynamic=True)
        for nodes, used_rows in ((NODES, NODES), (41, 3)):
            edges = awkward_edges(nodes, 5 * nodes)
            x = torch.randn(nodes, 7, requires_grad=True)
            compare(
                layer, exact, [x], edges, values_for(name, options, edges, 0), used_rows, compiled
            )


def check_dropout():
    """The backward pass repeats the forward pass, and must draw the same mask."""
    edges = awkward_edges(NODES, 600).to(DEVICE)
    x = torch.randn(NODES, 7, device=DEVICE)
    for name in ("GATConv", "GATv2Conv", "TransformerConv"):
        layer, _ = pair_of_layers(name, {"heads": 2, "dropout": 0.5})

        def out_at(rows, seed, layer=layer):
            torch.manual_seed(seed)
            return layer(rows, edges)

        leaf, step = x.clone().requires_grad_(), torch.randn_like(x) / 1000
        (gradient,) = torch.autograd.grad(out_at(leaf, 1)[:5].sum(), leaf)
        change = (out_at(x + step, 1) - out_at(x - step, 1))[:5].sum() / 2
        assert abs(change - (gradient * step).sum()) < 2e-4, name
        mean = torch.stack([out_at(x, seed) for seed in range(400)]).mean(0)
        assert not torch.equal(out_at(x, 1), out_at(x, 2))
        assert (mean - layer.eval()(x, edges)).abs().mean() < 0.03, name


def check_dropout_after_a_layer():
    edges, x = awkward_edges(5000, 9000), torch.randn(5000, 7)
    layer = ours.SAGEConv(7, 64)
    hidden = torch.nn.BatchNorm1d(64)(layer(x, edges) + 1).relu_() + 1
    # torch's own dropout must not be what runs.
    with mock.patch.object(torch._VF, "dropout", side_effect=AssertionError):
        first, second = (torch.nn.Dropout(0.3)(hidden) for _ in range(2))
    is_kept = first != 0
    assert type(first) is type(hidden[:3]) is torch.Tensor
    assert_close(first, hidden * is_kept / 0.7, "dropout")
    assert_close(torch.autograd.grad(first.sum(), hidden)[0], is_kept / 0.7, "its gradient")
    assert (
        abs(is_kept.float().mean() - 0.7) < 0.004
        and abs((is_kept & (second != 0)).float().mean() - 0.49) < 0.004
    )
    assert torch.equal(torch.nn.Dropout(0.3).eval()(hidden), hidden)
    torch.save(hidden, file := io.BytesIO())
    assert torch.equal(torch.load(io.BytesIO(file.getvalue()), weights_only=True), hidden)
    assert repr(hidden).startswith("tensor(")
    compiled = torch.compile(
        lambda rows: torch.nn.functional.dropout(rows.relu(), 0.5), backend="aot_eager"
    )
    assert abs((compiled(hidden) == 0).float().mean() - 0.5) < 0.004


def check_what_scripts_do():
    edges, x = awkward_edges(NODES, 300), torch.randn(NODES, 7)
    layer, exact = pair_of_layers("GATConv", {"heads": 2})
    layer = layer.cpu()
    expected = torch.autograd.grad(exact(x.double(), edges).relu().sum(), exact.att_src)[0]
    for activate in (torch.relu, torch.relu_):
        total = activate(layer(x, edges)).sum()
        for _ in range(2):
            found = torch.autograd.grad(total, layer.att_src, retain_graph=True)[0]
            assert_close(found, expected, "a second backward pass")
    with torch.inference_mode():
        layer(x, edges)
    edges.numpy()[0, :100] = 1
    assert_close(layer(x, edges), exact(x.double(), edges), "edges that have changed")
    layer(x, edges).sum().backward()

    assert_close(
        copy.deepcopy(layer).double()(x.double(), edges), exact(x.double(), edges), "float64", 1e-12
    )
    attention = layer(x, edges, return_attention_weights=True)[1]
    assert_close(
        attention[1], exact(x.double(), edges, return_attention_weights=True)[1][1], "weights"
    )
    layer, exact = pair_of_layers("SAGEConv", {})
    mask = torch.rand(edges.size(1))
    set_masks(layer.cpu(), mask, edges)
    set_masks(exact, mask.double(), edges)
    assert_close(layer(x, edges), exact(x.double(), edges), "an explainer's mask")
    deep = Sequential(Linear(14, 8), ReLU(), Linear(8, 3))
    layer = ours.EdgeConv(deep)
    assert_close(layer(x, edges), pyg.MessagePassing.propagate(layer, edges, x=(x, x)), "an MLP")

    typed = HeteroData(
        {("a", "to", "b"): {"edge_index": edges}, ("b", "to", "a"): {"edge_index": edges.flip(0)}}
    )
    typed["a"].x, typed["b"].x = x, torch.randn(NODES, 3)
    stack = pyg.Sequential("x, edge_index", [(ours.SAGEConv((-1, -1), 4), "x, edge_index -> x")])
    out = pyg.to_hetero(stack, typed.metadata())(typed.x_dict, typed.edge_index_dict)
    assert {key: rows.shape for key, rows in out.items()} == {"a": (NODES, 4), "b": (NODES, 4)}


def check_refusals():
    for make in (
        lambda: ours.SAGEConv(4, 4, aggr="lstm"),
        lambda: ours.SAGEConv(4, 4, ["mean", "max"]),
        lambda: ours.GCNConv(4, 4, flow="target_to_source"),
        lambda: ours.GATConv(4, 4, aggr="max"),
        lambda: ours.GMMConv(4, 4, 2, 2, separate_gaussians=True),
    ):
        assert_raises(NotImplementedError, "does not support", make)
    assert_raises(TypeError, "colour", ours.GATConv, 4, 4, colour=1)
    layer, x = ours.SAGEConv(4, 4), torch.randn(3, 4, requires_grad=True)
    for end in (3, -1):
        assert_raises(IndexError, f"names node {end}", layer, x, torch.tensor([[0], [end]]))
    out = layer(x, torch.tensor([[0], [1]])).square().sum()
    (gradient,) = torch.autograd.grad(out, x, create_graph=True)
    assert_raises(RuntimeError, "differentiate twice", gradient.sum().backward)


if __name__ == "__main__":
    torch.manual_seed(0)
    check_values_and_gradients()
    check_dropout()
    check_dropout_after_a_layer()
    check_compiling()
    check_what_scripts_do()
    check_refusals()
    assert run_manual_example("edgewise.loader", "pyg-scripts.md")["loss"] < 0.3
