"""The kernel decorator.

A kernel is a function compiled by Numba that allocates nothing and releases the GIL. Python may call any
kernel, and kernels may call each other (but not themselves).
"""

import functools
import importlib
import inspect
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

import llvmlite.binding as llvm
from numba.core import types
from numba.core.typing.templates import AbstractTemplate

from neurofrag.compiled.cache import enable_cache, source_hash
from neurofrag.compiled.pipeline import compile_callee, declare_callee, entry_point

P = ParamSpec("P")
R = TypeVar("R")

_SCALARS = {int: types.int64, float: types.float64, bool: types.boolean}


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile `function` on first use. Arguments annotated int, float or bool are converted to that type."""
    return cast(Callable[P, R], _Kernel(function))


def inlined_kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Make a kernel that is copied into each of its callers, and specialised there. It is for the hottest few."""
    return cast(Callable[P, R], _Kernel(function, inline=True))


def shared_kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Make a kernel that is compiled and cached once, and not with each caller. It is for large ones with several."""
    return cast(Callable[P, R], _SharedKernel(function))


class _Kernel:
    """A function that compiles as an entry point when Python calls it, and as a callee when a kernel does."""

    def __init__(self, function: Callable[..., Any], inline: bool = False) -> None:
        functools.update_wrapper(self, function)
        self._function = function
        self._inline = inline
        source_hash(function)  # now, while the files are the ones that were imported
        self._callees: dict[tuple[Any, ...], Any] = {}

    @functools.cached_property
    def _signature(self) -> inspect.Signature:
        return inspect.signature(self._function)

    @functools.cached_property
    def _scalars(self) -> list[type | None]:
        """The type to which each argument is converted, or None for one that is passed as it is."""
        hints = (parameter.annotation for parameter in self._signature.parameters.values())
        return [hint if hint in (int, float, bool) else None for hint in hints]

    @functools.cached_property
    def _entry(self) -> Any:
        """The Numba dispatcher through which Python calls the kernel."""
        dispatcher = entry_point(self._function)
        enable_cache(dispatcher, source_hash(self._function))
        return dispatcher

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if kwargs:
            args = self._signature.bind(*args, **kwargs).args
        return self._entry(*[kind(arg) if kind else arg for kind, arg in zip(self._scalars, args, strict=True)])

    @functools.cached_property
    def _numba_type_(self) -> Any:
        """The type that this kernel has inside another kernel."""
        owner = self

        class Template(AbstractTemplate):
            key = owner

            def generic(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
                return owner._compile_callee(owner._signature.bind(*args, **kwargs).args)

            def get_impl_key(self, signature: Any) -> Any:
                return owner, signature.args

        return types.Function(Template)

    def _compile_callee(self, given: tuple[Any, ...]) -> Any:
        """Make the kernel ready for other kernels to call with these types, once, and return its signature."""
        args = tuple(
            _SCALARS[kind] if kind else types.unliteral(arg) for kind, arg in zip(self._scalars, given, strict=True)
        )
        if args not in self._callees:
            self._callees[args] = self._make_callable(args).replace(pysig=self._signature)
        return self._callees[args]

    def _make_callable(self, args: tuple[Any, ...]) -> Any:
        hint = self._signature.return_annotation
        returns = _SCALARS[hint] if hint in (int, float, bool) else None
        return compile_callee(self._function, args, returns, (self, args), self._inline)


class _SharedKernel(_Kernel):
    """A kernel whose callers use its entry point's machine code, under a name that is the same in every process."""

    def _make_callable(self, args: tuple[Any, ...]) -> Any:
        load = functools.partial(_publish, self._function.__module__, self._function.__name__, args)
        symbol = load()
        return declare_callee(self._entry.overloads[args], symbol, load, (self, args))


def _publish(module: str, name: str, args: tuple[Any, ...]) -> str:
    """Compile a shared kernel or load it from the cache, and give the linker its address. Return its symbol."""
    dispatcher = getattr(importlib.import_module(module), name)._entry
    dispatcher.compile(args)
    result = dispatcher.overloads[args]
    symbol = f"{module}.{name}{args}"
    llvm.add_symbol(symbol, result.library.get_pointer_to_function(result.fndesc.llvm_func_name))
    return symbol
