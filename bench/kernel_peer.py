#!/usr/bin/env python3
"""Time one of Edgewise's kernel workloads in DGL or PyG, and print the measurement as JSON.

Memory is the rise of the process's peak resident size, so each case needs a process of its own.
"""

import argparse
import json
import re
import time
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from kernel_steps import make_step
from peer_layers import PEERS


def resident_bytes(field: str) -> int:
    found = re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())
    return 1024 * int(found[1]) if found else 0


def measure(args: argparse.Namespace) -> dict[str, Any]:
    step, nodes, edges = make_step(PEERS[args.peer](), np.load(args.graph), args.workload)
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    before = resident_bytes("VmRSS")

    def repeat(most: int, fewest: int, seconds: float) -> list[float]:
        times: list[float] = []
        while len(times) < most and (len(times) < fewest or sum(times) < 1000 * seconds):
            start = time.perf_counter()
            step()
            times.append(1000 * (time.perf_counter() - start))
        return times

    return {
        "status": "timed",
        "nodes": nodes,
        "edges": edges,
        "threads": torch.get_num_threads(),
        "warmup": len(repeat(args.warmup, 1, args.seconds / 4)),
        "times_ms": repeat(args.repeats, args.fewest_repeats, args.seconds),
        "peak_bytes": resident_bytes("VmHWM") - before,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=PEERS)
    parser.add_argument("graph", help="an .npz file from 'edgewise data export'")
    parser.add_argument("workload", type=lambda text: SimpleNamespace(**json.loads(text)))
    parser.add_argument("--warmup", type=int, default=2)
    parser.add_argument("--repeats", type=int, default=10)
    parser.add_argument("--fewest-repeats", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=10)
    args = parser.parse_args()
    try:
        measured = measure(args)
    except (MemoryError, RuntimeError) as error:
        if not re.search("allocate memory|bad_alloc|MemoryError", repr(error)):
            raise
        measured = {"status": "out_of_memory", "note": "an allocation was refused"}
    print(json.dumps({"version": PEERS[args.peer]().version, "measured": measured}))


if __name__ == "__main__":
    main()
