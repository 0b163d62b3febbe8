"""Hands data frames to the engine's reader of tables, and reads its predictions back."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas
from pandas import DataFrame, Series
from pandas.api.types import infer_dtype, is_numeric_dtype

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
    """Lists and arrays become JSON. pandas writes all other cells as the reader expects."""
    return column.map(_list_text) if column.dtype == object else column


def _write_table(frame: DataFrame, file: Path) -> None:
    if not isinstance(frame, DataFrame):
        raise TypeError(f"The {file.stem} must be a DataFrame, not {type(frame).__name__}.")
    frame.apply(_as_text).to_csv(file, index=False)


def _columns_by_role(
    folder: Path, flags: list[str], frames: Mapping[str, DataFrame]
) -> tuple[list[tuple[str, str, Series]], Exception | None]:
    """Each column's role, its name for a flag, and its values, as the reader would take them."""
    preview, error = execute(["data", "import", str(folder), *flags, "--preview"], None, False)
    columns = []
    for table in preview["tables"] if preview else []:
        file = Path(table["file"]).name
        for at, column in enumerate(table["columns"][: frames[file].shape[1]]):
            # A heading still applies to a newer table with its columns in another order.
            name = at + 1 if column["heading"].isdigit() else column["heading"]
            columns.append((column["role"], f"{file}:{name}", frames[file].iloc[:, at]))
    return columns, error


def write_frames(
    folder: Path, nodes: DataFrame | None, edges: DataFrame, options: Mapping[str, Any]
) -> tuple[list[str], dict[str, Any]]:
    """Returns the import's flags, and the original values of the IDs and of the labels."""
    frames = {"edges.csv": edges} if nodes is None else {"edges.csv": edges, "nodes.csv": nodes}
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
    chosen = options.get("column") or {}
    for role, name, values in columns:
        if role == "number" and _holds_codes(values) and values.name not in chosen:
            flags.append(f"--column={name}=category")
    ids = [values for role, _, values in columns if role in _ID_ROLES]
    if "ids" not in options and not any(is_numeric_dtype(values) for values in ids):
        flags.append("--ids=text")
    labels = [values for role, _, values in columns if role == "label"]
    return flags, {
        kind: pandas.concat(values).dropna().drop_duplicates()
        for kind, values in {"ids": ids, "labels": labels}.items()
        if values
    }


def _holds_codes(column: Series) -> bool:
    """Whether a column that looks like numbers is declared as categories, or is such as "01234"."""
    if isinstance(column.dtype, pandas.CategoricalDtype):
        return True
    return infer_dtype(column) == "string" and bool(column.str.fullmatch(r"0\d+", na=False).any())


def _has_ids_in_index(
    nodes: DataFrame, columns: list[tuple[str, str, Series]], options: Mapping[str, Any]
) -> bool:
    index = nodes.index
    if "id" in options:
        return options["id"] not in nodes.columns and options["id"] == index.name
    if index.name is not None or not is_numeric_dtype(index):
        return "id" not in nodes.columns and index.name not in nodes.columns
    # Numbers without a name are usually left over from filtering or sorting the rows.
    has_id_column = any(role == "id" for role, _, _ in columns)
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
        "edges.csv:" + add_ids(edges, "target", [edge[1] for edge in listed]): "target",
        "edges.csv:" + add_ids(edges, "source", [edge[0] for edge in listed]): "source",
    }
    own = {
        "id": add_ids(nodes, "node_id", list(graph)),
        "column": roles | options.get("column", {}),
    }
    return nodes, edges, {**options, **own}


def _restored(texts: Series, originals: Series | None) -> Series:
    """The values that the user gave, if they are known, and otherwise integers or text."""
    # The command line guards spreadsheets against names such as =A1.
    texts = texts.str.replace(r"^'(?=[=+\-@\t\r])", "", regex=True)
    if originals is not None:
        names = pandas.Index(_as_text(originals).astype(str))
        places = names.get_indexer(texts) if names.is_unique else np.array([-1])
        if (places >= 0).all():
            return originals.iloc[places].set_axis(texts.index)
    is_whole = texts.str.fullmatch(r"0|-?[1-9][0-9]{0,17}")
    return texts.astype("int64") if is_whole.all() else texts


def read_table(file: Path, originals: Mapping[str, Any], has_classes: bool) -> DataFrame:
    """Reads a table that `edgewise predict` has written."""
    kinds = dict.fromkeys(("node", "source", "target"), "ids")
    kinds |= dict.fromkeys(("graph", "type", "relation", "source_type", "target_type"), "")
    if has_classes:
        kinds["prediction"] = "labels"
    table = pandas.read_csv(file, dtype=dict.fromkeys(kinds, str), keep_default_na=False)
    for column in table.columns.intersection(list(kinds)):
        table[column] = _restored(table[column], originals.get(kinds[column]))
    return table


def write_pairs(pairs: DataFrame, file: Path) -> None:
    if len(pairs) == 0:
        raise InputError("The table of pairs has no rows.")
    _write_table(pairs, file)
