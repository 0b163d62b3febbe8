#!/usr/bin/env python3
"""Check and benchmark Edgewise on this machine's first GPU. Run it where the wheel is installed.

Each stage makes its own data and takes under ten minutes. A failed stage does not stop the others.
Without a GPU, the stages that can run on the CPU do so, on small graphs.
"""

import argparse
import csv
import json
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from edgewise_programs import FOLDER, environment

HERE = Path(__file__).resolve().parent
GPU_MODES = ["cpu-cpu", "cpu-pinned", "pinned-pinned", "cuda-pinned", "cuda-cuda"]
# The dataset, train's flags, and the relative error that is allowed in a loss.
SAMPLED = "--preset argo --batch-size 256 --hidden 32"
CASES = [
    *(("demo", f"{SAMPLED} --placement {mode}-cuda", 1e-3) for mode in GPU_MODES),
    *(
        ("demo", f"{SAMPLED} --model {model}", 1e-3)
        for model in ["gcn", "gin", "gat", "gatv2", "transformer", "monet"]
    ),
    ("demo", f"{SAMPLED} --model edgeconv --mapping edge", 1e-2),
    (
        "demo",
        f"{SAMPLED} --feature-cache 200KiB --gpu-cache 100KiB --placement cuda-pinned-cuda",
        1e-3,
    ),
    ("demo", f"{SAMPLED} --precision tf32", 1e-2),
    ("demo", f"{SAMPLED} --precision bfloat16", 3e-2),
    ("cora", "--model gcn --residual --layer-norm --placement cpu-cpu-cuda", 1e-3),
    ("yelp", SAMPLED, 1e-3),
    ("mag", "--model rgcn --batch-size 256 --placement cpu-cpu-cuda", 1e-3),
    ("shapes", "--points 128 --hidden 16 --optimizer sgd --lr 1e-4 --placement cpu-cpu-cuda", 3e-2),
]
SIZES = {"demo": "--nodes 5000", "yelp": "--scale 0.005", "mag": "--scale 0.002", "cora": ""}
SIZES["shapes"] = "--nodes 80"


def output_of(*words: str | Path) -> str:
    variables = environment()
    # edgewise-gpu-check is not a worker, so nothing else tells it where torch is.
    folders = (variables.get(name) for name in ("EDGEWISE_LIBRARY_PATH", "LD_LIBRARY_PATH"))
    variables["LD_LIBRARY_PATH"] = ":".join(filter(None, folders))
    done = subprocess.run(words, capture_output=True, text=True, timeout=540, env=variables)
    if done.returncode != 0:
        raise RuntimeError(f"{' '.join(map(str, words))}: {(done.stdout + done.stderr)[-1500:]}")
    return done.stdout


def check_close(ours: list[float], expected: list[float], tolerance: float) -> float:
    errors = [abs(a - b) / max(1, abs(b)) for a, b in zip(ours, expected, strict=True)]
    if not all(error <= tolerance for error in errors):
        raise RuntimeError(f"{ours[:6]} are off by {max(errors):.2g} from {expected[:6]}")
    return max(errors)


def later_median(run: Any, key: str) -> float:
    """The first epoch warms up."""
    return float(statistics.median(epoch[key] for epoch in run["epochs"][1:]))


class Stages:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.machine = self.edgewise("doctor")
        self.has_gpu = (
            subprocess.run("nvidia-smi -L", shell=True, capture_output=True).stdout != b""
        )
        self.device = "cuda" if self.has_gpu else "cpu"

    def edgewise(self, words: str, *paths: Path) -> Any:
        place: list[str | Path] = ["--workspace", self.scratch, "--json"]
        return json.loads(output_of(FOLDER / "edgewise", *words.split(), *paths, *place))

    def peer(self, *words: str | Path) -> Any:
        peer = HERE / "gpu_peer.py"
        return json.loads(output_of(sys.executable, peer, "--device", self.device, *words))

    def dataset(self, shape: str, size: str) -> str:
        name = shape + size.rpartition(" ")[2]
        if not (self.scratch / "datasets" / name).exists():
            self.edgewise(f"data generate {shape} {size} --name {name}")
        return name

    def products(self, scale: float = 1) -> str:
        return self.dataset("products", f"--scale {scale if self.has_gpu else 0.01}")

    def kernels(self) -> Any:
        return output_of(FOLDER / "edgewise-gpu-check", "--check").splitlines()

    def sanitizer(self) -> Any:
        """NCCL and cuBLAS probe the driver with calls that fail, so those are not errors."""
        tool = "compute-sanitizer --error-exitcode 1 --report-api-errors no --target-processes all"
        return output_of(*tool.split(), FOLDER / "edgewise-gpu-check", "--quick").splitlines()

    def train_case(self, dataset: str, flags: str, tolerance: float) -> Any:
        """Trains, stops, resumes and predicts on the GPU, against an unbroken run on the CPU."""
        flags = flags if "--placement" in flags else f"{flags} --placement cuda-cuda-cuda"
        common, _, placement = flags.partition(" --placement ")
        train = f"train --dataset {dataset} --epochs 3 --trainer-cores 1 {common}"
        on_cpu = "--placement cpu-cpu-cpu --precision float32"
        tried = f"--placement {placement}" if self.has_gpu else on_cpu
        expected = self.edgewise(f"{train} {on_cpu}")
        run = self.edgewise(f"{train} {tried} --stop-after 2")
        run = self.edgewise(f"resume {run['run']} --stop-after 0")
        errors = {}
        for key in ("loss", "valid_loss"):
            ours, theirs = ([epoch[key] for epoch in each["epochs"]] for each in (run, expected))
            errors[key] = check_close(ours, theirs, tolerance)
        confidences = []
        for device in (self.device, "cpu"):
            file = self.scratch / f"{run['run']}-{device}.csv"
            self.edgewise(f"predict {run['run']} --device {device} --out", file)
            with file.open() as rows:
                confidences.append([float(row["confidence"]) for row in csv.DictReader(rows)])
        return errors | {"predict": check_close(confidences[0], confidences[1], tolerance)}

    def training(self) -> Any:
        names = {shape: self.dataset(shape, size) for shape, size in SIZES.items()}

        def outcome(case: tuple[str, str, float]) -> Any:
            try:
                return self.train_case(names[case[0]], case[1], case[2])
            except RuntimeError as error:
                return {"error": str(error)}

        with ThreadPoolExecutor(self.machine["cores"]) as pool:
            titles = (f"{shape} {flags.replace(SAMPLED, 'sampled')}" for shape, flags, _ in CASES)
            return dict(zip(titles, pool.map(outcome, CASES), strict=True))

    def python(self) -> Any:
        """Compares edgewise.nn with PyG's layers, and trains a PyG model in Edgewise's loop."""
        variables = [f"EDGEWISE_TEST_DEVICE={self.device}", f"EDGEWISE_PROGRAMS={FOLDER}"]
        output_of("env", *variables, sys.executable, HERE.parent / "tests/python/drop_in_layers.py")
        (file := self.scratch / "own.py").write_text("from torch_geometric.nn import GraphSAGE\n")
        flags = f"--model {file}:GraphSAGE --batch-size 256 --dropout 0 --placement cpu-cpu-cuda"
        return self.train_case(self.dataset("demo", SIZES["demo"]), flags, 1e-3)

    def layers(self) -> Any:
        if not self.has_gpu:
            return {"pyg": self.peer("--scale", "0.01")}
        ours = output_of(FOLDER / "edgewise-gpu-check", "--layers").splitlines()
        return {"edgewise": ours, "pyg": self.peer()}

    def sweep(self) -> Any:
        return output_of(FOLDER / "edgewise-gpu-check", "--sweep").splitlines()

    def epoch(self) -> Any:
        results = {"pyg": self.peer("--epoch", self.scratch / "datasets" / self.products())}
        placement = "cuda-cuda-cuda" if self.has_gpu else "cpu-cpu-cpu"
        for precision in ["float32", "tf32", "bfloat16"] if self.has_gpu else ["float32"]:
            run = self.edgewise(
                f"train --dataset {self.products()} --preset argo --epochs 8 "
                f"--placement {placement} --precision {precision}"
            )
            results[precision] = {
                **{key: later_median(run, key) for key in ("seconds", "evaluation_seconds")},
                "valid": run["epochs"][-1]["valid"],
                "peak_bytes": run["peak_gpu_memory_bytes"],
                "whole_run_seconds": run["seconds"],
            }
        return results

    def placements(self) -> Any:
        """The seconds of an epoch without evaluation."""
        train = f"train --dataset {self.products()} --preset argo --epochs 5 --eval-every 0"
        cases = ["cpu-cpu-cpu"]
        if self.has_gpu:
            cases += [f"{mode}-cuda" for mode in GPU_MODES]
            cases += [f"{mode}-cuda --gpu-cache 0" for mode in ("cpu-pinned", "cuda-pinned")]
        runs = {case: self.edgewise(f"{train} --placement {case}") for case in cases}
        return {case: later_median(run, "seconds") for case, run in runs.items()}

    def tuner(self) -> Any:
        """The seconds of an epoch on the CPU, with the default binding and with the tuner's."""
        work = f"--dataset {self.products(0.25)} --preset argo --eval-every 0"
        work += " --placement cpu-cpu-cpu --epochs"
        usual = self.edgewise(f"train {work} 8")
        trials = self.edgewise(f"tune {work} 40")["trials"]
        tuned = self.edgewise(f"train {work} 8")
        return {
            "default": later_median(usual, "seconds"),
            "tuned": later_median(tuned, "seconds"),
            "choice": {key: tuned["config"][key] for key in trials[0]["config"]},
            "trials": [[*t["config"].values(), t["error"] or t["epoch_seconds"]] for t in trials],
        }


def has_error(result: Any) -> bool:
    return isinstance(result, dict) and ("error" in result or any(map(has_error, result.values())))


def main() -> None:
    needs_gpu = ["kernels", "sanitizer", "sweep"]
    every = [*needs_gpu, "training", "python", "layers", "epoch", "placements", "tuner"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stages", nargs="*", help=f"by default, all of: {', '.join(every)}")
    parser.add_argument("--out", type=Path, default="gpu-report.json")
    parser.add_argument("--workspace", type=Path, help="keep the generated data here, to reuse it")
    args = parser.parse_args()
    if unknown := set(args.stages) - set(every):
        parser.error(f"there is no stage {unknown.pop()}")
    with tempfile.TemporaryDirectory(dir=".") as scratch:
        stages = Stages(Path(args.workspace or scratch).resolve())
        report = {"machine": stages.machine}
        for name in args.stages or every:
            start = time.perf_counter()
            try:
                runs = stages.has_gpu or name not in needs_gpu
                report[name] = getattr(stages, name)() if runs else "skipped: there is no GPU"
            except (RuntimeError, OSError, subprocess.TimeoutExpired) as error:
                report[name] = {"error": str(error)}
            print(f"{name}, {time.perf_counter() - start:.0f} s:", end=" ")
            print(json.dumps(report[name], indent=1, ensure_ascii=False), flush=True)
            args.out.write_text(json.dumps(report, indent=1))
    if failed := [name for name in report if name != "machine" and has_error(report[name])]:
        raise SystemExit(f"These stages failed: {', '.join(failed)}. See {args.out}.")


if __name__ == "__main__":
    main()
