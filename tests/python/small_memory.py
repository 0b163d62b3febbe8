"""Works on a graph under a memory limit, and compares the results with those in memory."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from support import PROGRAMS, edgewise, refusal

os.chdir(sys.argv[1])
sys.path.append(str(Path(__file__).parents[2] / "bench"))
from measure import Command, held_bytes, run  # noqa: E402

MIB = 2**20
RANDOM = np.random.default_rng(0)


def write_graph(folder, nodes, edges, ids=None, **edge_columns):
    ids = np.arange(nodes) if ids is None else ids
    Path(folder).mkdir()
    labels = RANDOM.integers(0, 4, nodes)
    table = {"id": ids, "size": RANDOM.normal(labels), "label": labels}
    pd.DataFrame(table).to_parquet(f"{folder}/nodes.parquet")
    sources, targets = ids[RANDOM.integers(0, nodes, (2, edges))]
    table = {"source": sources, "target": targets, **edge_columns}
    pd.DataFrame(table).to_parquet(f"{folder}/edges.parquet")


def peak_of(command, **variables):
    words = [PROGRAMS / "edgewise", *command.split(), "--workspace", "workspace", "--json"]
    return run(Command(words, variables), watch_memory=True, measure=held_bytes)


def check_same_results():
    texts = np.array([f"node {at}" for at in range(30_000)])
    values = RANDOM.random((2, 200_000))
    write_graph("rich", 30_000, 200_000, texts, weight=values[0], length=values[1])
    for direction in ("--directed", "--undirected"):
        found = [
            edgewise(f"data import rich {direction} {limit}")["checksum"]
            for limit in ("", "--memory-limit 1MiB")
        ]
        assert found[0] == found[1], direction
    for out, limit in (("free", ""), ("tight", "--memory-limit 1MiB")):
        edgewise(f"partition rich --parts 3 --method fennel --out {out} {limit}")
    for name in ("node_map", "edge_map", "part_2/graph", "part_2/edge_feats"):
        free, tight = (torch.load(f"{out}/{name}.pt") for out in ("free", "tight"))
        torch.testing.assert_close(free, tight, rtol=0, atol=0)
    assert "with its unit" in refusal("data import rich --memory-limit 8")


def check_limits_hold():
    write_graph("large", 500_000, 12_000_000)
    free, unlimited = peak_of("data import large")
    tight, held = peak_of("data import large", EDGEWISE_MEMORY_LIMIT="128MiB")
    assert free["checksum"] == tight["checksum"] and held < 128 * MIB < unlimited, (held, unlimited)

    # Each hidden layer's rows for all nodes take 490 MiB.
    write_graph("wide", 500_000, 500_000)
    train = "train --dataset wide --model sage --layers 3 --hidden 256 --sampler neighbor "
    train += "--neighbors 2,2,2 --epochs 1 --batch-size 2048 --split-shares 1/49/50"
    free, unlimited = peak_of(train)
    tight, held = peak_of(f"{train} --memory-limit 400MiB")
    assert held < 400 * MIB < unlimited and free["valid"] == tight["valid"], (held, unlimited)
    _, unlimited = peak_of(f"predict {free['run']} --out free.csv")
    _, held = peak_of(f"predict {free['run']} --out tight.csv --memory-limit 400MiB")
    assert held < 400 * MIB < unlimited, (held, unlimited)
    assert Path("free.csv").read_bytes() == Path("tight.csv").read_bytes()


def check_nothing_is_left():
    def leftovers():
        return list(Path("stopped").rglob(".partial-*"))

    for number in (signal.SIGINT, signal.SIGKILL):
        words = ["data", "import", "large", "--workspace", "stopped", "--memory-limit", "16MiB"]
        process = subprocess.Popen([PROGRAMS / "edgewise", *words], start_new_session=True)
        while not list(Path("stopped").glob("datasets/.partial-*/*.npy")):
            assert process.poll() is None
            time.sleep(0.005)
        os.killpg(process.pid, number)
        assert process.wait() != 0
        deadline = time.monotonic() + 60
        while [each.name for each in Path("stopped/datasets").iterdir()] != [".lock"]:
            assert time.monotonic() < deadline, leftovers()
            time.sleep(0.05)
        assert not leftovers()


check_same_results()
check_limits_hold()
check_nothing_is_left()
