"""Builds and calls a user's model. Workers and exported modules both do so through `OwnModel`."""

import ast
import inspect
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.parameter import is_lazy

from ._sources import load_class

#: The constructor's keywords that stand for Edgewise's settings.
KEYWORDS_OF_SETTINGS = {
    "hidden": ("hidden", "hidden_channels", "hidden_dim", "hidden_size"),
    "layers": ("layers", "num_layers", "n_layers"),
    "dropout": ("dropout",),
    "heads": ("heads", "num_heads"),
}
#: What `forward` gets besides `x` and `edge_index`, if it names them.
GRAPH_INPUTS = ("edge_weight", "edge_attr", "edge_type", "batch")

_NAMED = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)


class ModelError(Exception):
    """The class does not have the form that Edgewise needs."""


def argument_value(text: str) -> Any:
    """A Python literal, with true, false and none in any case, or else the text itself."""
    try:
        is_constant = text.lower() in ("true", "false", "none")
        return ast.literal_eval(text.capitalize() if is_constant else text)
    except (ValueError, SyntaxError):
        return text


class Signature:
    """What a class's constructor and its `forward` take."""

    def __init__(self, cls: type[torch.nn.Module]) -> None:
        self.cls = cls
        parameters = list(inspect.signature(cls.__init__).parameters.values())[1:]
        self.takes_any = any(each.kind == each.VAR_KEYWORD for each in parameters)
        self.keywords = {each.name: each.default for each in parameters if each.kind in _NAMED}
        names = list(self.keywords)
        #: The keywords for the widths of the input and the output. Other names go by position.
        is_named = "out_channels" in names
        self.widths = [names[0], "out_channels"] if is_named else names[:2]
        forward = list(inspect.signature(cls.forward).parameters.values())[1:]
        self.inputs = [each.name for each in forward[2:] if each.name in GRAPH_INPUTS]
        if len(self.widths) < 2:
            raise ModelError(
                f"{cls.__name__} must be built as {cls.__name__}(in_channels, out_channels, ...)."
            )
        needed = [
            each.name for each in forward if each.default is each.empty and each.kind in _NAMED
        ]
        if len(forward) < 2 or set(needed[2:]) - set(self.inputs):
            raise ModelError(
                f"{cls.__name__}.forward takes ({', '.join(each.name for each in forward)}). "
                f"It must take (x, edge_index), and may also take {', '.join(GRAPH_INPUTS)}."
            )

    def keyword_of(self, setting: str) -> str | None:
        """None if the constructor has no keyword for the setting, or one that is not a number."""
        for name in KEYWORDS_OF_SETTINGS[setting]:
            default = self.keywords.get(name)
            if name not in self.widths and (
                default is inspect.Parameter.empty or type(default) in (int, float)
            ):
                return name
        return None

    def construct(
        self, facts: Mapping[str, Any], settings: Mapping[str, Any], arguments: Mapping[str, str]
    ) -> torch.nn.Module:
        keywords = dict(
            zip(self.widths, (facts["in_channels"], facts["out_channels"]), strict=True)
        )
        keywords |= {
            key: facts[key] or None for key in ("edge_dim", "num_relations") if key in self.keywords
        }
        keywords |= {self.keyword_of(key) or key: value for key, value in settings.items()}
        return self.cls(**keywords | {key: argument_value(text) for key, text in arguments.items()})


class OwnModel:
    """A stored model. The description is the JSON that `own_model_json` in the engine writes."""

    def __init__(self, description: str) -> None:
        self.facts: dict[str, Any] = json.loads(description)
        folder = Path(self.facts["folder"])
        self.signature = Signature(load_class(folder, self.facts["file"], self.facts["class"]))

    def build(self) -> torch.nn.Module:
        """A new instance, in which even lazy layers have their parameters."""
        module = self.signature.construct(
            self.facts, self.facts["settings"], self.facts["arguments"]
        )
        # A layer that caches its edges would go on using those of the first batch.
        caching: list[Any] = [
            each for each in module.modules() if getattr(each, "cached", None) is True
        ]
        for layer in caching:
            layer.cached = False
        if any(map(is_lazy, [*module.parameters(), *module.buffers()])):
            with torch.no_grad():
                self.call(module.eval(), **self._example())
        for layer in caching:
            layer.cached = self.facts["repeats_graph"]
        return module

    def _example(self) -> dict[str, Any]:
        width = self.facts["edge_dim"]
        return {
            "x": torch.zeros(4, self.facts["in_channels"]),
            "edge_index": torch.tensor([[0, 1, 2, 3], [1, 0, 3, 2]]),
            "edge_attr": torch.zeros(4, width) if width else None,
            "edge_type": torch.zeros(4, dtype=torch.long),
            "batch": torch.tensor([0, 0, 1, 1]) if self.facts["pooling"] else None,
        }

    def call(
        self, module: torch.nn.Module, x: Tensor, edge_index: Tensor, **inputs: Tensor | None
    ) -> Tensor:
        """A row for each node or, with `batch`, for each graph."""
        out = module(x, edge_index, **{name: inputs.get(name) for name in self.signature.inputs})
        name, width, batch = (
            self.signature.cls.__name__,
            self.facts["out_channels"],
            inputs.get("batch"),
        )
        if not isinstance(out, Tensor):
            raise ModelError(f"{name}.forward must return a tensor, not {type(out).__name__}.")
        out = out[:, None] if out.dim() == 1 else out
        graphs = len(x) if batch is None else int(batch.max()) + 1
        if out.shape == (graphs, width):
            return out
        if batch is None or out.shape != (len(x), width):
            raise ModelError(
                f"{name}.forward must return {width} columns, which is out_channels, and a row "
                f"for each of the {graphs} {'nodes' if batch is None else 'graphs'}. It returned "
                f"the shape {list(out.shape)}."
            )
        from torch_geometric.utils import scatter

        pooled: Tensor = scatter(out, batch, 0, graphs, self.facts["pooling"])
        return pooled
