"""Where Edgewise and its peers are, and how a peer is run."""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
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


def build_edgewise() -> None:
    # Where there is a GPU, it would build in another folder and leave EDGEWISE stale.
    environment = os.environ | {"EDGEWISE_CUDA": "OFF"}
    words: list[str | Path] = [BENCH.parent / "run", "--version"]
    subprocess.run(words, env=environment, check=True, stdout=sys.stderr)


def prepare(peers: Path) -> str:
    """Installs the peers and builds Edgewise. Returns a description of the machine."""
    subprocess.run([BENCH / "make-peers", peers], check=True)
    build_edgewise()
    return "{cores} cores of {processor}, {vector_instructions}".format(**edgewise("doctor"))


def test_python() -> Path:
    """The tests' Python, which has our version of torch, PyG, PyArrow and SciPy."""
    finding = ["bash", "-c", "source scripts/setup.sh; find_test_python"]
    return Path(subprocess.check_output(finding, cwd=BENCH.parent, text=True).strip())


def temporary_folder() -> tempfile.TemporaryDirectory[str]:
    """Not in /tmp, which may be in memory."""
    CACHE.mkdir(parents=True, exist_ok=True)
    return tempfile.TemporaryDirectory(dir=CACHE)


def edgewise(*words: str | Path) -> Any:
    return run(Command([EDGEWISE, *words, "--json"]))[0]


@dataclass(frozen=True)
class Setting:
    """Where a comparison finds the peers and public data, and keeps what it makes."""

    peers: Path
    data: Path
    scratch: Path

    def edgewise(self, *words: str | Path) -> Any:
        return edgewise(*words, "--workspace", self.scratch / "workspace")

    def products(self, scale: float = 0.25) -> str:
        """The name of a generated graph in the shape of ogbn-products."""
        name = f"products-{round(100 * scale)}"
        self.edgewise("data", "generate", "products", "--scale", str(scale), "--name", name)
        return name

    def folder(self, dataset: str) -> Path:
        return self.scratch / "workspace" / "datasets" / dataset

    def exported(self, dataset: str | Path) -> Path:
        """The dataset as an .npz file, which every program can read."""
        file = self.scratch / f"{Path(dataset).name}.npz"
        if not file.exists():
            self.edgewise("data", "export", dataset, file)
        return file


def print_heading(*cells: str) -> None:
    print_row(*cells)
    print("|---|" + "--:|" * (len(cells) - 1))


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def against(figure: str, target: str, met: bool) -> str:
    return f"{figure} (target {target}{'' if met else ', missed'})"


def peer_python(peers: Path, peer: str) -> Path:
    return peers / ("pyg" if peer == "pyg" else "dgl") / "bin/python"


def make_graph(peers: Path, file: Path, preset: str, *flags: str) -> Path:
    """Keeps a file that is there already."""
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        # Under another name, so that an interrupted one is never taken for a finished one.
        unfinished = file.with_suffix(".unfinished.npz")
        maker = [peer_python(peers, "pyg"), BENCH / "make_graph.py"]
        subprocess.run([*maker, preset, unfinished, *flags], check=True, stdout=sys.stderr)
        unfinished.replace(file)
    return file


def peer_command(peers: Path, peer: str, words: list[str | Path], *, tuned: bool) -> Command:
    environment = {"DGLBACKEND": "pytorch"} | (TUNED_ALLOCATOR if tuned else {})
    return Command([peer_python(peers, peer), *words], environment, PEER_ADDRESS_SPACE_BYTES)
