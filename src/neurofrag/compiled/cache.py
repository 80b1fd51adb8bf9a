"""The disk cache of compiled kernels.

Numba's own cache misses a change to a callee in another file. So each kernel's folder is named by a hash of
its module and of every module of the package that this imports, directly or not.
"""

import contextlib
import functools
import hashlib
import inspect
import os
import re
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numba
from numba.core import caching

from neurofrag.files import cache_folder

_VERSIONS_KEPT = 6  # per module, so that a few installs can share the cache
_listeners: list[Callable[[], None]] = []


def on_compile(listener: Callable[[], None]) -> None:
    """Call `listener` whenever a kernel is not in the cache and has to be compiled."""
    _listeners.append(listener)


def enable_cache(dispatcher: Any) -> None:
    """Cache the dispatcher's machine code. With nowhere to write, it compiles in every process."""
    function = dispatcher.py_func
    folder = cache_folder() / "kernels" / function.__module__ / source_hash(function)
    before = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder)
    try:
        dispatcher._cache = _Cache(function)
        with contextlib.suppress(OSError):
            os.utime(folder)
            _prune(folder.parent)
    except (OSError, RuntimeError):
        dispatcher._cache = _NoCache()
    finally:
        numba.config.CACHE_DIR = before


def source_hash(function: Callable[..., Any]) -> str:
    """Changes whenever any code that the function could reach does."""
    return _module_hash(function.__module__, Path(inspect.getfile(function)))


@functools.cache
def _module_hash(module: str, file: Path) -> str:
    depth = min(module.count(".") + (file.stem == "__init__"), len(file.parents) - 1)
    package = module.partition(".")[0]
    root = file.parents[depth]
    seen = set()
    pending = [file, *Path(__file__).parent.glob("*.py")]
    while pending:
        path = pending.pop()
        if path not in seen:
            seen.add(path)
            pending += _read(path, package, root)[1]
    digests = sorted(_read(path, package, root)[0] for path in seen)
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16]


@functools.cache
def _read(path: Path, package: str, root: Path) -> tuple[bytes, list[Path]]:
    """A source file's hash, and the files of its own package that it imports."""
    source = path.read_bytes()
    statement = rf"^(?:from|import) ({package}[\w.]*)(?: import (\([^)]*\)|.*))?"
    modules = []
    for module, names in re.findall(statement, source.decode(), re.MULTILINE):
        modules += [module, *(f"{module}.{name}" for name in re.findall(r"\w+", names))]
    stems = [root.joinpath(*module.split(".")) for module in modules]
    files = [file for stem in stems for file in (stem.with_suffix(".py"), stem / "__init__.py")]
    return hashlib.sha256(source).digest(), [file for file in files if file.is_file()]


def _prune(folder: Path) -> None:
    for old in sorted(folder.iterdir(), key=os.path.getmtime)[:-_VERSIONS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)


def _announce() -> None:
    for listener in _listeners:
        listener()


class _NoCache(caching.NullCache):
    def load_overload(self, signature: Any, context: Any) -> None:
        _announce()


class _Locator(caching.UserProvidedCacheLocator):
    def get_source_stamp(self) -> int:
        return 0  # the folder's name already says which source this is

    def ensure_cache_path(self) -> None:
        with contextlib.suppress(OSError):  # a cache that cannot be written can still be read
            os.makedirs(self.get_cache_path(), exist_ok=True)

    def get_cache_path(self) -> str:
        return str(Path(self._cache_path).parent)


class _CacheImpl(caching.CompileResultCacheImpl):
    _locator_classes = (_Locator,)


class _Cache(caching.FunctionCache):
    _impl_class = _CacheImpl

    def load_overload(self, signature: Any, context: Any) -> Any:
        found = super().load_overload(signature, context)
        if found is None:
            _announce()
        return found

    @contextlib.contextmanager
    def _guard_against_spurious_io_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # a damaged cache or a full disk costs a compilation, nothing more
            with contextlib.suppress(OSError):
                self.flush()
