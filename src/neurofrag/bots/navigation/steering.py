"""Turning the direction that a bot wants to move in, its *wish*, into movement keys."""

import math

from neurofrag.bots.navigation.graph import Edge, Travel
from neurofrag.compiled import Struct, Vec3, kernel
from neurofrag.compiled.vectors import UP, ZERO, dot, flat, heading, length, right_of, unit
from neurofrag.game.collision import cast_body
from neurofrag.game.command import FULL_MOVE, Command
from neurofrag.game.level import Level
from neurofrag.game.scene import JUMP_HELD, WAIST_DEEP, Movers, Player

_JUMP_INPUT = 20  # just enough to jump on land, since more would take speed from running
_DRIFT_CORRECTION = 0.7 / 320.0  # the wish against each unit of sideways speed
_MIN_CORRECTION = 12.0  # a smaller error in speed is not worth steering against in the air
_OBSTACLE_WIDTH = 48.0
_LEDGE_DEPTH = 20.0  # ground that falls away by more than this is a ledge


class Motion(Struct):
    """How a bot wants to move in one tick."""

    wish: Vec3  # in the world's axes; length 1 is full speed. Its z counts only in water
    jump: bool


@kernel
def press_keys(command: Command, player: Player, yaw: float, motion: Motion) -> None:
    """Set the command's movement keys, to give this motion to a player who faces `yaw`."""
    ahead = heading(yaw)
    wish = motion.wish
    forward = dot(wish, ahead)
    right = dot(wish, right_of(ahead))
    swimming = player.water_level >= WAIST_DEEP
    up = wish.z if swimming else 0.0
    largest = max(abs(forward), max(abs(right), abs(up)))
    scale = FULL_MOVE * min(length(wish), 1.0) / largest if largest > 1e-6 else 0.0
    command.forward = int(forward * scale)
    command.right = int(right * scale)
    command.up = int(up * scale)
    if motion.jump and swimming:
        command.up = FULL_MOVE
    elif motion.jump and not player.flags & JUMP_HELD:
        command.up = _JUMP_INPUT


@kernel
def drift_from(player: Player, direction: Vec3) -> Vec3:
    """Return the part of a player's level velocity that is across `direction`, which is a level unit vector."""
    return flat(player.velocity) - direction * dot(player.velocity, direction)


@kernel
def run_along(player: Player, direction: Vec3) -> Vec3:
    """Return the wish that soonest has a player running along `direction`, which is a level unit vector."""
    return unit(direction - drift_from(player, direction) * _DRIFT_CORRECTION)


@kernel
def land_on(level: Level, player: Player, target: Vec3) -> Vec3:
    """Return the wish that brings a player in the air down on a point."""
    rise = player.velocity.z
    offset = target - player.origin
    seconds = (rise + math.sqrt(max(rise * rise - 2.0 * level.gravity * offset.z, 0.0))) / level.gravity
    change = flat(offset) * (1.0 / max(seconds, 0.1)) - flat(player.velocity)
    return unit(change) if length(change) > _MIN_CORRECTION else ZERO


@kernel
def steer_in_flight(level: Level, player: Player, edge: Edge, start: Vec3, target: Vec3) -> Vec3:
    """Return the wish of a player in the air on an edge. In a hop, it presses on until it is over the obstacle."""
    if edge.travel == Travel.HOP:
        width = min(0.7 * dot(target - start, edge.direction), _OBSTACLE_WIDTH)
        if dot(player.origin - start, edge.direction) <= width or player.origin.z <= target.z:
            return edge.direction
    if edge.travel == Travel.TELEPORT or edge.chained or (edge.travel == Travel.PAD and player.velocity.z > 0.0):
        return edge.steering
    return land_on(level, player, target)


@kernel
def at_the_edge(level: Level, movers: Movers, player: Player, direction: Vec3) -> bool:
    """Return whether one more tick of running in this direction would leave the ground."""
    ahead = player.origin + direction * (1.1 * level.rules.physics.speed * level.rules.tick_ms / 1000.0)
    return cast_body(level, movers, player, ahead + UP, ahead - UP * _LEDGE_DEPTH).fraction == 1.0
