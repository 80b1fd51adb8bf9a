"""The Command: all that a player can do in one tick, quantised as the network protocol carries it."""

import math

from neurofrag.compiled import Struct, kernel
from neurofrag.compiled.vectors import clamp, wrap

FULL_MOVE = 127
MAX_PITCH = 16_000 * 360 / 65_536


class Command(Struct):
    pitch: int  # the view, in 65,536ths of a turn; positive looks down
    yaw: int
    forward: int  # -127 .. 127
    right: int
    up: int  # positive jumps, negative crouches
    fire: bool
    human: bool  # the judging gun's verdict
    weapon: int  # the one wanted


@kernel
def to_degrees(angle: int) -> float:
    """A quantised angle in [-180, 180)."""
    return wrap(angle * (360.0 / 65_536))


@kernel
def aim(command: Command, pitch: float, yaw: float) -> None:
    """Set the command's view from degrees."""
    command.pitch = math.floor(clamp(pitch, -MAX_PITCH, MAX_PITCH) * (65_536 / 360.0) + 0.5) & 65_535
    command.yaw = math.floor(yaw * (65_536 / 360.0) + 0.5) & 65_535
