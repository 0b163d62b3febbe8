"""Reads and writes Parquet and Arrow, and compares the results with CSV and with PyArrow's."""

import datetime
import decimal
import os
import shutil
import subprocess
import sys
import tarfile
import uuid
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.feather
import pyarrow.parquet as pq
from support import PROGRAMS, edgewise, how_to_commands, refusal

NODES = 300
RANDOM = np.random.default_rng(0)


def fresh(name):
    shutil.rmtree(name, ignore_errors=True)
    Path(name).mkdir()
    return Path(name)


def checksum(words):
    info = edgewise(f"data import {words}")
    edgewise(f"data remove {info['name']}")
    return info["checksum"]


def arrays(words):
    info = edgewise(f"data import {words}")
    edgewise(f"data export {info['name']} g.npz")
    edgewise(f"data remove {info['name']}")
    return dict(np.load("g.npz"))


def typed_frames(ids):
    def with_gaps(values):
        return values.mask(RANDOM.random(NODES) < 0.1)

    labels = RANDOM.integers(0, 3, NODES)
    seconds = RANDOM.integers(0, 10**9, NODES)
    nodes = pd.DataFrame(
        {
            "id": ids,
            "size": with_gaps(pd.Series(RANDOM.normal(labels), dtype="float32")),
            "visits": with_gaps(pd.Series(RANDOM.integers(-5, 900, NODES), dtype="Int16")),
            "is_new": RANDOM.random(NODES) < 0.5,
            "town": with_gaps(pd.Series(RANDOM.choice(["Köln", "a,b", "NA"], NODES))).astype(
                "category"
            ),
            "joined": with_gaps(pd.Series(pd.to_datetime(seconds, unit="s", utc=True))),
            "born": [datetime.date(1960 + at % 40, 1 + at % 12, 1) for at in range(NODES)],
            "price": [decimal.Decimal(at) / 4 for at in range(NODES)],
            "vector": RANDOM.normal(size=(NODES, 4)).tolist(),
            "tags": [list("abcd"[: at % 5]) for at in range(NODES)],
            "label": np.array(["x", "y", "=z"])[labels],
        }
    )
    ends = RANDOM.integers(0, NODES, (2, 2000))
    edges = pd.DataFrame({"source": np.array(ids)[ends[0]], "target": np.array(ids)[ends[1]]})
    return nodes, edges


def check_same_as_csv():
    shuffled = RANDOM.permutation(NODES)
    for ids in (
        shuffled,
        2**62 + 3 * shuffled,
        np.uint64(2**63) + shuffled.astype("uint64"),
        10**12 * shuffled - 10**14,
        [f"n{at}" for at in shuffled],
    ):
        nodes, edges = typed_frames(ids)
        weighted = edges.assign(weight=RANDOM.random(len(edges)), kind=edges.index % 3)
        for own_edges in (edges, edges[["target", "source"]].iloc[7:], weighted):
            found = set()
            for ending, write in {
                "csv": pd.DataFrame.to_csv,
                "parquet": lambda frame, file: frame.to_parquet(file, row_group_size=128),
                "feather": pyarrow.feather.write_feather,
            }.items():
                folder = fresh("typed")
                write(nodes.set_index("id"), folder / f"nodes.{ending}")
                write(own_edges, folder / f"edges.{ending}")
                found.add(checksum("typed"))
            assert len(found) == 1, (ids[0], own_edges.columns)


def check_types():
    keys = [uuid.UUID(int=at + 1).bytes for at in range(4)]
    table = {
        "id": pa.array(keys, pa.binary(16)),
        "zip": ["01234", "01234", "99999", "99999"],
        "grade": pa.array([7, 7, 9, 9]).dictionary_encode(),
        "home": [{"floor": 2}, None, {"floor": None}, {"floor": 5}],
        "grid": [[[0.5, 1], [2, 3]]] * 4,
        "half": pa.array(np.arange(4, dtype="float16")),
        "wait": pa.array([1500, 0, None, 3], pa.duration("ms")),
        "other": pa.array([[("a", 1)]] * 4, pa.map_(pa.string(), pa.int8())),
    }
    folder = fresh("types")
    pyarrow.feather.write_feather(pa.table(table), folder / "nodes.arrow")
    edges = pa.table({"source": table["id"][:3], "target": table["id"][1:]})
    with pa.ipc.new_stream(str(folder / "edges.arrows"), edges.schema) as stream:
        stream.write_table(edges)
    read = arrays("types")
    assert list(read["node_names"]) == [key.hex().upper() for key in keys]
    features = dict(zip(read["feature_names"], read["x"].T.tolist(), strict=True))
    np.testing.assert_equal(
        features,
        {"zip=01234": [1, 1, 0, 0], "zip=99999": [0, 0, 1, 1]}
        | {"grade=7": [1, 1, 0, 0], "grade=9": [0, 0, 1, 1], "home.floor": [2, np.nan, np.nan, 5]}
        | {f"grid[{at}]": [value] * 4 for at, value in enumerate([0.5, 1, 2, 3])}
        | {"half": [0, 1, 2, 3], "wait": [1.5, 0, np.nan, np.float32(0.003)]},
    )

    # pandas keeps an index that counts only in the file's metadata.
    folder = fresh("counted")
    pd.DataFrame({"age": [5.5, 6, 7]}, index=range(1, 4)).to_parquet(folder / "nodes.parquet")
    pd.DataFrame({"source": [1], "target": [2]}).to_parquet(folder / "edges.parquet")
    assert list(arrays("counted")["node_names"]) == ["1", "2", "3"]


def check_parts():
    nodes, edges = typed_frames(np.arange(NODES))
    nodes = nodes[["id", "size", "label"]]
    whole = fresh("whole")
    nodes.to_csv(whole / "nodes.csv", index=False)
    edges.to_csv(whole / "edges.csv", index=False)
    expected = checksum("whole --directed")
    pieces = [edges.iloc[at : at + 180] for at in range(0, len(edges), 180)] + [edges.iloc[:0]]
    for name, write in {
        "part-{:05}-c000.snappy.parquet": lambda piece, file, at: piece.iloc[
            :, :: 1 if at % 2 == 0 else -1
        ].to_parquet(file, index=False),
        "part-{:05}.csv": lambda piece, file, at: piece.to_csv(file, index=False, header=False),
        "part.{}.csv.gz": lambda piece, file, at: piece.to_csv(file, index=False),
        "{:012}.csv": lambda piece, file, at: piece.to_csv(file, index=False, header=at == 0),
    }.items():
        folder = fresh("spark")
        parts = fresh("spark/edges")
        for at, piece in enumerate(pieces):
            write(piece, parts / name.format(at), at)
        (parts / "_SUCCESS").touch()
        (parts / ".part-00000.crc").write_bytes(b"\0")
        pq.write_to_dataset(pa.Table.from_pandas(nodes), folder / "nodes", partition_cols=["label"])
        assert checksum("spark --directed") == expected, name
    for ending, mode in {"tar.gz": "w:gz", "tgz": "w:gz", "tar.xz": "w:xz", "tar": "w"}.items():
        with tarfile.open(f"all.{ending}", mode) as archive:
            archive.add("spark")
        assert checksum(f"all.{ending} --directed") == expected, ending
    Path("cut.tar.gz").write_bytes(Path("all.tar.gz").read_bytes()[:-900])
    assert "cut short" in refusal("data import cut.tar.gz")

    assert edgewise("data info spark/edges")["stored_edges"] == len(edges)
    (parts / f"{20:012}.csv").write_text("1,2\n3,4\n")
    assert edgewise("data info spark/edges")["stored_edges"] == len(edges) + 2
    (parts / f"{20:012}.csv").write_text("1,2\n3,999\n")
    assert f"{20:012}.csv, line 2: node '999'" in refusal("data import spark")
    (parts / f"{20:012}.csv").write_text("source,goal\n1,2\n")
    assert "this part has the columns source, goal" in refusal("data import spark")


def check_damage():
    pq.write_table(pa.table({"source": [0, 1, None], "target": [1, 2, 0]}), "gap.parquet")
    assert "gap.parquet, row 3: this edge lacks" in refusal("data import gap.parquet")
    whole = Path("gap.parquet").read_bytes()
    for bytes_ in (b"", whole[:40], whole[:-9], b"source,target\n0,1\n"):
        Path("bad.parquet").write_bytes(bytes_)
        assert "Cannot read" in refusal("data import bad.parquet")


def check_outputs():
    nodes, edges = typed_frames(2**62 + np.arange(NODES))
    folder = fresh("warehouse")
    nodes.assign(nick=[f"=n {at}" for at in range(NODES)]).to_parquet(folder / "nodes.parquet")
    edges.to_parquet(folder / "edges.parquet")
    run = edgewise("train --dataset warehouse --display-name nick --model gcn --epochs 3")["run"]
    for ending in ("csv", "parquet"):
        files = f"--out warehouse/p.{ending} --embeddings e.{ending}"
        edgewise(f"predict {run} {files} --probabilities")
        edgewise(f"runs export {run} --out m.{ending}")
        edgewise(f"runs compare {run} --out c.{ending}")
    table = pq.read_table(folder / "p.parquet").to_pandas()
    assert table["node"].dtype == "int64" and list(table["node"]) == list(nodes["id"])
    assert table["name"][3] == "=n 3" and set(table["prediction"]) <= {"x", "y", "=z"}
    for name in ("warehouse/p", "e", "m", "c"):
        text = pd.read_csv(f"{name}.csv").replace("^'", "", regex=True).dropna(axis=1, how="all")
        typed = pq.read_table(f"{name}.parquet").to_pandas()[text.columns]
        pd.testing.assert_frame_equal(typed, text, check_dtype=False)
    # The predictions beside the tables are no part of the graph.
    before = edgewise("data info warehouse")["checksum"]
    assert checksum("warehouse --display-name nick") == before

    edgewise("data import warehouse --ignore vector,tags,nick --directed --name plain")
    edgewise("data export plain again.parquet")
    again = arrays("again-edges.parquet again-nodes.parquet --directed")
    edgewise("data export plain g.npz")
    for key, expected in np.load("g.npz").items():
        np.testing.assert_equal(again[key], expected, key)


def check_arrow_is_loaded_late():
    def libraries(*words):
        command = [PROGRAMS / "edgewise", *words, "--workspace", "workspace"]
        variables = os.environ | {"LD_DEBUG": "files"}
        return subprocess.run(command, env=variables, capture_output=True, text=True).stderr

    assert "libarrow" not in libraries("data", "import", "whole")
    assert "libarrow" in libraries("data", "import", "counted")


def check_manual():
    nodes, edges = typed_frames(np.arange(NODES))
    shutil.rmtree("workspace")
    folder = fresh("accounts")
    nodes.rename(columns={"label": "is_fraud"}).to_parquet(folder / "nodes.parquet")
    edges.to_parquet(fresh("accounts/edges") / "part-00000.parquet")
    for command in how_to_commands("file-formats.md")[:4]:
        edgewise(command + (" --epochs 2" if command.startswith("train") else ""))
    assert len(pq.read_table("predictions.parquet").to_pandas()) == NODES


def as_numbers(column):
    if pa.types.is_timestamp(column.type):
        return column.cast("int64").to_numpy().astype(float) / 86_400e6
    return column.cast("float64").to_numpy()


def check_public_files(folder):
    files = sorted(folder.glob("*.parquet"))
    assert len(files) == 12
    for file in files:
        table = pq.read_table(file, coerce_int96_timestamp_unit="us").flatten()
        Path("loop.csv").write_text("source,target\n0,0\n")
        words = f"--edges loop.csv --table {file}=features"
        (preview,) = (
            each
            for each in edgewise(f"data import {words} --preview")["tables"]
            if each["kind"] == "features"
        )
        assert [each["heading"] for each in preview["columns"]] == table.column_names, file
        numeric = [
            field.name
            for field in table.schema
            if pa.types.is_primitive(field.type) or pa.types.is_timestamp(field.type)
        ]
        for name in table.column_names:
            role = "date" if pa.types.is_timestamp(table[name].type) else "number"
            words += f" --column {name}={role if name in numeric else 'ignored'}"
        read = arrays(words)
        assert len(read["x"]) == table.num_rows, file
        for at, name in enumerate(numeric):
            np.testing.assert_allclose(read["x"][:, at], as_numbers(table[name]), 1e-6)
        for at, name in enumerate(table.column_names):
            first = table[name][0].as_py() if name not in numeric else None
            if isinstance(first, str | bytes) and len(first) < 30:
                text = first.decode() if isinstance(first, bytes) else first
                assert preview["rows"][0][at] == text, (file, name)


os.chdir(sys.argv[1])
if len(sys.argv) > 2:
    check_public_files(Path(sys.argv[2]))
    sys.exit()
check_same_as_csv()
check_types()
check_parts()
check_damage()
check_outputs()
check_arrow_is_loaded_late()
check_manual()
