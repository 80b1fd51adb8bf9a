"""Facts about C layouts that both Python and kernels need: where their pointers are, and what lies between."""

import ctypes
import functools
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar, cast

import numpy as np

F = TypeVar("F", bound=Callable[..., Any])
StoredVec3 = ctypes.c_float * 3


def _cached(function: F) -> F:
    return cast(F, functools.cache(function))  # mypy does not accept a class as a key of the cache


class Span(ctypes.Structure):
    """The address and length of a table that lives elsewhere. Each subclass is for one type of item."""

    _fields_ = [("data", ctypes.c_void_p), ("length", ctypes.c_int64)]
    item: ClassVar[Any]


class StructSpan(Span):
    """The address and size in bytes of a struct of any layout that lives elsewhere."""

    item = ctypes.c_uint8


@_cached
def span_of(item: Any) -> Any:
    """Return the Span class for tables of this C type."""
    return type(f"Span_{item.__name__}", (Span,), {"item": item})


@_cached
def spans_in(kind: Any) -> tuple[tuple[int, Any], ...]:
    """Return the offset and class of each Span inside a C type, in order."""
    if issubclass(kind, Span):
        return ((0, kind),)
    if issubclass(kind, ctypes.Structure):
        parts = [(getattr(kind, field[0]).offset, field[1]) for field in kind._fields_]
    elif issubclass(kind, ctypes.Array) and spans_in(item := kind._type_):
        parts = [(index * ctypes.sizeof(item), item) for index in range(kind._length_)]
    else:
        return ()
    return tuple((start + offset, span) for start, part in parts for offset, span in spans_in(part))


@_cached
def value_ranges(kind: Any) -> tuple[tuple[int, int], ...]:
    """Return the start and end of each stretch of a C type's bytes that holds no pointer."""
    offsets = [offset for offset, _ in spans_in(kind)]
    starts = [0, *(offset + ctypes.sizeof(Span) for offset in offsets)]
    ends = [*offsets, ctypes.sizeof(kind)]
    return tuple((start, end) for start, end in zip(starts, ends, strict=True) if start < end)


@_cached
def dtype_of(kind: Any) -> np.dtype[Any]:
    """Return the NumPy type with the same layout as a C type."""
    if issubclass(kind, ctypes.Array):
        return np.dtype((dtype_of(kind._type_), (kind._length_,)))
    if issubclass(kind, Span):
        return np.dtype((np.int64, (2,)))
    if not issubclass(kind, ctypes.Structure):
        return np.dtype(kind)  # type: ignore[no-any-return]
    names, kinds = zip(*kind._fields_, strict=True)
    layout = {"names": [name.lstrip("_") for name in names], "formats": [dtype_of(part) for part in kinds]}
    return np.dtype(layout, align=True)  # type: ignore[call-overload,no-any-return]
