"""Counters that the kernels of several threads share."""

from collections.abc import Callable
from typing import Any

from numba.core import types
from numba.extending import intrinsic

from neurofrag.compiled.structs import U64, Struct, type_in_kernels


class Counter(Struct):
    value: U64


@intrinsic
def _take(context: Any, counter: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        one = context.get_constant(types.int64, 1)
        return builder.atomic_rmw("add", builder.bitcast(args[0], one.type.as_pointer()), one, "monotonic")

    return types.int64(type_in_kernels(Counter)), lower


# For kernels: `take(counter)` returns its value and adds one, so that no two threads get the same number.
take: Callable[[Counter], int] = _take
