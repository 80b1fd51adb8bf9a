"""Finding the line at which a user's sensor went wrong."""

import dis
import math
import os
import re
import sys
from numbers import Real
from types import FrameType, FunctionType
from typing import Any

import numpy as np
from numba.core import types

from neurofrag.bots.sensors.view import SensorView, sensor_view
from neurofrag.errors import UserError
from neurofrag.game.view import View
from neurofrag.user_code import is_library, place_of, users_code

_PLACE = re.compile(r'File "(.+?)", line (\d+)|Raised from (.+?) \((\d+)\)')
_COLOURS = re.compile(r"\x1b\[\d*m")


def explain_compiling(sensors: dict[str, Any]) -> None:
    """Raise UserError for the first of these Numba dispatchers that does not compile to a function of a number."""
    view_type = sensor_view.overloads[(View.numba_type,)].signature.return_type  # type: ignore[attr-defined]
    for name, dispatcher in sensors.items():
        place = place_of(dispatcher.py_func)
        try:
            dispatcher.compile((view_type,))
        except Exception as error:
            stores = (each for each in dis.get_instructions(dispatcher.py_func) if each.opname == "STORE_ATTR")
            if (store := next(stores, None)) and store.positions:
                place = f"{dispatcher.py_func.__code__.co_filename}, line {store.positions.lineno}"
                raise UserError(f"{place}: the sensor {name} sets {store.argval}, but the view is read-only") from None
            text = _COLOURS.sub("", str(error))
            places = ([part for part in found if part] for found in _PLACE.findall(text))
            own = (f"{file}, line {line}" for file, line in places if not is_library(os.path.abspath(file)))
            place = next(own, place)
            raise UserError(f"{place}: the sensor {name} does not compile: {_reason_in(text)}") from None
        if not isinstance(dispatcher.overloads[(view_type,)].signature.return_type, types.Number | types.Boolean):
            raise UserError(f"{place}: the sensor {name} must return one number, whichever way it ends")


def _reason_in(text: str) -> str:
    """Return the line of Numba's long message that gives the cause, without its lists of types."""
    reason = next((line for line in text.splitlines() if line.strip() and not line.startswith("Failed in")), "")
    return re.sub(r"( of type \w+)\(.*| Raised from .*", r"\1", reason.strip())[:200]


def explain_failure(sensors: dict[str, FunctionType], view: SensorView) -> str:
    """Run sensors as plain Python, and return what goes wrong with the first that fails."""
    for name, function in sensors.items():
        try:
            with users_code(place_of(function)), np.errstate(all="ignore"):
                value, line = _value_and_line(function, view)
        except UserError as error:
            return f"{error}, in the sensor {name}"
        if not (isinstance(value, Real | np.bool_) and math.isfinite(value)):
            place = f"{function.__code__.co_filename}, line {line}"
            return f"{place}: the sensor {name} returned {value}, which is not a finite number"
    places = " or ".join(f"{name} ({place_of(function)})" for name, function in sensors.items())
    return f"the sensor {places} failed when compiled, but not in Python; it should depend only on the view"


def _value_and_line(function: FunctionType, view: SensorView) -> tuple[Any, int]:
    """Return a sensor's result, and the line that returned it."""
    lines = [function.__code__.co_firstlineno]

    def note(frame: FrameType, event: str, argument: Any) -> None:
        if event == "return" and frame.f_code is function.__code__:
            lines.append(frame.f_lineno)

    earlier = sys.getprofile()
    sys.setprofile(note)
    try:
        return function(view), lines[-1]
    finally:
        sys.setprofile(earlier)
