"""A graph for Edgewise to train on."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
import weakref
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

from typing_extensions import Unpack

from ._command import InputError, PathLike, command, execute, flags_for

if TYPE_CHECKING:
    import pandas


class ImportOptions(TypedDict, total=False):
    """The flags of `edgewise data import`, whose `--help` describes each."""

    label: str | Sequence[str]
    id: str
    ignore: str | Sequence[str]
    #: The role of each named column, as in {"zip": "category", "payer": "source"}.
    column: Mapping[str, str]
    unlabelled: object
    directed: bool
    folds: int
    split_by: str
    #: Such as (80, 10, 10).
    split_shares: str | Sequence[float]
    #: One condition such as "type=airport", or several.
    where: str | Sequence[str]
    display_name: str
    ids: str
    decimal: str
    format: str


def import_flags(options: Mapping[str, Any]) -> list[str]:
    """Raises TypeError for an unknown option."""
    plain = dict(options)
    for unknown in plain.keys() - ImportOptions.__annotations__.keys():
        known = ", ".join(ImportOptions.__annotations__)
        raise TypeError(f"'{unknown}' is not an option of an import. These are: {known}.")
    flags = [f"--column={name}={role}" for name, role in (plain.pop("column", None) or {}).items()]
    where = plain.pop("where", None) or []
    flags += [f"--where={each}" for each in ([where] if isinstance(where, str) else where)]
    if (directed := plain.pop("directed", None)) is not None:
        flags.append("--directed" if directed else "--undirected")
    return flags + flags_for(plain)


class Dataset:
    """A graph, or a collection of graphs.

        edgewise.Dataset("accounts/", label="is_fraud")
        edgewise.Dataset.from_pandas(nodes, edges, label="is_fraud")

    It is imported into a workspace when it is first used there. The `from_` methods take a copy, so
    later changes to your data have no effect on it.
    """

    def __init__(self, path: PathLike, **options: Unpack[ImportOptions]) -> None:
        """Takes a path, the name of a dataset in the workspace, or a standard dataset's name."""
        self._source = os.fspath(path)
        self._options: dict[str, Any] = dict(options)
        self._flags = import_flags(options)
        #: These are for data that came from memory.
        self._digest = ""
        self._name: str | None = None
        self._originals: dict[str, Any] = {}

    @classmethod
    def from_pandas(
        cls,
        nodes: pandas.DataFrame | None,
        edges: pandas.DataFrame,
        *,
        name: str | None = None,
        **options: Unpack[ImportOptions],
    ) -> Dataset:
        """Takes a table of nodes, which may be None, and a table of edges.

        The columns keep their types, as those of Parquet files do. A categorical column is
        never taken for numbers. The nodes' IDs may be their index.
        """
        from ._frames import write_frames

        def write(dataset: Dataset) -> None:
            folder = Path(dataset._source)
            dataset._flags, dataset._originals = write_frames(folder, nodes, edges, options)

        return cls._written("frames", name, options, write)

    @classmethod
    def from_networkx(
        cls, graph: Any, *, name: str | None = None, **options: Unpack[ImportOptions]
    ) -> Dataset:
        """Takes any NetworkX graph. The attributes of its nodes and edges become columns."""
        from ._frames import frames_of_networkx

        nodes, edges, own_options = frames_of_networkx(graph, options)
        return cls.from_pandas(nodes, edges, name=name, **own_options)

    @classmethod
    def from_pyg(
        cls,
        data: Any,
        *,
        name: str | None = None,
        split: Mapping[str, Any] | None = None,
        **options: Unpack[ImportOptions],
    ) -> Dataset:
        """Takes PyG's `Data`, its `HeteroData`, or a list or dataset of graphs.

        `split` may give the indices of the nodes or graphs for "train", "valid" and "test".
        """
        from ._arrays import write_arrays

        def write(dataset: Dataset) -> None:
            write_arrays(Path(dataset._source) / "graph.npz", data, split or {})
            dataset._source += "/graph.npz"

        return cls._written("pyg", name, options, write)

    @classmethod
    def _written(
        cls, kind: str, name: str | None, options: ImportOptions, write: Callable[[Dataset], None]
    ) -> Dataset:
        scratch = Path(tempfile.mkdtemp(prefix="edgewise-"))
        (folder := scratch / kind).mkdir()
        dataset = cls(folder, **options)
        weakref.finalize(dataset, _remove_if_owner, scratch, os.getpid())
        write(dataset)
        digest = hashlib.sha256(repr(dataset._flags).encode())
        for file in sorted(folder.iterdir()):
            with file.open("rb") as stream:
                while piece := stream.read(1 << 24):
                    digest.update(piece)
        dataset._digest = f"{kind}-{digest.hexdigest()[:8]}"
        dataset._name = name
        return dataset

    def info(self, workspace: PathLike | None = None) -> dict[str, Any]:
        """Imports the dataset, and returns the counts and statistics of `edgewise data info`."""
        if self._digest or not self._flags:
            words = ["info", self._imported(workspace) if self._digest else self._source]
        else:
            words = ["import", self._source, *self._flags]
        info: dict[str, Any] = command("data", *words, workspace=workspace, progress=False)
        return info

    def profile(self, workspace: PathLike | None = None) -> dict[str, Any]:
        """The components, the homophily, and each column's values and encoding."""
        name = self.info(workspace)["name"]
        profile: dict[str, Any] = command("data", "profile", name, workspace=workspace)
        return profile

    def _imported(
        self, workspace: PathLike | None, task: str | None = None, progress: bool = False
    ) -> str:
        """The same data always gets the same name, so it is imported once and its runs compare."""
        name = self._name or (f"{self._digest}-{task}" if task else self._digest)
        if self._name or execute(["data", "info", name], workspace, False)[1] is not None:
            flags = self._flags + flags_for({"name": name, "task": task})
            command("data", "import", self._source, *flags, workspace=workspace, progress=progress)
        return name

    def _training_flags(
        self, settings: Mapping[str, Any], workspace: PathLike | None, progress: bool
    ) -> list[str]:
        if not self._digest:
            return [f"--dataset={self._source}", *self._flags]
        return [f"--dataset={self._imported(workspace, settings.get('task'), progress)}"]

    def __repr__(self) -> str:
        return f"Dataset({self._name or self._digest or self._source!r})"


def _remove_if_owner(folder: Path, process: int) -> None:
    # A forked process, such as a data loader's, must leave the files to its parent.
    if os.getpid() == process:
        shutil.rmtree(folder, ignore_errors=True)


def as_dataset(data: Any, **options: Unpack[ImportOptions]) -> Dataset:
    """Takes a Dataset, a path or name, or anything that `from_pyg` or `from_networkx` takes."""
    if isinstance(data, Dataset):
        if options:
            raise InputError(
                f"Give {', '.join(options)} to the Dataset, which is imported with it."
            )
        return data
    if isinstance(data, str | os.PathLike):
        return Dataset(data, **options)
    if hasattr(data, "is_multigraph"):
        return Dataset.from_networkx(data, **options)
    return Dataset.from_pyg(data, **options)
