"""Where Edgewise and its peers are, and how a peer is run."""

import argparse
import os
import subprocess
from pathlib import Path
from typing import Any

from measure import Command, run

BENCH = Path(__file__).resolve().parent
EDGEWISE = BENCH.parent / "build/release/bin/edgewise"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "edgewise"

PEER_ADDRESS_SPACE_BYTES = 15_000_000 * 1024
# Freed memory is kept and huge pages are used, which spares the peers their page faults.
TUNED_ALLOCATOR = {
    "MALLOC_MMAP_MAX_": "0",
    "MALLOC_TRIM_THRESHOLD_": "17179869184",
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
}


def add_peers_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--peers", type=Path, default=CACHE / "peers", help="where they are installed"
    )


def prepare(peers: Path) -> str:
    """Installs the peers and builds Edgewise. Returns a description of the machine."""
    subprocess.run([BENCH / "make-peers", peers], check=True)
    machine, _ = run(Command([BENCH.parent / "run", "doctor", "--json"]))
    CACHE.mkdir(parents=True, exist_ok=True)
    return "{cores} cores of {processor}, {vector_instructions}".format(**machine)


def edgewise(*words: str | Path) -> Any:
    return run(Command([EDGEWISE, *words, "--json"]))[0]


def peer_python(peers: Path, peer: str) -> Path:
    return peers / ("pyg" if peer == "pyg" else "dgl") / "bin/python"


def peer_command(peers: Path, peer: str, words: list[str | Path], *, tuned: bool) -> Command:
    environment = {"DGLBACKEND": "pytorch"} | (TUNED_ALLOCATOR if tuned else {})
    return Command([peer_python(peers, peer), *words], environment, PEER_ADDRESS_SPACE_BYTES)
