"""Callbacks: functions that are compiled apart, and that kernels call by address. A new one recompiles no kernel."""

import ctypes
from collections.abc import Callable
from typing import Any, TypeVar

import numba
from numba.core import cgutils, types
from numba.extending import intrinsic

from neurofrag.compiled.cache import enable_cache, source_hash
from neurofrag.compiled.pipeline import entry_point
from neurofrag.compiled.structs import U8, U64, Struct, Table, type_in_kernels

F = TypeVar("F", bound=Callable[..., Any])


class Callback(Struct):
    """A compiled function that returns nothing."""

    key: U64  # stands for its code, or is 0 for no function
    code: Table[U8]  # starts at its address, and is empty, so that a struct's values hold no address


def callee(function: F) -> F:
    """Make a function that a callback can call. Unlike a kernel, it may allocate, and it checks its indices."""
    return numba.njit(function, boundscheck=True)  # type: ignore[no-any-return]


def compile_callback(function: Callable[..., None], arguments: tuple[Any, ...], key: str) -> Callback:
    """Compile a function that may allocate, or load it from the cache. `key`, in hex, must change with its code."""
    dispatcher = entry_point(function, _nrt=True, error_model="python")
    enable_cache(dispatcher, key)
    return _callback(dispatcher, arguments, key)


def kernel_as_callback(kernel: Any, arguments: tuple[Any, ...]) -> Callback:
    """Compile a kernel that returns nothing, or load it from the cache. Each argument is a Struct class or a hint."""
    return _callback(kernel._entry, tuple(map(type_in_kernels, arguments)), source_hash(kernel.__wrapped__))


def _callback(dispatcher: Any, arguments: tuple[Any, ...], key: str) -> Callback:
    dispatcher.compile(arguments)
    result = dispatcher.overloads[arguments]
    code = (ctypes.c_uint8 * 0).from_address(result.library.get_pointer_to_function(result.fndesc.llvm_func_name))
    code.owner = dispatcher  # type: ignore[attr-defined]
    return Callback(key=int(key[:16], 16), code=code)


@intrinsic
def _call(context: Any, code: Any, arguments: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        convention = context.call_conv
        kind = convention.get_function_type(types.none, arguments.types).as_pointer()
        function = builder.bitcast(builder.extract_value(args[0], 0), kind)
        values = cgutils.unpack_tuple(builder, args[1])
        status, _ = convention.call_function(builder, function, types.none, arguments.types, values)
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return context.get_dummy_value()

    return types.none(code, arguments), lower


@intrinsic
def _address_of(context: Any, field: Any) -> Any:
    return types.voidptr(field), lambda context, builder, signature, args: builder.extract_value(args[0], 0)


# For kernels: `address_of(field)` passes the struct in an AnyStruct field to a callback that was compiled for it.
address_of: Callable[[Any], Any] = _address_of
# For kernels: `call(callback.code, arguments)`, whose types must be those that it was compiled for. It may raise.
call: Callable[[Table[int], tuple[Any, ...]], None] = _call
