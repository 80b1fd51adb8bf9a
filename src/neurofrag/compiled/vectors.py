"""Three-dimensional vectors, which kernels keep in registers, and angles in degrees."""

import math
import operator
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numba.core import cgutils, types
from numba.core.imputils import lower_constant
from numba.extending import (
    NativeValue,
    box,
    lower_builtin,
    make_attribute_wrapper,
    models,
    register_model,
    type_callable,
    typeof_impl,
    unbox,
)

from neurofrag.compiled.kernels import kernel


@dataclass(frozen=True, slots=True)
class Vec3:
    """A point or direction in map units, with z up."""

    x: float
    y: float
    z: float

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    def __add__(self, other: "Vec3") -> "Vec3":
        return Vec3(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: "Vec3") -> "Vec3":
        return Vec3(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> "Vec3":
        return Vec3(self.x * factor, self.y * factor, self.z * factor)


class _Vec3Type(types.Type):
    def __init__(self) -> None:
        super().__init__("Vec3")


VEC3 = _Vec3Type()
typeof_impl.register(Vec3)(lambda value, context: VEC3)
for _axis in "xyz":
    make_attribute_wrapper(_Vec3Type, _axis, _axis)


@register_model(_Vec3Type)
class _Vec3Model(models.StructModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, [(axis, types.float64) for axis in "xyz"])


def pack(builder: Any, components: list[Any]) -> Any:
    """Return the LLVM value of a Vec3, from three doubles."""
    return cgutils.make_anonymous_struct(builder, components)


@type_callable(Vec3)
def _type_constructor(context: Any) -> Any:
    return lambda x, y, z: VEC3(types.float64, types.float64, types.float64)


@lower_builtin(Vec3, types.float64, types.float64, types.float64)
def _lower_constructor(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return pack(builder, args)


@lower_constant(_Vec3Type)
def _lower_constant(context: Any, builder: Any, kind: Any, value: Vec3) -> Any:
    return pack(builder, [context.get_constant(types.float64, float(component)) for component in value])


def _define_operator(symbol: Any, instruction: str, right: Any) -> None:
    """Let kernels apply an operator to a Vec3 and a `right` operand, by one LLVM instruction for each axis."""

    @type_callable(symbol)
    def typer(context: Any) -> Any:
        return lambda a, b: VEC3(VEC3, right) if a == VEC3 and context.can_convert(b, right) else None

    @lower_builtin(symbol, _Vec3Type, right)
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        a = cgutils.unpack_tuple(builder, args[0], 3)
        b = cgutils.unpack_tuple(builder, args[1], 3) if right == VEC3 else [args[1]] * 3
        return pack(builder, list(map(getattr(builder, instruction), a, b)))


for _name, _right in [("add", VEC3), ("sub", VEC3), ("mul", types.float64)]:
    _define_operator(getattr(operator, _name), f"f{_name}", _right)
    _define_operator(getattr(operator, f"i{_name}"), f"f{_name}", _right)


@unbox(_Vec3Type)
def _unbox(kind: Any, value: Any, c: Any) -> Any:
    components = []
    for axis in "xyz":
        attribute = c.pyapi.object_getattr_string(value, axis)
        components.append(c.pyapi.float_as_double(attribute))
        c.pyapi.decref(attribute)
    return NativeValue(pack(c.builder, components), is_error=c.pyapi.c_api_error())


@box(_Vec3Type)
def _box(kind: Any, value: Any, c: Any) -> Any:
    components = [c.pyapi.float_from_double(part) for part in cgutils.unpack_tuple(c.builder, value, 3)]
    constructor = c.pyapi.unserialize(c.pyapi.serialize_object(Vec3))
    result = c.pyapi.call_function_objargs(constructor, components)
    for reference in (*components, constructor):
        c.pyapi.decref(reference)
    return result


ZERO = Vec3(0.0, 0.0, 0.0)
UP = Vec3(0.0, 0.0, 1.0)


@kernel
def dot(a: Vec3, b: Vec3) -> float:
    return a.x * b.x + a.y * b.y + a.z * b.z


@kernel
def cross(a: Vec3, b: Vec3) -> Vec3:
    return Vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)


@kernel
def length(a: Vec3) -> float:
    return math.sqrt(dot(a, a))


@kernel
def unit(a: Vec3) -> Vec3:
    """Return `a` scaled to length 1. A zero vector stays zero."""
    size = length(a)
    return a * (1.0 / size) if size > 0.0 else a


@kernel
def flat(a: Vec3) -> Vec3:
    """Return `a` without its vertical part."""
    return Vec3(a.x, a.y, 0.0)


@kernel
def with_z(a: Vec3, z: float) -> Vec3:
    return Vec3(a.x, a.y, z)


@kernel
def truncated(a: Vec3) -> Vec3:
    """Return `a` with each component cut to an integer, as the game does to save bandwidth."""
    return Vec3(int(a.x), int(a.y), int(a.z))


@kernel
def single(a: Vec3) -> Vec3:
    """Return `a` rounded to the 32-bit floats that the game computes in."""
    return Vec3(float(np.float32(a.x)), float(np.float32(a.y)), float(np.float32(a.z)))


@kernel
def reach_along(half: Vec3, normal: Vec3) -> float:
    """Return how far a box of half-size `half` extends from its centre along a normal."""
    return abs(normal.x) * half.x + abs(normal.y) * half.y + abs(normal.z) * half.z


@kernel
def overlap(mins: Vec3, maxs: Vec3, other_mins: Vec3, other_maxs: Vec3) -> bool:
    """Return whether two axis-aligned boxes overlap or touch."""
    a = other_maxs - mins
    b = maxs - other_mins
    return a.x >= 0.0 and b.x >= 0.0 and a.y >= 0.0 and b.y >= 0.0 and a.z >= 0.0 and b.z >= 0.0


@kernel
def clamp(value: float, low: float, high: float) -> float:
    capped = high if value > high else value
    return low if capped < low else capped


@kernel
def wrap(angle: float) -> float:
    """Return the same angle in [-180, 180)."""
    return angle - 360.0 * math.floor(angle * (1.0 / 360.0) + 0.5)


@kernel
def heading(yaw: float) -> Vec3:
    """Return the level unit vector at `yaw`, which runs anticlockwise from +x."""
    angle = np.float32(math.radians(yaw))
    return Vec3(math.cos(angle), math.sin(angle), 0.0)


@kernel
def facing(pitch: float, yaw: float) -> Vec3:
    """Return the unit vector along a view. Positive pitch looks down."""
    tilt = heading(pitch)
    return with_z(heading(yaw) * tilt.x, -tilt.y)


@kernel
def right_of(direction: Vec3) -> Vec3:
    """Return the level part of a vector, turned a quarter clockwise."""
    return Vec3(direction.y, -direction.x, 0.0)


@kernel
def yaw_of(direction: Vec3) -> float:
    return math.degrees(math.atan2(direction.y, direction.x))


@kernel
def pitch_of(direction: Vec3) -> float:
    return -math.degrees(math.atan2(direction.z, length(flat(direction))))
