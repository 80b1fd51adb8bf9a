"""Traces through a level together with its movers and players."""

from neurofrag.arena.geometry import BLOCKS_PLAYERS, SOLID, WORLD_ROOT
from neurofrag.arena.trace import FIRST_MOVER, Hit, sweep, sweep_box
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.vectors import ZERO, overlap, single, with_z
from neurofrag.game.level import Level
from neurofrag.game.scene import Movers, Player, Scene


@kernel
def _swept_bounds(start: Vec3, end: Vec3, half: Vec3) -> tuple[Vec3, Vec3]:
    middle, motion = (start + end) * 0.5, (end - start) * 0.5
    reach = half + Vec3(abs(motion.x) + 1.0, abs(motion.y) + 1.0, abs(motion.z) + 1.0)
    return middle - reach, middle + reach


@kernel
def sweep_movers(level: Level, movers: Movers, start: Vec3, end: Vec3, half: Vec3, mask: int, best: Hit) -> Hit:
    """The nearer of `best` and the first mover in the way."""
    low, high = _swept_bounds(start, end, half)
    for index in range(movers.count):
        mover = movers.movers[index]
        if overlap(low, high, mover.mins, mover.maxs):
            hit = sweep(level.geometry, mover.root, start - mover.offset, end - mover.offset, half, mask)
            if hit.stuck or hit.fraction < best.fraction:
                best = Hit(hit.fraction, hit.normal, hit.surface, FIRST_MOVER + index, hit.stuck or best.stuck)
    return best


@kernel
def sweep_level(level: Level, movers: Movers, start: Vec3, end: Vec3, half: Vec3, mask: int) -> Hit:
    hit = sweep(level.geometry, WORLD_ROOT, start, end, half, mask)
    return sweep_movers(level, movers, start, end, half, mask, hit) if movers.count else hit


@kernel
def ray(level: Level, movers: Movers, start: Vec3, end: Vec3) -> Hit:
    """A line that is stopped by what stops shots and sight, but not by players."""
    return sweep_level(level, movers, start, end, ZERO, SOLID)


@kernel
def body_box(level: Level, player: Player) -> tuple[Vec3, Vec3]:
    """The centre of a player's box, relative to its origin, and the box's half-size."""
    mins, maxs = level.rules.physics.mins, with_z(level.rules.physics.maxs, player.top)
    return (mins + maxs) * 0.5, (maxs - mins) * 0.5


@kernel
def sweep_body(level: Level, movers: Movers, player: Player, start: Vec3, end: Vec3) -> Hit:
    """Move a player's box from one origin toward another, ignoring other players."""
    centre, half = body_box(level, player)
    return sweep_level(level, movers, single(start + centre), single(end + centre), half, BLOCKS_PLAYERS)


@kernel
def sweep_player(level: Level, scene: Scene, player: Player, start: Vec3, end: Vec3) -> Hit:
    """`sweep_body`, with the other living players in the way."""
    best = sweep_body(level, scene.movers, player, start, end)
    centre, half = body_box(level, player)
    near = 2.0 * half.x + 1.0 + abs(end.x - start.x) + abs(end.y - start.y)
    for index in range(scene.player_count):
        other = scene.players[index]
        apart = other.origin - start
        if abs(apart.x) < near and abs(apart.y) < near and index != player.id and other.alive:
            other_centre, other_half = body_box(level, other)
            middle, reach = other.origin + other_centre - centre, half + other_half
            hit = sweep_box(middle - reach, middle + reach, start, end, index)
            if hit.stuck or hit.fraction < best.fraction:
                best = hit
    return best
