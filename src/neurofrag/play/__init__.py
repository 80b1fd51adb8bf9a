"""The public import path of `Match`."""
