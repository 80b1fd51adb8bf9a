"""Arithmetic on eight numbers at once, for kernels only. It compiles to portable LLVM vector code."""

import operator
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from neurofrag.compiled.pointers import item_address

LANES = 8
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_INTS = ir.VectorType(ir.IntType(32), LANES)
_BOOLS = ir.VectorType(ir.IntType(1), LANES)

N = TypeVar("N")


class Lanes(Protocol):
    """Eight 32-bit floats, as the game uses. Operators act lane by lane, and a float on the right stands for eight."""

    def __add__(self, other: "Lanes | float") -> "Lanes": ...
    def __sub__(self, other: "Lanes | float") -> "Lanes": ...
    def __mul__(self, other: "Lanes | float") -> "Lanes": ...
    def __abs__(self) -> "Lanes": ...
    def __ge__(self, other: "Lanes | float") -> Any: ...  # eight truths, which `&` and `|` combine


class _VectorType(types.Type):
    def __init__(self, vector: Any) -> None:
        self.vector = vector
        super().__init__(f"Lanes[{vector.element}]")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, kind.vector)


_NUMBERS = _VectorType(_FLOATS)
_TRUTHS = _VectorType(_BOOLS)


def spread(builder: Any, value: Any) -> Any:
    """Emit a vector with a value in every lane, rounded if it is a float. A vector is returned as it is."""
    if isinstance(value.type, ir.VectorType):
        return value
    if isinstance(value.type, ir.DoubleType):
        value = builder.fptrunc(value, _FLOATS.element)
    first = builder.insert_element(ir.VectorType(value.type, LANES)(ir.Undefined), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _INTS(None))


def pick(builder: Any, order: str, a: Any, b: Any) -> Any:
    """Emit, lane by lane, `a` where it stands in this order to `b`, and otherwise `b`."""
    return builder.select(builder.fcmp_ordered(order, a, b), a, b)


def as_bits(builder: Any, truths: Any) -> Any:
    """Emit a number with a bit for each true lane."""
    return builder.zext(builder.bitcast(truths, ir.IntType(LANES)), ir.IntType(64))


def _call(builder: Any, name: str, *args: Any) -> Any:
    kind = ir.FunctionType(args[0].type, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)


def _define(symbol: Any, left: Any, result: Any, emit: Callable[[Any, Any, Any], Any]) -> None:
    """Let kernels apply an operator to vectors of the type `left`."""

    @type_callable(symbol)
    def typer(context: Any) -> Any:
        return lambda a, b: result(left, left if b == left else types.float64) if a == left else None

    @lower_builtin(symbol, left, types.Any)
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return emit(builder, args[0], spread(builder, args[1]))


def _comparison(order: str) -> Callable[[Any, Any, Any], Any]:
    return lambda builder, a, b: builder.fcmp_ordered(order, a, b)


for _name, _instruction in {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}.items():
    _define(getattr(operator, _name), _NUMBERS, _NUMBERS, getattr(ir.IRBuilder, _instruction))
for _name, _order in {"lt": "<", "le": "<=", "gt": ">", "ge": ">="}.items():
    _define(getattr(operator, _name), _NUMBERS, _TRUTHS, _comparison(_order))
for _name in ("and_", "or_"):
    _define(getattr(operator, _name), _TRUTHS, _TRUTHS, getattr(ir.IRBuilder, _name))


@type_callable(abs)
def _type_abs(context: Any) -> Any:
    return lambda value: _NUMBERS if value == _NUMBERS else None


@lower_builtin(abs, _NUMBERS)
def _abs(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return _call(builder, "llvm.fabs.v8f32", *args)


@intrinsic
def _lanes_of(context: Any, table: Any, first: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        item_address(context, builder, table, args[0], builder.add(args[1], args[1].type(LANES - 1)))  # checks bounds
        address = builder.bitcast(item_address(context, builder, table, *args), _FLOATS.as_pointer())
        return builder.load(address, align=4)

    return _NUMBERS(table, types.int64), lower


@intrinsic
def _where(context: Any, condition: Any, a: Any, b: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(*(spread(builder, arg) if condition == _TRUTHS else arg for arg in args))

    choices = (each if each == _NUMBERS else types.float64 for each in (a, b))
    return (_NUMBERS if condition == _TRUTHS else types.float64)(condition, *choices), lower


def _extreme(order: str) -> Any:
    """Return an intrinsic that gives the lane which stands in this order to all the others."""

    @intrinsic
    def extreme(context: Any, numbers: Any) -> Any:
        def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            [best] = args
            for gap in (4, 2, 1):
                others = builder.shuffle_vector(best, best, _INTS([lane ^ gap for lane in range(LANES)]))
                best = pick(builder, order, best, others)
            return builder.fpext(builder.extract_element(best, ir.IntType(32)(0)), ir.DoubleType())

        return types.float64(_NUMBERS), lower

    return extreme


@intrinsic
def _bits_of(context: Any, truths: Any) -> Any:
    return types.int64(_TRUTHS), lambda context, builder, signature, args: as_bits(builder, args[0])


@intrinsic
def _lowest_bit(context: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, args: builder.cttz(args[0], cgutils.true_bit)


# lanes_of(table, first) is eight of a table's floats.
lanes_of: Callable[[Any, int], Lanes] = _lanes_of
# where(condition, a, b) is `a if condition else b`, for plain floats or lane by lane.
where: Callable[[Any, N, N], N] = _where
largest: Callable[[Lanes], float] = _extreme(">")
smallest: Callable[[Lanes], float] = _extreme("<")
# bits_of(truths) has a bit for each true lane.
bits_of: Callable[[Any], int] = _bits_of
# lowest_bit(bits) is the index of the lowest bit that is set. There must be one.
lowest_bit: Callable[[int], int] = _lowest_bit
