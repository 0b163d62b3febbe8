"""Loads models from their source, and finds the source of a class that exists only in memory."""

import ast
import base64
import builtins
import hashlib
import importlib
import importlib.util
import inspect
import linecache
import symtable
import sys
import sysconfig
import textwrap
import traceback
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import torch


def describe_exception(what: str, error: BaseException) -> str:
    """`what`, and a traceback that starts in the user's code."""
    details = traceback.TracebackException.from_exception(error)
    own = (str(Path(__file__).parent), "<frozen importlib", str(Path(importlib.__file__).parent))
    is_plumbing = ("torch/nn/modules/module.py",)
    frames = [each for each in details.stack if not each.filename.endswith(is_plumbing)]
    while frames and frames[0].filename.startswith(own):
        frames.pop(0)
    details.stack = traceback.StackSummary.from_list(frames)
    text = "".join(details.format(chain=False)).rstrip()
    heading = "Traceback (most recent call last):\n"
    return f"{what}\n{'' if text.startswith(heading) else heading}{text}"


def import_file(root: Path, file: str) -> ModuleType:
    """Imports a file below `root`, which must be on the import path."""
    parts = Path(file).with_suffix("").parts
    if len(parts) > 1:
        return importlib.import_module(".".join(parts).removesuffix(".__init__"))
    # The file's own name may be that of another module, and PyG caches code by module name.
    name = "edgewise_model_" + hashlib.sha256(str(root / file).encode()).hexdigest()[:12]
    spec = importlib.util.spec_from_file_location(name, root / file)
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def load_class(folder: Path, file: str, name: str) -> type[torch.nn.Module]:
    """Loads a stored model. The caller's modules of the same names stay as they are."""
    stored = {each.stem for each in folder.iterdir()}

    def take_out() -> dict[str, ModuleType]:
        names = [
            each
            for each in sys.modules
            if each.partition(".")[0] in stored - sys.stdlib_module_names
        ]
        return {each: sys.modules.pop(each) for each in names}

    callers, wrote_bytecode = take_out(), sys.dont_write_bytecode
    sys.path.insert(0, str(folder))
    sys.dont_write_bytecode = True
    try:
        cls: type[torch.nn.Module] = getattr(import_file(folder, file), name)
        return cls
    finally:
        sys.dont_write_bytecode = wrote_bytecode
        sys.path.remove(str(folder))
        if callers:
            take_out()
            sys.modules.update(callers)


def module_from_source(source: str) -> ModuleType:
    """Runs generated source as a module, which `inspect` and PyG can then read."""
    name = "edgewise_export_" + hashlib.sha256(source.encode()).hexdigest()[:12]
    if name not in sys.modules:
        module = ModuleType(name)
        file = module.__file__ = f"{name}.py"
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        exec(compile(source, file, "exec"), vars(module))
        sys.modules[name] = module
    return sys.modules[name]


def is_installed(file: Path) -> bool:
    """Whether a file belongs to Python or to an installed package, and not to the user."""
    in_packages = {"site-packages", "dist-packages"} & set(file.parts)
    return bool(in_packages) or file.is_relative_to(sysconfig.get_path("stdlib"))


def _is_importable(thing: Any) -> bool:
    """Whether another process can import a class or function without running a script."""
    module = sys.modules.get(getattr(thing, "__module__", None) or "__main__")
    spec = getattr(module, "__spec__", None)
    is_named = getattr(module, getattr(thing, "__name__", ""), None) is thing
    return spec is not None and module is not sys.modules["__main__"] and is_named


def _functions_of(thing: Any) -> list[FunctionType]:
    members = vars(thing).values() if isinstance(thing, type) else [thing]
    plain = (getattr(each, "__func__", getattr(each, "fget", each)) for each in members)
    return [
        each
        for each in map(inspect.unwrap, filter(callable, plain))
        if isinstance(each, FunctionType)
    ]


def _source_of(thing: Any) -> str | None:
    """`inspect` cannot find a notebook's classes, so this looks around one of their methods."""
    for function in _functions_of(thing):
        lines = linecache.getlines(function.__code__.co_filename)
        try:
            nodes = list(ast.walk(ast.parse("".join(lines))))
        except SyntaxError:
            continue
        for node in nodes:
            if not isinstance(node, ast.ClassDef | ast.FunctionDef) or node.name != thing.__name__:
                continue
            first = min(each.lineno for each in [node, *node.decorator_list])
            if first <= function.__code__.co_firstlineno <= (node.end_lineno or 0):
                return textwrap.dedent("".join(lines[first - 1 : node.end_lineno]))
    return None


def _global_names(table: symtable.SymbolTable) -> list[str]:
    own = [
        each.get_name() for each in table.get_symbols() if each.is_global() and each.is_referenced()
    ]
    return own + [name for child in table.get_children() for name in _global_names(child)]


def _values_used_by(thing: Any, source: str) -> dict[str, Any] | None:
    """What the source takes from outside itself. None if some of that is out of reach."""
    known: dict[str, Any] = {base.__name__: base for base in getattr(thing, "__bases__", ())}
    for function in _functions_of(thing):
        known |= function.__globals__
    for function in _functions_of(thing):
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        known |= {name: cell.cell_contents for name, cell in cells}
    names = dict.fromkeys(_global_names(symtable.symtable(source, "<model>", "exec")))
    if any(name not in known and not hasattr(builtins, name) for name in names):
        return None
    return {
        name: known[name]
        for name in names
        if name in known and name not in (thing.__name__, "__class__")
    }


def _is_literal(value: Any) -> bool:
    try:
        return type(value).__module__ == "builtins" and bool(ast.literal_eval(repr(value)) == value)
    except (ValueError, SyntaxError):
        return False


class _Definitions:
    """The statements of a module that defines a class, after all that the class uses."""

    def __init__(self) -> None:
        self.statements: list[str] = []
        self.names: set[str] = set()

    def add(self, name: str, value: Any) -> None:
        if name not in self.names:
            self.names.add(name)
            statement = self._statement(name, value)
            self.statements.append(statement.rstrip())

    def _statement(self, name: str, value: Any) -> str:
        if isinstance(value, ModuleType):
            return f"import {value.__name__}" + (f" as {name}" if name != value.__name__ else "")
        if _is_literal(value):
            return f"{name} = {value!r}"
        if callable(value) and _is_importable(value):
            return f"from {value.__module__} import {value.__name__}" + (
                f" as {name}" if name != value.__name__ else ""
            )
        source = _source_of(value) if isinstance(value, type | FunctionType) else None
        used = _values_used_by(value, source) if source else None
        if source and used is not None:
            for each in used.items():
                self.add(*each)
            return "\n" + source + (f"{name} = {value.__name__}" if name != value.__name__ else "")
        # Tensors, lambdas, and code that was typed at a prompt have no source to copy.
        import cloudpickle

        pickled = base64.b64encode(cloudpickle.dumps(value))
        return f"import base64, pickle\n{name} = pickle.loads(base64.b64decode({pickled!r}))"


def file_for_class(cls: type[torch.nn.Module], scratch: Path) -> tuple[Path, str]:
    """A file that defines the class, and its name there. It may write that file into `scratch`."""
    if _is_importable(cls):
        file = Path(sys.modules[cls.__module__].__file__ or "")
        if file.suffix == ".py" and not is_installed(file):
            return file, cls.__name__
    definitions = _Definitions()
    definitions.add(cls.__name__, cls)
    file = scratch / "notebook.py"
    file.write_text("\n".join(definitions.statements).lstrip() + "\n", encoding="utf-8")
    return file, cls.__name__
