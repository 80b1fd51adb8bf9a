"""Lengths of time as people type them."""

import re
from typing import Any

import pytimeparse2

from neurofrag.errors import UserError

_MAX_LENGTH = 40
_TERM = re.compile(r"(?:\d+\.?\d*|\.\d+)\s*(?:[a-z]+\s*|$)")  # a number and its unit, which only the last may lack


def parse_duration(text: Any) -> Any:
    """Return the seconds in "90s", "10m", "1h30m" or a plain number. Values that are not text pass unchanged."""
    if not isinstance(text, str):
        return text
    # Given the whole text, pytimeparse2 would refuse "1m30", and read "1.2.3s" as 0.
    plain = text.strip().lower()
    terms = _TERM.findall(plain[:_MAX_LENGTH])
    seconds = [pytimeparse2.parse(term) for term in terms]
    if not terms or "".join(terms) != plain or None in seconds:
        raise UserError(f"{text!r} is not a length of time; write it like 90s, 10m or 1h30m")
    return float(sum(seconds))
