"""Runs the tutorial's commands as they stand, and follows the manual's links."""

import csv
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def check_links():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/*.md")]:
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
        for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name} links to {file}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {file}#{anchor}"


def follow_tutorial(folder):
    setup, *blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.S)
    # That block builds Edgewise. This does the rest of it.
    assert "cp -r examples/papers" in setup
    shutil.copytree(ROOT / "examples/papers", folder / "papers")
    variables = os.environ | {
        "PATH": f"{os.environ['EDGEWISE_PROGRAMS']}:{os.environ['PATH']}",
        "EDGEWISE_WORKSPACE": str(folder / "workspace"),
    }
    for block in blocks:
        done = subprocess.run(
            ["bash", "-eu", "-c", block], cwd=folder, env=variables, capture_output=True, text=True
        )
        assert done.returncode == 0, f"{block}\n{done.stderr}"

    assert (folder / "curves.pdf").read_bytes().startswith(b"%PDF")
    with (folder / "papers/papers.csv").open() as papers, (folder / "topics.csv").open() as topics:
        truth = {row["id"]: row["topic"] for row in csv.DictReader(papers)}
        answers = {row["node"]: row["prediction"] for row in csv.DictReader(topics)}
    assert answers.keys() == truth.keys()
    known = [paper for paper, topic in truth.items() if topic]
    assert sum(answers[paper] == truth[paper] for paper in known) > 0.85 * len(known)


check_links()
with tempfile.TemporaryDirectory() as scratch:
    follow_tutorial(Path(scratch))
