"""Checks a wheel that is installed in this Python. scripts/check-wheel runs it."""

import json
import os
import re
import subprocess
import sys
import zipfile
from importlib import metadata
from pathlib import Path

import torch
from torch_geometric.datasets import KarateClub

import edgewise
from edgewise.nn import SAGEConv

# Each library that the wheel may carry, and the Debian package with its licence. NOTICES.md says
# what those are. None of them restricts Apache-2.0.
PERMITTED = {
    "bz2": "libbz2",
    "crypto": "libssl",
    "hwloc": "libhwloc",
    "hwy": "libhwy",
    "icudata": "libicu",
    "icui18n": "libicu",
    "icuuc": "libicu",
    "lzma": "liblzma",
    "metis": "libmetis",
    "pugixml": "libpugixml",
    "sqlite3": "libsqlite3",
    "tomlplusplus": "libtomlplusplus",
    "uring": "liburing",
    "utf8proc": "libutf8proc",
    "xxhash": "libxxhash",
    "zip": "libzip",
    "zstd": "libzstd",
}
OF_EVERY_LINUX = r"(ld-linux.*|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+|z|udev))\.so"
COMMAND = Path(sys.prefix, "bin/edgewise")


def edgewise_says(*words, **variables):
    """With no PATH, so that neither a compiler nor mpirun can be found by name."""
    environment = {"HOME": str(Path.cwd()), "PATH": "/nonexistent", **variables}
    done = subprocess.run([COMMAND, *words], env=environment, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def check_contents(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    bundled = [re.match(r"lib(\w+)", Path(name).name)[1] for name in names if ".libs/lib" in name]
    assert "icuuc" in bundled and set(bundled) <= PERMITTED.keys(), bundled
    for library in bundled:
        assert any(
            re.search(f"licenses/{PERMITTED[library]}.*/copyright", name) for name in names
        ), library
    assert any(name.endswith("licenses/arrow/NOTICE.txt") for name in names)
    assert "edgewise/py.typed" in names and not any("workbench" in name for name in names)
    assert metadata.metadata("edgewise")["License-Expression"] == "Apache-2.0"
    minor = ".".join(torch.__version__.split(".")[:2])
    assert f"torch=={minor}.*" in metadata.requires("edgewise")

    programs = Path(sys.modules["edgewise_programs"].FOLDER)
    assert programs.is_relative_to(sys.prefix)
    for program in ["edgewise", "edgewise-worker", "libedgewise_ops.so", "libedgewise_worker.so"]:
        listing = subprocess.check_output(["readelf", "-d", programs / program], text=True)
        of_torch = "" if program == "edgewise" else r"|lib(torch_cpu|c10|gomp|edgewise_ops)\.so"
        for needed in re.findall(r"\(NEEDED\).*\[(.*)\]", listing):
            is_bundled = any(name.endswith(f".libs/{needed}") for name in names)
            assert is_bundled or re.match(OF_EVERY_LINUX + of_torch, needed), (program, needed)


class Net(torch.nn.Module):
    def __init__(self, in_channels, out_channels):
        super().__init__()
        self.conv = SAGEConv(in_channels, out_channels)

    def forward(self, x, edge_index):
        return self.conv(x, edge_index)


def check_training():
    status, said = edgewise_says("demo", "--epochs", "1", "--json")
    assert status == 0 and json.JSONDecoder().raw_decode(said)[0]["state"] == "finished", said
    for words in (["gui"], ["plot", "1", "--out", "curves.pdf"]):
        status, said = edgewise_says(*words)
        assert status == 1 and "./run" in said, said
    for model in ("gcn", Net):
        run = edgewise.train(
            KarateClub()[0], model=model, epochs=60, ranks=2, workspace="ws", progress=False
        )
        assert (
            run.history["loss"].iloc[-1] < run.history["loss"].iloc[0] / 2
            and len(run.predict()) == 34
        )


def check_another_torch():
    Path("other/torch-2.9.1.dist-info").mkdir(parents=True)
    Path("other/torch-2.9.1.dist-info/METADATA").write_text("Name: torch\nVersion: 2.9.1\n")
    status, said = edgewise_says("doctor", PYTHONPATH="other")
    assert status == 1 and "has torch 2.9.1" in said and "Traceback" not in said, said
    importing = [sys.executable, "-c", "import edgewise"]
    done = subprocess.run(
        importing, env=os.environ | {"PYTHONPATH": "other"}, capture_output=True, text=True
    )
    assert "ImportError: This Edgewise was built for torch" in done.stderr, done.stderr


check_contents(sys.argv[1])
check_training()
check_another_torch()
print(f"{Path(sys.argv[1]).name} works, and has {Path(sys.argv[1]).stat().st_size >> 20} MiB.")
