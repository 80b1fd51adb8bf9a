"""The private names of Numba's that `compiled` relies on. If Numba dropped one, an override would silently lapse."""

import importlib
import inspect
import pkgutil

import pytest
from numba.core import caching, codegen, compiler, config, registry

from neurofrag import compiled

# These are new in our subclasses. Numba requires `key` and `generic` of a template, so no kernel compiles without.
NOT_OVERRIDES = {"field", "key", "generic", "releasing_lock", "_load", "symbol"}


def nothing():
    pass


def numba_bases(kind):
    return [base for base in kind.__mro__ if base.__module__.startswith("numba.")]


def our_subclasses():
    modules = [
        importlib.import_module(f"{compiled.__name__}.{m.name}") for m in pkgutil.iter_modules(compiled.__path__)
    ]
    classes = {kind for module in modules for kind in vars(module).values() if inspect.isclass(kind)}
    classes |= set(compiled.kernel(nothing)._numba_type_.templates)
    return [kind for kind in classes if kind.__module__.startswith(compiled.__name__) and numba_bases(kind)]


def test_every_overridden_name_is_still_numbas():
    checked = set()
    for kind in our_subclasses():
        bases = numba_bases(kind)
        for name in vars(kind).keys() - NOT_OVERRIDES:
            if not name.startswith("__"):
                assert any(name in vars(base) for base in bases), f"{kind.__name__}.{name}"
                checked.add(name)
    assert checked >= {"_optimize_final_module", "add_ir_module", "finalize", "_impl_class", "get_impl_key"}


@pytest.mark.parametrize(
    ("make", "names"),
    [
        (lambda: registry.CPUDispatcher(nothing), ["_cache", "compile"]),
        (lambda: caching.FunctionCache(nothing), ["_cache_file", "_load_overload"]),
        (
            lambda: codegen.JITCodeLibrary(registry.cpu_target.target_context.codegen(), "x"),
            ["_finalized", "_linking_libraries", "_reload_init"],
        ),
        (compiler.Flags, ["no_compile", "no_cpython_wrapper", "forceinline", "nrt"]),
        (lambda: config, ["CACHE_DIR", "BOUNDSCHECK"]),
    ],
)
def test_every_attribute_that_is_set_from_outside_is_still_numbas(make, names, tmp_path, monkeypatch):
    monkeypatch.setattr(config, "CACHE_DIR", str(tmp_path))
    thing = make()
    assert [name for name in names if not hasattr(thing, name)] == []


def test_an_entry_point_is_compiled_into_our_library():
    kernel = compiled.kernel(nothing)
    kernel._entry._cache = caching.NullCache()
    kernel()
    [result] = kernel._entry.overloads.values()
    assert type(result.library) is compiled.pipeline._EntryLibrary
