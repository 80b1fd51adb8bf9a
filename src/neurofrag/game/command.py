"""The Command: all that a player can do in one tick, quantised as the network protocol carries it."""

import math

from neurofrag.compiled import Struct, kernel
from neurofrag.compiled.vectors import clamp, wrap

FULL_MOVE = 127  # the size of a movement input when its key is held down
MAX_PITCH = 16_000 * 360 / 65_536  # degrees


class Command(Struct):
    """One player's input for one tick, like Quake III's `usercmd_t`."""

    pitch: int  # the view angles are in 65,536ths of a turn; a positive pitch looks down
    yaw: int
    forward: int  # from -FULL_MOVE to FULL_MOVE, as are `right` and `up`
    right: int
    up: int  # positive jumps, negative crouches
    fire: bool
    human: bool  # whether a hit with the judging gun tags its target as a human, or as a bot
    give_up: bool  # end this life, as the game's `kill` command does
    weapon: int  # the weapon that the player wants to hold


@kernel
def to_degrees(angle: int) -> float:
    """Return a quantised angle in degrees, in [-180, 180)."""
    return wrap(angle * (360.0 / 65_536))


@kernel
def aim(command: Command, pitch: float, yaw: float) -> None:
    """Set the command's view angles, which are given in degrees."""
    command.pitch = math.floor(clamp(pitch, -MAX_PITCH, MAX_PITCH) * (65_536 / 360.0) + 0.5) & 65_535
    command.yaw = math.floor(yaw * (65_536 / 360.0) + 0.5) & 65_535
