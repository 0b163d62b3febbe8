"""Checks torch.ops.edgewise, through the manual's example, against PyG's layers in float64."""

import copy
import os
import sys
from pathlib import Path

import torch
from support import PROGRAMS, assert_close, awkward_edges, run_manual_example
from torch.nn import Linear
from torch_geometric.nn import EdgeConv, GATConv, GMMConv

os.chdir(sys.argv[1])
Path("build/release").mkdir(parents=True)
Path("build/release/bin").symlink_to(PROGRAMS)
torch.manual_seed(0)
example = run_manual_example("torch.ops.load_library")
ops = torch.ops.edgewise


def gat(layer, x, edges, **options):
    weights = layer.lin.weight, layer.att_src, layer.att_dst, layer.bias
    return ops.gat_conv(x, edges, *weights, **options)


def edge_conv(layer, x, edges):
    return ops.edge_conv(x, edges, layer.nn.weight, layer.nn.bias)


def gmm(layer, x, edges, pseudo, **options):
    weights = layer.g, layer.mu, layer.sigma, layer.bias
    return ops.gmm_conv(x, edges, pseudo, *weights, aggr=layer.aggr, **options)


def compare(layer, fused, nodes, edges, **options):
    with torch.no_grad():
        for name, parameter in layer.named_parameters():
            parameter.copy_(torch.randn_like(parameter) / 3 + (1 if name == "sigma" else 0))
    exact_layer = copy.deepcopy(layer).double()
    # Transposed, so that the rows are not contiguous.
    inputs = [torch.randn(7, nodes).T.requires_grad_()]
    if isinstance(layer, GMMConv):
        inputs.append(torch.rand(edges.size(1), 2, requires_grad=True))
    exact_inputs = [tensor.detach().double().requires_grad_() for tensor in inputs]

    out = fused(layer, inputs[0], edges.clone(), *inputs[1:], **options).mul_(2)
    # The backward pass must not depend on the graph that is kept for the next call.
    ops.release_memory()
    ops.edge_conv(torch.ones(3, 1), torch.tensor([[0], [1]]), torch.ones(1, 2))
    # Given a plain x, GMMConv looks for the root weight that it was told not to have.
    exact_x = (exact_inputs[0], None) if isinstance(layer, GMMConv) else exact_inputs[0]
    exact = 2 * exact_layer(exact_x, edges, *exact_inputs[1:])
    what = f"{layer} {options} on {edges.size(1)} edges"
    assert_close(out, exact, what)

    weights = torch.randn_like(out)
    actual = torch.autograd.grad(out, [*inputs, *layer.parameters()], weights)
    expected = torch.autograd.grad(
        exact, [*exact_inputs, *exact_layer.parameters()], weights.double()
    )
    for index, pair in enumerate(zip(actual, expected, strict=True)):
        assert_close(*pair, f"{what}, gradient {index}")


def check_against_pyg():
    awkward = awkward_edges(300, 8000)
    in_order = awkward[:, (awkward[1] * 300 + awkward[0]).argsort()]
    no_edges = torch.empty(2, 0, dtype=torch.long)
    for nodes, edges in ((300, awkward), (300, in_order), (2, no_edges)):
        manuals = example["FusedGATConv"]
        compare(GATConv(7, 5, heads=3), manuals.forward, nodes, edges)
        for flag in (False, True):
            layer = GATConv(7, 5, heads=3, bias=flag, add_self_loops=False)
            compare(layer, gat, nodes, edges, recompute=flag)
            compare(EdgeConv(Linear(14, 9, bias=flag)), edge_conv, nodes, edges)
            layer = GMMConv(7, 9, 2, 3, aggr="mean" if flag else "add", root_weight=False)
            compare(layer, gmm, nodes, edges, recompute=flag)


def check_changed_edges_are_noticed():
    layer, x, edges = EdgeConv(Linear(4, 3)), torch.randn(20, 2), awkward_edges(20, 60)
    edge_conv(layer, x, edges)
    edges.numpy()[0] = 1
    assert_close(edge_conv(layer, x, edges.int()), layer(x, edges), "changed edges")


def check_training_after_inference():
    layer, x, edges = GMMConv(2, 3, 2, 2), torch.randn(20, 2), awkward_edges(20, 60)
    pseudo = torch.rand(edges.size(1), 2, requires_grad=True)
    with torch.inference_mode():
        inferred = gmm(layer, x, edges, pseudo)
    out = gmm(layer, x, edges, pseudo)
    out.sum().backward()
    assert torch.equal(out, inferred) and pseudo.grad is not None


def check_dropout():
    layer, x, edges = GATConv(2, 3), torch.randn(20, 2), awkward_edges(20, 200)

    def draw(seed):
        torch.manual_seed(seed)
        return gat(layer, x, edges, dropout=0.3)

    assert torch.equal(draw(0), draw(0)) and not torch.equal(draw(0), draw(1))
    mean = torch.stack([draw(seed) for seed in range(1000)]).mean(0)
    assert_close(mean, gat(layer, x, edges), "the mean over dropout", 0.05)


def check_refusals():
    x, edges, weight = torch.ones(3, 2), torch.tensor([[0, 1], [1, 2]]), torch.ones(4, 4)
    attention, mixture = GATConv(2, 3), GMMConv(2, 3, 2, 2)

    def second_derivative():
        out = gat(attention, x, edges).square().sum()
        torch.autograd.grad(out, attention.att_src, create_graph=True)

    cases = {
        "names node 3, but x has 3 rows": lambda: ops.edge_conv(x, edges + 1, weight),
        "names node -1": lambda: ops.edge_conv(x, edges - 1, weight),
        "shape [2, edges]": lambda: ops.edge_conv(x, edges[0], weight),
        "integer tensor": lambda: ops.edge_conv(x, edges.float(), weight),
        "x must be a dense float32": lambda: ops.edge_conv(x.double(), edges, weight),
        "on the CPU": lambda: ops.edge_conv(x.to("meta"), edges, weight),
        "[outputs, 2 * inputs], not [4, 3]": lambda: ops.edge_conv(x, edges, weight[:, :3]),
        "bias must have": lambda: ops.edge_conv(x, edges, weight, torch.ones(5)),
        "weight must have": lambda: gat(attention, torch.ones(3, 5), edges),
        "dropout must be": lambda: gat(attention, x, edges, dropout=1.0),
        "[edges, dim]": lambda: gmm(mixture, x, edges, torch.ones(3, 2)),
        "aggr must be": lambda: gmm(GMMConv(2, 3, 2, 2, aggr="max"), x, edges, torch.ones(2, 2)),
        "no second derivatives": second_derivative,
    }
    for words, call in cases.items():
        try:
            call()
            said = "nothing was raised"
        except (IndexError, TypeError, ValueError, RuntimeError) as error:
            said = str(error)
        assert words in said, f"{words}: {said}"


def check_one_openmp_runtime():
    mapped = {line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines()}
    names = ("libomp", "libgomp", "libiomp")
    runtimes = {path for path in mapped if Path(path).name.startswith(names)}
    assert len(runtimes) == 1, runtimes


check_against_pyg()
check_changed_edges_are_noticed()
check_training_after_inference()
check_dropout()
check_refusals()
check_one_openmp_runtime()
