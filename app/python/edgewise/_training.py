"""Starts runs and searches."""

import inspect
import os
import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, overload

import torch
from typing_extensions import Unpack

from ._command import InputError, PathLike, command, flags_for, value_text
from ._dataset import Dataset, ImportOptions, as_dataset
from ._model import KEYWORDS_OF_SETTINGS
from ._run import Run, Search
from ._settings import Settings
from ._sources import file_for_class

Model = str | os.PathLike[str] | type[torch.nn.Module]


def _literal(name: str, value: Any) -> str:
    """The text from which `edgewise._model.argument_value` makes this value again."""
    from ._model import argument_value

    value = value.tolist() if hasattr(value, "tolist") else value
    is_word = (
        isinstance(value, str) and re.fullmatch(r"\w+", value) and argument_value(value) == value
    )
    text = value if is_word else repr(value)
    if argument_value(text) != value:
        raise InputError(
            f"The model's keyword {name} is stored with the run, so it must be a number, text, "
            f"None, True or False, or a list of those, not {value!r}."
        )
    return str(text)


@contextmanager
def _model_name(model: Model | None) -> Iterator[str | None]:
    if model is None or isinstance(model, str | os.PathLike):
        yield None if model is None else os.fspath(model)
        return
    if not (isinstance(model, type) and issubclass(model, torch.nn.Module)):
        raise InputError(
            "Give the model's class, such as Net, and not an instance. Edgewise builds it for the "
            "dataset, and passes on any keywords."
        )
    with tempfile.TemporaryDirectory() as scratch:
        file, name = file_for_class(model, Path(scratch))
        yield f"{file}:{name}"


def _is_for_model(key: str, model: Model | None) -> bool:
    """A keyword that a class's constructor names is the class's, even if Edgewise has it too."""
    if isinstance(model, type) and key not in KEYWORDS_OF_SETTINGS:
        if key in inspect.signature(model.__init__).parameters:
            return True
    elif not isinstance(model, type) and ".py" not in str(model):
        return False
    return key not in Settings.__annotations__


def _start(
    verb: list[str],
    data: Any,
    model: Model | None,
    keywords: dict[str, Any],
    workspace: PathLike | None,
    progress: bool,
) -> tuple[Any, Dataset]:
    arguments = dict(keywords.pop("args", None) or {})
    options: Any = {
        key: keywords.pop(key) for key in ImportOptions.__annotations__ if key in keywords
    }
    arguments |= {key: keywords.pop(key) for key in list(keywords) if _is_for_model(key, model)}
    dataset = as_dataset(data, **options)
    if verb == ["train"] and "split" not in keywords:
        keywords.setdefault("splits", dataset._options.get("folds"))
    flags = flags_for(keywords) + [
        f"--arg={key}={_literal(key, each)}" for key, each in arguments.items()
    ]
    flags += dataset._training_flags(keywords, workspace, progress)
    with _model_name(model) as name:
        flags += flags_for({"model": name})
        return command(*verb, *flags, workspace=workspace, progress=progress), dataset


@overload
def train(
    data: Any,
    *,
    model: Model | None = None,
    workspace: PathLike | None = None,
    progress: bool = True,
    **settings: Unpack[Settings],
) -> Run: ...
@overload
def train(
    data: Any,
    *,
    model: Model | None = None,
    workspace: PathLike | None = None,
    progress: bool = True,
    **keywords: Any,
) -> Run: ...
def train(
    data: Any,
    *,
    model: Model | None = None,
    workspace: PathLike | None = None,
    progress: bool = True,
    **keywords: Any,
) -> Run:
    """Trains a model, as `edgewise train` does.

        run = edgewise.train(data, model="gat", epochs=100, neighbors=[10, 5])

    `data` is a `Dataset`, a path, or a graph of PyG or NetworkX. `model` is a built-in model's
    name, your own `torch.nn.Module` class, or "FILE.py:CLASS". Without it, Edgewise chooses one.
    Every setting is a keyword, and so are the keywords of your class's constructor. `args` may
    hold those too, for a name that is also a setting's.

    Ctrl+C stops the run with a checkpoint and raises `KeyboardInterrupt`. `load_run(name).resume()`
    then continues it.
    """
    result, dataset = _start(["train"], data, model, keywords, workspace, progress)
    return Run(result, workspace, dataset)


def search(
    data: Any,
    *,
    budget: str | float | None = None,
    model: Model | None = None,
    vary: Mapping[str, str | Sequence[Any]] | None = None,
    vary_only: bool = False,
    workspace: PathLike | None = None,
    progress: bool = True,
    **keywords: Any,
) -> Search:
    """Finds the best model and settings within a time budget, as `edgewise search` does.

        best = edgewise.search(data, budget="5m", vary={"lr": "1e-4..1e-1:log", "layers": [2, 3]})

    `budget` is a time such as "5m", or seconds. `vary` gives a range or a list for a setting, or
    for a keyword of your own class. With `vary_only`, nothing else is varied. `trials` and `jobs`
    are as on the command line, and any other keyword fixes its setting, as in `train`.
    """
    own = {"budget": budget, "vary_only": vary_only or None}
    own |= {key: keywords.pop(key) for key in ("jobs", "random") if key in keywords}
    verb = ["search", *flags_for({key: value or None for key, value in own.items()})]
    for key, values in (vary or {}).items():
        is_argument = _is_for_model(key, model)
        if not isinstance(values, str):
            texts = [_literal(key, each) if is_argument else value_text(each) for each in values]
            values = ("|" if key == "neighbors" else ",").join(texts)
        verb.append(f"--vary={'arg.' if is_argument else ''}{key}={values}")
    result, dataset = _start(verb, data, model, keywords, workspace, progress)
    return Search(result, workspace, dataset)
