"""PyG's `NeighborLoader`, on Edgewise's sampler.

from edgewise.loader import NeighborLoader    # instead of: from torch_geometric.loader import …
"""

import copy
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch_geometric.data import Data

__all__ = ["NeighborLoader"]

#: PyG's other arguments, with the values at which they ask for what this loader does.
_FIXED: dict[str, list[object]] = {
    "replace": [False],
    "subgraph_type": ["directional"],
    "directed": [True],
    "disjoint": [False],
    "input_time": [None],
    "time_attr": [None],
    "temporal_strategy": ["uniform"],
    "weight_attr": [None],
    "transform_sampler_output": [None],
    "neighbor_sampler": [None],
    "sampler": [None],
    "batch_sampler": [None],
    "worker_init_fn": [None],
    # These cannot change a batch, and threads need none of them.
    "is_sorted": [False, True],
    "persistent_workers": [False, True],
    "filter_per_worker": [None, False, True],
}


def _is_plain(value: Any) -> bool:
    """Whether the sampler can copy the rows itself."""
    return (
        type(value) is Tensor
        and value.is_cpu
        and value.layout == torch.strided
        and value.is_contiguous()
        and not value.requires_grad
    )


def _selected(value: Any, indices: Tensor, dim: int) -> Any:
    if isinstance(value, Tensor):
        return value.index_select(dim, indices.to(value.device))
    if isinstance(value, np.ndarray):
        return torch.from_numpy(value.take(indices.numpy(), dim))
    return [value[index] for index in indices.tolist()]


class NeighborLoader:
    """Yields a sampled subgraph for each batch of `input_nodes`, as PyG's loader does.

    A batch is a `Data` with the node and edge attributes of `data`, and with `n_id`, `e_id`,
    `input_id`, `batch_size`, `num_sampled_nodes` and `num_sampled_edges`. Its first `batch_size`
    nodes are the input nodes. `num_workers` threads, or else one, sample the next batches without
    holding the GIL. The batches follow from torch's seed, whatever the number of threads.

    Any other argument of PyG's raises `NotImplementedError` unless it has its default value.
    """

    def __init__(
        self,
        data: Data,
        num_neighbors: Sequence[int],
        input_nodes: Tensor | Sequence[int] | None = None,
        *,
        batch_size: int = 1,
        shuffle: bool | None = False,
        drop_last: bool = False,
        transform: Callable[[Data], Any] | None = None,
        num_workers: int = 0,
        prefetch_factor: int | None = None,
        pin_memory: bool = False,
        generator: torch.Generator | None = None,
        **others: Any,
    ) -> None:
        for name, value in others.items():
            # PyG also takes the members of its enumerations.
            plain = getattr(value, "value", value)
            if not isinstance(plain, str | bool | None) or plain not in _FIXED.get(name, []):
                raise NotImplementedError(
                    f"edgewise.loader.NeighborLoader does not support {name}={value!r}."
                )
        if not isinstance(data, Data) or "edge_index" not in data:
            raise NotImplementedError(
                "edgewise.loader.NeighborLoader needs a Data with an edge_index."
            )
        if batch_size < 1 or min(num_neighbors, default=0) < -1:
            raise ValueError(
                "batch_size must be at least 1, and each of num_neighbors at least -1."
            )
        self.data, self.batch_size, self.shuffle, self.drop_last = (
            data,
            batch_size,
            shuffle,
            drop_last,
        )
        self.transform, self.generator = transform, generator
        self.num_workers, self.prefetch_factor = num_workers, prefetch_factor or 2
        self.pin_memory = pin_memory and torch.cuda.is_available()
        nodes = (
            torch.arange(data.num_nodes)
            if input_nodes is None
            else torch.as_tensor(input_nodes).cpu()
        )
        #: As in PyG, `input_id` has the positions in a mask, or in a list of indices.
        self._input_ids = (
            nodes.nonzero()[:, 0] if nodes.dtype == torch.bool else torch.arange(len(nodes))
        )
        self._nodes = self._input_ids if nodes.dtype == torch.bool else nodes.long()
        self._sampler = torch.classes.edgewise.SubgraphSampler(
            data.edge_index, data.num_nodes, list(num_neighbors)
        )

    def __len__(self) -> int:
        return (
            len(self._nodes) + (0 if self.drop_last else self.batch_size - 1)
        ) // self.batch_size

    def __iter__(self) -> Iterator[Any]:
        count = len(self._nodes)
        order = (
            torch.randperm(count, generator=self.generator) if self.shuffle else torch.arange(count)
        )
        key = int(torch.randint(2**62, (), generator=self.generator))
        return self._batches(order.split(self.batch_size)[: len(self)], key)

    def _batches(self, places: Sequence[Tensor], key: int) -> Iterator[Any]:
        data = copy.copy(self.data)
        of_nodes = [name for name in data.node_attrs() if name != "edge_index"]
        of_edges = [
            name for name in data.edge_attrs() if name != "edge_index" and name not in of_nodes
        ]
        copied = [
            [
                name
                for name in names
                if _is_plain(data[name]) and data.__cat_dim__(name, data[name]) == 0
            ]
            for names in (of_nodes, of_edges)
        ]
        values = [[data[name] for name in names] for names in copied]

        def finish(rows: Tensor, sampled: Future[Any]) -> Any:
            (n_id, edge_index, e_id, *gathered), new_nodes, new_edges = sampled.result()
            batch = copy.copy(data)
            batch.update(dict(zip(copied[0] + copied[1], gathered, strict=True)))
            for names, own, indices in ((of_nodes, copied[0], n_id), (of_edges, copied[1], e_id)):
                for name in set(names) - set(own):
                    batch[name] = _selected(data[name], indices, data.__cat_dim__(name, data[name]))
            batch.edge_index, batch.input_id, batch.batch_size = (
                edge_index,
                self._input_ids[rows],
                len(rows),
            )
            batch.num_sampled_nodes, batch.num_sampled_edges = new_nodes, new_edges
            batch.update(
                {name: ids for name, ids in (("n_id", n_id), ("e_id", e_id)) if name not in data}
            )
            if "num_nodes" in data:
                batch.num_nodes = len(n_id)
            batch = batch if self.transform is None else self.transform(batch)
            return (
                batch.apply(lambda each: each.pin_memory() if each.is_cpu else each)
                if self.pin_memory
                else batch
            )

        threads = max(self.num_workers, 1)
        pool = ThreadPoolExecutor(threads, "edgewise-sampler")
        ahead: deque[tuple[Tensor, Future[Any]]] = deque()
        try:
            for step, rows in enumerate(places):
                ahead.append(
                    (
                        rows,
                        pool.submit(self._sampler.sample, self._nodes[rows], key + step, *values),
                    )
                )
                if len(ahead) > threads * self.prefetch_factor:
                    yield finish(*ahead.popleft())
            while ahead:
                yield finish(*ahead.popleft())
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
