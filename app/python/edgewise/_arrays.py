"""Hands PyG's graphs to the engine's reader of arrays."""

import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch_geometric.data import Batch, Data, HeteroData

from ._command import InputError

_MASKS = ("train_mask", "val_mask", "test_mask")


def _tensors_in(store: Any) -> dict[str, Tensor]:
    """A graph's numeric attributes. One value for each edge or node becomes a column."""
    tensors = {}
    for key, value in store.items():
        if isinstance(value, np.ndarray | int | float) and np.asarray(value).dtype.kind in "biuf":
            value = torch.as_tensor(value)
        if not isinstance(value, Tensor):
            continue
        value = value.detach().cpu()
        value = value if value.layout == torch.strided else value.to_dense()
        tensors[key] = value[:, None] if key in ("x", "edge_attr") and value.dim() == 1 else value
    return tensors


def _arrays_of_graph(graph: Data) -> dict[str, Any]:
    if "edge_index" not in graph:
        raise InputError("The graph has no edge_index.")
    return {**_tensors_in(graph.to_dict()), "num_nodes": graph.num_nodes}


def _concatenated(parts: Sequence[Mapping[str, Tensor]], key: str, what: str) -> Tensor:
    if not all(key in part for part in parts):
        raise InputError(f"Only some of the {what} have '{key}'.")
    shapes = {part[key].shape[1:] for part in parts if part[key].numel() > 0}
    if len(shapes) > 1:
        raise InputError(
            f"The {what} differ in the shape of '{key}': {sorted(map(tuple, shapes))}."
        )
    return torch.cat([part[key] for part in parts if part[key].numel() > 0] or [parts[0][key]])


def _arrays_of_collection(graphs: Sequence[Data]) -> dict[str, Any]:
    parts = [_tensors_in(graph.to_dict()) for graph in graphs]
    sizes = torch.tensor([graph.num_nodes or 0 for graph in graphs])
    has_edges = any("edge_index" in part for part in parts)
    # Labels and masks belong to the graphs, unless each graph has one for each of its nodes.
    by_node = (
        bool((sizes > 1).any())
        and has_edges
        and all(
            "y" in part and part["y"].dim() > 0 and len(part["y"]) == size
            for part, size in zip(parts, sizes.tolist(), strict=True)
        )
    )
    for part, first in zip(parts, (sizes.cumsum(0) - sizes).tolist(), strict=True):
        part["edge_index"] = (part.get("edge_index", torch.empty(2, 0)).long() + first).T
        for key in () if by_node else part.keys() & {"y", *_MASKS}:
            part[key] = part[key].reshape(1, -1).squeeze(1)
        if not has_edges and "pos" in part:
            part["pos"] = part["pos"][None]
    wanted = ("x", "edge_index", "edge_attr", "edge_weight") if has_edges else ("pos",)
    arrays: dict[str, Any] = {
        key: _concatenated(parts, key, "graphs")
        for key in (*wanted, "y", *_MASKS)
        if any(key in part for part in parts)
    }
    if not has_edges:
        return arrays
    arrays |= {"edge_index": arrays["edge_index"].T, "num_nodes": int(sizes.sum())}
    if not by_node:
        arrays |= {"batch": torch.repeat_interleave(sizes), "num_graphs": len(graphs)}
    return arrays


def _padded(rows: Sequence[Tensor]) -> Tensor:
    width = max(each.size(1) for each in rows)
    return torch.cat(
        [torch.nn.functional.pad(each.float(), (0, width - each.size(1))) for each in rows]
    )


def _arrays_of_typed_graph(graph: HeteroData, split: Mapping[str, Any]) -> dict[str, Any]:
    counts = {name: graph[name].num_nodes for name in graph.node_types}
    for name in (name for name, count in counts.items() if count is None):
        raise InputError(f"The node type '{name}' has no x, so set its num_nodes.")
    firsts = dict(zip(counts, np.cumsum([0, *counts.values()]).tolist(), strict=False))
    nodes = {name: _tensors_in(graph[name]) for name in counts}
    relations = [key for key in graph.edge_types if "edge_index" in graph[key]]
    edges = [_tensors_in(graph[key]) for key in relations]
    for (source, name, target), own in zip(relations, edges, strict=True):
        limits = torch.tensor([[counts[source]], [counts[target]]])
        if ((own["edge_index"] < 0) | (own["edge_index"] >= limits)).any():
            raise InputError(f"The relation '{name}' names a node that its type does not have.")
        own["edge_index"] = own["edge_index"] + torch.tensor([[firsts[source]], [firsts[target]]])
    sizes = [own["edge_index"].size(1) for own in edges]
    features = [own.get("x", torch.empty(counts[name], 0)) for name, own in nodes.items()]
    arrays: dict[str, Any] = {
        "edge_index": torch.cat([own["edge_index"] for own in edges], dim=1),
        "edge_type": torch.repeat_interleave(torch.tensor(sizes)),
        "edge_type_names": [name for _, name, _ in relations],
        "node_type": torch.repeat_interleave(torch.tensor(list(counts.values()))),
        "node_type_names": list(counts),
        "node_type_features": [each.size(1) for each in features],
    }
    if any(arrays["node_type_features"]):
        arrays["x"] = _padded(features)
    with_sizes = list(zip(edges, sizes, strict=True))
    if any("edge_attr" in own for own in edges):
        arrays["edge_attr"] = _padded(
            [own.get("edge_attr", torch.empty(n, 0)) for own, n in with_sizes]
        )
    if any("edge_weight" in own for own in edges):
        arrays["edge_weight"] = torch.cat(
            [own.get("edge_weight", torch.ones(n)) for own, n in with_sizes]
        )
    return arrays | _labels_of_typed_graph(nodes, firsts, sum(counts.values()), split)


def _labels_of_typed_graph(
    nodes: Mapping[str, Mapping[str, Tensor]],
    firsts: Mapping[str, int],
    count: int,
    split: Mapping[str, Any],
) -> dict[str, Any]:
    labelled = [name for name, own in nodes.items() if "y" in own]
    if len(labelled) > 1:
        raise InputError(f"Only one node type may have y, but these do: {', '.join(labelled)}.")
    arrays = {}
    for name in labelled:
        first = firsts[name]
        for key in nodes[name].keys() & {"y", *_MASKS}:
            own = nodes[name][key].double() if key == "y" else nodes[name][key]
            arrays[key] = own.new_full((count, *own.shape[1:]), torch.nan if key == "y" else 0)
            arrays[key][first : first + len(own)] = own
        arrays |= _split_arrays(split, first)
    return arrays


def _split_arrays(split: Mapping[str, Any], first: int = 0) -> dict[str, Tensor]:
    for unknown in split.keys() - {"train", "valid", "val", "test"}:
        raise InputError(f"A split has the keys train, valid and test, not '{unknown}'.")
    given = {key: torch.as_tensor(rows).cpu() for key, rows in split.items()}
    return {
        f"{key}_idx": (rows.nonzero()[:, 0] if rows.dtype == torch.bool else rows) + first
        for key, rows in given.items()
    }


def arrays_of(data: Any, split: Mapping[str, Any]) -> dict[str, Any]:
    if isinstance(data, Batch):
        data = data.to_data_list()
    if not isinstance(data, Data | HeteroData):
        graphs = list(data) if hasattr(data, "__len__") else []
        if not graphs or not all(isinstance(graph, Data | HeteroData) for graph in graphs):
            raise TypeError(
                f"Expected Data, HeteroData or a list of Data, not {type(data).__name__}."
            )
        # A dataset such as Cora holds one graph.
        is_one = len(graphs) == 1 and (not isinstance(data, list) or "train_mask" in graphs[0])
        if not is_one and any(isinstance(graph, HeteroData) for graph in graphs):
            raise InputError("A list of graphs must hold Data. Convert each with to_homogeneous().")
        data = graphs[0] if is_one else graphs
    if isinstance(data, HeteroData):
        arrays = _arrays_of_typed_graph(data, split)
    else:
        own = _arrays_of_graph(data) if isinstance(data, Data) else _arrays_of_collection(data)
        arrays = own | _split_arrays(split)
    return {key: value for key, value in arrays.items() if not (split and key in _MASKS)}


def write_arrays(file: Path, data: Any, split: Mapping[str, Any]) -> None:
    """Writes an .npz file, which has no times in it, so that equal graphs give equal files."""
    with zipfile.ZipFile(file, "w") as archive:
        for key, value in sorted(arrays_of(data, split).items()):
            if isinstance(value, Tensor):
                value = (value.float() if value.dtype == torch.bfloat16 else value).numpy()
            with archive.open(zipfile.ZipInfo(f"{key}.npy"), "w", force_zip64=True) as member:
                np.save(member, np.asarray(value, order="C"), allow_pickle=False)
