"""Runs the command line, shows its progress, and turns its failures into exceptions."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from typing import Any

import edgewise_programs

PathLike = str | os.PathLike[str]

_BAD_INPUT = 2
_INTERRUPTED = 130


class Error(RuntimeError):
    """The work has failed. The message is the one that the command line prints."""


class InputError(Error, ValueError):
    """A file, a data frame or a setting is at fault."""


class _Display:
    """Prints messages, and has a progress bar in a terminal or a notebook."""

    def __init__(self, is_on: bool) -> None:
        self.is_on = is_on
        self.has_bar = is_on and (sys.stderr.isatty() or "ipykernel" in sys.modules)
        self.bar: Any = None

    def show(self, event: Mapping[str, Any]) -> None:
        if "status" in event and self.has_bar:
            self._show_status(event["status"], event["fraction"])
        elif "message" in event and self.is_on:
            (self.bar.write if self.bar is not None else print)(event["message"], file=sys.stderr)

    def _show_status(self, text: str, fraction: float) -> None:
        if self.bar is None:
            from tqdm.auto import tqdm

            layout = "{percentage:3.0f}%|{bar}| {desc}"
            self.bar = tqdm(total=1, bar_format=layout, leave=False, file=sys.stderr)
        self.bar.n = min(max(fraction, 0), 1)
        self.bar.set_description_str(text)

    def close(self) -> None:
        if self.bar is not None:
            self.bar.close()


def value_text(value: object) -> str:
    """A setting's value as the command line takes it."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return ",".join(map(value_text, value))
    return os.fspath(value) if isinstance(value, os.PathLike) else str(value)


def flags_for(keywords: Mapping[str, object]) -> list[str]:
    """A flag for each keyword, apart from those that are None."""
    flags = []
    for key, given in keywords.items():
        value = given.tolist() if hasattr(given, "tolist") else given
        name = key.replace("_", "-")
        if isinstance(value, bool):
            flags.append(f"--{name}" if value else f"--no-{name}")
        elif value is not None:
            text = value_text(value)
            flags += [f"--{name}={text}"] if text else [f"--{name}", ""]
    return flags


def _follow(process: "subprocess.Popen[str]", display: _Display) -> tuple[str, bool]:
    """Shows the events until they end. Returns any error, and whether Ctrl+C was pressed."""
    assert process.stderr is not None
    error, is_interrupted = "", False
    while True:
        try:
            for line in process.stderr:
                event = json.loads(line) if line.startswith('{"') else {"message": line.rstrip()}
                error = event.get("error", error)
                display.show(event)
            process.wait()
            return error, is_interrupted
        except KeyboardInterrupt:
            # The first interrupt stops a run with a checkpoint, and the second stops it at once.
            is_interrupted = True
            process.send_signal(signal.SIGINT)


def execute(
    words: Iterable[str], workspace: PathLike | None, progress: bool
) -> tuple[Any, Error | None]:
    """Returns the command's JSON, and the error with which it has failed, if any."""
    program = [str(edgewise_programs.FOLDER / "edgewise"), *words, "--json"]
    variables = {
        **edgewise_programs.environment(),
        "EDGEWISE_EVENTS": "1",
        # A model may import the modules that lie beside the user's script.
        "EDGEWISE_IMPORT_PATH": os.pathsep.join(os.path.abspath(each) for each in sys.path),  # noqa: PTH100
    }
    display = _Display(progress)
    with tempfile.TemporaryFile() as output:
        # In a session of its own, it gets each Ctrl+C once: from here, and not from the terminal.
        with subprocess.Popen(
            program + flags_for({"workspace": workspace}),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.PIPE,
            env=variables,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        ) as process:
            try:
                message, is_interrupted = _follow(process, display)
            finally:
                process.terminate()
                display.close()
        output.seek(0)
        text = output.read()
    status = process.returncode
    if is_interrupted:
        raise KeyboardInterrupt
    if status == _INTERRUPTED:
        message = message or "The work was stopped from outside."
    kind = InputError if status == _BAD_INPUT else Error
    error = kind(message or f"edgewise ended with status {status}.") if status != 0 else None
    return json.loads(text) if text else None, error


def command(*words: str, workspace: PathLike | None = None, progress: bool = True) -> Any:
    """Runs any command of the command line, and returns its JSON.

        edgewise.command("queue", "add", "--dataset", "cora", "--lr", "0.01,0.003")

    Raises `InputError` for bad input, and `Error` if the work fails. Ctrl+C stops the work cleanly,
    and then raises `KeyboardInterrupt`.
    """
    result, error = execute(words, workspace, progress)
    if error is not None:
        raise error
    return result
