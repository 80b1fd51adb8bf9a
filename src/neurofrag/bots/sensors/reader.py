"""Compiling the user's sensors of one bot into a callback, which takes their readings."""

import ctypes
import hashlib
import math
import threading
from collections.abc import Callable
from types import FunctionType
from typing import Any

from neurofrag.bots.core.inputs import MAX_OWN_SENSORS, own_names
from neurofrag.bots.sensors.diagnosis import explain_compiling, explain_failure
from neurofrag.bots.sensors.registry import function_of
from neurofrag.bots.sensors.view import SensorView, sensor_view
from neurofrag.compiled import Table
from neurofrag.compiled.cache import source_hash
from neurofrag.compiled.callbacks import Callback, callee, compile_callback
from neurofrag.compiled.freezing import Freezer
from neurofrag.compiled.pointers import TableType
from neurofrag.errors import UserError
from neurofrag.game.view import View

_Read = Callable[[SensorView, Table[float]], bool]

_compiling = threading.Lock()
_callbacks: dict[str, Callback] = {}
_functions: dict[str, dict[str, FunctionType]] = {}  # of each callback, as they were when it was last asked for


class SensorError(UserError):
    """A sensor raised, or gave no number. Compiled code cannot say where, so Python runs it again on the same view."""

    def __init__(self, key: str, view: SensorView) -> None:
        super().__init__(explain_failure(_functions[key], view))

    def __reduce__(self) -> tuple[Any, ...]:
        return UserError, self.args


def _take_readings(view: View, readings: Table[float]) -> None:
    try:
        succeeded = _read_all(sensor_view(view), readings)
    except Exception:
        succeeded = False
    if not succeeded:
        raise SensorError(_KEY, sensor_view(view))


@callee
def _read_nothing(view: SensorView, readings: Table[float]) -> bool:
    return True


# Each copy of `_take_readings` has its own values of these.
_KEY = ""
_read_all: _Read = _read_nothing


def _chained(function: Callable[[SensorView], float], number: int, read_earlier: _Read) -> _Read:
    """Return a function that takes one more reading, and says whether all were finite."""

    @callee
    def read(view: SensorView, readings: Table[float]) -> bool:
        value = 1.0 * function(view)
        readings[len(readings) - MAX_OWN_SENSORS + number] = min(max(value, -1.0), 1.0)
        return math.isfinite(value) and read_earlier(view, readings)

    return read


def _compile(functions: dict[str, FunctionType], key: str) -> Callback:
    compiled = {name: Freezer(callee).freeze(function) for name, function in functions.items()}
    read: _Read = _read_nothing
    for number, function in enumerate(compiled.values()):
        read = _chained(function, number, read)
    entry = FunctionType(_take_readings.__code__, globals() | {"_KEY": key, "_read_all": read})
    entry.__qualname__ = f"take_readings_{key}"  # machine code is found by name
    try:
        return compile_callback(entry, (View.numba_type, TableType(ctypes.c_float)), key)  # type: ignore[attr-defined]
    except Exception:
        explain_compiling(compiled)
        raise


def with_own_sensors(params: Any, sensors: list[str]) -> Any:
    """Return a copy of a controller's parameters that reads the user's sensors among these, as they are now."""
    freezer = Freezer()
    functions = {name: freezer.freeze(function_of(name)) for name in own_names(sensors)}
    key = hashlib.sha256((freezer.digest + source_hash(_take_readings)).encode()).hexdigest()[:32]
    with _compiling:
        _functions[key] = functions
        if key not in _callbacks:
            _callbacks[key] = _compile(functions, key)
    params = params.copy()
    params.sensors.own = _callbacks[key]
    return params
