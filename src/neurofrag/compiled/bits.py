"""Looping over the bits that are set in a number, for kernels only."""

from collections.abc import Callable, Iterator
from typing import Any

from numba.core import cgutils, types
from numba.core.imputils import RefType, iternext_impl
from numba.extending import intrinsic, lower_builtin, models, register_model


class _BitsType(types.SimpleIteratorType):
    """The Numba type of the address of the bits that a loop has yet to visit."""


_BITS = _BitsType("set_bits", types.int64)
register_model(_BitsType)(lambda manager, kind: models.PrimitiveModel(manager, kind, cgutils.intp_t.as_pointer()))


@intrinsic
def _set_bits(context: Any, bits: Any) -> Any:
    return _BITS(types.intp), lambda context, builder, signature, args: cgutils.alloca_once_value(builder, args[0])


@lower_builtin("iternext", _BitsType)
@iternext_impl(RefType.UNTRACKED)
def _next_bit(context: Any, builder: Any, signature: Any, args: Any, result: Any) -> None:
    bits = builder.load(args[0])
    result.set_valid(cgutils.is_true(builder, bits))
    result.yield_(builder.cttz(bits, cgutils.false_bit))
    builder.store(builder.and_(bits, builder.sub(bits, bits.type(1))), args[0])


# `for index in set_bits(bits)` visits the index of each bit that is set, from the lowest.
set_bits: Callable[[int], Iterator[int]] = _set_bits
