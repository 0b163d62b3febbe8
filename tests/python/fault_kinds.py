"""The faults. Each starts an activity's command, strikes, and returns how the command ended."""

import os
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from fault_site import mount, wait_until


def at_a_random_moment(act):
    def strike(site, activity, undisturbed, random):
        process = site.start(activity.command)
        time.sleep(random.uniform(0, undisturbed.seconds))
        shown = site.losses()
        act(site, process, random)
        return site.finish(process, shown)

    return strike


def signal_a_rank(site, process, random, number):
    """Returns the rank's process, unless the command has ended first."""
    while process.poll() is None:
        if workers := site.processes("edgewise-worker"):
            site.send(victim := random.choice(workers), number)
            return victim
    return None


def kill_a_rank(site, process, random):
    signal_a_rank(site, process, random, signal.SIGKILL)


def freeze_a_rank(site, process, random):
    signal_a_rank(site, process, random, signal.SIGSTOP)

    def is_stalled():
        return any(run["state"] == "stalled" for run in site.json("runs list"))

    wait_until(lambda: process.poll() is not None or is_stalled(), "the stall to be noticed")
    site.finish(site.start("runs stop 1 --kill"))


def kill_the_command(site, process, random):
    process.kill()


def interrupt(site, process, random):
    process.send_signal(random.choice([signal.SIGINT, signal.SIGTERM]))


def kill_the_window(site, activity, undisturbed, random):
    window = site.start("gui")
    time.sleep(random.uniform(0, 0.5))
    outcome = at_a_random_moment(lambda *_: window.kill())(site, activity, undisturbed, random)
    assert site.finish(window).status == -signal.SIGKILL, "it had ended by itself"
    assert outcome.status == 0, outcome
    return outcome


def fill_the_disk(site, activity, undisturbed, random):
    ballast = site.disk / "ballast"

    def fill(*_):
        with ballast.open("wb", buffering=0) as file, suppress(OSError):
            while True:
                file.write(bytes(1 << 20))
        os.truncate(ballast, max(0, ballast.stat().st_size - random.choice([0, 0, 1 << 15])))

    # A small disk fills in no time.
    used = sum(file.stat().st_size for file in site.disk.rglob("*"))
    mount("-o", f"remount,size={used + (40 << 20)}", site.disk)
    outcome = at_a_random_moment(fill)(site, activity, undisturbed, random)
    site.check_no_process_remains()
    ballast.unlink()
    mount("-o", "remount,size=256m", site.disk)
    names_the_cause = "No space left" in outcome.errors or "disk is full" in outcome.errors
    assert outcome.status == 0 or (outcome.status in (1, 2) and names_the_cause), outcome
    return outcome


def stop_halfway(site, activity, undisturbed, random):
    steps = random.randrange(len(undisturbed.result[0]) // 2, len(undisturbed.result[0]) - 1)
    outcome = site.finish(site.start(f"{activity.command} --stop-after {steps}"))
    assert outcome.status == 0, outcome
    # A planned stop ends well, but leaves the run as an interrupt does.
    outcome.status, outcome.shown = 130, site.losses()
    return outcome


def make_read_only(site, activity, undisturbed, random):
    stopped = stop_halfway(site, activity, undisturbed, random) if activity.trains else None
    runs = site.json("runs list")
    site.check_no_process_remains()
    mount("-o", "remount,ro", site.disk)
    for command in [activity.command, *(["resume 1"] if stopped else [])]:
        refusal = site.finish(site.start(command))
        assert refusal.status in (1, 2) and "read-only" in refusal.errors.lower(), refusal
    assert site.json("runs list") == runs
    if stopped:
        site.json(f"runs export 1 --out {site.folder}/values.csv")
    mount("-o", "remount,rw", site.disk)
    return stopped or refusal


def damage_the_checkpoint(site, activity, undisturbed, random):
    outcome = stop_halfway(site, activity, undisturbed, random)
    file = site.workspace / "runs/1/checkpoint.npz"
    content = bytearray(file.read_bytes())
    at = random.randrange(len(content))
    if random.random() < 0.5:
        content[at] ^= 1 << random.randrange(8)
    else:
        del content[at:]
    file.write_bytes(content)
    return outcome


def cap_the_memory(site, activity, undisturbed, random):
    """The system refuses the command, and each of its workers, more than so much."""
    mebibytes = random.uniform(60, 220) if activity.trains else random.uniform(2, 40)
    limit = ["prlimit", f"--data={int(mebibytes * 2**20)}"]
    outcome = site.finish(site.start(activity.command, before=limit))
    assert outcome.status == 0 or (outcome.status == 1 and outcome.errors), outcome
    return outcome


@dataclass
class Fault:
    strike: Callable
    needs_training: bool = False

    def suits(self, activity):
        return activity.trains or not self.needs_training


FAULTS = {
    "a killed rank": Fault(at_a_random_moment(kill_a_rank), needs_training=True),
    "a killed command": Fault(at_a_random_moment(kill_the_command)),
    "a frozen rank": Fault(at_a_random_moment(freeze_a_rank), needs_training=True),
    "a killed window": Fault(kill_the_window),
    "a full disk": Fault(fill_the_disk),
    "an interrupt": Fault(at_a_random_moment(interrupt)),
    "a read-only workspace": Fault(make_read_only),
    "a damaged checkpoint": Fault(damage_the_checkpoint, needs_training=True),
    "a memory cap": Fault(cap_the_memory),
}
