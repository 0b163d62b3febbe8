"""Edgewise's compiled programs, and the `edgewise` command.

This is apart from the package `edgewise`, so that the command starts without importing torch.
"""

import json
import os
import signal
import sys
from importlib import metadata, util
from pathlib import Path

_HERE = Path(__file__).absolute().parent

#: An installed package holds the programs. A build or a system package has this one beside them.
FOLDER = _HERE / "bin" if (_HERE / "bin").is_dir() else _HERE.parents[1]

_BUILD = json.loads((FOLDER / "build.json").read_text())
VERSION: str = _BUILD["version"]


def torch_folder() -> Path:
    """Finds torch without importing it. Raises ImportError unless it suits the programs."""
    wanted = _BUILD["torch"]
    spec = util.find_spec("torch")
    found = metadata.version("torch") if spec and spec.origin else None
    if spec and spec.origin and found and found.startswith(wanted + "."):
        return Path(spec.origin).parent
    remedy = (
        "install Edgewise from its source again, which builds it for the torch that it finds"
        if FOLDER.parent == _HERE
        else "set EDGEWISE_PYTHON to a Python that has it"
    )
    raise ImportError(
        f"This Edgewise was built for torch {wanted}, but {sys.executable} has "
        f"{f'torch {found}' if found else 'no torch'}. Install 'torch=={wanted}.*', or {remedy}."
    )


def environment() -> dict[str, str]:
    """The variables with which the programs use this Python and its torch."""
    torch = torch_folder()
    folders = [
        (torch / "lib/libtorch_cpu.so").resolve().parent,
        torch.parent / "nvidia/nccl/lib",
        # Open MPI is here if pip or conda has installed it.
        Path(sys.prefix, "lib"),
    ]
    own = {"EDGEWISE_PYTHON": sys.executable}
    if FOLDER.parent == _HERE:
        own["EDGEWISE_LIBRARY_PATH"] = ":".join(str(each) for each in folders if each.is_dir())
    return {**os.environ, **own}


def main() -> None:
    """Replaces this process with the command line."""
    try:
        variables = environment()
    except ImportError as error:
        sys.exit(f"edgewise: {error}")
    # Python ignores these, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execve(FOLDER / "edgewise", ["edgewise", *sys.argv[1:]], variables)
