"""Turning a page's message into a call. `{"do": "speed", "value": 2}` calls `on_speed(viewer, value=2)`."""

import functools
import inspect
import json
from collections.abc import Callable, Iterable
from typing import Any

from pydantic import ConfigDict, ValidationError, validate_call

from neurofrag.errors import UserError
from neurofrag.studio.viewer import Viewer

_PREFIX = "on_"


@functools.cache
def _checked(handler: Callable[..., Any]) -> Callable[..., Any]:
    return validate_call(config=ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False))(handler)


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
                problem = error.errors()[0]
                raise UserError(f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}"[:200]) from None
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
