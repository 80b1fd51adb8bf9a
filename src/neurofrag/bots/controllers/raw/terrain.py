"""Sensing walls, deadly drops, room to run, and which way has not been taken lately. It is all done by rays."""

import math

import numpy as np

from neurofrag.arena.casting import NOTHING
from neurofrag.arena.geometry import LAVA, SLIME
from neurofrag.bots.controllers.raw.drops import free_share, is_deadly, landing_place
from neurofrag.bots.controllers.raw.facts import Fact
from neurofrag.bots.controllers.raw.state import BEARINGS, TRAIL_CELLS, Terrain
from neurofrag.compiled import Table, Vec3, kernel
from neurofrag.compiled.vectors import UP, ZERO, dot, facing, flat, length, right_of, unit
from neurofrag.game.level import Level
from neurofrag.game.scene import WAIST_DEEP, eye_of, heading_of
from neurofrag.game.view import View

_WALL_REACH = 96.0
_NEAR_DROP = 40.0
_FAR_DROP = 88.0
_FAR_DROP_SHARE = 0.4
_COURSE_SECONDS = 0.25
_ROOM_REACH = 512.0
_ROOM_PITCH = -6.0  # a little upward, so that stairs look less like walls
_FLOOR_AHEAD = 140.0  # at which a ray for room also looks for a drop
_CELL = 128.0
_STALE_MS = 30_000
_EXPLORED_MS = 20_000
_LINGERING_MS = 6000
_BEARING_X = np.array([math.cos(math.radians(360.0 * bearing / BEARINGS)) for bearing in range(BEARINGS)])
_BEARING_Y = np.array([math.sin(math.radians(360.0 * bearing / BEARINGS)) for bearing in range(BEARINGS)])


@kernel
def _cell(point: Vec3) -> int:
    """Return the place in the table of visits of the cell that a point is in."""
    column = math.floor(point.x / _CELL)
    row = math.floor(point.y / _CELL)
    return (column + 37 * row + 499 * math.floor(point.z / _CELL)) & (TRAIL_CELLS - 1)


@kernel
def _probe(level: Level, view: View, terrain: Terrain, bearing: int, centre: Vec3, is_falling: bool) -> None:
    """Look along one bearing: for a wall beside the bot, and for a drop beside `centre`."""
    origin = view.me.origin
    direction = Vec3(_BEARING_X[bearing], _BEARING_Y[bearing], 0.0)
    run = direction * level.rules.physics.speed
    free = _WALL_REACH * free_share(level, origin, origin + direction * _WALL_REACH)
    terrain.walls[bearing] = 1.0 - free / _WALL_REACH
    if is_falling:
        free = _WALL_REACH * free_share(level, centre, centre + direction * _WALL_REACH)
    terrain.drops[bearing] = 0.0
    if free > _NEAR_DROP and is_deadly(level, view, centre + direction * _NEAR_DROP, run):
        terrain.drops[bearing] = 1.0
    elif free > _FAR_DROP and is_deadly(level, view, centre + direction * _FAR_DROP, run):
        terrain.drops[bearing] = _FAR_DROP_SHARE


@kernel
def sense_surroundings(level: Level, view: View, terrain: Terrain, readings: Table[float]) -> None:
    """Sense on which side walls and drops lie. Half of the bearings are looked along in each tick."""
    me = view.me
    terrain.ticks += 1
    is_falling = me.ground == NOTHING and me.water_level < WAIST_DEEP
    centre = landing_place(level, view, terrain.footing.z) if is_falling else me.origin
    for bearing in range(terrain.ticks & 1, BEARINGS, 2):
        _probe(level, view, terrain, bearing, centre, is_falling)
    walls = ZERO
    drops = ZERO
    nearest = 0.0
    for bearing in range(BEARINGS):
        direction = Vec3(_BEARING_X[bearing], _BEARING_Y[bearing], 0.0)
        walls += direction * terrain.walls[bearing]
        drops += direction * terrain.drops[bearing]
        nearest = max(nearest, terrain.drops[bearing])
    ahead = heading_of(me)
    _resolve(walls * (1.0 / max(length(walls), 2.0)), ahead, readings, Fact.WALL_FORWARD)
    _resolve(drops * (1.0 / max(length(drops), 2.0)), ahead, readings, Fact.DROP_FORWARD)
    readings[Fact.DROP_NEAR] = nearest
    course = flat(me.velocity) * _COURSE_SECONDS
    if is_falling:
        readings[Fact.DROP_COURSE] = is_deadly(level, view, centre, ZERO)
    elif nearest and length(course) > 8.0:
        free = free_share(level, me.origin, me.origin + course)
        readings[Fact.DROP_COURSE] = is_deadly(level, view, me.origin + course * (0.95 * free), flat(me.velocity))
    if me.ground != NOTHING and nearest < 1.0 and not me.liquid & (LAVA | SLIME):
        terrain.footing = me.origin
    elif length(terrain.footing - me.origin) < 256.0:
        _resolve(unit(flat(terrain.footing - me.origin)), ahead, readings, Fact.FOOTING_FORWARD)
    cell = _cell(me.origin)
    if view.time - terrain.visits[cell] > _EXPLORED_MS or not terrain.visits[cell]:
        terrain.explored += 1
        terrain.explored_at = view.time
    readings[Fact.SELF_LINGERING] = min((view.time - terrain.explored_at) / _LINGERING_MS, 1.0)
    terrain.visits[cell] = max(view.time, 1)


@kernel
def _resolve(vector: Vec3, ahead: Vec3, readings: Table[float], first: int) -> None:
    """Set two readings to a vector's parts forward and to the right."""
    readings[first] = dot(vector, ahead)
    readings[first + 1] = dot(vector, right_of(ahead))


@kernel
def _room(level: Level, view: View, terrain: Terrain, turn: float) -> tuple[float, float]:
    """Return the room to run at some degrees to the left, and how long it is since the bot was that way."""
    me = view.me
    eye = eye_of(me)
    direction = facing(_ROOM_PITCH, me.yaw + turn)
    free = _ROOM_REACH * free_share(level, eye, eye + direction * _ROOM_REACH)
    run = flat(direction) * level.rules.physics.speed
    if free > _FLOOR_AHEAD and is_deadly(level, view, eye + direction * _FLOOR_AHEAD, run):
        free = 0.5 * _FLOOR_AHEAD
    visited = terrain.visits[_cell(me.origin + flat(direction) * (0.7 * free))]
    staleness = min((view.time - visited) / _STALE_MS, 1.0) if visited else 1.0
    room = math.sqrt(free / _ROOM_REACH)
    return room, room * staleness


@kernel
def sense_room(level: Level, view: View, terrain: Terrain, readings: Table[float]) -> None:
    """Sense the room ahead, and by how much there is more to the left than to the right."""
    me = view.me
    readings[Fact.WALL_AHEAD] = 1.0 - _room(level, view, terrain, 0.0)[0]
    knee = me.origin - UP * 4.0
    readings[Fact.WALL_LOW] = free_share(level, knee, knee + heading_of(me) * 48.0) < 1.0
    eye = eye_of(me)
    readings[Fact.WALL_HIGH] = 1.0 - free_share(level, eye, eye + facing(-28.0, me.yaw) * 160.0)
    for index, turn in enumerate((25.0, 70.0)):
        left, fresh_left = _room(level, view, terrain, turn)
        right, fresh_right = _room(level, view, terrain, -turn)
        readings[Fact.ROOM_SLANT + index] = left - right
        readings[Fact.FRESH_SLANT + index] = fresh_left - fresh_right
