"""C structs that Python and kernels share, declared once by annotations.

    class Brush(Struct):
        contents: int                           # stored in 32 bits, like float
        mins: Vec3                              # read and written by value
        sides: Annotated[Table[int], 6]         # six, in place
        planes: Table[Plane]                    # any number, in a NumPy array that the struct keeps alive

A struct starts zeroed. A kernel receives a pointer to it, so calls stay cheap however much it holds.
Assigning a struct to a field copies it. Python checks indices; kernels do only if NUMBA_BOUNDSCHECK=1.
"""

import ctypes
import functools
import inspect
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Protocol, Self, TypeVar, get_args, get_origin

import numpy as np
from numba.core import types
from numba.extending import typeof_impl
from numpy.typing import NDArray

from neurofrag.compiled import pointers
from neurofrag.compiled.vectors import Vec3

T = TypeVar("T")
Array = NDArray[Any]
F64 = Annotated[float, ctypes.c_double]
U8 = Annotated[int, ctypes.c_uint8]
U64 = Annotated[int, ctypes.c_uint64]


class Table(Protocol[T]):
    """A run of values or structs."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T]: ...  # in Python only
    def __getitem__(self, index: int) -> T: ...
    def __setitem__(self, index: int, value: T) -> None: ...


def as_array(table: Table[Any]) -> NDArray[Any]:
    """A NumPy view of a table's memory."""
    kind = table._type_  # type: ignore[attr-defined]
    return np.frombuffer(table, _dtype(kind))  # type: ignore[call-overload,no-any-return]


@functools.cache
def _dtype(kind: Any) -> np.dtype[Any]:
    if issubclass(kind, ctypes.Array):
        return np.dtype((_dtype(kind._type_), (kind._length_,)))
    if issubclass(kind, pointers.Span):
        return np.dtype((np.int64, (2,)))
    if not issubclass(kind, ctypes.Structure):
        return np.dtype(kind)  # type: ignore[no-any-return]
    names, kinds = zip(*kind._fields_, strict=True)
    layout = {"names": [name.lstrip("_") for name in names], "formats": [_dtype(part) for part in kinds]}
    return np.dtype(layout, align=True)  # type: ignore[call-overload,no-any-return]


def _c_type(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        inner, detail = get_args(hint)
        return _c_type(get_args(inner)[0]) * detail if isinstance(detail, int) else detail
    if get_origin(hint) is Table:
        return pointers.span_of(_c_type(get_args(hint)[0]))
    plain = {int: ctypes.c_int32, float: ctypes.c_float, bool: ctypes.c_bool, Vec3: pointers.StoredVec3}
    return plain.get(hint, hint)


def _vector_property(name: str) -> property:
    return property(
        lambda self: Vec3(*getattr(self, name)), lambda self, value: setattr(self, name, pointers.StoredVec3(*value))
    )


def _span_property(name: str, span: Any) -> property:
    def read(self: Any) -> Any:
        stored = getattr(self, name)
        table = (span.item * stored.length).from_address(ctypes.cast(stored.data, ctypes.c_void_p).value or 0)
        table.owner = self
        return table

    def write(self: Any, values: Any) -> None:
        if not isinstance(values, ctypes.Array):
            array = np.require(values, _dtype(span.item).base, ["C", "W"])
            values = (span.item * len(array)).from_buffer(array)
        setattr(self, name, span(values, len(values)))

    return property(read, write)


class _StructMeta(type(ctypes.Structure)):  # type: ignore[misc]
    def __init__(cls, *args: Any) -> None:
        super().__init__(*args)
        fields = []
        for name, hint in inspect.get_annotations(cls).items():
            kind = _c_type(hint)
            if hint is Vec3:
                setattr(cls, name, _vector_property(f"_{name}"))
            elif issubclass(kind, pointers.Span):
                setattr(cls, name, _span_property(f"_{name}", kind))
            fields.append((f"_{name}" if name in vars(cls) else name, kind))
        if fields:
            cls._fields_ = fields
            cls.dtype = _dtype(cls)
            cls.numba_type = pointers.StructType(cls)


if TYPE_CHECKING:

    class _Base:
        dtype: ClassVar[np.dtype[Any]]

        def __init__(self, **fields: Any) -> None: ...
        def __buffer__(self, flags: int) -> memoryview: ...
else:

    class _Base(ctypes.Structure, metaclass=_StructMeta):
        pass


class Struct(_Base):
    """Base of the shared structs. `dtype` is the same layout for NumPy."""

    @classmethod
    def table(cls, count: int) -> Table[Self]:
        """`count` zeroed structs in a row."""
        return (cls * count)()  # type: ignore[operator,no-any-return]

    @classmethod
    def table_of(cls, structs: list[Self]) -> Table[Self]:
        """Copies of these structs in a row."""
        return (cls * len(structs))(*structs)  # type: ignore[operator,no-any-return]

    def copy(self) -> Self:
        """A copy. Tables held in NumPy arrays are shared with the original."""
        return self.table_of([self])[0]


typeof_impl.register(Struct)(lambda struct, context: struct.numba_type)
typeof_impl.register(_StructMeta)(lambda layout, context: types.TypeRef(layout.numba_type))

# For kernels only. `local(Layout)` is an uninitialised struct on the stack, which must not be returned.
local: Callable[[type[T]], T] = pointers.local
clear: Callable[[Struct], None] = pointers.clear
