"""Builds the Python package for the torch of the Python that installs it.

scikit-build-core runs CMake. auditwheel then adds the system's libraries that the programs load, so
that the wheel needs nothing but torch.
"""

import functools
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from scikit_build_core import build
from scikit_build_core.build import build_sdist, get_requires_for_build_sdist

__all__ = ["build_sdist", "get_requires_for_build_sdist"]

ROOT = Path(__file__).parents[1]
OLDEST_TORCH = (2, 10)
# torch brings these, or they belong to the NVIDIA driver, or to every Linux, or CMake has
# put them in the wheel already.
NOT_BUNDLED = [
    "libtorch*",
    "libc10*",
    "libgomp*",
    "libnccl*",
    "libcuda*",
    "libudev*",
    "libedgewise*",
    "libarrow*",
    "libparquet*",
]
FIND_TORCH = """
import importlib.metadata, importlib.util, json
spec = importlib.util.find_spec("torch")
print(json.dumps(spec and spec.origin and [importlib.metadata.version("torch"), spec.origin]))
"""


@functools.cache
def find_torch() -> tuple[tuple[int, int], Path] | None:
    """Its version, and the folder with its `lib` and `include`."""
    # pip hides the user's packages through these variables, so look without them first.
    hiding = ("PYTHONPATH", "PYTHONNOUSERSITE")
    of_user = {name: value for name, value in os.environ.items() if name not in hiding}
    for variables in (of_user, None):
        found = subprocess.check_output([sys.executable, "-c", FIND_TORCH], env=variables, cwd="/")
        if torch := json.loads(found):
            major, minor = map(int, re.findall(r"\d+", torch[0])[:2])
            if (major, minor) < OLDEST_TORCH:
                sys.exit(
                    f"Edgewise needs torch 2.10 or later, but {sys.executable} has {torch[0]}."
                )
            # conda keeps the library outside the package, behind a link.
            return (major, minor), Path(torch[1]).with_name("lib").joinpath(
                "libtorch_cpu.so"
            ).resolve().parents[1]
    return None


def dynamic_metadata(settings: Mapping[str, Any], project: Mapping[str, Any]) -> dict[str, Any]:
    """LibTorch's interface changes with each minor version, so a wheel serves only one."""
    torch = find_torch()
    return {"dependencies": ["torch=={}.{}.*".format(*torch[0]) if torch else "torch>=2.10"]}


def dynamic_wheel(settings: Mapping[str, Any]) -> dict[str, bool]:
    return {"dependencies": True}


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    own = ["auditwheel>=6.4", "patchelf", *([] if find_torch() else ["torch>=2.10"])]
    return [*build.get_requires_for_build_wheel(config_settings), *own]


def setup_function(name: str, *arguments: str) -> str:
    """Calls a function of scripts/setup.sh, and returns what it prints."""
    script = 'set -euo pipefail; source scripts/setup.sh; "$@"'
    done = subprocess.run(
        ["bash", "-c", script, "setup", name, *arguments],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        text=True,
    )
    if done.returncode != 0:
        sys.exit(done.returncode)
    return done.stdout.strip()


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    torch = find_torch()
    if torch is None:
        sys.exit("Edgewise is built for your torch, so install torch 2.10 or later first.")
    version, libtorch = torch
    setup_function("install_packages_for_wheel")
    nvcc = setup_function("nvcc_for_wheel", str(libtorch))
    os.environ.setdefault("CMAKE_BUILD_PARALLEL_LEVEL", setup_function("parallel_jobs"))
    settings = {
        "cmake.define.EDGEWISE_LIBTORCH": str(libtorch),
        "cmake.define.EDGEWISE_ARROW": setup_function("find_arrow"),
        "cmake.define.EDGEWISE_CUDA": "ON" if nvcc else "OFF",
        **({"cmake.define.CMAKE_CUDA_COMPILER": nvcc} if nvcc else {}),
        "wheel.build-tag": "{}{}".format(*version),
        **(config_settings or {}),
    }
    with tempfile.TemporaryDirectory() as scratch:
        plain = Path(scratch, build.build_wheel(scratch, settings))
        repair = [
            sys.executable,
            "-m",
            "auditwheel",
            "repair",
            str(plain),
            "-w",
            f"{scratch}/whole",
        ]
        subprocess.run(repair + [f"--exclude={each}" for each in NOT_BUNDLED], check=True)
        (wheel,) = Path(scratch, "whole").iterdir()
        Path(wheel_directory, wheel.name).write_bytes(wheel.read_bytes())
    return wheel.name
