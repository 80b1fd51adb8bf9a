"""Feeding damaged files and packets to every parser. `tools/fuzz.py` runs it at length."""
