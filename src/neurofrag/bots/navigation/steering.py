"""Turning "go there" into movement keys."""

import math

from neurofrag.compiled import Struct, Vec3, kernel
from neurofrag.compiled.vectors import UP, ZERO, dot, flat, heading, length, right_of, unit
from neurofrag.game.collision import cast_body
from neurofrag.game.command import FULL_MOVE, Command
from neurofrag.game.level import Level
from neurofrag.game.scene import JUMP_HELD, Movers, Player


class Motion(Struct):
    wish: Vec3  # in the world's axes; length 1 is full speed. Its z counts only in water
    jump: bool


@kernel
def press_keys(command: Command, player: Player, yaw: float, motion: Motion) -> None:
    """The keys that give this motion to a player who faces `yaw`."""
    ahead = heading(yaw)
    wish = motion.wish
    forward = dot(wish, ahead)
    right = dot(wish, right_of(ahead))
    up = wish.z if player.water_level > 1 else 0.0
    largest = max(abs(forward), max(abs(right), abs(up)))
    scale = FULL_MOVE * min(length(wish), 1.0) / largest if largest > 1e-6 else 0.0
    command.forward = int(forward * scale)
    command.right = int(right * scale)
    command.up = int(up * scale)
    if motion.jump and (player.water_level > 1 or not player.flags & JUMP_HELD):
        command.up = FULL_MOVE if player.water_level > 1 else 20  # the least that jumps costs the least speed


@kernel
def run_along(player: Player, direction: Vec3) -> Vec3:
    """The wish that soonest has a player running in a level, unit direction."""
    drift = flat(player.velocity) - direction * dot(player.velocity, direction)
    return unit(direction - drift * (0.7 / 320.0))


@kernel
def land_on(level: Level, player: Player, target: Vec3) -> Vec3:
    """The wish that brings a player in the air down on a point."""
    rise = player.velocity.z
    offset = target - player.origin
    seconds = (rise + math.sqrt(max(rise * rise - 2.0 * level.gravity * offset.z, 0.0))) / level.gravity
    change = flat(offset) * (1.0 / max(seconds, 0.1)) - flat(player.velocity)
    return unit(change) if length(change) > 12.0 else ZERO


@kernel
def at_the_edge(level: Level, movers: Movers, player: Player, direction: Vec3) -> bool:
    """Whether one more tick of running would leave the ground."""
    ahead = player.origin + direction * (1.1 * level.rules.physics.speed * level.rules.tick_ms / 1000.0)
    return cast_body(level, movers, player, ahead + UP, ahead - UP * 20.0).fraction == 1.0
