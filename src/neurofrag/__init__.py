"""Evolve neural first-person-shooter bots."""

__version__ = "0.1.0"
