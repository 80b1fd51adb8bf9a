"""The named sensors. Each reads between -1 and 1; docs/sensors.md says what they mean.

Numbers are not stored anywhere, so sensors may be added in any place. Their meanings must stay.
"""

import math
import re
from enum import IntEnum
from typing import Annotated

from neurofrag.arena.casting import NOTHING
from neurofrag.bots.core.memory import Memory
from neurofrag.bots.core.rays import Ray, nearness
from neurofrag.bots.core.tracking import aim_error, aim_offset, is_alerted, is_engaged, misses_by
from neurofrag.bots.navigation.graph import Graph, octant
from neurofrag.compiled import Struct, Table, Vec3, clear, kernel
from neurofrag.compiled.vectors import clamp, dot, flat, heading, length, right_of, unit, wrap, yaw_of
from neurofrag.errors import UserError, suggestion
from neurofrag.game.level import Level
from neurofrag.game.rules import WEAPON_SLOTS, Powerup, Weapon
from neurofrag.game.scene import has_powerup, is_loaded
from neurofrag.game.view import View

MAX_WALL_SENSORS = 224
FULL_TURN = 36.0  # degrees in a tick, at which aim sensors and aim actions saturate


class Sensor(IntEnum):
    """The place of each named sensor in the Readings. `ENEMY_ON_TARGET` is named "enemy.on_target"."""

    ENEMY_VISIBLE = 0
    ENEMY_YAW = 1
    ENEMY_PITCH = 2
    ENEMY_ON_TARGET = 3
    ENEMY_RANGE = 4
    ENEMY_CLOSE = 5
    ENEMY_FAR = 6
    ENEMY_ABOVE = 7
    ENEMY_CLOSING = 8
    ENEMY_CROSSING = 9
    ENEMY_FACING = 10
    ENEMY_FIREPOWER = 11
    ENEMY_SPLASH = 12
    ALERT_YAW = 13
    ROUTE_YAW = 14
    ROUTE_PITCH = 15
    MISSILE_NEAR = 16
    MISSILE_SIDE = 17
    BLOCKED_SIDE = 18
    BLOCKED_BEHIND = 19
    SELF_HEALTH = 20
    SELF_ARMOR = 21
    SELF_FIREPOWER = 22
    SELF_SPLASH = 23
    SELF_RELOADING = 24
    SELF_POWERED = 25
    SELF_HURT = 26
    SELF_AIRBORNE = 27
    SELF_SWAY = 28
    SELF_JINK = 29
    ITEM_DUE = 30
    LEDGE_NEAR = 31


_NAMED = len(Sensor)
SENSOR_NAMES = {sensor.name.lower().replace("_", ".", 1): sensor for sensor in Sensor}
_NUMBER = r"\s*(-?\d{1,5}(?:\.\d+)?)\s*"
_WALL = re.compile(rf"wall\({_NUMBER}(?:,{_NUMBER})?(?:,{_NUMBER})?\)")


class Readings(Struct):
    """One tick's value of every named sensor."""

    values: Annotated[Table[float], _NAMED]


class SensorParams(Struct):
    """The sensors that one bot has, in its own order."""

    sources: Table[int]  # a Sensor, or beyond the last of those, a ray
    rays: Table[Ray]


def resolve_sensors(names: list[str]) -> SensorParams:
    """Look up sensors by name. Each `wall(yaw, pitch, reach)` gets a ray."""
    sources = list[int]()
    rays = list[Ray]()
    for name in names:
        if wall := _WALL.fullmatch(name):
            sources.append(_NAMED + len(rays))
            rays.append(Ray(yaw=float(wall[1]), pitch=float(wall[2] or 0), reach=float(wall[3] or 512)))
        elif name in SENSOR_NAMES:
            sources.append(SENSOR_NAMES[name])
        else:
            raise UserError(f"there is no sensor called {name!r}{suggestion(name, list(SENSOR_NAMES))}")
    if len(rays) > MAX_WALL_SENSORS:
        raise UserError(f"a bot may have at most {MAX_WALL_SENSORS} wall sensors")
    return SensorParams(sources=sources, rays=Ray.table_of(rays))


@kernel
def _scaled_angle(degrees: float) -> float:
    """Put an angle on a square-root scale, so that small errors stand out and stray inputs barely disturb the aim."""
    return math.copysign(math.sqrt(min(abs(degrees) / FULL_TURN, 1.0)), degrees)


@kernel
def _firepower(weapon: Weapon) -> float:
    """Return a weapon's damage a second, from -1 (a machinegun's or less) to 1 (twice that or more)."""
    burst = weapon.damage * weapon.pellets * 1000.0 / clamp(weapon.refire_ms, 50.0, 800.0)
    return clamp(burst / 35.0 - 3.0, -1.0, 1.0) if weapon.reach > 100.0 else -1.0


@kernel
def read_sensors(
    sensors: SensorParams,
    level: Level,
    graph: Graph,
    view: View,
    memory: Memory,
    readings: Readings,
    inputs: Table[float],
) -> None:
    """Take every named reading, and write a value for each of the bot's sensors at the start of `inputs`."""
    clear(readings)
    sense_focus(level, view, memory, readings.values)
    _sense_missiles(view, readings.values)
    _sense_body(level, view, memory, readings.values)
    _sense_floor(graph, view, memory, readings.values)
    sources = sensors.sources
    for index in range(len(sources)):
        if sources[index] < _NAMED:
            inputs[index] = readings.values[sources[index]]
        else:
            ray = sensors.rays[sources[index] - _NAMED]
            inputs[index] = nearness(level, view.movers, view.me, ray.pitch, ray.yaw, ray.reach)


@kernel
def read_sensors_while_dead(sensors: SensorParams, inputs: Table[float]) -> None:
    """Write what a dead player senses: the least health, and nothing else."""
    for index in range(len(sensors.sources)):
        inputs[index] = -1.0 if sensors.sources[index] == Sensor.SELF_HEALTH else 0.0


@kernel
def _is_walkable(walkable: int, direction: int) -> int:
    """Return 1 if a waypoint's bit for this octant is set. Octants count to the left, and wrap round."""
    return walkable >> (direction & 7) & 1


@kernel
def _sense_floor(graph: Graph, view: View, memory: Memory, readings: Table[float]) -> None:
    if memory.route.waypoint >= 0:
        walkable = graph.waypoints[memory.route.waypoint].walkable
        ahead = octant(heading(view.me.yaw))
        readings[Sensor.BLOCKED_SIDE] = _is_walkable(walkable, ahead + 2) - _is_walkable(walkable, ahead + 6)
        readings[Sensor.LEDGE_NEAR] = graph.waypoints[memory.route.waypoint].risky != 0
        readings[Sensor.BLOCKED_BEHIND] = 1 - _is_walkable(walkable, ahead + 4)


@kernel
def sense_focus(level: Level, view: View, memory: Memory, readings: Table[float]) -> None:
    """Sense whichever one thing deserves the bot's gaze: an opponent, else a noise, else the route."""
    track = memory.track
    me = view.me
    if is_engaged(track, view) and not is_alerted(track, view):
        _sense_enemy(level, view, memory, readings)
        return
    if is_alerted(track, view):
        readings[Sensor.ALERT_YAW] = _scaled_angle(wrap(track.alert_yaw - me.yaw))
    elif length(flat(memory.route.ahead - me.origin)) > 24.0:
        readings[Sensor.ROUTE_YAW] = _scaled_angle(wrap(yaw_of(memory.route.ahead - me.origin) - me.yaw))
    readings[Sensor.ROUTE_PITCH] = _scaled_angle(-me.pitch)


@kernel
def _sense_enemy(level: Level, view: View, memory: Memory, readings: Table[float]) -> None:
    enemy = memory.track.enemy
    offset = aim_offset(level, memory.track, view, True)
    pitch, yaw = aim_error(view, offset)
    distance = length(offset)
    toward = unit(flat(offset))
    readings[Sensor.ENEMY_YAW] = _scaled_angle(yaw)
    readings[Sensor.ENEMY_PITCH] = _scaled_angle(pitch)
    readings[Sensor.ENEMY_RANGE] = clamp(distance / 450.0 - 1.0, -1.0, 1.0)
    readings[Sensor.ENEMY_CLOSE] = clamp(2.5 - distance / 100.0, 0.0, 1.0)
    readings[Sensor.ENEMY_FAR] = clamp(distance / 100.0 - 7.0, 0.0, 1.0)
    readings[Sensor.ENEMY_ABOVE] = clamp(offset.z / 128.0, -1.0, 1.0)
    readings[Sensor.ENEMY_FIREPOWER] = _firepower(level.rules.weapons[enemy.weapon])
    readings[Sensor.ENEMY_SPLASH] = level.rules.weapons[enemy.weapon].splash_radius > 50.0
    if memory.track.visible:
        readings[Sensor.ENEMY_VISIBLE] = 1.0
        readings[Sensor.ENEMY_ON_TARGET] = max(0.0, 1.0 - misses_by(offset, pitch, yaw) / 96.0)
        readings[Sensor.ENEMY_CLOSING] = clamp(-dot(enemy.velocity, toward) / 320.0, -1.0, 1.0)
        readings[Sensor.ENEMY_CROSSING] = clamp(dot(enemy.velocity, right_of(toward)) / 320.0, -1.0, 1.0)
        readings[Sensor.ENEMY_FACING] = -dot(heading(enemy.yaw), toward)


@kernel
def _sense_missiles(view: View, readings: Table[float]) -> None:
    """Sense the missile that will pass soonest and closest."""
    age = (view.time - view.percept.time) / 1000.0
    for index in range(view.percept.missile_count):
        missile = view.percept.missiles[index]
        offset = view.me.origin - missile.origin - missile.velocity * age
        seconds = max(0.0, dot(offset, missile.velocity) / max(dot(missile.velocity, missile.velocity), 1.0))
        escape = offset - missile.velocity * seconds
        threat = max(0.0, 1.0 - length(escape) / 200.0) * clamp(2.0 - seconds, 0.0, 1.0)
        if threat > readings[Sensor.MISSILE_NEAR]:
            side = dot(Vec3(escape.x, escape.y, 0.0), right_of(heading(view.me.yaw)))
            readings[Sensor.MISSILE_NEAR] = threat
            readings[Sensor.MISSILE_SIDE] = math.copysign(threat, side)


@kernel
def _sense_body(level: Level, view: View, memory: Memory, readings: Table[float]) -> None:
    me = view.me
    best = -1.0
    for weapon in range(WEAPON_SLOTS):
        if is_loaded(me, weapon):
            best = max(best, _firepower(level.rules.weapons[weapon]))
    readings[Sensor.SELF_FIREPOWER] = best
    readings[Sensor.SELF_HEALTH] = clamp(me.health / 100.0 - 1.0, -1.0, 1.0)
    readings[Sensor.SELF_ARMOR] = min(me.armor / 100.0, 1.0)
    readings[Sensor.SELF_SPLASH] = level.rules.weapons[me.weapon].splash_radius > 50.0
    readings[Sensor.SELF_RELOADING] = me.weapon_ms > 150
    readings[Sensor.SELF_POWERED] = has_powerup(me, Powerup.QUAD, view.time)
    readings[Sensor.SELF_HURT] = min(view.percept.hurt / 20.0, 1.0)
    readings[Sensor.SELF_AIRBORNE] = me.ground == NOTHING
    readings[Sensor.SELF_SWAY] = memory.rhythm.sway
    readings[Sensor.SELF_JINK] = memory.rhythm.jink
    readings[Sensor.ITEM_DUE] = memory.beliefs.prize
