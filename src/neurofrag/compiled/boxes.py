"""Testing a segment against sixteen boxes at once."""

from collections.abc import Callable
from typing import Annotated, Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from neurofrag.compiled.lanes import as_bits, pick, spread
from neurofrag.compiled.structs import Struct, Table
from neurofrag.compiled.vectors import VEC3, Vec3

BOXES = 16
_FLOATS = ir.VectorType(ir.FloatType(), BOXES)
_INTS = ir.VectorType(ir.IntType(32), BOXES)


class Boxes(Struct):
    """Sixteen axis-aligned boxes, laid out so that one vector holds the same coordinate of them all."""

    mins: Annotated[Table[float], 3 * BOXES]  # every x, then every y, then every z
    maxs: Annotated[Table[float], 3 * BOXES]
    masks: Annotated[Table[int], BOXES]


@intrinsic
def _crossed(context: Any, boxes: Any, high: Any, low: Any, inverse: Any, limit: Any, mask: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        def row(field: str, number: int = 0, kind: Any = _FLOATS) -> Any:
            offset = boxes.field(field)[1] + 4 * BOXES * number
            return builder.load(builder.bitcast(cgutils.gep(builder, args[0], offset), kind.as_pointer()), align=4)

        def narrowed(value: Any) -> Any:
            return spread(builder, builder.fptrunc(value, _FLOATS.element), BOXES)

        highs, lows, inverses = (list(map(narrowed, cgutils.unpack_tuple(builder, each, 3))) for each in args[1:4])
        enters = [_FLOATS(None)]
        leaves = [narrowed(args[4])]
        for axis in range(3):
            near = builder.fmul(builder.fsub(row("mins", axis), highs[axis]), inverses[axis])
            far = builder.fmul(builder.fsub(row("maxs", axis), lows[axis]), inverses[axis])
            enters.append(pick(builder, "<", near, far))
            leaves.append(pick(builder, ">", near, far))
        enter = pick(builder, ">", pick(builder, ">", *enters[:2]), pick(builder, ">", *enters[2:]))
        leave = pick(builder, "<", pick(builder, "<", *leaves[:2]), pick(builder, "<", *leaves[2:]))
        mask = spread(builder, builder.trunc(args[5], _INTS.element), BOXES)
        common_bits = builder.and_(row("masks", kind=_INTS), mask)
        wanted = builder.icmp_signed("!=", common_bits, _INTS(None))
        return as_bits(builder, builder.and_(builder.fcmp_ordered("<=", enter, leave), wanted))

    return types.int64(boxes, VEC3, VEC3, VEC3, types.float64, types.int64), lower


# crossed(boxes, high, low, inverse, limit, mask) has a bit for each box that shares a bit with `mask` and is met
# by the box low..high within `limit` times its motion. `inverse` is 1 / motion on each axis.
crossed: Callable[[Boxes, Vec3, Vec3, Vec3, float, int], int] = _crossed
