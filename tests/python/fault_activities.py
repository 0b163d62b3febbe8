"""The commands that faults strike, and what must hold afterwards."""

import hashlib
import random
import re
import shutil
import time
import zipfile
from dataclasses import dataclass

from fault_site import Site, wait_until


def digest(file):
    """An archive's members carry the time of writing, which does not count."""
    if file.suffix != ".pt":
        return hashlib.sha256(file.read_bytes()).digest()
    with zipfile.ZipFile(file) as archive:
        assert archive.testzip() is None
        return [(member.filename, member.CRC) for member in archive.infolist()]


@dataclass
class Undisturbed:
    seconds: float
    result: object


@dataclass
class Writing:
    """A command whose folder must be absent or whole."""

    command: str
    folder: str
    trains = False

    def result(self, site):
        files = (site.disk / self.folder).rglob("*")
        return {
            file.relative_to(site.disk): digest(file)
            for file in files
            if file.is_file() and file.name != "manifest.json"
        }

    def check_and_finish(self, site, outcome, undisturbed):
        if outcome.status == 0 or (site.disk / self.folder).exists():
            assert self.result(site) == undisturbed.result
        site.json(self.command)
        assert self.result(site) == undisturbed.result


@dataclass
class Training:
    command: str
    # The tuner changes the ranks and threads, and so the rounding.
    tolerance: float = 0
    trains = True

    def result(self, site):
        epochs = site.query("SELECT epoch, loss FROM epochs WHERE run = 1")
        return site.losses(), dict(epochs)

    def check_within(self, values, reference):
        for key, value in values.items():
            assert abs(value - reference[key]) <= self.tolerance, (key, value, reference[key])

    def check_state(self, site, outcome):
        """Returns the run's state, if it was recorded at all."""
        active = {"queued", "running", "stalled"}
        wait_until(lambda: not active & {r["state"] for r in site.json("runs list")}, "its state")
        state = next((run["state"] for run in site.json("runs list")), None)
        # A supervisor that can store nothing more leaves its run to be found lost.
        by_status = {0: {"finished"}, 130: {"cancelled", None}, 1: {"failed", "lost", None}}
        assert state in by_status.get(outcome.status, {"lost", "finished", None}), (state, outcome)
        return state

    def check_and_finish(self, site, outcome, undisturbed):
        state = self.check_state(site, outcome)
        steps, epochs = self.result(site)
        self.check_within(outcome.shown, steps)
        for epoch, loss in re.findall(r"epoch (\d+)/\d+  loss (\S+)", outcome.errors):
            assert abs(epochs[int(epoch)] - float(loss)) < 1e-4 + self.tolerance

        if state != "finished":
            assert site.json("resume 1" if state else self.command)["state"] == "finished"
        for values, reference in zip(self.result(site), undisturbed.result, strict=True):
            assert values.keys() == reference.keys(), sorted(reference.keys() - values.keys())
            self.check_within(values, reference)


WORK = "--dataset small --batch-size 64 --neighbors 5,5 --lr 0.001"
ACTIVITIES = {
    "training": Training(f"train {WORK} --epochs 12 --ranks 2 --checkpoint-seconds 0.1"),
    "checkpointing": Training(f"train {WORK} --epochs 3 --hidden 512 --checkpoint-seconds 0"),
    "tuning": Training(f"tune {WORK} --epochs 4 --trials 3 --trial-steps 8", tolerance=1e-3),
    "importing": Writing("data import edges.csv --name table", "workspace/datasets/table"),
    "partitioning": Writing("partition large --parts 4 --method fennel --out parts", "parts"),
}


def prepare(template):
    """Fills the folder that every round starts from, and does each activity undisturbed."""
    with Site(template) as site:
        site.json("data generate demo --nodes 4000 --features 20 --classes 4 --name small")
        site.json("data generate demo --nodes 40000 --features 20 --classes 4 --name large")
        draw = random.Random(0).randrange
        rows = (f"n{draw(50_000)},n{draw(50_000)}\n" for _ in range(400_000))
        (site.disk / "edges.csv").write_text("source,target\n" + "".join(rows))
        shutil.copytree(site.disk, template, dirs_exist_ok=True)

    undisturbed = {}
    for name, activity in ACTIVITIES.items():
        with Site(template) as site:
            start = time.monotonic()
            site.json(activity.command)
            undisturbed[name] = Undisturbed(time.monotonic() - start, activity.result(site))
            assert all(undisturbed[name].result) and undisturbed[name].result
    return undisturbed
