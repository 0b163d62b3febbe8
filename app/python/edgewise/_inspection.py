"""Checks a user's model when a run is submitted, and stores its source in the workspace."""

import contextlib
import hashlib
import inspect
import os
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

import torch

from ._model import KEYWORDS_OF_SETTINGS, ModelError, Signature
from ._sources import describe_exception, import_file, is_installed

_LIBRARIES = {"edgewise", "edgewise_programs", "torch", "torch_geometric"}
_DIGEST_LENGTH = 12


def _class_in(module: ModuleType, name: str, file: str) -> type[torch.nn.Module]:
    models = {
        key: value
        for key, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, torch.nn.Module)
    }
    own = [key for key, value in models.items() if value.__module__ == module.__name__]
    if name in models or (not name and len(own) == 1):
        return models[name or own[0]]
    problem = (
        f"{file} has no torch.nn.Module named '{name}'."
        if name
        else f"Name the class, as in {file}:Net."
    )
    raise ModelError(f"{problem} It defines: {', '.join(own) or 'none'}.")


def _check_keywords(signature: Signature, arguments: Mapping[str, str]) -> None:
    name = signature.cls.__name__
    own = [key for key in signature.keywords if key not in signature.widths]
    for key in arguments:
        if key in signature.widths:
            raise ModelError(f"{key} follows from the dataset, so it cannot be given.")
        if key not in own and not signature.takes_any:
            raise ModelError(f"{name} has no keyword '{key}'. It has: {', '.join(own) or 'none'}.")
    given = {
        *arguments,
        "edge_dim",
        "num_relations",
        *map(signature.keyword_of, KEYWORDS_OF_SETTINGS),
    }
    for key in own:
        if signature.keywords[key] is inspect.Parameter.empty and key not in given:
            raise ModelError(f"{name} needs a value for '{key}'. Give it as --arg {key}=VALUE.")


def _depth(signature: Signature, arguments: Mapping[str, str]) -> int:
    """How many hops to sample for an instance. Zero if it cannot be built for made-up widths."""
    facts = {"in_channels": 8, "out_channels": 8, "edge_dim": 8, "num_relations": 2}
    usual = {"hidden": 64, "layers": 2, "dropout": 0.5, "heads": 8}
    needed = {
        key: value
        for key, value in usual.items()
        if signature.keywords.get(signature.keyword_of(key) or "") is inspect.Parameter.empty
    }
    with contextlib.suppress(Exception):
        module = signature.construct(facts, needed, arguments)
        layers = [each for each in module.modules() if hasattr(each, "propagate")]
        # A layer such as APPNP takes K hops, but the nearest ones matter most.
        return max(len(layers), min(sum(getattr(each, "K", 1) for each in layers), 3))
    return 0


def _imported_sources(roots: list[Path]) -> dict[str, bytes]:
    """The user's own modules that have been imported, by their paths below the import root."""
    sources = {}
    for name, module in list(sys.modules.items()):
        file = (
            Path(vars(module).get("__file__") or "") if isinstance(module, ModuleType) else Path()
        )
        if file.suffix != ".py" or name.partition(".")[0] in _LIBRARIES or is_installed(file):
            continue
        path = (
            Path(*name.split(".")) / file.name
            if file.stem == "__init__"
            else Path(*name.split(".")).with_suffix(".py")
        )
        if any(root / path == file for root in roots):
            sources[str(path)] = file.read_bytes()
    return sources


def _store(sources: Mapping[str, bytes], models_folder: Path) -> str:
    digest = hashlib.sha256(repr(sorted(sources.items())).encode()).hexdigest()[:_DIGEST_LENGTH]
    models_folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=models_folder, prefix=".partial-") as scratch:
        for path, content in sources.items():
            (file := Path(scratch, digest, path)).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        # An earlier run, or another process, may have stored the same source.
        with contextlib.suppress(OSError):
            Path(scratch, digest).rename(models_folder / digest)
    return digest


def _inspect(request: Mapping[str, Any]) -> dict[str, Any]:
    file, models_folder = Path(request["file"]).resolve(), Path(request["models_folder"]).resolve()
    if request["digest"]:
        roots = [models_folder / request["digest"]]
    else:
        root = next(each for each in file.parents if not (each / "__init__.py").exists())
        of_caller = os.environ.get("EDGEWISE_IMPORT_PATH", "").split(os.pathsep)
        roots = [root, Path.cwd(), *map(Path, filter(None, of_caller + sys.path))]
    sys.path[:0] = [str(each) for each in roots if each == roots[0] or not is_installed(each)]
    relative = str(file.relative_to(roots[0]))
    content = file.read_bytes()
    cls = _class_in(import_file(roots[0], relative), request["class"], file.name)
    signature = Signature(cls)
    _check_keywords(signature, request["arguments"])

    keywords = {key: name for key in KEYWORDS_OF_SETTINGS if (name := signature.keyword_of(key))}
    defaults = {
        key: str(signature.keywords[name])
        for key, name in keywords.items()
        if signature.keywords[name] is not inspect.Parameter.empty
    }
    depth = _depth(signature, request["arguments"])
    if depth > 0 and "layers" not in keywords:
        defaults["layers"] = str(min(depth, 64))
    by_any = request["settings"] if signature.takes_any else []
    sources = _imported_sources(roots) | {relative: content}
    return {
        "file": relative,
        "class": request["class"] or cls.__name__,
        "digest": request["digest"] or _store(sources, models_folder),
        "takes": [*keywords, *by_any, *signature.inputs],
        "keywords": keywords,
        "defaults": defaults,
    }


def inspect_model(request: Mapping[str, Any]) -> dict[str, Any]:
    """Answers the engine's `OwnModels`.

    The request has the model's `file` and `class`, its `digest` if it is stored already, the
    `models_folder`, the `settings` that the user has chosen, and the `arguments`. The answer has
    the stored `file`, `class` and `digest`, what the class `takes`, the constructor's `keywords`
    and `defaults` for Edgewise's settings, or else an `error`.
    """
    try:
        return _inspect(request)
    except ModelError as error:
        return {"error": str(error)}
    except (Exception, SystemExit) as error:
        return {"error": describe_exception(f"{request['file']} could not be imported.", error)}
