"""Testing a segment against eight boxes at once."""

from collections.abc import Callable
from typing import Annotated, Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from neurofrag.compiled.lanes import LANES, as_bits, pick, spread
from neurofrag.compiled.structs import Struct, Table
from neurofrag.compiled.vectors import VEC3, Vec3

_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_INTS = ir.VectorType(ir.IntType(32), LANES)


class Boxes(Struct):
    """Eight axis-aligned boxes, laid out so that one vector holds the same coordinate of them all."""

    mins: Annotated[Table[float], 3 * LANES]  # every x, then every y, then every z
    maxs: Annotated[Table[float], 3 * LANES]
    masks: Annotated[Table[int], LANES]


@intrinsic
def _crossed(context: Any, boxes: Any, high: Any, low: Any, inverse: Any, limit: Any, mask: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        def row(field: str, number: int = 0, kind: Any = _FLOATS) -> Any:
            offset = boxes.field(field)[1] + 4 * LANES * number
            return builder.load(builder.bitcast(cgutils.gep(builder, args[0], offset), kind.as_pointer()), align=4)

        highs, lows, inverses = (
            [spread(builder, part) for part in cgutils.unpack_tuple(builder, each)] for each in args[1:4]
        )
        enters = [_FLOATS(None)]
        leaves = [spread(builder, args[4])]
        for axis in range(3):
            near = builder.fmul(builder.fsub(row("mins", axis), highs[axis]), inverses[axis])
            far = builder.fmul(builder.fsub(row("maxs", axis), lows[axis]), inverses[axis])
            enters.append(pick(builder, "<", near, far))
            leaves.append(pick(builder, ">", near, far))
        enter = pick(builder, ">", pick(builder, ">", *enters[:2]), pick(builder, ">", *enters[2:]))
        leave = pick(builder, "<", pick(builder, "<", *leaves[:2]), pick(builder, "<", *leaves[2:]))
        mask = spread(builder, builder.trunc(args[5], _INTS.element))
        common_bits = builder.and_(row("masks", kind=_INTS), mask)
        wanted = builder.icmp_signed("!=", common_bits, _INTS(None))
        return as_bits(builder, builder.and_(builder.fcmp_ordered("<=", enter, leave), wanted))

    return types.int64(boxes, VEC3, VEC3, VEC3, types.float64, types.int64), lower


# crossed(boxes, high, low, inverse, limit, mask) has a bit for each box that shares a bit with `mask` and is met
# by the box low..high within `limit` times its motion. `inverse` is 1 / motion on each axis.
crossed: Callable[[Boxes, Vec3, Vec3, Vec3, float, int], int] = _crossed
