"""What the scripts beside this share. tests/app/cli/python_test.cpp runs them."""

import json
import os
import re
import subprocess
from pathlib import Path

import numpy as np
import torch

PROGRAMS = Path(os.environ["EDGEWISE_PROGRAMS"])
MANUAL = Path(__file__).parents[2] / "docs/how-to/results.md"


def edgewise(command):
    """Runs a command, with a workspace in the working folder, and returns its JSON."""
    words = [PROGRAMS / "edgewise", *command.split(), "--workspace", "workspace", "--json"]
    done = subprocess.run(words, capture_output=True, text=True)
    assert done.returncode == 0, f"{command}: {done.stderr}"
    return json.loads(done.stdout)


def refusal(command):
    """Runs a command that must be refused for its input, and returns the message."""
    words = [PROGRAMS / "edgewise", *command.split(), "--workspace", "workspace"]
    done = subprocess.run(words, capture_output=True, text=True)
    assert done.returncode == 2, f"{command}: {done.returncode}, {done.stderr}"
    return done.stderr


def how_to_commands(page):
    """The commands in a how-to's shell examples, without the program's name."""
    examples = re.findall(r"```sh\n(.*?)```", (MANUAL.parent / page).read_text(), re.DOTALL)
    return [line.removeprefix("edgewise ") for line in "".join(examples).splitlines()]


def exported(flags):
    """Trains, and returns the run's name and its model in PyG."""
    run = edgewise(f"train {flags}")["run"]
    variables = {}
    exec(edgewise(f"runs export {run} --weights model.pt --module model.py")["source"], variables)
    model = variables["Model"]().eval()
    model.load_state_dict(torch.load("model.pt", weights_only=True), strict=True)
    return run, model


def arrays_of(command):
    """The numeric arrays of the .npz file that a command writes to the name that is appended."""
    edgewise(f"{command} g.npz")
    arrays = dict(np.load("g.npz"))
    return {key: torch.from_numpy(each) for key, each in arrays.items() if each.dtype.kind != "U"}


def called(model, arrays, kept=...):
    """The model's result for the arrays that its `forward` names, with only the `kept` edges."""

    def argument(name):
        if name == "nodes":
            return len(arrays["x"])
        value = arrays.get(name)
        if value is not None and name.startswith("edge_"):
            value = value[:, kept] if name == "edge_index" else value[kept]
        is_real = value is not None and value.is_floating_point()
        return value.to(torch.get_default_dtype()) if is_real else value

    code = model.forward.__code__
    return model(*map(argument, code.co_varnames[1 : code.co_argcount]))


def take_sgd_step(model, rate):
    for name, value in model.named_parameters():
        step = rate * value.grad
        # Edgewise learns 1 / sigma.
        is_width = name.endswith("sigma")
        value.data = 1 / (1 / value + step * value**2) if is_width else value - step


def run_manual_example(containing, page=MANUAL.name, variables=None, changes=None):
    """Runs a page's one Python example with this text in it, and returns its variables."""
    examples = re.findall(r"```python\n(.*?)```", (MANUAL.parent / page).read_text(), re.DOTALL)
    (example,) = (text for text in examples if containing in text)
    for old, new in (changes or {}).items():
        example = example.replace(old, new)
    variables = variables or {"__name__": __name__}
    exec(compile(example, page, "exec"), variables)
    return variables


def assert_raises(kind, containing, function, *arguments, **keywords):
    """Returns the exception."""
    try:
        function(*arguments, **keywords)
    except kind as error:
        assert containing in str(error), f"expected '{containing}' in: {error}"
        return error
    raise AssertionError(f"no {kind.__name__} about '{containing}' was raised")


def awkward_edges(nodes, count):
    """Directed and unsorted, with a hub, repeats, a repeated loop and nodes that none reaches."""
    edges = torch.stack([torch.randint(nodes, (count,)), torch.randint(nodes - 5, (count,))])
    edges[1, ::5] = 0
    return torch.cat([edges, edges[:, :9], torch.tensor([[2, 2, 3], [2, 2, 3]])], dim=1)


def assert_close(actual, expected, what, tolerance=1e-4):
    """Fails on NaN too."""
    assert actual.shape == expected.shape, f"{what}: {actual.shape} is not {expected.shape}"
    if expected.numel() > 0:
        error = (actual - expected).abs().max() / expected.abs().max().clamp(min=1)
        assert error <= tolerance, f"{what}: the error is {error}"
