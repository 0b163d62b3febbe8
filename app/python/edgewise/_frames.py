"""Hands data frames to the engine's reader of tables, and reads its predictions back."""

import contextlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas
import pyarrow
import pyarrow.parquet
from pandas import DataFrame, Series
from pandas.api.types import is_numeric_dtype

from ._command import InputError, execute
from ._dataset import import_flags

_ID_ROLES = ("id", "source", "target")


def _is_list(cell: object) -> bool:
    return isinstance(cell, list | tuple | set) or getattr(cell, "ndim", 0) > 0


def _list_text(cell: Any) -> Any:
    if not _is_list(cell):
        return cell
    items = cell.tolist() if hasattr(cell, "tolist") else cell
    items = sorted(items, key=str) if isinstance(items, set) else items
    return json.dumps(items, ensure_ascii=False, default=lambda item: item.item())


def _as_text(column: Series) -> Series:
    """Lists and arrays become JSON, and other values their `str`. Missing values stay."""
    return column.astype(object).map(lambda cell: str(_list_text(cell)), na_action="ignore")


def _as_arrow(column: Series) -> pyarrow.Array:
    """The column with its own type if Arrow has one for it, and otherwise as text."""
    if isinstance(column.dtype, pandas.CategoricalDtype):
        values = _as_arrow(Series(column.cat.categories))
        codes = column.cat.codes.to_numpy()
        return pyarrow.DictionaryArray.from_arrays(codes, values, mask=codes < 0)
    if isinstance(column.dtype, pandas.SparseDtype):
        column = column.sparse.to_dense()
    first = next(iter(column.dropna()), None)
    if hasattr(first, "detach"):
        column = column.map(lambda cell: cell.tolist(), na_action="ignore")
    # A tuple may be a node's ID, as in NetworkX's grids, and text can serve for both.
    if not isinstance(first, tuple | set | dict | pandas.Interval | pandas.Period):
        with contextlib.suppress(pyarrow.ArrowException, OverflowError):
            return pyarrow.array(column, from_pandas=True)
    return pyarrow.array(_as_text(column), pyarrow.large_string(), from_pandas=True)


def _write_table(frame: DataFrame, file: Path) -> None:
    if not isinstance(frame, DataFrame):
        raise TypeError(f"The {file.stem} must be a DataFrame, not {type(frame).__name__}.")
    columns = [_as_arrow(column) for _, column in frame.items()]
    table = pyarrow.table(columns, names=[str(name) for name in frame.columns])
    with pyarrow.ipc.new_file(str(file), table.schema) as writer:
        writer.write_table(table, max_chunksize=1 << 16)


def _columns_by_role(
    folder: Path, flags: list[str], frames: Mapping[str, DataFrame]
) -> tuple[list[tuple[str, Series]], Exception | None]:
    """Each column's role and its values, as the reader would take them."""
    preview, error = execute(["data", "import", str(folder), *flags, "--preview"], None, False)
    columns = []
    for table in preview["tables"] if preview else []:
        file = Path(table["file"]).name
        for at, column in enumerate(table["columns"][: frames[file].shape[1]]):
            columns.append((column["role"], frames[file].iloc[:, at]))
    return columns, error


def write_frames(
    folder: Path, nodes: DataFrame | None, edges: DataFrame, options: Mapping[str, Any]
) -> tuple[list[str], dict[str, Any]]:
    """Returns the import's flags, and the original values of the IDs and of the labels."""
    frames = {"edges.arrow": edges} | ({} if nodes is None else {"nodes.arrow": nodes})
    flags = import_flags({"decimal": "point", **options})
    for file, frame in frames.items():
        _write_table(frame, folder / file)
        flags.append(f"--header={file}")
    columns, error = _columns_by_role(folder, flags, frames)

    if nodes is not None and _has_ids_in_index(nodes, columns, options):
        name = str(nodes.index.name or "node_id")
        with_ids = nodes.rename_axis(name).reset_index()
        return write_frames(folder, with_ids, edges, {**options, "id": name})
    if error is not None:
        raise error
    ids = [values for role, values in columns if role in _ID_ROLES]
    if "ids" not in options and not any(is_numeric_dtype(values) for values in ids):
        flags.append("--ids=text")
    labels = [values for role, values in columns if role == "label"]
    return flags, {
        kind: pandas.concat(values).dropna().drop_duplicates()
        for kind, values in {"ids": ids, "labels": labels}.items()
        if values
    }


def _has_ids_in_index(
    nodes: DataFrame, columns: list[tuple[str, Series]], options: Mapping[str, Any]
) -> bool:
    index = nodes.index
    if "id" in options:
        return options["id"] not in nodes.columns and options["id"] == index.name
    if index.name is not None or not is_numeric_dtype(index):
        return "id" not in nodes.columns and index.name not in nodes.columns
    # Numbers without a name are usually left over from filtering or sorting the rows.
    has_id_column = any(role == "id" for role, _ in columns)
    return not has_id_column and not index.equals(pandas.RangeIndex(len(index)))


def frames_of_networkx(graph: Any, options: Mapping[str, Any]) -> tuple[DataFrame, DataFrame, Any]:
    """The tables of nodes and of edges, and the options that name their columns of IDs."""
    nodes = DataFrame([attributes for _, attributes in graph.nodes(data=True)])
    listed = list(graph.edges(data=True))
    edges = DataFrame([attributes for _, _, attributes in listed])

    def add_ids(frame: DataFrame, name: str, ids: list[Any]) -> str:
        while name in frame.columns:
            name = f"networkx_{name}"
        frame.insert(0, name, Series(ids, dtype=None if ids else object))
        return name

    roles = {
        "edges.arrow:" + add_ids(edges, "target", [edge[1] for edge in listed]): "target",
        "edges.arrow:" + add_ids(edges, "source", [edge[0] for edge in listed]): "source",
    }
    own = {
        "id": add_ids(nodes, "node_id", list(graph)),
        "column": roles | options.get("column", {}),
    }
    return nodes, edges, {**options, **own}


def _restored(values: Series, originals: Series | None) -> Series:
    """The values that the user gave, if they are known."""
    names = pandas.Index([] if originals is None else _as_text(originals))
    if originals is None or not names.is_unique:
        return values
    places = names.get_indexer(values.astype(str))
    return originals.iloc[places].set_axis(values.index) if (places >= 0).all() else values


def read_table(file: Path, originals: Mapping[str, Any], has_classes: bool) -> DataFrame:
    """Reads a table that `edgewise predict` has written."""
    kinds = dict.fromkeys(("node", "source", "target"), "ids")
    if has_classes:
        kinds["prediction"] = kinds["label"] = "labels"
    # pandas.read_parquet gives Arrow's threads a Python file, which can abort Python as it exits.
    table: DataFrame = pyarrow.parquet.read_table(file).to_pandas()
    for column in table.columns.intersection(list(kinds)):
        table[column] = _restored(table[column], originals.get(kinds[column]))
    return table


def write_pairs(pairs: DataFrame, file: Path) -> None:
    if len(pairs) == 0:
        raise InputError("The table of pairs has no rows.")
    _write_table(pairs, file)
