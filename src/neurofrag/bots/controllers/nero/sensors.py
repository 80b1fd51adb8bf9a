"""NERO's sensors and OpenNERO's. Radars sense through walls. Angles are positive to the left."""

import math

from neurofrag.bots.core.rays import nearness
from neurofrag.compiled import Table, Vec3, kernel
from neurofrag.compiled.vectors import ZERO, clamp, dot, flat, heading, length, right_of, wrap, yaw_of
from neurofrag.game.level import Level
from neurofrag.game.nero import OPENNERO_UNIT
from neurofrag.game.view import View

_SLICES = ["ahead", "left.1", "right.1", "left.2", "right.2", "left.3", "right.3"]
_EDGES = (6.0, 30.0, 90.0)  # narrower in front
_RAYS = (90.0, 45.0, 0.0, -45.0, -90.0)
_RAY_REACH = 320.0
_RADAR_REACH = 4000.0
_BODY = 20.0  # half the width that counts as on target

SENSORS = [
    *(f"enemy.{name}" for name in _SLICES),
    *(f"flag.{name}" for name in _SLICES),
    *(f"wall({yaw:g})" for yaw in _RAYS),
    *("enemy.on_target", "enemy.near", "fire.near", "fire.side", "team.side", "team.ahead"),
]
_ENEMY_RADAR = SENSORS.index("enemy.ahead")
_FLAG_RADAR = SENSORS.index("flag.ahead")
_WALLS = SENSORS.index("wall(90)")
_ON_TARGET = SENSORS.index("enemy.on_target")
_ENEMY_NEAR = SENSORS.index("enemy.near")
_FIRE_NEAR = SENSORS.index("fire.near")
_FIRE_SIDE = SENSORS.index("fire.side")
_TEAM_SIDE = SENSORS.index("team.side")
_TEAM_AHEAD = SENSORS.index("team.ahead")
_COUNT = len(SENSORS)

_SECTORS = ((12.0, 90.0), (-3.0, 18.0), (-18.0, 3.0), (-90.0, -12.0))
_SECTOR_NAMES = ["left", "ahead.left", "ahead.right", "right", "behind"]
OPENNERO_SENSORS = [
    *(f"clear({yaw:g})" for yaw in _RAYS),
    *(f"{radar}.{name}" for radar in ("flag", "enemy") for name in _SECTOR_NAMES),
    *("team.distance", "team.bearing", "enemy.on_target", "bias"),
]
_OPEN_FLAG_RADAR = OPENNERO_SENSORS.index("flag.left")
_OPEN_ENEMY_RADAR = OPENNERO_SENSORS.index("enemy.left")
_OPEN_TEAM_DISTANCE = OPENNERO_SENSORS.index("team.distance")
_OPEN_TEAM_BEARING = OPENNERO_SENSORS.index("team.bearing")
OPENNERO_ON_TARGET = OPENNERO_SENSORS.index("enemy.on_target")
_OPEN_BIAS = OPENNERO_SENSORS.index("bias")


@kernel
def nearest_enemy(view: View) -> int:
    """Return the nearest enemy's place in the percept, or -1."""
    nearest = -1
    least = 1e18
    for index in range(view.percept.player_count):
        other = view.percept.players[index]
        offset = other.origin - view.me.origin
        if other.team != view.me.team and dot(offset, offset) < least:
            nearest = index
            least = dot(offset, offset)
    return nearest


@kernel
def _local(view: View, ahead: Vec3, point: Vec3) -> Vec3:
    """Return a point in the agent's own axes: x is ahead, and y to the left."""
    offset = point - view.me.origin
    return Vec3(dot(offset, ahead), -dot(offset, right_of(ahead)), 0.0)


@kernel
def _add_to_radar(values: Table[float], first: int, offset: Vec3) -> None:
    """Add a thing to its slice of a radar. More and nearer things give a larger value, up to 1."""
    angle = yaw_of(offset)
    ring = (abs(angle) > _EDGES[0]) + (abs(angle) > _EDGES[1]) + (abs(angle) > _EDGES[2])
    index = first + (2 * ring - (angle > 0.0) if ring else 0)
    values[index] += (1.0 - values[index]) * max(0.25, 1.0 - length(offset) / _RADAR_REACH)


@kernel
def sense_nero(level: Level, view: View, values: Table[float]) -> None:
    """Write SENSORS at the start of `values`."""
    me = view.me
    ahead = heading(view.me.yaw)
    centre = ZERO
    mates = 0
    for index in range(_COUNT):
        values[index] = 0.0
    for index in range(view.percept.player_count):
        other = view.percept.players[index]
        offset = _local(view, ahead, other.origin)
        if other.team != me.team:
            _add_to_radar(values, _ENEMY_RADAR, offset)
            values[_ON_TARGET] = max(values[_ON_TARGET], offset.x > 0.0 and abs(offset.y) < _BODY)
        elif other.id != me.id:
            centre = centre + offset
            mates += 1
    if view.has_flag:
        _add_to_radar(values, _FLAG_RADAR, _local(view, ahead, view.flag))
    for index in range(len(_RAYS)):
        values[_WALLS + index] = nearness(level, view.movers, me, 0.0, _RAYS[index], _RAY_REACH)
    nearest = nearest_enemy(view)
    if nearest >= 0:
        enemy = view.percept.players[nearest]
        values[_ENEMY_NEAR] = max(0.0, 1.0 - length(enemy.origin - me.origin) / 600.0)
        if enemy.weapon:  # how close its line of fire passes, and on which side
            aside = wrap(yaw_of(me.origin - enemy.origin) - enemy.yaw)
            values[_FIRE_NEAR] = max(0.0, 1.0 - abs(aside) / 90.0)
            values[_FIRE_SIDE] = math.copysign(values[_FIRE_NEAR], aside)
    if mates:
        centre *= 0.25 / (mates * max(length(centre) / mates, 200.0))  # faint, so that it distracts little
        values[_TEAM_SIDE] = centre.y
        values[_TEAM_AHEAD] = centre.x


@kernel
def _add_to_opennero_radar(values: Table[float], first: int, offset: Vec3) -> None:
    distance = length(offset) / OPENNERO_UNIT
    angle = yaw_of(offset)
    if distance <= 300.0:
        for sector in range(5):
            inside = _SECTORS[sector][0] <= angle <= _SECTORS[sector][1] if sector < 4 else abs(angle) >= 87.0
            values[first + sector] = min(1.0, values[first + sector] + inside * 30.0 / max(distance, 1e-6))


@kernel
def sense_opennero(level: Level, view: View, values: Table[float]) -> None:
    """Write OPENNERO_SENSORS at the start of `values`."""
    me = view.me
    ahead = heading(view.me.yaw)
    centre = ZERO
    mates = 0
    for index in range(_OPEN_BIAS):
        values[index] = 0.0
    for index in range(len(_RAYS)):
        values[index] = 1.0 - nearness(level, view.movers, me, 0.0, _RAYS[index], 50.0 * OPENNERO_UNIT)
    if view.has_flag:
        _add_to_opennero_radar(values, _OPEN_FLAG_RADAR, _local(view, ahead, view.flag))
    for index in range(view.percept.player_count):
        offset = _local(view, ahead, view.percept.players[index].origin)
        if view.percept.players[index].team == me.team:
            centre = centre + offset
            mates += 1
        else:
            _add_to_opennero_radar(values, _OPEN_ENEMY_RADAR, offset)
            values[OPENNERO_ON_TARGET] = max(values[OPENNERO_ON_TARGET], _is_lined_up(offset))
    distance = length(flat(centre)) / max(mates, 1) / OPENNERO_UNIT
    if distance <= 15.0:
        values[_OPEN_TEAM_DISTANCE] = distance / 15.0
        values[_OPEN_TEAM_BEARING] = clamp((yaw_of(centre) + 180.0) / 360.0, 0.0, 1.0)
    values[_OPEN_BIAS] = 0.3


@kernel
def _is_lined_up(offset: Vec3) -> bool:
    """Return whether a point in the agent's own axes is within 2 degrees of straight ahead."""
    return abs(offset.y) <= 0.0349208 * offset.x and offset.x > 0.0
