#!/usr/bin/env python3
"""Reproduce the speed and memory tables of docs/reference/performance.md, section by section.

The exit status is 1 if a target is missed.
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

import argo
import evaluated
import layers
import limits
import lossy_options
import tasks
import whole_commands
from programs import Setting, add_peers_option, prepare, temporary_folder

# Each prints its tables, and returns whether its targets are met.
SECTIONS: dict[str, Callable[[Setting], bool]] = {
    "evaluation": evaluated.compare,
    "training": argo.compare_workloads,
    "layers": layers.compare_on_benchmark_graphs,
    "layer-memory": layers.compare_memory,
    "commands": whole_commands.compare,
    "tasks": tasks.compare,
    "training-widths": argo.compare_at_other_widths,
    "layer-widths": layers.compare_at_other_widths,
    "roofline": limits.show_roofline,
    "ranks": limits.compare_ranks,
    "threads": limits.show_serial_shares,
    "scale": limits.compare_sizes,
    "bfloat16": evaluated.compare_bfloat16,
    "options": lossy_options.compare,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"only some of: {', '.join(SECTIONS)}")
    parser.add_argument(
        "--data",
        type=Path,
        required=True,
        help="a folder with cora, coauthor-physics, tolokers, facebook-pages and nci1",
    )
    parser.add_argument(
        "--scratch", type=Path, help="keep generated graphs here, for the next time"
    )
    add_peers_option(parser)
    args = parser.parse_args()
    if unknown := set(args.sections) - set(SECTIONS):
        parser.error(f"there is no section {', '.join(unknown)}")
    print(prepare(args.peers))
    met = True
    with temporary_folder() as folder:
        setting = Setting(args.peers, args.data, args.scratch or Path(folder))
        for name in args.sections or SECTIONS:
            print(f"\n## {name}\n", flush=True)
            met &= SECTIONS[name](setting)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
