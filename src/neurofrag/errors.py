"""The one exception that means "your input or surroundings are at fault, not the program"."""

import shlex
import sys


class UserError(ValueError):
    """An error in the input. Its message names the cause, and the command line prints it without a traceback."""


def suggestion(word: str, choices: list[str]) -> str:
    """Return a hint to append to a message about an unknown name, or "" when nothing is close."""
    from difflib import get_close_matches

    close = get_close_matches(word[:100].lower(), choices, n=1)
    return f" (did you mean {close[0]!r}?)" if close else ""


def install_hint(requirement: str) -> str:
    """Return how to install a package into this Python, which the `pip` on the PATH may not serve."""
    return f"Install it with: {shlex.quote(sys.executable)} -m pip install {shlex.quote(requirement)}"
