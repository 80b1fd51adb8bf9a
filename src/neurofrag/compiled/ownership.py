"""Keeping alive whatever a struct points to.

A struct holds only a table's address. So the Python object that owns the struct's memory also records the table,
under the address of the pointer. Copying a struct copies these records with it. ctypes has a scheme of its own,
but it shares records between copies and loses those that are made through a pointer, so tables could dangle.
"""

import ctypes
import functools
from collections.abc import Callable, Iterator
from typing import Any

from neurofrag.compiled.layouts import spans_in, value_ranges


def _records(part: Any) -> dict[int, Any]:
    """Return the records of the object that owns this part's memory."""
    while part._b_base_ is not None:
        part = part._b_base_
    try:
        return part._targets  # type: ignore[no-any-return]
    except AttributeError:
        part._targets = {}
        return part._targets  # type: ignore[no-any-return]


def point(span: Any, target: Any, length: int) -> None:
    """Make a Span point to a table or struct, which then lives as long as the Span does."""
    span.data = ctypes.addressof(target)
    span.length = length
    _records(span)[ctypes.addressof(span)] = target


def target_of(part: Any, offset: int = 0) -> Any:
    """Return what the Span at this offset points to, or None."""
    return _records(part).get(ctypes.addressof(part) + offset)


def copy_into(destination: Any, source: Any) -> None:
    """Copy a struct, so that the copy shares its tables and keeps them alive."""
    kind = type(destination)
    if type(source) is not kind:
        raise TypeError(f"expected a {kind.__name__}, not a {type(source).__name__}")
    ours, theirs = _records(destination), _records(source)
    to, start = ctypes.addressof(destination), ctypes.addressof(source)
    targets = {to + offset: theirs.get(start + offset) for offset, _ in spans_in(kind)}
    ctypes.memmove(to, start, ctypes.sizeof(kind))
    ours.update(targets)


class _OwningTable:
    """A mixin for tables of structs that hold pointers."""

    def __setitem__(self: Any, index: int, struct: Any) -> None:
        copy_into(self[index], struct)


def _table_type(item: Any, length: int) -> Any:
    """Return the C array type for so many items."""
    plain = item * length
    return type(plain.__name__, (_OwningTable, plain), {}) if spans_in(item) else plain


table_type: Callable[[Any, int], Any] = functools.lru_cache(1024)(_table_type)


def own_values(part: Any) -> Iterator[memoryview]:
    """Yield writable views of the bytes of a struct or table, without its pointers."""
    if ctypes.sizeof(part):
        whole = memoryview(part).cast("B")
        yield from (whole[start:end] for start, end in value_ranges(type(part)))


def all_values(part: Any) -> Iterator[memoryview]:
    """Yield the `own_values` of a struct or table, and then those of everything that it points to."""
    yield from own_values(part)
    for offset, _ in spans_in(type(part)):
        if (target := target_of(part, offset)) is not None:
            yield from all_values(target)
