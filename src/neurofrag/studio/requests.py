"""Turning a page's message into a call. `{"do": "speed", "value": 2}` calls `on_speed(viewer, value=2)`."""

import functools
import inspect
import json
from collections.abc import Callable, Iterable
from typing import Any

from pydantic import ConfigDict, ValidationError, validate_call
from pydantic_core import ErrorDetails

from neurofrag.errors import UserError
from neurofrag.studio.viewer import Viewer

_PREFIX = "on_"
_CALLED = {  # as on the page
    **dict.fromkeys(("at", "spawn", "flag"), "place"),
    "yaw": "angle",
    "arc": "sweep",
    "count": "number of agents",
    "parts": "number of agents",
    "lifetime": "number of seconds in a life",
    "minutes": "number of minutes",
}
_RULES = {
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "can be at most {le}",
    "too_long": "can number at most {max_length}",
    "string_too_long": "can have at most {max_length} letters",
    "string_too_short": "cannot be empty",
    **dict.fromkeys(("int_from_float", "int_type"), "must be a whole number"),
    **dict.fromkeys(("float_type", "finite_number"), "must be a finite number"),
}


@functools.cache
def _checked(handler: Callable[..., Any]) -> Callable[..., Any]:
    return validate_call(config=ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False))(handler)


def _in_plain_words(problem: ErrorDetails) -> str:
    """Return what is wrong with a request's argument, as a pupil would be told."""
    key = next((part for part in reversed(problem["loc"]) if isinstance(part, str)), "request")
    what = _CALLED.get(key, key.replace("_", " "))[:40]
    if problem["type"] not in _RULES:
        return f"The {what} cannot be that: {problem['msg'].lower()}."[:200]
    limits = {name: f"{value:,g}" for name, value in problem.get("ctx", {}).items() if isinstance(value, int | float)}
    return f"The {what} {_RULES[problem['type']].format(**limits)}."


def dispatch(text: str, viewer: Viewer, targets: Iterable[object]) -> str:
    """Call the request's handler on the first target that has one, and return the request's name.

    The handler's annotations check the arguments.
    """
    try:
        arguments = json.loads(text)
        name = str(arguments.pop("do"))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise UserError('a message must be a JSON object with a "do"') from None
    for target in targets:
        if handler := getattr(type(target), _PREFIX + name, None):
            try:
                _checked(handler)(target, viewer, **arguments)
            except ValidationError as error:
                raise UserError(_in_plain_words(error.errors()[0])) from None
            return name
    raise UserError(f"{name[:40]!r} cannot be done now")


def requests_of(classes: Iterable[type]) -> dict[str, list[str]]:
    """Return the names of the arguments of each request that these classes handle."""
    requests = {}
    for each in classes:
        for name, handler in inspect.getmembers(each, inspect.isfunction):
            if name.startswith(_PREFIX):
                _self, _viewer, *arguments = inspect.signature(handler).parameters
                requests[name.removeprefix(_PREFIX)] = arguments
    return requests
