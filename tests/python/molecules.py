"""Runs the manual's example on ESOL, and scores its predictions apart from Edgewise."""

import os
import shutil
import sys

import numpy as np
from support import run_manual_example

import edgewise

os.chdir(sys.argv[1])
shutil.copy(sys.argv[2], "ESOL_delaney-processed.csv")
example = run_manual_example("from_smiles", "python.md")
run = example["run"]
edgewise.command("data", "export", run.json["dataset"], "esol.npz", workspace="ws")
is_tested = np.load("esol.npz")["test_mask"]
errors = run.predict()["prediction"] - example["table"]["measured log solubility in mols per litre"]
rmse = np.sqrt((errors[is_tested] ** 2).mean())
print(f"RMSE {rmse:.3f} on {is_tested.sum()} molecules")
assert abs(rmse - run.test) < 1e-4 and rmse <= 0.75 and is_tested.sum() > 180
