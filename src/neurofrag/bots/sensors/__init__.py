"""Sensors of the user's own: Python functions that are compiled into the fast path."""

from neurofrag.bots.sensors.registry import sensor
from neurofrag.bots.sensors.view import SensorView

__all__ = ["SensorView", "sensor"]
