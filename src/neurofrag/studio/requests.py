"""Turning a page's message into a call. `{"do": "speed", "value": 2}` calls `on_speed(viewer, value=2)`."""

import functools
import json
from collections.abc import Callable, Iterable
from typing import Any

from pydantic import ConfigDict, ValidationError, validate_call

from neurofrag.errors import UserError
from neurofrag.studio.viewer import Viewer


@functools.cache
def _checked(handler: Callable[..., Any]) -> Callable[..., Any]:
    return validate_call(config=ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False))(handler)


def dispatch(text: str, viewer: Viewer, targets: Iterable[object]) -> str:
    """To the first target that has the handler, whose annotations check the arguments. Gives the request's name."""
    try:
        arguments = json.loads(text)
        name = str(arguments.pop("do"))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise UserError('a message must be a JSON object with a "do"') from None
    for target in targets:
        if handler := getattr(type(target), f"on_{name}", None):
            try:
                _checked(handler)(target, viewer, **arguments)
            except ValidationError as error:
                problem = error.errors()[0]
                raise UserError(f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}"[:200]) from None
            return name
    raise UserError(f"{name[:40]!r} cannot be done now")
