"""The public import path of `Match`."""

from neurofrag.matches.match import Match

__all__ = ["Match"]
