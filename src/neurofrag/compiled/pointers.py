"""How kernels reach into structs and tables: Numba types that are bare pointers into ctypes layouts."""

import ctypes
import math
import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, config, errors, types
from numba.core.imputils import lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import NativeValue, intrinsic, lower_builtin, models, register_model, type_callable, unbox
from numba.np.numpy_support import from_dtype

from neurofrag.compiled.layouts import Span, StoredVec3, StructSpan, spans_in, value_ranges
from neurofrag.compiled.vectors import VEC3, pack

_BYTES = ir.IntType(8).as_pointer()
_INDEX = ir.IntType(64)


class StructType(types.Type):
    """The Numba type of a pointer to a struct."""

    def __init__(self, layout: Any) -> None:
        self.layout = layout
        super().__init__(f"{layout.__module__}.{layout.__qualname__}")

    def field(self, name: str) -> tuple[Any, int] | None:
        """Return a field's C type and offset, or None if there is no such field."""
        for stored, kind in self.layout._fields_:
            if stored.lstrip("_") == name:
                return kind, getattr(self.layout, stored).offset
        return None


class TableType(types.Type):
    """The Numba type of a table: the address of its first item, and its length."""

    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"Table[{item.__module__}.{item.__qualname__}]")


register_model(StructType)(models.OpaqueModel)


@register_model(TableType)
class _TableModel(models.StructModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, [("data", types.voidptr), ("length", types.int64)])


def value_type(kind: Any) -> Any:
    """Return the type that a kernel sees on reading a C type. Narrow numbers widen to 64 bits."""
    if kind is StoredVec3:
        return VEC3
    if issubclass(kind, ctypes.Array):
        return TableType(kind._type_)
    if issubclass(kind, Span):
        return TableType(kind.item)
    if issubclass(kind, ctypes.Structure):
        return kind.numba_type
    if kind in (ctypes.c_float, ctypes.c_double):
        return types.float64
    return {ctypes.c_bool: types.boolean, ctypes.c_uint64: types.uint64}.get(kind, types.int64)


def _offset(builder: Any, address: Any, offset: Any) -> Any:
    return builder.gep(address, [_INDEX(offset) if isinstance(offset, int) else offset], inbounds=True)


def _typed(context: Any, builder: Any, address: Any, kind: Any) -> tuple[Any, Any]:
    stored = from_dtype(np.dtype(kind))
    return stored, builder.bitcast(address, context.get_data_type(stored).as_pointer())


def _load(context: Any, builder: Any, address: Any, kind: Any) -> Any:
    """Emit the code that reads a C type. A struct is read as its address, and a table as its address and length."""
    if kind is StoredVec3:
        parts = [_offset(builder, address, 4 * axis) for axis in range(3)]
        return pack(builder, [_load(context, builder, part, ctypes.c_float) for part in parts])
    if issubclass(kind, ctypes.Array):
        return cgutils.make_anonymous_struct(builder, [address, _INDEX(kind._length_)])
    if issubclass(kind, Span):
        return builder.load(builder.bitcast(address, ir.LiteralStructType([_BYTES, _INDEX]).as_pointer()))
    if issubclass(kind, ctypes.Structure):
        return address
    stored, pointer = _typed(context, builder, address, kind)
    return context.cast(builder, context.unpack_value(builder, stored, pointer), stored, value_type(kind))


def _refuse_pointers(kind: Any, what: str) -> None:
    if spans_in(kind):
        raise errors.TypingError(f"a {kind.__name__} holds pointers, so it cannot be {what} in a kernel")


def _store(context: Any, builder: Any, address: Any, kind: Any, value: Any) -> None:
    """Emit the code that writes a value of a C type to an address."""
    _refuse_pointers(kind, "assigned")
    if kind is StoredVec3:
        for axis, part in enumerate(cgutils.unpack_tuple(builder, value, 3)):
            _store(context, builder, _offset(builder, address, 4 * axis), ctypes.c_float, part)
    elif issubclass(kind, ctypes.Structure):
        cgutils.raw_memmove(builder, address, value, _INDEX(ctypes.sizeof(kind)), 1)
    else:
        stored, pointer = _typed(context, builder, address, kind)
        context.pack_value(builder, stored, context.cast(builder, value, value_type(kind), stored), pointer)


@infer_getattr
class _Fields(AttributeTemplate):
    key = StructType

    def generic_resolve(self, struct: StructType, name: str) -> Any:
        field = struct.field(name)
        return field and value_type(field[0])


@lower_getattr_generic(StructType)
def _get_field(context: Any, builder: Any, struct: Any, address: Any, name: str) -> Any:
    kind, offset = struct.field(name)
    return _load(context, builder, _offset(builder, address, offset), kind)


@lower_setattr_generic(StructType)
def _set_field(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    kind, offset = signature.args[0].field(name)
    value = context.cast(builder, args[1], signature.args[1], value_type(kind))
    _store(context, builder, _offset(builder, args[0], offset), kind, value)


def item_address(context: Any, builder: Any, table: TableType, value: Any, index: Any) -> Any:
    """Emit the address of one of a table's items."""
    data, count = cgutils.unpack_tuple(builder, value, 2)
    if config.BOUNDSCHECK:
        with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", index, count)):
            context.call_conv.return_user_exc(builder, IndexError, (f"{table} in {builder.function.name}",))
    return _offset(builder, data, builder.mul(index, _INDEX(ctypes.sizeof(table.item))))


@type_callable(operator.getitem)
def _type_get_item(context: Any) -> Any:
    def typer(table: Any, index: Any) -> Any:
        return value_type(table.item)(table, types.int64) if isinstance(table, TableType) else None

    return typer


@type_callable(operator.setitem)
def _type_set_item(context: Any) -> Any:
    def typer(table: Any, index: Any, value: Any) -> Any:
        return types.none(table, types.int64, value_type(table.item)) if isinstance(table, TableType) else None

    return typer


@type_callable(len)
def _type_length(context: Any) -> Any:
    return lambda table: types.int64 if isinstance(table, TableType) else None


@lower_builtin(operator.getitem, TableType, types.int64)
def _get_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    table = signature.args[0]
    return _load(context, builder, item_address(context, builder, table, *args), table.item)


@lower_builtin(operator.setitem, TableType, types.int64, types.Any)
def _set_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    table = signature.args[0]
    _store(context, builder, item_address(context, builder, table, *args[:2]), table.item, args[2])
    return context.get_dummy_value()


@lower_builtin(len, TableType)
def _length(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.extract_value(args[0], 1)


@unbox(StructType)
def _unbox(struct: Any, value: Any, c: Any) -> Any:
    buffer = c.pyapi.alloca_buffer()
    failed = cgutils.is_not_null(c.builder, c.pyapi.get_buffer(value, buffer))
    address = c.builder.load(c.builder.bitcast(buffer, _BYTES.as_pointer()))  # Py_buffer.buf
    with c.builder.if_then(c.builder.not_(failed)):
        c.pyapi.release_buffer(buffer)
    return NativeValue(address, is_error=failed)


@intrinsic
def local(context: Any, struct: Any) -> Any:
    """`local(Layout)` is an uninitialised struct on the stack, which must not be returned."""
    layout = struct.instance_type.layout
    _refuse_pointers(layout, "put on the stack")

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        words = math.ceil(ctypes.sizeof(layout) / 8)
        with builder.goto_entry_block():
            return builder.bitcast(builder.alloca(_INDEX, words), _BYTES)

    return struct.instance_type(struct), lower


@intrinsic
def pointee(context: Any, struct: Any, field: Any) -> Any:
    """`pointee(Layout, field)` is the struct that an AnyStruct field points to, which must be of that layout."""
    layout = struct.instance_type.layout

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address, size = cgutils.unpack_tuple(builder, args[1], 2)
        if config.BOUNDSCHECK:
            with cgutils.if_unlikely(builder, builder.icmp_unsigned("!=", size, _INDEX(ctypes.sizeof(layout)))):
                context.call_conv.return_user_exc(builder, TypeError, (f"the struct is not a {layout.__name__}",))
        return address

    return struct.instance_type(struct, field), lower


@intrinsic
def assign(context: Any, destination: Any, source: Any) -> Any:
    """`assign(destination, source)` copies one struct over another of the same layout."""

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> None:
        _store(context, builder, args[0], destination.layout, args[1])

    return types.none(destination, destination), lower


@intrinsic
def clear(context: Any, struct: Any) -> Any:
    """`clear(struct)` zeroes a struct's values. Its tables stay where they are, and are zeroed too."""
    for _, span in spans_in(struct.layout):
        _refuse_pointers(span if span is StructSpan else span.item, "cleared")

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> None:
        for start, end in value_ranges(struct.layout):
            cgutils.memset(builder, _offset(builder, args[0], start), _INDEX(end - start), 0)
        for offset, span in spans_in(struct.layout):
            table = _load(context, builder, _offset(builder, args[0], offset), span)
            data, length = cgutils.unpack_tuple(builder, table, 2)
            cgutils.memset(builder, data, builder.mul(length, _INDEX(ctypes.sizeof(span.item))), 0)

    return types.none(struct), lower
