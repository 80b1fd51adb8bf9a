"""C structs that Python and kernels share, declared once by annotations.

    class Brush(Struct):
        contents: int                           # stored in 32 bits, like float
        mins: Vec3                              # read and written by value
        sides: Annotated[Table[int], 6]         # six, in place
        planes: Table[Plane]                    # any number, in a table that the struct keeps alive
        extra: AnyStruct                        # a struct of any layout, likewise; kernels open it with `pointee`

A struct starts zeroed, and setting a field that it lacks is an error. A kernel receives a pointer to it, so calls
stay cheap however much it holds. Assigning a struct to a field copies it, and the copy shares its tables. Only
Python may assign a table, since a kernel could not keep it alive. Python checks indices; kernels do only if
NUMBA_BOUNDSCHECK=1.
"""

import ctypes
import inspect
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Protocol, Self, TypeVar, get_args, get_origin

import numpy as np
from numba.core import types
from numba.extending import typeof_impl
from numpy.typing import NDArray

from neurofrag.compiled import pointers
from neurofrag.compiled.layouts import Span, StoredVec3, StructSpan, dtype_of, span_of, spans_in
from neurofrag.compiled.ownership import copy_into, point, table_type, target_of
from neurofrag.compiled.vectors import Vec3

T = TypeVar("T")
Array = NDArray[Any]
F64 = Annotated[float, ctypes.c_double]
U8 = Annotated[int, ctypes.c_uint8]
U64 = Annotated[int, ctypes.c_uint64]
AnyStruct = Annotated[Any, StructSpan]

_PLAIN_TYPES = {int: ctypes.c_int32, float: ctypes.c_float, bool: ctypes.c_bool, Vec3: StoredVec3}


class Table(Protocol[T]):
    """A run of values or structs."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T]: ...  # in Python only
    def __getitem__(self, index: int) -> T: ...
    def __setitem__(self, index: int, value: T) -> None: ...


def as_array(table: Table[Any]) -> NDArray[Any]:
    """Return a NumPy view of a table's memory."""
    kind = table._type_  # type: ignore[attr-defined]
    return np.frombuffer(table, dtype_of(kind))  # type: ignore[call-overload,no-any-return]


def floats(count: int) -> Table[float]:
    """Return a table of so many zeros."""
    return table_type(ctypes.c_float, count)()  # type: ignore[no-any-return]


def _c_type(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        inner, detail = get_args(hint)
        return table_type(_c_type(get_args(inner)[0]), detail) if isinstance(detail, int) else detail
    if get_origin(hint) is Table:
        return span_of(_c_type(get_args(hint)[0]))
    return _PLAIN_TYPES.get(hint, hint)


def type_in_kernels(hint: Any) -> Any:
    """Return the Numba type that a kernel reads from a field with this annotation."""
    return pointers.value_type(_c_type(hint))


def _as_table(item: Any, values: Any) -> Any:
    """Return the values as a C array. A NumPy array of the right type is shared, not copied."""
    if isinstance(values, ctypes.Array):
        if values._type_ is not item:
            raise TypeError(f"expected a table of {item.__name__}, not one of {values._type_.__name__}")
        return values
    if spans_in(item):
        raise TypeError(f"a table of {item.__name__} holds pointers, so make it with `table` or `table_of`")
    array = np.require(values, dtype_of(item).base, ["C", "W"])
    return table_type(item, len(array)).from_buffer(array)


def _vector_property(stored: str) -> property:
    def write(self: Any, value: Any) -> None:
        setattr(self, stored, StoredVec3(*value))

    return property(lambda self: Vec3(*getattr(self, stored)), write)


def _table_property(stored: str, item: Any) -> property:
    def read(self: Any) -> Any:
        table = target_of(getattr(self, stored))
        return table_type(item, 0)() if table is None else table

    def write(self: Any, values: Any) -> None:
        table = _as_table(item, values)
        point(getattr(self, stored), table, len(table))

    return property(read, write)


def _any_struct_property(stored: str) -> property:
    def write(self: Any, struct: Any) -> None:
        point(getattr(self, stored), struct, ctypes.sizeof(struct))

    return property(lambda self: target_of(getattr(self, stored)), write)


def _nested_property(stored: str) -> property:
    return property(attrgetter(stored), lambda self, struct: copy_into(getattr(self, stored), struct))


def _property_for(stored: str, kind: Any) -> property | None:
    """Return the property through which Python reaches a field, unless ctypes's own access will do."""
    if kind is StoredVec3:
        return _vector_property(stored)
    if kind is StructSpan:
        return _any_struct_property(stored)
    if issubclass(kind, Span):
        return _table_property(stored, kind.item)
    return _nested_property(stored) if spans_in(kind) else None


class _StructMeta(type(ctypes.Structure)):  # type: ignore[misc]
    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> Any:
        return super().__new__(cls, name, bases, {"__slots__": ()} | namespace)  # so that a misspelt field is an error

    def __init__(cls, *args: Any) -> None:
        super().__init__(*args)
        fields = []
        for name, hint in inspect.get_annotations(cls).items():
            kind = _c_type(hint)
            if access := _property_for(f"_{name}", kind):
                setattr(cls, name, access)
            fields.append((f"_{name}" if access else name, kind))
        if fields:
            cls._fields_ = fields
            cls.dtype = dtype_of(cls)
            cls.numba_type = pointers.StructType(cls)


if TYPE_CHECKING:

    class _Base:
        dtype: ClassVar[np.dtype[Any]]

        def __init__(self, **fields: Any) -> None: ...
        def __buffer__(self, flags: int) -> memoryview: ...
else:

    class _Base(ctypes.Structure, metaclass=_StructMeta):
        __slots__ = ("_targets",)  # see `ownership`


class Struct(_Base):
    """The base of the shared structs. `dtype` is the same layout for NumPy."""

    @classmethod
    def table(cls, count: int) -> Table[Self]:
        """Return `count` zeroed structs in a row."""
        return table_type(cls, count)()  # type: ignore[no-any-return]

    @classmethod
    def table_of(cls, structs: Sequence[Self]) -> Table[Self]:
        """Return copies of these structs in a row."""
        return table_type(cls, len(structs))(*structs)  # type: ignore[no-any-return]

    def copy(self) -> Self:
        """Return a copy, which shares the original's tables."""
        copy = type(self)()
        copy_into(copy, self)
        return copy

    def __reduce__(self) -> tuple[Any, ...]:
        if spans_in(type(self)):
            raise TypeError(f"a {type(self).__name__} holds pointers, so it cannot be pickled")
        return _from_bytes, (type(self), bytes(self))


def _from_bytes(layout: Any, data: bytes) -> Any:
    return layout.from_buffer_copy(data)


typeof_impl.register(Struct)(lambda struct, context: struct.numba_type)
typeof_impl.register(_StructMeta)(lambda layout, context: types.TypeRef(layout.numba_type))

# These four are for kernels only. `pointers` describes them.
local: Callable[[type[T]], T] = pointers.local
pointee: Callable[[type[T], Any], T] = pointers.pointee
assign: Callable[[T, T], None] = pointers.assign
clear: Callable[[Struct], None] = pointers.clear
