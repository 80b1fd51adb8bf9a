"""Compiling a kernel with less work than Numba would do.

Numba would optimise and emit machine code for every function in a call tree, each time with a copy of all its
callees. Here a callee stays as LLVM IR, and only the kernel that Python calls is optimised, as one module. That
compiles several times as fast, and lets LLVM inline across the whole tree.
"""

import contextlib
import copy
import gc
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir
from numba.core import (
    cgutils,
    codegen,
    compiler,
    compiler_machinery,
    config,
    registry,
    typed_passes,
    types,
    untyped_passes,
)

_OPTIONS = {"nopython": True, "_nrt": False, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}

# A kernel has no closures, `with` blocks or reference counts, so it needs none of the passes for those.
_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.NativeLowering,
    typed_passes.NoPythonBackend,
)


def entry_point(function: Callable[..., Any], **options: Any) -> Any:
    """Return a Numba dispatcher that compiles a function and its callees as one module. It has no cache."""
    return registry.CPUDispatcher(function, targetoptions=_OPTIONS | options, pipeline_class=_EntryCompiler)


def compile_callee(function: Callable[..., Any], args: tuple[Any, ...], returns: Any, key: Any, inline: bool) -> Any:
    """Compile a function to IR, which calls that are lowered under `key` will link in. Return its signature."""
    target = registry.cpu_target
    flags = compiler.Flags()
    target.options.parse_as_flags(flags, _OPTIONS)
    flags.forceinline = inline
    flags.no_compile = True
    flags.no_cpython_wrapper = True
    library = _CalleeLibrary(target.target_context.codegen(), function.__qualname__)
    contexts = target.typing_context, target.target_context
    result = _Compiler(*contexts, library, args, returns, flags, {}).compile_extra(function)
    library.symbol = result.fndesc.mangled_name
    target.target_context.insert_user_function(key, result.fndesc, [library])
    return result.signature


def declare_callee(result: Any, symbol: str, load: Callable[[], object], key: Any) -> Any:
    """Let calls that are lowered under `key` go to compiled code by its symbol. Return its signature.

    A caller that comes from the cache first calls `load`, which must define that symbol.
    """
    context = registry.cpu_target.target_context
    description = copy.copy(result.fndesc)
    description.mangled_name = symbol
    library = _CalleeLibrary(context.codegen(), symbol)
    library._reload_init.add(load)
    context.insert_user_function(key, description, [library])
    return result.signature


class _Library(codegen.JITCodeLibrary):
    """What callees and entry points share."""

    def add_ir_module(self, module: Any) -> None:
        """Add a function's IR. Optimising and verifying wait until it is linked with the others."""
        self._final_module.link_in(llvm.parse_assembly(cgutils.normalize_ir_text(str(module))))


class _CalleeLibrary(_Library):
    """One kernel's IR. It is only ever linked into an entry point, so it needs no callees or machine code."""

    symbol = ""

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage.name == "external":
                function.linkage = "linkonce_odr"
        return self._final_module


class _EntryLibrary(_Library):
    """The library of a kernel that Python calls, which holds all its callees too."""

    def finalize(self) -> None:
        libraries = _callers_first(self)
        calls = Counter(
            callee for each in libraries if isinstance(each, _Library) for callee in each._linking_libraries
        )
        self._called_once = {each.symbol for each in libraries if isinstance(each, _CalleeLibrary) and calls[each] == 1}
        self._linking_libraries = libraries[1:]
        super().finalize()

    def serialize_using_object_code(self) -> Any:
        """Return the machine code for the cache. Nothing links an entry point in, so its IR is cut to its names."""
        names = ir.Module()
        for function in self._final_module.functions:
            if not function.is_declaration:
                ir.GlobalVariable(names, cgutils.int8_t, function.name).initializer = cgutils.int8_t(0)
        return self.name, "object", (self._get_compiled_object(), llvm.parse_assembly(str(names)).as_bitcode())

    def _optimize_final_module(self) -> None:
        # Internal linkage lets LLVM inline single-use callees and rewrite the others' arguments.
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage.name == "linkonce_odr":
                function.linkage = "internal"
                if function.name in self._called_once and not config.DEBUGINFO_DEFAULT:
                    function.add_function_attribute("alwaysinline")  # or it is optimised again at each level above
        tuning = llvm.create_pipeline_tuning_options(speed_level=3)
        tuning.loop_vectorization = tuning.slp_vectorization = True
        tuning.loop_unrolling = tuning.loop_interleaving = False  # kernels' loops are short
        builder = llvm.create_pass_builder(self._codegen._tm, tuning)
        passes = builder.getModulePassManager()
        passes.add_refprune_pass()
        passes.run(self._final_module, builder)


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


class _Compiler(compiler.Compiler):
    """Numba's pipeline, cut down to what a kernel needs. A function that may allocate gets all of it."""

    def define_pipelines(self) -> Any:
        if self.state.flags.nrt:
            return super().define_pipelines()
        manager = compiler_machinery.PassManager("nopython")
        for each in _PASSES:
            manager.add_pass(each)
        manager.finalize()
        return [manager]


class _EntryCompiler(_Compiler):
    """A pipeline that writes into an `_EntryLibrary`."""

    def compile_extra(self, function: Callable[..., Any]) -> Any:
        self.state.library = _EntryLibrary(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        with _without_collecting(), _remembering_call_types(not self.state.flags.nrt):
            return super().compile_extra(function)


@contextlib.contextmanager
def _without_collecting() -> Iterator[None]:
    """Pause the garbage collector, which would scan a compilation's many objects again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextlib.contextmanager
def _remembering_call_types(is_wanted: bool) -> Iterator[None]:
    """Resolve each operator and function once for its arguments' types, not at every use. Numba's lock is held."""
    resolve = types.BaseFunction.get_call_type
    known: dict[Any, Any] = {}

    def get_call_type(function: Any, context: Any, args: Any, keywords: Any) -> Any:
        if keywords:
            return resolve(function, context, args, keywords)
        if (key := (function, *args)) not in known:
            known[key] = resolve(function, context, args, keywords)
        return known[key]

    types.BaseFunction.get_call_type = get_call_type if is_wanted else resolve
    try:
        yield
    finally:
        types.BaseFunction.get_call_type = resolve
