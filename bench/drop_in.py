#!/usr/bin/env python3
"""Time a plain PyG mini-batch script, as it is and with Edgewise's layers and loader."""

import argparse
import statistics
from pathlib import Path

from measure import Command, run
from programs import (
    BENCH,
    CACHE,
    EDGEWISE,
    TUNED_ALLOCATOR,
    add_peers_option,
    against,
    make_graph,
    peer_command,
    prepare,
    print_heading,
    print_row,
    test_python,
)

TARGETS = {"sage": 2.5, "gat": 4.0}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_peers_option(parser)
    parser.add_argument("--graph", type=Path, default=CACHE / "graphs/products.npz")
    parser.add_argument("--steps", default="47", help="an epoch of the usual graph has 48")
    parser.add_argument("--seeds", type=int, default=1)
    args = parser.parse_args()
    print(prepare(args.peers))
    graph = make_graph(args.peers, args.graph, "products", "--scale", "0.25")
    python = test_python()
    variables = TUNED_ALLOCATOR | {"PYTHONPATH": str(EDGEWISE.with_name("python"))}

    print_heading(
        "Model", "PyG, s per step", "Edgewise", "Speed-up", "PyG's accuracy", "Edgewise's"
    )
    for model, target in TARGETS.items():
        theirs, ours = [], []
        for seed in map(str, range(args.seeds)):
            words: list[str | Path] = [BENCH / "pyg_script.py", graph, "--model", model]
            words += ["--steps", args.steps, "--seed", seed]
            theirs.append(run(peer_command(args.peers, "pyg", words, tuned=True))[0])
            ours.append(run(Command([python, *words, "--edgewise"], variables))[0])
        seconds = [
            statistics.median(each["step_seconds"] for each in runs) for runs in (theirs, ours)
        ]
        gain = seconds[0] / seconds[1]
        print_row(
            model,
            *(f"{each:.3f}" for each in seconds),
            against(f"{gain:.1f}×", f"{target}×", gain >= target),
            *(
                f"{100 * statistics.mean(each['accuracy'] for each in runs):.1f}"
                for runs in (theirs, ours)
            ),
        )


if __name__ == "__main__":
    main()
