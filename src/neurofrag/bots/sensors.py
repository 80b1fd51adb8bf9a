"""The named sensors. Each reads between -1 and 1; docs/sensors.md says what they mean.

Numbers are not stored anywhere, so sensors may be added in any place. Their meanings must stay.
"""

import math
import re
from enum import IntEnum

from neurofrag.arena.casting import NOTHING
from neurofrag.bots.brain import MAX_READINGS, Memory, Ray
from neurofrag.bots.navigation.graph import Graph, octant
from neurofrag.bots.rays import nearness
from neurofrag.bots.tracking import aim_error, aim_offset, is_alerted, is_engaged, misses_by
from neurofrag.compiled import Table, Vec3, kernel
from neurofrag.compiled.vectors import clamp, dot, flat, heading, length, right_of, unit, wrap, yaw_of
from neurofrag.errors import UserError, suggestion
from neurofrag.game.level import Level
from neurofrag.game.rules import WEAPON_SLOTS, Powerup, Weapon
from neurofrag.game.scene import has_powerup, is_loaded
from neurofrag.game.view import View

FULL_TURN = 36.0  # degrees in a tick, at which aim sensors and aim actions saturate


class Sensor(IntEnum):
    """`ENEMY_ON_TARGET` is called "enemy.on_target"."""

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


def resolve_sensors(names: list[str]) -> tuple[list[int], list[Ray]]:
    """The reading behind each name, and the rays that `wall(yaw, pitch, reach)` sensors need."""
    readings = list[int]()
    rays = list[Ray]()
    for name in names:
        if wall := _WALL.fullmatch(name):
            readings.append(_NAMED + len(rays))
            rays.append(Ray(yaw=float(wall[1]), pitch=float(wall[2] or 0), reach=float(wall[3] or 512)))
        elif name in SENSOR_NAMES:
            readings.append(SENSOR_NAMES[name])
        else:
            raise UserError(f"there is no sensor called {name!r}{suggestion(name, list(SENSOR_NAMES))}")
    if _NAMED + len(rays) > MAX_READINGS:
        raise UserError(f"a bot may have at most {MAX_READINGS - _NAMED} wall sensors")
    return readings, rays


@kernel
def _stick(degrees: float) -> float:
    """An angle on a square-root scale. Small errors stand out, and stray inputs barely disturb the aim."""
    return math.copysign(math.sqrt(min(abs(degrees) / FULL_TURN, 1.0)), degrees)


@kernel
def _firepower(weapon: Weapon) -> float:
    """Damage a second, from -1 (a machinegun's or less) to 1 (twice that or more)."""
    burst = weapon.damage * weapon.pellets * 1000.0 / clamp(weapon.refire_ms, 50.0, 800.0)
    return clamp(burst / 35.0 - 3.0, -1.0, 1.0) if weapon.reach > 100.0 else -1.0


@kernel
def sense(level: Level, graph: Graph, view: View, rays: Table[Ray], memory: Memory) -> None:
    readings = memory.readings
    me = view.me
    for index in range(_NAMED):
        readings[index] = 0.0
    _sense_focus(level, view, memory)
    _sense_missiles(view, readings)
    _sense_body(level, view, memory)
    if memory.route.waypoint >= 0:
        walkable = graph.waypoints[memory.route.waypoint].walkable
        ahead = octant(heading(me.yaw))
        readings[Sensor.BLOCKED_SIDE] = (walkable >> (ahead + 2 & 7) & 1) - (walkable >> (ahead + 6 & 7) & 1)
        readings[Sensor.LEDGE_NEAR] = graph.waypoints[memory.route.waypoint].risky != 0
        readings[Sensor.BLOCKED_BEHIND] = 1 - (walkable >> (ahead + 4 & 7) & 1)
    for index in range(len(rays)):
        readings[_NAMED + index] = nearness(
            level, view.movers, me, rays[index].pitch, rays[index].yaw, rays[index].reach
        )


@kernel
def _sense_focus(level: Level, view: View, memory: Memory) -> None:
    """Only one of enemy.yaw, alert.yaw and route.yaw is live at a time."""
    readings = memory.readings
    track = memory.track
    me = view.me
    if is_engaged(track, view) and not is_alerted(track, view):
        _sense_enemy(level, view, memory)
        return
    if is_alerted(track, view):
        readings[Sensor.ALERT_YAW] = _stick(wrap(track.alert_yaw - me.yaw))
    elif length(flat(memory.route.ahead - me.origin)) > 24.0:
        readings[Sensor.ROUTE_YAW] = _stick(wrap(yaw_of(memory.route.ahead - me.origin) - me.yaw))
    readings[Sensor.ROUTE_PITCH] = _stick(-me.pitch)


@kernel
def _sense_enemy(level: Level, view: View, memory: Memory) -> None:
    readings = memory.readings
    enemy = memory.track.enemy
    offset = aim_offset(level, memory.track, view, True)
    pitch, yaw = aim_error(view, offset)
    distance = length(offset)
    toward = unit(flat(offset))
    readings[Sensor.ENEMY_YAW], readings[Sensor.ENEMY_PITCH] = _stick(yaw), _stick(pitch)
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
    """The missile that will pass soonest and closest."""
    age = (view.time - view.percept.time) / 1000.0
    for index in range(view.percept.missile_count):
        missile = view.percept.missiles[index]
        offset = view.me.origin - missile.origin - missile.velocity * age
        seconds = max(0.0, dot(offset, missile.velocity) / max(dot(missile.velocity, missile.velocity), 1.0))
        escape = offset - missile.velocity * seconds
        threat = max(0.0, 1.0 - length(escape) / 200.0) * clamp(2.0 - seconds, 0.0, 1.0)
        if threat > readings[Sensor.MISSILE_NEAR]:
            side = dot(Vec3(escape.x, escape.y, 0.0), right_of(heading(view.me.yaw)))
            readings[Sensor.MISSILE_NEAR], readings[Sensor.MISSILE_SIDE] = threat, math.copysign(threat, side)


@kernel
def _sense_body(level: Level, view: View, memory: Memory) -> None:
    readings = memory.readings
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
    readings[Sensor.SELF_SWAY] = memory.sway
    readings[Sensor.SELF_JINK] = memory.jink
    readings[Sensor.ITEM_DUE] = memory.beliefs.prize
