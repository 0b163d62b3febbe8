"""Strikes real commands with a fault at a random moment, and checks what is left.

    EDGEWISE_PROGRAMS=build/release/bin python3 tests/python/fault_rounds.py --rounds 200

A round follows from its seed, apart from how far the command has got when the fault comes. It needs
user namespaces, for file systems of its own that can be filled or made read-only.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from fault_activities import ACTIVITIES, prepare
from fault_kinds import FAULTS
from fault_site import Site

PAIRS = [
    (fault, activity)
    for fault in FAULTS
    for activity in ACTIVITIES
    if FAULTS[fault].suits(ACTIVITIES[activity])
]


def play(seed, fault, name, template, undisturbed):
    """Returns how the struck command ended."""
    activity = ACTIVITIES[name]
    with Site(template) as site:
        outcome = FAULTS[fault].strike(site, activity, undisturbed[name], random.Random(seed))
        site.check_no_process_remains()
        site.check_database()
        activity.check_and_finish(site, outcome, undisturbed[name])
        site.check_no_process_remains()
        site.check_database()
        site.check_no_temporary_file_remains()
        return outcome.status


def choose_rounds(args):
    if not args.each_once:
        return [(seed, *PAIRS[seed % len(PAIRS)]) for seed in range(args.first, args.rounds)]
    # Every fault, and between them every activity.
    return [
        (seed, *(suited := [pair for pair in PAIRS if pair[0] == fault])[seed % len(suited)])
        for seed, fault in enumerate(FAULTS)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=len(PAIRS))
    parser.add_argument("--first", type=int, default=0, help="the first round's seed")
    parser.add_argument("--each-once", action="store_true", help="one round for each fault")
    args = parser.parse_args()
    if args.first >= args.rounds:
        parser.error("--first must be below --rounds, which counts from round 0")

    if "EDGEWISE_OWN_MOUNTS" not in os.environ:
        unshare = ["unshare", "--map-root-user", "--mount"]
        if subprocess.run([*unshare, "true"]).returncode != 0:
            print("User namespaces are not allowed here.")
            return 77
        os.environ["EDGEWISE_OWN_MOUNTS"] = "1"
        os.execvp("unshare", [*unshare, sys.executable, *sys.argv])

    tally = Counter()
    with tempfile.TemporaryDirectory() as folder:
        undisturbed = prepare(Path(folder))
        for seed, fault, activity in choose_rounds(args):
            try:
                status = play(seed, fault, activity, Path(folder), undisturbed)
                tally["passed", "cut short" if status else "ended well"] += 1
                print(f"{seed}: {fault} in {activity}: status {status}", flush=True)
            except Exception:
                tally["FAILED", ""] += 1
                print(
                    f"{seed}: {fault} in {activity}: FAILED\n{traceback.format_exc()}", flush=True
                )
    print("; ".join(f"{count} {' and '.join(filter(None, key))}" for key, count in tally.items()))
    return 1 if tally["FAILED", ""] else 0


sys.exit(main())
