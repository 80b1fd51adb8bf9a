"""Everything that touches Numba: the kernel decorator, its cache, structs, vectors and random numbers."""

from neurofrag.compiled.cache import on_compile
from neurofrag.compiled.kernels import inlined_kernel, kernel, shared_kernel
from neurofrag.compiled.ownership import all_values, own_values
from neurofrag.compiled.rng import Rng
from neurofrag.compiled.structs import (
    F64,
    U8,
    U64,
    AnyStruct,
    Array,
    Struct,
    Table,
    as_array,
    assign,
    clear,
    floats,
    local,
    pointee,
)
from neurofrag.compiled.vectors import Vec3

__all__ = [
    "F64",
    "U8",
    "U64",
    "AnyStruct",
    "Array",
    "Rng",
    "Struct",
    "Table",
    "Vec3",
    "all_values",
    "as_array",
    "assign",
    "clear",
    "floats",
    "inlined_kernel",
    "kernel",
    "local",
    "on_compile",
    "own_values",
    "pointee",
    "shared_kernel",
]
