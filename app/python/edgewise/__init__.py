"""Edgewise trains graph neural networks on your own data.

    data = edgewise.Dataset.from_pandas(nodes, edges, label="is_fraud")
    run = edgewise.train(data, model="gat")
    run.test, run.history, run.predict()

`edgewise.nn` and `edgewise.loader` have faster replacements for PyG's layers and its
`NeighborLoader`. Importing this package also defines `torch.ops.edgewise`.
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

import edgewise_programs

edgewise_programs.torch_folder()

import torch  # noqa: E402

torch.ops.load_library(edgewise_programs.FOLDER / "libedgewise_ops.so")

from ._command import Error, InputError, command  # noqa: E402
from ._dataset import Dataset  # noqa: E402
from ._results import Explanation, Report  # noqa: E402
from ._run import Run, Search, load_run, runs  # noqa: E402
from ._training import search, train  # noqa: E402

if TYPE_CHECKING:
    from . import loader, nn

__version__ = edgewise_programs.VERSION
__all__ = [
    "Dataset",
    "Error",
    "Explanation",
    "InputError",
    "Report",
    "Run",
    "Search",
    "command",
    "load_run",
    "loader",
    "nn",
    "runs",
    "search",
    "train",
]


def __getattr__(name: str) -> ModuleType:
    # These two import PyG, which takes seconds.
    if name in ("loader", "nn"):
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module 'edgewise' has no attribute '{name}'")
