"""The results of training."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

import torch
from typing_extensions import Unpack

from ._command import PathLike, command, flags_for
from ._dataset import Dataset, as_dataset
from ._results import Explanation, Report, frame_of
from ._settings import Settings

if TYPE_CHECKING:
    from pandas import DataFrame


def _with_means(results: list[dict[str, Any]]) -> dict[str, Any]:
    """The JSON of several runs, in the form in which `train` prints it."""

    def means(scored: list[dict[str, Any]]) -> dict[str, float | None]:
        columns = {key: [each[key] for each in scored] for key in ("valid", "test")}
        return {key: None if None in own else fmean(own) for key, own in columns.items()}

    shared = [
        name for name in results[0]["scores"] if all(name in each["scores"] for each in results)
    ]
    scores = {name: means([each["scores"][name] for each in results]) for name in shared}
    return {**results[0], **means(results), "scores": scores, "runs": results}


class Run:
    """A trained model and its scores, as `train` returns them.

    With several seeds or splits, `valid` and `test` are means, `runs` has each run, and the methods
    use the first.
    """

    def __init__(
        self, result: dict[str, Any], workspace: PathLike | None, dataset: Dataset | None = None
    ) -> None:
        self.workspace = None if workspace is None else Path(workspace).absolute()
        self._dataset = dataset
        self._take(result)

    def _take(self, result: dict[str, Any]) -> None:
        #: All that `edgewise train --json` prints.
        self.json = result
        #: The name in the window and on the command line, such as "gat-3".
        self.name: str = result["run"]
        self.state: str = result["state"]
        self.metric: str = result["metric"]
        #: The scores at the best validation epoch. They are None without evaluation.
        self.valid: float | None = result["valid"]
        self.test: float | None = result["test"]
        self.best_epoch: int | None = result["best_epoch"]
        #: The value of every setting.
        self.config: dict[str, Any] = result["config"]

    def _command(self, *words: str, progress: bool = False) -> Any:
        return command(*words, workspace=self.workspace, progress=progress)

    @property
    def runs(self) -> list[Run]:
        """A run for each seed and split."""
        return [
            Run(each, self.workspace, self._dataset) for each in self.json.get("runs", [self.json])
        ]

    @property
    def history(self) -> DataFrame:
        """A row for each epoch, with its loss, scores and times, and with its `run` if several."""
        if "runs" not in self.json:
            return frame_of(self.json["epochs"])
        return frame_of(
            [{"run": run["run"], **row} for run in self.json["runs"] for row in run["epochs"]]
        )

    @property
    def scores(self) -> DataFrame:
        """The validation and test score in every metric that applies."""
        rows = [{"metric": metric, **both} for metric, both in self.json["scores"].items()]
        return frame_of(rows).set_index("metric")[["valid", "test"]] if rows else frame_of([])

    def predict(
        self,
        data: Any = None,
        *,
        probabilities: bool = False,
        pairs: DataFrame | None = None,
        top_k: int | None = None,
        with_labels: bool = False,
    ) -> DataFrame:
        """A row for each node, edge or graph, with the weights of the best validation epoch.

        `data` may be a newer graph with the same features. For links and edges, `pairs` lists the
        sources and targets to score, and `top_k` is how many new links to suggest for each node.
        `with_labels` adds the columns `label` and `split`.
        """
        from ._frames import write_pairs

        with tempfile.TemporaryDirectory() as scratch:
            flags = flags_for({"probabilities": probabilities or None, "top_k": top_k})
            if with_labels:
                flags.append("--with-labels")
            if pairs is not None:
                write_pairs(pairs, Path(scratch, "pairs.arrow"))
                flags.append(f"--pairs={scratch}/pairs.arrow")
            return self._predicted("--out", Path(scratch, "predictions.parquet"), data, flags)

    def embeddings(self, data: Any = None) -> DataFrame:
        """A row for each node or graph, with its ID and the last hidden layer's output."""
        with tempfile.TemporaryDirectory() as scratch:
            return self._predicted("--embeddings", Path(scratch, "embeddings.parquet"), data, [])

    def _predicted(self, flag: str, file: Path, data: Any, flags: list[str]) -> DataFrame:
        from ._frames import read_table

        originals = dict(self._dataset._originals) if self._dataset else {}
        if data is not None and data is not self._dataset:
            data = as_dataset(data)
            originals["ids"] = data._originals.get("ids")
            flags = [*flags, f"--dataset={data._source}"]
        self._command("predict", self.name, f"{flag}={file}", *flags, progress=True)
        return read_table(file, originals, self.json["task"].endswith("classification"))

    def report(
        self,
        out: PathLike | None = None,
        *,
        part: str | None = None,
        by: Sequence[str] = (),
        baselines: bool = False,
    ) -> Report:
        """Where the model is right and wrong on the test set, or on `part`.

        With `out`, it also writes one self-contained HTML page. `by` names columns to give the
        scores by, and `baselines` first trains an MLP and label propagation.
        """
        flags = flags_for({"out": out, "part": part, "baselines": baselines or None})
        flags += [f"--by={column}" for column in ([by] if isinstance(by, str) else by)]
        return Report(self._command("report", self.name, *flags, progress=True))

    def explain(self, *target: object, output: object = None) -> Explanation:
        """The columns and neighbours that led to one prediction.

        `target` is a node's ID or name, a graph's ID, or the two nodes of a link or an edge.
        `output` is the class or quantity to explain, by default the predicted class.
        """
        if len(target) == 2:
            words = ["--edge", *map(str, target)]
        else:
            flag = "graph" if self.json["task"].startswith("graph") else "node"
            words = [f"--{flag}={each}" for each in target]
        words += flags_for({"class": None if output is None else str(output)})
        return Explanation(self._command("explain", self.name, *words, progress=True))

    def to_pyg(self) -> torch.nn.Module:
        """The trained network as a PyTorch module, in evaluation mode.

        It takes the raw features, as `Data.x` or `edgewise data export` has them, and encodes them
        as the run did. For your own class, the instance is the module's attribute `model`.
        """
        from ._sources import module_from_source

        with tempfile.TemporaryDirectory() as scratch:
            weights = Path(scratch, "weights.pt")
            exported = self._command("runs", "export", self.name, f"--weights={weights}")
            state = torch.load(weights, weights_only=True)
        # Initialising the weights must not use up the caller's random numbers.
        with torch.random.fork_rng(devices=[]):
            model: torch.nn.Module = module_from_source(exported["source"]).Model()
        model.load_state_dict(state)
        return model.eval()

    def resume(self, *, progress: bool = True, **settings: Unpack[Settings]) -> Run:
        """Continues from the last checkpoint, for example with more `epochs`. Returns this run."""
        flags = flags_for(settings)
        each = [self._command("resume", run.name, *flags, progress=progress) for run in self.runs]
        self._take(_with_means(each) if len(each) > 1 else each[0])
        return self

    def __repr__(self) -> str:
        valid, test = (None if each is None else round(each, 4) for each in (self.valid, self.test))
        scores = f"{self.metric} valid {valid}, test {test}"
        return f"<{type(self).__name__} {self.name}: {self.state}, {scores}>"


class Search(Run):
    """The winner of a search, with the means over its repeats as `valid` and `test`."""

    @property
    def trials(self) -> DataFrame:
        """A row for each trial, with its validation score and a column for each varied setting."""
        return frame_of(self.json["search"]["trials"]).rename(
            columns=lambda name: name.removeprefix("config.")
        )

    @property
    def importance(self) -> dict[str, float]:
        """Each varied setting's share in the differences between the trials' scores."""
        return dict(sorted(self.json["search"]["importance"].items(), key=lambda each: -each[1]))

    def resume(
        self,
        *,
        budget: str | float | None = None,
        progress: bool = True,
        **settings: Unpack[Settings],
    ) -> Search:
        """Searches on, for another `budget` or up to more `trials`. Returns this search."""
        flags = flags_for({"budget": budget, **settings})
        self._take(self._command("resume", self.json["search"]["run"], *flags, progress=progress))
        return self


def load_run(name: str | int, workspace: PathLike | None = None) -> Run:
    """A run or search of the workspace, by its name or number."""
    result = command("runs", "show", str(name), workspace=workspace)
    return (Search if "search" in result else Run)(result, workspace)


def runs(filter: str | None = None, workspace: PathLike | None = None) -> DataFrame:
    """A row for each run of the workspace, or for those that pass a filter such as "lr<0.01"."""
    return frame_of(command("runs", "list", *flags_for({"filter": filter}), workspace=workspace))
