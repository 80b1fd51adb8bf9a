"""Making a user's Python function ready to compile: a copy with all that it refers to, and a hash of that."""

import dis
import hashlib
import pickle
import sys
from collections.abc import Callable, Iterator
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

from numba.core.dispatcher import Dispatcher

from neurofrag.errors import UserError
from neurofrag.user_code import place_of

_KNOWN_TO_NUMBA = {*sys.stdlib_module_names, "numpy", "numba", "scipy", "neurofrag"} - {"__main__"}


def _codes(code: CodeType) -> Iterator[CodeType]:
    """Yield a function's code, and that of the functions and comprehensions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def _is_users(module: str | None) -> bool:
    return (module or "").partition(".")[0] not in _KNOWN_TO_NUMBA


class Freezer:
    """Copies functions with the present values of the globals that they use, and passes each copy through `wrap`.

    The user's own functions and modules among those globals are copied in turn.
    """

    def __init__(self, wrap: Callable[[FunctionType], Any] = lambda function: function) -> None:
        self._wrap = wrap
        self._hash = hashlib.sha256()
        self._open: list[object] = []

    @property
    def digest(self) -> str:
        """A hash of all the code and values that have been copied."""
        return self._hash.hexdigest()

    def freeze(self, function: FunctionType) -> Any:
        if function in self._open:
            raise UserError(f"{place_of(function)}: {function.__name__} calls itself, so it cannot be compiled")
        self._open.append(function)
        names = list[str]()  # of globals and attributes
        globals_read = list[str]()
        for code in _codes(function.__code__):
            constants = [each for each in code.co_consts if not isinstance(each, CodeType)]
            shape = code.co_argcount, code.co_exceptiontable, code.co_freevars
            self._hash.update(repr((code.co_code, code.co_names, constants, shape)).encode())
            names += code.co_names
            globals_read += [each.argval for each in dis.get_instructions(code) if each.opname == "LOAD_GLOBAL"]
        variables = self._used(function.__globals__, globals_read, names) | {"__name__": __name__}
        defaults = tuple(self._value(each, names) for each in function.__defaults__ or ())
        cells = tuple(CellType(self._value(cell.cell_contents, names)) for cell in function.__closure__ or ())
        self._open.pop()
        return self._wrap(FunctionType(function.__code__, variables, function.__name__, defaults or None, cells))

    def _used(self, variables: dict[str, Any], wanted: list[str], names: list[str]) -> dict[str, Any]:
        used = [name for name in dict.fromkeys(wanted) if name in variables and not name.startswith("__")]
        self._hash.update(repr(used).encode())
        return {name: self._value(variables[name], names) for name in used}

    def _value(self, value: Any, names: list[str]) -> Any:
        if isinstance(value, Dispatcher):
            value = value.py_func
        if isinstance(value, FunctionType) and (_is_users(value.__module__) or value.__module__ == __name__):
            return self.freeze(value)
        if isinstance(value, ModuleType) and _is_users(value.__name__) and value not in self._open:
            self._open.append(value)
            module = ModuleType(f"{value.__name__} (frozen)")
            vars(module).update(self._used(vars(value), names, names))
            self._open.pop()
            return module
        try:
            self._hash.update(pickle.dumps(value))
        except Exception:  # a module or a class, or something that Numba will refuse
            self._hash.update(repr(value).encode())
        return value
