"""The user's sensors that this process has been given, by name. Files hold only the names."""

import inspect
import pickle
import re
from collections.abc import Callable
from types import FunctionType
from typing import Any, TypeVar

from neurofrag.bots.core.inputs import OWN_PREFIX
from neurofrag.compiled.freezing import Freezer
from neurofrag.errors import UserError, suggestion
from neurofrag.user_code import Script, place_of

F = TypeVar("F", bound=Callable[..., Any])

SENSORS: dict[str, FunctionType] = {}


def sensor(function: F) -> F:
    """Make a function of a SensorView the sensor `own.NAME`, in place of any earlier one of that name."""
    if not isinstance(function, FunctionType) or not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", function.__name__):
        raise UserError(f"a sensor must be a function with a name of ASCII letters and digits, not {function!r:.60}")
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        raise UserError(f"{place_of(function)}: a sensor takes one argument, the view") from None
    SENSORS[OWN_PREFIX + function.__name__.lower()] = function
    return function


def load_sensors(path: str) -> None:
    """Run a Python file for the sensors that it defines."""
    script = Script.read(path)
    if not script or script.name:
        raise UserError(f"sensors are given as FILE.py, not {path!r}")
    before = dict(SENSORS)
    script.run()
    if before == SENSORS:
        raise UserError(f"{path} defines no sensor; put @sensor, from neurofrag.bots.sensors, before each function")


def function_of(name: str) -> FunctionType:
    """Return the function of the user's sensor with this name."""
    if name not in SENSORS:
        raise UserError(
            f"the sensor {name!r} is not built in{suggestion(name, list(SENSORS))}. "
            "Give the file that defines it with --sensors FILE.py, or in Python import that file"
        )
    return SENSORS[name]


def packed_sensors() -> bytes:
    """Return the code of every sensor, with all that it refers to, for a worker on a cluster."""
    import cloudpickle  # Dask installs it

    freezer = Freezer()
    return bytes(cloudpickle.dumps({name: freezer.freeze(function) for name, function in SENSORS.items()}))


def unpack_sensors(packed: bytes) -> None:
    """Take in the sensors of the process that sent a job."""
    SENSORS.update(pickle.loads(packed))
