"""The rays that look for lava, slime and voids: below a point, past a ledge, and along a fall."""

import math

from neurofrag.arena.assembly import HURT
from neurofrag.arena.casting import Hit, cast_line, contents_at
from neurofrag.arena.geometry import BLOCKS_PLAYERS, LAVA, SLIME
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.vectors import UP, ZERO, dot, flat, overlap, unit
from neurofrag.game.collision import cast_movers
from neurofrag.game.level import Level
from neurofrag.game.sliding import WALKABLE
from neurofrag.game.view import View

_DEPTH = 768.0  # a drop with no floor within this is deadly
_DEADLY = -1.0  # in place of a depth
_SLIDES = 3  # steps in which a steep slope is followed down
_SLIDE = 48.0
_STANDING = 24.0  # the height of a player's origin
_LEDGE = 64.0  # a lesser drop is a step
_ARC_SECONDS = 0.25  # of each straight part of a fall
_ARC_PARTS = 12


@kernel
def free_share(level: Level, start: Vec3, end: Vec3) -> float:
    """Return the share of a line that a player could pass along. Doors and lifts are taken to give way."""
    return cast_line(level.geometry, start, end, BLOCKS_PLAYERS).fraction


@kernel
def _cast(level: Level, view: View, start: Vec3, end: Vec3) -> Hit:
    """Cast a line against whatever stops a player, doors and lifts included."""
    hit = cast_line(level.geometry, start, end, BLOCKS_PLAYERS)
    return cast_movers(level, view.movers, start, end, ZERO, BLOCKS_PLAYERS, hit) if view.movers.count else hit


@kernel
def _depth(level: Level, view: View, start: Vec3) -> float:
    """Return how far below a point the floor is, or the foot of a steep slope there. That may be _DEADLY."""
    point = start
    floor = start
    for _ in range(_SLIDES):
        hit = _cast(level, view, point, point - UP * _DEPTH)
        floor = point - UP * (_DEPTH * hit.fraction - 2.0)
        if hit.fraction == 1.0 or contents_at(level.geometry, floor, LAVA | SLIME) or _hurts(level, floor, point):
            return _DEADLY
        if hit.stuck or hit.normal.z >= WALKABLE:
            break
        point = floor + unit(flat(hit.normal)) * _SLIDE
    return max(start.z - floor.z, 0.0)


@kernel
def _hurts(level: Level, low: Vec3, high: Vec3) -> bool:
    """Return whether a trigger that hurts lies on an upright line."""
    for index in range(len(level.triggers)):
        trigger = level.triggers[index]
        if trigger.kind == HURT and overlap(low, high, trigger.mins, trigger.maxs):
            return True
    return False


@kernel
def is_deadly(level: Level, view: View, point: Vec3, velocity: Vec3) -> bool:
    """Return whether death lies below a point or, if it is past a ledge, where a fall at this velocity would end."""
    depth = _depth(level, view, point)
    if depth < _STANDING + _LEDGE:
        return depth == _DEADLY
    fall = depth - _STANDING
    end = point + velocity * math.sqrt(2.0 * fall / level.gravity) - UP * (0.5 * fall)
    return _depth(level, view, point + (end - point) * (0.95 * free_share(level, point, end))) == _DEADLY


@kernel
def landing_place(level: Level, view: View, height: float) -> Vec3:
    """Return where the bot's fall meets a floor. If it meets none, that is where it comes down to some height."""
    point = view.me.origin
    velocity = view.me.velocity
    passing = point
    pull = UP * (level.gravity * _ARC_SECONDS)
    for _ in range(_ARC_PARTS):
        step = (velocity - pull * 0.5) * _ARC_SECONDS
        velocity -= pull
        hit = _cast(level, view, point, point + step)
        step *= hit.fraction
        if point.z > height >= point.z + step.z:
            passing = point + step * ((height - point.z) / step.z)
        point += step
        if hit.fraction < 1.0:
            if hit.stuck or hit.normal.z >= WALKABLE:
                return point + UP * _STANDING
            point += hit.normal * 15.0
            velocity -= hit.normal * min(dot(velocity, hit.normal), 0.0)
    return passing
