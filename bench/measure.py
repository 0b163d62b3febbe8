"""Runs a command that prints JSON, and measures the memory of its whole process tree."""

import json
import os
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

SAMPLE_SECONDS = 0.05


@dataclass(frozen=True)
class Command:
    words: list[str | Path]
    environment: dict[str, str] = field(default_factory=dict)
    address_space_bytes: int | None = None


def process_tree(process: int) -> list[int]:
    tree = [process]
    for listing in Path(f"/proc/{process}/task").glob("*/children"):
        for child in listing.read_text().split():
            tree += process_tree(int(child))
    return tree


def summed_bytes(process: int, file: str, fields: tuple[str, ...]) -> int:
    """Zero if a process ends while it is being read."""
    try:
        maps = [Path(f"/proc/{member}/{file}").read_text() for member in process_tree(process)]
    except OSError:
        return 0
    lines = (line for text in maps for line in text.splitlines())
    return 1024 * sum(int(line.split()[1]) for line in lines if line.startswith(fields))


def proportional_bytes(process: int) -> int:
    return summed_bytes(process, "smaps_rollup", ("Pss:",))


def held_bytes(process: int) -> int:
    """Without the pages of mapped files, which the system can reclaim."""
    return summed_bytes(process, "status", ("RssAnon:", "RssShmem:", "VmSwap:"))


def limit_address_space(most_bytes: int | None) -> None:
    """A lower hard limit stays, since it cannot be raised."""
    _, hard = resource.getrlimit(resource.RLIMIT_AS)
    if most_bytes is not None and (hard == resource.RLIM_INFINITY or most_bytes <= hard):
        resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


def run(
    command: Command,
    *,
    watch_memory: bool = False,
    measure: Callable[[int], int] = proportional_bytes,
) -> tuple[Any, int]:
    """The command's JSON and its peak memory. Watching slows it, so timed runs go without."""
    peak = 0
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(
            command.words,
            env=os.environ | command.environment,
            stdout=output,
            stderr=errors,
            preexec_fn=lambda: limit_address_space(command.address_space_bytes),
        )
        while watch_memory and process.poll() is None:
            peak = max(peak, measure(process.pid))
            time.sleep(SAMPLE_SECONDS)
        if process.wait() != 0:
            errors.seek(0)
            raise SystemExit(f"{' '.join(map(str, command.words))} failed:\n{errors.read()}")
        output.seek(0)
        return json.load(output), peak
