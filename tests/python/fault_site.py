"""Where one round of faults takes place: a disk, /dev/shm and a temporary folder of its own."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

PROGRAMS = Path(os.environ["EDGEWISE_PROGRAMS"]).resolve()
PATIENCE_SECONDS = 60


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)


def mount(*words):
    subprocess.run(["mount", *words], check=True)


@dataclass
class Outcome:
    status: int
    errors: str
    # By step, the losses that a window could have shown before the fault.
    shown: dict = field(default_factory=dict)


class Site:
    def __init__(self, template):
        self.template = template

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp())
        self.disk, self.temporary = self.folder / "disk", self.folder / "tmp"
        self.workspace = self.disk / "workspace"
        self.disk.mkdir()
        self.temporary.mkdir()
        for point in [self.disk, "/dev/shm"]:
            mount("-t", "tmpfs", "-o", "size=256m", "tmpfs", point)
        shutil.copytree(self.template, self.disk, dirs_exist_ok=True)
        self.variables = os.environ | {
            "EDGEWISE_WORKSPACE": str(self.workspace),
            "EDGEWISE_STALL_SECONDS": "0.2",
            "TMPDIR": str(self.temporary),
            "XDG_CONFIG_HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "QT_QPA_PLATFORM": "offscreen",
        }
        return self

    def __exit__(self, *_):
        for process in self.processes():
            self.send(process, signal.SIGKILL)
        subprocess.run(["umount", "--lazy", self.disk, "/dev/shm"], check=True)
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self, command, before=()):
        return subprocess.Popen(
            [*before, PROGRAMS / "edgewise", *command.split()],
            cwd=self.disk,
            env=self.variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    @staticmethod
    def finish(process, shown=None):
        errors = process.communicate(timeout=PATIENCE_SECONDS)[1]
        return Outcome(process.returncode, errors, shown or {})

    def json(self, command):
        process = self.start(f"{command} --json")
        output, errors = process.communicate(timeout=PATIENCE_SECONDS)
        assert process.returncode == 0, f"{command}: {errors}"
        return json.loads(output)

    def processes(self, name=""):
        found = []
        for entry in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                is_ours = bytes(self.workspace) in (entry / "environ").read_bytes()
                if is_ours and (entry / "comm").read_text().startswith(name):
                    found.append(int(entry.name))
        return found

    @staticmethod
    def send(process, number):
        with suppress(ProcessLookupError):
            os.kill(process, number)

    def query(self, text):
        with closing(sqlite3.connect(self.workspace / "workspace.db", PATIENCE_SECONDS)) as store:
            return store.execute(text).fetchall()

    def losses(self):
        return dict(self.query("SELECT step, loss FROM steps WHERE run = 1 AND rank = 0"))

    def check_no_process_remains(self):
        wait_until(lambda: not self.processes(), "all processes to end")

    def check_database(self):
        assert self.query("PRAGMA integrity_check") == [("ok",)]
        assert self.query("PRAGMA foreign_key_check") == []

    def check_no_temporary_file_remains(self):
        left = [*self.disk.rglob(".partial*"), *self.temporary.iterdir()]
        left += Path("/dev/shm").iterdir()
        assert not left, left
