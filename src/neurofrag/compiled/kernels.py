"""The kernel decorator.

A kernel is a function compiled by Numba that allocates nothing and releases the GIL. Python may call any
kernel, and kernels may call each other (but not themselves).

Numba would optimise and emit machine code for every function in a call tree, each time with a copy of all
its callees. Here a callee stays as LLVM IR, and only the kernel that Python calls is optimised, as one
module. That compiles several times as fast and lets LLVM inline across the whole tree.
"""

import functools
import inspect
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

from numba.core import codegen, compiler, registry, types
from numba.core.typing.templates import AbstractTemplate

from neurofrag.compiled.cache import enable_cache, source_hash

P = ParamSpec("P")
R = TypeVar("R")

_SCALARS = {int: types.int64, float: types.float64, bool: types.boolean}
_OPTIONS = {"nopython": True, "_nrt": False, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile `function` on first use. Arguments annotated int, float or bool are converted to that type."""
    return cast(Callable[P, R], _Kernel(function))


def entry_point(function: Callable[..., Any], **options: Any) -> Any:
    """Return a Numba dispatcher that compiles a function and its callees as one module. It has no cache."""
    return registry.CPUDispatcher(function, targetoptions=_OPTIONS | options, pipeline_class=_EntryCompiler)


class _Kernel:
    """A function that compiles as an entry point when Python calls it, and as a callee when a kernel does."""

    def __init__(self, function: Callable[..., Any]) -> None:
        functools.update_wrapper(self, function)
        self._function = function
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
        """Compile the kernel to IR for these argument types, once, and return its signature."""
        args = tuple(
            _SCALARS[kind] if kind else types.unliteral(arg) for kind, arg in zip(self._scalars, given, strict=True)
        )
        if args not in self._callees:
            target = registry.cpu_target
            flags = compiler.Flags()
            target.options.parse_as_flags(flags, _OPTIONS)
            flags.no_compile = True
            flags.no_cpython_wrapper = True
            flags.no_rewrites = True
            library = _CalleeLibrary(target.target_context.codegen(), self._function.__qualname__)
            returns = self._signature.return_annotation
            result = compiler.compile_extra(
                target.typing_context,
                target.target_context,
                self._function,
                args,
                _SCALARS[returns] if returns in (int, float, bool) else None,
                flags,
                {},
                library=library,
            )
            target.target_context.insert_user_function((self, args), result.fndesc, [library])
            self._callees[args] = result.signature.replace(pysig=self._signature)
        return self._callees[args]


class _Library(codegen.JITCodeLibrary):
    """What callees and entry points share."""

    def _optimize_functions(self, module: Any) -> None:
        """Optimise each function that has a body. Numba would build a pass manager for every declaration too."""
        module.data_layout = self._codegen._data_layout
        for function in module.functions:
            if not function.is_declaration:
                passes, builder = self._codegen._function_pass_manager()
                passes.run(function, builder)


class _CalleeLibrary(_Library):
    """One kernel's IR. It is only ever linked into an entry point, so it needs no callees or machine code."""

    def finalize(self) -> None:
        self._finalized = True


class _EntryLibrary(_Library):
    """The library of a kernel that Python calls, which holds all its callees too."""

    def finalize(self) -> None:
        self._linking_libraries = _callers_first(self)[1:]
        super().finalize()

    def _optimize_final_module(self) -> None:
        # Internal linkage lets LLVM inline single-use callees and rewrite the others' arguments.
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage.name == "linkonce_odr":
                function.linkage = "internal"
        super()._optimize_final_module()


def _callers_first(entry: _EntryLibrary) -> list[Any]:
    """Return an entry point and every library that it needs. LLVM links in only what has been called so far."""
    finished: dict[Any, None] = {}

    def visit(library: Any) -> None:
        if library not in finished:
            for callee in library._linking_libraries if isinstance(library, _Library) else ():
                visit(callee)
            finished[library] = None

    visit(entry)
    return list(reversed(finished))


class _EntryCompiler(compiler.Compiler):
    """Numba's usual pipeline, writing into an `_EntryLibrary`."""

    def compile_extra(self, function: Callable[..., Any]) -> Any:
        self.state.library = _EntryLibrary(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)
