"""The disk cache of compiled kernels.

Numba's own cache misses a change to a callee in another file, ignores NUMBA_BOUNDSCHECK, and runs machine code that
has been damaged on disk. So here each kernel's folder is named by `source_hash`, and each file has a checksum.
"""

import contextlib
import hashlib
import os
import pickle
import shutil
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numba
from filelock import FileLock
from numba.core import caching, serialize
from numba.core.compiler_lock import global_compiler_lock

from neurofrag.compiled.sources import hash_sources
from neurofrag.files import cache_folder

_VERSIONS_KEPT = 6  # per module, so that a few installs can share the cache
_PATIENCE_SECONDS = 60  # for another process that is compiling the same kernel
_listeners: list[Callable[[], None]] = []
_folder_lock = threading.Lock()


def on_compile(listener: Callable[[], None]) -> Callable[[], None]:
    """Call `listener` whenever a kernel is not in the cache and has to be compiled. Return a way to stop that."""
    _listeners.append(listener)
    return lambda: _listeners.remove(listener)


def enable_cache(dispatcher: Any, key: str) -> None:
    """Cache the dispatcher's machine code under a key. With nowhere to write, it compiles in every process."""
    function = dispatcher.py_func
    folder = cache_folder() / "kernels" / function.__module__ / key
    try:
        with _caching_in(folder):
            dispatcher._cache = _Cache(function, dispatcher.targetoptions["_nrt"])
        dispatcher.compile = dispatcher._cache.releasing_lock(dispatcher.compile)
        with contextlib.suppress(OSError):
            os.utime(folder)
            _prune(folder.parent)
    except (OSError, RuntimeError):
        dispatcher._cache = _NoCache()


@contextlib.contextmanager
def _caching_in(folder: Path) -> Iterator[None]:
    """Set the folder that Numba gives to a new cache. All threads share that setting."""
    with _folder_lock:
        before = numba.config.CACHE_DIR
        numba.config.CACHE_DIR = str(folder)
        try:
            yield
        finally:
            numba.config.CACHE_DIR = before


def source_hash(function: Callable[..., Any]) -> str:
    """Return a key that changes with any code that the function could reach, and with bounds checking."""
    return hash_sources(function) + ("-checked" if numba.config.BOUNDSCHECK else "")


def _prune(folder: Path) -> None:
    """Remove all but the most recently used versions of a module's kernels."""
    for old in sorted(folder.iterdir(), key=os.path.getmtime)[:-_VERSIONS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)


def _announce() -> None:
    for listener in list(_listeners):
        listener()


class _NoCache(caching.NullCache):
    """A cache that stores nothing, and announces every compilation."""

    def load_overload(self, signature: Any, context: Any) -> None:
        _announce()


class _Locator(caching.UserProvidedCacheLocator):
    """A locator that keeps files directly in the folder that `enable_cache` chose, wherever the source is."""

    def get_source_stamp(self) -> int:
        return 0  # the folder's name already says which source this is

    def ensure_cache_path(self) -> None:
        with contextlib.suppress(OSError):  # a cache that cannot be written can still be read
            os.makedirs(self.get_cache_path(), exist_ok=True)

    def get_cache_path(self) -> str:
        return str(Path(self._cache_path).parent)


class _CacheImpl(caching.CompileResultCacheImpl):
    _locator_classes = (_Locator,)


class _CheckedFile(caching.IndexDataCacheFile):
    """A kernel's cache files, whose entries count as absent unless they are whole and for the key that is asked for."""

    def save(self, key: Any, code: Any) -> None:
        entry = serialize.dumps((key, code))
        super().save(key, (hashlib.sha256(entry).digest(), entry))

    def load(self, key: Any) -> Any:
        checksum, entry = super().load(key) or (None, b"")
        if hashlib.sha256(entry).digest() != checksum:
            return None
        saved_key, code = pickle.loads(entry)
        return code if saved_key == key else None  # the index, which has no checksum, may name the wrong file


class _Cache(caching.FunctionCache):
    """A kernel's cache, which announces each miss and never raises. Processes take turns to fill it."""

    _impl_class = _CacheImpl

    def __init__(self, function: Callable[..., Any], may_allocate: bool) -> None:
        super().__init__(function)
        self._may_allocate = may_allocate
        self._cache_file = _CheckedFile(self.cache_path, self._impl.filename_base, source_stamp=0)
        self._lock = FileLock(Path(self.cache_path, f"{self._impl.filename_base}.lock"), _PATIENCE_SECONDS)

    def releasing_lock(self, compile: Callable[[Any], Any]) -> Callable[[Any], Any]:
        """Return a dispatcher's `compile`, made to release the lock that a miss takes."""

        def compile_and_release(signature: Any) -> Any:
            with global_compiler_lock:
                try:
                    return compile(signature)
                finally:
                    self._lock.release()

        return compile_and_release

    def load_overload(self, signature: Any, context: Any) -> Any:
        found = self._load(signature, context)
        if found is None:
            _announce()
            with contextlib.suppress(OSError):  # a timeout is one too
                self._lock.acquire()
            found = self._load(signature, context)
        return found

    def _load(self, signature: Any, context: Any) -> Any:
        """Return the cached code, or None. A plain kernel needs none of Numba's library, which is slow to import."""
        if self._may_allocate:
            context.refresh()
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)

    @contextlib.contextmanager
    def _guard_against_spurious_io_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # a damaged cache or a full disk costs a compilation, nothing more
            with contextlib.suppress(OSError):
                self.flush()
