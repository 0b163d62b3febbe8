"""Checks edgewise.loader against the definition of PyG's batches."""

import threading
import time

import numpy as np
import torch
from support import assert_close, assert_raises, awkward_edges
from torch_geometric.data import Data, HeteroData
from torch_geometric.nn import GraphSAGE

from edgewise.loader import NeighborLoader

NODES = 200


def make_data():
    edges = awkward_edges(NODES, 1500)
    return Data(
        x=torch.randn(NODES, 5),
        y=torch.randint(3, (NODES,)),
        edge_index=edges,
        edge_attr=torch.randn(edges.size(1), 2),
        turned=torch.randn(3, NODES).T,
        ages=np.arange(NODES),
        names=[f"n{node}" for node in range(NODES)],
        title="a graph",
    )


def check_batch(data, batch, hops):
    nodes = batch.n_id
    assert len(nodes.unique()) == len(nodes) == batch.num_nodes == sum(batch.num_sampled_nodes)
    assert len(batch.e_id.unique()) == batch.num_edges == sum(batch.num_sampled_edges)
    assert torch.equal(nodes[batch.edge_index], data.edge_index[:, batch.e_id])
    for key in ("x", "y", "turned"):
        assert torch.equal(batch[key], data[key][nodes])
    assert torch.equal(batch.ages, nodes) and batch.names == [f"n{node}" for node in nodes]
    assert torch.equal(batch.edge_attr, data.edge_attr[batch.e_id]) and batch.title == "a graph"

    degrees = data.edge_index[1].bincount(minlength=NODES)[nodes].split(batch.num_sampled_nodes)
    drawn = batch.edge_index[1].bincount(minlength=len(nodes)).split(batch.num_sampled_nodes)
    for hop, count in enumerate([*hops, 0]):
        assert torch.equal(
            drawn[hop], degrees[hop].clamp(max=count) if count >= 0 else degrees[hop]
        )
    assert [int(each.sum()) for each in drawn[:-1]] == batch.num_sampled_edges


def check_batches(data):
    mask = torch.rand(NODES) < 0.4
    for hops, given in (
        ([3, 2], mask),
        ([-1], None),
        ([4, 0, 2], torch.randperm(NODES)[:50]),
        ([], [7, 3]),
    ):
        loader = NeighborLoader(data, hops, given, batch_size=16, shuffle=True)
        batches = list(loader)
        assert len(batches) == len(loader)
        for batch in batches:
            check_batch(data, batch, hops)
        seeds = torch.cat([batch.n_id[: batch.batch_size] for batch in batches])
        places = torch.cat([batch.input_id for batch in batches])
        listed = torch.arange(NODES) if given is None or given is mask else torch.as_tensor(given)
        assert torch.equal(listed[places], seeds)
        assert sorted(seeds.tolist()) == sorted(
            (listed[mask] if given is mask else listed).tolist()
        )
    assert [
        batch.batch_size for batch in NeighborLoader(data, [2], batch_size=64, drop_last=True)
    ] == [64] * 3
    assert list(NeighborLoader(data, [2], torch.zeros(NODES, dtype=torch.bool))) == []
    assert next(iter(NeighborLoader(data, [2], transform=lambda batch: batch.batch_size))) == 1


def check_whole_neighbourhoods(data):
    """They give a model's outputs on the whole graph, also with PyG's trimming by hop."""
    model = GraphSAGE(5, 8, 2).eval()
    expected = model(data.x, data.edge_index)
    for batch in NeighborLoader(data, [-1, -1], [5, 9, 5, 199, 0], batch_size=5):
        out = model(
            batch.x,
            batch.edge_index,
            num_sampled_nodes_per_hop=batch.num_sampled_nodes,
            num_sampled_edges_per_hop=batch.num_sampled_edges,
        )
        assert_close(out[:5], expected[[5, 9, 5, 199, 0]], "a repeated input node")


def check_randomness(data):
    def epochs(seed, workers):
        torch.manual_seed(seed)
        loader = NeighborLoader(data, [2, 2], batch_size=32, shuffle=True, num_workers=workers)
        return [[batch.e_id.tolist() for batch in loader] for _ in range(2)]

    first = epochs(1, 0)
    assert first == epochs(1, 3) != epochs(2, 0) and first[0] != first[1]
    star = Data(
        edge_index=torch.stack([torch.arange(1, 11), torch.zeros(10, dtype=torch.long)]),
        num_nodes=11,
    )
    counts = torch.cat([batch.e_id for batch in NeighborLoader(star, [3], [0] * 2000)]).bincount()
    # Each count is binomial, with a mean of 600 and a deviation of 20.5.
    assert len(counts) == 10 and (counts - 600).abs().max() < 90, counts


def check_sampling_releases_the_gil():
    """This thread could not run during the other's call if that held the GIL."""
    edges = torch.randint(200_000, (2, 3_000_000))
    sampler = torch.classes.edgewise.SubgraphSampler(edges, 200_000, [-1])
    is_inside, seen_inside = False, 0
    seeds = torch.arange(200_000)

    def sample():
        nonlocal is_inside
        is_inside = True
        sampler.sample(seeds, 0, [], [])
        is_inside = False

    thread = threading.Thread(target=sample)
    thread.start()
    while thread.is_alive():
        seen_inside += is_inside
        time.sleep(0.001)
    assert seen_inside >= 3, seen_inside


def check_refusals(data):
    for keywords in (
        {"replace": True},
        {"disjoint": True},
        {"time_attr": "t"},
        {"subgraph_type": "induced"},
        {"colour": 1},
    ):
        assert_raises(
            NotImplementedError, next(iter(keywords)), NeighborLoader, data, [2], **keywords
        )
    NeighborLoader(data, [2], replace=False, subgraph_type="directional", persistent_workers=True)
    assert_raises(NotImplementedError, "needs a Data", NeighborLoader, HeteroData(), [2])
    assert_raises(IndexError, "names node 200", list, NeighborLoader(data, [2], [NODES]))


torch.manual_seed(0)
graph = make_data()
check_batches(graph)
check_whole_neighbourhoods(graph)
check_randomness(graph)
check_sampling_releases_the_gil()
check_refusals(graph)
