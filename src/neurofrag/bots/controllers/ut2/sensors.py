"""The battle network's inputs."""

import math

from neurofrag.bots.controllers.ut2.state import KNOWN_PLAYERS, Ut2State
from neurofrag.bots.core.rays import nearness
from neurofrag.bots.core.tracking import aim_error, misses_by
from neurofrag.bots.navigation.follow import is_safe
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Table, kernel
from neurofrag.compiled.vectors import dot, flat, length, right_of, unit, wrap, yaw_of
from neurofrag.game.level import Level
from neurofrag.game.rules import Weapon
from neurofrag.game.view import View

_REACH = 3650.0
_EDGES = (180 / 128, 180 / 32, 45.0, 90.0)
_MEMORY_MS = 3000
_WEAPON = ("damage", "sniping", "splash", "rapid")

SENSORS = [
    "ray.crosshair",
    *(f"ray.level.{30 * index}" for index in range(12)),
    *(f"ray.up.{60 * index}" for index in range(6)),
    *(f"ray.down.{90 * index}" for index in range(4)),
    *(f"slice.{side}.{ring}" for side in ("left", "right") for ring in range(1, 6)),
    *("enemy.near", "enemy.under_crosshair", "enemy.visible", "enemy.firing", "enemy.advancing", "enemy.retreating"),
    *("enemy.strafing_left", "enemy.strafing_right", "enemy.still", "enemy.jumping", "enemy.above"),
    *("self.healthy", "self.moving", "self.shooting", "self.damaged", "self.bumping", "self.hitting"),
    *("self.at_ledge", "self.in_water"),
    *(f"{who}.weapon.{trait}" for who in ("self", "enemy") for trait in _WEAPON),
    *("item.near", "item.health", "item.armor", "item.weapon", "item.ammo", "item.powerup"),
]
# Where each group of sensors begins.
_LEVEL_RAYS = SENSORS.index("ray.level.0")
_UP_RAYS = SENSORS.index("ray.up.0")
_DOWN_RAYS = SENSORS.index("ray.down.0")
_LEFT_SLICES = SENSORS.index("slice.left.1")
_RIGHT_SLICES = SENSORS.index("slice.right.1")
_ENEMY_NEAR = SENSORS.index("enemy.near")
_FACTS = SENSORS.index("enemy.under_crosshair")
_OWN_WEAPON = SENSORS.index("self.weapon.damage")
_ENEMY_WEAPON = SENSORS.index("enemy.weapon.damage")
_ITEM_NEAR = SENSORS.index("item.near")
_ITEM_KINDS = SENSORS.index("item.health")
_COUNT = len(SENSORS)


@kernel
def is_sniping(weapon: Weapon) -> bool:
    """Return whether a weapon is slow, instant and exact, as the railgun is."""
    return weapon.refire_ms >= 1200 and weapon.speed == 0.0 and weapon.spread == 0.0


@kernel
def _describe(weapon: Weapon, readings: Table[float], first: int) -> None:
    """Write a weapon's four traits, in the order of `_WEAPON`."""
    readings[first] = min(weapon.damage * weapon.pellets / 100.0, 1.0)
    readings[first + 1] = is_sniping(weapon)
    readings[first + 2] = weapon.splash_radius > 50.0
    readings[first + 3] = weapon.refire_ms <= 200


@kernel
def _cast_rays(level: Level, view: View, readings: Table[float]) -> None:
    for index in range(_LEFT_SLICES):
        pitch = view.me.pitch
        yaw = 0.0
        if index >= _DOWN_RAYS:
            pitch = 45.0
            yaw = 90.0 * (index - _DOWN_RAYS)
        elif index >= _UP_RAYS:
            pitch = -45.0
            yaw = 60.0 * (index - _UP_RAYS)
        elif index >= _LEVEL_RAYS:
            pitch = 0.0
            yaw = 30.0 * (index - _LEVEL_RAYS)
        near = nearness(level, view.movers, view.me, pitch, yaw, _REACH)
        readings[index] = math.exp(8.0 * (near - 1.0)) if near > 0.0 else 0.0  # our rooms are far smaller


@kernel
def sense_battle(level: Level, graph: Graph, view: View, state: Ut2State) -> None:
    """Fill `state.readings`, in the order of SENSORS."""
    readings = state.readings
    me = view.me
    enemy = state.memory.track.enemy
    for index in range(_COUNT):
        readings[index] = 0.0
    _cast_rays(level, view, readings)
    for index in range(KNOWN_PLAYERS):
        other = state.others[index]
        if other.seen_at and view.time - other.seen_at < _MEMORY_MS:
            bearing = wrap(yaw_of(other.origin - me.origin) - me.yaw)
            ring = 0
            for edge in _EDGES:
                ring += abs(bearing) > edge
            readings[(_RIGHT_SLICES if bearing < 0.0 else _LEFT_SLICES) + ring] += 1.0
    offset = enemy.origin - me.origin
    pitch, yaw = aim_error(view, offset)
    toward = unit(flat(offset))
    closing = -dot(enemy.velocity, toward)
    crossing = dot(enemy.velocity, right_of(toward))
    readings[_ENEMY_NEAR] = math.exp(-length(offset) / 730.0)
    facts = (
        misses_by(offset, pitch, yaw) < 32.0,
        state.memory.track.visible,
        enemy.fired,
        closing > 100.0,
        closing < -100.0,
        crossing < -100.0,
        crossing > 100.0,
        length(enemy.velocity) < 20.0,
        enemy.airborne,
        offset.z > 48.0,
        me.health > 60,
        length(me.velocity) > 20.0,
        me.weapon_ms > 0,
        view.time - state.hurt_at < 300,
        state.bumping,
        me.hits > state.hits,
        not is_safe(graph, state.memory.route),
        me.water_level > 1,
    )
    for index in range(len(facts)):
        readings[_FACTS + index] = facts[index]
    _describe(level.rules.weapons[me.weapon], readings, _OWN_WEAPON)
    _describe(level.rules.weapons[enemy.weapon], readings, _ENEMY_WEAPON)
    if state.item >= 0:
        item = level.items[state.item]
        readings[_ITEM_NEAR] = math.exp(-length(item.origin - me.origin) / 730.0)
        readings[_ITEM_KINDS + item.kind.gives] = 1.0
