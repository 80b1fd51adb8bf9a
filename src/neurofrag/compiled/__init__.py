"""Everything that touches Numba: the kernel decorator, its cache, structs, vectors and random numbers."""

from neurofrag.compiled.cache import on_compile
from neurofrag.compiled.kernels import kernel
from neurofrag.compiled.rng import Rng
from neurofrag.compiled.structs import F64, U8, U64, Array, Struct, Table, as_array, clear, local
from neurofrag.compiled.vectors import Vec3

__all__ = [
    "F64",
    "U8",
    "U64",
    "Array",
    "Rng",
    "Struct",
    "Table",
    "Vec3",
    "as_array",
    "clear",
    "kernel",
    "local",
    "on_compile",
]
