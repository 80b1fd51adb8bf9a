"""Testing a segment against eight boxes at once, in portable LLVM vector code."""

from collections.abc import Callable
from typing import Annotated, Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from neurofrag.compiled.structs import Struct, Table
from neurofrag.compiled.vectors import VEC3, Vec3

LANES = 8
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_INTS = ir.VectorType(ir.IntType(32), LANES)
_MINS_ROW = 0  # where each field of Boxes starts, counted in vectors
_MAXS_ROW = 3
_MASKS_ROW = 6


class Boxes(Struct):
    """Eight axis-aligned boxes, laid out so that one vector holds the same coordinate of them all."""

    mins: Annotated[Table[float], 3 * LANES]  # every x, then every y, then every z
    maxs: Annotated[Table[float], 3 * LANES]
    masks: Annotated[Table[int], LANES]


@intrinsic
def _crossed(context: Any, boxes: Any, high: Any, low: Any, inverse: Any, limit: Any, mask: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address, high, low, inverse, limit, mask = args

        def row(index: int, kind: Any) -> Any:
            """Load one of the vectors that make up the Boxes."""
            rows = builder.bitcast(address, kind.as_pointer())
            return builder.load(builder.gep(rows, [ir.IntType(32)(index)]), align=4)

        def spread(value: Any, kind: Any) -> Any:
            """Return a vector with the value in every lane."""
            narrow = (builder.fptrunc if kind is _FLOATS else builder.trunc)(value, kind.element)
            first = builder.insert_element(kind(ir.Undefined), narrow, ir.IntType(32)(0))
            return builder.shuffle_vector(first, first, _INTS(None))

        def pick(order: str, a: Any, b: Any) -> Any:
            """Return, lane by lane, `a` where it stands in this order to `b`, and otherwise `b`."""
            return builder.select(builder.fcmp_ordered(order, a, b), a, b)

        def spread_axes(vector: Any) -> list[Any]:
            return [spread(component, _FLOATS) for component in cgutils.unpack_tuple(builder, vector, 3)]

        highs = spread_axes(high)
        lows = spread_axes(low)
        inverses = spread_axes(inverse)
        enter = _FLOATS(None)
        leave = spread(limit, _FLOATS)
        for axis in range(3):
            near = builder.fmul(builder.fsub(row(_MINS_ROW + axis, _FLOATS), highs[axis]), inverses[axis])
            far = builder.fmul(builder.fsub(row(_MAXS_ROW + axis, _FLOATS), lows[axis]), inverses[axis])
            enter = pick(">", enter, pick("<", near, far))
            leave = pick("<", leave, pick(">", near, far))
        common_bits = builder.and_(row(_MASKS_ROW, _INTS), spread(mask, _INTS))
        wanted = builder.icmp_signed("!=", common_bits, _INTS(None))
        hits = builder.and_(builder.fcmp_ordered("<=", enter, leave), wanted)
        return builder.zext(builder.bitcast(hits, ir.IntType(LANES)), ir.IntType(64))

    return types.int64(boxes, VEC3, VEC3, VEC3, types.float64, types.int64), lower


@intrinsic
def _lowest_bit(context: Any, bits: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.true_bit)

    return types.int64(types.int64), lower


# crossed(boxes, high, low, inverse, limit, mask) has a bit for each box that shares a bit with `mask` and is met
# by the box low..high within `limit` times its motion. `inverse` is 1 / motion on each axis.
crossed: Callable[[Boxes, Vec3, Vec3, Vec3, float, int], int] = _crossed
# lowest_bit(bits) is the index of the lowest bit that is set. There must be one.
lowest_bit: Callable[[int], int] = _lowest_bit
