"""The hash of all the source code that a kernel could reach, which is what keeps caches from going stale."""

import ast
import functools
import hashlib
import inspect
import re
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path
from typing import Any

_OUR_ROOT = Path(__file__).parents[2]  # the folder that holds the package neurofrag
_ALWAYS = "neurofrag.compiled"  # it generates part of every kernel's code
_NEVER = {"neurofrag.errors", "neurofrag.files"}  # kernels use nothing of theirs, so editing them recompiles nothing
_DEFINITION = re.compile(rb"^(?:@|def |class )|\Z", re.MULTILINE)


def hash_sources(function: Any) -> str:
    """Return a hash of the function's module, and of all that this imports from its own package or neurofrag."""
    return _hash_module(function.__module__, Path(inspect.getfile(function)))


@functools.cache
def _hash_module(module: str, file: Path) -> str:
    depth = module.count(".") + (file.stem == "__init__")
    own_root = file.parents[min(depth, len(file.parents) - 1)]
    roots = {module.partition(".")[0]: own_root, "neurofrag": _OUR_ROOT}
    digest, imports = _read(module, file)
    digests = {module: digest}
    pending = {_ALWAYS, *imports}
    met = set(pending)
    while pending:
        name = pending.pop()
        root = roots.get(name.partition(".")[0])
        if root and name not in digests and name not in _NEVER and (path := _file_of(name, root)):
            digests[name], imports = _read(name, path)
            pending |= imports - met
            met |= imports
    return hashlib.sha256(repr(sorted(digests.items())).encode()).hexdigest()[:16]


@functools.cache
def _file_of(module: str, root: Path) -> Path | None:
    """Return a module's source file, or None if the name is not a module's."""
    stem = root.joinpath(*module.split("."))
    return next((file for file in (stem / "__init__.py", stem.with_suffix(".py")) if file.is_file()), None)


@functools.cache
def _read(module: str, file: Path) -> tuple[str, frozenset[str]]:
    """Return a module's hash, and the dotted names that it imports."""
    source = file.read_bytes()
    package = module if file.stem == "__init__" else module.rpartition(".")[0]
    return hashlib.sha256(source).hexdigest(), frozenset(_imports_in(_parse_imports(source), package))


def _parse_imports(source: bytes) -> ast.Module:
    """Parse a module as far as the word "import" last occurs. Parsing them all whole would slow every start."""
    end = next(_DEFINITION.finditer(source, max(source.rfind(b"import"), 0))).start()
    try:
        return ast.parse(source[:end])
    except SyntaxError:  # the cut fell inside a string, or after a decorator
        return ast.parse(source)


def _imports_in(node: ast.AST, package: str) -> Iterator[str]:
    """Yield what is imported outside functions, since only that can become a global that a kernel reads."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and (package or not node.level):
        origin = resolve_name("." * node.level + (node.module or ""), package)
        yield origin
        yield from (f"{origin}.{alias.name}" for alias in node.names)
    elif not isinstance(node, ast.FunctionDef | ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from _imports_in(child, package)
