"""Where a model is right and wrong, and why."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pandas import DataFrame


def frame_of(rows: Any) -> DataFrame:
    import pandas

    return pandas.json_normalize(rows or [])


class Report:
    """What `Run.report` returns. A table that does not apply to the task is empty."""

    def __init__(self, result: dict[str, Any]) -> None:
        #: All that `edgewise report --json` prints.
        self.json = result

    @property
    def per_class(self) -> DataFrame:
        """Each class's support, precision, recall, F1, ROC AUC and average precision."""
        return frame_of(self.json["per_class"])

    @property
    def confusion(self) -> DataFrame:
        """Rows are the true classes, and columns the predicted ones.

        Multi-label data has a row for each label instead, with the columns tn, fp, fn and tp.
        """
        import pandas

        counts, classes = self.json["confusion"], self.json.get("classes")
        if counts and isinstance(counts[0][0], list):
            rows = [[*negative, *positive] for negative, positive in counts]
            return pandas.DataFrame(rows, classes, ["tn", "fp", "fn", "tp"])
        return pandas.DataFrame(counts, classes, classes) if counts else frame_of([])

    def by(self, name: str) -> DataFrame:
        """The scores by a column, or by "degree", "homophily" or "relation"."""
        columns = self.json["by_column"]
        return frame_of(columns[name] if name in columns else self.json[f"by_{name}"])

    @property
    def baselines(self) -> DataFrame:
        return frame_of(self.json["baselines"])

    @property
    def mistakes(self) -> DataFrame:
        """The hundred most confident mistakes."""
        return frame_of(self.json["mistakes"])

    def __repr__(self) -> str:
        return "<Report of {run}: {metric} {score} on {count} {part} cases>".format(**self.json)


class Explanation:
    """What `Run.explain` returns. Effects are Shapley values, the largest first."""

    def __init__(self, result: dict[str, Any]) -> None:
        #: All that `edgewise explain --json` prints.
        self.json = result

    @property
    def columns(self) -> DataFrame:
        """A column's `effect` is the sum of the target's `own` and that of its `neighbors`."""
        return frame_of(self.json["columns"])

    @property
    def neighbors(self) -> DataFrame:
        return frame_of(self.json["neighbors"])

    def __repr__(self) -> str:
        return f"<Explanation: {self.json['summary']}>"
