"""Casts through a level together with its movers and players."""

import math

from neurofrag.arena.casting import FIRST_MOVER, MISS, Hit, cast_box, cast_brushes
from neurofrag.arena.geometry import BLOCKS_PLAYERS, SOLID, WORLD_ROOT
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.lanes import where
from neurofrag.compiled.vectors import UP, ZERO, dot, overlap, right_of, single, with_z
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType
from neurofrag.game.scene import WALL, Mover, Movers, Player, Scene


@kernel
def _cast_bounds(start: Vec3, end: Vec3, half: Vec3) -> tuple[Vec3, Vec3]:
    """Return the corners of a box that holds everything that a cast could touch."""
    middle = (start + end) * 0.5
    motion = (end - start) * 0.5
    reach = half + Vec3(abs(motion.x) + 1.0, abs(motion.y) + 1.0, abs(motion.z) + 1.0)
    return middle - reach, middle + reach


@kernel
def _in_wall_frame(wall: Mover, point: Vec3) -> Vec3:
    """Return a point in a wall's own coordinates: along it, across it and up, from its centre."""
    offset = point - wall.offset
    return Vec3(dot(offset, wall.along), dot(offset, right_of(wall.along)), offset.z)


@kernel
def _cast_wall(wall: Mover, start: Vec3, end: Vec3, half: Vec3) -> Hit:
    """Cast a box against a WALL mover. The box is treated as if it were aligned with the wall."""
    reach = wall.half + half
    hit = cast_box(reach * -1.0, reach, _in_wall_frame(wall, start), _in_wall_frame(wall, end), 0)
    normal = wall.along * hit.normal.x + right_of(wall.along) * hit.normal.y + UP * hit.normal.z
    return Hit(hit.fraction, normal, 0, hit.entity, hit.stuck)


@kernel
def passes_through(level: Level, player: Player, other: Player) -> bool:
    """Return whether one player's shots and body pass through the other, as those of NERO's team-mates may."""
    is_mate = player.team != 0 and player.team == other.team
    return is_mate and not level.rules.friendly_fire and level.rules.game_type == GameType.FFA


@kernel
def cast_movers(level: Level, movers: Movers, start: Vec3, end: Vec3, half: Vec3, mask: int, best: Hit) -> Hit:
    """Return the nearer of `best` and the hit on the first mover in the way."""
    low, high = _cast_bounds(start, end, half)
    for index in range(movers.count):
        mover = movers.movers[index]
        if overlap(low, high, mover.mins, mover.maxs):
            if mover.root == WALL:
                hit = _cast_wall(mover, start, end, half) if mask & SOLID else MISS
            else:
                hit = cast_brushes(level.geometry, mover.root, start - mover.offset, end - mover.offset, half, mask)
            if hit.stuck or hit.fraction < best.fraction:
                best = Hit(hit.fraction, hit.normal, hit.surface, FIRST_MOVER + index, hit.stuck or best.stuck)
    return best


@kernel
def cast_level(level: Level, movers: Movers, start: Vec3, end: Vec3, half: Vec3, mask: int) -> Hit:
    """Cast a box of half-size `half` against the world and its movers, but not against players."""
    hit = cast_brushes(level.geometry, WORLD_ROOT, start, end, half, mask)
    if movers.count:
        return cast_movers(level, movers, start, end, half, mask, hit)
    return hit


@kernel
def ray(level: Level, movers: Movers, start: Vec3, end: Vec3) -> Hit:
    """Cast a line against what stops shots and sight, but not against players."""
    return cast_level(level, movers, start, end, ZERO, SOLID)


@kernel
def body_box(level: Level, player: Player) -> tuple[Vec3, Vec3]:
    """Return the centre of a player's box, relative to its origin, and the box's half-size."""
    mins = level.rules.physics.mins
    maxs = with_z(level.rules.physics.maxs, player.top)
    return (mins + maxs) * 0.5, (maxs - mins) * 0.5


@kernel
def body_path(level: Level, player: Player, start: Vec3, end: Vec3) -> tuple[Vec3, Vec3, Vec3]:
    """Return the centre of a player's box at two origins, rounded as the game rounds it, and the box's half-size."""
    centre, half = body_box(level, player)
    return single(start + centre), single(end + centre), half


@kernel
def cast_body(level: Level, movers: Movers, player: Player, start: Vec3, end: Vec3) -> Hit:
    """Cast a player's box from one origin toward another, ignoring other players."""
    first, last, half = body_path(level, player, start, end)
    return cast_level(level, movers, first, last, half, BLOCKS_PLAYERS)


@kernel
def clearance_of(level: Level, scene: Scene, player: Player) -> float:
    """Return how far a player can go along either level axis, and surely touch no other."""
    nearest = math.inf
    for index in range(scene.player_count):
        apart = scene.players[index].origin - player.origin
        gap = where(abs(apart.x) > abs(apart.y), abs(apart.x), abs(apart.y))
        nearest = where((gap < nearest) & (index != player.id), gap, nearest)
    return nearest - (level.rules.physics.maxs.x - level.rules.physics.mins.x) - 1.0


@kernel
def cast_others(level: Level, scene: Scene, player: Player, start: Vec3, end: Vec3, best: Hit) -> Hit:
    """Return the nearer of `best` and the hit on the first other player in the way."""
    centre, half = body_box(level, player)
    near = 2.0 * half.x + 1.0 + abs(end.x - start.x) + abs(end.y - start.y)
    for index in range(scene.player_count):
        other = scene.players[index]
        apart = other.origin - start
        if (abs(apart.x) < near) & (abs(apart.y) < near) & (index != player.id) and other.alive:
            if passes_through(level, player, other):
                continue
            other_centre, other_half = body_box(level, other)
            middle = other.origin + other_centre - centre
            reach = half + other_half
            hit = cast_box(middle - reach, middle + reach, start, end, index)
            if hit.stuck and player.team:  # a team's players spawn overlapping, and must be able to separate
                continue
            if hit.stuck or hit.fraction < best.fraction:
                best = hit
    return best
